"""Whether the first row of a file that need have no header is one."""

import re
from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from printkit.content.columns.roles import Column
from printkit.source.card_lists.signs import ROLES
from printkit.source.nodes import Node, Scalar, Series, Table

_SAMPLE = 200  # rows
_MEANINGS = (
    *ROLES,
    "notes",
    "ids",
    "perhaps_name",
    "perhaps_text",
    "flash.term",
    "flash.meaning",
    "flash.reading",
    "flash.example",
    "flash.languages",
)
_NAMING = ("name", "perhaps_name", "question", "ids", "flash.term", "flash.meaning", "flash.languages")
_LIKE_A_HEADER = r"[^\W\d_][\w.]{0,24}(?: [\w()]{1,15})?"
_UNLIKE_A_HEADER = r"<\w|\{\{|\[\w+:|[?!]$|.{60}"
_SENTENCES = 30  # characters, on average


def texts_by_column(rows: Sequence[Node]) -> dict[str, list[str]]:
    columns: dict[str, list[str]] = {}
    for row in rows[:_SAMPLE]:
        if isinstance(row, Table):
            for key, cell in row.values.items():
                if isinstance(cell, Scalar):
                    columns.setdefault(key, []).append(cell.text)
    return columns


def has_header_row(rows: Series) -> bool:
    return first_row_of(rows) == "headers"


def first_row_of(rows: Series, is_expected: bool = True) -> Literal["headers", "card", "open"]:
    """Judge the first row by its words and by the rows below. Where none is expected, every word must be a header's."""
    first = {key: texts[0] for key, texts in texts_by_column(rows.items[:1]).items()}
    if len(rows.items) < 2 or len(first) < 2 or not all(map(str.isdecimal, first)):
        return "card"
    if any(re.search(_UNLIKE_A_HEADER, text) for text in first.values()):
        return "card"
    below = {key: list[str]() for key in first} | texts_by_column(rows.items[1:])

    # 1. Known words, unless they are among their own columns' values.
    meanings = [_meanings_of(text) for key, text in first.items() if below[key].count(text) < 2]
    known = sum(map(bool, meanings))
    if not is_expected:
        return "headers" if known > 1 else "card"
    standing_out = sum(_stands_out(text, below[key]) for key, text in first.items())
    has_numbers = any(map(_are_numbers, filter(None, below.values())))
    if known:
        is_like_the_rest = len(first) == len(meanings) == 2 and not standing_out and not has_numbers
        return "open" if is_like_the_rest and _may_be_a_word_and_its_meaning(*meanings) else "headers"

    # 2. Words that are unlike those below them.
    if any(_heads_prose(text, below[key]) for key, text in first.items() if below[key]):
        return "headers"
    if not all(re.fullmatch(_LIKE_A_HEADER, text) for text in first.values()):
        return "card"
    if has_numbers or standing_out == len(first):
        return "headers"
    return "open" if standing_out else "card"


def with_header_row(rows: Series) -> Series:
    """Name the columns by the first row, which is then no card."""
    header, *cards = rows.items
    names = {key: texts[0] for key, texts in texts_by_column([header]).items()}
    if len(set(names.values())) < len(names):
        return rows
    named = []
    for card in cards:
        assert isinstance(card, Table)
        values = {names.get(key, key): value for key, value in card.values.items()}
        places = {names.get(key, key): place for key, place in card.key_places.items()}
        named.append(Table(values, places, card.place))
    return rows._replace(items=tuple(named), columns=tuple(names.get(key, key) for key in rows.columns))


def _meanings_of(header: str) -> set[str]:
    column = Column(header, [])
    return {meaning for meaning in _MEANINGS if column.rank_as(meaning) is not None}


def _may_be_a_word_and_its_meaning(first: set[str], second: set[str]) -> bool:
    """Tell by what two headers would mean: the same thing, or nothing that a card could go by."""
    if (first & second) - {"flash.languages"}:
        return True
    return bool(first) and (first | second).isdisjoint(_NAMING)


def _heads_prose(first: str, below: Sequence[str]) -> bool:
    """Tell whether a few words with no full stop stand over whole sentences."""
    return len(first.split()) <= 3 and first[-1].isalpha() and all(text.endswith((".", "!", "?")) for text in below)


def _stands_out(first: str, below: Sequence[str]) -> bool:
    """Tell whether one word is unlike its column: by its length, its capitals, a figure at its end, or its script."""
    if not below or "_" in first or fmean(map(len, below)) > _SENTENCES:
        return True
    if first[0].isupper() and fmean(text[0].isupper() for text in below) < 0.1:
        return True
    for is_so in (str.isupper, _ends_in_a_figure):
        if is_so(first) and not any(map(is_so, below)):
            return True
    return first.isascii() and not any(map(str.isascii, below))


def _ends_in_a_figure(text: str) -> bool:
    return text[-1].isdigit()


def _are_numbers(texts: Sequence[str]) -> bool:
    return all(map(str.isdecimal, texts))
