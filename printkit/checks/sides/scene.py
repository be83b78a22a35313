"""One side as the judge sees it: its marks, which of them meet, and which are plainly legible."""

from collections.abc import Sequence
from functools import cached_property

from printkit.base.area_index import AreaIndex
from printkit.base.frames import Frame, Group, Shape
from printkit.base.sizes import PieceShape
from printkit.checks.sides.flaws import FAINT_TEXT, Seen
from printkit.checks.sides.marks import Mark, marks_of
from printkit.checks.sides.paints import Coat, Paints, least_contrast

_WORTH_AN_INDEX = 60  # marks
_VEIL = 0.2  # the opacity up to which a later mark leaves words legible

# What was seen of marks that were drawn: the share of each letter that is hidden, and each one's contrast.
Sightings = dict[object, tuple[list[float], list[Seen]]]


class Scene:
    """`paints` and `sightings` are shared by all of a game's sides."""

    def __init__(self, frame: Frame, shape: PieceShape, paints: Paints, sightings: Sightings) -> None:
        self.frame = frame
        self.shape = shape
        self.paints = paints
        self.sightings = sightings
        self.marks = marks_of(frame)
        self._index: AreaIndex | None = None
        if len(self.marks) > _WORTH_AN_INDEX:
            self._index = AreaIndex(frame.width, frame.height)
            for mark in self.marks:
                self._index.add(mark.number, mark.box)

    def meeting(self, box: Sequence[float]) -> list[Mark]:
        """List the marks whose bounds meet this box, in the order of drawing."""
        near = self.marks
        if self._index:
            near = [near[number] for number in self._index.near(box)]
        left, top, right, bottom = box
        found = []
        for mark in near:
            own_left, own_top, own_right, own_bottom = mark.box
            if own_top < bottom and own_bottom > top and own_left < right and own_right > left:
                found.append(mark)
        return found

    def is_plainly_legible(self, mark: Mark, box: Sequence[float], near: list[Mark]) -> bool:
        """Say whether bounds and colours alone show that nothing hides the mark, and that it stands out."""
        # 1. From the top down, gather the paint beneath it, as far as a ground that hides the rest.
        coats: tuple[Coat, ...] = ()
        for other in reversed(near):
            if other is mark:
                continue
            # The letters of an arc are turned, so that their bounds overlap though their ink does not.
            if other.runs and mark.runs and mark.trace and other.trace is mark.trace:
                continue
            coat = self.paints.coat(other, box)
            if coat is None:
                continue
            if other.number < mark.number:
                coats += (coat,)
                if coat.is_whole and coat.colors[0].alpha == 1 and len(coat.colors) == 1:
                    break
            elif coat.most_opacity > _VEIL:
                return False
        # 2. Each of its inks must stand out from whatever that paint may come to.
        for ink in mark.inks or set(self.paints.colors_of(mark.item)):
            if mark.opacity != 1:
                ink = ink._replace(alpha=ink.alpha * mark.opacity)
            if least_contrast(ink, coats) < FAINT_TEXT:
                return False
        return True

    @cached_property
    def twinned_icons(self) -> set[Frame]:
        """The icons that are also on this side in another colour."""
        icons = {mark.item.frame for mark in self.marks if mark.kind == "icon" and isinstance(mark.item, Group)}
        by_outlines: dict[object, list[Frame]] = {}
        for icon in icons:
            outlines = tuple(item.outline.segments for item in icon.items if isinstance(item, Shape))
            by_outlines.setdefault(outlines, []).append(icon)
        return set().union(*(alike for alike in by_outlines.values() if len(alike) > 1))
