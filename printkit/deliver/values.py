"""The values that print options and a target's keys take."""

import re
from collections.abc import Callable

from printkit.base.geometry import Point
from printkit.base.hints import Hint
from printkit.base.problems import Fault
from printkit.base.sizes import PAPER_SIZES, Size, parse_size
from printkit.base.units import INCH, MM, parse_length
from printkit.content.keys import one_of, yes_or_no

_LARGEST_OFFSET = 10 * MM
_SMALLEST_PAPER = 3 * INCH


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", text) or not least <= int(text) <= most:
            raise Fault(f'"{text}" is not a whole number from {least} to {most}')
        return int(text)

    return parse


def length_up_to(inches: float) -> Callable[[str], float]:
    def parse(text: str) -> float:
        length = parse_length(text)
        if not 0 <= length <= inches * INCH:
            raise Fault(f'"{text}" is not a length from 0 to {inches:g}in')
        return length

    return parse


def parse_switch(text: str) -> bool:
    return yes_or_no(text, "this")


def parse_paper(text: str) -> Size:
    """Read a paper size, and stand it upright. Each sheet turns what is on it as it needs to."""
    paper = parse_size(text, PAPER_SIZES, "paper size").oriented(landscape=False)
    if paper.width < _SMALLEST_PAPER:
        raise Fault(
            f'the paper "{text}" is too small to lay anything out on',
            Hint("for ready-cut cards, use --for single", on_page="for ready-cut cards, print for single"),
        )
    return paper


def parse_offset(text: str) -> Point:
    parts = [part.strip() for part in text.split(",")]
    if len(parts) != 2 or not all(parts):
        raise Fault(f'"{text}" is not an offset', "write millimetres to the right, then down, such as 1.5,-0.5")
    x, y = (parse_length(_with_a_unit(part)) for part in parts)
    if max(abs(x), abs(y)) > _LARGEST_OFFSET:
        raise Fault(
            f'the offset "{text}" is more than 10 mm',
            Hint(
                "measure it with: printkit calibrate",
                on_page='measure it with the sheet that "printkit calibrate" makes in a terminal',
            ),
        )
    return x, y


def parse_gap(text: str) -> float:
    return length_up_to(1)(_with_a_unit(text))


def _with_a_unit(length: str) -> str:
    if length[-1:].isdigit():
        return length + "mm"
    return length


def parse_flip(text: str) -> str:
    return one_of(text, ("long", "short"), "the edge to flip on")


parse_dpi = whole_number(10, 1200)
