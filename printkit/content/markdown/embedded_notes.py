"""How an embedded note's sections sit among those of the file that embeds it."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.content.markdown import outline
from printkit.content.markdown.anchors import anchor
from printkit.content.markdown.section_list import SectionList, keys_at
from printkit.source.nodes import Scalar, Table, scalars

_LEAST_LENGTH = 100  # characters that an embedded section counts for


class LastEmbed(NamedTuple):
    end: int  # how many sections its file had come to
    level: int


def level_under(sections: SectionList, last: LastEmbed | None) -> int:
    """Give the level below that of a file's own last heading so far. Those that it has embedded do not count."""
    start = last.end if last else 0
    if own := outline.headings_in(sections.finished()[start:]):
        return min(own[-1].level + 1, 6)
    if last:
        return last.level
    return outline.DEEPEST_CHAPTER if sections.is_sidebar else 1


def give_way(sections: SectionList, shown: Sequence[Table]) -> int | None:
    """Take away the heading over a note that opens with the same words, and give its level. Links still find it."""
    own = outline.headings_in(sections.finished()[-1:])
    if not own or not outline.opens_with_a_heading(shown):
        return None
    (heading,) = own
    if not outline.are_alike(heading.words, outline.headings_in(shown)[0].words):
        return None
    given = outline.params_of(sections.take_last(), "book/heading").get("id")
    sections.add(anchor(given.text if isinstance(given, Scalar) else heading.words, heading.place))
    return heading.level


def length_of(sections: Sequence[Table]) -> int:
    length = 0
    for section in sections:
        length += max(sum(len(value.text) for value in scalars(section)), _LEAST_LENGTH)
    return length


def narrowed(section: Table) -> Table:
    kept = {key: node for key, node in section.values.items() if key not in ("wide", "new_page")}
    return keys_at(section.place, **kept)
