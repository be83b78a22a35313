"""The pictures of one PDF. Each is embedded once, at the end, when the largest size that it needs is known."""

import hashlib
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printkit.base.cores import in_order
from printkit.base.files import shown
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


@dataclass(frozen=True, eq=False)
class GeneratedRaster(Raster):
    """A picture with no file. `paint` gives its colours, and a 1-bit mask that is set where it is not to print."""

    paint: Callable[[], tuple["Image", "Image | None"]]
    __eq__ = object.__eq__
    __hash__ = object.__hash__


@dataclass(eq=False)
class EmbeddedImage:
    raster: Raster
    reference: str
    width: float = 0.0  # the largest that it is placed, in points
    height: float = 0.0


class ImageStream(NamedTuple):
    entries: PdfEntries
    data: bytes


@dataclass
class ImageEmbedder:
    document: PdfFile
    palette: Palette
    dpi: float = PRINT_DPI
    compress: bool = True
    stored: Callable[[Raster, int, int], tuple[ImageStream, ImageStream | None]] | None = None  # a press's own way
    _all: list[EmbeddedImage] = field(default_factory=list)
    _first_of_size: dict[int, EmbeddedImage] = field(default_factory=dict)
    _by_digest: dict[bytes, EmbeddedImage] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.of: LazyDict[Raster, EmbeddedImage] = LazyDict(self._find)
        self._digests: LazyDict[Path, bytes] = LazyDict(lambda path: hashlib.sha256(path.read_bytes()).digest())

    def _find(self, raster: Raster) -> EmbeddedImage:
        """Files are only read to be compared when they are of one length."""
        if isinstance(raster, GeneratedRaster | EdgeRaster | ShadowRaster):
            return self._new(raster)
        try:
            size = raster.path.stat().st_size
            if (first := self._first_of_size.get(size)) is None:
                return self._first_of_size.setdefault(size, self._new(raster))
            self._by_digest.setdefault(self._digests[first.raster.path], first)
            digest = self._digests[raster.path]
        except OSError as error:
            raise unreadable(raster, error) from None
        return self._by_digest.get(digest) or self._by_digest.setdefault(digest, self._new(raster))

    def _new(self, raster: Raster) -> EmbeddedImage:
        self._all.append(EmbeddedImage(raster, self.document.reserve()))
        return self._all[-1]

    def write(self) -> None:
        if not self._all:
            return
        for image, (colors, mask) in zip(self._all, in_order(self._encode, self._all), strict=True):
            entries = dict(colors.entries)
            if mask:
                entries["Mask" if "ImageMask" in mask.entries else "SMask"] = self.document.add_stream(*mask)
            self.document.add_stream(entries, colors.data, image.reference)

    def _encode(self, image: EmbeddedImage) -> tuple[ImageStream, ImageStream | None]:
        from printkit.art.pixels import jpeg_passthrough

        raster = image.raster
        size = pixels_for(image.width, self.dpi), pixels_for(image.height, self.dpi)
        try:
            if isinstance(raster, GeneratedRaster):
                colors, mask = raster.paint()
            elif self.stored:
                return self.stored(raster, *size)
            elif self.palette.passes_jpegs and (jpeg := jpeg_passthrough(raster, *size)):
                return ImageStream(
                    {**image_entries(jpeg.mode, jpeg.width, jpeg.height), "Filter": "/DCTDecode"}, jpeg.data
                ), None
            else:
                colors, mask = self.palette.pixels(raster, *size)
        except (Fault, OSError) as error:
            raise unreadable(raster, error) from None
        return lossless(colors, self.compress), lossless(mask, self.compress) if mask else None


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
    return PrintkitError(f'the picture "{shown(raster.path)}" could not be read: {error.strerror or error}')


def image_entries(mode: str, width: int, height: int) -> dict[str, object]:
    kind = {"ImageMask": True} if mode == "1" else {"ColorSpace": _SPACES[mode], "BitsPerComponent": 8}
    return {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height, **kind}
