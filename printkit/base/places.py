"""Where in a user's files something was written."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.base.extents import BARE, TypedExtent


@dataclass(frozen=True, eq=False)
class SourceFile:
    """A file as the user knows it: the name to show, and its lines to quote."""

    name: str
    lines: Sequence[str] = field(default=(), repr=False)


class Place(NamedTuple):
    """A stretch of one line. Lines and columns count from 1."""

    file: SourceFile
    line: int = 1
    column: int = 1
    length: int = 1
    cell: str = ""  # in a spreadsheet, such as 'row 4, column C', after the sheet's name if there are several
    sheet: str = ""  # in a workbook, the title of the sheet whose rows the lines count
    extent: TypedExtent = BARE


NOWHERE_TYPED = Place(SourceFile(""))  # of a value that printkit has made
