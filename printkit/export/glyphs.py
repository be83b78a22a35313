"""What a font's glyphs measure and look like, in ems, with y downwards."""

from functools import lru_cache
from typing import Any

import uharfbuzz

from printkit.base.frames import FontFile, Word
from printkit.base.geometry import Matrix, Outline, Point, Segment


@lru_cache(maxsize=64)
def harfbuzz_font(font: FontFile) -> Any:
    return uharfbuzz.Font(uharfbuzz.Face(font.data))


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
        start = self.segments[-1][1][-2:]
        first, second = (((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (start, end))
        self.curveTo(first, second, end)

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
    """The left, top, right and bottom of a word's ink, and of its stretch of baseline."""
    face = harfbuzz_font(font)
    unit = 1 / face.face.upem
    left = 0.0
    top = 0.0
    right = word.width
    bottom = 0.0
    x = 0.0
    for glyph in word.glyphs:
        if ink := face.get_glyph_extents(glyph.id):
            start = x + glyph.shift + ink.x_bearing * unit
            high = -glyph.rise - ink.y_bearing * unit
            left = min(left, start)
            right = max(right, start + ink.width * unit)
            top = min(top, high)
            bottom = max(bottom, high - ink.height * unit)
        x += glyph.advance
    return left, top, right, bottom
