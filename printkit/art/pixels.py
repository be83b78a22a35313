"""A raster's pixels, made ready to print."""

import math
from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from printkit.art.jpeg import bare_jpeg
from printkit.art.rasters import opened, orientation, readable
from printkit.base.frames import EdgeRaster, Raster
from printkit.base.problems import Fault

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageCms import ImageCmsTransform

_SMALL = 4_000_000  # pixels: a picture up to this size is never scaled down
_HUGE = 3  # times what print needs, along each side
_KEPT = 2  # times what print needs: what a huge picture comes down to, so that fine lines stay sharp
_PNG_DEPTH_AT = 24  # bytes into the file
_JPEG_FORMATS = ("JPEG", "MPO")  # MPO is a camera's JPEG with more pictures after it


class Jpeg(NamedTuple):
    data: bytes
    mode: Literal["L", "RGB"]
    width: int
    height: int


def jpeg_passthrough(raster: Raster, width: int, height: int) -> Jpeg | None:
    """The file's compressed pixels without its notes, if a PDF can hold them. Print needs `width` × `height` pixels."""
    if type(raster) is not Raster or _scale(raster, width, height) < 1:
        return None
    with opened(raster.path) as image:
        if image.format not in _JPEG_FORMATS or image.mode == "CMYK" or orientation(image) != 1:
            return None
        if _transform(image, raster):
            return None
        data = bare_jpeg(raster.path.read_bytes())
        if data is None:
            return None
        return Jpeg(data, "L" if image.mode == "L" else "RGB", *image.size)


def decode(raster: Raster, width: int, height: int, keep_cmyk: bool = False, rough: bool = False) -> "Image":
    """The picture upright and in sRGB, as L, LA, RGB or RGBA. With `keep_cmyk`, CMYK keeps its inks.

    A `rough` one is no larger than was asked for.
    """
    from PIL.Image import Resampling, Transpose

    if isinstance(raster, EdgeRaster):
        return _bleed_strip(raster, keep_cmyk)
    scale = min(width / raster.width, height / raster.height) if rough else _scale(raster, width, height)
    with opened(raster.path) as source:
        turn = orientation(source)
        transform = None if keep_cmyk and source.mode == "CMYK" else _transform(source, raster)
        size = math.ceil(source.width * scale), math.ceil(source.height * scale)
        # A JPEG can be decoded at a half, a quarter or an eighth of its size, which is much quicker.
        drafted = source.draft(None, size) if scale < 1 else None
        source.load()
        if source.format == "PNG" and source.mode == "L" and "transparency" in source.info:
            source.info["transparency"] = _clear_grey(raster, source.info["transparency"])
        image = _eight_bit(source)
    if scale < 1:
        image = image.resize(size, Resampling.LANCZOS, drafted[1] if drafted else None, reducing_gap=3)
    if turn > 1:
        turns = "FLIP_LEFT_RIGHT", "ROTATE_180", "FLIP_TOP_BOTTOM", "TRANSPOSE", "ROTATE_270", "TRANSVERSE", "ROTATE_90"
        image = image.transpose(Transpose[turns[turn - 2]])
    alpha = image.getchannel("A") if image.mode in ("LA", "RGBA") else None
    if alpha is not None:
        image = image.convert(image.mode[:-1])
    if transform:
        image = transform.apply(image).convert("L") if image.mode == "L" else transform.apply(image)
    if alpha is not None and alpha.getextrema() != (255, 255):
        image.putalpha(alpha)
    image.info = {}  # its profile and orientation have been applied, and must not be again
    return image


