"""What nodes draw on: a list of items, the trim that they may bleed past, and a record of what went wrong."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from printkit.base.frames import Anchor, Frame, Gradient, Group, Item, Link, Trace
from printkit.base.geometry import IDENTITY, Matrix, Outline, Rect, bounding, rotated
from printkit.base.places import Place
from printkit.base.sizes import PieceShape, is_inside
from printkit.layout.boxes.box import Box
from printkit.layout.cards.finished_art import Bleeding

TOLERANCE = 0.05  # points; a misfit smaller than this is rounding


class Misfit(NamedTuple):
    kind: Literal["tall", "wide", "unsafe", "clipped", "coarse", "dense"]
    box: Box
    area: Rect  # on the card or page
    amount: float = 0.0  # points too many, or a picture's dots to the inch


class WholePicture(NamedTuple):
    """A picture that covers a card's side, and does not say how it bleeds."""

    box: Box
    ways: list[Bleeding]  # in which it fits
    way: Bleeding | None  # in which it was drawn


@dataclass
class Side:
    """One side of a card, or one page."""

    width: float
    height: float
    bleed: float = 0.0
    safe_zone: float = 0.0
    shape: PieceShape = "rectangle"
    most_scale: dict[Place, float] = field(default_factory=dict)  # for boxes that shrink together
    scales: dict[Place, float] = field(default_factory=dict)  # and what each of those came to here
    misfits: list[Misfit] = field(default_factory=list)
    whole_pictures: list[WholePicture] | None = None  # only a card keeps them
    bleeding: Bleeding | None = None  # for those of them that do not settle it by their own proportions
    anchors: list[Anchor] = field(default_factory=list)
    links: list[Link] | None = None  # only a page keeps them

    def is_safe(self, x: float, y: float) -> bool:
        return is_inside(self.width, self.height, self.shape, x, y, self.safe_zone - TOLERANCE)


class Surface:
    __slots__ = ("items", "matrix", "side", "traces", "trim", "window")

    def __init__(self, side: Side) -> None:
        self.side = side
        self.items: list[Item] = []
        self.traces: list[Trace] = []
        self.matrix = IDENTITY  # from here to the side
        self.trim: Rect | None = Rect(0.0, 0.0, side.width, side.height)  # None once it is turned askew
        self.window: Rect | None = None  # on the side; what a clipping box leaves in view

    def layer(self, degrees: float = 0.0, x: float = 0.0, y: float = 0.0) -> "Surface":
        """A surface to be added to this one, turned about (x, y)."""
        layer = Surface(self.side)
        layer.matrix = self.matrix
        layer.trim = self.trim
        layer.window = self.window
        if degrees:
            layer.matrix = rotated(degrees, x, y).then(self.matrix)
            is_square_on = self.trim is not None and degrees % 90 == 0
            layer.trim = bounding(self.trim, rotated(-degrees, x, y)) if self.trim and is_square_on else None
        return layer

    def add(
        self,
        layer: "Surface",
        matrix: Matrix = IDENTITY,
        clip: Outline | None = None,
        opacity: float = 1.0,
        mask: Gradient | None = None,
    ) -> None:
        self.items.append(Group(layer.frame(), matrix, clip, opacity, mask))

    def frame(self, shared: bool = False) -> Frame:
        return Frame(self.side.width, self.side.height, tuple(self.items), shared, "", tuple(self.traces))

    def trace(self, box: Box, first: int, x: float, y: float, width: float, height: float) -> None:
        """Record that this box drew the items from `first` on."""
        if (end := len(self.items)) > first:
            self.traces.append(
                Trace(first, end, box.kind, box.place, box.source, x, y, width, height, box.style.waived)
            )

    def bled(self, x: float, y: float, width: float, height: float) -> tuple[float, float, float, float]:
        """The area, run on into the bleed wherever it reaches the trim."""
        if self.trim is None:
            return x, y, width, height
        left, top, across, down = self.trim
        bleed = self.side.bleed
        right = x + width
        bottom = y + height
        if x <= left + TOLERANCE:
            x = min(x, left - bleed)
        if y <= top + TOLERANCE:
            y = min(y, top - bleed)
        if right >= left + across - TOLERANCE:
            right = max(right, left + across + bleed)
        if bottom >= top + down - TOLERANCE:
            bottom = max(bottom, top + down + bleed)
        return x, y, right - x, bottom - y

    def on_side(self, area: Rect) -> Rect:
        return area if self.matrix is IDENTITY else bounding(area, self.matrix)

    def link(self, links: Iterable[Link]) -> None:
        if self.side.links is not None:
            self.side.links += [link._replace(area=self.on_side(link.area)) for link in links]

    def misfit(self, misfit: Misfit) -> None:
        self.side.misfits.append(misfit._replace(area=self.on_side(misfit.area)))

    def is_plainly_safe(self, x: float, y: float, width: float, height: float) -> bool:
        """A quick test that spares most text the exact one."""
        side = self.side
        inset = side.safe_zone
        is_plain = self.matrix is IDENTITY and self.window is None and side.shape == "rectangle"
        return is_plain and inset <= x <= side.width - inset - width and inset <= y <= side.height - inset - height

    def check_ink(self, box: Box, ink: Rect) -> None:
        corners = [self.matrix.apply(*corner) for corner in ink.corners()]
        window = self.window and self.window.grown(TOLERANCE)
        if not all(self.side.is_safe(*corner) for corner in corners) and "unsafe" not in box.style.waived:
            self.misfit(Misfit("unsafe", box, ink))
        elif window and not all(window.x <= x <= window.right and window.y <= y <= window.bottom for x, y in corners):
            self.misfit(Misfit("clipped", box, ink))
