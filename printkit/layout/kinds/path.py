"""A path stretched over its box, and a line through positions in it."""

from functools import lru_cache

from printkit.art.paths import bounds, parse_path
from printkit.base.frames import Shape
from printkit.base.geometry import Matrix, Outline, Point, Rect, polyline
from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.content.richtext.wording import as_words
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.keys import Settled
from printkit.layout.boxes.kind import Tools, leaf
from printkit.layout.boxes.painting import bleed_strips, fill_of, stroke_of
from printkit.layout.boxes.surface import Surface
from printkit.layout.boxes.tree import Drawable, Tree
from printkit.layout.kinds.rule import HAIRLINE
from printkit.layout.kinds.shape import inked
from printkit.template import parsers
from printkit.template.measures import LineStyle, Position
from printkit.template.styles import Property


class PathBox(Drawable):
    def __init__(self, outline: Outline, view: Point) -> None:
        self.outline = outline
        self.view_width, self.view_height = view  # of the grid that it is drawn on

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return PathLayout(box, floor, self)


class LineBox(Drawable):
    def __init__(self, points: tuple[Position, ...]) -> None:
        self.points = points

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        return PathLayout(box, floor, self)


def _path(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    outline = parse_path(str(as_words(value)))
    view = settled.given.get("view") or (bounds(outline).right, bounds(outline).bottom)
    if min(view) <= 0:
        raise Fault("this path has no size", "give its grid, as in view: [100, 100]")
    return Box("path", inked(settled.look), settled.style, place, PathBox(outline, view))


def _line(value: object, settled: Settled, place: Place, tools: Tools) -> Box:
    if not isinstance(value, list | tuple) or len(value) < 2:
        raise Fault("a line needs two positions or more", "write line: [10% 20%, 90% 20%]")
    look = settled.look
    if not (look.background or look.border):
        look = look._replace(border=LineStyle(HAIRLINE))
    points = tuple(parsers.position(point, tools.design) for point in value)
    return Box("line", look, settled.style, place, LineBox(points))


PATH = leaf("SVG path data.", _path, {"view": Property(parsers.pair, "The width and height of the path's own grid.")})
LINE = leaf("Positions to join with a line.", _line)


class PathLayout(BoxLayout):
    is_framed = False
    is_backdrop = True

    def __init__(self, box: Box, floor: float | None, course: PathBox | LineBox) -> None:
        super().__init__(box, floor)
        self._course = course

    def inner_widths(self, scale: float) -> tuple[float, float]:
        given = self.look.height
        if isinstance(self._course, PathBox) and given and given.points:
            return 0.0, given.points * self._course.view_width / self._course.view_height
        return 0.0, 0.0

    def inner_height(self, width: float, scale: float) -> float:
        if isinstance(self._course, LineBox) or self.look.height:
            return 0.0
        return width * self._course.view_height / self._course.view_width

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        look = self.look
        course = self._course
        color = self.box.style.color
        if isinstance(course, PathBox):
            outline = _stretched(course.outline, width / course.view_width, height / course.view_height)
        else:
            points = [(across.within(width), down.within(height)) for across, down in course.points]
            outline = polyline(points, closed=look.background is not None)
        stroke = None
        if look.border and look.border.width:
            stroke = stroke_of(look.border, color)._replace(join="round")
        shape = Shape(x, y, outline, fill_of(look.background, color, Rect(0.0, 0.0, width, height)), stroke)
        surface.items += [*bleed_strips(surface, shape), shape]


@lru_cache(maxsize=1024)
def _stretched(outline: Outline, across: float, down: float) -> Outline:
    return outline.transformed(Matrix(a=across, d=down))
