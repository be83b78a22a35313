"""What a trial did with each value that reached a deck: whether it was printed, used, or left out by a line."""

import html
from collections.abc import Iterator, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, Literal, NamedTuple

from printkit.art.icons import IconSet
from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.authoring.importing.card_words import CardWords, text_on
from printkit.base.places import Place
from printkit.base.reads import OMISSION
from printkit.content.components.entries import uniform_key
from printkit.content.components.shaping import TAKEN_KEYS
from printkit.content.model import Component
from printkit.content.nested.parts import is_for_a_program, is_no_word
from printkit.content.quiz.choices import is_a_letter, is_a_setting
from printkit.content.quiz.columns import QuizColumns
from printkit.content.quiz.decks import quiz_of
from printkit.content.records import OWN_KEYS, Record
from printkit.layout.kit import Deck, Piece
from printkit.source.card_lists.signs import means
from printkit.source.nodes import Node, Scalar, Series, Table, scalars
from printkit.source.yes_and_no import truth_of

if TYPE_CHECKING:
    from printkit.content.tools.reading import ToolReading

# Tells one value of a file from the others, in any reading of it: a cell's name, or else a line and a column.
ValuePosition = str | tuple[int, int]
# The first two are of a value in a card's field: nothing read the field, or it was read and the value did not print.
# The rest never reached a field: a part of a card, the key of one named card, other keys that are data, a sheet's cells
# outside its table, and the rest of a JSON or YAML file.
LossKind = Literal["unread", "unprinted", "dropped", "ids", "keys", "cells", "outside"]

_ACTED_ON = ("copies", "back", "template", "waive")  # by printkit itself, with no template reading them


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


class _FieldValue(NamedTuple):
    """A single value in a card's field, with the keys that lead to it."""

    path: str
    value: Scalar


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
        self.tool_files: dict[str, Node] = {}  # all that a file for another tool holds, by its deck
        self.dropped_whole: set[int] = set()  # the identities of its objects and lists that need no walk
        self._steering: dict[ValuePosition, list[str]] = {}  # the parts of its values that say how to print

    def settle_all(self, node: Node) -> None:
        self.settled.update([position_of(value.place) for value in scalars(node)])

    def add_deck(self, component: Component, deck: Deck) -> None:
        pieces: dict[int, list[Piece]] = {}
        for piece in deck.pieces:
            pieces.setdefault(piece.number, []).append(piece)

        tool = component.typed.tool
        for part in tool.account.steering if tool else ():
            self._steering.setdefault(position_of(part.place), []).append(part.text)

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

        # 3. If it was read for a tool, its entries must have had all that the description does not drop.
        if tool:
            self.tool_files[component.name] = tool.whole
            self._add_reading(tool)

    def _add_reading(self, reading: "ToolReading") -> None:
        """Settle what a tool's description drops or uses, and unsettle any value that it has cut short."""
        kept: dict[ValuePosition, list[str]] = {}
        for value in scalars(reading.entries):
            kept.setdefault(position_of(value.place), []).append(value.text)
        for value in scalars(reading.whole):
            position = position_of(value.place)
            parts = kept.get(position, []) + self._steering.get(position, [])
            if not parts:
                continue
            if value.text not in parts and not CardWords(map(html.unescape, parts)).has_words_of(value.text):
                self.settled.discard(position)
            elif position not in kept:
                self.settled.add(position)
        for node in reading.account.dealt_with:
            self.settle_all(node)
        self.dropped_whole.update(id(node) for node in reading.account.dealt_with if not isinstance(node, Scalar))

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
        quiz = None
        if any(read.kind == "quiz" for read in reads):
            quiz = quiz_of(record.schema).columns

        # 1. Find the values that are to print.
        shows_something = is_told
        losses = []
        positions = set()
        to_print = []
        for key, node in record.entry.values.items():
            is_read = record.schema.reads.get(key) in reads
            shows_something |= is_read and key not in OWN_KEYS
            values = list(_values_in(node, key))
            for inner in values:
                positions.add(position_of(inner.value.place))
                if is_told or key in _ACTED_ON:
                    continue
                if not is_read:
                    losses.append(Loss("unread", deck, key, inner.value))
                elif not (quiz and _points_to_a_choice(inner, values, quiz)):
                    to_print.append(inner)

        # 2. Let each take its words from the card.
        for inner in sorted(to_print, key=partial(self._turn_to_take, words)):
            if words.take(inner.value.text):
                self.printed.add(position_of(inner.value.place))
            elif not self._steers(inner.value) and not _is_used(inner):
                losses.append(Loss("unprinted", deck, *inner))

        # 3. Several values may have been made of one, which is settled only if all of them are.
        for loss in losses:
            self.losses.setdefault(position_of(loss.value.place), loss)
        self.settled |= positions - {position_of(loss.value.place) for loss in losses}
        held |= positions
        return shows_something

    def _steers(self, value: Scalar) -> bool:
        return bool(self._steering) and value.text in self._steering.get(position_of(value.place), ())

    def _turn_to_take(self, words: CardWords, inner: _FieldValue) -> tuple[int, ...]:
        """Put longer values first, and those for a program last. Of equal numbers, one whose label prints is first."""
        path, value = inner
        _, dot, key = path.rpartition(".")
        is_an_inner_id = bool(dot) and is_for_a_program(key)
        is_unlikely = is_an_inner_id or path in TAKEN_KEYS or is_no_word(value.text) or self._steers(value)
        lacks_its_label = value.text.isdecimal() and not words.has_all_of(key)
        return is_unlikely, -len(value.text), lacks_its_label, path.count(".")


def _has_failed(piece: Piece) -> bool:
    has_errors = any(problem.severity == "error" for problem in piece.problems)
    return has_errors or any(OMISSION in remarks for remarks in piece.remarks)


def _values_in(node: Node, path: str) -> Iterator[_FieldValue]:
    if isinstance(node, Scalar):
        yield _FieldValue(path, node)
    elif isinstance(node, Series):
        for item in node.items:
            yield from _values_in(item, path)
    elif isinstance(node, Table):
        for key, value in node.values.items():
            yield from _values_in(value, f"{path}.{key}")


def _points_to_a_choice(inner: _FieldValue, beside: Sequence[_FieldValue], quiz: QuizColumns) -> bool:
    """Tell whether a value only says which choice is right, or is what a choice is called for that."""
    key, _, parts = inner.path.partition(".")
    text = inner.value.text
    if key in (quiz.answer, *quiz.more_answers):
        return (len(text) < 3 and "." not in inner.path) or text in ("0", "1") or is_a_letter(text)
    last_key = parts.rpartition(".")[2]
    if key not in quiz.choices or len(text) > 2 or not is_a_setting(last_key, text):
        return False
    if means(last_key, "quiz.scores"):  # they show the right choice only where the others have none
        return any(other.path == inner.path and other.value.text == "0" for other in beside)
    return True


def _is_used(inner: _FieldValue) -> bool:
    """Tell whether a value that a template read does its work without printing as words."""
    path, value = inner
    if path in TAKEN_KEYS or value.is_switch or truth_of(value.text) is not None:
        return True
    text = value.text.lower()
    is_whole_field = "." not in path
    return is_whole_field and (text.endswith(PICTURE_SUFFIXES) or text.replace(" ", "-") in IconSet())
