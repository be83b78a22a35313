"""printkit build"""

from pathlib import Path
from typing import Any

import click

from printkit.base.files import shown
from printkit.cli.game_options import build_options, games_asked_for
from printkit.cli.report import ProgressBar, printable, show_notes, show_problems, show_table, tally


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
            click.secho(f"{chr(10) * bool(index)}{printable(name)}", bold=True)
        progress = ProgressBar()
        try:
            result = runs.build(Request.of(name, components, **options), out, progress)
        finally:
            progress.clear()
        show_problems(result.problems)
        if not result.ok:
            show_notes(result.notes)
            click.echo(f"{printable(name)}: {tally(result.problems)}. Nothing was written.", err=True)
            failed = True
            continue
        if result.files:
            rows = [(one.component, one.count, one.size, one.pages, shown(one.path)) for one in result.files]
            show_table(("component", "count", "size", "pages", "path"), rows)
        show_notes([*(f"Skipped {component}: {reason}." for component, reason in result.skipped), *result.notes])
    if failed:
        raise SystemExit(1)
