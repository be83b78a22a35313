"""Numbers, for places where one is expected."""

import re

from printkit.base.problems import Fault
from printkit.content.richtext.wording import quoted
from printkit.content.values import Decimal, Whole, as_number, stored_number
from printkit.source.amounts import COMMA, POINT, Amount, parse_amount, parse_fraction
from printkit.source.looks import is_in_parts
from printkit.source.nodes import Scalar

_COUNT = re.compile(r"[x×] ?([0-9]{1,9})|([0-9]{1,9})(?: ?[x×]|[.,]0{1,2})?", re.IGNORECASE)


def typed_count(text: str) -> int | None:
    """4, x4 or 4×, as deck lists have it."""
    found = _COUNT.fullmatch(text.strip())
    return int(found[1] or found[2]) if found else None


def read_number(scalar: Scalar, what: str, whole: bool) -> Whole | Decimal | None:
    """None if it is no number, and a Fault if it could be either of two. It still prints as typed."""
    if isinstance(scalar.stored, bool) or is_in_parts(scalar.runs):
        return None
    if scalar.stored is None and type(number := as_number(scalar._replace(decimal_comma=False))) is Whole:
        return number
    value = scalar.stored
    if value is None or (whole and scalar.is_doubtful):
        value = _typed_value(scalar, what, whole)
    if value is None:
        return None
    if whole and float(value).is_integer():
        return Whole(value).typed_as(scalar)
    return stored_number(scalar._replace(stored=value))


def _typed_value(scalar: Scalar, what: str, whole: bool) -> float | None:
    amount = parse_amount(scalar.text)
    if amount is None or amount.word:
        return parse_fraction(scalar.text)
    mark = COMMA if scalar.decimal_comma else POINT
    return _settled(amount, mark, scalar, what, whole) if amount.is_doubtful else amount.value(mark)


def _settled(amount: Amount, mark: str, scalar: Scalar, what: str, whole: bool) -> float:
    """1,200 is twelve hundred in one country and 1.2 in the next. The file's habit and the type must agree on which."""
    as_decimal, as_thousands = sorted((reading.value for reading in amount.readings.values()), key=abs)
    if (whole and not as_decimal.is_integer()) or (mark == COMMA and POINT in amount.figures):
        return as_thousands
    if (mark in amount.figures) != whole:
        return amount.value(mark)
    meant = f"{as_decimal:g}".replace(POINT, mark)
    message = f"{what} {quoted(scalar.text)} could mean {as_thousands:g} or {meant}"
    raise Fault(message, "write the one that you mean", scalar.place)
