"""The items of `leave_out` that reach inside a field's objects with a dot, such as moves.url."""

from collections.abc import Collection, Sequence

from printkit.base.problems import Problems
from printkit.content.components.entries import uniform_key
from printkit.content.records import field_key
from printkit.content.richtext.wording import quoted
from printkit.source.nodes import Node, Scalar, Series, Table

_Path = tuple[str, ...]


def without_parts(entries: Sequence[Table], names: Sequence[Scalar], problems: Problems) -> list[Table]:
    """Take the named parts out of the entries, and report each name that no entry has."""
    paths = {name: _path_of(name.text) for name in names}
    wanted = set(paths.values())
    met: set[_Path] = set()
    trimmed = [_trimmed_table(entry, (), wanted, met) for entry in entries]
    for name, path in paths.items():
        if path not in met:
            outer, _, inner = name.text.partition(".")
            hint = "if it is gone, take it out of this list"
            problems.error(name.place, f"no {quoted(outer)} has a part {quoted(inner)}", hint)
    return trimmed


def _path_of(name: str) -> _Path:
    outer, *inner = name.split(".")
    return uniform_key(outer), *map(field_key, inner)


def _trimmed_table(table: Table, path: _Path, wanted: Collection[_Path], met: set[_Path]) -> Table:
    values = {}
    for key, value in table.values.items():
        inner = (*path, field_key(key))
        if inner in wanted:
            met.add(inner)
        elif kept := _trimmed(value, inner, wanted, met):
            values[key] = kept
    return table._replace(values=values, key_places={key: table.key_places[key] for key in values})


def _trimmed(node: Node, path: _Path, wanted: Collection[_Path], met: set[_Path]) -> Node | None:
    """Give a value without its unwanted parts, or None if it held nothing else."""
    if not any(other[: len(path)] == path for other in wanted):
        return node
    if isinstance(node, Table) and node.values:
        table = _trimmed_table(node, path, wanted, met)
        return table if table.values else None
    if isinstance(node, Series) and node.items:
        items = tuple(filter(None, (_trimmed(item, path, wanted, met) for item in node.items)))
        return node._replace(items=items) if items else None
    return node
