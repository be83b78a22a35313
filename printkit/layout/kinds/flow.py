"""Boxes that run down one column and on into the next, with the last columns levelled."""

from itertools import dropwhile, groupby

from printkit.base.geometry import Rect
from printkit.base.units import MM
from printkit.layout.boxes.box import PLAIN, Box
from printkit.layout.boxes.box_layout import BoxLayout, Halves, widest_of
from printkit.layout.boxes.kind import container
from printkit.layout.boxes.properties import COLUMNS, GAP, NO_GAP
from printkit.layout.boxes.surface import Misfit, Surface
from printkit.layout.boxes.tree import Drawable, Tree
from printkit.layout.kinds.column import ColumnBox, ColumnLayout
from printkit.template import parsers
from printkit.template.measures import Extent
from printkit.template.styles import Property

_CLOSE_ENOUGH = 2.0  # points
_FAR = 1000.0
_GUTTER = 6 * MM


class FlowBox(Drawable):
    def __init__(
        self, gap: tuple[float, float] = NO_GAP, columns: tuple[Extent | None, ...] = (), column_width: float = 0.0
    ) -> None:
        self.gap = gap
        self.columns = columns
        self.column_width = column_width

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        row_gap, _ = self.gap
        column = ColumnBox(row_gap)
        bare = box._replace(look=PLAIN)
        parts: list[BoxLayout] = []
        for is_wide, boxes in groupby(box.children, _spans_every_column):
            layouts = [tree.layout(child, floor) for child in boxes]
            if is_wide or len(self.columns) == 1:
                parts += layouts
                continue
            # The room over a heading is dropped at the top of the first column, as it is at the others'.
            layouts = list(dropwhile(_is_room_over_heading, layouts)) or layouts
            run = ColumnLayout(bare._replace(kind="column"), floor, column, layouts)
            parts.append(MultiColumnLayout(bare, floor, self, run))
        return ColumnLayout(box, floor, column, parts)


def _spans_every_column(box: Box) -> bool:
    return box.look.wide or box.kind == "page_break"


def _is_room_over_heading(layout: BoxLayout) -> bool:
    return layout.box.kind == "space" and layout.keeps_with_next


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
        _, column_gap = flow.gap
        self._gap = column_gap or _GUTTER
        self._levelled: dict[tuple[float, float], list[BoxLayout]] = {}

    def _columns(self, width: float) -> tuple[int, float]:
        """Return how many columns there are, and how wide."""
        flow = self._flow
        gap = self._gap
        count = len(flow.columns)
        if flow.column_width:
            fitting = max(1, int((width + gap) // (flow.column_width + gap)))
            count = min(count or fitting, fitting)
        count = count or 2
        return count, (width - gap * (count - 1)) / count

    def _poured(
        self, width: float, room: float, scale: float, insist: bool = False
    ) -> tuple[list[BoxLayout], BoxLayout | None]:
        """Fill columns of this height in turn. Return them, and what is left over."""
        count, column_width = self._columns(width)
        parts: list[BoxLayout] = []
        rest: BoxLayout | None = self._run
        while rest and len(parts) < count:
            if not rest.breaks and not rest.outgrows(column_width, room, scale):
                return [*parts, rest], None
            head, tail = rest.split(column_width, room, scale, insist and not parts)
            if head:
                parts.append(head)
            elif tail is rest:
                break
            rest = tail
        return parts, rest

    def _settled(self, width: float, scale: float) -> list[BoxLayout]:
        if self._parts:
            return self._parts
        key = (round(width, 3), scale)
        if key not in self._levelled:
            self._levelled[key] = self._level(width, scale)
        return self._levelled[key]

    def _level(self, width: float, scale: float) -> list[BoxLayout]:
        """Find by halving the shortest columns that hold everything."""
        count, column_width = self._columns(width)
        enough = self._run.height(column_width, scale)
        best, rest = self._poured(width, enough, scale)
        if rest:
            best = [self._run]
        too_little = enough / count - _CLOSE_ENOUGH
        while count > 1 and enough - too_little > _CLOSE_ENOUGH:
            middle = (enough + too_little) / 2
            parts, rest = self._poured(width, middle, scale)
            if rest:
                too_little = middle
            else:
                best = parts
                enough = middle
        return best

    def inner_widths(self, scale: float) -> tuple[float, float]:
        least, natural = widest_of(self.children, scale)
        return least, natural * max(len(self._flow.columns), 1)

    def outgrows(self, width: float, room: float, scale: float) -> bool:
        count, column_width = self._columns(width)
        # Gaps are dropped where columns break, so only a run that is far too long is sure not to fit.
        far_too_long = 2 * count * max(room, 0) + _FAR
        if self._parts is None and self._run.outgrows(column_width, far_too_long, scale):
            return True
        return super().outgrows(width, room, scale)

    def inner_height(self, width: float, scale: float) -> float:
        _, column_width = self._columns(width)
        return max((part.height(column_width, scale) for part in self._settled(width, scale)), default=0.0)

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        _, column_width = self._columns(width)
        span = Rect(x, y, width, height)
        if column_width <= 0:
            self.overflow(surface, Misfit("wide", self.box, span, -column_width))
        for part in self._settled(width, scale):
            part.place(surface, self.from_the_start(x, column_width, span), y, column_width, height, scale)
            x += column_width + self._gap

    def inner_split(self, width: float, room: float, scale: float, insist: bool) -> Halves:
        if self._parts:
            return None, self
        parts, rest = self._poured(width, room, scale, insist)
        if not parts:
            return None, self
        head = MultiColumnLayout(self.box, self.floor, self._flow, self._run, parts)
        if rest is None:
            return head, None
        return head, MultiColumnLayout(self.box, self.floor, self._flow, rest)
