"""Boxes to the nodes that lay them out."""

from collections.abc import Sequence
from itertools import groupby
from typing import cast

from printkit.base.color import Color
from printkit.base.frames import Frame, Raster
from printkit.base.problems import Problems, plural
from printkit.base.units import MM
from printkit.content.paragraphs import Paragraph, Span
from printkit.fonts.library import FontLibrary
from printkit.layout.boxes.column import Column, PageBreak
from printkit.layout.boxes.grid import Cells, Grid
from printkit.layout.boxes.marks import Figure, Patch, Rule, Tick, Writing
from printkit.layout.boxes.newspaper import Newspaper
from printkit.layout.boxes.node import Node
from printkit.layout.boxes.pictures import Art, Pattern, draw_tile
from printkit.layout.boxes.row import Row
from printkit.layout.boxes.stack import Layer, Stack
from printkit.layout.boxes.surface import Misfit, Side, Surface
from printkit.layout.boxes.words import Words
from printkit.layout.text.typesetter import Typesetter
from printkit.template.boxes import FILL, NO_EDGES, PLAIN, Box, Drawn, Edges, Extent, Look, Route, Ruling, Tiling
from printkit.template.theme import Theme

_CELL_PADDING = Edges(1.0 * MM, 1.6 * MM, 1.0 * MM, 1.6 * MM)
_GUTTER = 6 * MM
# The keys that say where a box goes in its parent, as opposed to what is in it.
_PLACING = "width height min_width min_height margin anchor offset at keep_with_next wide rotate opacity".split()  # noqa: SIM905


class Body(Node):
    """Where a page takes its share of a sheet's body."""

    part: Node | None = None
    scale = 1.0
    room: tuple[float, float] | None = None

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        self.room = width, height
        if self.part:
            self.part.place(surface, x, y, width, height, self.scale)


