"""Pictures as a press file stores them. Converting one is slow, so the result is kept for the next build."""

import hashlib
import json
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import PIL
from PIL import Image, ImageChops, ImageMath

from printkit.base.cores import core_count, in_order
from printkit.base.disk_cache import code_stamp, kept, prune, user_cache
from printkit.base.files import PictureFile
from printkit.base.frames import Frame, Page, Picture, Raster
from printkit.base.problems import Fault
from printkit.base.walking import walk
from printkit.export.bounds import scale_of
from printkit.export.images import ColorsAndMask, ImageStream, image_entries, lossless, pixels_for
from printkit.export.operators import LazyDict
from printkit.export.press.inks import Inks
from printkit.export.press.photographs import as_photograph
from printkit.export.press.profiles import PressProfile

MOST_CACHED = 1_000_000_000  # bytes
_WORTH_KEEPING = 40_000  # pixels


class _SizedRaster(NamedTuple):
    raster: Raster
    width: int
    height: int


class _Converted(NamedTuple):
    """A picture's streams, and the inks and the alpha that they decode to."""

    streams: list[ImageStream]
    inks: Image.Image
    alpha: Image.Image | None


class PressPictures:
    """Converts pictures to inks. Sizes are in pixels, and are what print needs."""

    def __init__(self, inks: Inks, profile: PressProfile, is_lossless: bool) -> None:
        self._inks = inks
        self._is_lossless = is_lossless
        self._folder = user_cache() / "pictures"
        self._recipe = (PIL.__version__, hashlib.sha256(profile.data).hexdigest(), inks.limit, is_lossless)
        self._digests: LazyDict[PictureFile, str] = LazyDict(_digest)
        self._converted = lru_cache(core_count() + 2)(self._convert)
        self._inks_of = lru_cache(2 * (core_count() + 3))(self._colored_ink)  # for the pages that are read ahead
        self._is_asked = False
        self._seen: set[_SizedRaster] = set()

    def colored_ink(self, raster: Raster, width: int, height: int) -> Image.Image:
        """Return a third of the cyan, magenta and yellow at each pixel that prints, rounded up."""
        self._is_asked |= _is_large(raster)
        return self._inks_of(raster, width, height)

    def read_ahead(self, pages: Iterable[Page]) -> Iterator[Page]:
        """Yield the pages. Once black has lain on one picture, convert those of the pages to come on every core."""
        coming = iter(pages)
        for page in coming:
            yield page
            if self._is_asked:
                yield from in_order(self._measure, map(self._with_new_pictures, coming))

    def _with_new_pictures(self, page: Page) -> tuple[Page, list[_SizedRaster]]:
        new = [placed for placed in dict.fromkeys(_large_pictures(page.frame)) if placed not in self._seen]
        self._seen.update(new)
        return page, new

    def _measure(self, work: tuple[Page, list[_SizedRaster]]) -> Page:
        page, pictures = work
        for placed in pictures:
            with suppress(Fault, OSError):  # it is told of where the picture is needed
                self._inks_of(*placed)
        return page

    def stored(self, raster: Raster, width: int, height: int) -> ColorsAndMask:
        """Return a picture's colours, and its mask if it has one."""

        def encode() -> bytes:
            return _packed(self._converted(raster, width, height).streams)

        colors, *masks = _unpacked(self._kept("streams", raster, width, height, encode))
        return colors, next(iter(masks), None)

    def finish(self) -> None:
        if self._digests:
            prune(self._folder, MOST_CACHED)

    def _colored_ink(self, raster: Raster, width: int, height: int) -> Image.Image:
        def measure() -> bytes:
            _, image, alpha = self._converted(raster, width, height)
            self.stored(raster, width, height)  # while the conversion is at hand
            bands = dict(zip("cmyk", image.split(), strict=True))
            ink = ImageMath.lambda_eval(lambda v: v["convert"]((v["c"] + v["m"] + v["y"] + 2) / 3, "L"), **bands)
            if alpha:
                ink = ImageChops.darker(ink, alpha.point(lambda level: 255 if level else 0))
            return _packed([ImageStream({"size": ink.size}, zlib.compress(ink.tobytes(), 1))])

        ((entries, data),) = _unpacked(self._kept("ink", raster, width, height, measure))
        size = entries["size"]
        assert isinstance(size, list)
        return Image.frombytes("L", (size[0], size[1]), zlib.decompress(data))

    def _convert(self, raster: Raster, width: int, height: int) -> _Converted:
        image, alpha = self._inks.pixels(raster, width, height)
        may_be_a_photograph = type(raster) is Raster and not self._is_lossless
        photograph = as_photograph(raster, image, self._inks) if may_be_a_photograph else None
        if photograph:
            entries = {**image_entries("CMYK", *image.size), "Filter": "/DCTDecode"}
            return _Converted([ImageStream(entries, photograph.data)], photograph.decoded, None)
        return _Converted([lossless(part) for part in (image, alpha) if part], image, alpha)

    def _kept(self, what: str, raster: Raster, width: int, height: int, make: Callable[[], bytes]) -> bytes:
        if not _is_large(raster):
            return make()
        digest = self._digests[raster.path]
        key = repr((what, digest, width, height, self._recipe)).encode()
        path = self._folder / hashlib.sha256(key).hexdigest()[:32]
        return kept(path, key + code_stamp(), make, lambda: _digest(raster.path) == digest)


def _is_large(raster: Raster) -> bool:
    return type(raster) is Raster and raster.width * raster.height >= _WORTH_KEEPING


def _large_pictures(page: Frame) -> Iterator[_SizedRaster]:
    for level, _, item in walk(page):
        if isinstance(item, Picture) and _is_large(item.raster):
            scale = 1.0
            for group in level.groups:  # rounded as the passes round it, so that they ask for this very size
                scale = round(scale * scale_of(group.matrix), 6)
            yield _SizedRaster(item.raster, pixels_for(abs(item.width) * scale), pixels_for(abs(item.height) * scale))


def _digest(path: PictureFile) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def _packed(streams: list[ImageStream]) -> bytes:
    """Write a line of JSON, and then the data, so that reading it back runs nothing."""
    heading = json.dumps([(entries, len(data)) for entries, data in streams]).encode()
    return b"".join([heading, b"\n", *(data for _, data in streams)])


def _unpacked(record: bytes) -> list[ImageStream]:
    heading, _, rest = record.partition(b"\n")
    streams = []
    for entries, length in json.loads(heading):
        streams.append(ImageStream(entries, rest[:length]))
        rest = rest[length:]
    return streams
