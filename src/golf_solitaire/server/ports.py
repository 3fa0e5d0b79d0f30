"""Whether the port is free. Saves belong to one address, so the server never moves to another."""

import errno
import json
import os
import socket
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException

from golf_solitaire.game.errors import GolfError, quoted
from golf_solitaire.server.addresses import LOCAL_HOSTS, LOOPBACK_FOR, LOOPBACKS


class PortTakenError(GolfError):
    """Some program is listening there already."""


def free_addresses(host: str, port: int) -> list[str]:
    """Each address of `host` that can be listened on: a browser may try any of them."""
    if not 1 <= port <= 65535:
        raise GolfError("Ports are numbered from 1 to 65535.")
    taken = PortTakenError(
        f"Port {port} is taken by another program. Stop it, or choose another "
        "port with --port (a browser keeps separate saves for each port)."
    )
    # On macOS and Windows, one program can bind a port on loopback while another has it on every
    # interface. The browser would then reach only one of them.
    if host in LOCAL_HOSTS and any(is_listening(address, port) for address in LOOPBACKS):
        raise taken
    addresses = set()
    with suppress(socket.gaierror, UnicodeError):
        for family, *_, address in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM):
            try:  # Granian can't tell us this: it would share the port with another copy.
                socket.create_server(address, family=family).close()
                addresses.add(str(address[0]))
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    raise taken from None
                if error.errno and error.errno not in (errno.EADDRNOTAVAIL, errno.EAFNOSUPPORT):
                    raise GolfError(f"Can't use port {port}: {os.strerror(error.errno)}.") from None
    if not addresses:
        raise GolfError(f"{quoted(host)} is not an address of this machine.")
    return sorted(addresses)


def is_listening(host: str, port: int) -> bool:
    # Waits only 0.1 s. A listener answers at once, but Windows takes seconds to say there is none.
    with suppress(OSError), socket.create_connection((LOOPBACK_FOR.get(host, host), port), 0.1):
        return True
    return False


def running_version(host: str, port: int) -> str | None:
    """The version of the copy of this game that holds the port, if one does."""
    connection = HTTPConnection(LOOPBACK_FOR.get(host, host), port, timeout=2)
    with suppress(OSError, HTTPException, ValueError), closing(connection):
        connection.request("GET", "/api/health?warm=false")
        match json.loads(connection.getresponse().read(500)):
            case {"version": str(version), "ready": {"caddie": _}}:
                return version
    return None
