"""What a deck's numbers mean, from the way that their column, their file and the game's language write numbers."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from printkit.content.fields import Field
from printkit.source.amounts import COMMA, POINT, Amount, other_mark, parse_amount, parse_fraction
from printkit.source.looks import is_in_parts
from printkit.source.nodes import Node, Scalar, Table
from printkit.source.notation import notation_of

_HOLD_A_NUMBER = ("any", "int", "number", "either")
_HOLD_SEVERAL = ("list", "map")
_A_LIST = re.compile(r"\d+(?:,\d+){2,}")
_PLAIN = re.compile(r"[-+−]?[0-9]*\.?[0-9]+")


class _Cell(NamedTuple):
    entry: int  # its index
    scalar: Scalar
    amount: Amount | None


class _Verdict(NamedTuple):
    decimal_mark: str
    is_sure: bool


def with_numbers_read(entries: Sequence[Table], fields: Mapping[str, Field], language: str) -> list[Table]:
    """The entries, in which each value such as 1.200, 25 % or 1 1/2 has the number that it stands for.

    `language` is the game's, if it names one. An entry with no such value is the very same object as before.
    """
    keys = [key for key, field in fields.items() if field.type in _HOLD_A_NUMBER]
    columns = {key: _NumberColumn(entries, key, fields.get(key)) for key in (*keys, "copies")}
    in_the_file = {mark for column in columns.values() for mark in column.marks}
    changes: dict[int, dict[str, Node]] = {}
    for key, column in columns.items():
        for cell in column.cells:
            if (read := column.read(cell, in_the_file, language)) is not cell.scalar:
                changes.setdefault(cell.entry, {})[key] = read
    for key in (key for key, field in fields.items() if field.type in _HOLD_SEVERAL):
        for index, scalar in _scalars(entries, key):
            has_comma = COMMA in (in_the_file or _habits(scalar, language))
            if scalar.place.cell and has_comma != scalar.decimal_comma:
                changes.setdefault(index, {})[key] = scalar._replace(decimal_comma=has_comma)
    settled = list(entries)
    for index, values in changes.items():
        settled[index] = entries[index]._replace(values=entries[index].values | values)
    return settled


def _scalars(entries: Sequence[Table], key: str) -> list[tuple[int, Scalar]]:
    nodes = ((index, entry.values.get(key)) for index, entry in enumerate(entries))
    return [(index, node) for index, node in nodes if type(node) is Scalar]


class _NumberColumn:
    def __init__(self, entries: Sequence[Table], key: str, field: Field | None) -> None:
        scalars = _scalars(entries, key)
        self._is_declared = field is None or field.type in ("int", "number")
        self._digits = {len(scalar.text) for _, scalar in scalars if scalar.text.isdecimal()}
        others = [(index, scalar) for index, scalar in scalars if not scalar.text.isdecimal()]
        cells = [_Cell(index, scalar, self._amount(scalar)) for index, scalar in others]
        if any(cell.amount is None and _A_LIST.fullmatch(cell.scalar.text) for cell in cells):
            cells = [cell for cell in cells if COMMA not in cell.scalar.text]  # so 2,3 is a list too
        cells = [cell for cell in cells if any(map(str.isnumeric, cell.scalar.text))]  # X or a dash shows nothing
        self._has_fractions = field is not None and self._holds_fractions(cells)
        if not (field is not None and self._has_one_unit(cells)):
            cells = [cell for cell in cells if not (cell.amount and cell.amount.word)]
        self.cells = [cell for cell in cells if cell.scalar.stored is None and (cell.amount or self._has_fractions)]
        self._amounts = [cell.amount for cell in self.cells if cell.amount]
        self.marks = {mark for amount in self._amounts if len(amount.readings) == 1 for mark in amount.readings}
        self._mark_by_size = self._by_size()

    def _amount(self, scalar: Scalar) -> Amount | None:
        """Unless the field is a number, a quoted text, "3." and a code such as 1E5 are not."""
        amount = parse_amount(scalar.text)
        if amount is None or is_in_parts(scalar.runs):
            return None
        is_a_code = not amount.figures[-1].isdigit() or re.search(r"\d[eE]\d", scalar.text)
        return amount if self._is_declared or not (scalar.quoted or is_a_code) else None

    def _has_one_unit(self, cells: Sequence[_Cell]) -> bool:
        """Whether it is a spreadsheet's column of 5 gp and 12 gp, as a number format makes and a CSV keeps."""
        words = {cell.amount.word if cell.amount and cell.scalar.place.cell else "" for cell in cells}
        return len(words) == 1 and "" not in words and not self._digits

    def _holds_fractions(self, cells: Sequence[_Cell]) -> bool:
        """Whether its 1/2 is a half. Where nothing but such pairs is beside it, it may be attack and defence."""
        others = [cell.scalar for cell in cells if cell.amount is None]
        if not others or any(scalar.quoted or parse_fraction(scalar.text) is None for scalar in others):
            return False
        return bool(self._digits) or not all(re.fullmatch(r"\d+/\d+", cell.scalar.text) for cell in cells)

    def _by_size(self) -> str | None:
        """The decimal mark, where 2.500 stands beside 500: a format that shows spare zeros would show them on both."""
        doubtful = [amount.figures for amount in self._amounts if amount.is_doubtful]
        between = {figures[-4] for figures in doubtful}
        has_hundreds = 3 in self._digits or any(re.fullmatch(r"\d{3}", amount.figures) for amount in self._amounts)
        if has_hundreds and len(between) == 1 and any(figures.endswith("0") for figures in doubtful):
            return other_mark(between.pop())
        return None

    def read(self, cell: _Cell, in_the_file: Collection[str], language: str) -> Scalar:
        scalar = cell.scalar
        if cell.amount is None:
            return scalar._replace(stored=parse_fraction(scalar.text))
        if not cell.amount.is_doubtful:
            return scalar if _PLAIN.fullmatch(scalar.text) else scalar._replace(stored=cell.amount.value(POINT))
        mark, is_sure = self._verdict(cell.amount.figures, in_the_file, _habits(scalar, language), language)
        return scalar._replace(stored=cell.amount.value(mark), decimal_comma=mark == COMMA, is_doubtful=not is_sure)

    def _verdict(self, figures: str, in_the_file: Collection[str], habits: Collection[str], language: str) -> _Verdict:
        """Which mark starts decimals in figures such as 1.200. The nearer the evidence, the more it counts."""
        typed = figures[-4]
        if len(self.marks) == 1:
            return _Verdict(_only(self.marks), True)
        if self._mark_by_size and not self.marks:
            return _Verdict(self._mark_by_size, not language or self._mark_by_size in (*habits, *in_the_file))
        signs = in_the_file or habits or {POINT}
        if len(signs) > 1:
            return _Verdict(other_mark(typed) if figures.endswith("0") else typed, False)
        mark = _only(signs)
        is_named = bool(language) and set(habits) == {mark}
        # Few people type three decimals, and fewer end them with two zeros.
        return _Verdict(mark, mark != typed or is_named or (bool(in_the_file) and not figures.endswith("00")))


def _habits(scalar: Scalar, language: str) -> set[str]:
    """The decimal marks that the game's language and the kind of file lead one to expect."""
    marks = set()
    if language:
        marks.add(COMMA if notation_of(language).decimal_mark == COMMA else POINT)
    if scalar.decimal_comma:
        marks.add(COMMA)
    if not scalar.place.cell:
        marks.add(POINT)  # as YAML and JSON have it
    return marks


def _only(marks: Iterable[str]) -> str:
    (mark,) = marks
    return mark
