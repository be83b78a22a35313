"""One component: its own keys, and its records before their values are worked out."""

from typing import get_args

from printkit.base.places import Place
from printkit.base.sizes import PieceShape, Size
from printkit.content.choices import Choices
from printkit.content.components.data import read_data, with_a_tables_counts
from printkit.content.components.opening import OpenedComponent
from printkit.content.components.shaping import sort_order
from printkit.content.editions.contexts import Contexts
from printkit.content.expressions.scope import Scope
from printkit.content.fields.convert import Converter
from printkit.content.fields.declarations import Field
from printkit.content.fields.resolve import Resolver
from printkit.content.model import AsTyped, Component, Overflow, scope_of
from printkit.content.records import Record, Records, Schema
from printkit.content.values import Length, Text
from printkit.source.nodes import Node, Scalar, Table

PIECE_SHAPES: dict[str, PieceShape] = {
    "rectangle": "rectangle",
    "square": "rectangle",
    "circle": "circle",
    "round": "circle",
    "hexagon": "hexagon",
}


def title_from(name: str) -> str:
    return " ".join(word[:1].upper() + word[1:] for word in name.replace("_", "-").split("-"))


def read_component(opened: OpenedComponent, converter: Converter, game_scope: Scope, choices: Choices) -> Component:
    """Read a component. `game_scope` gains the others later, and values that may need them wait until then."""
    return _ComponentReader(opened, converter, game_scope, choices).read()


