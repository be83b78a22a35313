"""printkit calibrate"""

from pathlib import Path
from typing import Any

import click

from printkit.cli.game_options import lang_option
from printkit.cli.print_options import back_offset_option, flip_option, out_option, paper_option


@click.command("calibrate", short_help="Make a sheet that measures how far a printer shifts the backs.")
@paper_option
@flip_option
@back_offset_option
@lang_option
@out_option
def command(out: Path | None, lang: str | None, **given: Any) -> None:
    """Make a two-sided sheet from which to read the --back-offset that your printer needs."""
    from printkit.base.files import shown
    from printkit.deliver.calibration import write_calibration
    from printkit.deliver.options import PrintOptions

    click.echo(shown(write_calibration(PrintOptions(**given), out, lang)))
    click.echo("Print it on both sides at actual size, and do as it says.", err=True)
