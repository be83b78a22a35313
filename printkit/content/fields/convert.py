"""A node to a value of its field's type."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from itertools import pairwise

from printkit.base.known_names import closest, suggest
from printkit.base.limits import MOST_ITEMS
from printkit.base.places import Place, SourceFile
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.content.editions.edition import Translator, has_words
from printkit.content.expressions.scope import Scope
from printkit.content.fields.cell_lists import split_items, split_pairs
from printkit.content.fields.declarations import ANY, Field
from printkit.content.fields.doubts import dated, warn_if_mismatched, watched
from printkit.content.fields.numbers import read_number
from printkit.content.keys import is_blank, kind_of, scalar, series, table
from printkit.content.records import Record, Records, field_key, name_key
from printkit.content.richtext.blocks import is_one_of_a_run
from printkit.content.richtext.cell_looks import for_a_translator, with_its_looks
from printkit.content.richtext.live import LiveText, Prose
from printkit.content.richtext.markup import has_markup, parse_plain, with_signs
from printkit.content.richtext.paragraphs import Paragraph
from printkit.content.richtext.symbols import Symbols
from printkit.content.richtext.typed_breaks import with_real_breaks
from printkit.content.richtext.wording import as_paragraphs, as_words, quoted
from printkit.content.values import Dated, Decimal, Flag, Lookup, Rich, Text, Typed, Whole, flag_of, inferred
from printkit.source.formats.yaml.parsing import warn_if_cut_short
from printkit.source.looks import is_in_parts
from printkit.source.nodes import Node, Scalar, Series, Table
from printkit.source.yes_and_no import plain_truth_of, truth_of

_ONLY_IF_DECLARED = {"1": True, "on": True, "0": False, "off": False}
_WORDED = ("any", "text", "rich", "choice")
_NOWHERE = Place(SourceFile(""))


def singular(noun: str) -> str:
    if noun.endswith("ies"):
        return noun[:-3] + "y"
    if noun.endswith(("sses", "xes", "ches", "shes", "nuses", "tuses", "roes")):
        return noun[:-2]
    return noun[:-1] if noun.endswith("s") and not noun.endswith(("ss", "is", "us")) else noun


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


class Converter:
    """`what` names the value in messages, in the game's own words: "Rat's ally"."""

    def __init__(
        self, components: Mapping[str, Records | None], problems: Problems, language: str = "", hints: bool = True
    ) -> None:
        self._language = language  # in which yes and no may be typed
        self._components = components  # None for one that could not be read
        self._problems = problems
        self._gives_hints = hints
        self._themes: tuple[Node | None, ...] = ()
        self._symbols = Symbols((), problems)
        self._live: LiveText | None = None
        self._translator: Translator | None = None
        self._shared: Translator | None = None
        self._named: set[int] = set()  # the ids of records that a reference has found
        self._unknown: dict[str, tuple[str, Records, int]] = {}  # by cause: a name, where it was sought, and how often

    @property
    def setting(self) -> object:
        """All that it was made with, which bears on every value that it converts."""
        return self._language, self._themes

    def with_themes(self, *themes: Node | None) -> "Converter":
        """One that knows those themes' symbols, and shares all else."""
        converter = copy(self)
        converter._themes = themes
        converter._symbols = Symbols(themes, self._problems)
        return converter

    def live(self, scope: Callable[[], Scope], takes_links: bool) -> "Converter":
        """One that works out {{ }} in this scope, and shares all else."""
        converter = copy(self)
        converter._live = LiveText(scope, self._symbols, takes_links)
        return converter

    def translating(self, translator: Translator | None, shared: Translator | None = None) -> "Converter":
        """One whose texts carry their translations. `shared` is for choices, which are the same on every card."""
        if translator is self._translator:
            return self
        converter = copy(self)
        converter._translator = translator
        converter._shared = shared or translator
        return converter

    def _suggest(self, word: str, known: Iterable[str], most: int = 16) -> str | None:
        return suggest(word, known, most) if self._gives_hints else None

    def value(self, node: Node, field: Field, what: str) -> object:
        value = self._value(node, field, what)
        if self._shared is None:
            return value
        if isinstance(value, Flag):
            value.typed = self._shared.plain(value.typed, value.place)
        elif isinstance(value, Typed) and field.type == "any" and self._translator and type(value.typed) is str:
            value.typed = self._translator.plain(value.typed, value.place)  # its unit, as in 30 feet
        if field.type not in _WORDED or type(value) not in (Text, Rich, Dated):
            return value
        assert isinstance(value, Text)
        return self._worded(value, node, field, what)

    def _worded(self, value: Text, node: Node, field: Field, what: str) -> object:
        assert self._translator
        assert self._shared
        if field.type == "choice":
            return self._shared.plain(value)
        if isinstance(node, Series) and not node.is_prose:  # each item is a text of its own
            items = (self._worded_item(node, item, field, what) for item in node.items)
            return Rich.of(value, tuple(paragraph for item in items for paragraph in as_paragraphs(item)), value.place)
        text = for_a_translator(node) if isinstance(node, Scalar) else value
        if isinstance(node, Scalar) and text != node.text:  # it has tags, which its translation keeps
            field = Field("rich")
        return self._translated(value, text, node.place, lambda translation: self._value(translation, field, what))

    def _worded_item(self, series: Series, item: Node, field: Field, what: str) -> object:
        def convert(one: Node) -> object:
            return self._value(series._replace(items=(one,), place=one.place), field, what)

        return self._translated(as_words(convert(item)), scalar(item, what).text, item.place, convert)

    def _translated(self, value: str, text: str, place: Place, convert: Callable[[Scalar], object]) -> object:
        assert self._translator
        typed = text.as_markdown() if isinstance(text, Prose) else text
        if not has_words(self._symbols.replaced(typed)):
            return value

        def converted(translation: Scalar) -> object:
            with self._problems.catching(translation.place):
                return convert(text.like(translation, self._problems) if isinstance(text, Prose) else translation)
            return value

        return self._translator.worded(value, typed, place, converted)

    def _value(self, node: Node, field: Field, what: str) -> object:
        if type(node) is Scalar:
            if node.faulty:
                raise AlreadyReported
            if len(node.text) > MOST_ITEMS:
                raise Fault(f"{what} is longer than the limit of {MOST_ITEMS:,} characters", "split it", node.place)
            if field.type in ("rich", "text"):
                warn_if_cut_short(node, field.type == "rich", self._problems)
        if self._live and (worked_out := self._live.value(node, field)) is not None:
            if not isinstance(worked_out, Scalar):
                return worked_out
            node = worked_out
        kind = field.type
        if kind == "any":
            return self._untyped(node, what)
        if kind == "rich":
            return _rich(node, what, self._symbols)
        if kind == "list":
            return self._list(node, field, what)
        if kind == "map":
            given = table(split_pairs(node) if isinstance(node, Scalar) else node, what)
            return self._parts(given, field, what) if field.parts else self._map(given, field, what)
        if kind == "either":
            return self._either(node, field, what)
        return self._single(scalar(node, what), field, what)

    def _single(self, node: Scalar, field: Field, what: str) -> object:
        match field.type:
            case "int":  # which settles any doubt, or is an error
                return self._as_it_looks(_number(node, field, what), node._replace(is_doubtful=False))
            case "number":
                number = self._as_it_looks(_number(node, field, what), node)
                for limit in filter(None, (field.least, field.most)):
                    warn_if_mismatched(number, limit)
                return number
            case "yes-no" if truth_of(node.text, self._language) is None:  # a ? among the answers
                return Text.at(node.text, node.place)
            case "bool" | "yes-no":
                return self._as_it_looks(self._flag(node, what), node)
            case "choice":
                return self._choice(node, field, what)
            case "ref":
                return self._reference(node, field, what)
            case "text":
                return self._words(node, what, may_hold_markup=field.place is None)
        return Text.at(node.text.strip("\n"), node.place)

    def _flag(self, node: Scalar, what: str) -> Flag:
        truth = node.stored if isinstance(node.stored, bool) else truth_of(node.text, self._language)
        truth = _ONLY_IF_DECLARED.get(name_key(node.text), truth)
        if truth is None:
            raise Fault(f"{what} should be yes or no, not {quoted(node.text)}", place=node.place)
        return flag_of(node, truth)

    def _words(self, node: Scalar, what: str, may_hold_markup: bool) -> Text:
        """A value that is not declared as rich text. It still prints as it looks, and as it is plainly marked up."""
        text = node.text.strip("\n")
        if may_hold_markup and has_markup(text, self._symbols.icons):
            return _rich(node, what, self._symbols)
        if node.runs:
            return with_its_looks(node)
        printed = with_real_breaks(text)
        if may_hold_markup and "&" in text:
            printed = with_signs(printed)
        if printed != text:
            return Rich.of(text, parse_plain(printed.strip("\n"), node.place), node.place)
        return Text.at(text, node.place)

    def _as_it_looks(self, value: Whole | Decimal | Flag, node: Scalar) -> object:
        """A number or a yes-or-no, with what its cell adds: a strike, or a doubt about its marks."""
        if node.stored is None and not node.runs:
            return value
        looking = watched(value, node, self._language, self._problems)
        if node.runs:
            looking.typed = with_its_looks(node)
        return looking

    def _untyped(self, node: Node, what: str) -> object:
        if isinstance(node, Series):
            return self._list(node, ANY, what)
        if isinstance(node, Table):
            return self._map(node, ANY, what)
        if self._symbols.are_in(node.text):
            return _rich(node, what, self._symbols)
        if node.day and not node.runs:
            return dated(node, node.day, self._problems)
        value = inferred(node)
        if isinstance(value, Text) or (node.runs and is_in_parts(node.runs)):
            truth = None if node.quoted else plain_truth_of(node.text, self._language)
            if truth is None:
                return self._words(node, what, may_hold_markup=True)
            value = flag_of(node, truth)
        return self._as_it_looks(value, node)

    def _all(self, wanted: Sequence[tuple[Node, Field, str]]) -> list[object]:
        """Convert each, so that every bad item is reported and not just the first."""
        values = []
        for node, field, what in wanted:
            with self._problems.catching(node.place):
                values.append(self.value(node, field, what))
        if len(values) < len(wanted):
            raise AlreadyReported
        return values

    def _list(self, node: Node, field: Field, what: str) -> list[object]:
        item_field = field.items or ANY
        items = split_items(node, item_field) if isinstance(node, Scalar) else series(node)
        values = self._all([(item, item_field, singular(what)) for item in items])
        if expected := out_of_bounds(len(values), field.least, field.most):
            raise Fault(f"{what} should number {expected}, not {len(values)}", place=node.place)
        if item_field.unique or item_field.mutual:
            seen = set()
            for item, value in zip(items, values, strict=True):
                if (key := name_key(as_words(value))) in seen:
                    raise Fault(f"{what} name {quoted(value)} twice", place=item.place)
                seen.add(key)
        return values

    def _map(self, node: Table, field: Field, what: str) -> dict[object, object]:
        key_field = field.keys or Field("text")
        keys = self._all([(Scalar(key, place), key_field, f"{what} key") for key, place in node.key_places.items()])
        values = self._all([(value, field.items or ANY, f"{what} for {key}") for key, value in node.values.items()])
        result = Lookup(zip(keys, values, strict=True))
        if len(result) < len(keys):
            raise Fault(f"{what} has the same key twice", place=node.place)
        if field.complete and (missing := [key for key in self.domain(key_field) if key not in result]):
            raise Fault(f"{what} has nothing for {as_words(missing)}", "it needs a value for each", node.place)
        return result

    def _parts(self, node: Table, field: Field, what: str) -> dict[str, object]:
        given = {field_key(name): value for name, value in node.values.items() if not is_blank(value)}
        for name, place in node.key_places.items():
            if field_key(name) not in field.parts:
                raise Fault(f"{what} has no part called {quoted(name)}", self._suggest(name, field.parts), place)
        nodes = {key: found for key, part in field.parts.items() if (found := given.get(key, part.default))}
        if missing := [key for key, part in field.parts.items() if key not in nodes and not part.optional]:
            raise Fault(f"{what} has no {' or '.join(missing)}", place=node.place)
        values = self._all([(value, field.parts[key], f"{what} {key}") for key, value in nodes.items()])
        names = map(self._shared.plain, field.parts) if self._shared else field.parts
        return dict.fromkeys(names) | dict(zip(nodes, values, strict=True))

    def _either(self, node: Node, field: Field, what: str) -> object:
        shape = {Table: "map", Series: "list"}.get(type(node))
        suited = [one for one in field.alternatives if (one.type if one.type in ("map", "list") else None) == shape]
        *others, last = suited or field.alternatives or [ANY]
        for alternative in others:
            try:
                trial = Converter(self._components, Problems(), self._language, hints=False)
                return trial.translating(self._translator, self._shared).value(node, alternative, what)
            except (Fault, AlreadyReported):
                continue
        return self.value(node, last, what)

    def target(self, field: Field) -> Records:
        """The records that a reference may name."""
        if field.to is None:
            raise AlreadyReported
        if field.to.text not in self._components:
            message = f"the game has no component called {quoted(field.to.text)}"
            raise Fault(message, suggest(field.to.text, self._components), field.to.place)
        records = self._components[field.to.text]
        if records is None:
            raise AlreadyReported
        return records

    def domain(self, field: Field) -> Sequence[object]:
        """Every value that a choice or a reference can take."""
        if field.type == "ref":
            return self.target(field)
        return [inferred(Scalar(choice, field.place or _NOWHERE)) for choice in field.choices]

    def _choice(self, node: Scalar, field: Field, what: str) -> object:
        if (choice := field.choice_named.get(name_key(node.text))) is not None:
            return inferred(Scalar(choice, node.place))
        listed = f" ({', '.join(field.choices)})" if len(field.choices) <= 12 else ""
        hint = self._suggest(node.text, field.known_choices, most=0)
        raise Fault(f"{what} {quoted(node.text)} is not one of the choices{listed}", hint, node.place).sharing(
            f"choice {field.choices_digest} {node.text}"
        )

    def _reference(self, node: Scalar, field: Field, what: str) -> Record:
        records = self.target(field)
        found = records.by_name.get(name_key(node.text), [])
        noun = singular(str(records.facts["name"])).replace("-", " ")
        if not found:
            hint = self._suggest(node.text, records.known_names)
            cause = records.cause_of_unknown(node.text)
            self._unknown[cause] = node.text, records, self._unknown.get(cause, ("", records, 0))[2] + 1
            raise Fault(f"{what} {quoted(node.text)} is not {with_article(noun)}", hint, node.place).sharing(cause)
        if len(found) > 1:
            hint = f"give each {noun} a name of its own"
            raise Fault(f"{what} {quoted(node.text)} could be more than one {noun}", hint, node.place)
        self._named.add(id(found[0]))
        return found[0]

    def explain_renames(self) -> None:
        """Where many references name nothing, and one record is named by none, that one has been renamed."""
        unnamed_in: dict[int, dict[str, Record]] = {}  # by the id of a component's records
        for cause, (name, records, uses) in self._unknown.items():
            if uses == 1:
                continue
            if id(records) not in unnamed_in:
                unnamed_in[id(records)] = {record.name: record for record in records if id(record) not in self._named}
            unnamed = unnamed_in[id(records)]
            near = closest(name, records.known_names)
            if renamed := unnamed.get(near or (next(iter(unnamed)) if len(unnamed) == 1 else "")):
                noun = singular(str(records.facts["name"])).replace("-", " ")
                message = f"no {noun} is called {quoted(name)}, but it is named in {uses:,} places"
                hint = f"if {quoted(renamed.name)} is its new name, change those too"
                self._problems.explain(cause, renamed.place, message, hint)


