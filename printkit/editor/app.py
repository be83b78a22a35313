"""The addresses that the editor answers, all below its secret, and only to its own page."""

import json
import secrets
from collections.abc import Awaitable, Callable
from io import BytesIO
from pathlib import Path
from typing import Any

from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from printkit.base.hints import for_the_page
from printkit.base.limits import MOST_UPLOAD_BYTES
from printkit.base.problems import Fault, PrintkitError
from printkit.base.refusals import Refusal
from printkit.editing.pictures import upright
from printkit.editor import look_view, starting
from printkit.editor.deck_view import describe_deck
from printkit.editor.requests import Asked, senseless
from printkit.editor.session import Editor
from printkit.editor.views import BuiltView
from printkit.editor.vocabulary import icons, vocabulary
from printkit.preview.app import HEADERS, ONLY_HERE, static_routes, viewing_routes
from printkit.preview.live import LiveGame

# The code editor and the table write style sheets and small pictures of their own. Scripts still come only from files.
_FOR_LIBRARIES = "style-src 'self' 'unsafe-inline'; img-src 'self' data:"
EDITOR_HEADERS = HEADERS | {
    "Content-Security-Policy": f"{HEADERS['Content-Security-Policy']}; {_FOR_LIBRARIES}",
    "Referrer-Policy": "same-origin",
}
_PICTURE_SIDE = 1200  # pixels


class _OwnPageOnly:
    def __init__(self, app: ASGIApp, secret: str) -> None:
        self._app = app
        self._secret = secret.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        given = f"{scope['path']}/".split("/")[1]
        if _is_from_own_page(scope) and secrets.compare_digest(given.encode(errors="replace"), self._secret):
            await self._app(scope, receive, send)
        else:
            await PlainTextResponse("Open the address that printkit edit printed.", 403)(scope, receive, send)


def _is_from_own_page(scope: Scope) -> bool:
    headers = Headers(scope=scope)
    is_reading = scope["method"] in ("GET", "HEAD")
    origin = headers.get("origin")
    if origin is None and not is_reading:
        return False
    if origin is not None and origin != f"http://{headers.get('host')}":
        return False
    is_opened = is_reading and headers.get("sec-fetch-dest") == "document"  # as from a link in a terminal or a note
    return is_opened or headers.get("sec-fetch-site", "none") in ("none", "same-origin")


def make_editor_app(editor: Editor, secret: str) -> Starlette:
    live = editor.live
    routes = [
        *viewing_routes(live),
        *static_routes(Path(__file__).parent / "static"),
        *(_route(live, "GET", path, work) for path, work in _questions(editor).items()),
        *(_route(live, "POST", path, work) for path, work in _actions(editor).items()),
    ]
    refusals: dict[Any, Callable[[Request, Exception], Awaitable[Response]]]
    refusals = dict.fromkeys((PrintkitError, Fault, OSError), _refusal)
    middleware = [ONLY_HERE, Middleware(_OwnPageOnly, secret=secret)]
    return Starlette(routes=[Mount(f"/{secret}", routes=routes)], middleware=middleware, exception_handlers=refusals)


def _questions(editor: Editor) -> dict[str, Callable[[Asked], object]]:
    """Gives the addresses that change nothing in the game, each with the work that answers it."""
    live = editor.live
    printer = editor.printer
    return {
        "/choices": lambda _: starting.choices(),
        "/cover/{kind}/{name}": lambda asked: starting.cover(asked["kind"], asked["name"], live.pictures),
        "/deck/{name}": lambda asked: describe_deck(editor.editing(), asked["name"], asked.get("near")),
        "/theme/{name}": lambda asked: look_view.describe_theme(editor.editing(), live.reading, asked["name"]),
        "/gallery/{name}": lambda asked: look_view.gallery(
            editor.editing(), live.reading, asked["name"], asked.get("card", ""), live.pictures
        ),
        "/regions/{name}/{index:int}/{side}": lambda asked: look_view.side_regions(
            editor.editing(), asked["name"], asked["index"], asked["side"]
        ),
        "/vocabulary": lambda _: vocabulary(),
        "/icons": lambda asked: icons(asked.get("words", "")),
        "/files": lambda _: editor.files(),
        "/text": lambda asked: editor.text(asked.get("name", "")),
        "/picture": lambda asked: _png(_thumbnail(editor, asked.get("name", ""))),
        "/saved": lambda _: editor.saved_files.described(),
        "/builds/{build}/all.zip": lambda asked: _download(printer.archive(asked["build"])),
        "/builds/{build}/{index:int}": lambda asked: _download(printer.download(asked["build"], asked["index"])),
        "/builds/{build}/{index:int}/{page:int}.png": lambda asked: _png(
            printer.sheet(asked["build"], asked["index"], asked["page"])
        ),
    }


def _actions(editor: Editor) -> dict[str, Callable[[Asked], object]]:
    def start(asked: Asked) -> None:
        if editor.live.request is not None:
            raise Refusal("a game is open already")
        editor.open(starting.start(asked))

    def build(asked: Asked) -> BuiltView:
        if editor.live.request is None:
            raise Refusal("no game is open yet")
        return editor.printer.build(editor.live.request, asked)

    return {
        "/start": start,
        "/edit": editor.edit,
        "/undo": lambda _: editor.step(is_back=True),
        "/redo": lambda _: editor.step(is_back=False),
        "/print": build,
        "/printed": editor.mark_printed,
    }


def _route(live: LiveGame, method: str, path: str, work: Callable[[Asked], object]) -> Route:
    async def answer(request: Request) -> Response:
        asked = await _asked(request)
        found = await live.in_turn(lambda: work(asked))
        response = found if isinstance(found, Response) else JSONResponse(found)
        response.headers["Cache-Control"] = "no-store"
        return response

    return Route(path, answer, methods=[method])


def _thumbnail(editor: Editor, name: str) -> bytes:
    image = upright(editor.folder.path(name.strip().replace("\\", "/")))
    image.thumbnail((_PICTURE_SIDE, _PICTURE_SIDE))
    out = BytesIO()
    image.convert("RGBA").save(out, "PNG", compress_level=1)
    return out.getvalue()


def _png(data: bytes) -> Response:
    return Response(data, media_type="image/png")


def _download(data: bytes) -> Response:
    return Response(data, media_type="application/octet-stream")


async def _asked(request: Request) -> Asked:
    """Gathers the address's parts, with the body's keys if it is JSON, or else with the body as `data`."""
    asked: dict[str, Any] = {**request.query_params, **request.path_params}
    if request.method != "POST":
        return asked
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > MOST_UPLOAD_BYTES:
            raise Refusal(f"that is larger than the limit of {MOST_UPLOAD_BYTES // 2**20} MB")
    if request.headers.get("content-type") != "application/json":
        return asked | {"data": bytes(body)}
    try:
        given = json.loads(body)
        json.dumps(given, ensure_ascii=False).encode()  # half of a character could never be saved
        return {**asked, **given}
    except (ValueError, TypeError, RecursionError):
        raise senseless() from None


async def _refusal(_request: Request, error: Exception) -> Response:
    message = for_the_page(getattr(error, "message", str(error)))
    if isinstance(error, OSError) and error.strerror:
        message = error.strerror
    hint = for_the_page(getattr(error, "hint", None))
    return JSONResponse({"kind": getattr(error, "kind", "refusal"), "message": message, "hint": hint}, 409)
