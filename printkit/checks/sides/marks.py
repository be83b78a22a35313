"""A frame as a flat list of what it paints, in order."""

from collections.abc import Sequence
from itertools import groupby

from printkit.base.color import Color
from printkit.base.frames import Frame, Group, Item, Picture, Shape, TextRun, Trace
from printkit.base.geometry import IDENTITY, Matrix
from printkit.base.walking import Level, walk
from printkit.export.bounds import BoundingBox, outline_box, picture_box, scale_of

_THIN = 1.6  # points; a line that is no thicker hides nothing, and is no ground
_ASCENT = 0.75  # ems


class _MarkedLevel:
    """What the marks of one frame share, from the groups around it."""

    __slots__ = ("level", "opacity", "owners", "trace", "window", "words")

    def __init__(self, level: Level, outer: "_MarkedLevel | None") -> None:
        self.level = level
        self.owners = level.frame.owners()
        self.words: Mark | None = None  # the latest, which more lines may join
        self.opacity = 1.0
        self.trace: Trace | None = None  # of the box that drew its group
        self.window: BoundingBox | None = None  # the part of the side that its clips leave
        if outer:
            group = level.groups[-1]
            self.opacity = outer.opacity * group.opacity
            self.trace = outer.owners[level.index] or outer.trace
            self.window = outer.window
            if group.clip:
                clip = BoundingBox(*_placed(outline_box(group.clip), level.matrix))
                self.window = clip.within(outer.window) if outer.window else clip


class Mark:
    """A shape, a picture, an icon, a pattern, or all the words of one box."""

    __slots__ = ("box", "groups", "inks", "item", "kind", "matrix", "number", "opacity", "runs", "trace")

    def __init__(
        self, number: int, kind: str, item: Item, box: Sequence[float], trace: Trace | None, layer: _MarkedLevel
    ) -> None:
        self.number = number
        self.kind = kind  # words, icon, shape, picture or pattern
        self.item = item  # for words, the first run
        self.box = box  # left, top, right and bottom on the side; for words, a generous one
        self.trace = trace
        self.groups = layer.level.groups  # those around it, the outermost first
        self.matrix = layer.level.matrix  # from its own coordinates to the side's
        self.opacity = layer.opacity
        self.runs: list[TextRun] = []
        self.inks: list[Color] = []  # of its runs

    @property
    def items(self) -> Sequence[Item]:
        return self.runs or (self.item,)

    @property
    def text(self) -> str:
        lines = " ".join(run.text for run in self.runs)
        return " ".join(lines.split())

    @property
    def size(self) -> float:
        return self.runs[0].size * scale_of(self.matrix)

    @property
    def is_templates_own(self) -> bool:
        """Whether it shows nothing of the content."""
        return self.trace is None or self.trace.content is None

    def waives(self, check: str) -> bool:
        return self.trace is not None and check in self.trace.waived


def marks_of(frame: Frame) -> list[Mark]:
    """List what a frame paints, but for its thin lines."""
    marks: list[Mark] = []
    layers: dict[Level | None, _MarkedLevel] = {}
    for level, index, item in walk(frame):
        if index == 0:
            layers[level] = _MarkedLevel(level, layers.get(level.outer))
        layer = layers[level]
        trace = layer.owners[index] or layer.trace
        if isinstance(item, TextRun):
            words = layer.words
            if words is None or words.trace is not trace:
                words = layer.words = Mark(len(marks), "words", item, (), trace, layer)
                marks.append(words)
            words.runs.append(item)
            if item.color not in words.inks:
                words.inks.append(item.color)
        elif mark := _other_mark(len(marks), item, trace, layer):
            marks.append(mark)
    for mark in marks:
        if mark.runs:
            mark.box = _words_box(mark.runs, mark.trace, mark.matrix)
    return marks


def _other_mark(number: int, item: Item, trace: Trace | None, layer: _MarkedLevel) -> Mark | None:
    """Make the mark of anything but text. A thin line, a blank and a plain group have none."""
    box: Sequence[float]
    if isinstance(item, Shape):
        left, top, right, bottom = outline_box(item.outline)
        pen = item.stroke.width if item.stroke else 0.0
        if pen <= _THIN and (item.fill is None or right - left <= _THIN or bottom - top <= _THIN):
            return None
        reach = pen / 2
        box = (item.x + left - reach, item.y + top - reach, item.x + right + reach, item.y + bottom + reach)
        kind = "shape"
    elif isinstance(item, Picture):
        box = picture_box(item)
        kind = "picture"
    elif isinstance(item, Group) and item.frame.role:
        box = _placed((0.0, 0.0, item.frame.width, item.frame.height), item.matrix)
        kind = _kind_of_drawing(item.frame, trace)
    else:
        return None
    if layer.level.matrix is not IDENTITY:
        box = _placed(box, layer.level.matrix)
    if layer.window:
        box = layer.window.within(box)
    return Mark(number, kind, item, box, trace, layer)


def _kind_of_drawing(drawing: Frame, trace: Trace | None) -> str:
    if drawing.role == "pattern":
        return "pattern"
    if drawing.role == "icon" or (trace and trace.kind in ("icon", "text")):
        return "icon"
    return "picture"


def _words_box(runs: list[TextRun], trace: Trace | None, matrix: Matrix) -> Sequence[float]:
    """Bound a text. Several lines are taken to be as wide as their box, which spares measuring each word."""
    first = runs[0]
    if len(runs) == 1:
        left = first.x
        right = left + first.width
    elif trace:
        left = trace.x
        right = trace.x + trace.width
    else:
        left = min(run.x for run in runs)
        right = max(run.x + run.width for run in runs)
    box = left, first.y - first.size * _ASCENT, right, runs[-1].y
    return box if matrix is IDENTITY else _placed(box, matrix)


def _placed(box: Sequence[float], matrix: Matrix) -> Sequence[float]:
    a, b, c, d, e, f = matrix
    if b == 0 and c == 0 and a > 0 and d > 0:
        left, top, right, bottom = box
        return a * left + e, d * top + f, a * right + e, d * bottom + f
    return BoundingBox(*box).transformed(matrix)


StandIn = tuple[Mark, Sequence[Item]]  # a mark, and what to draw in place of its own items


def regrouped(stand_ins: Sequence[StandIn], depth: int = 0) -> tuple[Item, ...]:
    """Put the stand-ins' items inside the groups that clip, turn and fade their marks."""

    def group_of(stand_in: StandIn) -> int | None:
        mark, _ = stand_in
        return id(mark.groups[depth]) if depth < len(mark.groups) else None

    items: list[Item] = []
    for group, neighbours in groupby(stand_ins, key=group_of):
        together = list(neighbours)
        if group is None:
            for _, own in together:
                items += own
        else:
            mark, _ = together[0]
            items.append(mark.groups[depth]._replace(frame=Frame(0.0, 0.0, regrouped(together, depth + 1))))
    return tuple(items)
