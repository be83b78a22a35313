"""Serving the editor on the loopback address, below a secret."""

import secrets
from collections.abc import Callable

from printkit.editor.app import EDITOR_HEADERS, make_editor_app
from printkit.editor.session import Editor
from printkit.pipeline.request import Request
from printkit.preview.server import LOOPBACK, PageServer, listen
from printkit.preview.snapshot import Snapshot


def serve_editor(request: Request, port: int | None, on_ready: Callable[[str, Snapshot], None]) -> None:
    """Serves the editor until it is interrupted. With no game, or a built-in one, the page offers to start a game."""
    editor = Editor(request)
    secret = secrets.token_urlsafe(18)
    with listen(port) as listener:
        on_ready(f"http://{LOOPBACK}:{listener.getsockname()[1]}/{secret}/", editor.live.snapshot)
        try:
            PageServer(editor.live, make_editor_app(editor, secret), EDITOR_HEADERS).run([listener])
        finally:
            editor.printer.close()
