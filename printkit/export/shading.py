"""Gradients, as PDF shadings."""

from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from printkit.base.color import Color
from printkit.base.frames import Gradient
from printkit.export.document import PdfEntries

_SLIVER = 0.005  # some readers take 256 steps along a gradient
_AXIAL = 2
_RADIAL = 3


class _ColorStop(NamedTuple):
    offset: float
    color: Color


def shading(gradient: Gradient, space: str, parts: Callable[[Color], tuple[float, ...]], steps: int = 1) -> PdfEntries:
    """Describe a gradient as a shading.

    More `steps` follow a profile's curve between stops, where a straight line of inks would turn muddy.
    """
    if gradient.radius is None:
        kind = _AXIAL
        geometry = [*gradient.start, *gradient.end]
    else:
        kind = _RADIAL
        geometry = [*gradient.start, 0, *gradient.end, gradient.radius]
    function = _function(_stops(gradient), parts, steps)
    return {"ShadingType": kind, "ColorSpace": space, "Coords": geometry, "Function": function, "Extend": [True, True]}


def _stops(gradient: Gradient) -> list[_ColorStop]:
    """List the stops in order, with one at each end."""
    stops = [_ColorStop(min(max(round(offset, 3), 0.0), 1.0), color) for offset, color in gradient.stops]
    stops.sort(key=lambda stop: stop.offset)
    # The colour at each end carries on beyond it, so a hard stop there needs a little room of its own.
    if len(stops) > 1 and stops[1].offset == 0:
        stops = [stops[0], *(_ColorStop(max(offset, _SLIVER), color) for offset, color in stops)]
    if len(stops) > 1 and stops[-2].offset == 1:
        stops = [*(_ColorStop(min(offset, 1 - _SLIVER), color) for offset, color in stops), stops[-1]]
    return [_ColorStop(0.0, stops[0].color), *stops, _ColorStop(1.0, stops[-1].color)]


def _function(stops: list[_ColorStop], parts: Callable[[Color], tuple[float, ...]], steps: int) -> PdfEntries:
    """Join straight pieces from each colour to the next into one function."""
    pieces: list[PdfEntries] = []
    ends: list[float] = []
    for (start, first), (end, last) in pairwise(stops):
        if start == end:
            continue
        is_straight = first == last or first.cmyk or last.cmyk
        count = 1 if is_straight else steps
        colors = [first, *(first.mixed(last, step / count) for step in range(1, count)), last]
        for step, (before, after) in enumerate(pairwise(colors), 1):
            pieces.append({"FunctionType": 2, "Domain": [0, 1], "C0": parts(before), "C1": parts(after), "N": 1})
            ends.append(start + (end - start) * step / count)
    if len(pieces) == 1:
        return pieces[0]
    return {"FunctionType": 3, "Domain": [0, 1], "Functions": pieces, "Bounds": ends[:-1], "Encode": [0, 1] * len(ends)}
