"""printkit printed"""

from typing import Any

import click

from printkit.cli.game_options import components_argument, content_options, game_argument
from printkit.cli.print_options import allow_option
from printkit.cli.report import printable, show_notes, show_problems, tally


@click.command("printed", short_help="Mark the cards, as they now are, as printed.")
@game_argument()
@components_argument
@content_options
@click.option("--only", metavar="NAME", multiple=True, help="Just one copy of this card, as for build. Repeatable.")
@allow_option
def command(game: str, components: tuple[str, ...], **options: Any) -> None:
    """Remember what the cards look like now, so that "printkit build --changed" prints only what differs."""
    from printkit.pipeline import marking
    from printkit.pipeline.request import Request

    result = marking.mark_printed(Request.of(game, components, **options))
    show_problems(result.problems)
    if not result.ok:
        click.echo(f"{printable(game)}: {tally(result.problems)}. Nothing was marked.", err=True)
        raise SystemExit(1)
    show_notes(result.notes)
