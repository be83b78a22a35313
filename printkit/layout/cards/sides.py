"""One card laid out. It is a function of the card: whatever it reads or reports comes back with its frames."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple, TypeVar

from printkit.base.frames import Frame, Group
from printkit.base.memo import Recorded
from printkit.base.places import Place
from printkit.base.problems import AlreadyReported, Fault
from printkit.base.reads import OMISSION, Read, Watched
from printkit.base.sizes import Size, safe_zone_of
from printkit.content.model import Component
from printkit.content.records import Record
from printkit.layout.binding import ComponentBinder
from printkit.layout.blame import subject_of
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.surface import Bleeding, Side, WholePicture
from printkit.layout.boxes.tree import Tree, drawn_over
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.misfits import Drawing
from printkit.layout.resources import Resources

_Laid = TypeVar("_Laid")
Scales = Mapping[Place, float]  # for each box that shrinks together, how far its type has shrunk
_BOXES_AT_ONCE = 4000
_KEYS_THAT_CHOOSE_A_BACK = frozenset(("back", "template"))
_BLEEDINGS = {
    "add": "prints at true size, with bleed made from its edges",
    "included": "is taken to include its bleed",
    "enlarge": "is enlarged to fill the bleed, so its edges are cut off",
}


class LaidSide(NamedTuple):
    frame: Frame
    scales: Scales
    misfits: Drawing | None  # only if something on it does not fit
    further: tuple["LaidSide", ...] = ()  # the sides that its text goes on to


def sides_of(first: LaidSide | None) -> tuple[LaidSide, ...]:
    """List a side and those that its text goes on to. A card with no back has none."""
    if first is None:
        return ()
    return first, *first.further


class Copy(NamedTuple):
    """One of a card's copies. Each counts from 1."""

    number: int  # among all of the deck's
    of_card: int


class _ShapedSide(NamedTuple):
    """A side whose words are shaped, and of which nothing is measured yet."""

    box: Box | None
    layout: BoxLayout | None


class _DrawnBack(NamedTuple):
    box: Box
    scales: tuple[float, ...]
    drawn: Recorded[tuple[Frame, Side]]


FIRST_COPY = Copy(1, 1)
COPY = Read("late", "copy")
PART = Read("late", "part")


@lru_cache(maxsize=256)
def _late(copy: Copy, part: int = 1, parts: int = 1) -> dict[str, object]:
    return {"copy": Watched(copy._asdict(), COPY), "part": Watched({"number": part, "count": parts}, PART)}


