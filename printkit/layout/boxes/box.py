"""A template bound to one card or sheet, with every value settled and nothing yet measured."""

from typing import Literal, NamedTuple

from printkit.base.frames import Blank
from printkit.base.geometry import Point
from printkit.base.places import Place
from printkit.template.measures import NO_EDGES, Edges, Extent, FadeOut, LineStyle, Paint, Position, Shadow
from printkit.template.text_style import TextStyle

Valign = Literal["", "top", "middle", "bottom", "baseline"]


class Look(NamedTuple):
    """What any box may say of its measure, its ground and its place. Each field is the key of the same name."""

    width: Extent | None = None
    height: Extent | None = None
    min_width: float = 0.0
    min_height: float = 0.0
    max_width: Extent | None = None
    padding: Edges = NO_EDGES
    margin: Edges = NO_EDGES
    background: Paint | None = None
    border: LineStyle | None = None
    radius: float = 0.0
    shape: str = "rectangle"
    clip: bool = False
    opacity: float = 1.0
    shadow: Shadow | None = None
    glow: Shadow | None = None
    fade_out: FadeOut | None = None
    rotate: float = 0.0
    valign: Valign = ""
    anchor: Point | None = None  # from (0, 0) at the top left to (1, 1) at the bottom right
    offset: Position | None = None
    at: Position | None = None
    shrink_to: float | None = None
    shrink_together: bool = False
    keep_together: bool = False
    keep_with_next: bool = False
    wide: bool = False
    continues: bool = False
    field: Blank | None = None


PLAIN = Look()


class Content:
    """What one kind of box holds. It is never changed, and equals another of its kind that has equal values."""

    __slots__ = ()
    fades_itself = False  # whether it applies its own opacity, when it has no ground or border

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def __hash__(self) -> int:
        return hash((type(self), *vars(self).values()))

    def is_square(self, look: Look) -> bool:
        """Say whether, given no size, it is a square about as large as the text beside it."""
        return False

    @property
    def words(self) -> str:
        return ""


class Box(NamedTuple):
    kind: str  # as messages call it
    look: Look
    style: TextStyle
    place: Place  # in the template
    content: Content
    children: tuple["Box", ...] = ()
    source: Place | None = None  # in the game's content, where it shows some
