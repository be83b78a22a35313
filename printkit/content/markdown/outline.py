"""A file's sections by their headings, and those headings at other levels."""

from collections.abc import Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from printkit.base.places import Place
from printkit.content.markdown.section_list import keys_at, part_of
from printkit.content.richtext.prose import Citation, Prose, ProseMark, Verbatim
from printkit.content.richtext.typed_citations import name_and_words
from printkit.source.nodes import Node, Scalar, Series, Table

DEEPEST_CHAPTER = 3  # the lowest level of heading that a file is put under

_DEEPEST = 6


class HeadingAt(NamedTuple):
    position: int  # among the sections
    level: int
    words: str
    place: Place


def params_of(section: Node, part: str) -> dict[str, Node]:
    """Give what a section hands to a part. Give nothing if it uses another, or none."""
    if not isinstance(section, Table):
        return {}
    params = section.values.get("with")
    if part_of(section) == part and isinstance(params, Table):
        return params.values
    return {}


def headings_in(sections: Sequence[Table]) -> list[HeadingAt]:
    headings = []
    for position, section in enumerate(sections):
        params = params_of(section, "book/heading")
        title = params.get("title")
        level = params.get("level")
        if isinstance(title, Scalar) and isinstance(title.text, Prose) and isinstance(level, Scalar):
            headings.append(HeadingAt(position, int(level.text), _words_of(title.text), section.place))
    return headings


def _words_of(title: Prose) -> str:
    """Give a heading's words, with those of each [[name]] in it."""
    pieces = list(title.pieces)
    for index, piece in enumerate(pieces):
        if isinstance(piece, Citation):
            name, words = name_and_words(piece.inside)
            pieces[index] = words or name
    return Prose.of(pieces).plain_words


def opens_with_a_heading(sections: Sequence[Table]) -> bool:
    printed = (section for section in sections if not params_of(section, "book/anchor"))
    return bool(headings_in(list(islice(printed, 1))))


def plain_paragraph(words: str, place: Place) -> Scalar:
    """Make a paragraph of words that have no markup."""
    return Scalar(Prose.of([ProseMark.LINE_START, Verbatim(words, words)]), place, quoted=True)


def made_heading(words: str, level: int, place: Place) -> Table:
    title = plain_paragraph(words, place)
    return keys_at(place, use="book/heading", with_=keys_at(place, title=title, level=str(level)), wide=level == 1)


def starting_at(level: int, sections: Sequence[Table]) -> list[Table]:
    """Move all the headings up or down, so that the highest have this level."""
    headings = headings_in(sections)
    shift = level - min((heading.level for heading in headings), default=level)
    result = list(sections)
    if not shift:
        return result
    for heading in headings:
        new_level = min(heading.level + shift, _DEEPEST)
        params = dict(params_of(sections[heading.position], "book/heading"))
        params["level"] = Scalar(str(new_level), heading.place)
        result[heading.position] = _heading_of(params, heading.place, is_wide=new_level == 1)
    return result


def as_a_copy(sections: Sequence[Table], place: Place) -> list[Table]:
    """Give the headings to the file that repeats them, under other names, so that links lead to the originals."""
    result = list(sections)
    for heading in headings_in(sections):
        section = sections[heading.position]
        params = {key: node._replace(place=place) for key, node in params_of(section, "book/heading").items()}
        params["id"] = Scalar(f"{heading.words} again", place)
        result[heading.position] = _heading_of(params, place, is_wide="wide" in section.values)
    return result


def _heading_of(params: dict[str, Node], place: Place, is_wide: bool) -> Table:
    return keys_at(place, use="book/heading", with_=keys_at(place, **params), wide=is_wide)


class FileOutline:
    """Finds the parts of a file by their headings and their ids."""

    def __init__(self, sections: list[Table]) -> None:
        self.sections = sections
        self._headings = headings_in(sections)
        self._indexes: dict[str, int] = {}
        for index, heading in enumerate(self._headings):
            self._indexes.setdefault(letters_of(heading.words), index)
        self._blocks: dict[str, Table] = {}
        for anchor, section in pairwise(sections):
            given = params_of(anchor, "book/anchor").get("id")
            if isinstance(given, Scalar):
                self._blocks.setdefault(given.text, section)

    def under(self, words: str) -> list[Table]:
        """Give a heading with all that is under it, or nothing if no heading has these words."""
        index = self._indexes.get(letters_of(words))
        if index is None:
            return []
        heading = self._headings[index]
        end = None
        for later in range(index + 1, len(self._headings)):
            if self._headings[later].level <= heading.level:
                end = self._headings[later].position
                break
        return [section for section in self.sections[heading.position : end] if list(section.values) != ["new_page"]]

    def block_called(self, name: str) -> list[Table]:
        """Give the paragraph, table or sidebar that has this id. Give nothing for a list, whose end is not known."""
        section = self._blocks.get(name)
        if section is None:
            return []
        text = section.values.get("text")
        if not isinstance(text, Series):
            return [section]
        first = text.items[0]
        if isinstance(first, Scalar) and isinstance(first.text, Prose) and not first.text.marker:
            return [keys_at(first.place, text=Series((first,), first.place))]
        return []


def are_alike(words: str, other: str) -> bool:
    return letters_of(words) == letters_of(other)


def letters_of(words: str) -> str:
    return "".join(filter(str.isalnum, words.casefold()))
