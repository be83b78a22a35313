"""How far items reach."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from printkit.base.frames import Frame, Group, Item, Picture, Shape, Stroke, TextRun
from printkit.base.geometry import Matrix, Outline, Point, Rect
from printkit.export.glyphs import word_ink
from printkit.export.operators import LazyDict

_MITER_LIMIT = 10  # PDF's default: a sharp corner's point is at most this many line widths long
_TOUCHING = 0.01  # boxes that overlap by less than this only touch


class BoundingBox(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def is_empty(self) -> bool:
        return self.left > self.right or self.top > self.bottom

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def longer_side(self) -> float:
        return max(self.width, self.height)

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def rect(self) -> Rect:
        return Rect(self.left, self.top, self.right - self.left, self.bottom - self.top)

    def grown(self, by: float) -> "BoundingBox":
        return BoundingBox(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, x: float, y: float) -> "BoundingBox":
        return BoundingBox(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def transformed(self, matrix: Matrix) -> "BoundingBox":
        left, top, right, bottom = self
        if left > right or top > bottom:
            return NOWHERE
        a, b, c, d, e, f = matrix
        if b == 0 and c == 0 and a > 0 and d > 0:  # as nearly all are, it is only moved and scaled
            return BoundingBox(a * left + e, d * top + f, a * right + e, d * bottom + f)
        xs = (a * left + c * top, a * right + c * top, a * left + c * bottom, a * right + c * bottom)
        ys = (b * left + d * top, b * right + d * top, b * left + d * bottom, b * right + d * bottom)
        return BoundingBox(min(xs) + e, min(ys) + f, max(xs) + e, max(ys) + f)

    def within(self, other: Sequence[float]) -> "BoundingBox":
        """Return the part of this box that lies in the other."""
        left, top, right, bottom = other
        box = BoundingBox(max(self.left, left), max(self.top, top), min(self.right, right), min(self.bottom, bottom))
        return NOWHERE if box.is_empty else box

    def holds(self, other: "BoundingBox") -> bool:
        is_as_wide = self.left <= other.left and other.right <= self.right
        return is_as_wide and self.top <= other.top and other.bottom <= self.bottom

    def overlaps(self, other: "BoundingBox") -> bool:
        return (
            self.top + _TOUCHING < other.bottom
            and other.top + _TOUCHING < self.bottom
            and self.left + _TOUCHING < other.right
            and other.left + _TOUCHING < self.right
        )


NOWHERE = BoundingBox(math.inf, math.inf, -math.inf, -math.inf)


def around(coordinates: Sequence[float]) -> BoundingBox:
    """Return the box around the points x, y, x, y and so on."""
    if not coordinates:
        return NOWHERE
    xs = coordinates[::2]
    ys = coordinates[1::2]
    return BoundingBox(min(xs), min(ys), max(xs), max(ys))


def union(boxes: Iterable[BoundingBox]) -> BoundingBox:
    lefts, tops, rights, bottoms = zip(NOWHERE, *boxes, strict=True)
    return BoundingBox(min(lefts), min(tops), max(rights), max(bottoms))


@lru_cache(maxsize=4096)
def outline_box(outline: Outline) -> BoundingBox:
    """Return the box around an outline and its curves' handles."""
    coordinates: list[float] = []
    for _, values in outline.segments:
        coordinates += values
    return around(coordinates)


def picture_box(picture: Picture) -> BoundingBox:
    return around((picture.x, picture.y, picture.x + picture.width, picture.y + picture.height))


def scale_of(matrix: Matrix) -> float:
    """Return the larger of its two axes' magnifications."""
    return max(math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d))


def inverse(matrix: Matrix) -> Matrix | None:
    """Return the transform that undoes this one, or None if it squashes everything flat."""
    a, b, c, d, e, f = matrix
    area = a * d - b * c
    if abs(area) < 1e-12:
        return None
    return Matrix(d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area)


def stroke_reach(stroke: Stroke | None) -> float:
    """Return how far a line's ink can lie from its path."""
    if stroke is None:
        return 0.0
    if stroke.join == "miter":
        return stroke.width * (_MITER_LIMIT / 2)
    return stroke.width * math.sqrt(0.5)


class Bounds:
    """Measures items, remembering each frame."""

    def __init__(self) -> None:
        self.items: LazyDict[Frame, list[BoundingBox]] = LazyDict(lambda frame: list(map(self.of, frame.items)))
        self.frames: LazyDict[Frame, BoundingBox] = LazyDict(lambda frame: union(self.items[frame]))

    def of(self, item: Item) -> BoundingBox:
        if isinstance(item, Shape):
            return outline_box(item.outline).moved(item.x, item.y).grown(stroke_reach(item.stroke))
        if isinstance(item, TextRun):
            return _text_box(item)
        if isinstance(item, Picture):
            return picture_box(item)
        if not isinstance(item, Group):
            return NOWHERE
        box = self.frames[item.frame]
        if item.clip:
            box = box.within(outline_box(item.clip))
        return box.transformed(item.matrix)


def _text_box(run: TextRun) -> BoundingBox:
    if not run.words:
        return NOWHERE
    left = top = right = bottom = pen = 0.0
    for word in run.words:
        ink_left, ink_top, ink_right, ink_bottom = word_ink(run.font, word)
        if pen + ink_left < left:
            left = pen + ink_left
        if pen + ink_right > right:
            right = pen + ink_right
        if ink_top < top:
            top = ink_top
        if ink_bottom > bottom:
            bottom = ink_bottom
        pen += word.width
    box = BoundingBox(left * run.size, top * run.size, right * run.size, bottom * run.size)
    return box.moved(run.x, run.y).grown(stroke_reach(run.outline))
