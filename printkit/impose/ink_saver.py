"""The same drawings with light grounds and dark marks, for printers whose ink is dear."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain, combinations
from typing import NamedTuple

from printkit.base.color import BLACK, WHITE, Color
from printkit.base.frames import Blank, Frame, Group, Item, Picture, ShadowRaster, Shape, TextRun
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
from printkit.impose.ink_parts import THIN, InkedPart, stacked_parts

_PANEL = 24.0  # points; a fill that is this broad both ways, or runs right across, is a ground even if it is bare
_SWATCH = 60.0  # points; a bare fill that is no larger keeps its full colour, where its colour matters
# Between the reds, greens or blues of two colours.
_DIFFERENT = 0.25
_ALIKE = 0.14
_SAME = 0.04
_MOST_COLORS = 24  # of one kind of thing; more are a gradation, not a code


class _LightenedPart(NamedTuple):
    part: InkedPart
    item: Item  # what it has become
    under: Color
    carries: bool
    signs: tuple[Color, ...]  # the colours that stand for its own
    kind: Hashable  # the same for things that only their colour tells apart


def saving_ink(frames: Iterable[Frame]) -> dict[Frame, Frame]:
    """Return each frame's lighter self. They are taken together, so that what told one from another still does."""
    lightened = {frame: _lightened(frame) for frame in dict.fromkeys(frames)}
    codes = _color_codes(chain.from_iterable(lightened.values()))
    saved = {}
    for frame, parts in lightened.items():
        saved[frame] = _with_parts(frame, (_kept_apart(part, codes) for part in parts))
    return saved


def _lightened(frame: Frame) -> list[_LightenedPart]:
    """Lighten each part by what lies under it and on it, so that a card keeps its hues and its structure."""
    stacked = list(stacked_parts(frame))
    items = [_lighter(part, under, bool(carried), frame) for part, under, carried in stacked]
    lightened = []
    for (part, under, carried), item in zip(stacked, items, strict=True):
        signs = _signs(item)
        kind = None
        if part.color and part.color is not UNKNOWN and part.color.alpha == 1:
            kind = _form(part), under, *(_form(stacked[index].part) for index in carried)
            if carried:  # the first mark on it may have taken its colour
                signs += _signs(items[carried[0]])[:1]
        lightened.append(_LightenedPart(part, item, under, bool(carried), signs, kind))
    return lightened


def _form(part: InkedPart) -> Hashable:
    """Return what a thing is, apart from its colour."""
    item = part.item
    if isinstance(item, TextRun):
        return item.text
    shapes = item.frame.items[:1] if isinstance(item, Group) else (item,)
    return round(part.box.width), *(shape.outline for shape in shapes if isinstance(shape, Shape))


def _lighter(part: InkedPart, under: Color, carries: bool, frame: Frame) -> Item:
    item = part.item
    if isinstance(item, TextRun):
        return lighter_text(item, under)
    if isinstance(item, Picture) and isinstance(item.raster, ShadowRaster):
        return Group(Frame(0.0, 0.0))
    if not isinstance(item, Shape):
        return lighter_drawing(item, under, carries)
    is_broad = part.depth >= _PANEL or part.length >= frame.width - 0.5
    if carries or (part.color and part.depth > THIN and is_broad):
        covers_all = part.box.width >= frame.width - 0.5 and part.box.height >= frame.height - 0.5
        return lighter_ground(item, under, covers_all)
    return lighter_mark(item, under)


def _signs(item: Item) -> tuple[Color, ...]:
    if isinstance(item, Shape):
        line = item.stroke.color if item.stroke else WHITE
        return flat(item.fill) or WHITE, line
    if isinstance(item, TextRun):
        return (item.color,)
    if isinstance(item, Group):
        return frame_colors(item.frame)[:1]
    return ()


def _color_codes(parts: Iterable[_LightenedPart]) -> set[Hashable]:
    """Find the kinds of thing whose colours say something that lightening would lose."""
    signs: dict[Hashable, dict[Color, tuple[Color, ...]]] = {}
    for lightened in parts:
        if lightened.kind:
            signs.setdefault(lightened.kind, {}).setdefault(lightened.part.color or WHITE, lightened.signs)
    return {kind for kind, by_color in signs.items() if _would_be_confused(by_color)}


def _would_be_confused(signs: dict[Color, tuple[Color, ...]]) -> bool:
    """Say whether colours that differed would look alike, or black and white would swap."""
    if len(signs) > _MOST_COLORS:
        return False
    if WHITE in signs and BLACK in signs:
        return True
    for color, other in combinations(signs, 2):
        if _apart(color, other) > _DIFFERENT and max(map(_apart, signs[color], signs[other])) < _ALIKE:
            return True
    return False


def _kept_apart(lightened: _LightenedPart, codes: set[Hashable]) -> Item:
    """Return the lightened item, or else the thing in its own colour if that matters."""
    part = lightened.part
    if not isinstance(part.item, Shape | Group) or not lightened.kind:
        return lightened.item
    is_a_swatch = not lightened.carries and part.length <= _SWATCH
    has_a_line = isinstance(part.item, Shape) and part.item.stroke is not None
    # White on yellow would become white on white.
    is_white = all(_apart(color, WHITE) < _SAME for color in (part.color or WHITE, *lightened.signs))
    is_lost = is_a_swatch and not has_a_line and is_white and _apart(WHITE, lightened.under) > 2 * _DIFFERENT
    if is_lost or lightened.kind in codes:
        return in_own_color(part.item, as_tint=not is_a_swatch)
    return lightened.item


def _apart(color: Color, other: Color) -> float:
    return max(abs(a - b) for a, b in zip(color.rgb, other.rgb, strict=True))


def _with_parts(frame: Frame, parts: Iterator[Item]) -> Frame:
    """Rebuild the frame with each of its parts in turn replaced by the next of these."""
    items: list[Item] = []
    for item in frame.items:
        if isinstance(item, Group) and not item.frame.role:
            items.append(item._replace(frame=_with_parts(item.frame, parts)))
        elif isinstance(item, Blank):
            items.append(item)
        else:
            items.append(next(parts))
    if frame.shared:
        return _shared_with(frame, tuple(items))
    return replace(frame, items=tuple(items))


@lru_cache(maxsize=1024)
def _shared_with(frame: Frame, items: tuple[Item, ...]) -> Frame:
    """Give a shared frame these items. It is cached, so that those that come out the same are still one frame."""
    return replace(frame, items=items)
