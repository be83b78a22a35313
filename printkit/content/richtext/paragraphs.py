"""Rich text as layout takes it: paragraphs of spans."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple

from printkit.base.places import Place
from printkit.source.catalogs import Message

# The card dialect has three noncharacters of its own, which no font prints.
GAP = "\ufdd0"  # stands for a value in a template's own words
CELL = "\ufdd1"  # parts the cells in a row of a table
ROW = "\ufdd2"  # starts the line of a row that came from HTML

JOINED = "joined"  # in place of a column's alignment, where the cell before it goes on
INDEX = "index:"  # starts the link of words that the index lists


class Span(NamedTuple):
    """Words in one emphasis, or an icon's name and attributes. A '\\n' in the words is a line break."""

    text: str
    place: Place | None = None  # where it was typed
    bold: bool = False
    italic: bool = False
    is_icon: bool = False
    tags: tuple[str, ...] = ()  # the styles that it is inside, the outermost first
    changes: tuple[tuple[str, Any], ...] = ()  # what those come to, once a theme has been asked
    link: str = ""  # where the words lead, in a sheet or booklet
    citation: Literal["", "words", "page"] = ""  # which part it is of a link's "(p. 4)"; layout fills in the page
    message: Message | None = None  # in an edition, the text that these words are part of


class Paragraph(NamedTuple):
    spans: tuple[Span, ...]
    marker: str = ""  # '•' or '2.' for an item of a list, which hangs beside it
    depth: int = 0  # of that list, inside others
    heading: int = 0  # its level, from 2
    cells: tuple[str, ...] = ()  # for a row of a table, each column's alignment; CELL then parts its spans
    is_header: bool = False
    is_first_row: bool = False  # of a table that has no header
    is_rule: bool = False  # this and the next are known once a theme has been asked
    is_quotation: bool = False


PLAIN_PARAGRAPH = Paragraph(())
BULLETS = "•–"  # by turns, for lists inside lists


def append_span(spans: list[Span], span: Span) -> None:
    """Add a span to a list, joined to the last one if they differ only in their words."""
    if spans and not (span.is_icon or span.citation):
        last = spans[-1]
        if last[1:] == span[1:]:  # all but the text
            spans[-1] = span._replace(text=last.text + span.text)
            return
    spans.append(span)


def spans_in(paragraphs: Iterable[Paragraph]) -> list[Span]:
    return [span for paragraph in paragraphs for span in paragraph.spans]


def words_in(paragraphs: Iterable[Paragraph]) -> str:
    """Give the words without their icons and page numbers, with a line for each paragraph."""
    lines = []
    for paragraph in paragraphs:
        words = [span.text for span in paragraph.spans if not span.is_icon and span.citation != "page"]
        lines.append("".join(words))
    return "\n".join(lines)
