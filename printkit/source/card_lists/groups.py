"""Cards that are filed under categories, sets or levels, as one deck in which each card says where it was."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from printkit.source.card_lists.keyed import card_of
from printkit.source.card_lists.signs import (
    SAMPLE,
    are_numbers,
    are_sentences,
    facts_of,
    has_a_question,
    is_a_grouping,
    means,
    role_of,
    tables_of,
    texts_of,
)
from printkit.source.header_words import plain_header
from printkit.source.nodes import Node, Scalar, Table

_MOST_FACTS = 8  # that a group hands on to each of its cards
_ALIKE = 0.6  # the share of their usual fields that groups of one deck have in common


class CardGroup(NamedTuple):
    cards: Sequence[Node]
    label: Scalar | None = None
    label_key: str = ""  # what the file calls such a label, if it says
    facts: dict[str, Scalar] = {}  # that hold for each of its cards  # noqa: RUF012


def group_in(holder: Table, key: Scalar | None) -> CardGroup:
    """Make a group, with no cards yet, for an object that holds some. It goes by its name, its key or its category."""
    singles = {name: value for name, value in holder.values.items() if isinstance(value, Scalar) and value.text}
    groupings = {name: value for name, value in singles.items() if is_a_grouping(name)}
    titles = [value for name, value in singles.items() if role_of(name) == "name"]
    facts = dict(islice(facts_of(holder).items(), _MOST_FACTS))
    if titles or key:
        return CardGroup((), next(iter(titles), key), facts=facts | groupings)
    if not groupings:
        return CardGroup((), facts=facts)
    first = next(iter(groupings))
    label = groupings.pop(first)
    return CardGroup((), label, first, facts | groupings)


def are_alike(groups: Sequence[CardGroup]) -> bool:
    """Tell whether the groups are all of plain words, or nearly all have cards with much the same fields."""
    fields = [_usual_fields(group.cards) for group in groups if group.cards]
    if not all(fields):
        return not any(fields)
    counts = Counter(key for keys in fields for key in keys)
    shared = {key for key, count in counts.items() if 2 * count > len(fields)}
    alike = [keys for keys in fields if len(keys & shared) >= _ALIKE * len(keys | shared)]
    return 5 * len(alike) >= 4 * len(fields)


def _usual_fields(cards: Sequence[Node]) -> set[str]:
    sample = tables_of(cards[:SAMPLE])
    counts = Counter(key for card in sample for key in card.values)
    return {key for key, count in counts.items() if 2 * count >= len(sample)}


def as_one_deck(groups: Sequence[CardGroup]) -> list[Node]:
    """List every group's cards, each with its group's label and facts."""
    words = [text for group in groups for text in texts_of(group.cards[:SAMPLE])]
    bare_key = "text" if are_sentences(words) else "name"
    label_key = _key_for_labels(groups)
    cards: list[Node] = []
    for group in groups:
        inherited = dict(group.facts)
        if label_key and group.label:
            inherited[label_key] = group.label
        for card in group.cards:
            if isinstance(card, Scalar):
                card = card_of({bare_key: card}, card)
            cards.append(_with_added(card, inherited))
    return cards


def _with_added(card: Node, inherited: dict[str, Scalar]) -> Node:
    if not isinstance(card, Table):
        return card
    added: dict[str, Node] = {key: value for key, value in inherited.items() if key not in card.values}
    places = {key: value.place for key, value in added.items()}
    return Table(card.values | added, card.key_places | places, card.place)


def _key_for_labels(groups: Sequence[CardGroup]) -> str | None:
    """Choose a free field for the labels. There is none if they add nothing to what the cards say."""
    if all(map(_says_its_label, groups)):
        return None
    first = groups[0]
    if len(groups) == 1 and not first.label_key:
        return None
    cards = tables_of(card for group in groups for card in group.cards[:SAMPLE])
    keys = {key for card in cards for key in card.values} | first.facts.keys()
    taken = set(map(plain_header, keys))
    if any(means(key, "quiz.category") for key in keys):
        taken.add("category")
    if any(role_of(key) == "type" for key in keys):
        taken.add("type")
    labels = [group.label.text for group in groups if group.label]
    wanted = ["type", "category", "set", "group"]
    if any(map(has_a_question, cards[:1])):
        wanted.insert(0, "category")
    if all(means(label, "nesting.difficulties") for label in labels):
        wanted.insert(0, "difficulty")
    if are_numbers(labels):
        wanted.insert(0, "group")
    if first.label_key:
        wanted.insert(0, first.label_key)
    return next((key for key in wanted if plain_header(key) not in taken), "filed under")


def _says_its_label(group: CardGroup) -> bool:
    if group.label is None:
        return True
    label = plain_header(group.label.text)
    if label.isdecimal():  # which may equal a cost by chance
        return False
    for card in group.cards[:SAMPLE]:
        if not isinstance(card, Table) or label not in map(plain_header, texts_of(card.values.values())):
            return False
    return True
