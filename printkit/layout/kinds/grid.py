"""Rows whose cells line up in columns."""

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import dataclass
from itertools import accumulate
from typing import Self

from printkit.base.geometry import Rect
from printkit.layout.boxes.box import PLAIN, Box, Content
from printkit.layout.boxes.box_layout import DOWN, BoxLayout, Halves, across
from printkit.layout.boxes.kind import container
from printkit.layout.boxes.painting import draw_line, paint_background, paint_border
from printkit.layout.boxes.properties import COLUMNS, GAP, NO_GAP
from printkit.layout.boxes.sharing import grown, share_width
from printkit.layout.boxes.surface import TOLERANCE, Surface
from printkit.layout.boxes.tree import Tree
from printkit.template.measures import FILL, Extent, LineStyle, Paint

_SHORT_TABLE = 170.0  # points; one that is no taller is never split


@dataclass(frozen=True, slots=True)
class GridBox(Content):
    columns: tuple[Extent | None, ...] = ()
    gap: tuple[float, float] = NO_GAP
    row_rules: LineStyle | None = None
    column_rules: LineStyle | None = None
    stripe: Paint | None = None

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        columns = self.columns or (FILL, FILL)
        cells = [tree.layout(child, floor) for child in box.children]
        row = box._replace(kind="cells", look=PLAIN)
        rows = [CellsLayout(row, floor, cells[at : at + len(columns)]) for at in range(0, len(cells), len(columns))]
        return GridLayout(box, floor, self, rows, columns)


GRID = container(
    "Boxes in rows and columns.",
    lambda given: GridBox(given.get("columns", ()), given.get("gap", NO_GAP)),
    GAP | COLUMNS,
    keeps_gaps=True,
)


class CellsLayout(BoxLayout):
    """One row. Its grid measures and draws it."""

    def __init__(self, box: Box, floor: float | None, children: Sequence[BoxLayout], is_header: bool = False) -> None:
        super().__init__(box, floor)
        self.hold(children)
        self.is_header = is_header


