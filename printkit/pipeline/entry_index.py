"""Finds the cards and the field that are written at a spot in a file."""

from bisect import bisect_right
from collections.abc import Iterable, KeysView
from typing import NamedTuple

from printkit.base.places import Place
from printkit.base.problems import Problem, Subject
from printkit.content.model import Component
from printkit.content.records import Record
from printkit.source.nodes import scalars

CardsAt = dict[str, dict[int, Subject]]  # by component, and then by number


class _Start(NamedTuple):
    """The start of an entry, a key or a value. Several cards share one through an anchor, or if they are generated."""

    cards: CardsAt
    text: str  # of a value


class _SheetStarts:
    """The starts in one file, or in one sheet of a workbook."""

    def __init__(self) -> None:
        self._starts: dict[tuple[int, int], _Start] = {}  # by line and column
        self._in_order: list[tuple[int, int]] = []

    def add(self, place: Place, subject: Subject, text: str) -> None:
        spot = place.line, place.column
        start = self._starts.get(spot)
        if start is None:
            start = self._starts[spot] = _Start({}, text)
        elif text and not start.text:
            start = self._starts[spot] = start._replace(text=text)
        start.cards.setdefault(subject.component, {})[subject.number] = subject

    def cards_at(self, problem: Problem) -> CardsAt:
        self._in_order = self._in_order or sorted(self._starts)
        # A value's place is inside its quotes, and a problem's may be at them.
        index = bisect_right(self._in_order, (problem.line, problem.column + 1))
        line_before, before = self._at(index - 1)
        line_after, after = self._at(index)
        words = problem.excerpt.strip()
        if line_before == problem.line or (words and words in before.text):
            return before.cards
        if line_after == problem.line:
            return after.cards
        # It is on a line that starts nothing, which is a card's if the card goes on below it.
        if _numbers(before.cards) == _numbers(after.cards):
            return before.cards
        return {}

    def _at(self, index: int) -> tuple[int | None, _Start]:
        """Give the line and the start at an index, or an empty start beyond either end."""
        if not 0 <= index < len(self._in_order):
            return None, _Start({}, "")
        line, column = self._in_order[index]
        return line, self._starts[line, column]


def _numbers(cards: CardsAt) -> dict[str, KeysView[int]]:
    return {component: by_number.keys() for component, by_number in cards.items()}


class EntryIndex:
    """Where each card and field is written. A file's entries are indexed when it is first asked about."""

    def __init__(self, components: Iterable[Component]) -> None:
        self._sheets: dict[tuple[str, str], _SheetStarts] = {}
        self._owners: dict[tuple[str, str], dict[str, None]] = {}  # components' names, by file and sheet
        self._waiting: dict[str, list[Record]] = {}  # by file
        for component in components:
            if not component.kind.has_own_file:
                continue
            self._add_owner(component.place, component)
            for record in component.records:
                self._add_owner(record.entry.place, component)
                self._waiting.setdefault(record.entry.place.file.name, []).append(record)

    def cards_at(self, problem: Problem) -> CardsAt:
        """Give the cards that are written at the problem's place, each with the field that is there."""
        for record in self._waiting.pop(problem.file, ()):
            self._add_record(record)
        sheet = self._sheets.get((problem.file, problem.sheet or ""))
        return sheet.cards_at(problem) if sheet else {}

    def components_in(self, problem: Problem) -> list[str]:
        """Name the components that have their settings or their entries in the problem's file and sheet."""
        return list(self._owners.get((problem.file, problem.sheet or ""), ()))

    def _add_owner(self, place: Place, component: Component) -> None:
        self._owners.setdefault((place.file.name, place.sheet), {})[component.name] = None

    def _add_record(self, record: Record) -> None:
        entry = record.entry
        home = entry.place
        key = home.file.name, home.sheet
        if key not in self._sheets:
            self._sheets[key] = _SheetStarts()
        sheet = self._sheets[key]
        sheet.add(home, record.subject(), "")
        for field, node in entry.values.items():
            subject = record.subject(field)
            key_place = entry.key_places.get(field)
            # A spreadsheet's key is its header, which is no one card's.
            if key_place and key_place.file is home.file and key_place.line >= home.line:
                sheet.add(key_place, subject, "")
            for value in scalars(node):
                if value.place.file is home.file:
                    sheet.add(value.place, subject, value.text)
