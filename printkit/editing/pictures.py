"""Pictures and fonts that are given to the editor, and crops of pictures. No file that is there is replaced."""

from io import BytesIO
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

from PIL import Image, ImageOps

from printkit.art.opening import open_picture
from printkit.art.rasters import PICTURE_SUFFIXES, measure, opened
from printkit.base.files import Files
from printkit.base.refusals import Refusal
from printkit.editing.decks import file_stem
from printkit.editing.folder import Changes
from printkit.fonts.sources import FONT_SUFFIXES

_FONT_MARKS = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf", b"wOFF", b"wOF2")


def add_upload(changes: Changes, given_name: str, data: bytes) -> str:
    """Returns its name in the game."""
    given = PureWindowsPath(given_name)
    stem = file_stem(given.stem)
    suffix = given.suffix.lower()
    if suffix in FONT_SUFFIXES and data.startswith(_FONT_MARKS):
        folder = "fonts/"
    elif suffix in PICTURE_SUFFIXES:
        folder = "art/"
        with TemporaryDirectory(prefix="printkit-") as scratch:
            (path := Path(scratch, stem + suffix)).write_bytes(data)
            open_picture(path, Files([Path(scratch)]))
    else:
        hint = "a picture is PNG, JPEG, WebP, TIFF or SVG, and a font is TTF, OTF or WOFF"
        raise Refusal(f'"{given.name}" is not a picture or a font', hint)
    if changes.read(name := folder + stem + suffix) != data:
        changes.write(name := changes.free_name(folder, stem, suffix), data)
    return name


def upright(path: Path) -> Image.Image:
    """The picture turned as its camera said, and without the camera's notes, which Pillow would save again."""
    if path.suffix.lower() == ".svg":
        raise Refusal("a drawing is not cropped here", "change its page in the program that drew it")
    measure(path)  # refuses what is too large to decode
    with opened(path) as image:
        turned = ImageOps.exif_transpose(image)
    turned.info = {key: value for key, value in turned.info.items() if key in ("icc_profile", "transparency")}
    return turned


def crop(changes: Changes, name: str, area: tuple[float, float, float, float]) -> str:
    """`area` has the left, top, right and bottom edges, as shares. Returns the name of the new picture."""
    image = upright(changes.folder.path(name))
    left, top, right, bottom = (round(share * side) for share, side in zip(area, image.size * 2, strict=True))
    if not (0 <= left < right <= image.width and 0 <= top < bottom <= image.height):
        raise Refusal("the crop must lie inside the picture")
    is_jpeg = name.lower().endswith((".jpg", ".jpeg"))
    suffix = ".jpg" if is_jpeg else ".tif" if image.mode in ("CMYK", "LAB", "F") else ".png"
    out = BytesIO()
    quality = {"quality": 97, "subsampling": 0} if is_jpeg else {}
    kind = Image.registered_extensions()[suffix]
    image.crop((left, top, right, bottom)).save(out, kind, icc_profile=image.info.get("icc_profile"), **quality)
    cropped = changes.free_name("art/", Path(name).stem.removesuffix("-crop") + "-crop", suffix)
    changes.write(cropped, out.getvalue())
    return cropped
