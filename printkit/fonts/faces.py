"""A loaded face, which turns characters into glyphs with HarfBuzz."""

import hashlib
from collections.abc import Mapping, Sequence
from functools import cache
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
        cap_height = self._reach("H")[0] or 0.7
        self.depth = self._reach("p")[1] or 0.15
        self.file = FontFile(
            name=face.get_name(6) or "Font",
            data=data,
            digest=hashlib.sha256(data).hexdigest(),
            ascent=extents.ascender / self._em,
            descent=abs(extents.descender) / self._em,
            cap_height=cap_height,
        )

    def _reach(self, letter: str) -> tuple[float, float]:
        """How far a letter goes above and below the baseline."""
        glyph = self._font.get_nominal_glyph(ord(letter))
        box = self._font.get_glyph_extents(glyph) if glyph else None
        return (box.y_bearing / self._em, max(0, -box.y_bearing - box.height) / self._em) if box else (0.0, 0.0)

    def _has_ink(self, glyph: int) -> bool:
        if glyph not in self._inked:
            box = self._font.get_glyph_extents(glyph)
            self._inked[glyph] = bool(box and box.width and box.height)
        return self._inked[glyph]

    def shape(self, text: str, features: Mapping[str, int], language: str, right_to_left: bool) -> Word | None:
        """`text` in this face, or None if any of it would print as a box or a blank."""
        buffer = hb.Buffer()
        buffer.add_codepoints(list(map(ord, text if text.isascii() else text.translate(_HYPHENS))))
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.language = language
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, features)
        infos = buffer.glyph_infos
        if not right_to_left and [info.cluster for info in infos] == list(range(len(text))):
            return self._letter_by_letter(text, infos, buffer.glyph_positions or ())
        starts = sorted({info.cluster for info in infos})
        unclaimed = {start: text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)}
        blank = unclaimed.copy()
        glyphs = []
        width = 0
        em = self._em
        for info, at in zip(infos, buffer.glyph_positions or (), strict=True):
            number = info.codepoint
            cluster = info.cluster
            if not number:
                return None
            if self._has_ink(number):
                blank.pop(cluster, None)
            width += at.x_advance
            glyphs.append(
                Glyph(number, at.x_advance / em, unclaimed.pop(cluster, ""), at.x_offset / em, at.y_offset / em)
            )
        if blank and not all(map(is_inkless, "".join(blank.values()))):
            return None
        return Word(text, tuple(glyphs), width / em, right_to_left)

    def _letter_by_letter(self, text: str, infos: Sequence[Any], positions: Sequence[Any]) -> Word | None:
        """For most words, where each letter has one glyph. Words share their glyphs, which saves time and memory."""
        glyphs = []
        width = 0
        for letter, info, at in zip(text, infos, positions, strict=True):
            key = (info.codepoint, letter, at.position)
            glyph = self._glyphs.get(key)
            if glyph is None:
                if not key[0] or not (self._has_ink(key[0]) or is_inkless(letter)):
                    return None
                em = self._em
                glyph = self._glyphs[key] = Glyph(key[0], at.x_advance / em, letter, at.x_offset / em, at.y_offset / em)
            glyphs.append(glyph)
            width += at.x_advance
        return Word(text, tuple(glyphs), width / self._em)
