"""A line across its box or, in a row, down it."""

from dataclasses import dataclass

from printkit.base.places import Place
from printkit.layout.boxes.box import Box, Content
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.keys import Settled
from printkit.layout.boxes.kind import Tools, leaf
from printkit.layout.boxes.painting import draw_line
from printkit.layout.boxes.surface import Surface
from printkit.layout.boxes.tree import Tree
from printkit.layout.kinds.shape import nothing
from printkit.template import parsers
from printkit.template.measures import LineStyle

HAIRLINE = 0.5  # points


@dataclass(frozen=True, slots=True)
class RuleBox(Content):
    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return RuleLayout(box, floor, parent == "row" and box.look.width is None)


def _rule(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    line = parsers.line(value, tools.design) if isinstance(value, str) else LineStyle(HAIRLINE)
    if line is None:
        return nothing(settled, place)
    return Box("rule", settled.look._replace(border=line), settled.style, place, RuleBox())


RULE = leaf("A dividing line, such as 0.5pt accent.", _rule)


class RuleLayout(BoxLayout):
    is_framed = False

    def __init__(self, box: Box, floor: float | None, is_upright: bool) -> None:
        super().__init__(box, floor)
        self._is_upright = self.is_backdrop = is_upright
        self._thickness = box.look.border.width if box.look.border else 0.0

    def inner_widths(self, scale: float) -> tuple[float, float]:
        return (self._thickness * self._is_upright,) * 2

    def inner_height(self, width: float, scale: float) -> float:
        return self._thickness

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        left, top, across, down = surface.bled(x, y, width, height)
        course = (x + width / 2, top, 0.0, down) if self._is_upright else (left, y + height / 2, across, 0.0)
        if self.look.border:
            draw_line(surface, self.look.border, self.box.style.color, *course)
