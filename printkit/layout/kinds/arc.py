"""Words on an arc, round the inside of their box."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from printkit.base.frames import Frame, Group, Item, Shape, TextRun, Word
from printkit.base.geometry import Rect, moved, rectangle, rotated
from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.base.units import LONGEST
from printkit.content.richtext.paragraphs import Paragraph
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.keys import Settled
from printkit.layout.boxes.kind import Tools, leaf
from printkit.layout.boxes.properties import TYPE
from printkit.layout.boxes.surface import TOLERANCE, Misfit, Surface
from printkit.layout.boxes.tree import Tree
from printkit.layout.kinds.shape import nothing
from printkit.layout.kinds.text import TextBox, text_box
from printkit.layout.text.block import Block, Prepared
from printkit.template import parsers
from printkit.template.styles import Property

_MOST_SWEEP = 1.85 * math.pi  # the ends must not meet
_PIECE = 4  # the length of each piece of a line, in thicknesses


class ArcBox(TextBox):
    def __init__(self, paragraphs: tuple[Paragraph, ...], is_below: bool = False) -> None:
        super().__init__(paragraphs)
        self.is_below = is_below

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


class _Curve(NamedTuple):
    block: Block  # the words, in a straight line
    radius: float  # of their baseline
    middle: float  # the radius at which the letters keep their spacing


class _ArcPiece(NamedTuple):
    """A letter with its accents, an icon, or a piece of a line, with its left and right ends."""

    item: Item
    left: float
    right: float


class ArcLayout(BoxLayout):
    is_backdrop = True

    def __init__(self, box: Box, floor: float | None, text: Prepared, is_below: bool) -> None:
        super().__init__(box, floor)
        self.shrinks = floor is not None and floor < box.style.size
        self._text = text
        self._is_below = is_below

    def inner_height(self, width: float, scale: float) -> float:
        if self.look.height:
            return 0.0
        return width

    def _set(self, width: float, height: float, scale: float) -> _Curve:
        size = self.box.style.size
        if self.shrinks:
            size = max(self.floor or 0.0, size * scale)
        face = self._text.face
        outer = min(width, height) / 2
        if self._is_below:
            radius = outer - size * face.depth
            middle = radius - size * face.file.cap_height * 0.5
        else:
            radius = outer - size * face.file.cap_height
            middle = radius + size * face.file.cap_height * 0.3
        return _Curve(self._text.set(size, LONGEST), radius, max(middle, 0.01))

    def fits(self, width: float, height: float, scale: float) -> bool:
        block, _, middle = self._set(width, height, scale)
        return block.width <= _MOST_SWEEP * middle

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        block, radius, middle = self._set(width, height, scale)
        excess = block.width - _MOST_SWEEP * middle
        if excess > TOLERANCE:
            self.overflow(surface, Misfit("wide", self.box, Rect(x, y, width, height), excess))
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


def _in_short_pieces(line: Shape) -> Iterator[_ArcPiece]:
    """Cut a strike or an underline into pieces that overlap a little, so that it follows the curve without a gap."""
    width, weight = max(corner for _, corner in line.outline.segments)
    count = math.ceil(width / (_PIECE * weight))
    length = width / max(count, 1)
    piece = rectangle(length + weight / 2, weight)
    for index in range(count):
        left = line.x + index * length
        yield _ArcPiece(line._replace(x=left - weight / 4, outline=piece), left, left + length)


def _letters(items: Sequence[Item]) -> Iterator[_ArcPiece]:
    for item in items:
        if isinstance(item, Group):
            yield _ArcPiece(item, item.matrix.e, item.matrix.e + item.frame.width * item.matrix.a)
        elif isinstance(item, Shape):
            yield from _in_short_pieces(item)
        elif isinstance(item, TextRun):
            yield from _letters_of_run(item)


def _letters_of_run(run: TextRun) -> Iterator[_ArcPiece]:
    x = run.x
    for word in run.words:
        starts = [index for index, glyph in enumerate(word.glyphs) if glyph.text or not index]
        for start, end in pairwise([*starts, len(word.glyphs)]):
            glyphs = word.glyphs[start:end]
            letter = Word(glyphs[0].text, glyphs, sum(glyph.advance for glyph in glyphs))
            right = x + letter.width * run.size
            yield _ArcPiece(run._replace(x=x, words=(letter,)), x, right)
            x = right
