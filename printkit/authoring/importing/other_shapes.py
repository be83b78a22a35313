"""Sheets that may not have one card in each row, which import asks about."""

from collections.abc import Sequence

from printkit.authoring.importing.cells import cells_of, is_figures, share_of
from printkit.authoring.importing.guesses import DeckGuess
from printkit.authoring.importing.placing import name_of, some_of
from printkit.authoring.importing.questions import Answer, Question
from printkit.authoring.importing.wording import yaml_value
from printkit.content.columns.roles import Column
from printkit.content.records import field_key
from printkit.source.nodes import Series
from printkit.source.sheets.grid import TOP_ROWS

_ROLES = ("name", "text", "flavor", "type", "cost", "image", "copies")
_ONE_TO_A_ROW = Answer("Each row is a card")
_FEWEST_SPARE = 3  # rows, by which one list outlasts another


def ask_about_the_shape(deck: DeckGuess, columns: Sequence[Column], rows: Series) -> None:
    if not rows.cells or len(columns) < 2 or deck.quiz:
        return
    if repeated := _repeated_headers(columns, rows):
        cure = "move each table to a sheet of its own, and import the file again"
        words = f"the sheet repeats the headers {some_of(repeated)}. Does it have several tables side by side?"
        deck.questions.append(Question("columns", words, [_ONE_TO_A_ROW, Answer("It has several tables", cure)]))
    first, *others = columns
    if any(_names_a_role(column.path) for column in others):
        return
    if len(set(filter(_names_a_role, first.texts))) > 1 and share_of(first.texts, _names_a_role) >= 0.25:
        cure = "swap the sheet's rows and columns, with Paste Special and Transpose, and import it again"
        words = f"its first column says {some_of(first.texts)}, as headers do. Is each column a card?"
        deck.questions.append(Question("rows", words, [_ONE_TO_A_ROW, Answer("Each column is a card", cure)]))
    elif not _names_a_role(first.path) and _are_lists_side_by_side(columns, rows):
        own = field_key(name_of(deck, first))
        rest = ", ".join(yaml_value(name_of(deck, column)) for column in others)
        cure = f"write where: card.{own} and leave_out: [{rest}], and make a copy of this file for each of the others"
        words = f"{some_of([column.path for column in columns])} end at different rows. Is each a deck of its own?"
        deck.questions.append(Question("rows", words, [_ONE_TO_A_ROW, Answer("Each column is a deck", cure)]))


def _repeated_headers(columns: Sequence[Column], rows: Series) -> list[str]:
    """List the headers that were numbered because they are typed twice, if they are many or the title's is one."""
    assert rows.cells is not None
    numbered = {column.path for column in columns}
    for cells in rows.cells.rows[:TOP_ROWS]:
        numbered -= {cell.text for cell in cells.values()}
    repeated = [column for column in columns if f"{column.path} 2" in numbered]
    if len(repeated) > 2 or any(column.rank_as("name") is not None for column in repeated):
        return [column.path for column in repeated]
    return []


def _names_a_role(words: str) -> bool:
    return any(Column(words, []).rank_as(role) is not None for role in _ROLES)


def _are_lists_side_by_side(columns: Sequence[Column], rows: Series) -> bool:
    """Tell whether each column has words from the top down, with no gap, and some end well before others."""
    lengths = []
    for column in columns:
        cells = cells_of(column, rows)
        length = sum(map(bool, cells))
        if length < _FEWEST_SPARE or is_figures(column) or not all(cells[:length]):
            return False
        lengths.append(length)
    return max(lengths) - min(lengths) >= _FEWEST_SPARE
