"""Any value as words, and values spliced into a template's own words without being read as markup."""

import re
from collections.abc import Iterable, Iterator, Sequence

from printkit.base.limits import MOST_ITEMS
from printkit.base.problems import Fault, Place
from printkit.content.markup import GAP, append_span, parse_plain
from printkit.content.paragraphs import Paragraph, Span
from printkit.content.records import Record
from printkit.content.values import NoWord, Rich, Text, place_of


def as_words(value: object) -> str:
    if isinstance(value, str):
        return Text.at(value, value.place) if type(value) is NoWord else value
    if value is None:
        return ""
    if type(value) is bool:
        return "yes" if value else "no"
    if type(value) is float:
        return f"{value:z.6f}".rstrip("0").rstrip(".")
    if isinstance(value, dict):
        return joined([joined([key, item], " ") for key, item in value.items() if item is not None], ", ")
    if isinstance(value, list | tuple):
        return joined(value, ", ")
    return str(value)


def as_paragraphs(value: object, place: Place | None = None) -> tuple[Paragraph, ...]:
    if isinstance(value, Record) and "name" in value.schema.labels:
        value = value.get("name")
    words = as_words(value)
    if isinstance(words, Rich):
        return words.paragraphs
    return parse_plain(str(words), place_of(value) or place)


def joined(values: Iterable[object], between: object = "") -> Rich:
    parts = [part for value in values for part in (between, value)][1:]
    return spliced(GAP * len(parts), parse_plain(GAP * len(parts), None), parts)


def spliced(pattern: str, skeleton: Sequence[Paragraph], values: Sequence[object]) -> Rich:
    """Fill each GAP of `pattern`, which parses to `skeleton`, with the next of the values."""
    words = [as_words(value) for value in values]
    if sum(map(len, words)) > MOST_ITEMS:
        raise Fault(f"this makes a text of more than {MOST_ITEMS:,} characters")
    text = "".join(part + word for part, word in zip(pattern.split(GAP), [*words, ""], strict=True))
    remaining = iter(values)
    paragraphs = tuple(filled for paragraph in skeleton for filled in _filled(paragraph, remaining) if filled.spans)
    return Rich.of(text, paragraphs, next(filter(None, map(place_of, values)), None))


def _filled(paragraph: Paragraph, values: Iterator[object]) -> Iterator[Paragraph]:
    spans: list[Span] = []
    marker = paragraph.marker
    for span in paragraph.spans:
        for part in filter(None, re.split(f"({GAP})", span.text)):
            if part != GAP:
                append_span(spans, span._replace(text=part))
                continue
            value = next(values)
            if span.is_icon:
                if name := str(as_words(value)):
                    spans.append(span._replace(text=name, place=place_of(value) or span.place))
                continue
            for index, inner in enumerate(as_paragraphs(value, span.place)):
                if index or (inner.marker and spans):
                    yield Paragraph(tuple(spans), marker)
                    spans, marker = [], ""
                marker = inner.marker or marker
                for piece in inner.spans:
                    append_span(spans, piece._replace(bold=piece.bold or span.bold, italic=piece.italic != span.italic))
    yield Paragraph(tuple(spans), marker)


def quoted(value: object) -> str:
    """A value for a message: in quotes, on one line, and short."""
    words = " ".join(as_words(value).split())
    return f'"{words if len(words) <= 60 else words[:57] + "..."}"'


def located(words: str, like: object) -> Text:
    return Text.at(words, place_of(like))
