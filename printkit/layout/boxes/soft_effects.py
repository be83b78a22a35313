"""Shadows, glows and fading out."""

import math
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from printkit.base.color import BLACK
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
    """Cached, so that the same panel on every card has one shadow in the file."""
    caster = Frame(area.width, area.height, (Group(Frame(0.0, 0.0, items), moved(-area.x, -area.y)),))
    width, height = (math.ceil(side / INCH * _DPI) for side in area[2:])
    return ShadowRaster(Path(), width, height, caster, shadow.color, shadow.blur, shadow.strength)


def fading_mask(fade: FadeOut, box: Rect) -> Gradient:
    """It eases in and out, as a straight ramp shows a line where it starts."""
    ramp = (step / _STEPS for step in range(_STEPS + 1))
    stops = tuple((1 - fade.share * (1 - t), BLACK._replace(alpha=1 - t * t * (3 - 2 * t))) for t in ramp)
    x, y, width, height = box
    if fade.side == "edges":
        return Gradient(
            stops, (0.0, 0.0), (0.0, 0.0), 1.0, Matrix(width / 2, 0.0, 0.0, height / 2, x + width / 2, y + height / 2)
        )
    start = (x, y)
    end = (x, box.bottom) if fade.side in ("top", "bottom") else (box.right, y)
    return Gradient(stops, start, end) if fade.side in ("bottom", "right") else Gradient(stops, end, start)
