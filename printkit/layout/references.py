"""The names in templates. Each is followed from the components that it draws, to know whose cards it has."""

from collections.abc import Hashable, Iterator
from contextlib import suppress

from printkit.base.limits import MOST_NESTING
from printkit.base.places import Place
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.content.keys import series
from printkit.content.model import Component
from printkit.content.references.expressions import read_loop
from printkit.content.references.index import ANY_DECK
from printkit.content.references.meanings import (
    ABSENT,
    OTHER,
    CardOf,
    CellOf,
    NameMeanings,
    TypedWords,
    ValueMeaning,
    WholeDeck,
    meaning,
    pairs_in,
    spots_in,
)
from printkit.content.references.reader import ReferenceReader, values_in
from printkit.layout.boxes.properties import CONTROL_KEYS
from printkit.layout.boxes.short_forms import spelt_out
from printkit.layout.kinds import KINDS
from printkit.source.nodes import Node, Scalar, Series, Table
from printkit.template.library import TEMPLATE_KEYS, TemplateFile, TemplateLibrary

_NOT_BOXES = ("printkit", "drawn_for", "params", "let", "theme", "parts")
_MOST_BOXES = 300_000  # parts that use each other twice over could be followed for ever
_TURNS_FOR_A_SECTION = 100


class TemplateReader:
    def __init__(self, reader: ReferenceReader, library: TemplateLibrary) -> None:
        self._reader = reader
        self._library = library
        self._reached: set[TemplateFile] = set()
        self._entered: set[Hashable] = set()
        self._blind_uses: list[NameMeanings] = []  # the names round each `use` whose part is known only on a card
        self._depth = 0
        sections = sum(len(deck.records) for deck in reader.decks.values() if deck.kind.is_prose)
        self._boxes_left = _MOST_BOXES + _TURNS_FOR_A_SECTION * sections

    def read_usual(self, component: Component) -> None:
        """Follow a component's template."""
        self._draw(component, component.template_or_usual, self._reader.value(component.given))

    def read_component(self, component: Component) -> None:
        """Follow a component's template and its back, and those that its cards have of their own."""
        self.read_usual(component)
        self._read_back(component, component.back)
        given = self._reader.value(component.given)
        for entry in component.typed.entries:
            own = entry.values.get("template")
            if isinstance(own, Scalar):
                self._draw(component, own, given)
            self._read_back(component, entry.values.get("back"))

    def read_the_rest(self, names: list[str]) -> None:
        """Follow those of these templates that nothing was seen to use."""
        unknown = dict.fromkeys(("card", "token", "row", "section"), meaning(CardOf(ANY_DECK)))
        unknown |= dict.fromkeys(("component", "cards", "tokens", "rows"), meaning(WholeDeck(ANY_DECK)))
        scopes = [*self._blind_uses] or [unknown | self._reader.game_names]
        files = [self._find(name, self._reader.game.place, None) for name in names]
        for file in filter(None, files):
            self._read_unreached(file, scopes)
        for file in filter(None, files):
            parts = [self._find(name, self._reader.game.place, file) for name in file.keys.entries("parts").values]
            for part in filter(None, parts):
                self._read_unreached(part, scopes)

    def _read_unreached(self, file: TemplateFile, scopes: list[NameMeanings]) -> None:
        if file not in self._reached:
            for names in scopes:
                self._enter(file, names, ABSENT, blank=meaning(CardOf(ANY_DECK)))

    def _read_back(self, component: Component, back: Node | None) -> None:
        if back:
            own = values_in(back).get("template")
            name = own if isinstance(own, Scalar) else Scalar("back", back.place)
            self._draw(component, name, self._reader.value(back))

    def _draw(self, component: Component, name: Scalar, given: ValueMeaning) -> None:
        if name.place != component.place:
            self._reader.lookups.note_all("file", self._reader.words(name))
        if file := self._find(name.text, name.place, None):
            names = self._reader.names_in(component)
            if component.is_deck:
                names = self._reader.names_on_a_card(component)
            self._enter(file, names, given)

    def _find(self, name: str, place: Place, user: TemplateFile | None) -> TemplateFile | None:
        with suppress(Fault, AlreadyReported):  # which a build reports
            return self._library.find(name, place, user)
        return None

    def _enter(
        self, file: TemplateFile, names: NameMeanings, given: ValueMeaning, blank: ValueMeaning = ABSENT
    ) -> None:
        """Follow a template or a part with these values for its params. `blank` stands for a param that has none."""
        key = file, frozenset(names.items()), given
        if key in self._entered or self._depth > MOST_NESTING // 4:
            return
        self._entered.add(key)
        self._reached.add(file)
        keys = file.keys.table.values
        inner = dict(names)
        for param, default in values_in(keys.get("params")).items():
            usual = self._reader.value(default, dict(inner))
            value = self._given(given, param)
            inner[param] = (value | usual) or blank
        names = self._with_let(keys.get("let"), inner)
        self._depth += 1
        for section, node in keys.items():
            if section in TEMPLATE_KEYS and section not in _NOT_BOXES:
                self._read_boxes(node, file, names)
        self._depth -= 1

    def _given(self, given: ValueMeaning, param: str) -> ValueMeaning:
        value = given & OTHER  # a map that is known only on a card may have any key
        for key, item in pairs_in(given):
            if param in [spot.words for spot in spots_in(key)]:
                value |= item
        return value

    def _with_let(self, let: Node | None, names: NameMeanings) -> NameMeanings:
        for name, node in values_in(let).items():
            names = {**names, name: self._reader.value(node, names)}
        return names

    def _read_boxes(self, node: Node | None, file: TemplateFile, names: NameMeanings) -> None:
        for box in series(node) if node else ():
            if isinstance(box, Series):
                continue
            try:
                kind, table = spelt_out(box, KINDS, Problems())
            except Fault:
                continue
            for inner in self._turns(table, names):
                self._boxes_left -= 1
                if self._boxes_left < 0:
                    self._reader.index.unread.append(box.place.file.name)
                    return
                self._read_box(kind, table, file, inner)

    def _turns(self, box: Table, names: NameMeanings) -> list[NameMeanings]:
        loop = box.values.get("for")
        if isinstance(loop, Scalar):
            return read_loop(self._reader.text(loop), names, self._reader.lookups)
        return [names]

    def _read_box(self, kind: str, box: Table, file: TemplateFile, names: NameMeanings) -> None:
        names = self._with_let(box.values.get("let"), names)
        test = self._reader.expression(box.values.get("if"), names)
        self._read_boxes(box.values.get("else"), file, names)
        # A built-in template has a branch for all that a section could have. All of a user's own is followed.
        if not test and box.place.file in self._library.built_in:
            return
        declared = KINDS[kind]
        for key, node in box.values.items():
            if key in CONTROL_KEYS or key == "with":
                continue
            if key == "use":
                self._use(self._reader.value(node, names), box, file, names)
            elif key == "pattern" and isinstance(node, Scalar):
                self._use(self._reader.value(node, names), box, file, names, "patterns/")
            elif key in declared.nested_keys or (key == kind and declared.holds_boxes):
                self._read_boxes(node, file, names)
            else:
                self._reader.value(node, names)

    def _use(self, name: ValueMeaning, box: Table, file: TemplateFile, names: NameMeanings, folder: str = "") -> None:
        given = self._reader.value(box.values.get("with"), names)
        self._reader.lookups.note_all("file", name)
        if not folder and name >= OTHER and box.place.file not in self._library.built_in:
            self._blind_uses.append(names)
        for words in set(self._words_in(name)):
            if part := self._find(folder + words, box.place, file):
                self._enter(part, names, given)

    def _words_in(self, name: ValueMeaning) -> Iterator[str]:
        for sense in name:
            if isinstance(sense, TypedWords):
                yield sense.spot.words
            elif isinstance(sense, CellOf):
                yield from (spot.words for spot in self._reader.lookups.cells(sense))
