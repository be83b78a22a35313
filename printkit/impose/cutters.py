"""Sheets for a cutting machine: the marks that it finds the page by, and the paths that it then follows."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.base.color import BLACK
from printkit.base.frames import Frame, Group, Shape, Stroke
from printkit.base.geometry import Outline, Rect, joined, polyline, rectangle
from printkit.base.sizes import PieceShape, Size
from printkit.base.units import MM
from printkit.impose.grids import Grid, fitted, inside, nested
from printkit.impose.placing import onto
from printkit.impose.sheets import SHAPED_BLEED
from printkit.impose.stacks import Imposed

MARK_INSET = 10 * MM
MARK_LENGTH = 5 * MM
MARK_THICKNESS = 1 * MM
_CLEAR = MARK_LENGTH + MARK_THICKNESS / 2 + 1.5 * MM  # from the inset to the nearest ink


def machine_grid(size: Size, shape: PieceShape, paper: Size, gap: float, most: int | None = None) -> Grid | None:
    """Fit a centred grid that is clear of the corners, by being narrower or shorter than the marks' own rectangle."""
    x, y, width, height = inside(paper, MARK_INSET)
    narrower = Rect(x + _CLEAR, y, width - 2 * _CLEAR, height)
    shorter = Rect(x, y + _CLEAR, width, height - 2 * _CLEAR)
    if shape == "rectangle":
        grids = [fitted(size, area.grown(-gap / 2), gap, most) for area in (narrower, shorter)]
    else:
        grids = [nested(size, shape, area, max(SHAPED_BLEED, gap / 2)) for area in (narrower, shorter)]
    return max(filter(None, grids), key=lambda grid: (len(grid.cells), -grid.turn), default=None)


def with_marks(imposed: Imposed, paper: Size, count: int) -> Imposed:
    """Put the marks on every front. Three marks are a square and two Ls, and four are all Ls."""
    marks = Group(Frame(paper.width, paper.height, tuple(_marks(paper, count)), shared=True))
    pages = list(imposed.pages)
    for number in range(0, len(pages), imposed.pages_a_sheet):
        frame = pages[number].frame
        pages[number] = pages[number]._replace(frame=replace(frame, items=(*frame.items, marks)))
    return imposed._replace(pages=tuple(pages))


def on_page(outline: Outline, imposed: Imposed, page: int) -> Outline:
    """Repeat a piece's outline at each place where one lies on that page."""
    spots = (front for _, front, _ in imposed.placements if front and front.page == page)
    return joined(outline.transformed(onto(spot.area, spot.turn)) for spot in spots)


def _marks(paper: Size, count: int) -> Iterator[Shape]:
    pen = Stroke(BLACK, MARK_THICKNESS)
    corners = zip(inside(paper, MARK_INSET).corners(), ((1, 1), (-1, 1), (-1, -1), (1, -1)), strict=True)
    for (x, y), (across, down) in corners:
        if count == 4 or across != down:
            arms = [(across * MARK_LENGTH, 0.0), (0.0, 0.0), (0.0, down * MARK_LENGTH)]
            yield Shape(x, y, polyline(arms), stroke=pen)
        elif across == 1:
            yield Shape(x, y, rectangle(MARK_LENGTH, MARK_LENGTH), BLACK, pen)
