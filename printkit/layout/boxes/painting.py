"""Backgrounds and borders: their outlines, their paint, and their run into the bleed."""

import math
from collections.abc import Iterator
from functools import lru_cache

from printkit.art.icons import IconSet
from printkit.art.paths import bounds, parse_path
from printkit.base.color import Color
from printkit.base.frames import Gradient, Shape, Stroke
from printkit.base.geometry import Matrix, Outline, Point, Rect, ellipse, hexagon, moved, polyline, rectangle
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.surface import TOLERANCE, Surface
from printkit.template.effects import SHAPES
from printkit.template.measures import Fade, LineStyle, Paint

_OVERLAP = 0.2  # points by which a strip of bleed laps under its shape, so that no seam shows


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
    corners: dict[str, list[Point]] = {
        "diamond": [(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)],
        "triangle": [(0.5, 0), (1, 1), (0, 1)],
    }
    if shape in SHAPES:
        return polyline([(x * width, y * height) for x, y in corners.get(shape) or _star()], closed=True)
    outline = IconSet().outline(shape) if shape in IconSet() else parse_path(shape)
    x, y, across, down = bounds(outline)
    return outline.transformed(moved(-x, -y).then(Matrix(a=width / across, d=height / down)))


def _star() -> list[Point]:
    tips = [(0.526 if step % 2 == 0 else 0.23, step * math.pi / 5) for step in range(10)]
    return [(0.5 + reach * math.sin(angle), 0.55 - 1.045 * reach * math.cos(angle)) for reach, angle in tips]


def _arch(width: float, height: float) -> Outline:
    """A pointed arch, whose sides curve in and then rise to a tip."""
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
    """`area` is the box, in the coordinates of the shape that is filled."""
    if not isinstance(paint, Fade):
        return current if isinstance(paint, str) else paint
    stops = tuple((index / (len(paint.colors) - 1), color) for index, color in enumerate(paint.colors))
    x = area.x + area.width / 2
    y = area.y + area.height / 2
    if paint.angle is None:
        return Gradient(stops, (x, y), (x, y), math.hypot(area.width, area.height) / 2)
    across = math.sin(math.radians(paint.angle))
    down = -math.cos(math.radians(paint.angle))
    reach = (abs(area.width * across) + abs(area.height * down)) / 2
    return Gradient(stops, (x - across * reach, y - down * reach), (x + across * reach, y + down * reach))


def stroke_of(line: LineStyle, current: Color) -> Stroke:
    color = line.color or current
    unit = max(line.width, 0.6)
    if line.pattern == "dotted":
        return Stroke(color, line.width, (0.0, unit * 2.4), "round")
    return Stroke(color, line.width, (unit * 4, unit * 2.6) if line.pattern == "dashed" else ())


def draw_line(
    surface: Surface, line: LineStyle, current: Color, x: float, y: float, across: float, down: float
) -> None:
    if line.width > 0:
        surface.items.append(Shape(x, y, _segment(across, down), None, stroke_of(line, current)))


@lru_cache(maxsize=1024)
def _segment(across: float, down: float) -> Outline:
    return polyline([(0.0, 0.0), (across, down)])


def covered(surface: Surface, box: Box, x: float, y: float, width: float, height: float) -> tuple[Rect, Outline]:
    """The area that a box's fill takes, bleed included, and its outline from that area's corner."""
    look = box.look
    area = Rect(*surface.bled(x, y, width, height))
    if look.shape != "rectangle" and not _is_all_round(area, x, y, width, height):
        area = Rect(x, y, width, height)
    return area, outline_of(look.shape, area.width, area.height, look.radius)


def _is_all_round(area: Rect, x: float, y: float, width: float, height: float) -> bool:
    return min(x - area.x, y - area.y, area.right - x - width, area.bottom - y - height) > TOLERANCE


def clip_of(surface: Surface, box: Box, x: float, y: float, width: float, height: float) -> tuple[Rect, Outline]:
    area, outline = covered(surface, box, x, y, width, height)
    return area, _moved_outline(outline, area.x, area.y)


@lru_cache(maxsize=1024)
def _moved_outline(outline: Outline, x: float, y: float) -> Outline:
    return outline.transformed(moved(x, y))


def paint_background(surface: Surface, box: Box, x: float, y: float, width: float, height: float) -> None:
    area, outline = covered(surface, box, x, y, width, height)
    fill = fill_of(box.look.background, box.style.color, Rect(x - area.x, y - area.y, width, height))
    shape = Shape(area.x, area.y, outline, fill)
    if box.look.shape != "rectangle":
        surface.items += bleed_strips(surface, shape)
    surface.items.append(shape)


def paint_border(surface: Surface, box: Box, line: LineStyle, x: float, y: float, width: float, height: float) -> None:
    """It lies inside the box. One that runs round the whole card is thickened outwards, into the bleed."""
    inset = line.width / 2
    radius = box.look.radius
    if line.pattern == "solid" and _is_all_round(Rect(*surface.bled(x, y, width, height)), x, y, width, height):
        extra = surface.side.bleed * 2 + radius
        line = line._replace(width=line.width + extra)
        inset = inset - extra / 2
    if line.width > 0:
        outline = outline_of(
            box.look.shape, width - 2 * inset, height - 2 * inset, max(0.0, radius - inset) * (radius > 0)
        )
        surface.items.append(Shape(x + inset, y + inset, outline, None, stroke_of(line, box.style.color)))


def bleed_strips(surface: Surface, shape: Shape) -> Iterator[Shape]:
    """For each straight side of a filled shape that lies along the trim, a strip that carries it into the bleed."""
    trim = surface.trim
    if trim is None or shape.fill is None:
        return
    for (x1, y1), (x2, y2) in _straight_sides(shape.outline):
        left = shape.x + min(x1, x2)
        top = shape.y + min(y1, y2)
        width = abs(x2 - x1)
        height = abs(y2 - y1)
        on_upright = width < TOLERANCE and min(abs(left - trim.x), abs(left - trim.right)) < TOLERANCE
        on_level = height < TOLERANCE and min(abs(top - trim.y), abs(top - trim.bottom)) < TOLERANCE
        if on_upright != on_level:
            lap_x = _OVERLAP * on_upright
            lap_y = _OVERLAP * on_level
            strip = Rect(*surface.bled(left - lap_x, top - lap_y, width + 2 * lap_x, height + 2 * lap_y))
            corners = [(x - shape.x, y - shape.y) for x, y in strip.corners()]
            yield Shape(shape.x, shape.y, polyline(corners, closed=True), shape.fill)


def _straight_sides(outline: Outline) -> Iterator[tuple[Point, Point]]:
    start = here = (0.0, 0.0)
    for verb, values in outline.segments:
        there = (values[-2], values[-1]) if values else start
        if verb == "M":
            start = there
        elif verb != "C":
            yield here, there
        here = there
