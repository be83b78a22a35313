"""All of a game's components: read in the right order, counted, and chosen for printing."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from printkit.base.counts import plural
from printkit.base.file_names import ByFileName, spelled_as_in
from printkit.base.files import top_of
from printkit.base.known_names import KnownNames, suggest
from printkit.base.limits import MOST_CARDS
from printkit.base.problems import Fault
from printkit.content.choices import Choices
from printkit.content.components.consistency import check_records
from printkit.content.components.kind import KindTable, keys_at
from printkit.content.components.opening import COMMON_KEYS, OpenedComponent, open_component, read_file, read_lone_file
from printkit.content.components.reading import read_component
from printkit.content.components.rulebooks import markdown_booklet
from printkit.content.expressions.parse import parse_expression
from printkit.content.expressions.scope import Scope
from printkit.content.fields.convert import Converter
from printkit.content.fields.resolve import evaluate_count
from printkit.content.fields.slips import check_field_slips, warn_of_braces
from printkit.content.game_folder import (
    GameLocation,
    component_files,
    data_files_named_in,
    is_component,
    is_game_file,
    note_unread_files,
    note_unread_sheets,
)
from printkit.content.keys import Keys
from printkit.content.model import BroughtKind, Component, scope_of
from printkit.content.records import Records, field_key
from printkit.content.richtext.wording import quoted
from printkit.source.nodes import Node, Scalar


class GameComponents:
    """Reads a game's components into tables, by their names. None stands for one whose fault has been reported."""

    def __init__(self, location: GameLocation, kinds: KindTable, choices: Choices, game_scope: Scope) -> None:
        self._location = location
        self._kinds = kinds
        self._choices = choices
        self._scope = game_scope
        self._context = game_scope.context
        self._problems = game_scope.context.problems
        self.components: dict[str, Component | None] = ByFileName()
        self.records: dict[str, Records | None] = ByFileName()
        self.keys: dict[str, Keys] = {}

    @property
    def readable(self) -> dict[str, Component]:
        return {name: component for name, component in self.components.items() if component}

    def read(self, game_keys: Keys, converter_with: Callable[[Node | None], Converter]) -> None:
        """Read every component, and add it to the game's scope. `converter_with` is given a component's theme."""
        # 1. Find out what each one is.
        listed = [entry.text for entry in game_keys.scalars("components")]
        if self._location.is_book_folder and not listed:
            opened = [self._open_book_folder()]
        else:
            opened = self._open_files(listed)
        if not self.components:
            opened += self._open_pictures()
        opened += self._open_in_game_file(game_keys)
        if len(opened) < len(self.components):
            self._context.has_unreadable_file = True

        # 2. Make their records.
        for component in _sources_first(opened):
            self.records[component.path.stem] = None
            with self._problems.catching(component.keys.table.place):
                self._add(component, converter_with(component.keys.node("theme")))
        if None in self.components.values():
            self._context.has_unreadable_file = True

        # 3. Work out their values, which may refer to each other.
        for name, readable in self.readable.items():
            check_records(readable, self._problems)
            check_field_slips(readable, self._problems)
            warn_of_braces(readable, self.keys[name], self._scope, self._problems)

    def _open_files(self, listed: Sequence[str]) -> list[OpenedComponent]:
        opened = []
        for path, node in self._parse_files(listed).items():
            if self._is_taken(path.stem) or is_game_file(path):
                self._problems.error(top_of(path), f"two files are called {quoted(path.stem)}", "rename one of them")
                continue
            self.components[path.stem] = None
            self.records[path.stem] = None
            if node:
                with self._problems.catching(node.place):
                    opened.append(open_component(path, node, self._kinds, self._problems, self._context.memo))
                    del self.records[path.stem]  # since it has no fault, and is only waiting to be read
        return opened

    def _parse_files(self, listed: Sequence[str]) -> dict[Path, Node | None]:
        """Parse the files that are components, and leave out those that only hold another's entries."""
        folder = self._location.folder
        lone_file = self._location.lone_file
        if lone_file and not self._location.game_file:
            return {lone_file: read_lone_file(lone_file, self._choices.encoding, self._context, self._kinds)}
        paths = component_files(folder, listed, lone_file)
        nodes = {path: read_file(path, self._choices.encoding, self._context) for path in paths}
        data_files = data_files_named_in(nodes, self._kinds)
        if not lone_file:
            note_unread_files(folder, {*paths, *data_files}, self._problems)
            note_unread_sheets(nodes, self._kinds, self._context)
        for path in data_files.intersection(nodes):
            is_asked_for = path == lone_file or path.stem in listed
            if not is_asked_for and not is_component(nodes[path], self._kinds):
                del nodes[path]
        return nodes

    def _open_book_folder(self) -> OpenedComponent:
        folder = self._location.folder
        path = folder / f"{self._location.name}.yaml"
        self.components[path.stem] = None
        return open_component(path, markdown_booklet(folder), self._kinds, self._problems, self._context.memo)

    def _open_pictures(self) -> list[OpenedComponent]:
        """Take the folder's pictures, if it has any, as a deck."""
        from printkit.content.components.picture_decks import picture_deck, pictures_in

        folder = self._location.folder
        if not pictures_in(folder):
            return []
        path = folder / f"{self._location.name}.yaml"
        self.components[path.stem] = None
        deck = picture_deck(folder, self._choices.card_size, self._context)
        return [open_component(path, deck, self._kinds, self._problems, self._context.memo)]

    def _open_in_game_file(self, game_keys: Keys) -> Iterator[OpenedComponent]:
        """Open each component that game.yaml asks for by a key, with yes or with its own keys. That is its name."""
        for name in keys_at("game", self._kinds):
            node = game_keys.node(name)
            if node is None or (isinstance(node, Scalar) and not game_keys.flag(name)):
                continue
            place = game_keys.table.key_places[name]
            if self._is_taken(name):
                self._problems.error(place, f"another component is already called {quoted(name)}", "rename that file")
                continue
            self.components[name] = None
            kind = self._kinds[name].load()
            written = None if isinstance(node, Scalar) else node
            keys = Keys(written, {**COMMON_KEYS, **kind.own_keys}, name, self._problems, place)
            yield OpenedComponent(self._location.folder / f"{name}.yaml", kind, keys)

    def _is_taken(self, name: str) -> bool:
        return name.casefold() in map(str.casefold, self.components)

    def _add(self, opened: OpenedComponent, converter: Converter) -> None:
        component = read_component(opened, converter, self._scope, self._choices)
        name = component.name
        records = component.records
        if len(records) + sum(len(others or ()) for others in self.records.values()) > MOST_CARDS:
            raise Fault(f"with this file the game has more than {MOST_CARDS:,} cards")
        self.components[name] = component
        self.records[name] = records
        self.keys[name] = opened.keys
        for form in ("NFC", "NFD"):  # a name that is pasted from a file's may be either
            self._scope.setdefault(normalize(form, field_key(name)), records)
        self._context.budget.allow_for(len(records))

    def to_print(self, listed: Sequence[Scalar]) -> list[Component]:
        """Choose those that print, in order: the ones that game.yaml lists, and then the rest."""
        self._check_listed(listed)
        readable = self.readable
        if self._location.lone_file:
            wanted = [self._location.lone_file.stem]
        else:
            wanted = [entry.text for entry in listed]
            wanted += [name for name, component in readable.items() if component.kind.prints_unlisted]
        printed = {}
        for typed in wanted:
            name = typed if typed in readable else spelled_as_in(readable, typed)
            if name in readable:
                printed[name] = readable[name]
        if not printed and not self._problems.has_errors:
            hint = 'add a YAML file that has "cards:" in it'
            if readable:
                hint += ', or list a table under "components:" in game.yaml'
            self._problems.error(self._location.place, "there is nothing here to print", hint)
        return list(printed.values())

    def other_than(self, printed: Sequence[Component]) -> tuple[Component, ...]:
        """Give the components that are only read."""
        names = {component.name for component in printed}
        return tuple(component for name, component in self.readable.items() if name not in names)

    def _check_listed(self, listed: Sequence[Scalar]) -> None:
        known = KnownNames(self.components)
        for entry in listed:
            if entry.text not in self.components:
                hint = suggest(Path(entry.text).stem, known) or f"add a file {entry.text}.yaml"
                self._problems.error(entry.place, f"the game has no component called {quoted(entry.text)}", hint)

    def counts(self) -> dict[str, int]:
        """Count how many of each print, and check that against its `count` and the limit."""
        counts: dict[str, int] = {}
        total = 0
        for name, component in self.readable.items():
            keys = self.keys[name]
            scope = scope_of(component, self._scope)
            counts[name] = 1  # if its copies are at fault
            with self._problems.catching(component.place):
                counts[name] = component.kind.count(component.records, keys, scope)
                _check_count(component, keys.node("count"), scope)
            if total <= MOST_CARDS < total + counts[name]:
                message = f"with copies, this brings the game to more than {MOST_CARDS:,} cards"
                self._problems.error(component.place, message, "split it into several games")
            total += counts[name]
        return counts

    def brought_by(self, owner: Component, count: int) -> list[Component]:
        """Make the components that one adds to the game, such as a deck's tuck box."""
        keys = self.keys[owner.name]
        brought = []
        for key in owner.kind.brings:
            node = keys.node(key)
            if node is None:
                continue
            kind: BroughtKind = self._kinds[key].load()
            with self._problems.catching(node.place):
                if component := kind.brought_by(owner, keys, count, self.components):
                    brought.append(component)
        return brought


