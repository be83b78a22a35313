"""Working out a record's values: converting what was typed, and computing the rest."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from printkit.base.hints import QuoteIt
from printkit.base.limits import MOST_CARDS, MOST_NESTING
from printkit.base.places import Place
from printkit.base.problems import AlreadyReported, Fault
from printkit.content.context import GameContext
from printkit.content.editions.contexts import Contexts
from printkit.content.expressions.parse import parse_expression
from printkit.content.expressions.scope import Scope
from printkit.content.fields.convert import Converter
from printkit.content.fields.declarations import ANY, Field
from printkit.content.fields.numbers import read_number
from printkit.content.keys import scalar
from printkit.content.model import record_scope
from printkit.content.records import BROKEN, Absent, Record, Unknown
from printkit.content.richtext.wording import as_words, is_worded, named, quoted, with_decimal_mark
from printkit.content.values import Decimal, Rich, Text
from printkit.source.amounts import typed_count
from printkit.source.nodes import Node, Scalar

if TYPE_CHECKING:
    from printkit.content.richtext.live import LiveReading


def evaluate_count(node: Node, what: str, scope: Callable[[], Scope]) -> int:
    """Read a whole number that is not negative, or an expression that gives one."""
    given = scalar(node, what)
    if given.faulty:
        raise AlreadyReported
    value: object = read_number(given, what, whole=True)
    if value is None:
        try:
            value = parse_expression(given.text).evaluate(scope())
        except Fault as fault:
            value = typed_count(given.text)  # tried last, since a setting may be called x2
            if value is None:
                message = f"{what} should be a number, or a sum such as 2 * players, but {fault.message}"
                hint = fault.hint
                if not hint or isinstance(hint, QuoteIt):  # a quoted word is no number either
                    hint = "write a number, such as 3"
                raise Fault(message, hint, node.place) from None
    if not isinstance(value, int | float) or isinstance(value, bool) or value < 0 or value != int(value):
        raise Fault(f"{what} should be a whole number, 0 or more, not {quoted(value)}", place=node.place)
    if value > MOST_CARDS:
        raise Fault(f"{what} is {int(value):,}, and a game can have {MOST_CARDS:,} cards at most", place=node.place)
    return int(value)


class Resolver:
    """Gives the records of one component their values."""

    live: "LiveReading | None" = None  # what is worked out in them, if anything is
    contexts: Contexts | None = None  # in a translated edition

    def __init__(
        self,
        fields: Mapping[str, Field],
        deck_copies: Node | None,
        converter: Converter,
        scope: Callable[[], Scope],
        context: GameContext,
    ) -> None:
        self._fields = fields
        self._deck_copies = deck_copies
        self._converter = converter
        self._scope = scope
        self._context = context
        self._computing: list[tuple[int, str]] = []

    def __call__(self, record: Record, key: str) -> object:
        try:
            if key == "copies":
                value: object = self._copies(record)
            else:
                value = self._value(record, key)
        except Fault as fault:
            place = record.place_of(key)
            is_its_own = fault.place in (None, place)
            subject = record.subject(key) if is_its_own else None
            self._context.problems.fault(fault, place, subject)
            value = BROKEN
        except AlreadyReported:
            value = BROKEN
        except RecursionError:
            self._context.problems.error(record.place_of(key), f"{key} depends on too long a chain of other values")
            value = BROKEN
        record.values[key] = value
        return value

    def _value(self, record: Record, key: str) -> object:
        field = self._fields.get(key, ANY)
        node = record.entry.values.get(key)
        if node is None:
            if field.compute:
                return self._computed(record, key, field)
            if field.default:
                return self._default(key, field, field.default)
            if not field.optional:
                hint = f'add "{key}: ..." to it, or declare the field with optional: true'
                raise Fault(f"{_typed_name(record)} has no {field.label}", hint)
            return None
        what = f"{_typed_name(record)}'s {record.schema.labels.get(key, key)}"
        if field.compute:
            raise Fault(f"{what} is computed, so it cannot be typed too", "take it out")
        converter = self._translating(record, key)
        reading = self.live
        if reading is None:
            return converter.value(node, field, what)
        if key in ("name", "title"):  # by which a card is cited itself
            reading = reading._replace(cite=None)
        live = converter.live(lambda: self._printing_scope(record, key), reading)
        return self._guarded(record, key, lambda: live.value(node, field, what), node.place)

    def _translating(self, record: Record | None, key: str) -> Converter:
        if self.contexts is None:
            return self._converter
        shared = self.contexts.shared(key)
        own = self.contexts.own(record, key) if record else shared
        return self._converter.translating(own, shared)

    def _wording_scope(self, record: Record, key: str) -> Scope:
        scope = record_scope(record, self._scope())
        if self.contexts:
            scope.translator = self.contexts.shared(key)
        return scope

    def _printing_scope(self, record: Record, key: str) -> Scope:
        scope = self._wording_scope(record, key)
        scope.is_printed = True
        return scope

    def _default(self, key: str, field: Field, node: Node) -> object:
        def convert() -> object:
            with self._context.problems.catching(node.place):
                return self._translating(None, key).value(node, field, f"the default {field.label}")
            return BROKEN

        return self._context.memo.get(self, key, convert)

    def _guarded(self, record: Record, key: str, work: Callable[[], object], place: Place | None) -> object:
        """Work out a value that may need others, and refuse one that needs itself or too long a chain."""
        if (record.number, key) in self._computing:
            raise Fault(f"{key} is worked out from itself", place=place)
        if len(self._computing) > MOST_NESTING:
            raise Fault(f"{key} depends on a chain of more than {MOST_NESTING} other values", place=place)
        self._computing.append((record.number, key))
        try:
            return work()
        finally:
            self._computing.pop()

    def _computed(self, record: Record, key: str, field: Field) -> object:
        def compute() -> object:
            try:
                return field.compute and field.compute.evaluate(self._wording_scope(record, key))
            except Fault as fault:
                if isinstance(fault, Unknown) and not isinstance(fault, Absent):  # the same for every card
                    raise Fault(fault.message, fault.hint, field.place) from None
                message = f"{_typed_name(record)}'s {field.label} cannot be computed: {fault.message}"
                raise Fault(message, fault.hint, fault.place) from None

        value = self._guarded(record, key, compute, field.place)
        if self.contexts and type(value) is bool and field.type == "any":  # it prints as a word
            return self._translating(None, key).value(Scalar(as_words(value), field.place or record.place), ANY, key)
        if field.type in ("rich", "text") and type(value) is not Rich:
            value = named(value)
        if not _suits(value, field):
            return self._converted(value, record, key, field)
        if type(value) is float:
            return with_decimal_mark(value, self._context.language)
        if type(value) is str:
            return Text.at(value, record.place)
        return value

    def _converted(self, value: object, record: Record, key: str, field: Field) -> object:
        """Check a computed value against its field's type, as if it had been typed."""
        what = f"{_typed_name(record)}'s {field.label}"
        stored = value if isinstance(value, int | float) else None
        converter = self._converter
        if field.type == "choice":
            converter = self._translating(None, key)
        converted = converter.value(Scalar(str(as_words(value)), record.place, stored=stored), field, what)
        if type(value) is float and type(converted) is Decimal:
            converted.typed = as_words(with_decimal_mark(value, self._context.language))
        return converted

    def _copies(self, record: Record) -> object:
        own = record.entry.values.get("copies")
        if own is None and self._deck_copies is None:
            return 1

        def multiply() -> int:
            copies = 1
            for node in filter(None, (own, self._deck_copies)):
                copies *= evaluate_count(node, "copies", lambda: record_scope(record, self._scope()))
            return copies

        return self._guarded(record, "copies", multiply, None)


def _suits(value: object, field: Field) -> bool:
    """Tell whether a computed value can stay as it is in this field."""
    if value is None or field.type in ("any", "list", "map", "either"):
        return True
    if field.type == "rich" and type(value) is Rich:
        return True
    return field.type in ("rich", "text") and is_worded(value)


def _typed_name(record: Record) -> str:
    """Give a record's name as far as that is known yet, since the name itself may be what is being worked out."""
    node = record.entry.values.get("name")
    name = node.text if isinstance(node, Scalar) else record.values.get("name")
    if isinstance(name, str):
        return " ".join(name[:60].split())
    return f"{record.schema.noun} {record.number}"
