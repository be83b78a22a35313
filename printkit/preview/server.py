"""Serving the preview on the loopback address."""

import asyncio
import errno
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from printkit.base.problems import PrintkitError
from printkit.pipeline.request import Request
from printkit.preview.app import HEADERS, make_app
from printkit.preview.live import LiveGame
from printkit.preview.snapshot import Snapshot

LOOPBACK = "127.0.0.1"
USUAL_PORT = 7746  # so that a tab left open finds the next preview by itself


def serve(request: Request, port: int | None, on_ready: Callable[[str, Snapshot], None]) -> None:
    """Serve the preview until it is interrupted. `on_ready` gets the page's address. Port 0 is any free one."""
    game = LiveGame(request)
    with listen(port) as listener:
        on_ready(f"http://{LOOPBACK}:{listener.getsockname()[1]}/", game.snapshot)
        PageServer(game, make_app(game), HEADERS).run([listener])


def listen(port: int | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return _listener(USUAL_PORT)
    try:
        return _listener(port or 0)
    except OSError as error:
        reason = "is in use" if error.errno == errno.EADDRINUSE else "cannot be used"
        raise PrintkitError(f"port {port} {reason}", "choose another with --port, or leave --port out") from None


def _listener(port: int) -> socket.socket:
    listener = socket.create_server((LOOPBACK, port))
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each small answer waits 40 ms
    return listener


class PageServer(uvicorn.Server):
    def __init__(self, game: LiveGame, app: ASGIApp, headers: dict[str, str]) -> None:
        config = uvicorn.Config(
            app,
            headers=list(headers.items()),
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
        )
        super().__init__(config)
        self._game = game

    async def main_loop(self) -> None:
        following = asyncio.create_task(self._game.follow())
        following.add_done_callback(lambda _: setattr(self, "should_exit", True))  # a page that cannot update would lie
        await super().main_loop()
        self._game.close()  # ends the pages' streams, which the server would otherwise wait for
        await following
