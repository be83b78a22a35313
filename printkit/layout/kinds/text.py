"""A box of text."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import cast

from printkit.base.geometry import Rect
from printkit.base.places import Place
from printkit.content.expressions.scope import Scope
from printkit.content.richtext.paragraphs import Paragraph
from printkit.content.richtext.wording import as_paragraphs
from printkit.layout.boxes.box import PLAIN, Box, Content
from printkit.layout.boxes.box_layout import BoxLayout, Halves
from printkit.layout.boxes.keys import Settled, compile_value
from printkit.layout.boxes.kind import Bind, Kind, Tools, WrittenBox, shown
from printkit.layout.boxes.properties import TYPE
from printkit.layout.boxes.surface import TOLERANCE, Surface
from printkit.layout.boxes.tree import Tree
from printkit.layout.kinds.column import ColumnBox, single
from printkit.layout.kinds.shape import ShapeBox, nothing
from printkit.layout.kinds.text_blocks import block_boxes
from printkit.layout.text.block import Block, Cutout, Prepared
from printkit.layout.text.tags import with_tags_resolved
from printkit.source.nodes import Scalar
from printkit.template.text_style import TextStyle

_LETTER_HEIGHT = 0.9  # ems that one line needs, however loose its leading


@dataclass(frozen=True, slots=True)
class TextBox(Content):
    paragraphs: tuple[Paragraph, ...]
    corner: Box | None = None  # a box that the lines run round

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        text = tree.typesetter.prepare(self.paragraphs, box.style, box.place)
        return TextLayout(box, floor, text, self.corner and tree.layout(self.corner))

    @property
    def words(self) -> str:
        spans = (span for paragraph in self.paragraphs for span in paragraph.spans)
        return "".join(f"<{span.text}>" if span.is_icon else span.text for span in spans)


@dataclass(frozen=True, slots=True)
class BlocksBox(TextBox):
    """Its box's children are its headings, tables and runs of paragraphs."""

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return ColumnBox(box.style.paragraph_gap * box.style.size).layout(box, floor, tree, parent)


def text_box(value: object, settled: Settled, place: Place, tools: Tools, corner: Box | None = None) -> Box:
    look, style, _ = settled
    paragraphs = as_paragraphs(value)
    if not paragraphs and not corner:
        return (
            Box("shape", look, style, place, ShapeBox()) if look.width and look.width.fill else nothing(settled, place)
        )
    paragraphs = with_tags_resolved(paragraphs, tools)
    box = Box("text", look, style, place, TextBox(paragraphs, corner), (), _source(paragraphs, tools))
    if not any(paragraph.heading or paragraph.cells for paragraph in paragraphs):
        return box
    blocks = list(block_boxes(box, paragraphs, TextBox))
    if corner:
        first = (
            blocks.pop(0) if isinstance(blocks[0].content, TextBox) else box._replace(look=PLAIN, content=TextBox(()))
        )
        blocks.insert(0, first._replace(content=replace(cast(TextBox, first.content), corner=corner)))
    return box._replace(content=BlocksBox(paragraphs), children=tuple(blocks))


def _source(paragraphs: tuple[Paragraph, ...], tools: Tools) -> Place | None:
    """Where the longest stretch of the words was typed, if that was in the content."""
    longest = -1
    source = None
    for paragraph in paragraphs:
        for span in paragraph.spans:
            if len(span.text) > longest and tools.in_content(span.place):
                longest = len(span.text)
                source = span.place
    return source


def _settler(written: WrittenBox) -> Callable[[Scope, TextStyle], Settled]:
    """Return what settles the box's keys. Bold in a built-in template's own wording is not the user's wish."""
    settings = written.settings
    if not (settings.is_built_in and isinstance(written.value, Scalar) and "**" in written.value.text):
        return settings.settle
    return lambda scope, inherited: settings.settle(scope, inherited._replace(needs_bold=False))


def _compile(written: WrittenBox) -> Bind:
    value = compile_value(written.value)
    settle = _settler(written)
    place = written.place
    tools = written.compiler.tools
    if (node := written.keys.node("around")) is None:
        return lambda scope, style: (text_box(value(scope), settle(scope, style), place, tools),)
    around = written.compiler.boxes(node, written.file)

    def bind(scope: Scope, inherited: TextStyle) -> Sequence[Box]:
        settled = settle(scope, inherited)
        boxes = shown(around(scope, settled.style))
        return (text_box(value(scope), settled, place, tools, single(boxes, settled.style, place) if boxes else None),)

    return bind


TEXT = Kind("Words.", _compile, TYPE, {"around": "A box in a top corner, which the words run round."})


