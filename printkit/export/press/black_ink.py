"""Whatever is thin and dark in black ink alone, which stays sharp when a press's four plates do not quite meet."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from printkit.base.color import WHITE, Color
from printkit.base.frames import Frame, Gradient, Group, Item, Picture, Shape, Stroke, TextRun
from printkit.base.problems import Fault
from printkit.export.bounds import BoundingBox, scale_of
from printkit.export.images import pixels_for, unreadable
from printkit.export.operators import LazyDict
from printkit.export.painter import Overprinted, OverprintedShape
from printkit.export.press.backdrop import Backdrop, BackdropMark, DrawingPosition, colors_of
from printkit.export.press.inks import Inks
from printkit.export.press.pictures import PressPictures
from printkit.export.press.rewrite import FrameRewriter
from printkit.export.regions import thickness

_SMALL = 18.0  # points of type, as placed
_THIN = 7.0  # points across a line, or on average across a filled shape
_SYMBOL = 144.0  # points; an icon or a code up to this size is all one ink, however solid its parts
_DARK = 0.045  # luminance, about that of #3c3c3c
_DARK_GROUND = 0.06
_NEARLY_NEUTRAL = 0.16  # between the strongest and weakest of red, green and blue: a brown-black, but not a navy
_NEUTRAL = 0.06
_PALE = 0.45  # luminance; lighter text is reversed out of something, not printed on it
_PAPER = 0.95
_SOLID_BLACK = (0.0, 0.0, 0.0, 1.0)


class BlackInk(FrameRewriter):
    def __init__(self, backdrop: Backdrop, inks: Inks, pictures: PressPictures) -> None:
        super().__init__(backdrop, inks)
        self._pictures = pictures
        self._in_black: LazyDict[Color, Color] = LazyDict(lambda color: self._black_alone(color, _PALE))
        self._line_in_black: LazyDict[Color, Color] = LazyDict(lambda color: self._black_alone(color, _PAPER))
        self._paints: LazyDict[Frame, frozenset[Color | None]] = LazyDict(
            lambda frame: frozenset(paint for item in frame.items for paint in self._paints_of(item))
        )
        self._has_black: LazyDict[Frame, bool] = LazyDict(
            lambda frame: any(color and _is_black(self._line_in_black[color]) for color in self._paints[frame])
        )
        self._drawings: dict[tuple[Frame, float, float, bool], Frame] = {}

    def concerns(self, frame: Frame, scale: float) -> bool:
        return self._has_black[frame]

    def rewritten(self, item: Item, position: DrawingPosition, area: BoundingBox, scale: float) -> list[Item] | None:
        if isinstance(item, TextRun):
            return self._text(item, position, area, scale)
        if isinstance(item, Shape) and (shape := self._shape(item, scale, _THIN)):
            marks = self.backdrop.beneath(position, area, scale)
            if item.fill and item.stroke:
                marks.append(BackdropMark(item.fill, area, scale))
            return None if _all_dark(marks) else _overprinting(shape) if self._have_room(marks) else [shape]
        if isinstance(item, Group) and item.frame.role and self._has_black[item.frame]:
            return [self._drawing(item, position, area, scale)]
        return None

    def _text(self, run: TextRun, position: DrawingPosition, area: BoundingBox, scale: float) -> list[Item] | None:
        black = run._replace(color=self._in_black[run.color], outline=self._line(run.outline, scale, _THIN))
        is_small = run.size * scale <= _SMALL
        is_solid = _is_solid(black.color) and not run.outline
        if not is_solid and (black == run or (is_small and not run.outline)):
            return [black]
        marks = self.backdrop.beneath(position, area, scale)
        if not is_small and _all_dark(marks):
            return None
        # A picture would show through large letters.
        is_plain = is_small or not any(isinstance(mark.paint, Picture) for mark in marks)
        return [Overprinted(*black) if is_solid and is_plain and self._have_room(marks) else black]

    def _drawing(self, group: Group, position: DrawingPosition, area: BoundingBox, scale: float) -> Group:
        """An icon, a pattern or vector art is judged as a whole, so that its copies are still stored once."""
        marks = self.backdrop.beneath(position, area, scale)
        paints = self._paints[group.frame]
        own = [BackdropMark(color, area, scale) for color in paints if color and not _is_black(self._in_black[color])]
        if _all_dark([*marks, *own]):
            return group
        is_one_ink = None not in paints and all(mark.paint == WHITE for mark in own)
        is_symbol = is_one_ink and max(area.rect[2:]) * scale <= _SYMBOL and group.frame.role != "pattern"
        inside = own if is_symbol else [BackdropMark(color, area, scale) for color in paints if color]
        overprints = group.opacity >= 1 and None not in paints and self._have_room([*marks, *inside])
        thin = math.inf if is_symbol else _THIN
        return group._replace(frame=self._in_one_ink(group.frame, scale * scale_of(group.matrix), thin, overprints))

    def _in_one_ink(self, frame: Frame, scale: float, thin: float, overprints: bool) -> Frame:
        key = (frame, round(scale, 4), thin, overprints)
        if key not in self._drawings:
            items: list[Item] = []
            for item in frame.items:
                if isinstance(item, Group):
                    inner = self._in_one_ink(item.frame, scale * scale_of(item.matrix), thin, overprints)
                    items.append(item._replace(frame=inner))
                elif isinstance(item, Shape) and (shape := self._shape(item, scale, thin)):
                    items += _overprinting(shape) if overprints else [shape]
                else:
                    items.append(item._replace(color=self._in_black[item.color]) if isinstance(item, TextRun) else item)
            self._drawings[key] = replace(frame, items=tuple(items))
        return self._drawings[key]

    def _shape(self, shape: Shape, scale: float, thin: float) -> Shape | None:
        """None if no part of it is for black ink alone."""
        fill = shape.fill
        stroke = self._line(shape.stroke, scale, thin)
        if isinstance(fill, Color) and _is_black(black := self._in_black[fill]):
            if thickness(shape.outline) * scale <= thin:
                return shape._replace(fill=black, stroke=stroke)
            if fill.luminance <= _DARK:  # a large area stays rich, and so does its edge
                return None
        return shape._replace(stroke=stroke) if stroke and _is_black(stroke.color) else None

    def _line(self, stroke: Stroke | None, scale: float, thin: float) -> Stroke | None:
        if stroke is None or stroke.width * scale > thin:
            return stroke
        return stroke._replace(color=self._line_in_black[stroke.color])

    def _paints_of(self, item: Item) -> Iterator[Color | None]:
        """None stands for a picture or a gradient."""
        if isinstance(item, Group):
            yield from self._paints[item.frame]
        elif isinstance(item, TextRun):
            yield from (item.color, item.outline.color) if item.outline else (item.color,)
        elif isinstance(item, Picture):
            yield None
        elif isinstance(item, Shape):
            if item.fill:
                yield None if isinstance(item.fill, Gradient) else item.fill
            if item.stroke:
                yield item.stroke.color

    def _black_alone(self, color: Color, palest: float) -> Color:
        spread = max(color[:3]) - min(color[:3])
        if color.cmyk:
            return color
        if color.luminance <= _DARK and spread <= _NEARLY_NEUTRAL:
            return color._replace(cmyk=_SOLID_BLACK)
        if color.luminance <= palest and spread <= _NEUTRAL:
            return color._replace(cmyk=(0.0, 0.0, 0.0, self.inks.black_tint(sum(color[:3]) / 3)))
        return color

    def _have_room(self, marks: list[BackdropMark]) -> bool:
        """Overprinting keeps the cyan, magenta and yellow beneath, and makes the black solid."""
        return all(self._colored_ink(mark) <= self.inks.limit - 1 for mark in marks)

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
            image = self._pictures.colored_ink(raster, pixels_for(abs(width) * scale), pixels_for(abs(height) * scale))
        except (Fault, OSError) as error:
            raise unreadable(raster, error) from None
        left, right = sorted((edge - x) / width * image.width for edge in (area.left, area.right))
        top, bottom = sorted((edge - y) / height * image.height for edge in (area.top, area.bottom))
        part = BoundingBox(left, top, right, bottom).grown(2).within(BoundingBox(0, 0, *image.size))
        if part.is_empty:
            return 0.0
        return 3 * max(level for level, count in enumerate(image.crop(part).histogram()) if count) / 255


def _is_black(color: Color) -> bool:
    """Whether it is black ink alone, solid or as a tint."""
    return color.cmyk is not None and color.cmyk[3] > 0 and not any(color.cmyk[:3])


def _is_solid(paint: Color | Gradient | None) -> bool:
    return isinstance(paint, Color) and paint.cmyk == _SOLID_BLACK and paint.alpha >= 1


def _all_dark(marks: list[BackdropMark]) -> bool:
    """Dark on dark is ornament, which one ink would change or hide."""
    return all(
        not isinstance(mark.paint, Picture) and all(color.luminance <= _DARK_GROUND for color in colors_of(mark.paint))
        for mark in marks
    )


def _overprinting(shape: Shape) -> list[Item]:
    """Only solid black may overprint, so the fill and the line part company."""
    parts = [
        (shape._replace(stroke=None), shape.fill),
        (shape._replace(fill=None), shape.stroke and shape.stroke.color),
    ]
    return [OverprintedShape(*part) if _is_solid(paint) else part for part, paint in parts if paint]
