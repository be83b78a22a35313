"""The filters, tests and functions that expressions may use: Jinja's safe ones, and some for decks."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial, reduce
from typing import Any, cast

from jinja2 import Environment
from jinja2.runtime import Undefined, new_context

from printkit.base.budget import item_count, refuse_over
from printkit.base.known_names import suggest
from printkit.base.languages import ENGLISH, Language
from printkit.base.limits import MOST_ITEMS, MOST_NESTING
from printkit.base.problems import Fault
from printkit.base.reads import Log
from printkit.base.units import INCH, MM
from printkit.content.editions.ordering import in_reading_order
from printkit.content.expressions.card_stats import fields, stats
from printkit.content.expressions.operations import ARITHMETIC, COMPARISONS, as_typed, items_of, member, number
from printkit.content.expressions.text_filters import (
    as_string,
    capitalized,
    replaced_words,
    split_words,
    text_filter,
    with_its_sign,
    without_edge_spaces,
)
from printkit.content.records import Record
from printkit.content.richtext.paragraphs import words_in
from printkit.content.richtext.wording import (
    as_words,
    is_worded,
    joined,
    located,
    quoted,
)
from printkit.content.values import Flag, Length, Lookup, Rich

_JINJA_LIST_FILTERS = "list max min reject rejectattr select selectattr unique groupby reverse"
_JINJA_TESTS = "none integer number string mapping"


class _Environment(Environment):
    def getitem(self, obj: Any, argument: Any) -> Any:
        return member(obj, argument)

    def getattr(self, obj: Any, attribute: str) -> Any:
        return member(obj, attribute)


JINJA = _Environment(keep_trailing_newline=False)
_CONTEXT = new_context(JINJA, None, {})


def _apply_jinjas(name: str, items: object, args: Sequence[object], keywords: Mapping[str, object]) -> object:
    result = JINJA.call_filter(name, items, args, keywords, _CONTEXT)
    if isinstance(result, Undefined):
        return None
    if isinstance(result, Iterator):
        return list(result)
    return result


def _jinja_list_filter(name: str) -> Callable[..., object]:
    def apply(value: object, *args: object, **keywords: object) -> object:
        items = items_of(as_typed(value))
        if name in ("min", "max"):
            items = [item for item in items if item is not None]
        return _apply_jinjas(name, items, args, keywords)

    return apply


def _end_filter(name: str, index: int) -> Callable[..., object]:
    """Make `first` or `last`, which take an item of a list or a letter of a text."""

    def apply(value: object, *args: object, **keywords: object) -> object:
        value = as_typed(value)
        if is_worded(value):
            return member(value, index)
        if isinstance(value, Rich):  # a letter, and not a sign of its markup
            value = "".join(words_in([paragraph]) for paragraph in value.paragraphs) or value
        if not isinstance(value, str):
            value = items_of(value)
        return _apply_jinjas(name, value, args, keywords)

    return apply


def _jinja_test(name: str) -> Callable[..., Any]:
    return cast(Callable[..., Any], JINJA.tests[name])


def field_at(item: object, attribute: object) -> object:
    """Follow a path such as 'bonus.theme'. Through a list, it is that part of each of the items."""
    for name in as_words(attribute).split(".", MOST_NESTING):
        if type(item) is list and not name.isdecimal():
            item = [inner for outer in item for inner in _as_list(member(outer, name))]
            refuse_over(len(item))
        elif isinstance(item, list | tuple) and name.isdecimal():
            item = member(item, int(name))
        else:
            item = member(item, name)
    return item


def sorted_in(
    words_of: Callable[[object], str],
    language: Language,
    value: object,
    reverse: bool = False,
    case_sensitive: bool = False,
    attribute: object = None,
) -> object:
    """Sort a list, for the `sort` filter. `attribute` may name several fields, with commas between them."""
    if case_sensitive:  # Jinja's own order, with capitals first
        return _jinja_list_filter("sort")(value, reverse, case_sensitive, attribute)
    items = list(items_of(value))
    if attribute is None:
        return in_reading_order(items, lambda item: item, language, bool(reverse), words_of)
    for name in reversed(as_words(attribute).split(",")):
        items = in_reading_order(items, partial(field_at, attribute=name.strip()), language, bool(reverse), words_of)
    return items


def _each(value: object, attribute: str | None) -> Sequence[object]:
    """Give a list's items or, with `attribute`, that field of each."""
    if attribute is None:
        return items_of(value)
    return [field_at(item, attribute) for item in items_of(value)]


