"""printkit build"""

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from printkit.base.files import shown
from printkit.cli.game_options import build_options, games_asked_for
from printkit.cli.report import ProgressBar, printable, show_notes, show_problems, show_table, tally

if TYPE_CHECKING:
    from printkit.pipeline.runs import Result


@click.command("build", short_help="Check a game, then write its PDFs.")
@build_options
def command(game: str | None, components: tuple[str, ...], every_game: bool, out: Path | None, **options: Any) -> None:
    """Check a game, then write its files to OUT/GAME/TARGET/. If it has errors, earlier files are left as they are.

    GAME is a name from "printkit list"; PATH is a game folder, or one YAML, CSV or XLSX file.
    """
    from printkit.pipeline import runs
    from printkit.pipeline.request import Request

    failed = False
    for index, name in enumerate(games_asked_for(game, every_game)):
        if every_game:
            if index:
                click.echo()
            click.secho(printable(name), bold=True)
        progress = ProgressBar()
        try:
            result = runs.build(Request.of(name, components, **options), out, progress)
        finally:
            progress.clear()
        show_problems(result.problems)
        if result.ok:
            _show_written(result)
        else:
            show_notes(result.notes)
            click.echo(f"{printable(name)}: {tally(result.problems)}. Nothing was written.", err=True)
            failed = True
    if failed:
        raise SystemExit(1)


def _show_written(result: "Result") -> None:
    if result.files:
        rows = [(file.component, file.count, file.size, file.pages, shown(file.path)) for file in result.files]
        show_table(("component", "count", "size", "pages", "path"), rows)
    skipped = [f"Skipped {component}: {reason}." for component, reason in result.skipped]
    show_notes([*skipped, *result.notes])
