"""The layer that turns or fades a box."""

from printkit.base.geometry import IDENTITY, Rect, rotated
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.soft_effects import fading_mask
from printkit.layout.boxes.surface import Surface

_ROOMY = 1e6  # points; a width at which nothing wraps


class Layer(BoxLayout):
    """Holds a box that is turned or faded. After a quarter turn, its width and height are the room that it takes."""

    is_framed = False
    only_holds = True

    def __init__(self, box: Box, floor: float | None, inner: BoxLayout) -> None:
        super().__init__(box, floor)
        self.hold([inner])
        self.inner = inner
        self.is_backdrop = inner.is_backdrop
        self._is_sideways = box.look.rotate % 180 == 90

    def inner_widths(self, scale: float) -> tuple[float, float]:
        if not self._is_sideways:
            return self.inner.widths(scale)
        given = self.look.height
        length = given.points if given and given.points else min(self.inner.widths(scale)[1], _ROOMY)
        thickness = self.inner.height(length, scale)
        return thickness, thickness

    def inner_height(self, width: float, scale: float) -> float:
        if not self._is_sideways:
            return self.inner.height(width, scale)
        return self.inner.widths(scale)[0 if self.look.height else 1]

    def inner_baseline(self, width: float, scale: float) -> float | None:
        return None if self.look.rotate else self.inner.baseline(width, scale)

    def fits(self, width: float, height: float, scale: float) -> bool:
        return True

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        degrees = self.look.rotate
        middle_x = x + width / 2
        middle_y = y + height / 2
        if self._is_sideways:
            width, height = height, width
        layer = surface.layer(degrees, middle_x, middle_y)
        self.inner.place(layer, middle_x - width / 2, middle_y - height / 2, width, height, scale)
        fade = self.look.fade_out
        area = Rect(middle_x - width / 2, middle_y - height / 2, width, height)
        matrix = rotated(degrees, middle_x, middle_y) if degrees else IDENTITY
        surface.add(layer, matrix, None, self.look.opacity, fade and fading_mask(fade, area))
