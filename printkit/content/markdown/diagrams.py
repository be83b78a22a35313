"""A block of code whose lines make a drawing or a table, and so must line up."""

import re

from printkit.base.places import Place
from printkit.content.markdown.section_list import SectionList, keys_at
from printkit.content.richtext.prose import Prose, ProseMark, ProsePiece, Verbatim
from printkit.source.nodes import Scalar, Series

_LINED_UP = re.compile(r"[\u2500-\u259f]|[+|][-=]{2}|\|.*\||[/\\]_|\S {3,}+(?!//|#)")
_IN_A_COLUMN = 52  # letters


def is_a_diagram(code: str) -> bool:
    lines = [line for line in code.expandtabs(4).splitlines() if line.strip()]
    lined_up = [line for line in lines if _LINED_UP.search(line.strip())]
    return len(lined_up) > 1 and 2 * len(lined_up) >= len(lines)


def add_diagram(code: str, place: Place, sections: SectionList) -> None:
    lines = [line.rstrip().replace(" ", "\u00a0") for line in code.expandtabs(4).strip("\n").splitlines()]
    pieces: list[ProsePiece] = []
    for line in lines:
        pieces += ["\n", ProseMark.LINE_START, Verbatim(line or "\u00a0", line)]
    text = Scalar(Prose.of(pieces[1:]), place, quoted=True)
    diagram = keys_at(place, use="book/diagram", with_=keys_at(place, text=text))
    is_wide = not sections.is_sidebar and max(map(len, lines)) > _IN_A_COLUMN
    sections.add_part("book/sidebar", place, is_wide, kind="code", blocks=Series((diagram,), place))
