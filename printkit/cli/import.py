"""printkit import"""

from pathlib import Path

import click

from printkit.cli.game_options import encoding_option
from printkit.cli.report import as_typed, printable, show_notes, show_problems, tally


@click.command("import", short_help="Make a game from your own spreadsheet or data file.")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("name", required=False)
@encoding_option
def command(file: Path, name: str | None, encoding: str | None) -> None:
    """Make the folder NAME round a copy of FILE: a .csv, .xlsx, .ods, .json or .yaml file of cards.

    printkit guesses what each column is for, and writes its guesses out for you to change. Nothing is overwritten.
    """
    from printkit import check
    from printkit.authoring.importing import folder_for, import_game
    from printkit.pipeline.request import Request

    folder = folder_for(file)
    if name and name.strip():
        folder = Path(name)
    choices = Request(folder, encoding=encoding).choices()
    summary = import_game(file, folder, choices.encoding)
    typed = as_typed(str(folder))
    click.echo("\n".join([f"Made {typed}, with a copy of {printable(file.name)}.\n", *map(printable, summary), ""]))
    result = check(folder)
    show_problems(result.problems)
    show_notes(result.notes)
    next_step = "Mend those, and then" if result.problems else "Now"
    click.echo(f"It has {tally(result.problems)}. {next_step}:\n")
    click.echo(f"  printkit edit {typed}    to see the cards, and change them")
    click.echo(f"  printkit build {typed}   to write the PDFs")
