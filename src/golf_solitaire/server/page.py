"""Serves the page from the release that is in memory."""

from pathlib import PurePosixPath

from fastapi import Request, Response

from golf_solitaire.server.refusals import refusal
from golf_solitaire.site.release import FIXED_ADDRESSES, INDEX, MEDIA_TYPES, Release


async def page_file(request: Request) -> Response:
    release: Release = request.app.state.release
    address = request.scope["path"].removeprefix("/") or INDEX
    if address not in release.files:
        return refusal(404, "This release of the game has no such file. Reload the page.")
    content, media_type = release.files[address], MEDIA_TYPES[PurePosixPath(address).suffix]
    if address not in FIXED_ADDRESSES:
        headers = {"Content-Type": media_type, "Cache-Control": "max-age=31536000, immutable"}
        return Response(content, headers=headers)
    headers = {"Cache-Control": "no-cache", "ETag": f'"{release.hash}"'}
    if headers["ETag"] in request.headers.get("If-None-Match", ""):
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=media_type)
