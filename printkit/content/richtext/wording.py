"""Any value as words, and values spliced into a template's own words without being read as markup."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeGuard

from printkit.base.limits import MOST_ITEMS
from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.base.reads import Log, Remark
from printkit.content.records import Record
from printkit.content.richtext.markup import GAP, append_span, parse_markup, parse_plain
from printkit.content.richtext.paragraphs import Paragraph, Span, words_in
from printkit.content.values import Decimal, Rich, Text, place_of
from printkit.source.catalogs import Message
from printkit.source.notation import notation_of


def as_words(value: object) -> str:
    if isinstance(value, str):
        return value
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


def with_decimal_mark(number: float, language: str) -> float:
    """A number that was worked out, which prints with the language's decimal mark. As a text, it keeps its point."""
    mark = notation_of(language).decimal_mark
    if mark == "." or number.is_integer():
        return number
    words = as_words(number)
    marked = Decimal(number)
    marked.typed = Rich.of(words, parse_plain(words.replace(".", mark), None), None)
    return marked


def named(value: object) -> object:
    """In an edition, a record stands for its name, which has the translation."""
    if isinstance(value, Record) and "name" in value.schema.labels and is_worded(value.peek("name")):
        return value.get("name")
    return value


def is_worded(value: object) -> TypeGuard[Rich]:
    return isinstance(value, Rich) and value.is_worded


class PrintedWords(Remark[Message]):
    """This text of an edition is printed."""


def note_words(paragraphs: Iterable[Paragraph], log: Log) -> None:
    """Say which of an edition's texts are being printed."""
    for paragraph in paragraphs:
        for span in paragraph.spans:
            if span.message:
                log.tell(PrintedWords(span.message))


def in_print(value: object) -> str:
    """The plain words that a value prints as, which in an edition are not those that it holds."""
    words = as_words(named(value))
    if not is_worded(words):
        return str(words)
    return words_in(words.paragraphs)


def cut_alike(value: str, cut: Callable[[str], str]) -> str:
    """A part of a text, which in an edition prints the same part of the translation."""
    if not is_worded(value):
        return cut(value)
    first = next(span for paragraph in value.paragraphs for span in paragraph.spans if span.message)
    words = cut(in_print(value))
    return Rich.of(cut(value), (Paragraph((Span(words, first.place, message=first.message),)),) if words else (), None)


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
    for span in paragraph.spans:
        if span.is_icon and GAP in span.text:
            spans += _filled_icon(span, values)
            continue
        for part in filter(None, re.split(f"({GAP})", span.text)):
            if part != GAP:
                append_span(spans, span._replace(text=part))
                continue
            inners = as_paragraphs(next(values), span.place)
            for index, inner in enumerate(inners):
                is_block = inner.marker or inner.heading or inner.cells
                if not paragraph.cells or index:
                    if index or (is_block and spans):
                        yield paragraph._replace(spans=tuple(spans))
                        spans = []
                        paragraph = Paragraph(())
                    paragraph = inner if is_block else paragraph
                for piece in inner.spans:
                    bold = piece.bold or span.bold
                    italic = piece.italic != span.italic
                    append_span(spans, piece._replace(bold=bold, italic=italic, tags=span.tags + piece.tags))
            if inners and (inners[-1].heading or inners[-1].cells):  # what follows is no part of it
                yield paragraph._replace(spans=tuple(spans))
                spans = []
                paragraph = Paragraph(())
    yield paragraph._replace(spans=tuple(spans))


def _filled_icon(span: Span, values: Iterator[object]) -> list[Span]:
    """Its name may be a value, and so may its number and its colour."""
    name, _, attributes = span.text.partition(" ")
    value = next(values) if name == GAP else name
    attributes = re.sub(f'"?{GAP}"?', lambda _: '"' + as_words(next(values)).replace('"', "") + '"', attributes)
    icon = span._replace(text=f"{as_words(value)} {attributes}".strip(), place=place_of(value) or span.place)
    return [icon] if as_words(value) else []


def split(value: Rich, between: str | None) -> list[Rich]:
    """As `str.split`, with each part's markup kept."""
    typed = value.split(between)
    parts: list[list[Paragraph]] = [[]]
    for paragraph in value.paragraphs:
        parts += [[]] if parts[-1] and (between is None or not between.strip("\n")) else []
        parts[-1].append(paragraph._replace(spans=()))
        for span in paragraph.spans:
            pieces = [span.text] if span.is_icon else re.split(re.escape(between) if between else r"\s+", span.text)
            for index, piece in enumerate(pieces):
                parts += [[Paragraph(())]] if index else []
                last = parts[-1][-1]
                parts[-1][-1] = last._replace(spans=(*last.spans, span._replace(text=piece)) if piece else last.spans)
    if len(parts) != len(typed) and value.is_worded:  # no word of the translation may be lost
        typed = (typed + [""] * len(parts))[: len(parts)]
    has_stars = any("*" in span.text for one in value.paragraphs for span in one.spans)
    if len(parts) != len(typed) or has_stars:  # the separator is a part of the markup, or may have hidden some
        is_as_typed = _words_of(parse_markup(value, None)) == _words_of(value.paragraphs)
        if (is_as_typed and not value.is_worded) or len(parts) != len(typed):
            parse = parse_markup if is_as_typed or not has_stars else parse_plain
            return [Rich.of(part.strip(), parse(part.strip(), value.place), value.place) for part in typed]
    return [Rich.of(words.strip(), _trimmed(part), value.place) for words, part in zip(typed, parts, strict=True)]


def _words_of(paragraphs: Iterable[Paragraph]) -> str:
    return "".join(span.text for one in paragraphs for span in one.spans)


def _trimmed(paragraphs: list[Paragraph]) -> tuple[Paragraph, ...]:
    def trimmed(spans: tuple[Span, ...]) -> tuple[Span, ...]:
        spans = (*(span._replace(text=span.text.lstrip()) for span in spans[:1]), *spans[1:])
        spans = (*spans[:-1], *(span._replace(text=span.text.rstrip()) for span in spans[-1:]))
        return tuple(span for span in spans if span.text)

    return tuple(one._replace(spans=spans) for one in paragraphs if (spans := trimmed(one.spans)))


def quoted(value: object) -> str:
    """A value for a message: in quotes, on one line, and short."""
    words = " ".join(as_words(value).split())
    return f'"{words if len(words) <= 60 else words[:57] + "..."}"'


def located(words: str, like: object) -> Text:
    return Text.at(words, place_of(like))
