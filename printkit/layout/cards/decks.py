"""A component's cards or tokens: what can be settled only when all of them have been laid out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.base.context import Context
from printkit.base.geometry import Rect
from printkit.base.limits import MOST_CARDS
from printkit.base.memo import Recorded
from printkit.base.places import Place
from printkit.base.problems import Fault, Problem, Problems, problem_at
from printkit.base.reads import BlankField, Read, Remarks
from printkit.content.model import Component
from printkit.content.records import Record
from printkit.content.richtext.paragraphs import words_in
from printkit.content.richtext.wording import is_worded, quoted
from printkit.layout.articles import Article
from printkit.layout.blame import subject_of
from printkit.layout.cards.large_decks import Sharing, lay_out_fronts
from printkit.layout.cards.sides import COPY, FIRST_COPY, CardLayout, Copy, LaidSide, Scales
from printkit.layout.kit import Deck, Piece
from printkit.layout.misfits import Drawing, Misfits
from printkit.layout.resources import Resources
from printkit.source.nodes import Table


class _LaidCard(NamedTuple):
    record: Record
    front: Recorded[LaidSide]
    back: Recorded[LaidSide | None]
    copies: int
    copy: Copy = FIRST_COPY

    @property
    def scales(self) -> Scales:
        front = self.front.value
        back = self.back.value
        if back and back.scales:
            return {**front.scales, **back.scales}
        return front.scales


class _KeptPieces(NamedTuple):
    """A card's pieces, with all that they were made from."""

    front: Recorded[LaidSide]
    back: Recorded[LaidSide | None]
    entry: Table
    number: int
    pieces: list[Piece]


def lay_out_deck(
    resources: Resources, component: Component, article: Article, layout: CardLayout, sharing: Sharing | None = None
) -> Recorded[Deck]:
    """Lay out a deck, which has one piece or more for each record, in order."""
    records = component.records
    bleed = layout.bleed
    fronts = lay_out_fronts(records, layout, sharing)
    cards = [
        _LaidCard(record, front, layout.back(record, {}), record.copies)
        for record, front in zip(records, fronts, strict=True)
    ]
    cards = _shrunk_together(list(_copy_by_copy(cards, layout)), layout)
    layout.finish()

    misfits = Misfits(resources.library, resources.problems)
    for sides in ([card.front.value for card in cards], [card.back.value for card in cards if card.back.value]):
        if drawings := [side.misfits for side in sides if side.misfits]:
            misfits.find_shared(drawings, [side.frame for side in sides], component.name, component.schema.noun)
    if overfull := [card.record for card in cards if card.front.value.misfits and _is_overfull(card, misfits)]:
        from printkit.layout.cards.crowding import crowded_cards

        misfits.crowded = crowded_cards(overfull, component, resources.problems)
    pieces = _all_pieces(cards, component, misfits, resources.context)
    if sum(piece.copies for piece in pieces) > MOST_CARDS:
        raise Fault(
            f"with the cards that its text goes on to, this has more than {MOST_CARDS:,}", place=component.place
        )

    deck = Deck(component.name, component.title, article, layout.size, component.shape, bleed, pieces, component.place)
    return _with_its_record(deck)


def _is_overfull(card: _LaidCard, misfits: Misfits) -> bool:
    return misfits.overfills_a_built_in(card.front.value.misfits)


def _with_its_record(deck: Deck) -> Recorded[Deck]:
    """Gather all that the deck's pieces reported, read and remarked."""
    read_sets: set[frozenset[Read]] = set()  # most pieces share theirs
    remarks: Remarks = {}
    problems: list[Problem] = []
    for piece in deck.pieces:
        problems += piece.problems
        read_sets.update(piece.reads)
        for side_remarks in piece.remarks:
            remarks |= side_remarks
    return Recorded(deck, tuple(problems), frozenset().union(*read_sets), remarks)


def _copy_by_copy(cards: list[_LaidCard], layout: CardLayout) -> Iterator[_LaidCard]:
    """Lay a card out again for each of its copies, if its template shows `copy`."""
    before = 0
    for card in cards:
        if card.copies and (COPY in card.front.reads or COPY in card.back.reads):
            for number in range(1, card.copies + 1):
                copy = Copy(before + number, number)
                yield _LaidCard(
                    card.record, layout.front(card.record, {}, copy), layout.back(card.record, {}, copy), 1, copy
                )
        else:
            yield card
        before += card.copies


