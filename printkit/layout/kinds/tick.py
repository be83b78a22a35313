"""A box to tick, and a track of them."""

from dataclasses import dataclass

from printkit.base.color import WHITE, contrast
from printkit.base.frames import Blank
from printkit.base.geometry import Rect
from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.base.units import MM
from printkit.content.richtext.wording import as_paragraphs
from printkit.layout.boxes.box import PLAIN, Box, Content, Look
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.keys import Settled
from printkit.layout.boxes.kind import Tools, leaf
from printkit.layout.boxes.properties import GAP, LINE_UP
from printkit.layout.boxes.surface import Surface
from printkit.layout.boxes.tree import Tree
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


@dataclass(frozen=True, slots=True)
class TickBox(Content):
    label: str
    number: str = ""  # in a track

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return TickLayout(box, floor, self)


class TickLayout(BoxLayout):
    def __init__(self, box: Box, floor: float | None, tick: TickBox) -> None:
        super().__init__(box, floor)
        self._tick = tick

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        surface.items.append(Blank(Rect(x, y, width, height), "tick", self._tick.label, self._tick.number))


@dataclass(frozen=True, slots=True)
class NumberedSlotBox(TextBox):
    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return NumberedSlotLayout(box, floor, tree.typesetter.prepare(self.paragraphs, box.style, box.place))


class NumberedSlotLayout(TextLayout):
    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        super().arrange(surface, x, y, width, height, scale)
        surface.items.append(Blank(Rect(x, y, width, height), "slot", detail=self.box.content.words))


def _mark(is_filled: bool, look: Look, style: TextStyle, place: Place, tick: TickBox) -> Box:
    return Box("shape", look, style, place, ShapeBox()) if is_filled else Box("tick", look, style, place, tick)


def _slot(settled: Settled, side: float, shape: str, is_filled: bool, tools: Tools) -> Look:
    look = settled.look
    return Look(
        width=Extent(side),
        height=Extent(side),
        shape=settled.given.get("shape", shape),
        radius=look.radius,
        border=look.border or LineStyle(0.7 * tools.design.scale),
        background=settled.given.get("fill_color", "current") if is_filled else look.background,
        valign="middle",
    )


def _side(settled: Settled, tools: Tools) -> float:
    size: Extent | None = settled.given.get("size")
    if size and not size.points:
        raise Fault("the size here should be a length, such as 4mm")
    return size.points if size else 3.6 * MM * tools.design.scale


def _undecorated(look: Look) -> Look:
    return look._replace(border=None, background=None, shape="rectangle", radius=0.0, valign="middle")


def _tick(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    look, style, given = settled
    is_ticked = bool(given.get("ticked"))
    side = _side(settled, tools)
    slot = _slot(settled, side, "rectangle", is_ticked, tools)
    words = value if isinstance(value, str) else None
    mark = _mark(is_ticked, slot, style, place, TickBox(str(words or "")))
    label = text_box(words, Settled(PLAIN, style, {}), place, tools)
    gap = given["gap"][1] if "gap" in given else side / 2
    return Box("row", _undecorated(look), style, place, RowBox((gap, gap)), (mark, label) if words else (mark,))


def _track(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    look, style, given = settled
    count = int(_SLOTS(value or 0, tools.design))
    side = _side(settled, tools)
    start = given.get("start", 1)
    filled = given.get("filled", 0)
    group = given.get("group") or count or 1
    if filled > count or not start - 1 <= given.get("marked", start) <= start + max(count, 1) - 1:
        raise Fault(f"a track of {count} slots cannot show {max(filled, given.get('marked', 0))}")
    gap = given["gap"][1] if "gap" in given else side / 4
    slots = []
    for index in range(count):
        slot = _slot(settled, side, "circle", index < filled, tools)
        if slot.border and given.get("marked") == start + index:
            slot = slot._replace(border=LineStyle(slot.border.width * 3))
        if given.get("numbered"):
            ground = given.get("fill_color", style.color) if index < filled else WHITE
            ink = style.color if index >= filled or contrast(ground, style.color) > 3 else WHITE
            figures = style._replace(align="center", wrap=False, leading=1.0, color=ink)
            figures = figures._replace(size=max(SMALLEST_TYPE, min(style.size, side * 0.6)))
            slot = slot._replace(border=slot.border and slot.border._replace(color=slot.border.color or style.color))
            slot = slot._replace(background=style.color if slot.background == "current" else slot.background)
            number = (TextBox if index < filled else NumberedSlotBox)(as_paragraphs(start + index))
            slots.append(Box("text", slot, figures, place, number))
        else:
            slots.append(_mark(index < filled, slot, style, place, TickBox("", str(start + index))))
    if group < count:
        cluster = RowBox((gap, gap))
        slots = [
            Box("row", PLAIN, style, place, cluster, tuple(slots[at : at + group])) for at in range(0, count, group)
        ]
        gap += side / 2
    spread = given.get("spread", False)
    return Box("row", _undecorated(look), style, place, RowBox((gap, gap), spread, not spread), tuple(slots))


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
