"""printkit check"""

import json
from pathlib import Path
from typing import Any

import click

from printkit.cli.game_options import build_options, games_asked_for
from printkit.cli.report import printable, show_notes, show_problems, tally

_JSON_KEYS = ("severity", "file", "line", "column", "message", "hint", "component", "card", "field", "sheet", "page")


@click.command("check", short_help="Find every problem in a game, and write nothing.")
@click.option("--json", "as_json", is_flag=True, help="Print the problems and notes as JSON.")
@build_options
def command(
    game: str | None, components: tuple[str, ...], every_game: bool, as_json: bool, out: Path | None, **options: Any
) -> None:
    """Find every problem that "printkit build" would with the same options, and write nothing."""
    from printkit import check

    results = []
    for name in games_asked_for(game, every_game):
        results.append(check(name, *components, **options))
        if not as_json:
            show_problems(results[-1].problems)
            show_notes(results[-1].notes)
            click.echo(f"{printable(name)}: {tally(results[-1].problems)}")
    if as_json:
        problems = [{key: getattr(one, key) for key in _JSON_KEYS} for result in results for one in result.problems]
        notes = [note for result in results for note in result.notes]
        click.echo(json.dumps({"problems": problems, "notes": notes}, indent=2))
    if not all(result.ok for result in results):
        raise SystemExit(1)
