"""Lays a new deck out, with another template or size if that is what it takes to hold its cards.

A remedy is tried on a few cards, so that a whole deck is nearly always laid out only once.
"""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from printkit.base.memo import Recorded
from printkit.base.problems import AlreadyReported, Fault
from printkit.base.reads import Read
from printkit.base.sizes import CARD_SIZES, Size, parse_size
from printkit.content.model import Component
from printkit.content.records import OWN_KEYS, Record
from printkit.layout.cards.sides import CardLayout, LaidSide, sides_of
from printkit.layout.kit import Part
from printkit.pipeline.kit_layout import KitLayout
from printkit.source.nodes import Scalar, scalars

# These put every field on the front, so any can stand in for another. The others have a back or a form of their own.
_STAND_INS = ("dossier", "trading", "event", "default")
_REPLACEABLE = (*_STAND_INS, "prompt", "full-art", "spell", "stat-block")
_SIZES = ("tarot", "poker landscape", "jumbo", "tarot landscape")  # the least change first
_SMALL_DECK = 12  # cards, which are laid out as quickly as they are sampled


class DeckLook(NamedTuple):
    template: str
    size: str = ""  # as it is typed, unless it is the deck's own


class FittedDeck(NamedTuple):
    component: Component  # as it is with that look
    look: DeckLook
    laid: Recorded[Part] | None  # None if it cannot be drawn at all


class Fitter:
    """Fits one game's decks. They tend to fail alike, so what was learned from one is tried first on the next."""

    def __init__(self, layout: KitLayout) -> None:
        self._layout = layout
        self._last_remedy: DeckLook | None = None
        self._has_searched_in_vain = False

    def fitted(self, component: Component) -> FittedDeck:
        """Lay a deck out, and let long text go on to further cards. That changes nothing on a card that fits."""
        layout = self._layout
        if component.overflow == "error":
            component = replace(component, overflow="cards")
        look = DeckLook(component.template_or_usual.text)

        # 1. Before a large deck is laid out, or one that follows a failure, try its fullest cards.
        samples: list[Record] = []
        if len(component.records) > _SMALL_DECK or (self._last_remedy and component.records):
            samples = _fullest(component.records)
            if not _holds(component, samples, layout):
                return _laid(component, self._remedy(component, look, samples) or look, layout)

        # 2. Lay it out, and once more if a remedy is found for the cards that failed.
        deck = _laid(component, look, layout)
        if failed := _failed(deck):
            remedy = self._remedy(component, look, [*_fullest(failed), *samples])
            if remedy:
                return _laid(component, remedy, layout)
        return deck

    def _remedy(self, component: Component, look: DeckLook, samples: Sequence[Record]) -> DeckLook | None:
        looks = list(_other_looks(look, component))
        if self._has_searched_in_vain:
            looks = looks[-1:]
        if self._last_remedy in looks:
            looks.sort(key=lambda other: other != self._last_remedy)
        for other in looks:
            if _holds(_with_look(component, other), samples, self._layout):
                self._last_remedy = other
                return other
        self._has_searched_in_vain = True
        return None


def _laid(component: Component, look: DeckLook, layout: KitLayout) -> FittedDeck:
    changed = _with_look(component, look)
    laid = None
    with suppress(Fault, AlreadyReported):  # the game's layout meets it again, and reports it
        laid = layout.laid_alone(changed)
    return FittedDeck(changed, look, laid)


def _with_look(component: Component, look: DeckLook) -> Component:
    if look.template != component.template_or_usual.text:
        component = replace(component, template=Scalar(look.template, component.place))
    if look.size:
        component = replace(component, size=parse_size(look.size, CARD_SIZES))
    return component


def _other_looks(look: DeckLook, component: Component) -> Iterator[DeckLook]:
    """Give the looks to try. Another template comes before another size, which changes what must be bought."""
    stand_ins = []
    if look.template in _REPLACEABLE and component.given.values.keys() <= {"fit"}:
        stand_ins = [template for template in _STAND_INS if template != look.template]
        if component.given.values and "default" in stand_ins:
            stand_ins.remove("default")  # which takes no `fit`
    yield from map(DeckLook, stand_ins)
    for size in _SIZES:
        if _is_roomier(parse_size(size, CARD_SIZES), component.size):
            yield DeckLook(look.template, size)
    for template in stand_ins[:1]:
        yield DeckLook(template, _SIZES[-1])


def _is_roomier(size: Size, own: Size | None) -> bool:
    return own is None or (size != own and size.width * size.height >= own.width * own.height)


def _fullest(records: Sequence[Record]) -> list[Record]:
    """Choose the cards that are likeliest not to fit: by all their text, their fields, their title and one word."""
    texts = {id(record): " ".join([value.text for value in scalars(record.entry)]) for record in records}
    chosen = (
        max(records, key=lambda record: len(record.name)),
        max(records, key=lambda record: len(record.entry.values)),
        max(records, key=lambda record: max(map(len, texts[id(record)].split()), default=0)),
        max(records, key=lambda record: len(texts[id(record)])),
    )
    return list({record.number: record for record in chosen}.values())


def _holds(component: Component, samples: Sequence[Record], layout: KitLayout) -> bool:
    """Tell whether each of these cards fits, and has all of its fields read."""
    cards = CardLayout(layout.resources, component, layout.workshop.bleed, layout.workshop.safe_zone, {})
    for record in samples:
        cards.context.budget.allow_for(1)
        front = cards.front(record, {})
        back = cards.back(record, {})
        if any(map(_overflows, (*sides_of(front.value), *sides_of(back.value)))):
            return False
        if not (front.has_failed or back.has_failed) and _has_unread_fields(record, front.reads | back.reads):
            return False
    return True


def _overflows(side: LaidSide) -> bool:
    return side.misfits is not None and any(misfit.kind != "coarse" for misfit in side.misfits.side.misfits)


def _has_unread_fields(record: Record, reads: Collection[Read]) -> bool:
    schema = record.schema
    wanted = record.entry.values.keys() - {"name", *OWN_KEYS, *schema.notes, *schema.asides}
    return any(schema.reads.get(key) not in reads for key in wanted)


def _failed(deck: FittedDeck) -> list[Record]:
    """List the cards that do not fit, or that have a field with no place."""
    if deck.laid is None or not deck.laid.value.is_deck:
        return []
    failed = []
    for piece in deck.laid.value.pieces:
        record = deck.component.records[piece.number - 1]
        if any(problem.severity == "error" for problem in piece.problems):
            has_failed = bool(piece.overflows or piece.back_overflows)
        else:
            has_failed = _has_unread_fields(record, frozenset().union(*piece.reads))
        if has_failed:
            failed.append(record)
    return failed
