"""Records: a card, token, row or section, as rules and templates see it."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple
from unicodedata import normalize

from printkit.base.context import Context
from printkit.base.known_names import KnownNames, suggest
from printkit.base.places import Place
from printkit.base.problems import AlreadyReported, Fault, Subject
from printkit.base.reads import OMISSION, Read
from printkit.content.values import place_of
from printkit.source.nodes import Table

BROKEN = object()  # stands for a value whose fault has been reported
_HOLDERS = (list, tuple, dict)
OWN_KEYS = ("copies", "back", "template", "waive", "origin")
RESERVED_KEYS = (*OWN_KEYS, "qty", "quantity", "printkit")  # which no field may be called
NAME_KEYS = ("name", "title", "heading")  # a record is known by the first of these that it has


class Unknown(Fault):
    """A name that nothing defines. `default` and `is defined` catch it, so its hint is worked out only if asked for."""

    def __init__(self, message: str, guess: Callable[[], str | None] = lambda: None) -> None:
        super().__init__(message)
        self._guess = guess

    @property
    def hint(self) -> str | None:
        return self._hint or self._guess()

    @hint.setter
    def hint(self, hint: str | None) -> None:
        self._hint = hint


class Absent(Unknown):
    """A key or an item that this value lacks, though another card's may have it."""


@lru_cache(maxsize=4096)
def field_key(name: str) -> str:
    """Give the key of a field's name. 'Hit Points' and 'hit-points' are both card.hit_points."""
    return re.sub(r"[\s-]+", "_", normalize("NFC", name).strip().casefold())


def name_key(name: str) -> str:
    """Give the key by which names and choices match, whatever their letter case and stray spaces."""
    if not name.isascii():
        name = normalize("NFC", name).replace("’", "'")
    return " ".join(name.casefold().split())


@dataclass(eq=False)
class Schema:
    """What the records of one component share."""

    component: str
    noun: str  # 'card', 'token', 'row' or 'section'
    labels: dict[str, str]  # every field's key, and how it is written
    assumed: Iterable[str]  # fields that built-in templates may ask for, given or not
    resolve: Callable[["Record", str], object] = field(compare=False)
    context: Context = field(compare=False)
    asides: frozenset[str] = frozenset()  # a data file's columns that are for a program
    notes: frozenset[str] = frozenset()  # and those that hold notes, which print only where they are named
    language: str = ""  # the game's, which chooses among texts that are keyed by language
    is_tree: bool = False  # whether the records come from a JSON or YAML data file
    records: Sequence["Record"] = ()
    # For each record, what the edition gave for its texts. Only a run that keeps its work has them.
    translations: Sequence[Hashable] = field(default=(), compare=False)

    @cached_property
    def without_notes(self) -> tuple[str, ...]:
        """The keys of the fields that a template may print without naming them."""
        return tuple(key for key in self.labels if key not in self.notes)

    @cached_property
    def reads(self) -> dict[str, Read]:
        """Each field's read, which is made once, as a large deck reads them very often."""
        return {key: Read("field", self.component, key) for key in (*self.labels, *OWN_KEYS)}

    @cached_property
    def known_fields(self) -> KnownNames:
        return KnownNames(self.labels)


class Record:
    """Values are worked out on first use, so that records may refer to each other in any order."""

    __slots__ = ("entry", "number", "schema", "values")

    def __init__(self, entry: Table, number: int, schema: Schema) -> None:
        self.entry = entry  # keyed by field_key
        self.number = number  # from 1, in file order
        self.schema = schema
        self.values: dict[str, object] = {}

    def get(self, name: str) -> object:
        """Give a field's value, or None where this record has none. It counts as used."""
        schema = self.schema
        if name not in schema.labels:
            typed = name
            name = field_key(name)
            if name not in schema.labels and name not in OWN_KEYS:
                if name in schema.assumed:
                    return None
                unknown = Unknown(f'no {schema.noun} has a field "{name}"', lambda: suggest(name, schema.known_fields))
                raise unknown.about(place_of(typed))
        reads = schema.context.log.reads
        reads.add(schema.reads[name])
        value = self.peek(name)
        if not isinstance(value, str):
            _note_references(value, reads)
        return value

    def peek(self, key: str) -> object:
        """Give the value of a known key, without counting it as used."""
        values = self.values
        value = values[key] if key in values else self.schema.resolve(self, key)
        if value is BROKEN:
            raise AlreadyReported
        return value

    @property
    def place(self) -> Place:
        named = self.entry.values.get("name")
        return named.place if named else self.entry.place

    def place_of(self, name: str) -> Place:
        """Find where a field, or a path such as bonus.theme, is typed."""
        outermost, _, _ = name.partition(".")
        node = self.entry.values.get(field_key(name)) or self.entry.values.get(field_key(outermost))
        return node.place if node else self.place

    def subject(self, field: str | None = None) -> Subject:
        return Subject(self.schema.component, self.number, field)

    def place_of_blank(self, name: str) -> Place:
        """Find a place for an empty value. In YAML its key may have one, and in a spreadsheet its row has."""
        return self.entry.key_places.get(field_key(name)) or self.entry.place

    @property
    def copies(self) -> int:
        """How many of it print. That is 0 where the count is at fault, so that the rest can still be checked."""
        try:
            copies = self.peek("copies")
        except AlreadyReported:
            self.schema.context.log.tell(OMISSION)
            return 0
        return copies if isinstance(copies, int) else 0

    @property
    def name(self) -> str:
        known = self.values.get("name")
        if isinstance(known, str):  # as with most
            return str(known)
        for key in NAME_KEYS:
            if key not in self.schema.labels:
                continue
            try:
                value = self.peek(key)
            except AlreadyReported:
                break
            if isinstance(value, list | dict):
                break
            if value is not None:
                return str(value)
        return f"{self.schema.noun} {self.number}"

    def __str__(self) -> str:
        return self.name

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, str) and self.name == other)

    def __hash__(self) -> int:
        return hash(self.name)

    def __lt__(self, other: "Record") -> bool:
        return self.number < other.number


def _note_references(value: object, reads: set[Read]) -> None:
    if type(value) is Record:
        reads.add(Read("component", value.schema.component))
    elif type(value) is Records:
        reads.add(Read("component", str(value.facts["name"])))
    elif isinstance(value, _HOLDERS):
        for item in value:
            _note_references(item, reads)
        if isinstance(value, dict):
            _note_references(list(value.values()), reads)


class SortField(NamedTuple):
    """One of the fields that a component's `sort` lists."""

    name: str
    is_reversed: bool
    choices: tuple[str, ...]  # in their order, if it is a choice


class Records(tuple[Record, ...]):
    """A component's distinct records, with facts about it: `title`, `size`, `width` and so on."""

    facts: Mapping[str, object]
    sorted_by: tuple[SortField, ...] = ()  # for a table that an edition must sort again

    @cached_property
    def by_name(self) -> dict[str, list[Record]]:
        index: dict[str, list[Record]] = {}
        for record in self:
            index.setdefault(name_key(record.name), []).append(record)
        return index

    @cached_property
    def known_names(self) -> KnownNames:
        return KnownNames(record.name for record in self)

    @cached_property
    def known_keys(self) -> KnownNames:
        """All that an expression may ask of the component."""
        return KnownNames((*self.facts, "count", *self.known_names))

    def cause_of_unknown(self, name: str) -> str:
        """Shared by every reference and citation that still has a card's old name."""
        return f"reference {self.facts['name']} {name_key(name)}"

    @cached_property
    def total(self) -> int:
        return sum(record.copies for record in self)
