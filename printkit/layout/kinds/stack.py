"""Boxes in layers."""

from collections.abc import Sequence

from printkit.base.geometry import Point
from printkit.layout.boxes.box import Box, Look
from printkit.layout.boxes.box_layout import BoxLayout, widest_of
from printkit.layout.boxes.kind import container
from printkit.layout.boxes.surface import Surface
from printkit.layout.boxes.tree import Drawable, Tree


class StackBox(Drawable):
    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return StackLayout(box, floor, [tree.layout(child, floor, "stack") for child in box.children])


STACK = container("Boxes in layers, the last on top.", lambda given: StackBox())


class StackLayout(BoxLayout):
    """Its size is that of its largest plain layer. Anchored ones count only if there is no other."""

    only_holds = True

    def __init__(self, box: Box, floor: float | None, children: Sequence[BoxLayout]) -> None:
        super().__init__(box, floor)
        self.hold(children)

    def _measured(self) -> Sequence[BoxLayout]:
        """Return the layers that give it its size."""
        plain = []
        anchored = []
        for child in self.children:
            if child.look.at is not None or (child.is_backdrop and not child.sizing.has_height):
                continue
            if child.look.anchor is None:
                plain.append(child)
            else:
                anchored.append(child)
        return plain or anchored or self.children

    def inner_widths(self, scale: float) -> tuple[float, float]:
        return widest_of(self._measured(), scale)

    def inner_height(self, width: float, scale: float) -> float:
        heights = [child.height(child.width_in(width), scale) for child in self._measured()]
        return max(heights, default=0.0)

    def fits(self, width: float, height: float, scale: float) -> bool:
        """Each layer shrinks by itself."""
        return True

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        for child in self.children:
            if child.sizing.covers_stack:
                child.place(surface, x, y, width, height, scale)
                continue
            own_width, own_height = _size_of(child, width, height, scale)
            left, top = _corner_of(child, own_width, own_height, width, height)
            across, down = _offset_of(child.look, width, height)
            child.place(surface, x + left + across, y + top + down, own_width, own_height, scale)


def _size_of(layer: BoxLayout, width: float, height: float, scale: float) -> tuple[float, float]:
    """Return a layer's size in a stack of this size. One that says where it goes hugs its contents."""
    look = layer.look
    hugs = layer.sizing.is_positioned and not layer.is_backdrop
    if hugs and look.width is None:
        _, natural = layer.widths(scale)
        own_width = min(width, natural) or width
    else:
        own_width = layer.width_in(width)
    if layer.sizing.has_height:
        return own_width, layer.height(own_width, scale, height)
    keeps_proportions = layer.box.kind == "image" and look.width
    if (hugs or keeps_proportions) and look.height is None:
        return own_width, min(height, layer.height(own_width, scale)) or height
    return own_width, height


def _corner_of(layer: BoxLayout, own_width: float, own_height: float, width: float, height: float) -> Point:
    """Return where a layer's top left corner is, before its offset. One with a size and no position is centred."""
    look = layer.look
    if look.at:
        across, down = look.at
        return across.within(width) - own_width / 2, down.within(height) - own_height / 2
    if look.anchor:
        side, level = look.anchor
        return (width - own_width) * side, (height - own_height) * level
    if layer.sizing.has_height and layer.sizing.width and not look.offset:
        return (width - own_width) / 2, (height - own_height) / 2
    return 0.0, 0.0


def _offset_of(look: Look, width: float, height: float) -> Point:
    """Return how far a layer is moved. An offset runs inwards from its anchor."""
    if not look.offset:
        return 0.0, 0.0
    given_across, given_down = look.offset
    across = given_across.within(width)
    down = given_down.within(height)
    if look.anchor and not look.at:
        side, level = look.anchor
        if side == 1:
            across = -across
        if level == 1:
            down = -down
    return across, down
