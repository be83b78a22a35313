"""The one reader of HTML's `style`, `color` and `align`, for cards and books alike."""

import re
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from printkit.base.limits import MOST_NESTING
from printkit.base.units import PIXEL, POINTS_PER
from printkit.content.richtext.html_tags import BLOCK_TAGS, PART, attributes_in

USUAL_SIZE = 12.0  # points, of a browser's type

_POINTS_PER = {**POINTS_PER, "px": PIXEL, "": PIXEL, "pc": 12.0}
_MEASURE = r"([0-9]{1,5}(?:\.[0-9]*)?|\.[0-9]+) *([a-z]{0,3}|%)"
_NAMED_SIZES = {
    **{"xx-small": 0.6, "x-small": 0.75, "small": 0.89, "medium": 1.0, "large": 1.2, "x-large": 1.5},
    **{"xx-large": 2.0, "xxx-large": 3.0, "smaller": 0.83, "larger": 1.2},
}
_FONT_TAG_SIZES = ("x-small", "small", "medium", "large", "x-large", "xx-large", "xxx-large")  # from 1 to 7
_ALIGNS = {"left": "left", "center": "center", "middle": "center", "right": "right", "end": "right"}
_ALIGNS |= {"justify": "justify", "justified": "justify", "-webkit-center": "center"}
_PROPERTY_OF_ATTRIBUTE = {
    **{"color": "color", "foreground": "color", "bgcolor": "background-color", "background": "background-color"},
    **{"face": "font-family", "weight": "font-weight", "align": "text-align", "width": "width", "height": "height"},
}
# What a browser writes out when text is copied, for a property that nobody has set.
_NO_CHANGE = (
    r"(?:(?:normal|none|inherit|initial|unset|revert|auto|baseline|start|transparent|currentcolor|windowtext|visible"
    r"|static|ltr|0[a-z%]{0,3}|rgba\(0, ?0, ?0, ?0\))(?: +|$))*+"
)
# These arrange a screen, or set the spacing that is the template's to choose.
_FOR_A_SCREEN = (
    r"(?:-|mso-|margin|padding|overflow|white-space|word-|line-|list-style|page-break|break-|min-|max-|box-sizing"
    r"|orphans|widows|cursor|caret|outline|user-select|transition|clear|direction|unicode-bidi|table-layout|text-wrap"
    r"|text-rendering|text-size|text-indent|text-decoration-(?!line)|font-(?:variant-|kerning|stretch|feature|optical|size-)"
    r"|font-variation|background-(?!image|color)|border-(?:collapse|spacing|image|color|radius)|object-|hyphens|tab-)"
)


class HtmlMeasure(NamedTuple):
    amount: float
    unit: Literal["points", "ems", "share"]


class HtmlLook(NamedTuple):
    """What a tag's attributes ask for. Colours are as they were typed, since a theme may have its own names."""

    color: str = ""
    highlight: str = ""
    bold: bool | None = None
    italic: bool | None = None
    tags: tuple[str, ...] = ()  # those of u, s, sup and sub that it amounts to
    case: str = ""
    has_small_capitals: bool = False
    size: HtmlMeasure | None = None
    fonts: tuple[str, ...] = ()
    align: str = ""  # of a block's lines, or of a picture
    width: HtmlMeasure | None = None
    height: HtmlMeasure | None = None
    is_hidden: bool = False
    classes: tuple[str, ...] = ()
    unheeded: tuple[str, ...] = ()  # the properties that would show, and that printkit cannot follow


@lru_cache(maxsize=512)
def read_look(tag: str, typed_attributes: str) -> HtmlLook:
    """Read the attributes of a tag, whose name is in small letters."""
    attributes = attributes_in(typed_attributes)
    fields: dict[str, Any] = {"classes": tuple(attributes.get("class", "").lower().split())}
    tags: list[str] = []
    unheeded = []
    for name, value in _properties(tag, attributes).items():
        asked = _asked_by(name, value.lower(), tag)
        if asked is None:
            unheeded.append(name)
        else:
            tags += asked.pop("tags", ())
            fields |= asked
    return HtmlLook(**fields, tags=tuple(tags), unheeded=tuple(unheeded))


def declarations_in(style: str) -> dict[str, str]:
    """Give the value of each property in a `style` attribute."""
    import tinycss2

    if sum(map(style.count, "([{")) > MOST_NESTING:  # the library would recurse as deep
        return {"style": style}
    declared = {}
    for part in tinycss2.parse_blocks_contents(style, skip_comments=True, skip_whitespace=True):
        if part.type == "declaration" and not any(token.type == "error" for token in part.value):
            declared[part.lower_name] = tinycss2.serialize(part.value).strip()
        else:
            declared["style"] = style
    return declared


