"""Rich text as layout takes it: paragraphs of spans."""

from typing import NamedTuple

from printkit.base.problems import Place


class Span(NamedTuple):
    """Words in one emphasis, or an icon's name. A '\\n' in the words is a line break."""

    text: str
    place: Place | None = None  # where it was typed
    bold: bool = False
    italic: bool = False
    is_icon: bool = False
    link: str = ""  # where the words lead, in a sheet or booklet


class Paragraph(NamedTuple):
    spans: tuple[Span, ...]
    marker: str = ""  # '•' or '2.' for an item of a list, which hangs beside it
