"""Boxes one under another, and where such a column may break between pages."""

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

from printkit.base.geometry import Rect
from printkit.base.places import Place
from printkit.layout.boxes.box import PLAIN, Box
from printkit.layout.boxes.box_layout import BoxLayout, Halves, across, widest_of
from printkit.layout.boxes.kind import container, shown
from printkit.layout.boxes.properties import LINE_UP, NO_GAP
from printkit.layout.boxes.sharing import grown, squeezed
from printkit.layout.boxes.surface import TOLERANCE, Surface
from printkit.layout.boxes.tree import Drawable, Tree
from printkit.template.text_style import TextStyle

_SMALL_PANEL = 200.0  # points; a box with a ground or border that is no taller than this is kept whole
_FILL_Y = attrgetter("fill_y")
_BREAKS = attrgetter("breaks")
_HAS_SHARE_OF_HEIGHT = attrgetter("sizing.has_share_of_height")


class ColumnBox(Drawable):
    def __init__(self, gap: float = 0.0, spread: bool = False) -> None:
        self.gap = gap
        self.spread = spread

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return ColumnLayout(box, floor, self, [tree.layout(child, floor) for child in box.children])


def _column(given: Mapping[str, Any]) -> ColumnBox:
    return ColumnBox(row_gap(given), given.get("spread", False))


COLUMN = container("Boxes, one under another.", _column, LINE_UP)


def row_gap(given: Mapping[str, Any]) -> float:
    """Return the gap that a box's keys ask for between one row and the next."""
    between_rows, _ = given.get("gap", NO_GAP)
    return float(between_rows)


def single(boxes: Sequence[Box], style: TextStyle, place: Place) -> Box:
    """Return the only box, or else a column of them all."""
    if len(boxes) == 1:
        return boxes[0]
    return Box("column", PLAIN, style, place, ColumnBox(), shown(boxes))


