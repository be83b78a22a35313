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
    return quoted(node.text) if isinstance(node, Scalar) else "a list" if isinstance(node, Series) else "a set of keys"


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
    """The items of a list. Where there is only one, the brackets may be left out."""
    return node.items if isinstance(node, Series) else () if is_blank(node) else (node,)


def one_of(text: str, choices: Collection[Choice], what: str) -> Choice:
    wanted = name_key(text := as_words(text))  # a map that an expression made can have any keys
    for choice in choices:
        if name_key(choice) == wanted:
            return choice
    raise Fault(f"{what} cannot be {quoted(text)}", suggest(text, choices))


def yes_or_no(text: str, what: str) -> bool:
    if text.strip().lower() not in YES_AND_NO:
        raise Fault(f"{what} should be yes or no, not {quoted(text)}")
    return YES_AND_NO[text.strip().lower()]


def one(parse: Callable[[str], Value]) -> Callable[[Node], Value]:
    """A parser of words, as a parser of a node."""

    def read(node: Node) -> Value:
        try:
            return parse(scalar(node, "this").text.strip())
        except Fault as fault:
            raise Fault(fault.message, fault.hint, node.place) from None

    return read


def several(parse: Callable[[str], Value]) -> Callable[[Node], tuple[Value, ...]]:
    return lambda node: tuple(map(one(parse), series(node)))


def _known_word_in(key: str, known: Collection[str]) -> str | None:
    """font-size is size, and text_color is color."""
    return next((f'did you mean "{word}"?' for word in reversed(field_key(key).split("_")) if word in known), None)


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
        self.table = Table({}, {}, node.place if node else place)
        with problems.catching(place):
            self.table = table(node, what) if node else self.table
        names = list(known)
        for key, key_place in self.table.key_places.items():
            if key not in names:
                hint = (hints or {}).get(key) or suggest(key, names, most=24) or _known_word_in(key, names)
                problems.error(key_place, f"{quoted(key)} is not a key of {what}", hint)

    def __contains__(self, key: str) -> bool:
        return not is_blank(self.table.values.get(key))

    def node(self, key: str) -> Node | None:
        return self.table.values[key] if key in self else None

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
        def parse(node: Node) -> float:
            given = scalar(node, key)
            amount = parse_amount(given.text)
            value = as_number(given)
            if amount and amount.sign == "%":
                value = Percentage(amount.value(POINT)).typed_as(given)
            if value is None or (whole and not isinstance(value, Whole)):
                raise Fault(f"{key} should be a {'whole ' * whole}number, not {kind_of(node)}")
            return value

        return self.read(key, parse, None)

    def scalars(self, key: str) -> list[Scalar]:
        return self.read(key, lambda node: [scalar(item, f"each of {key}") for item in series(node)], [])

    def entries(self, key: str) -> Table:
        empty = Table({}, {}, self.table.place)
        return self.read(key, lambda node: table(node, key), empty)

    def values(self, parsers: Mapping[str, Callable[[Node], Any]]) -> dict[str, Any]:
        """Those of these keys that are given and sound, parsed."""
        found = {key: self.read(key, parse, None) for key, parse in parsers.items()}
        return {key: value for key, value in found.items() if value is not None}

    def check_version(self) -> None:
        version = self.scalar("printkit")
        if version and as_number(version) != FORMAT_VERSION:
            message = f"this file is in format {quoted(version.text)}, and this printkit reads format {FORMAT_VERSION}"
            self.problems.error(version.place, message, "update printkit, or write: printkit: 1")
