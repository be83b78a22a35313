"""Every use of openpyxl's private names, which is why pyproject.toml bounds its version.

Its public readers do not serve. The read-only one leaves out merged cells and hidden rows, the other makes an object
for every cell of a merged range however vast, and neither can tell a formula with no saved result from an empty text.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

_YES = ("1", "true")


class StoredCell(NamedTuple):
    column: int  # from 0
    value: Any
    style: int
    is_unsaved: bool  # a formula with no saved result
    formula: str | None  # "" where it is filled from another cell's


class _SheetParser(WorkSheetParser):
    def parse_cell(self, element: Any) -> Any:
        cell: Any = super().parse_cell(element)
        is_unsaved = (
            cell["value"] is None
            and element.find(FORMULA_TAG) is not None
            and (element.get("t") != "str" or element.find(VALUE_TAG) is None)
        )
        return StoredCell(
            cell["column"] - 1, cell["value"], cell["style_id"], is_unsaved, element.findtext(FORMULA_TAG)
        )


class SheetStream:
    """One pass over a sheet. Merged and hidden cells are known once `rows` has been read to its end."""

    def __init__(self, parser: Any, path: str, conditional_styles: Any) -> None:
        self._parser = parser
        self._conditional_styles = conditional_styles
        self.path = path

    def rows(self) -> Iterator[tuple[int, list[StoredCell]]]:
        """Give each row's number, from 1, and its cells."""
        yield from self._parser.parse()

    def merged(self) -> list[tuple[range, range]]:
        """List the rows and the columns of each merged range."""
        if not self._parser.merged_cells:
            return []
        return list(map(_rows_and_columns, self._parser.merged_cells.mergeCell))

    def hidden_rows(self) -> set[int]:
        return {int(number) for number, row in self._parser.row_dimensions.items() if _is_hidden(row)}

    def hidden_columns(self) -> list[range]:
        spans = filter(_is_hidden, self._parser.column_dimensions.values())
        return list(map(_columns, spans))

    def row_styles(self) -> dict[int, int]:
        rows = self._parser.row_dimensions.items()
        return {int(number): int(row["s"]) for number, row in rows if "s" in row and row.get("customFormat") in _YES}

    def column_styles(self) -> list[tuple[range, int]]:
        return [
            (_columns(span), int(span["style"])) for span in self._parser.column_dimensions.values() if "style" in span
        ]

    def struck_on_condition(self) -> list[tuple[range, range]]:
        """List the rows and the columns of each range that a conditional format may strike out."""
        ranges: list[tuple[range, range]] = []
        for formatting in self._parser.formatting:
            fonts = [self._conditional_styles[rule.dxfId].font for rule in formatting.rules if rule.dxfId is not None]
            if any(font is not None and font.strike for font in fonts):
                ranges += map(_rows_and_columns, formatting.sqref.ranges)
        return ranges


def _rows_and_columns(span: Any) -> tuple[range, range]:
    return range(span.min_row, span.max_row + 1), range(span.min_col - 1, span.max_col)


def _columns(span: dict[str, str]) -> range:
    return range(int(span["min"]) - 1, int(span["max"]))


def _is_hidden(attributes: dict[str, str]) -> bool:
    return attributes.get("hidden") in _YES


@contextmanager
def open_sheet(book: Any, title: str) -> Iterator[SheetStream]:
    """Open one sheet of a workbook that was loaded read-only."""
    sheet = book[title]
    with sheet._get_source() as source:
        dates = book._date_formats
        durations = book._timedelta_formats
        parser = _SheetParser(source, sheet._shared_strings, True, book.epoch, dates, durations, rich_text=True)
        yield SheetStream(parser, sheet._worksheet_path, book._differential_styles)
