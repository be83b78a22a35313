"""The range of colours that a mark may put in an area. It may be too wide, and is never too narrow."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product
from math import ceil, floor
from typing import TYPE_CHECKING, NamedTuple, cast

from printkit.base.color import BLACK, WHITE, Color, luminance
from printkit.base.frames import Frame, Gradient, Group, Item, Picture, Raster, Shape, own_colors
from printkit.base.geometry import IDENTITY, Matrix, Outline, Rect
from printkit.base.problems import Fault
from printkit.checks.sides.marks import Mark
from printkit.export.bounds import BoundingBox, inverse
from printkit.export.operators import LazyDict
from printkit.export.palette import split_alpha
from printkit.export.regions import side_of
from printkit.export.rgb import pixels_of, render_whole

if TYPE_CHECKING:
    from PIL.Image import Image

_THUMBNAIL = 320  # pixels
_THUMBNAILS_KEPT = 32
_CLEAR = 0.03  # opacity

_Area = tuple[float, float, float, float]  # left, top, right and bottom


class Coat(NamedTuple):
    colors: tuple[Color, ...]
    is_whole: bool  # whether it lies over all of the area

    @property
    def most_opacity(self) -> float:
        return max(color.alpha for color in self.colors)


class Paints:
    def __init__(self) -> None:
        self.thumbnail = lru_cache(_THUMBNAILS_KEPT)(_thumbnail)
        self._colors: LazyDict[Frame, tuple[Color, ...]] = LazyDict(self._colors_in)

    def colors_of(self, item: Item) -> tuple[Color, ...]:
        if isinstance(item, Group):
            return _faded(self._colors[item.frame], item.opacity)
        if isinstance(item, Picture):
            return BLACK, WHITE
        if isinstance(item, Shape) and isinstance(item.fill, Gradient):
            return *_gradient_colors(item.fill), *own_colors(item._replace(fill=None))
        return tuple(own_colors(item))

    def coat(self, mark: Mark, area: Sequence[float]) -> Coat | None:
        """Find what a mark paints in an area of the side, or None if it leaves that clear."""
        item = mark.item
        if isinstance(item, Shape):
            coat = _shape_coat(item, area if mark.matrix is IDENTITY else _own(area, mark.matrix))
        elif isinstance(item, Picture):
            placed = Rect(item.x, item.y, item.width, item.height)
            coat = self._picture_coat(item.raster, placed, _own(area, mark.matrix))
        elif isinstance(item, Group) and item.frame.role == "art":
            whole = Rect(0.0, 0.0, item.frame.width, item.frame.height)
            coat = self._picture_coat(item.frame, whole, _own(area, item.matrix.then(mark.matrix)))
        else:
            coat = Coat(self.colors_of(item), False)
        if coat is None or not coat.colors:
            return None
        if not mark.groups or (mark.opacity == 1 and not coat.is_whole):
            return coat
        return Coat(_faded(coat.colors, mark.opacity), coat.is_whole and _is_unclipped(mark, area))

    def rough(self, item: Item) -> Item:
        """Give a picture its thumbnail in place of its file, which is far quicker to draw."""
        from printkit.export.images import GeneratedRaster

        if not isinstance(item, Picture):
            return item
        image = self.thumbnail(item.raster)
        return item._replace(raster=GeneratedRaster(image.width, image.height, lambda: split_alpha(image)))

    def _colors_in(self, frame: Frame) -> tuple[Color, ...]:
        colors: list[Color] = []
        for item in frame.items:
            colors += self.colors_of(item)
        return tuple(dict.fromkeys(colors))

    def _picture_coat(self, art: Raster | Frame, placed: Rect, area: Sequence[float]) -> Coat | None:
        image = self.thumbnail(art)
        across = image.width / placed.width
        down = image.height / placed.height
        left, right = ((edge - placed.x) * across for edge in area[::2])
        top, bottom = ((edge - placed.y) * down for edge in area[1::2])
        part = image.crop((int(left), int(top), int(right) + 1, int(bottom) + 1))
        *channels, alphas = cast("list[tuple[int, int]]", part.getextrema())  # the least and the most of each
        if max(alphas) <= _CLEAR * 255:
            return None
        darkest_and_lightest = zip(*channels, strict=True)
        corners = product(darkest_and_lightest, set(alphas))
        return Coat(tuple(Color(r / 255, g / 255, b / 255, alpha / 255) for (r, g, b), alpha in corners), True)


def _thumbnail(art: Raster | Frame) -> "Image":
    from printkit.export.images import unreadable

    if isinstance(art, Frame):
        return render_whole(art, _THUMBNAIL / max(art.width, art.height))
    try:
        return pixels_of(art, _THUMBNAIL, _THUMBNAIL, rough=True).convert("RGBA")
    except Fault as fault:
        raise unreadable(art, fault) from None


def _own(area: Sequence[float], matrix: Matrix) -> Sequence[float]:
    """Take an area back into the coordinates that the matrix starts from."""
    if matrix is IDENTITY:
        return area
    return BoundingBox(*area).transformed(inverse(matrix) or IDENTITY)


def _is_unclipped(mark: Mark, area: Sequence[float]) -> bool:
    for group in mark.groups:
        area = _own(area, group.matrix)
        if group.mask or (group.clip and side_of(group.clip, BoundingBox(*area), False) != "inside"):
            return False
    return True


def _shape_coat(shape: Shape, area: Sequence[float]) -> Coat | None:
    left, top, right, bottom = area
    inner = left - shape.x, top - shape.y, right - shape.x, bottom - shape.y
    fill = shape.fill
    colors: tuple[Color, ...] = ()
    side = _side(shape.outline, inner, 0.0, shape.even_odd) if fill else "outside"
    if fill and side != "outside":
        colors = _gradient_colors(fill) if isinstance(fill, Gradient) else (fill,)
    if shape.stroke and _side(shape.outline, inner, shape.stroke.width / 2, False) == "across":
        return Coat((*colors, shape.stroke.color), False)
    return Coat(colors, side == "inside")


def _side(outline: Outline, area: _Area, margin: float, even_odd: bool) -> str:
    """Say whether an area, with a margin round it, lies inside the outline, outside it or across it."""
    # First in whole points, and no smaller, so that many texts ask the same question.
    left, top, right, bottom = area
    side = _exact_side(outline, (floor(left), floor(top), ceil(right), ceil(bottom)), margin, even_odd)
    if side == "across":
        return _exact_side(outline, area, margin, even_odd)
    return side


@lru_cache(maxsize=8192)
def _exact_side(outline: Outline, area: _Area, margin: float, even_odd: bool) -> str:
    return side_of(outline, BoundingBox(*area).grown(margin), even_odd)


@lru_cache(maxsize=1024)
def _gradient_colors(gradient: Gradient) -> tuple[Color, ...]:
    """List its stops' colours, and those halfway between them."""
    stops = [color for _, color in gradient.stops]
    return (*stops, *(before.mixed(after, 0.5) for before, after in pairwise(stops)))