def out_of_bounds(
    value: float, least: float | None, most: float | None, words: Callable[[float], str] = as_words
) -> str | None:
    """What the value should be, in words, if it is not."""
    if (least is None or value >= least - 1e-9) and (most is None or value <= most + 1e-9):
        return None
    if least is None or most is None:
        return f"at most {words(most or 0)}" if least is None else f"at least {words(least)}"
    return words(least) if least == most else f"from {words(least)} to {words(most)}"


def _number(node: Scalar, field: Field, what: str) -> Whole | Decimal:
    value = read_number(node, what, whole=field.type == "int")
    if value is None or (field.type == "int" and not isinstance(value, Whole)):
        kind = "a whole number" if field.type == "int" else "a number"
        raise Fault(f"{what} should be {kind}, not {kind_of(node)}", place=node.place)
    if expected := out_of_bounds(value, field.least, field.most):
        raise Fault(f"{what} should be {expected}, not {value}", place=node.place)
    return value


def _rich(node: Node, what: str, symbols: Symbols) -> Rich:
    if isinstance(node, Series):
        items = [scalar(item, f"each line of {what}") for item in node.items]
        if not node.is_prose:
            lines = (line for item in items for line in symbols.parsed(item.text, item.place))
            bullets = tuple(Paragraph(line.spans, "•") for line in lines)
            return Rich.of("\n".join(item.text for item in items), bullets, node.place)
        node = Scalar(as_one_text([item.text for item in items]), items[0].place if items else node.place)
    given = scalar(node, what)
    return Rich.of(given.text, symbols.parsed(symbols.markup_of(given), node.place), node.place)


def as_one_text(texts: Sequence[str]) -> str:
    """A list of paragraphs, in which the rows of a table and the items of a list stay together."""
    gaps = ["\n" if is_one_of_a_run(one) and is_one_of_a_run(other) else "\n\n" for one, other in pairwise(texts)]
    return "".join(text + gap for text, gap in zip(texts, [*gaps, ""], strict=False))
