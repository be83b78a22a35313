"""The values of entries that have not changed since the last reading, so that they are not converted again."""

from collections.abc import Collection, Iterable
from functools import partial

from printkit.base.kept import shelf
from printkit.base.problems import Problems
from printkit.base.reads import recorded
from printkit.content.fields.declarations import Field
from printkit.content.keys import Keys
from printkit.content.model import Component
from printkit.content.records import BROKEN, OWN_KEYS, Record
from printkit.source.nodes import Node, Table


def plain_keys(component: Component) -> list[str]:
    """The fields whose values follow from their own entry and the component's keys, and from nothing else."""
    return [key for key, field in component.fields.items() if _is_plain(field) and not component.is_live]


def _is_plain(field: Field) -> bool:
    inner = (field.items, field.keys, *field.parts.values(), *field.alternatives)
    return field.compute is None and field.type != "ref" and all(_is_plain(one) for one in inner if one)


def restore_values(component: Component, keys: Keys, theme: Node | None, problems: Problems) -> None:
    if (kept := shelf("values")) is None:
        return
    plain = plain_keys(component)
    own_keys = {key: node for key, node in keys.table.values.items() if key != component.kind}
    setting = theme, own_keys, [(key, component.fields[key].type) for key in plain]
    earlier_setting, before = kept.get(component.name, (None, {}))
    before = before if setting == earlier_setting else {}
    now = dict[int, tuple[Table, dict[str, object]]]()
    for record in component.records:
        if known := before.get(id(record.entry)):
            now[id(record.entry)] = known
            record.values.update(known[1])
        elif _is_declared(record.entry, component.fields) and not record.values:
            found = recorded(partial(_resolved, record, plain), problems)
            values = found.replayed(problems)
            if not found.problems and all(value is not BROKEN for value in values.values()):
                now[id(record.entry)] = record.entry, values
    kept[component.name] = setting, now


def _is_declared(entry: Table, fields: Collection[str]) -> bool:
    """A misspelt key changes how the key that was meant is read."""
    return all(key in fields or key in OWN_KEYS for key in entry.key_places)


def _resolved(record: Record, keys: Iterable[str]) -> dict[str, object]:
    return {key: record.schema.resolve(record, key) for key in keys}
