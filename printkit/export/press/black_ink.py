"""Whatever is thin and dark in black ink alone, which stays sharp when a press's four plates do not quite meet."""

import math
from itertools import pairwise
from typing import NamedTuple

from printkit.base.color import WHITE, Color
from printkit.base.frames import (
    Frame,
    Gradient,
    Group,
    Item,
    Picture,
    Shape,
    Stroke,
    TextRun,
    colors_of_fill,
    own_colors,
)
from printkit.base.problems import Fault
from printkit.base.walking import with_items
from printkit.export.bounds import BoundingBox, scale_of
from printkit.export.images import pixels_for, unreadable
from printkit.export.operators import LazyDict
from printkit.export.painter import Overprinted, OverprintedShape
from printkit.export.press.backdrop import Backdrop, BackdropMark, DrawingPosition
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


class _Inking(NamedTuple):
    """A drawing, and all that decides what it becomes."""

    frame: Frame
    scale: float
    thin: float
    overprints: bool


class BlackInk(FrameRewriter):
    def __init__(self, backdrop: Backdrop, inks: Inks, pictures: PressPictures) -> None:
        super().__init__(backdrop, inks)
        self._pictures = pictures
        self._in_black: LazyDict[Color, Color] = LazyDict(lambda color: self._black_alone(color, _PALE))
        self._line_in_black: LazyDict[Color, Color] = LazyDict(lambda color: self._black_alone(color, _PAPER))
        self._paints: LazyDict[Frame, frozenset[Color | None]] = LazyDict(self._paints_in)
        self._has_black: LazyDict[Frame, bool] = LazyDict(self._might_have_black)
        self._drawings: dict[_Inking, Frame] = {}

    def concerns(self, frame: Frame, scale: float) -> bool:
        return self._has_black[frame]

    def rewritten(self, item: Item, position: DrawingPosition, area: BoundingBox, scale: float) -> list[Item] | None:
        if isinstance(item, TextRun):
            return self._text(item, position, area, scale)
        if isinstance(item, Shape):
            return self._loose_shape(item, position, area, scale)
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
        if is_solid and is_plain and self._have_room(marks):
            return [Overprinted(*black)]
        return [black]

    def _loose_shape(
        self, shape: Shape, position: DrawingPosition, area: BoundingBox, scale: float
    ) -> list[Item] | None:
        """Rewrite a shape that is no part of a drawing."""
        black = self._shape(shape, scale, _THIN)
        if black is None:
            return None
        marks = self.backdrop.beneath(position, area, scale)
        if shape.fill and shape.stroke:
            marks.append(BackdropMark(shape.fill, area, scale))
        if _all_dark(marks):
            return None
        if self._have_room(marks):
            return _overprinting(black)
        return [black]

    def _drawing(self, group: Group, position: DrawingPosition, area: BoundingBox, scale: float) -> Group:
        """Rewrite an icon, a pattern or vector art as a whole, so that its copies are still stored once."""
        marks = self.backdrop.beneath(position, area, scale)
        paints = self._paints[group.frame]
        colors = [color for color in paints if color]
        colored = [BackdropMark(color, area, scale) for color in colors if not _is_black(self._in_black[color])]
        if _all_dark([*marks, *colored]):
            return group
        is_flat = None not in paints
        is_one_ink = is_flat and all(mark.paint == WHITE for mark in colored)
        if is_one_ink and area.longer_side * scale <= _SYMBOL and group.frame.role != "pattern":
            inside = colored
            thin = math.inf
        else:
            inside = [BackdropMark(color, area, scale) for color in colors]
            thin = _THIN
        overprints = group.opacity >= 1 and is_flat and self._have_room([*marks, *inside])
        return group._replace(frame=self._in_one_ink(group.frame, scale * scale_of(group.matrix), thin, overprints))

    def _in_one_ink(self, frame: Frame, scale: float, thin: float, overprints: bool) -> Frame:
        key = _Inking(frame, round(scale, 4), thin, overprints)
        if key not in self._drawings:
            items: list[Item] = []
            for item in frame.items:
                items += self._part_in_one_ink(item, scale, thin, overprints)
            self._drawings[key] = with_items(frame, items)
        return self._drawings[key]

    def _part_in_one_ink(self, item: Item, scale: float, thin: float, overprints: bool) -> list[Item]:
        if isinstance(item, Group):
            return [item._replace(frame=self._in_one_ink(item.frame, scale * scale_of(item.matrix), thin, overprints))]
        if isinstance(item, TextRun):
            return [item._replace(color=self._in_black[item.color])]
        black = self._shape(item, scale, thin) if isinstance(item, Shape) else None
        if black and overprints:
            return _overprinting(black)
        return [black or item]

    def _shape(self, shape: Shape, scale: float, thin: float) -> Shape | None:
        """Put a shape's thin, dark parts in black ink alone. Return None if it has none."""
        fill = shape.fill
        stroke = self._line(shape.stroke, scale, thin)
        if isinstance(fill, Color) and _is_black(self._in_black[fill]):
            if thickness(shape.outline) * scale <= thin:
                return shape._replace(fill=self._in_black[fill], stroke=stroke)
            if fill.luminance <= _DARK:  # a large area stays rich, and so does its edge
                return None
        if stroke and _is_black(stroke.color):
            return shape._replace(stroke=stroke)
        return None

    def _line(self, stroke: Stroke | None, scale: float, thin: float) -> Stroke | None:
        if stroke is None or stroke.width * scale > thin:
            return stroke
        return stroke._replace(color=self._line_in_black[stroke.color])

    def _might_have_black(self, frame: Frame) -> bool:
        return any(color and _is_black(self._line_in_black[color]) for color in self._paints[frame])

    def _paints_in(self, frame: Frame) -> frozenset[Color | None]:
        """Gather a frame's colours. None stands for a picture or a gradient."""
        paints: set[Color | None] = set()
        for item in frame.items:
            if isinstance(item, Group):
                paints |= self._paints[item.frame]
            elif isinstance(item, Picture):
                paints.add(None)
            elif isinstance(item, Shape) and isinstance(item.fill, Gradient):
                paints.add(None)
                paints.update(own_colors(item._replace(fill=None)))
            else:
                paints.update(own_colors(item))
        return frozenset(paints)

    def _black_alone(self, color: Color, palest: float) -> Color:
        spread = color.colorfulness
        if color.cmyk:
            return color
        if color.luminance <= _DARK and spread <= _NEARLY_NEUTRAL:
            return color._replace(cmyk=_SOLID_BLACK)
        if color.luminance <= palest and spread <= _NEUTRAL:
            return color._replace(cmyk=(0.0, 0.0, 0.0, self.inks.black_tint(sum(color.rgb) / 3)))
        return color

    def _have_room(self, marks: list[BackdropMark]) -> bool:
        """Say whether solid black can overprint these within the limit. It keeps their cyan, magenta and yellow."""
        return all(self._colored_ink(mark) <= self.inks.limit - 1 for mark in marks)

    def _colored_ink(self, mark: BackdropMark) -> float:
        """Return the most cyan, magenta and yellow together that a mark puts in its area."""
        if isinstance(mark.paint, Picture):
            return self._colored_ink_of_picture(mark.paint, mark.area, mark.scale)
        colors = colors_of_fill(mark.paint)
        steps = self.inks.gradient_steps
        for first, last in list(pairwise(colors)):
            colors += [first.mixed(last, step / steps) for step in range(1, steps)]
        return max((sum(self.inks.parts(color)[:3]) for color in colors), default=0.0)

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
        levels = [level for level, count in enumerate(image.crop(part).histogram()) if count]
        return 3 * max(levels) / 255


