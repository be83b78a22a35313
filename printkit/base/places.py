"""Where in a user's files something was written."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from weakref import WeakValueDictionary
from zlib import crc32

from printkit.base.extents import BARE, TypedExtent


@dataclass(frozen=True, eq=False)
class SourceFile:
    """A file as the user knows it: the name to show, and its lines to quote."""

    name: str
    lines: Sequence[str] = field(default=(), repr=False)
    _process: int = field(default_factory=os.getpid, init=False, repr=False)

    def __post_init__(self) -> None:
        _OPEN_FILES[id(self)] = self

    def __reduce__(self) -> tuple[Any, ...]:
        """A file that a forked worker inherited goes back to its parent as the same object."""
        is_inherited = self._process != os.getpid()
        return (_open_file, (id(self),)) if is_inherited else (SourceFile, (self.name, self.lines))


_OPEN_FILES: WeakValueDictionary[int, SourceFile] = WeakValueDictionary()


def _open_file(key: int) -> SourceFile:
    return _OPEN_FILES[key]


def by_contents(file: SourceFile) -> tuple[Any, ...]:
    """How a spawned worker pickles a file, so that its parent finds its own reading of the same lines."""
    return _file_like, (file.name, _digest(file))


def _digest(file: SourceFile) -> int:
    return crc32("\n".join(file.lines).encode(errors="replace"))


def _file_like(name: str, digest: int) -> SourceFile:
    for file in reversed(list(_OPEN_FILES.values())):
        if file.name == name and _digest(file) == digest:
            return file
    raise LookupError(name)


class Place(NamedTuple):
    """A stretch of one line. Lines and columns count from 1."""

    file: SourceFile
    line: int = 1
    column: int = 1
    length: int = 1
    cell: str = ""  # in a spreadsheet, such as 'row 4, column C', after the sheet's name if there are several
    sheet: str = ""  # in a workbook, the title of the sheet whose rows the lines count
    extent: TypedExtent = BARE
