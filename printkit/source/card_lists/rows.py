"""Cards that are written as lists of cells, under a row of headers or with none."""

import re
from collections.abc import Sequence

from printkit.source.card_lists.keyed import card_of, pair_headers
from printkit.source.card_lists.signs import (
    SAMPLE,
    are_numbers,
    are_questions,
    are_sentences,
    is_number,
    means,
    role_of,
    texts_of,
)
from printkit.source.nodes import Node, Scalar, Series, Table

_LONGEST_HEADER = 40  # characters
_A_PLACE = "[0-9]|[A-Ha-h]"  # of the right choice


def cards_in_rows(rows: Sequence[Series]) -> list[Table]:
    rows = [row for row in rows if row.items]
    if not rows:
        return []
    if _has_headers(rows):
        return under_headers(rows[0], rows[1:])
    columns = _columns(rows)
    asking = [index for index, cells in enumerate(columns[:-1]) if are_questions(texts_of(cells))]
    if asking and len(columns) > 2:
        return _questions(rows, columns, asking[0])
    if len(columns) > 3 and all(map(_are_words, columns)):
        return [card_of({"name": row.items[0], "words": _rest(row, 1)}, row) for row in rows]
    headers = _headers_by_values(columns)
    return [card_of(dict(zip(headers, row.items, strict=False)), row) for row in rows]


def under_headers(header_row: Series, rows: Sequence[Series]) -> list[Table]:
    """Make a card of each row. A cell with no header of its own is called by the number of its column."""
    places = {}
    for number, cell in enumerate(header_row.items, 1):
        if isinstance(cell, Scalar) and cell.text and cell.text not in places:
            places[cell.text] = cell.place
        else:
            places[f"column {number}"] = cell.place
    headers = list(places)
    widest = max((len(row.items) for row in rows), default=0)
    headers += [f"column {number}" for number in range(len(headers) + 1, widest + 1)]
    cards = []
    for row in rows:
        values = dict(zip(headers, row.items, strict=False))
        cards.append(Table(values, {key: places.get(key, row.place) for key in values}, row.place))
    return cards


def _columns(rows: Sequence[Series]) -> list[list[Node]]:
    """Give a sample of each column's cells."""
    columns: list[list[Node]] = [[] for _ in range(max(len(row.items) for row in rows))]
    for row in rows[:SAMPLE]:
        for cells, cell in zip(columns, row.items, strict=False):
            cells.append(cell)
    return columns


def _has_headers(rows: Sequence[Series]) -> bool:
    """Tell whether the first row has the usual words of headers, or has words above a column of numbers."""
    headers = texts_of(rows[0].items)
    if len(rows) < 2 or len(headers) < len(rows[0].items) - 1:
        return False
    if any(is_number(header) or len(header) > _LONGEST_HEADER for header in headers):
        return False
    known = sum(bool(role_of(header)) or means(header, "perhaps_name", "perhaps_text") for header in headers)
    if known and 3 * known >= len(headers):
        return True
    return any(are_numbers(texts_of(cells)) for cells in _columns(rows[1:])[: len(headers)])


def _are_words(cells: Sequence[Node]) -> bool:
    texts = texts_of(cells)
    return len(texts) == len(cells) and not are_numbers(texts) and not are_sentences(texts)


def _rest(row: Series, start: int, end: int | None = None) -> Series:
    return Series(row.items[start:end], row.place)


def _headers_by_values(columns: Sequence[Sequence[Node]]) -> list[str]:
    """Name a column of titles and one of text. Any other is called by its number."""
    if len(columns) == 2:
        return list(pair_headers(*columns))
    headers = [f"column {number}" for number in range(1, len(columns) + 1)]
    texts = [index for index, cells in enumerate(columns) if are_sentences(texts_of(cells))]
    titles = [index for index, cells in enumerate(columns) if _are_words(cells)]
    if texts:
        headers[texts[0]] = "text"
    if titles:
        headers[titles[0]] = "name"
    return headers


def _questions(rows: Sequence[Series], columns: Sequence[Sequence[Node]], asking: int) -> list[Table]:
    """Read rows of a question, its choices and its answer. `asking` is the index of the question's column."""
    headers = [f"column {number}" for number in range(1, len(columns) + 1)]
    headers[asking] = "question"
    if asking and _are_words(columns[asking - 1]):
        headers[asking - 1] = "category"
    after = range(asking + 1, len(columns))
    listing = [index for index in after if any(isinstance(cell, Series) for cell in columns[index])]
    if not listing and len(after) > 2:
        return _with_choices_in_cells(rows, headers[: asking + 1])
    singles = sorted(set(after) - set(listing))
    if listing:
        headers[listing[0]] = "choices"
    if singles:
        headers[singles[0]] = "answer"
    return [card_of(dict(zip(headers, row.items, strict=False)), row) for row in rows]


def _with_choices_in_cells(rows: Sequence[Series], headers: Sequence[str]) -> list[Table]:
    """Find the answer before or after the choices. Where neither is borne out, all the cells are for the back."""
    start = len(headers)
    tails = [texts_of(row.items[start:]) for row in rows[:SAMPLE]]
    is_last = all(len(tail) > 2 and _names_a_choice(tail[-1], tail[:-1]) for tail in tails)
    is_first = all(len(tail) > 2 and _names_a_choice(tail[0], tail[1:]) for tail in tails)
    cards = []
    for row in rows:
        values = dict(zip(headers, row.items, strict=False))
        if is_last and len(row.items) > start:
            values |= {"choices": _rest(row, start, -1), "answer": row.items[-1]}
        elif is_first and len(row.items) > start:
            values |= {"choices": _rest(row, start + 1), "answer": row.items[start]}
        else:
            values["answer"] = _rest(row, start)
        cards.append(card_of(values, row))
    return cards


def _names_a_choice(answer: str, choices: Sequence[str]) -> bool:
    return answer in choices or bool(re.fullmatch(_A_PLACE, answer))
