"""The pictures of one PDF. Each is embedded once, at the end, when the largest size that it needs is known."""

import hashlib
import math
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printkit.base.cores import in_order
from printkit.base.files import PictureFile, shown
from printkit.base.frames import EdgeRaster, Raster, ShadowRaster
from printkit.base.problems import Fault, PrintkitError
from printkit.base.units import INCH
from printkit.export.document import PdfEntries, PdfFile, deflate
from printkit.export.operators import LazyDict
from printkit.export.palette import Palette

if TYPE_CHECKING:
    from PIL.Image import Image

PRINT_DPI = 300
_SPACES = {"L": "/DeviceGray", "RGB": "/DeviceRGB", "CMYK": "/DeviceCMYK"}


class GeneratedRaster(Raster):
    """A picture with no file. `paint` gives its colours, and a 1-bit mask that is set where it is not to print."""

    __eq__ = object.__eq__
    __hash__ = object.__hash__

    def __init__(self, width: int, height: int, paint: Callable[[], tuple["Image", "Image | None"]]) -> None:
        super().__init__(Path(), width, height)
        self.paint = paint


class EmbeddedImage:
    def __init__(self, raster: Raster, reference: str) -> None:
        self.raster = raster
        self.reference = reference
        self.width = 0.0  # the largest that it is placed, in points
        self.height = 0.0

    def note_size(self, width: float, height: float) -> None:
        self.width = max(self.width, width)
        self.height = max(self.height, height)


class ImageStream(NamedTuple):
    entries: PdfEntries
    data: bytes


ColorsAndMask = tuple[ImageStream, ImageStream | None]


class ImageEmbedder:
    """`stored` is a press's own way to encode a picture, given the width and height in pixels that it needs."""

    def __init__(
        self,
        document: PdfFile,
        palette: Palette,
        dpi: float = PRINT_DPI,
        compress: bool = True,
        stored: Callable[[Raster, int, int], ColorsAndMask] | None = None,
    ) -> None:
        self.palette = palette
        self.of: LazyDict[Raster, EmbeddedImage] = LazyDict(self._find)
        self._document = document
        self._dpi = dpi
        self._compress = compress
        self._stored = stored
        self._all: list[EmbeddedImage] = []
        self._first_of_length: dict[int, EmbeddedImage] = {}
        self._by_digest: dict[bytes, EmbeddedImage] = {}
        self._digests: LazyDict[PictureFile, bytes] = LazyDict(lambda path: hashlib.sha256(path.read_bytes()).digest())

    def write(self) -> None:
        if not self._all:
            return
        for image, (colors, mask) in zip(self._all, in_order(self._encode, self._all), strict=True):
            entries = dict(colors.entries)
            if mask:
                key = "Mask" if "ImageMask" in mask.entries else "SMask"
                entries[key] = self._document.add_stream(mask.entries, mask.data)
            self._document.add_stream(entries, colors.data, image.reference)

    def _find(self, raster: Raster) -> EmbeddedImage:
        if isinstance(raster, GeneratedRaster | EdgeRaster | ShadowRaster):
            return self._new(raster)
        try:
            return self._with_same_contents(raster)
        except OSError as error:
            raise unreadable(raster, error) from None

    def _with_same_contents(self, raster: Raster) -> EmbeddedImage:
        """Find the image whose file is the same, or begin one. Only files of one length are read and compared."""
        path = raster.path
        length = path.stat().st_size if isinstance(path, Path) else len(path.read_bytes())
        if length not in self._first_of_length:
            self._first_of_length[length] = self._new(raster)
            return self._first_of_length[length]
        first = self._first_of_length[length]
        self._by_digest.setdefault(self._digests[first.raster.path], first)
        digest = self._digests[raster.path]
        if digest not in self._by_digest:
            self._by_digest[digest] = self._new(raster)
        return self._by_digest[digest]

    def _new(self, raster: Raster) -> EmbeddedImage:
        image = EmbeddedImage(raster, self._document.reserve())
        self._all.append(image)
        return image

    def _encode(self, image: EmbeddedImage) -> ColorsAndMask:
        try:
            return self._encoded(image.raster, pixels_for(image.width, self._dpi), pixels_for(image.height, self._dpi))
        except (Fault, OSError) as error:
            raise unreadable(image.raster, error) from None

    def _encoded(self, raster: Raster, width: int, height: int) -> ColorsAndMask:
        from printkit.art.pixels import jpeg_passthrough

        if isinstance(raster, GeneratedRaster):
            return self._lossless(*raster.paint())
        if self._stored:
            return self._stored(raster, width, height)
        jpeg = jpeg_passthrough(raster, width, height) if self.palette.passes_jpegs else None
        if jpeg:
            entries = {**image_entries(jpeg.mode, jpeg.width, jpeg.height), "Filter": "/DCTDecode"}
            return ImageStream(entries, jpeg.data), None
        return self._lossless(*self.palette.pixels(raster, width, height))

    def _lossless(self, colors: "Image", mask: "Image | None") -> ColorsAndMask:
        if mask is None:
            return lossless(colors, self._compress), None
        return lossless(colors, self._compress), lossless(mask, self._compress)


def lossless(image: "Image", compress: bool = True) -> ImageStream:
    from PIL import Image, ImageChops

    entries = image_entries(image.mode, *image.size)
    if not compress:
        return ImageStream({**entries, "Filter": None}, image.tobytes())
    if image.mode != "1":  # each pixel as its difference from the one before, which compresses far better
        before = Image.new(image.mode, image.size)
        before.paste(image, (1, 0))
        entries["DecodeParms"] = {"Predictor": 2, "Colors": len(image.mode), "Columns": image.width}
        image = ImageChops.subtract_modulo(image, before)
    return ImageStream({**entries, "Filter": "/FlateDecode"}, deflate(image.tobytes()))


def pixels_for(points: float, dpi: float = PRINT_DPI) -> int:
    return max(1, math.ceil(points * dpi / INCH - 1e-6))


def unreadable(raster: Raster, error: Fault | OSError) -> PrintkitError:
    if isinstance(error, Fault):
        return PrintkitError(error.message, error.hint)
    name = shown(raster.path) if isinstance(raster.path, Path) else raster.path.name
    return PrintkitError(f'the picture "{name}" could not be read: {error.strerror or error}')


def image_entries(mode: str, width: int, height: int) -> dict[str, object]:
    entries = {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height}
    if mode == "1":
        return {**entries, "ImageMask": True}
    return {**entries, "ColorSpace": _SPACES[mode], "BitsPerComponent": 8}
