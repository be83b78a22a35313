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
_TURNS = {  # what sets each EXIF orientation upright
    2: "FLIP_LEFT_RIGHT",
    3: "ROTATE_180",
    4: "FLIP_TOP_BOTTOM",
    5: "TRANSPOSE",
    6: "ROTATE_270",
    7: "TRANSVERSE",
    8: "ROTATE_90",
}
_TIFF_BITS = 258  # the numbers of two tags
_TIFF_PHOTOMETRIC = 262


class Jpeg(NamedTuple):
    data: bytes
    mode: Literal["L", "RGB"]
    width: int
    height: int


def jpeg_passthrough(raster: Raster, width: int, height: int) -> Jpeg | None:
    """Return the file's compressed pixels without its notes, if a PDF can hold them and they are not far too many."""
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
        mode: Literal["L", "RGB"] = "L" if image.mode == "L" else "RGB"
        return Jpeg(data, mode, image.width, image.height)


def decode(raster: Raster, width: int, height: int, keep_cmyk: bool = False, rough: bool = False) -> "Image":
    """Decode the picture upright and in sRGB, as L, LA, RGB or RGBA. With `keep_cmyk`, CMYK keeps its inks.

    A `rough` one is no larger than was asked for.
    """
    from PIL.Image import Resampling, Transpose

    if isinstance(raster, EdgeRaster):
        return _bleed_strip(raster, keep_cmyk)
    scale = _scale(raster, width, height)
    if rough:
        scale = min(width / raster.width, height / raster.height)
    with opened(raster.path) as source:
        turn = orientation(source)
        keeps_inks = keep_cmyk and source.mode == "CMYK"
        transform = None if keeps_inks else _transform(source, raster)
        size = math.ceil(source.width * scale), math.ceil(source.height * scale)
        whole = None
        # A JPEG can be decoded at a half, a quarter or an eighth of its size, which is much quicker.
        if scale < 1:
            _, whole = source.draft(None, size) or (None, None)
        source.load()
        if source.format == "PNG" and source.mode == "L" and "transparency" in source.info:
            source.info["transparency"] = _clear_grey(raster, source.info["transparency"])
        image = _eight_bit(source)
    if scale < 1:
        image = image.resize(size, Resampling.LANCZOS, whole, reducing_gap=3)
    if turn > 1:
        image = image.transpose(Transpose[_TURNS[turn]])
    image = _in_srgb(image, transform)
    image.info = {}  # its profile and orientation have been applied, and must not be again
    return image


def _in_srgb(image: "Image", transform: "ImageCmsTransform | None") -> "Image":
    """Apply the transform to the colours alone. An alpha channel that hides nothing is dropped."""
    alpha = None
    if image.mode in ("LA", "RGBA"):
        alpha = image.getchannel("A")
        image = image.convert(image.mode.removesuffix("A"))
    if transform and image.mode == "L":
        image = transform.apply(image).convert("L")
    elif transform:
        image = transform.apply(image)
    if alpha is not None and alpha.getextrema() != (255, 255):
        image.putalpha(alpha)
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
    if needed * _HUGE < 1 and raster.width * raster.height > _SMALL:
        return needed * _KEPT
    return 1.0


def _clear_grey(raster: Raster, level: int) -> int:
    """Bring the grey that stands for clear up to 8 bits. In a 2-bit or 4-bit PNG, Pillow does only the pixels."""
    with readable(raster.path) as file:
        white: int = 2 ** file.read(_PNG_DEPTH_AT + 1)[-1] - 1
    if level > white:
        return level
    return level * 255 // white


def _color_mode(image: "Image") -> str:
    if image.mode == "CMYK":
        return "CMYK"
    if image.mode in ("1", "L", "LA", "F") or image.mode.startswith("I"):
        return "L"
    return "RGB"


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
    """Convert it to L, LA, RGB, RGBA or CMYK."""
    if image.mode == "F":
        return image.point(lambda value: value * 255 + 0.5).convert("L")
    if image.mode.startswith("I"):  # converting these directly would turn all but the darkest greys white
        return _from_deep_grey(image)
    mode = _color_mode(image)
    if image.has_transparency_data:
        mode += "A"
    return image if image.mode == mode else image.convert(mode)


def _from_deep_grey(image: "Image") -> "Image":
    from PIL import ImageChops

    tags = getattr(image, "tag_v2", {})
    bits = tags.get(_TIFF_BITS, (16,))[0]
    white_is_zero = tags.get(_TIFF_PHOTOMETRIC) == 0
    wide = image.convert("I")
    grey = wide.point(lambda value: value * (255 / (2**bits - 1)) + 0.5).convert("L")
    clear = image.info.get("transparency")
    if clear is not None:
        alphas = [0 if value == clear else 255 for value in range(65536)]
        grey.putalpha(wide.point(alphas, "L"))
    return ImageChops.invert(grey) if white_is_zero else grey
