"""Walking an SVG's elements to make a frame.

Transforms are worked into the coordinates, so the frame is flat but for clips and opacity,
and its numbers are of one size whatever units the file was drawn in.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from printkit.art.paths import bounds
from printkit.art.svg import values
from printkit.art.svg.clips import union
from printkit.art.svg.document import SvgDocument, SvgElement
from printkit.art.svg.paint import SvgPainter, placed
from printkit.art.svg.shapes import SHAPES, outline_of
from printkit.art.svg.styles import INITIAL, Cascade, SvgStyle
from printkit.art.svg.values import Unreadable, Viewport
from printkit.base.color import WHITE, Color
from printkit.base.frames import Frame, Group, Item, Shape
from printkit.base.geometry import IDENTITY, Matrix, Outline, Rect, bounding, joined, moved, polyline, rectangle
from printkit.base.problems import Fault
from printkit.base.units import PIXEL
from printkit.base.walking import walk

_LONGER_SIDE = 512.0
_STEPS_AN_ELEMENT = 10
_NOT_DRAWN = {
    "text": "text",
    "flowRoot": "text",
    "image": "pictures inside the drawing",
    "foreignObject": "embedded web content",
    "script": "scripts",
}
_EFFECTS = {
    "filter": "filters such as blurs and shadows",
    "backdrop-filter": "filters such as blurs and shadows",
    "mix-blend-mode": "blend modes",
}
_MARKERS = ("marker", "marker-start", "marker-mid", "marker-end")


class _DrawingState(NamedTuple):
    style: SvgStyle
    matrix: Matrix
    viewport: Viewport
    depth: int = 0
    clipping: bool = False  # inside a clipPath, where only a shape's area counts


def draw(document: SvgDocument) -> Frame:
    """Make the drawing's frame, clipped to its view box and scaled so that its longer side is 512."""
    walker = _ElementWalker(document)
    try:
        box = _declared_box(document.root) or walker.ink_box()
        scale = _LONGER_SIDE / max(box.width, box.height)
        matrix = moved(-box.x * scale, -box.y * scale, scale)
        width = box.width * scale
        height = box.height * scale
        context = _DrawingState(INITIAL, matrix, Viewport(box.width, box.height))
        items = walker.backdrop(rectangle(width, height)) + walker.draw(document.root, context)
    except Unreadable as error:
        message = f'the drawing "{document.name}" gives its size or background as "{error}", which cannot be read'
        raise Fault(message, "save or export it again") from error
    if not items:
        raise _empty(document)
    whole = Group(Frame(width, height, tuple(items)), clip=rectangle(width, height))
    return Frame(width, height, (whole,), shared=True, role="art")


def stated_width(document: SvgDocument, frame: Frame) -> float:
    """Give the width in points that a drawing asks for, or 0 if it would fill any."""
    try:
        width, height = (Viewport(0.0, 0.0).length(document.root.attributes, name) for name in ("width", "height"))
    except Unreadable:
        return 0.0
    return max(width or height * frame.width / frame.height, 0.0) * PIXEL


def _empty(document: SvgDocument) -> Fault:
    if not document.skipped:
        return Fault(
            f'the drawing "{document.name}" is empty', "check that its shapes are visible, and export it again"
        )
    message = f'the drawing "{document.name}" holds only what printkit cannot draw: {next(iter(document.skipped))}'
    return Fault(message, "turn any text into paths, or export it as a PNG")


def _declared_box(root: SvgElement) -> Rect | None:
    if box := values.view_box(root.attributes):
        return box
    width, height = (Viewport(0.0, 0.0).length(root.attributes, name) for name in ("width", "height"))
    if min(width, height) > 1e-9:
        return Rect(0.0, 0.0, width, height)
    return None


def _grouped(items: list[Item], clip: Outline | None = None, opacity: float = 1.0) -> list[Item]:
    if not items or opacity == 0 or (clip and not clip.segments):
        return []
    return [Group(Frame(_LONGER_SIDE, _LONGER_SIDE, tuple(items)), IDENTITY, clip, opacity)]


def _shapes(items: Iterable[Item], matrix: Matrix) -> Iterator[Shape]:
    """Yield every shape among the items, with all its transforms and then `matrix` worked into its outline."""
    whole = Group(Frame(0.0, 0.0, tuple(items)), matrix)
    for level, _, item in walk(Frame(0.0, 0.0, (whole,))):
        if isinstance(item, Shape):
            yield item._replace(outline=item.outline.transformed(level.matrix))


