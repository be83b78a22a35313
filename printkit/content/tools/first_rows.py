"""Whether the first row of a file that need have no header is one."""

import re
from collections.abc import Sequence
from statistics import fmean

from printkit.content.columns.roles import Column
from printkit.source.nodes import Node, Scalar, Series, Table

_SAMPLE = 200  # rows
_MEANINGS = (
    *("name", "text", "flavor", "type", "cost", "image", "icon", "copies", "question", "answer", "notes", "ids"),
    *(
        "perhaps_name",
        "perhaps_text",
        "flash.term",
        "flash.meaning",
        "flash.reading",
        "flash.example",
        "flash.languages",
    ),
)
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


def has_header_row(rows: Series, is_expected: bool = True) -> bool:
    """Judge the first row by its words and by the rows below. Where none is expected, every word must be a header's."""
    first = texts_by_column(rows.items[:1])
    if len(rows.items) < 2 or len(first) < 2 or not all(map(str.isdecimal, first)):
        return False
    if any(re.search(_UNLIKE_A_HEADER, texts[0]) for texts in first.values()):
        return False
    known = [_is_a_known_header(texts[0]) for texts in first.values()]
    if not is_expected:
        return all(known) or sum(known) > 1
    if any(known):
        return True
    below = texts_by_column(rows.items[1:])
    if any(_heads_prose(texts[0], below[key]) for key, texts in first.items() if key in below):
        return True
    if not all(re.fullmatch(_LIKE_A_HEADER, texts[0]) for texts in first.values()):
        return False
    return all(_stands_out(first[key][0], below.get(key, [])) for key in first) or any(
        map(_are_numbers, below.values())
    )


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


def _is_a_known_header(text: str) -> bool:
    column = Column(text, [])
    return any(column.rank_as(meaning) is not None for meaning in _MEANINGS)


def _heads_prose(first: str, below: Sequence[str]) -> bool:
    """Tell whether a few words with no full stop stand over whole sentences."""
    return len(first.split()) <= 3 and first[-1].isalpha() and all(text.endswith((".", "!", "?")) for text in below)


def _stands_out(first: str, below: Sequence[str]) -> bool:
    """Tell whether one word is unlike its column: a capital over small letters, or Latin over another script."""
    if not below or "_" in first or fmean(map(len, below)) > _SENTENCES:
        return True
    if first[0].isupper() and fmean(text[0].isupper() for text in below) < 0.1:
        return True
    return first.isascii() and not any(map(str.isascii, below))


def _are_numbers(texts: Sequence[str]) -> bool:
    return all(map(str.isdecimal, texts))
