"""Backgrounds and borders: their outlines, their paint, and their run into the bleed.

Most cards of a deck have these in the same places, so they are worked out once, and the cards share them.
"""

import math
from collections.abc import Iterator
from functools import lru_cache

from printkit.base.color import Color
from printkit.base.frames import Gradient, Shape, Stroke
from printkit.base.geometry import Matrix, Outline, Point, Rect, ellipse, hexagon, moved, polyline, rectangle
from printkit.layout.boxes.box import Look
from printkit.layout.boxes.surface import TOLERANCE, Surface
from printkit.template.effects import SHAPES
from printkit.template.measures import Fade, LineStyle, Paint

_OVERLAP = 0.2  # points by which a strip of bleed laps under its shape, so that no seam shows
_shared_shape = lru_cache(maxsize=1024)(Shape)
_CORNERS: dict[str, list[Point]] = {
    "diamond": [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)],
    "triangle": [(0.5, 0), (1, 1), (0, 1)],
}


@lru_cache(maxsize=4096)
def outline_of(shape: str, width: float, height: float, radius: float = 0.0) -> Outline:
    if shape == "rectangle":
        return rectangle(width, height, radius)
    if shape == "circle":
        return ellipse(width, height)
    if shape == "hexagon":
        return hexagon(width, height)
    if shape == "arch":
        return _arch(width, height)
    if shape in SHAPES:
        corners = _CORNERS.get(shape) or _star()
        return polyline([(x * width, y * height) for x, y in corners], closed=True)
    from printkit.art.icons import IconSet
    from printkit.art.paths import bounds, parse_path

    icons = IconSet()
    outline = icons.outline(shape) if shape in icons else parse_path(shape)
    x, y, across, down = bounds(outline)
    return outline.transformed(moved(-x, -y).then(Matrix(a=width / across, d=height / down)))


def _star() -> list[Point]:
    corners = []
    for step, reach in enumerate([0.526, 0.23] * 5):  # a tip, and then the notch after it
        angle = step * math.pi / 5
        corners.append((0.5 + reach * math.sin(angle), 0.55 - 1.045 * reach * math.cos(angle)))
    return corners


def _arch(width: float, height: float) -> Outline:
    """Draw a pointed arch, whose sides curve in and then rise to a tip."""
    rise = min(height * 0.6, width * 0.62)
    middle = width / 2
    return Outline(
        (
            ("M", (0.0, height)),
            ("L", (0.0, rise)),
            ("C", (0.0, rise * 0.38, middle * 0.72, rise * 0.36, middle, 0.0)),
            ("C", (width - middle * 0.72, rise * 0.36, width, rise * 0.38, width, rise)),
            ("L", (width, height)),
            ("Z", ()),
        )
    )


def fill_of(paint: Paint | None, current: Color, area: Rect) -> Color | Gradient | None:
    """Return what a paint fills with. `area` is the box, in the coordinates of the shape that is filled."""
    if isinstance(paint, str):
        return current
    if not isinstance(paint, Fade):
        return paint
    stops = tuple((index / (len(paint.colors) - 1), color) for index, color in enumerate(paint.colors))
    x = area.x + area.width / 2
    y = area.y + area.height / 2
    if paint.angle is None:
        return Gradient(stops, (x, y), (x, y), math.hypot(area.width, area.height) / 2)
    across = math.sin(math.radians(paint.angle))
    down = -math.cos(math.radians(paint.angle))
    reach = (abs(area.width * across) + abs(area.height * down)) / 2
    return Gradient(stops, (x - across * reach, y - down * reach), (x + across * reach, y + down * reach))


@lru_cache(maxsize=1024)
def stroke_of(line: LineStyle, current: Color) -> Stroke:
    color = line.color or current
    unit = max(line.width, 0.6)
    if line.pattern == "dotted":
        return Stroke(color, line.width, (0.0, unit * 2.4), "round")
    if line.pattern == "dashed":
        return Stroke(color, line.width, (unit * 4, unit * 2.6))
    return Stroke(color, line.width)


def draw_line(
    surface: Surface, line: LineStyle, current: Color, x: float, y: float, across: float, down: float
) -> None:
    if line.width > 0:
        surface.items.append(Shape(x, y, _segment(across, down), None, stroke_of(line, current)))


@lru_cache(maxsize=1024)
def _segment(across: float, down: float) -> Outline:
    return polyline([(0.0, 0.0), (across, down)])


def bled(area: Rect, trim: Rect | None, bleed: float) -> Rect:
    """Run an area on into the bleed wherever it reaches the trim."""
    if trim is None:
        return area
    x = area.x
    y = area.y
    right = area.right
    bottom = area.bottom
    if x <= trim.x + TOLERANCE:
        x = min(x, trim.x - bleed)
    if y <= trim.y + TOLERANCE:
        y = min(y, trim.y - bleed)
    if right >= trim.right - TOLERANCE:
        right = max(right, trim.right + bleed)
    if bottom >= trim.bottom - TOLERANCE:
        bottom = max(bottom, trim.bottom + bleed)
    return Rect(x, y, right - x, bottom - y)


