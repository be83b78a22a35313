"""How to spell a name where it stands: in an expression, or in the address of one of Markdown's pictures."""

import re

from printkit.base.refusals import Refusal
from printkit.content.editions.contexts import short_name
from printkit.content.records import field_key
from printkit.content.references.index import Reference
from printkit.content.references.spots import TextSpot

# These would end an expression early, or start a comment in Markdown.
_UNSAFE_PAIRS = re.compile(r"\{\{|\}\}|\{%|%\}|%%")
_SIMPLE_BRACKETS = re.compile(r"(?:[^()]|\([^()]*\))*")
_IN_AN_ADDRESS = str.maketrans({"\\": "\\\\", "|": "\\|", '"': "&quot;", "<": "&lt;", ">": "&gt;"})
_BARE_DEFINITION = re.compile(r"\]: *\w+:$")


def in_style(reference: Reference, name: str) -> str:
    """Give a name in the style that this reference has it."""
    match reference.style:
        case "key" if reference.kind == "field" or reference.spot.form == "identifier":
            return field_key(name)
        case "label":
            return name.replace("_", " ")
        case "short":
            return short_name(name)
        case "lower":
            return name.lower()
        case "upper":
            return name.upper()
    return name


def spelled(spot: TextSpot, meant: str) -> str:
    """Give what to type, from the spot's start to its end, so that it means this."""
    match spot.form:
        case "string":
            return _in_quotes(meant, usual_mark=spot.text.text[spot.start])
        case "attribute" if meant.isidentifier():
            return f".{meant}"
        case "attribute":
            return f"[{_in_quotes(meant)}]"
        case "identifier" if not meant.isidentifier():
            place = spot.place
            message = f'line {place.line} of {place.file.name} needs a plain name, which "{meant}" is not'
            raise Refusal(message, "start with a letter, and use letters, digits and spaces")
        case "address":
            return _as_address(spot, meant)
    return meant


def _in_quotes(words: str, usual_mark: str = "'") -> str:
    mark = usual_mark
    other_mark = "'" if mark == '"' else '"'
    if mark in words and other_mark not in words:
        mark = other_mark
    escaped = words.replace("\\", "\\\\").replace(mark, "\\" + mark)
    if _UNSAFE_PAIRS.search(words):
        escaped = re.sub(r"[{}%]", lambda sign: f"\\x{ord(sign[0]):02x}", escaped)
    return mark + escaped + mark


def _as_address(spot: TextSpot, meant: str) -> str:
    typed = re.sub(r"&(?=#?\w+;)", "&amp;", meant).translate(_IN_AN_ADDRESS).replace("%%", "&#37;&#37;")
    if not _SIMPLE_BRACKETS.fullmatch(typed):
        typed = typed.replace("(", "&#40;").replace(")", "&#41;")
    text = spot.text.text
    line = text[text.rfind("\n", 0, spot.start) + 1 : spot.start]
    if "%20" in text[spot.start : spot.end] or _BARE_DEFINITION.search(line):
        typed = typed.replace(" ", "%20")
    return typed
