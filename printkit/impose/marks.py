"""Lines that say where to cut and fold."""

from collections.abc import Iterable, Sequence

from printkit.base.color import BLACK, WHITE
from printkit.base.frames import Shape, Stroke
from printkit.base.geometry import Outline, Point, Rect, Segment
from printkit.impose.grids import bounds

Ends = tuple[Point, Point]

CUT = Stroke(BLACK, 0.3)
FOLD = Stroke(BLACK, 0.4, dash=(5.0, 3.0))
HALO = Stroke(WHITE, 0.7)  # so that a cutting line shows on dark art as well as on light
RING = Stroke(WHITE, 1.2)  # outside a shaped piece, where scissors must follow it all the way round
_MARK_LENGTH = 14.0
_SHORTEST_MARK = 2.0
_TICK_LENGTH = 4.0


def lines(ends: Iterable[Ends]) -> Outline:
    segments: list[Segment] = []
    for start, end in ends:
        segments += [("M", start), ("L", end)]
    return Outline(tuple(segments))


def on_any_ground(outline: Outline, stroke: Stroke = CUT) -> list[Shape]:
    return [Shape(0.0, 0.0, outline, stroke=HALO), Shape(0.0, 0.0, outline, stroke=stroke)]


def crop_marks(cells: Sequence[Rect], clear: float, limit: Rect) -> list[Shape]:
    """Draw a mark at both ends of every cut, from `clear` outside the cells to no further than `limit`."""
    box = bounds(cells).grown(clear)
    xs: set[float] = set()
    ys: set[float] = set()
    for cell in cells:
        xs |= {round(cell.x, 3), round(cell.right, 3)}
        ys |= {round(cell.y, 3), round(cell.bottom, 3)}
    ends: list[Ends] = []
    for start, end in _reaches(box.y, box.bottom, limit.y, limit.bottom):
        ends += [((x, start), (x, end)) for x in sorted(xs)]
    for start, end in _reaches(box.x, box.right, limit.x, limit.right):
        ends += [((start, y), (end, y)) for y in sorted(ys)]
    if not ends:
        return []
    return [Shape(0.0, 0.0, lines(ends), stroke=CUT)]


def _reaches(low: float, high: float, lowest: float, highest: float) -> list[tuple[float, float]]:
    spans = (max(low - _MARK_LENGTH, lowest), low), (high, min(high + _MARK_LENGTH, highest))
    return [(start, end) for start, end in spans if end - start >= _SHORTEST_MARK]


def corner_ticks(cells: Sequence[Rect], gap: float = 0.0) -> list[Shape]:
    """Draw short strokes along the cuts at each corner. The first cut takes crop marks away, but not these.

    Where there is a gap they lie in it, and leave no trace on the cards.
    """
    ends: dict[Ends, None] = {}
    for cell in cells:
        reach = min(_TICK_LENGTH, cell.width / 10, cell.height / 10)
        if gap >= 3 * _SHORTEST_MARK:
            reach = -min(gap / 3, _TICK_LENGTH)
        for (x, y), (across, down) in zip(cell.corners(), ((1, 1), (-1, 1), (-1, -1), (1, -1)), strict=True):
            x = round(x, 3)
            y = round(y, 3)
            ends[(x, y), (x + across * reach, y)] = None
            ends[(x, y), (x, y + down * reach)] = None
    return on_any_ground(lines(ends))
