"""A component's entries and fields: read from wherever they are written, and then renamed, chosen and cut."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.base.files import Files
from printkit.base.limits import MOST_VALUES
from printkit.base.problems import Fault
from printkit.content.choices import Choices
from printkit.content.columns.dates import with_dates_read
from printkit.content.columns.numbers import with_numbers_read
from printkit.content.columns.yes_no import is_yes_no_column
from printkit.content.components.entries import data_file, generated_entries, uniform_entries
from printkit.content.components.kind import ComponentKind, WrittenEntries
from printkit.content.components.opening import OpenedComponent
from printkit.content.components.shaping import (
    chosen_entries,
    freed_labels,
    named_fields,
    named_parts,
    renamed,
    without,
)
from printkit.content.editions.columns import translation_columns
from printkit.content.editions.edition import Edition
from printkit.content.expressions.scope import Scope
from printkit.content.fields.convert import Converter
from printkit.content.fields.declarations import ANY, Field, parse_fields
from printkit.content.keys import Keys, scalar
from printkit.content.records import OWN_KEYS
from printkit.source.formats import data_suffixes, export_suffixes
from printkit.source.nodes import Scalar, Series, Table


class ComponentData(NamedTuple):
    entries: list[Table]
    uncut: tuple[Table, ...]  # the same, with the columns that are left out
    typed: tuple[Table, ...]  # those, before `generate` and `where`
    renames: Mapping[str, Scalar]
    fields: dict[str, Field]
    headers: Mapping[str, str]  # of the data file, if there is one
    asides: frozenset[str]  # its columns of ids and addresses
    written: WrittenEntries


def read_data(opened: OpenedComponent, converter: Converter, game_scope: Scope, choices: Choices) -> ComponentData:
    """Read a component's entries, and find their fields."""
    path, kind, keys = opened
    context = game_scope.context

    # 1. Read the entries, and give their keys the names that they have here.
    written = kind.read_entries(keys, path.parent, game_scope, choices.encoding)
    renames = _renames(opened, written, choices)
    rows = renamed(written.entries, renames, keys.problems) if renames else written.entries
    entries, labels = uniform_entries(rows, kind.noun, context, path.stem, kind.bare_key)
    labels |= freed_labels(renames, labels)
    typed = tuple(entries)
    implied: dict[str, Field] = {}
    if "generate" in keys:
        entries, implied = generated_entries(keys.entries("generate"), entries, game_scope, keys.problems)

    # 2. Find their fields, and read each column as a whole.
    fields = _fields(keys, labels, implied, kind)
    rich = named_fields(keys, "rich", labels, rows.columns)
    if written.tool:
        rich |= {key for key in written.tool.rich if not fields.get(key, ANY).place}
    for key in rich & fields.keys():
        fields[key] = replace(fields[key], type="rich")
    if written.entries.route is not None and kind.is_deck:
        fields |= _fields_that_may_have_parts(fields)
    every_field = _open_fields(labels, kind) | fields
    entries = _with_amounts_read(entries, every_field, context.language)
    yes_no = _yes_no_fields(entries, every_field, context.language)
    fields |= {key: field for key, field in yes_no.items() if key in fields}

    # 3. Choose the entries, and then the fields.
    if "where" in keys or "sort" in keys:
        entries = chosen_entries(entries, keys, kind.noun, every_field | yes_no, converter, game_scope)
    uncut = tuple(entries)
    if "generate" not in keys and "where" not in keys:
        typed = uncut
    entries = _with_cells_mended(entries, keys, labels, rows.columns, context.files)
    if "images_from" in keys:
        fields.setdefault("image", replace(kind.usual_fields.get("image", ANY), label="image"))
    if parts := named_parts(keys, labels, rows.columns):
        from printkit.content.components.inner_parts import without_parts

        entries = without_parts(entries, parts, keys.problems)
    left_out = named_fields(keys, "leave_out", labels, rows.columns)
    left_out |= _translation_columns(labels, renames, fields, context.edition)
    if written.tool:
        left_out |= written.tool.for_choosing
    if left_out:
        entries = [without(entry, left_out) for entry in entries]
        fields = {key: field for key, field in fields.items() if key not in left_out}
    _check_size(entries, fields, kind)

    # 4. Note what only a data file has.
    headers = {}
    asides: frozenset[str] = frozenset()
    if _has_a_data_file(opened):
        written = _with_a_template(opened, written, entries, labels)
        headers = {key: label for key, label in labels.items() if key not in left_out}
        if kind.is_deck and not written.is_settled:
            asides = _asides(Series(tuple(entries), rows.place), fields)
    return ComponentData(entries, uncut, typed, renames, fields, headers, asides, written)


def _with_cells_mended(
    entries: list[Table], keys: Keys, labels: Mapping[str, str], columns: Sequence[str], files: Files
) -> list[Table]:
    """Empty the cells that `blank` lists, and fill in the pictures that `images_from` has."""
    if "blank" in keys:
        from printkit.content.components.blanks import without_blanks

        entries = without_blanks(entries, keys, labels, columns)
    if "images_from" in keys:
        from printkit.content.components.named_images import with_named_images

        entries = with_named_images(entries, keys, files)
    return entries


