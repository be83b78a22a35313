"""printkit icons"""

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
        near = closest(wanted, {part for name in icons.names() for part in name.split("-")})
        hint = f'did you mean "{near}"?' if near else "try a shorter word, or another for the same thing"
        raise PrintkitError(f'no icon has "{wanted}" in its name', hint)
    if sheet:
        from printkit.authoring.icon_sheet import write_icon_sheet
        from printkit.base.files import shown

        click.echo(shown(write_icon_sheet(names, f"Icons: {wanted}" if words else "Icons", paper, out)))
    else:
        click.echo("\n".join(names))
