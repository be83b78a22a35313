"""Boxes that are drawn with a pen: shapes, paths, lines, rules, and places to write or tick."""

from functools import lru_cache

from printkit.base.frames import Blank, Shape
from printkit.base.geometry import Matrix, Outline, Rect, polyline
from printkit.base.units import MM
from printkit.layout.boxes.node import Halves, Node
from printkit.layout.boxes.painting import bleed_strips, draw_line, fill_of, stroke_of
from printkit.layout.boxes.surface import TOLERANCE, Surface
from printkit.template.boxes import Box, Drawn, Route, Ruling

_WRITING_WIDTHS = (8 * MM, 30 * MM)


class Patch(Node):
    """A box that is only its background and border."""

    is_backdrop = True


class Tick(Node):
    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        surface.items.append(Blank(Rect(x, y, width, height), "tick", str(self.box.content or "")))


class Rule(Node):
    """A line across its box or, in a row, down it."""

    is_framed = False

    def __init__(self, box: Box, floor: float | None, is_upright: bool) -> None:
        super().__init__(box, floor)
        self._is_upright = self.is_backdrop = is_upright
        self._thickness = box.look.border.width if box.look.border else 0.0

    def inner_widths(self, scale: float) -> tuple[float, float]:
        return (self._thickness * self._is_upright,) * 2

    def inner_height(self, width: float, scale: float) -> float:
        return self._thickness

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        left, top, across, down = surface.bled(x, y, width, height)
        course = (x + width / 2, top, 0.0, down) if self._is_upright else (left, y + height / 2, across, 0.0)
        if self.look.border:
            draw_line(surface, self.look.border, self.box.style.color, *course)


class Writing(Node):
    """Given more height than it asks for, it rules as many lines as fit."""

    is_framed = False

    def __init__(self, box: Box, floor: float | None, ruling: Ruling) -> None:
        super().__init__(box, floor)
        self._ruling = ruling

    def inner_widths(self, scale: float) -> tuple[float, float]:
        return _WRITING_WIDTHS

    def inner_height(self, width: float, scale: float) -> float:
        return self._ruling.lines * self._ruling.spacing

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        count = max(self._ruling.lines, int((height + TOLERANCE) / self._ruling.spacing))
        for number in range(1, count + 1):
            if self.look.border:
                draw_line(surface, self.look.border, self.box.style.color, x, y + height * number / count, width, 0.0)
        surface.items.append(Blank(Rect(x, y, width, height), "lines" if count > 1 else "line", self._ruling.label))

    def inner_split(self, width: float, room: float, scale: float, insist: bool) -> Halves:
        ruling = self._ruling
        fitting = int((room + TOLERANCE) / ruling.spacing)
        if not 0 < fitting < ruling.lines:
            return None, self
        head, tail = (ruling._replace(lines=lines) for lines in (fitting, ruling.lines - fitting))
        return Writing(self.box, self.floor, head), Writing(self.box, self.floor, tail)


class Figure(Node):
    """A path stretched over its box, or a line through positions in it."""

    is_framed = False
    is_backdrop = True

    def __init__(self, box: Box, floor: float | None, course: Drawn | Route) -> None:
        super().__init__(box, floor)
        self._course = course

    def inner_widths(self, scale: float) -> tuple[float, float]:
        given = self.look.height
        if isinstance(self._course, Drawn) and given and given.points:
            return 0.0, given.points * self._course.view[0] / self._course.view[1]
        return 0.0, 0.0

    def inner_height(self, width: float, scale: float) -> float:
        if isinstance(self._course, Route) or self.look.height:
            return 0.0
        return width * self._course.view[1] / self._course.view[0]

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        look, course, color = self.look, self._course, self.box.style.color
        if isinstance(course, Drawn):
            outline = _stretched(course.outline, width / course.view[0], height / course.view[1])
        else:
            points = [(across.within(width), down.within(height)) for across, down in course.points]
            outline = polyline(points, closed=look.background is not None)
        stroke = stroke_of(look.border, color)._replace(join="round") if look.border and look.border.width else None
        shape = Shape(x, y, outline, fill_of(look.background, color, Rect(0.0, 0.0, width, height)), stroke)
        surface.items += [*bleed_strips(surface, shape), shape]


@lru_cache(maxsize=1024)
def _stretched(outline: Outline, across: float, down: float) -> Outline:
    return outline.transformed(Matrix(a=across, d=down))
