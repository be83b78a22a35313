"""A component's entries, whether written out, in a spreadsheet or generated, with their keys made uniform."""

import itertools
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.base.context import Context
from printkit.base.hints import Hint
from printkit.base.known_names import KnownNames, suggest
from printkit.base.limits import MOST_CARDS, MOST_TEXT_BYTES, MOST_VALUES
from printkit.base.places import Place
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.content.components.garbled import check_garbled
from printkit.content.context import GameContext
from printkit.content.expressions.operations import items_of
from printkit.content.expressions.parse import parse_expression
from printkit.content.expressions.scope import Scope
from printkit.content.fields.declarations import Field
from printkit.content.keys import Keys, is_blank, kind_of, scalar
from printkit.content.records import Record, field_key, name_key
from printkit.content.richtext.wording import as_words, quoted
from printkit.source.decoding import parse_encoding
from printkit.source.formats import content_suffixes, data_formats_in_words, export_suffixes, shape_of
from printkit.source.nodes import Node, Scalar, Series, Table
from printkit.source.read import read_rows

if TYPE_CHECKING:
    from printkit.content.tools.reading import ToolReading

_COPIES = {"qty": "copies", "quantity": "copies"}


def data_file(keys: Keys, key: str) -> Scalar | None:
    """Give the name of the data file that stands in place of the list under `key`, if one does."""
    node = keys.node(key)
    if isinstance(node, Scalar) and Path(node.text).suffix.lower() in (*content_suffixes(), *export_suffixes()):
        return node
    return None


def written_entries(
    keys: Keys, key: str, folder: Path, context: GameContext, encoding: str | None
) -> tuple[Series, "ToolReading | None"]:
    """Read the list under `key`, or the data file that it names, which may have been written for another tool."""
    node: Node | None
    tool = None
    if named := data_file(keys, key):
        node, tool = _read_data_file(named, keys, folder, context, encoding)
    else:
        _refuse_keys_of_a_data_file(keys, key)
        node = keys.node(key)
    if node is None:
        return Series((), keys.table.place), None
    if not isinstance(node, Series):
        hint = f'start each with a dash ("- name: ..."), or name a {data_formats_in_words()} file'
        raise Fault(f"{key} should be a list, not {kind_of(node)}", hint, node.place)
    if len(node.items) > MOST_CARDS:
        message = f"this has {len(node.items):,} {key}, and a game can have {MOST_CARDS:,} at most"
        raise Fault(message, place=node.place)
    return node, tool


def _read_data_file(
    named: Scalar, keys: Keys, folder: Path, context: GameContext, encoding: str | None
) -> tuple[Series, "ToolReading | None"]:
    from printkit.content.tools.decks import tool_reading
    from printkit.content.tools.tool_file import ToolFile

    try:
        path = context.files.find(named.text, folder)
    except Fault as fault:
        hint = fault.hint
        if "pull" in keys:
            hint = Hint('fetch it with "printkit pull"', on_page='fetch it in a terminal, with "printkit pull"')
        raise Fault(fault.message, hint, named.place) from None
    encoding = keys.parsed("encoding", parse_encoding, encoding)
    needs = None
    if shape_of(path) == "tree":
        from printkit.content.nested.needs import needs_of

        needs = needs_of(keys.table.values, folder)
    sheet = keys.scalar("worksheet")
    header_row = stated_header_row(keys)
    if header_row is not None and shape_of(path) == "tree":
        keys.problems.error(
            keys.table.key_places["header_row"], f'"{path.name}" is no spreadsheet', 'take out "header_row"'
        )
    read = partial(read_rows, path, keys.problems, sheet, encoding, context.language, context.memo, needs, header_row)
    if "leave_out" in keys:
        read = partial(_minding_columns_in_use, read, keys)
    file = ToolFile(path, keys.problems, encoding, read)
    tool = tool_reading(file, keys, folder, context.files, may_recognise="cards" in keys)
    rows = tool.entries if tool else file.rows
    if rows is None:
        raise AlreadyReported
    context.files.note_source(rows.place.file)
    check_garbled(rows, keys.problems, context.memo)
    return rows, tool


