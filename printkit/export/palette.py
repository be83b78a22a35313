"""How colours and pictures become the numbers in a file. This palette is RGB; a press has its own."""

from typing import TYPE_CHECKING

from printkit.base.color import Color
from printkit.base.frames import Raster
from printkit.export.shadows import pixels_of

if TYPE_CHECKING:
    from PIL.Image import Image


class Palette:
    space = "/DeviceRGB"
    operator = "rg"  # sets the fill colour; in capitals, the stroke's
    passes_jpegs = True
    gradient_steps = 1  # straight pieces from one stop to the next

    def parts(self, color: Color) -> tuple[float, ...]:
        return color[:3]

    def pixels(self, raster: Raster, width: int, height: int) -> tuple["Image", "Image | None"]:
        """A picture's colours and its alpha, at about the size that is asked for."""
        return split_alpha(pixels_of(raster, width, height))


def split_alpha(image: "Image") -> tuple["Image", "Image | None"]:
    """An alpha channel that hides nothing is dropped."""
    if image.mode not in ("LA", "RGBA"):
        return image, None
    alpha = image.getchannel("A")
    return image.convert(image.mode[:-1]), None if alpha.getextrema()[0] == 255 else alpha
