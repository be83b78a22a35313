"""Empty room, and the end of a page."""

from dataclasses import dataclass

from printkit.base.places import Place
from printkit.layout.boxes.box import PLAIN, Box, Content
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.keys import Settled
from printkit.layout.boxes.kind import Tools, leaf
from printkit.layout.boxes.tree import Tree
from printkit.layout.kinds.shape import ShapeLayout, nothing
from printkit.template import parsers
from printkit.template.measures import FILL


@dataclass(frozen=True, slots=True)
class SpaceBox(Content):
    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        look = box.look._replace(height=None) if parent == "row" else box.look._replace(width=None)
        return ShapeLayout(box._replace(look=look), floor)


@dataclass(frozen=True, slots=True)
class PageBreakBox(Content):
    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return PageBreakLayout(box, floor)


class PageBreakLayout(BoxLayout):
    breaks = True


def _space(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    room = parsers.extent(value, tools.design) if value is not None else FILL
    return Box("space", settled.look._replace(width=room, height=room), settled.style, place, SpaceBox())


def _page_break(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    is_on = value is None or parsers.flag(value, tools.design)
    return Box("page_break", PLAIN, settled.style, place, PageBreakBox()) if is_on else nothing(settled, place)


SPACE = leaf("Empty room: a length, or fill.", _space)
PAGE_BREAK = leaf("true starts a new page.", _page_break)
