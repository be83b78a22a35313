"""printkit rename"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from printkit.base.counts import plural
from printkit.cli.game_options import encoding_option, game_argument
from printkit.cli.print_options import allow_option
from printkit.cli.report import printable, show_failure, show_notes, show_problems, tally
from printkit.source.formats import shape_of

if TYPE_CHECKING:
    from printkit.editing.rename_command import RenamedFile, RenameRequest

_MOST_EFFECTS_SHOWN = 12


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
    from printkit.editing.rename_command import RenameRequest, plan_rename
    from printkit.editing.side_effects import side_effects
    from printkit.pipeline.request import Request
    from printkit.pipeline.stages import lay_out

    request = Request.of(game, **options)
    asked = RenameRequest("field" if is_field else "card", component, old, new)
    planned = plan_rename(request, asked)
    if not planned.files:
        show_notes([f'It is called "{new}" already, so nothing was changed.'])
        return
    before = lay_out(request)
    planned.save()
    show_notes(_what_was_done(game, asked, planned.files))

    # A longer name may not fit, and a template may make an icon's name from a card's.
    after = lay_out(request)
    if problems := after.reading.problems.in_file_order():
        show_problems(problems)
        click.echo(f"{printable(game)}: {tally(problems)}", err=True)
    if len(after.reading.problems.errors()) > len(before.reading.problems.errors()):
        hint = "mend what is shown above, or run the command again with the two names exchanged"
        show_failure("the files are changed, but the game has a new error", hint)
        raise SystemExit(1)
    if not planned.was_begun_by_hand:
        _show_side_effects(side_effects(before.kit, after.kit, old, new), old)


def _what_was_done(game: str, asked: "RenameRequest", files: Sequence["RenamedFile"]) -> list[str]:
    from printkit.pipeline.games import find_game
    from printkit.pipeline.reprints import baseline_of

    notes = [f'Renamed "{asked.old}" to "{asked.new}" in {asked.component}:', *map(_line_for, files)]
    if asked.kind == "card" and any(shape_of(file.name) == "messages" for file in files):
        notes.append("Its translations have followed it. See whether its translated name should change too.")
    if baseline_of(find_game(game)).exists():
        notes.append("To reprint the cards that look different, build with --changed.")
    return notes


def _show_side_effects(effects: list[str], old: str) -> None:
    if not effects:
        return
    lines = effects[:_MOST_EFFECTS_SHOWN]
    if more := len(effects) - len(lines):
        lines.append(f"and {more:,} more")
    lines.append(f'hint: if that is not what you meant, look for a template or a cell that still goes by "{old}"')
    click.echo(f"{click.style('warning:', fg='yellow', bold=True)} more than the name has changed in print", err=True)
    for line in lines:
        click.echo(f"  {printable(line)}", err=True)


def _line_for(file: "RenamedFile") -> str:
    if file.is_new:
        return f"  {file.name}: a new file"
    if not file.places:
        return f"  {file.name}: its settings"
    return f"  {file.name}: {plural(file.places, 'place')}"
