"""A renamed card or deck takes its references with it."""

from pathlib import Path

from printkit.base.folders import is_a_built_in_template
from printkit.base.refusals import Refusal
from printkit.content.model import Component, Game, own_components
from printkit.content.records import name_key
from printkit.content.references.definitions import name_spot, typed_names
from printkit.content.references.index import ANY_DECK, Reference
from printkit.editing.respelling import Respelling
from printkit.pipeline.references import reference_index


def is_built_in(reference: Reference) -> bool:
    return is_a_built_in_template(Path(reference.spot.text.place.file.name))


def follow_card(respelling: Respelling, deck: Component, old: str, new: str) -> None:
    """Give the new name to all that refers to a card. Its own name is the caller's to change."""
    game = respelling.game
    references = [reference for reference in reference_index(game).to("card", old) if not is_built_in(reference)]
    namesakes = [other for other in own_components(game) if name_key(old) in other.records.by_name]
    ours = _decks_with_the_same_card(deck, old, namesakes, references)
    others = {other.name for other in namesakes} - ours
    ours |= _decks_that_leave_it_out(game, deck, old)
    for reference in references:
        if reference.owners & ours and reference.owners & others:
            place = reference.spot.place
            where = f"line {place.line} of {respelling.changes.folder.name_of(place.file.name)}"
            message = f'{where} also names the "{old}" of {min(reference.owners & others)}'
            raise Refusal(message, "change that line, so that it is about only one of them")
        if reference.owners & ours or (reference.owners == {ANY_DECK} and not others):
            respelling.follow(reference, new)


def _decks_with_the_same_card(
    deck: Component, name: str, namesakes: list[Component], references: list[Reference]
) -> set[str]:
    """Name the decks whose card is renamed with this one: they read its row too, or their name refers to it."""
    typed_at = {}
    for other in namesakes:
        if spot := name_spot(other, other.records.by_name[name_key(name)][0]):
            typed_at[other.name] = spot.text.key
    ours = {deck.name}
    while True:
        changing = {typed_at.get(known) for known in ours}
        changing |= {reference.spot.text.key for reference in references if reference.owners & ours}
        more = {other for other, key in typed_at.items() if key in changing} - ours
        if not more:
            return ours
        ours |= more


def _decks_that_leave_it_out(game: Game, deck: Component, name: str) -> set[str]:
    """Name the decks that read the card's row but do not keep it, since their `where` may go by its name."""
    records = deck.records.by_name.get(name_key(name))
    spot = name_spot(deck, records[0]) if records else None
    if spot is None:
        return set()
    found = set()
    for other in own_components(game):
        if "where" not in other.typed.keys or name_key(name) in other.records.by_name:
            continue
        if any(typed.text.key == spot.text.key for typed in typed_names(other)):
            found.add(other.name)
    return found


def follow_deck(respelling: Respelling, deck: Component, new: str) -> None:
    """Give the new name to all that refers to a component, or to one that is called after it, as its box is."""
    game = respelling.game
    index = reference_index(game)
    for component in (*game.components, *game.data):
        if component.schema is deck.schema:
            for reference in index.to("component", component.name):
                if not is_built_in(reference):
                    respelling.follow(reference, new + component.name.removeprefix(deck.name))
