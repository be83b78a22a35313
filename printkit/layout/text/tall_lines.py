"""Text with pictures or enlarged words in it, whose lines are as tall as they need to be."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from math import inf
from operator import attrgetter

from printkit.base.frames import Item, Link, Word
from printkit.base.geometry import Rect
from printkit.base.units import MM
from printkit.fonts.faces import Face
from printkit.layout.text.block import Block, Cutout, Prepared
from printkit.layout.text.composed import ComposedBlock, ComposedText, PlacedFlow
from printkit.layout.text.flow import Flow, Icon, Line, Stretch, Styled
from printkit.template.text_style import TextStyle

_MARGIN = 0.06  # ems on each side of a picture
_CLEARANCE = 0.12  # ems above and below it
_SMALL = 3.0  # ems; a picture that is no wider shrinks only as the type does, and no column is made narrower for it
_LEAST_SHARE = 0.2  # of its size, that a larger one shrinks to
_TALLEST = 1.3  # times the line's width, so that it fits on a page
_NEVER_TOO_TALL = 100 * MM
_END = attrgetter("end")


class TallText(ComposedText):
    __slots__ = ("_share",)
    has_tall_lines = True

    def __init__(self, entries: Sequence[PlacedFlow], style: TextStyle, face: Face, share: float = 1.0) -> None:
        """`share` is how much of their size the large pictures keep."""
        super().__init__(entries, style, face)
        self._share = share

    def shrunk(self, scale: float) -> Prepared:
        # They give way much faster than the type, since they lose less by it.
        return TallText(self.entries, self.style, self.face, max(scale**4, _LEAST_SHARE))

    def natural_width(self, size: float) -> float:
        return self._fitted(size, inf).natural_width(size)

    def longest_word(self, size: float) -> float:
        indent = max((entry.indent for entry in self.entries), default=0.0)
        return self._fitted(size, (_SMALL + indent) * size).longest_word(size)

    def set(self, size: float, width: float, cutout: Cutout | None = None) -> Block:
        room = width - cutout.width if cutout else width
        return TallBlock(self._fitted(size, room), size, width, cutout)

    def _fitted(self, size: float, width: float) -> ComposedText:
        """Give each picture its size, in lines of this width."""
        entries = []
        for entry in self.entries:
            measure = max(width / size - entry.indent, 0.1)
            stretches = []
            for stretch in entry.flow.stretches:
                if isinstance(stretch.font, Icon) and stretch.font.picture:
                    stretch = stretch._replace(font=self._sized(stretch.font, size, measure))
                stretches.append(stretch)
            entries.append(entry._replace(flow=_with_room_for_pictures(entry.flow, stretches)))
        return ComposedText(entries, self.style, self.face)

    def _sized(self, icon: Icon, size: float, measure: float) -> Icon:
        """Scale a picture to ems, and centre it on the capitals."""
        asked = icon.picture
        assert asked is not None
        frame = icon.frame
        width = asked.ems or asked.points / self.style.size
        if asked.share and measure < inf:
            width = asked.share * measure - 2 * _MARGIN
        tallest = max(_TALLEST * measure, _NEVER_TOO_TALL / size)
        width = min(width, measure, tallest * frame.width / frame.height)
        width = max(width * self._share, min(width, _SMALL), 0.01)
        scale = width / frame.width
        margin = min(_MARGIN, (measure - width) / 2)
        return icon._replace(scale=scale, left=margin, top=(frame.height * scale + self.face.file.cap_height) / 2)


def _with_room_for_pictures(flow: Flow, stretches: Sequence[Stretch]) -> Flow:
    """Widen the word that holds each picture's place, and move the chunks after it along."""
    words = list(flow.words)
    indexes = []
    for end, font, _ in stretches:
        if isinstance(font, Icon) and font.picture:
            words[end - 1] = Word("", (), font.frame.width * font.scale + 2 * font.left)
            indexes.append(end - 1)
    if not indexes:
        return flow
    added = list(accumulate((words[index].width for index in indexes), initial=0.0))
    lefts = [left + added[bisect_left(indexes, start)] for left, start in zip(flow.lefts, flow.starts, strict=True)]
    rights = [right + added[bisect_left(indexes, end)] for right, end in zip(flow.rights, flow.ends, strict=True)]
    return flow._replace(words=words, stretches=stretches, lefts=lefts, rights=rights)


def _fonts_in(flow: Flow, line: Line) -> list[object]:
    first = bisect_right(flow.stretches, flow.starts[line.first], key=_END)
    last = bisect_left(flow.stretches, flow.ends[line.last - 1], key=_END)
    return [stretch.font for stretch in flow.stretches[first : last + 1]]


class TallBlock(ComposedBlock):
    """Its `line_tops` are those of the ordinary lines, and each has some further room above it and below."""

    __slots__ = ("_above", "_below")

    def __init__(self, text: ComposedText, size: float, width: float, cutout: Cutout | None) -> None:
        super().__init__(text, size, width, cutout)
        self._above: list[float] = []
        self._below: list[float] = []
        tops = []
        added = 0.0
        for (entry, line), top in zip(self._rows, self.line_tops, strict=True):
            above, below = self._further_room(entry.flow, line)
            self._above.append(above)
            self._below.append(below)
            tops.append(top + added + above)
            added += above + below
        self.line_tops = tops
        if tops:
            self.height = max(self.height, tops[-1] + self.line_height + self._below[-1])
            self.baseline += self._above[0]

    def _further_room(self, flow: Flow, line: Line) -> tuple[float, float]:
        above = 0.0
        below = 0.0
        for font in _fonts_in(flow, line):
            if isinstance(font, Icon) and font.picture:
                height = (font.frame.height * font.scale + 2 * _CLEARANCE) * self.size
                above = max(above, (height - self.line_height) / 2)
                below = max(below, (height - self.line_height) / 2)
            elif isinstance(font, Styled) and font.takes_room:
                above = max(above, (font.scale - 1) * self.baseline)
                below = max(below, (font.scale - 1) * (self.line_height - self.baseline))
        return above, below

    def depth(self, first: int, last: int) -> float:
        return self._above[first] + super().depth(first, last) + self._below[last - 1]

    def draw(self, x: float, y: float, first: int = 0, last: int | None = None) -> list[Item]:
        if first >= len(self._above):
            return []
        return super().draw(x, y + self._above[first] - self._above[0], first, last)

    def links(self, x: float, y: float, first: int = 0, last: int | None = None) -> list[Link]:
        if first >= len(self._above):
            return []
        return super().links(x, y + self._above[first], first, last)

    def pictures(self, first: int = 0, last: int | None = None) -> list[Icon]:
        pictures = []
        for entry, line in self._rows[first:last]:
            pictures += [font for font in _fonts_in(entry.flow, line) if isinstance(font, Icon) and font.picture]
        return pictures

    def ink(self, x: float, y: float) -> Rect:
        letters = super().ink(x, y)
        if not self._above:
            return letters
        top = letters.y - self._above[0]
        return Rect(letters.x, top, letters.width, letters.height + self._below[-1])
