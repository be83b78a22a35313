"""The same drawing with light grounds and dark marks, for printers whose ink is dear."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from printkit.base.color import BLACK, WHITE, Color, contrast
from printkit.base.frames import Blank, Frame, Gradient, Group, Item, Picture, Shape, Stroke, TextRun
from printkit.base.geometry import IDENTITY, Matrix, Outline, Rect, bounding

_FAINT = 1.5  # contrast with its ground below which a thing is texture, not information
_TINTED = 1.05  # and above which a pale panel was meant to be seen
_LEGIBLE = 5.0  # contrast with white that text is darkened to
_VISIBLE = 3.0  # and icons and lines
_PANEL = 24.0  # points; a fill that is this broad both ways, or runs right across, is a ground even if it is bare
_THIN = 5.0  # and one this narrow never is
_FADED = 0.2  # the opacity of a picture that has words on it
_UNKNOWN = Color(0.25, 0.25, 0.25)  # stands for a picture's colours


class _Inked(NamedTuple):
    """Something that is recoloured as one: a shape, a run of text, a picture, an icon or a pattern."""

    item: Shape | TextRun | Picture | Group
    box: Rect
    color: Color | None  # what it fills its box with
    is_mark: bool  # words or an icon, which must stay readable


def saving_ink(frame: Frame) -> Frame:
    """Each part's new colour depends on what lies under it and on it, so a card keeps its hues and its structure."""
    parts = list(_parts(frame, IDENTITY, None))
    marks = [(index, part.box) for index, part in enumerate(parts) if part.is_mark]
    grounds: list[tuple[Rect, Color]] = []
    saved: list[Item] = []
    for index, (item, box, color, is_mark) in enumerate(parts):
        beneath = (fill for area, fill in reversed(grounds) if _lies_on(box, area))
        # An icon on a shape of its own colour must be showing through a gap in it.
        under = next((fill for fill in beneath if not (is_mark and color and contrast(color, fill) < 1.02)), WHITE)
        is_filled = color is not None and min(box.width, box.height) > _THIN
        carries = is_filled and any(later > index and _lies_on(mark, box) for later, mark in marks)
        if carries and not isinstance(item, Shape):
            carries = any(_lies_bare(mark, box, parts[index + 1 : later]) for later, mark in marks if later > index)
        is_broad = min(box.width, box.height) >= _PANEL or max(box.width, box.height) >= frame.width - 0.5
        is_ground = carries or (is_filled and isinstance(item, Shape) and is_broad)
        if isinstance(item, TextRun):
            saved.append(_text(item, under))
        elif isinstance(item, Shape):
            covers_all = box.width >= frame.width - 0.5 and box.height >= frame.height - 0.5
            saved.append(_ground(item, under, covers_all) if is_ground else _mark(item, under))
        else:
            saved.append(_drawing(item, under, carries))
        if color and is_filled and (isinstance(item, Shape) or carries):
            grounds.append((box, under.mixed(color._replace(alpha=1.0), color.alpha)))
    return _rebuilt(frame, iter(saved))


def _parts(frame: Frame, matrix: Matrix, clip: Rect | None) -> Iterator[_Inked]:
    for item in frame.items:
        if isinstance(item, Blank):
            continue
        if isinstance(item, Group):
            inner = item.matrix.then(matrix)
            inner_clip = _placed(_extent(item.clip), inner, clip) if item.clip else clip
            if not item.frame.role:
                yield from _parts(item.frame, inner, inner_clip)
                continue
            box = _placed(Rect(0.0, 0.0, item.frame.width, item.frame.height), inner, inner_clip)
            colors = _colors(item.frame)
            color = None if item.frame.role == "pattern" else colors[0] if len(colors) == 1 else _UNKNOWN
            yield _Inked(item, box, color, item.frame.role == "icon")
        elif isinstance(item, Shape):
            x, y, width, height = _extent(item.outline)
            yield _Inked(
                item, _placed(Rect(item.x + x, item.y + y, width, height), matrix, clip), _flat(item.fill), False
            )
        elif isinstance(item, TextRun):
            width = item.size * sum(word.width for word in item.words)
            yield _Inked(
                item, _placed(Rect(item.x, item.y - item.size * 0.6, width, item.size * 0.6), matrix, clip), None, True
            )
        else:
            yield _Inked(item, _placed(Rect(*item[:4]), matrix, clip), _UNKNOWN, False)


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


def _text(run: TextRun, under: Color) -> TextRun:
    outline = run.outline and run.outline._replace(color=WHITE)
    return run._replace(color=_ink(run.color, under, _LEGIBLE), outline=outline)


def _ground(shape: Shape, under: Color, covers_all: bool) -> Shape:
    """White or a pale tint. If only its darkness set it apart, a fine line in its own colour does that now."""
    color = _flat(shape.fill) or WHITE
    stroke = _line(shape.stroke, under)
    if not stroke and not covers_all and color.alpha > 0.9 and contrast(color, under) >= _FAINT:
        stroke = Stroke(_ink(color, under, _VISIBLE), 0.6)
    fill = WHITE._replace(alpha=color.alpha) if covers_all else _pale(color)
    if not stroke and not covers_all and fill == WHITE and contrast(color, under) > _TINTED:
        stroke = Stroke(_ink(color, WHITE, _FAINT), 0.5)
    return shape._replace(fill=fill, stroke=stroke)


