"""The stored parts of an XLSX file. Only this module and sheet_parser.py know openpyxl."""

import posixpath
import zipfile
from collections.abc import Callable, Iterator
from functools import cache, partial
from io import BytesIO
from itertools import islice
from typing import Any, NamedTuple
from xml.etree.ElementTree import fromstring

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.escape import unescape

from printkit.source import looks
from printkit.source.formats.xlsx.sheet_parser import SheetStream, StoredCell, open_sheet
from printkit.source.looks import StyledText
from printkit.source.nodes import Run
from printkit.source.notation import Notation
from printkit.source.sheets.cell_formats import is_beyond_us, shown_moment, shown_number, shown_text
from printkit.source.sheets.worksheets import (
    LAST_COLUMN,
    LAST_ROW,
    Address,
    StoredDate,
    Worksheet,
    check_parts,
    guarded,
    top_texts,
)
from printkit.source.yes_and_no import tick_word

_MOST_CONDITIONS = 20  # ranges that are looked into, since one warning tells of them all


class _Style(NamedTuple):
    code: str  # its number format
    looks: frozenset[str]


class ExcelWorkbook:
    def __init__(self, data: bytes) -> None:
        with guarded():
            check_parts(data)
            self._book: Any = load_workbook(
                BytesIO(data), read_only=True, data_only=True, keep_links=False, rich_text=True
            )
            self._archive = zipfile.ZipFile(BytesIO(data))
            self.language: str = self._book.properties.language or ""
            self.titles: list[str] = [sheet.title for sheet in self._book.worksheets]
            self.visible: list[str] = [sheet.title for sheet in self._book.worksheets if sheet.sheet_state == "visible"]

    def top_values(self, title: str) -> list[str]:
        with guarded(), open_sheet(self._book, title) as stream:
            texts = top_texts(_unformatted(cells) for _, cells in stream.rows())
            return [text.strip() for text in texts]

    def sheet(self, title: str, notation: Notation) -> Worksheet:
        sheet = Worksheet()
        style_of = cache(partial(self._style, title))
        with guarded(), open_sheet(self._book, title) as stream:
            unstyled = _read_cells(stream, style_of, notation, sheet)
            _strike_whole_lines(stream, style_of, unstyled, sheet)
            sheet.merged.extend(stream.merged())
            sheet.hidden_rows.update(stream.hidden_rows())
            sheet.hidden_columns.extend(stream.hidden_columns())
            sheet.surprises |= dict.fromkeys(_first_cells(stream.struck_on_condition(), sheet), "condition")
            sheet.surprises |= dict.fromkeys(self._pictures(stream.path), "picture")
        return sheet

    def _style(self, title: str, number: int) -> _Style:
        cell = ReadOnlyCell(self._book[title], 1, 1, None, "n", number)
        return _Style((cell.number_format or "")[:255], _looks(cell.font))

    def _pictures(self, sheet_path: str) -> Iterator[Address]:
        """Give the cell at the top left of each picture on a sheet."""
        for drawing in self._drawings(sheet_path):
            for anchor in fromstring(self._archive.read(drawing)):
                row = anchor.findtext("{*}from/{*}row")
                column = anchor.findtext("{*}from/{*}col")
                if row and column and anchor.find("{*}pic") is not None:
                    yield int(row) + 1, int(column)

    def _drawings(self, sheet_path: str) -> Iterator[str]:
        folder, name = posixpath.split(sheet_path)
        links = f"{folder}/_rels/{name}.rels"
        if links not in self._archive.namelist():
            return
        for link in fromstring(self._archive.read(links)):
            path = posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
            if link.get("Type", "").endswith("/drawing") and path in self._archive.namelist():
                yield path


def open_workbook(data: bytes) -> ExcelWorkbook:
    return ExcelWorkbook(data)


