"""An outline as a region: whether an area lies inside it, and how thick it is."""

import math
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from printkit.base.geometry import Outline, Point, point_on_curve
from printkit.export.bounds import BoundingBox, around, outline_box

_CURVE_STEPS = 8


class _Border(NamedTuple):
    """A straight piece of an outline."""

    start: Point
    end: Point
    box: BoundingBox


def side_of(outline: Outline, area: BoundingBox, even_odd: bool) -> Literal["inside", "outside", "across"]:
    """Say whether an area lies inside the outline, outside it or across it."""
    upright = _as_rectangle(outline)
    if upright and upright.holds(area):
        return "inside"
    # Unless a border meets the area, the borders to the right of its middle tell which side that is on.
    x, y = area.middle
    winding = 0
    for (x1, y1), (x2, y2), box in _borders(outline):
        if area.overlaps(box):
            return "across"
        if (y1 <= y) != (y2 <= y) and x < x1 + (x2 - x1) * (y - y1) / (y2 - y1):
            winding += int(math.copysign(1, y2 - y1))
    if even_odd:
        winding %= 2
    return "inside" if winding else "outside"


@lru_cache(maxsize=4096)
def thickness(outline: Outline) -> float:
    """Return how thick it is on average: a long strip's width, or a disc's radius."""
    borders = _borders(outline)
    twice_area = abs(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2), _ in borders))
    length = sum(math.dist(border.start, border.end) for border in borders)
    return twice_area / (length or 1.0)


@lru_cache(maxsize=4096)
def _borders(outline: Outline) -> list[_Border]:
    """List the outline's straight pieces, with every part closed."""
    borders = []
    for points in straightened(outline, _CURVE_STEPS):
        for start, end in pairwise(points + points[:1]):
            borders.append(_Border(start, end, around((*start, *end))))
    return borders


def straightened(outline: Outline, steps: int) -> list[list[Point]]:
    """List each part's points, with `steps` straight lines for a curve. A closed part ends where it began."""
    parts: list[list[Point]] = []
    for verb, values in outline.segments:
        if verb == "M" or not parts:
            parts.append([])
        points = parts[-1]
        if verb == "C" and points:
            start = points[-1]
            points += [point_on_curve(start, values, step / steps) for step in range(1, steps + 1)]
        elif values:
            points.append((values[-2], values[-1]))
        elif points:
            points.append(points[0])
    return parts


@lru_cache(maxsize=4096)
def _as_rectangle(outline: Outline) -> BoundingBox | None:
    corners = tuple(values for _, values in outline.segments if values)
    box = outline_box(outline)
    return box if corners == box.rect.corners() else None
