"""One component file: its own keys, and its records before their values are worked out."""

from pathlib import Path
from typing import get_args

from printkit.base.known_names import closest
from printkit.base.memo import Memo
from printkit.base.places import Place
from printkit.base.problems import Fault, Problems
from printkit.base.sizes import CARD_SIZES, PAPER_SIZES, PieceShape, Size, parse_size
from printkit.content.choices import Choices
from printkit.content.components.data import assumed_fields, read_data, with_a_tables_counts
from printkit.content.components.garbled import check_garbled
from printkit.content.components.shaping import sort_order
from printkit.content.editions.contexts import Contexts
from printkit.content.expressions.scope import Scope
from printkit.content.fields.convert import Converter
from printkit.content.fields.declarations import Field
from printkit.content.fields.resolve import Resolver
from printkit.content.keys import Keys, kind_of
from printkit.content.model import AsTyped, Component, ComponentKind, Overflow, scope_of
from printkit.content.records import Record, Records, Schema
from printkit.content.values import Length, Text
from printkit.source.nodes import Node, Scalar, Series, Table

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


def component_keys(node: Node, problems: Problems, memo: Memo | None = None) -> tuple[ComponentKind, Keys]:
    if isinstance(node, Series) and node.items:  # a file that is only a list is a deck
        node = Table({"cards": node}, {"cards": node.place}, node.place)
    if not isinstance(node, Table):
        hint = 'start it with a line "cards:", and put a list under that'
        raise Fault(f"this file should start with keys, not with {kind_of(node)}", hint)
    check_garbled(node, problems, memo)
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
    converter: Converter,
    game_scope: Scope,
    choices: Choices,
) -> Component:
    """`game_scope` gains the other components later; values are worked out only after that."""
    context = game_scope.context
    noun = kind[:-1]
    edition = context.edition
    data = read_data(path, kind, keys, converter, game_scope, choices)
    entries = data.entries
    fields = data.fields

    def deck_called_cards() -> dict[str, object]:
        """In a rulebook's own text, `cards` is that deck, and not the book's sections."""
        is_book = resolver.is_live and kind == "sections"
        return {"cards": game_scope["cards"]} if is_book and "cards" in game_scope else {}

    deck_copies = keys.node("copies") if kind in ("cards", "tokens") else None
    resolver = Resolver(
        fields, deck_copies, converter, lambda: scope_of(component, game_scope).inner(deck_called_cards()), context
    )
    resolver.is_live = data.is_markdown or keys.flag("expressions")
    if edition.is_translated:
        resolver.contexts = Contexts(edition, path.stem, entries, kind == "sections")

    def worded(key: str, words: str, place: Place | None) -> str:
        return translator.plain(words, place) if (translator := edition.under(path.stem, key)) else words

    shown = with_a_tables_counts(data) if kind == "rows" else fields
    printed_labels = {key: worded("label", field.label, field.place) for key, field in shown.items()}
    schema = Schema(path.stem, noun, printed_labels, assumed_fields(kind), resolver, context)
    schema.asides = data.asides
    if kind != "sections" and data.headers:
        from printkit.content.columns.notes import unasked_notes

        schema.notes = unasked_notes(entries, data.headers, fields, data.renames)
    shape = SHAPES[keys.choice("shape", SHAPES, "circle" if kind == "tokens" else "rectangle")]
    size = _size(keys, kind, shape, choices.card_size)
    records = Records(Record(entry, number, schema) for number, entry in enumerate(entries, 1))
    schema.records = records
    title = keys.text("title", data.title or title_from(path.stem))
    is_tried = kind == "cards" or (kind == "tokens" and choices.template in _FOR_TOKENS)
    tried = choices.template if is_tried and choices.template != keys.text("template") else None
    usual = Scalar("rulebook", keys.table.place) if data.is_markdown else None
    subtitles = converter.translating(edition.under(path.stem, "subtitle"))
    if kind == "rows" and edition.is_translated:
        records.sorted_by = sort_order(keys, fields)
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
    typed_keys = {key: node for key, node in keys.table.values.items() if key != kind or isinstance(node, Scalar)}
    component: Component = Component(
        name=path.stem,
        title=title,
        kind=kind,
        place=keys.table.key_places.get(kind, keys.table.place),
        records=records,
        schema=schema,
        written=data.uncut,
        typed=AsTyped(typed_keys, data.typed),
        renames=data.renames,
        fields=fields,
        headers=data.headers,
        size=size,
        shape=shape,
        template=Scalar(tried, keys.table.place) if tried else keys.scalar("template") or usual,
        given=Table({}, {}, keys.table.place) if tried else keys.entries("with"),
        back=keys.node("back"),
        theme=keys.node("theme"),
        is_live=resolver.is_live,
        overflow=keys.choice("overflow", get_args(Overflow), "error"),
        booklet=keys.flag("booklet"),
        landscape=keys.flag("landscape"),
        max_pages=keys.scalar("max_pages") if keys.number("max_pages", whole=True) is not None else None,
    )
    if context.memo.keeps:
        from printkit.content.components.kept_values import keep_plain_values

        own_keys = {key: node for key, node in keys.table.values.items() if key != kind}
        names = resolver.contexts.names if resolver.contexts else ()
        keep_plain_values(component, own_keys, names, converter.setting, context)
    return component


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