def _is_black(color: Color) -> bool:
    """Say whether it is black ink alone, solid or as a tint."""
    if color.cmyk is None:
        return False
    cyan, magenta, yellow, black = color.cmyk
    return black > 0 and not (cyan or magenta or yellow)


def _is_solid(paint: Color | Gradient | None) -> bool:
    return isinstance(paint, Color) and paint.cmyk == _SOLID_BLACK and paint.alpha >= 1


def _all_dark(marks: list[BackdropMark]) -> bool:
    """Say whether the ground is all dark. Dark on dark is ornament, which one ink would change or hide."""
    for mark in marks:
        if isinstance(mark.paint, Picture):
            return False
        if any(color.luminance > _DARK_GROUND for color in colors_of_fill(mark.paint)):
            return False
    return True


def _overprinting(shape: Shape) -> list[Item]:
    """Part a shape's fill from its line, and overprint whichever is solid black, as nothing else may."""
    parts: list[Item] = []
    if shape.fill:
        parts.append(_overprinted_if_solid(shape._replace(stroke=None), shape.fill))
    if shape.stroke:
        parts.append(_overprinted_if_solid(shape._replace(fill=None), shape.stroke.color))
    return parts


def _overprinted_if_solid(shape: Shape, paint: Color | Gradient) -> Shape:
    return OverprintedShape(*shape) if _is_solid(paint) else shape
