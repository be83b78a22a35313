"""Joining shapes into the one outline, filled by the non-zero rule, that a Group is clipped to."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from printkit.art.svg.document import SvgDocument
from printkit.base.frames import Shape
from printkit.base.geometry import Outline, Point, Segment

_Contour = list[Segment]
_Edge = tuple[Point, Point]


def union(shapes: Sequence[Shape], document: SvgDocument) -> Outline:
    """Every shape is made to wind the same way, and its holes the other way, so that overlaps add up."""
    if len(shapes) == 1 and not shapes[0].even_odd:
        return shapes[0].outline
    segments: list[Segment] = []
    for shape in shapes:
        loops = _loops(shape.outline)
        polygons = [_edges(loop) for loop in loops]
        areas = [sum(a[0] * b[1] - b[0] * a[1] for a, b in edges) for edges in polygons]
        if shape.even_odd:
            if _any_cross([edge for edges in polygons for edge in edges], document):
                document.skip("the holes where a clipping path crosses itself")
            document.spend(len(polygons) * sum(map(len, polygons)) // 20)
            backwards = [(area < 0) != _is_hole(edges, polygons) for area, edges in zip(areas, polygons, strict=True)]
        else:
            backwards = [max(areas, key=abs, default=0) < 0] * len(loops)
        for loop, turn in zip(loops, backwards, strict=True):
            segments += [*(_reversed(loop) if turn else loop), ("Z", ())]
    return Outline(tuple(segments))


def _loops(outline: Outline) -> list[_Contour]:
    loops: list[_Contour] = []
    for segment in outline.segments:
        if segment[0] == "M":
            loops.append([segment])
        elif segment[0] != "Z":
            loops[-1].append(segment)
    return loops


def _reversed(loop: _Contour) -> Iterator[Segment]:
    yield "M", loop[-1][1][-2:]
    for (verb, values), (_, before) in pairwise(reversed(loop)):
        yield verb, (*values[2:4], *values[:2], *before[-2:]) if verb == "C" else before[-2:]


def _edges(loop: _Contour) -> list[_Edge]:
    """The loop as a closed polygon that follows it closely."""
    points: list[Point] = []
    for verb, values in loop:
        if verb == "C":
            (x0, y0) = points[-1]
            (x1, y1, x2, y2, x3, y3) = values
            for t in (0.2, 0.4, 0.6, 0.8):
                a = (1 - t) ** 3
                b = 3 * t * (1 - t) ** 2
                c = 3 * t * t * (1 - t)
                d = t**3
                points.append((a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3))
        points.append((values[-2], values[-1]))
    return list(pairwise([*points, points[0]]))


def _side(edge: _Edge, point: Point) -> float:
    (x0, y0), (x1, y1) = edge
    return (x1 - x0) * (point[1] - y0) - (y1 - y0) * (point[0] - x0)


def _is_hole(polygon: list[_Edge], polygons: list[list[_Edge]]) -> bool:
    (x0, y0), (x1, y1) = polygon[0]
    x = (x0 + x1) / 2
    y = (y0 + y1) / 2
    level = (
        edge for other in polygons if other is not polygon for edge in other if (edge[0][1] > y) != (edge[1][1] > y)
    )
    return sum((_side(edge, (x, y)) > 0) == (edge[1][1] > y) for edge in level) % 2 == 1


def _any_cross(edges: list[_Edge], document: SvgDocument) -> bool:
    passing: list[_Edge] = []  # a sweep from left to right: the edges that reach this far
    for edge in sorted((min(edge), max(edge)) for edge in edges):
        passing = [other for other in passing if other[1][0] > edge[0][0]]
        document.spend(1 + len(passing) // 4)
        if any(_straddles(edge, other) and _straddles(other, edge) for other in passing):
            return True
        passing.append(edge)
    return False


def _straddles(edge: _Edge, line: _Edge) -> bool:
    return _side(line, edge[0]) * _side(line, edge[1]) < -1e-3
