"""A component's entries and fields: read from wherever they are written, and then renamed, chosen and cut."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from printkit.base.limits import MOST_VALUES
from printkit.base.problems import Fault
from printkit.content.choices import Choices
from printkit.content.columns.dates import with_dates_read
from printkit.content.columns.numbers import with_numbers_read
from printkit.content.columns.yes_no import is_yes_no_column
from printkit.content.components.entries import data_file, generated_entries, uniform_entries, written_entries
from printkit.content.components.rulebooks import markdown_sections
from printkit.content.components.shaping import chosen_entries, freed_labels, named_fields, renamed, without
from printkit.content.editions.columns import translation_columns
from printkit.content.editions.edition import Edition
from printkit.content.expressions.scope import Scope
from printkit.content.fields.convert import Converter
from printkit.content.fields.declarations import ANY, CARD_FIELDS, SECTION_FIELDS, Field, parse_fields
from printkit.content.keys import Keys, scalar
from printkit.content.model import ComponentKind
from printkit.content.records import OWN_KEYS
from printkit.source.formats import data_suffixes
from printkit.source.nodes import Scalar, Series, Table


class ComponentData(NamedTuple):
    entries: list[Table]
    uncut: tuple[Table, ...]  # the same, with the columns that are left out
    typed: tuple[Table, ...]  # those, before `generate` and `where`
    renames: Mapping[str, Scalar]
    fields: dict[str, Field]
    headers: Mapping[str, str]  # of the data file, if there is one
    asides: frozenset[str]  # its columns of ids and addresses
    is_markdown: bool
    title: str  # that a Markdown file gives itself


def assumed_fields(kind: ComponentKind) -> Mapping[str, Field]:
    return SECTION_FIELDS if kind == "sections" else CARD_FIELDS


def read_data(
    path: Path, kind: ComponentKind, keys: Keys, converter: Converter, game_scope: Scope, choices: Choices
) -> ComponentData:
    context = game_scope.context
    problems = keys.problems
    noun = kind[:-1]
    markdown = markdown_sections(keys, path.parent, context.files, choices.encoding)
    written = markdown[0] if markdown else written_entries(keys, kind, path.parent, context, choices.encoding)
    is_data = bool(data_file(keys, kind)) or path.suffix.lower() in data_suffixes()
    names = {theirs: scalar(ours, theirs) for theirs, ours in keys.entries("rename").values.items()}
    if is_data and kind == "cards" and not names and path.stem not in choices.unguessed:
        from printkit.content.components.bare_sheets import guessed_names

        names = guessed_names(written, keys, path, choices.template)
    written = renamed(written, names, problems) if names else written
    entries, labels = uniform_entries(written, noun, context, path.stem)
    labels |= freed_labels(names, labels)
    typed = tuple(entries) if "generate" in keys or "where" in keys else None
    implied: dict[str, Field] = {}
    if "generate" in keys:
        entries, implied = generated_entries(keys.entries("generate"), entries, game_scope, problems)
    assumed = assumed_fields(kind)
    fields = _fields(keys, labels, implied, assumed)
    for key in named_fields(keys, "rich", labels, written.columns) & fields.keys():
        fields[key] = replace(fields[key], type="rich")
    every_field = _open_fields(labels, assumed) | fields
    entries = with_numbers_read(entries, every_field, context.language)
    untyped = [key for key, field in every_field.items() if field.type == "any"]
    entries = with_dates_read(entries, untyped, context.language)
    yes_no = _yes_no_fields(entries, every_field, context.language)
    fields |= {key: field for key, field in yes_no.items() if key in fields}
    if "where" in keys or "sort" in keys:
        entries = chosen_entries(entries, keys, noun, every_field | yes_no, converter, game_scope)
    uncut = tuple(entries)
    if typed is None:
        typed = uncut
    left_out = set(named_fields(keys, "leave_out", labels, written.columns))
    left_out |= {key for key in _translations(labels, names, context.edition) if not fields.get(key, ANY).place}
    if left_out:
        entries = [without(entry, left_out) for entry in entries]
        fields = {key: field for key, field in fields.items() if key not in left_out}
    if len(fields) * len(entries) > MOST_VALUES:
        sizes = f"{len(entries):,} {kind} of {len(fields):,} fields"
        raise Fault(f"{sizes} come to more than the limit of {MOST_VALUES:,} values")
    headers = {key: label for key, label in labels.items() if is_data and key not in left_out}
    asides = _asides(Series(tuple(entries), written.place), fields) if is_data and kind in ("cards", "tokens") else ()
    title = markdown[1] if markdown else ""
    return ComponentData(entries, uncut, typed, names, fields, headers, frozenset(asides), bool(markdown), title)


def with_a_tables_counts(data: ComponentData) -> Mapping[str, Field]:
    """Give a table's fields, and in its place a column such as Qty, if every row has a number there."""
    is_renamed = any(ours.text == "copies" for ours in data.renames.values())
    if "copies" not in data.headers or is_renamed or not all("copies" in entry.values for entry in data.entries):
        return data.fields
    fields = list(data.fields.items())
    fields.insert(list(data.headers).index("copies"), ("copies", Field(label=data.headers["copies"])))
    return dict(fields)


def _yes_no_fields(entries: Sequence[Table], fields: Mapping[str, Field], language: str) -> dict[str, Field]:
    undeclared = [key for key, field in fields.items() if field.type == "any" and not field.place]
    return {key: replace(fields[key], type="yes-no") for key in undeclared if is_yes_no_column(entries, key, language)}


def _translations(labels: Mapping[str, str], names: Mapping[str, Scalar], edition: Edition) -> list[str]:
    """Once a game has a German edition, a column such as text_de is no field of its own."""
    return [key for code in edition.others for key in translation_columns(labels, code, edition.source.code, names)]


def _asides(entries: Series, fields: Mapping[str, Field]) -> list[str]:
    from printkit.content.columns.roles import columns_of

    keys = (column.path.removesuffix(".name") for column in columns_of(entries) if column.is_aside)
    return [key for key in keys if key in fields and not fields[key].place]


def _fields(
    keys: Keys, labels: Mapping[str, str], implied: Mapping[str, Field], assumed: Mapping[str, Field]
) -> dict[str, Field]:
    declared = parse_fields(keys.entries("fields"), keys.problems)
    fields = {key: replace(field, label=key.replace("_", " ")) for key, field in implied.items()} | declared
    for key, field in _open_fields(labels, assumed).items():
        if not declared or (assumed is SECTION_FIELDS and key in assumed):
            fields.setdefault(key, field)
    return fields


def _open_fields(labels: Mapping[str, str], assumed: Mapping[str, Field]) -> dict[str, Field]:
    keys = (key for key in labels if key not in (*OWN_KEYS, "printkit"))
    return {key: replace(assumed.get(key, ANY), label=labels[key]) for key in keys}
