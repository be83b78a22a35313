"""A spreadsheet's rows, and those among them that are no cards: totals, and formulas filled down past the data."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.base.problems import Severity
from printkit.source.nodes import Scalar

Formulas = Mapping[tuple[int, int], str]  # by row and column
NUMBER = re.compile(r"[-+−]?[0-9][0-9., ]*")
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


def stray_rows(header: FilledRow, rows: Sequence[FilledRow], formulas: Formulas) -> dict[int, Stray]:
    """By each row's number, what to say of it. They are looked for from the foot up, as far as the last card."""
    name = next((column for column, cell in header.cells.items() if is_name_header(cell.text)), None)
    strays: dict[int, Stray] = {}
    for index in range(len(rows) - 1, 0, -1):
        row = rows[index]
        words = [cell.text for cell in row.cells.values() if any(map(str.isalpha, cell.text))]
        own_formulas = [formulas[row.number, column] for column in row.cells if (row.number, column) in formulas]
        is_nameless = name is not None and name not in row.cells and name in rows[0].cells
        is_mostly_figures = len(row.cells) > len(words) <= 1
        is_labelled = any(map(_LABEL.fullmatch, words))
        has_sums = any(map(_OVER_A_COLUMN.search, own_formulas)) and not _has_formulas_like(rows[0], row, formulas)
        may_add_up = is_mostly_figures and (is_labelled or is_nameless) and index > 1 and len(strays) < 8
        adds_up = may_add_up and _adds_up(row, rows[:index])
        if is_mostly_figures and (is_labelled or has_sums or adds_up):
            is_sure = (is_labelled and (has_sums or adds_up)) or (has_sums and is_nameless)
            strays[row.number] = _TOTALS if is_sure else _PERHAPS_TOTALS
        elif _is_filled_down(row, rows[0], formulas) or (
            is_nameless and {cell.text for cell in row.cells.values()} == {"0"}
        ):
            strays[row.number] = _FILLED
        else:
            break
    return strays


def _has_formulas_like(card: FilledRow, row: FilledRow, formulas: Formulas) -> bool:
    """As when every card shows its share of a total."""
    return all(
        _OVER_A_COLUMN.search(formulas.get((card.number, column), ""))
        for column in row.cells
        if (row.number, column) in formulas
    )


def _is_filled_down(row: FilledRow, card: FilledRow, formulas: Formulas) -> bool:
    return all((row.number, column) in formulas for column in row.cells) and not all(
        (card.number, column) in formulas for column in card.cells
    )


def _adds_up(row: FilledRow, above: Sequence[FilledRow]) -> bool:
    def whole(one: FilledRow, column: int) -> int:
        text = one.cells[column].text if column in one.cells else ""
        return int(text) if text.isdecimal() and len(text) < 10 else 0

    return any(0 < whole(row, column) == sum(whole(one, column) for one in above) for column in row.cells)
