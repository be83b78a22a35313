"""What lies beneath an item, found from the frames' geometry."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.base.area_index import AreaIndex
from printkit.base.color import WHITE, Color
from printkit.base.frames import Frame, Gradient, Group, Item, Picture, Shape, TextRun
from printkit.base.geometry import IDENTITY, Matrix
from printkit.export.bounds import BoundingBox, Bounds, inverse, scale_of, stroke_reach
from printkit.export.operators import LazyDict
from printkit.export.regions import side_of

_CROWDED = 64  # items; a frame with more gets an index


class DrawingPosition(NamedTuple):
    """An item's place in the drawing order. `matrix` takes its frame into the outer position's."""

    frame: Frame
    number: int
    outer: "DrawingPosition | None" = None
    matrix: Matrix = IDENTITY

    def levels(self) -> Iterator[tuple["DrawingPosition", Matrix]]:
        """This position and those around it, each with the way from here to its frame."""
        level: DrawingPosition | None = self
        matrix = IDENTITY
        while level is not None:
            yield level, matrix
            matrix = matrix.then(level.matrix)
            level = level.outer


class BackdropMark(NamedTuple):
    """Paint that reaches an area."""

    paint: Color | Gradient | Picture
    area: BoundingBox  # in the paint's own frame
    scale: float  # of that frame on the page
    hides_all: bool = False  # it is opaque over the whole area


class Backdrop:
    """When in doubt it finds too much, never too little."""

    def __init__(self) -> None:
        self.bounds = Bounds()
        self._indexes: LazyDict[Frame, AreaIndex] = LazyDict(self._index)

    def beneath(self, position: DrawingPosition, area: BoundingBox, scale: float) -> list[BackdropMark]:
        """The marks that show in this area before the item is drawn, topmost first. The last hides all."""
        marks = []
        for level, matrix in position.levels():
            outer_scale = scale / (scale_of(matrix) or 1.0)
            for mark in self._marks(level.frame, level.number, area.transformed(matrix), outer_scale, True):
                marks.append(mark)
                if mark.hides_all:
                    return marks
        return [*marks, BackdropMark(WHITE, area, scale, True)]

    def is_bare(self, position: DrawingPosition, area: BoundingBox) -> bool:
        """Whether nothing at all comes near."""
        for level, matrix in position.levels():
            there = area.transformed(matrix)
            if next(self._earlier(level.frame, level.number, there), None) is not None:
                return False
        return True

    def _earlier(self, frame: Frame, count: int, area: BoundingBox) -> Iterator[int]:
        """Which of the first `count` items reach the area, topmost first."""
        boxes = self.bounds.items[frame]
        near = self._indexes[frame].near(area) if count > _CROWDED else range(count)
        return (index for index in reversed(near) if index < count and area.overlaps(boxes[index]))

    def _index(self, frame: Frame) -> AreaIndex:
        index = AreaIndex(frame.width, frame.height)
        for number, box in enumerate(self.bounds.items[frame]):
            index.add(number, box)
        return index

    def _marks(self, frame: Frame, count: int, area: BoundingBox, scale: float, whole: bool) -> Iterator[BackdropMark]:
        for index in self._earlier(frame, count, area):
            yield from self._item_marks(frame.items[index], area, scale, whole)

    def _item_marks(self, item: Item, area: BoundingBox, scale: float, whole: bool) -> Iterator[BackdropMark]:
        if isinstance(item, Group) and (back := inverse(item.matrix)):
            inner = area.transformed(back)
            side = side_of(item.clip, inner, False) if item.clip else "inside"
            if side != "outside":
                whole = whole and side == "inside" and not item.is_see_through
                yield from self._marks(item.frame, len(item.frame.items), inner, scale * scale_of(item.matrix), whole)
        elif isinstance(item, Shape):
            inner = area.moved(-item.x, -item.y)
            if item.stroke and side_of(item.outline, inner.grown(stroke_reach(item.stroke)), False) == "across":
                yield BackdropMark(item.stroke.color, area, scale)
            if item.fill and (side := side_of(item.outline, inner, item.even_odd)) != "outside":
                opaque = all(color.alpha >= 1 for color in colors_of(item.fill))
                yield BackdropMark(item.fill, area, scale, whole and opaque and side == "inside")
        elif isinstance(item, TextRun):
            yield BackdropMark(item.color, area, scale)
            if item.outline:
                yield BackdropMark(item.outline.color, area, scale)
        elif isinstance(item, Picture):
            yield BackdropMark(item, area, scale)


def colors_of(paint: Color | Gradient) -> list[Color]:
    return [paint] if isinstance(paint, Color) else [color for _, color in paint.stops]
