"""Words on an arc, round the inside of their box."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from printkit.base.frames import Frame, Group, Item, Shape, TextRun, Word
from printkit.base.geometry import Rect, moved, rectangle, rotated
from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.base.units import LONGEST
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.keys import Settled
from printkit.layout.boxes.kind import Tools, leaf
from printkit.layout.boxes.properties import TYPE
from printkit.layout.boxes.surface import TOLERANCE, Surface
from printkit.layout.boxes.tree import Tree
from printkit.layout.kinds.shape import nothing
from printkit.layout.kinds.text import TextBox, text_box
from printkit.layout.text.block import Block, Prepared
from printkit.template import parsers
from printkit.template.styles import Property

_MOST_SWEEP = 1.85 * math.pi  # the ends must not meet
_PIECE = 4  # the length of each piece of a line, in thicknesses


@dataclass(frozen=True, slots=True)
class ArcBox(TextBox):
    is_below: bool = False

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        style = box.style._replace(wrap=False, align="left")
        return ArcLayout(box, floor, tree.typesetter.prepare(self.paragraphs, style, box.place), self.is_below)


def _arc(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    box = text_box(value, settled, place, tools)
    if not isinstance(box.content, TextBox):
        return nothing(settled, place)
    if len(box.content.paragraphs) > 1 or box.children or "\n" in box.content.words:
        raise Fault("an arc holds one line of words", place=box.source)
    return box._replace(content=ArcBox(box.content.paragraphs, is_below=settled.given.get("side") == "bottom"))


ARC = leaf(
    "Words on an arc.",
    _arc,
    TYPE | {"side": Property(parsers.choice(("top", "bottom"), "side"), "Where the middle of the words is.")},
)


class ArcLayout(BoxLayout):
    is_backdrop = True

    def __init__(self, box: Box, floor: float | None, text: Prepared, is_below: bool) -> None:
        super().__init__(box, floor)
        self.shrinks = floor is not None and floor < box.style.size
        self._text = text
        self._is_below = is_below

    def inner_height(self, width: float, scale: float) -> float:
        return 0.0 if self.look.height else width

    def _set(self, width: float, height: float, scale: float) -> tuple[Block, float, float]:
        """The line, the radius of its baseline, and that at which its letters keep their spacing."""
        size = max(self.floor or 0.0, self.box.style.size * scale) if self.shrinks else self.box.style.size
        face = self._text.face
        outer = min(width, height) / 2
        radius = outer - size * (face.depth if self._is_below else face.file.cap_height)
        middle = radius + size * face.file.cap_height * (-0.5 if self._is_below else 0.3)
        return self._text.set(size, LONGEST), radius, max(middle, 0.01)

    def fits(self, width: float, height: float, scale: float) -> bool:
        block, _, middle = self._set(width, height, scale)
        return block.width <= _MOST_SWEEP * middle

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        block, radius, middle = self._set(width, height, scale)
        if (excess := block.width - _MOST_SWEEP * middle) > TOLERANCE:
            self.overflow(surface, False, Rect(x, y, width, height), excess)
        center_x = x + width / 2
        center_y = y + height / 2
        sign = -1 if self._is_below else 1
        ink = block.ink(0.0, -block.baseline)
        for item, left, right in _letters(block.draw(0.0, -block.baseline)):
            along = (left + right) / 2
            degrees = sign * math.degrees((along - block.width / 2) / middle)
            upright = moved(center_x - along, center_y - sign * radius)
            surface.items.append(Group(Frame(0.0, 0.0, (item,)), upright.then(rotated(degrees, center_x, center_y))))
            top = center_y - sign * radius + ink.y
            surface.layer(degrees, center_x, center_y).check_ink(self.box, Rect(center_x, top, 0.0, ink.height))


def _in_short_pieces(line: Shape) -> Iterator[tuple[Item, float, float]]:
    """A strike or an underline, in pieces that overlap a little, so that it follows the curve without a gap."""
    width, weight = max(corner for _, corner in line.outline.segments)
    count = math.ceil(width / (_PIECE * weight))
    length = width / max(count, 1)
    piece = rectangle(length + weight / 2, weight)
    for index in range(count):
        left = line.x + index * length
        yield line._replace(x=left - weight / 4, outline=piece), left, left + length


def _letters(items: Sequence[Item]) -> Iterator[tuple[Item, float, float]]:
    """Each letter with its accents, each icon and each piece of a line, with its left and right ends."""
    for item in items:
        if isinstance(item, Group):
            yield item, item.matrix.e, item.matrix.e + item.frame.width * item.matrix.a
        elif isinstance(item, Shape):
            yield from _in_short_pieces(item)
        elif isinstance(item, TextRun):
            x = item.x
            for word in item.words:
                starts = [index for index, glyph in enumerate(word.glyphs) if glyph.text or not index]
                for start, end in zip(starts, [*starts[1:], None], strict=False):
                    glyphs = word.glyphs[start:end]
                    letter = Word(glyphs[0].text, glyphs, sum(glyph.advance for glyph in glyphs))
                    yield item._replace(x=x, words=(letter,)), x, x + letter.width * item.size
                    x += letter.width * item.size