def _with_a_template(
    opened: OpenedComponent, written: WrittenEntries, entries: Sequence[Table], labels: Mapping[str, str]
) -> WrittenEntries:
    """Give a deck that names no template the one that its data's shape calls for, if any does."""
    path, kind, keys = opened
    if not kind.guesses_columns or written.template or "template" in keys:
        return written
    from printkit.content.nested.templates import template_for_shape

    is_bare = data_file(keys, kind.plural) is None
    return written._replace(template=template_for_shape(written.entries, entries, labels, path.parent, is_bare))


def _has_a_data_file(opened: OpenedComponent) -> bool:
    """Tell whether a component names a data file, or is one."""
    written = opened.keys.node(opened.kind.plural)
    if isinstance(written, Series) and written.route is not None:
        return True
    is_one = opened.path.suffix.lower() in (*data_suffixes(), *export_suffixes())
    return is_one or bool(data_file(opened.keys, opened.kind.plural))


def _renames(opened: OpenedComponent, written: WrittenEntries, choices: Choices) -> dict[str, Scalar]:
    """Give what each of the data's own keys is to be called, by `rename` or else by guessing."""
    keys = opened.keys
    names = {theirs: scalar(ours, theirs) for theirs, ours in keys.entries("rename").values.items()}
    if "header_row" in keys:
        from printkit.content.components.sheet_keys import with_headers_for_letters

        names = with_headers_for_letters(names, written.entries)
    may_guess = opened.kind.guesses_columns and opened.path.stem not in choices.unguessed
    if names or written.is_settled or not may_guess or not _has_a_data_file(opened):
        return names
    from printkit.content.components.bare_sheets import guessed_names

    return guessed_names(written.entries, keys, opened.path, choices.template)


def _with_amounts_read(entries: list[Table], fields: Mapping[str, Field], language: str) -> list[Table]:
    """Settle what each column's numbers and dates mean."""
    entries = with_numbers_read(entries, fields, language)
    untyped = [key for key, field in fields.items() if field.type == "any"]
    return with_dates_read(entries, untyped, language)


def _check_size(entries: Sequence[Table], fields: Mapping[str, Field], kind: ComponentKind) -> None:
    if len(fields) * len(entries) > MOST_VALUES:
        sizes = f"{len(entries):,} {kind.plural} of {len(fields):,} fields"
        raise Fault(f"{sizes} come to more than the limit of {MOST_VALUES:,} values")


def with_a_tables_counts(data: ComponentData) -> Mapping[str, Field]:
    """Give a table's fields, and in its place a column such as Qty, if every row has a number there."""
    is_renamed = any(ours.text == "copies" for ours in data.renames.values())
    if "copies" not in data.headers or is_renamed or not all("copies" in entry.values for entry in data.entries):
        return data.fields
    fields = list(data.fields.items())
    fields.insert(list(data.headers).index("copies"), ("copies", Field(label=data.headers["copies"])))
    return dict(fields)


def _fields_that_may_have_parts(fields: Mapping[str, Field]) -> dict[str, Field]:
    """Let a tree give objects for the undeclared fields that templates print as one text."""
    keys = [key for key, field in fields.items() if key == "cost" or field.type in ("text", "rich")]
    return {key: replace(fields[key], reads_parts=True) for key in keys if not fields[key].place}


def _yes_no_fields(entries: Sequence[Table], fields: Mapping[str, Field], language: str) -> dict[str, Field]:
    """Give the type yes-no to each undeclared field whose column has only such words."""
    undeclared = [key for key, field in fields.items() if field.type == "any" and not field.place]
    return {key: replace(fields[key], type="yes-no") for key in undeclared if is_yes_no_column(entries, key, language)}


def _translation_columns(
    labels: Mapping[str, str], renames: Mapping[str, Scalar], fields: Mapping[str, Field], edition: Edition
) -> set[str]:
    """Find columns such as text_de. Once a game has a German edition, that is no field unless it is declared."""
    keys: set[str] = set()
    for code in edition.others:
        keys.update(translation_columns(labels, code, edition.source.code, renames))
    return {key for key in keys if not fields.get(key, ANY).place}


def _asides(entries: Series, fields: Mapping[str, Field]) -> frozenset[str]:
    """Find the undeclared columns that hold ids or addresses."""
    from printkit.content.columns.roles import columns_of

    keys = (column.path.removesuffix(".name") for column in columns_of(entries) if column.is_aside)
    return frozenset(key for key in keys if key in fields and not fields[key].place)


def _fields(
    keys: Keys, labels: Mapping[str, str], implied: Mapping[str, Field], kind: ComponentKind
) -> dict[str, Field]:
    """Give the fields that are implied or declared. Where none is declared, each key of an entry is one too."""
    declared = parse_fields(keys.entries("fields"), keys.problems)
    fields = {key: replace(field, label=key.replace("_", " ")) for key, field in implied.items()}
    fields |= declared
    for key, field in _open_fields(labels, kind).items():
        needs_no_declaring = kind.is_prose and key in kind.usual_fields
        if not declared or needs_no_declaring:
            fields.setdefault(key, field)
    return fields


def _open_fields(labels: Mapping[str, str], kind: ComponentKind) -> dict[str, Field]:
    """Make a field of each key that the entries have, other than printkit's own."""
    keys = (key for key in labels if key not in (*OWN_KEYS, "printkit"))
    return {key: replace(kind.usual_fields.get(key, ANY), label=labels[key]) for key in keys}
