"""One card laid out. It is a function of the card: whatever it reads or reports comes back with its frames."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple, TypeVar

from printkit.base.frames import Frame
from printkit.base.problems import Place
from printkit.base.reads import Memo, Read, Recorded, recorded
from printkit.base.sizes import Size, safe_zone_of
from printkit.content.model import Component
from printkit.content.records import Record
from printkit.content.wording import quoted
from printkit.layout.binding import ComponentBinder
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.surface import Side
from printkit.layout.boxes.tree import Tree
from printkit.layout.fingerprint import Fingerprints
from printkit.layout.misfits import Drawing
from printkit.layout.resources import Resources

_Laid = TypeVar("_Laid")
Scales = Mapping[Place, float]  # for each box that shrinks together, how far its type has shrunk


class LaidSide(NamedTuple):
    frame: Frame
    scales: Scales
    misfits: Drawing | None  # only if something on it does not fit


class CardLayout:
    """Lays out one component's cards. Its caches change nothing but the time.

    `backs` is shared by a game's decks, so that backs which look alike are one frame.
    """

    def __init__(
        self, resources: Resources, component: Component, bleed: float, safe_zone: float, backs: dict[str, Frame]
    ) -> None:
        assert component.size is not None
        self.size: Size = component.size
        self._shape, self._bleed = component.shape, bleed
        self._safe_zone = safe_zone_of(self.size.width, self.size.height, safe_zone)
        self._problems = resources.problems
        self._binder = ComponentBinder(resources, component, self.size, self._safe_zone)
        self._tree = Tree(self._binder.theme, resources.fonts, resources.problems)
        self._fingerprints = Fingerprints()
        self._reads: dict[frozenset[Read], frozenset[Read]] = {}  # most cards read the same, and can share the set
        self._backs_by_look = backs
        self._backs_by_box: Memo[tuple[Box, tuple[float, ...]], tuple[Frame, Side]] = Memo(resources.problems)

    def front(self, record: Record, most_scale: Scales) -> Recorded[LaidSide]:
        def lay_out() -> LaidSide:
            box = self._bound(self._binder.front, record)
            return _laid(*self._draw(box, most_scale), box, record, "")

        return self._recorded(lay_out)

    def back(self, record: Record, most_scale: Scales) -> Recorded[LaidSide | None]:
        def lay_out() -> LaidSide | None:
            box = self._bound(self._binder.back, record)
            if box is None:
                return None
            key = box, tuple(most_scale.values())
            drawn = self._backs_by_box.get(key, lambda: self._shared_back(box, most_scale))
            return _laid(*drawn, box, record, "the back of ")

        return self._recorded(lay_out)

    def _recorded(self, lay_out: Callable[[], _Laid]) -> Recorded[_Laid]:
        value, problems, reads = recorded(lay_out, self._problems)
        return Recorded(value, problems, self._reads.setdefault(reads, reads))

    def _bound(self, bind: Callable[[Record], Box | None], record: Record) -> Box | None:
        with self._problems.catching(record.place):
            return bind(record)
        return None

    def _draw(self, box: Box | None, most_scale: Scales) -> tuple[Frame, Side]:
        side = Side(self.size.width, self.size.height, self._bleed, self._safe_zone, self._shape, dict(most_scale))
        return self._tree.drawn(box, side), side

    def _shared_back(self, box: Box, most_scale: Scales) -> tuple[Frame, Side]:
        frame, side = self._draw(box, most_scale)
        return self._backs_by_look.setdefault(self._fingerprints.of(frame), replace(frame, shared=True)), side


def _laid(frame: Frame, side: Side, box: Box | None, record: Record, prefix: str) -> LaidSide:
    misfits = Drawing(side, box, prefix + _subject(record), record.place) if box and side.misfits else None
    return LaidSide(frame, side.scales, misfits)


def _subject(record: Record) -> str:
    noun = record.schema.noun
    return record.name if record.name == f"{noun} {record.number}" else f"the {noun} {quoted(record.name)}"
