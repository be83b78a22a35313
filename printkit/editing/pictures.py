"""Pictures and fonts that are given to the editor, and crops of pictures. No file that is there is replaced."""

from io import BytesIO
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from PIL import Image, ImageOps

from printkit.art.opening import open_picture
from printkit.art.rasters import PICTURE_SUFFIXES, measure, opened
from printkit.base.files import Files
from printkit.base.refusals import Refusal
from printkit.editing.decks import file_stem
from printkit.editing.folder import Changes
from printkit.fonts.sources import FONT_SUFFIXES

_FONT_MARKS = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf", b"wOFF", b"wOF2")


class Crop(NamedTuple):
    """The edges of the part to keep, as shares of the picture."""

    left: float
    top: float
    right: float
    bottom: float


def add_upload(changes: Changes, given_name: str, data: bytes) -> str:
    """Adds a picture or a font to the game, and gives its name there."""
    given = PureWindowsPath(given_name)
    stem = file_stem(given.stem)
    suffix = given.suffix.lower()
    if suffix in FONT_SUFFIXES and data.startswith(_FONT_MARKS):
        folder = "fonts/"
    elif suffix in PICTURE_SUFFIXES:
        folder = "art/"
        with TemporaryDirectory(prefix="printkit-") as scratch:
            path = Path(scratch, stem + suffix)
            path.write_bytes(data)
            open_picture(path, Files([Path(scratch)]))
    else:
        hint = "a picture is PNG, JPEG, WebP, TIFF or SVG, and a font is TTF, OTF or WOFF"
        raise Refusal(f'"{given.name}" is not a picture or a font', hint)
    name = folder + stem + suffix
    if changes.read(name) != data:
        name = changes.free_name(folder, stem, suffix)
        changes.write(name, data)
    return name


def upright(path: Path) -> Image.Image:
    """Opens a picture turned as its camera said, and without the camera's notes, which Pillow would save again."""
    if path.suffix.lower() == ".svg":
        raise Refusal("a drawing is not cropped here", "change its page in the program that drew it")
    measure(path)  # refuses what is too large to decode
    with opened(path) as image:
        turned = ImageOps.exif_transpose(image)
    turned.info = {key: value for key, value in turned.info.items() if key in ("icc_profile", "transparency")}
    return turned


def crop(changes: Changes, name: str, area: Crop) -> str:
    """Adds a part of a picture to the game as a new picture, and gives its name."""
    image = upright(changes.folder.path(name))
    left = round(area.left * image.width)
    top = round(area.top * image.height)
    right = round(area.right * image.width)
    bottom = round(area.bottom * image.height)
    if not (0 <= left < right <= image.width and 0 <= top < bottom <= image.height):
        raise Refusal("the crop must lie inside the picture")
    part = image.crop((left, top, right, bottom))
    profile = image.info.get("icc_profile")
    out = BytesIO()
    if name.lower().endswith((".jpg", ".jpeg")):
        suffix = ".jpg"
        part.save(out, "JPEG", icc_profile=profile, quality=97, subsampling=0)
    elif image.mode in ("CMYK", "LAB", "F"):  # which PNG cannot hold
        suffix = ".tif"
        part.save(out, "TIFF", icc_profile=profile)
    else:
        suffix = ".png"
        part.save(out, "PNG", icc_profile=profile)
    cropped = changes.free_name("art/", Path(name).stem.removesuffix("-crop") + "-crop", suffix)
    changes.write(cropped, out.getvalue())
    return cropped
