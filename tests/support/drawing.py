"""Frames made by hand, for the tests of the stages that read them. The fonts are those that ReportLab ships."""

import hashlib
from functools import cache
from pathlib import Path

import reportlab
import uharfbuzz
from PIL import Image

from printkit.base.color import BLACK, Color
from printkit.base.frames import FontFile, Frame, Glyph, Gradient, Item, Page, Raster, Shape, TextRun, Word
from printkit.base.geometry import rectangle

RED, BLUE = Color(1.0, 0.0, 0.0), Color(0.0, 0.0, 1.0)


@cache
def font(file: str = "Vera.ttf") -> FontFile:
    """Every one has the same name."""
    data = (Path(reportlab.__file__).parent / "fonts" / file).read_bytes()
    return FontFile("Vera", data, hashlib.sha256(data).hexdigest(), 0.93, 0.24, 0.73)


def glyph(character: str, face: FontFile | None = None) -> Glyph:
    shaper = uharfbuzz.Font(uharfbuzz.Face((face or font()).data))
    number = shaper.get_nominal_glyph(ord(character))
    return Glyph(number, shaper.get_glyph_h_advance(number) / shaper.face.upem, character)


def word_of(*glyphs: Glyph) -> Word:
    return Word("".join(part.text for part in glyphs), glyphs, sum(part.advance for part in glyphs))


def text(words: str, x: float, y: float, size: float = 10, color: Color = BLACK, file: str = "Vera.ttf") -> TextRun:
    return TextRun(x, y, font(file), size, color, (word_of(*(glyph(letter, font(file)) for letter in words)),))


def box(x: float, y: float, width: float, height: float, fill: Color | Gradient) -> Shape:
    return Shape(x, y, rectangle(width, height), fill)


def page(*items: Item) -> Page:
    """100 points square."""
    return Page(Frame(100, 100, items))


def saved(image: Image.Image, path: Path) -> Raster:
    image.save(path)
    return Raster(path, *image.size)
