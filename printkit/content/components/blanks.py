"""The key `blank`, which lists the values that stand for an empty cell, such as a dash."""

from collections.abc import Mapping, Sequence

from printkit.base.known_names import suggest
from printkit.content.components.entries import uniform_key
from printkit.content.components.shaping import without
from printkit.content.keys import Keys, scalar, series
from printkit.content.records import name_key
from printkit.content.richtext.wording import quoted
from printkit.source.nodes import Scalar, Series, Table


def without_blanks(
    entries: Sequence[Table], keys: Keys, labels: Mapping[str, str], columns: Sequence[str]
) -> list[Table]:
    """Empty each cell whose value `blank` lists for its field."""
    known = {uniform_key(column): column for column in columns} | dict(labels)
    listed = keys.entries("blank")
    blanks: dict[str, set[str]] = {}
    for name, node in listed.values.items():
        place = listed.key_places[name]
        if uniform_key(name) not in known:
            keys.problems.error(place, f"no entry has a field {quoted(name)}", suggest(name, known.values()))
            continue
        with keys.problems.catching(place):
            blanks[uniform_key(name)] = {name_key(scalar(item, name).text) for item in series(node)}
    return [_emptied(entry, blanks) for entry in entries]


def _emptied(entry: Table, blanks: Mapping[str, set[str]]) -> Table:
    empty = []
    for key, values in blanks.items():
        node = entry.values.get(key)
        if isinstance(node, Scalar) and name_key(node.text) in values:
            empty.append(key)
        elif isinstance(node, Series):
            kept = [item for item in node.items if not isinstance(item, Scalar) or name_key(item.text) not in values]
            entry = entry._replace(values=entry.values | {key: node._replace(items=tuple(kept))})
            if not kept:
                empty.append(key)
    if not empty:
        return entry
    return without(entry, empty)
