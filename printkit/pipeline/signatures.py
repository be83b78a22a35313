"""What was typed or worked out, without where: two values with one signature print alike."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from hashlib import blake2b
from typing import Any

from printkit.base.places import Place
from printkit.content.records import Record, Records
from printkit.content.values import Rich, Text, Typed
from printkit.layout.text.languages import language_around
from printkit.source.nodes import Scalar, Table

_SIMPLE = (str, int, float, bool, type(None))


def signature(value: object) -> Hashable:
    """Give a value in a form that can be compared, and that has none of its places."""
    if type(value) in _SIMPLE:
        return type(value), value
    if type(value) is Scalar:
        return value.text, language_around(value.text, value.place.file), *value[2:]
    if type(value) is Table:
        return tuple([(key, signature(node)) for key, node in value.values.items()])
    if isinstance(value, Text):
        around = value.place and language_around(value, value.place.file)
        paragraphs = value.paragraphs if isinstance(value, Rich) else None
        return type(value), str(value), around, signature(paragraphs)
    if isinstance(value, Typed):
        number = value + 0 if isinstance(value, int | float) else None
        return type(value).__name__, signature(value.typed), number
    if isinstance(value, Record):
        return Record, value.schema.component, value.number, value.name
    if isinstance(value, Records):
        return Records, str(value.facts["name"])
    if isinstance(value, Place):
        return Place
    if isinstance(value, list | tuple):
        return type(value), *map(signature, value)
    if isinstance(value, Mapping):
        return dict, *map(signature, value.keys()), *map(signature, value.values())
    if is_dataclass(value):
        return type(value).__name__, *map(signature, parts_but(value).values())
    if isinstance(value, Hashable):
        return type(value), value
    return object()  # which is like nothing else


def parts_but(value: Any, *names: str) -> dict[str, object]:
    """Give all of a dataclass's fields that take part in comparing it, but for those that are named."""
    return {name: getattr(value, name) for name in _compared_fields(value.__class__) if name not in names}


@cache
def _compared_fields(kind: Any) -> list[str]:
    return [field.name for field in fields(kind) if field.compare]


def digest(value: object) -> bytes:
    """Give a value's signature in a form that is quick to compare."""
    return blake2b(ascii(signature(value)).encode(), digest_size=16).digest()


def holds_a_record(signed: Hashable) -> bool:
    if type(signed) is tuple:
        return any(map(holds_a_record, signed))
    return signed is Record or signed is Records


def places_in(value: object) -> Iterator[object]:
    """Give what a signature leaves out, as a message would quote it. Records have their own, and are passed over."""
    if isinstance(value, Place):
        _, *position = value
        yield value.file.name, position, value.file.lines[value.line - 1 : value.line]
    elif isinstance(value, Text | Typed):
        yield from places_in(value.place)
    elif isinstance(value, Mapping):
        yield from places_in(list(value.values()))
    elif is_dataclass(value):
        yield from places_in(parts_but(value))
    elif isinstance(value, list | tuple) and not isinstance(value, Records):
        for item in value:
            yield from places_in(item)
