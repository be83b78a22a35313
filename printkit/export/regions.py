"""An outline as a region: whether an area lies inside it, and how thick it is."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from printkit.base.geometry import Outline, Point
from printkit.export.bounds import BoundingBox, around

_CURVE_STEPS = 8


def side_of(outline: Outline, area: BoundingBox, even_odd: bool) -> Literal["inside", "outside", "across"]:
    edges = _edges(outline)
    upright = _as_rectangle(outline)
    if upright and upright[0] <= area[0] and upright[1] <= area[1] and area[2] <= upright[2] and area[3] <= upright[3]:
        return "inside"
    x = (area.left + area.right) / 2
    y = (area.top + area.bottom) / 2
    winding = 0
    for (x1, y1), (x2, y2), box in edges:
        if area.overlaps(box):
            return "across"
        if (y1 <= y) != (y2 <= y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1):
            winding += int(math.copysign(1, y2 - y1))
    return "inside" if (winding % 2 if even_odd else winding) else "outside"


@lru_cache(maxsize=4096)
def thickness(outline: Outline) -> float:
    """On average: a long strip's width, or a disc's radius."""
    edges = _edges(outline)
    twice_area = abs(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2), _ in edges))
    return twice_area / (sum(math.dist(start, end) for start, end, _ in edges) or 1.0)


@lru_cache(maxsize=4096)
def _edges(outline: Outline) -> list[tuple[Point, Point, BoundingBox]]:
    """Straight edges, with every part closed."""
    loops = straightened(outline, _CURVE_STEPS)
    return [(a, b, around((*a, *b))) for loop in loops for a, b in pairwise(loop + loop[:1])]


def straightened(outline: Outline, steps: int) -> list[list[Point]]:
    """Each part's points, with `steps` straight lines for a curve. A closed part ends where it began."""
    loops: list[list[Point]] = []
    for verb, values in outline.segments:
        if verb == "M" or not loops:
            loops.append([])
        if verb == "C" and loops[-1]:
            xs = (loops[-1][-1][0], *values[::2])
            ys = (loops[-1][-1][1], *values[1::2])
            for t in (step / steps for step in range(1, steps + 1)):
                weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
                x, y = (sum(w * v for w, v in zip(weights, axis, strict=True)) for axis in (xs, ys))
                loops[-1].append((x, y))
        elif values:
            loops[-1].append((values[-2], values[-1]))
        elif loops[-1]:
            loops[-1].append(loops[-1][0])
    return loops


@lru_cache(maxsize=4096)
def _as_rectangle(outline: Outline) -> BoundingBox | None:
    corners = [values for _, values in outline.segments if values]
    box = around([value for corner in corners for value in corner])
    return box if tuple(corners) == box.rect.corners() else None