def _shrunk_together(cards: list[_LaidCard], layout: CardLayout) -> list[_LaidCard]:
    """Give each box that shrinks together the size that it has on the fullest card."""
    least: dict[Place, float] = {}
    for card in cards:
        for place, scale in card.scales.items():
            least[place] = min(scale, least.get(place, 1.0))

    def shrunk(card: _LaidCard) -> _LaidCard:
        if all(scale <= least[place] for place, scale in card.scales.items()):
            return card
        record = card.record
        copy = card.copy
        return card._replace(front=layout.front(record, least, copy), back=layout.back(record, least, copy))

    if not least:
        return cards
    return list(map(shrunk, cards))


def _all_pieces(cards: list[_LaidCard], component: Component, misfits: Misfits, context: Context) -> tuple[Piece, ...]:
    """Make the deck's pieces. A card keeps its own if it has the very sides and entry of the last reading."""
    on_back = component.overflow == "back"
    now: dict[int, _KeptPieces] = {}
    earlier = context.memo.exchange(("pieces", component.name), None, now) or {}
    pieces: list[Piece] = []
    for card in cards:
        record = card.record
        kept = earlier.get(id(card.front))
        if kept and kept.back is card.back and kept.entry is record.entry and kept.number == record.number:
            now[id(card.front)] = kept
            pieces += kept.pieces
            continue
        made = list(_pieces(card, on_back, misfits, context.problems))
        pieces += made
        if context.memo.keeps and _fits(card):  # what is said of a misfit depends on the other cards
            now[id(card.front)] = _KeptPieces(card.front, card.back, record.entry, record.number, made)
    return tuple(pieces)


def _fits(card: _LaidCard) -> bool:
    front = card.front.value
    back = card.back.value
    return not (front.misfits or front.further or (back and back.misfits))


def _pieces(card: _LaidCard, on_back: bool, misfits: Misfits, problems: Problems) -> Iterator[Piece]:
    """Make a card's piece, and one more for each card that its text goes on to."""
    record = card.record
    first = card.front.value
    name = record.values.get("name")
    translated_name = words_in(name.paragraphs) if is_worded(name) else ""
    own_problems = card.front.problems + card.back.problems
    if BlankField in map(type, card.front.remarks) or BlankField in map(type, card.back.remarks):
        own_problems += tuple(_blank_notes(card))
    faces: list[tuple[LaidSide, LaidSide | None]]
    if on_back and first.further:
        faces = [(first, first.further[0])]
    else:
        faces = [(front, card.back.value) for front in (first, *first.further)]
    for front, back in faces:
        back_misfits = back.misfits if back else None
        found = own_problems
        if front.misfits or back_misfits:
            found += _misfit_problems((front.misfits, back_misfits), misfits, problems)
        yield Piece(
            name=record.name,
            copies=card.copies,
            front=front.frame,
            back=back.frame if back else None,
            place=record.place,
            problems=tuple(dict.fromkeys(found)) if found else (),
            overflows=_overflows(front.misfits),
            back_overflows=_overflows(back_misfits),
            reads=(card.front.reads, card.back.reads),
            remarks=(card.front.remarks, card.back.remarks),
            number=record.number,
            translated_name=translated_name,
        )


def _blank_notes(card: _LaidCard) -> Iterator[Problem]:
    """Tell of each empty field in the middle of words. These are only notes, since a word may well be optional."""
    record = card.record
    for side in (card.front, card.back):
        for field in sorted(BlankField.among(side.remarks)):
            message = f"{subject_of(record)} has no {quoted(field)}, so the words around it print without it"
            hint = f"fill it in or, if it is optional, give the template's box if: card.{field}"
            cause = f"blank {record.schema.component} {field}"
            yield problem_at("note", record.place_of_blank(field), message, hint, cause, record.subject(field))


def _misfit_problems(sides: Sequence[Drawing | None], misfits: Misfits, problems: Problems) -> tuple[Problem, ...]:
    with problems.set_aside() as found:
        for side in filter(None, sides):
            misfits.report(side)
    return tuple(found)


def _overflows(drawing: Drawing | None) -> tuple[Rect, ...]:
    if drawing is None:
        return ()
    return tuple([misfit.area for misfit in drawing.side.misfits if misfit.kind != "coarse"])
