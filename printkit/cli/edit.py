"""printkit edit"""

from typing import Any

import click

from printkit.cli.game_options import game_argument
from printkit.cli.preview import page_options, run_page


@click.command("edit", short_help="Make or change a game in the browser.")
@game_argument(required=False)
@page_options
def command(game: str | None, port: int | None, no_open: bool, **options: Any) -> None:
    """Click a card and change it. Each change is saved in the game's own files, and checked at once.

    With no game, or with a built-in one, the page offers to start a new game in this folder. Only this computer can
    reach the page, and only by the address that is printed. Press Ctrl+C to stop.
    """
    from printkit.editor.server import serve_editor

    run_page(serve_editor, game or "", port, no_open, options)
