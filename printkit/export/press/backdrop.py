"""What lies beneath an item, found from the frames' geometry."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.base.area_index import AreaIndex
from printkit.base.color import WHITE, Color
from printkit.base.frames import Frame, Gradient, Group, Item, Picture, Shape, TextRun, colors_of_fill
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
        """Yield this position and those around it, each with the way from here to its frame."""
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
    """Finds what is beneath an item. When in doubt it finds too much, never too little."""

    def __init__(self) -> None:
        self.bounds = Bounds()
        self._indexes: LazyDict[Frame, AreaIndex] = LazyDict(self._index)

    def beneath(self, position: DrawingPosition, area: BoundingBox, scale: float) -> list[BackdropMark]:
        """List the marks that show in this area before the item is drawn, topmost first. The last hides all."""
        marks = []
        for level, matrix in position.levels():
            outer_scale = scale / (scale_of(matrix) or 1.0)
            for mark in self._marks(level.frame, level.number, area.transformed(matrix), outer_scale, True):
                marks.append(mark)
                if mark.hides_all:
                    return marks
        return [*marks, BackdropMark(WHITE, area, scale, True)]

    def is_bare(self, position: DrawingPosition, area: BoundingBox) -> bool:
        """Say whether nothing at all comes near."""
        for level, matrix in position.levels():
            there = area.transformed(matrix)
            if next(self._earlier(level.frame, level.number, there), None) is not None:
                return False
        return True

    def _earlier(self, frame: Frame, count: int, area: BoundingBox) -> Iterator[int]:
        """Yield the index of each of the first `count` items that reaches the area, topmost first."""
        boxes = self.bounds.items[frame]
        near: Sequence[int] = range(count)
        if count > _CROWDED:
            near = self._indexes[frame].near(area)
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
        """Yield what an item paints in the area. `whole` is false inside a group that cuts or fades it."""
        if isinstance(item, Group):
            yield from self._group_marks(item, area, scale, whole)
        elif isinstance(item, Shape):
            yield from _shape_marks(item, area, scale, whole)
        elif isinstance(item, TextRun):
            yield BackdropMark(item.color, area, scale)
            if item.outline:
                yield BackdropMark(item.outline.color, area, scale)
        elif isinstance(item, Picture):
            yield BackdropMark(item, area, scale)

    def _group_marks(self, group: Group, area: BoundingBox, scale: float, whole: bool) -> Iterator[BackdropMark]:
        back = inverse(group.matrix)
        if back is None:
            return
        inner = area.transformed(back)
        side = side_of(group.clip, inner, False) if group.clip else "inside"
        if side != "outside":
            whole = whole and side == "inside" and not group.is_see_through
            yield from self._marks(group.frame, len(group.frame.items), inner, scale * scale_of(group.matrix), whole)


def _shape_marks(shape: Shape, area: BoundingBox, scale: float, whole: bool) -> Iterator[BackdropMark]:
    inner = area.moved(-shape.x, -shape.y)
    if shape.stroke and side_of(shape.outline, inner.grown(stroke_reach(shape.stroke)), False) == "across":
        yield BackdropMark(shape.stroke.color, area, scale)
    if shape.fill:
        side = side_of(shape.outline, inner, shape.even_odd)
        if side != "outside":
            is_opaque = all(color.alpha >= 1 for color in colors_of_fill(shape.fill))
            yield BackdropMark(shape.fill, area, scale, whole and is_opaque and side == "inside")
