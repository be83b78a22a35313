"""Boxes side by side, on one line or wrapped onto several."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printkit.base.geometry import Rect
from printkit.layout.boxes.box import Box, Content
from printkit.layout.boxes.box_layout import DOWN, BoxLayout, Halves, across
from printkit.layout.boxes.kind import container
from printkit.layout.boxes.properties import LINE_UP, NO_GAP
from printkit.layout.boxes.sharing import share_width, squeezed
from printkit.layout.boxes.surface import TOLERANCE, Surface
from printkit.layout.boxes.tree import Tree
from printkit.template import parsers
from printkit.template.styles import Property


@dataclass(frozen=True, slots=True)
class RowBox(Content):
    gap: tuple[float, float] = NO_GAP
    spread: bool = False
    wrap: bool = False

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
        widths = [child.widths(scale) for child in self.children] or [(0.0, 0.0)]
        gaps = self.gap * (len(widths) - 1)
        least = [least for least, _ in widths]
        return max(least) if self._row.wrap else sum(least) + gaps, sum([natural for _, natural in widths]) + gaps

    def inner_height(self, width: float, scale: float) -> float:
        lines = self.lines(width, scale)
        return sum([line.height for line in lines]) + self.line_gap * (len(lines) - 1)

    def inner_baseline(self, width: float, scale: float) -> float | None:
        line = self.lines(width, scale)[0]
        if line.baseline or not line.children:
            return line.baseline or None
        worded = [pair for pair in zip(*line[:2], strict=True) if pair[0].inner_baseline(pair[1], scale) is not None]
        if not worded:
            return None
        child, own_width = worded[0]
        return (line.height - child.height(own_width, scale)) * self.lowering + child.baseline(own_width, scale)

    def lines(self, width: float, scale: float) -> list[_RowLine]:
        key = (round(width * 1000), scale if self.shrinks else 1.0)
        if key not in self._lines:
            runs = self._wrapped(width, scale) if self._row.wrap else [self.children]
            self._lines[key] = [self._line(run, self.share(run, width, scale), scale) for run in runs]
        return self._lines[key]

    def _wrapped(self, width: float, scale: float) -> list[list[BoxLayout]]:
        runs: list[list[BoxLayout]] = [[]]
        used = 0.0
        for child in self.children:
            natural = child.widths(scale, width)[1]
            if runs[-1] and used + natural > width + TOLERANCE:
                runs.append([])
                used = 0.0
            runs[-1].append(child)
            used += natural + self.gap
        return runs

    def share(self, children: Sequence[BoxLayout], width: float, scale: float) -> Sequence[float]:
        room = width - self.gap * (len(children) - 1)
        widths = share_width(room, [child.widths(scale, room) for child in children], [one.fill_x for one in children])
        if self.shrinks and sum(widths) > room + TOLERANCE:
            return squeezed(room, widths, [child.widths(0.0, room)[0] for child in children])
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
        row = self.lowered(width + self.around_x, room + self.around_y, scale) if insist else self
        return (None, self) if row is self else (row, None)

    def lowered(self, width: float, room: float, scale: float) -> BoxLayout:
        if self._row.wrap:
            return self
        pairs = zip(self.children, self.lines(width - self.around_x, scale)[0].widths, strict=True)
        children = [child.lowered(own, room - self.around_y, scale) for child, own in pairs]
        return self if children == list(self.children) else RowLayout(self.box, self.floor, self._row, children)

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        lines = self.lines(width, scale)
        if len(lines) == 1:
            self._arrange_line(surface, lines[0], Rect(x, y, width, height), scale)
            return
        spare = height - self.needed(width, scale)
        if spare < -TOLERANCE:
            self.overflow(surface, True, Rect(x, y + height, width, -spare), -spare)
        y += max(spare, 0.0) * self.lowering
        for line in lines:
            self._arrange_line(surface, line, Rect(x, y, width, line.height), scale)
            y += line.height + self.line_gap

    def _arrange_line(self, surface: Surface, line: _RowLine, area: Rect, scale: float) -> None:
        x, y, width, height = area
        gap = self.gap
        count = len(line.children)
        valign = self.look.valign
        spare = width - sum(line.widths) - gap * max(count - 1, 0)
        if spare < -TOLERANCE:
            self.overflow(surface, False, Rect(x + width, y, -spare, height), -spare)
        elif self._row.spread and count > 1:
            gap += spare / (count - 1)
        else:
            x += spare * across(self.box.style)
        span = Rect(x, y, sum(line.widths) + gap * max(count - 1, 0), height)
        for child, own_width in zip(line.children, line.widths, strict=True):
            own_height = height
            top = y
            if child.has_height:
                own_height = child.height(own_width, scale, height)
                if (excess := own_height - height) > TOLERANCE and not self.look.clip:
                    child.overflow(surface, True, Rect(x, y + height, own_width, excess), excess)
            elif valign and not (child.look.height or child.is_backdrop):
                own_height = min(height, child.height(own_width, scale))
            if line.baseline and own_height < height:
                top += max(0.0, min(line.baseline - child.baseline(own_width, scale), height - own_height))
            else:
                top += (height - own_height) * DOWN.get(valign, 0.0)
            child.place(surface, self.from_the_start(x, own_width, span), top, own_width, own_height, scale)
            x += own_width + gap
