"""A photograph as a CMYK JPEG whose ink, once decoded, is still within the limit."""

import math
from functools import cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageChops, ImageMath
from PIL.JpegImagePlugin import JpegImageFile

from printkit.art.rasters import opened
from printkit.base.frames import Raster
from printkit.export.press.inks import Inks

_QUALITIES = (90, 88, 85, 82, 80)  # the lowest that is no coarser than the photograph's own is used, or else the first
_DECODERS_DIFFER = 4  # levels of ink, of 255 to a plate
_SPARE = (16, 20, 20, 24, 32, 32, 32, 32)  # levels of ink given up at each try; after the last, it stays lossless
_BLOCK = 8  # pixels along a side of the squares that JPEG encodes one by one
_FLAT = 0.6  # a drawing has at least this share of pixels that repeat the one before,
_SHARP = 0.002  # and at least this share that differ from it sharply,
_EDGE = 48  # which is by this many levels
_ADOBE = b"Adobe"
_TRANSFORM_AT = 11
_YCCK = 2


class Photograph(NamedTuple):
    data: bytes
    decoded: Image.Image


def as_photograph(raster: Raster, image: Image.Image, inks: Inks) -> Photograph | None:
    """Encode a picture's inks as a JPEG.

    Return None for what must stay lossless: a file that was, a drawing, and a picture whose inks are the user's own.
    """
    with opened(raster.path) as source:
        if source.format not in ("JPEG", "MPO") or source.mode == "CMYK" or _is_drawing(image):
            return None
        tables = _tables_for(source)
    most = int(inks.limit * 255) - _DECODERS_DIFFER
    blocks = Image.new("L", (math.ceil(image.width / _BLOCK), math.ceil(image.height / _BLOCK)))
    failed = Image.new("L", blocks.size, 255)
    for more in _SPARE:
        blocks = ImageChops.add(blocks, failed.point([0] + [more] * 255))
        spare = blocks.resize((blocks.width * _BLOCK, blocks.height * _BLOCK), Image.Resampling.NEAREST)
        data = _encoded(inks.within_limit(image, spare.crop((0, 0, *image.size))), tables)
        with Image.open(BytesIO(data), formats=["JPEG"]) as jpeg:
            decoded = ImageChops.invert(jpeg)
        bands = dict(zip("cmyk", decoded.split(), strict=True))
        over = ImageMath.lambda_eval(lambda v: (v["c"] + v["m"] + v["y"] + v["k"] > most) * 255, **bands)
        if not over.getbbox():
            return Photograph(data, decoded)
        # Ringing overshoots at dark edges, so only the squares where it did give up more ink.
        failed = over.convert("L").reduce(_BLOCK)
    return None


def _is_drawing(image: Image.Image) -> bool:
    cyan, magenta, yellow, black = ImageChops.difference(image, ImageChops.offset(image, 1, 0)).split()
    changes = ImageChops.lighter(ImageChops.lighter(cyan, magenta), ImageChops.lighter(yellow, black))
    counts = changes.crop((1, 0, *image.size)).histogram()
    return counts[0] >= _FLAT * sum(counts) and sum(counts[_EDGE:]) >= _SHARP * sum(counts)


def _tables_for(source: Image.Image) -> list[list[int]]:
    """Choose the quantization tables for lightness, the two colour differences and black."""
    coarseness = sum(getattr(source, "quantization", {}).get(0, ()))
    fine_enough = [quality for quality in _QUALITIES if sum(_standard_tables(quality)[0]) <= coarseness]
    light, color = _standard_tables(min(fine_enough, default=max(_QUALITIES)))
    return [light, color, color, light]


@cache
def _standard_tables(quality: int) -> list[list[int]]:
    out = BytesIO()
    Image.new("RGB", (1, 1)).save(out, "JPEG", quality=quality)
    with JpegImageFile(BytesIO(out.getvalue())) as jpeg:
        return [list(table) for table in jpeg.quantization.values()]


def _encoded(image: Image.Image, tables: list[list[int]]) -> bytes:
    """Encode it as YCCK, which is far smaller than four plain plates.

    Pillow writes only plain plates, so it is given YCCK as if it were those.
    """
    light = Image.merge("RGB", ImageChops.invert(image).split()[:3]).convert("YCbCr")
    planes = Image.merge("CMYK", [*light.split(), image.getchannel("K")])
    out = BytesIO()
    ImageChops.invert(planes).save(out, "JPEG", qtables=tables, optimize=True)  # it turns every CMYK JPEG over
    data = bytearray(out.getvalue())
    data[data.index(_ADOBE) + _TRANSFORM_AT] = _YCCK
    return bytes(data)
