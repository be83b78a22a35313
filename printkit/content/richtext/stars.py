"""Which asterisks, underscores and tildes are emphasis. One that is not plainly so, as in 2*3 or a blank, prints."""

import re
from unicodedata import east_asian_width

from printkit.content.richtext.paragraphs import CELL, GAP

ITALIC_STARS = 1
BOLD_STARS = 2
MOST_STARS = 3
STRUCK_TILDES = 2

_OPENING_PUNCTUATION = frozenset("([{\"'“‘«„¿¡—–-/>" + CELL)
_DASHES = frozenset("—–-/")
_CLAUSE_ENDS = frozenset(".,;:!?|")
_NO_LETTER = ("", GAP, CELL)  # a value, a mark or the edge of a cell
_CLOSES_IN_THE_WORD = r"[\w-]{0,80}[^\W\d_][\w-]{0,80}\*\*(?!\*)"
_LONGEST_WORD = 164  # characters that the pattern above can need
# After an underscore that opens: a word, with at most a few signs before it, but not the 's or -ish after a blank.
# Nor is it a missing letter, as in _AT and CA_.
_AFTER_A_BLANK = r"(?:['’]s|ing|ed|ly|ness)\b|-[^\W\d]|/\w|[A-Z]{1,6}(?:,|,? and|,? or) [A-Z]{1,6}_(?!_)"
_WORD_AHEAD = rf"(?!{_AFTER_A_BLANK})(?:\.\.\.|[^\s\w.,;:!?)\]}}]{{0,4}}_{{0,2}})(?:[^\W_]|{GAP})"
_ENDS_NO_WORD = frozenset("([{“‘«„¿¡-/$#" + CELL)


class Stars:
    """A run of asterisks, underscores or tildes, and how much of it turned out to be emphasis."""

    def __init__(self, count: int, sign: str = "*") -> None:
        self.sign = sign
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


class UnderscorePairer(StarPairer):
    """Pairs runs of underscores, or of tildes, by CommonMark's rules. Those that are plainly blanks are left alone."""

    def take(self, run: re.Match[str], before: str, after: str) -> Stars:
        stars = Stars(len(run[0]), run[0][0])
        if self._openers and _ends_a_word(run, before, after):
            self._close(stars)
        elif _starts_a_word(run, before):
            self._openers.append(stars)
        return stars


def _starts_a_word(run: re.Match[str], before: str) -> bool:
    if run[0][0] == "~":
        is_free = not (before.isascii() and before.isalnum())
    elif before in (GAP, "/", "-"):
        is_free = False
    elif before == ":":
        is_free = len(run[0]) < MOST_STARS  # or it is a blank on a form, as in Name:___Date:___
    else:
        is_a_wide_sign = _needs_no_space(before) and not before.isalnum()
        is_free = before.isspace() or before in _OPENING_PUNCTUATION or before in "*~;—" or is_a_wide_sign
    return is_free and re.compile(_WORD_AHEAD).match(run.string, run.end()) is not None


def _ends_a_word(run: re.Match[str], before: str, after: str) -> bool:
    if before.isspace() or before in _ENDS_NO_WORD:
        return False
    if run[0][0] == "~":
        return True
    start, end = run.span()
    is_in_quotes = before in "\"'" and before == after and not run.string[max(start - 2, 0) : start - 1].strip()
    has_a_file_ending = after == "." and run.string[end + 1 : end + 2].islower()
    return not (after.isalnum() or after == GAP or is_in_quotes or has_a_file_ending)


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
