"""A spreadsheet's cells to a Table for each row: finds the header, and reports what lies outside it."""

import re
from collections import Counter
from functools import lru_cache
from types import MappingProxyType

from printkit.base.limits import MOST_VALUES
from printkit.base.places import Place
from printkit.base.problems import Fault, Problems
from printkit.source.nodes import Node, Scalar, Series, Table, with_extent
from printkit.source.sheets.rows import NUMBER, FilledRow, Formulas, is_name_header, name_column, stray_rows

TOP_ROWS = 30  # the header is looked for among this many
NO_HEADER = 0  # in place of the header's row
# As Excel and LibreOffice write them, in the main European languages.
_FORMULA_ERROR = re.compile(
    r"#¡?(?:DIV/0|NULL|NUL|NULO|NUM|NÚM|NOMBRE|ZAHL|REF|RIF|BEZUG|VALUE|VALEUR|VALOR|VALORE|WERT|SPILL|CALC|ERROR)!"
    r"|#¿?(?:NAME|NOM|NOME|NOMBRE)\?|#N/[AD]|#NV|(?:Err|Fehler) ?:[57][0-9]{2}"
)
_UNIT = re.compile(r"\(\D*\)|\[\D*\]")


@lru_cache(maxsize=1024)
def column_letters(column: int) -> str:
    if column < 26:
        return chr(ord("A") + column)
    return column_letters(column // 26 - 1) + column_letters(column % 26)


def cell_name(row: int, column: int) -> str:
    return f"row {row}, column {column_letters(column)}"


def is_formula_error(text: str) -> bool:
    return _FORMULA_ERROR.fullmatch(text) is not None


def too_many_cells() -> Fault:
    return Fault(f"this spreadsheet has more than the limit of {MOST_VALUES:,} cells", "split it into several files")


def split_at_header(
    rows: list[FilledRow], problems: Problems, stated: int | None = None
) -> tuple[FilledRow, list[FilledRow]]:
    """Give the header and the rows below it. Above it there may be a title, which is narrower.

    `stated` is the header's row, if the deck says which that is.
    """
    if not rows:
        raise Fault("this spreadsheet is empty", "put headers such as name and text in its first row")
    if stated is not None:
        return _split_as_stated(rows, stated)
    widths = [len(row.cells) for row in rows[:TOP_ROWS]]
    for index, row in enumerate(rows[:TOP_ROWS]):
        stands_out = max(widths) == 1 or widths[index] > max(widths[:index], default=0)
        if stands_out and any(is_name_header(cell.text) for cell in row.cells.values()):
            break
    else:
        index = next(index for index, width in enumerate(widths) if width * 2 > max(widths))
    if index == 1 and (header := _under_groups(rows[0], rows[1])):
        return header, rows[2:]
    is_most_above = index > 1 and 2 * index >= len(rows) and name_column(rows[index]) is None
    if index > 3 or max(widths[:index], default=0) > 2 or is_most_above:
        message = f"row {rows[index].number} is read as the header, so the rows above it are left out"
        hint = "give every column a header, with at most a title above them, or give the deck a header_row"
        problems.warning(_row_place(rows[0]), message, hint)
    return rows[index], rows[index + 1 :]


def _split_as_stated(rows: list[FilledRow], number: int) -> tuple[FilledRow, list[FilledRow]]:
    header = rows[0]._replace(cells={})
    below = [row for row in rows if row.number > number]
    if number != NO_HEADER:
        *above, header = [row for row in rows if row.number <= number] or [rows[0]]
        if header.number != number:
            raise Fault(f"row {number} is empty, so it has no headers", "correct the deck's header_row")
        texts = _texts_of(header)
        # A row that reaches no further left than the notes beside the table is no card.
        below = [row for row in below if min(row.cells) <= max(header.cells) and _texts_of(row) != texts]
        if above:
            header = _under_groups(above[-1], header) or header
    return _naming_every_column(header, below or rows), below


def _naming_every_column(header: FilledRow, rows: list[FilledRow]) -> FilledRow:
    """Number each repeated header, and call a column that has none by its letter."""
    cells = {}
    times: Counter[str] = Counter()
    for column, cell in header.cells.items():
        times[cell.text.casefold()] += 1
        cells[column] = cell
        if times[cell.text.casefold()] > 1:
            cells[column] = cell._replace(text=f"{cell.text} {times[cell.text.casefold()]}", runs=())
    start = next(iter((header.cells or rows[0].cells).values())).place
    row_name, _, _ = start.cell.rpartition(", column ")
    for row in rows:
        for column in row.cells.keys() - cells.keys():
            place = start._replace(cell=f"{row_name}, column {column_letters(column)}")
            cells[column] = Scalar(f"column {column_letters(column)}", place)
    return header._replace(cells=dict(sorted(cells.items())))


def _texts_of(row: FilledRow) -> list[str]:
    return [cell.text for cell in row.cells.values()]


def _under_groups(groups: FilledRow, header: FilledRow) -> FilledRow | None:
    """Tell repeated headers apart by those above them, as in Gives Wood and Needs Wood, if that is enough."""
    if not _has_repeats(header):
        return None
    cells = {}
    group = ""
    for column, cell in header.cells.items():
        if column in groups.cells:
            group = groups.cells[column].text
        cells[column] = cell
        if group and not is_name_header(cell.text):
            cells[column] = cell._replace(text=f"{group} {cell.text}", runs=())
    grouped = header._replace(cells=cells)
    return None if _has_repeats(grouped) else grouped


def _has_repeats(header: FilledRow) -> bool:
    return len({cell.text.casefold() for cell in header.cells.values()}) < len(header.cells)


def tabulate(
    header: FilledRow, rows: list[FilledRow], problems: Problems, formulas: Formulas = MappingProxyType({})
) -> Series:
    """Make a Table of each row that is a card. `formulas` are those behind a workbook's cells."""
    keys = _keys(header, problems)
    key_places = {key: header.cells[column].place for column, key in keys.items()}
    header_texts = [cell.text for cell in header.cells.values()]
    left_out = set(header.cells)  # a column is reported once
    tables: list[Node] = []
    for row in _card_rows(header, rows, formulas, problems):
        if [cell.text for cell in row.cells.values()] == header_texts:
            continue
        values: dict[str, Node] = {}
        for column, cell in row.cells.items():
            if column in keys:
                values[keys[column]] = cell
                if cell.text[0] in "#EF" and _FORMULA_ERROR.fullmatch(cell.text):
                    problems.error(cell.place, f"the formula here gives the error {cell.text}", "mend the formula")
                    values[keys[column]] = cell._replace(faulty=True)
            elif column not in left_out:
                left_out.add(column)
                hint = f"give it a header in row {header.number}, or empty it"
                problems.warning(cell.place, "this column has no header, so it is left out", hint)
        if values:
            tables.append(Table(values, {key: key_places[key] for key in values}, _row_place(row)))
    return Series(tuple(tables), _row_place(header), columns=tuple(keys.values()))


def _card_rows(header: FilledRow, rows: list[FilledRow], formulas: Formulas, problems: Problems) -> list[FilledRow]:
    """Leave out the rows of totals and of units, and report each."""
    strays = stray_rows(header, rows, formulas)
    cards = []
    for row in rows:
        if row.number in strays:
            stray = strays[row.number]
            problems.report(stray.severity, _row_place(row), stray.message, stray.hint)
        else:
            cards.append(row)
    if len(cards) > 1 and _is_units(header, cards):
        hint = "put units in the header, or on another sheet; if this is a card, move it down a row"
        problems.warning(_row_place(cards[0]), "this looks like a row of units or notes, so it is left out", hint)
        return cards[1:]
    return cards


def _is_units(header: FilledRow, rows: list[FilledRow]) -> bool:
    """Say whether the first row is all in brackets, or has no name and has words above a column of numbers."""
    first = rows[0].cells
    others = rows[1:TOP_ROWS]
    if len(first) > 1 and all(_UNIT.fullmatch(cell.text) for cell in first.values()):
        return not all(_UNIT.fullmatch(cell.text) for cell in others[0].cells.values())
    name = name_column(header)
    if (name in first and first[name].text.strip("-–—")) or not all(name in row.cells for row in others):
        return False

    def holds_numbers(column: int) -> bool:
        below = [row.cells[column].text for row in others if column in row.cells]
        return bool(below) and all(map(NUMBER.fullmatch, below))

    return not any(NUMBER.fullmatch(cell.text) for cell in first.values()) and any(map(holds_numbers, first))


def _keys(header: FilledRow, problems: Problems) -> dict[int, str]:
    keys: dict[int, str] = {}
    first_columns: dict[str, int] = {}
    for column, cell in header.cells.items():
        key = " ".join(cell.text.split())
        first = first_columns.setdefault(key.casefold(), column)
        if first == column:
            keys[column] = key
        else:
            message = f'column {column_letters(first)} already has the header "{key}"'
            problems.error(cell.place, message, "rename one of them, or give the deck a header_row")
    return keys


def _row_place(row: FilledRow) -> Place:
    """Give the place of a row's first cell, with the whole row as its extent."""
    first = next(iter(row.cells.values())).place
    name = first.cell.rpartition(", column ")[0]
    place = Place(first.file, first.line, first.column, first.length, name, first.sheet)
    if not row.lines:
        return place
    last = row.lines[-1]
    return with_extent(place, (row.lines[0], 1), (last, len(place.file.lines[last - 1]) + 1))
