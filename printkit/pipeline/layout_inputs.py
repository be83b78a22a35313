"""The inputs of layout, and their states in this reading, by which the memo tells what may be reused.

What a card reads is tracked: other cards, files, translations and pictures of cards. What bears on every card of a
component is taken whole, so a new key of the game, the job or the component counts without being named here.
"""

from collections.abc import Hashable
from contextlib import suppress
from functools import partial

from printkit.base.memo import Inputs
from printkit.base.problems import AlreadyReported, Fault
from printkit.base.reads import FONT_FILES, NUMBER, Read
from printkit.content.editions.edition import Edition
from printkit.content.editions.own_words import OWN
from printkit.content.model import Component
from printkit.content.records import Records
from printkit.deliver.job import Job
from printkit.layout.cards.sides import COPY, PART
from printkit.layout.documents.page_numbers import ICON_ARTISTS, PAGE_NUMBERS
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.resources import Resources
from printkit.layout.text.languages import usual_language_in
from printkit.pipeline.signatures import digest, holds_a_record, parts_but, places_in, signature
from printkit.source.nodes import Node

# The late values that are settled by a result's key, or within the work itself.
_SETTLED_ELSEWHERE = frozenset((NUMBER, COPY, PART, PAGE_NUMBERS, ICON_ARTISTS))
# The parts of a game that are tracked by being read, or that change nothing that is drawn.
_NOT_FOR_EVERY_CARD = ("components", "data", "counts", "same_backs", "verdicts")


class LayoutInputs:
    def __init__(self, resources: Resources, job: Job) -> None:
        game = resources.game
        self._resources = resources
        self._memo = resources.context.memo
        self._components = {component.name: component for component in (*game.components, *game.data)}
        self._fingerprints = Fingerprints()
        self._inputs: dict[tuple[str, frozenset[Read]], Inputs] = {}
        self._game = parts_but(game, *_NOT_FOR_EVERY_CARD)
        # Fonts that one component's theme adds are there for the others too.
        themes = [component.theme for component in self._components.values()]
        self._setting = signature((self._game, game.language, job, themes)), _edition_as_a_whole(game.edition)
        settings = [value for name, value in game.scope.items() if name != "components" and type(value) is not Records]
        self._settings_hold_a_card = holds_a_record(signature(settings))
        self._memo.watch("component", self._component_state)
        self._memo.watch("field", self._field_state)
        self._memo.watch("drawing", self._drawing_state)
        self._memo.watch("quiz", self._quiz_state)
        self._memo.watch("players", lambda read: game.facts["players"])

    def setting_of(self, component: Component) -> Hashable:
        """Give the signature of all that bears on every card of the component."""
        themes = self._themes(component)
        signed = self._memo.each(("themes", component.name), None, themes, lambda index: signature(themes[index]))
        return self._setting, signature(_all_but_entries(component)), *signed

    def places_of(self, component: Component) -> list[object]:
        """List where all of that is typed."""
        edition = self._resources.game.edition
        typed = places_in((self._game, _all_but_entries(component), self._themes(component)))
        return [*typed, edition.catalog.file.lines, edition.in_source.file.lines]

    def _themes(self, component: Component) -> list[Node]:
        with self._resources.context.log.set_aside():
            themes = self._resources.theme_layers(component)
        return list(filter(None, self._resources.game.edition.with_its_layer(*themes)))

    def of(self, own: str, reads: frozenset[Read]) -> Inputs:
        """Give the inputs of work on the component `own` that made these reads. Its own entries are in its key."""
        if (own, reads) not in self._inputs:
            others = self.components_among(own, reads)
            inputs = {FONT_FILES, *(Read("component", name) for name in others)}
            for read in reads - _SETTLED_ELSEWHERE:
                if read.kind not in ("component", "field") or read.name in others:
                    inputs.add(read)
            self._inputs[own, reads] = self._memo.inputs(frozenset(inputs))
        return self._inputs[own, reads]

    def components_among(self, own: str, reads: frozenset[Read]) -> set[str]:
        """Name the components whose records were reached, other than the one that was being worked on."""
        names = {read.name for read in reads if read.kind == "component" or (read.kind == "field" and read.name != own)}
        if "" in names or self._settings_hold_a_card:
            return (names - {""}) | self._components.keys()
        return names

    def _component_state(self, read: Read) -> object:
        """Give what can be known of a component's records without reading a field."""
        component = self._components.get(read.name)
        if component is None:
            return None
        counts = [(record.name, record.copies) for record in component.records]
        return signature(_all_but_entries(component)), counts

    def _field_state(self, read: Read) -> object:
        """Give one field of every record."""
        component = self._components.get(read.name)
        if component is None:
            return None
        if read.field in component.fields or read.field == "copies":
            return digest([record.values.get(read.field) for record in component.records])
        return digest([record.entry.values.get(read.field) for record in component.records])

    def _quiz_state(self, read: Read) -> object:
        component = self._components.get(read.name)
        if component is None:
            return None
        from printkit.content.quiz.decks import quiz_of

        return repr(self._memo.record(partial(quiz_of, component.schema)).value)

    def _drawing_state(self, read: Read) -> object:
        drawn = self._memo.record(partial(self._look_of, read.name))
        if drawn.value is None or drawn.problems:
            return object()  # which is like no other
        return drawn

    def _look_of(self, name: str) -> str | None:
        cards = self._resources.art.cards
        assert cards is not None
        with suppress(Fault, AlreadyReported, OSError):
            return self._fingerprints.of(cards(name, self._resources.game.place))
        return None


def _all_but_entries(component: Component) -> object:
    return component, component.records.facts, component.records.sorted_by


def _edition_as_a_whole(edition: Edition) -> Hashable:
    """Give all of an edition but the game's own texts, which are tracked one by one."""
    parts: list[Hashable] = [edition.source, edition.language, edition.has_own_words]
    for catalog in (edition.catalog, edition.in_source):
        parts += [catalog.plural_forms, usual_language_in(catalog.file)]
        for message, translation in catalog.translations.items():
            if message.context == OWN:
                parts.append((message, translation.forms, translation.is_ready))
    return tuple(parts)