class ColumnLayout(BoxLayout):
    only_holds = True

    def __init__(
        self, box: Box, floor: float | None, column: ColumnBox, children: Sequence[BoxLayout], is_plain: bool = False
    ) -> None:
        """`is_plain` says that no child grows or breaks, which spares each page of a book a look at all the rest."""
        super().__init__(box, floor)
        self.hold(children)
        self._column = column
        self._child_heights: dict[tuple[int, float], list[float]] = {}
        self.gap = column.gap
        self.gaps = 0.0
        if children:
            self.gaps = self.gap * (len(children) - 1)
            self.keeps_with_next = self.keeps_with_next or children[-1].keeps_with_next
        self.weights: Sequence[float] = ()
        if not is_plain:
            self.weights = list(map(_FILL_Y, children))
            self.breaks = any(map(_BREAKS, children))
        if box.look.height is None:  # it grows for the sake of a child that does
            self.fill_y = sum(self.weights)

    def inner_widths(self, scale: float) -> tuple[float, float]:
        return widest_of(self.children, scale)

    def inner_height(self, width: float, scale: float) -> float:
        return sum(self._natural_heights(width, scale)) + self.gaps

    def _natural_heights(self, width: float, scale: float) -> list[float]:
        """Return the children's heights, which are measured once for sizing, fitting and drawing alike."""
        key = (round(width * 1000), scale)
        heights = self._child_heights.get(key)
        if heights is None:
            heights = [child.height(child.width_in(width), scale) for child in self.children]
            self._child_heights[key] = heights
        return heights

    def _heights_in(self, width: float, height: float, scale: float) -> list[float]:
        if any(map(_HAS_SHARE_OF_HEIGHT, self.children)):
            return [child.height(child.width_in(width), scale, height) for child in self.children]
        return self._natural_heights(width, scale)

    def outgrows(self, width: float, room: float, scale: float) -> bool:
        inner_width = width - self.sizing.around_x
        is_measured = (round(inner_width * 1000), scale) in self._child_heights
        if self.look.height or (is_measured and not self.overlaps):
            return super().outgrows(width, room, scale)
        left = room - self.sizing.around_y
        for child in self.children:
            own_width = child.width_in(inner_width)
            if child.outgrows(own_width, left, scale):
                return True
            left -= child.height(own_width, scale) + self.gap
        return super().outgrows(width, room, scale)

    def inner_baseline(self, width: float, scale: float) -> float | None:
        if not self.children:
            return None
        first = self.children[0]
        return first.baseline(first.width_in(width), scale)

    def fits(self, width: float, height: float, scale: float) -> bool:
        """Only the height counts. One wide line is for its own box to shrink, and not for all of its neighbours."""
        return sum(self._heights_in(width, height, scale)) + self.gaps <= height + TOLERANCE

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        # 1. Settle the heights. Too many are squeezed, and spare room goes to the boxes, between them or round them.
        heights = self._heights_in(width, height, scale)
        total = sum(heights)
        room = height - self.gaps
        gap = self.gap
        if total > room + TOLERANCE:
            heights = squeezed(room, heights, self._heights_in(width, height, 0.0))
            excess = sum(heights) - room
            if excess > TOLERANCE:
                self.too_tall(surface, Rect(x, y, width, height), excess)
        elif any(self.weights):
            heights = grown(room, heights, self.weights)
        elif self._column.spread and len(heights) > 1:
            gap += (room - total) / (len(heights) - 1)
        else:
            y += (room - total) * self.sizing.lowering

        # 2. Place each box under the last.
        for index, child in enumerate(self.children):
            own_height = heights[index]
            if child.sizing.stretches:
                child.place(surface, x, y, width, own_height, scale)
            else:
                self._align(surface, child, Rect(x, y, width, own_height), scale)
            y += own_height + gap

    def _align(self, surface: Surface, child: BoxLayout, area: Rect, scale: float) -> None:
        """Place a box that has a width of its own."""
        width = child.width_in(area.width)
        if width > area.width + TOLERANCE and not self.look.clip:
            child.too_wide(surface, area, width - area.width)
        left = area.x + (area.width - width) * across(child.box.style)
        child.place(surface, left, area.y, width, area.height, scale)

    def inner_split(self, width: float, room: float, scale: float, insist: bool) -> Halves:
        children = self.children
        is_panel = self.look.background or self.look.border
        if is_panel and not (insist or self.breaks) and self.needed(width, scale) < _SMALL_PANEL:
            return None, self
        for index, child in enumerate(children):
            if child.box.kind == "page_break":
                return self._first(children[:index]), self._rest(children[index + 1 :])
            own_width = child.width_in(width)
            if child.breaks or child.outgrows(own_width, room, scale):
                return self._split_at(index, own_width, room, scale, insist)
            room -= child.height(own_width, scale) + self.gap
        return self, None

    def _split_at(self, index: int, width: float, room: float, scale: float, insist: bool) -> Halves:
        """Part the column in or before the child that does not fit in the room left for it."""
        children = self.children
        child = children[index]
        start = index  # of the boxes that must stay with it
        while start and children[start - 1].keeps_with_next:
            start -= 1
        head, tail = child.split(width, room, scale)
        if insist and head is None and tail is child and not start:
            head, tail = child.split(width, room, scale, insist=True)
        rest = list(children[index + 1 :])
        if tail:
            rest.insert(0, tail)
        if head:
            return self._first([*children[:index], head]), self._rest(rest)
        if not start and tail is child:
            return None, self
        return self._first(children[:start]), self._rest([*children[start:index], *rest])

    def lowered(self, width: float, room: float, scale: float) -> BoxLayout:
        excess = self.height(width, scale) - room
        if excess <= TOLERANCE:
            return self
        children = list(self.children)
        for index, child in enumerate(self.children):
            own_width = child.width_in(width - self.sizing.around_x)
            children[index] = child.lowered(own_width, child.height(own_width, scale) - excess, scale)
            if children[index] is not child:
                return self._first(children) or self
        return self

    def _of(self, children: Sequence[BoxLayout]) -> "ColumnLayout | None":
        if not children:
            return None
        is_plain = not (self.breaks or any(self.weights))
        return ColumnLayout(self.box, self.floor, self._column, children, is_plain)

    def _first(self, children: Sequence[BoxLayout]) -> "ColumnLayout | None":
        """Make the part before a break."""
        return self._of(children)

    def _rest(self, children: Sequence[BoxLayout]) -> "ColumnLayout | None":
        """Make the part after a break. Empty room is not carried over to the top of a page."""
        start = 0
        while start < len(children) and children[start].box.kind == "space":
            start += 1
        return self._of(children[start:])
