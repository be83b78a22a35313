"""Whether a sheet's first row holds headers or a card."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal

from printkit.art.rasters import PICTURE_SUFFIXES
from printkit.content.columns.roles import Column, best_named

FirstRow = Literal["headers", "card", "open"]

_MEANINGS = (
    *("name", "text", "flavor", "type", "cost", "image", "icon", "color", "back", "copies", "question", "answer"),
    *("notes", "ids", "perhaps_name", "perhaps_text", "perhaps_type", "flash.term", "flash.meaning", "flash.languages"),
    "whole_ids",
)
_LONG = 40  # characters, from which some words are as good as a sentence
_MOST = 0.7  # of a column's values
_FEWEST_ALIKE = 4  # values, to show a column's habits


def first_row_of(columns: Sequence[Column]) -> FirstRow:
    """Judge a row by those below it. Each column has that row's cell as its path, and the cells below as its texts."""
    # 1. Known headers settle it.
    known = [column for column in columns if _is_a_known_header(column)]
    shortened = [column._replace(stem=column.without_remark) for column in columns]
    if all(best_named(shortened, role) for role in ("question", "answer")):
        return "headers"
    has_a_title = any(column.rank_as("name") is not None for column in known)
    if has_a_title or len(known) > 1 or not any(column.texts for column in columns):
        return "headers"

    # 2. Count the cells that are like those below them, and those that are not.
    alike = sum(map(_is_like_its_column, _without_a_numbering(columns)))
    unlike = sum(column in known or _is_a_label(column) for column in columns)
    if unlike > alike:
        return "headers"
    if alike:
        return "open" if unlike else "card"

    # 3. Among plain words, a header still breaks its column's habits.
    return "headers" if any(map(_breaks_a_habit, columns)) else "open"


def _is_a_known_header(column: Column) -> bool:
    return column.texts.count(column.path) < 2 and any(column.rank_as(meaning) is not None for meaning in _MEANINGS)


def _kind_of(text: str) -> str:
    if re.fullmatch(r"[-+−$€£]?[0-9][0-9.,/ ]*%?", text):
        return "number"
    if text.lower().endswith(PICTURE_SUFFIXES) or "://" in text:
        return "file"
    if text.endswith(("?", "？", "؟")):
        return "question"
    if len(text) > _LONG or len(text.split()) > 4 or text.endswith(("。", "！")) or re.search(r" \S*[.!]\Z", text):
        return "sentence"
    return "words"


def _usual_kind(column: Column) -> str:
    """Give the kind of most of a column's values. It is "words" if they are of no one kind."""
    for kind, count in Counter(map(_kind_of, column.texts)).most_common(1):
        if count >= _MOST * len(column.texts):
            return kind
    return "words"


def _is_like_its_column(column: Column) -> bool:
    kind = _kind_of(column.path)
    return column.path in column.texts or (kind != "words" and kind == _usual_kind(column))


def _is_a_label(column: Column) -> bool:
    """Tell whether a few words stand over numbers, files or sentences."""
    kind = _usual_kind(column)
    if kind == "words" or _kind_of(column.path) not in ("words", "question") or _is_like_its_column(column):
        return False
    if kind in ("number", "file") or column.path.endswith("?"):
        return True
    all_have_stops = all(text.endswith((".", "!", "?")) for text in column.texts)
    return len(column.path.split()) <= 2 or all_have_stops


def _without_a_numbering(columns: Sequence[Column]) -> Sequence[Column]:
    """Pass over cells that count up from left to right, as the headers over a die's faces or a row of years do."""
    numbers = [int(column.path) for column in columns if re.fullmatch("[0-9]{1,4}", column.path)]
    if len(numbers) > 2 and all(right == left + 1 for left, right in pairwise(numbers)):
        return [column for column in columns if not column.path.isdecimal()]
    return columns


def _breaks_a_habit(column: Column) -> bool:
    """Tell whether a cell is none of its column's few values, or differs from them all in its case or its script."""
    first = column.path
    texts = column.texts
    if not texts or (first.isascii() and not any(map(str.isascii, texts))):
        return True
    if first[0].islower() != texts[0][0].islower() and len({text[0].islower() for text in texts}) == 1:
        return True
    if first.isupper() and len(first) > 1 and not any(map(str.isupper, texts)):
        return True
    return len(texts) >= _FEWEST_ALIKE and 2 * len(set(texts)) <= len(texts)
