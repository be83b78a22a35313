"""Boxes one under another, and where such a column may break between pages."""

from collections.abc import Sequence
from dataclasses import dataclass

from printkit.base.geometry import Rect
from printkit.base.places import Place
from printkit.layout.boxes.box import PLAIN, Box, Content
from printkit.layout.boxes.box_layout import BoxLayout, Halves, across
from printkit.layout.boxes.kind import container, shown
from printkit.layout.boxes.properties import LINE_UP, NO_GAP
from printkit.layout.boxes.sharing import grown, squeezed
from printkit.layout.boxes.surface import TOLERANCE, Surface
from printkit.layout.boxes.tree import Tree
from printkit.template.text_style import TextStyle

_SMALL_PANEL = 200.0  # points; a box with a ground or border that is no taller than this is kept whole


@dataclass(frozen=True, slots=True)
class ColumnBox(Content):
    gap: float = 0.0
    spread: bool = False

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return ColumnLayout(box, floor, self, [tree.layout(child, floor) for child in box.children])


COLUMN = container(
    "Boxes, one under another.",
    lambda given: ColumnBox(given.get("gap", NO_GAP)[0], given.get("spread", False)),
    LINE_UP,
)


def single(boxes: Sequence[Box], style: TextStyle, place: Place) -> Box:
    """Several boxes where one is expected make a column."""
    return boxes[0] if len(boxes) == 1 else Box("column", PLAIN, style, place, ColumnBox(), shown(boxes))


class ColumnLayout(BoxLayout):
    only_holds = True

    def __init__(
        self, box: Box, floor: float | None, column: ColumnBox, children: Sequence[BoxLayout], is_plain: bool = False
    ) -> None:
        """`is_plain` says that no child grows or breaks, which spares each page of a book a look at all the rest."""
        super().__init__(box, floor)
        self.hold(children)
        self._column = column
        self.gap = column.gap
        self.gaps = self.gap * max(len(children) - 1, 0)
        self.weights = [0.0] * len(children) if is_plain else [child.fill_y for child in children]
        self.breaks = not is_plain and any(child.breaks for child in children)
        if children and children[-1].keeps_with_next:
            self.keeps_with_next = True
        if box.look.height is None:  # it grows for the sake of a child that does
            self.fill_y = sum(self.weights)

    def inner_widths(self, scale: float) -> tuple[float, float]:
        widths = [child.widths(scale) for child in self.children] or [(0.0, 0.0)]
        return max([least for least, _ in widths]), max([natural for _, natural in widths])

    def inner_height(self, width: float, scale: float) -> float:
        return sum([child.height(child.width_in(width), scale) for child in self.children]) + self.gaps

    def outgrows(self, width: float, room: float, scale: float) -> bool:
        inner_width = width - self.around_x
        left = room - self.around_y
        for child in () if self.look.height else self.children:
            if child.outgrows(child.width_in(inner_width), left, scale):
                return True
            left -= child.height(child.width_in(inner_width), scale) + self.gap
        return super().outgrows(width, room, scale)

    def inner_baseline(self, width: float, scale: float) -> float | None:
        return self.children[0].baseline(self.children[0].width_in(width), scale) if self.children else None

    def fits(self, width: float, height: float, scale: float) -> bool:
        """One wide line is for its own box to shrink, not for all of its neighbours."""
        return sum(self._heights_in(width, height, scale)) + self.gaps <= height + TOLERANCE

    def _heights_in(self, width: float, height: float, scale: float) -> list[float]:
        return [child.height(child.width_in(width), scale, height) for child in self.children]

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        heights = self._heights_in(width, height, scale)
        room = height - self.gaps
        gap = self.gap
        if sum(heights) > room + TOLERANCE:
            heights = squeezed(room, heights, self._heights_in(width, height, 0.0))
            if (excess := sum(heights) - room) > TOLERANCE:
                self.overflow(surface, True, Rect(x, y + height, width, excess), excess)
        elif any(self.weights):
            heights = grown(room, heights, self.weights)
        elif self._column.spread and len(heights) > 1:
            gap += (room - sum(heights)) / (len(heights) - 1)
        else:
            y += (room - sum(heights)) * self.lowering
        for child, own_height in zip(self.children, heights, strict=True):
            own_width = child.width_in(width)
            if own_width > width + TOLERANCE and not self.look.clip:
                child.overflow(surface, False, Rect(x + width, y, own_width - width, own_height), own_width - width)
            left = x + (width - own_width) * across(child.box.style)
            child.place(surface, left, y, own_width, own_height, scale)
            y += own_height + gap

    def inner_split(self, width: float, room: float, scale: float, insist: bool) -> Halves:
        children = self.children
        look = self.look
        is_panel = look.background or look.border
        if is_panel and not (insist or self.breaks) and self.needed(width, scale) < _SMALL_PANEL:
            return None, self
        for index, child in enumerate(children):
            if child.box.kind == "page_break":
                return self._first(children[:index]), self._rest(children[index + 1 :])
            own_width = child.width_in(width)
            if not (child.breaks or child.outgrows(own_width, room, scale)):
                room -= child.height(own_width, scale) + self.gap
                continue
            start = index
            while start and children[start - 1].keeps_with_next:
                start -= 1
            head, tail = child.split(own_width, room, scale)
            if insist and head is None and tail is child and not start:
                head, tail = child.split(own_width, room, scale, insist=True)
            rest = [*filter(None, [tail]), *children[index + 1 :]]
            if head:
                return self._first([*children[:index], head]), self._rest(rest)
            if not start and tail is child:
                return None, self
            return self._first(children[:start]), self._rest([*children[start:index], *rest])
        return self, None

    def lowered(self, width: float, room: float, scale: float) -> BoxLayout:
        excess = self.height(width, scale) - room
        children = list(self.children)
        for index, child in enumerate(children if excess > TOLERANCE else ()):
            own_width = child.width_in(width - self.around_x)
            children[index] = child.lowered(own_width, child.height(own_width, scale) - excess, scale)
            if children[index] is not child:
                return self._first(children) or self
        return self

    def _of(self, children: Sequence[BoxLayout]) -> "ColumnLayout | None":
        is_plain = not (self.breaks or any(self.weights))
        return ColumnLayout(self.box, self.floor, self._column, children, is_plain) if children else None

    def _first(self, children: Sequence[BoxLayout]) -> "ColumnLayout | None":
        return self._of(children)

    def _rest(self, children: Sequence[BoxLayout]) -> "ColumnLayout | None":
        """Empty room is not carried over to the top of a page."""
        start = next((index for index, child in enumerate(children) if child.box.kind != "space"), len(children))
        return self._of(children[start:])