def stated_header_row(keys: Keys) -> int | None:
    if "header_row" not in keys:
        return None
    from printkit.content.components.sheet_keys import parse_header_row

    return keys.parsed("header_row", parse_header_row, None)


def _minding_columns_in_use(read: Callable[[], Series | None], keys: Keys) -> Series | None:
    """Read a data file. What is wrong in a column that is left out harms no card, and is not reported."""
    with keys.problems.set_aside() as found:
        rows = read()
    if found and rows is not None:
        from printkit.content.components.sheet_keys import of_columns_in_use

        found = of_columns_in_use(found, rows, keys)
    keys.problems.extend(found)
    return rows


def _refuse_keys_of_a_data_file(keys: Keys, key: str) -> None:
    if sheet := keys.scalar("worksheet"):
        keys.problems.error(sheet.place, f'"worksheet" chooses a sheet of a workbook, but {key} names none')
    for needless in ("encoding", "header_row", "pull", "written_for"):
        if given := keys.scalar(needless):
            message = f'"{needless}" is for a data file, but {key} names none'
            keys.problems.error(given.place, message, f"write {key}: {key}.csv")


def uniform_key(name: str) -> str:
    key = field_key(name)
    return _COPIES.get(key, key)


def uniform_entries(
    written: Series, noun: str, context: Context, component: str = "", bare_key: str = "name"
) -> tuple[list[Table], dict[str, str]]:
    """Give the entries with their keys made uniform, and each key's label, in the order of the columns."""

    def uniform(index: int) -> Table | None:
        node = written.items[index]
        with context.problems.catching(node.place):
            return _uniform(node, noun, bare_key, context.problems)
        return None

    labels: dict[str, str] = {}
    entries = []
    made = context.memo.each(("entries", component), noun, written.items, uniform)
    for node, entry in zip(written.items, made, strict=True):
        if entry is None:
            continue
        entries.append(entry)
        if not entry.key_places.keys() <= labels.keys():
            as_typed = node if isinstance(node, Table) else entry
            for name in as_typed.values:
                labels.setdefault(uniform_key(name), name.strip().replace("_", " "))
    of_columns = {key: labels[key] for key in map(uniform_key, written.columns) if key in labels}
    return entries, of_columns | labels


def _uniform(node: Node, noun: str, bare_key: str, problems: Problems) -> Table:
    """Give the entry keyed by field_key, without its empty values."""
    if isinstance(node, Scalar) and node.text:
        node = Table({bare_key: node}, {bare_key: node.place}, node.place)
    if not isinstance(node, Table):
        what = "empty" if is_blank(node) else "a list"
        raise Fault(f"this {noun} is {what}", "write its keys, such as name: ...")
    values = {}
    places = {}
    for name, value in node.values.items():
        key = uniform_key(name)
        if key in places:
            problems.error(node.key_places[name], f"this {noun} gives its {key} twice", "take one of them out")
        places[key] = node.key_places[name]
        if type(value) is not Scalar or value.text:
            values[key] = value
    return Table(values, places, node.place)


def generated_entries(
    lists: Table, written: Sequence[Table], scope: Scope, problems: Problems
) -> tuple[list[Table], dict[str, Field]]:
    """Make an entry for each combination of the lists, and give the fields that those lists imply."""
    axes = {}
    fields = {}
    for name, node in lists.values.items():
        values, field = _axis(name, node, scope)
        axes[field_key(name)] = values
        fields[field_key(name)] = field
    if not axes:
        raise Fault("generate has no lists", "give it one or more, as in: suit: [Hearts, Spades]", lists.place)
    if math.prod(map(len, axes.values())) > MOST_CARDS:
        raise Fault(f"this would generate more than {MOST_CARDS:,} cards", place=lists.place)
    product = _Product(axes, lists)

    def lists_named(entry: Table) -> int:
        return len(axes.keys() & entry.values.keys())

    # The more of the lists an entry names, the later it is laid on, so that the particular wins over the general.
    for entry in sorted(filter(lists_named, written), key=lists_named):
        with problems.catching(entry.place):
            product.lay_on(entry)
    extras = [entry for entry in written if not lists_named(entry)]
    return product.entries + extras, fields


