"""Wires the page, the routes and the middleware into one application."""

from functools import partial

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from golf_solitaire.server import page, refusals, version
from golf_solitaire.server.analysts import Analysts
from golf_solitaire.server.middleware import guarded
from golf_solitaire.server.routes import JSON_LINES, router
from golf_solitaire.site.release import FIXED_ADDRESSES, Release


def create_app(release: Release, analysts: Analysts) -> ASGIApp:
    app = FastAPI(
        title="Golf Solitaire",
        version=version(),
        servers=[{"url": "."}],  # Relative, as all addresses are, to suit any path prefix.
        docs_url=None,  # The documentation pages load scripts from another origin.
        redoc_url=None,
        redirect_slashes=False,  # A redirect would lose a proxy's path prefix.
        exception_handlers=dict.fromkeys(refusals.HANDLED, refusals.explain),
    )
    app.state.analysts = analysts
    app.state.release = release
    app.include_router(router)
    for address in ("", *FIXED_ADDRESSES, "static/{path:path}"):
        app.add_route(f"/{address}", page.page_file, include_in_schema=False)
    # One deal is over 400 bytes. A review's progress must arrive line by line.
    app.add_middleware(
        GZipMiddleware, minimum_size=400, exclude_content_types=(JSON_LINES, "image/png")
    )
    return partial(guarded, app)
