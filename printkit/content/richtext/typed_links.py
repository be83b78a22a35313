"""Links in a YAML section, which are typed in the card dialect as [words](target)."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence

from printkit.base.places import Place
from printkit.content.richtext.braces import EXPRESSION, split_at_expressions
from printkit.content.richtext.entities import with_signs
from printkit.content.richtext.inline import Inset
from printkit.content.richtext.markup import parse_markup
from printkit.content.richtext.paragraphs import GAP, Span
from printkit.content.richtext.prose import ProsePiece, Value, Verbatim, linked
from printkit.content.richtext.span_writer import SpanWriter
from printkit.content.richtext.wording import as_words

TYPED_LINK = re.compile(r"\[(?P<words>[^\[\]\n]*)\]\((?P<target>(?:#|https?://)[^()\s]+|index:[^()\n]*)\)")


def split_at_links(text: str) -> list[ProsePiece]:
    """Give a text as pieces. A link that is written inside an expression stays there."""
    edges = [edge for expression in EXPRESSION.finditer(text) for edge in expression.span()]
    pieces: list[ProsePiece] = []
    position = 0
    for link in TYPED_LINK.finditer(text):
        brackets = (link.start(), link.end("words"), link.end("target"))
        if any(is_inside(offset, edges) for offset in brackets):
            continue
        target: list[ProsePiece] = []
        for words, expression in split_at_expressions(link["target"]):
            target += [Verbatim(with_signs(words)), expression]
        pieces.append(text[position : link.start()])
        pieces += linked(target, [link["words"]])
        position = link.end()
    pieces.append(text[position:])
    return pieces


def is_inside(offset: int, edges: Sequence[int]) -> bool:
    """Tell whether a character is in an expression. `edges` has the start and the end of each, in order."""
    return bisect_left(edges, offset + 1) % 2 == 1


def with_links_in_values(pieces: Iterable[ProsePiece]) -> list[ProsePiece]:
    """Read the links that expressions have given, as {{ '[see](#solo)' if players == 1 }} does."""
    result: list[ProsePiece] = []
    for piece in pieces:
        text = as_words(piece.value) if isinstance(piece, Value) else ""
        position = 0
        for link in TYPED_LINK.finditer(text):
            result.append(Verbatim(text[position : link.start()]))
            result += linked([Verbatim(link["target"])], [Verbatim(link["words"])])
            position = link.end()
        result.append(Verbatim(text[position:]) if position else piece)
    return result


def write_card_text(pieces: Sequence[ProsePiece], place: Place, writer: SpanWriter) -> None:
    """Write pieces whose words are in the card dialect. Each other piece fills a gap, as a template's value does."""
    pattern = "".join(piece.replace(GAP, "") if isinstance(piece, str) else GAP for piece in pieces)
    fillings = (piece for piece in pieces if not isinstance(piece, str))
    for paragraph in parse_markup(pattern, place):
        writer.start_paragraph(paragraph)
        for span in paragraph.spans:
            first, *rest = span.text.split(GAP)
            _write_words(first, span, writer)
            for words in rest:
                writer.write(Inset(next(fillings), span))
                _write_words(words, span, writer)
        writer.end_paragraph()


def _write_words(words: str, like: Span, writer: SpanWriter) -> None:
    if words:
        writer.write(like._replace(text=words))
