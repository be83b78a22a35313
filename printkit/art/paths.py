"""SVG path data as outlines of lines and cubic curves.

fontTools works out what the commands mean. It passes over what it cannot read, and takes 007 for three numbers, so
users' data is checked and spelled plainly first.
"""

import math
import re
from collections.abc import Iterator
from functools import cache, lru_cache

from printkit.base.geometry import Matrix, Outline, Point, Rect, Segment, cubic_handle, rotated
from printkit.base.problems import Fault

NUMBER = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
FARTHEST = 1e9  # PDF readers refuse numbers much beyond this

_COMMAND = r"[\s,]*([MmLlHhVvCcSsQqTtAaZz])"
_VALUE = rf"[\s,]*+((?>{NUMBER}))"
_FLAG = r"[\s,]*+([01])"  # an arc's flags need no space after them
_TAKES = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}
_AS_IN_AN_OUTLINE = r"(?:M[LC]*+Z?)++"  # the letters of commands that are already an outline's segments
_HINT = 'write SVG path data, such as "M0 0 L10 0 L5 8 Z"'


@lru_cache(maxsize=1024)
def parse_path(data: str) -> Outline:
    """Return the outline that SVG path data describes."""
    return outline_of_commands(list(checked_commands(data)))


def outline_of_commands(commands: list[str]) -> Outline:
    """Return the outline of checked commands. Absolute lines and curves need no working out, and so no fontTools."""
    letters = "".join(command[0] for command in commands)
    if not re.fullmatch(_AS_IN_AN_OUTLINE, letters):
        return path_outline("".join(commands))
    return Outline(tuple((command[0], tuple(map(float, command[1:].split()))) for command in commands))


def path_outline(data: str) -> Outline:
    """Return the outline of data that is known to be sound and plainly spelled."""
    from fontTools.svgLib.path import parse_path as draw_path

    # fontTools is never shown a Z, before which it would add a line. That would change cards' fingerprints.
    pen = _OutlinePen()
    for commands, closed in re.findall(r"([^Zz]+)([Zz]*)", data):
        if not commands.startswith(("M", "m")):  # it goes on from where the closed part began
            commands = "m0 0" + commands
        draw_path(commands, pen, current_pos=pen.start)
        if closed:
            pen.segments.append(("Z", ()))
    return Outline(tuple(pen.segments))


def checked_commands(data: str) -> Iterator[str]:
    """Yield each command, plainly spelled, as it is read. So a caller can stop at a limit, or keep a sound start."""
    if data.lstrip()[:1] not in ("M", "m"):
        raise Fault("a path must start with M and the place to move to", _HINT)
    position = 0
    next_command = re.compile(_COMMAND).match
    while found := next_command(data, position):
        command = found[1]
        position = found.end()
        if command in "Zz":
            yield command
            continue
        arguments = _arguments_of(command.lower())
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


@cache
def _arguments_of(letter: str) -> re.Pattern[str]:
    if letter == "a":
        return re.compile(_VALUE * 3 + _FLAG * 2 + _VALUE * 2)
    return re.compile(_VALUE * _TAKES[letter])


class _OutlinePen:
    """A fontTools pen. It makes its own cubics of quadratics and arcs, as fingerprints rest on their last digits."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []
        self.start: Point = (0.0, 0.0)

    @property
    def _at(self) -> Point:
        _, (*_, x, y) = self.segments[-1]
        return x, y

    def moveTo(self, point: Point) -> None:
        self.start = point
        self.segments.append(("M", point))

    def lineTo(self, end: Point) -> None:
        self.segments.append(("L", end))

    def curveTo(self, first: Point, second: Point, end: Point) -> None:
        self.segments.append(("C", first + second + end))

    def qCurveTo(self, handle: Point, end: Point) -> None:
        self.curveTo(cubic_handle(self._at, handle), cubic_handle(end, handle), end)

    def arcTo(self, rx: float, ry: float, tilt: float, large: bool, sweep: bool, end: Point) -> None:
        # fontTools' own arcs also leave out the line that a radius of 0 stands for.
        self.segments += _arc(self._at, end, abs(rx), abs(ry), tilt, large, sweep)

    def endPath(self) -> None:
        """Do nothing, since an open subpath needs no mark."""


def _arc(start: Point, end: Point, rx: float, ry: float, tilt: float, large: bool, sweep: bool) -> Iterator[Segment]:
    if math.dist(start, end) < 1e-9:
        return
    if min(rx, ry) < 1e-9:
        yield "L", end
        return
    # 1. Work where the ellipse is the unit circle, and the chord's middle is the origin. Too small a one is enlarged.
    half_x, half_y = rotated(-tilt).apply((end[0] - start[0]) / 2, (end[1] - start[1]) / 2)
    half_chord = math.hypot(half_x / rx, half_y / ry)
    if half_chord > 1:
        rx = rx * half_chord
        ry = ry * half_chord
        half_chord = 1.0
    half_x = half_x / rx
    half_y = half_y / ry
    # 2. Find its centre, on the side of the chord that the flags choose, and the way back to the path.
    offset = math.sqrt(1 - half_chord**2) / half_chord
    if large == sweep:
        offset = -offset
    centre_x = -half_y * offset
    centre_y = half_x * offset
    middle = Matrix(e=(start[0] + end[0]) / 2, f=(start[1] + end[1]) / 2)
    to_path = Matrix(rx, 0.0, 0.0, ry, centre_x * rx, centre_y * ry).then(rotated(tilt)).then(middle)

    # 3. Follow it from the start, as far round as the flags say.
    half_span = math.asin(half_chord)
    if large:
        half_span = math.pi - half_span
    angle = math.atan2(-half_y - centre_y, -half_x - centre_x)
    yield from _round_the_circle(angle, 2 * half_span, sweep, to_path, end)


def _round_the_circle(angle: float, span: float, sweep: bool, to_path: Matrix, end: Point) -> Iterator[Segment]:
    """Yield a cubic for each quarter turn or less of the unit circle. The last stops exactly at `end`."""
    count = max(1, math.ceil(span / (math.pi / 2) - 1e-6))
    step = span / count
    if not sweep:
        step = -step
    reach = 4 / 3 * math.tan(step / 4)
    for index in range(count):
        cos = math.cos(angle)
        sin = math.sin(angle)
        first = to_path.apply(cos - reach * sin, sin + reach * cos)
        angle += step
        cos = math.cos(angle)
        sin = math.sin(angle)
        second = to_path.apply(cos + reach * sin, sin - reach * cos)
        stop = end if index == count - 1 else to_path.apply(cos, sin)
        yield "C", (*first, *second, *stop)


def bounds(outline: Outline) -> Rect:
    """Return the smallest rectangle around the outline itself, not around its handles.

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
    """List one coordinate of a cubic, at its ends and wherever it turns back."""
    a = p3 - p0 + 3 * (p1 - p2)
    b = 2 * (p0 - 2 * p1 + p2)
    c = p1 - p0
    square = b * b - 4 * a * c
    if square < 0:
        return [p0, p3]
    q = -(b + math.copysign(math.sqrt(square), b)) / 2  # this form stays exact when `a` is nearly 0
    turns = [above / below for above, below in ((q, a), (c, q)) if below]
    return [p0, p3, *(p0 + t * (3 * c + t * (1.5 * b + t * a)) for t in turns if 0 < t < 1)]
