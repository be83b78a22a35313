"""Markdown's texts and tables, which give way where they would not fit.

They were written for a screen, which scrolls. Whatever fits is set as any other text or table is.
"""

import re
from collections.abc import Sequence
from itertools import islice
from unicodedata import category

from printkit.base.units import MM
from printkit.content.richtext.paragraphs import Paragraph
from printkit.layout.boxes.box import PLAIN, Box
from printkit.layout.boxes.box_layout import BoxLayout, Halves
from printkit.layout.boxes.sharing import levelled
from printkit.layout.boxes.surface import TOLERANCE, Surface
from printkit.layout.boxes.tree import Drawable, Tree
from printkit.layout.kinds.grid import CellsLayout, GridLayout
from printkit.layout.kinds.table import TableBox
from printkit.layout.kinds.text import TextBox, TextLayout
from printkit.layout.text.block import Block
from printkit.layout.text.breaks import BREAK, SOFT_HYPHEN
from printkit.template.measures import Edges

_WIDEST_WORD = 40 * MM  # a longer one asks for no more room than this
_WIDEST_IN_A_SHARE = 8 * MM  # or than this, in one of the equal parts of a row, as a caption is
_LONGEST_WORDS = (40, 24, 16, 10, 6, 3, 1)  # letters that stay together, as they are tried in turn
_FEWEST_LETTERS = 3  # on each side of a break
_DEEPEST_LIST = 4
_SMALLEST_TABLE_TYPE = 6.5
_TIGHT_PADDING = Edges(0.8 * MM, 0.8 * MM, 0.8 * MM, 0.8 * MM)
_WORD = re.compile(r"[^ \n]+")


def giving_way(box: Box, widest_word: float = _WIDEST_WORD) -> Box:
    """Make every text and table in a box give way."""
    content = box.content
    if type(content) is TextBox:
        corner = giving_way(content.corner) if content.corner else None
        return box._replace(content=_BreakingText(content.paragraphs, corner, widest_word))
    if not box.children:
        return box
    if type(content) is TableBox:
        box = box._replace(content=_NarrowingTable(content))
    if box.kind == "row" and len(box.children) > 1 and all(map(_fills, box.children)):
        widest_word = _WIDEST_IN_A_SHARE
    return box._replace(children=tuple(giving_way(child, widest_word) for child in box.children))


def _fills(box: Box) -> bool:
    return box.look.width is not None and box.look.width.fill > 0


class _BreakingText(TextBox):
    def __init__(self, paragraphs: tuple[Paragraph, ...], corner: Box | None, widest_word: float) -> None:
        super().__init__(paragraphs, corner)
        self.widest_word = widest_word

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return _BreakingLayout(box, floor, self, tree)


class _BreakingLayout(TextLayout):
    """Breaks words that are longer than a line, and then brings deep lists back to the margin."""

    def __init__(self, box: Box, floor: float | None, content: _BreakingText, tree: Tree) -> None:
        corner = tree.layout(content.corner) if content.corner else None
        super().__init__(box, floor, tree.typesetter.prepare(content.paragraphs, box.style, box.place), corner)
        self._content = content
        self._tree = tree
        self._broken: dict[int, TextLayout] = {}

    def inner_widths(self, scale: float) -> tuple[float, float]:
        least, natural = super().inner_widths(scale)
        if self.box.style.wrap:
            least = min(least, self._content.widest_word)
        return least, natural

    def _block(self, width: float, scale: float) -> Block:
        block = super()._block(width, scale)
        if block.width <= width + TOLERANCE or not self.box.style.wrap:
            return block
        for longest in _LONGEST_WORDS:
            block = self._with_words_of(longest)._block(width, scale)
            if block.width <= width + TOLERANCE:
                break
        return block

    def fits(self, width: float, height: float, scale: float) -> bool:
        """Type that may shrink does so before a word is broken, if that would save the word."""
        longest_word, _ = super().inner_widths(scale)
        if longest_word > width + TOLERANCE:
            at_its_smallest, _ = super().inner_widths(0.0)
            if at_its_smallest <= width + TOLERANCE and super().fits(width, height, 0.0):
                return False
        return super().fits(width, height, scale)

    def _with_words_of(self, longest: int) -> TextLayout:
        if longest not in self._broken:
            paragraphs = tuple(_with_breaks(paragraph, longest) for paragraph in self._content.paragraphs)
            text = self._tree.typesetter.prepare(paragraphs, self.box.style, self.box.place)
            self._broken[longest] = TextLayout(self.box, self.floor, text, self._corner)
        return self._broken[longest]


def _with_breaks(paragraph: Paragraph, longest: int) -> Paragraph:
    spans = []
    for span in paragraph.spans:
        if not span.is_icon:
            span = span._replace(text=_WORD.sub(lambda word: _breakable(word[0], longest), span.text))
        spans.append(span)
    return paragraph._replace(spans=tuple(spans), depth=min(paragraph.depth, _DEEPEST_LIST))


def _breakable(word: str, longest: int) -> str:
    """Let a long word break anywhere. A hyphen would be taken for part of an address or of code."""
    if len(word) <= longest:
        return word
    is_a_word = word.strip(".,:;!?()").isalpha()
    sign = SOFT_HYPHEN if is_a_word else BREAK
    fewest = min(longest, _FEWEST_LETTERS)
    parts = []
    for index, letter in enumerate(word):
        is_inside = fewest <= index <= len(word) - fewest
        if is_inside and category(letter)[0] != "M" and (letter.isalpha() or not is_a_word):
            parts.append(sign)
        parts.append(letter)
    return "".join(parts)


