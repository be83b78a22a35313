"""The columns of numbers that are worked out from others, as a designer does to balance the cards."""

import re
from collections.abc import Sequence
from itertools import permutations
from math import isclose

from printkit.authoring.importing.cells import NUMBER, cells_of, is_numbers, variety
from printkit.content.columns.roles import Column
from printkit.source.nodes import Series

_MOST_COLUMNS = 24  # that are compared
_MOST_ROWS = 60
_FEWEST_ROWS = 5  # in which numbers do not agree by chance
_FEWEST_RESULTS = 3  # that differ
_LONGEST_NUMBER = 20  # characters

_Numbers = dict[str, list[float]]  # by header


def worked_out_columns(columns: Sequence[Column], rows: Series) -> dict[str, str]:
    """Say, by its header, of which others each such column is the sum or the ratio."""
    order = {header: place for place, header in enumerate(rows.columns)}
    of_numbers = sorted(filter(is_numbers, columns), key=lambda column: order.get(column.path, 0))[:_MOST_COLUMNS]
    sample = rows._replace(items=rows.items[:_MOST_ROWS])
    numbers = {column.path: list(map(_number, cells_of(column, sample))) for column in of_numbers}
    found = {}
    for column in of_numbers:
        own = numbers[column.path]
        if sum(map(bool, own)) < _FEWEST_ROWS or variety(column) < _FEWEST_RESULTS:
            continue
        others = {header: values for header, values in numbers.items() if header != column.path and values != own}
        if working := _as_a_sum(own, others) or _as_a_ratio(own, others):
            found[column.path] = working
    return found


def _number(text: str) -> float:
    if len(text) <= _LONGEST_NUMBER and re.fullmatch(NUMBER, text):
        return float(text.replace(",", ".").replace("−", "-"))
    return 0


def _as_a_sum(own: Sequence[float], others: _Numbers) -> str:
    """Find a run of neighbouring columns that add up to these numbers."""
    headers = list(others)
    for start, first in enumerate(headers):
        sums = others[first]
        for last in headers[start + 1 :]:
            sums = [total + value for total, value in zip(sums, others[last], strict=True)]
            if all(map(isclose, sums, own)):
                return f'the sum of "{first}" to "{last}"'
    return ""


def _as_a_ratio(own: Sequence[float], others: _Numbers) -> str:
    if all(value.is_integer() for value in map(float, own)):
        return ""
    for above, below in permutations(others, 2):
        rows = zip(own, others[above], others[below], strict=True)
        agreeing = [abs(value - top / bottom) < 0.051 for value, top, bottom in rows if bottom]
        if len(agreeing) >= _FEWEST_ROWS and all(agreeing):
            return f'"{above}" divided by "{below}"'
    return ""