class Tree:
    """Builds nodes for one theme."""

    def __init__(self, theme: Theme, fonts: FontLibrary, problems: Problems) -> None:
        self._theme = theme
        self._problems = problems
        self._typesetter = Typesetter(fonts, problems, self._inline_icon)
        self._tiles: dict[Box, tuple[Frame, list[Misfit]]] = {}

    def _inline_icon(self, span: Span, color: Color) -> Frame | None:
        assert span.place is not None
        with self._problems.catching(span.place):
            return self._theme.icon(span.text, color, span.place, tight=True)
        return None

    def drawn(self, box: Box | None, side: Side) -> Frame:
        """The box laid over the whole of a card or a panel. What does not fit is noted on `side`."""
        surface = Surface(side)
        if box:
            self.node(box, parent="stack").place(surface, 0.0, 0.0, side.width, side.height, 1.0)
        return Frame(side.width, side.height, tuple(surface.items))

    def node(self, box: Box, floor: float | None = None, parent: str = "") -> Node:
        kind, look, content = box.kind, box.look, box.content
        if kind in ("icon", "shape") and not (look.width or look.height) and (side := _usual_side(box, parent)):
            box = box._replace(look=(look := look._replace(width=Extent(side), height=Extent(side))))
        if look.rotate or (look.opacity < 1 and not _fades_itself(box)):
            outer = PLAIN._replace(**{key: getattr(look, key) for key in _PLACING})
            inner = look._replace(**{key: getattr(PLAIN, key) for key in _PLACING})
            inner = inner._replace(height=FILL if look.height else None)
            return Layer(
                box._replace(kind="layer", look=outer), None, self.node(box._replace(look=inner), floor, "stack")
            )
        floor = look.shrink_to or floor
        if kind == "text":
            text = self._typesetter.prepare(cast("tuple[Paragraph, ...]", content), box.style, box.place)
            return Words(box, floor, text)
        if kind == "column":
            return Column(box, floor, [self.node(child, floor) for child in box.children])
        if kind == "row":
            return Row(box, floor, [self.node(child, floor, kind) for child in box.children])
        if kind == "stack":
            return Stack(box, floor, [self.node(child, floor, kind) for child in box.children])
        if kind in ("grid", "table", "flow"):
            return {"grid": self._grid, "table": self._table, "flow": self._flow}[kind](box, floor)
        return self._leaf(box, floor, parent == "row")

    def _leaf(self, box: Box, floor: float | None, in_row: bool) -> Node:
        kind, look, content = box.kind, box.look, box.content
        if isinstance(content, (Frame, Raster)):
            return Art(box, floor, content)
        if isinstance(content, Tiling):
            tile = self._tiles.get(content.tile)
            if tile is None:
                tile = self._tiles[content.tile] = draw_tile(self.node(content.tile))
            return Pattern(box, floor, tile, content.size)
        if isinstance(content, (Drawn, Route)):
            return Figure(box, floor, content)
        if isinstance(content, Ruling):
            return Writing(box, floor, content)
        if kind == "rule":
            return Rule(box, floor, in_row and look.width is None)
        if kind == "space":
            return Patch(box._replace(look=look._replace(height=None) if in_row else look._replace(width=None)), floor)
        return {"tick": Tick, "page_break": PageBreak, "body": Body}.get(kind, Patch)(box, floor)

    def _grid(self, box: Box, floor: float | None) -> Node:
        columns = box.look.columns or (FILL, FILL)
        cells, row = [self.node(child, floor) for child in box.children], _plain(box, "cells", PLAIN)
        rows = [Cells(row, floor, cells[at : at + len(columns)]) for at in range(0, len(cells), len(columns))]
        return Grid(box, floor, rows, columns)

    def _table(self, box: Box, floor: float | None) -> Node:
        rows, count = [], max((len(row.children) for row in box.children), default=1)
        columns = box.look.columns or (None,) * count
        for row in box.children:
            if len(row.children) > len(columns):
                message = f"this row has {len(row.children)} cells, but the table has {plural(len(columns), 'column')}"
                self._problems.error(row.place, message)
            rows.append(Cells(row, floor, [self.node(_cell(cell, row, box), floor) for cell in row.children]))
        return Grid(box, floor, rows, columns)

    def _flow(self, box: Box, floor: float | None) -> Node:
        look = box.look
        parts: list[Node] = []
        columns = Look(gap=(look.gap[0], look.gap[1] or _GUTTER), columns=look.columns, column_width=look.column_width)
        for is_wide, boxes in groupby(box.children, lambda child: child.look.wide or child.kind == "page_break"):
            nodes: Sequence[Node] = [self.node(child, floor) for child in boxes]
            if not is_wide and len(look.columns) != 1:
                run = Column(_plain(box, "column", Look(gap=look.gap)), floor, nodes)
                nodes = [Newspaper(_plain(box, "flow", columns), floor, run)]
            parts += nodes
        return Column(box, floor, parts)


def _fades_itself(box: Box) -> bool:
    return box.kind == "pattern" and not (box.look.background or box.look.border)


def _usual_side(box: Box, parent: str) -> float:
    """An icon or a shape with no size covers a stack, and anywhere else suits the text beside it."""
    if box.kind == "shape" and box.look.shape == "rectangle":
        return 0.0
    covers = parent == "stack" and not (box.look.anchor or box.look.at or box.look.offset)
    return 0.0 if covers else box.style.size * 1.3


def _plain(like: Box, kind: str, look: Look) -> Box:
    return Box(kind, look, like.style, like.place)


def _cell(cell: Box, row: Box, table: Box) -> Box:
    """With the table's padding and alignment, unless it has its own."""
    look = cell.look
    padding = _CELL_PADDING if table.look.cell_padding is None else table.look.cell_padding
    valign = row.look.valign or table.look.valign
    if look.width or look.height or look.rotate or cell.kind not in ("text", "column", "nothing"):
        return Box("column", Look(padding=padding, valign=valign), cell.style, cell.place, (cell,))
    own_padding = padding if look.padding is NO_EDGES else look.padding
    return cell._replace(look=look._replace(padding=own_padding, valign=look.valign or valign))
