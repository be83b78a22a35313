"""The other reading of a deck whose cards each hold a list: the cards are categories, and their items are the cards."""

from collections.abc import Mapping

from printkit.source.card_lists.groups import as_one_deck, group_in
from printkit.source.card_lists.signs import tables_of
from printkit.source.card_lists.wrappers import unwrapped
from printkit.source.nodes import Series


def inner_name(outer: str, key: str) -> str:
    """Name the deck that is made of the lists under one key of another's cards."""
    return f"{outer}.{key}" if outer else key


def outer_name(decks: Mapping[str, Series], name: str) -> str | None:
    """Find the deck whose cards hold the lists that a name leads to."""
    outer, _, key = name.rpartition(".")
    if outer in decks and any(isinstance(card.values.get(key), Series) for card in tables_of(decks[outer].items)):
        return outer
    return None


def inner_deck(decks: Mapping[str, Series], name: str) -> Series | None:
    """Make a card of each item of the lists that a name leads to."""
    outer = outer_name(decks, name)
    if outer is None:
        return None
    _, _, key = name.rpartition(".")
    groups = []
    for holder in tables_of(decks[outer].items):
        held = holder.values.get(key)
        if not isinstance(held, Series):
            continue
        cards = held.items
        if cards and len(tables_of(cards)) == len(cards):
            cards = tuple(unwrapped(tables_of(cards))) or cards
        groups.append(group_in(holder, None)._replace(cards=cards))
    route = (*(decks[outer].route or ()), key)
    return Series(tuple(as_one_deck(groups)), decks[outer].place, route=route, is_reshaped=True)