def _read_cells(
    stream: SheetStream, style_of: Callable[[int], _Style], notation: Notation, sheet: Worksheet
) -> list[Address]:
    """Fill the sheet, and give the cells that have no style of their own."""
    unstyled = []
    for row, cells in stream.rows():
        if not 0 < row <= LAST_ROW:
            raise ValueError(row)
        for column, value, style_number, is_unsaved, formula in cells:
            address = row, column
            if is_unsaved:
                sheet.unsaved_formulas.append(address)
            if formula is not None:
                sheet.formulas[address] = formula
            if value is None:
                continue
            style = style_of(style_number)
            sheet.add(address, _pieces(value, style, notation))
            if not style_number and not isinstance(value, CellRichText):
                unstyled.append(address)
            if isinstance(value, int | float):
                sheet.numbers[address] = value
            if hasattr(value, "month"):
                sheet.dates[address] = StoredDate(value.isoformat(), "y" in style.code.lower())
            if is_beyond_us(value, style.code):
                sheet.surprises[address] = "format"
    return unstyled


def _strike_whole_lines(
    stream: SheetStream, style_of: Callable[[int], _Style], unstyled: list[Address], sheet: Worksheet
) -> None:
    """Give a struck row's or column's look to its cells.

    Excel marks each cell too, so where some are marked, the rest have had their strike taken off.
    """
    rows = {row for row, number in stream.row_styles().items() if looks.STRUCK in style_of(number).looks}
    columns: set[int] = set()
    for span, number in stream.column_styles():
        if looks.STRUCK in style_of(number).looks:
            columns.update(span[:LAST_COLUMN])
    marked = [address for address, runs in sheet.runs.items() if all(looks.STRUCK in run.looks for run in runs)]
    rows -= {row for row, _ in marked}
    columns -= {column for _, column in marked}
    for row, column in unstyled:
        text = sheet.texts.get(row, {}).get(column)
        if text and (row in rows or column in columns):
            sheet.runs[row, column] = (Run(text, (looks.STRUCK,)),)


def _first_cells(ranges: list[tuple[range, range]], sheet: Worksheet) -> Iterator[Address]:
    """Give a cell with text from each range that has one below the sheet's first row."""
    for rows, columns in ranges[:_MOST_CONDITIONS]:
        for row, texts in islice(sheet.texts.items(), 1, None):
            inside = [column for column in texts if row in rows and column in columns]
            if inside:
                yield row, inside[0]
                break


def _unformatted(cells: list[StoredCell]) -> list[str]:
    return [str(cell.value) for cell in cells if cell.value is not None]


def _looks(font: Any) -> frozenset[str]:
    if font is None:
        return frozenset()
    settings = {
        looks.BOLD: font.b,
        looks.ITALIC: font.i,
        looks.UNDERLINED: font.u,
        looks.STRUCK: font.strike,
        looks.RAISED: font.vertAlign == "superscript",
        looks.LOWERED: font.vertAlign == "subscript",
    }
    return frozenset(look for look, is_on in settings.items() if is_on)


def _pieces(value: Any, style: _Style, notation: Notation) -> list[StyledText]:
    """List what a cell shows. A run of words that has a font of its own takes nothing from the cell's."""
    if not isinstance(value, CellRichText):
        return [StyledText(_shown(value, style.code, notation), style.looks)]
    pieces = []
    for run in value:
        own_looks = _looks(run.font) if isinstance(run, TextBlock) else style.looks
        pieces.append(StyledText(_plain(str(run)), own_looks))
    typed = "".join(piece.text for piece in pieces).strip()
    shown = shown_text(typed, style.code)
    if typed and typed in shown:
        before, _, after = shown.partition(typed)
        return [StyledText(before, style.looks), *pieces, StyledText(after, style.looks)]
    return [StyledText(shown, style.looks)]


def _plain(text: str) -> str:
    """Spell out the letters that are stored as _x000D_ and the like, and make every line break a line feed."""
    if "_x" in text:
        text = unescape(text).encode("utf-16", "surrogatepass").decode("utf-16")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\v", "\n")


def _shown(value: Any, code: str, notation: Notation) -> str:
    if isinstance(value, str):
        return shown_text(_plain(value).strip(), code)
    if isinstance(value, bool):
        return tick_word(value, notation.language)
    if isinstance(value, int | float):
        return shown_number(value, code, notation)
    return shown_moment(value, code, notation)
