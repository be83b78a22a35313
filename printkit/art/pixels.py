"""A raster's pixels, made ready to print."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from printkit.art.rasters import opened, orientation
from printkit.base.frames import Raster

if TYPE_CHECKING:
    from PIL import Image


class Jpeg(NamedTuple):
    data: bytes
    mode: Literal["L", "RGB"]
    width: int
    height: int


def jpeg_passthrough(raster: Raster, width: int, height: int) -> Jpeg | None:
    with opened(raster.path) as image:
        if image.format != "JPEG" or image.mode == "CMYK" or orientation(image) != 1 or image.info.get("icc_profile"):
            return None
        return Jpeg(raster.path.read_bytes(), "L" if image.mode == "L" else "RGB", *image.size)


def decode(raster: Raster, width: int, height: int, keep_cmyk: bool = False) -> "Image.Image":
    from PIL import ImageOps

    with opened(raster.path) as image:
        mode = "CMYK" if keep_cmyk and image.mode == "CMYK" else "RGBA" if image.has_transparency_data else "RGB"
        return ImageOps.exif_transpose(image).convert(mode)


def verify(raster: Raster) -> None:
    with opened(raster.path) as image:
        image.load()