def read_measure(typed: str) -> HtmlMeasure | None:
    """Read 120, 120px, 3mm, 1.5em or 50%."""
    measure = re.fullmatch(_MEASURE, typed.strip().lower())
    if measure is None or not float(measure[1]):
        return None
    amount = float(measure[1])
    unit = measure[2]
    if unit == "%":
        return HtmlMeasure(amount / 100, "share")
    if unit in ("em", "rem"):
        return HtmlMeasure(amount, "ems")
    if unit in _POINTS_PER:
        return HtmlMeasure(amount * _POINTS_PER[unit], "points")
    return None


def _properties(tag: str, attributes: dict[str, str]) -> dict[str, str]:
    """Give the older attributes as the properties that they stand for, and then those of `style`."""
    properties = {}
    for name, value in attributes.items():
        if name in _PROPERTY_OF_ATTRIBUTE:
            properties[_PROPERTY_OF_ATTRIBUTE[name]] = value
        elif name == "size":
            properties["font-size"] = _size_attribute(tag, value)
    if attributes.get("style"):
        properties |= declarations_in(attributes["style"])
    if "hidden" in attributes:
        properties["display"] = "none"
    return properties


def _size_attribute(tag: str, value: str) -> str:
    """Give a `size` as CSS has it. <font> counts from 1 to 7, and Unity in points."""
    if not re.fullmatch(r"[-+]?[0-9]{1,3}", value):
        return value
    number = int(value)
    is_a_step = value[0] in "+-"
    if tag == "font":
        if is_a_step:
            number += 3
        return _FONT_TAG_SIZES[min(max(number, 1), 7) - 1]
    if is_a_step:
        return f"{max(1 + number / USUAL_SIZE, 0.1):.2f}em"
    return f"{number}pt"


def _asked_by(name: str, value: str, tag: str) -> dict[str, Any] | None:
    """Give the fields of the look that one property sets, or None if it cannot be followed."""
    if (name, value) in (("display", "none"), ("visibility", "hidden")):
        return {"is_hidden": True}
    if value == "normal" and name in ("font-weight", "font-style"):
        return _of_type(name, value)
    if re.fullmatch(_NO_CHANGE, value) or re.match(_FOR_A_SCREEN, name):
        return {}
    match name:
        case "color":
            return {"color": value}
        case "background" | "background-color":
            return {"highlight": value}
        case "text-align" | "float":
            return _of_alignment(name, value, tag)
        case "width" | "height":
            return {name: read_measure(value)}
        case "display":
            return {}
        case "opacity" if value == "1":
            return {}
    if name.startswith("border") and (tag == PART or "none" in value or value.startswith("0")):
        return {}  # a table has lines of its own
    return _of_type(name, value)


def _of_alignment(name: str, value: str, tag: str) -> dict[str, Any] | None:
    if tag == "img":
        is_upright = value == "middle" or value not in _ALIGNS  # which is about its height on the line
        return {} if is_upright else {"align": _ALIGNS[value]}
    if name == "float":
        return None
    if tag not in (*BLOCK_TAGS, PART, "align"):  # a browser passes it over, too
        return {}
    if value in _ALIGNS:
        return {"align": _ALIGNS[value]}
    return None


def _of_type(name: str, value: str) -> dict[str, Any] | None:
    match name:
        case "font-weight":
            is_heavy = value in ("600", "700", "800", "900")
            return {"bold": is_heavy or "bold" in value}
        case "font-style":
            return {"italic": value != "normal"}
        case "font-size" if value in _NAMED_SIZES:
            return {"size": HtmlMeasure(_NAMED_SIZES[value], "ems")}
        case "font-size" if size := read_measure(value):
            return {"size": size}
        case "font-family":
            return {"fonts": tuple(family.strip(" \"'") for family in value.split(","))}
        case "font-variant" if value == "small-caps":
            return {"has_small_capitals": True}
        case "text-transform" if value in ("uppercase", "lowercase"):
            return {"case": value.removesuffix("case")}
        case "text-decoration" | "text-decoration-line" if "overline" not in value:
            lines = {"underline": "u", "line-through": "s"}
            return {"tags": [lines[word] for word in value.split() if word in lines]}
        case "vertical-align" if value in ("super", "sub"):
            return {"tags": [value[:3]]}
        case "vertical-align":
            return {}
    return None
