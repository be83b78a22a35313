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

from printkit.base.limits import MOST_UPLOAD_BYTES
from printkit.base.problems import Fault, PrintkitError
from printkit.base.refusals import Refusal
from printkit.editing.pictures import upright
from printkit.editor import look_view, starting
from printkit.editor.deck_view import describe_deck
from printkit.editor.printing import targets
from printkit.editor.session import Editor
from printkit.pipeline.request import Request as BuildRequest
from printkit.preview.app import HEADERS, ONLY_HERE, static_routes, viewing_routes

# The code editor and the table write style sheets and small pictures of their own. Scripts still come only from files.
_FOR_LIBRARIES = "style-src 'self' 'unsafe-inline'; img-src 'self' data:"
EDITOR_HEADERS = [
    *((name, f"{value}; {_FOR_LIBRARIES}" if "Security" in name else value) for name, value in HEADERS),
    ("Referrer-Policy", "same-origin"),
]
_PICTURE_SIDE = 1200  # pixels
Asked = dict[str, Any]


class _OwnPageOnly:
    def __init__(self, app: ASGIApp, secret: str) -> None:
        self._app = app
        self._secret = secret.encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        given = f"{scope['path']}/".split("/")[1]
        own = f"http://{headers.get('host')}"
        is_reading = scope["method"] in ("GET", "HEAD")
        is_own = headers.get("origin", own if is_reading else None) == own
        is_opened = is_reading and headers.get("sec-fetch-dest") == "document"  # as from a link in a terminal or a note
        is_own = is_own and (is_opened or headers.get("sec-fetch-site", "none") in ("none", "same-origin"))
        if is_own and secrets.compare_digest(given.encode(errors="replace"), self._secret):
            await self._app(scope, receive, send)
        else:
            await PlainTextResponse("Open the address that printkit edit printed.", 403)(scope, receive, send)


def make_editor_app(editor: Editor, secret: str) -> Starlette:
    live = editor.live
    printer = editor.printer

    def route(path: str, work: Callable[[Asked], object], method: str = "GET") -> Route:
        async def answer(request: Request) -> Response:
            asked = await _asked(request)
            found = await live.in_turn(lambda: work(asked))
            response = found if isinstance(found, Response) else JSONResponse(found)
            response.headers["Cache-Control"] = "no-store"
            return response

        return Route(path, answer, methods=[method])

    def opened() -> BuildRequest:
        if live.request is None:
            raise Refusal("no game is open yet")
        return live.request

    def start(asked: Asked) -> None:
        if live.request is not None:
            raise Refusal("a game is open already")
        editor.open(starting.start(asked))

    def files(_asked: Asked) -> object:
        return look_view.files_in(editor.folder, live.reading.files.read if editor.editing().is_lone else None)

    def picture(asked: Asked) -> Response:
        image = upright(editor.folder.path(asked.get("name", "").strip().replace("\\", "/")))
        out = BytesIO()
        image.thumbnail((_PICTURE_SIDE, _PICTURE_SIDE))
        image.convert("RGBA").save(out, "PNG", compress_level=1)
        return Response(out.getvalue(), media_type="image/png")

    def download(data: bytes) -> Response:
        return Response(data, media_type="application/octet-stream")

    routes = [
        *viewing_routes(live),
        *static_routes(Path(__file__).parent / "static"),
        route("/choices", lambda _: starting.choices()),
        route("/cover/{kind}/{name}", lambda it: starting.cover(it["kind"], it["name"], live.pictures)),
        route("/start", start, "POST"),
        route("/edit", editor.edit, "POST"),
        route("/undo", lambda _: editor.step(is_back=True), "POST"),
        route("/redo", lambda _: editor.step(is_back=False), "POST"),
        route("/deck/{name}", lambda it: describe_deck(editor.editing(), it["name"], it.get("near"))),
        route("/theme/{name}", lambda it: look_view.describe_theme(editor.editing(), live.reading, it["name"])),
        route(
            "/gallery/{name}",
            lambda it: look_view.gallery(editor.editing(), live.reading, it["name"], it.get("card", ""), live.pictures),
        ),
        route(
            "/regions/{name}/{index:int}/{side}",
            lambda it: look_view.side_regions(editor.editing(), it["name"], it["index"], it["side"]),
        ),
        route("/vocabulary", lambda _: look_view.vocabulary() | {"targets": targets()}),
        route("/icons", lambda it: look_view.icons(it.get("words", ""))),
        route("/files", files),
        route("/text", lambda it: editor.text(it.get("name", ""))),
        route("/picture", picture),
        route("/print", lambda it: printer.build(opened(), it), "POST"),
        route("/saved", lambda _: editor.saved_files.described()),
        route("/printed", editor.mark_printed, "POST"),
        route("/builds/{build}/all.zip", lambda it: download(printer.archive(it["build"]))),
        route("/builds/{build}/{index:int}", lambda it: download(printer.download(it["build"], it["index"]))),
        route(
            "/builds/{build}/{index:int}/{page:int}.png",
            lambda it: Response(printer.sheet(it["build"], it["index"], it["page"]), media_type="image/png"),
        ),
    ]
    refusals: dict[Any, Callable[[Request, Exception], Awaitable[Response]]]
    refusals = dict.fromkeys((PrintkitError, Fault, OSError), _refusal)
    middleware = [ONLY_HERE, Middleware(_OwnPageOnly, secret=secret)]
    return Starlette(routes=[Mount(f"/{secret}", routes=routes)], middleware=middleware, exception_handlers=refusals)


async def _asked(request: Request) -> Asked:
    """The address's parts, with the body's keys if it is JSON, or else with the body as `data`."""
    asked: Asked = {**request.query_params, **request.path_params}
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
        return asked | given  # type: ignore[no-any-return]
    except (ValueError, TypeError, RecursionError):
        raise Refusal("the editor does not know that request") from None


async def _refusal(_request: Request, error: Exception) -> Response:
    message = (error.strerror if isinstance(error, OSError) else None) or str(error)
    told = {"kind": getattr(error, "kind", "refusal"), "message": message, "hint": getattr(error, "hint", None)}
    return JSONResponse(told, 409)
