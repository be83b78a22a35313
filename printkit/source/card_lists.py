"""Finding the cards in a JSON or YAML data file: a list, an object of cards, or a list inside an object."""

from printkit.base.known_names import suggest
from printkit.base.problems import Fault
from printkit.source.nodes import Node, Scalar, Series, Table

_DEEPEST = 3
_MOST_LISTS = 40
_NAME_KEYS = frozenset(("name", "title"))


def card_lists(node: Node) -> dict[str, Series]:
    """By the keys that lead to each, with dots between. The whole file's is called ""."""
    return _found(node, "", 0) or ({"": node} if isinstance(node, Series) else {})


def every_list(node: Node) -> dict[str, Series]:
    """Those of cards, and the lists of plain words beside them, which are read only when they are named."""
    lists = card_lists(node)
    beside = node.values if isinstance(node, Table) and "" not in lists else {}
    return lists | {key: value for key, value in beside.items() if isinstance(value, Series) and value.items}


def chosen_list(node: Node, wanted: Scalar | None) -> Series:
    lists = every_list(node) if wanted else card_lists(node)
    if wanted and wanted.text not in lists:
        raise Fault(f'this file has no list "{wanted.text}"', suggest(wanted.text, lists), wanted.place)
    if not lists:
        raise Fault("there is no list of cards in this file", place=node.place)
    if len(lists) > 1 and not wanted:
        hint = f"say which in the deck's YAML file, as in worksheet: {next(iter(lists))}"
        raise Fault(f"this file has several lists: {', '.join(list(lists)[:12])}", hint, node.place)
    cards = lists[wanted.text] if wanted else next(iter(lists.values()))
    return cards._replace(items=tuple(map(_with_prose, cards.items)))


def _found(node: Node, path: str, depth: int) -> dict[str, Series]:
    if isinstance(node, Series):
        return {path: node} if any(isinstance(item, Table) for item in node.items) else {}
    if not isinstance(node, Table) or depth > _DEEPEST:
        return {}
    if _is_object_of_cards(node):
        return {path: Series(tuple(_named(key, node) for key in node.values), node.place)}
    groups = [value for value in node.values.values() if isinstance(value, Series)]
    if len(groups) == len(node.values) > _MOST_LISTS:  # cards filed by their names or their sets
        return _found(Series(tuple(item for group in groups for item in group.items), node.place), path, depth)
    lists: dict[str, Series] = {}
    for key, value in node.values.items():
        lists |= _found(value, f"{path}.{key}".lstrip("."), depth + 1)
    if lists or depth:
        return lists
    return {key: value for key, value in node.values.items() if isinstance(value, Series) and value.items}


def _is_object_of_cards(node: Table) -> bool:
    """Every value is an object with words or numbers of its own, and they have keys in common."""
    cards = [value for value in node.values.values() if isinstance(value, Table)]
    if not cards or len(cards) < len(node.values):
        return False
    own_keys = [{key for key, value in card.values.items() if isinstance(value, Scalar)} for card in cards]
    return all(own_keys) and (len(cards) == 1 or any(own_keys[0] & keys for keys in own_keys[1:]))


def _named(key: str, cards: Table) -> Node:
    """A card's key is its name, unless it has one."""
    card = cards.values[key]
    place = cards.key_places[key]
    assert isinstance(card, Table)
    if not _NAME_KEYS.isdisjoint(map(str.lower, card.values)):
        return card._replace(place=place)
    return Table({"name": Scalar(key, place), **card.values}, {"name": place, **card.key_places}, place)


def _with_prose(node: Node) -> Node:
    """An empty list is no value, and a list of texts is paragraphs."""
    if isinstance(node, Series):
        return node._replace(is_prose=True) if node.items else Scalar("", node.place)
    if isinstance(node, Table):
        return node._replace(values={key: _with_prose(value) for key, value in node.values.items()})
    return node
