"""The lines of each entry in a YAML file's long list, so that one entry can be read or changed without the rest."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printkit.base.limits import MOST_VALUES

_LIST_KEY = re.compile(r"^(cards|tokens|rows): *(?:#.*)?\n(?:\s*?(?:#.*)?\n)*?( *)-[ \n]", re.MULTILINE)
_ANCHOR = re.compile(r"&(?<![^\s,\[{]&)\S")


class ListItems(NamedTuple):
    """Where a file's long list and its entries are. Lines count from 0."""

    key: str
    key_line: int
    indent: int
    starts: Sequence[int]  # of each item, and then of whatever follows the last


def list_items(text: str, lines: Sequence[str]) -> ListItems | None:
    """Find the long list, if there is one and its entries can be taken one by one.

    So none may repeat another, and no limit that counts them all may be near.
    A dash in a quotation of several lines looks like an item too, so the caller checks these against a parser.
    """
    found = _LIST_KEY.search(text)
    if not found or has_anchors(text) or most_values_in(text) > MOST_VALUES:
        return None
    key_line = text.count("\n", 0, found.start())
    indent = len(found[2])
    return ListItems(found[1], key_line, indent, item_starts(lines, key_line + 1, len(lines), indent))


def has_anchors(text: str) -> bool:
    return _ANCHOR.search(text) is not None


def most_values_in(text: str) -> int:
    """Count the signs that may each start a value."""
    return sum(map(text.count, ":,-[{?"))


def item_starts(lines: Sequence[str], first: int, end: int, indent: int) -> list[int]:
    """List the first line of each item, and then that of whatever follows the last."""
    dash = " " * indent + "- "
    starts = []
    for index in range(first, end):
        line = lines[index]
        if line.startswith(dash) or line == dash[:-1]:
            starts.append(index)
        elif line[:1] not in " #":
            return [*starts, index]
    return [*starts, end]
