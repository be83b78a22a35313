"""From a component's records back to where they are written."""

from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cached_property
from pathlib import Path

from printkit.base.hints import Hint
from printkit.base.refusals import Refusal
from printkit.content.components.bare_sheets import guesses_of
from printkit.content.components.entries import uniform_key
from printkit.content.components.shaping import is_joined
from printkit.content.game_folder import game_file
from printkit.content.model import Component, Game, own_components
from printkit.content.records import Record, field_key, name_key
from printkit.editing.folder import Changes, GameFolder
from printkit.pipeline.references import reference_index
from printkit.source.formats import YAML_SUFFIXES, format_of
from printkit.source.nodes import Plain, Route, Scalar, plain, scalars
from printkit.source.splicing.outline import MERGE
from printkit.source.splicing.sheet_text import SheetText
from printkit.source.splicing.tree_text import TreeText

_LONG_LIST = 40  # entries
_KEYS_THAT_FORBID_WRITING = {
    "pull": "is pulled from a Google Sheet, and the next pull would replace any change",
    "written_for": "is written for another tool, so printkit reads it but never writes it",
    "header_row": "is read with a header_row, so printkit reads it but never writes it",
}
HOW_TO_GET_SETTINGS = Hint(
    'make a game of it with "printkit import"',
    on_page='run "printkit edit" with no game, and start from this spreadsheet or from a template',
)


def typed_value(record: Record, field: str) -> Plain:
    """Give a field's value as the editor shows it. The line break that ends a block of text was not typed."""
    if field not in record.entry.values:
        return ""
    value = plain(record.entry.values[field])
    return value.rstrip("\n") if isinstance(value, str) else value


def _is_yaml(name: str) -> bool:
    return name.lower().endswith(YAML_SUFFIXES)


def open_around(
    game: Game, component: Component, changes: Changes, records: Collection[Record], names: Collection[str]
) -> None:
    """Open a long deck in part, for an edit to just these records and to those that refer to one of these names."""
    if len(component.records) < _LONG_LIST:
        return
    path = component.records[0].entry.place.file.name
    lines = {record.entry.place.line for record in records}
    for name in names:
        places = (reference.spot.text.place for reference in reference_index(game).to("card", name))
        lines.update(place.line for place in places if place.file.name == path)

    def is_wanted(line: int, entry: list[str]) -> bool:
        return not lines.isdisjoint(range(line, line + len(entry)))

    file = changes.folder.name_of(path)
    if _is_yaml(file) and changes.folder.holds(changes.folder.root / file):
        changes.open_in_part(file, [record.entry.place.line for record in component.records], is_wanted)


def _data_path(component: Component) -> str | None:
    """Give the path of the file that a component's entries were read from."""
    entries = component.typed.entries
    return entries[0].place.file.name if entries else None


def note_encodings(game: Game, changes: Changes) -> None:
    """Tell `changes` the encoding that each component states for its data file."""
    for component in own_components(game):
        stated = component.typed.keys.get("encoding")
        path = _data_path(component)
        if path and isinstance(stated, Scalar):
            changes.encodings[changes.folder.name_of(path)] = stated.text


def why_never_written(game: Game, folder: GameFolder, path: str) -> str | None:
    """Say why a file that the game reads is never changed, if it is not."""
    name = Path(path).name
    for component in own_components(game):
        data_path = _data_path(component)
        if not data_path or folder.name_of(data_path) != folder.name_of(path):
            continue
        for key, reason in _KEYS_THAT_FORBID_WRITING.items():
            if key in component.typed.keys:
                return f"{name} {reason}."
        renames = component.typed.keys.get("rename")
        new_names = [ours.text for ours in scalars(renames)] if renames else []
        if any(is_joined(ours, new_names) for ours in new_names):
            return f"{name} has one field in several columns, so printkit reads it but never writes it."
    data_format = format_of(name)
    if data_format and data_format.shape == "export":
        return f"{name} is plain text, which printkit reads but never writes."
    if data_format and not data_format.can_be_written:
        return f"{name} is a {data_format.shape}, which printkit reads but never writes."
    if not folder.holds(Path(path)):
        return f"{name} is outside the game's folder."
    return None


