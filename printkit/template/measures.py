"""The values that a box's keys take: lengths, sides, lines and fills."""

from typing import Literal, NamedTuple, TypeAlias

from printkit.base.color import Color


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


class LineStyle(NamedTuple):
    width: float
    color: Color | None = None  # None takes the text's colour
    pattern: Literal["solid", "dashed", "dotted"] = "solid"


class Fade(NamedTuple):
    colors: tuple[Color, ...]
    angle: float | None  # the way that it runs, clockwise from upwards; None from the centre outwards


class Shadow(NamedTuple):
    across: float
    down: float
    blur: float
    color: Color
    strength: float = 1.0


class FadeOut(NamedTuple):
    side: str  # top, right, bottom, left or edges
    share: float  # of the box, that the fading takes


Paint: TypeAlias = Color | Fade | Literal["current"]
Position: TypeAlias = tuple[Extent, Extent]
NO_EDGES = Edges()
FILL = Extent(fill=1.0)
