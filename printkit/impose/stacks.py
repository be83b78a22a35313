"""What imposition takes and gives: a stack of leaves in, pages and a record of where each leaf lies out."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.base.frames import Frame, Page
from printkit.base.geometry import Rect
from printkit.base.sizes import PieceShape, Size
from printkit.layout.kit import Deck, Document


class Leaf(NamedTuple):
    """One physical card, token or page. Turned over from left to right, its back is the right way up."""

    name: str
    front: Frame
    back: Frame | None = None


class Stack(NamedTuple):
    """Leaves of one size, every copy included."""

    title: str
    size: Size
    bleed: float
    leaves: tuple[Leaf, ...]
    shape: PieceShape = "rectangle"

    @property
    def has_backs(self) -> bool:
        return any(leaf.back for leaf in self.leaves)


class Spot(NamedTuple):
    """Where a face lies: its page, from 0; its trimmed area; and how far it is turned clockwise."""

    page: int
    area: Rect
    turn: int = 0


class Placement(NamedTuple):
    name: str
    front: Spot | None
    back: Spot | None = None


class Imposed(NamedTuple):
    """Pages, ready to write. If `two_sided`, each front is followed by its back."""

    pages: tuple[Page, ...]
    placements: tuple[Placement, ...] = ()
    two_sided: bool = False

    @property
    def pages_a_sheet(self) -> int:
        return 2 if self.two_sided else 1

    @property
    def sheets(self) -> int:
        return len(self.pages) // self.pages_a_sheet


def stack_of_deck(deck: Deck) -> Stack:
    leaves: list[Leaf] = []
    for piece in deck.pieces:
        leaves += [Leaf(piece.name, piece.front, piece.back)] * piece.copies
    return Stack(deck.title, deck.size, deck.bleed, sharing_repeats(leaves), deck.shape)


def stack_of_document(document: Document, copies: int, two_sided: bool) -> Stack:
    pages = document.pages
    step = 2 if two_sided else 1
    leaves = [Leaf(f"page {index + 1}", *pages[index : index + step]) for index in range(0, len(pages), step)]
    return Stack(document.title, document.size, document.bleed, sharing_repeats(leaves * copies))


def sharing_repeats(leaves: Iterable[Leaf]) -> tuple[Leaf, ...]:
    """Return the same leaves, with each face that comes more than once marked to be stored once."""
    leaves = tuple(leaves)
    uses = Counter(faces_of(leaves))
    shared = {face: replace(face, shared=True) for face, count in uses.items() if count > 1 and not face.shared}
    if not shared:
        return leaves
    return tuple(Leaf(name, shared.get(front, front), back and shared.get(back, back)) for name, front, back in leaves)


def faces_of(leaves: Iterable[Leaf]) -> list[Frame]:
    faces = []
    for leaf in leaves:
        faces.append(leaf.front)
        if leaf.back:
            faces.append(leaf.back)
    return faces


def blank(size: Size) -> Frame:
    return Frame(size.width, size.height)


def padded(pages: Sequence[Frame], multiple: int) -> tuple[Frame, ...]:
    """Add blank pages at the end, up to a multiple."""
    return (*pages, *[Frame(pages[0].width, pages[0].height)] * (-len(pages) % multiple))


def same_size(size: Size, other: Size) -> bool:
    """Compare sizes whichever way up they lie, and to within a rounding between inches and millimetres."""
    return size_misfit(size, other) < 0.3


def size_misfit(size: Size, other: Size) -> float:
    """Measure how far two sizes differ, whichever way up they lie."""
    size = size.oriented(landscape=False)
    other = other.oriented(landscape=False)
    return max(abs(size.width - other.width), abs(size.height - other.height))
