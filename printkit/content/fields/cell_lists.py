"""Lists and maps that are typed in one cell."""

import re

from printkit.content.fields.declarations import Field
from printkit.source.nodes import Node, Scalar, Table

_THOUSANDS_IN_A_LIST = re.compile(r"\d,(?:0\d\d\b|\d{3} *(?:[;\n]|, ))")  # no item is 000, or is parted in two ways


def split_items(node: Scalar, item: Field) -> list[Scalar]:
    """A list typed in one cell. Words may hold commas, so they are split only at line ends and semicolons."""
    between = r"[\n;]" if item.type in ("text", "rich") or (node.decimal_comma and item.type == "number") else r"[\n;,]"
    if item.type in ("int", "number") and _THOUSANDS_IN_A_LIST.search(node.text):
        between = r"[\n;]|, "
    return [node.part(part.strip()) for part in re.split(between, node.text) if part.strip()]


def split_pairs(node: Scalar) -> Node:
    """A map typed in one cell: "Jumps: 2; Spins: 3". Anything else is left for the caller to refuse."""
    pairs = [[side.strip() for side in part.text.split(":", 1)] for part in split_items(node, Field("text"))]
    values: dict[str, Node] = {pair[0]: node.part(pair[1]) for pair in pairs if len(pair) == 2}
    return Table(values, dict.fromkeys(values, node.place), node.place) if len(values) == len(pairs) else node
