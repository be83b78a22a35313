"""The values of entries that have not changed since the last reading, so that they are not converted again."""

from collections.abc import Hashable
from typing import NamedTuple

from printkit.content.context import GameContext
from printkit.content.fields.declarations import Field
from printkit.content.fields.doubts import may_warn
from printkit.content.model import Component
from printkit.content.records import BROKEN, OWN_KEYS


class _PlainValues(NamedTuple):
    values: dict[str, object]  # without any that must be converted in each reading
    translations: Hashable  # what the edition gave for its texts


def plain_keys(component: Component) -> list[str]:
    """List the fields whose values follow from their own entry, the component's keys and the edition alone."""
    if component.is_live:
        return []
    return [key for key, field in component.fields.items() if _is_plain(field)]


def _is_plain(field: Field) -> bool:
    if field.compute is not None or field.type == "ref":
        return False
    inner_fields = (field.items, field.keys, *field.parts.values(), *field.alternatives)
    return all(_is_plain(inner) for inner in inner_fields if inner)


def convert_plain_values(component: Component, given: object, context: GameContext) -> None:
    """Give each record its plain values. `given` is all that bears on them from outside the component's entries."""
    keys = plain_keys(component)
    records = component.records
    edition = context.edition
    known_keys = {*component.fields, *OWN_KEYS}

    def convert(index: int) -> _PlainValues:
        record = records[index]
        # A misspelt key changes how the key that was meant is read, so such an entry is left until that is found.
        if not known_keys.issuperset(record.entry.key_places):
            return _PlainValues({}, object())
        values = {}
        for key in keys:
            value = record.schema.resolve(record, key)
            if value is not BROKEN and not may_warn(value):
                values[key] = value
        return _PlainValues(values, edition.translations_among(context.log.reads))

    if not context.memo.keeps:
        if edition.is_translated:  # so that its texts are met in the order in which the preview meets them
            for index in range(len(records)):
                with context.log.set_aside():
                    convert(index)
        return
    given = given, edition.source, edition.language, known_keys, [component.fields[key] for key in keys]
    met_before = dict(edition.places)
    with context.log.set_aside() as log:
        converted = context.memo.each(("values", component.name), given, [record.entry for record in records], convert)
    for record, plain in zip(records, converted, strict=True):
        record.values.update(plain.values)
    component.schema.translations = [plain.translations for plain in converted]
    edition.places = met_before  # so that new and reused entries' texts are met in the entries' order
    edition.meet_again(log.remarks)
