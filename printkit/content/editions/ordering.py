"""Lists that are sorted for the reader follow the words that an edition prints, and its language's alphabet."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from printkit.base.languages import Language
from printkit.content.records import Record, Records
from printkit.content.wording import in_print, named

_Item = TypeVar("_Item")


def in_reading_order(
    items: Sequence[_Item], values: Callable[[_Item], Sequence[object]], language: Language, reverse: bool = False
) -> list[_Item]:
    def key(value: object) -> tuple[int, Any]:
        if isinstance(value, Record):  # these keep their file's order in any language
            return 0, value.number
        if isinstance(value, int | float):
            return 0, value
        return (2, 0) if value is None else (1, language.filing_key(in_print(named(value))))

    return sorted(items, key=lambda item: [key(value) for value in values(item)], reverse=reverse)


def rows_for_the_reader(rows: Records, language: Language) -> Sequence[Record]:
    """A table that has `sort`. Each row keeps its number."""
    ordered = list(rows)
    for field, is_reversed in reversed(rows.sorted_by):
        ordered = in_reading_order(ordered, partial(_value_of, field), language, is_reversed)
    return ordered


def _value_of(field: str, row: Record) -> list[object]:
    return [row.peek(field)]
