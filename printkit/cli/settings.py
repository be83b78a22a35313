"""printkit settings"""

from typing import Any

import click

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
    from printkit.base.files import shown
    from printkit.base.problems import UsageError
    from printkit.deliver.options import PrintOptions
    from printkit.deliver.saved_settings import FOLDER_FILE, own_file, save_settings, saved_lines

    options = PrintOptions(**given)
    if here and options.allow:
        raise UsageError("--allow can be saved only in your own settings", "leave out --here")
    if options != PrintOptions():
        save_settings(options, FOLDER_FILE if here else own_file())
    for path in (own_file(), FOLDER_FILE):
        lines = saved_lines(path)
        if lines or path != FOLDER_FILE:
            click.echo("\n  ".join([f"{shown(path)}:", *(lines or ["nothing is saved"])]))
