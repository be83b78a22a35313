"""The names in a Markdown file."""

from itertools import groupby
from operator import attrgetter

from printkit.base.places import MarkdownSource, Place
from printkit.base.problems import Problems
from printkit.content.expressions.parse import has_jinja
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.references import TypedName, citations_in
from printkit.content.model import Component
from printkit.content.references.citations import note_citation
from printkit.content.references.expressions import read_stretch
from printkit.content.references.pictures import note_card_picture, note_table
from printkit.content.references.reader import ReferenceReader
from printkit.content.references.spots import InFence, TextSpot, TypedText


def read_markdown_file(reader: ReferenceReader, source: MarkdownSource, book: Component) -> None:
    file = source.file
    names = reader.names_in_entries(book)
    text = TypedText(source.whole_text, Place(file), "markdown")
    expressions = []
    for found in citations_in(MarkdownFile(file, Problems())):
        citation = found._replace(start=source.offset_in_whole(found.start), end=source.offset_in_whole(found.end))
        if citation.kind == "expression":
            expressions.append(citation)
        elif citation.kind == "card":
            note_card_picture(_address(text, citation), reader.lookups)
        elif citation.kind == "table":
            note_table(_address(text, citation), reader.lookups)
        elif citation.kind == "brackets":
            if book.cites:
                note_citation(text.whole().part(citation.start, citation.end), reader)
        else:
            reader.fences.setdefault(file, []).append(InFence(citation.line, citation.text))
    for _, paragraph in groupby(expressions, attrgetter("line")):
        citations = list(paragraph)
        read_stretch(text, _without_words(text.text, citations), citations[0].start, names, reader.lookups)


def _address(text: TypedText, citation: TypedName) -> TextSpot:
    typed = text.text[citation.start : citation.end]
    if has_jinja(typed):  # whose expressions have spots of their own inside this one
        return text.whole().part(citation.start, citation.end)
    return text.spot(citation.start, citation.end, "address", citation.text.replace("%20", " "))


def _without_words(text: str, expressions: list[TypedName]) -> str:
    """Give one paragraph's expressions as a phrase, with spaces between them so that each keeps its offset."""
    parts = []
    end = expressions[0].start
    for expression in expressions:
        parts += [" " * (expression.start - end), text[expression.start : expression.end]]
        end = expression.end
    return "".join(parts)