class GridLayout(BoxLayout):
    children: Sequence[CellsLayout]

    def __init__(
        self,
        box: Box,
        floor: float | None,
        grid: GridBox,
        rows: Sequence[CellsLayout],
        columns: Sequence[Extent | None],
    ) -> None:
        super().__init__(box, floor)
        self.hold(rows)
        self._columns = columns
        self._all_rows = rows  # the parts of a split table keep the columns of the whole
        self._grid = grid
        self._row_gap, self._gap = grid.gap
        self._bounds: dict[float, list[tuple[float, float]]] = {}

    def _column_bounds(self, scale: float) -> list[tuple[float, float]]:
        if scale not in self._bounds:
            self._bounds[scale] = []
            for index in range(len(self._columns)):
                cells = [row.children[index].widths(scale) for row in self._all_rows if index < len(row.children)]
                least, natural = zip((0.0, 0.0), *cells, strict=True)
                self._bounds[scale].append((max(least), max(natural)))
        return self._bounds[scale]

    def _sized(self, scale: float, room: float | None) -> list[tuple[float, float]]:
        def sized(given: Extent | None, bounds: tuple[float, float]) -> tuple[float, float]:
            if given is None or given.fill or (given.share and room is None):
                return bounds
            return given.within(room or 0.0), given.within(room or 0.0)

        return list(map(sized, self._columns, self._column_bounds(scale)))

    def inner_widths(self, scale: float) -> tuple[float, float]:
        gaps = self._gap * (len(self._columns) - 1)
        sized = self._sized(scale, None)
        return sum(least for least, _ in sized) + gaps, sum(natural for _, natural in sized) + gaps

    def _widths(self, width: float, scale: float) -> list[float]:
        room = width - self._gap * (len(self._columns) - 1)
        sized = self._sized(scale, room)
        weights = [given.fill if given else 0.0 for given in self._columns]
        widths = share_width(room, sized, weights)
        if not any(weights) and sum(widths) < room:
            return grown(
                room, widths, [0.0 if given else size for given, size in zip(self._columns, widths, strict=True)]
            )
        return widths

    def _row_heights(self, widths: Sequence[float], scale: float) -> Iterator[float]:
        """Only as they are asked for, so that each page of a long table costs the same."""

        def height(row: BoxLayout) -> float:
            cells = (cell.height(cell.width_in(room), scale) for cell, room in zip(row.children, widths, strict=False))
            return max(row.look.height.points if row.look.height else 0.0, row.look.min_height, *cells)

        return map(height, self.children)

    def inner_height(self, width: float, scale: float) -> float:
        heights = self._row_heights(self._widths(width, scale), scale)
        return sum(heights) + self._row_gap * max(len(self.children) - 1, 0)

    def outgrows(self, width: float, room: float, scale: float) -> bool:
        is_far_too_long = not self.look.height and self._passes(width - self.around_x, room - self.around_y, scale)
        return is_far_too_long or super().outgrows(width, room, scale)

    def _passes(self, width: float, room: float, scale: float) -> bool:
        """Whether its first rows already take more than the room."""
        return any(
            total > room + TOLERANCE for total in accumulate(self._row_heights(self._widths(width, scale), scale))
        )

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        look = self.look
        rows = self.children
        widths = self._widths(width, scale)
        heights = list(self._row_heights(widths, scale))
        spare = height - self.needed(width, scale)
        span = sum(widths) + self._gap * (len(widths) - 1)
        if span > width + TOLERANCE:
            self.overflow(surface, False, Rect(x + width, y, span - width, height), span - width)
        if spare < -TOLERANCE:
            self.overflow(surface, True, Rect(x, y + height, width, -spare), -spare)
        elif look.height:
            weights = [row.fill_y for row in rows]
            weights = weights if any(weights) else [float(not (row.is_header or row.has_height)) for row in rows]
            heights = grown(sum(heights) + spare, heights, weights)
        x += max(width - span, 0.0) * across(self.box.style)
        areas = []
        is_striped = False
        for row, row_height in zip(rows, heights, strict=True):
            areas.append(Rect(x, y, span, row_height))
            ground = row.look.background or (self._grid.stripe if is_striped else None)
            is_striped = not (is_striped or row.is_header)
            if ground:
                paint_background(surface, row.box._replace(look=row.look._replace(background=ground)), *areas[-1])
            self._arrange_row(surface, row, areas[-1], widths, scale)
            y += row_height + self._row_gap
        self._draw_lines(surface, areas, widths)

    def _arrange_row(self, surface: Surface, row: BoxLayout, area: Rect, widths: Sequence[float], scale: float) -> None:
        x = area.x
        lowering = DOWN.get(self.look.valign, 0.0)
        for cell, room in zip(row.children, widths, strict=False):
            width = cell.width_in(room)
            height = area.height
            if width > room + TOLERANCE:
                cell.overflow(surface, False, Rect(x + room, area.y, width - room, height), width - room)
            if cell.has_height or (self.box.kind == "grid" and self.look.valign and not cell.look.height):
                height = min(height, cell.height(width, scale, height))
            left = self.from_the_start(x, room, area) + (room - width) * across(cell.box.style)
            cell.place(surface, left, area.y + (area.height - height) * lowering, width, height, scale)
            x += room + self._gap

    def _draw_lines(self, surface: Surface, areas: Sequence[Rect], widths: Sequence[float]) -> None:
        look = self.look
        color = self.box.style.color
        for row, area in zip(self.children, areas, strict=True):
            if row.look.border:
                paint_border(surface, row.box, row.look.border, *area)
            if self._grid.row_rules and not (look.border and area is areas[-1]):
                draw_line(surface, self._grid.row_rules, color, area.x, area.bottom, area.width, 0.0)
        if self._grid.column_rules and areas:
            x = areas[0].x
            top = areas[0].y
            for width in widths[:-1]:
                x += width
                draw_line(
                    surface,
                    self._grid.column_rules,
                    color,
                    self.from_the_start(x, 0.0, areas[0]),
                    top,
                    0.0,
                    areas[-1].bottom - top,
                )

    def inner_split(self, width: float, room: float, scale: float, insist: bool) -> Halves:
        rows = self.children
        if not (insist or self._passes(width, _SHORT_TABLE, scale)) and self.needed(width, scale) <= _SHORT_TABLE:
            return None, self
        headers = next((index for index, row in enumerate(rows) if not row.is_header), len(rows))
        count = 0
        for height in self._row_heights(self._widths(width, scale), scale):
            if height > room + TOLERANCE:
                break
            room = room - height - self._row_gap
            count = count + 1
        fewest = 2 if self.box.kind == "table" and not insist else 1  # rows on either side of the break
        count = min(count, len(rows) - fewest)
        while not insist and count > 0 and rows[count - 1].keeps_with_next:
            count -= 1
        if count < headers + fewest:
            if not insist or len(rows) <= headers + 1:
                return None, self
            count = headers + 1
        return self._of(rows[:count]), self._of([*rows[:headers], *rows[count:]])

    def _of(self, rows: Sequence[CellsLayout]) -> Self:
        part = copy(self)
        part.children = rows
        part._heights = {}
        return part
