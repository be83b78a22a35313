"""A box that is only its background and border."""

from functools import lru_cache

from printkit.base.places import Place
from printkit.layout.boxes.box import Box, Look
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.keys import Settled
from printkit.layout.boxes.kind import Tools, leaf
from printkit.layout.boxes.tree import Drawable, Tree


class ShapeBox(Drawable):
    def is_square(self, look: Look) -> bool:
        return look.shape != "rectangle"

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return ShapeLayout(box, floor)


class ShapeLayout(BoxLayout):
    is_backdrop = True


class EmptyBox(Drawable):
    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return ShapeLayout(box, floor)


def nothing(settled: Settled, place: Place) -> Box:
    """Make a box that takes no room, except as a cell, where it keeps its column."""
    return Box("nothing", settled.look, settled.style, place, EmptyBox())


@lru_cache(maxsize=1024)
def squared(look: Look) -> Look:
    """Make a look square if it gives a length for only its width or only its height."""
    side = look.width or look.height
    if not (side and side.points):
        return look
    return look._replace(width=look.width or side, height=look.height or side)


@lru_cache(maxsize=1024)
def inked(look: Look) -> Look:
    """Fill a look with the text's colour if it has neither a ground nor a border."""
    if look.background or look.border:
        return look
    return look._replace(background="current")


def _shape(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    look = settled.look
    if look.shape != "rectangle":
        look = squared(look)
    return Box("shape", inked(look), settled.style, place, ShapeBox())


SHAPE = leaf("A shape, drawn by its background and border.", _shape)
