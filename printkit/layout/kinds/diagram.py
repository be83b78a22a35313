"""A drawing or a table that is made of letters, each of which keeps to its column as on a typewriter."""

import re
from collections.abc import Sequence
from copy import copy
from typing import Self

from printkit.base.geometry import Rect
from printkit.base.places import Place
from printkit.content.richtext.paragraphs import Paragraph, Span, words_in
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.box_layout import BoxLayout, Halves
from printkit.layout.boxes.keys import Settled
from printkit.layout.boxes.kind import Tools, leaf
from printkit.layout.boxes.properties import TYPE
from printkit.layout.boxes.surface import TOLERANCE, Surface
from printkit.layout.boxes.tree import Tree
from printkit.layout.kinds.text import TextBox, text_box
from printkit.layout.text.block import Block, Prepared
from printkit.template.text_style import SMALLEST_TYPE

_PITCH = 0.6  # ems for each letter
_WORD_OR_SIGN = re.compile(r"[^\W_]+(?:['’.,:][^\W_]+)*[.,:;]?|\S")
_ANY_WIDTH = 10_000.0


class DiagramBox(TextBox):
    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return _DiagramLayout(box, tree, words_in(self.paragraphs).split("\n"))


def _diagram(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    box = text_box(value, settled, place, tools)
    if not isinstance(box.content, TextBox):  # it has no words
        return box
    return box._replace(content=DiagramBox(box.content.paragraphs), children=())


DIAGRAM = leaf("Lines whose letters keep to their columns, as on a typewriter.", _diagram, TYPE)


class _DiagramLayout(BoxLayout):
    """Its type is as large as its longest line allows. A line that is too long even so goes on in the next."""

    def __init__(self, box: Box, tree: Tree, lines: Sequence[str]) -> None:
        super().__init__(box, None)
        self._tree = tree
        self._lines = lines
        self._longest = max(1, *map(len, lines))
        self._prepared: dict[str, Prepared] = {}

    def _size(self, width: float) -> float:
        return max(min(self.box.style.size, width / self._longest / _PITCH), SMALLEST_TYPE)

    def _line_height(self, width: float) -> float:
        return self._size(width) * self.box.style.leading

    def _rows(self, width: float) -> list[str]:
        most = max(int((width + TOLERANCE) / self._size(width) / _PITCH), 1)
        return [line[start : start + most] for line in self._lines for start in range(0, len(line) or 1, most)]

    def inner_widths(self, scale: float) -> tuple[float, float]:
        return 0.0, self._longest * _PITCH * self.box.style.size

    def inner_height(self, width: float, scale: float) -> float:
        return len(self._rows(width)) * self._line_height(width)

    def inner_split(self, width: float, room: float, scale: float, insist: bool) -> Halves:
        rows = self._rows(width)
        count = int(room / self._line_height(width))
        if not (insist and 0 < count < len(rows)):
            return None, self
        return self._of(rows[:count]), self._of(rows[count:])

    def _of(self, lines: Sequence[str]) -> Self:
        part = copy(self)
        part._lines = lines
        part._heights = {}
        part.kept_drawings = None
        return part

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        excess = self.inner_height(width, scale) - height
        if excess > TOLERANCE:
            self.too_tall(surface, Rect(x, y, width, height), excess)
        size = self._size(width)
        for row in self._rows(width):
            for found in _WORD_OR_SIGN.finditer(row):
                self._draw(surface, found[0], x + found.start() * _PITCH * size, y, size)
            y += self._line_height(width)

    def _draw(self, surface: Surface, word: str, x: float, y: float, size: float) -> None:
        """Draw a sign in the middle of its column. A word that is too wide for its columns goes letter by letter."""
        block = self._set(word, size)
        spare = len(word) * _PITCH * size - block.width
        if len(word) == 1:
            surface.items += block.draw(x + spare / 2, y)
        elif spare > -size / 2:
            surface.items += block.draw(x, y)
        else:
            for index, letter in enumerate(word):
                self._draw(surface, letter, x + index * _PITCH * size, y, size)

    def _set(self, word: str, size: float) -> Block:
        if word not in self._prepared:
            paragraphs = (Paragraph((Span(word, self.box.source),)),)
            style = self.box.style._replace(align="left")
            self._prepared[word] = self._tree.typesetter.prepare(paragraphs, style, self.box.place)
        return self._prepared[word].set(size, _ANY_WIDTH)
