"""The layer that turns or fades a box."""

from functools import lru_cache

from printkit.base.geometry import IDENTITY, Rect, rotated
from printkit.layout.boxes.box import PLAIN, Box, Look
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.soft_effects import fading_mask
from printkit.layout.boxes.surface import Surface
from printkit.template.measures import FILL

_ROOMY = 1e6  # points; a width at which nothing wraps
# The keys that say where a box goes in its parent, as opposed to what is in it.
_PLACING = (
    *("width", "height", "min_width", "min_height", "max_width", "margin", "anchor", "offset", "at"),
    *("keep_with_next", "wide", "rotate", "opacity", "fade_out"),
)


@lru_cache(maxsize=256)
def outer_and_inner(look: Look) -> tuple[Look, Look]:
    """Part a look into that of the layer, and that of the box inside it."""
    outer = PLAIN._replace(**{key: getattr(look, key) for key in _PLACING})
    inner = look._replace(**{key: getattr(PLAIN, key) for key in _PLACING})
    if look.height:
        inner = inner._replace(height=FILL)
    return outer, inner


class LayerLayout(BoxLayout):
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
        if given and given.points:
            length = given.points
        else:
            _, natural = self.inner.widths(scale)
            length = min(natural, _ROOMY)
        thickness = self.inner.height(length, scale)
        return thickness, thickness

    def inner_height(self, width: float, scale: float) -> float:
        if not self._is_sideways:
            return self.inner.height(width, scale)
        least, natural = self.inner.widths(scale)
        return least if self.look.height else natural

    def inner_baseline(self, width: float, scale: float) -> float | None:
        if self.look.rotate:
            return None
        return self.inner.baseline(width, scale)

    def fits(self, width: float, height: float, scale: float) -> bool:
        return True

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        degrees = self.look.rotate
        middle_x = x + width / 2
        middle_y = y + height / 2
        area = Rect(middle_x - width / 2, middle_y - height / 2, width, height)
        if self._is_sideways:
            area = Rect(middle_x - height / 2, middle_y - width / 2, height, width)
        layer = surface.layer(degrees, middle_x, middle_y)
        self.inner.place(layer, *area, scale)
        matrix = IDENTITY
        if degrees:
            matrix = rotated(degrees, middle_x, middle_y)
        mask = None
        if self.look.fade_out:
            mask = fading_mask(self.look.fade_out, area)
        surface.add(layer, matrix, None, self.look.opacity, mask)
