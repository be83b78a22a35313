"""Card and paper sizes, by name or by measure."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from printkit.base.known_names import closest
from printkit.base.problems import Fault
from printkit.base.units import INCH, MM, POINTS_PER, parse_length

PieceShape = Literal["rectangle", "circle", "hexagon"]


class Size(NamedTuple):
    width: float
    height: float
    name: str = ""  # such as 'poker', whichever way up it lies
    metric: bool = False

    @property
    def is_landscape(self) -> bool:
        return self.width > self.height

    def turned(self) -> "Size":
        return self._replace(width=self.height, height=self.width)

    def oriented(self, landscape: bool) -> "Size":
        if self.is_landscape == landscape:
            return self
        return self.turned()

    @property
    def label(self) -> str:
        """The measure as people say it: '3×5 in' or '63×88 mm'."""
        unit = "mm" if self.metric else "in"
        width = round(self.width / POINTS_PER[unit], 2)
        height = round(self.height / POINTS_PER[unit], 2)
        return f"{width:g}×{height:g} {unit}"


def _table(inches: Mapping[str, tuple[float, float]], mm: Mapping[str, tuple[float, float]]) -> dict[str, Size]:
    sizes = {name: Size(width * INCH, height * INCH, name) for name, (width, height) in inches.items()}
    return sizes | {name: Size(width * MM, height * MM, name, True) for name, (width, height) in mm.items()}


CARD_SIZES = _table(
    inches={
        "poker": (2.5, 3.5),
        "bridge": (2.25, 3.5),
        "tarot": (2.75, 4.75),
        "mini": (1.75, 2.5),
        "jumbo": (3.5, 5.5),
        "square": (3.5, 3.5),
        "index-3x5": (3, 5),
        "index-4x6": (4, 6),
    },
    mm={"euro-poker": (63, 88), "euro-mini": (44, 67), "a7": (74, 105), "a6": (105, 148)},
)
PAPER_SIZES = _table(
    inches={"letter": (8.5, 11), "legal": (8.5, 14), "tabloid": (11, 17), "half-letter": (5.5, 8.5)},
    mm={"a5": (148, 210), "a4": (210, 297), "a3": (297, 420), "sra3": (320, 450)},
)
SMALLEST = 5 * MM
_TOKEN_SIDE = 40 * MM

_MEASURE = re.compile(r"([0-9.,]+)\s*([a-z\"]*)\s*[x×]\s*([0-9.,]+)\s*([a-z\"]*)")


def safe_zone_of(width: float, height: float, usual: float) -> float:
    """Give a piece's safe zone. A token gets half, since it is punched more truly and has no room to spare."""
    if min(width, height) < _TOKEN_SIDE:
        return usual / 2
    return usual


def is_inside(width: float, height: float, shape: PieceShape, x: float, y: float, inset: float) -> bool:
    """Tell whether a point lies on a piece, at least `inset` from its edge."""
    across = abs(x - width / 2)
    down = abs(y - height / 2)
    half_width = max(width / 2 - inset, 0.01)
    half_height = max(height / 2 - inset, 0.01)
    if shape == "circle":
        return (across / half_width) ** 2 + (down / half_height) ** 2 <= 1
    if shape == "hexagon":
        if height > width:  # it points up and down
            return across <= half_width and down / half_height + across / half_width / 2 <= 1
        return down <= half_height and across / half_width + down / half_height / 2 <= 1
    return across <= half_width and down <= half_height


def parse_size(text: str, known: Mapping[str, Size], what: str = "size") -> Size:
    """Read a name, '63x88mm', or '20mm' for a square; 'landscape' or 'portrait' may follow."""
    words = text.lower().split()
    orientation = None
    if len(words) > 1 and words[-1] in ("landscape", "portrait"):
        orientation = words.pop()
    size = known.get("-".join(words)) or _measured(" ".join(words), text, known, what)
    if orientation:
        return size.oriented(orientation == "landscape")
    return size


def _measured(measure: str, text: str, known: Mapping[str, Size], what: str) -> Size:
    if match := _MEASURE.fullmatch(measure):
        across, first_unit, down, unit = match.groups()
        if not unit:
            raise Fault(f'the {what} "{text}" needs a unit', f"write {measure}mm or {measure}in")
        width = parse_length(across + (first_unit or unit))
        height = parse_length(down + unit)
    elif measure[:1].isdigit():
        width = parse_length(measure)
        height = width
    else:
        hint = f"choose from {', '.join(known)}, or give a measure such as 63x88mm"
        if near := closest(measure, known):
            hint = f'did you mean "{near}"?'
        raise Fault(f'"{text}" is not a {what} that printkit knows', hint)
    if min(width, height) < SMALLEST - 0.01:
        raise Fault(f'the {what} "{text}" is too small to print', "each side must be 5mm or more")
    return Size(width, height, metric=measure.endswith("m"))
