"""A digest of what a frame looks like, which is the same from one run to the next.

Users keep these digests in printed.json, so what is hashed for a card must never change. Each function here names the
fields that it hashes. Hash a new field only where it differs from its default, as a group's `mask` is.
tests/layout/test_fingerprints.py fails for a field that is neither hashed nor listed there as no part of the look.
"""

from collections.abc import Callable, Iterable
from hashlib import blake2b, file_digest

from printkit.base.color import Color
from printkit.base.frames import (
    Blank,
    Frame,
    Gradient,
    Group,
    Item,
    Picture,
    Raster,
    ShadowRaster,
    Shape,
    Stroke,
    TextRun,
    Word,
)
from printkit.base.geometry import Matrix, Outline

_Hashed = list[object]


class Fingerprints:
    def __init__(self, respell: Callable[[str], str] = str) -> None:
        self._respell = respell
        self._known: dict[Frame | Outline | Raster, str] = {}

    def of(self, frame: Frame) -> str:
        if frame in self._known:
            return self._known[frame]
        items = [self._item(item) for item in frame.items if not _is_slot(item)]
        digest = _digest([_number(frame.width), _number(frame.height), items])
        if frame.shared:
            self._known[frame] = digest
        return digest

    def _item(self, item: Item) -> _Hashed | None:
        if isinstance(item, TextRun):
            return self._text(item)
        if isinstance(item, Shape):
            return self._shape(item)
        if isinstance(item, Group):
            return self._group(item)
        if isinstance(item, Picture):
            return [*_numbers((item.x, item.y, item.width, item.height)), self._raster(item.raster)]
        return None  # a blank draws nothing

    def _text(self, run: TextRun) -> _Hashed:
        return [
            _number(run.x),
            _number(run.y),
            run.font.digest,
            _number(run.size),
            _color(run.color),
            _stroke(run.outline),
            [self._word(word) for word in run.words],
        ]

    def _word(self, word: Word) -> _Hashed:
        return [self._respell(word.text), _number(word.width), _numbers([glyph.id for glyph in word.glyphs])]

    def _shape(self, shape: Shape) -> _Hashed:
        return [
            _number(shape.x),
            _number(shape.y),
            self._outline(shape.outline),
            _fill(shape.fill),
            _stroke(shape.stroke),
            _number(shape.even_odd),
        ]

    def _group(self, group: Group) -> _Hashed:
        hashed: _Hashed = [
            self.of(group.frame),
            _matrix(group.matrix),
            self._outline(group.clip),
            _number(group.opacity),
        ]
        if group.mask:
            hashed.append(_gradient(group.mask))
        return hashed

    def _outline(self, outline: Outline | None) -> str | None:
        if outline is None:
            return None
        if outline not in self._known:
            self._known[outline] = _digest([[verb, _numbers(values)] for verb, values in outline.segments])
        return self._known[outline]

    def _raster(self, raster: Raster) -> str:
        if isinstance(raster, ShadowRaster):
            caster = self.of(raster.caster)
            return _digest([caster, _color(raster.color), _number(raster.blur), _number(raster.strength)])
        if raster not in self._known:
            with raster.path.open("rb") as file:
                self._known[raster] = file_digest(file, "blake2b").hexdigest()
        return self._known[raster]


def _is_slot(item: Item) -> bool:
    """Say whether it is a slot of a numbered track. Some saved fingerprints have none, and must still match."""
    return type(item) is Blank and item.kind == "slot"


def _color(color: Color) -> _Hashed:
    inks = _numbers(color.cmyk) if color.cmyk else None
    return [*_numbers((color.red, color.green, color.blue, color.alpha)), inks]


def _stroke(stroke: Stroke | None) -> _Hashed | None:
    if stroke is None:
        return None
    return [_color(stroke.color), _number(stroke.width), _numbers(stroke.dash), stroke.cap, stroke.join]


def _fill(fill: Color | Gradient | None) -> _Hashed | None:
    if fill is None:
        return None
    if isinstance(fill, Gradient):
        return _gradient(fill)
    return _color(fill)


def _gradient(gradient: Gradient) -> _Hashed:
    stops = [[_number(offset), _color(color)] for offset, color in gradient.stops]
    radius = None if gradient.radius is None else _number(gradient.radius)
    return [stops, _numbers(gradient.start), _numbers(gradient.end), radius, _matrix(gradient.matrix)]


def _matrix(matrix: Matrix) -> list[int]:
    return _numbers((matrix.a, matrix.b, matrix.c, matrix.d, matrix.e, matrix.f))


def _number(value: float) -> int:
    """Count it in thousandths. Machines differ in a float's last digits, and no press shows so little of a point."""
    return round(value * 1000)


def _numbers(values: Iterable[float]) -> list[int]:
    return [round(value * 1000) for value in values]


def _digest(hashed: _Hashed) -> str:
    return blake2b(repr(hashed).encode("utf-8", "replace"), digest_size=12).hexdigest()
