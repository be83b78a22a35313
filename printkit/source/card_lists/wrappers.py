"""Lists whose every item is wrapped in a key, as in {"card": {...}} and {"Fox": {...}}."""

from collections.abc import Sequence

from printkit.source.card_lists.as_typed import with_its_key
from printkit.source.card_lists.keyed import KeyedValue, keyed_values, paired_cards
from printkit.source.card_lists.signs import has_a_name, is_metadata, is_most, means, role_of, tables_of
from printkit.source.nodes import Table


def unwrapped(items: Sequence[Table]) -> list[Table]:
    """Take each card out of its wrapper. Give no cards if they have none."""
    if cards := _in_one_wrapper(items):
        return cards
    if any(len(item.values) != 1 for item in items):
        return []
    pairs = [keyed_values(item)[0] for item in items]
    keys = {pair.key.text for pair in pairs}
    if all(map(role_of, keys)):
        return []
    inner = tables_of(pair.value for pair in pairs)
    if len(inner) == len(pairs):
        return _keyed_objects(pairs, inner, are_kinds=len(keys) < len(pairs))
    if inner or len(keys) < 2 or not is_most(len(keys), len(pairs)):
        return []
    return paired_cards(pairs)


def _in_one_wrapper(items: Sequence[Table]) -> list[Table]:
    """Find cards that are all under the same key, with nothing beside it but ids and the like."""
    wrapping = [key for key, value in items[0].values.items() if isinstance(value, Table)]
    if len(wrapping) != 1:
        return []
    (key,) = wrapping
    is_called_so = means(key, "nesting.wrappers")
    if not is_called_so and (role_of(key) or len(items) == 1):
        return []
    cards = []
    for item in items:
        card = item.values.get(key)
        beside = item.values.keys() - {key}
        if not isinstance(card, Table) or (beside and not is_called_so):
            return []
        if not all(map(_is_a_wrappers_own, beside)):
            return []
        cards.append(card)
    return cards


def _is_a_wrappers_own(key: str) -> bool:
    return is_metadata(key) and not role_of(key)


def _keyed_objects(pairs: Sequence[KeyedValue], cards: Sequence[Table], are_kinds: bool) -> list[Table]:
    """Give each object its key: as its type where the keys repeat and it has a name, or else as its name."""
    keyed = []
    for (key, _), card in zip(pairs, cards, strict=True):
        if are_kinds and has_a_name(card) and "type" not in card.values:
            keyed.append(Table({**card.values, "type": key}, {**card.key_places, "type": key.place}, card.place))
        else:
            keyed.append(with_its_key(key, card))
    return keyed
