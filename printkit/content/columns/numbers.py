"""What a deck's numbers mean, from the way that their column, their file and the game's language write numbers."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from printkit.content.fields.declarations import Field
from printkit.source.amounts import COMMA, POINT, Amount, other_mark, parse_amount, parse_fraction
from printkit.source.looks import is_in_parts
from printkit.source.nodes import Node, Scalar, Table
from printkit.source.notation import notation_of

_HOLD_A_NUMBER = ("any", "int", "number", "either")
_HOLD_SEVERAL = ("list", "map")
# These patterns are compiled on first use, since a deck of whole numbers needs none of them.
_A_LIST = r"\d+(?:,\d+){2,}"
_MAY_BE_A_PAIR = r"[1-9]\d?[.,]\d\d?"  # as for players 2,3 or version 1.1
_PLAIN = r"[-+−]?[0-9]*\.?[0-9]+"
_DOUBTFUL_MARK = -4  # where the mark is in figures such as 1.200


class _Cell(NamedTuple):
    entry: int  # its index
    scalar: Scalar
    amount: Amount | None


class _Evidence(NamedTuple):
    """The decimal marks that a file's numbers show."""

    marks: set[str]
    firm_marks: set[str]  # from numbers that can be nothing else, such as 0,5 or 1.234,50


class _Verdict(NamedTuple):
    decimal_mark: str
    is_sure: bool


def with_numbers_read(entries: Sequence[Table], fields: Mapping[str, Field], language: str) -> list[Table]:
    """Give each value such as 1.200, 25 % or 1 1/2 in some entries the number that it stands for.

    `language` is the game's, if it names one. An entry with no such value is the very same object as before.
    """
    # 1. See which decimal marks each column shows, and so the whole file.
    keys = [key for key, field in fields.items() if field.type in _HOLD_A_NUMBER]
    columns = {key: _NumberColumn(entries, key, fields.get(key)) for key in (*keys, "copies")}
    in_the_file = _Evidence(set(), set())
    for column in columns.values():
        in_the_file.marks.update(column.marks)
        in_the_file.firm_marks.update(column.firm_marks)

    # 2. Read each number by that evidence.
    changes: dict[int, dict[str, Node]] = {}
    for key, column in columns.items():
        for cell in column.cells:
            read = column.read(cell, in_the_file, language)
            if read is not cell.scalar:
                changes.setdefault(cell.entry, {})[key] = read

    # 3. Tell each cell that holds several values whether its commas start decimals.
    keys_of_several = [key for key, field in fields.items() if field.type in _HOLD_SEVERAL]
    for key in keys_of_several:
        for index, scalar in _scalars(entries, key).items():
            has_comma = COMMA in (in_the_file.marks or _habits(scalar, language))
            if scalar.place.cell and has_comma != scalar.decimal_comma:
                changes.setdefault(index, {})[key] = scalar._replace(decimal_comma=has_comma)

    settled = list(entries)
    for index, values in changes.items():
        settled[index] = entries[index]._replace(values=entries[index].values | values)
    return settled


def _scalars(entries: Sequence[Table], key: str) -> dict[int, Scalar]:
    """Give a column's single values, by the index of their entry."""
    scalars = {}
    for index, entry in enumerate(entries):
        node = entry.values.get(key)
        if type(node) is Scalar:
            scalars[index] = node
    return scalars


def _possible_numbers(cells: list[_Cell]) -> list[_Cell]:
    """Leave out the cells that their own words, or the others in their column, show to be no numbers."""
    has_lists = any(cell.amount is None and re.fullmatch(_A_LIST, cell.scalar.text) for cell in cells)
    if has_lists:  # so 2,3 is a list too
        cells = [cell for cell in cells if COMMA not in cell.scalar.text]
    cells = [cell for cell in cells if any(map(str.isnumeric, cell.scalar.text))]  # X or a dash shows nothing
    currencies = {cell.amount.sign for cell in cells if cell.amount} - {"", "%"}
    if len(currencies) > 1:  # $5 and €5 are not one amount
        cells = [cell for cell in cells if not (cell.amount and cell.amount.sign)]
    return cells


