"""The sheets of an OpenDocument workbook, which keeps each cell's text as it is shown."""

import zipfile
from bisect import bisect_right
from collections.abc import Iterator
from datetime import datetime
from io import BytesIO
from itertools import product
from xml.etree.ElementTree import Element, fromstring

from printkit.base.limits import MOST_ITEMS, MOST_VALUES
from printkit.source.formats.ods.styles import OFFICE, TABLE, TEXT, Styles
from printkit.source.looks import StyledText
from printkit.source.notation import Notation
from printkit.source.sheets.cell_formats import shown_moment, shown_number
from printkit.source.sheets.grid import too_many_cells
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

_SPACES = {f"{TEXT}s": " ", f"{TEXT}tab": "\t", f"{TEXT}line-break": "\n"}
_NUMBERS = ("float", "currency", "percentage")


class OpenDocumentWorkbook:
    def __init__(self, data: bytes) -> None:
        with guarded():
            check_parts(data)
            with zipfile.ZipFile(BytesIO(data)) as archive:
                content = fromstring(archive.read("content.xml"))
                shared = []
                if "styles.xml" in archive.namelist():
                    shared.append(fromstring(archive.read("styles.xml")))
            self._styles = Styles(*shared, content)
            self._tables = {
                table.get(f"{TABLE}name", ""): table
                for table in content.iterfind(f".//{OFFICE}spreadsheet/{TABLE}table")
            }
            self.language = self._styles.language
            self.titles = list(self._tables)
            self.visible = [name for name in self.titles if not self._styles.hides(self._tables[name])]

    def top_values(self, title: str) -> list[str]:
        with guarded():
            rows = map(self._texts_in, self._tables[title].iter(f"{TABLE}table-row"))
            return top_texts(rows)

    def sheet(self, title: str, notation: Notation) -> Worksheet:
        sheet = Worksheet()
        table = self._tables[title]
        with guarded():
            column_styles = _ColumnStyles()
            for element, columns in _spans(table.iter(f"{TABLE}table-column"), "columns", 0):
                column_styles.add(columns, element.get(f"{TABLE}default-cell-style-name", ""))
                if _is_hidden(element):
                    sheet.hidden_columns.append(columns)
            for row, numbers in _spans(table.iter(f"{TABLE}table-row"), "rows", 1):
                self._read_row(row, numbers, column_styles, notation, sheet)
        return sheet

    def _texts_in(self, row: Element) -> list[str]:
        texts = (_text(self._pieces(cell, "")) or _bare_value(cell) for cell in row)
        return [text for text in texts if text]

    def _read_row(
        self, row: Element, numbers: range, column_styles: "_ColumnStyles", notation: Notation, sheet: Worksheet
    ) -> None:
        """Read a row, which stands for all the rows with these numbers."""
        cells = [(cell, columns) for cell, columns in _spans(iter(row), "columns", 0) if _is_filled(cell)]
        if not cells:
            return
        if len(numbers) * sum(len(columns) for _, columns in cells) > MOST_VALUES:
            raise too_many_cells()
        _, last_columns = cells[-1]
        if numbers.stop > LAST_ROW + 1 or last_columns.stop > LAST_COLUMN:
            raise ValueError(numbers)
        for cell, columns in cells:
            if cell.tag != f"{TABLE}table-cell":  # a merged cell covers it
                continue
            style = cell.get(f"{TABLE}style-name") or row.get(f"{TABLE}default-cell-style-name")
            for number, column in product(numbers, columns):
                self._read_cell(cell, (number, column), style or column_styles.of(column), notation, sheet)
        if _is_hidden(row):
            sheet.hidden_rows.update(numbers)

    def _read_cell(self, cell: Element, address: Address, style: str, notation: Notation, sheet: Worksheet) -> None:
        row, column = address
        kind = cell.get(f"{OFFICE}value-type")
        pieces = self._pieces(cell, style)
        if cell.find(f"{TEXT}p") is None:
            pieces = [StyledText(self._shown_value(cell, style, notation), self._styles.looks("table-cell", style))]
        sheet.add(address, pieces)
        formula = cell.get(f"{TABLE}formula")
        if formula is not None:
            sheet.formulas[address] = formula
            if not kind and not len(cell):
                sheet.unsaved_formulas.append(address)
        if kind in _NUMBERS and _bare_value(cell):
            sheet.numbers[address] = float(_bare_value(cell))
        if kind == "boolean":
            sheet.numbers[address] = _is_ticked(cell)
        if kind == "date":
            iso = _bare_value(cell)
            sheet.dates[address] = StoredDate(iso, iso[2:4] in _text(pieces))
        if cell.find(".//{*}image") is not None:
            sheet.surprises[address] = "picture"
        elif self._styles.strikes_on_condition(style):
            sheet.surprises[address] = "condition"
        down = int(cell.get(f"{TABLE}number-rows-spanned", "1"))
        across = int(cell.get(f"{TABLE}number-columns-spanned", "1"))
        if down > 1 or across > 1:
            sheet.merged.append((range(row, row + down), range(column, column + across)))

    def _shown_value(self, cell: Element, style: str, notation: Notation) -> str:
        """Give what a spreadsheet program shows for a cell that a script wrote, with a value and no text."""
        kind = cell.get(f"{OFFICE}value-type")
        value = _bare_value(cell)
        if not value:
            return ""
        if kind == "boolean":
            return tick_word(_is_ticked(cell), notation.language)
        if kind == "date":
            return shown_moment(datetime.fromisoformat(value), notation.short_date, notation)
        if kind == "time":  # as in PT01H30M00S
            return value.removeprefix("PT").removesuffix("S").replace("H", ":").replace("M", ":")
        if kind in _NUMBERS:
            usual = "General%" if kind == "percentage" else "General"
            return shown_number(float(value), self._styles.number_format(style) or usual, notation)
        return value

    def _pieces(self, cell: Element, style: str) -> list[StyledText]:
        """List a cell's words with their looks, and without its comment."""
        looks = self._styles.looks("table-cell", style)
        pieces: list[StyledText] = []
        for paragraph in cell.iterfind(f"{TEXT}p"):
            pieces.append(StyledText("\n", looks))
            pieces.extend(self._inside(paragraph, looks))
        return pieces

    def _inside(self, element: Element, around: frozenset[str]) -> Iterator[StyledText]:
        family = "paragraph" if element.tag == f"{TEXT}p" else "text"
        looks = self._styles.looks(family, element.get(f"{TEXT}style-name", ""), around)
        yield StyledText(element.text or "", looks)
        for child in element:
            if child.tag in _SPACES:
                count = min(int(child.get(f"{TEXT}c", "1")), MOST_ITEMS // 1000)
                yield StyledText(_SPACES[child.tag] * count, looks)
            elif child.tag.startswith(TEXT):
                yield from self._inside(child, looks)
            yield StyledText(child.tail or "", looks)


def open_workbook(data: bytes) -> OpenDocumentWorkbook:
    return OpenDocumentWorkbook(data)


class _ColumnStyles:
    """The style that each column gives to its cells that have none."""

    def __init__(self) -> None:
        self._ends: list[int] = []
        self._names: list[str] = []

    def add(self, columns: range, name: str) -> None:
        self._ends.append(columns.stop)
        self._names.append(name)

    def of(self, column: int) -> str:
        index = bisect_right(self._ends, column)
        if index < len(self._names):
            return self._names[index]
        return ""


def _spans(elements: Iterator[Element], axis: str, start: int) -> Iterator[tuple[Element, range]]:
    """Give each element with the rows or the columns that it is repeated over."""
    for element in elements:
        count = max(1, int(element.get(f"{TABLE}number-{axis}-repeated", "1")))
        yield element, range(start, start + count)
        start += count


def _is_hidden(element: Element) -> bool:
    return element.get(f"{TABLE}visibility") in ("collapse", "filter")


def _is_filled(cell: Element) -> bool:
    return bool(len(cell) or cell.get(f"{TABLE}formula") or _bare_value(cell))


def _is_ticked(cell: Element) -> bool:
    return cell.get(f"{OFFICE}boolean-value", "").lower() in ("true", "1")


def _bare_value(cell: Element) -> str:
    kind = cell.get(f"{OFFICE}value-type")
    if kind in _NUMBERS:
        return cell.get(f"{OFFICE}value", "")
    return cell.get(f"{OFFICE}{kind}-value", "")


def _text(pieces: list[StyledText]) -> str:
    return "".join(text for text, _ in pieces).strip()
