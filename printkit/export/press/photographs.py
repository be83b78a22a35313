"""A photograph as a CMYK JPEG whose ink, once decoded, is still within the limit."""

from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageChops, ImageMath

from printkit.art.rasters import opened
from printkit.base.frames import Raster
from printkit.export.press.inks import Inks

_QUALITY = 90
_DECODERS_DIFFER = 4  # levels of ink, of 255 to a plate
_MOST_SPARE = 64  # giving up more than this would lighten the shadows, so the picture stays lossless
_FLAT = 0.6  # a drawing has at least this share of pixels that repeat the one before
_ADOBE, _TRANSFORM_AT, _YCCK = b"Adobe", 11, 2


class Photograph(NamedTuple):
    data: bytes
    decoded: Image.Image


def as_photograph(raster: Raster, image: Image.Image, inks: Inks) -> Photograph | None:
    """None for what must stay lossless: a file that was, a drawing, and a picture whose inks are the user's own."""
    with opened(raster.path) as source:
        if source.format not in ("JPEG", "MPO") or source.mode == "CMYK" or _is_drawing(image):
            return None
    most, spare = int(inks.limit * 255) - _DECODERS_DIFFER, 16
    while spare <= _MOST_SPARE:
        data = _encoded(inks.within_limit(image, spare))
        with Image.open(BytesIO(data), formats=["JPEG"]) as jpeg:
            decoded = ImageChops.invert(jpeg)
        bands = dict(zip("cmyk", decoded.split(), strict=True))
        over = ImageMath.lambda_eval(lambda v: v["c"] + v["m"] + v["y"] + v["k"], **bands).getextrema()[1] - most
        if over <= 0:
            return Photograph(data, decoded)
        spare += over + 8  # ringing overshoots at edges, and a little differently each time
    return None


def _is_drawing(image: Image.Image) -> bool:
    cyan, magenta, yellow, black = ImageChops.difference(image, ImageChops.offset(image, 1, 0)).split()
    changes = ImageChops.lighter(ImageChops.lighter(cyan, magenta), ImageChops.lighter(yellow, black))
    return changes.histogram()[0] >= _FLAT * image.width * image.height


def _encoded(image: Image.Image) -> bytes:
    """As YCCK, which is far smaller than four plain plates. Pillow writes only those, so it is given YCCK as them."""
    light = Image.merge("RGB", ImageChops.invert(image).split()[:3]).convert("YCbCr")
    planes = Image.merge("CMYK", [*light.split(), image.getchannel("K")])
    out = BytesIO()
    ImageChops.invert(planes).save(out, "JPEG", quality=_QUALITY, optimize=True)  # it turns every CMYK JPEG over
    data = bytearray(out.getvalue())
    data[data.index(_ADOBE) + _TRANSFORM_AT] = _YCCK
    return bytes(data)
