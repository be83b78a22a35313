"""Finding what lies near an area, in a time that does not grow with the page."""

from collections.abc import Iterator, Sequence

_CELL = 36.0  # points


class AreaIndex:
    """Boxes are left, top, right and bottom. Those that lie beyond the page count as at its edge."""

    def __init__(self, width: float, height: float) -> None:
        self._limits = (width, height) * 2
        self._cells: dict[tuple[int, int], list[int]] = {}

    def add(self, number: int, box: Sequence[float]) -> None:
        for cell in self._cells_of(box):
            self._cells.setdefault(cell, []).append(number)

    def near(self, box: Sequence[float]) -> list[int]:
        """In order, and with some that only come close."""
        return sorted({number for cell in self._cells_of(box) for number in self._cells.get(cell, ())})

    def _cells_of(self, box: Sequence[float]) -> Iterator[tuple[int, int]]:
        edges = (int(max(0.0, min(edge, most)) / _CELL) for edge, most in zip(box, self._limits, strict=True))
        left, top, right, bottom = edges
        return ((column, row) for column in range(left, right + 1) for row in range(top, bottom + 1))
