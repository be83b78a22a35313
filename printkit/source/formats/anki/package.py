"""A package's notes, from its SQLite database, as the same tree that CrowdAnki writes in JSON."""

import json
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from printkit.base.limits import MOST_CARDS, MOST_TEXT_BYTES, MOST_VALUES
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault
from printkit.source.formats.anki.archive import Package, damaged, text_field
from printkit.source.nodes import Node, Scalar, Series, Table, table_at

_BETWEEN = "\x1f"  # a note's fields, and the levels of a deck's name
_MOST_STEPS = 50_000_000  # of SQLite's, in one query


class _NoteType(NamedTuple):
    names: list[str]
    front: str
    back: str


def open_package(path: Path) -> Package:
    return Package(path)


def read(path: Path, name: str) -> Node:
    with closing(Package(path)) as package:
        data = package.collection()
    try:
        with closing(sqlite3.connect(":memory:")) as connection:
            return _tree(_Database(connection, data), name)
    except (sqlite3.Error, ValueError, TypeError, KeyError, IndexError, AttributeError, RecursionError):
        raise damaged() from None


class _Database:
    """A stranger's database, of which only plain tables are read, and only so much of them."""

    def __init__(self, connection: sqlite3.Connection, data: bytes) -> None:
        if not data.startswith(b"SQLite format 3\0"):
            raise damaged()
        # These two bytes may ask for a write-ahead log, which a database in memory cannot have.
        connection.deserialize(b"".join([data[:18], b"\1\1", memoryview(data)[20:]]))
        connection.create_collation("unicase", _compared)
        connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MOST_TEXT_BYTES)
        connection.set_progress_handler(lambda: 1, _MOST_STEPS)
        connection.execute("pragma trusted_schema = off")
        connection.execute("pragma query_only = on")
        connection.text_factory = lambda text: text.decode(errors="replace")
        self._connection = connection
        self._size = 0
        stored = connection.execute("select name from sqlite_master where type = 'table' and rootpage > 0")
        self.tables = {name for (name,) in stored}

    def rows(self, table: str, columns: str) -> list[tuple[Any, ...]]:
        if table not in self.tables:
            raise damaged()
        rows = []
        for row in self._connection.execute(f"select {columns} from {table}"):
            rows.append(row)
            self._size += sum(len(value) for value in row if isinstance(value, str | bytes))
            if self._size > MOST_TEXT_BYTES or len(rows) > MOST_VALUES:
                raise _too_much()
        return rows


def _compared(first: str, second: str) -> int:
    if first.casefold() == second.casefold():
        return 0
    return -1 if first.casefold() < second.casefold() else 1


def _too_much() -> Fault:
    limits = f"{MOST_CARDS:,} notes, {MOST_VALUES:,} values or {MOST_TEXT_BYTES // 2**20} MB of text"
    return Fault(f"this package has more than the limit of {limits}", "export one deck at a time")


def _tree(database: _Database, name: str) -> Table:
    """Each note has a line of its own in the file that messages quote."""
    notes = database.rows("notes", "id, mid, flds, tags")
    count = sum(fields.count(_BETWEEN) + len(tags.split()) for _, _, fields, tags in notes)
    if len(notes) > MOST_CARDS or count > MOST_VALUES:
        raise _too_much()
    lines = ["".join(sign if sign.isprintable() else " " for sign in fields[:500]) for _, _, fields, _ in notes]
    file = SourceFile(name, lines)
    deck_names = _deck_names(database)
    deck_of = dict(database.rows("cards", "nid, did"))
    tables = []
    for line, (note, note_type, fields, tags) in enumerate(notes, 1):
        place = Place(file, line, cell=f"note {line}")
        texts = enumerate(fields.replace("\r", "").split(_BETWEEN), 1)
        values: dict[str, Node] = {
            "fields": Series(tuple(_part(text, place, f"field {n}") for n, text in texts), _within(place, "fields")),
            "note_model_uuid": _part(str(note_type), place, "its type"),
            "tags": Series(tuple(_part(tag, place, "tags") for tag in tags.split()), _within(place, "tags")),
            "deck": _part(deck_names.get(deck_of.get(note, 0), ""), place, "its deck"),
        }
        tables.append(Table(values, {key: value.place for key, value in values.items()}, place))
    top = Place(file)
    return table_at({"note_models": _models(_note_types(database), top), "notes": Series(tuple(tables), top)}, top)


def _within(note: Place, name: str) -> Place:
    return note._replace(cell=f"{note.cell}, {name}")


def _part(text: str, note: Place, name: str) -> Scalar:
    return Scalar(text.strip(), _within(note, name))


def _deck_names(database: _Database) -> dict[int, str]:
    if "decks" in database.tables:
        return {deck: name.replace(_BETWEEN, "::") for deck, name in database.rows("decks", "id, name")}
    decks = json.loads(database.rows("col", "decks")[0][0])
    return {int(deck): str(about["name"]) for deck, about in decks.items()}


def _note_types(database: _Database) -> dict[str, _NoteType]:
    """Read each type's names for its fields, and its first card. The older kind of database has them as JSON."""
    types = {}
    if "notetypes" not in database.tables:
        for key, model in json.loads(database.rows("col", "models")[0][0]).items():
            card = model["tmpls"][0]
            types[key] = _NoteType(
                [str(field["name"]) for field in model["flds"]], str(card["qfmt"]), str(card["afmt"])
            )
        return types
    for key, order, settings in database.rows("templates", "ntid, ord, config"):
        if order == 0:
            types[str(key)] = _NoteType([], text_field(settings, 1), text_field(settings, 2))
    for key, _, name in sorted(database.rows("fields", "ntid, ord, name")):
        types[str(key)].names.append(str(name))
    return types


def _models(types: Mapping[str, _NoteType], place: Place) -> Series:
    models = [_model(key, note_type, place) for key, note_type in types.items()]
    return Series(tuple(models), place)


def _model(key: str, note_type: _NoteType, place: Place) -> Table:
    fields = tuple(table_at({"name": Scalar(name, place)}, place) for name in note_type.names)
    card = table_at({"qfmt": Scalar(note_type.front, place), "afmt": Scalar(note_type.back, place)}, place)
    values: dict[str, Node] = {"crowdanki_uuid": Scalar(key, place), "flds": Series(fields, place), "tmpls": card}
    return table_at(values, place)
