"""Shaped text that can be set at any size and width, and the block of lines that results."""

from collections.abc import Sequence
from math import ceil, isinf
from operator import sub
from typing import NamedTuple

from printkit.base.frames import Item, Link
from printkit.base.geometry import Rect
from printkit.fonts.faces import Face
from printkit.layout.text.flow import Flow, Line, break_lines, lines_beside, whole
from printkit.layout.text.runs import line_items, line_links, stretchable
from printkit.template.text_style import TextStyle

MARKER_GAP = 0.45  # ems between a list's markers and its text


class PlacedFlow(NamedTuple):
    """A flow and its place among the others. Measures are in ems."""

    flow: Flow
    paragraph: int = 0
    gap: float = 0.0  # above it
    indent: float = 0.0  # in a list, for the markers
    marker: Flow | None = None
    depth: int = 0  # of its list, inside others
    cutout: "Cutout | None" = None  # on a line that stands beside one


class Cutout(NamedTuple):
    """A top corner that the lines keep clear of, in points."""

    width: float
    height: float
    is_left: bool


class Prepared:
    """Text that has been shaped. It has no size yet."""

    __slots__ = ("entries", "face", "style")

    def __init__(self, entries: Sequence[PlacedFlow], style: TextStyle, face: Face) -> None:
        self.entries = entries
        self.style = style
        self.face = face

    def natural_width(self, size: float) -> float:
        """The width at which nothing wraps."""
        return size * max([entry.indent + whole(entry.flow).width for entry in self.entries], default=0.0)

    def least_width(self, size: float) -> float:
        """The width of the widest thing that cannot be broken."""
        if not self.style.wrap:
            return self.natural_width(size)
        widths = [entry.indent + max(map(sub, entry.flow.rights, entry.flow.lefts)) for entry in self.entries]
        return min(size * max(widths, default=0.0), self.natural_width(size))

    def set(self, size: float, width: float, cutout: Cutout | None = None) -> "Block":
        return Block(self, size, width, cutout)


