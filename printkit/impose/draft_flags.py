"""Flags in a sheet's margin, which point at the faulty cards of a draft."""

from dataclasses import replace
from typing import NamedTuple

from printkit.base.color import WHITE, Color
from printkit.base.frames import Frame, Group, Item, Shape
from printkit.base.geometry import Rect, moved, polyline, rectangle, rotated
from printkit.impose.grids import bounds
from printkit.impose.labels import LABEL, Lettering
from printkit.impose.stacks import Imposed
from printkit.layout.kit import Deck

_RED = Color(0.8, 0.05, 0.1)
_STYLE = LABEL._replace(color=WHITE, bold=True)
_DEPTH = 8.0  # points
_AIR = 1.5


class _FaultyCard(NamedTuple):
    name: str
    area: Rect


def with_flags(imposed: Imposed, deck: Deck, lettering: Lettering) -> Imposed:
    """Put each faulty card's name beside its row, with an arrow over its column."""
    if not any(piece.is_flagged for piece in deck.pieces):
        return imposed
    flags: list[bool] = []
    for piece in deck.pieces:
        flags += [piece.is_flagged] * piece.copies
    rows: dict[tuple[int, float], list[_FaultyCard]] = {}  # by page and height
    used: dict[int, list[Rect]] = {}
    for (name, front, _), is_flagged in zip(imposed.placements, flags, strict=True):
        if front:
            used.setdefault(front.page, []).append(front.area)
            if is_flagged:
                rows.setdefault((front.page, round(front.area.y)), []).append(_FaultyCard(name, front.area))
    pages = list(imposed.pages)
    for (number, _), cards in rows.items():
        frame = pages[number].frame
        items = (*frame.items, *_row_flags(cards, bounds(used[number]), frame.width, lettering))
        pages[number] = pages[number]._replace(frame=replace(frame, items=items))
    return imposed._replace(pages=tuple(pages))


def _row_flags(cards: list[_FaultyCard], block: Rect, width: float, lettering: Lettering) -> list[Item]:
    """Draw one row's flags. Where a page is all card, they lie in the card's own margin."""
    row = cards[0].area
    names = ", ".join(dict.fromkeys(filter(None, (lettering.printable(name) for name, _ in cards))))
    words = lettering.label(names, lettering.say("FAULTY"), row.height - 6 * _AIR, _STYLE)
    length = words.width + 4 * _AIR
    tab = Frame(length, _DEPTH, (Shape(0.0, 0.0, rectangle(length, _DEPTH), _RED), Group(words, moved(2 * _AIR, 0.0))))
    is_nearer_right = block.right - cards[-1].area.right < row.x - block.x
    left = max(block.x - _DEPTH - _AIR, 0.0)
    right = min(block.right + _AIR, width - _DEPTH)
    x = right if is_nearer_right else left
    y = max(block.y - _DEPTH - _AIR, 0.0)
    arrow = polyline([(-_DEPTH, 0.0), (_DEPTH, 0.0), (0.0, _DEPTH)], closed=True)
    return [
        Group(tab, rotated(270).then(moved(x, row.y + (row.height + length) / 2))),
        *(Shape(area.x + area.width / 2, y, arrow, _RED) for _, area in cards),
    ]
