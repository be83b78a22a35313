"""Holds that every value of a data file is printed, used, or left out by a line, and lists those that are not.

It walks the file as it was parsed, and asks the trial's `Fates` about each value. Nothing that was guessed counts.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from printkit.authoring.importing.fates import Fates, Loss, LossKind, TriedCard, position_of
from printkit.authoring.importing.sheets import DataFile
from printkit.base.places import Place
from printkit.content.columns.roles import Column
from printkit.source.card_lists.signs import is_number
from printkit.source.nodes import Node, Scalar, Series, Table, scalars
from printkit.source.sheets.grid import column_letters

_MANY = 4  # objects side by side, which are then as good as a list


class Leftover(NamedTuple):
    """The values under one name that nothing accounts for."""

    kind: LossKind
    deck: str  # empty if they belong to none
    path: str
    values: list[Scalar]
    is_listed: bool


def leftovers_of(file: DataFile, decks: Mapping[str, str], fates: Fates) -> list[Leftover]:
    """List what is unaccounted for. `decks` names the deck that was tried for each sheet, by the sheet's title.

    Any other sheet has a line that passes it over, or an error.
    """
    walk = _Walk(fates)
    for sheet in file.sheets:
        if sheet.title not in decks:
            fates.settle_all(sheet.rows)
    if file.tree:
        walk.node(file.tree, "", None, is_listed=False)
        walk.keys_in_cards()
    else:
        for sheet in file.sheets:
            if sheet.title in decks:
                deck = decks[sheet.title]
                walk.sheet(fates.tool_files.get(deck, sheet.rows), deck)
    return _grouped(walk.losses)


def _grouped(losses: Sequence[Loss]) -> list[Leftover]:
    groups: dict[tuple[LossKind, str, str], list[Loss]] = {}
    for loss in losses:
        groups.setdefault((loss.kind, loss.deck, loss.path), []).append(loss)
    leftovers = []
    for (kind, deck, path), alike in groups.items():
        values = [loss.value for loss in alike]
        leftovers.append(Leftover(kind, deck, path, values, any(loss.is_listed for loss in alike)))
    return leftovers


class _InnerKey(NamedTuple):
    """A key of an object inside a card."""

    key: Scalar
    value: Node
    path: str  # of the object
    card: TriedCard


class _Walk:
    def __init__(self, fates: Fates) -> None:
        self.losses: list[Loss] = []
        self._fates = fates
        self._known = 0  # how many of the values met so far reached a deck, or were accounted for
        self._cards: list[TriedCard] = []  # that have been met
        self._inner_keys: list[_InnerKey] = []

    def _is_known(self, value: Scalar, card: TriedCard | None) -> bool:
        """Tell whether a value is accounted for, or has been lost in a field. `card` is the one that it lies in."""
        position = position_of(value.place)
        if position in self._fates.settled:
            return True
        if loss := self._fates.losses.get(position):
            self.losses.append(loss)
            return True
        if card is None:
            return False
        if is_number(value.text):
            return card.words.take(value.text)
        return card.words.has_all_of(value.text)  # reading may have joined it to another value

    # A JSON or YAML file.

    def node(self, node: Node, path: str, card: TriedCard | None, is_listed: bool) -> None:
        """Walk a node. `path` starts at the card that it lies in, or else at the top of the file."""
        if isinstance(node, Scalar):
            self._value(node, path, card, is_listed)
        elif isinstance(node, Series):
            for item in node.items:
                self._inner(item, path, card, self._as_a_card(item), is_listed=True)
        else:
            self._table(node, path, card, is_listed)

    def _value(self, value: Scalar, path: str, card: TriedCard | None, is_listed: bool) -> None:
        if not value.text:
            return
        if self._is_known(value, card):
            self._known += 1
        elif card:
            self.losses.append(Loss("dropped", card.deck, path, value))
        else:
            self.losses.append(Loss("outside", "", path, value, is_listed))

    def _table(self, table: Table, path: str, card: TriedCard | None, is_listed: bool) -> None:
        objects = sum(not isinstance(value, Scalar) for value in table.values.values())
        is_listed = is_listed or (objects >= _MANY and bool(path))
        keyed = self._cards_by_key(table)
        first_cards = {}
        for key, value in table.values.items():
            own_card = keyed.get(key)
            if own_card is None and not isinstance(value, Scalar):
                own_card = self._as_a_card(value)
            cards_before = len(self._cards)
            self._inner(value, f"{path}.{key}".lstrip("."), card, own_card, is_listed)
            if len(self._cards) > cards_before:
                first_cards[key] = self._cards[cards_before]
        decks = [first.deck for first in first_cards.values()]
        if not keyed and len(set(decks)) == len(decks):
            first_cards = {}  # each key leads to a deck of its own, and is that deck's `worksheet`
        self._keys(table, first_cards, path, card)

    def _inner(
        self, node: Node, path: str, card: TriedCard | None, own_card: TriedCard | None, is_listed: bool
    ) -> None:
        """Walk an item or a key's value, which may be a card itself. What is lost whole goes by its own name."""
        if id(node) in self._fates.dropped_whole:
            self._known += 1
            return
        if own_card and own_card is not card:
            self._cards.append(own_card)
            self.node(node, "", own_card, is_listed=False)
            return
        known_before = self._known
        losses_before = len(self.losses)
        self.node(node, path, card, is_listed)
        if self._known == known_before and not isinstance(node, Scalar):
            self.losses[losses_before:] = [loss._replace(path=path) for loss in self.losses[losses_before:]]

    def _keys(self, table: Table, first_cards: Mapping[str, TriedCard], path: str, card: TriedCard | None) -> None:
        """Account for an object's keys. `first_cards` has the first card that is filed under each, if any are."""
        for name, place in table.key_places.items():
            key = Scalar(name, place)
            if self._is_known(key, first_cards.get(name)):
                continue
            if name in first_cards:
                first = first_cards[name]
                is_an_id = self._card_at(place) is first and "name" in first.entry.values
                self.losses.append(Loss("ids" if is_an_id else "keys", first.deck, path, key))
            elif card and path and name in table.values:
                self._inner_keys.append(_InnerKey(key, table.values[name], path, card))

    def keys_in_cards(self) -> None:
        """Account for keys such as Bite, which are one card's own words, where their values print without them."""
        uses = Counter(inner.key.text for inner in self._inner_keys)
        for key, value, path, card in self._inner_keys:
            if len(self._cards) < 2 or uses[key.text] > 1 or not _is_like_words(key.text):
                continue
            is_shown = any(position_of(part.place) in self._fates.printed for part in scalars(value))
            if is_shown and not card.words.has_all_of(key.text):
                self.losses.append(Loss("keys", card.deck, path, key))

    def _cards_by_key(self, table: Table) -> dict[str, TriedCard]:
        """Give the cards that start at an object's keys."""
        cards = {}
        for key, place in table.key_places.items():
            if card := self._card_at(place):
                cards[key] = card
        # In YAML an object starts where its first key does, so that card may be the object itself.
        if len(cards) == 1 and self._card_at(table.place) in cards.values():
            ((key, card),) = cards.items()
            if not _wraps(table, key, card):
                return {}
        return cards

    def _as_a_card(self, node: Node) -> TriedCard | None:
        card = self._card_at(node.place)
        if card and isinstance(node, Table) and self._cards_by_key(node):
            return None
        return card

    def _card_at(self, place: Place) -> TriedCard | None:
        return self._fates.cards.get(position_of(place))

    # A spreadsheet, or a file for another tool.

    def sheet(self, rows: Node, deck: str) -> None:
        """Walk every cell of a sheet, in its table or not."""
        if not isinstance(rows, Series) or rows.cells is None:
            lone_card = self._as_a_card(rows) if isinstance(rows, Table) else None
            self.node(rows, "", lone_card, is_listed=False)
            return
        cards = {item.place.line: self._card_at(item.place) for item in rows.items}
        headers = "\n".join(rows.columns)
        stray_rows = []
        for cells in filter(None, rows.cells.rows):
            line = next(iter(cells.values())).place.line
            unknown = {column: cell for column, cell in cells.items() if not self._is_known(cell, cards.get(line))}
            if line in cards or len(unknown) < len(cells):
                for column, cell in unknown.items():
                    self.losses.append(Loss("cells", deck, f"column {column_letters(column)}", cell))
            elif not all(" ".join(cell.text.split()) in headers for cell in cells.values()):
                stray_rows.append(list(cells.values()))
        path = _rows_in_words([cells[0] for cells in stray_rows])
        self.losses += [Loss("cells", deck, path, cell, is_listed=True) for cell in chain.from_iterable(stray_rows)]


