"""The pixels of any raster, a soft shadow among them."""

from typing import TYPE_CHECKING

from printkit.base.frames import Raster, ShadowRaster
from printkit.base.geometry import Rect

if TYPE_CHECKING:
    from PIL.Image import Image

_PIXELS_A_BLUR = 5  # a shadow is drawn coarsely, since it has no detail to lose


def pixels_of(raster: Raster, width: int, height: int, keep_cmyk: bool = False, rough: bool = False) -> "Image":
    from printkit.art.pixels import decode

    if not isinstance(raster, ShadowRaster):
        return decode(raster, width, height, keep_cmyk, rough)
    return _shadow(raster, min(1.0, width / raster.width, height / raster.height) if rough else 1.0)


def _shadow(shadow: ShadowRaster, share: float) -> "Image":
    from PIL import Image, ImageFilter

    from printkit.export.png import render

    caster = shadow.caster
    color = shadow.color
    scale = min(_PIXELS_A_BLUR / max(shadow.blur, 0.01), shadow.width / caster.width)
    width, height = (max(1, round(side * scale)) for side in (caster.width, caster.height))
    cover = render(caster, Rect(0.0, 0.0, caster.width, caster.height), width, height, transparent=True).getchannel("A")
    cover = cover.filter(ImageFilter.GaussianBlur(shadow.blur * scale / 2))
    cover = cover.point(lambda level: min(255, level * shadow.strength) * color.alpha)
    size = max(1, round(shadow.width * share)), max(1, round(shadow.height * share))
    image = Image.new("RGB", size, tuple(round(part * 255) for part in color[:3]))
    image.putalpha(cover.resize(size, Image.Resampling.BILINEAR))
    return image
