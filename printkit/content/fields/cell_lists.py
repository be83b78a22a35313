"""Lists and maps that are typed in one cell."""

import re

from printkit.content.fields.declarations import Field
from printkit.source.nodes import Node, Scalar, Table

_THOUSANDS_IN_A_LIST = r"\d,(?:0\d\d\b|\d{3} *(?:[;\n]|, ))"  # no item is 000, or is parted in two ways


def split_items(node: Scalar, item: Field) -> list[Scalar]:
    """Split a list that is typed in one cell."""
    parts = [part.strip() for part in re.split(_separator(node, item), node.text)]
    return [node.part(part) for part in parts if part]


def _separator(node: Scalar, item: Field) -> str:
    """Choose the pattern between items. Words and decimals may hold commas, so commas do not part those."""
    if item.type in ("int", "number") and re.search(_THOUSANDS_IN_A_LIST, node.text):
        return r"[\n;]|, "
    if item.type in ("text", "rich") or (node.decimal_comma and item.type == "number"):
        return r"[\n;]"
    return r"[\n;,]"


def split_pairs(node: Scalar) -> Node:
    """Split a map that is typed in one cell: "Jumps: 2; Spins: 3". Anything else is left for the caller to refuse."""
    values: dict[str, Node] = {}
    for pair in split_items(node, Field("text")):
        key, colon, value = pair.text.partition(":")
        if not colon or key.strip() in values:
            return node
        values[key.strip()] = node.part(value.strip())
    return Table(values, dict.fromkeys(values, node.place), node.place)
