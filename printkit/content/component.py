"""One component file: its own keys, and its records before their values are worked out."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import get_args

from printkit.base.files import Files
from printkit.base.limits import MOST_VALUES
from printkit.base.problems import Fault, Problems, closest
from printkit.base.sizes import CARD_SIZES, PAPER_SIZES, PieceShape, Size, parse_size
from printkit.content.convert import Converter
from printkit.content.entries import generated_entries, uniform, written_entries
from printkit.content.expressions.compiler import Scope
from printkit.content.fields import ANY, CARD_FIELDS, SECTION_FIELDS, Field, parse_fields
from printkit.content.garbled import check_garbled
from printkit.content.keys import Keys, kind_of
from printkit.content.model import Component, ComponentKind, Overflow, scope_of
from printkit.content.records import OWN_KEYS, Record, Records, Schema
from printkit.content.resolve import Resolver
from printkit.content.values import Length, Text
from printkit.content.yes_no_columns import is_yes_no_column
from printkit.source.nodes import Node, Table

KINDS: dict[ComponentKind, str] = {
    "cards": "The cards: a list, or the name of a CSV or XLSX file.",
    "tokens": "The tokens: a list, or the name of a CSV or XLSX file.",
    "rows": "The rows of a table: a list, or the name of a CSV or XLSX file.",
    "sections": "The sections of a sheet or booklet.",
}
COMMON_KEYS = {
    "printkit": "The format's version: 1.",
    "title": "What the component is called in print.",
    "subtitle": "A line to go under the title.",
    "size": "A named size, or a measure such as 63x88mm; landscape may follow.",
    "template": "The template that draws it.",
    "with": "Values for the template's params.",
    "theme": "Changes to the game's theme, for this component alone.",
    "worksheet": "Which sheet of a workbook to read.",
    "generate": "Lists, of which every combination becomes an entry.",
    "copies": "How many of it to print: a number, or an expression such as players + 1.",
    "count": "How many entries there must be, copies included.",
    "fields": "The fields that each entry has, and their types.",
    "rules": "What must be true of the entries.",
    "origin": "Who made it, where that is not the game's designer.",
}
DECK_KEYS = {
    "back": "Words, an image file, or a template for the backs.",
    "shape": "rectangle, circle or hexagon.",
    "overflow": "What long text does: error, or go on to further cards, or to the back.",
    "tuck_box": "A box that fits the deck: yes, or its thickness, clearance and looks.",
}
SHEET_KEYS = {
    "booklet": "Whether it is a booklet, to be folded or bound.",
    "landscape": "Whether the paper is turned sideways.",
    "max_pages": "The most pages that it may take.",
}
ENTRY_KEYS = {
    "copies": "How many of this one to print: a number, or an expression.",
    "back": "Its own back, in place of the deck's.",
    "template": "Its own template, in place of the deck's.",
    "waive": "Rules that it may break, by name, each with the reason.",
    "origin": "Who made it, where that is not the game's designer.",
}
SHAPES: dict[str, PieceShape] = {
    "rectangle": "rectangle",
    "square": "rectangle",
    "circle": "circle",
    "round": "circle",
    "hexagon": "hexagon",
}
_MISPLACED_KEYS = {
    "landscape": "for cards, it follows the size, as in size: poker landscape",
    "columns": "it is a param of the template: write with: {columns: ...}",
}
HEXAGON_RATIO = 3**0.5 / 2


def title_from(name: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in name.replace("_", "-").split("-"))


def component_keys(node: Node, problems: Problems) -> tuple[ComponentKind, Keys]:
    if not isinstance(node, Table):
        hint = 'start it with a line "cards:", and put a list under that'
        raise Fault(f"this file should start with keys, not with {kind_of(node)}", hint)
    check_garbled(node, problems)
    kinds = [kind for kind in KINDS if kind in node.values]
    if len(kinds) > 1:
        hint = "a file is one component: move one of them to a file of its own"
        raise Fault(f"this file has both {kinds[0]} and {kinds[1]}", hint, node.key_places[kinds[1]])
    if not kinds and "generate" not in node.values:
        if "front" in node.values:
            hint = 'keep it in the game\'s templates folder, name it in a deck with "template:", and build that deck'
            raise Fault("this file is a template, and has no cards of its own", hint)
        for key, place in node.key_places.items():
            if near := closest(key, KINDS):
                raise Fault(f'"{key}" is not a key of a component', f'did you mean "{near}"?', place)
        raise Fault("this file has no cards, tokens, rows or sections", 'add a line "cards:", and a list under it')
    kind = kinds[0] if kinds else "cards"
    known = [kind, *COMMON_KEYS, *(DECK_KEYS if kind in ("cards", "tokens") else SHEET_KEYS)]
    keys = Keys(node, known, f"a file of {kind}", problems, node.place, _MISPLACED_KEYS)
    keys.check_version()
    return kind, keys


def read_component(
    path: Path,
    kind: ComponentKind,
    keys: Keys,
    files: Files,
    converter: Converter,
    game_scope: Scope,
    card_size: Size | None,
) -> Component:
    """`game_scope` gains the other components later; values are worked out only after that."""
    problems, noun = keys.problems, kind[:-1]
    labels: dict[str, str] = {}
    entries = []
    for node in written_entries(keys, kind, path.parent, files):
        with problems.catching(node.place):
            entries.append(uniform(node, noun, labels, problems))
    implied: dict[str, Field] = {}
    if "generate" in keys:
        entries, implied = generated_entries(keys.entries("generate"), entries, game_scope, problems)
    assumed = SECTION_FIELDS if kind == "sections" else CARD_FIELDS
    fields = _fields(keys, labels, implied, assumed)
    for key, field in fields.items():
        if field.type == "any" and not field.place and is_yes_no_column(entries, key, field.label, problems):
            fields[key] = replace(field, type="yes-no")
    if len(fields) * len(entries) > MOST_VALUES:
        sizes = f"{len(entries):,} {kind} of {len(fields):,} fields"
        raise Fault(f"{sizes} come to more than the limit of {MOST_VALUES:,} values")
    deck_copies = keys.node("copies") if kind in ("cards", "tokens") else None
    resolver = Resolver(fields, deck_copies, converter, lambda: scope_of(component, game_scope), problems)
    schema = Schema(path.stem, noun, {key: field.label for key, field in fields.items()}, assumed, resolver)
    shape = SHAPES[keys.choice("shape", SHAPES, "circle" if kind == "tokens" else "rectangle")]
    size = _size(keys, kind, shape, card_size)
    records = Records(Record(entry, number, schema) for number, entry in enumerate(entries, 1))
    title = keys.text("title", title_from(path.stem))
    records.facts = {
        "name": path.stem,
        "title": Text.at(title, (keys.node("title") or keys.table).place),
        "subtitle": keys.read("subtitle", lambda node: converter.value(node, Field("rich"), "subtitle"), None),
        "origin": keys.text("origin") or None,
        "labels": schema.labels,
        "shape": shape,
        "booklet": keys.flag("booklet"),
        "size": size and size.label,
        "width": size and Length(size.width),
        "height": size and Length(size.height),
    }
    component: Component = Component(
        name=path.stem,
        title=title,
        kind=kind,
        place=keys.table.key_places.get(kind, keys.table.place),
        records=records,
        schema=schema,
        fields=fields,
        size=size,
        shape=shape,
        template=keys.scalar("template"),
        given=keys.entries("with"),
        back=keys.node("back"),
        theme=keys.node("theme"),
        overflow=keys.choice("overflow", get_args(Overflow), "error"),
        booklet=keys.flag("booklet"),
        landscape=keys.flag("landscape"),
        max_pages=keys.scalar("max_pages") if keys.number("max_pages", whole=True) is not None else None,
    )
    return component


def _fields(
    keys: Keys, labels: Mapping[str, str], implied: Mapping[str, Field], assumed: Mapping[str, Field]
) -> dict[str, Field]:
    declared = parse_fields(keys.entries("fields"), keys.problems)
    fields = {key: replace(field, label=key.replace("_", " ")) for key, field in implied.items()} | declared
    for key, label in labels.items():
        is_open = not declared or (assumed is SECTION_FIELDS and key in assumed)
        if is_open and key not in fields and key not in (*OWN_KEYS, "printkit"):
            fields[key] = replace(assumed.get(key, ANY), label=label)
    return fields


def _size(keys: Keys, kind: ComponentKind, shape: PieceShape, card_size: Size | None) -> Size | None:
    if kind in ("rows", "sections"):
        return keys.parsed("size", lambda text: parse_size(text, PAPER_SIZES | CARD_SIZES), None)
    usual = CARD_SIZES["poker"] if kind == "cards" else parse_size("20mm", {})
    size = keys.parsed("size", lambda text: parse_size(text, CARD_SIZES), usual)
    if card_size and kind == "cards" and shape == "rectangle":
        return card_size if card_size.is_landscape else card_size.oriented(size.is_landscape)
    if shape == "hexagon" and size.width == size.height:  # one measure is across the flats
        return size._replace(height=size.height / HEXAGON_RATIO)
    return size
