"""Numbers, for places where one is expected."""

from collections.abc import Callable

from printkit.base.problems import Fault
from printkit.content.fields.declarations import Field
from printkit.content.keys import kind_of
from printkit.content.richtext.wording import as_words, quoted
from printkit.content.values import Decimal, Whole, as_number, stored_number
from printkit.source.amounts import COMMA, POINT, Amount, parse_amount, parse_fraction
from printkit.source.looks import is_in_parts
from printkit.source.nodes import Scalar

_ROUNDING = 1e-9


def number_for(field: Field, node: Scalar, what: str) -> Whole | Decimal:
    """Read the value of a field of type int or number, and hold it to the field's limits."""
    whole = field.type == "int"
    value = read_number(node, what, whole)
    if value is None or (whole and not isinstance(value, Whole)):
        kind = "a whole number" if whole else "a number"
        raise Fault(f"{what} should be {kind}, not {kind_of(node)}", place=node.place)
    if expected := out_of_bounds(value, field.least, field.most):
        raise Fault(f"{what} should be {expected}, not {value}", place=node.place)
    return value


def out_of_bounds(
    value: float, least: float | None, most: float | None, words: Callable[[float], str] = as_words
) -> str | None:
    """Say in words what a value should be, if it is not."""
    is_enough = least is None or value >= least - _ROUNDING
    is_not_too_much = most is None or value <= most + _ROUNDING
    if is_enough and is_not_too_much:
        return None
    if least is None:
        return f"at most {words(most or 0)}"
    if most is None:
        return f"at least {words(least)}"
    if least == most:
        return words(least)
    return f"from {words(least)} to {words(most)}"


def read_number(scalar: Scalar, what: str, whole: bool) -> Whole | Decimal | None:
    """Read a number, which still prints as typed. Give None if it is none; one that could be either of two fails."""
    if isinstance(scalar.stored, bool) or is_in_parts(scalar.runs):
        return None
    if scalar.stored is None:
        plain = as_number(scalar._replace(decimal_comma=False))
        if type(plain) is Whole:
            return plain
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
    if amount.is_doubtful:
        return _settled(amount, mark, scalar, what, whole)
    return amount.value(mark)


def _settled(amount: Amount, mark: str, scalar: Scalar, what: str, whole: bool) -> float:
    """Read 1,200 as twelve hundred or as 1.2, if the file's habit and the field's type agree on which."""
    as_decimal, as_thousands = sorted((reading.value for reading in amount.readings.values()), key=abs)
    if (whole and not as_decimal.is_integer()) or (mark == COMMA and POINT in amount.figures):
        return as_thousands
    if (mark in amount.figures) != whole:
        return amount.value(mark)
    meant = f"{as_decimal:g}".replace(POINT, mark)
    message = f"{what} {quoted(scalar.text)} could mean {as_thousands:g} or {meant}"
    raise Fault(message, "write the one that you mean", scalar.place)
