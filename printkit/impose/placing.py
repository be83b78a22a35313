"""Putting one face on a page: turned, clipped, and mirrored for the other side of the paper."""

from functools import lru_cache
from typing import Literal, NamedTuple

from printkit.base.frames import Frame, Group
from printkit.base.geometry import Matrix, Outline, Rect, ellipse, hexagon, moved, polyline, rectangle
from printkit.base.sizes import PieceShape, Size

Flip = Literal["long", "short"]  # the edge of the upright paper that it turns about
_OUTLINES = {"rectangle": rectangle, "circle": ellipse, "hexagon": hexagon}


class Bleeds(NamedTuple):
    """How far a face may run past each of its edges, as they lie on the page."""

    left: float
    top: float
    right: float
    bottom: float


def all_round(bleed: float) -> Bleeds:
    return Bleeds(bleed, bleed, bleed, bleed)


def onto(area: Rect, turn: int) -> Matrix:
    """Return the transform that turns a frame clockwise by a multiple of 90° and lays it on `area`."""
    if turn == 0:
        return Matrix(1.0, 0.0, 0.0, 1.0, area.x, area.y)
    if turn == 90:
        return Matrix(0.0, 1.0, -1.0, 0.0, area.right, area.y)
    if turn == 180:
        return Matrix(-1.0, 0.0, 0.0, -1.0, area.right, area.bottom)
    return Matrix(0.0, -1.0, 1.0, 0.0, area.x, area.bottom)


def placed(face: Frame, area: Rect, turn: int, bleeds: Bleeds) -> Group:
    return Group(face, onto(area, turn), _clip(face.width, face.height, turn, bleeds))


@lru_cache(maxsize=1024)
def _clip(width: float, height: float, turn: int, bleeds: Bleeds) -> Outline:
    quarters = turn // 90
    left, top, right, bottom = bleeds[quarters:] + bleeds[:quarters]
    return polyline(Rect(-left, -top, width + left + right, height + top + bottom).corners(), closed=True)


def behind(area: Rect, paper: Size, flip: Flip) -> Rect:
    """Return the same patch of paper, seen from the other side."""
    if flip == "long":
        return Rect(paper.width - area.right, area.y, area.width, area.height)
    return Rect(area.x, paper.height - area.bottom, area.width, area.height)


def turn_behind(turn: int, flip: Flip) -> int:
    """Return the turn that puts a back's head against its front's head."""
    if flip == "long":
        return -turn % 360
    return (180 - turn) % 360


def bleeds_behind(bleeds: Bleeds, flip: Flip) -> Bleeds:
    left, top, right, bottom = bleeds
    if flip == "long":
        return Bleeds(right, top, left, bottom)
    return Bleeds(left, bottom, right, top)


def grown_size(size: Size, shape: PieceShape, bleed: float) -> Size:
    """Return the size of a shape with its bleed. A hexagon keeps its proportions, so that its neighbours still nest."""
    if shape != "hexagon":
        return Size(size.width + 2 * bleed, size.height + 2 * bleed)
    scale = 1 + 2 * bleed / min(size.width, size.height)
    return Size(size.width * scale, size.height * scale)


@lru_cache(maxsize=256)
def outline_of(size: Size, shape: PieceShape, bleed: float = 0.0) -> Outline:
    """Return a piece's shape in its own coordinates, grown by `bleed`."""
    grown = grown_size(size, shape, bleed)
    outline = _OUTLINES[shape](grown.width, grown.height)
    return outline.transformed(moved((size.width - grown.width) / 2, (size.height - grown.height) / 2))
