"""A side as the ink saver sees it: the parts that are recoloured as one, and which lies on which."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from printkit.base.area_index import AreaIndex
from printkit.base.color import WHITE, Color, contrast
from printkit.base.frames import Blank, Frame, Group, Picture, ShadowRaster, Shape, TextRun
from printkit.base.geometry import Matrix, Outline, Rect, bounding
from printkit.base.walking import Level, walk
from printkit.impose.ink_colors import UNKNOWN, UNSEEN, flat, frame_colors

THIN = 5.0  # points; a fill this narrow is never a ground


class InkedPart(NamedTuple):
    """Something that is recoloured as one: a shape, a run of text, a picture, an icon or a pattern."""

    item: Shape | TextRun | Picture | Group
    box: Rect
    color: Color | None  # what it fills its box with
    is_mark: bool  # words or an icon, which must stay readable
    opacity: float = 1.0  # of the groups that it is in

    @property
    def depth(self) -> float:
        return min(self.box.width, self.box.height)

    @property
    def length(self) -> float:
        return max(self.box.width, self.box.height)


class StackedPart(NamedTuple):
    part: InkedPart
    under: Color
    carried: list[int]  # the indexes of the marks that lie on it


def stacked_parts(frame: Frame) -> Iterator[StackedPart]:
    """Yield the parts in the order of drawing, each with the colour beneath it and the marks on it."""
    pile = _Pile(frame)
    for index, part in enumerate(pile.parts):
        under = pile.color_under(part)
        carried = pile.marks_on(index)
        if part.color and (carried or (isinstance(part.item, Shape) and part.depth > THIN)):
            pile.add_ground(index, under.mixed(part.color._replace(alpha=1.0), part.color.alpha * part.opacity))
        yield StackedPart(part, under, carried)


class _Pile:
    def __init__(self, frame: Frame) -> None:
        self.parts = list(_parts(frame))
        self._marks = AreaIndex(frame.width, frame.height)
        self._fills = AreaIndex(frame.width, frame.height)
        self._grounds = AreaIndex(frame.width, frame.height)
        self._shades: dict[int, Color] = {}  # each ground's colour as it shows
        for index, part in enumerate(self.parts):
            if part.is_mark:
                self._marks.add(index, _middle(part.box))
            elif isinstance(part.item, Shape) and part.color and part.color.alpha > 0.9:
                self._fills.add(index, _edges(part.box))

    def add_ground(self, index: int, shade: Color) -> None:
        self._shades[index] = shade
        self._grounds.add(index, _edges(self.parts[index].box))

    def color_under(self, part: InkedPart) -> Color:
        """Find the colour of the highest ground that the part lies on, of those that have been added."""
        for index in reversed(self._grounds.near(_middle(part.box))):
            if _lies_on(part.box, self.parts[index].box):
                shade = self._shades[index]
                # An icon on a shape of its own colour must be showing through a gap in it.
                if not (part.is_mark and part.color and contrast(part.color, shade) < UNSEEN):
                    return shade
        return WHITE

    def marks_on(self, index: int) -> list[int]:
        part = self.parts[index]
        if not part.color:
            return []
        found = []
        for above in self._marks.near(_edges(part.box)):
            mark = self.parts[above]
            if above <= index or not _lies_on(mark.box, part.box) or part.depth <= min(THIN, mark.depth):
                continue
            # Words on a badge of their own are no reason to fade the picture under it.
            if isinstance(part.item, Shape) or not self._has_a_badge(above, index):
                found.append(above)
        return found

    def _has_a_badge(self, mark: int, picture: int) -> bool:
        box = self.parts[mark].box
        between = [index for index in self._fills.near(_middle(box)) if picture < index < mark]
        return any(_lies_on(box, self.parts[index].box) for index in between)


def _parts(frame: Frame) -> Iterator[InkedPart]:
    clips: dict[Level | None, Rect | None] = {None: None}
    for level, index, item in walk(frame):
        if index == 0:
            outer_clip = clips[level.outer]
            clips[level] = _clipped_by(level.groups[-1], level.matrix, outer_clip) if level.groups else None
        if isinstance(item, Blank) or (isinstance(item, Group) and not item.frame.role):
            continue
        opacity = 1.0
        for group in reversed(level.groups):
            opacity *= group.opacity
        box = _box_of(item, level.matrix, clips[level])
        is_mark = isinstance(item, TextRun) or (isinstance(item, Group) and item.frame.role == "icon")
        yield InkedPart(item, box, _color_of(item), is_mark, opacity)


def _box_of(item: Shape | TextRun | Picture | Group, matrix: Matrix, clip: Rect | None) -> Rect:
    if isinstance(item, Group):
        matrix = item.matrix.then(matrix)
        clip = _clipped_by(item, matrix, clip)
        box = Rect(0.0, 0.0, item.frame.width, item.frame.height)
    elif isinstance(item, Shape):
        box = _extent(item.outline).moved(item.x, item.y)
    elif isinstance(item, TextRun):
        box = Rect(item.x, item.y - item.size * 0.6, item.width, item.size * 0.6)
    else:
        box = Rect(item.x, item.y, item.width, item.height)
    return _placed(box, matrix, clip)


def _color_of(item: Shape | TextRun | Picture | Group) -> Color | None:
    if isinstance(item, Shape):
        return flat(item.fill)
    if isinstance(item, Picture) and not isinstance(item.raster, ShadowRaster):
        return UNKNOWN
    if not isinstance(item, Group) or item.frame.role in ("pattern", "outline"):
        return None
    colors = frame_colors(item.frame)
    return colors[0] if len(colors) == 1 else UNKNOWN


def _clipped_by(group: Group, matrix: Matrix, clip: Rect | None) -> Rect | None:
    """Narrow a clip by a group's own. `matrix` takes the group's frame to the side."""
    if group.clip is None:
        return clip
    return _placed(_extent(group.clip), matrix, clip)


@lru_cache(maxsize=4096)
def _extent(outline: Outline) -> Rect:
    xs: list[float] = []
    ys: list[float] = []
    for _, values in outline.segments:
        xs += values[::2]
        ys += values[1::2]
    if not xs:
        return Rect(0.0, 0.0, 0.0, 0.0)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _placed(box: Rect, matrix: Matrix, clip: Rect | None) -> Rect:
    area = bounding(box, matrix)
    if not clip:
        return area
    left = max(area.x, clip.x)
    top = max(area.y, clip.y)
    right = min(area.right, clip.right)
    bottom = min(area.bottom, clip.bottom)
    return Rect(left, top, max(0.0, right - left), max(0.0, bottom - top))


def _lies_on(box: Rect, ground: Rect) -> bool:
    x = box.x + box.width / 2
    y = box.y + box.height / 2
    is_smaller = box.width * box.height <= ground.width * ground.height * 1.05
    return is_smaller and ground.x <= x <= ground.right and ground.y <= y <= ground.bottom


def _edges(box: Rect) -> tuple[float, ...]:
    return box.x, box.y, box.right, box.bottom


def _middle(box: Rect) -> tuple[float, ...]:
    """Return the edges of a box of no size at its middle."""
    x = box.x + box.width / 2
    y = box.y + box.height / 2
    return x, y, x, y
