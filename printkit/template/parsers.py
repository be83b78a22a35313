"""A template's value, typed or computed, to the kind of thing that its key needs."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from printkit.base.color import Color, parse_color
from printkit.base.geometry import Point
from printkit.base.problems import Fault
from printkit.base.reads import Log
from printkit.base.units import LONGEST, parse_length
from printkit.content.keys import one_of, yes_or_no
from printkit.content.richtext.wording import as_words, quoted
from printkit.content.values import Length, Percentage
from printkit.template.measures import Edges, Extent, Fade, LineStyle, Paint, Position
from printkit.template.text_style import SMALLEST_TYPE

ANCHORS: dict[str, Point] = {
    "top-left": (0.0, 0.0),
    "top": (0.5, 0.0),
    "top-right": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottom-left": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottom-right": (1.0, 1.0),
}
_DASHES: dict[str, Literal["solid", "dashed", "dotted"]] = {"solid": "solid", "dashed": "dashed", "dotted": "dotted"}
_WAIVABLE = ("covered", "faint", "unsafe", "small")
_NUMBER = r"[-+]?[0-9]{1,9}(?:\.[0-9]+)?|[-+]?\.[0-9]+"
_PERCENT = re.compile(rf"({_NUMBER})\s*%")
_FILL = re.compile(rf"fill(?:\s+({_NUMBER}))?")
_SPACED_UNIT = re.compile(r"(?<=[0-9])\s+(?=(?:mm|cm|pt|in)\b|%)")


class Design(NamedTuple):
    """What a template's values are read against."""

    palette: Mapping[str, Color]
    font: Callable[[str], str]  # a theme's name for a font, or a family or file, to a family
    log: Log
    scale: float = 1.0  # of the card, to the size that its template was drawn for
    smallest_type: float = SMALLEST_TYPE


Parser = Callable[[object, Design], object]


def _words(value: object) -> str:
    return str(as_words(value)).strip()


def parts(value: object) -> Sequence[object]:
    """Give the parts of a list, or of values with spaces between them."""
    if isinstance(value, list | tuple):
        return value
    if isinstance(value, str):
        return _SPACED_UNIT.sub("", value).split()
    return [value]


def as_given(value: object, design: Design) -> object:
    return value


def flag(value: object, design: Design) -> bool:
    if isinstance(value, str):
        return yes_or_no(value, "this")
    return bool(value)


def number(value: object, design: Design) -> float:
    """Read a number. 50% is a half."""
    if isinstance(value, int | float):
        return float(value)
    words = _words(value)
    if percentage := _PERCENT.fullmatch(words):
        return float(percentage[1]) / 100
    if re.fullmatch(_NUMBER, words):
        return float(words)
    raise Fault(f"{quoted(value)} is not a number")


def between(least: float, most: float, whole: bool = False) -> Callable[[object, Design], float]:
    def parse(value: object, design: Design) -> float:
        amount = number(value, design)
        if not least <= amount <= most or (whole and not amount.is_integer()):
            kind = "whole number" if whole else "number"
            raise Fault(f"this should be a {kind} from {least:g} to {most:g}, not {quoted(value)}")
        return int(amount) if whole else amount

    return parse


class ChoiceParser:
    """It keeps its choices, for the editor to offer."""

    def __init__(self, choices: Collection[str], what: str) -> None:
        self.choices = choices
        self._what = what

    def __call__(self, value: object, design: Design) -> str:
        return one_of(_words(value), self.choices, self._what)


def choice(choices: Collection[str], what: str) -> ChoiceParser:
    return ChoiceParser(choices, what)


def signed_length(value: object, design: Design) -> float:
    if not isinstance(value, Length):
        return parse_length(_words(value)) * design.scale
    if abs(value) > LONGEST:
        raise Fault(f"{value} is longer than any page")
    return float(value)


def length(value: object, design: Design) -> float:
    points = signed_length(value, design)
    if points < 0:
        raise Fault(f"this length cannot be negative, but it is {quoted(value)}")
    return points


def type_size(value: object, design: Design) -> float:
    points = length(value, design)
    least = design.smallest_type
    scale = 1 if isinstance(value, Length) else design.scale  # a true length is not scaled
    if points < least * scale - 1e-6:
        hint = f"use {least:g}pt or more"
        if least == SMALLEST_TYPE:
            hint += ", or for a credit line give its box the size and waive: {small: REASON}"
        raise Fault(f"type of {quoted(value)} is too small to read in print", hint)
    return max(points, least)


def waiver(value: object, design: Design) -> frozenset[str]:
    if not isinstance(value, dict) or not all(map(_words, value.values())):
        raise Fault("a waiver needs a reason", "write the check and why, as in waive: {small: a credit line}")
    return frozenset(one_of(check, _WAIVABLE, "a check to waive") for check in value)


