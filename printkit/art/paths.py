"""SVG path data as outlines of lines and cubic curves.

fontTools works out what the commands mean. It passes over what it cannot read, and takes 007 for three numbers, so
users' data is checked and spelled plainly first.
"""

import math
import re
from collections.abc import Iterator
from functools import lru_cache

from printkit.base.geometry import Matrix, Outline, Point, Rect, Segment, rotated
from printkit.base.problems import Fault

NUMBER = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
FARTHEST = 1e9  # PDF readers refuse numbers much beyond this

_COMMAND = re.compile(r"[\s,]*([MmLlHhVvCcSsQqTtAaZz])")
_VALUE, _FLAG = rf"[\s,]*+((?>{NUMBER}))", r"[\s,]*+([01])"  # an arc's flags need no space after them
_TAKES = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}
_ARGUMENTS = {
    letter: re.compile(_VALUE * 3 + _FLAG * 2 + _VALUE * 2 if letter == "a" else _VALUE * count)
    for letter, count in _TAKES.items()
}
_HINT = 'write SVG path data, such as "M0 0 L10 0 L5 8 Z"'


@lru_cache(maxsize=1024)
def parse_path(data: str) -> Outline:
    """The outline that SVG path data describes."""
    return path_outline("".join(checked_commands(data)))


def path_outline(data: str) -> Outline:
    """The outline of data that is known to be sound and plainly spelled."""
    from fontTools.svgLib.path import parse_path as draw_path

    # fontTools is never shown a Z, before which it would add a line. That would change cards' fingerprints.
    pen = _OutlinePen()
    for commands, closed in re.findall(r"([^Zz]+)([Zz]*)", data):
        draw_path(commands if commands[0] in "Mm" else "m0 0" + commands, pen, current_pos=pen.start)
        if closed:
            pen.segments.append(("Z", ()))
    return Outline(tuple(pen.segments))


def checked_commands(data: str) -> Iterator[str]:
    """Each command, plainly spelled. It yields as it reads, so a caller can stop at a limit, or keep a sound start."""
    if data.lstrip()[:1] not in ("M", "m"):
        raise Fault("a path must start with M and the place to move to", _HINT)
    position = 0
    while found := _COMMAND.match(data, position):
        command = found[1]
        position = found.end()
        if command in "Zz":
            yield command
            continue
        arguments = _ARGUMENTS[command.lower()]
        while numbers := arguments.match(data, position):
            values = list(map(float, numbers.groups()))
            if max(values) > FARTHEST or min(values) < -FARTHEST:
                raise Fault(f'the path has a number that is too large, in "{numbers[0].strip()[:40]}"')
            yield command + ("%.17g " * len(values)) % tuple(values)
            command = {"M": "L", "m": "l"}.get(command, command)
            position = numbers.end()
        if position == found.end():
            near = data[found.start(1) : position + 20].strip()
            raise Fault(f'"{command}" in a path takes {_TAKES[command.lower()]} numbers, at "{near}"', _HINT)
    if rest := data[position:].strip(", \t\r\n"):
        raise Fault(f'the path cannot be read from "{rest[:20]}" on', _HINT)


class _OutlinePen:
    """A fontTools pen. It makes its own cubics of quadratics and arcs, as fingerprints rest on their last digits."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []
        self.start: Point = (0.0, 0.0)

    @property
    def _at(self) -> Point:
        *_, x, y = self.segments[-1][1]
        return x, y

    def moveTo(self, point: Point) -> None:
        self.start = point
        self.segments.append(("M", point))

    def lineTo(self, end: Point) -> None:
        self.segments.append(("L", end))

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.segments.append(("C", first + second + end))

    def qCurveTo(self, handle: Point, end: Point) -> None:
        self.curveTo(_toward(self._at, handle), _toward(end, handle), end)

    def arcTo(self, rx: float, ry: float, tilt: float, large: bool, sweep: bool, end: Point) -> None:
        # fontTools' own arcs also leave out the line that a radius of 0 stands for.
        self.segments += _arc(self._at, end, abs(rx), abs(ry), tilt, large, sweep)

    def endPath(self) -> None:
        """An open subpath needs no mark."""


def _toward(point: Point, handle: Point) -> Point:
    """A quadratic's handle, as the cubic handle that belongs to `point`."""
    return (point[0] + 2 * handle[0]) / 3, (point[1] + 2 * handle[1]) / 3


