"""printkit list"""

from typing import Any

import click

from printkit.cli.game_options import content_options, game_argument
from printkit.cli.report import show_problems, show_table


@click.command("list", short_help="List the games, or a game's components.")
@game_argument(required=False)
@content_options
def command(game: str | None, **options: Any) -> None:
    """List the games that can be built by name or, given a game, its components with their counts and sizes."""
    from printkit import load
    from printkit.pipeline.games import known_games

    if game is None:
        rows = []
        for name in known_games():
            one = load(name)
            players = "–".join(map(str, dict.fromkeys(one.players or ())))
            cards = sum(component.count for component in one.components if component.kind == "cards")
            rows.append((name, one.title, players, len(one.components), cards))
        show_table(("game", "title", "players", "components", "cards"), rows)
        return
    summary = load(game, **options)
    show_problems(summary.problems)
    parts = [(one.name, one.kind, one.count, one.size or "paper", one.title) for one in summary.components]
    show_table(("component", "kind", "count", "size", "title"), parts)
    if any(problem.severity == "error" for problem in summary.problems):
        raise SystemExit(1)
