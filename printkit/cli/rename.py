"""printkit rename"""

from typing import TYPE_CHECKING, Any

import click

from printkit.base.counts import plural
from printkit.cli.game_options import encoding_option, game_argument
from printkit.cli.print_options import allow_option
from printkit.cli.report import printable, show_notes, show_problems, tally

if TYPE_CHECKING:
    from printkit.editing.rename_command import RenamedFile


@click.command("rename", short_help="Rename a card or a field, with all that refers to it.")
@game_argument()
@click.argument("component")
@click.argument("old")
@click.argument("new")
@click.option("--field", "is_field", is_flag=True, help="Rename a field, and not a card.")
@encoding_option
@allow_option
def command(game: str, component: str, old: str, new: str, is_field: bool, **options: Any) -> None:
    """Rename a card or a field, with every reference in the game's cards, rules, templates, books and translations.

    If the card has its new name already, only the references are changed. Either all the files change, or none does.
    """
    from printkit import check
    from printkit.editing.rename_command import RenameRequest, rename
    from printkit.pipeline.games import find_game
    from printkit.pipeline.reprints import baseline_of
    from printkit.pipeline.request import Request

    asked = RenameRequest("field" if is_field else "card", component, old, new)
    files = rename(Request.of(game, **options), asked)
    if not files:
        show_notes([f'It is called "{new}" already, so nothing was changed.'])
        return
    notes = [f'Renamed "{old}" to "{new}" in {component}:', *map(_line_for, files)]
    if not is_field and any(file.name.endswith(".po") for file in files):
        notes.append("Its translations have followed it. See whether its translated name should change too.")
    if baseline_of(find_game(game)).exists():
        notes.append("To reprint the cards that look different, build with --changed.")
    show_notes(notes)
    # A longer name may not fit, and a template may make an icon's name from a card's.
    problems = check(game, **options).problems
    if problems:
        show_problems(problems)
        click.echo(f"{printable(game)}: {tally(problems)}", err=True)


def _line_for(file: "RenamedFile") -> str:
    if file.is_new:
        return f"  {file.name}: a new file"
    if not file.places:
        return f"  {file.name}: its settings"
    return f"  {file.name}: {plural(file.places, 'place')}"
