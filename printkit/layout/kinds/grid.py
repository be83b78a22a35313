"""Rows whose cells line up in columns."""

from collections.abc import Iterator, Sequence
from copy import copy
from itertools import accumulate
from typing import Self

from printkit.base.geometry import Rect
from printkit.layout.boxes.box import PLAIN, Box
from printkit.layout.boxes.box_layout import BoxLayout, Halves, across, widest_of
from printkit.layout.boxes.kind import container
from printkit.layout.boxes.painting import draw_line, paint_background, paint_border
from printkit.layout.boxes.properties import COLUMNS, GAP, NO_GAP
from printkit.layout.boxes.sharing import grown, share_width
from printkit.layout.boxes.sizing import SHARE_ABOVE
from printkit.layout.boxes.surface import TOLERANCE, Surface
from printkit.layout.boxes.tree import Drawable, Tree
from printkit.template.measures import FILL, Extent, LineStyle, Paint

_SHORT_TABLE = 170.0  # points; one that is no taller is never split
_UNSIZED = Extent()


class GridBox(Drawable):
    def __init__(
        self,
        columns: tuple[Extent | None, ...] = (),
        gap: tuple[float, float] = NO_GAP,
        row_rules: LineStyle | None = None,
        column_rules: LineStyle | None = None,
        stripe: Paint | None = None,
    ) -> None:
        self.columns = columns
        self.gap = gap
        self.row_rules = row_rules
        self.column_rules = column_rules
        self.stripe = stripe

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        columns = self.columns or (FILL, FILL)
        cells = [tree.layout(child, floor) for child in box.children]
        row = box._replace(kind="cells", look=PLAIN)
        rows = []
        for start in range(0, len(cells), len(columns)):
            rows.append(CellsLayout(row, floor, cells[start : start + len(columns)]))
        return GridLayout(box, floor, self, rows, columns)


GRID = container(
    "Boxes in rows and columns.",
    lambda given: GridBox(given.get("columns", ()), given.get("gap", NO_GAP)),
    GAP | COLUMNS,
    keeps_gaps=True,
)


class CellsLayout(BoxLayout):
    """One row. Its grid measures and draws it."""

    def __init__(
        self,
        box: Box,
        floor: float | None,
        children: Sequence[BoxLayout],
        is_header: bool = False,
        joined: tuple[int, ...] = (),
    ) -> None:
        super().__init__(box, floor)
        self.hold(children)
        self.is_header = is_header
        self.joined = joined  # the columns that the cell before goes on into

    def has_own_cell(self, column: int) -> bool:
        """Say whether one cell stands in this column and in no other."""
        return column < len(self.children) and column not in self.joined and column + 1 not in self.joined

    def rooms(self, widths: Sequence[float]) -> Sequence[float]:
        """Give each cell the width of all the columns that it spans."""
        rooms = list(widths)
        for column in reversed(self.joined):
            rooms[column - 1] += rooms[column]
            rooms[column] = 0.0
        return rooms


