"""The addresses that the preview answers. None of them is ever turned into a path."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response, StreamingResponse
from starlette.routing import Route

from printkit.base.folders import ASSETS
from printkit.base.hints import for_the_page
from printkit.base.problems import Fault, PrintkitError
from printkit.preview.live import LiveGame
from printkit.preview.thumbnails import LONGEST_SIDE

_STATIC = Path(__file__).parent / "static"
_FONTS = ASSETS / "fonts" / "fira-sans"
# Stated here, as some systems' own tables give a script a type that browsers refuse to run.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_FRESH = {"Cache-Control": "no-cache"}
_MOST_FACES = 1000
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
# A site can point a name of its own at this computer, but the browser then sends that name as the Host.
ONLY_HERE = Middleware(TrustedHostMiddleware, allowed_hosts=["127.0.0.1", "localhost"], www_redirect=False)


def make_app(game: LiveGame) -> Starlette:
    refusals = dict.fromkeys((PrintkitError, Fault, OSError), _refusal)
    return Starlette(routes=viewing_routes(game), middleware=[ONLY_HERE], exception_handlers=refusals)


def viewing_routes(game: LiveGame) -> list[Route]:
    async def events(request: Request) -> Response:
        messages = (f"retry: 500\ndata: {state}\n\n" async for state in game.states("brief" in request.query_params))
        return StreamingResponse(messages, media_type="text/event-stream", headers=_FRESH)

    async def looks(request: Request) -> Response:
        try:
            faces = [(str(name), int(index), str(side)) for name, index, side in await request.json()]
        except (ValueError, TypeError, OverflowError):
            raise HTTPException(400, "Send a list of [component, index, side].") from None
        if len(faces) > _MOST_FACES:
            raise HTTPException(400, f"Ask for at most {_MOST_FACES} faces at once.")
        return JSONResponse(await game.looks(faces))

    async def picture(request: Request) -> Response:
        width = min(request.path_params["width"], LONGEST_SIDE)
        if png := await game.png(request.path_params["look"], width):
            return Response(png, media_type="image/png", headers={"Cache-Control": "private, max-age=3600"})
        raise HTTPException(404)

    async def statistics(request: Request) -> Response:
        if found := await game.statistics(request.path_params["name"]):
            return JSONResponse(found, headers=_FRESH)
        raise HTTPException(404)

    async def pdf(request: Request) -> Response:
        if data := await game.pdf(request.path_params["name"]):
            return Response(data, media_type="application/pdf", headers=_FRESH)
        raise HTTPException(404)

    return [
        Route("/", _sender(_STATIC / "index.html")),
        Route("/static/regular.ttf", _sender(_FONTS / "regular.ttf")),
        Route("/static/bold.ttf", _sender(_FONTS / "bold.ttf")),
        *static_routes(_STATIC),
        Route("/events", events),
        Route("/looks", looks, methods=["POST"]),
        Route("/pictures/{look}/{width:int}.png", picture),
        Route("/statistics/{name}", statistics),
        Route("/pdf/{name}.pdf", pdf),
    ]


def static_routes(folder: Path) -> list[Route]:
    """Give an address to each of the page's own files in a folder."""
    paths = [path for path in folder.rglob("*") if path.suffix in _TYPES]
    return [Route(f"/static/{path.relative_to(folder).as_posix()}", _sender(path)) for path in paths]


def _sender(path: Path) -> Callable[[Request], Awaitable[Response]]:
    async def send(_request: Request) -> Response:
        return FileResponse(path, media_type=_TYPES[path.suffix], headers=_FRESH)

    return send


async def _refusal(_request: Request, error: Exception) -> Response:
    hint = for_the_page(getattr(error, "hint", None)) or ""
    return PlainTextResponse(f"error: {error}\n{hint}", 409, _FRESH)
