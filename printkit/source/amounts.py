"""Numbers as people and spreadsheets write them: 1,200 or 1.200, 25 %, 2,50 €, 30 ft and 1 1/2."""

import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

POINT = "."
COMMA = ","
LARGEST = 10**18
_LONGEST = 40  # characters
_PLAIN_SIGNS = str.maketrans("−–－＋．，％’\xa0\u2009\u202f", "---+.,%'   ")
_CURRENCY = r"[A-Z]{0,2}[$¢-¥฿\u20a0-\u20c0]"
_AMOUNT = re.compile(
    rf"(?P<sign>[-+]?)(?:(?P<before>{_CURRENCY}|%) ?(?P<late_sign>-?))?"
    r"(?P<figures>[.,]?\d(?:[ '.,]?\d)*[.,]?)"
    r"(?P<power>[eE][-+]?\d{1,3})?"
    rf"(?: ?(?P<after>{_CURRENCY}|%)| (?P<word>[^\W\d_]{{1,12}}\.?))?"
)
# Accountants put a negative sum in brackets. Without a currency or its two decimals, (3) is only a figure in brackets.
_IN_ACCOUNTS = re.compile(rf"(?=.*(?:{_CURRENCY}|[.,]\d\d\)))({_CURRENCY})? ?\(([^()]+)\)")
_NO_CENTS = re.compile(r"(?<=\d)[.,]--?(?= |$)")  # as in 5,- €
_CODE_FIRST = re.compile(r"([A-Z]{3}) (.*\d)")  # as in EUR 5
_FIGURES = {
    mark: re.compile(
        rf"(?P<whole>(?!0)\d{{1,3}}(?P<between>[ '{other}])\d{{3}}(?:(?P=between)\d{{3}})*"
        rf"|(?!0)\d{{1,2}}(?:{re.escape(other)}\d\d)+{re.escape(other)}\d{{3}}"  # in lakhs, as 1,20,000
        rf"|\d*)(?:[{mark}](?P<part>\d*))?"
    )
    for mark, other in ((POINT, COMMA), (COMMA, POINT))
}
_FRACTION = re.compile(r"(?P<sign>[-+]?)(?:(?P<whole>\d{1,9}) +)?(?P<over>\d{1,4})[/⁄](?P<under>\d{1,4})")
_FRACTION_SIGN = re.compile("[¼-¾⅐-⅞]")
_COUNT = r"(?i)[x×] ?([0-9]{1,9})|([0-9]{1,9})(?: ?[x×]|[.,]0{1,2})?"


class Meaning(NamedTuple):
    value: float
    step: float  # what its last figure counts: 0.01 for 2.50


class Amount(NamedTuple):
    """What some figures come to under each decimal mark that they allow. 1.200 allows both, and 1.5 only the point."""

    readings: dict[str, Meaning]
    figures: str
    sign: str  # % or a currency's
    word: str  # a unit that follows, such as gp

    @property
    def is_doubtful(self) -> bool:
        return len({reading.value for reading in self.readings.values()}) > 1

    def value(self, mark: str) -> float:
        """Give its value with this decimal mark, or with the other if the figures allow only that."""
        return (self.readings.get(mark) or self.readings[other_mark(mark)]).value


def other_mark(mark: str) -> str:
    return COMMA if mark == POINT else POINT


def parse_amount(text: str) -> Amount | None:
    if len(text) > _LONGEST:
        return None
    return _amount(text.strip().translate(_PLAIN_SIGNS))


@lru_cache(maxsize=4096)
def _amount(text: str) -> Amount | None:
    found = _AMOUNT.fullmatch(_in_usual_order(text))
    if found is None or (found["before"] and (found["after"] or found["word"])):
        return None
    sign = found["before"] or found["after"] or ""
    power = 0
    if found["power"]:
        power = int(found["power"][1:])
    if sign == "%":
        power -= 2
    is_negative = "-" in (found["sign"], found["late_sign"])
    readings = _readings(found["figures"], power, is_negative)
    if not readings:
        return None
    return Amount(readings, found["figures"], sign, found["word"] or "")


def _in_usual_order(text: str) -> str:
    """Rewrite 5,- € and EUR 5 and ($5) as 5 € and 5 EUR and -$5."""
    text = _NO_CENTS.sub("", " ".join(text.split()))
    if code := _CODE_FIRST.fullmatch(text):
        text = f"{code[2]} {code[1]}"
    if owed := _IN_ACCOUNTS.fullmatch(text):
        text = f"-{owed[1] or ''}{owed[2]}"
    return text


def _readings(figures: str, power: int, is_negative: bool) -> dict[str, Meaning]:
    """Read the figures with each decimal mark that they allow."""
    readings = {}
    for mark, pattern in _FIGURES.items():
        found = pattern.fullmatch(figures)
        if not found:
            continue
        whole = re.sub(r"\D", "", found["whole"])
        part = found["part"] or ""
        size = float(f"0{whole}.{part}e{power}")
        if size <= LARGEST:
            value = -size if is_negative else size
            readings[mark] = Meaning(value, step=float(f"1e{power - len(part)}"))
    return readings


def parse_fraction(text: str) -> float | None:
    """Give the value of 3/4, 1 1/2 or 1½. Pairs such as 2/2 and 3/1 are no fractions."""
    if len(text) > _LONGEST:
        return None
    spelled = _FRACTION_SIGN.sub(lambda sign: " " + normalize("NFKC", sign[0]), text.translate(_PLAIN_SIGNS))
    found = _FRACTION.fullmatch(spelled.strip())
    if found is None or not 0 < int(found["over"]) < int(found["under"]):
        return None
    under = int(found["under"])
    size = (int(found["whole"] or 0) * under + int(found["over"])) / under
    if found["sign"] == "-":
        return -size
    return size


def typed_count(text: str) -> int | None:
    """Read 4, x4 or 4×, as deck lists have it."""
    found = re.fullmatch(_COUNT, text.strip())
    if found is None:
        return None
    return int(found[1] or found[2])


def as_shown(stored: float, text: str) -> float:
    """Round a workbook's number as its cell shows it, so that a rule judges what the card says.

    The stored number settles what the marks in the text mean. It stands as it is where the text is no rounding of it.
    """
    fraction = parse_fraction(text)
    if fraction is not None:
        return fraction
    amount = parse_amount(text)
    if amount is None:
        return stored
    candidates = [stored]
    if amount.sign == "%":  # a format may add the sign alone, and show a stored 25 as 25%
        candidates.append(stored / 100)
    for value, step in amount.readings.values():
        if any(abs(value - candidate) <= 0.5001 * step for candidate in candidates):
            return value
    return stored
