"""Colours, in RGB or as the user's own CMYK."""

import math
import re
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

from printkit.base.known_names import KnownNames, closest
from printkit.base.problems import Fault


class Color(NamedTuple):
    """sRGB, each part from 0 to 1. `cmyk` holds the inks where the user gave them; a press gets those unchanged."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0
    cmyk: tuple[float, float, float, float] | None = None

    @property
    def rgb(self) -> tuple[float, float, float]:
        return self.red, self.green, self.blue

    @property
    def colorfulness(self) -> float:
        """The gap between the strongest and the weakest of its red, green and blue. A grey has none."""
        return max(self.rgb) - min(self.rgb)

    @property
    def luminance(self) -> float:
        return luminance((self.red, self.green, self.blue))

    def mixed(self, other: "Color", amount: float) -> "Color":
        """Return this colour moved `amount` (0 to 1) of the way to `other`."""
        red = self.red + (other.red - self.red) * amount
        green = self.green + (other.green - self.green) * amount
        blue = self.blue + (other.blue - self.blue) * amount
        alpha = self.alpha + (other.alpha - self.alpha) * amount
        if not (self.cmyk or other.cmyk):
            return Color(red, green, blue, alpha)
        own_inks = _inks(self)
        other_inks = _inks(other)
        if own_inks is None or other_inks is None:
            return Color(red, green, blue, alpha)
        cyan, magenta, yellow, black = (a + (b - a) * amount for a, b in zip(own_inks, other_inks, strict=True))
        return Color(red, green, blue, alpha, (cyan, magenta, yellow, black))


BLACK = Color(0.0, 0.0, 0.0)
WHITE = Color(1.0, 1.0, 1.0)

_PLAIN_INKS = {WHITE: (0.0, 0.0, 0.0, 0.0), BLACK: (0.0, 0.0, 0.0, 1.0)}
_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
_FUNCTION = r"(rgb|cmyk)\(([^()]*)\)"
_PART = r"[0-9]{1,3}(\.[0-9]+)?%?"
_TINT = r"(.*\S)\s+([0-9]{1,3}(?:\.[0-9]+)?)%"
_LONGEST_TINT = 100  # characters
_USUAL_NAMES = {"black": BLACK, "white": WHITE}  # with hex codes, they spare most builds from loading tinycss2


def _inks(color: Color) -> tuple[float, float, float, float] | None:
    return color.cmyk or _PLAIN_INKS.get(color)


@lru_cache(maxsize=4096)
def luminance(rgb: tuple[float, float, float]) -> float:
    """Return the relative luminance, as WCAG defines it."""
    red, green, blue = rgb
    return 0.2126 * _linear(red) + 0.7152 * _linear(green) + 0.0722 * _linear(blue)


def _linear(part: float) -> float:
    if part <= 0.04045:
        return part / 12.92
    return float(((part + 0.055) / 1.055) ** 2.4)


def contrast(color: Color, other: Color) -> float:
    """Return the WCAG contrast ratio, from 1 to 21."""
    darker, lighter = sorted((color.luminance, other.luminance))
    return (lighter + 0.05) / (darker + 0.05)


class ThemeColors(dict[str, Color]):
    """A theme's colours, by name. It is told all their names first, since each may be made from the others."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        super().__init__()
        self._names = tuple(names)

    @cached_property
    def known_names(self) -> KnownNames:
        from PIL.ImageColor import colormap  # tinycss2 keeps its list of names private

        return KnownNames([*self._names, *colormap])


def parse_color(text: str, palette: Mapping[str, Color] | None = None) -> Color:
    """Read a palette or CSS name, '#a31f1c', 'rgb(163, 31, 28)' or 'cmyk(0, 90, 85, 25)'. 'accent 20%' is a tint."""
    palette = palette or {}
    name = text.strip().lower()
    if name.endswith("%") and len(name) <= _LONGEST_TINT:
        tint = re.fullmatch(_TINT, name)
        if tint and float(tint[2]) <= 100:
            return _tint(tint[1], tint[2], text, palette)
    return _solid(name, text, palette)


