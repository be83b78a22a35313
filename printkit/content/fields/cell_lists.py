"""Lists and maps that are typed in one cell."""

import re
from collections.abc import Callable, Collection

from printkit.content.fields.declarations import Field
from printkit.content.records import name_key
from printkit.source.nodes import Node, Scalar, Table

_MOST_PARTS_OF_A_NAME = 6
_THOUSANDS_IN_A_LIST = r"\d,(?:0\d\d\b|\d{3} *(?:[;\n]|, ))"  # no item is 000, or is parted in two ways


def split_items(node: Scalar, item: Field, names: Collection[str] = ()) -> list[Scalar]:
    """Split a list that is typed in one cell. `names` has the keys of the cards that it may name."""
    return _split(node, item, lambda part: not names or name_key(part) in names)


def _split(node: Scalar, item: Field, is_whole: Callable[[str], bool]) -> list[Scalar]:
    pieces = re.split(f"({_separator(node, item)})", node.text)  # items and separators, by turns
    parts = [part.strip() for part in pieces[::2]]
    if not all(map(is_whole, filter(None, parts))):
        parts = _with_names_whole(pieces, is_whole)
    return [node.part(part) for part in parts if part]


def _with_names_whole(pieces: list[str], is_whole: Callable[[str], bool]) -> list[str]:
    """Put together again each name that has a separator in it, as "Ada, the Bold" has."""
    parts = []
    start = 0
    while start < len(pieces):
        ends = range(start + 1, min(len(pieces), start + 2 * _MOST_PARTS_OF_A_NAME) + 1, 2)
        end = max((end for end in ends if is_whole("".join(pieces[start:end]))), default=start + 1)
        parts.append("".join(pieces[start:end]).strip())
        start = end + 1
    return parts


def _separator(node: Scalar, item: Field) -> str:
    """Choose the pattern between items. Words and decimals may hold commas, so commas do not part those."""
    if item.type in ("int", "number") and re.search(_THOUSANDS_IN_A_LIST, node.text):
        return r"[\n;]|, "
    if item.type in ("text", "rich") or (node.decimal_comma and item.type == "number"):
        return r"[\n;]"
    return r"[\n;,]"


def split_pairs(node: Scalar, names: Collection[str] = ()) -> Node:
    """Split a map that is typed in one cell: "Jumps: 2; Spins: 3". Anything else is left for the caller to refuse."""

    def is_whole(pair: str) -> bool:
        return not names or name_key(pair.rpartition(":")[0]) in names

    values: dict[str, Node] = {}
    for pair in _split(node, Field("text"), is_whole):
        key, colon, value = pair.text.partition(":")
        if names and name_key(key) not in names and is_whole(pair.text):  # the card's own name has a colon in it
            key, colon, value = pair.text.rpartition(":")
        if not colon or key.strip() in values:
            return node
        values[key.strip()] = node.part(value.strip())
    return Table(values, dict.fromkeys(values, node.place), node.place)
