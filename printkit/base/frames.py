"""Frames: finished drawings, which layout makes and every later stage reads.

Items are named tuples because a large deck makes very many of them. They are drawn in order.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from printkit.base.color import Color
from printkit.base.files import PictureFile
from printkit.base.geometry import IDENTITY, Matrix, Outline, Point, Rect
from printkit.base.places import Place


class Gradient(NamedTuple):
    """In its shape's own coordinates. Linear from `start` to `end`, or radial out to `radius` about `end`."""

    stops: tuple[tuple[float, Color], ...]
    start: Point
    end: Point
    radius: float | None = None
    matrix: Matrix = IDENTITY


def colors_of_fill(fill: Color | Gradient | None) -> list[Color]:
    if fill is None:
        return []
    if isinstance(fill, Gradient):
        return [color for _, color in fill.stops]
    return [fill]


def recolored_fill(fill: Color | Gradient | None, change: Callable[[Color], Color]) -> Color | Gradient | None:
    if fill is None:
        return None
    if isinstance(fill, Gradient):
        return fill._replace(stops=tuple((offset, change(color)) for offset, color in fill.stops))
    return change(fill)


class Stroke(NamedTuple):
    color: Color
    width: float
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"


class Shape(NamedTuple):
    """An outline with its origin at (x, y)."""

    x: float
    y: float
    outline: Outline
    fill: Color | Gradient | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


@dataclass(frozen=True, eq=False)
class FontFile:
    """A static, single-face font, whatever form it came in. Measures are in ems."""

    name: str  # PostScript name; two different fonts may share one
    data: bytes = field(repr=False)
    digest: str  # of `data`
    ascent: float
    descent: float  # below the baseline, so positive
    cap_height: float


class Glyph(NamedTuple):
    """Measures are in ems. `advance` includes kerning and tracking; `rise` is upwards."""

    id: int
    advance: float
    text: str  # its cluster's characters on the cluster's first glyph, and '' on the rest
    shift: float = 0.0
    rise: float = 0.0


@dataclass(eq=False, slots=True)  # a frozen one takes three times as long to make
class Word:
    """A shaped word or space, with its glyphs from left to right. It is shaped once, shared, and never changed."""

    text: str  # in reading order
    glyphs: tuple[Glyph, ...]
    width: float  # in ems
    right_to_left: bool = False


class TextRun(NamedTuple):
    """Words side by side from left to right, starting at x, on the baseline y. `outline` is drawn behind them."""

    x: float
    y: float
    font: FontFile
    size: float
    color: Color
    words: tuple[Word, ...]
    outline: Stroke | None = None

    @property
    def text(self) -> str:
        return "".join([word.text for word in self.words])

    @property
    def width(self) -> float:
        return self.size * sum([word.width for word in self.words])


@dataclass(frozen=True)
class Raster:
    """A picture file that has been measured but not decoded. Its size is after any EXIF rotation."""

    path: PictureFile
    width: int
    height: int


@dataclass(frozen=True)
class EdgeRaster(Raster):
    """Bleed for a picture: the pixels along one edge, carried outwards. The top and the bottom take the corners."""

    source: Raster
    edge: Literal["left", "top", "right", "bottom"]
    shown: tuple[float, float, float, float]  # the part of the source that prints: its edges, as shares


@dataclass(frozen=True)
class ShadowRaster(Raster):
    """The blurred silhouette of a drawing, over the whole of that drawing's frame."""

    caster: "Frame"
    color: Color
    blur: float  # points
    strength: float  # above 1 it is denser, as a glow is


class Picture(NamedTuple):
    """A whole raster, stretched over this rectangle. To crop it, put it in a clipped Group."""

    x: float
    y: float
    width: float
    height: float
    raster: Raster


class Blank(NamedTuple):
    """Where a player writes or ticks. It draws nothing; a fillable PDF puts a form field here."""

    area: Rect
    kind: Literal["line", "lines", "box", "tick", "slot"]  # a slot of a track is ticked over its printed number
    label: str = ""
    detail: str = ""  # which of several it is, such as a slot's number
    lines: int = 1
    font: FontFile | None = None  # to type in


class Group(NamedTuple):
    """A frame, placed. `clip` is in the frame's own coordinates."""

    frame: "Frame"
    matrix: Matrix = IDENTITY
    clip: Outline | None = None
    opacity: float = 1.0
    mask: Gradient | None = None  # only its stops' opacity counts

    @property
    def is_see_through(self) -> bool:
        return self.opacity < 1 or self.mask is not None


Item: TypeAlias = Shape | TextRun | Picture | Blank | Group


def own_colors(item: Item) -> list[Color]:
    """List the colours of a shape or of text: the fill's, and then the line's. Any other item has none of its own."""
    if isinstance(item, TextRun):
        colors = [item.color]
        line = item.outline
    elif isinstance(item, Shape):
        colors = colors_of_fill(item.fill)
        line = item.stroke
    else:
        return []
    if line:
        colors.append(line.color)
    return colors


class Trace(NamedTuple):
    """The box that drew a frame's `items[first:end]`, and the room that it had. It is no part of how they look."""

    first: int
    end: int
    kind: str
    template: Place
    content: Place | None  # where what it shows was typed, if that was not in a template
    x: float
    y: float
    width: float
    height: float
    waived: frozenset[str]


class Anchor(NamedTuple):
    """A spot that links lead to. With a title it is a bookmark, too, nested by its level."""

    name: str  # unique in a game
    x: float
    y: float
    title: str = ""
    level: int = 1
    order: int = 0  # in reading, which on a folded booklet's sheets is not the order of the pages
    words: str = ""  # of its heading, before any translation
    file: str = ""  # the name of the one that it is typed in


class Link(NamedTuple):
    """An area that leads to an anchor, as `#name`, or to a web address."""

    area: Rect
    target: str


@dataclass(frozen=True, eq=False, slots=True)
class Frame:
    """A drawing and its size. Items may lie outside that size, as bleed does."""

    width: float
    height: float
    items: tuple[Item, ...] = ()
    shared: bool = False  # placed many times, so worth storing once in a file
    role: Literal["", "icon", "outline", "pattern", "art"] = ""
    traces: tuple[Trace, ...] = ()  # a box comes after those inside it
    anchors: tuple[Anchor, ...] = ()  # like traces and links, no part of how it looks
    links: tuple[Link, ...] = ()

    def owners(self) -> list[Trace | None]:
        """List the innermost box that drew each item."""
        owners: list[Trace | None] = [None] * len(self.items)
        for trace in reversed(self.traces):
            owners[trace.first : trace.end] = [trace] * (trace.end - trace.first)
        return owners


class Page(NamedTuple):
    """A page of a file. With `trim` and `bleed` it gets a TrimBox and a BleedBox."""

    frame: Frame
    trim: Rect | None = None
    bleed: Rect | None = None
    bookmark: str = ""