def _tint(name: str, percent: str, text: str, palette: Mapping[str, Color]) -> Color:
    if name == "white":
        raise Fault(f'"{text}" is a tint of white, which is white', f"to see through it, add opacity: {percent}%")
    return WHITE.mixed(_solid(name, text, palette), float(percent) / 100)


def _solid(name: str, text: str, palette: Mapping[str, Color]) -> Color:
    if name in palette:
        return palette[name]
    if color := _from_hex(name):
        return color
    word = name.replace(" ", "")
    if word in _USUAL_NAMES:
        return _USUAL_NAMES[word]
    if match := re.fullmatch(_FUNCTION, name):
        return _from_parts(match[1], match[2].replace(",", " ").split(), text)
    is_a_name = word.isalpha() and word != "transparent"
    color = css_color(word) if is_a_name else None
    if color is None:
        raise Fault(f'"{text}" is not a colour', _hint(name, palette))
    return color


@lru_cache(maxsize=1024)
def _from_hex(code: str) -> Color | None:
    if not _HEX.fullmatch(code):
        return None
    digits = code[1:]
    if len(digits) <= 4:
        digits = "".join(digit + digit for digit in digits)
    red, green, blue, alpha = bytes.fromhex(digits.ljust(8, "f"))
    return Color(red / 255, green / 255, blue / 255, alpha / 255)


@lru_cache(maxsize=1024)
def css_color(text: str) -> Color | None:
    """Return the colour that a CSS name, hex code, rgb() or hsl() stands for."""
    from colorsys import hls_to_rgb

    from tinycss2 import color4

    found = color4.parse_color(text)
    if not isinstance(found, color4.Color) or found.space not in ("srgb", "hsl"):
        return None
    parts = [part or 0.0 for part in found.coordinates]
    if not all(map(math.isfinite, parts)):
        return None
    if found.space == "hsl":  # tinycss2's own conversion differs in the last digit, which reaches cards' fingerprints
        hue, saturation, lightness = parts
        parts = list(hls_to_rgb(hue / 360 % 1, _clamped(lightness * 0.01), _clamped(saturation * 0.01)))
    red, green, blue = map(_clamped, parts)
    return Color(red, green, blue, found.alpha)


def _clamped(part: float) -> float:
    return min(1.0, max(0.0, part))


def _from_parts(model: str, parts: list[str], text: str) -> Color:
    if model == "rgb":
        red, green, blue = _shares(parts, 3, 255, model, text)
        return Color(red, green, blue)
    cyan, magenta, yellow, black = _shares(parts, 4, 100, model, text)
    red, green, blue = ((1 - ink) * (1 - black) for ink in (cyan, magenta, yellow))
    return Color(red, green, blue, 1.0, (cyan, magenta, yellow, black))


def _shares(parts: list[str], count: int, top: int, model: str, text: str) -> list[float]:
    """Read `count` percentages, or numbers up to `top`, as shares from 0 to 1."""
    if len(parts) == count and all(re.fullmatch(_PART, part) for part in parts):
        shares = [_share(part, top) for part in parts]
        if max(shares) <= 1:
            return shares
    raise Fault(f'"{text}" is not a colour', f"{model}(...) takes {count} numbers from 0 to {top}")


def _share(part: str, top: int) -> float:
    if part.endswith("%"):
        return float(part[:-1]) / 100
    return float(part) / top


def _hint(name: str, palette: Mapping[str, Color]) -> str:
    if _HEX.fullmatch("#" + name):
        return f'write "#{name}", in quotes'
    if not isinstance(palette, ThemeColors):
        palette = ThemeColors(palette)
    if near := closest(name, palette.known_names):
        return f'did you mean "{near}"?'
    return 'write a name, or "#a31f1c"'
