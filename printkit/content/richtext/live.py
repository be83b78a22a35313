"""A component's own text with its {{ }} worked out, and with the links that a rulebook adds."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.content.expressions.parse import has_jinja, parse_phrase, parse_phrase_in_parts
from printkit.content.expressions.scope import Scope
from printkit.content.fields.declarations import Field
from printkit.content.richtext.braces import EXPRESSION, split_at_expressions
from printkit.content.richtext.paragraphs import Paragraph, words_in
from printkit.content.richtext.prose import (
    Citation,
    FlatText,
    PictureInLine,
    Prose,
    ProsePiece,
    Value,
    Verbatim,
    with_words_joined,
)
from printkit.content.richtext.prose_spans import write_prose
from printkit.content.richtext.signed_symbols import with_signs_put_back
from printkit.content.richtext.span_writer import SpanWriter
from printkit.content.richtext.symbols import Symbols
from printkit.content.richtext.typed_breaks import with_real_breaks
from printkit.content.richtext.typed_citations import split_at_citations
from printkit.content.richtext.typed_links import TYPED_LINK, split_at_links, with_links_in_values, write_card_text
from printkit.content.richtext.value_icons import with_icons_made
from printkit.content.richtext.wording import as_paragraphs, as_words, is_worded, named
from printkit.content.values import Rich, Text
from printkit.source.nodes import Node, Scalar, Series

_NO_PART_OF_AN_EXPRESSION = "\\"


class LiveReading(NamedTuple):
    """What is worked out in a component's texts."""

    takes_expressions: bool
    takes_links: bool  # as sections do, for cards have no pages to lead to
    cite: Callable[[Citation, Place], list[ProsePiece]] | None  # gives what [[Tiger]] prints


