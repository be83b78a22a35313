"""The checks that need both the content and what was drawn from it."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Mapping

from printkit.base.problems import Problems
from printkit.base.reads import Read
from printkit.checks.columns import may_be_unprinted
from printkit.content.fields.declarations import Field
from printkit.content.model import Component, Game, SameBack
from printkit.content.records import Record
from printkit.content.richtext.wording import quoted
from printkit.layout.kit import Part


def check_same_backs(game: Game, laid: Callable[[Component], Part | None], problems: Problems) -> None:
    decks = {component.name: component for component in (*game.components, *game.data) if component.is_deck}
    backs: dict[str, dict[int, Hashable]] = {}  # by deck, and then by each card's number
    for rule in game.same_backs:
        for name in dict.fromkeys(card.schema.component for card in rule.cards):
            if name in decks and name not in backs:
                backs[name] = _backs_of(laid(decks[name]))
        _check_rule(rule, backs, problems)


def _backs_of(deck: Part | None) -> dict[int, Hashable]:
    """Give all that can be seen of each card from behind."""
    if deck is None or not deck.is_deck:
        return {}
    return {piece.number: (piece.back, deck.size.width, deck.size.height, deck.shape) for piece in deck.pieces}


def _check_rule(rule: SameBack, backs: Mapping[str, Mapping[int, Hashable]], problems: Problems) -> None:
    cards = [card for card in rule.cards if backs.get(card.schema.component)]
    if not cards:
        return
    own_backs = [backs[card.schema.component][card.number] for card in cards]
    usual, _ = Counter(own_backs).most_common(1)[0]
    model = cards[own_backs.index(usual)]
    for card, back in zip(cards, own_backs, strict=True):
        if back != usual:
            message = f"from behind, {_named(card, model)} can be told apart from {_named(model, card)}"
            hint = rule.reason or "give them the same back and size, with nothing on it that depends on the card"
            problems.error(card.place_of("back"), message, hint)


def _named(card: Record, other: Record) -> str:
    if card.schema is other.schema:
        return quoted(card.name)
    return f"{quoted(card.name)} in {card.schema.component}"


def check_unused_fields(game: Game, reads: Collection[Read], problems: Problems) -> None:
    """Report each field that nothing read.

    This goes by what was read, and not by the index of references. A template may print a field that it never names,
    as `stats` does, and it may name one in a branch that no card takes.
    """
    for component in (*game.components, *game.data):
        used = {read.field for read in reads if read.kind == "field" and read.name == component.name}
        for key, field in component.fields.items():
            if key == "name" or key in used or key in component.schema.notes or _is_checked(field):
                continue
            places = (record.entry.key_places[key] for record in component.records if key in record.entry.values)
            place = next(places, None)
            if place is None:
                continue
            hint = _hint_for_unused(component, key, is_unprinted=not used and component in game.data)
            report = problems.note if may_be_unprinted(component, key) else problems.warning
            report(place, f"nothing prints or checks the field {quoted(field.label or key)}", hint)


def _is_checked(field: Field) -> bool:
    has_limits = field.least is not None or field.most is not None
    return field.unique or has_limits or (field.items or field).mutual


def _hint_for_unused(component: Component, key: str, is_unprinted: bool) -> str:
    if is_unprinted:
        return f'to print this table, list {component.name} under "components" in game.yaml'
    hint = f"show it in a template with {{{{ {component.schema.noun}.{key} }}}}, or take it out"
    if key in component.headers:
        hint += f' with "leave_out: [{key}]"'
    return hint
