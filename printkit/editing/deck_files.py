"""From a component's records back to where they are written."""

import re
from collections import deque
from collections.abc import Collection, Iterator
from functools import cached_property
from pathlib import Path

from printkit.base.places import Place
from printkit.base.problems import Problems
from printkit.content.components.entries import uniform_key
from printkit.content.fields.declarations import CARD_FIELDS
from printkit.content.game_folder import game_file
from printkit.content.model import Component, Game
from printkit.content.records import Record, field_key, name_key
from printkit.editing.csv_text import CsvText
from printkit.editing.folder import Changes
from printkit.editing.refusals import Refusal
from printkit.editing.spans import MERGE, Plain, Route
from printkit.editing.spelling import plain
from printkit.editing.tree_text import TreeText
from printkit.source.read import YAML_SUFFIXES, worksheets_of

_LONG_LIST = 40  # entries
_WRITTEN_BACK = (*YAML_SUFFIXES, ".csv", ".tsv", ".json")


def typed_value(record: Record, field: str) -> Plain:
    """As the editor shows it. The line break that ends a block of text is no part of what was typed."""
    value = plain(record.entry.values[field]) if field in record.entry.values else ""
    return value.rstrip("\n") if isinstance(value, str) else value


def _typed_at(place: Place) -> str:
    """A workbook's lines are made up for its messages, but they hold its headers too."""
    line = place.file.lines[place.line - 1] if place.line <= len(place.file.lines) else ""
    return " ".join(line[place.column - 1 : place.column - 1 + place.length].split())


def open_around(component: Component, changes: Changes, records: Collection[Record], names: Collection[str]) -> None:
    """For an edit that touches only these records, and those that mention one of these names."""
    if len(component.records) < _LONG_LIST:
        return
    file = changes.folder.name_of(component.records[0].entry.place.file.name)
    lines = {record.entry.place.line for record in records}
    # Only plain letters and digits are sure to be spelled in the file as they are in the name.
    named = [re.findall("[a-z0-9]+", name.casefold()) for name in names]

    def is_wanted(line: int, entry: list[str]) -> bool:
        text = " ".join(entry).casefold() if named else ""
        return line in lines or (bool(named) and any(all(word in text for word in words) for words in named))

    if file.lower().endswith(YAML_SUFFIXES) and changes.folder.holds(changes.folder.root / file):
        changes.open_in_part(file, [record.entry.place.line for record in component.records], is_wanted)


