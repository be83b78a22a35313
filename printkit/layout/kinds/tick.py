"""A box to tick, and a track of them."""

from printkit.base.color import WHITE, contrast
from printkit.base.frames import Blank
from printkit.base.geometry import Rect
from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.base.units import MM
from printkit.content.richtext.wording import as_paragraphs
from printkit.layout.boxes.box import PLAIN, Box, Look
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.keys import Settled
from printkit.layout.boxes.kind import Tools, leaf
from printkit.layout.boxes.properties import GAP, LINE_UP
from printkit.layout.boxes.surface import Surface
from printkit.layout.boxes.tree import Drawable, Tree
from printkit.layout.kinds.row import RowBox
from printkit.layout.kinds.shape import ShapeBox
from printkit.layout.kinds.text import TextBox, TextLayout, text_box
from printkit.template import parsers
from printkit.template.measures import Extent, LineStyle
from printkit.template.styles import Property
from printkit.template.text_style import SMALLEST_TYPE, TextStyle

_SLOTS = parsers.between(0, 500, whole=True)
_SLOT_NUMBER = parsers.between(-500, 500, whole=True)
_SLOT_SIZE = {"size": Property(parsers.extent, "The size of each slot.")}


class TickBox(Drawable):
    def __init__(self, label: str, number: str = "") -> None:
        self.label = label
        self.number = number  # in a track

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return TickLayout(box, floor, self)


class TickLayout(BoxLayout):
    def __init__(self, box: Box, floor: float | None, tick: TickBox) -> None:
        super().__init__(box, floor)
        self._tick = tick

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        surface.items.append(Blank(Rect(x, y, width, height), "tick", self._tick.label, self._tick.number))


class NumberedSlotBox(TextBox):
    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return NumberedSlotLayout(box, floor, tree.typesetter.prepare(self.paragraphs, box.style, box.place))


class NumberedSlotLayout(TextLayout):
    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        super().arrange(surface, x, y, width, height, scale)
        surface.items.append(Blank(Rect(x, y, width, height), "slot", detail=self.box.content.words))


def _mark(is_filled: bool, look: Look, style: TextStyle, place: Place, tick: TickBox) -> Box:
    if is_filled:
        return Box("shape", look, style, place, ShapeBox())
    return Box("tick", look, style, place, tick)


def _slot(settled: Settled, side: float, shape: str, is_filled: bool, tools: Tools) -> Look:
    look = settled.look
    background = look.background
    if is_filled:
        background = settled.given.get("fill_color", "current")
    return Look(
        width=Extent(side),
        height=Extent(side),
        shape=settled.given.get("shape", shape),
        radius=look.radius,
        border=look.border or LineStyle(0.7 * tools.design.scale),
        background=background,
        valign="middle",
    )


def _side(settled: Settled, tools: Tools) -> float:
    size: Extent | None = settled.given.get("size")
    if size is None:
        return 3.6 * MM * tools.design.scale
    if not size.points:
        raise Fault("the size here should be a length, such as 4mm")
    return size.points


def _gap(settled: Settled, usual: float) -> float:
    _, between_columns = settled.given.get("gap", (usual, usual))
    return float(between_columns)


def _undecorated(look: Look) -> Look:
    return look._replace(border=None, background=None, shape="rectangle", radius=0.0, valign="middle")


def _tick(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    look, style, given = settled
    is_ticked = bool(given.get("ticked"))
    side = _side(settled, tools)
    slot = _slot(settled, side, "rectangle", is_ticked, tools)
    words = value if isinstance(value, str) else ""
    boxes = [_mark(is_ticked, slot, style, place, TickBox(str(words)))]
    if words:
        boxes.append(text_box(words, Settled(PLAIN, style, {}), place, tools))
    gap = _gap(settled, side / 2)
    return Box("row", _undecorated(look), style, place, RowBox((gap, gap)), tuple(boxes))


def _track(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    look, style, given = settled
    count = int(_SLOTS(value or 0, tools.design))
    side = _side(settled, tools)
    start = given.get("start", 1)
    filled = given.get("filled", 0)
    last = start + max(count, 1) - 1
    if filled > count or not start - 1 <= given.get("marked", start) <= last:
        raise Fault(f"a track of {count} slots cannot show {max(filled, given.get('marked', 0))}")
    slots = [_track_slot(start + index, index < filled, settled, side, place, tools) for index in range(count)]
    gap = _gap(settled, side / 4)
    group = given.get("group") or count
    if group < count:
        cluster = RowBox((gap, gap))
        groups = [tuple(slots[first : first + group]) for first in range(0, count, group)]
        slots = [Box("row", PLAIN, style, place, cluster, grouped) for grouped in groups]
        gap += side / 2
    spread = given.get("spread", False)
    return Box("row", _undecorated(look), style, place, RowBox((gap, gap), spread, not spread), tuple(slots))


def _track_slot(number: int, is_filled: bool, settled: Settled, side: float, place: Place, tools: Tools) -> Box:
    _, style, given = settled
    look = _slot(settled, side, "circle", is_filled, tools)
    if look.border and given.get("marked") == number:
        look = look._replace(border=LineStyle(look.border.width * 3))
    if not given.get("numbered"):
        return _mark(is_filled, look, style, place, TickBox("", str(number)))
    # The figures may turn white, so the slot names the colour that it would otherwise take from them.
    if look.border:
        look = look._replace(border=look.border._replace(color=look.border.color or style.color))
    if look.background == "current":
        look = look._replace(background=style.color)
    size = max(SMALLEST_TYPE, min(style.size, side * 0.6))
    figures = style._replace(align="center", wrap=False, leading=1.0, size=size)
    if not is_filled:
        return Box("text", look, figures, place, NumberedSlotBox(as_paragraphs(number)))
    if contrast(given.get("fill_color", style.color), style.color) <= 3:
        figures = figures._replace(color=WHITE)
    return Box("text", look, figures, place, TextBox(as_paragraphs(number)))


TICK = leaf(
    "A box to tick, with this label.",
    _tick,
    GAP | _SLOT_SIZE | {"ticked": Property(parsers.flag, "Whether it is filled.")},
)
TRACK = leaf(
    "This many slots or pips in a row.",
    _track,
    LINE_UP
    | _SLOT_SIZE
    | {
        "filled": Property(_SLOTS, "How many slots are filled."),
        "marked": Property(_SLOT_NUMBER, "The number of the slot to ring."),
        "numbered": Property(parsers.flag, "Whether each slot shows its number."),
        "start": Property(_SLOT_NUMBER, "The first slot's number."),
        "group": Property(_SLOTS, "Leaves a wider gap after every so many slots."),
        "fill_color": Property(parsers.color, "The colour of the filled slots."),
    },
)
