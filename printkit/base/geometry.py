"""Rectangles, transforms and outlines. The origin is at the top left, and y grows downwards."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

Point = tuple[float, float]
# ("M", (x, y)), ("L", (x, y)), ("C", (x1, y1, x2, y2, x, y)) or ("Z", ())
Segment = tuple[str, tuple[float, ...]]

_KAPPA = 0.5522847498  # how far a cubic's handles reach to draw a quarter circle


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def holds(self, other: "Rect") -> bool:
        return self.x <= other.x and self.y <= other.y and other.right <= self.right and other.bottom <= self.bottom

    def moved(self, x: float, y: float) -> "Rect":
        return Rect(self.x + x, self.y + y, self.width, self.height)

    def corners(self) -> tuple[Point, Point, Point, Point]:
        return (self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)


class Matrix(NamedTuple):
    """(x, y) goes to (a·x + c·y + e, b·x + d·y + f), as in PDF and SVG."""

    a: float = 1.0
    b: float = 0.0
    c: float = 0.0
    d: float = 1.0
    e: float = 0.0
    f: float = 0.0

    def apply(self, x: float, y: float) -> Point:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def then(self, other: "Matrix") -> "Matrix":
        """Return the transform that does this one first, and then the other."""
        a, b, c, d, e, f = other
        return Matrix(
            self.a * a + self.b * c,
            self.a * b + self.b * d,
            self.c * a + self.d * c,
            self.c * b + self.d * d,
            a * self.e + c * self.f + e,
            b * self.e + d * self.f + f,
        )


IDENTITY = Matrix()


def moved(x: float, y: float, scale: float = 1.0) -> Matrix:
    """Scale about the origin, then move it to (x, y)."""
    return Matrix(scale, 0.0, 0.0, scale, x, y)


def rotated(degrees: float, x: float = 0.0, y: float = 0.0) -> Matrix:
    """Turn clockwise about (x, y)."""
    cos = round(math.cos(math.radians(degrees)), 12)
    sin = round(math.sin(math.radians(degrees)), 12)
    return Matrix(cos, sin, -sin, cos, x - cos * x + sin * y, y - sin * x - cos * y)


@dataclass(frozen=True, eq=False, slots=True)
class Outline:
    """A path. It is compared by identity, so later stages can cache what they make of it."""

    segments: tuple[Segment, ...]

    def transformed(self, matrix: Matrix) -> "Outline":
        a, b, c, d, e, f = matrix
        segments = []
        for verb, values in self.segments:
            placed: tuple[float, ...] = ()
            for index in range(0, len(values), 2):
                x = values[index]
                y = values[index + 1]
                placed += (a * x + c * y + e, b * x + d * y + f)
            segments.append((verb, placed))
        return Outline(tuple(segments))


def joined(outlines: Iterable[Outline]) -> Outline:
    segments: list[Segment] = []
    for outline in outlines:
        segments += outline.segments
    return Outline(tuple(segments))


def cubic_handle(end: Point, handle: Point) -> Point:
    """Turn a quadratic curve's one handle into the cubic's handle that belongs to this end."""
    return (end[0] + 2 * handle[0]) / 3, (end[1] + 2 * handle[1]) / 3


def point_on_curve(start: Point, curve: Sequence[float], share: float) -> Point:
    """Return the point that is this share of the way along a cubic curve, given as a segment's six numbers."""
    x0, y0 = start
    x1, y1, x2, y2, x3, y3 = curve
    a = (1 - share) ** 3
    b = 3 * share * (1 - share) ** 2
    c = 3 * share * share * (1 - share)
    d = share**3
    return a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3


def polyline(points: Sequence[Point], closed: bool = False) -> Outline:
    segments: list[Segment] = [("M", point) for point in points[:1]]
    segments += [("L", point) for point in points[1:]]
    if closed:
        segments.append(("Z", ()))
    return Outline(tuple(segments))


@lru_cache(maxsize=4096)
def rectangle(width: float, height: float, radius: float = 0.0) -> Outline:
    radius = min(radius, width / 2, height / 2)
    if radius <= 0:
        return polyline(Rect(0.0, 0.0, width, height).corners(), closed=True)
    return _rounded(width, height, radius, radius)


@lru_cache(maxsize=1024)
def ellipse(width: float, height: float) -> Outline:
    return _rounded(width, height, width / 2, height / 2)


@lru_cache(maxsize=256)
def hexagon(width: float, height: float) -> Outline:
    """Draw a hexagon, which points left and right when it is wider than tall, and otherwise up and down."""
    unit = [(0.25, 0.0), (0.75, 0.0), (1.0, 0.5), (0.75, 1.0), (0.25, 1.0), (0.0, 0.5)]
    if height > width:
        unit = [(y, x) for x, y in unit]
    return polyline([(x * width, y * height) for x, y in unit], closed=True)


def _rounded(width: float, height: float, across: float, down: float) -> Outline:
    dx = across * (1 - _KAPPA)
    dy = down * (1 - _KAPPA)
    return Outline(
        (
            ("M", (across, 0.0)),
            ("L", (width - across, 0.0)),
            ("C", (width - dx, 0.0, width, dy, width, down)),
            ("L", (width, height - down)),
            ("C", (width, height - dy, width - dx, height, width - across, height)),
            ("L", (across, height)),
            ("C", (dx, height, 0.0, height - dy, 0.0, height - down)),
            ("L", (0.0, down)),
            ("C", (0.0, dy, dx, 0.0, across, 0.0)),
            ("Z", ()),
        )
    )


def bounding(area: Rect, matrix: Matrix) -> Rect:
    """Return the upright rectangle around the area once it is transformed."""
    xs, ys = zip(*(matrix.apply(*corner) for corner in area.corners()), strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
