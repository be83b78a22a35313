"""A picture that is a whole card: printed at true size, with its own bleed or with one made from its edges."""

import math
from itertools import product
from typing import Literal, NamedTuple

from printkit.base.frames import EdgeRaster, Frame, Group, Item, Picture, Raster
from printkit.base.geometry import Matrix, Rect, polyline
from printkit.base.units import INCH
from printkit.layout.boxes.surface import Bleeding

OWN_BLEEDS: dict[Bleeding, float] = {"add": 0.0, "included": INCH / 8}  # how much a picture has, in each way
_NEAR = 0.01  # between two proportions that count as one
_LAP = 0.25  # points by which the bleed runs under the picture, so that no seam shows
_STRIP_DPI = 300
_USUAL_DPIS = (300, 600)


def ways_to_fit(art: Frame | Raster, trim: Rect) -> list[Bleeding]:
    """Return the ways in which a picture is a whole side.

    A square has the proportions of both, and then its pixels decide if they are just what one of them needs.
    """
    areas = {way: trim.grown(bleed) for way, bleed in OWN_BLEEDS.items()}
    ratio = art.width / art.height
    ways = [way for way, area in areas.items() if abs(ratio * area.height / area.width - 1) <= _NEAR]
    return [way for way in ways if _was_made_for(art, areas[way])] or ways


def _was_made_for(art: Frame | Raster, area: Rect) -> bool:
    if not isinstance(art, Raster):
        return False
    return any(
        math.dist((art.width, art.height), (area.width * dpi / INCH, area.height * dpi / INCH)) < 2
        for dpi in _USUAL_DPIS
    )


def made_bleed(drawn: Item, area: Rect, bleed: float) -> list[Item]:
    """Carry what lies along the edges of `area` outwards, as far as `bleed`."""
    if isinstance(drawn, Picture):
        return _strips(drawn, area, bleed)
    return _stretches(drawn, area, bleed)


def _strips(picture: Picture, area: Rect, bleed: float) -> list[Item]:
    x, y, width, height, raster = picture
    shown = (area.x - x) / width, (area.y - y) / height, (area.right - x) / width, (area.bottom - y) / height
    outer = area.grown(bleed)
    depth = bleed + _LAP
    strips: dict[Literal["left", "top", "right", "bottom"], Rect] = {
        "left": Rect(outer.x, area.y, depth, area.height),
        "right": Rect(outer.right - depth, area.y, depth, area.height),
        "top": Rect(outer.x, outer.y, outer.width, depth),
        "bottom": Rect(outer.x, outer.bottom - depth, outer.width, depth),
    }
    return [
        Picture(*strip, EdgeRaster(raster.path, _pixels(strip.width), _pixels(strip.height), raster, edge, shown))
        for edge, strip in strips.items()
    ]


def _pixels(length: float) -> int:
    return math.ceil(length / INCH * _STRIP_DPI)


class _Band(NamedTuple):
    """Along one axis: the stretch of a drawing from `start` to `end`, and how it is scaled and shifted."""

    start: float
    end: float
    scale: float = 1.0
    shift: float = 0.0


def _bands(start: float, end: float, bleed: float) -> list[_Band]:
    """Return a sliver at each end, stretched over the bleed, and the whole length as it is."""
    scale = (bleed + _LAP) / _LAP
    before = start + _LAP
    after = end - _LAP
    first = _Band(start, before, scale, before * (1 - scale))
    last = _Band(after, end, scale, after * (1 - scale))
    return [first, _Band(start, end), last]


def _stretches(drawing: Item, area: Rect, bleed: float) -> list[Item]:
    """Stretch the four edges and the four corners of a vector drawing over the bleed."""
    frame = Frame(area.width, area.height, (drawing,))
    items: list[Item] = []
    for across, down in product(_bands(area.x, area.right, bleed), _bands(area.y, area.bottom, bleed)):
        if across.scale == down.scale == 1:
            continue
        sliver = Rect(across.start, down.start, across.end - across.start, down.end - down.start)
        matrix = Matrix(across.scale, 0.0, 0.0, down.scale, across.shift, down.shift)
        items.append(Group(frame, matrix, polyline(sliver.corners(), closed=True)))
    return items
