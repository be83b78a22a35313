"""The walk through a JSON or YAML file that finds its decks, whatever their shape."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from printkit.source.card_lists.as_typed import MOST_LISTS, has_like_objects, name_of, named_by_their_keys
from printkit.source.card_lists.groups import CardGroup, are_alike, as_one_deck, group_in
from printkit.source.card_lists.keyed import (
    KeyedValue,
    are_pairs,
    cards_in_columns,
    keyed_values,
    lists_are_cards,
    may_be_either,
    paired_cards,
)
from printkit.source.card_lists.rows import cards_in_rows, under_headers
from printkit.source.card_lists.signs import (
    SAMPLE,
    are_numbers,
    are_sentences,
    has_a_name,
    has_a_question,
    is_a_grouping,
    is_list_of_words,
    is_metadata,
    is_most,
    is_one_card,
    keys_of_cards,
    means,
    role_of,
    tables_of,
    texts_of,
)
from printkit.source.card_lists.wrappers import unwrapped
from printkit.source.nodes import Node, Route, Scalar, Series, Table, scalars

_DEEPEST = 8
_MOST_FIELDS = 60  # of a file that is one card
_MOST_VALUES = 200  # in such a file
_FEW_FIELDS = 8


class FoundList(NamedTuple):
    route: Route  # the keys that lead to it, which may pass through a list
    cards: Series
    is_minor: bool = False  # it may be only tags or settings, so it counts only where there is nothing surer


def lists_in(node: Node, route: Route = ()) -> list[FoundList]:
    """Find the decks in a value, which is at the end of `route`."""
    if isinstance(node, Scalar) or len(route) > _DEEPEST:
        return []
    if isinstance(node, Series):
        return _in_a_list(node, route)
    return _in_an_object(node, route)


def surest(found: Sequence[FoundList]) -> list[FoundList]:
    """Leave out the minor lists, if there are others. One that is called "cards" or the like is never minor."""
    sure = [deck for deck in found if not deck.is_minor or _is_called_cards(deck.route)]
    return sure or list(found)


def _is_called_cards(route: Route) -> bool:
    return bool(route) and means(str(route[-1]), "nesting.cards")


def _reshaped(cards: Sequence[Node], holder: Node, route: Route, is_minor: bool = False) -> FoundList:
    return FoundList(route, Series(tuple(cards), holder.place, route=route, is_reshaped=True), is_minor)


def _in_a_list(series: Series, route: Route) -> list[FoundList]:
    as_typed = FoundList(route, series._replace(route=route))
    tables = tables_of(series.items)
    rows = [item for item in series.items if isinstance(item, Series)]
    if tables and len(tables) == len(series.items):
        if gathered := _gathered([(None, table) for table in tables], series, route):
            return gathered
        if cards := unwrapped(tables):
            return [_reshaped(cards, series, route)]
    if rows and tables and series.is_reshaped:  # documents, of which those that are no lists are about the file
        return _in_a_list(series._replace(items=tuple(item for row in rows for item in row.items)), route)
    if rows and len(rows) == len(series.items):
        cells = [cell for row in rows for cell in row.items]
        if cells and len(tables_of(cells)) == len(cells):
            return [_reshaped(cells, series, route)]
        return [_reshaped(cards_in_rows(rows), series, route, is_minor=True)]
    if tables or not route:
        return [as_typed]
    texts = texts_of(series.items[:SAMPLE])
    if not texts or are_numbers(texts):
        return []
    return [as_typed._replace(is_minor=True)]


def _gathered(holders: Sequence[tuple[Scalar | None, Table]], parent: Node, route: Route) -> list[FoundList]:
    """Take the cards out of objects that each hold some, such as categories with their questions."""
    held = [keys_of_cards(holder) for _, holder in holders[:SAMPLE]]
    if not is_most(sum(map(bool, held)), len(held)):
        return []
    groups: dict[Route, list[CardGroup]] = {}
    holding = {key for keys in held for key in keys}
    for label, holder in holders:
        group = group_in(holder, label)
        for key in [key for key in holder.values if key in holding]:
            for inner in surest(lists_in(holder.values[key], (*route, key))):
                groups.setdefault(inner.route, []).append(group._replace(cards=inner.cards.items))
    decks = [_reshaped(as_one_deck(grouped), parent, inner_route) for inner_route, grouped in groups.items()]
    return _joined_if_of_difficulties(decks, parent, route)


def _joined_if_of_difficulties(decks: list[FoundList], parent: Node, route: Route) -> list[FoundList]:
    """Join the decks that were gathered from keys such as "easy" and "hard" in each category."""
    keys = [str(deck.route[-1]) for deck in decks]
    if len(decks) < 2 or not all(means(key, "nesting.difficulties") or key.isdecimal() for key in keys):
        return decks
    groups = [CardGroup(deck.cards.items, Scalar(key, parent.place)) for key, deck in zip(keys, decks, strict=True)]
    return [_reshaped(as_one_deck(groups), parent, route)]


def _in_an_object(table: Table, route: Route) -> list[FoundList]:
    if cards := cards_in_columns(table) or _under_listed_headers(table):
        return [_reshaped(cards, table, route, is_minor=True)]
    if found := _of_objects(table, route):
        return found
    if not route and _is_a_lone_card(table):
        return [_reshaped([table], table, route)]
    if found := _of_words(table, route):
        return found
    inside = {key: lists_in(value, (*route, key)) for key, value in table.values.items()}
    return _filed_together(table, inside, route)


def _under_listed_headers(table: Table) -> list[Table]:
    """Read rows whose headers are a list beside them, as in {"columns": [...], "data": [[...]]}."""
    lists = {key: value for key, value in table.values.items() if isinstance(value, Series) and value.items}
    headers = [value for key, value in lists.items() if means(key, "nesting.headers") and is_list_of_words(value)]
    if not headers:
        return []
    for series in lists.values():
        rows = [row for row in series.items if isinstance(row, Series)]
        if len(rows) == len(series.items):
            return under_headers(headers[0], rows)
    return []


def _of_objects(table: Table, route: Route) -> list[FoundList]:
    """Read an object whose values are cards, or are sets of them. It may also say a little of itself."""
    objects = {key: value for key, value in table.values.items() if isinstance(value, Table)}
    is_pure = len(objects) == len(table.values)
    if not is_pure:
        objects = {key: value for key, value in objects.items() if not is_metadata(key)}
        if len(objects) < 2 or not all(map(is_metadata, table.values.keys() - objects.keys())):
            return []
    if not objects:
        return []
    holder = table._replace(values=dict(objects))
    if len(objects) > 1:
        labelled = [(Scalar(key, table.key_places[key]), value) for key, value in objects.items()]
        if gathered := _gathered(labelled, table, route):
            return gathered
    if not _are_cards(holder):
        return []
    called = _field_for_keys(objects)
    cards = named_by_their_keys(holder, route, called)
    return [FoundList(route, cards._replace(is_reshaped=not is_pure))]


def _are_cards(holder: Table) -> bool:
    """Tell whether some objects are cards, and not the sections of a file, or categories of words."""
    objects = tables_of(holder.values.values())
    if len(objects) == 1:
        (key,) = holder.values
        is_a_long_map = len(objects[0].values) > _MOST_FIELDS
        is_called_so = means(key, "nesting.cards", "nesting.perhaps_cards") and not has_a_name(objects[0])
        return has_like_objects(holder) and is_one_card(objects[0]) and not is_a_long_map and not is_called_so
    sample = objects[:SAMPLE]
    keys = [key for card in sample for key in card.values]
    if len(keys) > _FEW_FIELDS * len(sample) and 10 * len(set(keys)) > 9 * len(keys):
        return False  # categories of words, of which a few happen to be in two
    if has_like_objects(holder):
        return len(sample) > 3 or not any(map(keys_of_cards, sample))
    return len(set(keys)) < len(keys) and all(map(_has_only_short_parts, sample))


def _has_only_short_parts(card: Table) -> bool:
    """Tell whether an object has nothing in it that could be a deck."""
    for value in card.values.values():
        if isinstance(value, Series) and (not is_list_of_words(value) or are_sentences(texts_of(value.items))):
            return False
    return is_one_card(card)


def _field_for_keys(objects: dict[str, Table]) -> str:
    """Say what the keys of an object of cards are: ids, if they have figures and the cards go by something else."""
    first = next(iter(objects.values()))
    if (has_a_name(first) or has_a_question(first)) and all(any(map(str.isdigit, key)) for key in objects):
        return "id"
    if has_a_question(first) and all(key.islower() and " " not in key for key in objects):
        return "id"
    return "name"


def _is_a_lone_card(table: Table) -> bool:
    if len(table.values) > _MOST_FIELDS or not is_one_card(table):
        return False
    if len(list(islice(scalars(table), _MOST_VALUES + 1))) > _MOST_VALUES:
        return False
    titles = [key for key, value in table.values.items() if isinstance(value, Scalar) and role_of(key) == "name"]
    if has_a_question(table) and len(table.values) <= _FEW_FIELDS:
        return True
    if not titles:
        return False
    others = [pair for pair in keyed_values(table) if not is_metadata(pair.key.text)]
    if all(isinstance(pair.value, Series) for pair in others) and others:
        return any(role_of(key) == "text" for key in table.values) and len(others) == 1
    if any(role_of(pair.key.text) for pair in others) or len(table.values) <= _FEW_FIELDS:
        return any(not is_metadata(key) or role_of(key) == "text" for key in table.values)
    return not are_pairs(others) or are_numbers(texts_of(pair.value for pair in others))


def _of_words(table: Table, route: Route) -> list[FoundList]:
    """Read an object whose keys are words, each with its sentence, its meaning or its list."""
    pairs = keyed_values(table)
    if not pairs:
        return []
    if are_pairs(pairs):
        usual_keys = sum(is_metadata(key) or bool(role_of(key)) for key in table.values)
        if 2 * usual_keys >= len(pairs) or any(map(_is_a_deck_of_words, pairs)):
            return []
        return [_reshaped(paired_cards(pairs), table, route, is_minor=True)]
    listed = with_their_lists(table)
    lists = [pair.value for pair in listed if isinstance(pair.value, Series)]
    if route or any(words.items for words in lists):  # empty ones count only where they are the whole file
        lists = [words for words in lists if words.items]
    if not lists or (len(lists) <= _FEW_FIELDS and any(map(_is_a_deck_of_words, listed))):
        return []
    if not may_be_either(lists):
        return [by_keys(table, route)] if lists_are_cards(lists) else []
    if lists_are_cards(lists):
        return [_with_readings(by_keys(table, route), "keys", "items")]
    return [_with_readings(by_items(table, route), "items", "keys")]


def _with_readings(deck: FoundList, *readings: str) -> FoundList:
    names = tuple(name_of((*deck.route, reading)) for reading in readings)
    return deck._replace(cards=deck.cards._replace(readings=names))


def _is_a_deck_of_words(pair: KeyedValue) -> bool:
    return isinstance(pair.value, Series) and means(pair.key.text, "nesting.cards", "nesting.perhaps_cards")


def with_their_lists(table: Table) -> list[KeyedValue]:
    """Give an object's keys with their lists of words, if it has nothing else but its metadata."""
    listed = []
    for pair in keyed_values(table):
        is_empty = isinstance(pair.value, Scalar) and not pair.value.text
        if is_empty or is_list_of_words(pair.value):
            listed.append(pair)
        elif not is_metadata(pair.key.text):
            return []
    return listed