def _bleed_strip(strip: EdgeRaster, keep_cmyk: bool) -> "Image":
    from PIL.Image import Resampling

    line = _edge_pixels(strip.source, strip.shown, keep_cmyk)[strip.edge]
    image = line.resize((strip.width, strip.height), Resampling.BILINEAR)
    if strip.edge in ("top", "bottom"):
        corner = strip.height
        for end, x in ((0, 0), (line.width - 1, strip.width - corner)):
            image.paste(line.crop((end, 0, end + 1, 1)).resize((corner, corner)), (x, 0))
        image.paste(line.resize((strip.width - 2 * corner, corner), Resampling.BILINEAR), (corner, 0))
    return image


@lru_cache(maxsize=64)
def _edge_pixels(source: Raster, shown: tuple[float, float, float, float], keep_cmyk: bool) -> dict[str, "Image"]:
    image = decode(source, source.width, source.height, keep_cmyk)
    left, top, right, bottom = (round(share * side) for share, side in zip(shown, image.size * 2, strict=True))
    right = max(right, left + 1)
    bottom = max(bottom, top + 1)
    lines = {
        "left": (left, top, left + 1, bottom),
        "top": (left, top, right, top + 1),
        "right": (right - 1, top, right, bottom),
        "bottom": (left, bottom - 1, right, bottom),
    }
    return {edge: image.crop(line) for edge, line in lines.items()}


def verify(raster: Raster) -> None:
    """Raise a Fault if the file is cut short or corrupt. PNG and most JPEG files need no decoding for that."""
    with opened(raster.path) as image:
        _transform(image, raster)
        if image.format == "PNG":
            image.verify()
        elif image.format not in _JPEG_FORMATS or bare_jpeg(raster.path.read_bytes()) is None:
            image.load()


def _scale(raster: Raster, width: int, height: int) -> float:
    needed = max(width / raster.width, height / raster.height, 1e-6)
    return needed * _KEPT if needed * _HUGE < 1 and raster.width * raster.height > _SMALL else 1.0


def _clear_grey(raster: Raster, level: int) -> int:
    """Pillow brings the pixels of a 2-bit or 4-bit PNG up to 8 bits, but not the grey that stands for clear."""
    with readable(raster.path) as file:
        white: int = 2 ** file.read(_PNG_DEPTH_AT + 1)[-1] - 1
    return level * 255 // white if level <= white else level


def _color_mode(image: "Image") -> str:
    if image.mode == "CMYK":
        return "CMYK"
    return "L" if image.mode in ("1", "L", "LA", "F") or image.mode.startswith("I") else "RGB"


def _transform(image: "Image", raster: Raster) -> "ImageCmsTransform | None":
    profile = image.info.get("icc_profile")
    if image.mode == "LAB" or not (profile or image.mode == "CMYK"):
        return None
    from PIL.ImageCms import PyCMSError

    from printkit.art.profiles import to_srgb

    try:
        return to_srgb(_color_mode(image), profile)
    except (OSError, PyCMSError) as error:
        message = f'the colour profile in "{raster.path.name}" is damaged, so its colours are not known'
        raise Fault(message, "export the picture again, as sRGB") from error


def _eight_bit(image: "Image") -> "Image":
    """As L, LA, RGB, RGBA or CMYK."""
    if image.mode == "F":
        return image.point(lambda value: value * 255 + 0.5).convert("L")
    if image.mode.startswith("I"):  # converting these directly would turn all but the darkest greys white
        return _from_deep_grey(image)
    mode = _color_mode(image) + ("A" if image.has_transparency_data else "")
    return image if image.mode == mode else image.convert(mode)


def _from_deep_grey(image: "Image") -> "Image":
    from PIL import ImageChops

    tags = getattr(image, "tag_v2", {})
    bits = tags.get(258, (16,))[0]
    white_is_zero = tags.get(262) == 0
    wide = image.convert("I")
    grey = wide.point(lambda value: value * (255 / (2**bits - 1)) + 0.5).convert("L")
    if (clear := image.info.get("transparency")) is not None:
        grey.putalpha(wide.point([0 if value == clear else 255 for value in range(65536)], "L"))
    return ImageChops.invert(grey) if white_is_zero else grey
