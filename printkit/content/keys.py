"""Reading the keys that are printkit's own, with a located message for each slip."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, TypeVar

from printkit.base.known_names import suggest
from printkit.base.places import Place
from printkit.base.problems import Fault, Problems
from printkit.content.records import field_key, name_key
from printkit.content.richtext.wording import as_words, quoted
from printkit.content.values import YES_AND_NO, Percentage, Whole, as_number
from printkit.source.amounts import POINT, parse_amount
from printkit.source.nodes import Node, Scalar, Series, Table

FORMAT_VERSION = 1

Value = TypeVar("Value")
Choice = TypeVar("Choice", bound=str)


def is_blank(node: Node | None) -> bool:
    return node is None or (isinstance(node, Scalar) and not node.text)


def kind_of(node: Node) -> str:
    """Say in a few words what a node is, for a message."""
    if isinstance(node, Scalar):
        return quoted(node.text)
    if isinstance(node, Series):
        return "a list"
    return "a set of keys"


def scalar(node: Node, what: str) -> Scalar:
    if isinstance(node, Scalar):
        return node
    hint = "if these are words to print, put them in quotes"
    raise Fault(f"{what} should be a single value, not {kind_of(node)}", hint, node.place)


def table(node: Node, what: str) -> Table:
    if isinstance(node, Table):
        return node
    if is_blank(node):
        return Table({}, {}, node.place)
    hint = "write each on a line of its own, as key: value, with a space after the colon"
    raise Fault(f"{what} should be keys with values, not {kind_of(node)}", hint, node.place)


def series(node: Node) -> Sequence[Node]:
    """Give the items of a list. Where there is only one, the brackets may be left out."""
    if isinstance(node, Series):
        return node.items
    if is_blank(node):
        return ()
    return (node,)


def one_of(text: str, choices: Collection[Choice], what: str) -> Choice:
    """Find the choice that the text names, whatever its capitals."""
    text = as_words(text)  # a map that an expression made can have any keys
    wanted = name_key(text)
    for choice in choices:
        if name_key(choice) == wanted:
            return choice
    raise Fault(f"{what} cannot be {quoted(text)}", suggest(text, choices))


def yes_or_no(text: str, what: str) -> bool:
    word = text.strip().lower()
    if word not in YES_AND_NO:
        raise Fault(f"{what} should be yes or no, not {quoted(text)}")
    return YES_AND_NO[word]


def one(parse: Callable[[str], Value]) -> Callable[[Node], Value]:
    """Make a parser of a single value from a parser of words."""

    def read(node: Node) -> Value:
        try:
            return parse(scalar(node, "this").text.strip())
        except Fault as fault:
            raise Fault(fault.message, fault.hint, node.place) from None

    return read


def several(parse: Callable[[str], Value]) -> Callable[[Node], tuple[Value, ...]]:
    """Make a parser of a list from a parser of words."""
    read_item = one(parse)
    return lambda node: tuple(map(read_item, series(node)))


def _hint_at_a_word_in(key: str, known: Collection[str]) -> str | None:
    """Suggest a known key that is one word of this one: size for font-size, and color for text_color."""
    for word in reversed(field_key(key).split("_")):
        if word in known:
            return f'did you mean "{word}"?'
    return None


def _number(node: Node, key: str, whole: bool) -> float:
    given = scalar(node, key)
    amount = parse_amount(given.text)
    value = as_number(given)
    if amount and amount.sign == "%":
        value = Percentage(amount.value(POINT)).typed_as(given)
    if value is None or (whole and not isinstance(value, Whole)):
        expected = "a whole number" if whole else "a number"
        raise Fault(f"{key} should be {expected}, not {kind_of(node)}")
    return value


class Keys:
    """A table of known keys. A bad value is reported, and its default stands in."""

    def __init__(
        self,
        node: Node | None,
        known: Iterable[str],
        what: str,
        problems: Problems,
        place: Place,
        hints: Mapping[str, str] | None = None,
    ) -> None:
        self.problems = problems
        self.table = Table({}, {}, place)
        if node:
            self.table = Table({}, {}, node.place)
            with problems.catching(place):
                self.table = table(node, what)
        names = list(known)
        hints = hints or {}
        for key, key_place in self.table.key_places.items():
            if key not in names:
                hint = hints.get(key) or suggest(key, names, most=24) or _hint_at_a_word_in(key, names)
                problems.error(key_place, f"{quoted(key)} is not a key of {what}", hint)

    def with_defaults(self, defaults: Mapping[str, str]) -> "Keys":
        """Give these keys, with others that nobody typed where they are missing."""
        place = self.table.place
        added = {key: Scalar(text, place) for key, text in defaults.items() if key not in self}
        whole = Table({**self.table.values, **added}, dict.fromkeys(added, place) | self.table.key_places, place)
        return Keys(whole, whole.values, "", self.problems, place)

    def __contains__(self, key: str) -> bool:
        return not is_blank(self.table.values.get(key))

    def node(self, key: str) -> Node | None:
        """Give a key's value, or None if it is missing or blank."""
        node = self.table.values.get(key)
        if is_blank(node):
            return None
        return node

    def read(self, key: str, parse: Callable[[Node], Value], default: Value) -> Value:
        if node := self.node(key):
            with self.problems.catching(node.place):
                return parse(node)
        return default

    def scalar(self, key: str) -> Scalar | None:
        return self.read(key, lambda node: scalar(node, key), None)

    def parsed(self, key: str, parse: Callable[[str], Value], default: Value) -> Value:
        return self.read(key, lambda node: parse(scalar(node, key).text), default)

    def text(self, key: str, default: str = "") -> str:
        return self.parsed(key, str.strip, default)

    def flag(self, key: str, default: bool = False) -> bool:
        return self.parsed(key, lambda text: yes_or_no(text, key), default)

    def choice(self, key: str, choices: Collection[Choice], default: Choice) -> Choice:
        return self.parsed(key, lambda text: one_of(text, choices, key), default)

    def number(self, key: str, whole: bool = False) -> float | None:
        return self.read(key, lambda node: _number(node, key, whole), None)

    def scalars(self, key: str) -> list[Scalar]:
        return self.read(key, lambda node: [scalar(item, f"each of {key}") for item in series(node)], [])

    def entries(self, key: str) -> Table:
        empty = Table({}, {}, self.table.place)
        return self.read(key, lambda node: table(node, key), empty)

    def values(self, parsers: Mapping[str, Callable[[Node], Any]]) -> dict[str, Any]:
        """Parse these keys, and leave out those that are missing or faulty."""
        found = {key: self.read(key, parse, None) for key, parse in parsers.items()}
        return {key: value for key, value in found.items() if value is not None}

    def check_version(self) -> None:
        version = self.scalar("printkit")
        if version and as_number(version) != FORMAT_VERSION:
            message = f"this file is in format {quoted(version.text)}, and this printkit reads format {FORMAT_VERSION}"
            self.problems.error(version.place, message, "update printkit, or write: printkit: 1")