class TextLayout(BoxLayout):
    def __init__(self, box: Box, floor: float | None, text: Prepared, corner: BoxLayout | None = None) -> None:
        super().__init__(box, floor)
        self._corner = corner
        self.shrinks = floor is not None and floor < box.style.size
        self._text = text
        self._blocks: dict[tuple[float, float], Block] = {}
        self._widths: dict[float, tuple[float, float]] = {}

    def _size(self, scale: float) -> float:
        return max(self.floor or 0.0, self.box.style.size * scale) if self.shrinks else self.box.style.size

    def _block(self, width: float, scale: float) -> Block:
        key = (round(width * 1000), self._size(scale))
        block = self._blocks.get(key)
        if block is None:
            block = self._blocks[key] = self._text.set(key[1], max(width, 0.01), _cutout(self._corner, width))
        return block

    def inner_widths(self, scale: float) -> tuple[float, float]:
        size = self._size(scale)
        if size not in self._widths:
            self._widths[size] = self._text.widths(size)
        return self._widths[size]

    def inner_height(self, width: float, scale: float) -> float:
        return self._block(width, scale).height

    def inner_baseline(self, width: float, scale: float) -> float | None:
        return self._block(width, scale).baseline

    def _excess(self, block: Block, height: float, scale: float) -> float:
        is_tight = len(block.line_tops) == 1 and self.has_height
        return (min(block.height, _LETTER_HEIGHT * self._size(scale)) if is_tight else block.height) - height

    def fits(self, width: float, height: float, scale: float) -> bool:
        block = self._block(width, scale)
        return block.width <= width + TOLERANCE and self._excess(block, height, scale) <= TOLERANCE

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        block = self._block(width, scale)
        spare = height - block.height
        if block.width > width + TOLERANCE:
            self.overflow(surface, False, Rect(x + width, y, block.width - width, block.height), block.width - width)
        if spare > -TOLERANCE:
            y += spare * self.lowering
        elif (excess := self._excess(block, height, scale)) > TOLERANCE:
            self.overflow(surface, True, Rect(x, y + height, width, excess), excess)
        else:
            y += spare / 2
        _place_corner(self._corner, surface, x, y, width)
        surface.items += block.draw(x, y)
        if surface.side.links is not None:
            surface.link(block.links(x, y))
        if block.line_tops and not surface.is_plainly_safe(x, y, width, block.height):
            surface.check_ink(self.box, block.ink(x, y))

    def inner_split(self, width: float, room: float, scale: float, insist: bool) -> Halves:
        block = self._block(width, scale)
        if insist and self._corner and (cutout := _cutout(self._corner, width)) and cutout.height > room:
            # The lines beside it may end lower than it does.
            corner = self._corner.lowered(cutout.width, room - 2 * block.line_height, 1.0)
            if corner.height(cutout.width, 1.0) <= room:
                text = TextLayout(self.box, self.floor, self._text, corner)
                is_whole = text.inner_height(width, scale) <= room
                return (text, None) if is_whole else text.inner_split(width, room, scale, insist)
        head, tail = LinesLayout(self.box, block, 0, len(block.line_tops), self._corner).inner_split(
            width, room, scale, insist
        )
        return (head, tail) if head else (None, self)


class LinesLayout(BoxLayout):
    """Some of the lines of a text that runs over a page or a column. They stay as they were first set."""

    def __init__(self, box: Box, block: Block, first: int, last: int, corner: BoxLayout | None = None) -> None:
        super().__init__(box, None)
        self._corner = corner
        self._block = block
        self._first = first
        self._last = last

    def _depth(self, last: int) -> float:
        tops = self._block.line_tops
        return tops[last - 1] - tops[self._first] + self._block.line_height

    def inner_widths(self, scale: float) -> tuple[float, float]:
        return self._block.width, self._block.width

    def inner_height(self, width: float, scale: float) -> float:
        return self._depth(self._last)

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        block = self._block
        depth = self._depth(self._last)
        if block.width > width + TOLERANCE:
            self.overflow(surface, False, Rect(x + width, y, block.width - width, depth), block.width - width)
        if depth > height + TOLERANCE:
            self.overflow(surface, True, Rect(x, y + height, width, depth - height), depth - height)
        _place_corner(self._corner, surface, x, y, width)
        surface.items += block.draw(x, y, self._first, self._last)
        surface.link(block.links(x, y, self._first, self._last))
        surface.check_ink(self.box, Rect(x, y, min(width, block.width), depth))

    def inner_split(self, width: float, room: float, scale: float, insist: bool) -> Halves:
        box = self.box
        block = self._block
        chosen = None
        for line in range(self._first + 1, self._last):
            if self._depth(line) > room + TOLERANCE:
                break
            if block.may_break_before(line) or (insist and not chosen):
                chosen = line
        if chosen is None:
            return None, self
        return LinesLayout(box, block, self._first, chosen, self._corner), LinesLayout(box, block, chosen, self._last)


def _cutout(corner: BoxLayout | None, width: float) -> Cutout | None:
    if corner is None:
        return None
    own_width = min(corner.widths(1.0, width)[1], width)
    return Cutout(own_width, corner.height(own_width, 1.0), is_left=(corner.look.anchor or (0.0, 0.0))[0] < 1)


def _place_corner(corner: BoxLayout | None, surface: Surface, x: float, y: float, width: float) -> None:
    if corner and (cutout := _cutout(corner, width)):
        corner.place(surface, x if cutout.is_left else x + width - cutout.width, y, cutout.width, cutout.height, 1.0)
