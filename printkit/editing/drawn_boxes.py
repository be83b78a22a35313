"""The boxes that drew a side: where each one lies, and which box holds it."""

from typing import NamedTuple

from printkit.base.frames import Frame, Trace
from printkit.base.geometry import Rect, bounding
from printkit.base.walking import Level, walk


class DrawnBox(NamedTuple):
    trace: Trace
    area: Rect  # on the side, less what a clip cuts off, since that takes no click
    parent: int | None  # its index among the side's boxes


class _OpenBox(NamedTuple):
    end: int  # the index of the item after its last
    box: int  # its index among the side's boxes


class _OpenBoxes:
    """The boxes of one frame that have begun, and not yet ended, as its items go by."""

    def __init__(self, frame: Frame, holder: int | None, window: Rect | None) -> None:
        self.window = window
        self.starting: dict[int, list[Trace]] = {}  # at each item, the outer first
        for trace in reversed(frame.traces):
            self.starting.setdefault(trace.first, []).append(trace)
        self._holder = holder
        self._open: list[_OpenBox] = []

    def begin(self, trace: Trace, box: int) -> None:
        self._open.append(_OpenBox(trace.end, box))

    def innermost_at(self, index: int) -> int | None:
        """Gives the innermost box that has begun and holds this item."""
        while self._open and self._open[-1].end <= index:
            self._open.pop()
        return self._open[-1].box if self._open else self._holder


def drawn_boxes(frame: Frame) -> list[DrawnBox]:
    """Lists a side's boxes. Outer boxes come before those inside them, and lower layers before higher ones."""
    boxes: list[DrawnBox] = []
    levels: dict[Level, _OpenBoxes] = {}
    for level, index, _ in walk(frame):
        if index == 0:
            levels[level] = _entered(level, levels, boxes)
        open_boxes = levels[level]
        for trace in open_boxes.starting.get(index, ()):
            area = bounding(Rect(trace.x, trace.y, trace.width, trace.height), level.matrix)
            if open_boxes.window:
                area = _within(area, open_boxes.window)
            boxes.append(DrawnBox(trace, area, open_boxes.innermost_at(index)))
            open_boxes.begin(trace, len(boxes) - 1)
    return boxes


def _entered(level: Level, levels: dict[Level, _OpenBoxes], boxes: list[DrawnBox]) -> _OpenBoxes:
    if level.outer is None:
        return _OpenBoxes(level.frame, None, None)
    outer = levels[level.outer]
    holder = outer.innermost_at(level.index)
    window = outer.window
    if level.groups[-1].clip and holder is not None:
        window = boxes[holder].area
    return _OpenBoxes(level.frame, holder, window)


def _within(area: Rect, window: Rect) -> Rect:
    x = max(area.x, window.x)
    y = max(area.y, window.y)
    width = min(area.right, window.right) - x
    height = min(area.bottom, window.bottom) - y
    return Rect(x, y, max(width, 0), max(height, 0))