def _map(log: Log, value: object, name: str = "", *args: object, attribute: str | None = None) -> Sequence[object]:
    if attribute is not None:
        return _each(value, attribute)
    if name not in FILTERS or name == "map":
        raise Fault(f"map cannot use {quoted(name)}", "to take a field of each, write map(attribute='name')")
    apply = FILTERS[name]
    if name in FILTERS_THAT_REMARK:
        apply = partial(apply, log)
    results = []
    size = 0
    for item in items_of(value):
        result = apply(item, *args)
        results.append(result)
        size += item_count(result, depth=1)
        if isinstance(item, list | tuple):
            size += len(item)
        refuse_over(size)
    return results


def _sum(value: object, attribute: str | None = None) -> object:
    amounts = (number(item) for item in _each(value, attribute) if item is not None)
    return reduce(ARITHMETIC["+"], amounts, 0)


def _average(value: object, attribute: str | None = None) -> float | None:
    items = [item for item in _each(value, attribute) if item is not None]
    if not items:
        return None
    return number(_sum(items)) / len(items)


def _copies(item: object) -> int:
    return item.copies if isinstance(item, Record) else 1


def _total(value: object, attribute: str | None = None) -> object:
    """Count the cards, or add up one field, with every copy counted."""
    total: float = 0
    for item in items_of(value):
        amount = 1 if attribute is None else field_at(item, attribute)
        if amount is not None:
            total += number(amount) * _copies(item)
    return total


def _as_list(value: object) -> Sequence[object]:
    if value is None:
        return ()
    if isinstance(value, list | tuple):
        return value
    return (value,)


def _where(value: object, **wanted: object) -> list[object]:
    return [
        item
        for item in items_of(value)
        if all(target in _as_list(member(item, name)) for name, target in wanted.items())
    ]


def _tally(value: object, attribute: str | None = None) -> Lookup:
    counts: dict[object, int] = {}
    for item in items_of(value):
        keys = item
        copies = 1
        if attribute is not None:
            keys = field_at(item, attribute)
            copies = _copies(item)
        if not isinstance(keys, dict):
            keys = _as_list(keys)
        for key in keys:
            counts[key] = counts.get(key, 0) + copies
    return Lookup(counts)


def _join(value: object, between: object = "", attribute: str | None = None, last: object = None) -> str:
    items = _each(value, attribute)
    if last is None or len(items) < 2:
        return joined(items, between)
    return joined([joined(items[:-1], between), items[-1]], last)


def _question_side(card: object) -> dict[str, object]:
    from printkit.content.quiz.sides import question_side

    return question_side(card)


def _answer_side(card: object) -> dict[str, object]:
    from printkit.content.quiz.sides import answer_side

    return answer_side(card)


def _round(value: object, precision: int = 0, method: str = "common") -> float:
    ways: dict[str, Callable[[float], int]] = {
        "common": lambda amount: int(math.copysign(math.floor(abs(amount) + 0.5), amount)),
        "floor": math.floor,
        "ceil": math.ceil,
    }
    if method not in ways:
        raise Fault(f"{quoted(method)} is not a way to round", suggest(as_words(method), ways))
    step = 10 ** max(-9, min(9, precision))
    rounded = ways[method](number(value) * step)
    if precision == 0:
        return rounded
    return float(rounded / step)


def _to_number(value: object) -> float:
    if isinstance(value, str):
        with suppress(ValueError):
            return float(value.replace("−", "-"))
    return float(number(value))


def _batch(value: object, size: int) -> list[Sequence[object]]:
    items = items_of(value)
    return [items[start : start + size] for start in range(0, len(items), size)]


def _mapping(value: object) -> dict[object, object]:
    if value is None or isinstance(value, dict):
        return value or {}
    raise Fault(f"{quoted(value)} is not a map")


def _length(value: object) -> int:
    value = as_typed(value)
    if isinstance(value, str):
        return len(value)
    return len(items_of(value))


def _range(*ends: int) -> list[int]:
    numbers = range(*ends)
    refuse_over(len(numbers[: MOST_ITEMS + 1]))
    return list(numbers)