class _ElementWalker:
    def __init__(self, document: SvgDocument) -> None:
        self._document = document
        self._styles = Cascade(document)
        self._painter = SvgPainter(document, self._styles)

    def ink_box(self) -> Rect:
        """Measure the box around everything, for a file that gives no size."""
        items = self.draw(self._document.root, _DrawingState(INITIAL, IDENTITY, Viewport(300.0, 150.0)))
        pen = max((shape.stroke.width for shape in _shapes(items, IDENTITY) if shape.stroke), default=0.0)
        box = self._box(items, IDENTITY).grown(pen / 2)
        if min(box.width, box.height) < 1e-9:
            raise _empty(self._document)
        return box

    def backdrop(self, area: Outline) -> list[Item]:
        style = self._styles.of(self._document.root, INITIAL)
        color = style.get("background-color") or style.get("background") or "none"
        return self._painter.paint(area, {**INITIAL, "fill": color}, IDENTITY, Viewport(0.0, 0.0))

    def draw(self, element: SvgElement, outer: _DrawingState, use: SvgElement | None = None) -> list[Item]:
        self._document.spend(_STEPS_AN_ELEMENT)
        self._document.check_depth(outer.depth)
        style = self._styles.of(element, outer.style)
        if style.get("display") == "none" or (element.tag == "symbol" and use is None) or not _is_for_us(element):
            return []
        try:
            matrix = self._transform(element, style, outer.viewport).then(outer.matrix)
            if not values.mean_scale(matrix) > 1e-12:
                return []
            context = outer._replace(style=style, matrix=matrix, depth=outer.depth + 1)
            items = self._content(element, context, use)
            if not items:
                return []
            return self._with_effects(items, context)
        except Unreadable as error:
            self._document.skip(f'a <{element.tag}> with "{error}"')
            return []

    def _transform(self, element: SvgElement, style: SvgStyle, viewport: Viewport) -> Matrix:
        matrix = values.transform(style.get("transform", ""))
        if matrix != IDENTITY and style.get("transform-box", "view-box") != "view-box":
            raise Unreadable(f"transform-box: {style['transform-box']}")
        if matrix != IDENTITY and "transform-origin" in style:
            across, down = [*style["transform-origin"].replace("center", "50%").split(), "50%", "50%"][:2]
            x = values.number(across, viewport.width)
            y = values.number(down, viewport.height)
            matrix = moved(-x, -y).then(matrix).then(moved(x, y))
        if element.tag == "use":
            return moved(*(viewport.length(element.attributes, name) for name in "xy")).then(matrix)
        return matrix

    def _content(self, element: SvgElement, context: _DrawingState, use: SvgElement | None) -> list[Item]:
        if element.tag in SHAPES:
            return self._shape(element, context)
        if element.tag in ("g", "a") or element is self._document.root:
            return self._all(element.children, context)
        if element.tag in ("svg", "symbol"):
            return self._in_viewport(element, context, use)
        if element.tag == "use":
            target = self._document.linked(element.attributes.get("href", ""))
            return self.draw(target, context, element) if target else []
        if element.tag == "switch":
            self._document.spend(len(element.children))
            plain = [child for child in element.children if child.tag not in ("", "title", "desc", "foreignObject")]
            choices = [child for child in plain if _is_for_us(child) and "requiredExtensions" not in child.attributes]
            return self._all(choices[:1], context)
        if element.tag in _NOT_DRAWN:
            self._document.skip(_NOT_DRAWN[element.tag])
        return []

    def _all(self, elements: list[SvgElement], context: _DrawingState) -> list[Item]:
        items: list[Item] = []
        for element in elements:
            items += self.draw(element, context)
        return items

    def _shape(self, element: SvgElement, context: _DrawingState) -> list[Item]:
        style = context.style
        outline = outline_of(element, context.viewport, self._document)
        if len(outline.segments) < 2 or style["visibility"] in ("hidden", "collapse"):
            return []
        if context.clipping:
            return [Shape(0.0, 0.0, placed(outline, context.matrix), WHITE, None, style["clip-rule"] == "evenodd")]
        if any(style[name] != "none" for name in _MARKERS):
            self._document.skip("arrowheads and other markers")
        return self._painter.paint(outline, style, context.matrix, context.viewport)

    def _in_viewport(self, element: SvgElement, context: _DrawingState, use: SvgElement | None) -> list[Item]:
        given = dict(element.attributes)
        if use:  # it may give a size of its own
            given |= {name: use.attributes[name] for name in ("width", "height") if name in use.attributes}
        length = partial(context.viewport.length, given)
        area = Rect(length("x"), length("y"), length("width", "100%"), length("height", "100%"))
        if min(area.width, area.height) <= 0:
            return []
        box = values.view_box(element.attributes) or Rect(0.0, 0.0, area.width, area.height)
        matrix = values.fitted(box, area, element.attributes.get("preserveAspectRatio", "")[:40]).then(context.matrix)
        items = self._all(element.children, context._replace(matrix=matrix, viewport=Viewport(box.width, box.height)))
        if context.style.get("overflow") in ("visible", "auto"):
            return items
        return _grouped(items, placed(polyline(area.corners(), closed=True), context.matrix))

    def _with_effects(self, items: list[Item], context: _DrawingState) -> list[Item]:
        style = context.style
        for name, what in _EFFECTS.items():
            if style.get(name, "none") not in ("none", "normal"):
                self._document.skip(what)
        for name in ("clip-path", "mask"):
            if style.get(name, "none") != "none":
                items = self._clipped(items, style[name], context)
        if context.clipping:
            return items
        opacity = values.fraction(style.get("opacity", "1"))
        return items if opacity == 1 else _grouped(items, opacity=opacity)

    def _clipped(self, items: list[Item], reference: str, context: _DrawingState) -> list[Item]:
        """Cut to a clipPath, or to a mask of solid shapes, which is how Figma saves a clip."""
        if not reference.startswith("url("):
            self._document.skip(f'the clip "{reference[:40]}"')
            return items
        element = self._document.linked(reference)
        if element is None or element.tag not in ("clipPath", "mask"):
            return items
        is_clip = element.tag == "clipPath"
        inside = self._inside_clip(element, items, context)
        if inside.style.get("clip-path", "none") != "none":
            items = self._clipped(items, inside.style["clip-path"], context._replace(depth=inside.depth))
        parts = self._all(element.children, inside)
        # Where all that it holds is clipped in turn, that clip can cut the items instead.
        while len(parts) == 1 and isinstance(parts[0], Group) and parts[0].clip and parts[0].opacity == 1:
            items = _grouped(items, parts[0].clip)
            parts = list(parts[0].frame.items)
        shapes = [part for part in parts if isinstance(part, Shape) and _is_solid(part, inside.style)]
        if len(shapes) < len(parts):
            what = "clips within a clipping path" if is_clip else "masks that fade or cut holes"
            self._document.skip(what)
            return items
        region = None if is_clip else self._mask_region(element, items, shapes, context)
        if region:
            items = _grouped(items, region)
        return _grouped(items, union(shapes, self._document))

    def _inside_clip(self, element: SvgElement, items: list[Item], context: _DrawingState) -> _DrawingState:
        """Work out how to draw the contents of a clipPath or a mask, where it is used on these items."""
        is_clip = element.tag == "clipPath"
        style = self._styles.in_place(element)
        matrix = context.matrix
        units = "clipPathUnits" if is_clip else "maskContentUnits"
        if element.attributes.get(units) == "objectBoundingBox":
            matrix = values.over(self._box(items, values.inverse(matrix))).then(matrix)
        matrix = values.transform(style.get("transform", "")).then(matrix)
        self._document.check_depth(context.depth + 1)
        return _DrawingState(style, matrix, context.viewport, context.depth + 1, is_clip)

    def _mask_region(
        self, mask: SvgElement, items: list[Item], shapes: list[Shape], context: _DrawingState
    ) -> Outline | None:
        """Return the region beyond which a mask shows nothing, or None if that takes nothing away."""
        back = values.inverse(context.matrix)
        viewport = context.viewport
        matrix = IDENTITY
        masked = self._box(items, back)
        letting_through = self._box(list(shapes), back)
        if mask.attributes.get("maskUnits") != "userSpaceOnUse":
            viewport = Viewport(1.0, 1.0)
            matrix = values.over(masked)
        defaults = {"x": "-10%", "y": "-10%", "width": "120%", "height": "120%"}
        region = bounding(Rect(*(viewport.length(mask.attributes, *pair) for pair in defaults.items())), matrix)
        roomy = region.grown(1e-3 * max(region.width, region.height))
        if any(roomy.holds(area) for area in (masked, letting_through)):
            return None
        return placed(polyline(region.corners(), closed=True), context.matrix)

    def _box(self, items: list[Item], matrix: Matrix) -> Rect:
        outline = joined(shape.outline for shape in _shapes(items, matrix))
        self._document.spend(2 * len(outline.segments))
        return bounds(outline)


def _is_for_us(element: SvgElement) -> bool:
    """Say whether a browser in English would draw it, so that a drawing prints the same on every computer."""
    languages = element.attributes.get("systemLanguage", "en").lower().split(",")
    return any(language.strip().partition("-")[0] == "en" for language in languages)


def _is_solid(shape: Shape, mask_style: SvgStyle) -> bool:
    """Say whether it lets everything through, as part of a mask."""
    if shape.stroke or not isinstance(shape.fill, Color):
        return False
    if mask_style.get("mask-type") == "alpha":
        return shape.fill.alpha == 1
    return shape.fill == WHITE
