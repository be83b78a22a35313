"""Exactly where some words are typed: in which text, and in which part of it."""

from collections.abc import Hashable, Iterator
from typing import Literal, NamedTuple

from printkit.base.places import Place
from printkit.source.catalogs import Message

# How words are spelled: as they are, as 'words' or .words or a bare name in an expression, or as a picture's address.
SpotForm = Literal["plain", "string", "attribute", "identifier", "address"]


class InFence(NamedTuple):
    """A value in a block of YAML that stands in a Markdown file."""

    first_line: int
    text: str  # of the whole block, without the marks of any list or quotation round it


class InCatalog(NamedTuple):
    """One of the strings of a PO file's entry."""

    message: Message
    part: Literal["context", "source", "translation"]


class TypedText(NamedTuple):
    """A value, a key or a cell, or a whole Markdown file. One that the core made up is typed nowhere."""

    text: str
    place: Place
    holder: Literal["node", "markdown", "nowhere"] | InFence | InCatalog = "node"

    @property
    def key(self) -> Hashable:
        """Tell it from every other text, even if two decks have each read its file."""
        place = self.place
        return place.file.name, place.sheet, place.line, place.column, self.holder

    def whole(self) -> "TextSpot":
        return self.spot(0, len(self.text), "plain", self.text)

    def spot(self, start: int, end: int, form: SpotForm, meant: str) -> "TextSpot":
        return TextSpot(self, start, end, form, meant, 0, len(meant))


class TextSpot(NamedTuple):
    """From `start` to `end`, the text spells `meant`. The spot's own words are from `first` to `last` in that."""

    text: TypedText
    start: int
    end: int
    form: SpotForm
    meant: str
    first: int
    last: int

    @property
    def words(self) -> str:
        return self.meant[self.first : self.last]

    @property
    def key(self) -> Hashable:
        return self.text.key, self.start, self.first, self.words

    @property
    def place(self) -> Place:
        """Give its line and column. In a value that is typed over several lines or with escapes, give the value's."""
        text, place, holder = self.text
        offset = text.find(self.words, self.start + self.first, self.end)
        if offset < 0:
            offset = self.start
        length = len(self.words)
        if holder == "markdown":
            return Place(place.file, text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset), length)
        if place.cell or place.line > len(place.file.lines):
            return place
        column = place.file.lines[place.line - 1].find(text, place.column - 1)
        if column < 0:
            return place
        return Place(place.file, place.line, column + offset + 1, length)

    def part(self, start: int, end: int) -> "TextSpot":
        """Narrow it to some of its words, without the spaces round them."""
        words = self.words[start:end]
        first = self.first + start + len(words) - len(words.lstrip())
        return self._replace(first=first, last=first + len(words.strip()))

    def after(self, start: int) -> "TextSpot":
        return self.part(start, len(self.words))

    def split(self, sign: str) -> Iterator["TextSpot"]:
        start = 0
        for words in self.words.split(sign):
            yield self.part(start, start + len(words))
            start += len(words) + len(sign)

    def parts_with(self, texts: list[str]) -> Iterator["TextSpot"]:
        """Find these texts among its words, one after another."""
        words = self.words
        end = 0
        for text in texts:
            start = words.index(text, end)
            end = start + len(text)
            yield self.part(start, end)