def distance(value: object, design: Design) -> Extent:
    if isinstance(value, Percentage):
        return Extent(share=between(-100, 100)(value, design))
    if isinstance(value, str) and _PERCENT.fullmatch(value.strip()):
        return Extent(share=between(-100, 100)(value, design))
    return Extent(signed_length(value, design))


def extent(value: object, design: Design) -> Extent | None:
    if isinstance(value, str):
        if value.strip() == "auto":
            return None
        if match := _FILL.fullmatch(value.strip()):
            return Extent(fill=between(0.01, 1000)(match[1] or 1, design))
    try:
        given = distance(value, design)
    except Fault as fault:
        raise Fault(fault.message, f"{fault.hint}; a share such as 50%, fill or auto will do too") from None
    if given.points < 0 or given.share < 0:
        raise Fault(f"this length cannot be negative, but it is {quoted(value)}")
    return given


def columns(value: object, design: Design) -> tuple[Extent | None, ...]:
    if isinstance(value, list | tuple):
        return tuple(extent(item, design) for item in value)
    return (Extent(fill=1.0),) * int(between(1, 200, whole=True)(value, design))


def edges(value: object, design: Design, each: Callable[[object, Design], float] = length) -> Edges:
    if isinstance(value, dict):
        return Edges(**{one_of(side, Edges._fields, "a side"): each(item, design) for side, item in value.items()})
    sides = [each(part, design) for part in parts(value)]
    order = {1: (0, 0, 0, 0), 2: (0, 1, 0, 1), 3: (0, 1, 2, 1), 4: (0, 1, 2, 3)}.get(len(sides))
    if order is None:
        raise Fault("this takes one to four lengths", "four go clockwise from the top; two are down, then across")
    return Edges(*(sides[index] for index in order))


def margin(value: object, design: Design) -> Edges:
    return edges(value, design, signed_length)


def gap(value: object, design: Design) -> tuple[float, float]:
    given = parts(value)
    if len(given) not in (1, 2):
        raise Fault("a gap is one length, or two: between rows, then between columns")
    return length(given[0], design), length(given[-1], design)


def position(value: object, design: Design) -> Position:
    given = parts(value)
    if len(given) != 2:
        raise Fault(f"{quoted(value)} is not a position", "give two lengths or shares, across and then down: 50% 10mm")
    return distance(given[0], design), distance(given[1], design)


def pair(value: object, design: Design) -> Point:
    given = parts(value)
    if len(given) != 2:
        raise Fault(f"this takes two numbers, across and then down, not {quoted(value)}")
    return number(given[0], design), number(given[1], design)


def anchor(value: object, design: Design) -> Point:
    return ANCHORS[one_of(_words(value).replace(" ", "-"), ANCHORS, "an anchor")]


def focus(value: object, design: Design) -> Point:
    if _words(value)[:1].isalpha():
        return anchor(value, design)
    across, down = pair(value, design)
    if not (0 <= across <= 1 and 0 <= down <= 1):
        raise Fault(f"the focus {quoted(value)} is outside the picture", "give two shares, such as 50% 20%")
    return across, down


def color(value: object, design: Design) -> Color:
    return parse_color(_words(value), design.palette)


def paint(value: object, design: Design) -> Paint | None:
    if isinstance(value, dict):
        return _fade(value, design)
    words = _words(value)
    if words == "none":
        return None
    if words == "current":
        return "current"
    return color(value, design)


def _fade(keys: dict[str, object], design: Design) -> Fade:
    for key in keys:
        one_of(key, ("fade", "angle"), "a fade's key")
    stops = keys.get("fade")
    if not isinstance(stops, list) or len(stops) < 2:
        raise Fault("a fade needs two colours or more", "write {fade: [accent, white], angle: 180}")
    colors = tuple(color(stop, design) for stop in stops)
    angle = keys.get("angle", 180)
    if angle == "radial":
        return Fade(colors, None)
    return Fade(colors, number(angle, design))


def line(value: object, design: Design) -> LineStyle | None:
    """Read a line such as '0.5pt', '1pt accent' or '0.5pt ink 40% dashed'."""
    words = _SPACED_UNIT.sub("", _words(value)).split()
    if words == ["none"] or not words:
        return None
    first, *rest = words
    pattern = next((word for word in rest if word in _DASHES), "solid")
    if pattern in rest:  # before the colour, as on the web, or after it
        rest.remove(pattern)
    if first[:1].isalpha() or first[:1] == "#":
        raise Fault(f"{quoted(value)} should start with the line's thickness", f"write 0.5pt {_words(value)}")
    thickness = length(first, design)
    ink = " ".join(rest)
    if ink in ("", "current"):
        return LineStyle(thickness, None, _DASHES[pattern])
    return LineStyle(thickness, color(ink, design), _DASHES[pattern])
