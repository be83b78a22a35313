"""Changes to words that are already shaped."""

from functools import lru_cache

from printkit.base.frames import Word


def tracked(word: Word, tracking: float, joined: bool) -> Word:
    """With space after each letter; in a script whose letters join, only after the last."""
    if joined:
        return widened(word, tracking)
    glyphs = list(word.glyphs)
    ends = [index for index, glyph in enumerate(glyphs) if index and glyph.text] + [len(glyphs)]
    for start, end in zip([0, *ends], ends, strict=False):
        # The space follows a letter's accents, which are placed from where the letter ends.
        if any(glyph.advance for glyph in glyphs[start:end]):
            glyphs[end - 1] = glyphs[end - 1]._replace(advance=glyphs[end - 1].advance + tracking)
    return Word(word.text, tuple(glyphs), sum(glyph.advance for glyph in glyphs), word.right_to_left)


def widened(word: Word, extra: float) -> Word:
    """With more space on its right."""
    last = tuple(glyph._replace(advance=glyph.advance + extra) for glyph in word.glyphs[-1:])
    return Word(word.text, word.glyphs[:-1] + last, word.width + extra, word.right_to_left)


@lru_cache(maxsize=4096)
def scaled(word: Word, scale: float) -> Word:
    """As wide as it is at that share of the size. Its glyphs are as they were."""
    return word if scale == 1 else Word(word.text, word.glyphs, word.width * scale, word.right_to_left)


def cut(word: Word, offsets: list[int]) -> list[Word] | None:
    """A word in parts, with its kerning kept. None if it runs right to left or a cut would go through a ligature."""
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
