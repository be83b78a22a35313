"""Boxes that run down one column and on into the next, with the last columns levelled."""

from printkit.base.geometry import Rect
from printkit.layout.boxes.node import Halves, Node
from printkit.layout.boxes.surface import TOLERANCE, Surface
from printkit.template.boxes import Box

_CLOSE_ENOUGH = 2.0  # points


class Newspaper(Node):
    """`parts` are its columns once they are settled, as they are on a page that it fills."""

    def __init__(self, box: Box, floor: float | None, run: Node, parts: list[Node] | None = None) -> None:
        super().__init__(box, floor)
        self.hold(parts or [run])
        self.fill_y = max(child.fill_y for child in self.children)
        self.keeps_with_next = self.children[-1].keeps_with_next
        self._run, self._parts, self._gap = run, parts, box.look.gap[1]
        self._levelled: dict[tuple[float, float], list[Node]] = {}

    def _columns(self, width: float) -> tuple[int, float]:
        """How many there are, and how wide."""
        look, gap = self.look, self._gap
        fitting = max(1, int((width + gap) // (look.column_width + gap))) if look.column_width else None
        count = min(filter(None, (len(look.columns), fitting)), default=2)
        return count, (width - gap * (count - 1)) / count

    def _poured(self, width: float, room: float, scale: float, insist: bool = False) -> tuple[list[Node], Node | None]:
        count, column_width = self._columns(width)
        parts: list[Node] = []
        rest: Node | None = self._run
        while rest and len(parts) < count:
            if not rest.breaks and rest.height(column_width, scale) <= room + TOLERANCE:
                return [*parts, rest], None
            head, tail = rest.split(column_width, room, scale, insist and not parts)
            if head is None and tail is rest:
                break
            parts += filter(None, [head])
            rest = tail
        return parts, rest

    def _level(self, width: float, scale: float) -> list[Node]:
        key = (round(width, 3), scale)
        if self._parts is None and key not in self._levelled:
            count, column_width = self._columns(width)
            enough = self._run.height(column_width, scale)
            parts, rest = self._poured(width, enough, scale)
            best, too_little = [self._run] if rest else parts, enough / count - _CLOSE_ENOUGH
            while count > 1 and enough - too_little > _CLOSE_ENOUGH:
                middle = (enough + too_little) / 2
                parts, rest = self._poured(width, middle, scale)
                if rest:
                    too_little = middle
                else:
                    best, enough = parts, middle
            self._levelled[key] = best
        return self._parts or self._levelled[key]

    def inner_widths(self, scale: float) -> tuple[float, float]:
        least, natural = self._run.widths(scale)
        return least, natural * max(len(self.look.columns), 1)

    def inner_height(self, width: float, scale: float) -> float:
        column_width = self._columns(width)[1]
        return max((part.height(column_width, scale) for part in self._level(width, scale)), default=0.0)

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        column_width = self._columns(width)[1]
        if column_width <= 0:
            self.overflow(surface, False, Rect(x, y, width, height), -column_width)
        for part in self._level(width, scale):
            part.place(surface, x, y, column_width, height, scale)
            x += column_width + self._gap

    def inner_split(self, width: float, room: float, scale: float, insist: bool) -> Halves:
        parts, rest = ([], None) if self._parts else self._poured(width, room, scale, insist)
        if not parts:
            return None, self
        return Newspaper(self.box, self.floor, self._run, parts), rest and Newspaper(self.box, self.floor, rest)
