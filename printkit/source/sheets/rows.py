"""A spreadsheet's rows, and those among them that are no cards: totals, and formulas filled down past the data."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.base.problems import Severity
from printkit.source.nodes import Scalar

Formulas = Mapping[tuple[int, int], str]  # by row and column
NUMBER = re.compile(r"[-+−]?[0-9][0-9., ]*")
_MOST_ROWS_OF_TOTALS = 8  # that are checked by adding up the rest
_LABEL = re.compile(
    r"(?:(?:grand |sub)?totals?|sum|average|avg\.?|mean|summe|gesamt|durchschnitt|mittelwert|somme|moyenne|totale|media"
    r"|média|promedio|suma|soma|razem|średnia)"
    r"(?: (?:of |de |des )?(?:cards|count|cost|copies|qty|karten|cartes|cartas))?:?",
    re.IGNORECASE,
)
_OVER_A_COLUMN = re.compile(
    r"(?:SUM|AVERAGE|COUNTA?|SUBTOTAL|MEDIAN|SUMPRODUCT)\(.*?([A-Z]+)\$?[0-9]*:\.?\$?\1\$?[0-9\])]"
)


class Stray(NamedTuple):
    """What to say of a row that is left out."""

    severity: Severity
    message: str
    hint: str


_MOVE_TOTALS = "move totals to another sheet; if this is a card, move it up a row"
_TOTALS = Stray("note", "this is a row of totals, so it is left out", _MOVE_TOTALS)
_PERHAPS_TOTALS = Stray("warning", "this looks like a row of totals, so it is left out", _MOVE_TOTALS)
_FILLED = Stray(
    "note", "this row holds nothing but what formulas make of empty cells, so it is left out", "clear the row"
)


class FilledRow(NamedTuple):
    """A row that has something in it."""

    number: int
    cells: dict[int, Scalar]  # those that are not empty, from left to right; column A is 0
    lines: range = range(0)  # those that it is typed on, in a text file


def is_name_header(text: str) -> bool:
    return text.casefold() == "name"


def name_column(header: FilledRow) -> int | None:
    for column, cell in header.cells.items():
        if is_name_header(cell.text):
            return column
    return None


def stray_rows(header: FilledRow, rows: Sequence[FilledRow], formulas: Formulas) -> dict[int, Stray]:
    """Find the rows below the last card, from the foot up. Give what to say of each, by its number."""
    name = name_column(header)
    strays: dict[int, Stray] = {}
    for index in range(len(rows) - 1, 0, -1):
        row = rows[index]
        is_nameless = name is not None and name not in row.cells and name in rows[0].cells
        to_add_up: Sequence[FilledRow] = ()
        if index > 1 and len(strays) < _MOST_ROWS_OF_TOTALS:
            to_add_up = rows[:index]
        is_all_zeros = is_nameless and all(cell.text == "0" for cell in row.cells.values())
        if totals := _as_totals(row, rows[0], to_add_up, is_nameless, formulas):
            strays[row.number] = totals
        elif is_all_zeros or _is_filled_down(row, rows[0], formulas):
            strays[row.number] = _FILLED
        else:
            break
    return strays


def _as_totals(
    row: FilledRow, card: FilledRow, above: Sequence[FilledRow], is_nameless: bool, formulas: Formulas
) -> Stray | None:
    """Judge whether a row holds totals: by its label, its formulas, and whether it is the sum of those above."""
    words = [cell.text for cell in row.cells.values() if any(map(str.isalpha, cell.text))]
    if len(words) > 1 or len(words) == len(row.cells):
        return None
    is_labelled = any(map(_LABEL.fullmatch, words))
    has_sums = _has_sums_of_its_own(row, card, formulas)
    adds_up = (is_labelled or is_nameless) and _adds_up(row, above)
    if (is_labelled and (has_sums or adds_up)) or (has_sums and is_nameless):
        return _TOTALS
    if is_labelled or has_sums or adds_up:
        return _PERHAPS_TOTALS
    return None


def _has_sums_of_its_own(row: FilledRow, card: FilledRow, formulas: Formulas) -> bool:
    """Say whether a row sums a column, unless a card does too, as when every card shows its share of a total."""
    columns = [column for column in row.cells if (row.number, column) in formulas]
    own = [formulas[row.number, column] for column in columns]
    cards = [formulas.get((card.number, column), "") for column in columns]
    return any(map(_OVER_A_COLUMN.search, own)) and not all(map(_OVER_A_COLUMN.search, cards))


def _is_filled_down(row: FilledRow, card: FilledRow, formulas: Formulas) -> bool:
    return _is_all_formulas(row, formulas) and not _is_all_formulas(card, formulas)


def _is_all_formulas(row: FilledRow, formulas: Formulas) -> bool:
    return all((row.number, column) in formulas for column in row.cells)


def _adds_up(row: FilledRow, above: Sequence[FilledRow]) -> bool:
    for column in row.cells:
        total = _whole_number(row, column)
        if total > 0 and total == sum(_whole_number(card, column) for card in above):
            return True
    return False


def _whole_number(row: FilledRow, column: int) -> int:
    cell = row.cells.get(column)
    if cell and cell.text.isdecimal() and len(cell.text) < 10:
        return int(cell.text)
    return 0
