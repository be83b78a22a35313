"""A page larger than the paper, spread over sheets that overlap."""

import math
from dataclasses import replace
from typing import NamedTuple

from printkit.base.frames import Frame, Group, Item, Page, Shape
from printkit.base.geometry import Rect, moved, polyline
from printkit.base.sizes import Size
from printkit.base.units import MM
from printkit.impose import marks
from printkit.impose.grids import SLACK, inside
from printkit.impose.labels import BAND, Lettering, bands_around
from printkit.impose.sheets import Sheet
from printkit.impose.stacks import Imposed, Placement, Spot, Stack, faces_of

OVERLAP = 12 * MM
_MARK_ROOM = 9.0
_ARROW_DEPTH = 6.0


class Tiling(NamedTuple):
    paper: Size
    columns: int
    rows: int


def tiling_for(size: Size, sheet: Sheet) -> Tiling:
    """Choose the way of turning the paper that takes the fewest sheets."""
    choices = []
    for paper in (sheet.paper, sheet.paper.turned()):
        room = inside(paper, sheet.margin + _MARK_ROOM)
        choices.append(Tiling(paper, _needed(size.width, room.width), _needed(size.height, room.height - 2 * BAND)))
    return min(choices, key=lambda tiling: tiling.columns * tiling.rows)


def _needed(length: float, room: float) -> int:
    return max(1, math.ceil((length - OVERLAP - SLACK) / (room - OVERLAP)))


def tiled(stack: Stack, sheet: Sheet, lettering: Lettering) -> Imposed:
    """Cut each face into tiles. Each is trimmed at its left and top, and laid over the strip that others repeat."""
    paper, columns, rows = tiling_for(stack.size, sheet)
    step_x = (stack.size.width - OVERLAP) / columns
    step_y = (stack.size.height - OVERLAP) / rows
    width = step_x + OVERLAP
    height = step_y + OVERLAP
    window = Rect((paper.width - width) / 2, (paper.height - height) / 2, width, height)
    printable = inside(paper, sheet.margin)
    bands = bands_around(printable.grown(-BAND)._replace(x=printable.x, width=printable.width), printable)
    faces = faces_of(stack.leaves)
    shared = {face: replace(face, shared=True) for face in faces}
    pages: list[Page] = []
    placements = []
    for face in faces:
        for row in range(rows):
            for column in range(columns):
                part = Rect(column * step_x, row * step_y, width, height)
                clip = polyline(part.corners(), closed=True)
                name = f"row {row + 1} of {rows}, column {column + 1} of {columns}"
                label = _label(lettering, row, rows, column, columns)
                items: list[Item] = [Group(shared[face], moved(window.x - part.x, window.y - part.y), clip)]
                items += _seams(window, to_right=column + 1 < columns, below=row + 1 < rows)
                items += marks.crop_marks([window], 1.5, bands.rest)
                items += bands.label(lettering, stack.title, label) + bands.scale_bar(lettering, paper)
                placements.append(Placement(name, Spot(len(pages), window)))
                pages.append(Page(Frame(paper.width, paper.height, tuple(items))))
    return Imposed(tuple(pages), tuple(placements))


def _label(lettering: Lettering, row: int, rows: int, column: int, columns: int) -> str:
    where = "row {{ row }} of {{ rows }}, column {{ column }} of {{ columns }}"
    name = lettering.say(where, row=row + 1, rows=rows, column=column + 1, columns=columns)
    advice = lettering.say("trim the left and top, then lay it up to its neighbours’ arrows")
    return f"{name} · {advice}" if row or column else name


def _seams(window: Rect, to_right: bool, below: bool) -> list[Shape]:
    """Mark where the next tiles' edges go, on the strips that those tiles cover, so that no mark shows in the end."""
    shapes = []
    x = window.right - OVERLAP + 0.5
    y = window.bottom - OVERLAP + 0.5
    depth = _ARROW_DEPTH
    half = _ARROW_DEPTH / 2
    if to_right:
        arrow = polyline([(0.0, 0.0), (depth, -half), (depth, half)], closed=True)
        shapes += marks.on_any_ground(marks.lines([((x, window.y), (x, window.bottom))]), marks.FOLD)
        shapes += [
            Shape(x, window.y + window.height * part, arrow, marks.CUT.color, marks.HALO) for part in (0.15, 0.5, 0.85)
        ]
    if below:
        arrow = polyline([(0.0, 0.0), (-half, depth), (half, depth)], closed=True)
        shapes += marks.on_any_ground(marks.lines([((window.x, y), (window.right, y))]), marks.FOLD)
        shapes += [
            Shape(window.x + window.width * part, y, arrow, marks.CUT.color, marks.HALO) for part in (0.15, 0.5, 0.85)
        ]
    return shapes
