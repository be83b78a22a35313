"""A digest of what a frame looks like, which is the same from one run to the next."""

from collections.abc import Callable
from hashlib import blake2b, file_digest

from printkit.base.frames import Blank, Frame, Group, Item, Raster, ShadowRaster, Shape, TextRun
from printkit.base.geometry import Outline


class Fingerprints:
    def __init__(self, respell: Callable[[str], str] = str) -> None:
        self._respell = respell
        self._known: dict[Frame | Outline | Raster, str] = {}

    def of(self, frame: Frame) -> str:
        if frame in self._known:
            return self._known[frame]
        digest = _digest((frame.width, frame.height, [self._item(item) for item in frame.items if not _is_slot(item)]))
        if frame.shared:
            self._known[frame] = digest
        return digest

    def _item(self, item: Item) -> object:
        if isinstance(item, TextRun):
            words = [(self._respell(word.text), word.width, [glyph.id for glyph in word.glyphs]) for word in item.words]
            return item.x, item.y, item.font.digest, item.size, item.color, item.outline, words
        if isinstance(item, Shape):
            return item.x, item.y, self._outline(item.outline), *item[3:]
        if isinstance(item, Group):
            group = self.of(item.frame), item.matrix, item.clip and self._outline(item.clip), item.opacity
            return (*group, item.mask) if item.mask else group
        return None if isinstance(item, Blank) else (*item[:4], self._raster(item.raster))

    def _outline(self, outline: Outline) -> str:
        if outline not in self._known:
            self._known[outline] = _digest(outline.segments)
        return self._known[outline]

    def _raster(self, raster: Raster) -> str:
        if isinstance(raster, ShadowRaster):
            return _digest((self.of(raster.caster), raster.color, raster.blur, raster.strength))
        if raster not in self._known:
            with raster.path.open("rb") as file:
                self._known[raster] = file_digest(file, "blake2b").hexdigest()
        return self._known[raster]


def _is_slot(item: Item) -> bool:
    """Fingerprints that were saved before numbered tracks had fields must still match."""
    return type(item) is Blank and item.kind == "slot"


def _digest(value: object) -> str:
    return blake2b(repr(_rounded(value)).encode("utf-8", "replace"), digest_size=12).hexdigest()


def _rounded(value: object) -> object:
    """Machines differ in a float's last digits, and no press shows a thousandth of a point."""
    if isinstance(value, float | int):
        return round(value * 1000)
    return [_rounded(part) for part in value] if isinstance(value, tuple | list) else value
