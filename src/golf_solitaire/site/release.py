"""One release of the page: its files, at the addresses where a browser finds them.

Three files keep their addresses from release to release. All the others are under
`static/<hash of the release>/`, so whichever index.html a browser holds, it can only ask for the
files that belong with it.
"""

import hashlib
import html
import json
import posixpath
import re
from dataclasses import dataclass
from pathlib import Path

from golf_solitaire.site.policy import ADD_SLASH, CONTENT_POLICY

PAGE_FOLDER = Path(__file__).parent.parent / "page"

# The kinds of file that the page is made of.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
INDEX = "index.html"
# For the card that other sites show beside a link. The game never loads it.
PREVIEW = "preview.png"
# Play begins without these scripts, and without the worker's.
LATE = ("js/courses/", "js/sheets/", "js/tour/", "js/transfer/")
# Only those scripts use the messages whose keys begin so, which are published in a file apart.
LATE_WORDS = ("calendar.", "course.", "handicap.", "help.", "rivals.", "round.", "sheet.", "tour.")
CATALOGUE, LATE_CATALOGUE = "locales/en.json", "locales/sheets/en.json"
# These have placeholders to fill. Each relies on the static files, and on those before it here.
FIXED_ADDRESSES = ("manifest.webmanifest", INDEX, "service-worker.js")

# A comment that has its lines to itself. Types and comments are over a quarter of the download.
_COMMENT = re.compile(rb"^ *(?:/\*(?:(?!\*/).)*\*/\r?$|//[^\n]*)", re.MULTILINE | re.DOTALL)
_INDENT_OR_TYPE = re.compile(rb"^ +|/\*\* @type [^\n]*?\*/ ?", re.MULTILINE)
_IMPORT = re.compile(rb'^@import "([^"]+)";', re.MULTILINE)


@dataclass(frozen=True)
class Release:
    hash: str
    files: dict[str, bytes]
    """By address, in an order that is safe to publish: no file comes before one that it needs."""


def build_release(public_url: str = "", page: Path = PAGE_FOLDER) -> Release:
    """`public_url` starts the links that players share. By default, the page's own address does."""
    sources = _with_styles_joined(_read(page))
    # The hash covers the files as they are published, with a blank where it will itself go. So a
    # new public address or policy is a new release too, and replaces the copy kept for offline use.
    draft = _published(sources, public_url, release_hash="")
    release_hash = hashlib.sha256(repr(draft).encode()).hexdigest()[:10]
    return Release(release_hash, _published(sources, public_url, release_hash))


def _read(page: Path) -> dict[str, bytes]:
    sources = {
        path.relative_to(page).as_posix(): path.read_bytes()
        for path in page.rglob("*")
        if path.suffix in MEDIA_TYPES and not path.name.startswith(".")
    }
    if CATALOGUE in sources:
        sources |= _divided(sources[CATALOGUE])
    return dict(sorted(sources.items()))


def _divided(catalogue: bytes) -> dict[str, bytes]:
    parts: dict[str, dict[str, str]] = {CATALOGUE: {}, LATE_CATALOGUE: {}}
    for key, message in json.loads(catalogue).items():
        parts[LATE_CATALOGUE if key.startswith(LATE_WORDS) else CATALOGUE][key] = message
    return {name: json.dumps(part, ensure_ascii=False).encode() for name, part in parts.items()}


def _with_styles_joined(sources: dict[str, bytes]) -> dict[str, bytes]:
    """A style sheet takes in those that it imports. One file is much lighter than many."""
    joined = dict(sources)
    for name in (name for name in sources if name.endswith(".css")):
        for line in _IMPORT.finditer(sources[name]):
            part = joined.pop(posixpath.join(posixpath.dirname(name), line[1].decode()))
            joined[name] = joined[name].replace(line[0], part)
    return joined


def _published(sources: dict[str, bytes], public_url: str, release_hash: str) -> dict[str, bytes]:
    static = f"static/{release_hash}"
    files = {
        f"{static}/{name}": _without_comments(text) if name.endswith((".js", ".css")) else text
        for name, text in sources.items()
        if name not in FIXED_ADDRESSES
    }
    values = {
        "static": static,
        "release": release_hash,
        "files": " ".join(address for address in files if address != f"{static}/{PREVIEW}"),
        "preloads": "\n".join(
            f'<link rel="modulepreload" href="{static}/{name}">'
            for name in sources
            if name.startswith("js/") and name.endswith(".js") and not name.startswith(LATE)
        ),
        "policy": CONTENT_POLICY,
        "add_slash": ADD_SLASH,
        "public_url": html.escape(public_url),
    }
    return files | {name: _filled(sources[name], values) for name in FIXED_ADDRESSES}


def _without_comments(source: bytes) -> bytes:
    """Indents go too. The lines stay, so that an error's line number is the source's."""
    bare = _COMMENT.sub(lambda comment: b"\n" * comment[0].count(b"\n"), source)
    return _INDENT_OR_TYPE.sub(b"", bare)


def _filled(template: bytes, values: dict[str, str]) -> bytes:
    for name, value in values.items():
        template = template.replace(b"{{%s}}" % name.encode(), value.encode())
    return template
