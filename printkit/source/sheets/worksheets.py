"""What an XLSX and an ODS workbook have in common."""

import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import BytesIO
from itertools import islice
from typing import NamedTuple, Protocol

from printkit.base.limits import MOST_TEXT_BYTES, MOST_VALUES
from printkit.base.problems import Fault
from printkit.source.decoding import SIZE_LIMIT
from printkit.source.looks import StyledText, runs_of
from printkit.source.nodes import Run
from printkit.source.notation import Notation
from printkit.source.sheets.grid import TOP_ROWS, cell_name, too_many_cells

Address = tuple[int, int]  # a row, from 1, and a column, from 0
LAST_ROW = 1_048_576
LAST_COLUMN = 16_384


class StoredDate(NamedTuple):
    iso: str
    shows_its_year: bool


@dataclass
class Worksheet:
    title: str = ""
    has_neighbours: bool = False
    texts: dict[int, dict[int, str]] = field(default_factory=dict)  # by row, then column
    numbers: dict[Address, float] = field(default_factory=dict)  # as they are stored; a tick box's is a bool
    runs: dict[Address, tuple[Run, ...]] = field(default_factory=dict)
    formulas: dict[Address, str] = field(default_factory=dict)
    unsaved_formulas: list[Address] = field(default_factory=list)
    dates: dict[Address, StoredDate] = field(default_factory=dict)
    surprises: dict[Address, str] = field(default_factory=dict)  # picture, format or condition
    merged: list[tuple[range, range]] = field(default_factory=list)  # rows, columns
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    _count: int = 0
    _characters: int = 0

    def cell_name(self, row: int, column: int) -> str:
        if self.has_neighbours:
            return f'sheet "{self.title}", {cell_name(row, column)}'
        return cell_name(row, column)

    def add(self, address: Address, pieces: Sequence[StyledText]) -> None:
        row, column = address
        text = "".join(piece.text for piece in pieces).strip()
        if text:
            self.texts.setdefault(row, {})[column] = text
        if runs := runs_of(pieces):
            self.runs[address] = runs
        self._count += 1
        self._characters += len(text)
        if self._count > MOST_VALUES:
            raise too_many_cells()
        if self._characters > MOST_TEXT_BYTES:  # one stored text can be shared by any number of cells
            raise too_large()


class Workbook(Protocol):
    titles: list[str]
    visible: list[str]
    language: str  # the code of the one that it was saved in, if it says

    def top_values(self, title: str) -> list[str]:
        """List what the first rows that have anything hold, unformatted."""

    def sheet(self, title: str, notation: Notation) -> Worksheet: ...


def top_texts(rows: Iterable[list[str]]) -> list[str]:
    """List the start of each text in the first rows that have any."""
    texts = []
    for row in islice(filter(None, rows), TOP_ROWS):
        texts += [text[:100] for text in row]
    return texts


@contextmanager
def guarded() -> Iterator[None]:
    """Turn any failure inside into a Fault that says the file is damaged."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that hold no cells, such as drop-down lists
            yield
    except Fault:
        raise
    except Exception:  # a damaged file can fail anywhere in zipfile, the XML parser or openpyxl
        hint = "open it in a spreadsheet program and save it as .xlsx; renaming a file does not convert it"
        raise Fault("this file is damaged, or is not a workbook", hint) from None


def too_large() -> Fault:
    hint = "take out pictures and sheets that the game does not use, or save the sheet as CSV"
    return Fault(f"this workbook unpacks to more than the limit of {SIZE_LIMIT}", hint)


def check_parts(data: bytes) -> None:
    """Refuse a workbook that would swell as it is unpacked."""
    with zipfile.ZipFile(BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > MOST_TEXT_BYTES:
            raise too_large()
        for part in archive.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError(part.filename)
            with archive.open(part) as stream:
                content = stream.read(part.file_size + 1)
            # XML entities can swell without limit, and no spreadsheet program writes them.
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise ValueError(part.filename)
