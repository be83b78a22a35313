"""Joining shapes into the one outline, filled by the non-zero rule, that a Group is clipped to."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise

from printkit.art.svg.document import SvgDocument
from printkit.base.frames import Shape
from printkit.base.geometry import Outline, Point, Segment, point_on_curve

_Contour = list[Segment]
_Edge = tuple[Point, Point]


def union(shapes: Sequence[Shape], document: SvgDocument) -> Outline:
    """Join the shapes. Each is made to wind the same way, and its holes the other way, so that overlaps add up."""
    if len(shapes) == 1 and not shapes[0].even_odd:
        return shapes[0].outline
    segments: list[Segment] = []
    for shape in shapes:
        loops = _loops(shape.outline)
        for loop, is_backwards in zip(loops, _which_are_backwards(loops, shape.even_odd, document), strict=True):
            segments += _reversed(loop) if is_backwards else loop
            segments.append(("Z", ()))
    return Outline(tuple(segments))


def _which_are_backwards(loops: list[_Contour], even_odd: bool, document: SvgDocument) -> list[bool]:
    polygons = [_edges(loop) for loop in loops]
    areas = [_signed_area(edges) for edges in polygons]
    if not even_odd:  # its holes wind against its largest loop already
        largest = max(areas, key=abs, default=0)
        return [largest < 0 for _ in loops]
    if _any_cross(list(chain.from_iterable(polygons)), document):
        document.skip("the holes where a clipping path crosses itself")
    document.spend(len(polygons) * sum(map(len, polygons)) // 20)
    return [(area < 0) != _is_hole(edges, polygons) for area, edges in zip(areas, polygons, strict=True)]


def _signed_area(polygon: list[_Edge]) -> float:
    """Return twice its area, with a sign that says which way it winds."""
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in polygon)


def _loops(outline: Outline) -> list[_Contour]:
    loops: list[_Contour] = []
    for verb, values in outline.segments:
        if verb == "M":
            loops.append([])
        if verb != "Z":
            loops[-1].append((verb, values))
    return loops


def _reversed(loop: _Contour) -> Iterator[Segment]:
    _, last = loop[-1]
    yield "M", last[-2:]
    for (verb, values), (_, before) in pairwise(reversed(loop)):
        if verb == "C":
            x1, y1, x2, y2 = values[:4]
            yield verb, (x2, y2, x1, y1, *before[-2:])
        else:
            yield verb, before[-2:]


def _edges(loop: _Contour) -> list[_Edge]:
    """Return a closed polygon that follows the loop closely."""
    points: list[Point] = []
    for verb, values in loop:
        if verb == "C":
            start = points[-1]
            points += [point_on_curve(start, values, share) for share in (0.2, 0.4, 0.6, 0.8)]
        points.append((values[-2], values[-1]))
    return list(pairwise([*points, points[0]]))


def _side(edge: _Edge, point: Point) -> float:
    (x0, y0), (x1, y1) = edge
    return (x1 - x0) * (point[1] - y0) - (y1 - y0) * (point[0] - x0)


def _is_hole(polygon: list[_Edge], polygons: list[list[_Edge]]) -> bool:
    """Say whether a level line from a point on it crosses the other polygons an odd number of times."""
    (x0, y0), (x1, y1) = polygon[0]
    x = (x0 + x1) / 2
    y = (y0 + y1) / 2
    others = [other for other in polygons if other is not polygon]
    crossings = 0
    for edge in chain.from_iterable(others):
        (_, start_y), (_, end_y) = edge
        if (start_y > y) != (end_y > y) and (_side(edge, (x, y)) > 0) == (end_y > y):
            crossings += 1
    return crossings % 2 == 1


def _any_cross(edges: list[_Edge], document: SvgDocument) -> bool:
    passing: list[_Edge] = []  # a sweep from left to right: the edges that reach this far
    for edge in sorted((min(edge), max(edge)) for edge in edges):
        (left, _), _ = edge
        passing = [(start, (x, y)) for start, (x, y) in passing if x > left]
        document.spend(1 + len(passing) // 4)
        if any(_straddles(edge, other) and _straddles(other, edge) for other in passing):
            return True
        passing.append(edge)
    return False


def _straddles(edge: _Edge, line: _Edge) -> bool:
    return _side(line, edge[0]) * _side(line, edge[1]) < -1e-3
