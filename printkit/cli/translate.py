"""printkit translate"""

from pathlib import Path
from typing import Any

import click

from printkit.base.problems import Problems
from printkit.cli.game_options import game_argument, source_options
from printkit.cli.print_options import allow_option
from printkit.cli.report import printable, show_notes, show_problems, tally


@click.command("translate", short_help="Write or update a game's file of translations.")
@game_argument()
@click.argument("lang")
@click.option(
    "--from",
    "existing",
    metavar="FILE",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Bring in a translated copy of a data file, whose cards have the same ids.",
)
@source_options
@allow_option
def command(game: str, existing: Path | None, **options: Any) -> None:
    """Write translations/LANG.po with every word that the game prints, or bring it up to date.

    A changed text keeps its old translation, marked for review. Columns such as text_de are brought in.
    """
    from printkit.authoring.translating import translate
    from printkit.pipeline.request import Request

    problems = Problems()
    said = translate(Request.of(game, **options), existing, problems)
    show_problems(problems.in_file_order())
    if problems.has_errors:
        show_notes(said)
        click.echo(f"{printable(game)}: {tally(problems.in_file_order())}. Nothing was written.", err=True)
        raise SystemExit(1)
    show_notes([*problems.notes(), *said])