def _sources_first(opened: Sequence[OpenedComponent]) -> Iterator[OpenedComponent]:
    """Put the components that are made from others last, and each after its own sources."""
    waiting = {}
    sources = {}
    for component in opened:
        if component.kind.sources(component.keys) or "generate" in component.keys:
            waiting[component.path.stem] = component
            sources[component.path.stem] = _sources_of(component)
        else:
            yield component

    def unread_sources(name: str) -> int:
        return len(sources[name].intersection(map(field_key, waiting)))

    while waiting:
        yield waiting.pop(min(waiting, key=unread_sources))


def _sources_of(component: OpenedComponent) -> set[str]:
    """Give the keys of the names by which a component may be made from others."""
    names = list(component.kind.sources(component.keys))
    for node in component.keys.entries("generate").values.values():
        if isinstance(node, Scalar):  # a component's name, or an expression
            names.append(node.text)
            with suppress(Fault):  # which is reported when the list is read
                names += parse_expression(node.text).names
    return set(map(field_key, names))


def _check_count(component: Component, stated: Node | None, scope: Scope) -> None:
    records = component.records
    kind = component.kind
    if not records and not kind.may_be_empty:
        raise Fault(f"{component.title} has no {kind.plural}", 'add one, as in "- name: Healing Draught"')
    if stated is None:
        return
    for record in records:
        record.peek("copies")  # a count that is at fault would make the total look wrong
    expected = evaluate_count(stated, "count", scope.inner)
    if records.total == expected:
        return
    remedy = "add" if expected > records.total else "take out"
    hint = f"{remedy} {plural(abs(expected - records.total), kind.noun)}, or change the count"
    message = f"{component.title} has {plural(records.total, kind.noun)}, but its count is {expected}"
    raise Fault(message, hint, stated.place).counting(records.total)
