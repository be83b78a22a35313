"""printkit icons"""

from collections.abc import Iterable
from pathlib import Path

import click

from printkit.base.known_names import closest
from printkit.base.problems import PrintkitError
from printkit.cli.print_options import out_option, paper_option


@click.command("icons", short_help="Find icons by name.")
@click.argument("words", metavar="[WORD]...", nargs=-1)
@click.option("--sheet", is_flag=True, help="Write a PDF that shows them, and print its path.")
@paper_option
@out_option
def command(words: tuple[str, ...], sheet: bool, paper: str | None, out: Path | None) -> None:
    """List the built-in icons whose names hold every WORD, or all of them."""
    from printkit.art.icons import IconSet

    icons = IconSet()
    wanted = " ".join(words)
    names = icons.search(wanted)
    if not names:
        raise PrintkitError(f'no icon has "{wanted}" in its name', _hint(wanted, icons.names()))
    if sheet:
        from printkit.authoring.icon_sheet import write_icon_sheet
        from printkit.base.files import shown

        title = f"Icons: {wanted}" if words else "Icons"
        click.echo(shown(write_icon_sheet(names, title, paper, out)))
    else:
        click.echo("\n".join(names))


def _hint(wanted: str, names: Iterable[str]) -> str:
    words = set()
    for name in names:
        words.update(name.split("-"))
    if near := closest(wanted, words):
        return f'did you mean "{near}"?'
    return "try a shorter word, or another for the same thing"
