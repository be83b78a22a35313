"""The flags that say how to print, shared by the commands that take them."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

Command = TypeVar("Command", bound=Callable[..., Any])


def together(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    """Make one decorator of several options, which --help lists in this order."""

    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def complete_target(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    from printkit.deliver.targets import target_names

    return [name for name in target_names() if name.startswith(typed)]


def _complete_paper(_context: click.Context, _parameter: click.Parameter, typed: str) -> list[str]:
    from printkit.base.sizes import PAPER_SIZES

    return [name for name in PAPER_SIZES if name.startswith(typed)]


out_option = click.option("--out", metavar="DIR", type=click.Path(path_type=Path), help="By default, ./output.")
paper_option = click.option(
    "--paper",
    metavar="SIZE",
    shell_complete=_complete_paper,
    help="letter, a4, legal, a3, tabloid, sra3, or a measure such as 12x18in. By default, your region's.",
)
flip_option = click.option(
    "--flip",
    type=click.Choice(["long", "short"], case_sensitive=False),
    help="The edge that your printer turns the paper on. By default, long.",
)
back_offset_option = click.option(
    "--back-offset",
    metavar="X,Y",
    help="Move the backs this many mm right and down; 'printkit calibrate' measures it.",
)
allow_option = click.option(
    "--allow",
    metavar="FOLDER",
    multiple=True,
    type=click.Path(path_type=Path),
    help="Let the game read files in this folder too. Repeatable.",
)

# There is a keyword argument for each field of PrintOptions.
# Each is None unless it is given, so that a saved setting can fill it in.
print_options = together(
    click.option(
        "--for",
        "target",
        metavar="TARGET",
        shell_complete=complete_target,
        help="home (the default), fold, single, avery-5388, silhouette, shop, drivethrucards, gamecrafter, "
        "makeplayingcards, tabletop-simulator, png, or a target file of your own.",
    ),
    paper_option,
    flip_option,
    click.option("--backs/--no-backs", default=None, help="Print the backs, or leave them out."),
    click.option(
        "--separate-backs/--no-separate-backs",
        default=None,
        help="Put fronts and backs in two files, for turning the paper by hand.",
    ),
    back_offset_option,
    click.option("--gap", metavar="LENGTH", help="Part the cards by this much, such as 3mm, and give each its bleed."),
    click.option(
        "--share-sheets/--no-share-sheets", default=None, help="Also put decks of one size together, to save paper."
    ),
    click.option("--ink-saver/--no-ink-saver", default=None, help="Light grounds and dark text, to use less ink."),
    click.option("--booklet/--no-booklet", default=None, help="Set booklets at half size, to fold and staple."),
    click.option("--fillable/--no-fillable", default=None, help="Let players type into a sheet's blanks on screen."),
    click.option(
        "--press-sheet",
        metavar="SIZE",
        shell_complete=_complete_paper,
        help="For a shop: put many cards on sheets of this size, with full bleeds and marks.",
    ),
    click.option("--icc", metavar="FILE", type=click.Path(), help="For a shop: its .icc profile, or swop or fogra39."),
    click.option("--dpi", type=int, metavar="N", help="For png: pixels to the inch. By default, 300."),
    click.option("--round-corners/--no-round-corners", default=None, help="For png: cards with round corners."),
    click.option("--base-url", metavar="URL", help="For tabletop-simulator: where you will put the pictures online."),
    allow_option,
)
