"""A sheet that has several tables, one below another, each under headers of its own."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from types import MappingProxyType

from printkit.base.problems import Problems
from printkit.source.header_words import has_word_for, plain_header
from printkit.source.nodes import Node, Scalar, Series
from printkit.source.sheets.grid import tabulate
from printkit.source.sheets.rows import FilledRow, Formulas, is_name_header

RowCells = Mapping[int, Scalar]  # of one row, by column
_LONGEST_HEADER = 30  # characters
_FEWEST_ROWS = 3  # for each table, on average


def further_headers(header: RowCells, below: Sequence[RowCells]) -> list[int]:
    """Find which of the rows below a header start another table."""
    if _title_column(header) is None:
        return []
    found = [index for index, cells in enumerate(below[:-1]) if _is_another_header(cells, header)]
    are_adjacent = any(second == first + 1 for first, second in pairwise([-1, *found]))
    if are_adjacent or _FEWEST_ROWS * len(found) > len(below):
        return []
    return found


def later_headers(header: FilledRow, rows: Sequence[FilledRow]) -> dict[int, FilledRow]:
    """Give those rows by their numbers."""
    return {rows[index].number: rows[index] for index in further_headers(header.cells, [row.cells for row in rows])}


def _title_column(cells: RowCells) -> int | None:
    for column, cell in cells.items():
        if len(cell.text) <= _LONGEST_HEADER and has_word_for("name", plain_header(cell.text)):
            return column
    return None


def _is_another_header(cells: RowCells, header: RowCells) -> bool:
    """Tell whether a row repeats some of the headers but not all, and has one for its titles."""
    shared = [cell.text for column, cell in cells.items() if column in header and header[column].text == cell.text]
    if len(shared) == len(cells) or (len(shared) < 2 and not any(map(is_name_header, shared))):
        return False
    are_words = all(any(map(str.isalpha, cell.text)) and len(cell.text) <= _LONGEST_HEADER for cell in cells.values())
    return are_words and _title_column(cells) is not None


def tabulate_each(
    header: FilledRow, rows: list[FilledRow], problems: Problems, formulas: Formulas = MappingProxyType({})
) -> Series:
    """Make one list of all the tables' cards, each with its own table's headers."""
    starts = further_headers(header.cells, [row.cells for row in rows])
    if not starts:
        return tabulate(header, rows, problems, formulas)
    tables = [tabulate(header, rows[: starts[0]], problems, formulas)]
    for start, end in pairwise([*starts, len(rows)]):
        tables.append(tabulate(_like_the_first(rows[start], header), rows[start + 1 : end], problems, formulas))
    cards: list[Node] = []
    columns: dict[str, None] = {}
    for table in tables:
        cards += table.items
        columns |= dict.fromkeys(table.columns)
    return tables[0]._replace(items=tuple(cards), columns=tuple(columns))


def _like_the_first(header: FilledRow, first: FilledRow) -> FilledRow:
    """Give a later table the first one's header for its titles, and for any column that it gives none."""
    own_texts = {cell.text for cell in header.cells.values()}
    cells = {column: cell for column, cell in first.cells.items() if cell.text not in own_texts} | header.cells
    own_title = _title_column(header.cells)
    first_title = _title_column(first.cells)
    assert own_title is not None
    assert first_title is not None
    if first.cells[first_title].text not in own_texts:
        cells[own_title] = cells[own_title]._replace(text=first.cells[first_title].text, runs=())
    return header._replace(cells=dict(sorted(cells.items())))