FILTERS: dict[str, Callable[..., Any]] = {
    **{name: _jinja_list_filter(name) for name in _JINJA_LIST_FILTERS.split()},
    "abs": lambda value: abs(number(value)),
    "all": lambda value: all(items_of(value)),
    "answer_side": _answer_side,
    "any": lambda value: any(items_of(value)),
    "average": _average,
    "batch": _batch,
    "capitalize": capitalized,
    "count": _length,
    "fields": fields,
    "first": _end_filter("first", 0),
    "flatten": lambda value: [inner for item in items_of(value) for inner in _as_list(item)],
    "float": _to_number,
    "int": lambda value: int(_to_number(value)),
    "items": lambda value: list(_mapping(value).items()),
    "join": _join,
    "keys": lambda value: list(_mapping(value)),
    "last": _end_filter("last", -1),
    "length": _length,
    "lower": text_filter(str.lower),
    "map": _map,
    "padded": lambda value, digits: located(as_words(value).zfill(min(digits, 20)), value),
    "question_side": _question_side,
    "replace": replaced_words,
    "round": _round,
    "signed": with_its_sign,
    "sort": partial(sorted_in, as_words, ENGLISH),  # the compiler gives it the game's language
    "split": split_words,
    "stats": stats,
    "string": as_string,
    "sum": _sum,
    "tally": _tally,
    "title": text_filter(JINJA.filters["title"]),
    "total": _total,
    "trim": without_edge_spaces,
    "upper": text_filter(str.upper),
    "values": lambda value: list(_mapping(value).values()),
    "where": _where,
    "wordcount": lambda value: len(as_words(value).split()),
}

FILTERS_THAT_REMARK = ("map", "replace")  # each takes the log before its input

# Steps for each item or call, where it is more than one.
EFFORTS = {
    "wordcount": 10,
    "join": 8,
    "~": 4,
    "fields": 20,
    "stats": 2,
    "question_side": 20,
    "answer_side": 20,
    "split": 100,
    "title": 100,
    "sort": 2,
    "groupby": 3,
    "sum": 2,
    "where": 2,
}

_TEST_ALIASES = {"le": "lteq", "ge": "gteq", "equalto": "eq", "==": "eq", "!=": "ne"}
_TEST_ALIASES |= {"<": "lt", "<=": "lteq", ">": "gt", ">=": "gteq"}
TESTS: dict[str, Callable[..., Any]] = {
    **{name: _jinja_test(name) for name in _JINJA_TESTS.split()},
    **{name: COMPARISONS[name] for name in ("eq", "ne", "lt", "gt", "in")},
    **{alias: COMPARISONS[name] for alias, name in _TEST_ALIASES.items()},
}
_OWN_TESTS: dict[str, Callable[..., Any]] = {
    "boolean": lambda value: isinstance(value, bool | Flag),
    "true": lambda value: isinstance(value, bool | Flag) and bool(value),
    "false": lambda value: isinstance(value, bool | Flag) and not value,
    "odd": lambda value: number(value) % 2 == 1,
    "even": lambda value: number(value) % 2 == 0,
    "divisibleby": lambda value, by: ARITHMETIC["%"](value, by) == 0,
    "sequence": lambda value: isinstance(value, list | tuple),
    "defined": lambda value: value is not None,
    "undefined": lambda value: value is None,
}
TESTS |= _OWN_TESTS
JINJA.tests = dict(TESTS)  # selectattr and its kin find their tests here


def _numbers(*values: object) -> list[float]:
    """Give these numbers, or those of the one list that is given. Empty fields are passed over."""
    items = values if len(values) > 1 else items_of(values[0])
    return [number(item) for item in items if item is not None]


def _length_in(unit: float) -> Callable[[object], Length]:
    return lambda amount: Length(number(amount) * unit)


def _of_degrees(function: Callable[[float], float]) -> Callable[[object], float]:
    return lambda degrees: function(math.radians(number(degrees)))


FUNCTIONS: dict[str, Callable[..., Any]] = {
    "range": _range,
    "min": lambda *values: min(_numbers(*values)),
    "max": lambda *values: max(_numbers(*values)),
    "mm": _length_in(MM),
    "pt": _length_in(1),
    "inches": _length_in(INCH),
    "sin": _of_degrees(math.sin),
    "cos": _of_degrees(math.cos),
}