class DeckFiles:
    def __init__(self, game: Game, component: Component, changes: Changes) -> None:
        self.game = game
        self.component = component
        self.changes = changes
        self.file = changes.folder.name_of(component.place.file.name)
        self.has_yaml = self.file.lower().endswith(YAML_SUFFIXES) and changes.read(self.file) is not None
        keys = changes.tree(self.file).get() if self.has_yaml else {}
        self.keys = keys if isinstance(keys, dict) else {}
        source = self.keys.get(component.kind)
        self.data_file = self.file
        if isinstance(source, str) and source:
            named = game.folder / source.strip().replace("\\", "/")
            read = component.records[0].entry.place.file.name if component.records else named
            self.data_file = changes.folder.name_of(named if "generate" in self.keys else read)
            if isinstance(encoding := self.keys.get("encoding"), str):
                changes.encodings[self.data_file] = encoding
        generate = self.keys.get("generate")
        self.axes = [field_key(name) for name in generate] if isinstance(generate, dict) else []

    @property
    def settings(self) -> TreeText:
        """The component's own YAML file. A spreadsheet that stood alone in a game gets one."""
        if not self.has_yaml:
            if game_file(self.game.folder) is None or self.changes.read(self.file) is None:
                hint = 'run "printkit edit" with no game, and start from this spreadsheet or from a template'
                raise Refusal("this deck has no YAML file to keep that in", hint)
            self.file = f"{self.component.name}.yaml"
            self.has_yaml = True
            self.changes.tree(self.file).put((self.component.kind,), self.data_file)
        return self.changes.tree(self.file)

    @cached_property
    def why_read_only(self) -> str | None:
        name = Path(self.data_file).name
        if "pull" in self.keys:
            return f"{name} is pulled from a Google Sheet, and the next pull would replace any change."
        if not self.data_file.lower().endswith(_WRITTEN_BACK):
            return f"{name} is a workbook, which printkit reads but never writes."
        if not self.changes.folder.holds(self.changes.folder.root / self.data_file):
            return f"{name} is outside the game's folder."
        return None if self.changes.read(self.data_file) is not None else "This deck is a folder of pictures."

    @cached_property
    def rows(self) -> TreeText | CsvText:
        if self.why_read_only:
            raise Refusal(self.why_read_only, "turn the deck into YAML to edit it here")
        return self.changes.data(self.data_file)

    @cached_property
    def list_route(self) -> Route:
        if self.data_file == self.file and self.keys:
            return (self.component.kind,)
        if isinstance(self.rows, CsvText) or self.rows.root.kind == "list":
            return ()
        path = self.changes.folder.path(self.data_file)
        encoding = self.changes.encoding_of(self.data_file)
        named = self.keys.get("worksheet") or next(iter(worksheets_of(path, Problems(), encoding)), "")
        return tuple(filter(None, str(named).split(".")))

    @cached_property
    def renames(self) -> dict[str, str]:
        """Their key for each of ours, as `rename` says or as was guessed from the headers."""
        if isinstance(stated := self.keys.get("rename"), dict):
            return {theirs: str(ours) for theirs, ours in stated.items()}
        is_data = self.data_file != self.file or not self.has_yaml
        places = {key: at for one in self.component.records if is_data for key, at in one.entry.key_places.items()}
        typed = {key: _typed_at(place) for key, place in places.items() if key in CARD_FIELDS}
        guessed = {theirs: key for key, theirs in typed.items() if theirs and uniform_key(theirs) != key}
        return {theirs: key for theirs, key in guessed.items() if not self._is_key_of_a_card(theirs)}

    def _is_key_of_a_card(self, name: str) -> bool:
        """In an object of cards, a card's name is its key."""
        return name_key(name) in self.component.records.by_name

    def entries(self) -> Iterator[tuple[Route, Plain]]:
        """Every written entry, even those that `where` leaves out."""
        found = self.rows.get(self.list_route) or []
        steps = found.items() if isinstance(found, dict) else enumerate(found if isinstance(found, list) else ())
        return (((*self.list_route, step), entry) for step, entry in steps)

    def route_of(self, record: Record) -> Route | None:
        """None for a generated card that has no entry of its own."""
        return self._routes.get(record.number)

    def key_of(self, route: Route, field: str) -> Route:
        """From an entry to a field's value, by the name that the file has for it or should get."""
        for theirs, ours in self.renames.items():
            if uniform_key(ours) == field:
                whole = self._spelling(route, uniform_key(theirs))
                if whole or "." not in theirs:
                    return (whole or theirs,)
                inner: Route = ()
                for part in theirs.split("."):
                    spelled = int(part) if part.isdecimal() else self._spelling((*route, *inner), field_key(part))
                    inner = (*inner, part if spelled is None else spelled)
                return inner
        declared = self.keys.get("fields")
        names = [name for name in declared if field_key(name) == field] if isinstance(declared, dict) else []
        label = self.component.fields[field].label if field in self.component.fields else field
        usual = names[0] if names else label if field_key(label) == field and " " not in label else field
        return (self._spelling(route, field) or usual,)

    def notice(self, record: Record, field: str) -> str | None:
        """What the user should know before changing this value."""
        noun = self.component.schema.noun
        declared = self.component.fields.get(field)
        if field not in record.entry.values:
            is_default = declared is not None and declared.default is not None
            return f"This is the field's default. A change gives this {noun} its own value." if is_default else None
        if not (self.is_generated(record) or self.data_file.lower().endswith(YAML_SUFFIXES)):
            return None  # only YAML has anchors
        route = self.route_of(record)
        if self.is_generated(record):
            if field in self.axes:
                return "This comes from a list under generate."
            if route is None or self.rows.get((*route, *self.key_of(route, field))) is None:
                return f"Several generated {noun}s share this. A change gives this one its own value."
        if route is None or not isinstance(self.rows, TreeText):
            return None
        span = self.rows.root
        for step in (*route, *self.key_of(route, field)):
            child = span.child(step)
            if span.target or (child is None and span.child(MERGE)) or (child and child.target):
                return f"This is repeated from an anchor. A change gives this {noun} its own value."
            span = child or span
            if child and child.is_repeated:
                return f"Other lines repeat this through the anchor &{span.anchor}, and will change with it."
        return None

    def is_written(self, route: Route) -> bool:
        """Whether the value stands there itself, and is not repeated from an anchor."""
        return isinstance(self.rows, CsvText) or ((span := self.rows.root.at(route)) is not None and not span.target)

    def is_generated(self, record: Record) -> bool:
        return bool(self.axes) and self.axes[0] in record.entry.values

    def _spelling(self, route: Route, field: str) -> str | None:
        names = self.rows.headers if isinstance(self.rows, CsvText) else self.rows.get(route)
        for name in names if isinstance(names, list | dict) else ():
            if isinstance(name, str) and uniform_key(name) == field:
                return name
        return None

    @cached_property
    def _routes(self) -> dict[int, Route | None]:
        records = self.component.records
        rows = self.rows
        written = [record for record in records if not self.is_generated(record)]
        routes: dict[int, Route | None] = {}
        if isinstance(rows, CsvText):
            routes |= {one.number: rows.route_to(one.entry.place) for one in written}
        elif holder := rows.root.at(self.list_route):
            # An entry that is only an alias has its anchor's place, so each place has a queue of entries.
            queues: dict[int, deque[Route]] = {}
            for step, item in zip(holder.steps(), holder.keys or holder.items, strict=True):
                span = item.target or item
                queue = queues.setdefault(span.lead, deque())
                queue.append((*self.list_route, step))
                queues[span.start + (span.style in ("'", '"'))] = queue
            for record in written:
                waiting = queues.get(rows.offset_of(record.entry.place))
                routes[record.number] = waiting.popleft() if waiting else None
        if self.axes:
            own = {self._combination(entry): route for route, entry in self.entries()}
            generated = filter(self.is_generated, records)
            routes |= {one.number: own.get(self._combination(plain(one.entry))) for one in generated}
        return routes

    def _combination(self, entry: Plain) -> tuple[str, ...]:
        values = {field_key(key): value for key, value in entry.items()} if isinstance(entry, dict) else {}
        return tuple(name_key(str(values.get(axis, ""))) for axis in self.axes)
