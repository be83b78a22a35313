"""The shapes of what the preview sends to its page. Lengths are in points.

`scripts/write_page_types.py` writes the page's own types from these, under the same names without "View".
"""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from printkit.base.geometry import Rect
from printkit.base.problems import Severity


class ProblemView(TypedDict):
    severity: Severity
    file: str
    line: int
    column: int
    length: int
    message: str
    hint: str | None
    excerpt: str
    field: str | None


class OverflowsView(TypedDict):
    front: Sequence[Rect]
    back: Sequence[Rect]


class ItemView(TypedDict):
    """A card, a token or a page."""

    id: str
    card: str | None
    name: str
    copies: int
    hasBack: bool
    place: str
    words: str  # to search in
    problems: list[int]  # indexes among the state's
    overflows: OverflowsView


class PartView(TypedDict):
    """A component."""

    name: str
    title: str
    kind: str
    isDeck: bool
    isShuffled: bool
    hasRoundCorners: bool
    whyNotEdited: str  # if the editor has no forms for it
    count: str
    sizeLabel: str
    width: float
    height: float
    bleed: float
    safe: float
    shape: str
    die: tuple[str, str] | None  # its cuts and its folds, as SVG path data
    held: bool
    items: list[ItemView]
    kept: NotRequired[tuple[int, int]]  # how many items at its start and at its end are left out, being as they were


class StateView(TypedDict):
    name: str
    title: str
    printable: bool
    problems: list[ProblemView]
    parts: list[PartView]
