"""Boxes side by side, on one line or wrapped onto several."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.base.geometry import Rect
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.box_layout import BoxLayout, Halves, across
from printkit.layout.boxes.kind import container
from printkit.layout.boxes.properties import LINE_UP, NO_GAP
from printkit.layout.boxes.sharing import share_width, squeezed
from printkit.layout.boxes.sizing import SHARE_ABOVE
from printkit.layout.boxes.surface import TOLERANCE, Surface
from printkit.layout.boxes.tree import Drawable, Tree
from printkit.template import parsers
from printkit.template.styles import Property


class RowBox(Drawable):
    def __init__(self, gap: tuple[float, float] = NO_GAP, spread: bool = False, wrap: bool = False) -> None:
        self.gap = gap
        self.spread = spread
        self.wrap = wrap

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return RowLayout(box, floor, self, [tree.layout(child, floor, "row") for child in box.children])


ROW = container(
    "Boxes side by side.",
    lambda given: RowBox(given.get("gap", NO_GAP), given.get("spread", False), given.get("wrap", False)),
    LINE_UP | {"wrap": Property(parsers.flag, "Whether text, or a row's boxes, may go on to more lines.")},
)


class _RowLine(NamedTuple):
    children: Sequence[BoxLayout]
    widths: Sequence[float]
    height: float
    baseline: float  # 0 unless its boxes stand on one


class RowLayout(BoxLayout):
    only_holds = True

    def __init__(self, box: Box, floor: float | None, row: RowBox, children: Sequence[BoxLayout]) -> None:
        super().__init__(box, floor)
        self.hold(children)
        self._row = row
        self.line_gap, self.gap = row.gap
        self._lines: dict[tuple[float, float], list[_RowLine]] = {}

    def inner_widths(self, scale: float) -> tuple[float, float]:
        if not self.children:
            return 0.0, 0.0
        least, natural = zip(*[child.widths(scale) for child in self.children], strict=True)
        gaps = self.gap * (len(self.children) - 1)
        if self._row.wrap:
            return max(least), sum(natural) + gaps
        return sum(least) + gaps, sum(natural) + gaps

    def inner_height(self, width: float, scale: float) -> float:
        lines = self.lines(width, scale)
        return sum([line.height for line in lines]) + self.line_gap * (len(lines) - 1)

    def inner_baseline(self, width: float, scale: float) -> float | None:
        line = self.lines(width, scale)[0]
        if line.baseline or not line.children:
            return line.baseline or None
        for child, own_width in zip(line.children, line.widths, strict=True):
            if child.inner_baseline(own_width, scale) is not None:
                spare = line.height - child.height(own_width, scale)
                return spare * self.sizing.lowering + child.baseline(own_width, scale)
        return None

    def lines(self, width: float, scale: float) -> list[_RowLine]:
        if not self.shrinks:
            scale = 1.0
        key = (round(width * 1000), scale)
        if key not in self._lines:
            runs: Sequence[Sequence[BoxLayout]] = [self.children]
            if self._row.wrap:
                runs = self._wrapped(width, scale)
            self._lines[key] = [self._line(run, self._shared(run, width, scale), scale) for run in runs]
        return self._lines[key]

    def _wrapped(self, width: float, scale: float) -> list[list[BoxLayout]]:
        runs: list[list[BoxLayout]] = [[]]
        used = 0.0
        for child in self.children:
            _, natural = child.widths(scale, width)
            if runs[-1] and used + natural > width + TOLERANCE:
                runs.append([])
                used = 0.0
            runs[-1].append(child)
            used += natural + self.gap
        return runs

    def _shared(self, children: Sequence[BoxLayout], width: float, scale: float) -> Sequence[float]:
        room = width - self.gap * (len(children) - 1)
        weights = [child.sizing.fill_x for child in children]
        widths = share_width(room, [child.widths(scale, room) for child in children], weights)
        if self.shrinks and sum(widths) > room + TOLERANCE:
            smallest = [child.widths(0.0, room) for child in children]
            return squeezed(room, widths, [least for least, _ in smallest])
        return widths

    def _line(self, children: Sequence[BoxLayout], widths: Sequence[float], scale: float) -> _RowLine:
        heights = [child.height(width, scale) for child, width in zip(children, widths, strict=True)]
        if self.look.valign != "baseline" or not children:
            return _RowLine(children, widths, max(heights, default=0.0), 0.0)
        baselines = [child.baseline(width, scale) for child, width in zip(children, widths, strict=True)]
        below = max(height - baseline for height, baseline in zip(heights, baselines, strict=True))
        return _RowLine(children, widths, max(baselines) + below, max(baselines))

    def inner_split(self, width: float, room: float, scale: float, insist: bool) -> Halves:
        """A row is never parted, but pictures that no page would hold are made smaller."""
        if insist:
            row = self.lowered(width + self.sizing.around_x, room + self.sizing.around_y, scale)
            if row is not self:
                return row, None
        return None, self

    def lowered(self, width: float, room: float, scale: float) -> BoxLayout:
        if self._row.wrap:
            return self
        pairs = zip(self.children, self.lines(width - self.sizing.around_x, scale)[0].widths, strict=True)
        children = [child.lowered(own, room - self.sizing.around_y, scale) for child, own in pairs]
        if children == list(self.children):
            return self
        return RowLayout(self.box, self.floor, self._row, children)

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        lines = self.lines(width, scale)
        if len(lines) == 1:
            self._arrange_line(surface, lines[0], Rect(x, y, width, height), scale)
            return
        spare = height - self.needed(width, scale)
        if spare < -TOLERANCE:
            self.too_tall(surface, Rect(x, y, width, height), -spare)
        y += max(spare, 0.0) * self.sizing.lowering
        for line in lines:
            self._arrange_line(surface, line, Rect(x, y, width, line.height), scale)
            y += line.height + self.line_gap

    def _arrange_line(self, surface: Surface, line: _RowLine, area: Rect, scale: float) -> None:
        x = area.x
        gap = self.gap
        gap_count = max(len(line.children) - 1, 0)
        spare = area.width - sum(line.widths) - gap * gap_count
        if spare < -TOLERANCE:
            self.too_wide(surface, area, -spare)
        elif self._row.spread and gap_count:
            gap += spare / gap_count
        else:
            x += spare * across(self.box.style)
        span = Rect(x, area.y, sum(line.widths) + gap * gap_count, area.height)
        for child, width in zip(line.children, line.widths, strict=True):
            height = self._height_of(child, width, area.height, scale)
            excess = height - area.height
            if excess > TOLERANCE and not self.look.clip:
                child.too_tall(surface, Rect(x, area.y, width, area.height), excess)
            if line.baseline and height < area.height:
                drop = max(0.0, min(line.baseline - child.baseline(width, scale), area.height - height))
            else:
                drop = (area.height - height) * SHARE_ABOVE.get(self.look.valign, 0.0)
            child.place(surface, self.from_the_start(x, width, span), area.y + drop, width, height, scale)
            x += width + gap

    def _height_of(self, child: BoxLayout, width: float, line_height: float, scale: float) -> float:
        """Return a box's height in a line. It is as tall as the line, unless it has a height or is to be aligned."""
        if child.sizing.has_height:
            return child.height(width, scale, line_height)
        if self.look.valign and not (child.look.height or child.is_backdrop):
            return min(line_height, child.height(width, scale))
        return line_height
