"""Where two lists, such as the lines of a file before and after a save, begin and cease to differ."""

from collections.abc import Sequence
from itertools import compress, count
from operator import ne
from typing import NamedTuple


class ChangedLines(NamedTuple):
    """Lines count from 0, and each end is the first line that is the same again."""

    start: int
    old_end: int
    new_end: int

    @property
    def shift(self) -> int:
        """How far the later lines have moved down."""
        return self.new_end - self.old_end


def count_alike(old: Sequence[object], new: Sequence[object]) -> int:
    """Count the items that two lists start with in common."""
    differing = compress(count(), map(ne, old, new))
    return next(differing, min(len(old), len(new)))


def changed_lines(old: Sequence[str], new: Sequence[str]) -> ChangedLines:
    start = count_alike(old, new)
    most = min(len(old), len(new)) - start
    differing = compress(range(most), map(ne, reversed(old), reversed(new)))
    tail = next(differing, most)
    return ChangedLines(start, len(old) - tail, len(new) - tail)
