"""One component file: its own keys, and its records before their values are worked out."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import get_args

from printkit.base.files import Files
from printkit.base.limits import MOST_VALUES
from printkit.base.problems import Fault, Place, Problems, closest
from printkit.base.sizes import CARD_SIZES, PAPER_SIZES, PieceShape, Size, parse_size
from printkit.content.bare_sheets import guessed_names
from printkit.content.choices import Choices
from printkit.content.columns import columns_of
from printkit.content.convert import Converter
from printkit.content.editions.columns import translation_columns
from printkit.content.editions.contexts import Contexts
from printkit.content.editions.edition import EDITION, Edition
from printkit.content.entries import data_file, generated_entries, uniform_entries, written_entries
from printkit.content.expressions.compiler import Scope
from printkit.content.fields import ANY, CARD_FIELDS, SECTION_FIELDS, Field, parse_fields
from printkit.content.garbled import check_garbled
from printkit.content.keys import Keys, kind_of, scalar
from printkit.content.model import Component, ComponentKind, Overflow, scope_of
from printkit.content.records import OWN_KEYS, Record, Records, Schema
from printkit.content.resolve import Resolver
from printkit.content.rulebooks import markdown_sections
from printkit.content.shaping import chosen_entries, freed_labels, named_fields, renamed, sort_order, without
from printkit.content.values import Length, Text
from printkit.content.yes_no_columns import is_yes_no_column
from printkit.source.nodes import Node, Scalar, Series, Table
from printkit.source.read import DATA_SUFFIXES

KINDS: dict[ComponentKind, str] = {
    "cards": "The cards: a list, or the name of a data file.",
    "tokens": "The tokens: a list, or the name of a data file.",
    "rows": "The rows of a table: a list, or the name of a data file.",
    "sections": "The sections of a sheet or booklet: a list, or the name of a Markdown file.",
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
    "encoding": "The old encoding that the data file is in, such as cp1250.",
    "pull": "The Google Sheet from which printkit pull gets the data file.",
    "rename": "For each of the data's own keys, what to call it here. A dot reaches inside.",
    "where": "Which entries to keep: an expression, or fields with the values to look for.",
    "sort": "The fields to put the entries in order by; a minus before one turns it round.",
    "leave_out": "Fields that are not to be printed.",
    "rich": "Fields that hold rich text, beside text and flavor.",
    "generate": "Lists, of which every combination becomes an entry.",
    "copies": "How many of it to print: a number, or an expression such as players + 1.",
    "count": "How many entries there must be, copies included.",
    "fields": "The fields that each entry has, and their types.",
    "rules": "What must be true of the entries.",
    "origin": "Who made it, where that is not the game's designer.",
    "expressions": "Whether {{ }} in its own text is worked out.",
}
DECK_KEYS = {
    "back": "Words, an image file, or a template for the backs.",
    "shape": "rectangle, circle or hexagon.",
    "overflow": "What long text does: error, or go on to further cards, or to the back.",
    "tuck_box": "A box that fits the deck: yes, or its thickness, clearance and looks.",
}
SHEET_KEYS = {
    "booklet": "Whether it is a booklet, to be folded or bound.",
    "contents": "Whether it lists its headings, with their pages.",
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
_FOR_TOKENS = ("token", "counter")  # the templates that --template tries on tokens too
HEXAGON_RATIO = 3**0.5 / 2


def title_from(name: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in name.replace("_", "-").split("-"))


def component_keys(node: Node, problems: Problems) -> tuple[ComponentKind, Keys]:
    if isinstance(node, Series) and node.items:  # a file that is only a list is a deck
        node = Table({"cards": node}, {"cards": node.place}, node.place)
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
    choices: Choices,
) -> Component:
    """`game_scope` gains the other components later; values are worked out only after that."""
    problems, noun = keys.problems, kind[:-1]
    markdown = markdown_sections(keys, path.parent, files, choices.encoding)
    written = markdown[0] if markdown else written_entries(keys, kind, path.parent, files, choices.encoding)
    is_data = bool(data_file(keys, kind)) or path.suffix.lower() in DATA_SUFFIXES
    names = {theirs: scalar(ours, theirs) for theirs, ours in keys.entries("rename").values.items()}
    if is_data and kind == "cards" and choices.template in (None, "default"):
        names = names or guessed_names(written, keys, path, problems)
    entries, labels = uniform_entries(renamed(written, names, problems) if names else written, noun, problems)
    labels |= freed_labels(names, labels)
    implied: dict[str, Field] = {}
    if "generate" in keys:
        entries, implied = generated_entries(keys.entries("generate"), entries, game_scope, problems)
    assumed = SECTION_FIELDS if kind == "sections" else CARD_FIELDS
    fields = _fields(keys, labels, implied, assumed)
    for key in named_fields(keys, "rich", labels) & fields.keys():
        fields[key] = replace(fields[key], type="rich")
    if "where" in keys or "sort" in keys:
        entries = chosen_entries(entries, keys, noun, _open_fields(labels, assumed) | fields, converter, game_scope)
    edition: Edition = game_scope[EDITION]
    uncut, left_out = tuple(entries), set(named_fields(keys, "leave_out", labels))
    for code in edition.others:
        columns = translation_columns(labels, code, edition.source.code, names)
        left_out |= {key for key in columns if key not in fields or not fields[key].place}
    if left_out:
        entries = [without(entry, left_out) for entry in entries]
        fields = {key: field for key, field in fields.items() if key not in left_out}
    for key, field in fields.items():
        if field.type == "any" and not field.place and is_yes_no_column(entries, key, field.label, problems):
            fields[key] = replace(field, type="yes-no")
    if len(fields) * len(entries) > MOST_VALUES:
        sizes = f"{len(entries):,} {kind} of {len(fields):,} fields"
        raise Fault(f"{sizes} come to more than the limit of {MOST_VALUES:,} values")
    deck_copies = keys.node("copies") if kind in ("cards", "tokens") else None
    resolver = Resolver(fields, deck_copies, converter, lambda: scope_of(component, game_scope), problems)
    resolver.is_live = bool(markdown) or keys.flag("expressions")
    if edition.is_translated:
        resolver.contexts = Contexts(edition, path.stem, entries, kind == "sections")

    def worded(key: str, words: str, place: Place | None) -> str:
        return translator.plain(words, place) if (translator := edition.under(path.stem, key)) else words

    printed_labels = {key: worded("label", field.label, field.place) for key, field in fields.items()}
    schema = Schema(path.stem, noun, printed_labels, assumed, resolver)
    if is_data and kind in ("cards", "tokens"):
        columns = (one for one in columns_of(Series(tuple(entries), written.place)) if one.is_aside)
        asides = (column.path.removesuffix(".name") for column in columns)
        schema.asides = frozenset(key for key in asides if key in fields and not fields[key].place)
    shape = SHAPES[keys.choice("shape", SHAPES, "circle" if kind == "tokens" else "rectangle")]
    size = _size(keys, kind, shape, choices.card_size)
    records = Records(Record(entry, number, schema) for number, entry in enumerate(entries, 1))
    title = keys.text("title", (markdown and markdown[1]) or title_from(path.stem))
    is_tried = kind == "cards" or (kind == "tokens" and choices.template in _FOR_TOKENS)
    tried = choices.template if is_tried and choices.template != keys.text("template") else None
    usual = Scalar("rulebook", keys.table.place) if markdown else None
    subtitles = converter.translating(edition.under(path.stem, "subtitle"))
    records.sorted_by = (
        tuple(sort_order(keys, [key for key in fields if not fields[key].choices])) if kind == "rows" else ()
    )
    records.facts = {
        "name": path.stem,
        "title": worded("title", Text.at(title, (keys.node("title") or keys.table).place), None),
        "subtitle": keys.read("subtitle", lambda node: subtitles.value(node, Field("rich"), "subtitle"), None),
        "origin": keys.text("origin") or None,
        "labels": schema.labels,
        "shape": shape,
        "booklet": keys.flag("booklet"),
        "size": size and size.label,
        "width": size and Length(size.width),
        "height": size and Length(size.height),
    }
    if kind == "sections":
        records.facts = {**records.facts, "contents": keys.flag("contents") if "contents" in keys else None}
    component: Component = Component(
        name=path.stem,
        title=title,
        kind=kind,
        place=keys.table.key_places.get(kind, keys.table.place),
        records=records,
        schema=schema,
        written=uncut,
        renames=names,
        fields=fields,
        headers={key: label for key, label in labels.items() if is_data and key not in left_out},
        size=size,
        shape=shape,
        template=Scalar(tried, keys.table.place) if tried else keys.scalar("template") or usual,
        given=Table({}, {}, keys.table.place) if tried else keys.entries("with"),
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
    for key, field in _open_fields(labels, assumed).items():
        if not declared or (assumed is SECTION_FIELDS and key in assumed):
            fields.setdefault(key, field)
    return fields


def _open_fields(labels: Mapping[str, str], assumed: Mapping[str, Field]) -> dict[str, Field]:
    keys = (key for key in labels if key not in (*OWN_KEYS, "printkit"))
    return {key: replace(assumed.get(key, ANY), label=labels[key]) for key in keys}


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