class Block:
    """Lines at one size. It is wider than the width asked for if a word is: nothing is cut or dropped."""

    __slots__ = ("_measure", "_rows", "_size", "_text", "baseline", "height", "line_height", "line_tops", "width")

    def __init__(self, text: Prepared, size: float, width: float, cutout: Cutout | None = None) -> None:
        style = text.style
        rows: list[tuple[PlacedFlow, Line]] = []
        tops: list[float] = []
        line_height = style.leading * size
        top = 0.0
        widest = 0.0
        for entry in text.entries:
            top += entry.gap * size
            flow = entry.flow
            indent = entry.indent
            measure = width / size - indent
            beside = ceil((cutout.height - top) / line_height - 1e-3) if cutout else 0
            if cutout and beside > 0 and style.wrap:
                lines = lines_beside(flow, measure - cutout.width / size, beside, measure)
            else:
                lines = break_lines(flow, measure, style.balance) if style.wrap else [whole(flow)]
            for number, line in enumerate(lines):
                taken = indent + cutout.width / size if cutout and number < beside else indent
                rows.append((entry if taken is indent else entry._replace(cutout=cutout), line))
                tops.append(top)
                top += line_height
                if line.width + taken > widest:
                    widest = line.width + taken
        # Rounding must not make a line that fits look too wide.
        self.width = width if 0 < widest * size - width < 1e-5 * size else widest * size
        self.height = max(top, cutout.height) if cutout else top
        self.line_height = line_height
        self.line_tops: Sequence[float] = tops
        self.baseline = (line_height + text.face.file.cap_height * size) / 2
        self._text = text
        self._size = size
        self._rows = rows
        self._measure = self.width if isinf(width) else width

    def may_break_before(self, line: int) -> bool:
        """False where a page break would leave a paragraph's first or last line alone."""
        if not 0 < line < len(self._rows):
            return True
        if self._rows[line][0].cutout:
            return False
        paragraph = self._rows[line][0].paragraph
        near = [
            self._rows[at][0].paragraph if 0 <= at < len(self._rows) else None for at in (line - 1, line - 2, line + 1)
        ]
        return near[0] != paragraph or near[1] == near[2] == paragraph

    def draw(self, x: float, y: float, first: int = 0, last: int | None = None) -> list[Item]:
        """Lines `first` up to `last`, with the top of the first at y."""
        items: list[Item] = []
        size = self._size
        style = self._text.style
        tops = self.line_tops
        if first >= len(tops):
            return items
        y += self.baseline - tops[first]
        for (entry, line), top in zip(self._rows[first:last], tops[first:last], strict=True):
            left, spare = self._placed(entry, line)
            if entry.marker and not line.first:
                marker, marker_left = self._marker(entry, entry.marker, left, line.width + spare)
                items += line_items(entry.marker, marker, x + marker_left, y + top, size, style, 0.0)
            items += line_items(entry.flow, line, x + left, y + top, size, style, spare)
        return items

    def links(self, x: float, y: float, first: int = 0, last: int | None = None) -> list[Link]:
        """The linked words among those that `draw` gives."""
        links = []
        size = self._size
        tops = self.line_tops
        for (entry, line), top in zip(self._rows[first:last], tops[first:last], strict=True):
            if entry.flow.links:
                left, spare = self._placed(entry, line)
                for along, width, target in line_links(entry.flow, line, spare):
                    area = Rect(x + left + along * size, y + top - tops[first], width * size, self.line_height)
                    links.append(Link(area, target))
        return links

    def ink(self, x: float, y: float) -> Rect:
        """The area that the letters cover, from the first line's capitals to the last line's descenders."""
        if not self._rows:
            return Rect(x, y, 0.0, 0.0)
        size = self._size
        face = self._text.face
        outline = self._text.style.outline
        edges: list[float] = []
        for entry, line in self._rows:
            left, spare = self._placed(entry, line)
            edges += left, left + (line.width + spare) * size
            if entry.marker and not line.first:
                marker, left = self._marker(entry, entry.marker, left, line.width + spare)
                edges += left, left + marker.width * size
        left = min(edges)
        cap_height = face.file.cap_height * size
        height = self.line_tops[-1] + cap_height + face.depth * size
        area = Rect(x + left, y + self.baseline - cap_height, max(edges) - left, height)
        return area.grown(outline.width / 2) if outline else area

    def _placed(self, entry: PlacedFlow, line: Line) -> tuple[float, float]:
        """Where a line's left end is, and the ems that justifying adds to it."""
        if entry.cutout:
            left, spare = self._placed_in(entry, line, self._measure - entry.cutout.width)
            return left + entry.cutout.width * entry.cutout.is_left, spare
        return self._placed_in(entry, line, self._measure)

    def _placed_in(self, entry: PlacedFlow, line: Line, measure: float) -> tuple[float, float]:
        align = self._text.style.align
        flow = entry.flow
        size = self._size
        if align == "start" and not flow.right_to_left:
            return entry.indent * size, 0.0
        slack = measure - (line.width + entry.indent) * size
        inset = 0.0 if flow.right_to_left else entry.indent * size
        if align == "justify" and slack > 0 and line.last < len(flow.lefts) and stretchable(flow, line):
            return inset, slack / size
        share = {"left": 0.0, "center": 0.5, "right": 1.0}.get(align, float(flow.right_to_left))
        if not entry.indent:
            return slack * share, 0.0
        # A list moves as a whole, so that its markers stay in a column.
        list_slack = measure - self._list_width() * size
        return inset + list_slack * share + (slack - list_slack if flow.right_to_left else 0.0), 0.0

    def _list_width(self) -> float:
        return max(line.width + entry.indent for entry, line in self._rows if entry.indent)

    def _marker(self, entry: PlacedFlow, marker: Flow, left: float, width: float) -> tuple[Line, float]:
        """A list item's marker and its left end, beside a line that starts at `left` and is `width` ems wide."""
        line = whole(marker)
        offset = width + MARKER_GAP if entry.flow.right_to_left else -line.width - MARKER_GAP
        return line, left + offset * self._size
