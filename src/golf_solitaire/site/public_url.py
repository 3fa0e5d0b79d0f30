"""The address at which the game is published, for the links that players share."""

import re
from urllib.parse import urlsplit

from golf_solitaire.game.errors import GolfError, quoted

LONGEST_PUBLIC_URL = 200

_PUBLIC_URL = re.compile(
    r"https?://([\w.-]+|\[[0-9a-f:.]+\])(:[0-9]+)?(/[\w.~%/+@-]*)?", re.IGNORECASE
)


def parse_public_url(text: str) -> str:
    """The address that shared links start with, ending in a slash."""
    url = text.strip()
    if len(url) > LONGEST_PUBLIC_URL:
        raise GolfError(f"A public address has at most {LONGEST_PUBLIC_URL} characters.")
    try:
        usable = _PUBLIC_URL.fullmatch(url) and urlsplit(url).port != 0
    except ValueError:
        usable = False
    if not usable:
        raise GolfError(
            f"{quoted(url, 60)} is not a public address. Give http:// or https://, a host, "
            "and at most a port and a path, such as https://example.org/golf."
        )
    return url.rstrip("/") + "/"
