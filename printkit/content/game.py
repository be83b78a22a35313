"""Reading a whole game: game.yaml, every component beside it, and the rules over them all."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from unicodedata import normalize

from printkit.base.counts import plural
from printkit.base.file_names import ByFileName, composed, spelled_as_in
from printkit.base.files import shown
from printkit.base.known_names import KnownNames, suggest
from printkit.base.languages import ENGLISH, parse_language
from printkit.base.limits import MOST_CARDS
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault
from printkit.base.reads import PLAYERS, Read, Watched
from printkit.content.choices import Choices
from printkit.content.components.consistency import check_records
from printkit.content.components.picture_decks import picture_deck, pictures_in
from printkit.content.components.reading import component_keys, read_component, title_from
from printkit.content.components.rulebooks import is_markdown, markdown_booklet, warn_of_braces
from printkit.content.components.tuck_box import tuck_box_of
from printkit.content.context import GameContext
from printkit.content.editions.edition import read_edition
from printkit.content.expressions.scope import Scope
from printkit.content.fields.convert import Converter
from printkit.content.fields.declarations import Field
from printkit.content.fields.doubts import warn_of_thousands_in_tests
from printkit.content.fields.resolve import evaluate_count
from printkit.content.fields.slips import check_field_slips
from printkit.content.game_folder import (
    component_files,
    data_files_named_in,
    game_file,
    is_component,
    is_game_file,
    note_unread_files,
    note_unread_sheets,
)
from printkit.content.game_settings import read_players, read_settings
from printkit.content.keys import Keys
from printkit.content.model import Component, ComponentKind, Game, scope_of
from printkit.content.records import Records, field_key
from printkit.content.richtext.wording import quoted
from printkit.content.rules.run import RuleChecker
from printkit.source.decoding import code_page_of
from printkit.source.formats import data_suffixes
from printkit.source.nodes import Node, Scalar, Table
from printkit.source.read import read_rows, read_yaml

GAME_KEYS = {
    "printkit": "The format's version: 1.",
    "title": "The game's title.",
    "description": "A sentence or two for the kit's cover.",
    "credits": "Who made the game, and where it appeared.",
    "language": "The code of the language that it is written in, such as fr.",
    "players": "A number, or min, default and max.",
    "settings": "Values that expressions can read and --set can change.",
    "bring": "What players need besides the print: dice, pencils.",
    "theme": "Fonts, colours, text styles and icons.",
    "components": "The components to print, in order.",
    "rules": "What must be true across components.",
}
CREDITS_KEYS = {
    "designer": "Who designed the game.",
    "source": "Where it appeared.",
    "notes": "Anything else that the credits should say.",
}


def _start_of(path: Path) -> Place:
    return Place(SourceFile(shown(path)))


def read_game(path: Path, choices: Choices, context: GameContext) -> Game:
    """`path` is a folder or one file. A file that is part of a game is read with the rest of it, and prints alone."""
    return _GameReader(path.parent if is_game_file(path) else path, choices, context).read()


class _GameReader:
    def __init__(self, path: Path, choices: Choices, context: GameContext) -> None:
        self._lone = None if path.is_dir() else path
        self._folder = path.parent if self._lone else path
        self._name = path.stem if self._lone else path.resolve().name
        self._choices = choices
        self._context = context
        self._problems = context.problems
        self._game_file = game_file(self._folder)
        self._place = _start_of(self._game_file or path)
        self._records: dict[str, Records | None] = ByFileName()
        self._components: dict[str, Component | None] = ByFileName()
        self._keys: dict[str, Keys] = {}
        self._scope = Scope.of(context)

    def read(self) -> Game:
        context = self._context
        node = self._read_file(self._game_file) if self._game_file else None
        keys = Keys(node, GAME_KEYS, "game.yaml", self._problems, self._place)
        keys.check_version()
        self._theme = keys.node("theme")
        written_in = keys.parsed("language", parse_language, ENGLISH)
        choices = self._choices
        edition = self._edition = context.edition = read_edition(
            self._folder, written_in, choices.language, choices.is_untranslated, context
        )
        self._choices = replace(choices, encoding=choices.encoding or code_page_of(written_in.base))
        context.language = written_in.code if "language" in keys else ""
        converter = Converter(self._records, self._problems, context.language)
        self._converter = converter.with_themes(*edition.with_its_layer(self._theme))
        title = keys.text("title", title_from(self._name))
        is_unreadable = self._game_file is not None and node is None
        players = None if is_unreadable else read_players(keys, title, self._choices.players)
        settings = (
            {}
            if is_unreadable
            else read_settings(keys, self._translating("settings"), context.language, self._choices.settings, title)
        )
        facts = self._facts(keys, title) | {"min_players": players and players.least}
        facts |= {"max_players": players and players.most, "players": players and players.chosen}
        self._scope |= settings | {"game": facts, "components": Watched(self._records, Read("component", ""))}
        if players:
            self._scope["players"] = Watched(players.chosen, PLAYERS)
        self._context.has_unreadable_file = is_unreadable
        self._read_components([entry.text for entry in keys.scalars("components")])
        printed = self._printed(keys)
        if self._lone and not self._game_file and printed:
            facts["title"] = printed[0].records.facts["title"]
        tests = [own.node(key) for own in (keys, *self._keys.values()) for key in ("where", "rules")]
        warn_of_thousands_in_tests(tests, self._context.language, self._problems)
        before_rules = self._problems.reports
        counts = self._counts()
        printed = list(self._with_boxes(printed, counts))
        checker = RuleChecker(title, self._components, self._scope, self._converter, self._problems)
        for name, component in self._components.items():
            checker.run(self._keys[name].node("rules") if component else None, component)
        checker.run(keys.node("rules"), None)
        checker.check_waivers()
        names = {component.name for component in printed}
        return Game(
            name=self._name,
            title=str(facts["title"]),
            folder=self._folder,
            place=self._place,
            components=() if is_unreadable or sum(counts.values()) > MOST_CARDS else tuple(printed),
            data=tuple(other for other in self._components.values() if other and other.name not in names),
            counts=counts,
            players=(players.least, players.most) if players else None,
            facts=facts,
            scope=self._scope,
            encoding=self._choices.encoding,
            theme=keys.node("theme"),
            keys=keys.table.values,
            same_backs=tuple(checker.same_backs),
            verdicts=self._problems.since(before_rules) if sum(counts.values()) <= MOST_CARDS else (),
        )

    def _translating(self, key: str) -> Converter:
        return self._converter.translating(None if key == "designer" else self._edition.under("game", key))

    def _facts(self, keys: Keys, title: str) -> dict[str, object]:
        def value(source: Keys, key: str, kind: Field) -> object:
            return source.read(key, lambda node: self._translating(key).value(node, kind, key), None)

        credits = Keys(keys.node("credits"), CREDITS_KEYS, "credits", self._problems, self._place)
        return {
            "name": self._name,
            "title": self._translating("title").value(
                Scalar(title, (keys.node("title") or keys.table).place, quoted=True), Field("text"), "title"
            ),
            "description": value(keys, "description", Field("rich")),
            "bring": value(keys, "bring", Field("list", items=Field("rich"))),
            "credits": {key: value(credits, key, Field("rich" if key == "notes" else "text")) for key in CREDITS_KEYS},
        }

    def _read_file(self, path: Path) -> Node | None:
        node = self._parse_file(path)
        if node:
            self._context.files.note_source(node.place.file)
        return node

    def _parse_file(self, path: Path) -> Node | None:
        with self._problems.catching(_start_of(path)):
            if is_markdown(path):
                return markdown_booklet(path)
            if self._context.files.admit(path).suffix.lower() not in data_suffixes():
                return read_yaml(path, self._problems, self._choices.encoding, self._context.memo)
            if rows := read_rows(
                path, self._problems, None, self._choices.encoding, self._context.language, self._context.memo
            ):
                return Table({"cards": rows}, {"cards": rows.place}, rows.place)
        return None

    def _read_components(self, listed: list[str]) -> None:
        opened: list[tuple[Path, ComponentKind, Keys]] = []
        paths = (
            [self._lone] if self._lone and not self._game_file else component_files(self._folder, listed, self._lone)
        )
        nodes = {path: self._read_file(path) for path in paths}
        data = data_files_named_in(nodes)
        if not self._lone:
            note_unread_files(self._folder, {*paths, *data}, self._problems)
            note_unread_sheets(nodes, self._context)
        for path, node in nodes.items():
            if path in data and path != self._lone and path.stem not in listed and not is_component(node):
                continue
            if path.stem.casefold() in map(str.casefold, self._components) or is_game_file(path):
                self._problems.error(_start_of(path), f"two files are called {quoted(path.stem)}", "rename one of them")
                continue
            self._components[path.stem] = self._records[path.stem] = None
            if node:
                with self._problems.catching(node.place):
                    opened.append((path, *component_keys(node, self._problems, self._context.memo)))
        if not self._components and pictures_in(self._folder):
            path = self._folder / f"{self._name}.yaml"
            self._components[path.stem] = self._records[path.stem] = None
            deck = picture_deck(self._folder, self._choices.card_size, self._context)
            opened.append((path, *component_keys(deck, self._problems, self._context.memo)))
        self._context.has_unreadable_file |= len(opened) < len(self._components)
        for path, *_ in opened:
            del self._records[path.stem]  # None would say that its fault has been reported
        for path, kind, keys in _sources_first(opened):
            self._records[path.stem] = None
            with self._problems.catching(keys.table.place):
                converter = self._converter.with_themes(*self._edition.with_its_layer(self._theme, keys.node("theme")))
                component = read_component(path, kind, keys, converter, self._scope, self._choices)
                if sum(len(records or ()) for records in (*self._records.values(), component.records)) > MOST_CARDS:
                    raise Fault(f"with this file the game has more than {MOST_CARDS:,} cards")
                self._components[path.stem] = component
                self._records[path.stem] = component.records
                self._keys[path.stem] = keys
                for form in ("NFC", "NFD"):  # a name that is pasted from a file's may be either
                    self._scope.setdefault(normalize(form, field_key(path.stem)), component.records)
                self._context.budget.allow_for(len(component.records))
        self._context.has_unreadable_file |= None in self._components.values()
        for known in filter(None, self._components.values()):
            check_records(known, self._problems)
            check_field_slips(known, self._problems)
            warn_of_braces(known, self._keys[known.name], self._scope, self._problems)
        self._converter.finder.explain_renames(self._problems)

    def _printed(self, keys: Keys) -> list[Component]:
        listed = []
        known = KnownNames(self._components)
        for entry in keys.scalars("components"):
            if entry.text not in self._components:
                hint = suggest(Path(entry.text).stem, known) or f"add a file {entry.text}.yaml"
                self._problems.error(entry.place, f"the game has no component called {quoted(entry.text)}", hint)
            listed.append(entry.text)
        readable = {name: component for name, component in self._components.items() if component}
        unlisted = [name for name, component in readable.items() if component.kind != "rows"]
        wanted = [self._lone.stem] if self._lone else listed + unlisted
        names = dict.fromkeys(name if name in readable else spelled_as_in(readable, name) for name in wanted)
        printed = [readable[name] for name in names if name in readable]
        if not printed and not self._problems.has_errors:
            hint = 'add a YAML file that has "cards:" in it'
            hint += ', or list a table under "components:" in game.yaml' if readable else ""
            self._problems.error(self._place, "there is nothing here to print", hint)
        return printed

    def _with_boxes(self, printed: list[Component], counts: dict[str, int]) -> Iterator[Component]:
        """Each box follows its deck, and is added to `counts`."""
        for component in printed:
            yield component
            keys = self._keys[component.name]
            box = None
            with self._problems.catching((keys.node("tuck_box") or keys.table).place):
                box = tuck_box_of(component, keys, counts[component.name], self._components)
            if box:
                counts[box.name] = 1
                yield box

    def _counts(self) -> dict[str, int]:
        counts: dict[str, int] = {}
        for name, component in self._components.items():
            if component is None:
                continue
            keys = self._keys[name]
            scope = scope_of(component, self._scope)
            copies = None if component.is_deck else keys.node("copies")
            counts[name] = component.records.total if component.is_deck else 1
            with self._problems.catching(component.place):
                if copies:
                    counts[name] = evaluate_count(copies, "copies", scope.inner)
                _check_count(component, keys.node("count"), scope)
            if sum(counts.values()) > MOST_CARDS >= sum(counts.values()) - counts[name]:
                message = f"with copies, this brings the game to more than {MOST_CARDS:,} cards"
                self._problems.error(component.place, message, "split it into several games")
        return counts


def _sources_first(opened: list[tuple[Path, ComponentKind, Keys]]) -> Iterator[tuple[Path, ComponentKind, Keys]]:
    """Generated components come last, and after any that they are made from."""
    yield from (entry for entry in opened if "generate" not in entry[2])
    waiting = {entry[0].stem: entry for entry in opened if "generate" in entry[2]}
    needs = {}
    for name, (_, _, keys) in waiting.items():
        sources = [node.text for node in keys.entries("generate").values.values() if isinstance(node, Scalar)]
        needs[name] = {*map(field_key, sources), *re.findall(r"\w+", composed(" ".join(sources)))}
    while waiting:
        yield waiting.pop(min(waiting, key=lambda name: len(needs[name].intersection(map(field_key, waiting)))))


def _check_count(component: Component, stated: Node | None, scope: Scope) -> None:
    records = component.records
    if not records and component.kind != "sections":
        raise Fault(f"{component.title} has no {component.kind}", 'add one, as in "- name: Healing Draught"')
    if stated is None:
        return
    for record in records:
        record.peek("copies")  # a count that is at fault would make the total look wrong
    expected = evaluate_count(stated, "count", scope.inner)
    if records.total != expected:
        noun = component.schema.noun
        gap = expected - records.total
        hint = f"{'add' if gap > 0 else 'take out'} {plural(abs(gap), noun)}, or change the count"
        message = f"{component.title} has {plural(records.total, noun)}, but its count is {expected}"
        raise Fault(message, hint, stated.place).counting(records.total)
