"""What a font's glyphs measure and look like, in ems, with y downwards."""

from functools import lru_cache
from typing import Any, NamedTuple

import uharfbuzz

from printkit.base.frames import FontFile, Word
from printkit.base.geometry import Matrix, Outline, Point, Segment, cubic_handle
from printkit.export.operators import LazyDict


@lru_cache(maxsize=64)
def harfbuzz_font(font: FontFile) -> Any:
    return uharfbuzz.Font(uharfbuzz.Face(font.data))


@lru_cache(maxsize=64)
def glyph_widths(font: FontFile) -> LazyDict[int, float]:
    """Return each glyph's own advance, in the thousandths of an em that a PDF states it in."""
    harfbuzz = harfbuzz_font(font)
    em = harfbuzz.face.upem
    return LazyDict(lambda glyph: round(harfbuzz.get_glyph_h_advance(glyph) * 1000 / em, 2))


class GlyphInk(NamedTuple):
    """The box of a glyph's ink, from its origin."""

    left: float
    top: float
    width: float
    height: float


@lru_cache(maxsize=64)
def glyph_inks(font: FontFile) -> LazyDict[int, GlyphInk | None]:
    harfbuzz = harfbuzz_font(font)
    unit = 1 / harfbuzz.face.upem

    def measure(glyph: int) -> GlyphInk | None:
        ink = harfbuzz.get_glyph_extents(glyph)
        if not ink:
            return None
        return GlyphInk(ink.x_bearing * unit, -ink.y_bearing * unit, ink.width * unit, -ink.height * unit)

    return LazyDict(measure)


class _GlyphPen:
    """Gathers a glyph's outline. The method names are those of fontTools' pens."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []

    def moveTo(self, point: Point) -> None:
        self.segments.append(("M", point))

    def lineTo(self, point: Point) -> None:
        self.segments.append(("L", point))

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.segments.append(("C", (*first, *second, *end)))

    def qCurveTo(self, handle: Point, end: Point) -> None:
        _, (*_, x, y) = self.segments[-1]
        self.curveTo(cubic_handle((x, y), handle), cubic_handle(end, handle), end)

    def closePath(self) -> None:
        self.segments.append(("Z", ()))


@lru_cache(maxsize=2048)
def word_outline(font: FontFile, word: Word) -> Outline:
    face = harfbuzz_font(font)
    unit = 1 / face.face.upem
    segments: list[Segment] = []
    x = 0.0
    for glyph in word.glyphs:
        pen = _GlyphPen()
        face.draw_glyph_with_pen(glyph.id, pen)
        place = Matrix(unit, 0.0, 0.0, -unit, x + glyph.shift, -glyph.rise)
        segments += Outline(tuple(pen.segments)).transformed(place).segments
        x += glyph.advance
    return Outline(tuple(segments))


@lru_cache(maxsize=8192)
def word_ink(font: FontFile, word: Word) -> tuple[float, float, float, float]:
    """Return the left, top, right and bottom of a word's ink, and of its stretch of baseline."""
    inks = glyph_inks(font)
    left = top = bottom = x = 0.0
    right = word.width
    for glyph in word.glyphs:
        if ink := inks[glyph.id]:
            start = x + glyph.shift + ink.left
            high = ink.top - glyph.rise
            if start < left:
                left = start
            if start + ink.width > right:
                right = start + ink.width
            if high < top:
                top = high
            if high + ink.height > bottom:
                bottom = high + ink.height
        x += glyph.advance
    return left, top, right, bottom