@lru_cache(maxsize=1024)
def _ground(
    shape: str, radius: float, trim: Rect | None, bleed: float, x: float, y: float, width: float, height: float
) -> tuple[Rect, Outline]:
    """Return the area that a box's fill takes, bleed included, and its outline from that area's corner."""
    box = Rect(x, y, width, height)
    area = bled(box, trim, bleed)
    if shape != "rectangle" and not _is_all_round(area, box):
        area = box
    return area, outline_of(shape, area.width, area.height, radius)


def _is_all_round(area: Rect, box: Rect) -> bool:
    """Say whether the area runs past the box on all four sides."""
    right = area.right - box.x - box.width
    below = area.bottom - box.y - box.height
    return min(box.x - area.x, box.y - area.y, right, below) > TOLERANCE


def clip_of(surface: Surface, look: Look, x: float, y: float, width: float, height: float) -> tuple[Rect, Outline]:
    """Return the area that a box's fill takes, bleed included, and its outline in the surface's coordinates."""
    area, outline = _ground(look.shape, look.radius, surface.trim, surface.side.bleed, x, y, width, height)
    return area, _moved_outline(outline, area.x, area.y)


@lru_cache(maxsize=1024)
def _moved_outline(outline: Outline, x: float, y: float) -> Outline:
    return outline.transformed(moved(x, y))


def paint_background(
    surface: Surface, look: Look, current: Color, x: float, y: float, width: float, height: float
) -> None:
    area, outline = _ground(look.shape, look.radius, surface.trim, surface.side.bleed, x, y, width, height)
    fill: Color | Gradient | None
    if isinstance(look.background, Color):
        fill = look.background
    else:
        fill = fill_of(look.background, current, Rect(x - area.x, y - area.y, width, height))
    shape = _shared_shape(area.x, area.y, outline, fill)
    if look.shape != "rectangle":
        surface.items += bleed_strips(surface, shape)
    surface.items.append(shape)


def paint_border(surface: Surface, look: Look, line: LineStyle, current: Color, box: Rect) -> None:
    """Draw a border inside its box. One that runs round the whole card is thickened outwards, into the bleed."""
    inset = line.width / 2
    bleed = surface.side.bleed
    if line.pattern == "solid" and _is_all_round(bled(box, surface.trim, bleed), box):
        extra = bleed * 2 + look.radius
        line = line._replace(width=line.width + extra)
        inset -= extra / 2
    if line.width <= 0:
        return
    radius = 0.0
    if look.radius > 0:
        radius = max(0.0, look.radius - inset)
    outline = outline_of(look.shape, box.width - 2 * inset, box.height - 2 * inset, radius)
    surface.items.append(Shape(box.x + inset, box.y + inset, outline, None, stroke_of(line, current)))


def bleed_strips(surface: Surface, shape: Shape) -> list[Shape]:
    """Carry each straight side of a filled shape that lies along the trim into the bleed, with a strip."""
    if surface.trim is None or shape.fill is None:
        return []
    outlines = _strips(shape.outline, shape.x, shape.y, surface.trim, surface.side.bleed)
    return [Shape(shape.x, shape.y, outline, shape.fill) for outline in outlines]


@lru_cache(maxsize=1024)
def _strips(outline: Outline, x: float, y: float, trim: Rect, bleed: float) -> list[Outline]:
    strips = []
    for (x1, y1), (x2, y2) in _straight_sides(outline):
        left = x + min(x1, x2)
        top = y + min(y1, y2)
        width = abs(x2 - x1)
        height = abs(y2 - y1)
        on_upright = width < TOLERANCE and min(abs(left - trim.x), abs(left - trim.right)) < TOLERANCE
        on_level = height < TOLERANCE and min(abs(top - trim.y), abs(top - trim.bottom)) < TOLERANCE
        if on_upright == on_level:
            continue
        if on_upright:
            lapped = Rect(left - _OVERLAP, top, width + 2 * _OVERLAP, height)
        else:
            lapped = Rect(left, top - _OVERLAP, width, height + 2 * _OVERLAP)
        corners = bled(lapped, trim, bleed).corners()
        strips.append(polyline([(across - x, down - y) for across, down in corners], closed=True))
    return strips


def _straight_sides(outline: Outline) -> Iterator[tuple[Point, Point]]:
    start = (0.0, 0.0)
    here = start
    for verb, values in outline.segments:
        there = start
        if values:
            there = (values[-2], values[-1])
        if verb == "M":
            start = there
        elif verb != "C":
            yield here, there
        here = there
