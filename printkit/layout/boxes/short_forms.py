"""Which kind of box a template's node is, with its short forms written out."""

import re
from collections.abc import Mapping

from printkit.base.known_names import closest
from printkit.base.problems import Fault, Problems
from printkit.content.expressions.parse import has_jinja
from printkit.content.richtext.wording import quoted
from printkit.layout.boxes.kind import Kind
from printkit.source.nodes import Scalar, Table

_INKS = frozenset(("background", "border"))
_MEASURES = frozenset(("width", "height", "size", "min_width", "min_height"))
_BARE_FIELD = r"^((?:card|token|row)\.\w+)$|\{ *((?:card|token|row)\.\w+) *\}"


def spelt_out(node: Scalar | Table, known: Mapping[str, Kind], problems: Problems) -> tuple[str, Table]:
    """Return a box's kind and keys. Bare words are a text, and a ground or a border with a size is a rectangle."""
    if isinstance(node, Scalar):
        node = Table({"text": node}, {"text": node.place}, node.place)
    kind = _named_kind(node, known)
    words = node.values.get("text")
    if isinstance(words, Scalar):
        _check_braces(words, problems)
    if kind:
        return kind, node
    if _INKS.isdisjoint(node.values):
        raise Fault("this box does not say what it is", f"give it one of: {', '.join(known)}")
    if _MEASURES.isdisjoint(node.values):  # in a column it would have no height, and vanish
        hint = 'give it a size or "shape: rectangle", or put a text, row or column in it'
        raise Fault("this box has nothing in it, and no size", hint)
    values = {**node.values, "shape": Scalar("rectangle", node.place)}
    return "shape", Table(values, {**node.key_places, "shape": node.place}, node.place)


def _named_kind(node: Table, known: Mapping[str, Kind]) -> str | None:
    kinds = [key for key in node.values if key in known and key != "shape"]
    if len(kinds) > 1:
        hint = "start each box with a dash of its own"
        raise Fault(f"one box cannot be both {kinds[0]} and {kinds[1]}", hint, node.key_places[kinds[1]])
    if kinds:
        return kinds[0]
    if "shape" in node.values:
        return "shape"
    for key, place in node.key_places.items():
        if key not in known["text"].properties and (near := closest(key, known)):
            raise Fault(f"{quoted(key)} is not a kind of box", f'did you mean "{near}"?', place)
    return None


def _check_braces(words: Scalar, problems: Problems) -> None:
    """Warn of a field's name that lacks its two pairs of braces."""
    if has_jinja(words.text):
        return
    if match := re.search(_BARE_FIELD, words.text):
        hint = f'for the field\'s value, write "{{{{ {match[1] or match[2]} }}}}"'
        problems.warning(words.place, f"{quoted(match[0])} will print as just those letters", hint)
