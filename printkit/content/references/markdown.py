"""The names in a Markdown file."""

from itertools import groupby
from operator import attrgetter

from printkit.base.places import Place, SourceFile
from printkit.base.problems import Problems
from printkit.content.expressions.parse import has_jinja
from printkit.content.markdown.file import MarkdownFile
from printkit.content.markdown.references import Citation, citations_in
from printkit.content.references.expressions import read_stretch
from printkit.content.references.meanings import NameMeanings
from printkit.content.references.pictures import note_card_picture, note_table
from printkit.content.references.reader import ReferenceReader
from printkit.content.references.spots import InFence, TextSpot, TypedText


def read_markdown_file(reader: ReferenceReader, file: SourceFile, names: NameMeanings) -> None:
    text = TypedText("\n".join(file.lines), Place(file), "markdown")
    expressions = []
    for citation in citations_in(MarkdownFile(file, Problems())):
        if citation.kind == "expression":
            expressions.append(citation)
        elif citation.kind == "card":
            note_card_picture(_address(text, citation), reader.lookups)
        elif citation.kind == "table":
            note_table(_address(text, citation), reader.lookups)
        else:
            reader.fences.setdefault(file, []).append(InFence(citation.line, citation.text))
    for _, paragraph in groupby(expressions, attrgetter("line")):
        citations = list(paragraph)
        read_stretch(text, _without_words(text.text, citations), citations[0].start, names, reader.lookups)


def _address(text: TypedText, citation: Citation) -> TextSpot:
    typed = text.text[citation.start : citation.end]
    if has_jinja(typed):  # whose expressions have spots of their own inside this one
        return text.whole().part(citation.start, citation.end)
    return text.spot(citation.start, citation.end, "address", citation.text.replace("%20", " "))


def _without_words(text: str, expressions: list[Citation]) -> str:
    """Give one paragraph's expressions as a phrase, with spaces between them so that each keeps its offset."""
    parts = []
    end = expressions[0].start
    for expression in expressions:
        parts += [" " * (expression.start - end), text[expression.start : expression.end]]
        end = expression.end
    return "".join(parts)
