"""A component's own text with its {{ }} worked out, and with the emphasis and links that a rulebook adds.

Those two pass through rich text as noncharacters, which no font prints, and become part of each span afterwards.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum

from printkit.base.places import Place
from printkit.base.problems import Fault, Problems
from printkit.content.editions.implied import TERMS
from printkit.content.expressions.parse import has_jinja, parse_phrase
from printkit.content.expressions.scope import Scope
from printkit.content.fields.declarations import Field
from printkit.content.richtext.paragraphs import Paragraph, Span, words_in
from printkit.content.richtext.symbols import Symbols
from printkit.content.richtext.typed_breaks import with_real_breaks
from printkit.content.richtext.wording import as_paragraphs, as_words, is_worded, named
from printkit.content.values import Rich, Text
from printkit.source.catalogs import Message
from printkit.source.nodes import Node, Scalar, Series

PAGE_NUMBER = "\ufdef"  # in a span that links to a heading; layout puts that heading's page in its place
INDEX = "index:"
EXPRESSION = re.compile(r"\{\{(?:[^\n{]|\{(?!\{)|\n(?!\s*\n))*?\}\}|\{%(?:[^\n{]|\{(?!%)|\n(?!\s*\n))*?%\}")


class Signal(StrEnum):
    START = "\ufde0"  # of a line, so that its first words are never taken for a list or a heading
    BOLD = "\ufde1"
    NOT_BOLD = "\ufde2"
    ITALIC = "\ufde3"
    NOT_ITALIC = "\ufde4"
    LINK = "\ufde5"  # then the target
    LINK_WORDS = "\ufde6"
    LINK_END = "\ufde7"
    NEXT_LINE = "\ufde8"  # of the file
    BRACE = "\ufde9"  # one that opens no expression


_SIGNALS = re.compile(f"([{''.join(Signal)}])")
_NOT_PROSE = re.compile(f"({EXPRESSION.pattern}|{Signal.LINK}[^{Signal.LINK_WORDS}]*)")
_LINK = re.compile(f"{Signal.LINK}(.*?){Signal.LINK_WORDS}(.*?){Signal.LINK_END}", re.DOTALL)
_IN_MARKDOWN = (
    {Signal.START: "", Signal.NEXT_LINE: "", Signal.BRACE: r"\{"}
    | dict.fromkeys((Signal.BOLD, Signal.NOT_BOLD), "**")
    | dict.fromkeys((Signal.ITALIC, Signal.NOT_ITALIC), "*")
)
_TYPED_LINK = re.compile(r"\[([^\[\]\n]*)\]\(((?:#|https?://)[^()\s]+|index:[^()\n]*)\)")


class Prose(str):
    """One paragraph from Markdown, as rich text with signals in it."""

    marker = ""
    depth = 0  # of an item, in lists within lists

    def as_markdown(self) -> str:
        """As a translator is given it."""
        return _SIGNALS.sub(lambda signal: _IN_MARKDOWN[Signal(signal[0])], _LINK.sub(r"[\2](\1)", self)).strip()

    def like(self, markdown: Scalar, problems: Problems) -> Scalar:
        """Other words, in this paragraph's place."""
        from printkit.content.markdown.parsing import lone_paragraph

        return lone_paragraph(markdown, self.marker, self.depth, problems)


def linked(words: str, target: str) -> str:
    return f"{Signal.LINK}{target}{Signal.LINK_WORDS}{words}{Signal.LINK_END}"


