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

import rcssmin
import rjsmin

from golf_solitaire.site.languages import FOLDER, NAME, Messages, language_files, read_languages
from golf_solitaire.site.policy import CONTENT_POLICY, FIRST_SCRIPT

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
LATE = ("js/courses/", "js/sheets/", "js/tour/", "js/transfer/", "js/viewer/")
# These have placeholders to fill. Each relies on the static files, and on those before it here.
FIXED_ADDRESSES = ("manifest.webmanifest", INDEX, "service-worker.js")

# rjsmin takes a template literal inside another for code, so the page has none.
_MINIFIERS = {".js": rjsmin.jsmin, ".css": rcssmin.cssmin}
_IMPORT = re.compile(rb'^@import "([^"]+)";', re.MULTILINE)


@dataclass(frozen=True)
class Release:
    hash: str
    files: dict[str, bytes]
    """By address, in an order that is safe to publish: no file comes before one that it needs."""


def build_release(public_url: str = "", page: Path = PAGE_FOLDER) -> Release:
    """`public_url` starts the links that players share. By default, the page's own address does."""
    sources = _minified(_with_styles_joined(_read(page)))
    languages = read_languages(sources)
    sources = _with_languages(sources, languages)
    # The hash covers the files as they are published, with a blank where it will itself go. So a
    # new public address or policy is a new release too, and replaces the copy kept for offline use.
    draft = _published(sources, languages, public_url, release_hash="")
    release_hash = hashlib.sha256(repr(draft).encode()).hexdigest()[:10]
    return Release(release_hash, _published(sources, languages, public_url, release_hash))


def _read(page: Path) -> dict[str, bytes]:
    sources = {
        path.relative_to(page).as_posix(): path.read_bytes()
        for path in page.rglob("*")
        if path.suffix in MEDIA_TYPES and not path.name.startswith(".")
    }
    return dict(sorted(sources.items()))


def _is_early(name: str) -> bool:
    return name.startswith("js/") and name.endswith(".js") and not name.startswith(LATE)


def _with_languages(sources: dict[str, bytes], languages: dict[str, Messages]) -> dict[str, bytes]:
    first = [text for name, text in sources.items() if _is_early(name)]
    others = {name: text for name, text in sources.items() if not name.startswith(FOLDER)}
    return others | language_files(languages, [sources[INDEX], *first])


def _with_styles_joined(sources: dict[str, bytes]) -> dict[str, bytes]:
    """A style sheet takes in those that it imports. One file is much lighter than many."""
    joined = dict(sources)
    for name in (name for name in sources if name.endswith(".css")):
        for line in _IMPORT.finditer(sources[name]):
            part = joined.pop(posixpath.join(posixpath.dirname(name), line[1].decode()))
            joined[name] = joined[name].replace(line[0], part)
    return joined


def _published(
    sources: dict[str, bytes], languages: dict[str, Messages], public_url: str, release_hash: str
) -> dict[str, bytes]:
    static = f"static/{release_hash}"
    files = {
        f"{static}/{name}": text for name, text in sources.items() if name not in FIXED_ADDRESSES
    }
    # The service worker puts its player's language in the place of the star.
    kept = dict.fromkeys(
        re.sub(r"[^/]+$", "*.json", address) if f"/{FOLDER}" in address else address
        for address in files
        if address != f"{static}/{PREVIEW}"
    )

    def in_each_language(key: str) -> str:
        texts = {tag: messages[key] for tag, messages in languages.items()}
        return json.dumps(texts, ensure_ascii=False)

    values = {
        "static": static,
        "release": release_hash,
        "files": " ".join(kept),
        "preloads": "\n".join(
            f'<link rel="modulepreload" href="{static}/{name}">'
            for name in sources
            if _is_early(name)
        ),
        "policy": CONTENT_POLICY,
        "first_script": FIRST_SCRIPT,
        "public_url": html.escape(public_url),
        "languages": html.escape(in_each_language(NAME)),
        "names": in_each_language("app.title"),
        "descriptions": in_each_language("app.description"),
    }
    return files | {name: _filled(sources[name], values) for name in FIXED_ADDRESSES}


def _minified(sources: dict[str, bytes]) -> dict[str, bytes]:
    """Comments, types and spaces are over a third of the download."""
    return {name: _MINIFIERS.get(Path(name).suffix, bytes)(text) for name, text in sources.items()}


def _filled(template: bytes, values: dict[str, str]) -> bytes:
    for name, value in values.items():
        template = template.replace(b"{{%s}}" % name.encode(), value.encode())
    return template