@lru_cache(maxsize=4096)
def _faded(colors: tuple[Color, ...], opacity: float) -> tuple[Color, ...]:
    if opacity == 1:
        return colors
    return tuple(color._replace(alpha=color.alpha * opacity) for color in colors)


_Rgb = tuple[float, float, float]


def _over(ground: _Rgb, color: Color) -> _Rgb:
    red, green, blue = ground
    alpha = color.alpha
    return red + (color.red - red) * alpha, green + (color.green - green) * alpha, blue + (color.blue - blue) * alpha


@lru_cache(maxsize=4096)
def least_contrast(ink: Color, coats: tuple[Coat, ...]) -> float:
    """Return the least contrast of this ink with whatever the coats, the highest first, may come to on paper."""
    # 1. From the paper up, keep the darkest and the lightest that the ground can be.
    extremes = {WHITE.rgb}
    for coat in reversed(coats):
        grounds = [_over(ground, color) for ground, color in product(extremes, coat.colors)]
        if not coat.is_whole:
            grounds += extremes
        grounds.sort(key=luminance)
        extremes = {grounds[0], grounds[-1]}
    # 2. An ink that is lighter than one of them and darker than the other matches some ground between.
    ratios = [(luminance(_over(ground, ink)) + 0.05) / (luminance(ground) + 0.05) for ground in extremes]
    if min(ratios) > 1:
        return min(ratios)
    if max(ratios) < 1:
        return 1 / max(ratios)
    return 1.0
