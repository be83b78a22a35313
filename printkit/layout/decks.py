"""A component's cards or tokens, each laid out once."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from typing import Literal, NamedTuple

from printkit.base.frames import Frame
from printkit.base.geometry import Rect
from printkit.base.problems import Place, Problems
from printkit.base.sizes import Size, safe_zone_of
from printkit.content.model import Component
from printkit.content.records import Record
from printkit.content.wording import quoted
from printkit.layout.boxes.surface import Side
from printkit.layout.boxes.tree import Tree
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.kit import Deck, Piece
from printkit.layout.large_decks import with_fronts
from printkit.layout.misfits import Drawing, Misfits
from printkit.template.binding import ComponentBinder
from printkit.template.boxes import Box
from printkit.template.resources import Resources


class _Laid(NamedTuple):
    piece: Piece
    scales: dict[Place, float]
    bad_front: Drawing | None  # only if something on it does not fit
    bad_back: Drawing | None


class DeckLayout:
    """`backs` is shared by a game's decks, so that backs which look alike are one frame."""

    def __init__(
        self, resources: Resources, component: Component, bleed: float, safe_zone: float, backs: dict[str, Frame]
    ) -> None:
        assert component.size is not None
        self._resources = resources
        self._component = component
        self._size: Size = component.size
        self._bleed = bleed
        self._safe_zone = safe_zone_of(self._size.width, self._size.height, safe_zone)
        self._problems: Problems = resources.problems
        self._binder = ComponentBinder(resources, component, self._size, self._safe_zone)
        self._tree = Tree(self._binder.theme, resources.fonts, resources.problems)
        self._misfits = Misfits(resources.library, resources.problems)
        self._fingerprints = Fingerprints()
        self._backs_by_look = backs
        self._backs_by_box: dict[Box, tuple[Frame, Side]] = {}
        self._most_scale: dict[Place, float] = {}

    def deck(self, cores: int) -> Deck:
        """It has a piece for each record, in order."""
        component = self._component
        with closing(with_fronts(component.records, self._flawless_front, self._resources, cores)) as cards:
            laid = [self._piece(record, front) for record, front in cards]
        for one in laid:
            for place, scale in one.scales.items():
                self._most_scale[place] = min(scale, self._most_scale.get(place, 1.0))
        self._backs_by_box.clear()
        laid = [
            self._piece(record) if any(scale > self._most_scale[at] for at, scale in one.scales.items()) else one
            for record, one in zip(component.records, laid, strict=True)
        ]
        for sides in ([one.bad_front for one in laid], [one.bad_back for one in laid]):
            if all(sides):
                self._misfits.find_shared(list(filter(None, sides)), component.schema.noun)
        pieces = tuple([self._reported(one) if one.bad_front or one.bad_back else one.piece for one in laid])
        kind: Literal["cards", "tokens"] = "tokens" if component.kind == "tokens" else "cards"
        return Deck(
            component.name, component.title, kind, self._size, component.shape, self._bleed, pieces, component.place
        )

    def _flawless_front(self, record: Record) -> Frame | None:
        """None if it has a problem, or if it may yet have to shrink with the other cards."""
        mark = self._problems.reports
        front, side = self._draw(self._bound(self._binder.front, record))
        return None if side.misfits or side.scales or self._problems.reports > mark else front

    def _piece(self, record: Record, flawless_front: Frame | None = None) -> _Laid:
        problems, mark = self._problems, self._problems.reports
        if flawless_front:
            front, side, box = flawless_front, Side(*self._size[:2]), None
        else:
            front, side = self._draw(box := self._bound(self._binder.front, record))
        bad_front = Drawing(side, box, self._subject(record), record.place) if box and side.misfits else None
        back, back_side, bad_back, scales = None, None, None, side.scales
        if box := self._bound(self._binder.back, record):
            back, back_side = self._back(box)
            scales = scales | back_side.scales
            if back_side.misfits:
                bad_back = Drawing(back_side, box, f"the back of {self._subject(record)}", record.place)
        faults = problems.since(mark), _overflows(side), _overflows(back_side)
        return _Laid(Piece(record.name, record.copies, front, back, record.place, *faults), scales, bad_front, bad_back)

    def _reported(self, laid: _Laid) -> Piece:
        mark = self._problems.reports
        for drawing in filter(None, (laid.bad_front, laid.bad_back)):
            self._misfits.report(drawing)
        return replace(laid.piece, problems=laid.piece.problems + self._problems.since(mark))

    def _subject(self, record: Record) -> str:
        noun = record.schema.noun
        return record.name if record.name == f"{noun} {record.number}" else f"the {noun} {quoted(record.name)}"

    def _bound(self, bind: Callable[[Record], Box | None], record: Record) -> Box | None:
        with self._problems.catching(record.place):
            return bind(record)
        return None

    def _draw(self, box: Box | None) -> tuple[Frame, Side]:
        width, height = self._size[:2]
        side = Side(width, height, self._bleed, self._safe_zone, self._component.shape, self._most_scale)
        return self._tree.drawn(box, side), side

    def _back(self, box: Box) -> tuple[Frame, Side]:
        known = self._backs_by_box.get(box)
        if known is None:
            frame, side = self._draw(box)
            frame = self._backs_by_look.setdefault(self._fingerprints.of(frame), replace(frame, shared=True))
            known = self._backs_by_box[box] = frame, side
        return known


def _overflows(side: Side | None) -> tuple[Rect, ...]:
    return tuple([misfit.area for misfit in side.misfits if misfit.kind != "coarse"]) if side else ()
