"""Most text on cards: one paragraph in one font, with no markup, hyphens or justifying. Each line is one run."""

from operator import sub

from printkit.base.frames import Item, TextRun
from printkit.fonts.faces import Face
from printkit.layout.text.block import SHARE_ON_THE_LEFT, Block, Cutout, Prepared
from printkit.layout.text.flow import Flow, Line, break_lines, whole
from printkit.template.text_style import TextStyle


class PlainWords(Prepared):
    __slots__ = ("flow",)

    def __init__(self, flow: Flow, style: TextStyle, face: Face) -> None:
        self.flow = flow
        self.style = style
        self.face = face

    def natural_width(self, size: float) -> float:
        return size * whole(self.flow).width

    def longest_word(self, size: float) -> float:
        widest: float = max(map(sub, self.flow.rights, self.flow.lefts))
        return size * widest

    def set(self, size: float, width: float, cutout: Cutout | None = None) -> Block:
        if cutout is None:
            return PlainBlock(self, size, width)
        from printkit.layout.text.composed import ComposedText, PlacedFlow

        return ComposedText([PlacedFlow(self.flow)], self.style, self.face).set(size, width, cutout)


class PlainBlock(Block):
    __slots__ = ("_lines", "_words")

    def __init__(self, text: PlainWords, size: float, width: float) -> None:
        style = text.style
        if style.wrap:
            lines = break_lines(text.flow, width / size, style.balance)
        else:
            lines = [whole(text.flow)]
        line_height = style.leading * size
        tops = []
        top = 0.0
        widest = 0.0
        for line in lines:
            tops.append(top)
            top += line_height
            if line.width > widest:
                widest = line.width
        Block.__init__(self, text, size, width, widest)
        self.height = top
        self.line_tops = tops
        self._lines = lines
        self._words = tuple(text.flow.words)

    def may_break_before(self, line: int) -> bool:
        count = len(self._lines)
        return not 0 < line < count or 2 <= line <= count - 2

    def draw(self, x: float, y: float, first: int = 0, last: int | None = None) -> list[Item]:
        items: list[Item] = []
        tops = self.line_tops
        if first >= len(tops):
            return items
        style = self.text.style
        font = self.text.face.file
        is_flush_left = style.align == "start"
        y += self.baseline - tops[first]
        number = first
        for line in self._lines[first:last]:
            left = x if is_flush_left else x + self._left_end(line)
            words = self._words[2 * line.first : 2 * line.last - 1]  # a space follows each word but the last
            items.append(TextRun(left, y + tops[number], font, self.size, style.color, words, style.outline))
            number += 1
        return items

    def line_ends(self) -> list[float]:
        ends = []
        for line in self._lines:
            left = self._left_end(line)
            ends += [left, left + line.width * self.size]
        return ends

    def _left_end(self, line: Line) -> float:
        return (self.measure - line.width * self.size) * SHARE_ON_THE_LEFT.get(self.text.style.align, 0.0)