def _mark(shape: Shape, under: Color) -> Shape:
    """A small fill keeps its meaning: a pip that stood out from its ground is dark, and an empty one is light."""
    color = _flat(shape.fill)
    if color is None:
        return shape._replace(stroke=_line(shape.stroke, under))
    is_hollow = shape.stroke is not None and color.luminance > 0.75 and contrast(color, shape.stroke.color) >= _FAINT
    if is_hollow and shape.stroke:
        return shape._replace(fill=WHITE, stroke=_line(shape.stroke, color))
    return shape._replace(fill=_as_seen(color, under), stroke=_line(shape.stroke, under))


def _drawing(item: Picture | Group, under: Color, carries: bool) -> Item:
    if isinstance(item, Picture):
        return Group(Frame(0.0, 0.0, (item,)), opacity=_FADED) if carries else item
    colors = _colors(item.frame)
    if item.frame.role == "pattern":
        swaps = [
            WHITE if contrast(color, under) < 1.02 else _pale(_ink(color, under, _VISIBLE), 0.16) for color in colors
        ]
    elif item.frame.role == "icon" and len(colors) == 1:
        (color,) = colors
        swaps = [_pale(_ink(color, under, _VISIBLE), 0.2) if carries else _as_seen(color, under)]
    else:
        return item._replace(opacity=min(item.opacity, _FADED)) if carries else item
    return item._replace(frame=_recolored(item.frame, tuple(zip(colors, swaps, strict=True))))


def _line(stroke: Stroke | None, under: Color) -> Stroke | None:
    return stroke and stroke._replace(color=_as_seen(stroke.color, under))


def _as_seen(color: Color, under: Color) -> Color:
    """Dark if it stood out from its ground, and faint if it was faint."""
    if contrast(color, under) >= _FAINT:
        return color if color.luminance < under.luminance and under.luminance > 0.5 else _ink(color, under, _VISIBLE)
    return color if color.luminance > 0.5 else _pale(color, 0.22)


@lru_cache(maxsize=1024)
def _ink(color: Color, under: Color, least: float) -> Color:
    """Dark enough to read on white. What was white on a colour takes that colour."""
    ink = Color(*color[:3])
    if color.luminance > under.luminance and color.luminance > 0.6 and max(ink[:3]) - min(ink[:3]) < 0.3:
        ink = Color(*under[:3]) if under.luminance < 0.6 else BLACK
    while contrast(ink, WHITE) < least:
        ink = ink.mixed(BLACK, 0.06)
    return ink._replace(alpha=color.alpha)


def _pale(color: Color, strength: float = 0.09) -> Color:
    tint = WHITE if color.luminance > 0.75 else WHITE.mixed(Color(*color[:3]), strength + 0.25 * color.luminance)
    return tint._replace(alpha=color.alpha)


def _flat(fill: Color | Gradient | None) -> Color | None:
    """A gradient counts as its most opaque, darkest stop."""
    if isinstance(fill, Gradient):
        return max((color for _, color in fill.stops), key=lambda color: (color.alpha, -color.luminance))
    return fill


@lru_cache(maxsize=1024)
def _colors(frame: Frame) -> tuple[Color, ...]:
    found: list[Color | None] = []
    for item in frame.items:
        if isinstance(item, Group):
            found += _colors(item.frame)
        elif isinstance(item, Shape):
            found += [_flat(item.fill), item.stroke and item.stroke.color]
        elif isinstance(item, TextRun):
            found.append(item.color)
        elif isinstance(item, Picture):
            found += [_UNKNOWN, WHITE]
    return tuple(dict.fromkeys(filter(None, found)))


@lru_cache(maxsize=1024)
def _recolored(frame: Frame, swaps: tuple[tuple[Color, Color], ...]) -> Frame:
    new = dict(swaps)
    items: list[Item] = []
    for item in frame.items:
        if isinstance(item, Group):
            item = item._replace(frame=_recolored(item.frame, swaps))
        elif isinstance(item, Shape):
            fill, stroke = _flat(item.fill), item.stroke
            item = item._replace(fill=fill and new[fill], stroke=stroke and stroke._replace(color=new[stroke.color]))
        elif isinstance(item, TextRun):
            item = item._replace(color=new[item.color])
        items.append(item)
    return replace(frame, items=tuple(items))


@lru_cache(maxsize=4096)
def _extent(outline: Outline) -> Rect:
    xs = [x for _, values in outline.segments for x in values[::2]] or [0.0]
    ys = [y for _, values in outline.segments for y in values[1::2]] or [0.0]
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _placed(box: Rect, matrix: Matrix, clip: Rect | None) -> Rect:
    area = bounding(box, matrix)
    if not clip:
        return area
    left, top = max(area.x, clip.x), max(area.y, clip.y)
    right, bottom = min(area.right, clip.right), min(area.bottom, clip.bottom)
    return Rect(left, top, max(0.0, right - left), max(0.0, bottom - top))


def _lies_on(box: Rect, ground: Rect) -> bool:
    x, y = box.x + box.width / 2, box.y + box.height / 2
    is_smaller = box.width * box.height <= ground.width * ground.height * 1.05
    return is_smaller and ground.x <= x <= ground.right and ground.y <= y <= ground.bottom


def _lies_bare(mark: Rect, picture: Rect, between: Sequence[_Inked]) -> bool:
    """Words on a badge of their own are no reason to fade the picture under it."""
    badges = (part.box for part in between if isinstance(part.item, Shape) and part.color and part.color.alpha > 0.9)
    return _lies_on(mark, picture) and not any(_lies_on(mark, badge) for badge in badges)
