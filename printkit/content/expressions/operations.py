"""Look-ups and operators. No Python attribute is ever reached: that is the sandbox."""

import math
import operator
import re
from collections.abc import Callable, Sequence
from typing import Any

from printkit.base.budget import item_count, refuse_over
from printkit.base.known_names import KnownNames, suggest
from printkit.base.problems import Fault
from printkit.content.fields.doubts import Doubtful, compared, day_of, warn_if_doubtful
from printkit.content.records import Absent, Record, Records, Unknown, field_key, name_key
from printkit.content.richtext.wording import as_words, cut_alike, is_worded, joined, quoted
from printkit.content.values import Dated, Length, Lookup, Percentage, Typed, place_of

Operator = Callable[[Any, Any], Any]

_BARE_NUMBER = re.compile(r"[-+−]?[0-9., ]+")
_DAY_OR_YEAR = re.compile(r"[0-9]{4}(?:-|$)")
_MAY_MISLEAD = (Doubtful, Percentage)


def member(owner: object, key: object) -> object:
    """Look up owner.key or owner[key]."""
    if type(owner) is Record and type(key) is str:
        return owner.get(key)
    if owner is None:
        return None
    if type(owner) is Record:
        return owner.get(as_words(key))
    if isinstance(owner, dict):
        return _entry(owner, key)
    if isinstance(owner, Records) and not isinstance(key, int):
        return _fact_or_record(owner, as_words(key))
    owner = as_typed(owner)
    if isinstance(owner, str | list | tuple) and isinstance(key, int):
        try:
            item = owner[key]
        except IndexError:
            raise Absent(f"there is no item {key} among these {len(owner)}", lambda: "items count from 0") from None
        if is_worded(owner):
            return cut_alike(owner, lambda words: words[key:][:1])
        return item
    what = "a list" if isinstance(owner, list | tuple) else quoted(owner)
    raise Absent(f"{what} has no {quoted(key)}")


def as_typed(value: object) -> object:
    """Give a number or a yes-or-no as it was typed, for where letters are wanted. Any other value is kept."""
    return as_words(value) if isinstance(value, Typed) else value


def part_of(owner: object, start: int | None, stop: int | None, step: int | None) -> object:
    """Take owner[start:stop:step]."""
    owner = as_typed(owner)
    if isinstance(owner, str):
        return cut_alike(owner, lambda words: words[start:stop:step])
    return items_of(owner)[start:stop:step]


def _by_field_key(owner: dict[object, object]) -> dict[str, object]:
    """Index a map's keys, so that one is found whatever its letter case and spaces."""
    if isinstance(owner, Lookup) and owner.by_field_key is not None:
        return owner.by_field_key
    index = {field_key(as_words(key)): key for key in reversed(owner)}
    if isinstance(owner, Lookup):
        owner.by_field_key = index
    return index


def _known_keys(owner: dict[object, object]) -> KnownNames:
    if not isinstance(owner, Lookup):
        return KnownNames(map(as_words, owner))
    if owner.known_keys is None:
        owner.known_keys = KnownNames(map(as_words, owner))
    return owner.known_keys


def _entry(owner: dict[object, object], key: object) -> object:
    if not isinstance(key, list | tuple | dict) and key in owner:
        return owner[key]
    by_field_key = _by_field_key(owner)
    wanted = field_key(as_words(key))
    if wanted in by_field_key:
        return owner[by_field_key[wanted]]
    absent = Absent(f"there is no {quoted(key)} here", lambda: suggest(as_words(key), _known_keys(owner)))
    raise absent.about(place_of(key))


def _fact_or_record(records: Records, key: str) -> object:
    if key in records.facts:
        return records.facts[key]
    if key == "count":
        return records.total
    if found := records.by_name.get(name_key(key)):
        return found[0]
    unknown = Unknown(f"{records.facts['title']} has no {quoted(key)}", lambda: _hint_for_card(key, records))
    raise unknown.sharing(records.cause_of_unknown(key))


def _hint_for_card(name: str, records: Records) -> str | None:
    from printkit.content.references.offers import hint_for_unknown

    return hint_for_unknown(name, records, records.known_keys)


def items_of(value: object) -> Sequence[Any]:
    """Give what a loop or a filter works through."""
    if value is None:
        return ()
    if isinstance(value, list | tuple):
        return value
    if isinstance(value, dict):
        return list(value)
    hint = None
    if isinstance(value, int):
        hint = "write a list in brackets, or use range(...) to repeat something"
    raise Fault(f"{quoted(value)} is not a list", hint).about(place_of(value))


