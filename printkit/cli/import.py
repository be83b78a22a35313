"""printkit import"""

import os
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from printkit.base.counts import plural
from printkit.base.files import shown
from printkit.cli.game_options import encoding_option
from printkit.cli.report import as_typed, printable, show_problems, tally

if TYPE_CHECKING:
    from printkit.authoring.importing import ImportedGame
    from printkit.authoring.importing.questions import Answer, Question


@click.command("import", short_help="Make a game from your own spreadsheet or data file.")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("name", required=False)
@click.option(
    "--worksheet",
    "worksheets",
    multiple=True,
    metavar="NAME",
    help="Make a deck of this sheet, or of this list in a JSON or YAML file. Give it once for each.",
)
@click.option(
    "--allow",
    metavar="FOLDER",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Look for the pictures in this folder too, and below it. Repeatable.",
)
@encoding_option
def command(
    file: Path, name: str | None, worksheets: tuple[str, ...], allow: tuple[Path, ...], encoding: str | None
) -> None:
    """Make the folder NAME round a copy of FILE: a .csv, .xlsx, .ods, .json or .yaml file of cards, or an Anki export.

    printkit guesses what each column is for, asks where it is unsure, and writes its guesses out for you to change.
    Nothing is overwritten.
    """
    from printkit.authoring.importing import folder_for, import_game
    from printkit.authoring.importing.questions import put_off
    from printkit.base.problems import Problems
    from printkit.deliver.saved_settings import read_settings
    from printkit.pipeline.request import Request

    folder = folder_for(file)
    if name and name.strip():
        folder = Path(name)
    choices = Request(folder, encoding=encoding).choices()
    has_a_user = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    ask = _ask if has_a_user else put_off
    saved = read_settings(Problems()).get("allow", ())  # the game's trial reports any fault in the settings
    game = import_game(file, folder, choices.encoding, worksheets, ask, (*allow, *saved))
    typed = as_typed(str(folder))
    click.echo(f"Made {typed}, with a copy of {printable(file.name)}.\n")
    click.echo("\n".join([*map(printable, game.summary), ""]))
    show_problems(game.problems)
    click.echo(f"{_verdict(game)}:\n")
    click.echo(f"  printkit edit {typed}    to see the cards, and change them")
    click.echo(f"  printkit build {typed}   to write the PDFs")


def _verdict(game: "ImportedGame") -> str:
    faults = [problem for problem in game.problems if problem.severity != "note"]
    questions = f'{plural(game.open_questions, "open question")}, under "decide"'
    if faults and game.open_questions:
        return f"It has {tally(faults)}, and {questions}. Settle those, and then"
    if faults:
        return f"It has {tally(faults)}. Mend those, and then"
    if game.open_questions:
        return f"It has {questions}. Each is a warning until its line is deleted. Now"
    return "It has no problems. Now"


def _ask(question: "Question") -> "Answer | None":
    """Put a question in the terminal. Give None if it is put off."""
    click.secho(printable(f'"{question.key}": {question.words}'), bold=True)
    answers = {str(number): answer for number, answer in enumerate(question.answers, 1)}
    for number, answer in answers.items():
        click.echo(printable(f"  {number}. {answer.label}"))
    typed = _typed_number()
    while typed and typed not in answers:
        typed = _typed_number()
    chosen = answers.get(typed)
    if chosen and chosen.folder:
        chosen = chosen._replace(change=partial(chosen.folder.take, _typed_folder(chosen.folder.offered)))
    if chosen and question.needs_a_hand(chosen):
        click.echo(printable(f"That has to be done by hand: {chosen.line}. The question is kept as a reminder."))
    click.echo()
    return chosen


def _typed_number() -> str:
    return _typed("Type a number, or press Enter to decide later: ").removesuffix(".")


def _typed_folder(offered: Path) -> Path:
    while True:
        typed = _typed(printable(f'Type the folder, or press Enter for "{shown(offered)}": ')).strip("\"'")
        folder = os.path.expanduser(typed) or offered  # noqa: PTH111 - which never raises
        if not typed or os.path.isdir(folder):  # noqa: PTH112 - likewise
            return Path(folder)
        click.echo("There is no such folder.")


def _typed(prompt: str) -> str:
    try:
        # Not click.prompt, which would end a run with the status 1 after Ctrl-C.
        return input(prompt).strip()
    except (EOFError, UnicodeDecodeError):
        return ""
