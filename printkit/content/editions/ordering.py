"""The one order that decks, tables and the `sort` filter use: numbers by size, then words, then empty values."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from printkit.base.collation import collator_for
from printkit.base.languages import Language
from printkit.content.fields.doubts import day_of
from printkit.content.records import Record, Records, SortField, name_key
from printkit.content.richtext.paragraphs import words_in
from printkit.content.richtext.wording import as_words, named
from printkit.content.values import Dated, Rich

_Item = TypeVar("_Item")
_NUMBER, _DATE, _WORDS, _LIST = range(4)


def printed_words(value: object) -> str:
    """Give a value's words as the reader sees them: translated, and without markup or icons."""
    words = as_words(named(value))
    if not isinstance(words, Rich):
        return words
    return words_in(words.paragraphs).strip() or words


def in_reading_order(
    items: Iterable[_Item],
    value_of: Callable[[_Item], object],
    language: Language,
    is_reversed: bool = False,
    words_of: Callable[[object], str] = printed_words,
) -> list[_Item]:
    """Sort items by a value. Those with none come last either way, and those that tie keep their order."""

    def key(value: object) -> tuple[int, Any]:
        if isinstance(value, Record):  # these keep their file's order in any language
            return _NUMBER, value.number
        if isinstance(value, int | float):
            return _NUMBER, value
        if isinstance(value, Dated):
            return _DATE, day_of(value)
        if isinstance(value, list | tuple):
            return _LIST, [key(part) for part in value]
        return _WORDS, collator_for(language).weigh(words_of(value))

    valued = [(value_of(item), item) for item in items]
    filled = [(value, item) for value, item in valued if value is not None]
    filled.sort(key=lambda pair: key(pair[0]), reverse=is_reversed)
    return [item for _, item in filled] + [item for value, item in valued if value is None]


def by_field(
    records: Iterable[Record], field: SortField, read: Callable[[Record, str], object], language: Language
) -> list[Record]:
    """Sort a deck or a table by one field. Choices go in the order of their list, and references by their names."""
    ranks = {name_key(choice): rank for rank, choice in enumerate(field.choices)}

    def value_of(record: Record) -> object:
        value = read(record, field.name)
        if isinstance(value, Record | list):
            value = as_words(named(value))
        if value is None or not ranks:
            return value
        return ranks.get(name_key(as_words(value)), value)

    return in_reading_order(records, value_of, language, field.is_reversed)


def rows_for_the_reader(rows: Records, language: Language) -> Sequence[Record]:
    """Sort a table again, by the words that an edition prints. Each row keeps its number."""
    ordered = list(rows)
    for field in reversed(rows.sorted_by):
        ordered = by_field(ordered, field, Record.peek, language)
    return ordered
