"""How far items reach."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printkit.base.frames import Frame, Group, Item, Picture, Shape, Stroke, TextRun
from printkit.base.geometry import Matrix, Outline, Rect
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
    def rect(self) -> Rect:
        return Rect(self.left, self.top, self.right - self.left, self.bottom - self.top)

    def grown(self, by: float) -> "BoundingBox":
        return BoundingBox(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def moved(self, x: float, y: float) -> "BoundingBox":
        return BoundingBox(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def transformed(self, matrix: Matrix) -> "BoundingBox":
        if self.is_empty:
            return NOWHERE
        left, top, right, bottom = self
        return around([*matrix.apply(left, top), *matrix.apply(right, top),
                       *matrix.apply(left, bottom), *matrix.apply(right, bottom)])  # fmt: skip

    def within(self, other: Sequence[float]) -> "BoundingBox":
        box = BoundingBox(
            max(self[0], other[0]), max(self[1], other[1]), min(self[2], other[2]), min(self[3], other[3])
        )
        return NOWHERE if box.is_empty else box

    def overlaps(self, other: "BoundingBox") -> bool:
        return (
            self[1] + _TOUCHING < other[3]
            and other[1] + _TOUCHING < self[3]
            and self[0] + _TOUCHING < other[2]
            and other[0] + _TOUCHING < self[2]
        )


NOWHERE = BoundingBox(math.inf, math.inf, -math.inf, -math.inf)


def around(coordinates: Sequence[float]) -> BoundingBox:
    """The box of x, y, x, y..."""
    xs = coordinates[::2]
    ys = coordinates[1::2]
    return BoundingBox(min(xs), min(ys), max(xs), max(ys)) if xs else NOWHERE


def union(boxes: Iterable[BoundingBox]) -> BoundingBox:
    lefts, tops, rights, bottoms = zip(NOWHERE, *boxes, strict=True)
    return BoundingBox(min(lefts), min(tops), max(rights), max(bottoms))


def scale_of(matrix: Matrix) -> float:
    """The larger of its two axes' magnifications."""
    return max(math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d))


def inverse(matrix: Matrix) -> Matrix | None:
    """None for a matrix that squashes everything flat."""
    a, b, c, d, e, f = matrix
    area = a * d - b * c
    if abs(area) < 1e-12:
        return None
    return Matrix(d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area)


def stroke_reach(stroke: Stroke | None) -> float:
    """How far a line's ink can lie from its path."""
    if stroke is None:
        return 0.0
    return stroke.width * (_MITER_LIMIT / 2 if stroke.join == "miter" else math.sqrt(0.5))


class Bounds:
    """Measures items, remembering each frame and outline."""

    def __init__(self) -> None:
        self.outlines: LazyDict[Outline, BoundingBox] = LazyDict(
            lambda outline: around([value for _, values in outline.segments for value in values])
        )
        self.items: LazyDict[Frame, list[BoundingBox]] = LazyDict(lambda frame: [self.of(item) for item in frame.items])
        self.frames: LazyDict[Frame, BoundingBox] = LazyDict(lambda frame: union(self.items[frame]))

    def of(self, item: Item) -> BoundingBox:
        if isinstance(item, Shape):
            return self.outlines[item.outline].moved(item.x, item.y).grown(stroke_reach(item.stroke))
        if isinstance(item, TextRun):
            return _text_box(item)
        if isinstance(item, Picture):
            return around((item.x, item.y, item.x + item.width, item.y + item.height))
        if isinstance(item, Group):
            box = self.frames[item.frame]
            return (box.within(self.outlines[item.clip]) if item.clip else box).transformed(item.matrix)
        return NOWHERE


def _text_box(run: TextRun) -> BoundingBox:
    if not run.words:
        return NOWHERE
    left = top = right = bottom = pen = 0.0
    for word in run.words:
        ink = word_ink(run.font, word)
        left = min(left, pen + ink[0])
        top = min(top, ink[1])
        right = max(right, pen + ink[2])
        bottom = max(bottom, ink[3])
        pen += word.width
    box = BoundingBox(left * run.size, top * run.size, right * run.size, bottom * run.size)
    return box.moved(run.x, run.y).grown(stroke_reach(run.outline))
