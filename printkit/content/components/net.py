"""The net of a straight tuck-end box with slit locks: its panels, and where it is cut and folded.

Seen from the printed side, a row runs glue tab, back, side, front, side. Both ends hinge on the front and tuck in
behind the back. There, each dust flap's square shoulder catches in a slit at the corner of the tuck.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from printkit.base.geometry import Outline, Point, Rect, Segment, polyline
from printkit.base.units import MM

LEAST_WIDTH = 30 * MM  # room for two slits and a notch
LEAST_DEPTH = 8 * MM  # a narrower side cannot be folded by hand
_BOARD = 0.4 * MM  # the thickness of the box itself
_TUCK = 13 * MM
_TUCK_CORNER = 7 * MM
_SLIT = 6.5 * MM
_SHOULDER = 4 * MM
_RELIEF = 2 * MM
_GLUE_TAB = 11 * MM
_NOTCH_WIDTH = 20 * MM
_NOTCH_DEPTH = 7 * MM


class Panel(NamedTuple):
    part: Literal["front", "back", "side", "end", "flap"]  # the key of a template that draws it
    area: Rect
    turn: int = 0  # clockwise, so that it reads rightly on the folded box


class Die(NamedTuple):
    cuts: Outline
    folds: Outline
    glue: Rect


@dataclass(frozen=True)
class Net:
    """The measures are from fold to fold."""

    width: float
    height: float
    depth: float

    @property
    def size(self) -> Point:
        return self._uprights[-1], self.height + 2 * self._top

    @property
    def notch(self) -> Rect:
        """On the back, from its own corner."""
        return Rect((self.width - _NOTCH_WIDTH) / 2, 0.0, _NOTCH_WIDTH, _NOTCH_DEPTH)

    @property
    def _top(self) -> float:
        return self.depth + _TUCK

    @property
    def _uprights(self) -> tuple[float, float, float, float, float]:
        """Where the back, the first side, the front and the second side start, and where that one ends."""
        back = min(_GLUE_TAB, self.depth - MM)
        front = back + self.width + self.depth
        return back, back + self.width, front, front + self.width, front + self.width + self.depth

    @property
    def _crease(self) -> float:
        """Between the lid and its tuck. The lid is a little short, so that the tuck goes inside the back."""
        return _TUCK + _BOARD

    @property
    def _dust(self) -> float:
        return min(0.7 * self._top, self.width / 2 - MM)

    def panels(self) -> list[Panel]:
        """The hidden flaps come first, and then the faces."""
        back, left, front, right, _ = self._uprights
        width = self.width
        height = self.height
        depth = self.depth
        top = self._top
        crease = self._crease
        upper = [Panel("flap", Rect(x, top - self._dust, depth, self._dust)) for x in (left, right)]
        upper += [
            Panel("flap", Rect(front, 0.0, width, crease)),
            Panel("end", Rect(front, crease, width, top - crease)),
        ]
        lower = [Panel(part, area._replace(y=self.size[1] - area.bottom)) for part, area, _ in upper]
        return [
            *(panel for pair in zip(upper, lower, strict=True) for panel in pair),
            Panel("back", Rect(back, top, width, height)),
            Panel("side", Rect(left, top, depth, height), 270),
            Panel("side", Rect(right, top, depth, height), 90),
            Panel("front", Rect(front, top, width, height)),
        ]

    def die(self) -> Die:
        back, left, front, right, edge = self._uprights
        top = self._top
        bottom = self._top + self.height
        slit = self._crease - 2 * _BOARD
        notch = self.notch._replace(x=back + self.notch.x)
        slope = back / 3
        dip = top + notch.height * 4 / 3  # a cubic reaches three quarters of the way to its handles
        edges: list[Segment] = [("M", (0.0, top + slope)), ("L", (back, top)), ("L", (notch.x, top))]
        edges.append(("C", (notch.x + MM, dip, notch.right - MM, dip, notch.right, top)))
        edges += self._end(left, front, right, edge, top, -1)
        edges += self._end(edge, right, front, left, bottom, 1)
        edges += [("L", (back, bottom)), ("L", (0.0, bottom - slope)), ("Z", ())]
        folds = [((x, top), (x, bottom)) for x in (back, left, front, right)]
        folds += [((left, y), (edge, y)) for y in (top, bottom)]
        for cut, crease in ((slit, self._crease), (self.size[1] - slit, self.size[1] - self._crease)):
            for corner, end in ((front + _BOARD, front + _SLIT), (right - _BOARD, right - _SLIT)):
                edges += polyline([(corner, cut), (end, cut), (end, crease)]).segments
            folds.append(((front + _SLIT, crease), (right - _SLIT, crease)))
        creases = tuple(segment for fold in folds for segment in polyline(fold).segments)
        return Die(Outline(tuple(edges)), Outline(creases), Rect(0.0, top + slope, back, self.height - 2 * slope))

    def _end(self, start: float, near: float, far: float, stop: float, y: float, outward: int) -> list[Segment]:
        """Clockwise round a dust flap, the lid with its tuck, and the other dust flap."""
        onward = -outward
        taper = min(1.5 * MM, self.depth / 10)
        dust = [(0.0, 0.0), (0.0, _SHOULDER), (_RELIEF, _SHOULDER + _RELIEF), (_RELIEF + taper, self._dust)]
        dust += [(self.depth - _RELIEF - taper, self._dust), (self.depth - _RELIEF, _RELIEF), (self.depth, 0.0)]
        slit = y + outward * (self.depth + _BOARD)
        tip = y + outward * self._top
        first = near + onward * _BOARD
        last = far - onward * _BOARD
        corner = tip - outward * _TUCK_CORNER
        reach = onward * _TUCK_CORNER
        bend = tip - outward * _TUCK_CORNER * 0.45
        return [
            *(("L", (start + onward * along, y + outward * out)) for along, out in dust),
            *(("L", point) for point in ((near, slit), (first, slit), (first, corner))),
            ("C", (first, bend, first + reach * 0.45, tip, first + reach, tip)),
            ("L", (last - reach, tip)),
            ("C", (last - reach * 0.45, tip, last, bend, last, corner)),
            *(("L", point) for point in ((last, slit), (far, slit))),
            *(("L", (stop - onward * along, y + outward * out)) for along, out in reversed(dust)),
        ]
