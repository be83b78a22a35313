"""The stored parts of an XLSX file. Only this module and sheet_parser.py know openpyxl."""

import posixpath
import zipfile
from collections.abc import Iterator
from io import BytesIO
from itertools import islice
from typing import Any
from xml.etree.ElementTree import fromstring

from openpyxl import load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils.escape import unescape

from printkit.source.cell_formats import is_beyond_us, shown_moment, shown_number, shown_text
from printkit.source.grid import TOP_ROWS
from printkit.source.sheet_parser import SheetStream, open_sheet
from printkit.source.worksheets import LAST_ROW, Worksheet, check_parts, guarded


class ExcelWorkbook:
    def __init__(self, data: bytes) -> None:
        with guarded():
            check_parts(data)
            self._book: Any = load_workbook(
                BytesIO(data), read_only=True, data_only=True, keep_links=False, rich_text=True
            )
            self._archive = zipfile.ZipFile(BytesIO(data))
            self.titles: list[str] = [sheet.title for sheet in self._book.worksheets]
            self.visible: list[str] = [sheet.title for sheet in self._book.worksheets if sheet.sheet_state == "visible"]

    def top_values(self, title: str) -> list[str]:
        """What the first rows that have anything hold, unformatted."""
        with guarded(), open_sheet(self._book, title) as stream:
            rows = ([cell.value for cell in cells if cell.value is not None] for _, cells in stream.rows())
            return [str(value)[:100].strip() for row in islice(filter(None, rows), TOP_ROWS) for value in row]

    def sheet(self, title: str) -> Worksheet:
        sheet = Worksheet()
        with guarded(), open_sheet(self._book, title) as stream:
            self._read_cells(title, stream, sheet)
            sheet.merged.extend(stream.merged())
            sheet.hidden_rows.update(stream.hidden_rows())
            sheet.hidden_columns.extend(stream.hidden_columns())
            sheet.surprises |= dict.fromkeys(self._pictures(stream.path), "picture")
        return sheet

    def _read_cells(self, title: str, stream: SheetStream, sheet: Worksheet) -> None:
        styles: dict[int, tuple[str, str]] = {}
        for row, cells in stream.rows():
            if not 0 < row <= LAST_ROW:
                raise ValueError(row)
            for column, value, style, is_unsaved, formula in cells:
                if is_unsaved:
                    sheet.unsaved_formulas.append((row, column))
                if formula is not None:
                    sheet.formulas[row, column] = formula
                if value is None:
                    continue
                if style not in styles:
                    cell = ReadOnlyCell(self._book[title], row, 1, None, "n", style)
                    styles[style] = (cell.number_format or "")[:255], _type_surprise(cell.font)
                code, surprise = styles[style]
                if isinstance(value, CellRichText):
                    runs = (
                        _type_surprise(run.font) for run in value if isinstance(run, TextBlock) and run.text.strip()
                    )
                    value, surprise = str(value), next(filter(None, runs), "")
                sheet.add(row, column, text := _shown(value, code))
                if isinstance(value, int | float) and not (isinstance(value, bool) or text.isdigit() or "%" in text):
                    sheet.numbers[row, column] = value
                if hasattr(value, "month"):
                    sheet.dates[row, column] = "y" in code.lower()
                if surprise := surprise or "format" * is_beyond_us(value, code):
                    sheet.surprises[row, column] = surprise

    def _pictures(self, sheet_path: str) -> Iterator[tuple[int, int]]:
        """The cell at the top left of each."""
        folder, name = posixpath.split(sheet_path)
        links = f"{folder}/_rels/{name}.rels"
        for link in fromstring(self._archive.read(links)) if links in self._archive.namelist() else ():
            path = posixpath.normpath(posixpath.join(folder, link.get("Target", ""))).lstrip("/")
            if link.get("Type", "").endswith("/drawing") and path in self._archive.namelist():
                for anchor in fromstring(self._archive.read(path)):
                    row, column = anchor.findtext("{*}from/{*}row"), anchor.findtext("{*}from/{*}col")
                    if row and column and anchor.find("{*}pic") is not None:
                        yield int(row) + 1, int(column)


def _type_surprise(font: Any) -> str:
    return (
        "struck"
        if font and font.strike
        else "raised"
        if font and font.vertAlign in ("superscript", "subscript")
        else ""
    )


def _shown(value: Any, code: str) -> str:
    if isinstance(value, str):
        text = unescape(value).encode("utf-16", "surrogatepass").decode("utf-16") if "_x" in value else value
        return shown_text(text.replace("\r\n", "\n").replace("\r", "\n").replace("\v", "\n").strip(), code)
    if isinstance(value, bool):
        return str(value).upper()
    return shown_number(value, code) if isinstance(value, int | float) else shown_moment(value, code)
