"""Someone's own data, made to suit a deck: `rename`, `leave_out`, `where` and `sort`."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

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

_Paths = Mapping[tuple[str, ...], Scalar]  # what to call the value at the end of each path of keys
TAKEN_KEYS = (*OWN_KEYS, "color", "icon", "image")  # printkit acts on these, and does not print their words
FREED = "printed_"  # before a column's own name, it makes a stat that still has that name as its label


def keys_in(entries: Sequence[Node]) -> dict[str, str]:
    """Give each key that an entry has, by its field_key."""
    written: dict[str, Node] = {}
    for entry in entries:
        if isinstance(entry, Table):
            written.update(entry.values)
    return {field_key(key): key for key in reversed(written)}


def renamed(entries: Series, names: Mapping[str, Scalar], problems: Problems) -> Series:
    """Call the entries' keys what `names` says. A dot reaches inside, and the rest of that key goes."""
    paths = _paths(entries, names, problems)
    columns = []
    for column in entries.columns:
        ours = paths.get((field_key(column),))
        columns.append(ours.text if ours else column)
    items = tuple(_entry_renamed(entry, paths, problems) for entry in entries.items)
    return entries._replace(items=items, columns=tuple(dict.fromkeys(columns)))


def _paths(entries: Series, names: Mapping[str, Scalar], problems: Problems) -> _Paths:
    """Split each name at its dots, and report those that lead to nothing."""
    columns = {field_key(column): column for column in entries.columns}
    known = columns | keys_in(entries.items) | columns  # in the order of the columns, and with their spelling
    headers = KnownNames(known.values())
    paths = {}
    for theirs, ours in names.items():
        path = [theirs] if field_key(theirs) in known else theirs.split(".")
        outer, *inner = path
        if field_key(outer) not in known:
            problems.error(ours.place, f"the data has nothing called {quoted(theirs)}", _if_gone(theirs, headers))
        elif inner and not any(_reached(entry, path) for entry in entries.items):
            problems.error(ours.place, f"no {quoted(outer)} has a part {quoted('.'.join(inner))}")
        else:
            paths[tuple(map(field_key, path))] = ours
    return paths


def _entry_renamed(entry: Node, paths: _Paths, problems: Problems) -> Node:
    if not isinstance(entry, Table):
        return entry
    new = Table({}, {}, entry.place)
    for key, value in entry.values.items():
        for name, part in _renamed_parts(key, value, paths):
            if part is None:
                continue
            if name in new.values and is_joined(name, [ours.text for ours in paths.values()]):
                new.values[name] = _as_paragraphs(new.values[name], part)
            elif name in new.values:
                message = f"{quoted(key)} and another key would both be called {quoted(name)}"
                problems.error(entry.key_places[key], message, "rename the other too", f"rename {name}")
            else:
                new.values[name] = part
                new.key_places[name] = entry.key_places[key]
    return new


def is_joined(name: str, new_names: Sequence[str]) -> bool:
    """Tell whether `rename` makes one field of several columns."""
    return name in ("text", "words") and new_names.count(name) > 1


def _as_paragraphs(first: Node, second: Node) -> Series:
    parts: list[Node] = []
    for node in (first, second):
        parts += node.items if isinstance(node, Series) else [node]
    filled = [part for part in parts if not isinstance(part, Scalar) or part.text]
    return Series(tuple(filled), first.place, is_prose=True)


def _renamed_parts(key: str, value: Node, paths: _Paths) -> list[tuple[str, Node | None]]:
    """List what one value becomes, as names and values. If no path starts at its key, it stays as it is."""
    outer = field_key(key)
    parts = []
    for path, ours in paths.items():
        if path[0] == outer:
            parts.append((ours.text, _reached(value, path[1:])))
    return parts or [(key, value)]


def _if_gone(name: str, known: KnownNames) -> str:
    """Word a hint for a column that is not there. One that a YAML file names is often renamed or deleted later."""
    instead = suggest(name, known, 24) or "write its new name here"
    if closest(name, known):
        return instead
    return f"{instead}; if it is gone, take it out of this list"


def _reached(node: Node, path: Sequence[str]) -> Node | None:
    """Follow a path of keys and indexes. A key of a list gives that part of each of its items."""
    if not path:
        return node
    step, *rest = path
    if isinstance(node, Table):
        for key, value in node.values.items():
            if field_key(key) == field_key(step):
                return _reached(value, rest)
    if not isinstance(node, Series):
        return None
    if step.isdecimal():
        if int(step) >= len(node.items):
            return None
        return _reached(node.items[int(step)], rest)
    parts = tuple(filter(None, (_reached(item, path) for item in node.items)))
    if not parts:
        return None
    return Series(parts, node.place, is_prose=True)


