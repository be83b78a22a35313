"""A renamed field takes its references with it."""

from collections.abc import Sequence
from pathlib import Path

from printkit.base.hints import Hint
from printkit.base.places import SourceFile
from printkit.base.refusals import Refusal
from printkit.content.components.bare_sheets import guesses_of
from printkit.content.components.entries import uniform_key
from printkit.content.fields.declarations import ANY
from printkit.content.model import Component, own_components
from printkit.content.records import RESERVED_KEYS, field_key
from printkit.content.references.definitions import field_spots, translating_columns
from printkit.content.references.index import ANY_DECK, Reference
from printkit.editing.deck_files import HOW_TO_GET_SETTINGS, DeckFiles
from printkit.editing.respelling import Respelling
from printkit.editing.templates import copy_template, is_own, template_name, template_path, use_template
from printkit.pipeline.references import reference_index
from printkit.source.splicing.sheet_text import SheetText


def rename_field(decks: Sequence[DeckFiles], old: str, name: str) -> Respelling:
    """Rename the field with this key in some decks, and in any other that reads the same column."""
    if old == "name" and field_key(name) != old:
        hint = 'to print it under another heading, give it a label under "fields"'
        raise Refusal("the field name cannot be renamed, since printkit knows each card by it", hint)
    if old in RESERVED_KEYS:
        raise Refusal(f'"{old}" is printkit\'s own key, so it cannot be renamed')
    renaming = _FieldRenaming(_with_those_that_share(decks, old), old, name)
    renaming.gather()
    renaming.respelling.write()
    renaming.change_settings()
    return renaming.respelling


def _with_those_that_share(decks: Sequence[DeckFiles], key: str) -> list[DeckFiles]:
    first = decks[0]
    named = {deck.component.name for deck in decks}
    typed_at = {spot.key for deck in decks for spot in field_spots(deck.component, key)}
    sharing = list(decks)
    for other in own_components(first.game):
        if other.name not in named and any(spot.key in typed_at for spot in field_spots(other, key)):
            sharing.append(DeckFiles(first.game, other, first.changes))
    return sharing


def _are_two_fields(deck: Component, old: str, new: str) -> bool:
    """Tell a name that is taken from one that has been given by hand, to only the column or only its declaration."""
    if old in deck.fields and new in deck.fields:
        return True
    in_the_data = {key for entry in deck.typed.entries for key in entry.key_places}
    return old in in_the_data and new in in_the_data


class _FieldRenaming:
    def __init__(self, decks: list[DeckFiles], old: str, name: str) -> None:
        self._decks = {deck.component.name: deck for deck in decks}
        self._old = old
        self._name = name
        self._game = decks[0].game
        self._folder = decks[0].changes.folder
        self._others = [other for other in own_components(self._game) if other.name not in self._decks]
        self._copies: dict[str, str] = {}  # for each deck that needs one, the copy of its built-in template
        self.respelling = Respelling(self._game, decks[0].changes)

    def gather(self) -> None:
        for deck in self._decks.values():
            self._put_own_names(deck.component)
        is_anothers_too = any(self._old in other.fields for other in self._others)
        for reference in reference_index(self._game).to("field", self._old):
            decks = [self._decks[name] for name in sorted(reference.owners) if name in self._decks]
            is_in_the_game = is_own(self._folder, Path(reference.spot.text.place.file.name))
            if decks and is_in_the_game:
                self._refuse_if_shared(reference)
                self.respelling.follow(reference, self._name)
            elif decks and field_key(self._name) != self._old:
                for deck in decks:
                    self.respelling.follow(self._in_a_copy(reference, deck), self._name)
            elif reference.owners == {ANY_DECK} and is_in_the_game and not is_anothers_too:
                self.respelling.follow(reference, self._name)

    def change_settings(self) -> None:
        """Write down whatever printkit went by the field's old name to know."""
        for name, deck in self._decks.items():
            self._rename_an_empty_column(deck)
            if self._old in guesses_of(deck.component).values() or name in self._copies or self._loses_markup(deck):
                deck.keep_guesses({self._old: self._name})
            if name in self._copies:
                use_template(deck, self._copies[name])
            if self._loses_markup(deck):
                rich = deck.settings.get(("rich",)) or []
                listed = rich if isinstance(rich, list) else [rich]
                if self._name not in listed:
                    deck.settings.put(("rich",), [*listed, self._name])

    def _put_own_names(self, deck: Component) -> None:
        spots = field_spots(deck, self._old)
        key = uniform_key(self._name)
        if key != self._old and (key in RESERVED_KEYS or _are_two_fields(deck, self._old, key)):
            raise Refusal(f'the name "{self._name}" is taken in {deck.name}', "choose another")
        for spot in spots:
            self.respelling.put(spot, self._name)
        for column, code in translating_columns(self._game, deck, self._old).items():
            for spot in field_spots(deck, column):
                self.respelling.put(spot, f"{self._name}_{code}")

    def _refuse_if_shared(self, reference: Reference) -> None:
        if field_key(self._name) == self._old:
            return
        file = self._folder.name_of(reference.spot.text.place.file.name)
        others = [other for other in self._others if other.name in reference.owners]
        if having := [other.name for other in others if self._old in other.fields]:
            together = ",".join([*self._decks, *having])
            hint = Hint(f"to rename it in them all, give {together} as the component", "rename it in each under Text")
            raise Refusal(f"{file} also uses the field {self._old} of {having[0]}", hint)
        for other in others:
            if self._old in other.schema.assumed:  # which it may lack, as it may not lack a field of the user's own
                message = f"{file} also asks {other.name} for the field {self._old}"
                raise Refusal(message, f"give {other.name} a template of its own")

    def _in_a_copy(self, reference: Reference, deck: DeckFiles) -> Reference:
        """Move a reference from a template that is not the game's own to the deck's copy of it."""
        text = reference.spot.text
        path = Path(text.place.file.name)
        own_path = template_path(deck, template_name(deck))
        prints_it = f'the template {path.stem} prints the field "{self._old}" by that name'
        if own_path is None or own_path.resolve() != path.resolve():
            raise Refusal(prints_it, "keep the name, or first copy that template into the game's templates folder")
        if not deck.can_have_settings:
            raise Refusal(f"{prints_it}, and this deck has no YAML file to name a copy in", HOW_TO_GET_SETTINGS)
        name = deck.component.name
        if name not in self._copies:
            self._copies[name] = copy_template(deck)
        copy = SourceFile(str(self._folder.root / self._copies[name]), text.place.file.lines)
        moved = text._replace(place=text.place._replace(file=copy))
        return reference._replace(spot=reference.spot._replace(text=moved))

    def _loses_markup(self, deck: DeckFiles) -> bool:
        """Tell whether the field is rich text only because of its old name."""
        usual = deck.component.kind.usual_fields
        field = deck.component.fields.get(self._old)
        if field is None or field.place or usual.get(self._old, ANY).type != "rich":
            return False
        return usual.get(field_key(self._name), ANY).type != "rich"

    def _rename_an_empty_column(self, deck: DeckFiles) -> None:
        """Change a header that has no cell under it, and so is on no card."""
        if not deck.component.headers or deck.why_read_only or deck.component.renames:
            return
        if isinstance(deck.rows, SheetText):
            for header in deck.rows.headers:
                if field_key(header) == self._old and header != self._name:
                    deck.rows.rename_column(header, self._name)
