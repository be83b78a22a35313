"""printkit pull"""

import click

from printkit.base.problems import Problems
from printkit.cli.game_options import game_argument
from printkit.cli.report import show_notes, show_problems


@click.command("pull", short_help="Fetch the Google Sheets that a game names.")
@game_argument()
def command(game: str) -> None:
    """Fetch each Google Sheet that a "pull:" names into the game's own data file, and say which cards changed.

    This is the only command that uses the network.
    """
    from printkit.authoring.pulling import pull
    from printkit.pipeline.games import find_game

    problems = Problems()
    show_notes(pull(find_game(game), problems))
    show_problems(problems.in_file_order())
    if problems.has_errors:
        raise SystemExit(1)