def _wraps(table: Table, key: str, card: TriedCard) -> bool:
    """Tell whether an object holds nothing but a card, which is under this key."""
    inner = table.values.get(key)
    if len(table.values) > 1 or not isinstance(inner, Table):
        return False
    own_keys = set(map(position_of, card.entry.key_places.values()))
    return not own_keys.isdisjoint(map(position_of, inner.key_places.values()))


def _rows_in_words(cells: Sequence[Scalar]) -> str:
    """Name the rows of these cells, as in "rows 1, 40-42"."""
    runs: list[list[int]] = []
    for cell in cells:
        row_name, _, _ = cell.place.cell.rpartition(", column ")
        _, _, digits = row_name.rpartition(" ")
        number = int(digits) if digits.isdecimal() else cell.place.line
        if runs and runs[-1][-1] == number - 1:
            runs[-1][1:] = [number]
        else:
            runs.append([number])
    noun = "row" if len(cells) == 1 else "rows"
    return f"{noun} {', '.join('-'.join(map(str, run)) for run in runs)}"


def _is_like_words(key: str) -> bool:
    """Tell a key such as Fire Breath from one that names a part, as usage and Description do."""
    if len(key) < 2 or (key.isidentifier() and key[0].islower()):
        return False
    return all(Column(key, []).rank_as(role) is None for role in ("name", "text"))
