"""printkit settings"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from printkit.base.files import shown
from printkit.base.problems import UsageError
from printkit.cli.print_options import print_options


@click.command("settings", short_help="Save print options once, or show those saved.")
@print_options
@click.option("--here", is_flag=True, help="Save in ./printkit-settings.yaml, for this folder alone.")
def command(here: bool, **given: Any) -> None:
    """Save print options for every later build. With none, show what is saved.

    \b
    For example:
      printkit settings --paper a4 --back-offset 1,-0.5
    """
    from printkit.deliver.options import PrintOptions
    from printkit.deliver.saved_settings import FOLDER_FILE, own_file, save_settings, saved_lines

    options = PrintOptions(**given)
    if here and options.allow:
        raise UsageError("--allow can be saved only in your own settings", "leave out --here")
    if options != PrintOptions():
        file = FOLDER_FILE if here else own_file()
        save_settings(options, file)
    _show_saved(own_file(), saved_lines(own_file()) or ["nothing is saved"])
    if lines := saved_lines(FOLDER_FILE):
        _show_saved(FOLDER_FILE, lines)


def _show_saved(file: Path, lines: Sequence[str]) -> None:
    click.echo(f"{shown(file)}:")
    for line in lines:
        click.echo(f"  {line}")
