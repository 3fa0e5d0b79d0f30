"""The headers that the server sends and reads."""

import re

from fastapi import Request

from golf_solitaire.site.policy import CONTENT_POLICY

# Values of Cache-Control.
FOR_EVER = "max-age=31536000, immutable"
FOR_AN_HOUR = "public, max-age=3600"
REVALIDATE = "no-cache"
NEVER = "no-store"

SAFE_HEADERS = {"X-Content-Type-Options": "nosniff"}
DOCUMENT_HEADERS = {
    # The page states the same policy itself, except for the rule that only a header can give.
    "Content-Security-Policy": f"{CONTENT_POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
}
# These go without the headers above, which on sixty small files would weigh 18 kB. The engine's
# worker also depends on that: it would take the policy from its script, and refuse WebAssembly.
PASSIVE_TYPES = ("text/css", "text/javascript")


def accepts(request: Request, wanted: str) -> bool:
    """Whether the Accept header names the media type `wanted`, with a weight above zero."""
    for choice in request.headers.get("Accept", "").lower().replace(" ", "").split(","):
        name, _, weight = choice.partition(";")
        if name == wanted:
            return not re.fullmatch(r"q=0\.?0*", weight)
    return False
