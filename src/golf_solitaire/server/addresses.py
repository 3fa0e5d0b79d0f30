"""The addresses at which players reach the server."""

import socket
from ipaddress import ip_address

DEFAULT_HOST = "localhost"
DEFAULT_PORT = 4653
EVERY_INTERFACE = ("0.0.0.0", "::")
LOOPBACKS = ("127.0.0.1", "::1")
LOOPBACK_FOR = dict(zip(EVERY_INTERFACE, LOOPBACKS, strict=True))
LOCAL_HOSTS = (DEFAULT_HOST, *LOOPBACKS, *EVERY_INTERFACE)  # Each is opened as localhost.


def local_url(host: str, port: int) -> str:
    """The address for a browser on this machine. Saves belong to one address, so every way of
    naming this machine gives the same one."""
    if host in LOCAL_HOSTS:
        host = DEFAULT_HOST
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def network_urls(port: int) -> list[str]:
    """The addresses for other devices, read from this machine's own interfaces."""
    import psutil  # Only a server that is open to the network pays for this import.

    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    addresses = (
        ip_address(entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in running and entry.family == socket.AF_INET
    )
    return [f"http://{a}:{port}" for a in addresses if not (a.is_loopback or a.is_link_local)]
