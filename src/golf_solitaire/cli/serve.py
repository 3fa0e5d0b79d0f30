"""`golf serve`, which is also what a bare `golf` does."""

import os
import signal
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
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
from golf_solitaire.site.folder import write_release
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
    # The server's imports are slow, and no other command needs them.
    from golf_solitaire.cli.qr_code import print_qr_code
    from golf_solitaire.server.sockets import PortTakenError, listen, running_version

    public_url = chosen_public_url(public_url)
    url = local_url(host, port)
    try:
        sockets = listen(host, port)
    except PortTakenError:
        running = running_version(host, port)
        if running is None:
            raise
        # The running copy will do only for someone who asked for nothing but to play.
        if no_browser or public_url or host in EVERY_INTERFACE or running != version():
            raise GolfError(
                f"Port {port} is taken: Golf Solitaire is already running at {url}. "
                "Stop that copy to start this one."
            ) from None
        print(f"Golf Solitaire is already running at {url}", flush=True)
        webbrowser.open(url)
        return

    with _temporary_folder() as folder:
        release = build_release(public_url)
        write_release(release, folder)
        print(greeting(host, port, public_url), flush=True)
        if host in EVERY_INTERFACE and (urls := network_urls(port)):
            print_qr_code(urls[0])
        if not no_browser:
            # The port already takes connections, so the browser can start while the server does.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()

        from golf_solitaire.server.run import run

        run(sockets, release, folder)


def greeting(host: str, port: int, public_url: str) -> str:
    lines = [f"Golf Solitaire is at {local_url(host, port)}"]
    if host in EVERY_INTERFACE:
        urls = " or ".join(network_urls(port))
        lines.append(
            f"On a phone on the same network, type {urls}"
            if urls
            else "This machine is on no network, so no other device can reach it yet."
        )
    if public_url:
        lines.append(f"Shared links start with {public_url}")
    return "\n".join([*lines, "Press Ctrl+C to stop."])


@contextmanager
def _temporary_folder() -> Iterator[Path]:
    """A folder for the page's files. A signal to stop removes it, and ends the process."""
    try:
        folder = TemporaryDirectory(prefix="golf-", ignore_cleanup_errors=True)
    except OSError:
        raise GolfError("Can't make a temporary folder. Set TMPDIR to a writable one.") from None

    def leave(*_: object) -> NoReturn:
        folder.cleanup()
        # A thread may be deep in the compiler. It can't be stopped, and an orderly exit would
        # either wait for it or tear LLVM down under it. The server has nothing to save.
        os._exit(0)

    # uvicorn takes these two over while it serves, and raises them again once it has stopped.
    signal.signal(signal.SIGINT, leave)
    signal.signal(signal.SIGTERM, leave)
    # Closing the terminal sends SIGHUP, which nohup asks us to ignore.
    if os.name == "posix" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, leave)
    with folder:
        yield Path(folder.name)
