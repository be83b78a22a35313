"""A component's entries, whether written out, in a spreadsheet or generated, with their keys made uniform."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from printkit.base.files import Files
from printkit.base.limits import MOST_CARDS
from printkit.base.problems import AlreadyReported, Fault, Problems, suggest
from printkit.content.expressions.compiler import Scope
from printkit.content.expressions.operations import items_of
from printkit.content.expressions.parse import parse_expression
from printkit.content.fields import Field
from printkit.content.keys import Keys, is_blank, kind_of, scalar
from printkit.content.records import Record, field_key, name_key
from printkit.content.wording import as_words, quoted
from printkit.source.nodes import Node, Scalar, Series, Table
from printkit.source.read import SPREADSHEET_SUFFIXES, read_spreadsheet

_COPIES = {"qty": "copies", "quantity": "copies"}


def written_entries(keys: Keys, kind: str, folder: Path, files: Files) -> Sequence[Node]:
    node = keys.node(kind)
    if isinstance(node, Scalar) and Path(node.text).suffix.lower() in (*SPREADSHEET_SUFFIXES, ".xls", ".ods"):
        try:
            path = files.find(node.text, folder)
        except Fault as fault:
            raise Fault(fault.message, fault.hint, node.place) from None
        node = read_spreadsheet(path, keys.problems, keys.scalar("sheet"))
        if node is None:
            raise AlreadyReported
    elif sheet := keys.scalar("sheet"):
        keys.problems.error(sheet.place, f'"sheet" chooses a sheet of a workbook, but {kind} names none')
    if node is None:
        return ()
    if not isinstance(node, Series):
        hint = 'start each with a dash ("- name: ..."), or name a .csv or .xlsx file'
        raise Fault(f"{kind} should be a list, not {kind_of(node)}", hint, node.place)
    return node.items


def uniform(node: Node, noun: str, labels: dict[str, str], problems: Problems) -> Table:
    """The entry keyed by field_key, without its empty values. `labels` gathers how each key was first written."""
    if isinstance(node, Scalar) and node.text:
        key = "text" if noun == "section" else "name"
        node = Table({key: node}, {key: node.place}, node.place)
    if not isinstance(node, Table):
        raise Fault(f"this {noun} is {'empty' if is_blank(node) else 'a list'}", "write its keys, such as name: ...")
    values, places = {}, {}
    for name, value in node.values.items():
        key = field_key(name)
        key = _COPIES.get(key, key)
        if key in places:
            problems.error(node.key_places[name], f"this {noun} gives its {key} twice", "take one of them out")
        places[key] = node.key_places[name]
        if key not in labels:
            labels[key] = name.strip().replace("_", " ")
        if type(value) is not Scalar or value.text:
            values[key] = value
    return Table(values, places, node.place)


def generated_entries(
    lists: Table, written: Sequence[Table], scope: Scope, problems: Problems
) -> tuple[list[Table], dict[str, Field]]:
    """One entry for each combination of the lists, and the types that those lists imply."""
    axes, fields = {}, {}
    for name, node in lists.values.items():
        axes[field_key(name)], fields[field_key(name)] = _axis(name, node, scope)
    if math.prod(map(len, axes.values())) > MOST_CARDS:
        raise Fault(f"this would generate more than {MOST_CARDS:,} cards", place=lists.place)
    places = {field_key(name): place for name, place in lists.key_places.items()}
    combinations = itertools.product(*axes.values())
    entries = [Table(dict(zip(axes, values, strict=True)), dict(places), lists.place) for values in combinations]
    extras = []
    for entry in written:
        if not any(key in entry.values for key in axes):
            extras.append(entry)
            continue
        with problems.catching(entry.place):
            for index in _matching(entry, axes):
                old = entries[index]
                added = {key: value for key, value in entry.values.items() if key not in axes}
                entries[index] = Table(old.values | added, old.key_places | entry.key_places, entry.place)
    return entries + extras, fields


def _axis(name: str, node: Node, scope: Scope) -> tuple[list[Scalar], Field]:
    if isinstance(node, Series):
        values = [scalar(item, f"each {name}") for item in node.items]
        return values, Field("choice", choices=tuple(value.text for value in values))
    source = scalar(node, name)
    text = field_key(source.text) if field_key(source.text) in scope else source.text
    try:
        items = items_of(parse_expression(text).evaluate(scope))
    except Fault as fault:
        raise Fault(fault.message, fault.hint, source.place) from None
    values = [Scalar(str(as_words(item)), item.place if isinstance(item, Record) else source.place) for item in items]
    if items and isinstance(items[0], Record):
        return values, Field("ref", to=Scalar(items[0].schema.component, source.place))
    return values, Field()


def _matching(entry: Table, axes: Mapping[str, Sequence[Scalar]]) -> Iterator[int]:
    """The positions of the generated entries that agree with this one."""
    wanted: list[Sequence[int]] = []
    for key, values in axes.items():
        given = scalar(entry.values[key], key) if key in entry.values else None
        wanted.append(
            [at for at, value in enumerate(values) if not given or name_key(value.text) == name_key(given.text)]
        )
        if given and not wanted[-1]:
            hint = suggest(given.text, (value.text for value in values))
            raise Fault(f"no generated card has the {key} {quoted(given.text)}", hint, given.place)
    for positions in itertools.product(*wanted):
        index = 0
        for position, values in zip(positions, axes.values(), strict=True):
            index = index * len(values) + position
        yield index
