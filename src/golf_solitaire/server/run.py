"""Runs the application on Granian, whose own settings bound slow, silent and surplus clients."""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from granian.constants import HTTPModes, Interfaces
from granian.http import HTTP1Settings
from granian.log import LogLevels
from granian.server.embed import Server

from golf_solitaire.server import limits
from golf_solitaire.server.analysts import Analysts
from golf_solitaire.server.app import create_app
from golf_solitaire.server.ports import is_listening
from golf_solitaire.site.release import Release

SPARE_FILES = 48  # For the listeners, imports and the engine's cache.


@asynccontextmanager
async def serving(release: Release, addresses: list[str], port: int) -> AsyncIterator[None]:
    """Listens while the block runs. At its end, analysis under way has a second to finish."""
    analysts = Analysts()
    app = create_app(release, analysts)
    servers = [
        Server(
            app,
            address,
            port,
            interface=Interfaces.ASGINL,  # ASGI with no lifespan events.
            http=HTTPModes.http1,
            websockets=False,
            backlog=limits.WAITING_CONNECTIONS,
            backpressure=_most_connections(len(addresses)),
            http1_settings=HTTP1Settings(header_read_timeout=int(1000 * limits.REQUEST_SECONDS)),
            log_level=LogLevels.error,
            log_dictconfig={"loggers": {}},  # Faults go to standard error, not standard output.
        )
        for address in addresses
    ]
    async with asyncio.TaskGroup() as tasks:
        for server in servers:
            tasks.create_task(server.serve())
        while not all(is_listening(address, port) for address in addresses):
            await asyncio.sleep(0.01)
        yield
        for server in servers:
            server.stop()  # type: ignore[no-untyped-call]
        await analysts.stop(grace_seconds=1)
        await asyncio.sleep(0.2)  # Granian sends the last answers, but doesn't say when it has.


def _most_connections(addresses: int) -> int:
    """For each address. A connection counts as an open file, except on Windows."""
    if sys.platform == "win32":
        return limits.MOST_CONNECTIONS
    import resource  # Windows has no such module.

    most_files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return max(1, min(limits.MOST_CONNECTIONS, (most_files - SPARE_FILES) // addresses))