class _Product:
    """Every combination of some lists, as entries."""

    def __init__(self, axes: Mapping[str, Sequence[Scalar]], lists: Table) -> None:
        self._axes = axes
        self._positions: dict[str, dict[str, list[int]]] = {key: {} for key in axes}
        for key, values in axes.items():
            for position, value in enumerate(values):
                self._positions[key].setdefault(name_key(value.text), []).append(position)
        self._known = {key: KnownNames(value.text for value in values) for key, values in axes.items()}
        self._given: dict[tuple[object, ...], Place] = {}
        self._values = 0
        self._characters = 0
        places = {field_key(name): place for name, place in lists.key_places.items()}
        self._charge([Scalar("", lists.place)] * len(axes), math.prod(map(len, axes.values())))
        combinations = itertools.product(*axes.values())
        self.entries = [Table(dict(zip(axes, values, strict=True)), places, lists.place) for values in combinations]

    def lay_on(self, entry: Table) -> None:
        """Give this entry's other keys to each generated entry that agrees with it."""
        wanted = [self._matching(key, entry.values.get(key)) for key in self._axes]
        added = {key: value for key, value in entry.values.items() if key not in self._axes}
        self._charge([*added.values(), Scalar("", entry.place)], math.prod(map(len, wanted)))
        for key in added:
            earlier = self._given.setdefault((key, *wanted), entry.key_places[key])
            if earlier is not entry.key_places[key]:
                raise Fault(f"line {earlier.line} already gives this card its {key}", place=entry.key_places[key])
        for positions in itertools.product(*wanted):
            index = 0
            for position, values in zip(positions, self._axes.values(), strict=True):
                index = index * len(values) + position
            old = self.entries[index]
            self.entries[index] = Table(old.values | added, old.key_places | entry.key_places, entry.place)

    def _matching(self, key: str, node: Node | None) -> Sequence[int]:
        if node is None:
            return range(len(self._axes[key]))
        given = scalar(node, key)
        if name_key(given.text) not in self._positions[key]:
            hint = suggest(given.text, self._known[key])
            raise Fault(f"no generated card has the {key} {quoted(given.text)}", hint, given.place)
        return tuple(self._positions[key][name_key(given.text)])

    def _charge(self, nodes: Iterable[Node], times: int) -> None:
        """Count repeated nodes, since generated entries keep to the limits of a file that had them written out."""
        for node in nodes:
            if self._is_past_the_limits():
                raise AlreadyReported
            self._values += times
            if isinstance(node, Scalar):
                self._characters += len(node.text) * times
            if self._is_past_the_limits():
                limits = f"{MOST_VALUES:,} values or {MOST_TEXT_BYTES:,} characters"
                raise Fault(f"the generated cards come to more than the limit of {limits}", place=node.place)
            if isinstance(node, Series):
                self._charge(node.items, times)
            elif isinstance(node, Table):
                self._charge(node.values.values(), times)

    def _is_past_the_limits(self) -> bool:
        return self._values > MOST_VALUES or self._characters > MOST_TEXT_BYTES


def _axis(name: str, node: Node, scope: Scope) -> tuple[list[Scalar], Field]:
    """Read one list of `generate`, which is written out or is an expression, and give the field that it implies."""
    if isinstance(node, Series):
        values = [scalar(item, f"each {name}") for item in node.items]
        return values, Field("choice", node.place, choices=tuple(value.text for value in values))
    source = scalar(node, name)
    text = source.text
    if field_key(text) in scope:
        text = field_key(text)
    try:
        items = items_of(parse_expression(text).evaluate(scope))
    except Fault as fault:
        raise Fault(fault.message, fault.hint, source.place) from None
    values = []
    for item in items:
        place = item.place if isinstance(item, Record) else source.place
        values.append(Scalar(str(as_words(item)), place))
    if items and isinstance(items[0], Record):
        return values, Field("ref", to=Scalar(items[0].schema.component, source.place))
    return values, Field()
