"""Where pieces go on a sheet: as many as fit, centred."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.base.geometry import Point, Rect
from printkit.base.sizes import PieceShape, Size
from printkit.impose.placing import grown_size

SLACK = 1e-3  # points; three cards of 3.5 in do fit in 10.5 in, whatever the rounding


class Grid(NamedTuple):
    """The trimmed area of each piece, row by row. `columns` is 0 where the rows are not in line."""

    cells: tuple[Rect, ...]
    turn: int
    columns: int
    gap: Point = (0.0, 0.0)


def bounds(areas: Sequence[Rect]) -> Rect:
    left = min(area.x for area in areas)
    top = min(area.y for area in areas)
    return Rect(left, top, max(area.right for area in areas) - left, max(area.bottom for area in areas) - top)


def inside(paper: Size, margin: float) -> Rect:
    return Rect(0.0, 0.0, paper.width, paper.height).grown(-margin)


def rows_and_columns(cell: Size, corner: Point, columns: int, rows: int, gap: Point, turn: int = 0) -> Grid:
    left, top = corner
    across, down = gap
    cells = []
    for row in range(rows):
        for column in range(columns):
            x = left + column * (cell.width + across)
            y = top + row * (cell.height + down)
            cells.append(Rect(x, y, cell.width, cell.height))
    return Grid(tuple(cells), turn, columns, gap)


def fitted(size: Size, area: Rect, gap: float = 0.0, most: int | None = None) -> Grid | None:
    """Fit the most rectangles, upright unless turning gains one. With `most`, take no more room than those need."""
    grids = []
    for turn, cell in ((0, size), (90, size.turned())):
        columns = _how_many(area.width + gap, cell.width + gap)
        rows = _how_many(area.height + gap, cell.height + gap)
        if most and columns:
            rows = min(rows, math.ceil(most / columns))
            columns = min(columns, most)
        left = area.x + (area.width + gap - columns * (cell.width + gap)) / 2
        top = area.y + (area.height + gap - rows * (cell.height + gap)) / 2
        grids.append(rows_and_columns(cell, (left, top), columns, rows, (gap, gap), turn))
    best = max(grids, key=lambda grid: min(len(grid.cells), most or len(grid.cells)))
    return best if best.cells else None


def nested(size: Size, shape: PieceShape, area: Rect, bleed: float) -> Grid | None:
    """Find the closest packing of circles or hexagons whose bleeds do not overlap."""
    grids = []
    for turn, cell in ((0, size), (90, size.turned())):
        outer = grown_size(cell, shape, bleed)
        for centres in _lattices(outer, shape, area, points_up=(size.height > size.width) == (turn == 0)):
            xs = [x for x, _ in centres]
            ys = [y for _, y in centres]
            left = area.x + (area.width - min(xs) - max(xs) - cell.width) / 2
            top = area.y + (area.height - min(ys) - max(ys) - cell.height) / 2
            cells = tuple(Rect(left + x, top + y, cell.width, cell.height) for x, y in centres)
            grids.append(Grid(cells, turn, 0, (2 * bleed, 2 * bleed)))
    return max(grids, key=lambda grid: len(grid.cells), default=None)


def _lattices(outer: Size, shape: PieceShape, area: Rect, points_up: bool) -> Iterator[list[Point]]:
    if outer.width > area.width + SLACK or outer.height > area.height + SLACK:
        return
    pitch = 0.75 if shape == "hexagon" else math.sqrt(3) / 2
    in_line = _rows(outer, area.width, area.height, 1.0, 0.0)
    if shape == "circle":
        yield in_line  # first, because straight rows are easier to cut when they hold as many
    if shape == "circle" or points_up:
        yield _rows(outer, area.width, area.height, pitch, 0.5)
    if shape == "circle" or not points_up:
        yield [(x, y) for y, x in _rows(outer.turned(), area.height, area.width, pitch, 0.5)]
    if shape == "hexagon":
        yield in_line


def _rows(cell: Size, width: float, height: float, pitch: float, stagger: float) -> list[Point]:
    """List the points of rows that are `pitch` of a cell apart, every other one pushed along by `stagger` of a cell."""
    points = []
    for row in range(1 + _how_many(height - cell.height, pitch * cell.height)):
        indent = stagger * cell.width * (row % 2)
        count = _how_many(width - indent, cell.width)
        points += [(indent + column * cell.width, row * pitch * cell.height) for column in range(count)]
    return points


def _how_many(room: float, each: float) -> int:
    return max(0, math.floor((room + SLACK) / each))
