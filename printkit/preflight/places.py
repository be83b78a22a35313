"""Where a page's paint lies. This is slow, so it is asked only of the few pages whose verdict depends on it."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, Literal, NamedTuple

import pikepdf

from printkit.base.geometry import IDENTITY, Matrix, Point, Rect, bounding, moved
from printkit.preflight.colors import color_space
from printkit.preflight.state import FILLS, SHOWS, STROKES, GraphicsState, PaintState, changed

_MOST_MARKS = 20_000  # forms within forms can multiply without end
_UNIT = Rect(0.0, 0.0, 1.0, 1.0)


class PlacedPaint(NamedTuple):
    """Paint and where it lies. A text's area is a point in its first letter."""

    kind: Literal["fill", "stroke", "text"]
    area: Rect
    paint: PaintState
    size: float = 0.0  # of text

    def transformed(self, matrix: Matrix) -> "PlacedPaint":
        return self._replace(area=bounding(self.area, matrix), size=self.size * math.hypot(matrix.c, matrix.d))


class PaintPlaces:
    """Places the paint of streams that `ContentStreamReader` has read, and so are known not to draw themselves."""

    def __init__(self) -> None:
        self._forms: dict[tuple[tuple[int, int], GraphicsState], list[PlacedPaint]] = {}

    def of(self, stream: Any, resources: Any, state: GraphicsState) -> list[PlacedPaint]:
        """List a stream's paint in the order of drawing."""
        return list(islice(self._read(stream, resources, state), _MOST_MARKS))

    def _read(self, stream: Any, resources: Any, state: GraphicsState) -> Iterator[PlacedPaint]:
        matrix = line = IDENTITY
        saved: list[tuple[GraphicsState, Matrix]] = []
        parts: list[list[Point]] = []
        for instruction in pikepdf.parse_content_stream(stream):
            operator = str(instruction.operator)
            operands: Any = instruction.operands
            if operator in ("m", "l", "c", "v", "y", "re"):
                _extend(parts, operator, [float(value) for value in operands])
            elif operator in FILLS or operator in STROKES or operator == "n":
                yield from _painted_parts(parts, operator, state, matrix)
                parts = []
            elif operator == "q":
                saved.append((state, matrix))
            elif operator == "Q":
                if saved:
                    state, matrix = saved.pop()
            elif operator == "cm":
                matrix = Matrix(*map(float, operands)).then(matrix)
            elif operator in ("BT", "Tm"):
                line = Matrix(*map(float, operands))
            elif operator in ("Td", "TD"):
                line = moved(*map(float, operands)).then(line)
            elif operator in SHOWS:
                letter = Rect(state.size / 4, state.size / 4, 0.0, 0.0)
                yield PlacedPaint("text", letter, state.fill, abs(state.size)).transformed(line.then(matrix))
            elif operator == "Do":
                marks = self._external(resources["/XObject"][operands[0]], resources, state)
                yield from (mark.transformed(matrix) for mark in marks)
            else:
                state = changed(state, operator, operands, resources)

    def _external(self, stream: Any, resources: Any, state: GraphicsState) -> list[PlacedPaint]:
        if stream.get("/Subtype") == "/Image":
            if "/ColorSpace" not in stream:
                return []
            # A picture is taken to hold some of each of its inks.
            space = color_space(stream.ColorSpace, resources)
            return [PlacedPaint("fill", _UNIT, PaintState(space, (0.5,) * 4))]
        key = (stream.objgen, state)
        if key not in self._forms:
            matrix = Matrix(*map(float, stream.get("/Matrix", IDENTITY)))
            marks = self.of(stream, stream.get("/Resources", resources), state)
            self._forms[key] = [mark.transformed(matrix) for mark in marks]
        return self._forms[key]


def smallest_reversed(marks: Sequence[PlacedPaint], under: float) -> float | None:
    """Find the smallest white text, of those under a size, whose ground is in several inks."""
    fills: list[PlacedPaint] = []
    found = None
    for mark in marks:
        if mark.kind == "fill":
            fills.append(mark)
        elif mark.kind == "text" and mark.paint.is_white and mark.size < (found or under):
            ground = next((fill for fill in reversed(fills) if fill.area.holds(mark.area)), None)
            if ground and ground.paint.is_several_inks:
                found = mark.size
    return found


def registration_ink(marks: Sequence[PlacedPaint], trim: Rect) -> float:
    """Find the most ink that the registration colour puts on the piece itself."""
    inner = trim.grown(-0.1)
    most = 0.0
    for mark in marks:
        area = mark.area
        is_on_piece = area.x < inner.right and inner.x < area.right and area.y < inner.bottom and inner.y < area.bottom
        if is_on_piece and mark.paint.space.plates > 1:
            most = max(most, sum(mark.paint.inks))
    return most


def _painted_parts(
    parts: list[list[Point]], operator: str, state: GraphicsState, matrix: Matrix
) -> Iterator[PlacedPaint]:
    for part in parts:
        if operator in FILLS:
            yield PlacedPaint("fill", bounding(_around(part), matrix), state.fill)
        if operator in STROKES:
            yield PlacedPaint("stroke", bounding(_around(part), matrix), state.stroke)


def _extend(parts: list[list[Point]], operator: str, values: list[float]) -> None:
    if operator == "re":
        parts.append(list(Rect(*values).corners()))
        return
    if operator == "m" or not parts:
        parts.append([])
    parts[-1] += zip(values[::2], values[1::2], strict=True)


def _around(points: Sequence[Point]) -> Rect:
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
