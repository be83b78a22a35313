"""Where a sheet's headers are, if it has any, and the columns that have none of their own."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.placing import keep, leave_out, print_again, some_of
from printkit.authoring.importing.questions import Answer, Question
from printkit.content.columns.first_row import first_row_of
from printkit.content.columns.roles import SAMPLE, Column, best_named
from printkit.source.nodes import Series
from printkit.source.sheets.grid import NO_HEADER
from printkit.source.sheets.stacked import RowCells, further_headers

_ROWS_OF_REMARKS = 3  # that may stand above the headers
_LONGEST_GROUP = 20  # characters


class HeaderChoice(NamedTuple):
    row: int | None = None  # as `header_row` is to have it, if the sheet needs that line
    doubtful_row: int | None = None  # one that is read as a card, and may hold headers


def choose_header(read_with: Callable[[int | None], Series | None]) -> HeaderChoice:
    """Judge the row that was taken for the headers. `read_with` reads the sheet with a `header_row`, if it can."""
    rows = read_with(None)
    sheet = rows or read_with(NO_HEADER) or read_with(1)
    if sheet is None or sheet.cells is None:
        return HeaderChoice()
    above, first, below = _split(sheet)
    starts = further_headers(first, below)
    if starts and first_row_of(_as_columns(first, below[: starts[0]])) == "headers":
        return HeaderChoice(_row_number(first))
    verdict = first_row_of(_as_columns(first, below))
    if rows is None and verdict == "headers" and read_with(_row_number(first)):  # its cells have commas and no quotes
        return HeaderChoice(_row_number(first))
    nearby = next(filter(_are_plainly_headers, [*above, *below[:_ROWS_OF_REMARKS]]), None)
    if nearby and verdict != "headers":
        return HeaderChoice(_row_number(nearby))
    if verdict == "card":
        return HeaderChoice(NO_HEADER)
    if rows is None:
        return HeaderChoice()
    if verdict == "open":
        return HeaderChoice(NO_HEADER, _row_number(first))
    has_repeats = len(rows.columns) < len(first)
    if has_repeats or any(not cells.keys() <= first.keys() for cells in below):
        return HeaderChoice(_row_number(first))
    return HeaderChoice()


def _are_plainly_headers(cells: RowCells) -> bool:
    columns = [Column(cell.text, []) for cell in cells.values()]
    return all(best_named(columns, role) for role in ("name", "text"))


def _split(sheet: Series) -> tuple[list[RowCells], RowCells, list[RowCells]]:
    """Give the rows above a sheet's header, that row, and those below it."""
    assert sheet.cells is not None
    filled: list[RowCells] = [cells for cells in sheet.cells.rows if cells]
    index = sum(next(iter(cells.values())).place.line < sheet.place.line for cells in filled)
    return filled[:index], filled[index], filled[index + 1 :]


def _as_columns(first: RowCells, below: Sequence[RowCells]) -> list[Column]:
    texts = [cell.text for cell in first.values()]
    others = [cells for cells in below[:SAMPLE] if [cell.text for cell in cells.values()] != texts]
    return [Column(cell.text, [row[column].text for row in others if column in row]) for column, cell in first.items()]


def _row_number(cells: RowCells) -> int:
    row_name, _, _ = next(iter(cells.values())).place.cell.rpartition(", column ")
    return int(row_name.rpartition(" ")[2])


def question_of_first_row(rows: Series, number: int, take_as_headers: Callable[[], None]) -> Question:
    _, first, _ = _split(rows)
    answers = [Answer("It is a card"), Answer("It holds the headers", f"write header_row: {number}", take_as_headers)]
    said = some_of([cell.text for cell in first.values()])
    return Question("first row", f"is the row that says {said} a card?", answers)


def beside_the_table(columns: Sequence[Column]) -> list[Column]:
    """List the columns with no header that follow one with a header. They are mostly for notes and sums."""
    headed = [index for index, column in enumerate(columns) if not column.is_lettered]
    if not headed:
        return []
    return [column for column in columns[headed[0] :] if column.is_lettered]


def leave_out_unheaded(deck: DeckGuess, columns: Sequence[Column]) -> None:
    """Leave out such columns, and ask about those that most cards have."""
    for column in columns:
        leave_out(deck, column, "it has no header")
    common = [column for column in columns if 2 * len(column.texts) > min(deck.count, SAMPLE)]
    if not common:
        return
    answers = [
        Answer("That is not for the cards"),
        Answer("That is to print", "take it out of leave_out", partial(print_again, deck, common)),
    ]
    words = f"{some_of([column.path for column in common])} has no header, and says {some_of(common[0].texts[:2])}."
    deck.questions.append(Question(common[0].path, f"{words} Is that to print?", answers))


def label_with_groups(deck: DeckGuess, rows: Series) -> None:
    """Put a word such as Gives or Needs, which stands over some headers, before the labels of those columns."""
    if rows.cells is None or deck.quiz:
        return
    above, header, _ = _split(rows)
    groups = above[-1] if above else {}
    if (
        len(groups) < 2
        or min(groups) == min(header)
        or any(len(cell.text) > _LONGEST_GROUP for cell in groups.values())
    ):
        return
    labelled = {column.path: column for column in deck.printed if not deck.role_of(column)}
    group = ""
    for index, cell in header.items():
        if index in groups:
            group = groups[index].text
        if group and cell.text in labelled:
            keep(deck, labelled[cell.text], name=f"{group} {cell.text}")
