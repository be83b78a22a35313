"""A label over lines to write on."""

from printkit.base.frames import Blank, FontFile
from printkit.base.geometry import Rect
from printkit.base.places import Place
from printkit.base.units import MM
from printkit.content.richtext.wording import in_print
from printkit.layout.boxes.box import PLAIN, Box, Look
from printkit.layout.boxes.box_layout import BoxLayout, Halves
from printkit.layout.boxes.keys import Settled
from printkit.layout.boxes.kind import Tools, leaf, shown
from printkit.layout.boxes.painting import draw_line
from printkit.layout.boxes.properties import TYPE
from printkit.layout.boxes.surface import TOLERANCE, Surface
from printkit.layout.boxes.tree import Drawable, Tree
from printkit.layout.kinds.column import ColumnBox
from printkit.layout.kinds.rule import HAIRLINE
from printkit.layout.kinds.text import text_box
from printkit.template import parsers
from printkit.template.measures import FILL, Edges, LineStyle
from printkit.template.styles import Property
from printkit.template.text_style import TextStyle

_WRITING_ROOM = 7.5 * MM
_WRITING_WIDTHS = (8 * MM, 30 * MM)


class RulingBox(Drawable):
    def __init__(self, lines: int, spacing: float, label: str, typing: TextStyle) -> None:
        self.lines = lines
        self.spacing = spacing
        self.label = label
        self.typing = typing  # of what players type there on a screen

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return RulingLayout(box, floor, self, tree.typesetter.font_of(self.typing, box.place))


def _write(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    look, style, given = settled
    label_style = style._replace(**tools.theme.style("label", tools.design))
    label = text_box(value, Settled(PLAIN, label_style, {}), place, tools)
    typing = TextStyle(tools.theme.style("body", tools.design).get("font", style.font))
    spacing = max(given.get("spacing", _WRITING_ROOM), 2 * MM)
    ruling = RulingBox(given.get("lines", 1), spacing, in_print(value), typing)
    line = look.border or LineStyle(HAIRLINE, tools.theme.palette["rule"])
    height = FILL if look.height else None
    blank = Box("ruling", Look(height=height, border=line), style, place, ruling)
    if given.get("value") is not None:
        room = Look(height=height, min_height=ruling.lines * ruling.spacing, padding=Edges(top=1.5), valign="top")
        if ruling.lines == 1:
            room = room._replace(valign="middle")
        blank = text_box(given["value"], Settled(room, style, {}), place, tools)
    look = look._replace(width=look.width or FILL, border=None, keep_together=True)
    return Box("column", look, style, place, ColumnBox(), shown((label, blank)))


WRITE = leaf(
    "Lines to write on, with this label.",
    _write,
    TYPE
    | {
        "lines": Property(parsers.between(1, 200, whole=True), "How many lines."),
        "spacing": Property(parsers.length, "How far apart the lines are."),
        "value": Property(parsers.as_given, "Words that print in place of the blank."),
    },
)


class RulingLayout(BoxLayout):
    """Given more height than it asks for, it rules as many lines as fit."""

    is_framed = False

    def __init__(self, box: Box, floor: float | None, ruling: RulingBox, font: FontFile) -> None:
        super().__init__(box, floor)
        self._ruling = ruling
        self._font = font

    def inner_widths(self, scale: float) -> tuple[float, float]:
        return _WRITING_WIDTHS

    def inner_height(self, width: float, scale: float) -> float:
        return self._ruling.lines * self._ruling.spacing

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        count = max(self._ruling.lines, int((height + TOLERANCE) / self._ruling.spacing))
        for number in range(1, count + 1):
            if self.look.border:
                draw_line(surface, self.look.border, self.box.style.color, x, y + height * number / count, width, 0.0)
        blank = Blank(Rect(x, y, width, height), "line", self._ruling.label, lines=count, font=self._font)
        if count > 1:
            blank = blank._replace(kind="lines")
        surface.items.append(blank)

    def inner_split(self, width: float, room: float, scale: float, insist: bool) -> Halves:
        ruling = self._ruling
        fitting = int((room + TOLERANCE) / ruling.spacing)
        if not 0 < fitting < ruling.lines:
            return None, self
        return self._of(fitting), self._of(ruling.lines - fitting)

    def _of(self, lines: int) -> "RulingLayout":
        ruling = self._ruling
        part = RulingBox(lines, ruling.spacing, ruling.label, ruling.typing)
        return RulingLayout(self.box, self.floor, part, self._font)
