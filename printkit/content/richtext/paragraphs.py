"""Rich text as layout takes it: paragraphs of spans."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from printkit.base.places import Place
from printkit.source.catalogs import Message


class Span(NamedTuple):
    """Words in one emphasis, or an icon's name. A '\\n' in the words is a line break."""

    text: str
    place: Place | None = None  # where it was typed
    bold: bool = False
    italic: bool = False
    is_icon: bool = False
    tags: tuple[str, ...] = ()  # the styles that it is inside, the outermost first
    changes: tuple[tuple[str, Any], ...] = ()  # what those come to, once a theme has been asked
    link: str = ""  # where the words lead, in a sheet or booklet
    message: Message | None = None  # in an edition, the text that these words are part of


class Paragraph(NamedTuple):
    spans: tuple[Span, ...]
    marker: str = ""  # '•' or '2.' for an item of a list, which hangs beside it
    depth: int = 0  # of that list, inside others
    heading: int = 0  # its level, from 2
    cells: tuple[str, ...] = ()  # for a row of a table, each column's alignment; CELL then parts its spans
    is_header: bool = False


CELL = "\ufdd1"  # a noncharacter


def words_in(paragraphs: Iterable[Paragraph]) -> str:
    """The words without their icons, with a line for each paragraph."""
    return "\n".join("".join(span.text for span in paragraph.spans if not span.is_icon) for paragraph in paragraphs)