def _widen_for_spans(bounds: list[tuple[float, float]], row: CellsLayout, scale: float) -> None:
    """Share among the columns under each spanning cell what they lack for its longest word."""
    for start, count in enumerate(map(int, row.rooms([1.0] * len(bounds)))):
        if count < 2:
            continue
        needed, _ = widest_of(row.children[start : start + 1], scale)
        columns = bounds[start : start + count]
        extra = max(needed - sum(least for least, _ in columns), 0.0) / count
        bounds[start : start + count] = [(least + extra, max(natural, least + extra)) for least, natural in columns]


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
        """Return the least and the natural width of each column's cells."""
        if scale not in self._bounds:
            bounds = []
            for index in range(len(self._columns)):
                cells = [row.children[index] for row in self._all_rows if row.has_own_cell(index)]
                least, natural = widest_of(cells, scale)
                bounds.append((max(0.0, least), max(0.0, natural)))
            for row in self._all_rows:
                if row.joined:
                    _widen_for_spans(bounds, row, scale)
            self._bounds[scale] = bounds
        return self._bounds[scale]

    def _sized(self, scale: float, room: float | None) -> list[tuple[float, float]]:
        """Return each column's bounds, or else the width that it is given. A share counts if the `room` is known."""
        sized = []
        for given, bounds in zip(self._columns, self._column_bounds(scale), strict=True):
            if given is None or given.fill or (given.share and room is None):
                sized.append(bounds)
            else:
                width = given.within(room or 0.0)
                sized.append((width, width))
        return sized

    def inner_widths(self, scale: float) -> tuple[float, float]:
        gaps = self._gap * (len(self._columns) - 1)
        sized = self._sized(scale, None)
        return sum(least for least, _ in sized) + gaps, sum(natural for _, natural in sized) + gaps

    def _widths(self, width: float, scale: float) -> list[float]:
        room = width - self._gap * (len(self._columns) - 1)
        weights = [(given or _UNSIZED).fill for given in self._columns]
        widths = share_width(room, self._sized(scale, room), weights)
        if any(weights) or sum(widths) >= room:
            return widths
        # The columns that were given no width take up the spare room, in proportion.
        for index, given in enumerate(self._columns):
            if given is None:
                weights[index] = widths[index]
        return grown(room, widths, weights)

    def _row_heights(self, widths: Sequence[float], scale: float) -> Iterator[float]:
        """Measure the rows only as they are asked for, so that each page of a long table costs the same."""
        for row in self.children:
            height = max((row.look.height or _UNSIZED).points, row.look.min_height)
            for cell, room in zip(row.children, row.rooms(widths), strict=False):
                height = max(height, cell.height(cell.width_in(room), scale))
            yield height

    def inner_height(self, width: float, scale: float) -> float:
        heights = self._row_heights(self._widths(width, scale), scale)
        return sum(heights) + self._row_gap * max(len(self.children) - 1, 0)

    def outgrows(self, width: float, room: float, scale: float) -> bool:
        sizing = self.sizing
        if not self.look.height and self._passes(width - sizing.around_x, room - sizing.around_y, scale):
            return True
        return super().outgrows(width, room, scale)

    def _passes(self, width: float, room: float, scale: float) -> bool:
        """Say whether its first rows already take more than the room."""
        heights = self._row_heights(self._widths(width, scale), scale)
        return any(total > room + TOLERANCE for total in accumulate(heights))

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        widths = self._widths(width, scale)
        heights = list(self._row_heights(widths, scale))
        spare = height - self.needed(width, scale)
        span = sum(widths) + self._gap * (len(widths) - 1)
        if span > width + TOLERANCE:
            self.too_wide(surface, Rect(x, y, width, height), span - width)
        if spare < -TOLERANCE:
            self.too_tall(surface, Rect(x, y, width, height), -spare)
        elif self.look.height:
            heights = grown(sum(heights) + spare, heights, self._row_weights())
        x += max(width - span, 0.0) * across(self.box.style)
        areas = []
        is_striped = False
        for row, row_height in zip(self.children, heights, strict=True):
            area = Rect(x, y, span, row_height)
            areas.append(area)
            look = row.look
            if is_striped and self._grid.stripe and not look.background:
                look = look._replace(background=self._grid.stripe)
            if look.background:
                paint_background(surface, look, row.box.style.color, *area)
            is_striped = not (is_striped or row.is_header)
            self._arrange_row(surface, row, area, row.rooms(widths), scale)
            y += row_height + self._row_gap
        self._draw_lines(surface, areas, widths)

    def _row_weights(self) -> list[float]:
        """Say which rows share spare height: those that ask to, or else all but headers and rows of a given height."""
        weights = [row.fill_y for row in self.children]
        if any(weights):
            return weights
        return [float(not (row.is_header or row.sizing.has_height)) for row in self.children]

    def _arrange_row(self, surface: Surface, row: BoxLayout, area: Rect, widths: Sequence[float], scale: float) -> None:
        x = area.x
        lowering = SHARE_ABOVE.get(self.look.valign, 0.0)
        aligns_cells = self.box.kind == "grid" and self.look.valign
        for cell, room in zip(row.children, widths, strict=False):
            width = cell.width_in(room)
            height = area.height
            if width > room + TOLERANCE:
                cell.too_wide(surface, Rect(x, area.y, room, height), width - room)
            if cell.sizing.has_height or (aligns_cells and not cell.look.height):
                height = min(height, cell.height(width, scale, height))
            left = self.from_the_start(x, room, area) + (room - width) * across(cell.box.style)
            cell.place(surface, left, area.y + (area.height - height) * lowering, width, height, scale)
            x += room + self._gap

    def _draw_lines(self, surface: Surface, areas: Sequence[Rect], widths: Sequence[float]) -> None:
        grid = self._grid
        color = self.box.style.color
        for row, area in zip(self.children, areas, strict=True):
            if row.look.border:
                paint_border(surface, row.look, row.look.border, row.box.style.color, area)
            if grid.row_rules and not (self.look.border and area is areas[-1]):
                draw_line(surface, grid.row_rules, color, area.x, area.bottom, area.width, 0.0)
        if grid.column_rules and areas:
            first = areas[0]
            depth = areas[-1].bottom - first.y
            x = first.x
            for width in widths[:-1]:
                x += width
                draw_line(surface, grid.column_rules, color, self.from_the_start(x, 0.0, first), first.y, 0.0, depth)

    def inner_split(self, width: float, room: float, scale: float, insist: bool) -> Halves:
        rows = self.children
        if not (insist or self._passes(width, _SHORT_TABLE, scale)) and self.needed(width, scale) <= _SHORT_TABLE:
            return None, self
        # 1. Count the rows that fit.
        count = 0
        for height in self._row_heights(self._widths(width, scale), scale):
            if height > room + TOLERANCE:
                break
            room = room - height - self._row_gap
            count += 1
        # 2. Move the break up, so that it leaves enough rows below it and parts none that keep together.
        fewest = 2 if self.box.kind == "table" and not insist else 1  # rows on either side of the break
        count = min(count, len(rows) - fewest)
        while not insist and count > 0 and rows[count - 1].keeps_with_next:
            count -= 1
        # 3. Both parts start with the headers, and need rows of their own.
        headers = next((index for index, row in enumerate(rows) if not row.is_header), len(rows))
        if count < headers + fewest:
            if not insist or len(rows) <= headers + 1:
                return None, self
            count = headers + 1
        return self._of(rows[:count]), self._of([*rows[:headers], *rows[count:]])

    def _of(self, rows: Sequence[CellsLayout]) -> Self:
        part = copy(self)
        part.children = rows
        part.kept_drawings = None
        part._heights = {}
        return part
