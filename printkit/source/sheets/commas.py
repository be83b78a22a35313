"""Cells of a CSV file that were typed with commas and without quotes, put together again where that is plain."""

from collections.abc import Sequence

from printkit.base.problems import Problems
from printkit.source.nodes import Scalar
from printkit.source.sheets.grid import cell_name
from printkit.source.sheets.rows import FilledRow

_FEWEST_WORDS = 3


def with_cells_rejoined(
    rows: Sequence[FilledRow], header_row: int, widths: dict[int, int], problems: Problems
) -> list[FilledRow]:
    """Mend each row that has as many cells too many as it has commas among words, and correct its width."""
    header = next((row for row in rows if row.number == header_row), None)
    if header is None or any(map(_follows_a_space, header.cells.values())):
        return list(rows)
    mended = []
    for row in rows:
        surplus = widths[row.number] - widths[header_row]
        if row.number > header_row and surplus > 0:
            tails = [column for column, cell in row.cells.items() if _follows_a_space(cell)]
            if len(tails) == surplus and all(_goes_on_with_words(row, column) for column in tails):
                message = "the comma before these words is read as part of their cell"
                problems.note(row.cells[tails[0]].place, message, "put double quotes around the whole cell")
                row = _rejoined(row, tails)
                widths[row.number] = widths[header_row]
        mended.append(row)
    return mended


def _follows_a_space(cell: Scalar) -> bool:
    place = cell.place
    return place.file.lines[place.line - 1].endswith(", ", 0, place.column - 1)


def _goes_on_with_words(row: FilledRow, column: int) -> bool:
    if column - 1 not in row.cells:
        return False
    texts = (row.cells[column - 1].text, row.cells[column].text)
    has_letters = all(any(map(str.isalpha, text)) for text in texts)
    is_in_a_list = _follows_a_space(row.cells[column - 1]) or (
        column + 1 in row.cells and _follows_a_space(row.cells[column + 1])
    )
    return has_letters and (is_in_a_list or len(" ".join(texts).split()) >= _FEWEST_WORDS)


def _rejoined(row: FilledRow, tails: Sequence[int]) -> FilledRow:
    texts: dict[int, list[str]] = {}
    firsts: dict[int, Scalar] = {}
    joins = set(tails)
    shift = 0
    for column, cell in row.cells.items():
        if column in joins:
            shift += 1
        firsts.setdefault(column - shift, cell)
        texts.setdefault(column - shift, []).append(cell.text)
    cells = {}
    for column, cell in firsts.items():
        place = cell.place._replace(cell=cell_name(row.number, column))
        cells[column] = cell._replace(text=", ".join(texts[column]), place=place)
    return row._replace(cells=cells)
