"""What was typed in a field that will not print as it was meant to."""

import re
from collections.abc import Collection

from printkit.art.icons import IconSet
from printkit.base.problems import Fault, Place, Problems
from printkit.content.markup import parse_markup
from printkit.content.model import Component
from printkit.content.values import Rich, Text
from printkit.content.wording import quoted
from printkit.source.nodes import Node, Table

_TYPED_BREAK = re.compile(r"\\n")
_STRAY_TAG = re.compile(r"<([A-Za-z][\w-]{0,80}(?= ?/>| [\w-]{1,40}=)|!--)[^<>]{0,400}>")
_HTML_ELEMENTS = ("!--", "a", "div", "font", "hr", "img", "li", "p", "span")


def check_field_slips(component: Component, theme: Node | None, problems: Problems) -> None:
    icons = {name.lower() for one in (theme, component.theme) for name in _icon_names(one)}
    for key, field in component.fields.items():
        if field.type not in ("any", "text", "rich"):
            continue
        for record in component.records:
            value = record.values.get(key)
            if not isinstance(value, Text) or value.place is None:
                continue
            if "\\" in value and _has_typed_break(value):
                hint = "if it means a line break, add to the theme: symbols: {'\\n': <br>}"
                problems.note(value.place, "\\n will print as those two signs", hint, f"typed break {component.name}")
            if isinstance(value, Rich) and "<" in value:
                _check_stray_tag(value, value.place, problems)
            if type(value) is Text and not field.place and ("*" in value or "<" in value) and has_markup(value, icons):
                message = f"the markup in {quoted(field.label)} will print as typed, since that field is not rich text"
                hint = f'add "rich: [{key}]" to the deck\'s YAML file or, if it is meant, declare the field as text'
                problems.warning(value.place, message, hint, f"markup {component.name} {key}")


def _check_stray_tag(value: Rich, place: Place, problems: Problems) -> None:
    """A tag with attributes or a slash, and no partner. Only HTML's own are surely a mistake."""
    printed = (span.text for one in value.paragraphs for span in one.spans if not span.is_icon)
    found = (tag for words in printed for tag in _STRAY_TAG.finditer(words))
    if (tag := next(found, None)) and tag[0] in value and "\\" + tag[0] not in value:
        report = problems.warning if tag[1].lower() in _HTML_ELEMENTS else problems.note
        message = f"{quoted(tag[0])} is no tag that printkit knows, and will print as typed"
        hint = "take it out or, if it is meant, write \\ before it; an icon can have a number= and a color="
        report(place, message, hint, f"stray tag {tag[1]}")


def _icon_names(theme: Node | None) -> list[str]:
    icons = theme.values.get("icons") if isinstance(theme, Table) else None
    return list(icons.values) if isinstance(icons, Table) else []


def _has_typed_break(value: Text) -> bool:
    texts = [span.text for one in value.paragraphs for span in one.spans] if isinstance(value, Rich) else [value]
    return any(map(_TYPED_BREAK.search, texts))


def has_markup(text: str, icons: Collection[str] = ()) -> bool:
    try:
        paragraphs = parse_markup(text, None)
    except Fault:  # it has too many tags
        return True
    for paragraph in paragraphs:
        for span in paragraph.spans:
            is_icon = span.is_icon and (span.text in (*icons, "br") or span.text in IconSet())
            if is_icon or span.bold or span.tags or (span.italic and "</" in text):
                return True
    return False
