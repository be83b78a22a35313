"""QR codes and barcodes: black on their own white ground, whatever the theme."""

from collections.abc import Callable

from printkit.art.barcodes import Symbol, barcode, qr_code
from printkit.base.color import WHITE, Color
from printkit.base.frames import Frame, Group, Shape
from printkit.base.geometry import Matrix, Rect, moved, rectangle
from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.base.units import MM
from printkit.content.richtext.markup import parse_plain
from printkit.content.richtext.wording import as_words
from printkit.content.values import place_of
from printkit.layout.boxes.box import PLAIN, Box, Look
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.keys import Settled
from printkit.layout.boxes.kind import Tools, leaf
from printkit.layout.boxes.surface import TOLERANCE, Misfit, Surface
from printkit.layout.boxes.tree import Drawable, Tree
from printkit.layout.kinds.column import ColumnBox
from printkit.layout.kinds.shape import nothing, squared
from printkit.layout.kinds.text import TextBox
from printkit.template.measures import FILL, Extent

_BLACK_INK = Color(0.0, 0.0, 0.0, 1.0, (0.0, 0.0, 0.0, 1.0))
_LEAST_MODULE = 0.25 * MM  # a finer one does not scan once ink has spread
_USUAL_MODULE = 0.33 * MM
_BAR_HEIGHT = 12 * MM


class SymbolBox(Drawable):
    def __init__(self, symbol: Symbol) -> None:
        self.symbol = symbol

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return SymbolLayout(box, self.symbol)


class SymbolLayout(BoxLayout):
    def __init__(self, box: Box, symbol: Symbol) -> None:
        super().__init__(box, None)
        self._symbol = symbol
        self._is_square = symbol.width == symbol.height

    def inner_widths(self, scale: float) -> tuple[float, float]:
        return self._symbol.width * _LEAST_MODULE, self._symbol.width * _USUAL_MODULE

    def inner_height(self, width: float, scale: float) -> float:
        return width if self._is_square else _BAR_HEIGHT / 2

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        dark, across, down = self._symbol
        if self._is_square:
            side = min(width, height)
            x = x + (width - side) / 2
            y = y + (height - side) / 2
            width = side
            height = side
        lacking = across * _LEAST_MODULE - width
        if lacking > TOLERANCE:
            surface.misfit(Misfit("wide", self.box, Rect(x, y, width, height), lacking))
        bars = dark.transformed(Matrix(a=width / across, d=height / down))
        shapes = []
        if self._is_square:  # a barcode's ground is its box's
            shapes.append(Shape(0.0, 0.0, rectangle(width, height), WHITE))
        shapes.append(Shape(0.0, 0.0, bars, _BLACK_INK))
        drawing = Frame(width, height, tuple(shapes), role="art")  # as art, the ink saver leaves it alone
        surface.items.append(Group(drawing, moved(x, y)))
        surface.check_ink(self.box, Rect(x, y, width, height).grown(-min(width / across, 1.0) * 4))


def _encoded(value: object, encode: Callable[[str], Symbol]) -> Symbol:
    try:
        return encode(str(as_words(value)).strip())
    except Fault as fault:
        raise Fault(fault.message, fault.hint, place_of(value)) from None


def _qr(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    if not as_words(value):
        return nothing(settled, place)
    symbol = _encoded(value, qr_code)
    look = squared(settled.look)
    if not (look.width or look.height):
        side = Extent(max(symbol.width * _USUAL_MODULE, 18 * MM))
        look = look._replace(width=side, height=side)
    return Box("qr", look, settled.style, place, SymbolBox(symbol), (), tools.in_content(place_of(value)))


def _barcode(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    if not as_words(value):
        return nothing(settled, place)
    look, style, _ = settled
    symbol = _encoded(value, barcode)
    source = tools.in_content(place_of(value))
    bars = Box("barcode", Look(height=FILL), style, place, SymbolBox(symbol), (), source)
    figures = style._replace(font=tools.theme.font("label"), size=7.0, color=_BLACK_INK, align="center", bold=False)
    figures = figures._replace(italic=False, case="typed", tracking=0.1, outline=None, wrap=False)
    caption = Box("text", PLAIN, figures, place, TextBox(parse_plain(str(as_words(value)), place)), (), source)
    width = look.width or Extent(symbol.width * _USUAL_MODULE)
    height = look.height or Extent(_BAR_HEIGHT + 4 * MM)
    look = look._replace(width=width, height=height, background=WHITE, padding=look.padding._replace(top=1.5 * MM))
    return Box("column", look, style, place, ColumnBox(), (bars, caption))


QR = leaf("Words or a web address, as a QR code.", _qr)
BARCODE = leaf("Digits or letters, as a barcode.", _barcode)
