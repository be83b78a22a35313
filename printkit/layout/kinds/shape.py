"""A box that is only its background and border."""

from dataclasses import dataclass

from printkit.base.places import Place
from printkit.layout.boxes.box import Box, Content, Look
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.keys import Settled
from printkit.layout.boxes.kind import Tools, leaf
from printkit.layout.boxes.tree import Tree


@dataclass(frozen=True, slots=True)
class ShapeBox(Content):
    def is_square(self, look: Look) -> bool:
        return look.shape != "rectangle"

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return ShapeLayout(box, floor)


class ShapeLayout(BoxLayout):
    is_backdrop = True


@dataclass(frozen=True, slots=True)
class EmptyBox(Content):
    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return ShapeLayout(box, floor)


def nothing(settled: Settled, place: Place) -> Box:
    """It takes no room, except as a cell, where it keeps its column."""
    return Box("nothing", settled.look, settled.style, place, EmptyBox())


def squared(look: Look) -> Look:
    one = look.width or look.height
    return look._replace(width=look.width or one, height=look.height or one) if one and one.points else look


def inked(look: Look) -> Look:
    return look if look.background or look.border else look._replace(background="current")


def _shape(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    look = settled.look
    return Box("shape", inked(look if look.shape == "rectangle" else squared(look)), settled.style, place, ShapeBox())


SHAPE = leaf("A shape, drawn by its background and border.", _shape)
