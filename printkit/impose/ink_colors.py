"""The colours that the ink saver gives each kind of thing."""

from dataclasses import replace
from functools import lru_cache

from printkit.art.tints import outline_behind
from printkit.base.color import BLACK, WHITE, Color, contrast
from printkit.base.frames import Frame, Gradient, Group, Item, Picture, Raster, Shape, Stroke, TextRun, colors_of_fill
from printkit.base.geometry import rectangle
from printkit.base.walking import rebuilt

_FAINT = 1.5  # contrast with its ground below which a thing is texture, not information
_TINTED = 1.05  # and above which a pale panel was meant to be seen
UNSEEN = 1.02  # and below which a thing is of its ground's own colour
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
    """Make a ground white or a pale tint. If only its darkness set it apart, a fine line of its colour does that."""
    color = flat(shape.fill) or WHITE
    stroke = _line(shape.stroke, under)
    if covers_all:
        return shape._replace(fill=WHITE._replace(alpha=color.alpha), stroke=stroke)
    fill = _pale(color)
    if not stroke and color.alpha > 0.9 and contrast(color, under) >= _FAINT:
        stroke = Stroke(_ink(color, under, _VISIBLE), 0.6)
    if not stroke and fill == WHITE and contrast(color, under) > _TINTED:
        stroke = Stroke(_ink(color, WHITE, _FAINT), 0.5)
    return shape._replace(fill=fill, stroke=stroke)


def lighter_mark(shape: Shape, under: Color) -> Shape:
    """Keep a small fill's meaning: a pip that stood out from its ground is dark, and an empty one is light."""
    color = flat(shape.fill)
    if color is None:
        return shape._replace(stroke=_line(shape.stroke, under))
    is_hollow = shape.stroke and color.luminance > _PALE and contrast(color, shape.stroke.color) >= _FAINT
    if is_hollow:
        return shape._replace(fill=WHITE, stroke=_line(shape.stroke, color))
    return shape._replace(fill=_as_seen(color, under), stroke=_line(shape.stroke, under))


def lighter_drawing(item: Picture | Group, under: Color, carries: bool) -> Item:
    """Lighten a picture, an icon, a pattern or vector art. `carries` says that words or an icon lie on it."""
    if isinstance(item, Group):
        colors = frame_colors(item.frame)
        role = item.frame.role
        if role in ("pattern", "outline") or (role == "icon" and len(colors) == 1):
            swaps = tuple((color, _drawings_color(color, role, under, carries)) for color in colors)
            return item._replace(frame=_recolored(item.frame, swaps))
    if not carries:
        return _backed(item, under)
    if isinstance(item, Picture):
        return Group(Frame(0.0, 0.0, (item,)), opacity=_FADED)
    return item._replace(opacity=min(item.opacity, _FADED))


def _drawings_color(color: Color, role: str, under: Color, carries: bool) -> Color:
    if role == "outline" or (role == "pattern" and contrast(color, under) < UNSEEN):
        return WHITE
    if role == "pattern":
        return _pale(_ink(color, under, _VISIBLE), 0.16)
    if carries:
        return _pale(_ink(color, under, _VISIBLE), 0.2)
    return _as_seen(color, under)


def _line(stroke: Stroke | None, under: Color) -> Stroke | None:
    return stroke and stroke._replace(color=_as_seen(stroke.color, under))


def _as_seen(color: Color, under: Color) -> Color:
    """Make a colour dark if it stood out from its ground, and faint if it was faint."""
    if contrast(color, under) < _FAINT:
        return color if color.luminance > 0.5 else _pale(color, 0.22)
    is_dark_on_light = color.luminance < under.luminance and under.luminance > 0.5
    return color if is_dark_on_light else _ink(color, under, _VISIBLE)


@lru_cache(maxsize=1024)
def _ink(color: Color, under: Color, least: float) -> Color:
    """Make a colour dark enough to read on white. What was white on a colour takes that colour."""
    ink = Color(*color.rgb)
    is_whitish = color.luminance > max(under.luminance, 0.6) and color.colorfulness < 0.3
    if is_whitish:
        ink = Color(*under.rgb) if under.luminance < 0.6 else BLACK
    while contrast(ink, WHITE) < least:
        ink = ink.mixed(BLACK, 0.06)
    return ink._replace(alpha=color.alpha)


