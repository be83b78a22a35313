"""The small words of a PDF: numbers, strings, paths and line styles."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import repeat
from typing import TypeVar

from printkit.base.frames import Stroke
from printkit.base.geometry import Outline

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")

_SEGMENTS = {"M": "%.4f %.4f m", "L": "%.4f %.4f l", "C": "%.4f %.4f %.4f %.4f %.4f %.4f c", "Z": "h"}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}


class LazyDict(dict[_Key, _Value]):
    """A dict that makes what it lacks. A hit costs no Python call, and its keys are kept alive."""

    def __init__(self, make: Callable[[_Key], _Value]) -> None:
        self._make = make

    def __missing__(self, key: _Key) -> _Value:
        value = self[key] = self._make(key)
        return value


@lru_cache(maxsize=8192)
def number(value: float, places: int = 4) -> str:
    """Write a number without an exponent, which PDF does not have."""
    digits = f"{value:.{places}f}".rstrip("0").rstrip(".")
    return "0" if digits == "-0" else digits


def numbers(values: Iterable[float], places: int = 4) -> str:
    return " ".join(map(number, values, repeat(places)))


def utf16(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()


def text_string(text: str) -> str:
    """Write any words as a PDF string. Only harmless ASCII is left readable."""
    if text.isascii() and text.isprintable() and not any(mark in text for mark in "()\\"):
        return f"({text})"
    return f"<feff{utf16(text)}>"


@lru_cache(maxsize=2048)  # a kit draws again what each component's own file has
def path(outline: Outline) -> str:
    segments = [_SEGMENTS[verb] % values for verb, values in outline.segments]
    return " ".join(segments).replace(".0000 ", " ")


def line_style(stroke: Stroke) -> str:
    style = f"{number(stroke.width)} w"
    if stroke.cap != "butt":
        style += f" {_CAPS[stroke.cap]} J"
    if stroke.join != "miter":
        style += f" {_JOINS[stroke.join]} j"
    if any(length >= 0.0001 for length in stroke.dash):  # a pattern of zeros is an error in PDF
        style += f" [{numbers(map(abs, stroke.dash))}] 0 d"
    return style
