"""The same drawings with light grounds and dark marks, for printers whose ink is dear."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from printkit.base.area_index import AreaIndex
from printkit.base.color import BLACK, WHITE, Color, contrast
from printkit.base.frames import Blank, Frame, Group, Item, Picture, ShadowRaster, Shape, TextRun
from printkit.base.geometry import IDENTITY, Matrix, Outline, Rect, bounding
from printkit.impose.ink_colors import (
    UNKNOWN,
    flat,
    frame_colors,
    in_own_color,
    lighter_drawing,
    lighter_ground,
    lighter_mark,
    lighter_text,
)

_PANEL = 24.0  # points; a fill that is this broad both ways, or runs right across, is a ground even if it is bare
_THIN = 5.0  # and one this narrow never is
_SWATCH = 60.0  # points; a bare fill that is no larger keeps its full colour, where its colour matters
_DIFFERENT, _ALIKE = 0.25, 0.14  # between the reds, greens or blues of two colours
_MOST_COLORS = 24  # of one kind of thing; more are a gradation, not a code


class _Inked(NamedTuple):
    """Something that is recoloured as one: a shape, a run of text, a picture, an icon or a pattern."""

    item: Shape | TextRun | Picture | Group
    box: Rect
    color: Color | None  # what it fills its box with
    is_mark: bool  # words or an icon, which must stay readable
    opacity: float = 1.0  # of the groups that it is in


class _Saved(NamedTuple):
    part: _Inked
    item: Item
    under: Color
    carries: bool
    signs: tuple[Color, ...]  # the colours that now stand for its own
    kind: Hashable = None  # the same for things that only their colour tells apart


def saving_ink(frames: Iterable[Frame]) -> dict[Frame, Frame]:
    """Each frame's new self. They are taken together, so that what told one from another still does."""
    saved = {frame: _lightened(frame) for frame in dict.fromkeys(frames)}
    coded = _color_codes(one for parts in saved.values() for one in parts)
    return {frame: _rebuilt(frame, (_kept_apart(one, coded) for one in parts)) for frame, parts in saved.items()}


def _lightened(frame: Frame) -> list[_Saved]:
    """Each part's new colour depends on what lies under it and on it, so a card keeps its hues and its structure."""
    parts = list(_parts(frame, IDENTITY, None))
    marks = AreaIndex(frame.width, frame.height)
    grounds = AreaIndex(frame.width, frame.height)
    fills = AreaIndex(frame.width, frame.height)
    for index, part in enumerate(parts):
        if part.is_mark:
            marks.add(index, _middle(part.box))
        elif isinstance(part.item, Shape) and part.color and part.color.alpha > 0.9:
            fills.add(index, _edges(part.box))
    shades: dict[int, Color] = {}
    saved: list[_Saved] = []
    carried: dict[int, list[int]] = {}
    for index, part in enumerate(parts):
        item, box, color, is_mark, opacity = part
        beneath = (shades[at] for at in reversed(grounds.near(_middle(box))) if _lies_on(box, parts[at].box))
        # An icon on a shape of its own colour must be showing through a gap in it.
        under = next((fill for fill in beneath if not (is_mark and color and contrast(color, fill) < 1.02)), WHITE)
        depth = min(box.width, box.height)
        above = (at for at in (marks.near(_edges(box)) if color else ()) if at > index)
        above = (at for at in above if _lies_on(parts[at].box, box) and depth > min(_THIN, *parts[at].box[2:]))
        if not isinstance(item, Shape):  # words on a badge of their own are no reason to fade the picture under it
            above = (at for at in above if not _is_on_a_badge(parts, at, index, fills))
        if held := list(above):
            carried[index] = held
        carries = index in carried
        new = _lighter(part, under, carries, frame)
        saved.append(_Saved(part, new, under, carries, _signs(new)))
        if color and (carries or (isinstance(item, Shape) and depth > _THIN)):
            shades[index] = under.mixed(color._replace(alpha=1.0), color.alpha * opacity)
            grounds.add(index, _edges(box))
    for index, one in enumerate(saved):
        on_it = [saved[at] for at in carried.get(index, ())]
        if one.part.color and one.part.color is not UNKNOWN and one.part.color.alpha == 1:
            kind = _form(one.part), one.under, *(_form(mark.part) for mark in on_it)
            saved[index] = one._replace(kind=kind, signs=one.signs + (on_it[0].signs[:1] if on_it else ()))
    return saved


def _form(part: _Inked) -> Hashable:
    """What a thing is, apart from its colour."""
    item = part.item
    if isinstance(item, TextRun):
        return "".join(word.text for word in item.words)
    shapes = item.frame.items[:1] if isinstance(item, Group) else (item,)
    return round(part.box.width), *(shape.outline for shape in shapes if isinstance(shape, Shape))


def _lighter(part: _Inked, under: Color, carries: bool, frame: Frame) -> Item:
    item = part.item
    (_, _, width, height) = part.box
    if isinstance(item, TextRun):
        return lighter_text(item, under)
    if isinstance(item, Picture) and isinstance(item.raster, ShadowRaster):
        return Group(Frame(0.0, 0.0))
    if not isinstance(item, Shape):
        return lighter_drawing(item, under, carries)
    is_broad = min(width, height) >= _PANEL or max(width, height) >= frame.width - 0.5
    if carries or (part.color and min(width, height) > _THIN and is_broad):
        return lighter_ground(item, under, covers_all=width >= frame.width - 0.5 and height >= frame.height - 0.5)
    return lighter_mark(item, under)


