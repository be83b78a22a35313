"""Lengths. Inside printkit every length is a float, in points."""

import re

from printkit.base.known_names import suggest
from printkit.base.problems import Fault

INCH = 72.0
MM = INCH / 25.4
PIXEL = INCH / 96  # of a screen, as HTML and SVG count it
POINTS_PER = {"pt": 1.0, "mm": MM, "cm": 10 * MM, "in": INCH}
LONGEST = 200 * INCH  # the largest page that a PDF can have

_LENGTH = re.compile(r"\s*([-+−]?(?:[0-9]{1,9}(?:[.,][0-9]*)?|\.[0-9]+))\s*([^\W\d]*|\")\s*")


def parse_length(text: str) -> float:
    """Read '3mm', '0.5 in' or '0', and give it in points."""
    match = _LENGTH.fullmatch(text)
    if not match:
        raise Fault(f'"{text}" is not a length', "write a number and a unit, such as 3mm, 10pt or 0.5in")
    figures, typed_unit = match.groups()
    number = float(figures.replace(",", ".").replace("−", "-"))
    unit = "in" if typed_unit == '"' else typed_unit.lower()
    if not unit:
        if number == 0:
            return 0.0
        raise Fault(f'"{text}" needs a unit', f"write {figures}mm, {figures}pt or {figures}in")
    if unit not in POINTS_PER:
        raise Fault(f'"{typed_unit}" is not a unit of length', suggest(unit, POINTS_PER))
    points = number * POINTS_PER[unit]
    if abs(points) > LONGEST:
        raise Fault(f'"{text}" is longer than any page', "a length can be 200in at most")
    return points


def in_mm(points: float) -> str:
    return f"{round(points / MM, 1):g} mm"
