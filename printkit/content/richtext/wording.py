"""Any value as words, and values spliced into a template's own words without being read as markup."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeGuard

from printkit.base.limits import MOST_ITEMS
from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.base.reads import Log, Remark
from printkit.content.records import Record
from printkit.content.richtext.markup import parse_plain
from printkit.content.richtext.paragraphs import GAP, PLAIN_PARAGRAPH, Paragraph, Span, append_span, spans_in, words_in
from printkit.content.values import Decimal, Described, Rich, Text, place_of
from printkit.source.catalogs import Message
from printkit.source.notation import notation_of

_LONGEST_QUOTED = 60  # characters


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
        if isinstance(value, Described):
            return value.words
        pairs = [joined([key, item], " ") for key, item in value.items() if item is not None]
        return joined(pairs, ", ")
    if isinstance(value, list | tuple):
        if isinstance(value, Described):
            return value.words
        return joined(value, ", ")
    return str(value)


def as_paragraphs(value: object, place: Place | None = None) -> tuple[Paragraph, ...]:
    if isinstance(value, Rich):
        return value.paragraphs
    if isinstance(value, Record) and "name" in value.schema.labels:
        value = value.get("name")
    words = as_words(value)
    if isinstance(words, Rich):
        return words.paragraphs
    return parse_plain(str(words), place_of(value) or place)


def with_decimal_mark(number: float, language: str) -> float:
    """Make a number that was worked out print with the language's decimal mark. As a text, it keeps its point."""
    mark = notation_of(language).decimal_mark
    if mark == "." or number.is_integer():
        return number
    words = as_words(number)
    marked = Decimal(number)
    marked.typed = Rich.of(words, parse_plain(words.replace(".", mark), None), None)
    return marked


def named(value: object) -> object:
    """Give a record's name in its stead, where an edition translates that name."""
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
    """Give the plain words that a value prints as, which in an edition are not those that it holds."""
    words = as_words(named(value))
    if not is_worded(words):
        return str(words)
    return words_in(words.paragraphs)


def cut_alike(value: str, cut: Callable[[str], str]) -> str:
    """Cut a part from a text, which in an edition prints the same part of the translation."""
    if not is_worded(value):
        return cut(value)
    words = cut(in_print(value))
    if not words:
        return Rich.of(cut(value), (), None)
    first = next(span for span in spans_in(value.paragraphs) if span.message)
    span = Span(words, first.place, message=first.message)
    return Rich.of(cut(value), (Paragraph((span,)),), None)


def joined(values: Iterable[object], between: object = "") -> Rich:
    parts = []
    for value in values:
        parts += [between, value]
    del parts[:1]
    pattern = GAP * len(parts)
    return spliced(pattern, parse_plain(pattern, None), parts)


def words_of_each(values: Iterable[object]) -> list[str]:
    """Give the words of the values that go into one text, unless they come to too much."""
    words = [as_words(value) for value in values]
    if sum(map(len, words)) > MOST_ITEMS:
        raise Fault(f"this makes a text of more than {MOST_ITEMS:,} characters")
    return words


def spliced(pattern: str, skeleton: Sequence[Paragraph], values: Sequence[object]) -> Rich:
    """Fill each GAP of `pattern`, which parses to `skeleton`, with the next of the values."""
    first, *rest = pattern.split(GAP)
    parts = [first]
    for words, following in zip(words_of_each(values), rest, strict=True):
        parts += [words, following]
    maker = ParagraphMaker()
    remaining = iter(values)
    for paragraph in skeleton:
        maker.start_paragraph(paragraph)
        for span in paragraph.spans:
            maker.add_filled(span, remaining)
        maker.end_paragraph()
    first_place = next(filter(None, map(place_of, values)), None)
    return Rich.of("".join(parts), tuple(maker.paragraphs), first_place)


class ParagraphMaker:
    """Makes paragraphs of words and values. A value keeps its own markup, and may have several paragraphs."""

    def __init__(self) -> None:
        self.paragraphs: list[Paragraph] = []
        self.spans: list[Span] = []  # of the paragraph in hand
        self._kind = PLAIN_PARAGRAPH

    def start_paragraph(self, kind: Paragraph) -> None:
        self._kind = kind

    def end_paragraph(self) -> None:
        if self.spans:
            self.paragraphs.append(self._kind._replace(spans=tuple(self.spans)))
        self.spans = []
        self._kind = PLAIN_PARAGRAPH

    def add_filled(self, span: Span, values: Iterator[object]) -> None:
        """Add a span, with the next of the values in each of its gaps."""
        if GAP not in span.text:
            append_span(self.spans, span)
        elif span.is_icon:
            self.spans += _filled_icon(span, values)
        else:
            for index, words in enumerate(span.text.split(GAP)):
                if index:
                    self.add_value(next(values), span)
                if words:
                    append_span(self.spans, span._replace(text=words))

    def add_value(self, value: object, around: Span) -> None:
        """Add a value, in the emphasis and the tags of the span that it stands in."""
        paragraphs = as_paragraphs(value, around.place)
        is_styled = around.bold or around.italic or around.tags
        for index, paragraph in enumerate(paragraphs):
            is_block = paragraph.marker or paragraph.heading or paragraph.cells
            if index or (is_block and not self._kind.cells):
                self.end_paragraph()
                self._kind = paragraph if is_block else PLAIN_PARAGRAPH
            for span in paragraph.spans:
                if is_styled:
                    bold = span.bold or around.bold
                    italic = span.italic != around.italic
                    span = span._replace(bold=bold, italic=italic, tags=around.tags + span.tags)
                append_span(self.spans, span)
        if paragraphs and (paragraphs[-1].heading or paragraphs[-1].cells):  # what follows is no part of it
            self.end_paragraph()


def _filled_icon(span: Span, values: Iterator[object]) -> list[Span]:
    """Fill an icon's gaps: its name may be a value, and so may its number and its colour. No name gives no icon."""

    def next_in_quotes(_: re.Match[str]) -> str:
        return '"' + as_words(next(values)).replace('"', "") + '"'

    typed_name, _, attributes = span.text.partition(" ")
    if typed_name == "img" and "src" in attributes:
        return _filled_picture(span, values)
    value = next(values) if typed_name == GAP else typed_name
    if GAP in attributes:
        attributes = re.sub(f'"?{GAP}"?', next_in_quotes, attributes)
    name = as_words(value)
    if not name:
        return []
    return [span._replace(text=f"{name} {attributes}".strip(), place=place_of(value) or span.place)]


def _filled_picture(span: Span, values: Iterator[object]) -> list[Span]:
    from printkit.content.richtext.html_tags import escaped

    text = re.sub(f"(?<==){GAP}", f'"{GAP}"', span.text)
    text = re.sub(GAP, lambda _: escaped(as_words(next(values))), text)
    if 'src=""' in text:
        return []
    return [span._replace(text=text)]


def quoted(value: object) -> str:
    """Give a value for a message: in quotes, on one line, and short."""
    words = " ".join(as_words(value).split())
    if len(words) > _LONGEST_QUOTED:
        words = words[: _LONGEST_QUOTED - 3] + "..."
    return f'"{words}"'


def located(words: str, like: object) -> Text:
    return Text.at(words, place_of(like))
