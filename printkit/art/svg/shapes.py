"""The outlines of SVG's paths and basic shapes."""

from printkit.art.paths import checked_commands, outline_of_commands
from printkit.art.svg.document import SvgDocument, SvgElement
from printkit.art.svg.values import Viewport, numbers, over
from printkit.base.geometry import Matrix, Outline, Rect, ellipse, moved, polyline, rectangle
from printkit.base.limits import MOST_STEPS
from printkit.base.problems import Fault

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_STEPS_A_SEGMENT = 3


def outline_of(element: SvgElement, viewport: Viewport, document: SvgDocument) -> Outline:
    """Return the shape in its own coordinates. One with no size has no segments."""
    if element.tag == "path":
        outline = _path(element.attributes.get("d", ""), document)
    else:
        document.spend(len(element.attributes.get("points", "")) // 10)
        outline = _basic(element, viewport)
    document.spend(_STEPS_A_SEGMENT * len(outline.segments))
    return outline


def _path(data: str, document: SvgDocument) -> Outline:
    document.spend(len(data) // 10)
    if not data.strip():
        return Outline(())
    commands: list[str] = []
    try:
        for command in checked_commands(data):
            commands.append(command)
            if _STEPS_A_SEGMENT * len(commands) > MOST_STEPS:
                break
    except Fault:
        document.skip("the damaged end of a path")
    if _STEPS_A_SEGMENT * len(commands) > MOST_STEPS:
        raise document.too_intricate()
    return outline_of_commands(commands)


def _basic(element: SvgElement, viewport: Viewport) -> Outline:
    def length(name: str, default: str = "0") -> float:
        return viewport.length(element.attributes, name, default)

    if element.tag == "line":
        return polyline([(length("x1"), length("y1")), (length("x2"), length("y2"))])
    if element.tag in ("polyline", "polygon"):
        values = numbers(element.attributes.get("points", ""))
        points = list(zip(values[::2], values[1::2], strict=False))
        return polyline(points, closed=bool(points) and element.tag == "polygon")
    if element.tag == "circle":
        rx = ry = length("r")
    else:
        rx = length("rx", element.attributes.get("ry") or "0")
        ry = length("ry", element.attributes.get("rx") or "0")
    if element.tag == "rect":
        return _rect(Rect(length("x"), length("y"), length("width"), length("height")), rx, ry)
    if min(rx, ry) <= 0:
        return Outline(())
    # Turned so that it starts at the right, as its dashes must.
    return ellipse(2.0, 2.0).transformed(Matrix(0.0, ry, -rx, 0.0, length("cx") + rx, length("cy") - ry))


def _rect(area: Rect, rx: float, ry: float) -> Outline:
    rx = min(rx, area.width / 2)
    ry = min(ry, area.height / 2)
    if min(area.width, area.height) <= 0:
        return Outline(())
    if min(rx, ry) < 1e-9:
        return rectangle(area.width, area.height).transformed(moved(area.x, area.y))
    return rectangle(area.width / rx, area.height / ry, 1.0).transformed(over(area._replace(width=rx, height=ry)))
