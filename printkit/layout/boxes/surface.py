"""What boxes draw on: a list of items, the trim that they may bleed past, and a record of what went wrong."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal, NamedTuple

from printkit.base.frames import Anchor, Frame, Gradient, Group, Item, Link, Trace
from printkit.base.geometry import IDENTITY, Matrix, Outline, Rect, bounding, rotated
from printkit.base.places import Place
from printkit.base.sizes import PieceShape, is_inside
from printkit.layout.boxes.box import Box

TOLERANCE = 0.05  # points; a misfit smaller than this is rounding
LEAST_DPI = 300  # a picture with fewer dots to the inch is coarse
MOST_TILES = 100_000  # a pattern with more is dense
Bleeding = Literal["add", "included", "enlarge"]  # the ways in which a picture of a whole side gets its bleed
# A box that holds others is in the same place on most cards, and those share its trace, in memory and when packed.
# No other box does, since the checks tell two texts apart by the identity of their traces.
_shared_trace = lru_cache(maxsize=512)(Trace)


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


class Side:
    """One side of a card, or one page, with what its boxes have noted while they were drawn."""

    def __init__(
        self,
        width: float,
        height: float,
        bleed: float = 0.0,
        safe_zone: float = 0.0,
        shape: PieceShape = "rectangle",
        most_scale: Mapping[Place, float] = {},
        links: list[Link] | None = None,
    ) -> None:
        self.width = width
        self.height = height
        self.bleed = bleed
        self.safe_zone = safe_zone
        self.shape = shape
        self.most_scale = most_scale  # for boxes that shrink together
        self.scales: dict[Place, float] = {}  # and what each of those came to here
        self.misfits: list[Misfit] = []
        self.whole_pictures: list[WholePicture] | None = None  # only a card keeps them
        self.bleeding: Bleeding | None = None  # for those of them that do not settle it by their own proportions
        self.anchors: list[Anchor] = []
        self.links = links  # only a page keeps them
        self.kept_drawings: dict[object, None] = {}  # a token for each that is on it, in order

    @property
    def facts(self) -> tuple[object, ...]:
        """All that a box's drawing can depend on, unless the box adds a remark or a scale."""
        keeps = (self.whole_pictures is not None, self.links is not None)
        return self.width, self.height, self.bleed, self.safe_zone, self.shape, keeps

    @property
    def remarks(self) -> int:
        """How many anchors, links and whole pictures have been noted."""
        return len(self.anchors) + len(self.links or ()) + len(self.whole_pictures or ())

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
        """Make a surface to be added to this one, turned about (x, y)."""
        layer = Surface(self.side)
        layer.matrix = self.matrix
        layer.trim = self.trim
        layer.window = self.window
        if degrees:
            layer.matrix = rotated(degrees, x, y).then(self.matrix)
            layer.trim = None
            if self.trim and degrees % 90 == 0:
                layer.trim = bounding(self.trim, rotated(-degrees, x, y))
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
        end = len(self.items)
        if end > first:
            make = _shared_trace if box.children else Trace
            self.traces.append(make(first, end, box.kind, box.place, box.source, x, y, width, height, box.style.waived))

    def on_side(self, area: Rect) -> Rect:
        if self.matrix is IDENTITY:
            return area
        return bounding(area, self.matrix)

    def link(self, links: Iterable[Link]) -> None:
        if self.side.links is not None:
            self.side.links += [link._replace(area=self.on_side(link.area)) for link in links]

    def misfit(self, misfit: Misfit) -> None:
        self.side.misfits.append(misfit._replace(area=self.on_side(misfit.area)))

    def is_plainly_safe(self, x: float, y: float, width: float, height: float) -> bool:
        """Say whether the area is safe by a quick test, which spares most text the exact one."""
        side = self.side
        if self.matrix is not IDENTITY or self.window is not None or side.shape != "rectangle":
            return False
        inset = side.safe_zone
        return inset <= x <= side.width - inset - width and inset <= y <= side.height - inset - height

    def check_ink(self, box: Box, ink: Rect) -> None:
        """Note a misfit if the ink lies too near the edge, or outside a box that clips."""
        corners = [self.matrix.apply(x, y) for x, y in ink.corners()]
        if "unsafe" not in box.style.waived and not all(self.side.is_safe(x, y) for x, y in corners):
            self.misfit(Misfit("unsafe", box, ink))
        elif self.window:
            window = self.window.grown(TOLERANCE)
            if not all(window.x <= x <= window.right and window.y <= y <= window.bottom for x, y in corners):
                self.misfit(Misfit("clipped", box, ink))
