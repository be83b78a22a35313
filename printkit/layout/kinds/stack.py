"""Boxes in layers."""

from collections.abc import Sequence
from dataclasses import dataclass

from printkit.layout.boxes.box import Box, Content
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.kind import container
from printkit.layout.boxes.surface import Surface
from printkit.layout.boxes.tree import Tree


@dataclass(frozen=True, slots=True)
class StackBox(Content):
    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return StackLayout(box, floor, [tree.layout(child, floor, "stack") for child in box.children])


STACK = container("Boxes in layers, the last on top.", lambda given: StackBox())


class StackLayout(BoxLayout):
    """Its size is that of its largest plain layer. Anchored ones count only if there is no other."""

    only_holds = True

    def __init__(self, box: Box, floor: float | None, children: Sequence[BoxLayout]) -> None:
        super().__init__(box, floor)
        self.hold(children)
        solid = [child for child in children if child.look.at is None and (child.has_height or not child.is_backdrop)]
        self._measured = [child for child in solid if child.look.anchor is None] or solid or children

    def inner_widths(self, scale: float) -> tuple[float, float]:
        widths = [child.widths(scale) for child in self._measured] or [(0.0, 0.0)]
        return max([least for least, _ in widths]), max([natural for _, natural in widths])

    def inner_height(self, width: float, scale: float) -> float:
        return max([child.height(child.width_in(width), scale) for child in self._measured], default=0.0)

    def fits(self, width: float, height: float, scale: float) -> bool:
        """Each layer shrinks by itself."""
        return True

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        for child in self.children:
            look = child.look
            own_width, own_height = self._size_of(child, width, height, scale)
            across, down = (look.offset[0].within(width), look.offset[1].within(height)) if look.offset else (0.0, 0.0)
            if look.at:
                left = look.at[0].within(width) - own_width / 2
                top = look.at[1].within(height) - own_height / 2
            else:
                is_sized = child.has_height and look.width is not None and not look.width.fill
                side, level = look.anchor or ((0.5, 0.5) if is_sized and not look.offset else (0.0, 0.0))
                left = (width - own_width) * side
                top = (height - own_height) * level
                across = -across if side == 1 else across
                down = -down if level == 1 else down
            child.place(surface, x + left + across, y + top + down, own_width, own_height, scale)

    def _size_of(self, child: BoxLayout, width: float, height: float, scale: float) -> tuple[float, float]:
        look = child.look
        hugs = (look.anchor or look.at or look.offset) and not child.is_backdrop
        own_width = child.width_in(width)
        if hugs and look.width is None:
            own_width = min(width, child.widths(scale)[1]) or width
        if child.has_height:
            return own_width, child.height(own_width, scale, height)
        if (hugs or (child.box.kind == "image" and look.width)) and look.height is None:
            return own_width, min(height, child.height(own_width, scale)) or height
        return own_width, height
