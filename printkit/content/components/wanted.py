"""The values that a `where` lists for one field, and whether a card has one of them."""

from collections.abc import Iterable
from operator import eq

from printkit.content.fields.doubts import Doubtful, compared
from printkit.content.records import name_key
from printkit.content.richtext.wording import as_words
from printkit.content.values import Flag, Percentage, inferred, stored_number
from printkit.source.amounts import parse_amount
from printkit.source.nodes import Scalar
from printkit.source.notation import notation_of
from printkit.source.yes_and_no import truth_of


def likeness(value: object) -> object:
    """Give a key that is equal for values that a designer calls the same: Tool and tool, 2 and +2, not 1 and 100%."""
    if not isinstance(value, int | float):
        return name_key(as_words(value))
    amount = parse_amount(as_words(value))
    if amount and amount.sign:
        return float(value), amount.sign
    return float(value)


def listed_value(scalar: Scalar, language: str) -> object:
    """Read a value that `where` lists for a field with no declared type. 25% and 2,5 are numbers, as in a cell."""
    if scalar.quoted:
        return inferred(scalar)
    amount = parse_amount(scalar.text)
    if amount is None or amount.word or not amount.figures[-1].isdigit():
        return inferred(scalar)
    return stored_number(scalar._replace(stored=amount.value(notation_of(language).decimal_mark)))


class Wanted:
    """A value matches by what it means, or by how it is written. So yes finds WAHR, and 1000 finds 1.000."""

    def __init__(self, values: Iterable[object]) -> None:
        self._likes: set[object] = set()
        self._numbers: list[float] = []
        self._truths: set[bool | None] = set()
        for value in values:
            words = name_key(as_words(value))
            self._likes |= {likeness(value), words}
            if len(words) > 1:
                self._truths.add(truth_of(words))
            if isinstance(value, int | float) and likeness(value) == float(value):  # it has no sign
                self._numbers.append(value)

    def has_any(self, held: Iterable[object]) -> bool:
        return any(map(self._has, held))

    def _has(self, value: object) -> bool:
        if isinstance(value, bool | Flag) and bool(value) in self._truths:
            return True
        if name_key(as_words(value)) in self._likes:
            return True
        if type(value) is not Doubtful and likeness(value) in self._likes:
            return True
        if isinstance(value, Doubtful | Percentage):
            return any(compared(eq, value, number) for number in self._numbers) or likeness(value) in self._likes
        return isinstance(value, int | float) and float(value) in self._likes  # a plain 5 finds $5