class LiveText:
    """Works out the values of one record."""

    def __init__(self, scope: Callable[[], Scope], symbols: Symbols, reading: LiveReading) -> None:
        self._scope = scope
        self._symbols = symbols
        self._reading = reading

    def value(self, node: Node, field: Field) -> object:
        """Work out a value. Give None if it has nothing to work out, and a Scalar if its field has yet to check it."""
        if isinstance(node, Series):
            return self._list_as_text(node, field)
        if not isinstance(node, Scalar) or node.faulty:
            return None
        if isinstance(node.text, Prose):
            return _rich(self._from_markdown(node), node.place)
        if self._reading.cite and field.type in ("rich", "any", "text") and "[[" in node.text:
            return _rich(self._with_citations(node, field), node.place)
        if not self._reading.takes_expressions:
            return None
        if self._reading.takes_links and field.type in ("rich", "any") and TYPED_LINK.search(node.text):
            return _rich(self._with_links(node), node.place)
        if not has_jinja(node.text):
            return None
        if field.type == "rich":
            marked_up = node.part(self._symbols.markup_of(node))
            return _rich(self._from_card_dialect(marked_up), node.place)
        return self._single_value(node, field)

    def _single_value(self, node: Scalar, field: Field) -> object:
        value = self._evaluated(node)
        if field.type == "any" and value is not None:
            return _placed(value, node.place)
        if field.type == "text":
            value = named(value)
            if is_worded(value):
                return _placed(value, node.place)
        return Scalar(str(as_words(value)), node.place, quoted=True)

    def _list_as_text(self, node: Series, field: Field) -> Rich | None:
        """Join Markdown's paragraphs, or make bullets of lines that have expressions. Leave any other list alone."""
        items = [item for item in node.items if isinstance(item, Scalar)]
        if not items or len(items) < len(node.items):
            return None
        paragraphs: list[Paragraph] = []
        if all(isinstance(item.text, Prose) and item.quoted for item in items):
            for item in items:
                paragraphs += self._from_markdown(item)
        elif field.type == "rich" and self._reading.cite and any("[[" in item.text for item in items):
            for item in items:
                paragraphs += [line._replace(marker="•") for line in self._with_citations(item, field)]
        elif field.type == "rich" and self._reading.takes_expressions and any(has_jinja(item.text) for item in items):
            for item in items:
                paragraphs += [line._replace(marker="•") for line in self._from_card_dialect(item)]
        else:
            return None
        return _rich(paragraphs, node.place)

    def _from_markdown(self, node: Scalar) -> list[Paragraph]:
        prose = node.text
        assert isinstance(prose, Prose)
        pieces: Sequence[ProsePiece] = prose.pieces
        if self._symbols.have_markdowns_signs:
            pieces = with_signs_put_back(pieces, self._symbols)
        pieces = self._with_symbols(pieces, is_markdown=True)
        writer = self._writer(node.place)
        with self._locating_faults(pieces, node.place):
            write_prose(self._completed(self._worked_out(pieces), node.place), node.place, writer)
        paragraphs = writer.paragraphs
        if paragraphs and prose.marker:
            paragraphs[0] = paragraphs[0]._replace(marker=prose.marker, depth=prose.depth)
        return paragraphs

    def _with_links(self, node: Scalar) -> list[Paragraph]:
        pieces = self._with_symbols(split_at_links(node.text), is_markdown=False)
        has_links_in_expressions = any(isinstance(piece, str) and TYPED_LINK.search(piece) for piece in pieces)
        writer = self._writer(node.place)
        with self._locating_faults(pieces, node.place):
            worked_out = self._worked_out(pieces)
            if has_links_in_expressions:
                worked_out = with_links_in_values(worked_out)
            write_card_text(worked_out, node.place, writer)
        return writer.paragraphs

    def _with_citations(self, node: Scalar, field: Field) -> list[Paragraph]:
        typed: list[ProsePiece] = [node.text]
        if field.type == "rich":
            typed = [self._symbols.markup_of(node)]
        if self._reading.takes_links:
            typed = split_at_links(str(typed[0]))
        pieces = split_at_citations(typed)
        if field.type != "text":
            pieces = self._with_symbols(pieces, is_markdown=False)
        writer = self._writer(node.place)
        with self._locating_faults(pieces, node.place):
            if self._reading.takes_expressions:
                pieces = self._worked_out(pieces)
            if field.type == "text":  # which has no markup
                pieces = [Verbatim(piece) if isinstance(piece, str) else piece for piece in pieces]
            write_card_text(self._completed(pieces, node.place), node.place, writer)
        return writer.paragraphs

    def _completed(self, pieces: Sequence[ProsePiece], place: Place) -> list[ProsePiece]:
        """Put in what each citation and each picture prints."""
        result: list[ProsePiece] = []
        for piece in pieces:
            if isinstance(piece, PictureInLine):
                result.append(piece.span)
            elif not isinstance(piece, Citation):
                result.append(piece)
            elif self._reading.cite:
                result += self._reading.cite(piece, place)
            else:
                result.append(Verbatim(str(piece)))
        return result

    def _from_card_dialect(self, node: Scalar) -> tuple[Paragraph, ...]:
        text = self._symbols_in_words(node.text, is_markdown=False)
        value = self._evaluated(node._replace(text=text))
        return self._symbols.styled(as_paragraphs(value, node.place))

    def _writer(self, place: Place) -> SpanWriter:
        return SpanWriter(place, self._symbols, self._scope().context.edition)

    def _with_symbols(self, pieces: Sequence[ProsePiece], is_markdown: bool) -> list[ProsePiece]:
        self._symbols.refuse_too_long(EXPRESSION.sub(" ", piece) for piece in pieces if isinstance(piece, str))
        result = []
        for piece in pieces:
            if isinstance(piece, Citation) and "[" not in self._symbols.replaced(str(piece), is_markdown):
                piece = str(piece)  # which is one of the symbols
            if isinstance(piece, str):
                piece = self._symbols_in_words(piece, is_markdown)
            result.append(piece)
        return result

    def _symbols_in_words(self, text: str, is_markdown: bool) -> str:
        """Put in what the symbols stand for, except inside expressions."""
        parts = []
        for typed, expression in split_at_expressions(text):
            words = self._symbols.replaced(typed, is_markdown)
            if not is_markdown:  # which has its own line breaks
                words = with_real_breaks(words)
            parts += [words, expression]
        return "".join(parts)

    def _worked_out(self, pieces: Sequence[ProsePiece]) -> list[ProsePiece]:
        """Put values in place of expressions, and leave out or repeat pieces as {% if %} and {% for %} say."""
        flat = FlatText(pieces, _NO_PART_OF_AN_EXPRESSION)
        if not has_jinja(flat.text):
            return with_words_joined(pieces)
        result: list[ProsePiece] = []
        for part in _compiled(flat.text, pieces)(self._scope()):
            if isinstance(part, slice):
                result += flat.pieces_between(part.start, part.stop)
            else:
                result.append(Value(part))
        return with_icons_made(result)

    def _evaluated(self, node: Scalar) -> object:
        with self._locating_faults([node.text], node.place):
            return parse_phrase(node)(self._scope())

    @contextmanager
    def _locating_faults(self, pieces: Sequence[ProsePiece], place: Place) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            text = FlatText(pieces, _NO_PART_OF_AN_EXPRESSION).text
            culprit = self._culprit(text, place, fault)
            raise Fault(fault.message, fault.hint, culprit).sharing(fault.cause) from None

    def _culprit(self, text: str, place: Place, fault: Fault) -> Place:
        """Find the expression that is at fault in a text of several lines, by trying each alone."""
        for expression in EXPRESSION.findall(text):
            try:
                parse_phrase(Scalar(expression, place))(self._scope())
            except Fault as own_fault:
                if own_fault.message == fault.message and (found := _first_place_of(expression, place)):
                    return found
        return place


def _compiled(text: str, pieces: Sequence[ProsePiece]) -> Callable[[Scope], list[object]]:
    """Compile the flat text of some pieces. An expression that runs into a mark, such as a line's end, is unclosed."""
    try:
        return parse_phrase_in_parts(text)
    except Fault as fault:
        filler = _NO_PART_OF_AN_EXPRESSION
        is_typed = any(isinstance(piece, str) and filler in piece for piece in pieces)
        if repr(filler) in fault.message and not is_typed:
            raise Fault("this expression cannot be read: it is not closed", "end it with }} or %}") from None
        raise


def _first_place_of(expression: str, start: Place) -> Place | None:
    typed = expression.partition("\n")[0]
    lines = start.file.lines
    for number in range(start.line, len(lines) + 1):
        line = lines[number - 1]
        if typed in line:
            return Place(start.file, number, line.index(typed) + 1, len(typed))
    return None


def _placed(value: object, place: Place) -> object:
    if isinstance(value, Rich):
        return Rich.of(value, value.paragraphs, place)
    if type(value) is str:
        return Text.at(value, place)
    return value


def _rich(paragraphs: Sequence[Paragraph], place: Place) -> Rich:
    return Rich.of(words_in(paragraphs), tuple(paragraphs), place)
