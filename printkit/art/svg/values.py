"""The values of SVG attributes: numbers, lengths, colours, transforms and view boxes."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from printkit.art.paths import FARTHEST, NUMBER
from printkit.base.color import Color, css_color, parse_color
from printkit.base.geometry import IDENTITY, Matrix, Rect, moved, rotated
from printkit.base.problems import Fault

_QUANTITY = re.compile(rf"[\s,]*+((?>{NUMBER}))([a-zA-Z]*+%?)")
_FUNCTION = re.compile(r"[\s,]*+(\w++)\s*+\(([^()]*+)\)")
_PIXELS = {"": 1.0, "px": 1.0, "pt": 96 / 72, "pc": 16.0, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96.0, "em": 16.0}
_DEGREES = {"deg": 1.0, "rad": 180 / math.pi, "turn": 360.0}
_UNITS = _PIXELS | _DEGREES


class Unreadable(Exception):
    """A value that is wrong, or of a kind that is not supported. Its element is left out, and named."""

    def __init__(self, value: str) -> None:
        super().__init__(" ".join(value[:40].split()))


class Viewport(NamedTuple):
    """What percentages refer to."""

    width: float
    height: float

    def length(self, attributes: Mapping[str, str], name: str, default: str = "0") -> float:
        if name in ("r", "fr") or name.startswith("stroke"):
            whole = self.diagonal
        elif "y" in name or name == "height":
            whole = self.height
        else:
            whole = self.width
        text = attributes.get(name, "").strip()
        if text in ("", "auto"):
            text = default
        return number(text, whole)

    @property
    def diagonal(self) -> float:
        return math.hypot(*self) / math.sqrt(2)


def numbers(text: str, whole: float = 1.0) -> list[float]:
    """Read a list of numbers or lengths. 100% is `whole`."""
    values = []
    position = 0
    while found := _QUANTITY.match(text, position):
        digits, unit_name = found.groups()
        unit = whole / 100 if unit_name == "%" else _UNITS.get(unit_name.lower())
        if unit is None or abs(float(digits)) > FARTHEST:
            break
        values.append(float(digits) * unit)
        position = found.end()
    if text[position:].strip(", \t\r\n"):
        raise Unreadable(text)
    return values


def number(text: str, whole: float = 1.0) -> float:
    if len(text) >= 100:
        raise Unreadable(text)
    values = numbers(text, whole)
    if len(values) != 1:
        raise Unreadable(text)
    return values[0]


def fraction(text: str) -> float:
    return min(1.0, max(0.0, number(text)))


@lru_cache(maxsize=1024)
def color(text: str) -> Color:
    """Read a CSS colour. Whatever follows it, such as Inkscape's icc-color(...), is only an alternative."""
    function = _FUNCTION.match(text)
    if function and function[1].lower() in ("rgb", "rgba", "hsl", "hsla"):
        if found := css_color(_in_like_units(function[1].lower(), function[2])):
            return found
        raise Unreadable(text)
    word = text.partition(" ")[0]
    if word.lower() == "transparent":
        return Color(0.0, 0.0, 0.0, 0.0)
    try:
        return parse_color(word)
    except Fault as fault:
        raise Unreadable(text) from fault


def _in_like_units(name: str, arguments: str) -> str:
    """Respell a colour that mixes numbers and percentages, as rgb(100% 0 0) does. tinycss2 does not take those."""
    parts = arguments.replace("/", " ").replace(",", " ").split()
    if name.startswith("rgb"):
        parts[:3] = [str(number(part, 255)) for part in parts[:3]]
    else:
        parts[1:3] = [part.strip("%") + "%" for part in parts[1:3]]
    return f"{name}({','.join(parts)})"


def transform(text: str) -> Matrix:
    if len(text) > 1000 and text.strip() not in ("", "none"):
        raise Unreadable(text)
    matrix = IDENTITY
    position = 0
    while found := _FUNCTION.match(text, position):
        matrix = _step(found[1].lower(), numbers(found[2]), text).then(matrix)
        position = found.end()
    if text[position:].strip() not in ("", "none") or "%" in text:
        raise Unreadable(text)
    return matrix


def _step(name: str, values: list[float], text: str) -> Matrix:
    match name, values:
        case "matrix", [a, b, c, d, e, f]:
            return Matrix(a, b, c, d, e, f)
        case (("translate" | "translatex"), [x]):
            return moved(x, 0.0)
        case "translatey", [y]:
            return moved(0.0, y)
        case "translate", [x, y]:
            return moved(x, y)
        case "scale", [_] | [_, _]:
            return Matrix(a=values[0], d=values[-1])
        case "rotate", [_] | [_, _, _]:
            return rotated(*values)
        case "skewx", [angle]:
            return Matrix(c=math.tan(math.radians(angle)))
        case "skewy", [angle]:
            return Matrix(b=math.tan(math.radians(angle)))
    raise Unreadable(text)


def view_box(attributes: Mapping[str, str]) -> Rect | None:
    text = attributes.get("viewBox", "")
    if not text.strip():
        return None
    if len(text) >= 200:
        raise Unreadable(text)
    values = numbers(text)
    if len(values) != 4 or min(values[2:]) < 1e-9:
        raise Unreadable(text)
    return Rect(*values)


def fitted(box: Rect, area: Rect, aspect: str) -> Matrix:
    """Return the transform that shows a viewBox in `area`, by the rule in preserveAspectRatio."""
    across = area.width / box.width
    down = area.height / box.height
    if "none" not in aspect:
        choose = max if "slice" in aspect else min
        across = down = choose(across, down)
    x = (area.width - box.width * across) * _alignment(aspect, "x")
    y = (area.height - box.height * down) * _alignment(aspect, "Y")
    return Matrix(across, 0.0, 0.0, down, area.x + x - box.x * across, area.y + y - box.y * down)


def _alignment(aspect: str, axis: str) -> float:
    """Return the share of the spare room that goes before the drawing."""
    if f"{axis}Min" in aspect:
        return 0.0
    if f"{axis}Max" in aspect:
        return 1.0
    return 0.5


def over(box: Rect) -> Matrix:
    """Return the transform that stretches the unit square over `box`."""
    return Matrix(box.width, 0.0, 0.0, box.height, box.x, box.y)


def mean_scale(matrix: Matrix) -> float:
    """Return how much it enlarges lengths, on average, which is 0 if it flattens everything."""
    return math.sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c))


def inverse(matrix: Matrix) -> Matrix:
    """Undo a transform. The painter's own way differs in the last digits, and these reach cards' fingerprints."""
    a, b, c, d, e, f = matrix
    determinant = a * d - b * c
    return moved(-e, -f).then(Matrix(d / determinant, -b / determinant, -c / determinant, a / determinant))
