"""Values that behave as strings and numbers, yet remember how and where they were typed."""

import re
from collections.abc import Callable
from typing import Self

from printkit.base.problems import Place
from printkit.base.units import in_mm
from printkit.content.paragraphs import Paragraph
from printkit.source.nodes import Scalar

YES_AND_NO = {"true": True, "yes": True, "false": False, "no": False}

_WHOLE = re.compile(r"[-+−]?[0-9]{1,18}")
_DECIMAL = re.compile(r"[-+−]?(?:[0-9]{1,18}\.[0-9]{1,18}|\.[0-9]{1,18})")


class Text(str):
    """Plain words."""

    __slots__ = ("place",)
    place: Place | None

    @classmethod
    def at(cls, text: str, place: Place | None) -> Self:
        value = cls(text)
        value.place = place
        return value


class NoWord(Text):
    """N, in a column of nothing but yes and no. It is false, and in every other way still the letter."""

    __slots__ = ("printed",)
    printed: str  # in an edition

    def __bool__(self) -> bool:
        return False


class Rich(Text):
    """Words whose markup has been read. As a string, it is what was typed."""

    __slots__ = ("paragraphs",)
    paragraphs: tuple[Paragraph, ...]

    @classmethod
    def of(cls, text: str, paragraphs: tuple[Paragraph, ...], place: Place | None) -> Self:
        value = cls.at(text, place)
        value.paragraphs = paragraphs
        return value

    @property
    def is_worded(self) -> bool:
        """Whether it is part of an edition, and so may print other words than it holds."""
        return any(span.message for paragraph in self.paragraphs for span in paragraph.spans)

    def changed(self, change: Callable[[str], str], in_print: Callable[[str], str] | None = None) -> "Rich":
        """The words changed, and the markup kept."""
        printed = in_print or change
        paragraphs = tuple(
            paragraph._replace(
                spans=tuple(
                    span if span.is_icon else span._replace(text=printed(span.text)) for span in paragraph.spans
                )
            )
            for paragraph in self.paragraphs
        )
        return Rich.of(change(str(self)), paragraphs, self.place)


class Typed:
    """A number or a yes-or-no that prints as it was typed: +1, 010, 1.10, no."""

    typed: str
    place: Place

    def typed_as(self, scalar: Scalar) -> Self:
        self.typed, self.place = scalar.text, scalar.place
        return self

    def __str__(self) -> str:
        return self.typed

    def __eq__(self, other: object) -> bool:
        return self.typed == other if isinstance(other, str) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return super().__hash__()


class Whole(Typed, int):
    pass


class Decimal(Typed, float):
    pass


class Flag(Typed, int):
    pass


class Length(float):
    """A true length in points. Sums and multiples of lengths are lengths."""

    def __str__(self) -> str:
        return in_mm(self)


def as_number(scalar: Scalar) -> Whole | Decimal | None:
    text = scalar.text.strip()
    if scalar.decimal_comma:
        text = text.replace(",", ".")
    if _WHOLE.fullmatch(text):
        return Whole(text.replace("−", "-")).typed_as(scalar)
    if _DECIMAL.fullmatch(text):
        return Decimal(text.replace("−", "-")).typed_as(scalar)
    return None


def inferred(scalar: Scalar) -> Text | Whole | Decimal | Flag:
    """The value of a field with no declared type. Whatever it is taken for, it prints as typed."""
    text = scalar.text
    if not scalar.quoted and len(text) < 40:
        if text[-1:].isdigit() and (number := as_number(scalar)) is not None:
            return number
        if (flag := YES_AND_NO.get(text.lower())) is not None:
            return Flag(flag).typed_as(scalar)
    return Text.at(text.strip("\n"), scalar.place)


def place_of(value: object) -> Place | None:
    return value.place if isinstance(value, Text | Typed) else None