class LiveText:
    """Works out the values of one record. `takes_links` is for sections, as cards have no pages to lead to."""

    def __init__(self, scope: Callable[[], Scope], symbols: Symbols, takes_links: bool) -> None:
        self._scope = scope
        self._symbols = symbols
        self._takes_links = takes_links

    def value(self, node: Node, field: Field) -> object:
        """None for a value with nothing to work out, and a Scalar for one that its field has yet to check."""
        if isinstance(node, Series):
            return self._paragraphs(node, field)
        if not isinstance(node, Scalar) or node.faulty:
            return None
        if isinstance(node.text, Prose):
            return _rich([*self._prose(node)], node.place)
        if self._takes_links and field.type in ("rich", "any") and _TYPED_LINK.search(node.text):
            marked = node._replace(text=_TYPED_LINK.sub(lambda link: linked(link[1], link[2]), node.text))
            return _rich(list(_Signals(node.place, self._scope).applied(self._rich_text(marked))), node.place)
        if not has_jinja(node.text):
            return None
        if field.type == "rich":
            return _rich(self._rich_text(node.part(self._symbols.markup_of(node))), node.place)
        value = self._evaluated(node)
        if (field.type == "any" and value is not None) or (field.type == "text" and is_worded(value := named(value))):
            return _placed(value, node.place)
        return Scalar(str(as_words(value)), node.place, quoted=True)

    def _paragraphs(self, node: Series, field: Field) -> Rich | None:
        items = [item for item in node.items if isinstance(item, Scalar)]
        if not items or len(items) < len(node.items):
            return None
        if all(isinstance(item.text, Prose) and item.quoted for item in items):
            return _rich([paragraph for item in items for paragraph in self._prose(item)], node.place)
        if field.type == "rich" and any(has_jinja(item.text) for item in items):
            lines = (line for item in items for line in self._rich_text(item))
            return _rich([line._replace(marker="•") for line in lines], node.place)
        return None

    def _prose(self, node: Scalar) -> Iterator[Paragraph]:
        prose = node.text
        assert isinstance(prose, Prose)
        for index, paragraph in enumerate(_Signals(node.place, self._scope).applied(self._rich_text(node))):
            is_item = prose.marker and not index
            yield paragraph._replace(marker=prose.marker, depth=prose.depth) if is_item else paragraph

    def _rich_text(self, node: Scalar) -> tuple[Paragraph, ...]:
        parts = _NOT_PROSE.split(node.text)
        parts[::2] = map(self._symbols.replaced, parts[::2])
        if not isinstance(node.text, Prose):  # Markdown has its own line breaks
            parts[::2] = map(with_real_breaks, parts[::2])
        return self._symbols.styled(as_paragraphs(self._evaluated(node._replace(text="".join(parts))), node.place))

    def _evaluated(self, node: Scalar) -> object:
        try:
            return parse_phrase(node)(self._scope())
        except Fault as fault:
            raise Fault(fault.message, fault.hint, self._culprit(node, fault)).sharing(fault.cause) from None

    def _culprit(self, node: Scalar, fault: Fault) -> Place:
        """In a text of several lines, the expression that is at fault."""
        file = node.place.file
        lines = node.place.file.lines
        for found in EXPRESSION.finditer(node.text):
            try:
                parse_phrase(node._replace(text=found[0]))(self._scope())
            except Fault as own:
                typed = found[0].partition("\n")[0]
                later = range(node.place.line, len(lines) + 1) if own.message == fault.message else ()
                if number := next((number for number in later if typed in lines[number - 1]), 0):
                    return Place(file, number, lines[number - 1].index(typed) + 1, len(typed))
        return node.place


def _placed(value: object, place: Place) -> object:
    if isinstance(value, Rich):
        return Rich.of(value, value.paragraphs, place)
    return Text.at(value, place) if type(value) is str else value


def _rich(paragraphs: Sequence[Paragraph], place: Place) -> Rich:
    return Rich.of(words_in(paragraphs).replace(PAGE_NUMBER, ""), tuple(paragraphs), place)


class _Signals:
    def __init__(self, place: Place, scope: Callable[[], Scope]) -> None:
        self._scope = scope
        self._start = self._place = place
        self._bold = self._italic = 0
        self._target: str | None = None  # while it is being read
        self._link = ""
        self._link_start = 0
        self._spans: list[Span] = []

    def applied(self, paragraphs: Sequence[Paragraph]) -> Iterator[Paragraph]:
        for paragraph in paragraphs:
            self._spans = []
            self._link_start = 0
            for span in paragraph.spans:
                for part in [span.text] if span.is_icon else filter(None, _SIGNALS.split(span.text)):
                    self._take(part, span)
            if any(span.text.strip() for span in self._spans) or not paragraph.spans:
                yield paragraph._replace(spans=tuple(self._spans))

    def _take(self, part: str, span: Span) -> None:
        match part:
            case Signal.START:
                pass
            case Signal.BOLD | Signal.NOT_BOLD:
                self._bold += 1 if part == Signal.BOLD else -1
            case Signal.ITALIC | Signal.NOT_ITALIC:
                self._italic += 1 if part == Signal.ITALIC else -1
            case Signal.NEXT_LINE:
                self._place = _line_after(self._place)
            case Signal.LINK:
                self._target = ""
            case Signal.LINK_WORDS:
                self._link, self._target, self._link_start = self._target or "", None, len(self._spans)
            case Signal.LINK_END:
                self._end_link(span)
            case _ if self._target is not None:
                self._target += part
            case _:
                self._add("{" if part == Signal.BRACE else part, span)

    def _add(self, words: str, span: Span) -> None:
        bold = span.bold or self._bold > 0
        italic = span.italic != (self._italic > 0)
        place = self._place if span.place in (None, self._start) else span.place
        self._spans.append(span._replace(text=words, place=place, bold=bold, italic=italic, link=self._link))

    def _end_link(self, span: Span) -> None:
        own = self._spans[self._link_start :]
        if self._link == INDEX:
            term = INDEX + "".join(span.text for span in own if not span.is_icon)
            self._spans[self._link_start :] = [span._replace(link=term) for span in own]
        elif self._link.startswith(INDEX):
            if found := self._scope().context.edition.find(Message(TERMS, self._link.removeprefix(INDEX).strip())):
                self._spans[self._link_start :] = [span._replace(link=INDEX + found.forms[0]) for span in own]
        elif self._link.startswith("#"):
            cited = self._scope().context.edition.own_words.say("(p.\u00a0{{ page }})", page=PAGE_NUMBER)
            self._add(f" {cited}" if own else PAGE_NUMBER, span._replace(place=None))
        self._link = ""


def _line_after(place: Place) -> Place:
    lines = place.file.lines
    number = place.line + 1
    return Place(place.file, number, 1, max(len(lines[number - 1]), 1)) if number <= len(lines) else place
