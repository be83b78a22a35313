"""Frames and rasters as RGB pixels. A soft shadow's pixels are drawn here too, from the frame that casts it."""

from typing import TYPE_CHECKING

from printkit.base.color import Color
from printkit.base.frames import Frame, Raster, ShadowRaster
from printkit.base.geometry import Rect
from printkit.export.palette import Palette, split_alpha

if TYPE_CHECKING:
    from PIL.Image import Image

_PIXELS_A_BLUR = 5  # a shadow is drawn coarsely, since it has no detail to lose


class RgbPalette(Palette):
    def parts(self, color: Color) -> tuple[float, ...]:
        return color.red, color.green, color.blue

    def pixels(self, raster: Raster, width: int, height: int) -> tuple["Image", "Image | None"]:
        return split_alpha(pixels_of(raster, width, height))


def render(frame: Frame, area: Rect, width: int, height: int, transparent: bool = False) -> "Image":
    """Draw that area of the frame at exactly that many pixels: RGB on white, or RGBA."""
    from printkit.export.rasterize import RasterView, rasterize

    (image,) = rasterize([RasterView(frame, area, width, height, transparent)], RgbPalette())
    return image


def render_whole(frame: Frame, scale: float) -> "Image":
    """Draw the whole frame on nothing, as RGBA, at `scale` pixels to a point."""
    width = max(1, round(frame.width * scale))
    height = max(1, round(frame.height * scale))
    return render(frame, Rect(0.0, 0.0, frame.width, frame.height), width, height, transparent=True)


def pixels_of(raster: Raster, width: int, height: int, keep_cmyk: bool = False, rough: bool = False) -> "Image":
    """Decode a picture, or draw a shadow. A `rough` one is no larger than was asked for."""
    from printkit.art.pixels import decode

    if not isinstance(raster, ShadowRaster):
        return decode(raster, width, height, keep_cmyk, rough)
    if rough:
        return _shadow(raster, min(1.0, width / raster.width, height / raster.height))
    return _shadow(raster, 1.0)


def _shadow(shadow: ShadowRaster, share: float) -> "Image":
    from PIL import Image, ImageFilter

    color = shadow.color
    scale = min(_PIXELS_A_BLUR / max(shadow.blur, 0.01), shadow.width / shadow.caster.width)
    cover = render_whole(shadow.caster, scale).getchannel("A")
    cover = cover.filter(ImageFilter.GaussianBlur(shadow.blur * scale / 2))
    cover = cover.point(lambda level: min(255, level * shadow.strength) * color.alpha)
    size = max(1, round(shadow.width * share)), max(1, round(shadow.height * share))
    image = Image.new("RGB", size, tuple(round(part * 255) for part in color.rgb))
    image.putalpha(cover.resize(size, Image.Resampling.BILINEAR))
    return image
