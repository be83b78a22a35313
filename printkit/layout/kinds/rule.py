"""A line across its box or, in a row, down it."""

from printkit.base.geometry import Rect
from printkit.base.places import Place
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.keys import Settled
from printkit.layout.boxes.kind import Tools, leaf
from printkit.layout.boxes.painting import bled, draw_line
from printkit.layout.boxes.surface import Surface
from printkit.layout.boxes.tree import Drawable, Tree
from printkit.layout.kinds.shape import nothing
from printkit.template import parsers
from printkit.template.measures import LineStyle

HAIRLINE = 0.5  # points


class RuleBox(Drawable):
    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return RuleLayout(box, floor, parent == "row" and box.look.width is None)


def _rule(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    line: LineStyle | None = LineStyle(HAIRLINE)
    if isinstance(value, str):
        line = parsers.line(value, tools.design)
    if line is None:
        return nothing(settled, place)
    return Box("rule", settled.look._replace(border=line), settled.style, place, RuleBox())


RULE = leaf("A dividing line, such as 0.5pt accent.", _rule)


class RuleLayout(BoxLayout):
    is_framed = False

    def __init__(self, box: Box, floor: float | None, is_upright: bool) -> None:
        super().__init__(box, floor)
        self._is_upright = is_upright
        self.is_backdrop = is_upright
        self._thickness = box.look.border.width if box.look.border else 0.0

    def inner_widths(self, scale: float) -> tuple[float, float]:
        if self._is_upright:
            return self._thickness, self._thickness
        return 0.0, 0.0

    def inner_height(self, width: float, scale: float) -> float:
        return self._thickness

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        line = self.look.border
        if line is None:
            return
        color = self.box.style.color
        area = bled(Rect(x, y, width, height), surface.trim, surface.side.bleed)
        if self._is_upright:
            draw_line(surface, line, color, x + width / 2, area.y, 0.0, area.height)
        else:
            draw_line(surface, line, color, area.x, y + height / 2, area.width, 0.0)
