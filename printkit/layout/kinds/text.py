"""A box of text."""

import re
from collections.abc import Callable, Sequence
from copy import copy
from functools import lru_cache, partial
from typing import Self

from printkit.base.geometry import Rect
from printkit.base.places import Place
from printkit.base.reads import BlankTitle
from printkit.content.expressions.scope import Scope
from printkit.content.richtext.markup import parse_plain
from printkit.content.richtext.paragraphs import Paragraph, Span
from printkit.content.richtext.wording import as_paragraphs
from printkit.content.values import Text
from printkit.layout.boxes.box import PLAIN, Box
from printkit.layout.boxes.box_layout import BoxLayout, Halves
from printkit.layout.boxes.kept_boxes import Bind
from printkit.layout.boxes.keys import Settled, compile_value
from printkit.layout.boxes.kind import Kind, Tools, WrittenBox, leaf_binder, shown
from printkit.layout.boxes.properties import TYPE
from printkit.layout.boxes.surface import TOLERANCE, Surface
from printkit.layout.boxes.tree import Drawable, Tree
from printkit.layout.kinds.column import ColumnBox, single
from printkit.layout.kinds.shape import ShapeBox, nothing
from printkit.layout.text.block import Block, Cutout, Prepared
from printkit.layout.text.flow import Icon
from printkit.layout.text.tags import with_tags_resolved
from printkit.source.nodes import Scalar, scalars
from printkit.template.text_style import TextStyle

_LETTER_HEIGHT = 0.9  # ems that one line needs, however loose its leading
_ONLY_THE_NAME = r"\{\{ *(?:(?:card|token)\.)?(?:name|title) *(?:\|[^{}]*)?\}\}"


class TextBox(Drawable):
    def __init__(self, paragraphs: tuple[Paragraph, ...], corner: Box | None = None) -> None:
        self.paragraphs = paragraphs
        self.corner = corner  # a box that the lines run round

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        text = tree.typesetter.prepare(self.paragraphs, box.style, box.place)
        if self.corner:
            return TextLayout(box, floor, text, tree.layout(self.corner))
        return TextLayout(box, floor, text)

    def with_paragraphs(self, paragraphs: tuple[Paragraph, ...]) -> Self:
        changed = copy(self)
        changed.paragraphs = paragraphs
        return changed

    @property
    def words(self) -> str:
        words = []
        for paragraph in self.paragraphs:
            for span in paragraph.spans:
                words.append(f"<{span.text}>" if span.is_icon else span.text)
        return "".join(words)


class BlocksBox(TextBox):
    """Its box's children are its headings, tables and runs of paragraphs."""

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return ColumnBox(box.style.paragraph_gap * box.style.size).layout(box, floor, tree, parent)


def text_box(value: object, settled: Settled, place: Place, tools: Tools, corner: Box | None = None) -> Box:
    look, style, _ = settled
    if type(value) is Text and value:  # plain words, as most on cards are
        words = TextBox(parse_plain(str(value), value.place), corner)
        return Box("text", look, style, place, words, (), tools.in_content(value.place))
    paragraphs = as_paragraphs(value)
    if not paragraphs and not corner:
        if look.width and look.width.fill:  # it still pushes its neighbours in a row apart
            return Box("shape", look, style, place, ShapeBox())
        return nothing(settled, place)
    if len(paragraphs) == 1 and (span := _only_plain_span(paragraphs[0])):
        return Box("text", look, style, place, TextBox(paragraphs, corner), (), tools.in_content(span.place))
    paragraphs = with_tags_resolved(paragraphs, tools)
    box = Box("text", look, style, place, TextBox(paragraphs, corner), (), _source(paragraphs, tools))
    for paragraph in paragraphs:
        if paragraph.heading or paragraph.cells or paragraph.is_rule or paragraph.is_quotation:
            return _in_blocks(box, paragraphs, corner)
    return box


def _only_plain_span(paragraph: Paragraph) -> Span | None:
    """Give the one span of a paragraph that has no tag or icon and is no heading or row."""
    if len(paragraph.spans) != 1 or paragraph.heading or paragraph.cells:
        return None
    span = paragraph.spans[0]
    if span.tags or span.is_icon:
        return None
    return span


