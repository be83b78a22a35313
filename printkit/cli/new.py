"""printkit new"""

from pathlib import Path

import click

from printkit.cli.game_options import complete_game
from printkit.cli.report import as_typed, show_notes


@click.command("new", short_help="Start a game folder to edit.")
@click.argument("name")
@click.option("--from", "like", metavar="GAME", shell_complete=complete_game, help="Copy this game and its templates.")
@click.option("--template", metavar="NAME", help='Start with a few cards on this template; see "printkit templates".')
def command(name: str, like: str | None, template: str | None) -> None:
    """Make the folder NAME, holding a small working game or a copy of another. Nothing is overwritten."""
    from printkit.authoring.new_game import new_game

    if not name.strip():
        raise click.BadParameter("give the game a name, such as mine", param_hint="NAME")
    show_notes(new_game(Path(name), like, template))
    typed = as_typed(name)
    click.echo(f"Made {typed}. Edit its YAML files in any text editor, and then:\n")
    click.echo(f"  printkit preview {typed}   to see each change as you save it")
    click.echo(f"  printkit build {typed}     to write the PDFs")
