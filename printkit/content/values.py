"""Values that behave as strings and numbers, yet remember how and where they were typed."""

import re
from collections.abc import Callable
from typing import Self

from printkit.base.known_names import KnownNames
from printkit.base.places import Place
from printkit.base.problems import Problems
from printkit.base.units import in_mm
from printkit.content.richtext.paragraphs import Paragraph
from printkit.source.amounts import COMMA, parse_amount
from printkit.source.nodes import Scalar

YES_AND_NO = {"true": True, "yes": True, "false": False, "no": False}

_WHOLE = re.compile(r"[-+−]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+−]?[0-9]{0,18}\.[0-9]{1,18}")
_LONGEST_INFERRED = 39  # characters of a number or a yes-or-no


class Text(str):
    """Plain words."""

    __slots__ = ("place",)
    place: Place | None

    @classmethod
    def at(cls, text: str, place: Place | None) -> Self:
        value = cls(text)
        value.place = place
        return value


class Dated(Text):
    """A date, which prints as it is written and is ordered by its day."""

    __slots__ = ("iso", "problems")
    iso: str
    problems: Problems | None  # the run's, if its day and month could be the other way round


class Rich(Text):
    """Words whose markup has been read. As a string, it is what was typed."""

    __slots__ = ("paragraphs",)
    paragraphs: tuple[Paragraph, ...]

    @classmethod
    def of(cls, text: str, paragraphs: tuple[Paragraph, ...], place: Place | None) -> Self:
        value = cls(text)
        value.place = place
        value.paragraphs = paragraphs
        return value

    @property
    def is_worded(self) -> bool:
        """Tell whether it is part of an edition, and so may print other words than it holds."""
        for paragraph in self.paragraphs:
            for span in paragraph.spans:
                if span.message:
                    return True
        return False

    def changed(self, change: Callable[[str], str], in_print: Callable[[str], str] | None = None) -> "Rich":
        """Change the words and keep the markup. `in_print` is for the printed words, if they change otherwise."""
        change_printed = in_print or change
        paragraphs = []
        for paragraph in self.paragraphs:
            spans = []
            for span in paragraph.spans:
                if not span.is_icon:
                    span = span._replace(text=change_printed(span.text))
                spans.append(span)
            paragraphs.append(paragraph._replace(spans=tuple(spans)))
        return Rich.of(change(str(self)), tuple(paragraphs), self.place)


class Typed:
    """A number or a yes-or-no that prints as it was typed: +1, 010, 1.10, no."""

    typed: str
    place: Place | None = None

    def typed_as(self, scalar: Scalar) -> Self:
        self.typed = scalar.text
        self.place = scalar.place
        return self

    def __str__(self) -> str:
        return self.typed

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            return self.typed == other
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()


class Whole(Typed, int):
    pass


class Decimal(Typed, float):
    pass


class Percentage(Decimal):
    """25% is 0.25, as in a spreadsheet."""

    problems: Problems | None = None  # the run's, if a comparison with a bare number is to be warned of


class Flag(Typed, int):
    pass


class Switch(Flag):
    """JSON's true or false. Among a card's stats it shows its label or nothing, and never its word."""


class Lookup(dict[object, object]):
    """A map that many cards may look things up in, so it keeps its keys' index. No map changes once it is made."""

    by_field_key: dict[str, object] | None = None
    known_keys: KnownNames | None = None


class Described:
    """A list or a map that prints as words of its own, while expressions can still reach its parts."""

    words: str

    def printing(self, words: str) -> Self:
        self.words = words
        return self


class DescribedMap(Described, Lookup):
    pass


class DescribedList(Described, list[object]):
    pass


class Length(float):
    """A true length in points. Sums and multiples of lengths are lengths."""

    def __str__(self) -> str:
        return in_mm(self)


def as_number(scalar: Scalar) -> Whole | Decimal | None:
    """Read a number that is written plainly: 12, -3 or 1.5, or in a file with decimal commas, 1,5 and 1.200."""
    text = scalar.text.strip()
    if _WHOLE.fullmatch(text):
        return Whole(text.replace("−", "-")).typed_as(scalar)
    if scalar.decimal_comma and _DECIMAL.fullmatch(text.replace(",", ".")):
        amount = parse_amount(text)
        if amount:
            return Decimal(amount.value(COMMA)).typed_as(scalar)
    if _DECIMAL.fullmatch(text):
        return Decimal(text.replace("−", "-")).typed_as(scalar)
    return None


def stored_number(scalar: Scalar) -> Whole | Decimal:
    """Give the number that the scalar stands for, which prints as its text."""
    assert scalar.stored is not None
    if "%" in scalar.text:
        return Percentage(scalar.stored).typed_as(scalar)
    plain = as_number(scalar._replace(decimal_comma=False))
    if plain is not None and plain == scalar.stored:
        return plain
    if float(scalar.stored).is_integer():
        return Whole(scalar.stored).typed_as(scalar)
    return Decimal(scalar.stored).typed_as(scalar)


def flag_of(scalar: Scalar, truth: bool) -> Flag:
    kind = Switch if scalar.is_switch else Flag
    return kind(truth).typed_as(scalar)


def inferred(scalar: Scalar) -> Text | Whole | Decimal | Flag:
    """Give the value of a field with no declared type. Whatever it is taken for, it prints as typed."""
    if isinstance(scalar.stored, bool):
        return flag_of(scalar, scalar.stored)
    if scalar.stored is not None:
        return stored_number(scalar)
    text = scalar.text
    if not scalar.quoted and len(text) <= _LONGEST_INFERRED:
        number = as_number(scalar) if text[-1:].isdigit() else None
        if number is not None:
            return number
        truth = YES_AND_NO.get(text.lower())
        if truth is not None:
            return Flag(truth).typed_as(scalar)
    return Text.at(text.strip("\n"), scalar.place)


def place_of(value: object) -> Place | None:
    return value.place if isinstance(value, Text | Typed) else None
