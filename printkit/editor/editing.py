"""The game as one request finds it, with the changes that the request makes."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from printkit.base.refusals import Refusal
from printkit.content.model import Component, Game, own_components
from printkit.content.records import Record
from printkit.editing import decks
from printkit.editing.deck_files import DeckFiles, open_around
from printkit.editing.folder import Changes
from printkit.preview.snapshot import Snapshot
from printkit.source.splicing.tree_text import TreeText


class Editing:
    def __init__(self, snapshot: Snapshot, changes: Changes, is_lone: bool, is_again: bool = False) -> None:
        """`is_again` is for a run of typing, whose start has already been compared with what the user saw."""
        self.snapshot = snapshot
        self.changes = changes
        self.is_lone = is_lone
        self.is_again = is_again
        changes.old_encoding = snapshot.game.encoding if snapshot.game else None

    @property
    def game(self) -> Game:
        if self.snapshot.game is None:
            raise Refusal("the game cannot be read", "see the list of problems")
        return self.snapshot.game

    def component(self, name: str) -> Component:
        for component in own_components(self.game):
            if component.name == name:
                return component
        raise Refusal(f'"{name}" is gone, or its file has an error', "see the list of problems")

    def deck(self, name: str, records: Collection[Record] = (), mentioning: Collection[str] = ()) -> DeckFiles:
        """Opens a deck's files. Of a long list, it parses only these records, and those that mention these names."""
        open_around(self.game, self.component(name), self.changes, records, mentioning)
        return self.whole_deck(name)

    def whole_deck(self, name: str) -> DeckFiles:
        return DeckFiles(self.game, self.component(name), self.changes)

    def records_by_id(self, component: Component) -> dict[str, Record]:
        return dict(zip(self.snapshot.ids[component.name].ids, component.records, strict=True))

    def records(self, component: Component, ids: Sequence[object]) -> list[Record]:
        known = self.records_by_id(component)
        if not all(isinstance(card, str) and card in known for card in ids):
            raise Refusal(f"that {component.schema.noun} is no longer in {component.title}")
        return [known[str(card)] for card in ids]

    def with_encodings(self) -> Changes:
        """Gives the changes, once each deck has told them the encoding of its data file."""
        if self.snapshot.game:
            for component in own_components(self.snapshot.game):
                with suppress(Refusal):
                    self.deck(component.name)
        return self.changes

    def theme_holder(self, deck: DeckFiles) -> TreeText:
        """Gives the file in which to change the theme: the game's, unless the deck's own theme would hide that."""
        if self.is_lone or "theme" in deck.keys:
            return deck.settings
        return decks.game_settings(self.game, self.changes)
