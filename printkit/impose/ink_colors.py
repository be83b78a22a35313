"""The colours that the ink saver gives each kind of thing."""

from dataclasses import replace
from functools import lru_cache

from printkit.art.tints import outline_behind
from printkit.base.color import BLACK, WHITE, Color, contrast
from printkit.base.frames import Frame, Gradient, Group, Item, Picture, Raster, Shape, Stroke, TextRun
from printkit.base.geometry import rectangle

_FAINT = 1.5  # contrast with its ground below which a thing is texture, not information
_TINTED = 1.05  # and above which a pale panel was meant to be seen
_LEGIBLE = 5.0  # contrast with white that text is darkened to
_VISIBLE = 3.0  # and icons and lines
_FADED = 0.2  # the opacity of a picture that has words on it
UNKNOWN = Color(0.25, 0.25, 0.25)  # stands for a picture's colours
_KEYLINE = Stroke(Color(0.25, 0.25, 0.25), 0.6, join="round")
_PALE = 0.75  # luminance


def lighter_text(run: TextRun, under: Color) -> TextRun:
    outline = run.outline and run.outline._replace(color=WHITE)
    return run._replace(color=_ink(run.color, under, _LEGIBLE), outline=outline)


def lighter_ground(shape: Shape, under: Color, covers_all: bool) -> Shape:
    """White or a pale tint. If only its darkness set it apart, a fine line in its own colour does that now."""
    color = flat(shape.fill) or WHITE
    stroke = _line(shape.stroke, under)
    if not stroke and not covers_all and color.alpha > 0.9 and contrast(color, under) >= _FAINT:
        stroke = Stroke(_ink(color, under, _VISIBLE), 0.6)
    fill = WHITE._replace(alpha=color.alpha) if covers_all else _pale(color)
    if not stroke and not covers_all and fill == WHITE and contrast(color, under) > _TINTED:
        stroke = Stroke(_ink(color, WHITE, _FAINT), 0.5)
    return shape._replace(fill=fill, stroke=stroke)


def lighter_mark(shape: Shape, under: Color) -> Shape:
    """A small fill keeps its meaning: a pip that stood out from its ground is dark, and an empty one is light."""
    color = flat(shape.fill)
    if color is None:
        return shape._replace(stroke=_line(shape.stroke, under))
    is_hollow = shape.stroke is not None and color.luminance > 0.75 and contrast(color, shape.stroke.color) >= _FAINT
    if is_hollow and shape.stroke:
        return shape._replace(fill=WHITE, stroke=_line(shape.stroke, color))
    return shape._replace(fill=_as_seen(color, under), stroke=_line(shape.stroke, under))


def lighter_drawing(item: Picture | Group, under: Color, carries: bool) -> Item:
    if isinstance(item, Picture):
        return Group(Frame(0.0, 0.0, (item,)), opacity=_FADED) if carries else _backed(item, under)
    colors = frame_colors(item.frame)
    if item.frame.role == "pattern":
        swaps = [
            WHITE if contrast(color, under) < 1.02 else _pale(_ink(color, under, _VISIBLE), 0.16) for color in colors
        ]
    elif item.frame.role == "icon" and len(colors) == 1:
        (color,) = colors
        swaps = [_pale(_ink(color, under, _VISIBLE), 0.2) if carries else _as_seen(color, under)]
    elif item.frame.role == "outline":
        swaps = [WHITE] * len(colors)
    else:
        return item._replace(opacity=min(item.opacity, _FADED)) if carries else _backed(item, under)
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


def flat(fill: Color | Gradient | None) -> Color | None:
    """A gradient counts as its most opaque, darkest stop."""
    if isinstance(fill, Gradient):
        return max((color for _, color in fill.stops), key=lambda color: (color.alpha, -color.luminance))
    return fill


@lru_cache(maxsize=1024)
def frame_colors(frame: Frame) -> tuple[Color, ...]:
    found: list[Color | None] = []
    for item in frame.items:
        if isinstance(item, Group):
            found += frame_colors(item.frame)
        elif isinstance(item, Shape):
            found += [flat(item.fill), item.stroke and item.stroke.color]
        elif isinstance(item, TextRun):
            found.append(item.color)
        elif isinstance(item, Picture):
            found += [UNKNOWN, WHITE]
    return tuple(dict.fromkeys(filter(None, found)))


@lru_cache(maxsize=1024)
def _recolored(frame: Frame, swaps: tuple[tuple[Color, Color], ...]) -> Frame:
    new = dict(swaps)
    items: list[Item] = []
    for item in frame.items:
        if isinstance(item, Group):
            item = item._replace(frame=_recolored(item.frame, swaps))
        elif isinstance(item, Shape):
            fill = flat(item.fill)
            stroke = item.stroke
            item = item._replace(fill=fill and new[fill], stroke=stroke and stroke._replace(color=new[stroke.color]))
        elif isinstance(item, TextRun):
            item = item._replace(color=new[item.color])
        items.append(item)
    return replace(frame, items=tuple(items))


def in_own_color(item: Shape | Group, as_tint: bool) -> Item:
    """For a thing whose colour is what tells it from others. A pale one gets a line round it."""
    if isinstance(item, Group):
        pen = _KEYLINE._replace(width=_KEYLINE.width / (abs(item.matrix.a) or abs(item.matrix.b)))
        return item._replace(frame=_with_keyline(item.frame, pen))
    color = flat(item.fill) or WHITE
    fill = (
        WHITE.mixed(Color(*color[:3]), 0.35 + 0.3 * color.luminance)._replace(alpha=color.alpha) if as_tint else color
    )
    return item._replace(fill=fill, stroke=_line(item.stroke, WHITE) if _shows(item.stroke) else _KEYLINE)


def _shows(stroke: Stroke | None) -> bool:
    return stroke is not None and contrast(stroke.color, WHITE) >= _FAINT


@lru_cache(maxsize=1024)
def _with_keyline(icon: Frame, pen: Stroke) -> Frame:
    if all(contrast(color, WHITE) >= _VISIBLE for color in frame_colors(icon)):
        return icon
    return replace(icon, items=(*outline_behind(icon, pen._replace(width=2 * pen.width)).items, *icon.items))


def _backed(item: Picture | Group, under: Color) -> Item:
    """A white logo keeps a patch of its dark ground, in a tint."""
    if under.luminance > 0.5 or not (
        _has_pale_edge(item.raster) if isinstance(item, Picture) else _is_pale(item.frame)
    ):
        return item
    tint = WHITE.mixed(Color(*under[:3]), 0.5)
    if isinstance(item, Picture):
        return Group(Frame(0.0, 0.0, (Shape(item.x, item.y, rectangle(item.width, item.height), tint), item)))
    ground = Shape(0.0, 0.0, rectangle(item.frame.width, item.frame.height), tint)
    return item._replace(frame=replace(item.frame, items=(ground, *item.frame.items)))


def _is_pale(drawing: Frame) -> bool:
    """Its lowest colour is the one that meets the ground."""
    return any(color.luminance > _PALE for color in frame_colors(drawing)[:1])


@lru_cache(maxsize=1024)
def _has_pale_edge(raster: Raster) -> bool:
    from PIL import ImageChops, ImageFilter

    from printkit.art.pixels import decode

    image = decode(raster, 96, 96, rough=True)
    if "A" not in image.mode:
        return False
    solid = image.getchannel("A").point(lambda level: 255 * (level > 127))
    edge = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(3)))
    levels = image.convert("L").histogram(edge)
    return sum(levels[215:]) * 4 > sum(levels)
