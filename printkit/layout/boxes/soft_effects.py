"""Shadows, glows and fading out."""

import math
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from printkit.base.color import BLACK, Color
from printkit.base.frames import Frame, Gradient, Group, Item, Picture, ShadowRaster
from printkit.base.geometry import Matrix, Rect, moved
from printkit.base.units import INCH
from printkit.template.measures import FadeOut, Shadow

_DPI = 300
_REACH = 1.5  # times the blur, by when nothing is left of it
_OVERHANG = 4.0  # points by which letters may leave their box
_STEPS = 8


def shadow_of(items: Sequence[Item], box: Rect, shadow: Shadow) -> Picture:
    area = box.grown(shadow.blur * _REACH + _OVERHANG)
    raster = _raster(tuple(items), area, shadow)
    return Picture(area.x + shadow.across, area.y + shadow.down, area.width, area.height, raster)


@lru_cache(maxsize=256)
def _raster(items: tuple[Item, ...], area: Rect, shadow: Shadow) -> ShadowRaster:
    """Describe a shadow. It is cached, so that the same panel on every card has one shadow in the file."""
    caster = Frame(area.width, area.height, (Group(Frame(0.0, 0.0, items), moved(-area.x, -area.y)),))
    width = math.ceil(area.width / INCH * _DPI)
    height = math.ceil(area.height / INCH * _DPI)
    return ShadowRaster(Path(), width, height, caster, shadow.color, shadow.blur, shadow.strength)


def fading_mask(fade: FadeOut, box: Rect) -> Gradient:
    """Make the mask that fades a box out towards a side, or towards all its edges."""
    stops = _eased_stops(fade.share)
    x, y, width, height = box
    if fade.side == "edges":
        matrix = Matrix(width / 2, 0.0, 0.0, height / 2, x + width / 2, y + height / 2)
        return Gradient(stops, (0.0, 0.0), (0.0, 0.0), 1.0, matrix)
    start = (x, y)
    end = (box.right, y)
    if fade.side in ("top", "bottom"):
        end = (x, box.bottom)
    if fade.side in ("bottom", "right"):
        return Gradient(stops, start, end)
    return Gradient(stops, end, start)


@lru_cache(maxsize=64)
def _eased_stops(share: float) -> tuple[tuple[float, Color], ...]:
    """Fade over the last share of the way. It eases in and out, as a straight ramp shows a line where it starts."""
    stops = []
    for step in range(_STEPS + 1):
        along = step / _STEPS
        alpha = 1 - along * along * (3 - 2 * along)
        stops.append((1 - share * (1 - along), BLACK._replace(alpha=alpha)))
    return tuple(stops)
