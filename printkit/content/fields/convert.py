"""A node to a value of its field's type."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from typing import TYPE_CHECKING, NamedTuple

from printkit.base.limits import MOST_ITEMS
from printkit.base.places import NOWHERE_TYPED
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.content.editions.edition import Translator
from printkit.content.expressions.scope import Scope
from printkit.content.fields.cell_lists import split_items, split_pairs
from printkit.content.fields.declarations import ANY, Field
from printkit.content.fields.nouns import singular
from printkit.content.fields.numbers import out_of_bounds
from printkit.content.fields.references import RecordFinder
from printkit.content.fields.singles import SingleConverter
from printkit.content.keys import is_blank, scalar, series, table
from printkit.content.records import Records, field_key, name_key
from printkit.content.richtext.paragraphs import Paragraph
from printkit.content.richtext.symbols import Symbols
from printkit.content.richtext.wording import as_words, quoted
from printkit.content.values import Lookup, Rich, inferred
from printkit.source.formats.yaml.parsing import warn_if_cut_short
from printkit.source.nodes import Node, Scalar, Series, Table

if TYPE_CHECKING:
    from printkit.content.richtext.live import LiveReading, LiveText

_TEXT = Field("text")


class _InnerValue(NamedTuple):
    """One value inside a list or a map."""

    node: Node
    field: Field
    what: str


class Converter(SingleConverter):
    """`what` names the value in messages, in the game's own words: "Rat's ally"."""

    def __init__(
        self, components: Mapping[str, Records | None], problems: Problems, language: str = "", hints: bool = True
    ) -> None:
        super().__init__(RecordFinder(components, hints), problems, language, hints)
        self._themes: tuple[Node | None, ...] = ()
        self._live: LiveText | None = None
        self._translator: Translator | None = None
        self._shared: Translator | None = None

    @property
    def setting(self) -> object:
        """Give all that it was made with, which bears on every value that it converts."""
        return self._language, self._themes

    def with_themes(self, *themes: Node | None) -> "Converter":
        """Give a converter that knows those themes' symbols, and shares all else."""
        converter = copy(self)
        converter._themes = themes
        converter._symbols = Symbols(themes, self._problems)
        return converter

    def live(self, scope: Callable[[], Scope], reading: "LiveReading") -> "Converter":
        """Give a converter that works out {{ }} and [[ ]] in this scope, and shares all else."""
        from printkit.content.richtext.live import LiveText

        converter = copy(self)
        converter._live = LiveText(scope, self._symbols, reading)
        return converter

    def translating(self, translator: Translator | None, shared: Translator | None = None) -> "Converter":
        """Give a converter whose texts carry their translations. `shared` is for choices, which all cards share."""
        if translator is self._translator:
            return self
        converter = copy(self)
        converter._translator = translator
        converter._shared = shared or translator
        return converter

    def value(self, node: Node, field: Field, what: str) -> object:
        value = self._untranslated(node, field, what)
        if self._translator is None or self._shared is None:
            return value
        from printkit.content.fields.translating import ValueTranslator

        translator = ValueTranslator(self._translator, self._shared, self._untranslated, self._symbols, self._problems)
        return translator.translated(value, node, field, what)

    def domain(self, field: Field) -> Sequence[object]:
        """List every value that a choice or a reference can take."""
        if field.type == "ref":
            return self.finder.target(field)
        return [inferred(Scalar(choice, field.place or NOWHERE_TYPED)) for choice in field.choices]

    def _untranslated(self, node: Node, field: Field, what: str) -> object:
        kind = field.type
        if type(node) is Scalar:
            if node.faulty:
                raise AlreadyReported
            if len(node.text) > MOST_ITEMS:
                raise Fault(f"{what} is longer than the limit of {MOST_ITEMS:,} characters", "split it", node.place)
            if not node.quoted and kind in ("rich", "text"):
                warn_if_cut_short(node, kind == "rich", self._problems)
        if self._live:
            worked_out = self._live.value(node, field)
            if isinstance(worked_out, Scalar):
                node = worked_out
            elif worked_out is not None:
                return worked_out

        if kind == "list":
            return self._list(node, field, what)
        if kind == "map":
            return self._declared_map(node, field, what)
        if kind == "either":
            return self._either(node, field, what)
        if not isinstance(node, Scalar):
            return self._several(node, field, what)
        if kind == "rich":
            return self._symbols.rich(node, node.place)
        if kind == "any":
            return self._untyped(node)
        return self._single(node, field, what)

    def _several(self, node: Series | Table, field: Field, what: str) -> object:
        """Convert a list or a map in a field that is not declared as one."""
        is_paragraphs = field.type == "rich" and isinstance(node, Series) and not _has_objects(node)
        if field.reads_parts and not is_paragraphs:
            from printkit.content.nested.printing import as_one_text, described

            value = self._several(node, ANY, what)
            if field.type == "any":
                return described(value, self._language)
            return as_one_text(value, self._language, in_paragraphs=field.type == "rich")
        if field.type == "any" and isinstance(node, Series):
            return self._list(node, ANY, what)
        if field.type == "any" and isinstance(node, Table):
            return self._map(node, ANY, what)
        if field.type == "rich" and isinstance(node, Series):
            return self._rich_list(node, what)
        return scalar(node, what)  # which refuses it

    def _rich_list(self, node: Series, what: str) -> Rich:
        """Read a data file's list of texts as paragraphs, and one in YAML as bullets."""
        from printkit.content.richtext.blocks import as_one_text

        items = [scalar(item, f"each line of {what}") for item in node.items]
        texts = [item.text for item in items]
        if node.is_prose:
            place = items[0].place if items else node.place
            return self._symbols.rich(Scalar(as_one_text(texts), place), place)
        bullets = []
        for item in items:
            bullets += [Paragraph(line.spans, "•") for line in self._symbols.parsed(item.text, item.place)]
        return Rich.of("\n".join(texts), tuple(bullets), node.place)

    def _all(self, items: Sequence[_InnerValue]) -> list[object]:
        """Convert each, so that every bad item is reported and not just the first."""
        values = []
        for node, field, what in items:
            with self._problems.catching(node.place):
                values.append(self.value(node, field, what))
        if len(values) < len(items):
            raise AlreadyReported
        return values

    def _list(self, node: Node, field: Field, what: str) -> list[object]:
        item_field = field.items or ANY
        items: Sequence[Node]
        if isinstance(node, Scalar):
            items = split_items(node, item_field, self.finder.names_for(item_field))
        else:
            items = series(node)
        what_each = singular(what)
        values = self._all([_InnerValue(item, item_field, what_each) for item in items])
        if expected := out_of_bounds(len(values), field.least, field.most):
            raise Fault(f"{what} should number {expected}, not {len(values)}", place=node.place)
        if item_field.unique or item_field.mutual:
            _refuse_repeats(items, values, what)
        return values

    def _declared_map(self, node: Node, field: Field, what: str) -> object:
        if isinstance(node, Scalar):
            node = split_pairs(node, self.finder.names_for(field.keys))
        if field.parts:
            return self._parts(table(node, what), field, what)
        return self._map(table(node, what), field, what)

    def _map(self, node: Table, field: Field, what: str) -> dict[object, object]:
        key_field = field.keys or _TEXT
        item_field = field.items or ANY
        typed_keys = [Scalar(key, place) for key, place in node.key_places.items()]
        keys = self._all([_InnerValue(key, key_field, f"{what} key") for key in typed_keys])
        values = self._all([_InnerValue(value, item_field, f"{what} for {key}") for key, value in node.values.items()])
        result = Lookup(zip(keys, values, strict=True))
        if len(result) < len(keys):
            raise Fault(f"{what} has the same key twice", place=node.place)
        if field.complete:
            missing = [key for key in self.domain(key_field) if key not in result]
            if missing:
                raise Fault(f"{what} has nothing for {as_words(missing)}", "it needs a value for each", node.place)
        return result

    def _parts(self, node: Table, field: Field, what: str) -> dict[str, object]:
        """Convert a map whose parts are named. One that is left out is None."""
        for name, place in node.key_places.items():
            if field_key(name) not in field.parts:
                raise Fault(f"{what} has no part called {quoted(name)}", self._suggest(name, field.parts), place)
        given = {field_key(name): value for name, value in node.values.items() if not is_blank(value)}
        items = {}
        missing = []
        for key, part in field.parts.items():
            if value := given.get(key, part.default):
                items[key] = _InnerValue(value, part, f"{what} {key}")
            elif not part.optional:
                missing.append(key)
        if missing:
            raise Fault(f"{what} has no {' or '.join(missing)}", place=node.place)
        values = self._all(list(items.values()))
        names: Iterable[str] = field.parts
        if self._shared:
            names = map(self._shared.plain, names)
        return dict.fromkeys(names) | dict(zip(items, values, strict=True))

    def _either(self, node: Node, field: Field, what: str) -> object:
        """Convert a value to the first type that suits it. Only the last one's problems are told."""
        of_its_shape = [alternative for alternative in field.alternatives if _has_the_shape(node, alternative)]
        *others, last = of_its_shape or field.alternatives or [ANY]
        for alternative in others:
            try:
                trial = Converter(self.finder.components, Problems(), self._language, hints=False)
                return trial.translating(self._translator, self._shared).value(node, alternative, what)
            except (Fault, AlreadyReported):
                continue
        return self.value(node, last, what)


def _has_objects(node: Series) -> bool:
    return not all(isinstance(item, Scalar) for item in node.items)


def _has_the_shape(node: Node, field: Field) -> bool:
    if field.type == "map":
        return isinstance(node, Table)
    if field.type == "list":
        return isinstance(node, Series)
    return isinstance(node, Scalar)


def _refuse_repeats(items: Sequence[Node], values: Sequence[object], what: str) -> None:
    seen = set()
    for item, value in zip(items, values, strict=True):
        key = name_key(as_words(value))
        if key in seen:
            raise Fault(f"{what} name {quoted(value)} twice", place=item.place)
        seen.add(key)
