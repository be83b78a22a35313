"""Where a line may end: at spaces, inside a word by Unicode's rules, and at hyphenation points."""

import re
from functools import cache, lru_cache
from typing import Any

from printkit.base.problems import Fault

ICON = "\ufffc"  # stands for an icon in a paragraph's text
SOFT_HYPHEN = "\xad"
BREAK = "\ufddf"  # a noncharacter, which layout puts where a line may end with no hyphen

# Letters, digits and punctuation of the European scripts, between which no line ends.
_EUROPEAN = (("!", "~"), ("\xa0", "\xac"), ("\xae", "\u052f"), ("\u1e00", "\u1fff"), ("\u2018", "\u201f"))
_EUROPEAN_SIGNS = "\u2022\u2026\u202f\u2212\ufffc"
# These are not compiled here, as many games never need them.
_AFTER_JOIN = r"(?<=[^\W_]{2}[-/])(?=[^\W\d_]{2})"
_NUMBER_RANGE = r"(?<=\d)–(?=\d)"
_LETTERS = r"[^\W\d_]{6,60}"
_CLOSING = "!?:;,.)]}»›%/–—…"
_OPENING = "([{«‹¿¡"
_SMALL_KANA = "ぃぅぇぉっゃゅょゎ"


def stands_alone(token: str) -> bool:
    """Say whether a line may end on each side of this stretch between spaces, and nowhere in it."""
    if token.isascii() and token.isalnum():
        return True
    attached = not token.strip(_CLOSING) or not token.strip(_OPENING)
    return not attached and token.isprintable() and ICON not in token and not inner_breaks(token)


def breaks_between(before: str, after: str) -> bool:
    """Say whether a line may end between two tokens. '3 <heart>' and the French 'Halte !' stay whole."""
    counts_icon = after[0] == ICON and before[-1].isdigit()
    return bool(after.strip(_CLOSING) and before.strip(_OPENING)) and not counts_icon


@lru_cache(maxsize=8192)
def inner_breaks(token: str) -> tuple[int, ...]:
    """Return the offsets where a line may end without a hyphen being added."""
    if BREAK in token:
        return tuple(offset for offset, character in enumerate(token, 1) if character == BREAK)
    if "–" in token:
        token = re.sub(_NUMBER_RANGE, "0", token)
    token = token.replace(SOFT_HYPHEN, "x")
    if all(map(_is_european, token)):
        if "-" not in token and "/" not in token:
            return ()
        return tuple(found.start() for found in re.finditer(_AFTER_JOIN, token))
    if len(token) == 1 or all(map(_stands_apart, token)):  # spares a few kanji the wait for Unicode's tables
        return tuple(range(1, len(token)))
    from uniseg.linebreak import line_break_boundaries

    # The rules let a dash start a line, which typographers do not.
    offsets = line_break_boundaries(token.replace(ICON, "x"))
    return tuple(offset for offset in offsets if 0 < offset < len(token) and token[offset] != "—")


@cache
def _is_european(character: str) -> bool:
    return character in _EUROPEAN_SIGNS or any(first <= character <= last for first, last in _EUROPEAN)


def _stands_apart(character: str) -> bool:
    return "\u4e00" <= character <= "\u9fff" or ("あ" <= character <= "ん" and character not in _SMALL_KANA)


def hyphenation_points(token: str, language: str) -> list[int]:
    dictionary = hyphenator(language)
    points = []
    for letters in re.finditer(_LETTERS, token):
        for position in dictionary.positions(letters[0]):
            if not position.data:  # a break with data would change the word's spelling
                points.append(letters.start() + position)
    return points


@cache
def hyphenator(language: str) -> Any:
    import pyphen

    code = "en_US" if language == "en" else language
    known = pyphen.language_fallback(code)
    if not known:
        codes = ", ".join(sorted(code for code in pyphen.LANGUAGES if "_" not in code))
        raise Fault(
            f'printkit cannot hyphenate the language "{language}"', f"turn hyphenate off, or choose from: {codes}"
        )
    return pyphen.Pyphen(lang=known, left=2, right=3)
