"""A frame as a flat list of what it paints, in order."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from printkit.base.area_index import AreaIndex
from printkit.base.frames import Blank, Frame, Group, Item, Picture, Shape, TextRun, Trace
from printkit.base.geometry import IDENTITY, Matrix, Outline
from printkit.export.bounds import BoundingBox, around, scale_of

_THIN = 1.6  # points; a line that is no thicker hides nothing, and is no ground
_WORTH_AN_INDEX = 60  # marks
_ASCENT = 0.75  # ems


@dataclass(eq=False, slots=True)
class Mark:
    """A shape, a picture, an icon, a pattern, or all the words of one box."""

    number: int
    item: Item  # for words, the first run
    runs: list[TextRun]
    trace: Trace | None
    groups: tuple[Group, ...]  # those around it, the outermost first
    matrix: Matrix  # from its own coordinates to the side's
    opacity: float
    box: Sequence[float]  # left, top, right and bottom on the side; for words, a generous one
    kind: str  # words, icon, shape, picture or pattern

    @property
    def items(self) -> Sequence[Item]:
        return self.runs or (self.item,)

    @property
    def text(self) -> str:
        return " ".join(" ".join("".join(word.text for word in run.words) for run in self.runs).split())

    @property
    def size(self) -> float:
        return self.runs[0].size * scale_of(self.matrix)

    def waives(self, check: str) -> bool:
        return self.trace is not None and check in self.trace.waived


def marks_of(frame: Frame) -> list[Mark]:
    """Without thin lines."""
    marks: list[Mark] = []
    _gather(frame, None, (), IDENTITY, 1.0, None, marks)
    for mark in marks:
        if mark.runs:
            mark.box = _words_box(mark.runs, mark.trace, mark.matrix)
    return marks


def _gather(
    frame: Frame,
    outer: Trace | None,
    groups: tuple[Group, ...],
    matrix: Matrix,
    opacity: float,
    window: BoundingBox | None,
    marks: list[Mark],
) -> None:
    words: Mark | None = None
    box: Sequence[float]
    for item, owner in zip(frame.items, frame.owners(), strict=True):
        trace = owner or outer
        if isinstance(item, TextRun):
            if words and words.trace is trace:
                words.runs.append(item)
            else:
                marks.append(words := Mark(len(marks), item, [item], trace, groups, matrix, opacity, (), "words"))
            continue
        if isinstance(item, Shape):
            left, top, right, bottom = extent(item.outline)
            pen = item.stroke.width if item.stroke else 0.0
            if pen <= _THIN and (item.fill is None or min(right - left, bottom - top) <= _THIN):
                continue
            x = item.x
            y = item.y
            pen = pen / 2
            box = (x + left - pen, y + top - pen, x + right + pen, y + bottom + pen)
            kind = "shape"
        elif isinstance(item, Picture):
            box = around((item.x, item.y, item.x + item.width, item.y + item.height))
            kind = "picture"
        elif isinstance(item, Blank):
            continue
        elif item.frame.role:
            box = _placed((0.0, 0.0, item.frame.width, item.frame.height), item.matrix)
            is_icon = item.frame.role == "icon" or (trace is not None and trace.kind in ("icon", "text"))
            kind = "pattern" if item.frame.role == "pattern" else "icon" if is_icon else "picture"
        else:
            inner = matrix if item.matrix is IDENTITY else item.matrix.then(matrix)
            clip = BoundingBox(*_placed(extent(item.clip), inner)) if item.clip else None
            inside = clip.within(window) if clip and window else clip or window
            _gather(item.frame, trace, (*groups, item), inner, opacity * item.opacity, inside, marks)
            continue
        box = _placed(box, matrix)
        marks.append(
            Mark(len(marks), item, [], trace, groups, matrix, opacity, window.within(box) if window else box, kind)
        )


def _words_box(runs: list[TextRun], trace: Trace | None, matrix: Matrix) -> Sequence[float]:
    """Several lines are taken to be as wide as their box, which spares measuring each word."""
    first = runs[0]
    if trace and len(runs) > 1:
        left = trace.x
        right = trace.x + trace.width
    else:
        left = min([run.x for run in runs])
        right = max([run.x + run.size * sum([word.width for word in run.words]) for run in runs])
    box = left, first.y - first.size * _ASCENT, right, runs[-1].y
    return box if matrix is IDENTITY else _placed(box, matrix)


@lru_cache(maxsize=4096)
def extent(outline: Outline) -> BoundingBox:
    return around([value for _, values in outline.segments for value in values])


def _placed(box: Sequence[float], matrix: Matrix) -> Sequence[float]:
    if matrix is IDENTITY:
        return box
    a, b, c, d, e, f = matrix
    if not (b or c) and a > 0 < d:
        return a * box[0] + e, d * box[1] + f, a * box[2] + e, d * box[3] + f
    return BoundingBox(*box).transformed(matrix)


class Neighbours:
    def __init__(self, marks: list[Mark], width: float, height: float) -> None:
        self._marks = marks
        self._index = AreaIndex(width, height) if len(marks) > _WORTH_AN_INDEX else None
        if self._index:
            for mark in marks:
                self._index.add(mark.number, mark.box)

    def meeting(self, box: Sequence[float]) -> list[Mark]:
        """In drawing order."""
        near = map(self._marks.__getitem__, self._index.near(box)) if self._index else self._marks
        left, top, right, bottom = box
        return [
            mark for mark in near if (own := mark.box)[1] < bottom and own[3] > top and own[0] < right and own[2] > left
        ]


def regrouped(parts: Sequence[tuple[Mark, Sequence[Item]]], depth: int = 0) -> tuple[Item, ...]:
    """Items in place of some marks' own, inside the groups that clip, turn and fade those marks."""
    items: list[Item] = []
    for _, run in groupby(parts, key=lambda part: id(part[0].groups[depth]) if len(part[0].groups) > depth else 0):
        same = list(run)
        if groups := same[0][0].groups[depth:]:
            items.append(groups[0]._replace(frame=Frame(0.0, 0.0, regrouped(same, depth + 1))))
        else:
            items += [item for _, own in same for item in own]
    return tuple(items)
