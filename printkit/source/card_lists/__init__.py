"""Finding the cards in a JSON or YAML data file, and choosing the list that a deck asks for."""

from collections.abc import Collection
from typing import NamedTuple

from printkit.base.known_names import suggest
from printkit.base.problems import Fault, Problems
from printkit.source.card_lists.as_typed import name_of, typed_lists
from printkit.source.card_lists.encoded import decoded
from printkit.source.card_lists.finding import FoundList, by_items, by_keys, lists_in, surest, with_their_lists
from printkit.source.card_lists.inner_lists import inner_deck
from printkit.source.card_lists.signs import tables_of
from printkit.source.header_words import plain_header
from printkit.source.nodes import Node, Route, Scalar, Series, Table

_WHOLE_FILE = "."


class DeckNeeds(NamedTuple):
    """What a deck's own file shows of the entries that it was written for."""

    keys: Collection[str] = ()  # that it renames, declares or leaves out
    has_own_template: bool = False


def every_list(node: Node) -> dict[str, Series]:
    """Find the lists of cards, and any lists of plain words beside them, by the keys that lead to each.

    Those have dots between them. A list that is the whole file is called "".
    """
    return {name_of(deck.route): deck.cards for deck in lists_in(node)}


def chosen_list(node: Node, wanted: Scalar | None, problems: Problems, needs: DeckNeeds | None = None) -> Series:
    """Give the list that is named, or else the only list of cards."""
    needs = needs or DeckNeeds()
    if wanted:
        cards = _named_list(node, wanted, needs)
    else:
        cards = _only_list(node, needs, problems)
    cards = decoded(cards)
    return cards._replace(items=tuple(map(_with_prose, cards.items)))


def _named_list(node: Node, wanted: Scalar, needs: DeckNeeds) -> Series:
    lists = every_list(node)
    name = "" if wanted.text == _WHOLE_FILE else wanted.text
    typed = typed_lists(node).get(name)
    meant = lists.get(name) or _at_its_keys(node, name, ()) or inner_deck(lists, name)
    if typed and (not name or meant is None or _is_needed(typed, meant, needs.keys)):
        return typed
    if meant is None:
        raise Fault(f'this file has no list "{wanted.text}"', suggest(wanted.text, filter(None, lists)), wanted.place)
    return meant


def _at_its_keys(node: Node, name: str, route: Route) -> Series | None:
    """Follow a name to a deck that is a part of a larger one, or is one reading of an object of lists."""
    if not name:
        for deck in lists_in(node, route):
            if deck.route == route:
                return deck.cards
        return node._replace(route=route) if isinstance(node, Series) else None
    if not isinstance(node, Table):
        return None
    for key, value in node.values.items():
        if name == key or name.startswith(f"{key}."):
            return _at_its_keys(value, name[len(key) + 1 :], (*route, key))
    if name == "keys" and with_their_lists(node):
        return by_keys(node, route).cards
    if name == "items" and with_their_lists(node):
        return by_items(node, route).cards
    return None


def _only_list(node: Node, needs: DeckNeeds, problems: Problems) -> Series:
    found = surest(lists_in(node))
    typed = list(typed_lists(node).values())
    if len(typed) == 1 and _stays_as_typed(typed[0], found, needs):
        return typed[0]
    if not found:
        raise Fault("there is no list of cards in this file", place=node.place)
    if len(found) > 1:
        names = [name_of(deck.route) for deck in found]
        hint = f"say which in the deck's YAML file, as in worksheet: {names[0]}"
        raise Fault(f"this file has several lists: {', '.join(names[:12])}", hint, node.place)
    if found[0].cards.readings:
        _warn_of_either(found[0], problems)
    return found[0].cards


def _stays_as_typed(typed: Series, found: list[FoundList], needs: DeckNeeds) -> bool:
    """Tell whether to take a file's one list as it is typed, since the deck was written for that."""
    if not found:
        return True
    if not tables_of(typed.items[:1]):
        return False
    if any(deck.route == typed.route and not deck.cards.is_reshaped for deck in found):
        return len(found) > 1 or _is_needed(typed, found[0].cards, needs.keys)
    if needs.has_own_template and found[0].cards.is_reshaped:
        return True
    return _is_needed(typed, found[0].cards, needs.keys)


def _is_needed(typed: Series, meant: Series, named_keys: Collection[str]) -> bool:
    """Tell whether the deck names a key that its entries have only as they are typed."""
    if not named_keys:
        return False
    only_typed = _keys_in(typed) - _keys_in(meant)
    return any(plain_header(name.partition(".")[0]) in only_typed for name in named_keys)


def _keys_in(cards: Series) -> set[str]:
    keys: set[str] = set()
    for card in tables_of(cards.items):
        keys.update(card.values)
    return set(map(plain_header, keys))


def _warn_of_either(deck: FoundList, problems: Problems) -> None:
    keys = name_of((*deck.route, "keys"))
    items = name_of((*deck.route, "items"))
    message = "nothing shows whether each of these lists is one card, or a category of cards"
    hint = f'for a card to each list, give the deck "worksheet: {keys}"; for one to each word, "worksheet: {items}"'
    problems.warning(deck.cards.place, message, hint)


def _with_prose(node: Node) -> Node:
    """Mark each list in a card as paragraphs. A list with nothing in it is no value."""
    if isinstance(node, Series) and all(isinstance(item, Scalar) and not item.text for item in node.items):
        return Scalar("", node.place)
    if isinstance(node, Series):
        return node._replace(is_prose=True)
    if isinstance(node, Table):
        return node._replace(values={key: _with_prose(value) for key, value in node.values.items()})
    return node
