"""Finds the known name that a wrong one is most like, in a time that does not grow with the number of names."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

_FEW = 50  # names, which are simply all compared
_LONGEST = 100  # characters of a name that are looked at
_SHORTLISTED = 5  # names from each of the two ways of looking
_MOST_VOTES = 1_000  # for one word
_EDGE = "\0\0"  # stands before and after a name, so that its ends have runs of their own


class KnownNames:
    """Names to look for hints among. Make one for a list that many words may miss, and keep it while the list lasts.

    An answer depends only on the word and the names, never on what was asked before, so every process gives the same.
    """

    def __init__(self, names: Iterable[str]) -> None:
        self._names = tuple(names)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)

    def closest(self, word: str, cutoff: float) -> str | None:
        """Find the name most like `word`, if their likeness, from 0 to 1, reaches the cutoff."""
        from difflib import get_close_matches

        word = _folded(word)
        matches = get_close_matches(word, self._shortlist(word), n=1, cutoff=cutoff)
        if not matches:
            return None
        return self._by_folded[matches[0]][-1]

    def shortlist(self, word: str) -> list[str]:
        """List the names that are worth comparing with `word`. If any are one slip from it, some of those are in."""
        names = []
        for folded in self._shortlist(_folded(word)):
            names += self._by_folded[folded][:_FEW]
        return names

    def within_one_slip(self, word: str) -> list[str]:
        """List every name that is `word`, or would be with one letter added, dropped, changed or swapped."""
        names = []
        for folded in self._within_one_slip(_folded(word)):
            names += self._by_folded[folded]
        return names

    def _shortlist(self, word: str) -> list[str]:
        if len(self._by_folded) <= _FEW:
            return list(self._by_folded)
        slips = self._within_one_slip(word)[:_SHORTLISTED]
        return list(dict.fromkeys([*slips, *self._sharing_rare_runs(word)]))

    def _within_one_slip(self, word: str) -> list[str]:
        """Try every letter added, dropped, changed or swapped, but only letters that some name has at such a spot."""
        guesses = set()
        for at in range(len(word) + 1):
            head = word[:at]
            tail = word[at:]
            guesses.add(head + tail[1:])
            guesses.add(head + tail[1:2] + tail[:1] + tail[2:])
            for letter in self._letters_after.get((_EDGE + head)[-2:], ()):
                guesses.add(head + letter + tail)
                guesses.add(head + letter + tail[1:])
        found = [guess for guess in guesses if guess in self._by_folded]
        # Of these, a longer name has more letters in common with the word.
        found.sort(key=lambda name: (name != word, -len(name), name))
        return found

    def _sharing_rare_runs(self, word: str) -> list[str]:
        """Let each run of three letters vote for the names that have it. The rarest tell most, so they vote first."""
        holders = [self._by_run[run] for run in _runs(word) if run in self._by_run]
        votes: Counter[str] = Counter()
        votes_left = _MOST_VOTES
        for names in sorted(holders, key=len):
            voted = names[:votes_left]
            votes.update(voted)
            votes_left -= len(voted)
        return [name for name, _ in votes.most_common(_SHORTLISTED)]

    @cached_property
    def _by_folded(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for name in dict.fromkeys(self._names):
            index.setdefault(_folded(name), []).append(name)
        return index

    @cached_property
    def _by_run(self) -> dict[str, list[str]]:
        """The names that have each run. Short ones come first and win a tied vote: less of them is unmatched."""
        index: dict[str, list[str]] = {}
        for name in sorted(self._by_folded, key=lambda name: (len(name), name)):
            for run in _runs(name):
                index.setdefault(run, []).append(name)
        return index

    @cached_property
    def _letters_after(self) -> dict[str, list[str]]:
        index: dict[str, list[str]] = {}
        for run in self._by_run:
            index.setdefault(run[:2], []).append(run[2])
        return index


def _folded(name: str) -> str:
    return name.casefold()[:_LONGEST]


def _runs(name: str) -> list[str]:
    """List each different run of three characters, in order."""
    padded = _EDGE + name + _EDGE
    return list(dict.fromkeys(padded[at : at + 3] for at in range(len(padded) - 2)))


def closest(word: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    """Find the name that `word` is most likely a slip for. Give `KnownNames` for a list that grows with the game."""
    return _indexed(known).closest(word, cutoff)


def _indexed(known: Iterable[str]) -> KnownNames:
    if isinstance(known, KnownNames):
        return known
    return _recent_index(tuple(known))


_recent_index = lru_cache(maxsize=16)(KnownNames)


def one_slip_apart(word: str, other: str) -> bool:
    """Tell whether a letter added, dropped, changed or swapped with its neighbour turns one word into the other."""
    alike = 0
    while alike < min(len(word), len(other)) and word[alike] == other[alike]:
        alike += 1
    word = word[alike:]
    other = other[alike:]
    if not (word and other):
        return abs(len(word) - len(other)) == 1
    is_added_or_dropped = word[1:] == other or word == other[1:]
    is_changed = word[1:] == other[1:]
    is_swapped = word[:2] == other[1::-1] and word[2:] == other[2:]
    return is_added_or_dropped or is_changed or is_swapped


def suggest(word: str, known: Iterable[str], most: int = 16) -> str | None:
    """Give a hint for an unknown name: the nearest known one, or else the choices if they are few."""
    names = _indexed(known)
    if match := closest(word, names):
        return f'did you mean "{match}"?'
    if 0 < len(names) <= most:
        return f"choose from: {', '.join(names)}"
    return None
