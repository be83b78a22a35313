"""What was typed or worked out, without where: two values with one signature print alike."""

from collections.abc import Hashable, Mapping
from hashlib import blake2b

from printkit.base.places import Place
from printkit.content.records import Record, Records
from printkit.content.values import Rich, Text, Typed
from printkit.layout.text.languages import language_around
from printkit.source.nodes import Scalar, Table


def signature(value: object) -> Hashable:
    if type(value) is Scalar:
        return value.text, language_around(value.text, value.place.file), *value[2:]
    if type(value) is Table:
        return tuple([(key, signature(node)) for key, node in value.values.items()])
    if isinstance(value, Text):
        around = value.place and language_around(value, value.place.file)
        return type(value), str(value), around, isinstance(value, Rich) and signature(value.paragraphs)
    if isinstance(value, Typed):
        return value.__class__.__name__, signature(value.typed), isinstance(value, int | float) and value + 0
    if isinstance(value, Record):
        return Record, value.schema.component, value.number, value.name
    if isinstance(value, Records):
        return Records, str(value.facts["name"])
    if isinstance(value, Place):
        return None
    if isinstance(value, Mapping):
        return dict, signature(list(value.items()))
    if isinstance(value, list | tuple):
        return type(value), *map(signature, value)
    return (type(value), value) if isinstance(value, Hashable) else object()  # which is like nothing else


def digest(value: object) -> bytes:
    """Its signature, in a form that is quick to compare."""
    return blake2b(ascii(signature(value)).encode(), digest_size=16).digest()


def holds_a_record(signed: Hashable) -> bool:
    return signed is Record or signed is Records or (type(signed) is tuple and any(map(holds_a_record, signed)))
