"""The walk over a frame and the groups inside it, and its counterpart, which rebuilds them.

An icon, a pattern or a piece of vector art is a drawing: a frame with a role. A walk meets it as one item, unless it
is asked to go into drawings too.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from operator import is_

from printkit.base.frames import Frame, Group, Item
from printkit.base.geometry import IDENTITY, Matrix


class Level:
    """A frame as a walk meets it. One that is placed twice is met as two levels."""

    __slots__ = ("frame", "groups", "index", "matrix", "outer")

    def __init__(
        self, frame: Frame, matrix: Matrix, groups: tuple[Group, ...], outer: "Level | None", index: int
    ) -> None:
        self.frame = frame
        self.matrix = matrix  # from its own coordinates to those of the walk's first frame
        self.groups = groups  # those around it, the outermost first
        self.outer = outer  # the level that holds its group
        self.index = index  # of its group, among the outer level's items


# A level, an index among its items, and the item there. A plain tuple, since a large deck makes very many.
Visit = tuple[Level, int, Item]


def walk(frame: Frame, into_drawings: bool = False) -> list[Visit]:
    """List the frame's items in the order of drawing, with each group followed by what it holds."""
    visits: list[Visit] = []
    _visit(Level(frame, IDENTITY, (), None, 0), into_drawings, visits)
    return visits


def levels_in(frame: Frame) -> list[Level]:
    """List the frame and those inside it, the outer before the inner. Drawings and empty frames are left out."""
    return [level for level, index, _ in walk(frame) if index == 0]


def _visit(level: Level, into_drawings: bool, visits: list[Visit]) -> None:
    for index, item in enumerate(level.frame.items):
        visits.append((level, index, item))
        if type(item) is Group and (into_drawings or not item.frame.role):
            matrix = level.matrix
            if matrix is IDENTITY:
                matrix = item.matrix
            elif item.matrix is not IDENTITY:
                matrix = item.matrix.then(matrix)
            inner = Level(item.frame, matrix, (*level.groups, item), level, index)
            _visit(inner, into_drawings, visits)


def with_items(frame: Frame, items: Iterable[Item]) -> Frame:
    """Return the frame with these items in place of its own. If they are its own, it is the very same frame."""
    items = tuple(items)
    if len(items) == len(frame.items) and all(map(is_, items, frame.items)):
        return frame
    return replace(frame, items=items)


def rebuilt(frame: Frame, change: Callable[[Item], Item | None]) -> Frame:
    """Return the frame with every item changed, at any depth and in drawings too. None takes an item out.

    A group is changed after what it holds. A frame that is placed many times is changed once, and is still shared.
    """
    done: dict[Frame, Frame] = {}

    def rebuild(old: Frame) -> Frame:
        if old not in done:
            items = []
            for item in old.items:
                if isinstance(item, Group):
                    item = item._replace(frame=rebuild(item.frame))
                if changed := change(item):
                    items.append(changed)
            done[old] = with_items(old, items)
        return done[old]

    return rebuild(frame)
