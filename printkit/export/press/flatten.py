"""PDF/X-1a allows no transparency, so each see-through item is replaced by what it would look like."""

from collections.abc import Iterator
from typing import NamedTuple

from printkit.base.color import WHITE, Color
from printkit.base.frames import (
    Frame,
    Group,
    Item,
    Picture,
    Raster,
    ShadowRaster,
    Shape,
    Stroke,
    TextRun,
    own_colors,
    recolored_fill,
)
from printkit.base.problems import Fault
from printkit.base.walking import walk, with_items
from printkit.export.bounds import BoundingBox
from printkit.export.images import PRINT_DPI, unreadable
from printkit.export.operators import LazyDict
from printkit.export.palette import split_alpha
from printkit.export.press.backdrop import Backdrop, DrawingPosition
from printkit.export.press.inks import Inks
from printkit.export.press.patches import patch
from printkit.export.press.rewrite import FrameRewriter

_LINE_ART_DPI = 600
_MANY = 12  # see-through items; a drawing with more becomes one patch, not a patch for each


class _Blend(NamedTuple):
    """How items are mixed into the ground that they lie on."""

    ground: Color
    opacity: float = 1.0  # of the groups that they are in
    words_only: bool = False


class Flattener(FrameRewriter):
    """On a plain ground an item stays vector, in the blended colour. Anywhere else it gets a patch."""

    def __init__(self, backdrop: Backdrop, inks: Inks) -> None:
        super().__init__(backdrop, inks)
        self._alphas: LazyDict[Raster, bool] = LazyDict(_has_alpha)
        self._counts: LazyDict[Frame, int] = LazyDict(lambda frame: sum(map(self._count, frame.items)))
        self._kinds: LazyDict[Frame, set[type]] = LazyDict(lambda frame: set().union(*map(self._kinds_in, frame.items)))
        self._blends: dict[tuple[Frame, _Blend], Frame] = {}

    def concerns(self, frame: Frame, scale: float) -> bool:
        return self._counts[frame] > 0

    def rewritten(self, item: Item, position: DrawingPosition, area: BoundingBox, scale: float) -> list[Item] | None:
        count = self._count(item)
        if not count:
            return None
        if isinstance(item, Group) and not (item.is_see_through or self._is_one_drawing(item.frame)):
            return None
        if area.width <= 0 or area.height <= 0:
            return []
        kinds = self._kinds_in(item)
        marks = self.backdrop.beneath(position, area, scale)
        ground = marks[-1].paint
        if not isinstance(ground, Color):
            ground = WHITE
        elif len(marks) == 1 and count == 1 and _blends_exactly(item, kinds):
            return list(self._blended(item, _Blend(ground)))
        words: list[Item] = []
        if TextRun in kinds:  # hidden by the patch, they can still be found and copied
            words += self._blended(item, _Blend(ground, words_only=True))
        is_only_pictures = kinds == {Picture} and len(marks) <= 2
        dpi = PRINT_DPI if is_only_pictures else _LINE_ART_DPI
        return [*words, patch(item, position, area, scale, dpi, self.backdrop.bounds, self.inks)]

    def _is_one_drawing(self, frame: Frame) -> bool:
        """Say whether it is a pattern or vector art that should become one patch. A whole card never is."""
        return self._counts[frame] > _MANY and frame.role != "" and TextRun not in self._kinds[frame]

    def _count(self, item: Item) -> int:
        """Count the see-through things that it holds."""
        if isinstance(item, Group):
            return self._counts[item.frame] + int(item.is_see_through)
        if isinstance(item, Picture):
            return int(self._alphas[item.raster])
        return int(any(color.alpha < 1 for color in own_colors(item)))

    def _kinds_in(self, item: Item) -> set[type]:
        if isinstance(item, Group):
            return self._kinds[item.frame]
        return {kind for kind in (Shape, TextRun, Picture) if isinstance(item, kind)}

    def _blended(self, item: Item, blend: _Blend) -> Iterator[Item]:
        """Yield the item in opaque colours. Text and shapes are made anew, since a blended colour never overprints."""
        if isinstance(item, TextRun):
            outline = None if blend.words_only else self._mixed_line(item.outline, blend)
            yield TextRun(*item._replace(color=self._mixed(item.color, blend), outline=outline))
        elif isinstance(item, Shape) and not blend.words_only:
            fill = recolored_fill(item.fill, lambda color: self._mixed(color, blend))
            yield Shape(*item._replace(fill=fill, stroke=self._mixed_line(item.stroke, blend)))
        elif isinstance(item, Group):
            inner = self._blended_frame(item.frame, blend._replace(opacity=blend.opacity * item.opacity))
            yield item._replace(frame=inner, opacity=1.0, mask=None)

    def _blended_frame(self, frame: Frame, blend: _Blend) -> Frame:
        if (frame, blend) not in self._blends:
            items: list[Item] = []
            for item in frame.items:
                items += self._blended(item, blend)
            self._blends[frame, blend] = with_items(frame, items)
        return self._blends[frame, blend]

    def _mixed_line(self, stroke: Stroke | None, blend: _Blend) -> Stroke | None:
        if stroke is None:
            return None
        return stroke._replace(color=self._mixed(stroke.color, blend))

    def _mixed(self, color: Color, blend: _Blend) -> Color:
        share = color.alpha * blend.opacity
        pairs = zip(self.inks.parts(blend.ground), self.inks.parts(color), strict=True)
        cyan, magenta, yellow, black = (under + (over - under) * share for under, over in pairs)
        return blend.ground.mixed(color, share)._replace(alpha=1.0, cmyk=(cyan, magenta, yellow, black))


def _blends_exactly(item: Item, kinds: set[type]) -> bool:
    """Say whether mixed colours can stand for it. They cannot where a see-through part lies over another part."""
    if isinstance(item, Shape):
        return not (item.fill and item.stroke and item.stroke.color.alpha < 1)
    if isinstance(item, TextRun):
        return not (item.outline and item.color.alpha < 1)
    return Picture not in kinds and not _is_masked(item)


def _is_masked(item: Item) -> bool:
    visits = walk(Frame(0.0, 0.0, (item,)), into_drawings=True)
    return any(isinstance(part, Group) and part.mask is not None for _, _, part in visits)


def _has_alpha(raster: Raster) -> bool:
    from printkit.art.pixels import decode
    from printkit.art.rasters import opened

    if isinstance(raster, ShadowRaster):
        return True
    try:
        with opened(raster.path) as image:
            if not image.has_transparency_data:
                return False
        decoded = decode(raster, raster.width, raster.height)
    except (Fault, OSError) as error:
        raise unreadable(raster, error) from None
    _, alpha = split_alpha(decoded)
    return alpha is not None
