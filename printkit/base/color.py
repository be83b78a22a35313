"""Colours, in RGB or as the user's own CMYK."""

import math
import re
from collections.abc import Mapping
from colorsys import hls_to_rgb
from functools import lru_cache
from typing import NamedTuple

from printkit.base.known_names import closest
from printkit.base.problems import Fault


class Color(NamedTuple):
    """sRGB, each part from 0 to 1. `cmyk` holds the inks where the user gave them; a press gets those unchanged."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0
    cmyk: tuple[float, float, float, float] | None = None

    @property
    def luminance(self) -> float:
        return luminance(self[:3])

    def mixed(self, other: "Color", amount: float) -> "Color":
        """This colour moved `amount` (0 to 1) of the way to `other`."""
        red, green, blue, alpha = (a + (b - a) * amount for a, b in zip(self[:4], other[:4], strict=True))
        inks = _inks(self), _inks(other)
        if not (self.cmyk or other.cmyk) or inks[0] is None or inks[1] is None:
            return Color(red, green, blue, alpha)
        cyan, magenta, yellow, black = (a + (b - a) * amount for a, b in zip(inks[0], inks[1], strict=True))
        return Color(red, green, blue, alpha, (cyan, magenta, yellow, black))


BLACK = Color(0.0, 0.0, 0.0)
WHITE = Color(1.0, 1.0, 1.0)

_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_FUNCTION = re.compile(r"(rgb|cmyk)\(([^()]*)\)")
_PART = re.compile(r"[0-9]{1,3}(\.[0-9]+)?%?")
_TINT = re.compile(r"(.*\S)\s+([0-9]{1,3}(?:\.[0-9]+)?)%")


def _inks(color: Color) -> tuple[float, float, float, float] | None:
    return color.cmyk or {WHITE: (0.0, 0.0, 0.0, 0.0), BLACK: (0.0, 0.0, 0.0, 1.0)}.get(color)


@lru_cache(maxsize=4096)
def luminance(rgb: tuple[float, float, float]) -> float:
    """Relative luminance, as WCAG defines it."""
    red, green, blue = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in rgb]
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one: Color, other: Color) -> float:
    """The WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((one.luminance, other.luminance))
    return (lighter + 0.05) / (darker + 0.05)


def parse_color(text: str, palette: Mapping[str, Color] | None = None) -> Color:
    """A palette or CSS name, '#a31f1c', 'rgb(163, 31, 28)' or 'cmyk(0, 90, 85, 25)'; 'accent 20%' is a tint."""
    palette = palette or {}
    name = text.strip().lower()
    if len(name) <= 100 and (tint := _TINT.fullmatch(name)) and float(tint[2]) <= 100:
        if tint[1] == "white":
            raise Fault(f'"{text}" is a tint of white, which is white', f"to see through it, add opacity: {tint[2]}%")
        return WHITE.mixed(_solid(tint[1], text, palette), float(tint[2]) / 100)
    return _solid(name, text, palette)


@lru_cache(maxsize=1024)
def css_color(text: str) -> Color | None:
    """The colour that a CSS name, hex code, rgb() or hsl() stands for."""
    from tinycss2 import color4

    found = color4.parse_color(text)
    if not isinstance(found, color4.Color) or found.space not in ("srgb", "hsl"):
        return None
    parts = [part or 0.0 for part in found.coordinates]
    if not all(map(math.isfinite, parts)):
        return None
    if found.space == "hsl":  # tinycss2's own conversion differs in the last digit, which reaches cards' fingerprints
        parts = list(hls_to_rgb(parts[0] / 360 % 1, _clamped(parts[2] * 0.01), _clamped(parts[1] * 0.01)))
    red, green, blue = map(_clamped, parts)
    return Color(red, green, blue, found.alpha)


def _clamped(part: float) -> float:
    return min(1.0, max(0.0, part))


def _solid(name: str, text: str, palette: Mapping[str, Color]) -> Color:
    if name in palette:
        return palette[name]
    if match := _FUNCTION.fullmatch(name):
        return _from_parts(match[1], match[2].replace(",", " ").split(), text)
    word = name.replace(" ", "")
    if (_HEX.fullmatch(name) or (word.isalpha() and word != "transparent")) and (color := css_color(word)):
        return color
    raise Fault(f'"{text}" is not a colour', _hint(name, palette))


def _from_parts(model: str, parts: list[str], text: str) -> Color:
    count, top = (3, 255) if model == "rgb" else (4, 100)
    valid = len(parts) == count and all(_PART.fullmatch(part) for part in parts)
    values = [float(part[:-1]) / 100 if part.endswith("%") else float(part) / top for part in parts] if valid else []
    if not valid or max(values) > 1:
        raise Fault(f'"{text}" is not a colour', f"{model}(...) takes {count} numbers from 0 to {top}")
    if model == "rgb":
        return Color(values[0], values[1], values[2])
    cyan, magenta, yellow, black = values
    red, green, blue = ((1 - ink) * (1 - black) for ink in (cyan, magenta, yellow))
    return Color(red, green, blue, 1.0, (cyan, magenta, yellow, black))


def _hint(name: str, palette: Mapping[str, Color]) -> str:
    from PIL.ImageColor import colormap  # tinycss2 keeps its list of names private

    if _HEX.fullmatch("#" + name):
        return f'write "#{name}", in quotes'
    near = closest(name, [*palette, *colormap])
    return f'did you mean "{near}"?' if near else 'write a name, or "#a31f1c"'
