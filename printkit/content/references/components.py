"""The names in a game's own files: game.yaml, and each component's keys and entries."""

from printkit.base.problems import Problems
from printkit.content.components.rulebooks import is_markdown
from printkit.content.fields.cell_lists import split_pairs
from printkit.content.fields.declarations import Field, parse_fields
from printkit.content.model import Component
from printkit.content.records import field_key
from printkit.content.references.citations import note_citations
from printkit.content.references.meanings import Alias, TypedWords, meaning
from printkit.content.references.pictures import note_pictures_among_words
from printkit.content.references.reader import ReferenceReader, keys_in, scalars_in, values_in
from printkit.content.references.rules import read_rules, read_where
from printkit.content.references.values import ValueReader, holds_names
from printkit.source.nodes import Node, Scalar, Table


def read_content(reader: ReferenceReader) -> None:
    # Markdown comes first, since the sections in its blocks of YAML are told from the others by their lines.
    for component in reader.decks.values():
        for source in component.markdown:
            from printkit.content.references.markdown import read_markdown_file

            read_markdown_file(reader, source, component)
    reader.lookups.note_all("component", reader.words(reader.game.keys.get("components")))
    read_rules(reader, reader.game.keys.get("rules"), None)
    for component in reader.decks.values():
        _read_keys(reader, component)
        _read_generate(reader, component)
        _read_entries(reader, component, _read_declarations(reader, component))


def _read_keys(reader: ReferenceReader, component: Component) -> None:
    keys = component.typed.keys
    names = reader.names_in_entries(component)
    reader.lookups.note_all("file", reader.words(keys.get(component.kind.plural)))
    read_where(reader, keys.get("where"), names)
    for scalar in scalars_in(keys.get("sort")):
        spot = reader.text(scalar).whole()
        if scalar.text.startswith("-"):
            spot = spot.after(1)
        reader.lookups.path(names["card"], meaning(TypedWords(spot)), "name")
    for key in ("rich", "leave_out"):
        reader.lookups.note_all("field", reader.words(keys.get(key)), component.name)
    for name in keys_in(keys.get("blank")):
        reader.lookups.note_all("field", reader.words(name), component.name)
    for key in ("copies", "count"):
        reader.expression(keys.get(key), names)
    read_rules(reader, keys.get("rules"), component)


def _read_generate(reader: ReferenceReader, component: Component) -> None:
    for name, source in values_in(component.typed.keys.get("generate")).items():
        if isinstance(source, Scalar) and Alias("component") in reader.game_names.get(field_key(source.text), ()):
            reader.lookups.note_all("component", reader.words(source))
        else:
            reader.expression(source, reader.game_names)
        if field_key(name) == "name":  # a written entry then says which card it adds to
            for entry in component.typed.entries:
                reader.lookups.note_all("card", reader.words(entry.values.get("name")), component.name)


def _read_declarations(reader: ReferenceReader, component: Component) -> dict[str, Field]:
    """Note the names under `fields`. Give every field, even those that are left out."""
    declarations = component.typed.keys.get("fields")
    if not isinstance(declarations, Table):
        return dict(component.fields)
    declared = parse_fields(declarations, Problems())
    for name, declaration in declarations.values.items():
        reader.expression(values_in(declaration).get("compute"), reader.names_in_entries(component))
        if field_key(name) == "name" and declared["name"].choices:
            choices = values_in(declaration).get("of", declaration)
            reader.lookups.note_all("card", reader.words(choices), component.name)
    for field in declared.values():
        _read_declaration(reader, field)
    return declared | dict(component.fields)


def _read_declaration(reader: ReferenceReader, field: Field) -> None:
    if field.to:
        reader.lookups.note_all("component", reader.words(field.to))
        _note_link(reader, field.to)
    if field.default:
        ValueReader(reader, is_live=False).read(field.default, field)
    for inner in field.inner_fields():
        _read_declaration(reader, inner)


def _note_link(reader: ReferenceReader, name: Node) -> None:
    if not isinstance(name, Scalar) or is_markdown(name.place.file.name):
        return
    if deck := reader.lookups.deck_called(name.text):
        reader.index.linked_decks.add(deck.name)


def _read_entries(reader: ReferenceReader, component: Component, fields: dict[str, Field]) -> None:
    values = ValueReader(reader, component.is_live)
    naming = {key: field for key, field in fields.items() if holds_names(field)}
    names = reader.names_in_entries(component)
    for entry in component.typed.entries:
        for key, node in entry.values.items():
            if key in naming:
                values.read(node, naming[key])
            for scalar in scalars_in(node):
                if component.cites and not component.markdown and key not in ("name", "title"):
                    note_citations(reader.text(scalar).whole(), reader)
                if "<" in scalar.text:
                    note_pictures_among_words(reader.text(scalar).whole(), reader.lookups)
            if key == "table" and component.kind.is_prose:
                _note_link(reader, node)
            if key == "waive":
                _read_waivers(reader, node)
            elif key == "copies" and isinstance(node, Scalar) and not node.text.isdecimal():
                reader.expression(node, names)
            elif component.is_live:
                reader.value(node, names)
            elif component.kind.is_prose:
                reader.value(node)


def _read_waivers(reader: ReferenceReader, node: Node) -> None:
    if isinstance(node, Scalar):
        rules = [key.text for key in keys_in(split_pairs(node))]
        spots = list(reader.text(node).whole().parts_with(rules))
    else:
        spots = [reader.text(key).whole() for key in keys_in(node)]
    for spot in spots:
        reader.index.note("rule", spot)
