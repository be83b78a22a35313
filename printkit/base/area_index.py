"""Finding what lies near an area, in a time that does not grow with the page."""

from collections.abc import Iterator, Sequence
from itertools import product

_CELL = 36.0  # points


class AreaIndex:
    """Boxes are left, top, right and bottom. Those that lie beyond the page count as at its edge."""

    def __init__(self, width: float, height: float) -> None:
        self._width = width
        self._height = height
        self._cells: dict[tuple[int, int], list[int]] = {}

    def add(self, number: int, box: Sequence[float]) -> None:
        for cell in self._cells_of(box):
            self._cells.setdefault(cell, []).append(number)

    def near(self, box: Sequence[float]) -> list[int]:
        """List in order the numbers of the boxes that meet this one, and of some that only come close."""
        numbers: set[int] = set()
        for cell in self._cells_of(box):
            numbers.update(self._cells.get(cell, ()))
        return sorted(numbers)

    def _cells_of(self, box: Sequence[float]) -> Iterator[tuple[int, int]]:
        left, top, right, bottom = box
        return product(_cells_between(left, right, self._width), _cells_between(top, bottom, self._height))


def _cells_between(start: float, end: float, limit: float) -> range:
    first = int(max(0.0, min(start, limit)) / _CELL)
    last = int(max(0.0, min(end, limit)) / _CELL)
    return range(first, last + 1)