class _NumberColumn:
    """`cells` has its numbers that need reading, and `marks` and `firm_marks` are as in `_Evidence`."""

    def __init__(self, entries: Sequence[Table], key: str, field: Field | None) -> None:
        """The column of copies has no field."""
        self._is_declared = field is None or field.type in ("int", "number")
        self._digits: set[int] = set()  # how many its plain whole numbers have
        cells = []
        for index, scalar in _scalars(entries, key).items():
            if scalar.text.isdecimal():
                self._digits.add(len(scalar.text.lstrip("0")))
            else:
                cells.append(_Cell(index, scalar, self._amount(scalar)))
        cells = _possible_numbers(cells)
        self._has_fractions = field is not None and self._holds_fractions(cells)
        if field is None or not self._has_one_unit(cells):
            cells = [cell for cell in cells if not _unit(cell)]
        self.cells = [cell for cell in cells if cell.scalar.stored is None and (cell.amount or self._has_fractions)]
        self._amounts = [cell.amount for cell in self.cells if cell.amount]
        self.marks: set[str] = set()
        self.firm_marks: set[str] = set()
        for amount in self._amounts:
            if len(amount.readings) == 1:
                self.marks.update(amount.readings)
                if amount.sign or not re.fullmatch(_MAY_BE_A_PAIR, amount.figures):
                    self.firm_marks.update(amount.readings)
        self._mark_by_size = self._by_size()

    def _amount(self, scalar: Scalar) -> Amount | None:
        """Read a cell's amount. Unless the field is a number, a quoted text, "3." and a code such as 1E5 have none."""
        amount = parse_amount(scalar.text)
        if amount is None or is_in_parts(scalar.runs):
            return None
        if self._is_declared:
            return amount
        is_a_code = not amount.figures[-1].isdigit() or re.search(r"\d[eE]\d", scalar.text)
        if scalar.quoted or is_a_code:
            return None
        return amount

    def _has_one_unit(self, cells: Sequence[_Cell]) -> bool:
        """Tell whether it is a spreadsheet's column of 5 gp and 12 gp, as a number format makes and a CSV keeps."""
        if not all(cell.scalar.place.cell for cell in cells):
            return False
        units = set(map(_unit, cells))
        return len(units) == 1 and "" not in units and self._digits <= {0}  # a zero needs no unit

    def _holds_fractions(self, cells: Sequence[_Cell]) -> bool:
        """Tell whether its 1/2 is a half. Where only such pairs are beside it, it may be attack and defence."""
        others = [cell.scalar for cell in cells if cell.amount is None]
        if not others or any(scalar.quoted or parse_fraction(scalar.text) is None for scalar in others):
            return False
        return bool(self._digits) or not all(re.fullmatch(r"\d+/\d+", cell.scalar.text) for cell in cells)

    def _by_size(self) -> str | None:
        """Find the decimal mark where 2.500 stands beside 500: a format would show its spare zeros on both."""
        doubtful = [amount.figures for amount in self._amounts if amount.is_doubtful]
        typed_marks = {figures[_DOUBTFUL_MARK] for figures in doubtful}
        has_hundreds = 3 in self._digits or any(re.fullmatch(r"\d{3}", amount.figures) for amount in self._amounts)
        if not has_hundreds or len(typed_marks) != 1:
            return None
        if all(figures.endswith("0") for figures in doubtful) and any(figures.endswith("00") for figures in doubtful):
            return other_mark(_only(typed_marks))
        return None

    def read(self, cell: _Cell, in_the_file: _Evidence, language: str) -> Scalar:
        scalar = cell.scalar
        if cell.amount is None:
            return scalar._replace(stored=parse_fraction(scalar.text))
        if cell.amount.is_doubtful:
            mark, is_sure = self._verdict(scalar, cell.amount.figures, in_the_file, language)
            return scalar._replace(stored=cell.amount.value(mark), decimal_comma=mark == COMMA, is_doubtful=not is_sure)
        if re.fullmatch(_PLAIN, scalar.text):
            return scalar
        return scalar._replace(stored=cell.amount.value(POINT))

    def _verdict(self, scalar: Scalar, figures: str, in_the_file: _Evidence, language: str) -> _Verdict:
        """Decide which mark starts decimals in figures such as 1.200. The nearer the evidence, the more it counts."""
        typed = figures[_DOUBTFUL_MARK]
        habits = _habits(scalar, language)
        is_yaml_point = typed == POINT and not scalar.place.cell  # YAML and JSON write their own decimals so
        if len(self.marks) == 1:
            return _Verdict(_only(self.marks), True)
        if self._mark_by_size and (self._mark_by_size in habits or not (language or is_yaml_point)):
            return _Verdict(self._mark_by_size, True)
        if len(in_the_file.firm_marks) == 1 and not self._mark_by_size:
            return _Verdict(_only(in_the_file.firm_marks), True)
        if is_yaml_point and COMMA not in habits and not figures.endswith("00"):
            return _Verdict(POINT, True)
        signs = habits or {POINT}
        if not language:
            signs |= in_the_file.marks
        if is_yaml_point:
            signs.add(POINT)
        if len(signs) > 1:
            is_thousands = typed == COMMA or figures.endswith("00")
            mark = other_mark(typed) if is_thousands else typed
            return _Verdict(mark, False)
        mark = _only(signs)
        # Few people type three decimals, so that reading needs a language or other numbers behind it.
        is_backed = bool(language or mark in in_the_file.marks) and not self._mark_by_size
        return _Verdict(mark, mark != typed or is_backed)


def _unit(cell: _Cell) -> str:
    return cell.amount.word if cell.amount else ""


def _habits(scalar: Scalar, language: str) -> set[str]:
    """Give the decimal marks that the game's language and the kind of file lead one to expect."""
    marks = set()
    if language and notation_of(language).decimal_mark == COMMA:
        marks.add(COMMA)
    elif language:
        marks.add(POINT)
    if scalar.decimal_comma:
        marks.add(COMMA)
    return marks


def _only(marks: Iterable[str]) -> str:
    (mark,) = marks
    return mark
