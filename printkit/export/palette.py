"""How colours and pictures become the numbers in a file. `rgb.py` has the usual palette; a press has its own."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from printkit.base.color import Color
from printkit.base.frames import Raster

if TYPE_CHECKING:
    from PIL.Image import Image


class Palette(ABC):
    space = "/DeviceRGB"
    operator = "rg"  # sets the fill colour; in capitals, the stroke's
    passes_jpegs = True
    gradient_steps = 1  # straight pieces from one stop to the next

    @abstractmethod
    def parts(self, color: Color) -> tuple[float, ...]:
        """Return the numbers that the operator takes for this colour."""

    @abstractmethod
    def pixels(self, raster: Raster, width: int, height: int) -> tuple["Image", "Image | None"]:
        """Return a picture's colours and its alpha, at about the size that is asked for."""


def split_alpha(image: "Image") -> tuple["Image", "Image | None"]:
    """Part a picture's colours from its alpha, which is dropped if it hides nothing."""
    if image.mode not in ("LA", "RGBA"):
        return image, None
    colors = image.convert(image.mode.removesuffix("A"))
    alpha = image.getchannel("A")
    least, _ = alpha.getextrema()
    if least == 255:
        return colors, None
    return colors, alpha
