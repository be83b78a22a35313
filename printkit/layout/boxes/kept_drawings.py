"""What a box that comes again and again has drawn, so that the next card can take the very same items."""

from itertools import islice
from typing import NamedTuple

from printkit.base.frames import Item, Trace
from printkit.layout.boxes.surface import Misfit, Surface

_MOST_SPOTS = 64


class DrawingSpot(NamedTuple):
    """Where a box is about to be drawn. At equal spots it draws the same."""

    setting: tuple[object, ...]  # its area and scale, and all that it can learn of the surface
    # How many of each the surface has so far.
    items: int
    traces: int
    misfits: int
    remarks: int
    drawings: int


class _KeptDrawing(NamedTuple):
    items: list[Item]
    traces: list[Trace]
    misfits: list[Misfit]
    tokens: dict[object, None]  # one that stands for it, and one for each kept drawing inside it


def spot_on(surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> DrawingSpot:
    side = surface.side
    setting = (x, y, width, height, scale, surface.matrix, surface.trim, surface.window, side.facts)
    counts = (len(surface.items), len(surface.traces), len(side.misfits), side.remarks, len(side.kept_drawings))
    return DrawingSpot(setting, *counts)


class KeptDrawings:
    def __init__(self) -> None:
        self._drawings: dict[DrawingSpot, _KeptDrawing] = {}

    def repeat(self, spot: DrawingSpot, surface: Surface) -> bool:
        """Add what the box drew at this spot before, and say whether there was such a drawing."""
        drawing = self._drawings.get(spot)
        side = surface.side
        # No side gets any part of it twice, since the checks tell two texts apart by the identity of their traces.
        if drawing is None or not side.kept_drawings.keys().isdisjoint(drawing.tokens.keys()):
            return False
        side.kept_drawings |= drawing.tokens
        surface.items += drawing.items
        surface.traces += drawing.traces
        side.misfits += drawing.misfits
        return True

    def keep(self, spot: DrawingSpot, surface: Surface) -> None:
        """Keep what the box has just drawn, unless it may have told the side more than its misfits."""
        side = surface.side
        if side.remarks != spot.remarks or side.scales or len(self._drawings) >= _MOST_SPOTS:
            return
        side.kept_drawings[object()] = None
        added = len(side.kept_drawings) - spot.drawings
        tokens = dict.fromkeys(islice(reversed(side.kept_drawings), added))
        items = surface.items[spot.items :]
        self._drawings[spot] = _KeptDrawing(items, surface.traces[spot.traces :], side.misfits[spot.misfits :], tokens)
