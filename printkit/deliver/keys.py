"""Reading the keys of a target or settings file, each with its own parser."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from printkit.base.geometry import Point
from printkit.base.problems import Fault, Problems, suggest
from printkit.base.sizes import PAPER_SIZES, Size, parse_size
from printkit.base.units import INCH, MM, parse_length
from printkit.source.nodes import Node, Scalar, Series, Table

T = TypeVar("T")
Parser = Callable[[Node], Any]

_LARGEST_OFFSET = 10 * MM
_SMALLEST_PAPER = 3 * INCH


def read_keys(node: Node, parsers: Mapping[str, Parser], problems: Problems) -> dict[str, Any]:
    """The keys that are sound, parsed. The rest are reported."""
    if not isinstance(node, Table):
        if not (isinstance(node, Scalar) and not node.text):
            problems.error(node.place, "this should be keys and their values", f"such as {next(iter(parsers))}: ...")
        return {}
    values = {}
    for key, value in node.values.items():
        if key not in parsers:
            problems.error(node.key_places[key], f'"{key}" means nothing here', suggest(key, parsers, most=24))
            continue
        with problems.catching(value.place):
            values[key] = parsers[key](value)
    return values


def one(parse: Callable[[str], T]) -> Callable[[Node], T]:
    def read(node: Node) -> T:
        if not isinstance(node, Scalar) or not node.text.strip():
            raise Fault("this needs a single value", place=node.place)
        try:
            return parse(node.text.strip())
        except Fault as fault:
            raise Fault(fault.message, fault.hint, node.place) from None

    return read


def several(parse: Callable[[str], T]) -> Callable[[Node], tuple[T, ...]]:
    return lambda node: tuple(map(one(parse), node.items if isinstance(node, Series) else [node]))


def choice(what: str, choices: Sequence[str]) -> Callable[[str], str]:
    def parse(text: str) -> str:
        for known in choices:
            if known.casefold() == text.casefold():
                return known
        raise Fault(f'"{text}" is not {what}', suggest(text, choices))

    return parse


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


def yes_or_no(text: str) -> bool:
    return choice("true or false", ("true", "false", "yes", "no"))(text) in ("true", "yes")


def parse_paper(text: str) -> Size:
    """Always upright: each sheet turns what is on it as it needs to."""
    paper = parse_size(text, PAPER_SIZES, "paper size").oriented(landscape=False)
    if paper.width < _SMALLEST_PAPER:
        raise Fault(f'the paper "{text}" is too small to lay anything out on', "for ready-cut cards, use --for single")
    return paper


def parse_offset(text: str) -> Point:
    parts = [part.strip() for part in text.split(",")]
    if len(parts) != 2 or not all(parts):
        raise Fault(f'"{text}" is not an offset', "write millimetres to the right, then down, such as 1.5,-0.5")
    x, y = (parse_length(part + "mm" if part[-1].isdigit() else part) for part in parts)
    if max(abs(x), abs(y)) > _LARGEST_OFFSET:
        raise Fault(f'the offset "{text}" is more than 10 mm', "measure it with: printkit calibrate")
    return x, y


parse_flip = choice("an edge to flip on", ("long", "short"))
parse_dpi = whole_number(10, 1200)
