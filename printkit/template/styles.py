"""The keys of a text style, which serve a theme's styles and a template's boxes alike."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, get_args

from printkit.base.color import BLACK
from printkit.base.frames import Stroke
from printkit.base.known_names import suggest
from printkit.base.problems import Fault
from printkit.content.richtext.wording import as_words, quoted
from printkit.content.values import place_of
from printkit.template import parsers
from printkit.template.parsers import Design, Parser
from printkit.template.text_style import Align


class Property(NamedTuple):
    parse: Parser
    help: str


def _features(value: object, design: Design) -> tuple[str, ...]:
    tags = tuple(str(tag) for tag in parsers.parts(value))
    for tag in tags:
        if not re.fullmatch(r"-?[A-Za-z0-9]{4}", tag):
            raise Fault(f"{quoted(tag)} is not an OpenType feature", "each has four letters, such as onum or smcp")
    return tags


def _outline(value: object, design: Design) -> Stroke | None:
    line = parsers.line(value, design)
    if line is None:
        return None
    return Stroke(line.color or BLACK, line.width, join="round")


def _language(value: object, design: Design) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*", as_words(value)):
        raise Fault(f"{quoted(value)} is not a language code", "write one such as en, de or pt-BR")
    return str(as_words(value))


STYLE_PROPERTIES = {
    "font": Property(lambda value, design: design.font(as_words(value)), "A theme font, a family's name or a file."),
    "size": Property(parsers.type_size, "The size of the type."),
    "color": Property(parsers.color, "The colour of text, icons, lines and patterns."),
    "bold": Property(parsers.flag, "Whether the type is bold."),
    "italic": Property(parsers.flag, "Whether the type is italic."),
    "leading": Property(parsers.between(0.7, 10), "The height of a line, times the type's size."),
    "tracking": Property(parsers.between(-0.2, 2), "Extra space between letters, as a share of the size: 8%."),
    "align": Property(parsers.choice(get_args(Align), "align"), "start, left, center, right or justify."),
    "case": Property(parsers.choice(("typed", "upper", "lower"), "case"), "typed, upper or lower."),
    "features": Property(_features, "OpenType features to turn on, such as onum; -kern turns one off."),
    "language": Property(_language, "The language's code, for hyphens and letter forms."),
    "direction": Property(
        parsers.choice(("ltr", "rtl"), "direction"), "ltr, or rtl for rows that start from the right."
    ),
    "hyphenate": Property(parsers.flag, "Whether long words may be split at the end of a line."),
    "balance": Property(parsers.flag, "Whether to even out the lengths of the lines."),
    "wrap": Property(parsers.flag, "Whether text, or a row's boxes, may go on to more lines."),
    "paragraph_gap": Property(parsers.between(0, 10), "Space between paragraphs, times the type's size."),
    "outline": Property(_outline, "A line around the letters, such as 1pt black."),
}


def emphasis_needed(key: str, value: object, is_built_in: bool) -> dict[str, bool]:
    """Return what else changes with this key: bold or italic is needed unless it was printkit that asked for it."""
    if key not in ("bold", "italic"):
        return {}
    return {f"needs_{key}": not (value and is_built_in)}


def parse_style(settings: Mapping[str, object], design: Design) -> dict[str, Any]:
    changes = {}
    for key, value in settings.items():
        if key not in STYLE_PROPERTIES:
            raise Fault(f"{quoted(key)} is not a key of a style", suggest(key, STYLE_PROPERTIES), place_of(key))
        try:
            if value is not None and value != "":
                changes[key] = STYLE_PROPERTIES[key].parse(value, design)
        except Fault as fault:
            raise Fault(fault.message, fault.hint, fault.place or place_of(value)) from None
    return changes