class CardLayout:
    """Lays out one component's cards. Its caches change nothing but the time.

    `backs` is shared by a game's decks, so that backs which look alike are one frame.
    """

    def __init__(
        self, resources: Resources, component: Component, bleed: float, safe_zone: float, backs: dict[str, Frame]
    ) -> None:
        assert component.size is not None
        self.size: Size = component.size
        self._shape = component.shape
        self.bleed = bleed
        self._overflow = component.overflow
        self._safe_zone = safe_zone_of(self.size.width, self.size.height, safe_zone)
        self._problems = resources.problems
        self._built_in = resources.library.built_in
        self._binder = ComponentBinder(resources, component, self.size, self._safe_zone)
        self._tree = Tree(self._binder.theme, resources.fonts, resources.context)
        self.context = resources.game.context
        self._memo = resources.context.memo
        self._fingerprints = Fingerprints()
        self._reads: dict[frozenset[Read], frozenset[Read]] = {}  # most cards read the same, and can share the set
        self._backs_by_look = backs
        self._last_back: _DrawnBack | None = None
        self._no_back: Recorded[LaidSide | None] | None = None  # once the deck is known to have none

    @property
    def shared_work(self) -> tuple[int, int]:
        """What has been done that costs a card more or less for the cards that came before it."""
        return self.context.deck_calls.worked_out, self._tree.typesetter.long_text

    def front(self, record: Record, most_scale: Scales, copy: Copy = FIRST_COPY) -> Recorded[LaidSide]:
        bound = self._bound_front(record, copy)
        return self._drawn_front(record, self._shaped(bound), most_scale, copy)

    def fronts(self, records: Sequence[Record]) -> list[Recorded[LaidSide]]:
        """Lay out a batch of fronts, taking them all through each step before the next.

        That is much quicker than card by card, since one step's code and data stay in the processor's caches.
        """
        # A card that goes on to others is bound again as it is drawn, and steps must be spent in the cards' order.
        if self._overflow != "error":
            return [self.front(record, {}) for record in records]
        fronts: list[Recorded[LaidSide]] = []
        while rest := records[len(fronts) :]:
            shaped = list(map(self._shaped, self._first_bound(rest)))
            for record, side in zip(rest, shaped, strict=False):
                fronts.append(self._drawn_front(record, side, {}, FIRST_COPY))
        return fronts

    def _first_bound(self, records: Sequence[Record]) -> list[Recorded[Box | None]]:
        """Bind these fronts, or as many of the first as may be held at once."""
        enough = self._binder.box_count + _BOXES_AT_ONCE
        bound = []
        for record in records:
            bound.append(self._bound_front(record, FIRST_COPY))
            if self._binder.box_count >= enough:
                break
        return bound

    # A front's three steps. Each replays the one before, so that the last has the record of them all.

    def _bound_front(self, record: Record, copy: Copy) -> Recorded[Box | None]:
        return self._memo.record(partial(self._bound, self._binder.front, record, _late(copy)))

    def _shaped(self, bound: Recorded[Box | None]) -> Recorded[_ShapedSide]:
        def shape() -> _ShapedSide:
            box = self._memo.replay(bound)
            return _ShapedSide(box, self._tree.side_layout(box))

        return self._memo.record(shape)

    def _drawn_front(
        self, record: Record, shaped: Recorded[_ShapedSide], most_scale: Scales, copy: Copy
    ) -> Recorded[LaidSide]:
        return self._recorded(lambda: self._front(record, self._memo.replay(shaped), most_scale, copy))

    def _front(self, record: Record, shaped: _ShapedSide, most_scale: Scales, copy: Copy) -> LaidSide:
        box, layout = shaped
        frame, side = self._draw_layout(box, layout, most_scale)
        laid = _laid(frame, side, box, record, "")
        if laid.misfits is None:
            return laid
        if self._overflow != "error" and any(misfit.kind == "tall" for misfit in side.misfits):
            with self._problems.catching(record.place):
                return self._continued(record, most_scale, copy) or laid
            return laid._replace(misfits=None)
        return laid._replace(misfits=laid.misfits._replace(may_go_on=self._overflow == "error"))

    def _continued(self, record: Record, most_scale: Scales, copy: Copy) -> LaidSide | None:
        """Lay out a front whose text goes on to further cards, or to its back."""
        from printkit.layout.cards.continuing import ContinuedCard
        from printkit.layout.cards.displaced_backs import report_displaced

        fronts: dict[int, Recorded[Box | None]] = {}

        def bind(number: int, count: int) -> tuple[Box, bool]:
            self.context.budget.allow_for(1)  # each further card brings steps of its own
            bound = self._memo.record(lambda: self._binder.front(record, _late(copy, number, count)))
            box = self._memo.replay(bound)
            if box is None:
                raise AlreadyReported
            fronts[number] = bound
            return box, PART in bound.reads

        card = ContinuedCard(bind, lambda box: self._draw(box, most_scale), self._tree)
        most_sides = 2 if self._overflow == "back" else None
        sides = [_laid(*side, record, "") for side in card.sides(most=most_sides)]
        if self._overflow == "back" and len(sides) > 1:
            # The back's own problems are told when it is laid out.
            back = self._memo.record(lambda: self._bound(self._binder.back, record, _late(copy)))
            self._memo.replay(back._replace(problems=()))
            report_displaced(record, list(fronts.values()), back, self._binder.theme.palette, self._problems)
        if not sides:
            return None
        first, *further = sides
        return first._replace(scales={}, further=tuple(further))

    def back(self, record: Record, most_scale: Scales, copy: Copy = FIRST_COPY) -> Recorded[LaidSide | None]:
        has_decks_back = _KEYS_THAT_CHOOSE_A_BACK.isdisjoint(record.entry.values)
        if has_decks_back and self._no_back:
            return self._no_back
        back = self._recorded(partial(self._back, record, most_scale, copy))
        if has_decks_back and back.value is None and not (back.problems or back.has_failed):
            self._no_back = back
        return back

    def _back(self, record: Record, most_scale: Scales, copy: Copy) -> LaidSide | None:
        box = self._bound(self._binder.back, record, _late(copy))
        if box is None:
            return None
        drawn = self._drawn_back(box, most_scale)
        return _laid(*drawn, box, record, "the back of ")

    def _drawn_back(self, box: Box, most_scale: Scales) -> tuple[Frame, Side]:
        """Draw a back once for all the cards that have it. Most have the last card's, so that needs no search."""
        scales = tuple(most_scale.values())
        last = self._last_back
        if last is None or last.box is not box or last.scales != scales:
            draw = partial(self._shared_back, box, most_scale)
            drawn = self._memo.record(lambda: self._memo.get(self, (box, scales), draw))
            last = _DrawnBack(box, scales, drawn)
            self._last_back = last
        return self._memo.replay(last.drawn)

    def finish(self) -> None:
        """Let go of the backs' boxes, once the whole deck is laid out."""
        self._memo.forget(self)
        self._last_back = None

    def _recorded(self, lay_out: Callable[[], _Laid]) -> Recorded[_Laid]:
        value, problems, reads, remarks = self._memo.record(lay_out)
        return Recorded(value, problems, self._reads.setdefault(reads, reads), remarks)

    def _bound(
        self, bind: Callable[[Record, Mapping[str, object]], Box | None], record: Record, late: Mapping[str, object]
    ) -> Box | None:
        try:
            return bind(record, late)
        except Fault as fault:
            self._problems.fault(fault, record.place)
        except AlreadyReported:
            pass
        self.context.log.tell(OMISSION)
        return None

    def _draw(self, box: Box | None, most_scale: Scales, bleeding: Bleeding | None = None) -> tuple[Frame, Side]:
        return self._draw_layout(box, self._tree.side_layout(box), most_scale, bleeding)

    def _draw_layout(
        self, box: Box | None, layout: BoxLayout | None, most_scale: Scales, bleeding: Bleeding | None = None
    ) -> tuple[Frame, Side]:
        pictures: list[WholePicture] = []
        side = Side(self.size.width, self.size.height, self.bleed, self._safe_zone, self._shape, dict(most_scale))
        side.whole_pictures = pictures
        side.bleeding = bleeding
        frame = drawn_over(side, layout)
        if any(picture.way is None for picture in pictures):
            # Under a finished picture, the others are its layers, and must keep in register with it.
            top = pictures[-1]
            if len(top.ways) == 1 and _is_on_top(top.box, frame):
                return self._draw(box, most_scale, top.ways[0])
        for picture in pictures:
            if len(picture.ways) == 1 and picture.way:
                self._note_bleeding(picture.box, picture.way, "")
            elif len(picture.ways) > 1 and not picture.way:
                self._note_bleeding(picture.box, "enlarge", ", because either way would fit")
        return frame, side

    def _note_bleeding(self, picture: Box, way: Bleeding, why: str) -> None:
        is_own = picture.place.file not in self._built_in
        others = " or ".join(f"bleed: {other}" for other in _BLEEDINGS if other != way)
        where = "this box" if is_own else 'the back, or the deck\'s "with",'
        hint = f"to settle it, give {where} bleed: {way}; or else {others}"
        place = picture.place if is_own else picture.source or picture.place
        self._problems.note(
            place, f"a picture of the whole card {_BLEEDINGS[way]}{why}", hint, f"{way}{why} {place.file.name}"
        )

    def _shared_back(self, box: Box, most_scale: Scales) -> tuple[Frame, Side]:
        frame, side = self._draw(box, most_scale)
        return self._backs_by_look.setdefault(self._fingerprints.of(frame), replace(frame, shared=True)), side


def _is_on_top(picture: Box, frame: Frame) -> bool:
    if not frame.items:
        return False
    last = frame.items[-1]
    owner = frame.owners()[-1]
    if isinstance(last, Group) and last.frame.traces:
        return _is_on_top(picture, last.frame)
    return isinstance(last, Group) and owner is not None and owner.template == picture.place


def _laid(frame: Frame, side: Side, box: Box | None, record: Record, prefix: str) -> LaidSide:
    misfits = None
    if box and side.misfits:
        misfits = Drawing(side, box, prefix + subject_of(record), record.place)
    return LaidSide(frame, side.scales, misfits)
