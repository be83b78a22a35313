"""What [[Tiger]] names in a game: a card, or a heading in one of its books."""

import os
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from printkit.base.known_names import KnownNames, closest
from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.content.context import GameContext
from printkit.content.records import NAME_KEYS, Record, Records, field_key, name_key
from printkit.content.richtext.prose import Citation, Prose, ProsePiece, Value, Verbatim, linked
from printkit.content.richtext.typed_citations import link_into, name_and_words
from printkit.content.richtext.wording import as_words, quoted
from printkit.source.formats import MARKDOWN_SUFFIXES
from printkit.source.nodes import Node, Scalar, Table

_LONGEST_SEARCH = 40  # lines


class Cited(NamedTuple):
    """A card, or the section that has a heading."""

    record: Record
    heading: str = ""  # its words
    key: str = ""  # of the section's field that has them
    id: str = ""  # that the heading is given

    @property
    def component(self) -> str:
        return self.record.schema.component

    @property
    def name(self) -> str:
        return self.heading or self.record.name


class CitableNames:
    """All that can be cited in a game. It is made once every component has its records."""

    def __init__(self, components: Mapping[str, Records | None]) -> None:
        self.components = {name: records for name, records in components.items() if records is not None}

    def find(self, name: str) -> list[Cited]:
        """List what a name could mean. A component's name and a slash may come before it."""
        if found := self._by_name.get(name_key(name)):
            return found
        component, _, rest = name.partition("/")
        namesakes = self._by_name.get(name_key(rest), ())
        return [cited for cited in namesakes if field_key(cited.component) == field_key(component)]

    def deck_in(self, name: str) -> Records | None:
        """Find the component that stands before a slash."""
        component, slash, _ = name.partition("/")
        decks = [records for own, records in self.components.items() if field_key(own) == field_key(component)]
        return decks[0] if slash and decks else None

    @cached_property
    def known(self) -> KnownNames:
        return KnownNames(found[0].name for found in self._by_name.values())

    @cached_property
    def _by_name(self) -> dict[str, list[Cited]]:
        found: dict[str, list[Cited]] = {}
        for records in self.components.values():
            for cited in _citable_in(records):
                found.setdefault(name_key(cited.name), []).append(cited)
        return found


def _are_sections(records: Records) -> bool:
    return bool(records) and records[0].schema.noun == "section"


def _citable_in(records: Records) -> Iterator[Cited]:
    if not _are_sections(records):
        yield from (Cited(namesakes[0]) for namesakes in records.by_name.values())
        return
    for record in records:
        values = record.entry.values
        for key in ("heading", "subheading"):
            if words := _words_of(values.get(key)):
                yield Cited(record, words, key)
        params = values.get("with")
        if _words_of(values.get("use")) == "book/heading" and isinstance(params, Table):
            yield Cited(record, _words_of(params.values.get("title")), "with", _words_of(params.values.get("id")))


def _words_of(node: Node | None) -> str:
    if not isinstance(node, Scalar):
        return ""
    if isinstance(node.text, Prose):
        return node.text.plain_words
    return node.text


