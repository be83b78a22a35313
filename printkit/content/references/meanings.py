"""What a value may be, as far as that can be told without working it out.

A list of cards means the same as one of its cards, since only whose they are matters.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from printkit.content.references.index import NameStyle, ReferenceKind
from printkit.content.references.spots import TextSpot


@dataclass(frozen=True)
class Sense:
    """One thing that a value may be. This plain one leads to nothing that has a name, as a number does not."""


ValueMeaning: TypeAlias = frozenset[Sense]  # empty for a value that is surely absent
NameMeanings: TypeAlias = Mapping[str, ValueMeaning]


@dataclass(frozen=True)
class EveryDeck(Sense):
    """`components`."""


@dataclass(frozen=True)
class WholeDeck(Sense):
    deck: str


@dataclass(frozen=True)
class CardOf(Sense):
    deck: str
    number: int = 0  # of a section, since each of those is followed by itself


@dataclass(frozen=True)
class CellOf(Sense):
    """The words that a deck's cards have in one field."""

    deck: str
    key: str


@dataclass(frozen=True)
class NameOf(Sense):
    """The name of a deck, or of one of its cards or fields."""

    kind: ReferenceKind
    deck: str
    style: NameStyle = "name"


@dataclass(frozen=True)
class Alias(Sense):
    """Marks a variable that is called after a component or a field, so that to spell it is to name that."""

    kind: ReferenceKind
    deck: str = ""


@dataclass(frozen=True)
class TypedWords(Sense):
    spot: TextSpot


@dataclass(frozen=True)
class ListOf(Sense):
    items: tuple[ValueMeaning, ...]


@dataclass(frozen=True)
class MapOf(Sense):
    pairs: tuple[tuple[ValueMeaning, ValueMeaning], ...]


ABSENT: ValueMeaning = frozenset()
OTHER: ValueMeaning = frozenset((Sense(),))


def meaning(*senses: Sense) -> ValueMeaning:
    return frozenset(senses)


def any_of(meanings: Iterable[ValueMeaning]) -> ValueMeaning:
    return ABSENT.union(*meanings)


def flattened(value: ValueMeaning) -> Iterator[Sense]:
    """Give the single things in a value, however deep its lists are. A map stands for its keys."""
    for sense in value:
        match sense:
            case ListOf(items=items):
                yield from flattened(any_of(items))
            case MapOf(pairs=pairs):
                yield from flattened(any_of(key for key, _ in pairs))
            case WholeDeck(deck=deck):
                yield CardOf(deck)
            case _:
                yield sense


def spots_in(value: ValueMeaning) -> list[TextSpot]:
    return [sense.spot for sense in flattened(value) if isinstance(sense, TypedWords)]


def pairs_in(value: ValueMeaning) -> list[tuple[ValueMeaning, ValueMeaning]]:
    pairs: list[tuple[ValueMeaning, ValueMeaning]] = []
    for sense in value:
        if isinstance(sense, MapOf):
            pairs += sense.pairs
    return pairs


def item_at(value: ValueMeaning, position: int) -> ValueMeaning:
    """Give one item of a list that is written out. Any other list's items are all alike."""
    found = set[Sense]()
    for sense in value:
        if isinstance(sense, ListOf):
            found.update(*sense.items[position : position + 1])
        elif isinstance(sense, WholeDeck):
            found.add(CardOf(sense.deck))
        else:
            found.add(sense)
    return frozenset(found)
