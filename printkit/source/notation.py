"""How a spreadsheet program spells numbers and dates in one language."""

import re
from functools import lru_cache
from typing import NamedTuple

from printkit.base.languages import known_locale

_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"


class Notation(NamedTuple):
    language: str  # without its region
    decimal_mark: str
    between_thousands: str
    short_date: str  # as a cell's format
    between_dates: str  # what a slash in a format stands for
    months: tuple[str, ...]
    short_months: tuple[str, ...]
    days: tuple[str, ...]  # from Monday
    short_days: tuple[str, ...]


ENGLISH = Notation(
    language="en",
    decimal_mark=".",
    between_thousands=",",
    short_date="yyyy-mm-dd",  # English has both 2/3 and 3/2 for one day, and a file does not say which was seen
    between_dates="/",
    months=tuple(_MONTHS.split()),
    short_months=tuple(month[:3] for month in _MONTHS.split()),
    days=tuple(_DAYS.split()),
    short_days=tuple(day[:3] for day in _DAYS.split()),
)


@lru_cache(maxsize=16)
def notation_of(code: str) -> Notation:
    """Give the notation for a code such as de or pt-BR. English stands in for a language that no standard lists."""
    language = code.replace("_", "-").partition("-")[0].lower()
    if language in ("", "en"):
        return ENGLISH
    locale = known_locale(code.replace("_", "-"))
    if locale is None:
        return ENGLISH
    from babel.numbers import get_decimal_symbol, get_group_symbol

    pattern = locale.date_formats["short"].pattern
    short_date = _as_cell_format(pattern)
    months = locale.months["format"]
    days = locale.days["format"]
    return Notation(
        language=language,
        decimal_mark=get_decimal_symbol(locale),
        between_thousands=get_group_symbol(locale),
        short_date=short_date,
        between_dates=next((sign for sign in "./-" if sign in pattern), "/"),
        months=tuple(months["wide"][number] for number in range(1, 13)),
        short_months=tuple(months["abbreviated"][number] for number in range(1, 13)),
        days=tuple(days["wide"][number] for number in range(7)),
        short_days=tuple(days["abbreviated"][number] for number in range(7)),
    )


def _as_cell_format(pattern: str) -> str:
    """Write the day, month and year in the pattern's order, at the full width that spreadsheets give them."""
    widths = {"d": "dd", "M": "mm", "y": "yyyy"}
    order = dict.fromkeys(re.findall("[dMy]", re.sub("'[^']*'", "", pattern)))
    return "/".join(widths[unit] for unit in order)
