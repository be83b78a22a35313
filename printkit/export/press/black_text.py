"""Small dark text in black ink alone, which stays sharp when a press's four plates do not quite meet."""

import math
from itertools import pairwise

from PIL import ImageMath

from printkit.base.color import Color
from printkit.base.frames import Frame, Group, Item, Picture, TextRun
from printkit.base.problems import Fault
from printkit.export.bounds import BoundingBox, scale_of
from printkit.export.images import pixels_for, unreadable
from printkit.export.operators import LazyDict
from printkit.export.painter import Overprinted
from printkit.export.press.backdrop import Backdrop, BackdropMark, DrawingPosition, colors_of
from printkit.export.press.inks import Inks
from printkit.export.press.rewrite import FrameRewriter

_SMALL = 18.0  # points, as placed
_DARK = 0.045  # luminance, about that of #3c3c3c
_NEARLY_NEUTRAL = 0.16  # between the strongest and weakest of red, green and blue: a brown-black, but not a navy
_NEUTRAL = 0.06
_PALE = 0.45  # luminance; lighter text is reversed out of something, not printed on it
_SOLID_BLACK = (0.0, 0.0, 0.0, 1.0)


class BlackText(FrameRewriter):
    def __init__(self, backdrop: Backdrop, inks: Inks) -> None:
        super().__init__(backdrop, inks)
        self._in_black: LazyDict[Color, Color] = LazyDict(self._black_alone)
        self._smallest: LazyDict[Frame, float] = LazyDict(self._smallest_text)

    def concerns(self, frame: Frame, scale: float) -> bool:
        return self._smallest[frame] * scale <= _SMALL

    def rewritten(self, item: Item, position: DrawingPosition, area: BoundingBox, scale: float) -> list[Item] | None:
        if not isinstance(item, TextRun) or item.size * scale > _SMALL:
            return None
        run = item._replace(color=self._in_black[item.color])
        if run.color.cmyk != _SOLID_BLACK or run.color.alpha < 1 or run.outline:
            return [run]
        # Overprinting keeps the cyan, magenta and yellow beneath, and makes the black solid.
        room = self.inks.limit - 1
        marks = self.backdrop.beneath(position, area, scale)
        return [Overprinted(*run) if all(self._colored_ink(mark) <= room for mark in marks) else run]

    def _smallest_text(self, frame: Frame) -> float:
        sizes = [item.size for item in frame.items if isinstance(item, TextRun)]
        groups = [item for item in frame.items if isinstance(item, Group) and scale_of(item.matrix)]
        return min([math.inf, *sizes, *(self._smallest[group.frame] * scale_of(group.matrix) for group in groups)])

    def _black_alone(self, color: Color) -> Color:
        spread = max(color[:3]) - min(color[:3])
        if color.cmyk:
            return color
        if color.luminance <= _DARK and spread <= _NEARLY_NEUTRAL:
            return color._replace(cmyk=_SOLID_BLACK)
        if color.luminance <= _PALE and spread <= _NEUTRAL:
            return color._replace(cmyk=(0.0, 0.0, 0.0, self.inks.black_tint(sum(color[:3]) / 3)))
        return color

    def _colored_ink(self, mark: BackdropMark) -> float:
        """The most cyan, magenta and yellow together that a mark puts in its area."""
        if isinstance(mark.paint, Picture):
            return self._colored_ink_of_picture(mark.paint, mark.area, mark.scale)
        stops = colors_of(mark.paint)
        steps = self.inks.gradient_steps
        between = [a.mixed(b, step / steps) for a, b in pairwise(stops) for step in range(1, steps)]
        return max((sum(self.inks.parts(color)[:3]) for color in stops + between), default=0.0)

    def _colored_ink_of_picture(self, picture: Picture, area: BoundingBox, scale: float) -> float:
        x, y, width, height, raster = picture
        try:
            image, alpha = self.inks.pixels(raster, pixels_for(abs(width) * scale), pixels_for(abs(height) * scale))
        except (Fault, OSError) as error:
            raise unreadable(raster, error) from None
        left, right = sorted((edge - x) / width * image.width for edge in (area.left, area.right))
        top, bottom = sorted((edge - y) / height * image.height for edge in (area.top, area.bottom))
        part = BoundingBox(left, top, right, bottom).grown(2).within(BoundingBox(0, 0, *image.size))
        if part.is_empty:
            return 0.0
        cyan, magenta, yellow, _ = image.crop(part).split()
        shows = alpha.crop(part).point(lambda level: min(level, 1)) if alpha else 1
        total = ImageMath.lambda_eval(
            lambda v: (v["c"] + v["m"] + v["y"]) * v["a"], c=cyan, m=magenta, y=yellow, a=shows
        )
        return float(total.getextrema()[1] / 255)
