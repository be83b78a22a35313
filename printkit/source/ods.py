"""The sheets of an OpenDocument workbook, which keeps each cell's text as it is shown."""

import zipfile
from collections.abc import Iterator
from io import BytesIO
from itertools import islice, product
from xml.etree.ElementTree import Element, fromstring

from printkit.base.limits import MOST_ITEMS, MOST_VALUES
from printkit.source.grid import TOP_ROWS, too_many_cells
from printkit.source.worksheets import LAST_ROW, Address, Worksheet, check_parts, guarded

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("office", "style", "table", "text")
)
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}
_LAST_COLUMN = 16_384


def is_ods(data: bytes) -> bool:
    return b"opendocument.spreadsheet" in data[:200]


class OpenDocumentWorkbook:
    def __init__(self, data: bytes) -> None:
        with guarded():
            check_parts(data)
            with zipfile.ZipFile(BytesIO(data)) as archive:
                root = fromstring(archive.read("content.xml"))
            self._styles = {style.get(f"{_STYLE}name"): _trait(style) for style in root.iter(f"{_STYLE}style")}
            self._tables = {
                table.get(f"{_TABLE}name", ""): table
                for table in root.iterfind(f".//{_OFFICE}spreadsheet/{_TABLE}table")
            }
            self.titles = list(self._tables)
            self.visible = [name for name in self.titles if self._trait(self._tables[name], _TABLE) != "hidden"]

    def _trait(self, element: Element, namespace: str) -> str:
        return self._styles.get(element.get(f"{namespace}style-name"), "")

    def top_values(self, title: str) -> list[str]:
        with guarded():
            rows = (
                [text for cell in row if (text := _text(cell))]
                for row in self._tables[title].iter(f"{_TABLE}table-row")
            )
            return [text[:100] for row in islice(filter(None, rows), TOP_ROWS) for text in row]

    def sheet(self, title: str) -> Worksheet:
        sheet, table = Worksheet(), self._tables[title]
        with guarded():
            for element, columns in _spans(table.iter(f"{_TABLE}table-column"), "columns", 0):
                if _is_hidden(element):
                    sheet.hidden_columns.append(columns)
            for row, numbers in _spans(table.iter(f"{_TABLE}table-row"), "rows", 1):
                cells = [
                    (cell, columns)
                    for cell, columns in _spans(iter(row), "columns", 0)
                    if len(cell) or cell.get(f"{_TABLE}formula")
                ]
                if len(numbers) * sum(len(columns) for _, columns in cells) > MOST_VALUES:
                    raise too_many_cells()
                if cells and (numbers.stop > LAST_ROW + 1 or cells[-1][1].stop > _LAST_COLUMN):
                    raise ValueError(numbers)
                for cell, columns in cells:
                    if cell.tag == f"{_TABLE}table-cell":  # not one that a merged cell covers
                        for address in product(numbers, columns):
                            self._read_cell(cell, address, sheet)
                if cells and _is_hidden(row):
                    sheet.hidden_rows.update(numbers)
        return sheet

    def _read_cell(self, cell: Element, address: Address, sheet: Worksheet) -> None:
        (row, column), text, kind = address, _text(cell), cell.get(f"{_OFFICE}value-type")
        sheet.add(row, column, text)
        if (formula := cell.get(f"{_TABLE}formula")) is not None:
            sheet.formulas[address] = formula
            if not kind and not len(cell):
                sheet.unsaved_formulas.append(address)
        if kind in ("float", "currency") and not text.isdigit():
            sheet.numbers[address] = float(cell.get(f"{_OFFICE}value", "0"))
        if kind == "date":
            sheet.dates[address] = cell.get(f"{_OFFICE}date-value", "")[2:4] in text
        traits = [
            self._trait(cell, _TABLE),
            *(self._trait(span, _TEXT) for span in cell.iterfind(f"{_TEXT}p//{_TEXT}span")),
        ]
        if trait := "picture" if cell.find(".//{*}image") is not None else next(filter(None, traits), ""):
            sheet.surprises[address] = trait
        down, across = (int(cell.get(f"{_TABLE}number-{axis}-spanned", "1")) for axis in ("rows", "columns"))
        if down > 1 or across > 1:
            sheet.merged.append((range(row, row + down), range(column, column + across)))


def _spans(elements: Iterator[Element], axis: str, start: int) -> Iterator[tuple[Element, range]]:
    for element in elements:
        count = max(1, int(element.get(f"{_TABLE}number-{axis}-repeated", "1")))
        yield element, range(start, start + count)
        start += count


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility") in ("collapse", "filter")


def _trait(style: Element) -> str:
    for properties in style:
        if properties.get(f"{_TABLE}display") == "false":
            return "hidden"
        if properties.get(f"{_STYLE}text-line-through-style", "none") != "none":
            return "struck"
        if properties.get(f"{_STYLE}text-position", "0").split()[0] not in ("0", "0%"):
            return "raised"
    return ""


def _text(cell: Element) -> str:
    """Without its comment."""
    return "\n".join("".join(_pieces(line)) for line in cell.iterfind(f"{_TEXT}p")).strip()


def _pieces(element: Element) -> Iterator[str]:
    yield element.text or ""
    for child in element:
        if child.tag in _SPACES:
            yield _SPACES[child.tag] * min(int(child.get(f"{_TEXT}c", "1")), MOST_ITEMS // 1000)
        elif child.tag.startswith(_TEXT):
            yield from _pieces(child)
        yield child.tail or ""
