"""The net of a straight tuck-end box with slit locks: its panels, and where it is cut and folded.

Seen from the printed side, a row runs glue tab, back, side, front, side. Both ends hinge on the front and tuck in
behind the back. There, each dust flap's square shoulder catches in a slit at the corner of the tuck.
"""

from typing import Literal, NamedTuple

from printkit.base.geometry import Outline, Point, Rect, Segment, polyline
from printkit.base.units import MM
from printkit.layout.articles import Die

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


class _Uprights(NamedTuple):
    """Where each face starts along the row, and where the last one ends."""

    back: float
    left: float
    front: float
    right: float
    edge: float


class Net(NamedTuple):
    """The measures are from fold to fold."""

    width: float
    height: float
    depth: float

    @property
    def size(self) -> Point:
        return self._uprights.edge, self._length

    @property
    def notch(self) -> Rect:
        """The thumb notch, measured from the corner of the back."""
        return Rect((self.width - _NOTCH_WIDTH) / 2, 0.0, _NOTCH_WIDTH, _NOTCH_DEPTH)

    @property
    def _top(self) -> float:
        return self.depth + _TUCK

    @property
    def _uprights(self) -> _Uprights:
        back = min(_GLUE_TAB, self.depth - MM)
        front = back + self.width + self.depth
        return _Uprights(back, back + self.width, front, front + self.width, front + self.width + self.depth)

    @property
    def _length(self) -> float:
        """From the tip of one tuck to the tip of the other."""
        return self.height + 2 * self._top

    @property
    def _crease(self) -> float:
        """The fold between the lid and its tuck. The lid is a little short, so the tuck goes inside the back."""
        return _TUCK + _BOARD

    @property
    def _dust(self) -> float:
        return min(0.7 * self._top, self.width / 2 - MM)

    def panels(self) -> list[Panel]:
        """List the panels, with the hidden flaps first and the faces last."""
        back, left, front, right, _ = self._uprights
        width, height, depth = self
        top = self._top
        crease = self._crease
        upper_panels = [
            Panel("flap", Rect(left, top - self._dust, depth, self._dust)),
            Panel("flap", Rect(right, top - self._dust, depth, self._dust)),
            Panel("flap", Rect(front, 0.0, width, crease)),
            Panel("end", Rect(front, crease, width, top - crease)),
        ]
        panels = []
        for upper in upper_panels:
            lower = upper._replace(area=upper.area._replace(y=self._length - upper.area.bottom))
            panels += [upper, lower]
        return [
            *panels,
            Panel("back", Rect(back, top, width, height)),
            Panel("side", Rect(left, top, depth, height), 270),
            Panel("side", Rect(right, top, depth, height), 90),
            Panel("front", Rect(front, top, width, height)),
        ]

    def die(self) -> Die:
        back, left, front, right, edge = self._uprights
        top = self._top
        bottom = self._top + self.height
        slope = back / 3  # of the glue tab's ends

        # 1. The outline, clockwise from the glue tab.
        notch = self.notch._replace(x=back + self.notch.x)
        dip = top + notch.height * 4 / 3  # a cubic reaches three quarters of the way to its handles
        cuts: list[Segment] = [("M", (0.0, top + slope)), ("L", (back, top)), ("L", (notch.x, top))]
        cuts.append(("C", (notch.x + MM, dip, notch.right - MM, dip, notch.right, top)))
        cuts += self._end(left, front, right, edge, top, -1)
        cuts += self._end(edge, right, front, left, bottom, 1)
        cuts += [("L", (back, bottom)), ("L", (0.0, bottom - slope)), ("Z", ())]

        # 2. The folds between the faces, and above and below them.
        folds: list[Segment] = []
        for x in (back, left, front, right):
            folds += polyline([(x, top), (x, bottom)]).segments
        for y in (top, bottom):
            folds += polyline([(left, y), (edge, y)]).segments

        # 3. Each tuck's two slits, and its fold between them.
        slit = self._crease - 2 * _BOARD
        for cut, crease in ((slit, self._crease), (self._length - slit, self._length - self._crease)):
            for corner, end in ((front + _BOARD, front + _SLIT), (right - _BOARD, right - _SLIT)):
                cuts += polyline([(corner, cut), (end, cut), (end, crease)]).segments
            folds += polyline([(front + _SLIT, crease), (right - _SLIT, crease)]).segments

        glue = Rect(0.0, top + slope, back, self.height - 2 * slope)
        return Die(Outline(tuple(cuts)), Outline(tuple(folds)), glue)

    def _end(self, start: float, near: float, far: float, stop: float, y: float, outward: int) -> list[Segment]:
        """Cut clockwise round a dust flap, the lid with its tuck, and the other dust flap."""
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