def _arc(start: Point, end: Point, rx: float, ry: float, tilt: float, large: bool, sweep: bool) -> Iterator[Segment]:
    if math.dist(start, end) < 1e-9:
        return
    if min(rx, ry) < 1e-9:
        yield "L", end
        return
    # Work where the ellipse is the unit circle, and the chord's middle is the origin.
    half_x, half_y = rotated(-tilt).apply((end[0] - start[0]) / 2, (end[1] - start[1]) / 2)
    half_chord = math.hypot(half_x / rx, half_y / ry)
    if half_chord > 1:
        rx = rx * half_chord
        ry = ry * half_chord
        half_chord = 1.0
    half_x = half_x / rx
    half_y = half_y / ry
    offset = math.sqrt(1 - half_chord**2) / half_chord * (1 if large != sweep else -1)
    centre_x = -half_y * offset
    centre_y = half_x * offset
    middle = Matrix(e=(start[0] + end[0]) / 2, f=(start[1] + end[1]) / 2)
    to_path = Matrix(rx, 0.0, 0.0, ry, centre_x * rx, centre_y * ry).then(rotated(tilt)).then(middle)

    angle = math.atan2(-half_y - centre_y, -half_x - centre_x)
    span = 2 * (math.pi - math.asin(half_chord) if large else math.asin(half_chord))
    count = max(1, math.ceil(span / (math.pi / 2) - 1e-6))
    step = span / count * (1 if sweep else -1)
    reach = 4 / 3 * math.tan(step / 4)
    for index in range(count):
        cos = math.cos(angle)
        sin = math.sin(angle)
        first = to_path.apply(cos - reach * sin, sin + reach * cos)
        angle += step
        cos = math.cos(angle)
        sin = math.sin(angle)
        second = to_path.apply(cos + reach * sin, sin - reach * cos)
        yield "C", (*first, *second, *(end if index == count - 1 else to_path.apply(cos, sin)))


def bounds(outline: Outline) -> Rect:
    """The smallest rectangle around the outline itself, not around its handles.

    fontTools' BoundsPen differs in the last digit, which changes the fingerprint of some symmetrical curves.
    """
    xs: list[float] = []
    ys: list[float] = []
    at: tuple[float, ...] = (0.0, 0.0)
    for verb, values in outline.segments:
        if verb == "C":
            xs += _extremes(at[0], *values[0::2])
            ys += _extremes(at[1], *values[1::2])
        elif verb == "L":
            xs += (at[0], values[0])
            ys += (at[1], values[1])
        at = values[-2:] or at
    if not xs:
        return Rect(at[0], at[1], 0.0, 0.0)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _extremes(p0: float, p1: float, p2: float, p3: float) -> list[float]:
    """One coordinate of a cubic, at its ends and wherever it turns back."""
    a = p3 - p0 + 3 * (p1 - p2)
    b = 2 * (p0 - 2 * p1 + p2)
    c = p1 - p0
    square = b * b - 4 * a * c
    if square < 0:
        return [p0, p3]
    q = -(b + math.copysign(math.sqrt(square), b)) / 2  # this form stays exact when `a` is nearly 0
    turns = (t for t in (q / a if a else 0.0, c / q if q else 0.0) if 0 < t < 1)
    return [p0, p3, *(p0 + t * (3 * c + t * (1.5 * b + t * a)) for t in turns)]
