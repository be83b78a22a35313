"""A table and its rows of cells, laid out as a grid."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from printkit.base.counts import plural
from printkit.base.units import MM
from printkit.layout.boxes.box import Box, Look, Valign
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.kind import container
from printkit.layout.boxes.properties import COLUMNS, NO_GAP
from printkit.layout.boxes.tree import Drawable, Tree
from printkit.layout.kinds.column import ColumnBox
from printkit.layout.kinds.grid import CellsLayout, GridBox, GridLayout
from printkit.template import parsers
from printkit.template.measures import NO_EDGES, Edges
from printkit.template.styles import Property

_MOST_COLUMNS = 1_000_000
_CELL_PADDING = Edges(1.0 * MM, 1.6 * MM, 1.0 * MM, 1.6 * MM)


class CellsBox(Drawable):
    def __init__(self, is_header: bool = False, joined: tuple[int, ...] = ()) -> None:
        self.is_header = is_header
        self.joined = joined  # the columns, from 0, that the cell before goes on into

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return CellsLayout(box, floor, [tree.layout(cell, floor) for cell in box.children], self.is_header)


class TableBox(Drawable):
    def __init__(self, grid: GridBox, cell_padding: Edges = _CELL_PADDING) -> None:
        self.grid = grid
        self.cell_padding = cell_padding

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        most_cells = max((len(row.children) for row in box.children), default=1)
        columns = self.grid.columns or (None,) * most_cells
        rows = []
        for row in box.children:
            if len(row.children) > len(columns):
                message = f"this row has {len(row.children)} cells, but the table has {plural(len(columns), 'column')}"
                tree.problems.error(row.place, message)
            cells = [tree.layout(self._padded(cell, row, box), floor) for cell in row.children]
            kind = row.content if isinstance(row.content, CellsBox) else CellsBox()
            joined = tuple(column for column in kind.joined if column < len(columns))
            rows.append(CellsLayout(row, floor, cells, kind.is_header, joined))
        return GridLayout(box, floor, self.grid, rows, columns)

    def _padded(self, cell: Box, row: Box, table: Box) -> Box:
        """Give a cell the table's padding and alignment, unless it has its own."""
        look = cell.look
        valign = row.look.valign or table.look.valign
        if look.width or look.height or look.rotate or cell.kind not in ("text", "column", "nothing"):
            around = Look(padding=self.cell_padding, valign=valign)
            return Box("column", around, cell.style, cell.place, ColumnBox(), (cell,))
        padding = self.cell_padding if look.padding is NO_EDGES else look.padding
        return cell._replace(look=_cell_look(look, padding, look.valign or valign))


@lru_cache(maxsize=256)
def _cell_look(look: Look, padding: Edges, valign: Valign) -> Look:
    return look._replace(padding=padding, valign=valign)


def _joined(value: object, design: parsers.Design) -> tuple[int, ...]:
    column = parsers.between(2, _MOST_COLUMNS, whole=True)
    return tuple(sorted({int(column(part, design)) - 1 for part in parsers.parts(value)}))


def _table(given: Mapping[str, Any]) -> TableBox:
    lines = given.get("row_rules"), given.get("column_rules"), given.get("stripe")
    return TableBox(GridBox(given.get("columns", ()), NO_GAP, *lines), given.get("cell_padding", _CELL_PADDING))


TABLE = container(
    "Rows of cells.",
    _table,
    COLUMNS
    | {
        "cell_padding": Property(parsers.edges, "Space inside each cell."),
        "row_rules": Property(parsers.line, "The line under each row."),
        "column_rules": Property(parsers.line, "The line between columns."),
        "stripe": Property(parsers.paint, "The background of every other row."),
    },
)
CELLS = container(
    "One row of a table.",
    lambda given: CellsBox(given.get("header", False), given.get("joined", ())),
    {
        "header": Property(parsers.flag, "Whether it repeats on each page."),
        "joined": Property(_joined, "The columns, counted from 1, that the cell before goes on into."),
    },
    keeps_gaps=True,
)
