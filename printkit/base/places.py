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


class MarkdownSource:
    """A Markdown file without the pictures that are stored in it, and the way back to its whole text."""

    def __init__(self, file: SourceFile, whole_text: str, cuts: Sequence[tuple[int, int]]) -> None:
        """`cuts` has the offset of each in the shortened text, and how many characters it took out."""
        self.file = file
        self.whole_text = whole_text
        self._cuts = cuts

    def offset_in_whole(self, offset: int) -> int:
        return offset + sum(length for start, length in self._cuts if start < offset)
