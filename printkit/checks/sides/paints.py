"""The range of colours that a mark may put in an area. It may be too wide, and is never too narrow."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, cast

from printkit.base.color import BLACK, WHITE, Color, luminance
from printkit.base.frames import Frame, Gradient, Group, Item, Picture, Raster, Shape, TextRun
from printkit.base.geometry import IDENTITY, Matrix, Outline, Rect
from printkit.base.problems import Fault
from printkit.checks.sides.marks import Mark
from printkit.export.bounds import BoundingBox, inverse
from printkit.export.images import GeneratedRaster, unreadable
from printkit.export.operators import LazyDict
from printkit.export.palette import split_alpha
from printkit.export.regions import side_of
from printkit.export.shadows import pixels_of

if TYPE_CHECKING:
    from PIL.Image import Image

_THUMBNAIL = 320  # pixels
_THUMBNAILS_KEPT = 32
_CLEAR = 0.03  # opacity


class Coat(NamedTuple):
    colors: tuple[Color, ...]
    is_whole: bool  # whether it lies over all of the area

    @property
    def most_opacity(self) -> float:
        return max(color.alpha for color in self.colors)


class Paints:
    def __init__(self) -> None:
        self.thumbnail = lru_cache(_THUMBNAILS_KEPT)(_thumbnail)
        self._colors: LazyDict[Frame, tuple[Color, ...]] = LazyDict(
            lambda frame: tuple(dict.fromkeys(color for item in frame.items for color in self.colors_of(item)))
        )

    def colors_of(self, item: Item) -> Iterator[Color]:
        if isinstance(item, Group):
            yield from _faded(self._colors[item.frame], item.opacity)
        elif isinstance(item, Picture):
            yield from (BLACK, WHITE)
        elif isinstance(item, TextRun):
            yield from (item.color, *([item.outline.color] if item.outline else ()))
        elif isinstance(item, Shape):
            yield from (*_fill_colors(item.fill), *([item.stroke.color] if item.stroke else ()))

    def coat(self, mark: Mark, area: Sequence[float]) -> Coat | None:
        """`area` is on the side. None where the mark leaves it clear."""
        item = mark.item
        if isinstance(item, Shape):
            # In whole points, and no smaller, so that many texts ask the same question.
            left, top, right, bottom = _own(area, mark.matrix)
            inner = floor(left - item.x), floor(top - item.y), ceil(right - item.x), ceil(bottom - item.y)
            coat = _shape_coat(item.outline, inner, item.fill, item.stroke and item.stroke[:2], item.even_odd)
        elif isinstance(item, Picture):
            coat = self._picture_coat(item.raster, Rect(*item[:4]), _own(area, mark.matrix))
        elif isinstance(item, Group) and item.frame.role == "art":
            whole = Rect(0.0, 0.0, item.frame.width, item.frame.height)
            coat = self._picture_coat(item.frame, whole, _own(area, item.matrix.then(mark.matrix)))
        elif isinstance(item, Group):
            coat = Coat(_faded(self._colors[item.frame], item.opacity), False)
        else:
            coat = Coat(tuple(self.colors_of(item)), False)
        if coat is None or not coat.colors:
            return None
        if not mark.groups:
            return coat
        return Coat(_faded(coat.colors, mark.opacity), coat.is_whole and _is_unclipped(mark, area))

    def rough(self, item: Item) -> Item:
        """With its thumbnail in place of a picture's file, which is far quicker to draw."""
        if not isinstance(item, Picture):
            return item
        image = self.thumbnail(item.raster)
        return item._replace(raster=GeneratedRaster(Path(), *image.size, lambda: split_alpha(image)))

    def _picture_coat(self, art: Raster | Frame, placed: Rect, area: Sequence[float]) -> Coat | None:
        image = self.thumbnail(art)
        across = image.width / placed.width
        down = image.height / placed.height
        left, right = ((edge - placed.x) * across for edge in area[::2])
        top, bottom = ((edge - placed.y) * down for edge in area[1::2])
        part = image.crop((int(left), int(top), int(right) + 1, int(bottom) + 1))
        red, green, blue, alpha = cast("list[tuple[int, int]]", part.getextrema())
        if alpha[1] <= _CLEAR * 255:
            return None
        ends = [(red[end] / 255, green[end] / 255, blue[end] / 255) for end in (0, 1)]
        return Coat(tuple(Color(*end, level / 255) for end in ends for level in {*alpha}), True)


def _thumbnail(art: Raster | Frame) -> "Image":
    if isinstance(art, Frame):
        from printkit.export.png import render

        scale = _THUMBNAIL / max(art.width, art.height)
        width, height = (max(1, round(side * scale)) for side in (art.width, art.height))
        return render(art, Rect(0.0, 0.0, art.width, art.height), width, height, transparent=True)
    try:
        return pixels_of(art, _THUMBNAIL, _THUMBNAIL, rough=True).convert("RGBA")
    except Fault as fault:
        raise unreadable(art, fault) from None


def _own(area: Sequence[float], matrix: Matrix) -> Sequence[float]:
    return area if matrix is IDENTITY else BoundingBox(*area).transformed(inverse(matrix) or IDENTITY)


def _is_unclipped(mark: Mark, area: Sequence[float]) -> bool:
    for group in mark.groups:
        area = _own(area, group.matrix)
        if group.mask or (group.clip and side_of(group.clip, BoundingBox(*area), False) != "inside"):
            return False
    return True


@lru_cache(maxsize=8192)
def _shape_coat(
    outline: Outline,
    area: tuple[float, float, float, float],
    fill: Color | Gradient | None,
    pen: tuple[Color, float] | None,
    even_odd: bool,
) -> Coat | None:
    box = BoundingBox(*area)
    side = side_of(outline, box, even_odd) if fill else "outside"
    colors = () if side == "outside" else _fill_colors(fill)
    if pen and side_of(outline, box.grown(pen[1] / 2), False) == "across":
        return Coat((*colors, pen[0]), False)
    return Coat(colors, side == "inside") if colors else None


def _fill_colors(fill: Color | Gradient | None) -> tuple[Color, ...]:
    if not isinstance(fill, Gradient):
        return (fill,) if fill else ()
    stops = [color for _, color in fill.stops]
    return (*stops, *(one.mixed(other, 0.5) for one, other in pairwise(stops)))


@lru_cache(maxsize=4096)
def _faded(colors: tuple[Color, ...], opacity: float) -> tuple[Color, ...]:
    return colors if opacity == 1 else tuple(color._replace(alpha=color.alpha * opacity) for color in colors)


_Rgb = tuple[float, float, float]


def _over(ground: _Rgb, color: Color) -> _Rgb:
    (red, green, blue) = ground
    alpha = color.alpha
    return red + (color.red - red) * alpha, green + (color.green - green) * alpha, blue + (color.blue - blue) * alpha


@lru_cache(maxsize=4096)
def least_contrast(ink: Color, coats: tuple[Coat, ...]) -> float:
    """Of this ink with whatever the coats, the highest first, may come to on paper."""
    darkest = lightest = WHITE[:3]
    for colors, is_whole in reversed(coats):
        grounds = {darkest, lightest}
        seen = [_over(ground, color) for ground in grounds for color in colors] + ([] if is_whole else [*grounds])
        darkest, lightest = (min(seen, key=luminance), max(seen, key=luminance)) if seen[1:] else seen * 2
    low, high = sorted((luminance(_over(one, ink)) + 0.05) / (luminance(one) + 0.05) for one in (darkest, lightest))
    return low if low > 1 else 1 / high if high < 1 else 1.0