def _signs(item: Item) -> tuple[Color, ...]:
    if isinstance(item, Shape):
        return flat(item.fill) or WHITE, item.stroke.color if item.stroke else WHITE
    return (
        (item.color,) if isinstance(item, TextRun) else frame_colors(item.frame)[:1] if isinstance(item, Group) else ()
    )


def _color_codes(saved: Iterable[_Saved]) -> set[Hashable]:
    """The kinds of thing whose colours differed, and would now look alike; or whose black and white would swap."""
    signs: dict[Hashable, dict[Color, tuple[Color, ...]]] = {}
    for one in saved:
        if one.kind:
            signs.setdefault(one.kind, {}).setdefault(one.part.color or WHITE, one.signs)
    return {
        kind
        for kind, colors in signs.items()
        if len(colors) <= _MOST_COLORS
        and (
            (WHITE in colors and BLACK in colors)
            or any(
                _apart(one, other) > _DIFFERENT and max(map(_apart, colors[one], colors[other])) < _ALIKE
                for one, other in combinations(colors, 2)
            )
        )
    }


def _kept_apart(saved: _Saved, coded: set[Hashable]) -> Item:
    part = saved.part
    if not isinstance(part.item, Shape | Group) or not saved.kind:
        return saved.item
    # White on yellow would become white on white.
    is_bare = (
        not (saved.carries or (isinstance(part.item, Shape) and part.item.stroke)) and max(part.box[2:]) <= _SWATCH
    )
    is_white = all(_apart(color, WHITE) < 0.04 for color in (part.color or WHITE, *saved.signs))
    is_lost = is_bare and is_white and _apart(WHITE, saved.under) > 2 * _DIFFERENT
    if is_lost or saved.kind in coded:
        return in_own_color(part.item, as_tint=saved.carries or max(part.box[2:]) > _SWATCH)
    return saved.item


def _apart(one: Color, other: Color) -> float:
    return max(abs(a - b) for a, b in zip(one[:3], other[:3], strict=True))


def _parts(frame: Frame, matrix: Matrix, clip: Rect | None) -> Iterator[_Inked]:
    for item in frame.items:
        if isinstance(item, Blank):
            continue
        if isinstance(item, Group):
            inner = item.matrix.then(matrix)
            inner_clip = _placed(_extent(item.clip), inner, clip) if item.clip else clip
            if not item.frame.role:
                for part in _parts(item.frame, inner, inner_clip):
                    yield part if item.opacity == 1 else part._replace(opacity=part.opacity * item.opacity)
                continue
            box = _placed(Rect(0.0, 0.0, item.frame.width, item.frame.height), inner, inner_clip)
            colors = frame_colors(item.frame)
            color = None if item.frame.role in ("pattern", "outline") else colors[0] if len(colors) == 1 else UNKNOWN
            yield _Inked(item, box, color, item.frame.role == "icon")
        elif isinstance(item, Shape):
            x, y, width, height = _extent(item.outline)
            yield _Inked(
                item,
                _placed(Rect(item.x + x, item.y + y, width, height), matrix, clip),
                flat(item.fill),
                False,
            )
        elif isinstance(item, TextRun):
            width = item.size * sum(word.width for word in item.words)
            yield _Inked(
                item, _placed(Rect(item.x, item.y - item.size * 0.6, width, item.size * 0.6), matrix, clip), None, True
            )
        else:
            color = None if isinstance(item.raster, ShadowRaster) else UNKNOWN
            yield _Inked(item, _placed(Rect(*item[:4]), matrix, clip), color, False)


def _rebuilt(frame: Frame, saved: Iterator[Item]) -> Frame:
    """The tree that `_parts` walked, with each part in turn replaced."""
    items: list[Item] = []
    for item in frame.items:
        if isinstance(item, Group) and not item.frame.role:
            items.append(item._replace(frame=_rebuilt(item.frame, saved)))
        else:
            items.append(item if isinstance(item, Blank) else next(saved))
    return _with_items(frame, tuple(items)) if frame.shared else replace(frame, items=tuple(items))


@lru_cache(maxsize=1024)
def _with_items(frame: Frame, items: tuple[Item, ...]) -> Frame:
    """Cached, so that a shared frame that comes out the same is still one frame."""
    return replace(frame, items=items)


@lru_cache(maxsize=4096)
def _extent(outline: Outline) -> Rect:
    xs = [x for _, values in outline.segments for x in values[::2]] or [0.0]
    ys = [y for _, values in outline.segments for y in values[1::2]] or [0.0]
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


def _is_on_a_badge(parts: Sequence[_Inked], mark: int, picture: int, fills: AreaIndex) -> bool:
    box = parts[mark].box
    return any(picture < at < mark and _lies_on(box, parts[at].box) for at in fills.near(_middle(box)))


def _edges(box: Rect) -> tuple[float, float, float, float]:
    return box.x, box.y, box.right, box.bottom


def _middle(box: Rect) -> tuple[float, ...]:
    return (box.x + box.width / 2, box.y + box.height / 2) * 2
