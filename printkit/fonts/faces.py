"""A loaded face, which turns characters into glyphs with HarfBuzz."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import pairwise
from typing import Any
from unicodedata import category

import uharfbuzz as hb

from printkit.base.frames import FontFile, Glyph, Word

# Letters and marks that are meant to leave no ink: joiners, fillers and variation selectors.
_INKLESS = ((0x34F, 0x34F), (0x115F, 0x1160), (0x180B, 0x180F), (0x3164, 0x3164), (0xFE00, 0xFE0F), (0xE0100, 0xE01EF))
# Few fonts have these hyphens, and the plain one looks the same.
_HYPHENS = {0x2010: "-", 0x2011: "-"}


@cache
def is_inkless(character: str) -> bool:
    return category(character) in ("Zs", "Cf") or any(low <= ord(character) <= high for low, high in _INKLESS)


class Face:
    """A font to measure and shape with. Measures are in ems."""

    def __init__(self, data: bytes) -> None:
        face = hb.Face(data)
        self._font = hb.Font(face)
        self._em: int = face.upem
        self._glyphs: dict[object, Glyph] = {}
        self._inked: dict[int, bool] = {}
        extents = self._font.get_font_extents("ltr")
        # Fonts often misstate their cap height, so it is measured.
        cap_height, _ = self._reach("H")
        _, depth = self._reach("p")
        self.depth = depth or 0.15
        self.file = FontFile(
            name=face.get_name(6) or "Font",
            data=data,
            digest=hashlib.sha256(data).hexdigest(),
            ascent=extents.ascender / self._em,
            descent=abs(extents.descender) / self._em,
            cap_height=cap_height or 0.7,
        )

    def _reach(self, letter: str) -> tuple[float, float]:
        """Measure how far a letter goes above and below the baseline."""
        glyph = self._font.get_nominal_glyph(ord(letter))
        box = self._font.get_glyph_extents(glyph) if glyph else None
        if not box:
            return 0.0, 0.0
        return box.y_bearing / self._em, max(0, -box.y_bearing - box.height) / self._em

    def _has_ink(self, glyph: int) -> bool:
        if glyph not in self._inked:
            box = self._font.get_glyph_extents(glyph)
            self._inked[glyph] = bool(box and box.width and box.height)
        return self._inked[glyph]

    def shape(self, text: str, features: Mapping[str, int], language: str, right_to_left: bool) -> Word | None:
        """Set `text` in this face. Return None if any of it would print as a box or a blank."""
        buffer = hb.Buffer()
        if text.isascii():
            buffer.add_utf8(text.encode())
        else:  # by code points, so that a cluster is an index into the text
            buffer.add_codepoints(list(map(ord, text.translate(_HYPHENS))))
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.language = language
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, features)
        infos = buffer.glyph_infos
        positions = buffer.glyph_positions or ()
        simple = None if right_to_left else self._simple_word(text, infos, positions)
        return simple or self._any_word(text, infos, positions, right_to_left)

    def _simple_word(self, text: str, infos: Sequence[Any], positions: Sequence[Any]) -> Word | None:
        """Make a word in which each letter or ligature is one glyph that prints. Return None for any other.

        Such words share their glyphs, which saves time and memory. The last glyph is taken first, since each one's
        letters end where those of the next begin.
        """
        known = self._glyphs
        glyphs = []
        width = 0
        end = len(text)
        for index in reversed(range(len(infos))):
            info = infos[index]
            at = positions[index]
            start = info.cluster
            key = (info.codepoint, text[start:end], at.position)
            glyph = known.get(key) or self._new_glyph(info.codepoint, text[start:end], at)
            if glyph is None:
                return None
            glyphs.append(glyph)
            width += at.x_advance
            end = start
        if end != 0:
            return None
        glyphs.reverse()
        return Word(text, tuple(glyphs), width / self._em)

    def _new_glyph(self, number: int, letters: str, at: Any) -> Glyph | None:
        """Make and keep a glyph for whole letters. Return None if it has none, or would print as a box or a blank."""
        if not (number and letters) or not (self._has_ink(number) or all(map(is_inkless, letters))):
            return None
        glyph = self._glyph(number, letters, at)
        self._glyphs[number, letters, at.position] = glyph
        return glyph

    def _glyph(self, number: int, letters: str, at: Any) -> Glyph:
        em = self._em
        return Glyph(number, at.x_advance / em, letters, at.x_offset / em, at.y_offset / em)

    def _any_word(self, text: str, infos: Sequence[Any], positions: Sequence[Any], right_to_left: bool) -> Word | None:
        """Make a word whose clusters may have several glyphs. Return None if one would print as a box or a blank."""
        starts = sorted({info.cluster for info in infos})
        unclaimed = {start: text[start:end] for start, end in pairwise([*starts, len(text)])}
        blank = unclaimed.copy()
        glyphs = []
        width = 0
        for info, at in zip(infos, positions, strict=True):
            if not info.codepoint:
                return None
            if self._has_ink(info.codepoint):
                blank.pop(info.cluster, None)
            width += at.x_advance
            glyphs.append(self._glyph(info.codepoint, unclaimed.pop(info.cluster, ""), at))
        if not all(map(is_inkless, "".join(blank.values()))):
            return None
        return Word(text, tuple(glyphs), width / self._em, right_to_left)
