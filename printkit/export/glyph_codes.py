"""The codes by which one PDF knows a font's glyphs, and the operators that show its words.

A word is shown as what goes between `[<` and `>]TJ`, at a font size of 1. For most words that is just their codes, so
a line is its words joined together. Anything else closes the string, and opens another after it.
"""

from collections.abc import Iterator, Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from printkit.base.frames import FontFile, Glyph, Word
from printkit.base.problems import PrintkitError
from printkit.export.glyphs import glyph_widths, harfbuzz_font
from printkit.export.operators import LazyDict, number, text_string
from printkit.export.paintings import FontUse

MOST_CODES = 0xFFFF
_LOOKS_LIKE_A_SPACE = 0.07  # ems
_NOT_PLAIN = "!"  # which no operator has
_advance_of = attrgetter("advance")


class CodedGlyph(NamedTuple):
    """What a code stands for. It has the text too, so that one glyph can be copied as different characters."""

    id: int
    text: str


class GlyphCodes:
    """A glyph's code is its own number in the font, unless that is taken. So two painters nearly always agree."""

    def __init__(self, font: FontFile) -> None:
        self.font = font
        self.use = FontUse(font.digest)
        self.meanings: dict[int, CodedGlyph] = {}
        self.words: LazyDict[Word, str] = LazyDict(self._show)
        self._codes: dict[CodedGlyph, int] = {}
        self._last_spare: int = harfbuzz_font(font).face.glyph_count - 1
        self._widths = glyph_widths(font)
        self._glyphs: LazyDict[Glyph, str] = LazyDict(self._show_glyph)
        self._plain_glyphs: LazyDict[Glyph, str] = LazyDict(self._show_if_plain)

    def code_for(self, glyph: CodedGlyph) -> int:
        if glyph not in self._codes:
            code = glyph.id
            if code == 0 or code in self.meanings:
                code = self._spare_code()
            self._codes[glyph] = code
            self.meanings[code] = glyph
        return self._codes[glyph]

    def adopt(self, meanings: Mapping[int, CodedGlyph]) -> bool:
        """Give codes to another painter's glyphs, in the order that it met them. Tell whether they are its codes too.

        They are the codes that painting its pages here would give. So they stand even if that has then to be done.
        """
        return all(self.code_for(glyph) == code for code, glyph in meanings.items())

    def _spare_code(self) -> int:
        """Find a free code. Those beyond the font's own glyphs are tried first."""
        if len(self.meanings) >= MOST_CODES:
            raise PrintkitError(f'one PDF cannot hold so many different characters of the font "{self.font.name}"')
        while True:
            self._last_spare = self._last_spare % MOST_CODES + 1
            if self._last_spare not in self.meanings:
                return self._last_spare

    def _show(self, word: Word) -> str:
        shown = "".join(map(self._plain_glyphs.__getitem__, word.glyphs))
        if _NOT_PLAIN in shown:
            shown = "".join(map(self._show_glyphs, _stretches(word)))
        if rest := word.width - sum(map(_advance_of, word.glyphs)):
            shown += _move(rest)
        return shown

    def _show_if_plain(self, glyph: Glyph) -> str:
        """Show a glyph that has its own text and no wide gap after it, as nearly all have."""
        if glyph.text and self._spacing(glyph) <= _LOOKS_LIKE_A_SPACE:
            return self._glyphs[glyph]
        return _NOT_PLAIN

    def _show_glyphs(self, glyphs: Sequence[Glyph]) -> str:
        # Readers take wide gaps for spaces between words, unless they are given as letter-spacing.
        spacing = 0.0
        if len(glyphs) > 1:
            spacing = sorted(map(self._spacing, glyphs))[len(glyphs) // 2]
        if spacing > _LOOKS_LIKE_A_SPACE:
            spacing = round(spacing, 4)
            tight = [self._glyphs[glyph._replace(advance=glyph.advance - spacing)] for glyph in glyphs]
            shown = _between(f" {number(spacing)} Tc", "".join(tight), " 0 Tc")
        else:
            shown = "".join(map(self._glyphs.__getitem__, glyphs))
        texts = [glyph.text for glyph in glyphs]
        if all(texts):
            return shown
        return _between(f"/Span<</ActualText{text_string(''.join(texts))}>>BDC", shown, " EMC")

    def _show_glyph(self, glyph: Glyph) -> str:
        code = self.code_for(CodedGlyph(glyph.id, glyph.text))
        after = glyph.advance - glyph.shift - self._widths[glyph.id] / 1000
        shown = f"{_move(glyph.shift)}{code:04x}{_move(after)}"
        if glyph.rise:
            return _between(f" {number(glyph.rise)} Ts", shown, " 0 Ts")
        return shown

    def _spacing(self, glyph: Glyph) -> float:
        return glyph.advance - self._widths[glyph.id] / 1000


def _between(before: str, shown: str, after: str) -> str:
    """Put operators on both sides of some glyphs."""
    return f">]TJ{before}[<{shown}>]TJ{after}[<"


def _move(ems: float) -> str:
    if abs(ems) < 0.00001:
        return ""
    return f">{number(-1000 * ems, 2)} <"


def _stretches(word: Word) -> Iterator[Sequence[Glyph]]:
    """Yield the glyphs in the stretches whose text is given together: the whole word, or else each cluster.

    Readers turn right-to-left text round themselves, and PDFium drops from ActualText what lies above U+FFFF.
    """
    glyphs = word.glyphs
    start = 0
    if word.right_to_left or max(word.text, default="") > "\uffff":
        for index in range(1, len(glyphs)):
            if glyphs[index].text:
                yield glyphs[start:index]
                start = index
    yield glyphs[start:]
