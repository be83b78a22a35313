"""Empty room, and the end of a page."""

from printkit.base.places import Place
from printkit.layout.boxes.box import PLAIN, Box
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.keys import Settled
from printkit.layout.boxes.kind import Tools, leaf
from printkit.layout.boxes.tree import Drawable, Tree
from printkit.layout.kinds.shape import ShapeLayout, nothing
from printkit.template import parsers
from printkit.template.measures import FILL, Extent


class SpaceBox(Drawable):
    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        if parent == "row":
            look = box.look._replace(height=None)
        else:
            look = box.look._replace(width=None)
        return ShapeLayout(box._replace(look=look), floor)


class PageBreakBox(Drawable):
    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return PageBreakLayout(box, floor)


class PageBreakLayout(BoxLayout):
    breaks = True


def _space(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    room: Extent | None = FILL
    if value is not None:
        room = parsers.extent(value, tools.design)
    return Box("space", settled.look._replace(width=room, height=room), settled.style, place, SpaceBox())


def _page_break(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    if value is None or parsers.flag(value, tools.design):
        return Box("page_break", PLAIN, settled.style, place, PageBreakBox())
    return nothing(settled, place)


SPACE = leaf("Empty room: a length, or fill.", _space)
PAGE_BREAK = leaf("true starts a new page.", _page_break)
