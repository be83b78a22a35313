"""printkit preview"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from printkit.cli.game_options import content_options, game_argument
from printkit.cli.print_options import allow_option, paper_option, together
from printkit.cli.report import printable, tally

if TYPE_CHECKING:
    from printkit.preview.snapshot import Snapshot

page_options = together(
    click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="By default 7746, or any free one."),
    click.option("--no-open", is_flag=True, help="Print the address, and do not open a browser."),
    content_options,
    paper_option,
    allow_option,
)


@click.command("preview", short_help="See a game in the browser, updated as you save.")
@game_argument()
@page_options
def command(game: str, port: int | None, no_open: bool, **options: Any) -> None:
    """Show every card and sheet in the browser, and update them whenever one of the game's files is saved.

    Only this computer can reach the page. Press Ctrl+C to stop.
    """
    from printkit.preview.server import serve

    run_page(serve, game, port, no_open, options)


def run_page(serve: Callable[..., None], game: str, port: int | None, no_open: bool, options: dict[str, Any]) -> None:
    """Serve the preview or the editor, and open it in a browser, until Ctrl+C is pressed."""
    import threading
    import webbrowser

    from printkit.pipeline.request import Request

    def announce(address: str, snapshot: "Snapshot") -> None:
        click.echo(address)
        faults = [problem for problem in snapshot.problems if problem.severity != "note"]
        state = "Start a game on that page"
        if snapshot.game:
            state = f"{printable(snapshot.title)}: {tally(faults)}"
        click.echo(f"{state}. Press Ctrl+C to stop.", err=True)
        if not no_open:  # some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    # Whatever the saved settings say, each component is one PDF, and it looks like the pictures.
    request = Request.of(game, target="home", separate_backs=False, ink_saver=False, **options)
    try:
        serve(request, port, announce)
    except KeyboardInterrupt:
        click.echo("\nStopped.", err=True)
