"""What happens around every request."""

import asyncio
from contextlib import suppress

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from golf_solitaire.server.limits import LARGEST_HEADERS, LONGEST_ADDRESS
from golf_solitaire.server.refusals import refusal
from golf_solitaire.site.policy import CONTENT_POLICY

DOCUMENT_HEADERS = {
    # The page states the same policy itself, except for the rule that only a header can give.
    "Content-Security-Policy": f"{CONTENT_POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
# No browser takes these for documents, and on a hundred small files the headers would be heavy. The
# engine's worker would also take the policy from its script, and refuse WebAssembly.
PASSIVE_TYPES = ("text/css", "text/javascript")


async def guarded(app: ASGIApp, scope: Scope, receive: Receive, send: Send) -> None:
    """Runs `app` on a request that is within the limits, for as long as its client stays."""

    async def send_safely(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            headers.setdefault("Cache-Control", "no-store")
            is_passive = headers.get("Content-Type", "").startswith(PASSIVE_TYPES)
            if scope["path"] == "/service-worker.js" or not is_passive:
                headers.update(DOCUMENT_HEADERS)
            if dict(scope["headers"]).keys() & {b"content-length", b"transfer-encoding"}:
                headers["Connection"] = "close"  # An unread body may end it, so warn the client.
        await send(message)

    async def cancel_when_gone() -> None:
        while (await receive())["type"] != "http.disconnect":
            pass
        handling.cancel()

    if len(scope["raw_path"]) + len(scope["query_string"]) > LONGEST_ADDRESS:
        app = refusal(414, f"An address holds at most {LONGEST_ADDRESS:,} bytes.")
    elif sum(len(name) + len(value) for name, value in scope["headers"]) > LARGEST_HEADERS:
        app = refusal(431, f"A request's headers hold at most {LARGEST_HEADERS:,} bytes.")
    if scope["method"] == "HEAD":  # Granian leaves the body out.
        scope = {**scope, "method": "GET"}

    # No route reads a body, so `app` receives a future that never comes.
    handling = asyncio.ensure_future(app(scope, asyncio.Future, send_safely))
    watching = asyncio.create_task(cancel_when_gone())
    with suppress(asyncio.CancelledError):
        await handling
    watching.cancel()
