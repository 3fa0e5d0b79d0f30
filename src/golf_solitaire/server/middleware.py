"""What happens around every request."""

import asyncio
from dataclasses import dataclass

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from golf_solitaire.server.headers import DOCUMENT_HEADERS, NEVER, PASSIVE_TYPES, SAFE_HEADERS
from golf_solitaire.server.limits import LARGEST_HEADERS, LONGEST_ADDRESS
from golf_solitaire.server.refusals import refusal


@dataclass
class SafeHeaders:
    """Adds the security headers, and lets nothing be cached by accident."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                is_passive = headers.get("Content-Type", "").startswith(PASSIVE_TYPES)
                is_worker = scope["path"] == "/service-worker.js"
                headers.update(SAFE_HEADERS)
                if is_worker or not is_passive:
                    headers.update(DOCUMENT_HEADERS)
                headers.setdefault("Cache-Control", NEVER)
            await send(message)

        await self.app(scope, receive, send_safely)


@dataclass
class SizeLimits:
    """Refuses an oversized request before anything parses it."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app
        if len(scope["raw_path"]) + len(scope["query_string"]) > LONGEST_ADDRESS:
            app = refusal(414, f"An address holds at most {LONGEST_ADDRESS:,} bytes.")
        elif sum(len(name) + len(value) for name, value in scope["headers"]) > LARGEST_HEADERS:
            app = refusal(431, f"A request's headers hold at most {LARGEST_HEADERS:,} bytes.")
        await app(scope, receive, send)


@dataclass
class HeadAsGet:
    """Answers HEAD on every route. uvicorn leaves the body out."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] == "HEAD":
            scope = {**scope, "method": "GET"}
        await self.app(scope, receive, send)


@dataclass
class CancelWhenGone:
    """Cancels the work of an /api route when its client leaves. No route reads a body."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not scope["path"].startswith("/api/"):
            # Sending a file ends by itself, and cancelling it could leave the file open.
            await self.app(scope, receive, send)
            return

        async def departure() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass

        async def silence() -> Message:
            return await asyncio.Future[Message]()

        handling = asyncio.ensure_future(self.app(scope, silence, send))
        watching = asyncio.create_task(departure())
        try:
            await asyncio.wait([handling, watching], return_when=asyncio.FIRST_COMPLETED)
            if handling.done():
                handling.result()
        finally:
            handling.cancel()
            watching.cancel()