def _in_blocks(box: Box, paragraphs: tuple[Paragraph, ...], corner: Box | None) -> Box:
    """Give a text a box for each heading, table and run of paragraphs. A corner goes with the first words."""
    from printkit.layout.kinds.text_blocks import block_boxes

    blocks = list(block_boxes(box, paragraphs, TextBox))
    first = blocks[0]
    if corner and isinstance(first.content, TextBox):
        blocks[0] = first._replace(content=TextBox(first.content.paragraphs, corner))
    elif corner:
        blocks.insert(0, box._replace(look=PLAIN, content=TextBox((), corner)))
    return box._replace(content=BlocksBox(paragraphs), children=tuple(blocks))


def _source(paragraphs: tuple[Paragraph, ...], tools: Tools) -> Place | None:
    """Return where the longest stretch of the words was typed, if that was in the content."""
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
    with_bold_optional = lru_cache(maxsize=256)(partial(TextStyle._replace, needs_bold=False))
    return lambda scope, inherited: settings.settle(scope, with_bold_optional(inherited))


def _is_for_the_title(written: WrittenBox) -> bool:
    """Tell whether a box is a place for the card's name. One with an `if` may go without, and so may a mere label."""
    typed = written.value
    if not isinstance(typed, Scalar) or "if" in written.keys or not re.fullmatch(_ONLY_THE_NAME, typed.text):
        return False
    if "." in typed.text and not written.settings.is_built_in:
        return True
    style = written.keys.node("style")
    return style is not None and any(name.text == "title" for name in scalars(style))


