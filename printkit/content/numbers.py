"""Numbers as people and spreadsheets write them, for places where a number is expected."""

import re

from printkit.base.problems import Fault
from printkit.content.values import Decimal, Whole
from printkit.content.wording import quoted
from printkit.source.nodes import Scalar

_PLAIN_SIGNS = str.maketrans("−–－＋．，’\xa0\u2009\u202f", "---+.,'   ")
_NUMBER = re.compile(
    r"(?P<sign>[-+]?)"
    r"(?P<whole>(?!0)\d{1,3}(?P<between>[ ',.])\d{3}(?:(?P=between)\d{3})*|\d*)"
    r"(?:(?P<mark>[.,])(?P<part>\d*))?"
    r"(?P<power>[eE][-+]?\d{1,2})?"
)
_THOUSANDS_OR_DECIMALS = re.compile(r"[-+]?(?!0)\d{1,3}([.,])\d{3}")
_LARGEST = 10**18
_COUNT = re.compile(r"[x×] ?([0-9]{1,9})|([0-9]{1,9})(?: ?[x×]|[.,]0{1,2})?", re.IGNORECASE)


def typed_count(text: str) -> int | None:
    """4, x4 or 4×, as deck lists have it."""
    found = _COUNT.fullmatch(text.strip())
    return int(found[1] or found[2]) if found else None


def read_number(scalar: Scalar, what: str, whole: bool) -> Whole | Decimal | None:
    """None if it is no number, and a Fault if it could be either of two. It still prints as typed."""
    text = scalar.text.strip().translate(_PLAIN_SIGNS)
    if len(text) > 40:
        return None
    if scalar.stored is not None:
        digits = _digits(text, ",") if "," in text else None
        digits = digits or _digits(text, "") or repr(scalar.stored)
    elif doubtful := _THOUSANDS_OR_DECIMALS.fullmatch(text):
        digits = _settled(text, doubtful[1], scalar, what, whole)
    else:
        digits = _digits(text, "")
    if digits is None or abs(value := float(digits)) > _LARGEST:
        return None
    if digits.lstrip("+-").isdecimal():
        return Whole(digits).typed_as(scalar)
    return (Whole(value) if whole and value.is_integer() else Decimal(value)).typed_as(scalar)


def _digits(text: str, known_between: str) -> str | None:
    """The number as Python writes it. Unless it is known to part thousands, a lone point or comma starts decimals."""
    found = _NUMBER.fullmatch(text)
    if not found or not (found["whole"] or found["part"]) or (found["mark"] and found["mark"] == found["between"]):
        return None
    whole, between = found["whole"], found["between"] or ""
    is_decimal = between in (".", ",") and between != known_between and whole.count(between) == 1 and not found["mark"]
    whole = whole.replace(between, "." if is_decimal else "")
    return found["sign"] + whole + (f".{found['part']}" if found["mark"] else "") + (found["power"] or "")


def _settled(text: str, mark: str, scalar: Scalar, what: str, whole: bool) -> str:
    """1,200 is twelve hundred in one country and 1.2 in the next."""
    starts_decimals = mark == ("," if scalar.decimal_comma else ".")
    as_decimal, as_thousands = text.replace(mark, "."), text.replace(mark, "")
    if starts_decimals != whole:
        return as_decimal if starts_decimals else as_thousands
    meant = f"{float(as_decimal):g}".replace(".", "," if scalar.decimal_comma else ".")
    message = f"{what} {quoted(scalar.text)} could mean {as_thousands} or {meant}"
    raise Fault(message, "write the one that you mean", scalar.place)
