"""Opaque CMYK pictures that stand in for transparency.

They are blended ink by ink, as a press would blend them, so a patch meets the vector colours round it without a seam.
"""

from functools import partial

from PIL import Image, ImageChops, ImageFilter

from printkit.base.color import Color
from printkit.base.frames import Frame, Group, Item, Picture, Raster
from printkit.export.bounds import BoundingBox, Bounds, inverse
from printkit.export.images import PRINT_DPI, GeneratedRaster, pixels_for
from printkit.export.palette import Palette
from printkit.export.press.backdrop import DrawingPosition
from printkit.export.press.inks import Inks
from printkit.export.rasterize import RasterView, rasterize

_MOST_FINE_PIXELS = 24_000_000  # a larger patch is made at PRINT_DPI


class _Plates(Palette):
    """Three of the inks as if they were red, green and blue light, which is all that PDFium draws."""

    passes_jpegs = False
    gradient_steps = Inks.gradient_steps

    def __init__(self, inks: Inks, plates: tuple[int, int, int]) -> None:
        self._inks = inks
        self._plates = plates

    def parts(self, color: Color) -> tuple[float, ...]:
        inks = self._inks.parts(color)
        return tuple(1 - inks[plate] for plate in self._plates)

    def pixels(self, raster: Raster, width: int, height: int) -> tuple[Image.Image, Image.Image | None]:
        image, alpha = self._inks.pixels(raster, width, height)
        inks = ImageChops.invert(image).split()
        return Image.merge("RGB", [inks[plate] for plate in self._plates]), alpha


def patch(
    item: Item, position: DrawingPosition, area: BoundingBox, scale: float, dpi: int, bounds: Bounds, inks: Inks
) -> Picture:
    """Make a picture of the item and all that is beneath it, masked to where the item itself leaves a mark."""
    rect = area.rect
    if pixels_for(rect.width * scale, dpi) * pixels_for(rect.height * scale, dpi) > _MOST_FINE_PIXELS:
        dpi = PRINT_DPI
    width = pixels_for(rect.width * scale, dpi)
    height = pixels_for(rect.height * scale, dpi)
    layers: list[Item] = [item]
    for level, matrix in position.levels():
        there = area.transformed(matrix)
        boxes = bounds.items[level.frame]
        near = tuple(level.frame.items[index] for index in range(level.number) if there.overlaps(boxes[index]))
        if back := inverse(matrix):
            layers.insert(0, Group(Frame(0, 0, near), back))
    scene = RasterView(Frame(0, 0, tuple(layers)), rect, width, height)
    alone = RasterView(Frame(0, 0, (item,)), rect, width, height, transparent=True)
    return Picture(*rect, GeneratedRaster(width, height, partial(_paint, scene, alone, inks)))


def _paint(scene: RasterView, alone: RasterView, inks: Inks) -> tuple[Image.Image, Image.Image | None]:
    (colors,) = rasterize([scene], _Plates(inks, (0, 1, 2)))
    black, marked = rasterize([scene, alone], _Plates(inks, (3, 3, 3)))
    image = inks.within_limit(ImageChops.invert(Image.merge("CMYK", [*colors.split(), black.getchannel(0)])))
    # A pixel more all round hides the edge of any text that stands in beneath.
    reach = marked.getchannel("A").point(lambda level: 255 if level else 0).filter(ImageFilter.BoxBlur(1))
    least, _ = reach.getextrema()
    if least:
        return image, None
    return image, reach.point(lambda level: 0 if level else 255, "1")
