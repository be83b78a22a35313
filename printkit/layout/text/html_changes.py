"""What one of HTML's tags, with its attributes, changes in the words inside it."""

from typing import Any

from printkit.base.color import WHITE, Color, contrast, css_color, parse_color
from printkit.base.problems import Fault
from printkit.content.richtext.html_styles import HtmlLook, read_look
from printkit.content.richtext.wording import quoted
from printkit.layout.boxes.kind import Tools

SMALLEST_ZOOM = 0.5
LARGEST_ZOOM = 3.0

_YELLOW = Color(1.0, 0.93, 0.5)
_SAME_AS = {"del": "s", "strike": "s", "ins": "u", "u": "u", "s": "s", "sup": "sup", "sub": "sub"}
_SAME_AS |= {"rt": "sup", "rp": "sup"}
_OWN_CHANGES: dict[str, dict[str, Any]] = {
    "center": {"line_align": "center"},
    "blockquote": {"quotation": True},
    "dt": {"bold": True},
    **{name: {"emphasis": True} for name in ("cite", "dfn", "var")},
}
_CODE = ("code", "tt", "kbd", "samp", "pre")
_BIG = 1.2
# The fonts that editors and browsers start with. Pasted text names them, though nobody chose them.
_USUAL_FONTS = (
    *("arial", "helvetica", "calibri", "aptos", "times", "liberation", "segoe ui", "roboto", "verdana", "tahoma"),
    *("sans-serif", "serif", "system-ui", "-apple-system", "ui-sans-serif", "docs-", "google sans", "noto sans"),
)
_USUAL_INK = 0.04  # luminance, below which a grey is just the colour of text


def changes_of(name: str, attributes: str, outer: dict[str, Any], tools: Tools) -> tuple[list[str], dict[str, Any]]:
    """Give the styles and plain tags that a tag amounts to, and its other changes."""
    theme = tools.theme
    look = read_look(name, attributes)
    tags = [*look.tags, *filter(theme.has_own_style, look.classes)]
    changes = {}
    if name in theme.style_names:
        tags.append(name)
    elif name in _SAME_AS:
        tags.append(_SAME_AS[name])
    else:
        changes = _own_changes(name, outer, tools)
    unheeded = [not_followed(name) for name in look.unheeded]
    changes |= _of_colors(look, outer | changes, tools, unheeded)
    changes |= _of_type(look, outer)
    changes |= _of_font(look, tools, unheeded)
    if unheeded:
        changes["unheeded"] = (*outer.get("unheeded", ()), *unheeded)
    return tags, changes


def not_followed(name: str) -> tuple[str, str]:
    """Give the message and the hint for a property that has no effect."""
    message = f"printkit cannot follow this text's {quoted(name)}, so it prints without"
    return message, "take it out; for a look of your own, give the theme a style, and use its name as a tag"


def _own_changes(name: str, outer: dict[str, Any], tools: Tools) -> dict[str, Any]:
    if name == "mark":
        return {"highlight": tools.design.palette.get("highlight", _YELLOW)}
    if name == "big":
        return {"zoom": min(outer.get("zoom", 1.0) * _BIG, LARGEST_ZOOM)}
    if name in _CODE:
        return {"font": tools.theme.font("label"), "zoom": outer.get("zoom", 1.0) * 0.9}
    return dict(_OWN_CHANGES.get(name, {}))


def _of_colors(look: HtmlLook, outer: dict[str, Any], tools: Tools, unheeded: list[tuple[str, str]]) -> dict[str, Any]:
    """Give the ink and the highlight. Black on white is how any pasted text comes, so that is left to the template."""
    changes = {}
    if look.highlight:
        ground = _color(look.highlight, tools)
        if ground is None:
            unheeded.append(not_followed("background"))
        elif ground.alpha and contrast(ground, WHITE) > 1.02:
            changes["highlight"] = ground
    if look.color:
        ink = _color(look.color, tools)
        has_a_reason = "color" in outer or "highlight" in outer or "highlight" in changes
        if ink is None:
            message = f"{quoted(look.color)} is not a colour, so these words print in the usual one"
            unheeded.append((message, 'write a name, or one such as "#a31f1c", or add it to the theme\'s colors'))
        elif has_a_reason or ink.luminance > _USUAL_INK or ink.colorfulness > 0.08:
            changes["color"] = ink
    return changes


def _color(typed: str, tools: Tools) -> Color | None:
    try:
        return parse_color(typed, tools.design.palette)
    except Fault:
        return css_color(typed) or css_color("#" + typed)


def _of_type(look: HtmlLook, outer: dict[str, Any]) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    if look.is_hidden:
        changes["hidden"] = True
    if look.align:
        changes["line_align"] = look.align
    if look.case:
        changes["case"] = look.case
    if look.has_small_capitals:
        changes["features"] = ("lnum", "smcp")
    if look.size and look.size.unit == "points":
        changes |= {"points": look.size.amount, "zoom": 1.0}
    elif look.size:
        changes["zoom"] = min(max(outer.get("zoom", 1.0) * look.size.amount, SMALLEST_ZOOM), LARGEST_ZOOM)
    return changes


def _of_font(look: HtmlLook, tools: Tools, unheeded: list[tuple[str, str]]) -> dict[str, Any]:
    """Give a font that the theme names. Any other would make the card depend on the computer that prints it."""
    for family in look.fonts:
        if tools.theme.has_font(family):
            return {"font": tools.theme.font(family)}
    if look.fonts and not look.fonts[0].startswith(_USUAL_FONTS):
        message = "this text's \"font-family\" is none of the theme's fonts, so it prints in the usual one"
        unheeded.append((message, f"to agree, add to the theme: fonts: {{{quoted(look.fonts[0])}: body}}"))
    return {}
