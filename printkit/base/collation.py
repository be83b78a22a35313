"""The order of words in a language: the Unicode Collation Algorithm, with CLDR's weights.

scripts/pack_collation.py makes the weights, and describes their files.
"""

import json
import re
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import combining, decimal, normalize

from printkit.base.languages import Language

_ARCHIVE = Path(__file__).parents[1] / "assets" / "cldr" / "collation.zip"
_NUMBER = re.compile(r"(\d+)")
_MOST_MARKS = 8  # that are looked past, on one letter
_UNLISTED = 0xF0000000  # added to a code point, this comes after every letter that has a weight


class Weights(NamedTuple):
    """What texts are compared by: their letters, and then their accents. Letter case does not count."""

    primary: tuple[int, ...]
    secondary: tuple[int, ...]


class Collator:
    """Weighs the words of one language."""

    def __init__(self, entries: dict[str, str], accents_from_the_end: bool) -> None:
        self._entries = entries
        self._accents_from_the_end = accents_from_the_end
        self._parsed: dict[str, Weights] = {}
        # For each letter that starts a group, such as the Czech "ch", the length of the longest.
        self._longest = {group[0]: len(group) for group in sorted(entries, key=len) if len(group) > 1}

    def weigh(self, text: str) -> Weights:
        """Give a text's sort key, in which Room 2 comes before Room 10."""
        primary: list[int] = []
        secondary: list[int] = []
        for weights in self._parts(normalize("NFD", text)):
            primary += weights.primary
            secondary += weights.secondary
        if self._accents_from_the_end:
            secondary.reverse()
        return Weights(tuple(primary), tuple(secondary))

    def _parts(self, text: str) -> Iterator[Weights]:
        for run in _NUMBER.split(text):
            if run.isdecimal():
                yield self._of_number(run)
            else:
                yield from map(self._of_letters, self._groups(run))

    def _groups(self, text: str) -> Iterator[str]:
        """Cut a text into the longest groups of letters that have entries."""
        rest = deque(text)
        while rest:
            if rest[0] not in self._longest:
                yield rest.popleft()
                continue
            group = "".join(islice(rest, self._longest[rest[0]]))
            while len(group) > 1 and group not in self._entries:
                group = group[:-1]
            for _ in group:
                rest.popleft()
            yield self._with_its_marks(group, rest)

    def _with_its_marks(self, group: str, rest: deque[str]) -> str:
        """Take from `rest` any mark that belongs to the group, though a mark of another class stands between."""
        passed: list[str] = []
        while rest and combining(rest[0]) and len(passed) < _MOST_MARKS:
            mark = rest.popleft()
            is_blocked = bool(passed) and combining(passed[-1]) == combining(mark)
            if group + mark in self._entries and not is_blocked:
                group += mark
            else:
                passed.append(mark)
        rest.extendleft(reversed(passed))
        return group

    def _of_number(self, digits: str) -> Weights:
        """Weigh a number as a zero, then by its length, and then by its digits."""
        values = "".join(str(decimal(digit)) for digit in digits).lstrip("0")
        zero = self._of_letters("0")
        return zero._replace(primary=(*zero.primary, len(values), *map(int, values)))

    def _of_letters(self, letters: str) -> Weights:
        if letters not in self._entries:
            return self._of_letters("0")._replace(primary=(_UNLISTED + ord(letters),))
        if letters not in self._parsed:
            primary, _, secondary = self._entries[letters].partition("/")
            self._parsed[letters] = Weights(_numbers(primary), _numbers(secondary))
        return self._parsed[letters]


def _numbers(level: str) -> tuple[int, ...]:
    return tuple(int(weight, 16) for weight in level.split())


@lru_cache(maxsize=4)
def collator_for(language: Language) -> Collator:
    """Load a language's order. One that CLDR does not tailor has the order that all languages share."""
    locales = _packed("locales")
    code = language.code
    while code and code not in locales:
        code = code.rpartition("-")[0]
    tailoring = _packed("root")
    entries = tailoring["weights"]
    if code:
        tailoring = _packed(locales[code])
        entries |= tailoring["weights"]
    return Collator(entries, tailoring["accents_from_the_end"])


def _packed(name: str) -> Any:
    from zipfile import ZipFile

    with ZipFile(_ARCHIVE) as archive:
        return json.loads(archive.read(f"{name}.json"))
