"""Columns of dates, which sort and compare by their days however they are written."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from functools import lru_cache

from printkit.source.nodes import Day, Scalar, Table
from printkit.source.notation import notation_of

# These patterns are compiled on first use, since most decks have no dates.
_YEAR_FIRST = r"\d{4}([./-])\d\d?\1\d\d?"
_YEAR_LAST = r"\d\d?([./-]) ?\d\d?\1 ?\d{4}|\d\d([./])\d\d\2\d\d"
_MONTH = r"[^\W\d_]{3,12}"
_DAY = r"\d\d?(?:\.|st|nd|rd|th|er)?"
_WITH_ITS_MONTH = rf"{_DAY}[ -]{_MONTH}\.?[ -](?:\d\d)?\d\d|{_MONTH}\.? {_DAY},? \d{{4}}"
_LONGEST_NON_DATE = 12  # characters, as in ? or unknown
_USUAL_LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl")
_FIRST_YEAR = 1930  # of the hundred that two figures stand for, as in spreadsheets


def with_dates_read(entries: Sequence[Table], keys: Iterable[str], language: str) -> list[Table]:
    """Give each value in a column of dates, such as 25.12.2023 or 12/25/23, its day."""
    settled = list(entries)
    for key in keys:
        for index, scalar in _column(entries, key, language):
            settled[index] = settled[index]._replace(values=settled[index].values | {key: scalar})
    return settled


def _column(entries: Sequence[Table], key: str, language: str) -> Iterator[tuple[int, Scalar]]:
    """Give each value with its day, if all are dates with the day first, or all with the month first."""
    typed: dict[int, Scalar] = {}
    for index, entry in enumerate(entries):
        node = entry.values.get(key)
        if node is None:
            continue
        if not isinstance(node, Scalar):
            return
        if node.day or _is_no_date_yet(node.text):
            continue
        if not _looks_like_a_date(node.text):
            return
        typed[index] = node
    if not typed:
        return
    day_first = _days(typed.values(), language, is_day_first=True)
    month_first = _days(typed.values(), language, is_day_first=False)
    puts_day_first = _puts_the_day_first(language)
    days = month_first or day_first
    if puts_day_first and day_first:
        days = day_first
    is_open = bool(day_first and month_first) and day_first != month_first
    is_sure = puts_day_first is not None or not is_open
    for (index, node), day in zip(typed.items(), days, strict=False):
        yield index, node._replace(day=Day(day.isoformat(), is_sure))


def _puts_the_day_first(language: str) -> bool | None:
    """Tell whether a language writes the day first. Give None if it does not say, as an English of no country."""
    if language.startswith("en-"):
        return language != "en-US"
    if notation_of(language).short_date.startswith("d"):
        return True
    return None


def _is_no_date_yet(text: str) -> bool:
    return 0 < len(text) <= _LONGEST_NON_DATE and not any(map(str.isdecimal, text))


def _looks_like_a_date(text: str) -> bool:
    if text.isdecimal() or not text[-1:].isdecimal():
        return False
    return any(re.fullmatch(pattern, text) for pattern in (_YEAR_FIRST, _YEAR_LAST, _WITH_ITS_MONTH))


def _days(scalars: Iterable[Scalar], language: str, is_day_first: bool) -> list[date]:
    """List the dates, or nothing at all if any value is no date in that order."""
    try:
        return [_day(scalar.text, language, is_day_first) for scalar in scalars]
    except ValueError:
        return []


def _day(text: str, language: str, is_day_first: bool) -> date:
    figures = re.findall(r"\d+", text)
    if re.fullmatch(_YEAR_FIRST, text):
        return date(*map(int, figures))
    year = int(figures[-1])
    if len(figures[-1]) == 2:
        year = _FIRST_YEAR + (year - _FIRST_YEAR) % 100
    if name := re.search(_MONTH, text):
        return date(year, _month_called(name[0].casefold(), language), int(figures[0]))
    if is_day_first or "." in text:  # no country puts the month first and points between
        return date(year, int(figures[1]), int(figures[0]))
    return date(year, int(figures[0]), int(figures[1]))


@lru_cache(maxsize=256)
def _month_called(name: str, language: str) -> int:
    """Find a month's number from its whole name or its start. Give 0 if no month is called that."""
    for code in (language, *_USUAL_LANGUAGES):
        for number, month in enumerate(notation_of(code).months, 1):
            if month.casefold().startswith(name):
                return number
    return 0
