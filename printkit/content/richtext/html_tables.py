"""HTML's tables, as a line for each row."""

from printkit.base.problems import Fault
from printkit.content.richtext.html_tags import attributes_in
from printkit.content.richtext.paragraphs import CELL, ROW

_MOST_COLUMNS = 64
_MOST_ROWS = 1_000  # that one cell may span


class HtmlTable:
    """Follows one table's rows and cells, and keeps each cell in its column.

    A row's line is ROW, a letter for its kind, a sign for each column, ROW again, and its cells with CELL between.
    The kind is "h" for a header, "f" for any other first row, or "r". The sign is "+" where a cell goes on, or ".".
    """

    def __init__(self) -> None:
        self.is_in_its_head = False
        self.signs = ""  # of the row in hand
        self._rows = 0
        self._has_only_headers = True
        self._taken_until: dict[int, int] = {}  # by column, the last row that a cell from above reaches
        self._unwritten = 0  # columns that the cell in hand goes on into

    def start_row(self) -> None:
        self._rows += 1
        self.signs = ""
        self._unwritten = 0

    def start_cell(self, name: str, typed_attributes: str) -> str:
        """Give what parts this cell from the last one."""
        first = len(self.signs)
        if first > _MOST_COLUMNS:
            raise Fault(f"this table has more than {_MOST_COLUMNS} columns", "split it")
        while self._taken_until.get(len(self.signs), 0) >= self._rows:
            self.signs += "."
        column = len(self.signs)
        edges = self._unwritten + column - first
        if first:
            edges += 1
        attributes = attributes_in(typed_attributes)
        columns = _count(attributes.get("colspan", ""), _MOST_COLUMNS)
        rows = _count(attributes.get("rowspan", ""), _MOST_ROWS)
        for taken in range(column, column + columns):
            self._taken_until[taken] = self._rows + rows - 1
        self._unwritten = columns - 1
        self.signs += "." + "+" * self._unwritten
        if name == "td" and not self.is_in_its_head:
            self._has_only_headers = False
        return CELL * edges

    def start_of_line(self) -> str:
        """Give the start of the line of the row in hand, as far as its cells have come."""
        kind = "r"
        if self._rows == 1:
            kind = "h" if self._has_only_headers else "f"
        return f"\n{ROW}{kind}{self.signs}{ROW}"


def _count(typed: str, most: int) -> int:
    if not (typed.isascii() and typed.isdigit()):
        return 1
    return min(max(int(typed[:4]), 1), most)
