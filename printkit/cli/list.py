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
    if game is None:
        _list_games()
    else:
        _list_components(game, options)


def _list_games() -> None:
    from printkit import load
    from printkit.components import all_articles
    from printkit.pipeline.games import known_games

    shuffled = [name for name, article in all_articles().items() if article.is_shuffled]
    rows = []
    for name in known_games():
        game = load(name)
        cards = sum(component.count for component in game.components if component.kind in shuffled)
        rows.append((name, game.title, _players_in_words(game.players), len(game.components), cards))
    show_table(("game", "title", "players", "components", "cards"), rows)


def _players_in_words(players: tuple[int, int] | None) -> str:
    if players is None:
        return ""
    least, most = players
    if least == most:
        return str(least)
    return f"{least}–{most}"


def _list_components(name: str, options: dict[str, Any]) -> None:
    from printkit import load

    game = load(name, **options)
    show_problems(game.problems)
    rows = []
    for component in game.components:
        rows.append((component.name, component.kind, component.count, component.size or "paper", component.title))
    show_table(("component", "kind", "count", "size", "title"), rows)
    if any(problem.severity == "error" for problem in game.problems):
        raise SystemExit(1)
