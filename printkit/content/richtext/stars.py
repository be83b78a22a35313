"""Which asterisks are emphasis. One that is not plainly so, as in 2*3, prints."""

import re
from unicodedata import east_asian_width

from printkit.content.richtext.paragraphs import CELL, GAP

ITALIC_STARS = 1
BOLD_STARS = 2
MOST_STARS = 3

_OPENING_PUNCTUATION = frozenset("([{\"'“‘«„¿¡—–-/>" + CELL)
_DASHES = frozenset("—–-/")
_CLAUSE_ENDS = frozenset(".,;:!?|")
_NO_LETTER = ("", GAP, CELL)  # a value, a mark or the edge of a cell
_CLOSES_IN_THE_WORD = r"[\w-]{0,80}[^\W\d_][\w-]{0,80}\*\*(?!\*)"
_LONGEST_WORD = 164  # characters that the pattern above can need


class Stars:
    """A run of asterisks, and how much of it turned out to be emphasis."""

    def __init__(self, count: int) -> None:
        self.unused = count
        self.closes: list[int] = []  # each is ITALIC_STARS or BOLD_STARS
        self.opens: list[int] = []


class StarPairer:
    """Pairs the runs of asterisks in one paragraph, as they are met."""

    def __init__(self) -> None:
        self._openers: list[Stars] = []

    def take(self, run: re.Match[str], before: str, after: str) -> Stars:
        """Let a run close what is open, or else keep it as an opener.

        `before` and `after` are the characters beside it, and are empty where something else than words is there.
        """
        stars = Stars(len(run[0]))
        if self._can_close(stars, before, after):
            self._close(stars)
        if not stars.closes and _can_open(run, before, after):
            self._openers.append(stars)
        return stars

    def _can_close(self, stars: Stars, before: str, after: str) -> bool:
        if not self._openers or before.isspace():
            return False
        if before.isdigit() and after.isdigit():
            return False
        if before == ">" or _needs_no_space(before):
            return True
        if before in _DASHES and min(stars.unused, self._openers[-1].unused) >= BOLD_STARS:
            return True
        starts_a_word = before in _OPENING_PUNCTUATION and after.isalnum()
        return not starts_a_word

    def _close(self, stars: Stars) -> None:
        while stars.unused and self._openers:
            opener = self._openers[-1]
            count = min(BOLD_STARS, stars.unused, opener.unused)
            stars.unused -= count
            stars.closes.append(count)
            opener.unused -= count
            opener.opens.append(count)
            if not opener.unused:
                self._openers.pop()


def _can_open(run: re.Match[str], before: str, after: str) -> bool:
    if before.isspace() or before in _OPENING_PUNCTUATION or _needs_no_space(before):
        return not after.isspace()
    count = len(run[0])
    if before in _CLAUSE_ENDS:
        return count >= BOLD_STARS and after.isalpha()
    if count == BOLD_STARS and before.isalpha():  # as in Anti**virus**
        rest = run.string[run.end() : run.end() + _LONGEST_WORD]
        return re.match(_CLOSES_IN_THE_WORD, rest) is not None
    return False


def _needs_no_space(before: str) -> bool:
    """Tell whether a word can start right after this character, as it can anywhere in Chinese and Japanese."""
    return before in _NO_LETTER or east_asian_width(before) in ("W", "F")
