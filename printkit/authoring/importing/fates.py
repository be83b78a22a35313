"""What a trial did with each value that reached a deck: whether it was printed, used, or left out by a line."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Literal, NamedTuple

from printkit.art.icons import IconSet
from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.authoring.importing.card_words import CardWords, text_on
from printkit.base.places import Place
from printkit.base.reads import OMISSION
from printkit.content.components.entries import uniform_key
from printkit.content.components.shaping import TAKEN_KEYS
from printkit.content.model import Component
from printkit.content.quiz.choices import is_a_letter
from printkit.content.records import OWN_KEYS, Record
from printkit.layout.kit import Deck, Piece
from printkit.source.nodes import Node, Scalar, Series, Table, scalars
from printkit.source.yes_and_no import truth_of

# Tells one value of a file from the others, in any reading of it: a cell's name, or else a line and a column.
ValuePosition = str | tuple[int, int]
# The first two are of a value in a card's field: nothing read the field, or it was read and the value did not print.
# The rest never reached a field: a part of a card, the key of one named card, other keys that are data, a sheet's cells
# outside its table, and the rest of a JSON or YAML file.
LossKind = Literal["unread", "unprinted", "dropped", "ids", "keys", "cells", "outside"]

_ACTED_ON = ("copies", "back", "template", "waive")  # by printkit itself, with no template reading them
_ENOUGH = 0.5  # of the words of a value that was read. Some of the others may be marks of its own program's


class Loss(NamedTuple):
    """A value that nothing accounts for."""

    kind: LossKind
    deck: str  # empty if it belongs to none
    path: str
    value: Scalar
    is_listed: bool = False  # whether it is in a list, or among many alike


class TriedCard(NamedTuple):
    deck: str
    entry: Table
    words: CardWords


def position_of(place: Place) -> ValuePosition:
    return place.cell or (place.line, place.column)


class Fates:
    """The fate of every value that the tried decks hold, by its position in the data file."""

    def __init__(self) -> None:
        self.settled: set[ValuePosition] = set()  # printed, used, or left out by a line
        self.printed: set[ValuePosition] = set()  # those of them whose words are on a card
        self.losses: dict[ValuePosition, Loss] = {}  # a value that several cards share is lost only if none settles it
        self.cards: dict[ValuePosition, TriedCard] = {}  # by where their entries start
        self.blank_decks: set[str] = set()  # those on which no value prints

    def settle_all(self, node: Node) -> None:
        self.settled.update([position_of(value.place) for value in scalars(node)])

    def add_deck(self, component: Component, deck: Deck) -> None:
        pieces: dict[int, list[Piece]] = {}
        for piece in deck.pieces:
            pieces.setdefault(piece.number, []).append(piece)

        # 1. Follow each field of each card on to its sides.
        text_of = cache(text_on)  # most cards share their back
        held: set[ValuePosition] = set()
        shows_something = False
        for record in component.records:
            own = pieces.get(record.number, [])
            words = CardWords(text_of(side) for piece in own for side in (piece.front, piece.back) if side)
            self.cards[position_of(record.entry.place)] = TriedCard(component.name, record.entry, words)
            shows_something |= self._add_card(record, own, words, held)
        if not shows_something:
            self.blank_decks.add(component.name)

        # 2. Whatever else its entries hold must have been taken away by a line.
        self._add_left_out(component, held)

    def _add_left_out(self, component: Component, held: set[ValuePosition]) -> None:
        """Settle the values that `leave_out`, `blank` and `where` keep off the cards. `held` are those on cards."""
        keys = component.typed.keys
        named = set()
        if "leave_out" in keys:
            for name in scalars(keys["leave_out"]):
                named |= {uniform_key(name.text), uniform_key(name.text.partition(".")[0])}
        blank = keys.get("blank")
        if isinstance(blank, Table):
            named |= set(map(uniform_key, blank.values))
        chosen = {record.entry.place for record in component.records}
        for entry in component.typed.entries:
            self.cards.setdefault(position_of(entry.place), TriedCard(component.name, entry, CardWords(())))
            is_filtered = "where" in keys and entry.place not in chosen
            for key, node in entry.values.items():
                if is_filtered or key in named:
                    self.settled.update({position_of(value.place) for value in scalars(node)} - held)

    def _add_card(self, record: Record, pieces: Sequence[Piece], words: CardWords, held: set[ValuePosition]) -> bool:
        """Note the fate of each of a card's values, and tell whether any field of it was to be shown."""
        deck = record.schema.component
        reads = frozenset().union(*(side for piece in pieces for side in piece.reads))
        is_told = not record.copies or any(map(_has_failed, pieces))  # by `copies`, or by an error
        is_a_quiz = any(read.kind == "quiz" for read in reads)
        shows_something = is_told
        for key, node in record.entry.values.items():
            is_read = record.schema.reads.get(key) in reads
            shows_something |= is_read and key not in OWN_KEYS
            for path, value in _values_in(node, key):
                position = position_of(value.place)
                held.add(position)
                if is_told or key in _ACTED_ON:
                    self.settled.add(position)
                elif not is_read:
                    self.losses.setdefault(position, Loss("unread", deck, key, value))
                elif words.share_of(value.text) >= _ENOUGH:
                    self.settled.add(position)
                    self.printed.add(position)
                elif _is_used(value, path, is_a_quiz):
                    self.settled.add(position)
                else:
                    self.losses.setdefault(position, Loss("unprinted", deck, path, value))
        return shows_something


def _has_failed(piece: Piece) -> bool:
    has_errors = any(problem.severity == "error" for problem in piece.problems)
    return has_errors or any(OMISSION in remarks for remarks in piece.remarks)


def _values_in(node: Node, path: str) -> Iterator[tuple[str, Scalar]]:
    """Give each single value inside a node, with the keys that lead to it."""
    if isinstance(node, Scalar):
        yield path, node
    elif isinstance(node, Series):
        for item in node.items:
            yield from _values_in(item, path)
    elif isinstance(node, Table):
        for key, value in node.values.items():
            yield from _values_in(value, f"{path}.{key}")


def _is_used(value: Scalar, path: str, is_a_quiz: bool) -> bool:
    """Tell whether a value that a template read does its work without printing as words."""
    text = value.text.lower()
    if path in TAKEN_KEYS or value.is_switch or truth_of(value.text) is not None:
        return True
    if is_a_quiz and (len(text) < 3 or is_a_letter(text)):  # it says which choice is right
        return True
    is_whole_field = "." not in path
    return is_whole_field and (text.endswith(PICTURE_SUFFIXES) or text.replace(" ", "-") in IconSet())
