"""PDF/X-1a allows no transparency, so each see-through item is replaced by what it would look like."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.base.color import Color
from printkit.base.frames import Frame, Gradient, Group, Item, Picture, Raster, ShadowRaster, Shape, TextRun
from printkit.base.problems import Fault
from printkit.export.bounds import BoundingBox
from printkit.export.images import PRINT_DPI, unreadable
from printkit.export.operators import LazyDict
from printkit.export.press.backdrop import Backdrop, DrawingPosition, colors_of
from printkit.export.press.inks import Inks
from printkit.export.press.patches import patch
from printkit.export.press.rewrite import FrameRewriter

_LINE_ART_DPI = 600
_MANY = 12  # see-through items; a drawing with more becomes one patch, not a patch for each


class Flattener(FrameRewriter):
    """On a plain ground an item stays vector, in the blended colour. Anywhere else it gets a patch."""

    def __init__(self, backdrop: Backdrop, inks: Inks) -> None:
        super().__init__(backdrop, inks)
        self._alphas: LazyDict[Raster, bool] = LazyDict(_has_alpha)
        self._counts: LazyDict[Frame, int] = LazyDict(lambda frame: sum(map(self._count, frame.items)))
        self._kinds: LazyDict[Frame, frozenset[type]] = LazyDict(
            lambda frame: frozenset(kind for item in frame.items for kind in self._kinds_in(item))
        )
        self._blends: dict[tuple[Frame, Color, float, bool], Frame] = {}

    def concerns(self, frame: Frame, scale: float) -> bool:
        return self._counts[frame] > 0

    def rewritten(self, item: Item, position: DrawingPosition, area: BoundingBox, scale: float) -> list[Item] | None:
        count = self._count(item)
        kinds = set(self._kinds_in(item))
        if not count or (isinstance(item, Group) and not (item.is_see_through or self._is_one_drawing(item.frame))):
            return None
        if area.right <= area.left or area.bottom <= area.top:
            return []
        marks = self.backdrop.beneath(position, area, scale)
        ground = marks[-1].paint if isinstance(marks[-1].paint, Color) else None
        if ground and len(marks) == 1 and count == 1 and self._blends_exactly(item, kinds):
            return list(self._blended(item, ground, 1.0, False))
        # Hidden by the patch, the words can still be found and copied.
        words = self._blended(item, ground or Color(1, 1, 1), 1.0, True) if TextRun in kinds else ()
        dpi = PRINT_DPI if kinds == {Picture} and len(marks) <= 2 else _LINE_ART_DPI
        return [*words, patch(item, position, area, scale, dpi, self.backdrop.bounds, self.inks)]

    def _is_one_drawing(self, frame: Frame) -> bool:
        """A pattern or a piece of vector art, but never a whole card."""
        return self._counts[frame] > _MANY and frame.role != "" and TextRun not in self._kinds[frame]

    def _count(self, item: Item) -> int:
        """How many see-through things it holds."""
        if isinstance(item, Group):
            return self._counts[item.frame] + item.is_see_through
        if isinstance(item, Picture):
            return self._alphas[item.raster]
        return any(color.alpha < 1 for color in _colors(item))

    def _kinds_in(self, item: Item) -> frozenset[type]:
        if isinstance(item, Group):
            return self._kinds[item.frame]
        return frozenset(kind for kind in (Shape, TextRun, Picture) if isinstance(item, kind))

    def _blends_exactly(self, item: Item, kinds: set[type]) -> bool:
        """Not where one see-through part of an item lies over another part of it."""
        if isinstance(item, Shape):
            return not (item.fill and item.stroke and item.stroke.color.alpha < 1)
        if isinstance(item, TextRun):
            return not (item.outline and item.color.alpha < 1)
        return Picture not in kinds and not _is_masked(item)

    def _blended(self, item: Item, ground: Color, opacity: float, words_only: bool) -> Iterator[Item]:
        def mixed(color: Color) -> Color:
            share = color.alpha * opacity
            pairs = zip(self.inks.parts(ground), self.inks.parts(color), strict=True)
            cyan, magenta, yellow, black = (under + (over - under) * share for under, over in pairs)
            return ground.mixed(color, share)._replace(alpha=1.0, cmyk=(cyan, magenta, yellow, black))

        if isinstance(item, TextRun):
            outline = item.outline and not words_only and item.outline._replace(color=mixed(item.outline.color))
            yield TextRun(*item._replace(color=mixed(item.color), outline=outline or None))
        elif isinstance(item, Shape) and not words_only:
            fill = item.fill
            if isinstance(fill, Gradient):
                fill = fill._replace(stops=tuple((offset, mixed(color)) for offset, color in fill.stops))
            elif fill:
                fill = mixed(fill)
            stroke = item.stroke and item.stroke._replace(color=mixed(item.stroke.color))
            yield Shape(*item._replace(fill=fill, stroke=stroke))  # a blended colour never overprints
        elif isinstance(item, Group):
            key = (item.frame, ground, opacity * item.opacity, words_only)
            if key not in self._blends:
                parts = (part for inner in item.frame.items for part in self._blended(inner, *key[1:]))
                self._blends[key] = replace(item.frame, items=tuple(parts))
            yield item._replace(frame=self._blends[key], opacity=1.0, mask=None)


def _colors(item: Item) -> list[Color]:
    if isinstance(item, TextRun):
        return [item.color, *([item.outline.color] if item.outline else [])]
    if isinstance(item, Shape):
        return [*(colors_of(item.fill) if item.fill else []), *([item.stroke.color] if item.stroke else [])]
    return []


def _is_masked(item: Item) -> bool:
    return isinstance(item, Group) and (item.mask is not None or any(map(_is_masked, item.frame.items)))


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
    return decoded.mode in ("LA", "RGBA") and decoded.getchannel("A").getextrema()[0] != 255