class Citer:
    """Gives what the citations in one component print."""

    def __init__(self, path: Path, components: Mapping[str, Records | None], context: GameContext) -> None:
        """`path` is the component's file."""
        self._component = path.stem
        self._folder = path.parent
        self._components = components
        self._context = context

    @property
    def _names(self) -> CitableNames:
        read_so_far = sum(records is not None for records in self._components.values())
        return self._context.memo.get(CitableNames, read_so_far, lambda: CitableNames(self._components))

    @property
    def _is_lone_book(self) -> bool:
        return len(self._components) == 1 and _are_sections(self._names.components[self._component])

    def pieces(self, citation: Citation, place: Place) -> list[ProsePiece]:
        """Give what a citation prints. One that is at fault is reported, and prints its words."""
        name, words = name_and_words(citation.inside)
        found = self._names.find(name)
        cards = [cited for cited in found if not cited.heading]
        if citation.link and not cards:
            return linked([Verbatim(citation.link)], [self._words_for_a_note(name, words)])
        if len(found) == 1 and not citation.link:
            return self._printed(found[0], name, words)
        problems = self._context.problems
        if self._is_lone_book:
            message = f"{quoted(name)} names no single page or heading of this book, so it prints as its words"
            problems.note(_at(name, place), message, None, f"other pages {self._component}")
        elif citation.link:
            problems.fault(self._ambiguous(name, cards, f"[[{name}#]]"), _at(name, place))
        elif found:
            problems.fault(self._ambiguous(name, found), _at(name, place))
        elif not self._context.has_unreadable_file:
            problems.fault(self._unknown(name), _at(name, place))
        return [Verbatim(words or name.replace("#", " > "))]

    def _words_for_a_note(self, name: str, words: str) -> ProsePiece:
        """Give the words of a link to a file or to one of its headings. An edition prints that heading's own."""
        if words:
            return Verbatim(words)
        note, _, heading = name.rstrip("#").rpartition("#")
        if heading.startswith("^"):  # a block's id
            heading = note or heading[1:]
        if not note:
            heading = heading.rpartition("/")[2]
        for cited in self._names.find(heading):
            if cited.component == self._component:
                return self._value_of(cited, heading)
        return Verbatim(heading)

    def _printed(self, cited: Cited, name: str, words: str) -> list[ProsePiece]:
        if name_key(name) != name_key(cited.name):
            name = name.partition("/")[2].strip()
        printed = Verbatim(words) if words else self._value_of(cited, name)
        if cited.heading and cited.component == self._component:
            return linked([Verbatim(self._link_to(cited))], [printed])
        return [printed]

    def _value_of(self, cited: Cited, typed: str) -> ProsePiece:
        if not cited.heading:
            key = next((key for key in NAME_KEYS if key in cited.record.schema.labels), "name")
            return Value(cited.record.get(key))
        if not self._context.edition.is_translated:
            return Verbatim(typed)
        value = cited.record.get(cited.key)
        return Value(value["title"] if isinstance(value, dict) else value)

    def _link_to(self, cited: Cited) -> str:
        name = (cited.id or cited.heading).replace("#", "").replace("%", "")
        file = cited.record.entry.place.file.name
        if not file.lower().endswith(MARKDOWN_SUFFIXES):
            return f"#{name}"
        return link_into(Path(os.path.relpath(file, self._folder)).as_posix(), name)

    def _ambiguous(self, name: str, found: Sequence[Cited], *more: str) -> Fault:
        ways = list(dict.fromkeys(f"[[{cited.component}/{cited.name}]]" for cited in found)) + list(more)
        hint = f"write {' or '.join(ways)}"
        if len(ways) == 1:
            hint = "give one of those headings an {id: my-name}, and link to it as [words](#my-name)"
        message = f"{quoted(name)} could be more than one card or heading"
        return Fault(message, hint).sharing(f"ambiguous {name_key(name)}")

    def _unknown(self, name: str) -> Fault:
        from printkit.content.references.offers import hint_for_unknown

        deck = self._names.deck_in(name)
        if deck and not _are_sections(deck):
            card = name.partition("/")[2].strip()
            message = f"{as_words(deck.facts['title'])} has no {deck[0].schema.noun} called {quoted(card)}"
            hint = hint_for_unknown(card, deck, deck.known_names)
            return Fault(message, hint).sharing(deck.cause_of_unknown(card))
        hint = "to print the brackets, put \\ before them"
        if near := closest(name.rpartition("/")[2], self._names.known):
            hint = f'did you mean "{near}"?'
        message = f"no card or heading is called {quoted(name)}"
        return Fault(message, hint).sharing(f"citation {name_key(name)}")


def _at(name: str, start: Place) -> Place:
    """Find where a citation is typed, in a text that may have several lines."""
    if start.cell:
        return start
    typed = f"[[{name}"
    lines = start.file.lines[start.line - 1 : start.line + _LONGEST_SEARCH]
    for number, line in enumerate(lines, start.line):
        if typed in line:
            return Place(start.file, number, line.index(typed) + 3, len(name))
    return start
