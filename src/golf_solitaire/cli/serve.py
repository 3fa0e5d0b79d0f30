"""`golf serve`, which is also what a bare `golf` does."""

import os
import signal
import threading
import webbrowser
from typing import Annotated, NoReturn

import typer

from golf_solitaire.cli.options import PublicUrlOption, chosen_public_url
from golf_solitaire.game.errors import GolfError
from golf_solitaire.server import version
from golf_solitaire.server.addresses import (
    DEFAULT_HOST,
    DEFAULT_PORT,
    EVERY_INTERFACE,
    local_url,
    network_urls,
)
from golf_solitaire.site.release import build_release

HostOption = Annotated[
    str,
    typer.Option(
        "--host", metavar="HOST", help="Where to listen. 0.0.0.0 lets other devices play."
    ),
]
PortOption = Annotated[
    int,
    typer.Option("--port", metavar="PORT", help="A browser keeps saves for each port."),
]
NoBrowserOption = Annotated[bool, typer.Option("--no-browser", help="Don't open the browser.")]


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"golf {version()}")
        raise typer.Exit


VersionOption = Annotated[
    bool,
    typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
]


def golf(
    context: typer.Context,
    host: HostOption = DEFAULT_HOST,
    port: PortOption = DEFAULT_PORT,
    no_browser: NoBrowserOption = False,
    public_url: PublicUrlOption = None,
    _version: VersionOption = False,
) -> None:
    """Golf Solitaire. With no command, serve the game and open it in the browser."""
    if context.invoked_subcommand is None:
        serve(host, port, no_browser, public_url)
    elif (host, port, no_browser, public_url) != (DEFAULT_HOST, DEFAULT_PORT, False, None):
        raise GolfError("Options go after the command, as in: golf serve --port 8000")


def serve(
    host: HostOption = DEFAULT_HOST,
    port: PortOption = DEFAULT_PORT,
    no_browser: NoBrowserOption = False,
    public_url: PublicUrlOption = None,
    _version: VersionOption = False,
) -> None:
    """Serve the game and open it in the browser."""
    # The server's imports are slow, and no other command needs them. They come before the check
    # of the port, so that the server takes the port straight after it.
    import asyncio

    from golf_solitaire.server.ports import PortTakenError, free_addresses, running_version
    from golf_solitaire.server.run import serving

    public_url = chosen_public_url(public_url)
    release = build_release(public_url)
    url = local_url(host, port)
    try:
        addresses = free_addresses(host, port)
    except PortTakenError:
        running = running_version(host, port)
        if running is None:
            raise
        if running != version():
            raise GolfError(
                f"Port {port} is taken: version {running} of Golf Solitaire is running at {url}, "
                f"and this is version {version()}. Stop that copy to start this one."
            ) from None
        # The running copy will do only for someone who asked for nothing but to play.
        if no_browser or public_url or host in EVERY_INTERFACE:
            raise GolfError(
                f"Port {port} is taken: Golf Solitaire is already running at {url}. "
                "Stop that copy to start this one."
            ) from None
        print(f"Golf Solitaire is already running at {url}", flush=True)
        webbrowser.open(url)
        return

    async def serve_until_stopped() -> NoReturn:
        loop, stop = asyncio.get_running_loop(), asyncio.Event()
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
        async with serving(release, addresses, port):
            announce(host, port, public_url)
            if not no_browser:
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
            await stop.wait()
        # A thread may be deep in the engine. It can't be stopped, and an orderly exit would wait
        # for it. The server has nothing to save.
        os._exit(0)

    asyncio.run(serve_until_stopped())


def announce(host: str, port: int, public_url: str) -> None:
    """Prints where the game is."""
    from golf_solitaire.cli.qr_code import print_qr_code

    lines = [f"Golf Solitaire is at {local_url(host, port)}"]
    urls = network_urls(port) if host in EVERY_INTERFACE else []
    if urls:
        lines.append(f"On a phone on the same network, type {' or '.join(urls)}")
    elif host in EVERY_INTERFACE:
        lines.append("This machine is on no network, so no other device can reach it yet.")
    if public_url:
        lines.append(f"Shared links start with {public_url}")
    print("\n".join([*lines, "Press Ctrl+C to stop."]), flush=True)
    if urls:
        print_qr_code(urls[0])
