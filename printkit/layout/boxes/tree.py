"""Boxes to the layouts that measure and draw them."""

from collections.abc import Callable

from printkit.base.color import Color
from printkit.base.context import Context
from printkit.base.frames import Frame
from printkit.content.richtext.paragraphs import Span
from printkit.fonts.library import FontLibrary
from printkit.layout.boxes.box import PLAIN, Box
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.layer import Layer
from printkit.layout.boxes.surface import Misfit, Side, Surface
from printkit.layout.text.typesetter import Typesetter
from printkit.template.measures import FILL, Extent
from printkit.template.text_style import TextStyle
from printkit.template.theme import Theme

# The keys that say where a box goes in its parent, as opposed to what is in it.
_PLACING = (
    *("width", "height", "min_width", "min_height", "max_width", "margin", "anchor", "offset", "at"),
    *("keep_with_next", "wide", "rotate", "opacity", "fade_out"),
)


class Tree:
    """What the boxes of one theme share while they are laid out."""

    def __init__(self, theme: Theme, fonts: FontLibrary, context: Context) -> None:
        self._theme = theme
        self.problems = context.problems
        self._memo = context.memo
        self.typesetter = Typesetter(fonts, context.problems, self._inline_icon, context.log)

    def tile(self, box: Box, draw: Callable[[], tuple[Frame, list[Misfit]]]) -> tuple[Frame, list[Misfit]]:
        """Draw a pattern's tile, once for all the cards that have it."""
        return self._memo.get(self._theme, box, draw)

    def _inline_icon(self, span: Span, color: Color) -> Frame | None:
        assert span.place is not None
        with self.problems.catching(span.place):
            return self._theme.icon(span.text, color, span.place, tight=True, insist="color" in dict(span.changes))
        return None

    def drawn(self, box: Box | None, side: Side) -> Frame:
        """The box laid over the whole of a card or a panel. What does not fit is noted on `side`."""
        surface = Surface(side)
        if box:
            self.layout(box, parent="stack").place(surface, 0.0, 0.0, side.width, side.height, 1.0)
        return surface.frame()

    def layout(self, box: Box, floor: float | None = None, parent: str = "") -> BoxLayout:
        look = box.look
        content = box.content
        if look.field and look.field.kind == "box":
            body = TextStyle(self._theme.style("body", self._theme.design(1.0)).get("font", box.style.font))
            font = self.typesetter.font_of(body, box.place)
            box = box._replace(look=(look := look._replace(field=look.field._replace(font=font))))
        # With no size, an icon or a shape covers a stack, and anywhere else suits the text beside it.
        is_unsized = not (look.width or look.height) and content.is_square(look)
        if is_unsized and (parent != "stack" or look.anchor or look.at or look.offset):
            side = Extent(box.style.size * 1.3)
            box = box._replace(look=(look := look._replace(width=side, height=side)))
        if (
            look.rotate
            or look.fade_out
            or (look.opacity < 1 and (look.background or look.border or not content.fades_itself))
        ):
            outer = PLAIN._replace(**{key: getattr(look, key) for key in _PLACING})
            inner = look._replace(**{key: getattr(PLAIN, key) for key in _PLACING})
            inner = inner._replace(height=FILL if look.height else None)
            held = self.layout(box._replace(look=inner), floor, "stack")
            return Layer(box._replace(kind="layer", look=outer), None, held)
        return content.layout(box, look.shrink_to or floor, self, parent)
