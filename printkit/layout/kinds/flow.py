"""Boxes that run down one column and on into the next, with the last columns levelled."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile, groupby

from printkit.base.geometry import Rect
from printkit.base.units import MM
from printkit.layout.boxes.box import PLAIN, Box, Content
from printkit.layout.boxes.box_layout import BoxLayout, Halves
from printkit.layout.boxes.kind import container
from printkit.layout.boxes.properties import COLUMNS, GAP, NO_GAP
from printkit.layout.boxes.surface import Surface
from printkit.layout.boxes.tree import Tree
from printkit.layout.kinds.column import ColumnBox, ColumnLayout
from printkit.template import parsers
from printkit.template.measures import Extent
from printkit.template.styles import Property

_CLOSE_ENOUGH = 2.0  # points
_FAR = 1000.0
_GUTTER = 6 * MM


@dataclass(frozen=True, slots=True)
class FlowBox(Content):
    gap: tuple[float, float] = NO_GAP
    columns: tuple[Extent | None, ...] = ()
    column_width: float = 0.0

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        column = ColumnBox(self.gap[0])
        bare = box._replace(look=PLAIN)
        parts: list[BoxLayout] = []
        for is_wide, boxes in groupby(box.children, lambda child: child.look.wide or child.kind == "page_break"):
            layouts: Sequence[BoxLayout] = [tree.layout(child, floor) for child in boxes]
            if not is_wide and len(self.columns) != 1:
                # The room over a heading is dropped at the top of the first column, as it is at the others'.
                layouts = (
                    list(dropwhile(lambda one: one.box.kind == "space" and one.keeps_with_next, layouts)) or layouts
                )
                run = ColumnLayout(bare._replace(kind="column"), floor, column, layouts)
                layouts = [MultiColumnLayout(bare, floor, self, run)]
            parts += layouts
        return ColumnLayout(box, floor, column, parts)


FLOW = container(
    "Boxes that run down one column and on into the next.",
    lambda given: FlowBox(given.get("gap", NO_GAP), given.get("columns", ()), given.get("column_width", 0.0)),
    GAP | COLUMNS | {"column_width": Property(parsers.length, "As many columns as fit at this width or more.")},
)


class MultiColumnLayout(BoxLayout):
    """`parts` are its columns once they are settled, as they are on a page that it fills."""

    only_holds = True

    def __init__(
        self, box: Box, floor: float | None, flow: FlowBox, run: BoxLayout, parts: list[BoxLayout] | None = None
    ) -> None:
        super().__init__(box, floor)
        self.hold(parts or [run])
        self.fill_y = max(child.fill_y for child in self.children)
        self.keeps_with_next = self.children[-1].keeps_with_next
        self._flow = flow
        self._run = run
        self._parts = parts
        self._gap = flow.gap[1] or _GUTTER
        self._levelled: dict[tuple[float, float], list[BoxLayout]] = {}

    def _columns(self, width: float) -> tuple[int, float]:
        """How many there are, and how wide."""
        flow = self._flow
        gap = self._gap
        fitting = max(1, int((width + gap) // (flow.column_width + gap))) if flow.column_width else None
        count = min(filter(None, (len(flow.columns), fitting)), default=2)
        return count, (width - gap * (count - 1)) / count

    def _poured(
        self, width: float, room: float, scale: float, insist: bool = False
    ) -> tuple[list[BoxLayout], BoxLayout | None]:
        count, column_width = self._columns(width)
        parts: list[BoxLayout] = []
        rest: BoxLayout | None = self._run
        while rest and len(parts) < count:
            if not rest.breaks and not rest.outgrows(column_width, room, scale):
                return [*parts, rest], None
            head, tail = rest.split(column_width, room, scale, insist and not parts)
            if head is None and tail is rest:
                break
            parts += filter(None, [head])
            rest = tail
        return parts, rest

    def _level(self, width: float, scale: float) -> list[BoxLayout]:
        key = (round(width, 3), scale)
        if self._parts is None and key not in self._levelled:
            count, column_width = self._columns(width)
            enough = self._run.height(column_width, scale)
            parts, rest = self._poured(width, enough, scale)
            best = [self._run] if rest else parts
            too_little = enough / count - _CLOSE_ENOUGH
            while count > 1 and enough - too_little > _CLOSE_ENOUGH:
                middle = (enough + too_little) / 2
                parts, rest = self._poured(width, middle, scale)
                if rest:
                    too_little = middle
                else:
                    best = parts
                    enough = middle
            self._levelled[key] = best
        return self._parts or self._levelled[key]

    def inner_widths(self, scale: float) -> tuple[float, float]:
        least, natural = map(max, zip(*(part.widths(scale) for part in self.children), strict=True))
        return least, natural * max(len(self._flow.columns), 1)

    def outgrows(self, width: float, room: float, scale: float) -> bool:
        count, column_width = self._columns(width)
        # Gaps are dropped where columns break, so only a run that is far too long is sure not to fit.
        is_far_too_long = self._parts is None and self._run.outgrows(
            column_width, 2 * count * max(room, 0) + _FAR, scale
        )
        return is_far_too_long or super().outgrows(width, room, scale)

    def inner_height(self, width: float, scale: float) -> float:
        column_width = self._columns(width)[1]
        return max((part.height(column_width, scale) for part in self._level(width, scale)), default=0.0)

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        column_width = self._columns(width)[1]
        if column_width <= 0:
            self.overflow(surface, False, Rect(x, y, width, height), -column_width)
        span = Rect(x, y, width, height)
        for part in self._level(width, scale):
            part.place(surface, self.from_the_start(x, column_width, span), y, column_width, height, scale)
            x += column_width + self._gap

    def inner_split(self, width: float, room: float, scale: float, insist: bool) -> Halves:
        parts, rest = ([], None) if self._parts else self._poured(width, room, scale, insist)
        if not parts:
            return None, self
        return MultiColumnLayout(self.box, self.floor, self._flow, self._run, parts), rest and MultiColumnLayout(
            self.box, self.floor, self._flow, rest
        )
