"""Changes to words that are already shaped."""

from functools import lru_cache

from printkit.base.frames import Glyph, Word


def tracked(word: Word, tracking: float, joined: bool) -> Word:
    """Add space after each letter. In a script whose letters join, add it only after the last."""
    if joined:
        return widened(word, tracking)
    glyphs = list(word.glyphs)
    takes_room = False  # whether the letter so far does
    for index, glyph in enumerate(word.glyphs):
        takes_room = takes_room or glyph.advance != 0
        # The space follows a letter's accents, which are placed from where the letter ends.
        ends_letter = index + 1 == len(glyphs) or glyphs[index + 1].text
        if ends_letter and takes_room:
            glyphs[index] = _advanced(glyph, tracking)
            takes_room = False
    return Word(word.text, tuple(glyphs), sum([glyph.advance for glyph in glyphs]), word.right_to_left)


def widened(word: Word, extra: float) -> Word:
    """Add space on a word's right."""
    last = tuple(_advanced(glyph, extra) for glyph in word.glyphs[-1:])
    return Word(word.text, word.glyphs[:-1] + last, word.width + extra, word.right_to_left)


@lru_cache(maxsize=1024)
def _advanced(glyph: Glyph, extra: float) -> Glyph:
    return glyph._replace(advance=glyph.advance + extra)


@lru_cache(maxsize=4096)
def scaled(word: Word, scale: float) -> Word:
    """Give a word the width that it has at that share of the size. Its glyphs stay as they were."""
    if scale == 1:
        return word
    return Word(word.text, word.glyphs, word.width * scale, word.right_to_left)


def cut(word: Word, offsets: list[int]) -> list[Word] | None:
    """Cut a word into parts that keep its kerning.

    Return None if it runs from right to left, or if a cut would go through a ligature.
    """
    glyph_at = {len(word.text): len(word.glyphs)}
    offset = 0
    for index, glyph in enumerate(word.glyphs):
        if glyph.text:
            glyph_at[offset] = index
            offset += len(glyph.text)
    if word.right_to_left or not all(offset in glyph_at for offset in offsets):
        return None
    parts = []
    for start, end in zip([0, *offsets], [*offsets, len(word.text)], strict=True):
        glyphs = word.glyphs[glyph_at[start] : glyph_at[end]]
        parts.append(Word(word.text[start:end], glyphs, sum(glyph.advance for glyph in glyphs)))
    return parts
