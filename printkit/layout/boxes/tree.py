"""Boxes to the layouts that measure and draw them.

A box that is the same on every card is the very same object on each. It is laid out once, and keeps what it draws.
"""

from abc import abstractmethod
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from printkit.base.color import Color
from printkit.base.context import Context
from printkit.base.frames import Blank, Frame
from printkit.base.memo import Recorded
from printkit.content.richtext.paragraphs import Span
from printkit.fonts.library import FontLibrary
from printkit.layout.boxes.box import Box, Content, Look
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.kept_drawings import KeptDrawings
from printkit.layout.boxes.surface import Misfit, Side, Surface
from printkit.layout.text.typesetter import Typesetter
from printkit.template.measures import Extent
from printkit.template.text_style import TextStyle
from printkit.template.theme import Theme

_SQUARE_SIDE = 1.3  # times the size of the type
_SIDES_REMEMBERED = 16  # how long a box is held, to see whether it comes again
_MOST_REPEATED = 4096

# A box's identity, its floor and its parent's kind. Whatever is stored under one holds the box, so it stays unique.
_Meeting = tuple[int, float | None, str]


class Drawable(Content):
    """The content of a kind of box, which knows its layout."""

    __slots__ = ()

    @abstractmethod
    def layout(self, box: Box, floor: float | None, tree: "Tree", parent: str) -> BoxLayout:
        """`floor` is the size that text inside may shrink to, and `parent` the kind of the box around it."""


class _RepeatedBox(NamedTuple):
    box: Box
    layout: Recorded[BoxLayout] | None  # None if each use needs a layout of its own


class Tree:
    """What the boxes of one theme share while they are laid out."""

    def __init__(self, theme: Theme, fonts: FontLibrary, context: Context) -> None:
        self._theme = theme
        self.problems = context.problems
        self._memo = context.memo
        self.typesetter = Typesetter(fonts, context.problems, self._inline_icon, context.log)
        self._met: dict[_Meeting, Box] = {}
        self._repeated: dict[_Meeting, _RepeatedBox] = {}
        self._sides_met = 0

    def tile(self, box: Box, draw: Callable[[], tuple[Frame, list[Misfit]]]) -> tuple[Frame, list[Misfit]]:
        """Draw a pattern's tile, once for all the cards that have it."""
        return self._memo.get(self._theme, box, draw)

    def _inline_icon(self, span: Span, color: Color) -> Frame | None:
        assert span.place is not None
        with self.problems.catching(span.place):
            return self._theme.icon(span.text, color, span.place, tight=True, insist="color" in dict(span.changes))
        return None

    def drawn(self, box: Box | None, side: Side) -> Frame:
        """Lay the box over the whole of a card or a panel. What does not fit is noted on `side`."""
        return drawn_over(side, self.side_layout(box))

    def side_layout(self, box: Box | None) -> BoxLayout | None:
        """Make the layout of a box that is to cover a whole side."""
        self._sides_met += 1
        if self._sides_met % _SIDES_REMEMBERED == 0:
            self._met.clear()
        if box is None:
            return None
        return self.layout(box, None, "stack")

    def layout(self, box: Box, floor: float | None = None, parent: str = "") -> BoxLayout:
        meeting = (id(box), floor, parent)
        if meeting not in self._met:
            self._met[meeting] = box
            return self._new_layout(box, floor, parent)
        repeated = self._repeated.get(meeting)
        if repeated is None:
            return self._layout_to_repeat(meeting, box, floor, parent)
        if repeated.layout is None:
            return self._new_layout(box, floor, parent)
        return self._memo.replay(repeated.layout)

    def _layout_to_repeat(self, meeting: _Meeting, box: Box, floor: float | None, parent: str) -> BoxLayout:
        """Lay out a box that has come a second time, and keep its layout with what that read and reported."""
        if len(self._repeated) >= _MOST_REPEATED:
            self._repeated.clear()
        long_text = self.typesetter.long_text
        laid = self._memo.record(lambda: self._new_layout(box, floor, parent))
        layout = self._memo.replay(laid)
        # A very long text must count against its limit every time.
        if self.typesetter.long_text == long_text and all(inner.is_repeatable for inner in layout.walk()):
            layout.kept_drawings = KeptDrawings()
            self._repeated[meeting] = _RepeatedBox(box, laid)
        else:
            self._repeated[meeting] = _RepeatedBox(box, None)
        return layout

    def _new_layout(self, box: Box, floor: float | None, parent: str) -> BoxLayout:
        look = box.look
        content = box.content
        assert isinstance(content, Drawable)
        if look.field and look.field.kind == "box":
            look = look._replace(field=self._with_font(look.field, box))
        if not (look.width or look.height) and content.is_square(look):
            look = _as_square(look, box.style.size, parent)
        if look is not box.look:
            box = box._replace(look=look)
        is_faded = look.opacity < 1 and (look.background or look.border or not content.fades_itself)
        if is_faded or look.rotate or look.fade_out:
            return self._in_a_layer(box, floor)
        return content.layout(box, look.shrink_to or floor, self, parent)

    def _with_font(self, field: Blank, box: Box) -> Blank:
        """Give a field the theme's body font, for players to type in."""
        body = self._theme.style("body", self._theme.design(1.0))
        style = TextStyle(body.get("font", box.style.font))
        return field._replace(font=self.typesetter.font_of(style, box.place))

    def _in_a_layer(self, box: Box, floor: float | None) -> BoxLayout:
        from printkit.layout.boxes.layer import LayerLayout, outer_and_inner

        outer, inner = outer_and_inner(box.look)
        held = self._new_layout(box._replace(look=inner), floor, "stack")
        return LayerLayout(box._replace(kind="layer", look=outer), None, held)


def drawn_over(side: Side, layout: BoxLayout | None) -> Frame:
    surface = Surface(side)
    if layout:
        layout.place(surface, 0.0, 0.0, side.width, side.height, 1.0)
    return surface.frame()


@lru_cache(maxsize=256)
def _as_square(look: Look, type_size: float, parent: str) -> Look:
    """Size an icon or a shape that has no size. It covers a stack, and anywhere else suits the text beside it."""
    if parent == "stack" and not (look.anchor or look.at or look.offset):
        return look
    side = Extent(type_size * _SQUARE_SIDE)
    return look._replace(width=side, height=side)
