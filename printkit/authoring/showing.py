"""Printing a small game of printkit's own making, such as the sheet of icons."""

from collections.abc import Sequence
from pathlib import Path

from printkit.base.problems import PrintkitError
from printkit.deliver.options import PrintOptions
from printkit.pipeline import runs
from printkit.pipeline.request import Request


def build_for_home(game: Path, components: Sequence[str], paper: str | None, out: Path | None) -> Path:
    """Build it for a home printer, and give the path of its first file."""
    result = runs.build(Request(game, components, printing=PrintOptions(target="home", paper=paper)), out)
    if not result.ok:
        first = result.problems[0]
        raise PrintkitError(first.message, first.hint)
    return result.files[0].path
