"""The filters, tests and functions that expressions may use: Jinja's safe ones, and some for decks."""

import math
from collections.abc import Callable, Iterator, Sequence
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
from printkit.content.records import Record
from printkit.content.richtext.splitting import split
from printkit.content.richtext.wording import (
    as_paragraphs,
    as_words,
    in_print,
    is_worded,
    joined,
    located,
    named,
    note_words,
    quoted,
)
from printkit.content.values import Flag, Length, Lookup, Rich

_JINJA_LIST_FILTERS = "first last list max min reject rejectattr select selectattr unique groupby reverse"
_JINJA_TESTS = "none integer number string mapping"


class _Environment(Environment):
    def getitem(self, obj: Any, argument: Any) -> Any:
        return member(obj, argument)

    def getattr(self, obj: Any, attribute: str) -> Any:
        return member(obj, attribute)


JINJA = _Environment(keep_trailing_newline=False)
_CONTEXT = new_context(JINJA, None, {})


def _jinja_list_filter(name: str) -> Callable[..., object]:
    def apply(value: object, *args: object, **keywords: object) -> object:
        value = as_typed(value)
        if is_worded(value) and name in ("first", "last"):
            return member(value, 0 if name == "first" else -1)
        if isinstance(value, Rich) and name in ("first", "last"):  # a letter, and not a sign of its markup
            value = "".join(span.text for one in value.paragraphs for span in one.spans if not span.is_icon) or value
        items = value if isinstance(value, str) and name in ("first", "last") else items_of(value)
        if name in ("min", "max"):
            items = [item for item in items if item is not None]
        result = JINJA.call_filter(name, items, args, keywords, _CONTEXT)
        if isinstance(result, Undefined):
            return None
        return list(result) if isinstance(result, Iterator) else result

    return apply


def _jinja_test(name: str) -> Callable[..., Any]:
    return cast(Callable[..., Any], JINJA.tests[name])


def _text_filter(change: Callable[[str], str]) -> Callable[[object], str]:
    def apply(given: object) -> str:
        value = named(given)
        return value.changed(change) if isinstance(value, Rich) else located(change(as_words(value)), value)

    return apply


def field_at(item: object, attribute: object) -> object:
    """'bonus.theme'. Through a list, it is that part of each of the items."""
    for name in as_words(attribute).split(".", MOST_NESTING):
        if type(item) is list and not name.isdecimal():
            item = [inner for outer in item for inner in _as_list(member(outer, name))]
            refuse_over(len(item))
        else:
            item = member(item, int(name) if isinstance(item, list | tuple) and name.isdecimal() else name)
    return item


def sorted_in(
    words_of: Callable[[object], str],
    language: Language,
    value: object,
    reverse: bool = False,
    case_sensitive: bool = False,
    attribute: object = None,
) -> object:
    """The `sort` filter. `attribute` may name several fields, with commas between them."""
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
    """How many cards there are, or the sum of one field, with every copy counted."""
    amounts = ((item, 1 if attribute is None else field_at(item, attribute)) for item in items_of(value))
    return sum(number(amount) * _copies(item) for item, amount in amounts if amount is not None)


def _as_list(value: object) -> Sequence[object]:
    return value if isinstance(value, list | tuple) else () if value is None else (value,)


def _where(value: object, **wanted: object) -> list[object]:
    return [
        item
        for item in items_of(value)
        if all(target in _as_list(member(item, name)) for name, target in wanted.items())
    ]


def _tally(value: object, attribute: str | None = None) -> Lookup:
    counts: dict[object, int] = {}
    for item in items_of(value):
        keys = item if attribute is None else field_at(item, attribute)
        for key in keys if isinstance(keys, dict) else _as_list(keys):
            counts[key] = counts.get(key, 0) + (1 if attribute is None else _copies(item))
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


def _replace(log: Log, value: object, old: object, new: object) -> str:
    old_words = as_words(old)
    new_words = as_words(new)
    refuse_over((as_words(value).count(old_words)) * len(new_words))
    if is_worded(value := named(value)):
        before = in_print(old)
        after = in_print(new)
        note_words(as_paragraphs(new), log)
        if old_words in value:  # the translator must say what to look for, too
            note_words(as_paragraphs(old), log)
        refuse_over(in_print(value).count(before) * len(after))
        return value.changed(
            lambda words: words.replace(old_words, new_words), lambda words: words.replace(before, after)
        )
    return _text_filter(lambda words: words.replace(old_words, new_words))(value)


def _split(value: object, between: str | None = None) -> list[Any]:
    if isinstance(value := named(value), Rich):
        return split(value, between)
    return [located(part.strip(), value) for part in as_words(value).split(between)]


def _capitalize(value: object) -> str:
    if is_worded(value := named(value)):
        first = iter([True])
        return value.changed(_capitalize, lambda words: _capitalize(words) if next(first, False) else words)
    if isinstance(value, Rich):
        first = iter([True])
        return value.changed(lambda words: words[:1].upper() + words[1:] if next(first, False) else words)
    return located(as_words(value)[:1].upper() + as_words(value)[1:], value)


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
    return rounded if precision == 0 else float(rounded / step)


def _to_number(value: object) -> float:
    try:
        return float(value.replace("−", "-") if isinstance(value, str) else number(value))
    except ValueError:
        return number(value)


def _batch(value: object, size: int) -> list[Sequence[object]]:
    items = items_of(value)
    return [items[start : start + size] for start in range(0, len(items), size)]


def _mapping(value: object) -> dict[object, object]:
    if value is None or isinstance(value, dict):
        return value or {}
    raise Fault(f"{quoted(value)} is not a map")


def _length(value: object) -> int:
    value = as_typed(value)
    return len(value if isinstance(value, str) else items_of(value))


def _signed(value: object) -> str:
    amount = number(value)
    return located(("+" if amount > 0 else "−" if amount < 0 else "") + as_words(abs(amount)), value)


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
    "capitalize": _capitalize,
    "count": _length,
    "fields": fields,
    "flatten": lambda value: [inner for item in items_of(value) for inner in _as_list(item)],
    "float": _to_number,
    "int": lambda value: int(_to_number(value)),
    "items": lambda value: list(_mapping(value).items()),
    "join": _join,
    "keys": lambda value: list(_mapping(value)),
    "length": _length,
    "lower": _text_filter(str.lower),
    "map": _map,
    "padded": lambda value, digits: located(as_words(value).zfill(min(digits, 20)), value),
    "question_side": _question_side,
    "replace": _replace,
    "round": _round,
    "signed": _signed,
    "sort": partial(sorted_in, as_words, ENGLISH),  # the compiler gives it the game's language
    "split": _split,
    "stats": stats,
    "string": lambda value: words if isinstance(words := named(value), Rich) else located(as_words(value), value),
    "sum": _sum,
    "tally": _tally,
    "title": _text_filter(JINJA.filters["title"]),
    "total": _total,
    "trim": lambda value: words if isinstance(words := named(value), Rich) else located(as_words(value).strip(), value),
    "upper": _text_filter(str.upper),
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
    """Those given, or those in the one list given. Empty fields are passed over."""
    return [number(value) for value in (values if len(values) > 1 else items_of(values[0])) if value is not None]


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
