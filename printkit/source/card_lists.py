"""Finding the cards in a JSON or YAML data file: a list, an object of cards, or a list inside an object."""

from itertools import chain

from printkit.base.known_names import suggest
from printkit.base.problems import Fault
from printkit.source.nodes import Node, Scalar, Series, Table

_DEEPEST = 3
_MOST_LISTS = 40
_NAME_KEYS = frozenset(("name", "title"))


def card_lists(node: Node) -> dict[str, Series]:
    """Find the lists of cards, by the keys that lead to each, with dots between. The whole file's is called ""."""
    if isinstance(node, Series):
        return {"": node}
    return _found(node, "", 0)


def every_list(node: Node) -> dict[str, Series]:
    """Find the lists of cards, and the lists of plain words beside them, which are read only when they are named."""
    lists = card_lists(node)
    if isinstance(node, Table) and "" not in lists:
        return lists | _lists_in(node)
    return lists


def chosen_list(node: Node, wanted: Scalar | None) -> Series:
    """Give the list that is named, or else the only list of cards."""
    cards = _named_list(node, wanted) if wanted else _only_list(node)
    return cards._replace(items=tuple(map(_with_prose, cards.items)))


def _named_list(node: Node, wanted: Scalar) -> Series:
    lists = every_list(node)
    if wanted.text not in lists:
        raise Fault(f'this file has no list "{wanted.text}"', suggest(wanted.text, lists), wanted.place)
    return lists[wanted.text]


def _only_list(node: Node) -> Series:
    lists = card_lists(node)
    names = list(lists)
    if not names:
        raise Fault("there is no list of cards in this file", place=node.place)
    if len(names) > 1:
        hint = f"say which in the deck's YAML file, as in worksheet: {names[0]}"
        raise Fault(f"this file has several lists: {', '.join(names[:12])}", hint, node.place)
    return lists[names[0]]


def _lists_in(node: Table) -> dict[str, Series]:
    return {key: value for key, value in node.values.items() if isinstance(value, Series) and value.items}


def _found(node: Node, path: str, depth: int) -> dict[str, Series]:
    if isinstance(node, Series) and any(isinstance(item, Table) for item in node.items):
        return {path: node}
    if not isinstance(node, Table) or depth > _DEEPEST:
        return {}
    if _is_object_of_cards(node):
        return {path: Series(tuple(_named(key, node) for key in node.values), node.place)}
    groups = [value for value in node.values.values() if isinstance(value, Series)]
    if len(groups) == len(node.values) > _MOST_LISTS:  # cards filed by their names or their sets
        cards = chain.from_iterable(group.items for group in groups)
        return _found(Series(tuple(cards), node.place), path, depth)
    lists: dict[str, Series] = {}
    for key, value in node.values.items():
        lists |= _found(value, f"{path}.{key}".lstrip("."), depth + 1)
    if lists or depth:
        return lists
    return _lists_in(node)


def _is_object_of_cards(node: Table) -> bool:
    """Say whether every value is an object with words or numbers of its own, and they have keys in common."""
    cards = [value for value in node.values.values() if isinstance(value, Table)]
    if not cards or len(cards) < len(node.values):
        return False
    own_keys = []
    for card in cards:
        own_keys.append({key for key, value in card.values.items() if isinstance(value, Scalar)})
    return all(own_keys) and (len(cards) == 1 or any(own_keys[0] & keys for keys in own_keys[1:]))


def _named(key: str, cards: Table) -> Node:
    """Give a card its key as its name, unless it has one."""
    card = cards.values[key]
    place = cards.key_places[key]
    assert isinstance(card, Table)
    if not _NAME_KEYS.isdisjoint(map(str.lower, card.values)):
        return card._replace(place=place)
    return Table({"name": Scalar(key, place), **card.values}, {"name": place, **card.key_places}, place)


def _with_prose(node: Node) -> Node:
    """Mark each list in a card as paragraphs. An empty list is no value."""
    if isinstance(node, Series) and not node.items:
        return Scalar("", node.place)
    if isinstance(node, Series):
        return node._replace(is_prose=True)
    if isinstance(node, Table):
        return node._replace(values={key: _with_prose(value) for key, value in node.values.items()})
    return node
