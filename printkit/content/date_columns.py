"""Columns of dates, which sort and compare by their days however they are written."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import date

from printkit.source.nodes import Day, Scalar, Table
from printkit.source.notation import ENGLISH, notation_of

_DATE = re.compile(r"(\d\d?)([./-]) ?(\d\d?)\2 ?(\d{4})|(\d\d)([./])(\d\d)\6(\d\d)")
_ISO = re.compile(r"\d{4}-\d\d-\d\d")
_FIRST_YEAR = 1930  # of the hundred that two figures stand for, as in spreadsheets


def with_dates_read(entries: Sequence[Table], keys: Iterable[str], language: str) -> list[Table]:
    """The entries, in which each value of a column of dates such as 25.12.2023 or 12/25/23 has its day."""
    settled = list(entries)
    for key in keys:
        for index, scalar in _column(entries, key, language):
            settled[index] = settled[index]._replace(values=settled[index].values | {key: scalar})
    return settled


def _column(entries: Sequence[Table], key: str, language: str) -> Iterator[tuple[int, Scalar]]:
    """Nothing, unless every value is a date with its day first, or every one with its month first."""
    typed: dict[int, Scalar] = {}
    in_iso: dict[int, Scalar] = {}
    for index, entry in enumerate(entries):
        node = entry.values.get(key)
        if node is None or (isinstance(node, Scalar) and node.day):
            continue
        if isinstance(node, Scalar) and _ISO.fullmatch(node.text):
            in_iso[index] = node._replace(day=Day(node.text))
        elif isinstance(node, Scalar) and _DATE.fullmatch(node.text):
            typed[index] = node
        else:
            return
    day_first = _days(typed.values(), is_day_first=True)
    month_first = [] if any("." in node.text for node in typed.values()) else _days(typed.values(), is_day_first=False)
    notation = notation_of(language)
    usual = day_first if notation.short_date.startswith("d") else month_first
    days = usual or day_first or month_first
    is_sure = notation is not ENGLISH or not (day_first and month_first) or day_first == month_first
    if days or not typed:
        yield from in_iso.items()
    for (index, node), day in zip(typed.items(), days, strict=False):
        yield index, node._replace(day=Day(day.isoformat(), is_sure))


def _days(scalars: Iterable[Scalar], is_day_first: bool) -> list[date]:
    """Each one's date, or nothing at all if any is no date in that order."""
    with suppress(ValueError):
        return [_day(scalar.text, is_day_first) for scalar in scalars]
    return []


def _day(text: str, is_day_first: bool) -> date:
    first, second, year = re.findall(r"\d+", text)
    full_year = int(year) if len(year) == 4 else _FIRST_YEAR + (int(year) - _FIRST_YEAR) % 100
    if is_day_first:
        return date(full_year, int(second), int(first))
    return date(full_year, int(first), int(second))
