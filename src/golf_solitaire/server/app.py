"""Wires the page, the routes and the middleware into one application."""

from pathlib import Path

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from golf_solitaire.server import version
from golf_solitaire.server.analysts import Analysts
from golf_solitaire.server.middleware import CancelWhenGone, HeadAsGet, SafeHeaders, SizeLimits
from golf_solitaire.server.page import serve_page
from golf_solitaire.server.refusals import handle_errors
from golf_solitaire.server.routes import JSON_LINES, router
from golf_solitaire.site.release import Release

WORTH_COMPRESSING = 400  # Bytes. One deal is more.
# A review's progress must arrive line by line, and a PNG is compressed already.
NOT_COMPRESSED = (JSON_LINES, "image/png")


def create_app(release: Release, folder: Path, analysts: Analysts) -> ASGIApp:
    """`folder` is where the release has been written."""
    app = FastAPI(
        title="Golf Solitaire",
        version=version(),
        servers=[{"url": "."}],  # Relative, as all addresses are, to suit any path prefix.
        docs_url=None,  # The documentation pages load scripts from another origin.
        redoc_url=None,
        redirect_slashes=False,  # A redirect would lose a proxy's path prefix.
    )
    app.state.analysts = analysts
    app.state.release = release.hash
    handle_errors(app)
    app.include_router(router)
    serve_page(app, release, folder)
    app.add_middleware(
        GZipMiddleware, minimum_size=WORTH_COMPRESSING, exclude_content_types=NOT_COMPRESSED
    )
    return SafeHeaders(SizeLimits(HeadAsGet(CancelWhenGone(app))))
