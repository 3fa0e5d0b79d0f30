"""Serves the page from a folder that holds one release."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, HTTPException, Request, Response
from starlette.staticfiles import StaticFiles

from golf_solitaire.server.headers import FOR_EVER, REVALIDATE
from golf_solitaire.site.release import FIXED_ADDRESSES, INDEX, MEDIA_TYPES, Release


def serve_page(app: FastAPI, release: Release, folder: Path) -> None:
    # The system's own table is not to be trusted: on some Windows machines .js is text/plain.
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    files = StaticFiles(directory=folder)

    async def page_file(request: Request) -> Response:
        address = request.scope["path"].removeprefix("/") or INDEX
        if address not in release.files:
            raise HTTPException(404)
        response = await files.get_response(address, request.scope)
        response.headers["Cache-Control"] = REVALIDATE if address in FIXED_ADDRESSES else FOR_EVER
        if address not in FIXED_ADDRESSES:
            # Over many small files, headers are a fifth of the download. These files are never
            # revalidated, and take their encoding from the page.
            response.headers["Content-Type"] = MEDIA_TYPES[Path(address).suffix]
            for header in ("ETag", "Last-Modified", "Accept-Ranges"):
                del response.headers[header]
        return response

    for address in ("", *FIXED_ADDRESSES, "static/{path:path}"):
        app.add_route(f"/{address}", page_file, include_in_schema=False)
