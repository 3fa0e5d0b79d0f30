"""Every error leaves as JSON with a `detail` that names its cause in plain words."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.exceptions import HTTPException

from golf_solitaire.analysis.daily import NoSuchDayError
from golf_solitaire.game.errors import GolfError, IllegalMoveError, quoted
from golf_solitaire.server.headers import accepts
from golf_solitaire.server.limits import MOST_DEALS, RETRY_SECONDS
from golf_solitaire.server.work import UnavailableError

_STATUS = {IllegalMoveError: 409, NoSuchDayError: 404}
_EXPECTED = {
    "rules": "wrap, classic or strict",
    "count": f"a whole number from 1 to {MOST_DEALS}",
    "winnable": "true or false",
    "warm": "true or false",
}
_LOST_PAGE = """<!doctype html>
<html lang="en">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Out of bounds · Golf Solitaire</title>
<main>
<h1>Out of bounds</h1>
<p>There is no page at this address. <a href="{home}">Go to the game</a>.</p>
</main>
</html>
"""


def refusal(status: int, detail: str, headers: dict[str, str] | None = None) -> Response:
    return JSONResponse({"detail": detail}, status, headers)


def unavailable_json(error: UnavailableError) -> dict[str, object]:
    return {"detail": str(error), "reason": error.reason}


def handle_errors(app: FastAPI) -> None:
    app.exception_handler(GolfError)(_bad_input)
    app.exception_handler(RequestValidationError)(_bad_parameter)
    app.exception_handler(404)(_not_found)
    app.exception_handler(405)(_wrong_method)
    app.exception_handler(UnavailableError)(_unavailable)
    app.exception_handler(Exception)(_fault)


async def _bad_input(_: Request, error: GolfError) -> Response:
    return refusal(_STATUS.get(type(error), 400), str(error))


async def _bad_parameter(_: Request, error: RequestValidationError) -> Response:
    first = error.errors()[0]
    name = first["loc"][-1]
    if first["type"] == "extra_forbidden":
        return refusal(400, f"This route has no parameter {quoted(name)}.")
    return refusal(400, f"{name} must be {_EXPECTED[name]}, not {quoted(str(first['input']))}.")


async def _not_found(request: Request, _: HTTPException) -> Response:
    path: str = request.scope["path"]
    if accepts(request, "text/html") and not path.startswith("/api/"):
        # A relative link finds the game under any path prefix.
        depth = request.scope["raw_path"].count(b"/") - 1
        return HTMLResponse(_LOST_PAGE.format(home="../" * depth or "./"), 404)
    if path.startswith("/static/"):
        return refusal(404, "This release of the game has no such file. Reload the page.")
    return refusal(404, f"There is nothing at {quoted(path, 60)}. /openapi.json lists the routes.")


async def _wrong_method(request: Request, _: HTTPException) -> Response:
    detail = f"The server answers GET and HEAD, not {quoted(request.method)}."
    return refusal(405, detail, {"Allow": "GET, HEAD"})


async def _unavailable(_: Request, error: UnavailableError) -> Response:
    return JSONResponse(unavailable_json(error), 503, {"Retry-After": str(RETRY_SECONDS)})


async def _fault(_request: Request, _error: Exception) -> Response:
    return refusal(500, "The server failed. Its log has the cause.")