def by_keys(table: Table, route: Route) -> FoundList:
    """Make a card of each key, with its list."""
    return _reshaped(paired_cards(with_their_lists(table)), table, route, is_minor=True)


def by_items(table: Table, route: Route) -> FoundList:
    """Make a card of each item of each list, with the key as its type."""
    groups = [CardGroup(value.items, key) for key, value in with_their_lists(table) if isinstance(value, Series)]
    return _reshaped(as_one_deck(groups), table, route, is_minor=True)


def _filed_together(table: Table, inside: dict[str, list[FoundList]], route: Route) -> list[FoundList]:
    """Join the decks under an object's keys, if they are categories of one deck. Otherwise give each by itself."""
    every = [deck for found in inside.values() for deck in found]
    has_objects = not all(deck.is_minor for deck in every)
    members: dict[str, FoundList] = {}
    for key, found in inside.items():
        found = [deck for deck in found if deck.is_minor != has_objects]
        if len(found) > 1:
            return every
        if found and (has_objects or not _is_about_the_deck(key, inside)):
            members[key] = found[0]
    if len(members) == 1 and not has_objects:
        return list(members.values())
    if len(members) < 2 or (has_objects and any(means(key, "nesting.cards") for key in members)):
        return every
    groups = [_group_under(key, table, deck, route) for key, deck in members.items()]
    if len(groups) > MOST_LISTS and any(map(has_a_name, tables_of(groups[0].cards[:1]))):
        groups = [group._replace(label=None) for group in groups]  # a database that is filed by names or by sets
    elif len(groups) <= MOST_LISTS and not are_alike(groups):
        return every
    return [_reshaped(as_one_deck(groups), table, route, is_minor=not has_objects)]


def _is_about_the_deck(key: str, inside: dict[str, list[FoundList]]) -> bool:
    """Tell whether a list of words is the file's tags, its authors or the like, beside some other list."""
    return is_metadata(key) and len(inside) <= _FEW_FIELDS


def _group_under(key: str, table: Table, deck: FoundList, route: Route) -> CardGroup:
    """Make a group of the cards under one key. In {"levels": {"1": [...]}}, its label is a level."""
    label_key = name_of(route[-1:]).removesuffix("s")
    if not is_a_grouping(label_key):
        label_key = ""
    return CardGroup(deck.cards.items, Scalar(key, table.key_places[key]), label_key)
