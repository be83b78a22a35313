"""Gradients, as PDF shadings."""

from collections.abc import Callable
from itertools import pairwise

from printkit.base.color import Color
from printkit.base.frames import Gradient
from printkit.export.document import PdfEntries

_SLIVER = 0.005  # some readers take 256 steps along a gradient


def shading(gradient: Gradient, space: str, parts: Callable[[Color], tuple[float, ...]], steps: int = 1) -> PdfEntries:
    """More `steps` follow a profile's curve between stops, where a straight line of inks would turn muddy."""
    if gradient.radius is None:
        kind = 2
        geometry = [*gradient.start, *gradient.end]
    else:
        kind = 3
        geometry = [*gradient.start, 0, *gradient.end, gradient.radius]
    stops = [(min(max(round(offset, 3), 0.0), 1.0), color) for offset, color in gradient.stops]
    stops.sort(key=lambda stop: stop[0])
    # The colour at each end carries on beyond it, so a hard stop there needs a little room of its own.
    if stops[1:] and stops[1][0] == 0:
        stops = [stops[0], *((max(offset, _SLIVER), color) for offset, color in stops)]
    if stops[1:] and stops[-2][0] == 1:
        stops = [*((min(offset, 1 - _SLIVER), color) for offset, color in stops), stops[-1]]
    pieces: list[PdfEntries] = []
    ends: list[float] = []
    for (start, first), (end, last) in pairwise([(0.0, stops[0][1]), *stops, (1.0, stops[-1][1])]):
        if start == end:
            continue
        count = 1 if first == last or first.cmyk or last.cmyk else steps
        colors = [first, *(first.mixed(last, step / count) for step in range(1, count)), last]
        for step, (one, other) in enumerate(pairwise(colors), 1):
            pieces.append({"FunctionType": 2, "Domain": [0, 1], "C0": parts(one), "C1": parts(other), "N": 1})
            ends.append(start + (end - start) * step / count)
    joined = {
        "FunctionType": 3,
        "Domain": [0, 1],
        "Functions": pieces,
        "Bounds": ends[:-1],
        "Encode": [0, 1] * len(ends),
    }
    function = pieces[0] if len(pieces) == 1 else joined
    return {"ShadingType": kind, "ColorSpace": space, "Coords": geometry, "Function": function, "Extend": [True, True]}