def number(value: object) -> int | float:
    if isinstance(value, int | float):
        warn_if_doubtful(value)
        return value
    if value is None:
        raise Fault("a number is needed here, but the value is empty", "give it one, or add: | default(0)")
    raise Fault(f"a number is needed here, but {quoted(value)} is not one").about(place_of(value))


def _arithmetic(operate: Operator, ratio: bool = False) -> Operator:
    def calculate(left: object, right: object) -> object:
        try:
            result = operate(number(left), number(right))
        except ZeroDivisionError:
            raise Fault("this divides by zero") from None
        if ratio and isinstance(left, Length) and isinstance(right, Length):
            return result
        if isinstance(left, Length) or isinstance(right, Length):
            return Length(result)
        return result

    return calculate


_add_numbers = _arithmetic(operator.add)
_multiply_numbers = _arithmetic(operator.mul)


def _add(left: object, right: object) -> object:
    if isinstance(left, list | tuple) and isinstance(right, list | tuple):
        return [*left, *right]
    if (isinstance(left, str) and _joins(right)) or (isinstance(right, str) and _joins(left)):
        return joined([left, right])
    return _add_numbers(left, right)


def _joins(value: object) -> bool:
    """Tell whether + may put it beside words. 25% may; a bare 2 may not, or X plus 2 would quietly be X2."""
    return isinstance(value, str) or (isinstance(value, Typed) and not _BARE_NUMBER.fullmatch(value.typed))


def _multiply(left: object, right: object) -> object:
    if isinstance(left, int) and isinstance(right, list | tuple):
        return _multiply(right, left)
    # Text from content is never repeated, or a cost of "X" times 2 would quietly be "XX".
    if (isinstance(left, list | tuple) or type(left) is str) and isinstance(right, int):
        size = item_count(left)
        if not isinstance(left, str):
            size -= 1  # for the list itself
        refuse_over(max(1, size) * right)
        return left * right
    return _multiply_numbers(left, right)


def _power(base: float, exponent: float) -> object:
    if abs(exponent) > 64:
        raise Fault("this makes a number that is too large")
    return number(base**exponent)


def _equal(left: object, right: object) -> bool:
    """Tell whether two values are equal. 0.1 + 0.2 is 0.3, whatever binary fractions say."""
    if isinstance(left, int | float) and isinstance(right, int | float) and isinstance(left - right, float):
        return math.isclose(left, right, rel_tol=1e-12, abs_tol=1e-12)
    if type(left) is Dated or type(right) is Dated:
        return left == right or _as_ordered(left) == _as_ordered(right)
    return left == right


def _as_ordered(value: Any) -> Any:
    """Give a value in the form that is compared. For a date that is 2024-02-03, however it is written."""
    return day_of(value) if type(value) is Dated else value


def _as_day(value: str) -> str:
    if type(value) is not Dated and not _DAY_OR_YEAR.match(value):
        raise Fault(f"{quoted(value)} cannot be put before or after a date", "write a date as '2024-12-31'")
    return str(_as_ordered(value))


def _ordering(compare: Operator) -> Operator:
    def ordered(left: object, right: object) -> object:
        if isinstance(left, str) and isinstance(right, str):
            if type(left) is Dated or type(right) is Dated:
                return compare(_as_day(left), _as_day(right))
            return compare(left, right)
        if _equal(number(left), number(right)):  # though their last digits may differ
            return compare(0, 0)
        return compare(left, right)

    return ordered


def _watching(compare: Operator) -> Operator:
    """Give the comparison a warning where it turns on how a number was meant."""

    def watch(left: object, right: object) -> object:
        may_mislead = type(left) in _MAY_MISLEAD or type(right) in _MAY_MISLEAD
        if may_mislead and isinstance(left, int | float) and isinstance(right, int | float):
            return compared(compare, left, right)
        return compare(left, right)

    return watch


def _within(item: object, container: object) -> bool:
    container = as_typed(container)
    if isinstance(container, str):
        return as_words(item) in container
    return item in items_of(container)


ARITHMETIC: dict[str, Operator] = {
    "+": _add,
    "-": _arithmetic(operator.sub),
    "*": _multiply,
    "/": _arithmetic(operator.truediv, ratio=True),
    "//": _arithmetic(operator.floordiv, ratio=True),
    "%": _arithmetic(operator.mod),
    "**": _arithmetic(_power),
}
COMPARISONS: dict[str, Operator] = {
    "eq": _watching(_equal),
    "ne": _watching(lambda left, right: not _equal(left, right)),
    "lt": _watching(_ordering(operator.lt)),
    "lteq": _watching(_ordering(operator.le)),
    "gt": _watching(_ordering(operator.gt)),
    "gteq": _watching(_ordering(operator.ge)),
    "in": _within,
    "notin": lambda item, container: not _within(item, container),
}
