"""printkit check"""

import json
from pathlib import Path
from typing import Any

import click

from printkit.base.problems import Problem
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
        result = check(name, *components, **options)
        results.append(result)
        if not as_json:
            show_problems(result.problems)
            show_notes(result.notes)
            click.echo(f"{printable(name)}: {tally(result.problems)}")
    if as_json:
        problems: list[dict[str, object]] = []
        notes: list[str] = []
        for result in results:
            problems += map(_as_json, result.problems)
            notes += result.notes
        click.echo(json.dumps({"problems": problems, "notes": notes}, indent=2))
    if not all(result.ok for result in results):
        raise SystemExit(1)


def _as_json(problem: Problem) -> dict[str, object]:
    return {key: getattr(problem, key) for key in _JSON_KEYS}
