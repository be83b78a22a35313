"""Filling and stroking one SVG shape."""

import math
from collections import ChainMap
from typing import Literal

from printkit.art.paths import FARTHEST, bounds
from printkit.art.svg import values
from printkit.art.svg.document import SvgDocument, SvgElement
from printkit.art.svg.styles import Cascade, SvgStyle
from printkit.art.svg.values import Unreadable, Viewport
from printkit.base.color import Color
from printkit.base.frames import Frame, Gradient, Group, Item, Shape, Stroke, colors_of_fill
from printkit.base.geometry import Matrix, Outline, moved

_GRADIENTS = ("linearGradient", "radialGradient")
_CAPS: dict[str, Literal["butt", "round", "square"]] = {"round": "round", "square": "square"}
_JOINS: dict[str, Literal["miter", "round", "bevel"]] = {"round": "round", "bevel": "bevel"}


def placed(outline: Outline, matrix: Matrix) -> Outline:
    result = outline.transformed(matrix)
    if not all(abs(value) < FARTHEST for _, numbers in result.segments for value in numbers):
        raise Unreadable("a size beyond any page")
    return result


class SvgPainter:
    def __init__(self, document: SvgDocument, styles: Cascade) -> None:
        self._document = document
        self._styles = styles

    def paint(self, outline: Outline, style: SvgStyle, matrix: Matrix, viewport: Viewport) -> list[Item]:
        """Return the shape as items, with `matrix` worked into their coordinates."""
        fill = None
        if _has_area(outline):
            fill = self._paint("fill", style, outline, viewport)
        if isinstance(fill, Gradient):
            fill = _enlarged(fill, matrix)
        stroke = self._stroke(style, outline, viewport, values.mean_scale(matrix))
        shape = Shape(0.0, 0.0, placed(outline, matrix), fill, None, style["fill-rule"] == "evenodd")
        filled: list[Item] = [shape] if fill else []
        if stroke is None:
            return filled
        order = [*style["paint-order"].split(), "fill", "stroke"]
        stroke_first = order.index("stroke") < order.index("fill")
        if _keeps_circles(matrix):
            if not stroke_first:
                return [shape._replace(stroke=stroke)]
            line: Item = shape._replace(fill=None, stroke=stroke)
        else:  # the pen is stretched too, so that part of the transform has to stay one
            stretch = moved(0.0, 0.0, 1 / values.mean_scale(matrix)).then(matrix._replace(e=0.0, f=0.0))
            unstretched = Shape(0.0, 0.0, placed(shape.outline, values.inverse(stretch)), None, stroke)
            line = Group(Frame(0.0, 0.0, (unstretched,)), stretch)
        if stroke_first:
            return [line, *filled]
        return [*filled, line]

    def _stroke(self, style: SvgStyle, outline: Outline, viewport: Viewport, scale: float) -> Stroke | None:
        color = self._paint("stroke", style, outline, viewport)
        if color is None:
            return None
        width = viewport.length(style, "stroke-width") * scale
        if width <= 0:
            return None
        if width > FARTHEST:
            raise Unreadable(style["stroke-width"])
        if isinstance(color, Gradient):
            self._document.skip("the gradient along a line (it is drawn in one colour)")
            colors = colors_of_fill(color)
            color = colors[0].mixed(colors[-1], 0.5)
        if style.get("vector-effect", "none") != "none":
            self._document.skip("the fixed width of a line (it is scaled with the drawing)")
        cap = _CAPS.get(style["stroke-linecap"], "butt")
        join = _JOINS.get(style["stroke-linejoin"], "miter")
        return Stroke(color, width, self._dash(style, viewport, scale), cap, join)

    def _dash(self, style: SvgStyle, viewport: Viewport, scale: float) -> tuple[float, ...]:
        text = style["stroke-dasharray"]
        self._document.spend(len(text) // 4)
        if text == "none":
            return ()
        dash = [length * scale for length in values.numbers(text, viewport.diagonal)]
        if not 0.01 < sum(dash) < FARTHEST or min(dash) < 0:
            return ()
        if viewport.length(style, "stroke-dashoffset"):
            self._document.skip("the offset of a line's dashes")
        return tuple(dash)

    def _paint(self, name: str, style: SvgStyle, outline: Outline, viewport: Viewport) -> Color | Gradient | None:
        text = style[name]
        opacity = values.fraction(style[f"{name}-opacity"])
        if text.startswith("url("):
            server = self._document.linked(text)
            if server and server.tag in _GRADIENTS:
                return self._gradient(server, outline, viewport, opacity)
            if server:
                what = "pattern fills" if server.tag == "pattern" else "mesh and hatch fills"
                self._document.skip(what)
            text = text.partition(")")[2].strip() or "none"
        if text.lower() == "none":
            return None
        color = _color(text, style, opacity)
        return color if color.alpha else None

    def _gradient(
        self, element: SvgElement, outline: Outline, view: Viewport, opacity: float
    ) -> Color | Gradient | None:
        chain = self._chain(element)
        attributes = ChainMap(*(link.attributes for link in chain))
        stops = next(filter(None, (self._stops(link, opacity) for link in chain)), ())
        if not stops:
            return None
        matrix = values.transform(attributes.get("gradientTransform", ""))
        if attributes.get("gradientUnits") != "userSpaceOnUse":
            matrix = matrix.then(values.over(bounds(outline)))
            view = Viewport(1.0, 1.0)

        def length(name: str, default: str = "0") -> float:
            return view.length(attributes, name, default)

        if element.tag == "linearGradient":
            start = (length("x1"), length("y1"))
            end = (length("x2", "100%"), length("y2"))
            radius = None
        else:
            end = (length("cx", "50%"), length("cy", "50%"))
            radius = length("r", "50%")
            start = length("fx", repr(end[0])), length("fy", repr(end[1]))
            if length("fr"):
                self._document.skip("the inner radius of a gradient")
        reach = math.dist(start, end) if radius is None else radius
        if len({color for _, color in stops}) == 1 or reach * values.mean_scale(matrix) < 1e-9:
            _, last_color = stops[-1]
            return last_color
        if attributes.get("spreadMethod", "pad") != "pad":
            self._document.skip("the repeats of a gradient")
        return Gradient(stops, start, end, radius, matrix)

    def _chain(self, element: SvgElement) -> list[SvgElement]:
        """List a gradient, and those that it takes its stops and settings from."""
        chain = [element]
        while "href" in chain[-1].attributes:
            link = self._document.linked(chain[-1].attributes["href"])
            if link is None:
                break
            chain.append(link)
            self._document.check_depth(len(chain))
        self._document.spend(sum(len(link.children) * 4 + len(link.attributes) // 4 for link in chain))
        return chain

    def _stops(self, gradient: SvgElement, opacity: float) -> tuple[tuple[float, Color], ...]:
        stops: list[tuple[float, Color]] = []
        inherited = self._styles.in_place(gradient)
        offset = 0.0
        for stop in gradient.children:
            if stop.tag == "stop":
                style = self._styles.of(stop, inherited)
                offset = max(values.fraction(stop.attributes.get("offset", "0")), offset)  # they never go back
                alpha = opacity * values.fraction(style.get("stop-opacity", "1"))
                stops.append((offset, _color(style.get("stop-color", "black"), style, alpha)))
        return tuple(stops)


def _color(text: str, style: SvgStyle, opacity: float) -> Color:
    if text.lower() == "currentcolor":
        text = style["color"]
    color = values.color(text)
    return color._replace(alpha=color.alpha * opacity)


def _has_area(outline: Outline) -> bool:
    """Say whether it is more than straight lines. Filling one draws nothing in SVG, but a hairline in a PDF."""
    x0 = y0 = dx = dy = 0.0
    for verb, numbers in outline.segments:
        if verb == "M":
            x0, y0 = numbers
            dx = 0.0
            dy = 0.0
        for x, y in zip(numbers[::2], numbers[1::2], strict=True):
            if not (dx or dy):
                dx = x - x0
                dy = y - y0
            elif not math.isclose(dx * (y - y0), dy * (x - x0)):
                return True
    return False


def _keeps_circles(matrix: Matrix) -> bool:
    a, b, c, d, _, _ = matrix
    return min(math.hypot(a - d, b + c), math.hypot(a + d, b - c)) < 1e-3 * values.mean_scale(matrix)


def _enlarged(gradient: Gradient, matrix: Matrix) -> Gradient:
    """Move it into the drawing's coordinates, with the scale in its points, so that rounding them does no harm."""
    whole = gradient.matrix.then(matrix)
    scale = values.mean_scale(whole)
    if not 1e-12 < scale < FARTHEST:
        raise Unreadable("a size beyond any page")
    grow = moved(0.0, 0.0, scale)
    radius = gradient.radius and gradient.radius * scale
    start = grow.apply(*gradient.start)
    end = grow.apply(*gradient.end)
    return Gradient(gradient.stops, start, end, radius, values.inverse(grow).then(whole))
