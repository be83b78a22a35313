"""A picture that is a whole card: printed at true size, with its own bleed or with one made from its edges."""

import math
from itertools import product
from typing import Literal

from printkit.base.frames import EdgeRaster, Frame, Group, Item, Picture, Raster
from printkit.base.geometry import Matrix, Rect, polyline
from printkit.base.units import INCH

Bleeding = Literal["add", "included", "enlarge"]
USUAL_BLEED = INCH / 8
_NEAR = 0.01  # between two proportions that count as one
_LAP = 0.25  # points by which the bleed runs under the picture, so that no seam shows
_STRIP_DPI = 300
_USUAL_DPIS = (300, 600)
_OWN_BLEEDS: dict[Bleeding, float] = {"add": 0.0, "included": USUAL_BLEED}


def ways_to_fit(art: Frame | Raster, trim: Rect) -> list[Bleeding]:
    """Return the ways in which a picture is a whole side.

    A square has the proportions of both, and then its pixels decide if they are just what one of them needs.
    """
    areas = {way: trim.grown(bleed) for way, bleed in _OWN_BLEEDS.items()}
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
    """What lies along the edges of `area`, carried outwards as far as `bleed`."""
    return _strips(drawn, area, bleed) if isinstance(drawn, Picture) else _stretches(drawn, area, bleed)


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


def _stretches(drawing: Item, area: Rect, bleed: float) -> list[Item]:
    frame = Frame(area.width, area.height, (drawing,))
    scale = (bleed + _LAP) / _LAP

    def spans(start: float, end: float) -> list[tuple[float, float, float, float]]:
        """Along one axis: a scale and a shift, and the stretch of the drawing that they apply to."""
        before = start + _LAP
        after = end - _LAP
        return [
            (scale, before * (1 - scale), start, before),
            (1, 0, start, end),
            (scale, after * (1 - scale), after, end),
        ]

    return [
        Group(frame, Matrix(a, 0.0, 0.0, d, e, f), polyline(Rect(x, y, right - x, bottom - y).corners(), closed=True))
        for (a, e, x, right), (d, f, y, bottom) in product(spans(area.x, area.right), spans(area.y, area.bottom))
        if (a, d) != (1, 1)
    ]
