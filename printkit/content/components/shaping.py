"""Someone's own data, made to suit a deck: `rename`, `leave_out`, `where` and `sort`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from printkit.base.known_names import KnownNames, closest, suggest
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.content.components.entries import uniform_key
from printkit.content.components.wanted import Wanted, listed_value
from printkit.content.editions.ordering import by_field
from printkit.content.expressions.library import field_at
from printkit.content.expressions.parse import parse_expression
from printkit.content.expressions.scope import Scope
from printkit.content.fields.convert import Converter
from printkit.content.fields.declarations import Field
from printkit.content.fields.resolve import Resolver
from printkit.content.keys import Keys, scalar, series
from printkit.content.model import record_scope
from printkit.content.records import OWN_KEYS, Record, Records, Schema, SortField, Unknown, field_key
from printkit.content.richtext.wording import quoted
from printkit.content.rules.groups import values_at
from printkit.source.nodes import Node, Scalar, Series, Table

TAKEN_KEYS = (*OWN_KEYS, "color", "icon", "image")  # printkit acts on these, and does not print their words


def keys_in(entries: Sequence[Node]) -> dict[str, str]:
    """Each key that an entry has, by its field_key."""
    written = dict.fromkeys(key for entry in entries if isinstance(entry, Table) for key in entry.values)
    return {field_key(key): key for key in reversed(written)}


def renamed(entries: Series, names: Mapping[str, Scalar], problems: Problems) -> Series:
    """`names` has what each of their keys is to be called. A dot reaches inside, and the rest of that key goes."""
    columns_known = {field_key(key): key for key in entries.columns}
    known, paths = columns_known | keys_in(entries.items) | columns_known, {}  # in the order of the columns
    headers = KnownNames(known.values())
    for theirs, ours in names.items():
        path = [theirs] if field_key(theirs) in known else theirs.split(".")
        if field_key(path[0]) not in known:
            problems.error(ours.place, f"the data has nothing called {quoted(theirs)}", _if_gone(theirs, headers))
        elif not any(_reached(entry, path) for entry in entries.items) and path[1:]:
            problems.error(ours.place, f"no {quoted(path[0])} has a part {quoted('.'.join(path[1:]))}")
        else:
            paths[tuple(map(field_key, path))] = ours

    def entry_renamed(entry: Node) -> Node:
        if not isinstance(entry, Table):
            return entry
        new = Table({}, {}, entry.place)
        for key, value in entry.values.items():
            parts = [
                (ours.text, _reached(value, path[1:])) for path, ours in paths.items() if path[0] == field_key(key)
            ]
            for name, part in parts or [(key, value)]:
                if part and name in new.values:
                    message = f"{quoted(key)} and another key would both be called {quoted(name)}"
                    problems.error(entry.key_places[key], message, "rename the other too", f"rename {name}")
                elif part:
                    new.values[name] = part
                    new.key_places[name] = entry.key_places[key]
        return new

    columns = tuple(paths[key].text if (key := (field_key(one),)) in paths else one for one in entries.columns)
    return entries._replace(items=tuple(map(entry_renamed, entries.items)), columns=columns)


def _if_gone(name: str, known: KnownNames) -> str:
    """A column that a YAML file names is often renamed or deleted later."""
    instead = suggest(name, known, 24) or "write its new name here"
    return instead if closest(name, known) else f"{instead}; if it is gone, take it out of this list"


def _reached(node: Node, path: Sequence[str]) -> Node | None:
    """Through a list, it is that part of each of the items."""
    if not path:
        return node
    if isinstance(node, Table):
        inner = next((value for key, value in node.values.items() if field_key(key) == field_key(path[0])), None)
        return inner and _reached(inner, path[1:])
    if isinstance(node, Series) and path[0].isdecimal():
        return _reached(node.items[int(path[0])], path[1:]) if int(path[0]) < len(node.items) else None
    parts = tuple(filter(None, (_reached(item, path) for item in node.items))) if isinstance(node, Series) else ()
    return Series(parts, node.place, is_prose=True) if parts else None


def named_fields(keys: Keys, key: str, labels: Mapping[str, str], columns: Sequence[str]) -> set[str]:
    """The fields that `leave_out` or `rich` lists. A column may be empty for now."""
    known = {uniform_key(column): column for column in columns} | dict(labels)
    headers = KnownNames(known.values())
    for name in keys.scalars(key):
        if uniform_key(name.text) not in known:
            keys.problems.error(name.place, f"no entry has a field {quoted(name.text)}", _if_gone(name.text, headers))
    return {uniform_key(name.text) for name in keys.scalars(key)}


def freed_labels(names: Mapping[str, Scalar], labels: Mapping[str, str]) -> dict[str, str]:
    """A column called Origin, Qty or Color is renamed only so that it prints, and it prints under its own header."""
    pairs = ((theirs, uniform_key(ours.text)) for theirs, ours in names.items() if uniform_key(theirs) in TAKEN_KEYS)
    return {key: theirs for theirs, key in pairs if key in labels and key not in TAKEN_KEYS}


def without(entry: Table, keys: Collection[str]) -> Table:
    places = {key: place for key, place in entry.key_places.items() if key not in keys}
    return Table({key: value for key, value in entry.values.items() if key not in keys}, places, entry.place)


def chosen_entries(
    entries: Sequence[Table],
    keys: Keys,
    noun: str,
    fields: Mapping[str, Field],
    converter: Converter,
    game_scope: Scope,
) -> list[Table]:
    """Those that `where` picks, in the order that `sort` gives.

    Other components may not be read yet, so a reference counts as the name typed. Faults in values are reported
    later, and only for the entries that stay.
    """
    fields = {key: _without_references(field) for key, field in fields.items()}
    context = game_scope.context
    scope = Scope.of(context)
    scope.update({name: value for name, value in game_scope.items() if not isinstance(value, Records)})
    resolver = Resolver(fields, None, converter, lambda: scope, context.reporting_to(Problems()))
    schema = Schema("", noun, {key: field.label for key, field in fields.items()}, (), resolver, context)
    kept = [Record(entry, number, schema) for number, entry in enumerate(entries, 1)]
    scope.context.budget.allow_for(len(kept))
    if node := keys.node("where"):
        with keys.problems.catching(node.place):
            passed = list(filter(_test(node, scope, context.language), kept))
            if kept and not passed:
                raise Fault(f"none of the {len(kept):,} entries passes this", "check its names and values")
            kept = passed
    for name in reversed(keys.scalars("sort")):
        with keys.problems.catching(name.place):
            kept = by_field(kept, _sort_field(name.text, fields), field_at, context.edition.source)
    return [record.entry for record in kept]


def _without_references(field: Field) -> Field:
    items = field.items and _without_references(field.items)
    return replace(field, type="text" if field.type == "ref" else field.type, items=items)


def _test(node: Node, scope: Scope, language: str) -> Callable[[Record], bool]:
    if isinstance(node, Table):
        wanted = {
            name: Wanted(listed_value(scalar(item, name), language) for item in series(value))
            for name, value in node.values.items()
        }

        def holds(record: Record) -> object:
            return all(values.has_any(values_at(record, name) or [False]) for name, values in wanted.items())
    else:
        evaluate = parse_expression(scalar(node, "where").text).evaluate

        def holds(record: Record) -> object:
            return evaluate(record_scope(record, scope))

    def passes(record: Record) -> bool:
        try:
            return bool(holds(record))
        except AlreadyReported:
            return True  # it stays, so that its fault is reported
        except Fault as fault:
            raise (
                fault if isinstance(fault, Unknown) else Fault(f"for {quoted(record)}, {fault.message}", fault.hint)
            ) from None

    return passes


def _sort_field(written: str, fields: Mapping[str, Field]) -> SortField:
    """Read one item of `sort`. A minus before the name turns the order round."""
    name = written.removeprefix("-").strip()
    return SortField(name, written.startswith("-"), fields.get(field_key(name), Field()).choices)


def sort_order(keys: Keys, fields: Mapping[str, Field]) -> tuple[SortField, ...]:
    """List the fields in `sort`, by their keys. The list is empty if any of them is not a plain field."""
    written = (_sort_field(name.text, fields) for name in keys.scalars("sort"))
    order = tuple(field._replace(name=field_key(field.name)) for field in written)
    return order if all(field.name in fields for field in order) else ()