class DeckFiles:
    def __init__(self, game: Game, component: Component, changes: Changes) -> None:
        self.game = game
        self.component = component
        self.changes = changes
        self.file = changes.folder.name_of(component.place.file.name)
        self._is_a_folder = self.file == "." and bool(component.markdown)
        if self._is_a_folder:
            self.file = changes.folder.name_of(component.markdown[0].file.name)
        is_only_data = component.typed.route is not None and component.kind.plural not in component.typed.keys
        self.has_yaml = _is_yaml(self.file) and changes.read(self.file) is not None and not is_only_data
        self.keys: dict[str, Plain] = {}
        if self.has_yaml:
            self.keys = _as_dict(changes.tree(self.file).get())
        self.data_file = self.file
        source = self.keys.get(component.kind.plural)
        if isinstance(source, str) and source:
            self.data_file = self._name_of_data_file(source)
            encoding = self.keys.get("encoding")
            if isinstance(encoding, str):
                changes.encodings[self.data_file] = encoding
        self.axes = [field_key(name) for name in _as_dict(self.keys.get("generate"))]

    def _name_of_data_file(self, source: str) -> str:
        """Name the file that was read, which may be spelled otherwise on the disk than in the deck."""
        records = self.component.records
        if records and "generate" not in self.keys:
            return self.changes.folder.name_of(records[0].entry.place.file.name)
        return self.changes.folder.name_of(self.game.folder / source.strip().replace("\\", "/"))

    @property
    def can_have_settings(self) -> bool:
        if self.has_yaml:
            return True
        return game_file(self.game.folder) is not None and self.changes.read(self.file) is not None

    @property
    def settings(self) -> TreeText:
        """The component's own YAML file. A spreadsheet that stood alone in a game gets one."""
        if not self.can_have_settings:
            raise Refusal("this deck has no YAML file to keep that in", HOW_TO_GET_SETTINGS)
        if not self.has_yaml:
            self.file = f"{self.component.name}.yaml"
            self.has_yaml = True
            source = "." if self._is_a_folder else self.data_file
            self.changes.tree(self.file).put((self.component.kind.plural,), source)
        return self.changes.tree(self.file)

    def keep_guesses(self, new_names: Mapping[str, str] = {}) -> None:
        """Write out what was guessed from the headers, before a key is added that would stop the guessing."""
        guesses = guesses_of(self.component)
        if guesses and not self.settings.get(("rename",)):
            self.settings.put(("rename",), {theirs: new_names.get(ours, ours) for theirs, ours in guesses.items()})

    @cached_property
    def why_read_only(self) -> str | None:
        folder = self.changes.folder
        if reason := why_never_written(self.game, folder, str(folder.root / self.data_file)):
            return reason
        if self.changes.read(self.data_file) is None:
            return "This deck is a folder of pictures."
        if self.component.typed.is_reshaped:
            return f"{Path(self.data_file).name} is not a plain list of cards, so it cannot be changed here."
        return None

    @cached_property
    def rows(self) -> TreeText | SheetText:
        if self.why_read_only:
            raise Refusal(self.why_read_only, "turn the deck into YAML to edit it here")
        return self.changes.data(self.data_file)

    @cached_property
    def list_route(self) -> Route:
        if self.data_file == self.file and self.keys:
            return (self.component.kind.plural,)
        return self.component.typed.route or ()

    @cached_property
    def renames(self) -> dict[str, str]:
        """Our key for each of theirs, as `rename` says or as was guessed from the headers."""
        return {theirs: ours.text for theirs, ours in self.component.renames.items()}

    def entries(self) -> Iterator[tuple[Route, Plain]]:
        """Give every written entry with its route, even those that `where` leaves out."""
        found = self.rows.get(self.list_route)
        steps: Iterable[tuple[str | int, Plain]] = _as_dict(found).items()
        if isinstance(found, list):
            steps = enumerate(found)
        return (((*self.list_route, step), entry) for step, entry in steps)

    def route_of(self, record: Record) -> Route | None:
        """Find a record's entry. A generated card may have none."""
        return self._routes.get(record.number)

    def key_of(self, route: Route, field: str) -> Route:
        """Find the way from an entry to a field's value, by the name that the file has for it or should get."""
        for theirs, ours in self.renames.items():
            if uniform_key(ours) == field:
                return self._renamed_key(route, theirs)
        return (self._spelling(route, field) or self._usual_key(field),)

    def _renamed_key(self, route: Route, theirs: str) -> Route:
        """Follow a key of `rename`, in which dots may lead into a value."""
        if whole := self._spelling(route, uniform_key(theirs)):
            return (whole,)
        if "." not in theirs:
            return (theirs,)
        inner: list[str | int] = []
        for part in theirs.split("."):
            if part.isdecimal():
                inner.append(int(part))
            else:
                inner.append(self._spelling((*route, *inner), field_key(part)) or part)
        return tuple(inner)

    def _usual_key(self, field: str) -> str:
        """Spell a field's key as it is declared, or else as its label is, if that is one word."""
        for name in _as_dict(self.keys.get("fields")):
            if field_key(name) == field:
                return name
        known = self.component.fields.get(field)
        if known and field_key(known.label) == field and " " not in known.label:
            return known.label
        return field

    def notice(self, record: Record, field: str) -> str | None:
        """Say what the user should know before changing this value."""
        noun = self.component.schema.noun
        if field not in record.entry.values:
            declared = self.component.fields.get(field)
            if declared is None or declared.default is None:
                return None
            return f"This is the field's default. A change gives this {noun} its own value."
        if not (self.is_generated(record) or _is_yaml(self.data_file)):
            return None  # only YAML has anchors
        route = self.route_of(record)
        if self.is_generated(record):
            if field in self.axes:
                return "This comes from a list under generate."
            if route is None or self.rows.get((*route, *self.key_of(route, field))) is None:
                return f"Several generated {noun}s share this. A change gives this one its own value."
        if route is None or not isinstance(self.rows, TreeText):
            return None
        return _notice_of_anchors(self.rows, (*route, *self.key_of(route, field)), noun)

    def is_generated(self, record: Record) -> bool:
        return bool(self.axes) and self.axes[0] in record.entry.values

    def _spelling(self, route: Route, field: str) -> str | None:
        """Find how the entry at this route spells a field's key, if it has that key."""
        names = self.rows.headers if isinstance(self.rows, SheetText) else self.rows.get(route)
        if not isinstance(names, list | dict):
            return None
        for name in names:
            if isinstance(name, str) and uniform_key(name) == field:
                return name
        return None

    @cached_property
    def _routes(self) -> dict[int, Route | None]:
        """Each record's route, by its number."""
        records = self.component.records
        written = [record for record in records if not self.is_generated(record)]
        routes: dict[int, Route | None]
        if isinstance(self.rows, SheetText):
            routes = {record.number: self.rows.route_to(record.entry.place) for record in written}
        else:
            routes = self._routes_in_tree(self.rows, written)
        if self.axes:
            own = {self._combination(entry): route for route, entry in self.entries()}
            for record in filter(self.is_generated, records):
                routes[record.number] = own.get(self._combination(plain(record.entry)))
        return routes

    def _routes_in_tree(self, tree: TreeText, records: list[Record]) -> dict[int, Route | None]:
        holder = tree.root.at(self.list_route)
        if holder is None:
            return {}
        # An entry that is only an alias has its anchor's place, so each place has a queue of entries.
        queues: dict[int, deque[Route]] = {}
        for step, item in zip(holder.steps(), holder.keys or holder.items, strict=True):
            place = (item.target or item).node.place
            queues.setdefault(tree.offset_of(place), deque()).append((*self.list_route, step))
        routes: dict[int, Route | None] = {}
        for record in records:
            if waiting := queues.get(tree.offset_of(record.entry.place)):
                routes[record.number] = waiting.popleft()
        return routes

    def _combination(self, entry: Plain) -> tuple[str, ...]:
        values = {field_key(key): value for key, value in _as_dict(entry).items()}
        return tuple(name_key(str(values.get(axis, ""))) for axis in self.axes)


def _as_dict(value: "Plain | None") -> dict[str, Plain]:
    return value if isinstance(value, dict) else {}


def _notice_of_anchors(tree: TreeText, route: Route, noun: str) -> str | None:
    """Say so if the value at this route is repeated from an anchor, or is itself repeated."""
    span = tree.root
    for step in route:
        child = span.child(step)
        if span.target or (child is None and span.child(MERGE)) or (child and child.target):
            return f"This is repeated from an anchor. A change gives this {noun} its own value."
        if child and child.is_repeated:
            return f"Other lines repeat this through the anchor &{child.anchor}, and will change with it."
        span = child or span
    return None
