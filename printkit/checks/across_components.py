"""The checks that need both the content and what was drawn from it."""

from collections import Counter
from collections.abc import Callable, Collection

from printkit.base.problems import Problems
from printkit.base.reads import Read
from printkit.checks.columns import may_be_unprinted
from printkit.content.fields.declarations import Field
from printkit.content.model import Component, Game
from printkit.content.records import Record
from printkit.content.richtext.wording import quoted
from printkit.layout.kit import Part, Piece


def check_same_backs(game: Game, laid: Callable[[Component], Part | None], problems: Problems) -> None:
    decks = {component.name: component for component in (*game.components, *game.data) if component.is_deck}
    pieces: dict[str, dict[int, Piece]] = {}
    for rule in game.same_backs:
        backs = []
        for card in rule.cards:
            deck = laid(decks[card.schema.component]) if card.schema.component in decks else None
            if deck and deck.is_deck:
                if deck.name not in pieces:
                    pieces[deck.name] = {piece.number: piece for piece in deck.pieces}
                backs.append((card, (pieces[deck.name][card.number].back, deck.size[:2], deck.shape)))
        if not backs:
            continue
        usual = Counter(back for _, back in backs).most_common(1)[0][0]
        model = next(card for card, back in backs if back == usual)
        for card, back in backs:
            if back != usual:
                message = f"from behind, {_named(card, model)} can be told apart from {_named(model, card)}"
                hint = rule.reason or "give them the same back and size, with nothing on it that depends on the card"
                problems.error(card.place_of("back"), message, hint)


def _named(card: Record, other: Record) -> str:
    return quoted(card.name) + ("" if card.schema is other.schema else f" in {card.schema.component}")


def _is_checked(field: Field) -> bool:
    return field.unique or field.least is not None or field.most is not None or (field.items or field).mutual


def check_unused_fields(game: Game, reads: Collection[Read], problems: Problems) -> None:
    for component in (*game.components, *game.data):
        used = {read.field for read in reads if read.kind == "field" and read.name == component.name}
        for key, field in component.fields.items():
            if key == "name" or key in used or key in component.schema.notes or _is_checked(field):
                continue
            places = (record.entry.key_places[key] for record in component.records if key in record.entry.values)
            if place := next(places, None):
                is_data = component in game.data
                hint = (
                    f'to print this table, list {component.name} under "components" in game.yaml'
                    if is_data and not used
                    else f"show it in a template with {{{{ {component.schema.noun}.{key} }}}}, or take it out"
                )
                hint += f' with "leave_out: [{key}]"' * (key in component.headers and hint.endswith("out"))
                report = problems.note if may_be_unprinted(component, key) else problems.warning
                report(place, f"nothing prints or checks the field {quoted(field.label or key)}", hint)
