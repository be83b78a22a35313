"""Any text: paragraphs and lists, in several fonts and directions, perhaps justified or set round a corner."""

from collections.abc import Sequence
from math import ceil
from operator import sub
from typing import NamedTuple

from printkit.base.frames import Item, Link
from printkit.base.geometry import Rect
from printkit.fonts.faces import Face
from printkit.layout.text.block import SHARE_ON_THE_LEFT, Block, Cutout, Prepared
from printkit.layout.text.flow import Flow, Line, break_lines, lines_beside, whole
from printkit.layout.text.runs import line_highlights, line_items, line_links, stretchable
from printkit.template.text_style import Align, TextStyle

MARKER_GAP = 0.45  # ems between a list's markers and its text


class PlacedFlow(NamedTuple):
    """A flow and its place among the others. Measures are in ems."""

    flow: Flow
    paragraph: int = 0
    gap: float = 0.0  # above it
    indent: float = 0.0  # in a list, for the markers
    marker: Flow | None = None
    depth: int = 0  # of its list, inside others
    cutout: Cutout | None = None  # on a line that stands beside one
    align: Align | None = None  # if it is not the text's own


class ComposedText(Prepared):
    __slots__ = ("entries",)

    def __init__(self, entries: Sequence[PlacedFlow], style: TextStyle, face: Face) -> None:
        self.entries = entries
        self.style = style
        self.face = face

    def natural_width(self, size: float) -> float:
        widths = [entry.indent + whole(entry.flow).width for entry in self.entries]
        return size * max(widths, default=0.0)

    def longest_word(self, size: float) -> float:
        widths: list[float] = []
        for entry in self.entries:
            widths.append(entry.indent + max(map(sub, entry.flow.rights, entry.flow.lefts)))
        return size * max(widths, default=0.0)

    def set(self, size: float, width: float, cutout: Cutout | None = None) -> Block:
        return ComposedBlock(self, size, width, cutout)


class ComposedBlock(Block):
    __slots__ = ("_rows",)

    def __init__(self, text: ComposedText, size: float, width: float, cutout: Cutout | None) -> None:
        line_height = text.style.leading * size
        rows: list[tuple[PlacedFlow, Line]] = []
        tops: list[float] = []
        top = 0.0
        widest = 0.0
        cut_width = cutout.width / size if cutout else 0.0
        for entry in text.entries:
            top += entry.gap * size
            beside = 0  # how many of its lines stand beside the cutout
            if cutout:
                beside = ceil((cutout.height - top) / line_height - 1e-3)
            lines = _lines_of(entry.flow, text.style, width / size - entry.indent, beside, cut_width)
            for number, line in enumerate(lines):
                taken = entry.indent
                if number < beside:
                    taken += cut_width
                    rows.append((entry._replace(cutout=cutout), line))
                else:
                    rows.append((entry, line))
                tops.append(top)
                top += line_height
                widest = max(widest, line.width + taken)
        super().__init__(text, size, width, widest)
        self.height = max(top, cutout.height) if cutout else top
        self.line_tops = tops
        self._rows = rows

    def may_break_before(self, line: int) -> bool:
        if not 0 < line < len(self._rows):
            return True
        entry, _ = self._rows[line]
        if entry.cutout:
            return False
        if self._paragraph_at(line - 1) != entry.paragraph:
            return True
        return self._paragraph_at(line - 2) == self._paragraph_at(line + 1) == entry.paragraph

    def _paragraph_at(self, line: int) -> int | None:
        if not 0 <= line < len(self._rows):
            return None
        entry, _ = self._rows[line]
        return entry.paragraph

    def draw(self, x: float, y: float, first: int = 0, last: int | None = None) -> list[Item]:
        items: list[Item] = []
        size = self.size
        style = self.text.style
        tops = self.line_tops
        if first >= len(tops):
            return items
        y += self.baseline - tops[first]
        highlights: list[Item] = []  # which go under all the words, so that none hides the line above
        for (entry, line), top in zip(self._rows[first:last], tops[first:last], strict=True):
            left, spare = self._placed(entry, line)
            if entry.marker and not line.first:
                marker = whole(entry.marker)
                marker_left = self._marker_left(entry, marker, left, line.width + spare)
                items += line_items(entry.marker, marker, x + marker_left, y + top, size, style, 0.0)
            items += line_items(entry.flow, line, x + left, y + top, size, style, spare)
            if entry.flow.has_highlights:
                highlights += line_highlights(entry.flow, line, x + left, y + top, size, spare)
        return highlights + items

    def links(self, x: float, y: float, first: int = 0, last: int | None = None) -> list[Link]:
        links = []
        size = self.size
        tops = self.line_tops
        for (entry, line), top in zip(self._rows[first:last], tops[first:last], strict=True):
            if entry.flow.links:
                left, spare = self._placed(entry, line)
                for along, width, target in line_links(entry.flow, line, spare):
                    area = Rect(x + left + along * size, y + top - tops[first], width * size, self.line_height)
                    links.append(Link(area, target))
        return links

    def line_ends(self) -> list[float]:
        ends = []
        for entry, line in self._rows:
            left, spare = self._placed(entry, line)
            ends += [left, left + (line.width + spare) * self.size]
            if entry.marker and not line.first:
                marker = whole(entry.marker)
                marker_left = self._marker_left(entry, marker, left, line.width + spare)
                ends += [marker_left, marker_left + marker.width * self.size]
        return ends

    def _placed(self, entry: PlacedFlow, line: Line) -> tuple[float, float]:
        """Return where a line's left end is, and the ems that justifying adds to it."""
        cutout = entry.cutout
        if cutout is None:
            return self._placed_in(entry, line, self.measure)
        left, spare = self._placed_in(entry, line, self.measure - cutout.width)
        if cutout.is_left:
            left += cutout.width
        return left, spare

    def _placed_in(self, entry: PlacedFlow, line: Line, measure: float) -> tuple[float, float]:
        align = entry.align or self.text.style.align
        flow = entry.flow
        size = self.size
        if align == "start" and not flow.right_to_left:
            return entry.indent * size, 0.0
        slack = measure - (line.width + entry.indent) * size
        inset = 0.0 if flow.right_to_left else entry.indent * size
        if align == "justify" and slack > 0 and line.last < len(flow.lefts) and stretchable(flow, line):
            return inset, slack / size
        share = SHARE_ON_THE_LEFT.get(align, float(flow.right_to_left))
        if not entry.indent:
            return slack * share, 0.0
        # A list moves as a whole, so that its markers stay in a column.
        list_slack = measure - self._list_width() * size
        left = inset + list_slack * share
        if flow.right_to_left:
            left += slack - list_slack
        return left, 0.0

    def _list_width(self) -> float:
        return max(line.width + entry.indent for entry, line in self._rows if entry.indent)

    def _marker_left(self, entry: PlacedFlow, marker: Line, left: float, width: float) -> float:
        """Return the left end of a list item's marker, beside a line that starts at `left` and is `width` ems wide."""
        if entry.flow.right_to_left:
            return left + (width + MARKER_GAP) * self.size
        return left - (marker.width + MARKER_GAP) * self.size


def _lines_of(flow: Flow, style: TextStyle, measure: float, beside: int, cut_width: float) -> list[Line]:
    """Break a flow into lines, of which the first `beside` are narrower by `cut_width`. Measures are in ems."""
    if not style.wrap:
        return [whole(flow)]
    if beside > 0:
        return lines_beside(flow, measure - cut_width, beside, measure)
    return break_lines(flow, measure, style.balance)