class _NarrowingTable(Drawable):
    def __init__(self, table: TableBox) -> None:
        self.table = table

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return _NarrowingLayout(box, floor, self.table, tree)


class _NarrowingLayout(BoxLayout):
    """Stands for a table until its width is known. If it must, it takes smaller type, and then breaks words."""

    def __init__(self, box: Box, floor: float | None, table: TableBox, tree: Tree) -> None:
        super().__init__(box, floor)
        self._table = table
        self._tree = tree
        self._usual = self._laid(box, table)
        self._narrowed: dict[int, BoxLayout] = {}
        self.hold([self._usual])

    def _laid(self, box: Box, table: TableBox) -> "_PartingGrid":
        grid = table.layout(box, self.floor, self._tree, "column")
        assert isinstance(grid, GridLayout)
        columns = table.grid.columns or (None,) * max((len(row.children) for row in box.children), default=1)
        return _PartingGrid(box, self.floor, table.grid, grid.children, columns)

    def _at(self, width: float, scale: float) -> BoxLayout:
        least, _ = self._usual.widths(scale)
        if least <= width + TOLERANCE:
            return self._usual
        key = round(width)
        if key not in self._narrowed:
            self._narrowed[key] = self._narrow(width)
        return self._narrowed[key]

    def _narrow(self, width: float) -> BoxLayout:
        table = TableBox(self._table.grid, _TIGHT_PADDING)
        size = self.box.style.size
        while True:
            size = max(size - 1, _SMALLEST_TABLE_TYPE)
            grid = self._laid(_no_larger_than(size, self.box), table)
            least, _ = grid.widths(1.0)
            if least <= width:
                return grid
            if size == _SMALLEST_TABLE_TYPE:
                grid.breaks_words = True
                return grid

    def widths(self, scale: float, whole: float | None = None) -> tuple[float, float]:
        least, natural = self._usual.widths(scale, whole)
        return min(least, _WIDEST_WORD), natural

    def height(self, width: float, scale: float, whole: float | None = None) -> float:
        return self._at(width, scale).height(width, scale, whole)

    def baseline(self, width: float, scale: float) -> float:
        return self._at(width, scale).baseline(width, scale)

    def outgrows(self, width: float, room: float, scale: float) -> bool:
        return self._at(width, scale).outgrows(width, room, scale)

    def split(self, width: float, room: float, scale: float, insist: bool = False) -> Halves:
        grid = self._at(width, scale)
        head, tail = grid.split(width, room, scale, insist)
        if tail is grid:
            return head, self
        return head, tail

    def place(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        self._at(width, scale).place(surface, x, y, width, height, scale)


def _no_larger_than(size: float, box: Box) -> Box:
    style = box.style._replace(size=min(box.style.size, size), tracking=0.0)
    return box._replace(style=style, children=tuple(_no_larger_than(size, child) for child in box.children))


class _PartingGrid(GridLayout):
    """A table whose row goes on to the next page, if no page would hold it."""

    breaks_words = False

    def _sized(self, scale: float, room: float | None) -> list[tuple[float, float]]:
        bounds = super()._sized(scale, room)
        if not self.breaks_words or room is None:
            return bounds
        floors = levelled(room, [least for least, _ in bounds], [0.0] * len(bounds))
        return [(floor, natural) for floor, (_, natural) in zip(floors, bounds, strict=True)]

    def inner_split(self, width: float, room: float, scale: float, insist: bool) -> Halves:
        rows = self.children
        headers = [row for row in rows[:1] if row.is_header]
        if not insist or len(rows) == len(headers):
            return super().inner_split(width, room, scale, insist)
        widths = self._widths(width, scale)
        heights = list(islice(self._row_heights(widths, scale), len(headers) + 1))
        if sum(heights) <= room + TOLERANCE:
            return super().inner_split(width, room, scale, insist)
        row, *later = rows[len(headers) :]
        top, bottom = self._parted(row, widths, room - sum(heights[:-1]), scale)
        if bottom is None:
            return super().inner_split(width, room, scale, insist)
        return self._of([*headers, top]), self._of([*headers, bottom, *later])

    def _parted(
        self, row: CellsLayout, widths: Sequence[float], room: float, scale: float
    ) -> tuple[CellsLayout, CellsLayout | None]:
        """Part each of a row's cells. There is no lower part if none of them can be parted."""
        empty = BoxLayout(row.box._replace(kind="nothing", look=PLAIN, children=()), None)
        tops = []
        bottoms = []
        for cell, width in zip(row.children, row.rooms(widths), strict=False):
            top: BoxLayout | None = cell
            bottom = None
            if cell.outgrows(width, room, scale):
                top, bottom = cell.split(width, room, scale, insist=True)
            tops.append(top or empty)
            bottoms.append(bottom or empty)
        if all(bottom is empty for bottom in bottoms):
            return row, None
        top_row, bottom_row = (CellsLayout(row.box, self.floor, cells, joined=row.joined) for cells in (tops, bottoms))
        return top_row, bottom_row