def _pale(color: Color, strength: float = 0.09) -> Color:
    if color.luminance > _PALE:
        return WHITE._replace(alpha=color.alpha)
    return _tint(color, strength + 0.25 * color.luminance)


def _tint(color: Color, share: float) -> Color:
    return WHITE.mixed(Color(*color.rgb), share)._replace(alpha=color.alpha)


def flat(fill: Color | Gradient | None) -> Color | None:
    """Return a fill as one colour. A gradient counts as its most opaque, darkest stop."""
    if isinstance(fill, Gradient):
        return max(colors_of_fill(fill), key=lambda color: (color.alpha, -color.luminance))
    return fill


@lru_cache(maxsize=1024)
def frame_colors(frame: Frame) -> tuple[Color, ...]:
    """List a drawing's different colours, the lowest first."""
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

    def swapped(item: Item) -> Item:
        if isinstance(item, TextRun):
            return item._replace(color=new[item.color])
        if not isinstance(item, Shape):
            return item
        if item.stroke:
            item = item._replace(stroke=item.stroke._replace(color=new[item.stroke.color]))
        if fill := flat(item.fill):
            item = item._replace(fill=new[fill])
        return item

    return rebuilt(frame, swapped)


def in_own_color(item: Shape | Group, as_tint: bool) -> Item:
    """Keep the colour of a thing that only its colour tells from others. A pale one gets a line round it."""
    if isinstance(item, Group):
        pen = _KEYLINE._replace(width=_KEYLINE.width / (abs(item.matrix.a) or abs(item.matrix.b)))
        return item._replace(frame=_with_keyline(item.frame, pen))
    fill = flat(item.fill) or WHITE
    if as_tint:
        fill = _tint(fill, 0.35 + 0.3 * fill.luminance)
    stroke = _line(item.stroke, WHITE) if _shows(item.stroke) else _KEYLINE
    return item._replace(fill=fill, stroke=stroke)


def _shows(stroke: Stroke | None) -> bool:
    return stroke is not None and contrast(stroke.color, WHITE) >= _FAINT


@lru_cache(maxsize=1024)
def _with_keyline(icon: Frame, pen: Stroke) -> Frame:
    if all(contrast(color, WHITE) >= _VISIBLE for color in frame_colors(icon)):
        return icon
    return replace(icon, items=(*outline_behind(icon, pen._replace(width=2 * pen.width)).items, *icon.items))


def _backed(item: Picture | Group, under: Color) -> Item:
    """Give a white logo a patch of its dark ground, in a tint."""
    if under.luminance > 0.5 or not _has_pale_border(item):
        return item
    tint = WHITE.mixed(Color(*under.rgb), 0.5)
    if isinstance(item, Picture):
        return Group(Frame(0.0, 0.0, (Shape(item.x, item.y, rectangle(item.width, item.height), tint), item)))
    ground = Shape(0.0, 0.0, rectangle(item.frame.width, item.frame.height), tint)
    return item._replace(frame=replace(item.frame, items=(ground, *item.frame.items)))


def _has_pale_border(item: Picture | Group) -> bool:
    if isinstance(item, Picture):
        return _has_pale_edge(item.raster)
    lowest = frame_colors(item.frame)[:1]  # which is the one that meets the ground
    return any(color.luminance > _PALE for color in lowest)


@lru_cache(maxsize=1024)
def _has_pale_edge(raster: Raster) -> bool:
    from PIL import ImageChops, ImageFilter

    from printkit.art.pixels import decode

    image = decode(raster, 96, 96, rough=True)
    if "A" not in image.mode:
        return False
    solid = image.getchannel("A").point(lambda level: 255 if level > 127 else 0)
    edge = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(3)))
    levels = image.convert("L").histogram(edge)
    return sum(levels[215:]) * 4 > sum(levels)
