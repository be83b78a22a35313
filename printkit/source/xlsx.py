"""The stored parts of an XLSX file. Only this module and sheet_parser.py know openpyxl."""

import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import islice
from typing import Any, NamedTuple

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils.escape import unescape

from printkit.base.limits import MOST_TEXT_BYTES, MOST_VALUES
from printkit.base.problems import Fault
from printkit.source.cell_formats import shown_moment, shown_number
from printkit.source.decoding import SIZE_LIMIT
from printkit.source.grid import TOP_ROWS, too_many_cells
from printkit.source.sheet_parser import SheetStream, open_sheet

_LAST_ROW = 1_048_576


class Worksheet(NamedTuple):
    """Rows count from 1, and columns from 0."""

    texts: dict[int, dict[int, str]]  # by row, then column
    numbers: dict[tuple[int, int], float]  # behind texts such as 1,200 and $5
    unsaved_formulas: list[tuple[int, int]]
    yearless_dates: list[tuple[int, int]]
    merged: list[tuple[range, range]]  # rows, columns
    hidden_rows: set[int]
    hidden_columns: list[range]


@contextmanager
def _guarded() -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about features that hold no cells, such as drop-down lists
            yield
    except Fault:
        raise
    except Exception:  # a damaged file can fail anywhere in zipfile, the XML parser or openpyxl
        hint = "open it in a spreadsheet program and save it as .xlsx; renaming a file does not convert it"
        raise Fault("this file is damaged, or is not an Excel workbook", hint) from None


class Workbook:
    def __init__(self, data: bytes) -> None:
        with _guarded():
            _check_parts(data)
            self._book: Any = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
            self.titles: list[str] = [sheet.title for sheet in self._book.worksheets]
            self.visible: list[str] = [sheet.title for sheet in self._book.worksheets if sheet.sheet_state == "visible"]

    def top_values(self, title: str) -> list[str]:
        """What the first rows that have anything hold, unformatted."""
        with _guarded(), open_sheet(self._book, title) as stream:
            rows = ([cell.value for cell in cells if cell.value is not None] for _, cells in stream.rows())
            return [str(value)[:100].strip() for row in islice(filter(None, rows), TOP_ROWS) for value in row]

    def sheet(self, title: str) -> Worksheet:
        sheet = Worksheet({}, {}, [], [], [], set(), [])
        with _guarded(), open_sheet(self._book, title) as stream:
            self._read_cells(title, stream, sheet)
            sheet.merged.extend(stream.merged())
            sheet.hidden_rows.update(stream.hidden_rows())
            sheet.hidden_columns.extend(stream.hidden_columns())
        return sheet

    def _read_cells(self, title: str, stream: SheetStream, sheet: Worksheet) -> None:
        formats: dict[int, str] = {}
        count = characters = 0
        for row, cells in stream.rows():
            if not 0 < row <= _LAST_ROW:
                raise ValueError(row)
            for column, value, style, is_unsaved in cells:
                if is_unsaved:
                    sheet.unsaved_formulas.append((row, column))
                if value is None:
                    continue
                if isinstance(value, str):
                    text = (
                        unescape(value).encode("utf-16", "surrogatepass").decode("utf-16") if "_x" in value else value
                    )
                    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\v", "\n").strip()
                elif isinstance(value, bool):
                    text = str(value).upper()
                else:
                    if style not in formats:
                        formats[style] = ReadOnlyCell(self._book[title], row, 1, None, "n", style).number_format or ""
                    code = formats[style][:255]
                    text = shown_number(value, code) if isinstance(value, int | float) else shown_moment(value, code)
                    if isinstance(value, int | float) and not text.isdigit() and "%" not in text:
                        sheet.numbers[row, column] = value
                    if hasattr(value, "month") and "y" not in code.lower():
                        sheet.yearless_dates.append((row, column))
                if text:
                    sheet.texts.setdefault(row, {})[column] = text
                count, characters = count + 1, characters + len(text)
                if count > MOST_VALUES:
                    raise too_many_cells()
                if characters > MOST_TEXT_BYTES:  # one stored text can be shared by any number of cells
                    raise too_large()


def too_large() -> Fault:
    hint = "take out pictures and sheets that the game does not use, or save the sheet as CSV"
    return Fault(f"this workbook unpacks to more than the limit of {SIZE_LIMIT}", hint)


def _check_parts(data: bytes) -> None:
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
