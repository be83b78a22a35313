"""A component's cards or tokens: what can be settled only when all of them have been laid out."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from printkit.base.frames import Frame
from printkit.base.geometry import Rect
from printkit.base.problems import Place, Problem, Problems, problem_at
from printkit.base.reads import Read, Recorded
from printkit.content.model import Component
from printkit.content.records import Record
from printkit.content.wording import quoted
from printkit.layout.blame import subject_of
from printkit.layout.cards import CardLayout, LaidSide, Scales
from printkit.layout.kit import Deck, Piece
from printkit.layout.large_decks import lay_out_fronts
from printkit.layout.misfits import Drawing, Misfits
from printkit.layout.resources import Resources


class _LaidCard(NamedTuple):
    record: Record
    front: Recorded[LaidSide]
    back: Recorded[LaidSide | None]

    @property
    def scales(self) -> Scales:
        front, back = self.front.value, self.back.value
        return {**front.scales, **back.scales} if back and back.scales else front.scales


def lay_out_deck(
    resources: Resources, component: Component, bleed: float, safe_zone: float, backs: dict[str, Frame], cores: int
) -> Recorded[Deck]:
    """The deck has a piece for each record, in order."""
    layout, records = CardLayout(resources, component, bleed, safe_zone, backs), component.records
    fronts = lay_out_fronts(records, partial(layout.front, most_scale={}), cores)
    cards = [_LaidCard(one, front, layout.back(one, {})) for one, front in zip(records, fronts, strict=True)]
    cards = _shrunk_together(cards, layout)

    misfits = Misfits(resources.library, resources.problems)
    for sides in ([card.front.value for card in cards], [card.back.value for card in cards if card.back.value]):
        if drawings := [side.misfits for side in sides if side.misfits]:
            misfits.find_shared(drawings, [side.frame for side in sides], component.name, component.schema.noun)
    pieces = tuple([_piece(card, misfits, resources.problems) for card in cards])

    kind: Literal["cards", "tokens"] = "tokens" if component.kind == "tokens" else "cards"
    deck = Deck(component.name, component.title, kind, layout.size, component.shape, bleed, pieces, component.place)
    reads = frozenset[Read]().union(*(side.reads for card in cards for side in (card.front, card.back)))
    return Recorded(deck, tuple(problem for piece in pieces for problem in piece.problems), reads)


def _shrunk_together(cards: list[_LaidCard], layout: CardLayout) -> list[_LaidCard]:
    """Each box that shrinks together takes the size that it has on the fullest card."""
    least: dict[Place, float] = {}
    for card in cards:
        for place, scale in card.scales.items():
            least[place] = min(scale, least.get(place, 1.0))

    def shrunk(card: _LaidCard) -> _LaidCard:
        if all(scale <= least[place] for place, scale in card.scales.items()):
            return card
        return _LaidCard(card.record, layout.front(card.record, least), layout.back(card.record, least))

    return list(map(shrunk, cards)) if least else cards


def _misfits(card: _LaidCard) -> tuple[Drawing | None, Drawing | None]:
    return card.front.value.misfits, card.back.value.misfits if card.back.value else None


def _piece(card: _LaidCard, misfits: Misfits, problems: Problems) -> Piece:
    record, back, sides = card.record, card.back.value, _misfits(card)
    found = card.front.problems + card.back.problems + _blank_notes(record, card.front.reads, card.back.reads)
    if any(sides):
        found += _told(sides, misfits, problems)
    frames = card.front.value.frame, back.frame if back else None
    problems_met, reads = tuple(dict.fromkeys(found)), (card.front.reads, card.back.reads)
    return Piece(
        record.name,
        record.copies,
        *frames,
        record.place,
        problems_met,
        _overflows(sides[0]),
        _overflows(sides[1]),
        reads,
    )


def _blank_notes(record: Record, *reads: frozenset[Read]) -> tuple[Problem, ...]:
    """Only notes, since a word may well be optional."""
    return tuple(
        [
            problem_at(
                "note",
                record.place_of_blank(field),
                f"{subject_of(record)} has no {quoted(field)}, so the words around it print without it",
                f"fill it in or, if it is optional, give the template's box if: card.{field}",
                f"blank {record.schema.component} {field}",
            )
            for side in reads
            for field in _blanks(side)
        ]
    )


@lru_cache(maxsize=64)
def _blanks(reads: frozenset[Read]) -> list[str]:
    return sorted(read.field for read in reads if read.kind == "blank")


def _told(sides: Sequence[Drawing | None], misfits: Misfits, problems: Problems) -> tuple[Problem, ...]:
    with problems.set_aside() as found:
        for side in filter(None, sides):
            misfits.report(side)
    return tuple(found)


def _overflows(drawing: Drawing | None) -> tuple[Rect, ...]:
    return tuple([misfit.area for misfit in drawing.side.misfits if misfit.kind != "coarse"]) if drawing else ()
