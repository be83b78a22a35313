"""A game as layout leaves it: frames at their true size, not yet on any paper."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal, NamedTuple

from printkit.base.frames import Frame, Group
from printkit.base.geometry import Rect
from printkit.base.places import Place
from printkit.base.problems import Problem
from printkit.base.reads import Read, Remarks
from printkit.base.sizes import PieceShape, Size
from printkit.content.editions.own_words import IN_ENGLISH, OwnWords
from printkit.layout.articles import Article, Die, Solid, VendorProduct


@dataclass  # which is far quicker to make if it is not frozen
class Piece:
    """A distinct card or token. Pieces whose backs look the same share one back Frame."""

    name: str
    copies: int
    front: Frame
    back: Frame | None
    place: Place
    problems: tuple[Problem, ...] = ()
    overflows: tuple[Rect, ...] = ()  # on the front; for the preview to mark
    back_overflows: tuple[Rect, ...] = ()
    reads: tuple[frozenset[Read], ...] = ()  # by each side
    remarks: tuple[Remarks, ...] = field(default=(), compare=False)  # likewise
    is_flagged: bool = False  # as faulty, in a draft
    number: int = 0  # of its record, from 1. Continued cards, and copies that differ, share one
    translated_name: str = ""


@dataclass(frozen=True)
class Deck:
    """Cards or tokens. Frames have the trim size, and what touches an edge runs `bleed` beyond it."""

    is_deck: ClassVar[Literal[True]] = True
    die: ClassVar[None] = None
    solid: ClassVar[None] = None

    name: str
    title: str
    article: Article
    size: Size
    shape: PieceShape
    bleed: float
    pieces: tuple[Piece, ...]
    place: Place

    @property
    def count(self) -> int:
        return sum(piece.copies for piece in self.pieces)


@dataclass(frozen=True)
class Document:
    """One copy of a sheet, booklet or net. A size other than the paper's is its own: a small mat, a large board."""

    is_deck: ClassVar[Literal[False]] = False
    shape: ClassVar[PieceShape] = "rectangle"

    name: str
    title: str
    article: Article
    size: Size
    bleed: float
    pages: tuple[Frame, ...]
    copies: int
    place: Place
    problems: tuple[Problem, ...] = ()
    opens_from_right: bool = False
    die: Die | None = None  # if its pages are nets, each of which has a group for each panel
    solid: Solid | None = None  # what it folds into, where that can be a vendor's box

    @property
    def count(self) -> int:
        return self.copies

    def on_canvas(self, product: VendorProduct) -> Frame | None:
        """Arrange its panels as a vendor wants them. Give None if its pages serve as they are."""
        return None


def panels_of(net: Frame) -> list[Group]:
    return [item for item in net.items if isinstance(item, Group)]


Part = Deck | Document


class Headcount(NamedTuple):
    """How many players a game's parts were made for."""

    players: int
    most: int | None  # None where the game names no limit


class Kit(NamedTuple):
    name: str
    title: str
    components: tuple[Part, ...]
    credits: str  # plain text, to go beside the files
    headcount: Headcount | None = None  # None where no part depends on the players
    words: OwnWords = IN_ENGLISH
    edition: str = ""  # the code of the language that was asked for