def _title_box(is_built_in: bool, value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    if value is None or value == "":
        tools.design.log.tell(BlankTitle(is_built_in))
    return text_box(value, settled, place, tools)


def _compile(written: WrittenBox) -> Bind:
    settle = _settler(written)
    node = written.keys.node("around")
    if node is None and _is_for_the_title(written):
        return leaf_binder(written, partial(_title_box, written.settings.is_built_in), settle)
    if node is None:
        return leaf_binder(written, text_box, settle)
    value = compile_value(written.value)
    place = written.place
    tools = written.compiler.tools
    around = written.compiler.boxes(node, written.file)

    def bind(scope: Scope, inherited: TextStyle) -> Sequence[Box]:
        settled = settle(scope, inherited)
        boxes = shown(around(scope, settled.style))
        corner = single(boxes, settled.style, place) if boxes else None
        return (text_box(value(scope), settled, place, tools, corner),)

    return bind


TEXT = Kind("Words.", _compile, TYPE, {"around": "A box in a top corner, which the words run round."})


class TextLayout(BoxLayout):
    def __init__(self, box: Box, floor: float | None, text: Prepared, corner: BoxLayout | None = None) -> None:
        super().__init__(box, floor)
        self.shrinks = floor is not None and floor < box.style.size
        self._corner = corner
        self._text = text
        self._blocks: dict[tuple[int, float], Block] = {}
        self._widths: dict[float, tuple[float, float]] = {}
        self._full_size = box.style.size

    def _size(self, scale: float) -> float:
        if self.floor is None or not self.shrinks:
            return self._full_size
        return max(self.floor, self._full_size * scale)

    def _block(self, width: float, scale: float) -> Block:
        """Return the text as it is set at this width and scale. It is set once for sizing, fitting and drawing."""
        size = self._full_size if scale == 1 else self._size(scale)
        key = (round(width * 1000), size)
        text = self._text
        if text.has_tall_lines and self.shrinks:  # its pictures go on shrinking when its type has stopped
            key = (round(width * 1000), scale)
            text = text.shrunk(scale)
        block = self._blocks.get(key)
        if block is None:
            cutout = _cutout(self._corner, width) if self._corner else None
            block = text.set(size, max(width, 0.01), cutout)
            self._blocks[key] = block
        return block

    def inner_widths(self, scale: float) -> tuple[float, float]:
        size = self._size(scale)
        if size not in self._widths:
            self._widths[size] = self._text.widths(size)
        return self._widths[size]

    def needed(self, width: float, scale: float) -> float:
        return self._block(width, scale).height

    def inner_baseline(self, width: float, scale: float) -> float | None:
        return self._block(width, scale).baseline

    def _excess(self, block: Block, height: float) -> float:
        """Return how much too tall the block is. One line in a box of a given height needs no leading."""
        if self.sizing.has_height and len(block.line_tops) == 1 and not self._text.has_tall_lines:
            return min(block.height, _LETTER_HEIGHT * block.size) - height
        return block.height - height

    def fits(self, width: float, height: float, scale: float) -> bool:
        block = self._block(width, scale)
        return block.width <= width + TOLERANCE and self._excess(block, height) <= TOLERANCE

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        block = self._block(width, scale)
        spare = height - block.height
        if block.width > width + TOLERANCE:
            self.too_wide(surface, Rect(x, y, width, block.height), block.width - width)
        if spare > -TOLERANCE:
            y += spare * self.sizing.lowering
        elif self._excess(block, height) > TOLERANCE:
            self.too_tall(surface, Rect(x, y, width, height), self._excess(block, height))
        else:
            y += spare / 2
        if self._corner:
            _place_corner(self._corner, surface, x, y, width)
        surface.items += block.draw(x, y)
        if self._text.has_tall_lines:
            _check_pictures(self.box, block, block.pictures(), surface, x, y)
        if surface.side.links is not None:
            surface.link(block.links(x, y))
        if block.line_tops and not surface.is_plainly_safe(x, y, width, block.height):
            surface.check_ink(self.box, block.ink(x, y))

    def inner_split(self, width: float, room: float, scale: float, insist: bool) -> Halves:
        block = self._block(width, scale)
        if insist and (text := self._with_lower_corner(width, room, block.line_height)):
            if text.needed(width, scale) <= room:
                return text, None
            return text.inner_split(width, room, scale, insist)
        lines = LinesLayout(self.box, block, 0, len(block.line_tops), self._corner)
        head, tail = lines.inner_split(width, room, scale, insist)
        if head is None:
            return None, self
        return head, tail

    def _with_lower_corner(self, width: float, room: float, line_height: float) -> "TextLayout | None":
        """Return the text with its corner made to fit in the room. None if it fits already, or cannot be made to."""
        if self._corner is None:
            return None
        cutout = _cutout(self._corner, width)
        if cutout.height <= room:
            return None
        # The lines beside it may end lower than it does.
        corner = self._corner.lowered(cutout.width, room - 2 * line_height, 1.0)
        if corner.height(cutout.width, 1.0) > room:
            return None
        return TextLayout(self.box, self.floor, self._text, corner)


class LinesLayout(BoxLayout):
    """Some of the lines of a text that runs over a page or a column. They stay as they were first set."""

    def __init__(self, box: Box, block: Block, first: int, last: int, corner: BoxLayout | None = None) -> None:
        super().__init__(box, None)
        self._corner = corner
        self._block = block
        self._first = first
        self._last = last

    def _depth(self, last: int) -> float:
        return self._block.depth(self._first, last)

    def inner_widths(self, scale: float) -> tuple[float, float]:
        return self._block.width, self._block.width

    def inner_height(self, width: float, scale: float) -> float:
        return self._depth(self._last)

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        block = self._block
        depth = self._depth(self._last)
        if block.width > width + TOLERANCE:
            self.too_wide(surface, Rect(x, y, width, depth), block.width - width)
        if depth > height + TOLERANCE:
            self.too_tall(surface, Rect(x, y, width, height), depth - height)
        if self._corner:
            _place_corner(self._corner, surface, x, y, width)
        surface.items += block.draw(x, y, self._first, self._last)
        _check_pictures(self.box, block, block.pictures(self._first, self._last), surface, x, y)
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


def _check_pictures(box: Box, block: Block, pictures: Sequence[Icon], surface: Surface, x: float, y: float) -> None:
    for picture in pictures:
        from printkit.layout.kinds.text_pictures import check_resolution

        check_resolution(picture, block.size, box, surface, x, y)


def _cutout(corner: BoxLayout, width: float) -> Cutout:
    _, natural = corner.widths(1.0, width)
    own_width = min(natural, width)
    side, _ = corner.look.anchor or (0.0, 0.0)
    return Cutout(own_width, corner.height(own_width, 1.0), is_left=side < 1)


def _place_corner(corner: BoxLayout, surface: Surface, x: float, y: float, width: float) -> None:
    cutout = _cutout(corner, width)
    if not cutout.is_left:
        x = x + width - cutout.width
    corner.place(surface, x, y, cutout.width, cutout.height, 1.0)
