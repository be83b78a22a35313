"""Opening PNG, JPEG, WebP, TIFF, GIF, BMP and AVIF files. No other decoder ever sees a game's file."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import TYPE_CHECKING, BinaryIO

from printkit.base.files import PictureFile
from printkit.base.frames import Raster
from printkit.base.limits import MOST_PIXELS
from printkit.base.problems import Fault
from printkit.base.units import INCH

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".tif", ".tiff", ".svg")
_ORIENTATION = 0x0112  # the EXIF tag
_SCREEN_DPI = 96
_MEANINGFUL_DPI = (110, 2400)  # programs write 72 or 96 into a picture that has no size


def raster_kind(head: bytes) -> str | None:
    """Name the format that a file's first bytes announce, as Pillow's plug-in for it is named."""
    if head.startswith(b"\x89PNG\r\n\x1a\n"):
        return "Png"
    if head.startswith(b"\xff\xd8\xff"):
        return "Jpeg"
    if head.startswith(b"RIFF") and head[8:12] == b"WEBP":
        return "WebP"
    if head.startswith((b"II*\0", b"MM\0*", b"II+\0", b"MM\0+")):
        return "Tiff"
    if head.startswith((b"GIF87a", b"GIF89a")):
        return "Gif"
    if head.startswith(b"BM") and head[15:16] == b"\0":  # in the length of its header, where no text has that byte
        return "Bmp"
    if head[4:11] == b"ftypavi" and _reads_avif():
        return "Avif"
    return None


def _reads_avif() -> bool:
    from PIL import features

    return "avif" in features.get_supported_modules()


@contextmanager
def readable(path: PictureFile) -> Iterator[BinaryIO]:
    try:
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise Fault(f'the picture "{path.name}" cannot be read: {(error.strerror or "").lower()}') from error


@contextmanager
def opened(path: PictureFile) -> Iterator["ImageFile"]:
    """Open a picture, reading only its header. Whatever goes wrong with it inside the block becomes a Fault."""
    _quieten_pillow()
    with readable(path) as file:
        kind = raster_kind(file.read(16))
        file.seek(0)
        try:
            image: ImageFile = getattr(import_module(f"PIL.{kind}ImagePlugin"), f"{kind}ImageFile")(file)
            if image.width * image.height > MOST_PIXELS:
                size = f"{image.width:,} × {image.height:,} pixels"
                message = f'the picture "{path.name}" is {size}, over the limit of {MOST_PIXELS // 10**6} megapixels'
                raise Fault(message, "scale it down: print needs only 300 to 600 pixels to the inch")
            yield image
        except Fault:
            raise
        except Exception as error:  # decoders raise nearly every kind of error on bad data
            cause = "damaged, or a rare kind of TIFF" if kind == "Tiff" else "damaged or cut short"
            raise Fault(f'the picture "{path.name}" is {cause}', "save or export it again") from error


def _quieten_pillow() -> None:
    """Stop its remarks on odd metadata, and on sizes that we allow. catch_warnings is not safe among threads."""
    import logging

    warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")
    warnings.filterwarnings("ignore", category=RuntimeWarning, module=r"PIL\.")
    if not logging.getLogger("PIL").handlers:
        logging.getLogger("PIL").addHandler(logging.NullHandler())


def orientation(image: "ImageFile") -> int:
    """Return the EXIF orientation still to be applied, from 1 (upright) to 8. It never decodes the pixels."""
    from PIL import Image

    if image.format == "TIFF":  # Pillow turns these itself
        return 1
    try:
        value = Image.Image.getexif(image).get(_ORIENTATION)
    except Exception:  # viewers show a picture with broken EXIF data as it is stored
        return 1
    if isinstance(value, int) and 1 <= value <= 8:
        return value
    return 1


def measure(path: PictureFile) -> Raster:
    with opened(path) as image:
        width, height = image.size
        if orientation(image) > 4:  # it lies on its side
            return Raster(path, height, width)
        return Raster(path, width, height)


def natural_width(raster: Raster) -> float:
    """Give a picture's width in points: by the resolution that it states, or else as a screen shows it."""
    with opened(raster.path) as image:
        stated, _ = image.info.get("dpi") or (0, 0)
        dpi = float(stated)
    least, most = _MEANINGFUL_DPI
    if not least <= dpi <= most:
        dpi = _SCREEN_DPI
    return raster.width * INCH / dpi
