"""What was typed or set in a field that will not print as it was meant to."""

import re

from printkit.base.places import Place
from printkit.base.problems import Problems, Severity
from printkit.content.editions.ordering import printed_words
from printkit.content.expressions.scope import Scope
from printkit.content.keys import Keys
from printkit.content.model import Component
from printkit.content.richtext.braces import EXPRESSION
from printkit.content.richtext.paragraphs import spans_in, words_in
from printkit.content.richtext.typed_breaks import with_real_breaks
from printkit.content.richtext.wording import as_paragraphs, quoted
from printkit.content.values import Rich, Text
from printkit.source.looks import STRUCK
from printkit.source.nodes import Scalar

_FIRST_NAME = r"\{\{[\s(]*([^\W\d]\w*)"
_STRAY_TAG = r"<([A-Za-z][\w-]{0,80}(?= ?/>| [\w-]{1,40}=)|!--)[^<>]{0,400}>"
HTML_ELEMENTS = ("!--", "a", "div", "font", "li", "p", "span", "td", "tr", "table", "sprite", "input", "audio")
_PRINT_THEIR_LOOKS = ("any", "text", "rich", "int", "number", "bool", "yes-no", "either")


def check_field_slips(component: Component, problems: Problems) -> None:
    for key, field in component.fields.items():
        if field.type not in ("any", "text", "rich"):
            continue
        for record in component.records:
            value = record.values.get(key)
            if not isinstance(value, Text):
                continue
            if "<" in value and isinstance(value, Rich) and value.place:
                _check_stray_tag(value, value.place, component.is_deck, problems)
            if "\\" in value and "\\n" in value and " " in value and value.place:  # one sign is quickest to find
                _check_typed_break(value, value.place, component, problems)
    _check_strikes(component, problems)


def warn_of_braces(component: Component, keys: Keys, scope: Scope, problems: Problems) -> None:
    """Warn of {{ }} that will print as it is typed."""
    if "expressions" in keys or component.is_live:
        return
    for record in component.records:
        for key, node in record.entry.values.items():
            if type(node) is not Scalar or "{{" not in node.text or key not in component.fields:
                continue
            value = record.values.get(key)
            if not isinstance(value, Text):
                continue
            printed = words_in(as_paragraphs(value))  # which has none of the theme's symbols
            for braces in EXPRESSION.findall(printed):
                if hint := _hint_for_braces(braces, component, scope):
                    message = f"{quoted(braces)} will print as it is typed"
                    problems.warning(node.place, message, hint, f"braces {component.name}")


def _hint_for_braces(braces: str, component: Component, scope: Scope) -> str | None:
    """Say how to have them worked out. Give None for braces round a word that names nothing, which may be meant."""
    first = re.match(_FIRST_NAME, braces)
    if first is None:
        return None
    name = first[1]
    if name in scope or name in ("card", "cards") or (name in component.fields and len(name) > 1):
        return 'to have it worked out, add the line "expressions: yes" to its YAML file; "no" keeps the braces'
    if braces == f"{{{{ {name} }}}}":  # spaced as only a template's placeholder is
        return 'say what it stands for among the theme\'s symbols, or add the line "expressions: no" to keep it'
    return None


def _check_typed_break(value: Text, place: Place, component: Component, problems: Problems) -> None:
    if with_real_breaks(value) == value and "\\n" in printed_words(value):
        message = "this seems to hold a path or a formula, so its \\n prints as those two signs"
        problems.note(place, message, "for a line break, write <br>", f"typed break {component.name}")


def _check_strikes(component: Component, problems: Problems) -> None:
    """Warn of a struck count, picture or choice, which cannot print so, and may or may not be meant to go."""
    for key, header in component.headers.items():
        if key in component.fields and component.fields[key].type in _PRINT_THEIR_LOOKS:
            continue
        for record in component.records:
            cell = record.entry.values.get(key)
            if isinstance(cell, Scalar) and any(STRUCK in run.looks for run in cell.runs):
                message = f"this is struck out, but {quoted(header)} cannot print that way, so it still counts"
                problems.warning(cell.place, message, "delete it, or take the strike off", f"struck {component.name}")


def _check_stray_tag(value: Rich, place: Place, is_deck: bool, problems: Problems) -> None:
    """Report a tag with attributes or a slash, and no partner. Only HTML's own are surely a mistake."""
    tag = _first_stray_tag(value)
    if tag is None or tag[0] not in value or "\\" + tag[0] in value:
        return
    is_html = tag[1].lower() in HTML_ELEMENTS
    if is_html and is_deck:  # the check of a deck's sense tells of it, if it prints
        return
    severity: Severity = "warning" if is_html else "note"
    message = f"{quoted(tag[0])} is not closed, or is no tag that printkit knows, so it will print as typed"
    hint = "take it out or, if it is meant, write \\ before it; an icon can have a number= and a color="
    problems.report(severity, place, message, hint, f"stray tag {tag[1]}")


def _first_stray_tag(value: Rich) -> re.Match[str] | None:
    for span in spans_in(value.paragraphs):
        if span.is_icon or "<" not in span.text:
            continue
        if tag := re.search(_STRAY_TAG, span.text):
            return tag
    return None