class _ComponentReader:
    def __init__(self, opened: OpenedComponent, converter: Converter, game_scope: Scope, choices: Choices) -> None:
        self._path = opened.path
        self._name = opened.path.stem
        self._kind = opened.kind
        self._keys = opened.keys
        self._converter = converter
        self._game_scope = game_scope
        self._choices = choices
        self._context = game_scope.context
        self._edition = game_scope.context.edition
        self._data = read_data(opened, converter, game_scope, choices)
        if tool := self._data.written.tool:
            self._keys = opened.keys.with_defaults({**tool.deck, "written_for": tool.tool.name})
        self._title = opened.keys.text("title", self._data.written.title or title_from(self._name))
        self._is_live = self._data.written.is_live or opened.keys.flag("expressions")
        self._cites = opened.keys.flag("citations", default=bool(self._data.written.markdown))
        self._resolver = self._make_resolver()

    def read(self) -> Component:
        kind = self._kind
        keys = self._keys
        schema = self._schema()
        shape = PIECE_SHAPES[keys.choice("shape", PIECE_SHAPES, kind.usual_shape)]
        size = kind.read_size(keys, shape, self._choices.card_size)

        records = Records(Record(entry, number, schema) for number, entry in enumerate(self._data.entries, 1))
        schema.records = records
        if kind.is_table and self._edition.is_translated:
            records.sorted_by = sort_order(keys, self._data.fields)
        records.facts = self._facts(schema, shape, size)

        self._component = self._assembled(records, schema, shape, size)
        if self._context.memo.keeps:
            self._keep_plain_values()
        return self._component

    def _make_resolver(self) -> Resolver:
        data = self._data
        each_cards_copies = self._keys.node("copies") if self._kind.is_deck else None
        resolver = Resolver(data.fields, each_cards_copies, self._converter, self._own_scope, self._context)
        if self._is_live or self._cites:
            from printkit.content.components.citations import Citer
            from printkit.content.richtext.live import LiveReading

            citer = Citer(self._path, self._converter.finder.components, self._context)
            resolver.live = LiveReading(self._is_live, self._kind.is_prose, citer.pieces if self._cites else None)
        if self._edition.is_translated:
            resolver.contexts = Contexts(self._edition, self._name, data.entries, self._kind.is_prose)
        return resolver

    def _own_scope(self) -> Scope:
        """Give the names that its values can use. In a rulebook's text, `cards` is the deck of that name."""
        scope = scope_of(self._component, self._game_scope)
        if self._kind.is_prose and self._is_live and "cards" in self._game_scope:
            scope["cards"] = self._game_scope["cards"]
        return scope

    def _schema(self) -> Schema:
        kind = self._kind
        data = self._data
        shown = with_a_tables_counts(data) if kind.is_table else data.fields
        labels = {key: self._translated("label", field.label, field.place) for key, field in shown.items()}
        schema = Schema(self._name, kind.noun, labels, kind.usual_fields, self._resolver, self._context, data.asides)
        schema.language = self._context.language
        schema.is_tree = data.written.entries.route is not None
        if data.headers and not kind.is_prose and not data.written.is_settled:
            from printkit.content.columns.notes import unasked_notes

            schema.notes = unasked_notes(data.entries, data.headers, data.fields, data.renames)
        return schema

    def _translated(self, key: str, words: str, place: Place | None) -> str:
        if translator := self._edition.under(self._name, key):
            return translator.plain(words, place)
        return words

    def _facts(self, schema: Schema, shape: PieceShape, size: Size | None) -> dict[str, object]:
        """Gather what expressions can ask of the component as a whole."""
        keys = self._keys
        title = Text.at(self._title, (keys.node("title") or keys.table).place)
        subtitles = self._converter.translating(self._edition.under(self._name, "subtitle"))
        facts: dict[str, object] = {
            "name": self._name,
            "title": self._translated("title", title, None),
            "subtitle": keys.read("subtitle", lambda node: subtitles.value(node, Field("rich"), "subtitle"), None),
            "origin": keys.text("origin") or None,
            "labels": schema.labels,
            "shape": shape,
            "booklet": keys.flag("booklet"),
            "size": None,
            "width": None,
            "height": None,
        }
        written = self._data.written
        if written.subtitle and "subtitle" not in keys:
            facts["subtitle"] = self._translated("subtitle", Text.at(written.subtitle, title.place), None)
        if self._kind.is_prose:
            facts |= {"author": None, "date": None, "has_typed_contents": False, "is_paged": False, **written.facts}
        if size:
            facts.update(size=size.label, width=Length(size.width), height=Length(size.height))
        return facts | self._kind.read_facts(keys)

    def _assembled(self, records: Records, schema: Schema, shape: PieceShape, size: Size | None) -> Component:
        keys = self._keys
        data = self._data
        template, params = self._template_and_params()
        return Component(
            name=self._name,
            title=self._title,
            kind=self._kind,
            place=keys.table.key_places.get(self._kind.plural, keys.table.place),
            records=records,
            schema=schema,
            written=data.uncut,
            typed=AsTyped(
                self._typed_keys(),
                data.typed,
                data.written.entries.route,
                data.written.entries.is_reshaped,
                data.written.tool,
            ),
            renames=data.renames,
            fields=data.fields,
            headers=data.headers,
            size=size,
            shape=shape,
            template=template,
            given=params,
            back=keys.node("back"),
            theme=keys.node("theme"),
            is_live=self._is_live,
            cites=self._cites,
            markdown=data.written.markdown,
            overflow=keys.choice("overflow", get_args(Overflow), "error"),
            booklet=keys.flag("booklet"),
            landscape=keys.flag("landscape"),
            max_pages=self._max_pages(),
        )

    def _template_and_params(self) -> tuple[Scalar | None, Table]:
        """Choose its template. One that --template tries gets no params, since those are for its own."""
        keys = self._keys
        place = keys.table.place
        tried = self._choices.template
        if tried and self._kind.takes_template(tried) and tried != keys.text("template"):
            return Scalar(tried, place), Table({}, {}, place)
        template = keys.scalar("template")
        if template is None and self._data.written.template:
            template = Scalar(self._data.written.template, place)
        return template, keys.entries("with")

    def _max_pages(self) -> Scalar | None:
        if self._keys.number("max_pages", whole=True) is None:
            return None
        return self._keys.scalar("max_pages")

    def _typed_keys(self) -> dict[str, Node]:
        """Give its keys, with the name of its data file, but without a list of entries."""
        values = self._keys.table.values
        return {key: node for key, node in values.items() if key != self._kind.plural or isinstance(node, Scalar)}

    def _keep_plain_values(self) -> None:
        from printkit.content.components.kept_values import keep_plain_values

        own_keys = {key: node for key, node in self._keys.table.values.items() if key != self._kind.plural}
        contexts = self._resolver.contexts
        names = contexts.names if contexts else ()
        keep_plain_values(self._component, own_keys, names, self._converter.setting, self._context)