def named_fields(keys: Keys, key: str, labels: Mapping[str, str], columns: Sequence[str]) -> set[str]:
    """Read the fields that `leave_out` or `rich` lists. A column may be empty for now."""
    known = {uniform_key(column): column for column in columns} | dict(labels)
    headers = KnownNames(known.values())
    parts = named_parts(keys, labels, columns) if key == "leave_out" else []
    for name in keys.scalars(key):
        if uniform_key(name.text) not in known and name not in parts:
            keys.problems.error(name.place, f"no entry has a field {quoted(name.text)}", _if_gone(name.text, headers))
    return {uniform_key(name.text) for name in keys.scalars(key)}


def named_parts(keys: Keys, labels: Mapping[str, str], columns: Sequence[str]) -> list[Scalar]:
    """List the items of `leave_out` that reach inside a field with a dot."""
    whole = {*labels, *map(uniform_key, columns)}
    parts = []
    for name in keys.scalars("leave_out"):
        outer, dot, _ = name.text.partition(".")
        if dot and uniform_key(name.text) not in whole and uniform_key(outer) in labels:
            parts.append(name)
    return parts


def freed_labels(names: Mapping[str, Scalar], labels: Mapping[str, str]) -> dict[str, str]:
    """Label with its own header each column such as Origin, Qty or Color, which is renamed only so that it prints."""
    freed = {}
    for theirs, ours in names.items():
        key = uniform_key(ours.text)
        is_freed = uniform_key(theirs) in TAKEN_KEYS or key == FREED + field_key(theirs)
        if is_freed and key in labels and key not in TAKEN_KEYS:
            freed[key] = theirs
    return freed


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
    """Give the entries that `where` picks, in the order that `sort` gives.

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
            kept = _passing(node, kept, scope)
    for name in reversed(keys.scalars("sort")):
        with keys.problems.catching(name.place):
            kept = by_field(kept, _sort_field(name.text, fields), field_at, context.edition.source)
    return [record.entry for record in kept]


def _without_references(field: Field) -> Field:
    if field.items:
        field = replace(field, items=_without_references(field.items))
    if field.type == "ref":
        return replace(field, type="text")
    return field


def _passing(where: Node, records: Sequence[Record], scope: Scope) -> list[Record]:
    """Give the records that a `where` picks. It is a fault if there are none."""
    holds = _test(where, scope)
    passed = []
    for record in records:
        try:
            if holds(record):
                passed.append(record)
        except AlreadyReported:
            passed.append(record)  # it stays, so that its fault is reported
        except Unknown:
            raise  # it is no fault of this record's
        except Fault as fault:
            raise Fault(f"for {quoted(record)}, {fault.message}", fault.hint) from None
    if records and not passed:
        raise Fault(f"none of the {len(records):,} entries passes this", "check its names and values")
    return passed


def _test(where: Node, scope: Scope) -> Callable[[Record], object]:
    """Make the test that a `where` stands for: an expression, or fields with the values to look for."""
    if not isinstance(where, Table):
        evaluate = parse_expression(scalar(where, "where").text).evaluate
        return lambda record: evaluate(record_scope(record, scope))
    wanted = {}
    for name, node in where.values.items():
        wanted[name] = Wanted(listed_value(scalar(item, name), scope.context.language) for item in series(node))
    return partial(_has_wanted_values, wanted)


def _has_wanted_values(wanted: Mapping[str, Wanted], record: Record) -> bool:
    for name, values in wanted.items():
        held = values_at(record, name) or [False]  # an empty field counts as no
        if not values.has_any(held):
            return False
    return True


def _sort_field(written: str, fields: Mapping[str, Field]) -> SortField:
    """Read one item of `sort`. A minus before the name turns the order round."""
    name = written.removeprefix("-").strip()
    return SortField(name, written.startswith("-"), fields.get(field_key(name), Field()).choices)


def sort_order(keys: Keys, fields: Mapping[str, Field]) -> tuple[SortField, ...]:
    """List the fields in `sort`, by their keys. The list is empty if any of them is not a plain field."""
    written = (_sort_field(name.text, fields) for name in keys.scalars("sort"))
    order = tuple(field._replace(name=field_key(field.name)) for field in written)
    if all(field.name in fields for field in order):
        return order
    return ()
