"""Boxes: a template bound to one card or sheet, with every value settled and nothing yet measured."""

from typing import Literal, NamedTuple, TypeAlias

from printkit.base.color import Color
from printkit.base.frames import Frame, Raster
from printkit.base.geometry import Outline, Point
from printkit.base.problems import Place
from printkit.content.paragraphs import Paragraph
from printkit.template.text_style import TextStyle


class Extent(NamedTuple):
    """A length, a share of the parent's, or a weight by which to share out the room that is left."""

    points: float = 0.0
    share: float = 0.0
    fill: float = 0.0

    def within(self, whole: float) -> float:
        return self.points + self.share * whole


class Edges(NamedTuple):
    top: float = 0.0
    right: float = 0.0
    bottom: float = 0.0
    left: float = 0.0


class Line(NamedTuple):
    width: float
    color: Color | None = None  # None takes the text's colour
    pattern: Literal["solid", "dashed", "dotted"] = "solid"


class Fade(NamedTuple):
    colors: tuple[Color, ...]
    angle: float | None  # the way that it runs, clockwise from upwards; None from the centre outwards


Paint: TypeAlias = Color | Fade | Literal["current"]
Spot: TypeAlias = tuple[Extent, Extent]
NO_EDGES = Edges()
FILL = Extent(fill=1.0)


class Look(NamedTuple):
    """A box's settings. Each field is the template key of the same name."""

    width: Extent | None = None
    height: Extent | None = None
    min_width: float = 0.0
    min_height: float = 0.0
    padding: Edges = NO_EDGES
    margin: Edges = NO_EDGES
    background: Paint | None = None
    border: Line | None = None
    radius: float = 0.0
    shape: str = "rectangle"
    clip: bool = False
    opacity: float = 1.0
    rotate: float = 0.0
    valign: Literal["", "top", "middle", "bottom", "baseline"] = ""
    spread: bool = False
    gap: tuple[float, float] = (0.0, 0.0)  # between rows, and between columns
    wrap: bool = False
    anchor: Point | None = None  # from (0, 0) at the top left to (1, 1) at the bottom right
    offset: Spot | None = None
    at: Spot | None = None
    shrink_to: float | None = None
    shrink_together: bool = False
    keep_together: bool = False
    keep_with_next: bool = False
    wide: bool = False
    columns: tuple[Extent | None, ...] = ()
    column_width: float = 0.0
    cell_padding: Edges | None = None
    row_rules: Line | None = None
    column_rules: Line | None = None
    stripe: Paint | None = None
    header: bool = False
    fit: Literal["cover", "contain"] = "cover"
    focus: Point = (0.5, 0.5)


PLAIN = Look()


class Drawn(NamedTuple):
    """An outline on a grid of its own, which is stretched over the box."""

    outline: Outline
    view: Point


class Route(NamedTuple):
    points: tuple[Spot, ...]


class Tiling(NamedTuple):
    tile: "Box"
    size: float | None  # the tile's width; None keeps its own, and 0 makes it as tall as the box


class Ruling(NamedTuple):
    """Lines to write on."""

    lines: int
    spacing: float
    label: str


Content: TypeAlias = tuple[Paragraph, ...] | Frame | Raster | Drawn | Route | Tiling | Ruling | str | None


class Box(NamedTuple):
    kind: str
    look: Look
    style: TextStyle
    place: Place  # in the template
    children: tuple["Box", ...] = ()
    content: Content = None
    source: Place | None = None  # in the content, where it shows some
