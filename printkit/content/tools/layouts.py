"""Cards whose values are a bare list, with a layout elsewhere in the file that names them and gives each its side."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.content.tools.descriptions import Layouts
from printkit.content.tools.finding import text_at
from printkit.source.nodes import Node, Scalar, Series, Table


class ToolLayout(NamedTuple):
    names: Sequence[str] = ()
    front: Sequence[str] = ()
    shown: Sequence[str] = ()  # on either side. If it names none, all are


def layouts_in(whole: Node, keys: Layouts) -> dict[str, ToolLayout]:
    """Read every layout, by its id."""
    layouts = {}
    for layout in _listed(whole, keys.listed_in):
        names = _texts_at(layout, keys.names.split("."))
        front = "".join(_texts_at(layout, keys.front.split("."))[:1])
        back = "".join(_texts_at(layout, keys.back.split("."))[:1])
        on_front = _fields_shown(re.sub(keys.hides, "", front), keys, names)
        layouts[text_at(layout, keys.id)] = ToolLayout(names, on_front, _fields_shown(back + front, keys, names))
    return layouts


def with_named_values(card: Table, layout: ToolLayout, keys: Layouts) -> Table:
    """Put each of a card's listed values under its own name, or under its number if it has none."""
    listed = card.values.get(keys.values)
    if not isinstance(listed, Series):
        return card
    values: dict[str, Node] = {}
    places = {}
    for number, value in enumerate(listed.items, 1):
        name = layout.names[number - 1] if number <= len(layout.names) else str(number)
        values[name] = value
        places[name] = value.place
    for key, value in card.values.items():
        if key not in (keys.values, keys.chosen_by, *values):
            values[key] = value
            places[key] = card.key_places[key]
    return Table(values, places, card.place)


def _fields_shown(side: str, keys: Layouts, names: Sequence[str]) -> list[str]:
    named = dict.fromkeys(name.strip() for name in re.findall(keys.shows, side))
    known = set(names)
    return [name for name in named if name in known]


def _listed(node: Node, key: str) -> Iterator[Node]:
    """Find the items of every list under this key, at any depth."""
    if isinstance(node, Series):
        for item in node.items:
            yield from _listed(item, key)
    elif isinstance(node, Table):
        for name, value in node.values.items():
            if name == key and isinstance(value, Series):
                yield from value.items
            else:
                yield from _listed(value, key)


def _texts_at(node: Node, path: Sequence[str]) -> list[str]:
    """Follow some keys. A list gives that part of each of its items."""
    if isinstance(node, Scalar):
        return [node.text]
    if isinstance(node, Series):
        return [text for item in node.items for text in _texts_at(item, path)]
    if path and path[0] in node.values:
        return _texts_at(node.values[path[0]], path[1:])
    return []
