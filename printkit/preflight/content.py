"""Reads what a page paints, following its forms, patterns and transforms."""

import math
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pikepdf

from printkit.base.geometry import IDENTITY, Matrix
from printkit.base.limits import MOST_NESTING
from printkit.preflight.colors import (
    CMYK,
    PATTERN,
    SPOT,
    ColorSpace,
    blends_in_rgb,
    color_space,
    function_ink,
    image_ink,
)
from printkit.preflight.picture_cache import PictureCache
from printkit.preflight.state import (
    FILLS,
    SHOWS,
    STATE_OPERATORS,
    STROKES,
    GraphicsState,
    PaintState,
    changed,
    paints_of,
)

_OPERATORS = " ".join(
    {*FILLS, *STROKES, *SHOWS, *STATE_OPERATORS, "q", "Q", "cm", "sh", "Do", "BT", "Tm", "BI", "ID", "EI"}
)
_RICH = 2.0  # ink in a colour that is mostly black


class PlacedImage(NamedTuple):
    width: int  # pixels
    height: int
    matrix: Matrix  # its scale and turn


@dataclass
class PaintUsage:
    """What a stream paints, in its own units."""

    spaces: set[str] = field(default_factory=set)
    spots: set[str] = field(default_factory=set)
    unembedded: set[str] = field(default_factory=set)
    traits: set[str] = field(default_factory=set)  # such as "transparency" or "white overprints"
    ink: float = 0.0
    rich_text: float = math.inf  # the smallest size of text in a black of several inks
    white_text: float = math.inf
    line: float = math.inf  # the thinnest
    tinted_line: float = math.inf  # the thinnest in several inks
    pixels: set[PlacedImage] = field(default_factory=set)

    def add(self, other: "PaintUsage", matrix: Matrix) -> None:
        self.spaces |= other.spaces
        self.spots |= other.spots
        self.unembedded |= other.unembedded
        self.traits |= other.traits
        self.ink = max(self.ink, other.ink)
        self.rich_text = min(self.rich_text, other.rich_text * (math.hypot(matrix.c, matrix.d) or 1))
        self.white_text = min(self.white_text, other.white_text * (math.hypot(matrix.c, matrix.d) or 1))
        self.line = min(self.line, other.line * _widening(matrix))
        self.tinted_line = min(self.tinted_line, other.tinted_line * _widening(matrix))
        self.pixels |= {image._replace(matrix=image.matrix.then(matrix)) for image in other.pixels}
        if len(self.pixels) > 1000:  # forms within forms can multiply without end
            self.pixels = set(sorted(self.pixels, key=pixels_per_unit)[:100])

    def note_group(self, holder: Any) -> None:
        """Note how a page or a form is blended, once all that it paints has been added."""
        if "transparency" in self.traits and blends_in_rgb(holder):
            self.traits.add("RGB blending")
        if "/Group" in holder:
            self.traits.add("group")

    def uses(self, space: ColorSpace, ink: float | None) -> None:
        self.spaces.add(space.kind)
        self.spots.update(space.spots)
        if ink is None:
            self.traits.add("unknown ink")
        else:
            self.ink = max(self.ink, ink)


def pixels_per_unit(image: PlacedImage) -> float:
    """Return an image's resolution along its coarser side."""
    width, height, (a, b, c, d, _, _) = image
    return min(width / (math.hypot(a, b) or 1e-9), height / (math.hypot(c, d) or 1e-9))


def _widening(matrix: Matrix) -> float:
    """Return the most that it widens a line of any direction, so that a stretched drawing is not blamed."""
    return max(math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d)) or 1


def _linear(values: Any) -> Matrix:
    """Read a matrix without its move. No check here depends on where a thing is, only on its scale."""
    return Matrix(float(values[0]), float(values[1]), float(values[2]), float(values[3]))


class ContentStreamReader:
    """Each form and image is read once, however often it is placed."""

    def __init__(self, cache: PictureCache) -> None:
        self._cache = cache
        self._known: dict[tuple[tuple[int, int], GraphicsState | None], PaintUsage] = {}

    def read(self, stream: Any, resources: Any, state: GraphicsState, depth: int = 0) -> PaintUsage:
        if depth > MOST_NESTING:
            raise ValueError("a form draws itself")
        usage = PaintUsage()
        matrix = IDENTITY
        text_scale = IDENTITY
        saved: list[tuple[GraphicsState, Matrix]] = []
        for instruction in pikepdf.parse_content_stream(stream, _OPERATORS):
            operator = str(instruction.operator)
            operands: Any = instruction.operands
            if operator == "q":
                saved.append((state, matrix))
            elif operator == "Q":
                if saved:
                    state, matrix = saved.pop()
            elif operator == "cm":
                matrix = _linear(operands).then(matrix)
            elif operator in ("Tm", "BT"):
                text_scale = _linear(operands) if operands else IDENTITY
            elif operator in SHOWS or operator in FILLS or operator in STROKES:
                for paint in paints_of(operator, state):
                    self._paint(paint, state, usage, resources, depth)
                if operator in SHOWS:
                    _show(state, text_scale.then(matrix), usage)
                elif operator in STROKES:
                    _note_line(state, matrix, usage)
            elif operator == "sh":
                _shade(resources["/Shading"][operands[0]], resources, usage)
                _note_effects(state.fill, state, usage)
            elif operator == "Do":
                usage.add(self._external(resources["/XObject"][operands[0]], resources, state, depth), matrix)
            elif operator == "INLINE IMAGE":
                usage.add(self._image(operands[0].obj, resources, state, depth), matrix)
            else:
                state = changed(state, operator, operands, resources)
        return usage

    def _external(self, stream: Any, resources: Any, state: GraphicsState, depth: int) -> PaintUsage:
        is_image = stream.get("/Subtype") == "/Image"
        is_altered = state.blends or state.masked or state.has_transfer or state.fill.alpha < 1
        plain = is_image and not (stream.get("/ImageMask") or is_altered)
        state_that_matters = None if plain else state
        key = (stream.objgen, state_that_matters)
        if key not in self._known:
            if is_image:
                self._known[key] = self._image(stream, resources, state, depth)
            else:
                inner = self.read(stream, stream.get("/Resources", resources), state, depth + 1)
                usage = self._known[key] = PaintUsage()
                usage.add(inner, _linear(stream.get("/Matrix", IDENTITY)))
                usage.note_group(stream)
            if "/OPI" in stream:
                self._known[key].traits.add("OPI")
        return self._known[key]

    def _image(self, image: Any, resources: Any, state: GraphicsState, depth: int) -> PaintUsage:
        usage = PaintUsage()
        if min(image.Width, image.Height) > 2:  # a smaller one is a way to draw a line or a flat colour
            usage.pixels.add(PlacedImage(int(image.Width), int(image.Height), IDENTITY))
        if image.get("/ImageMask"):
            self._paint(state.fill, state, usage, resources, depth)
        elif "/ColorSpace" in image:
            space = color_space(image.ColorSpace, resources)
            if not (space.inks or space.table):
                usage.uses(space, 0.0)
            elif isinstance(image, pikepdf.Stream):
                usage.uses(space, self._cache.of_image(image, lambda: image_ink(image, space)))
            else:
                usage.uses(space, None)
        else:
            usage.traits.add("unknown ink")
        if "/SMask" in image or image.get("/SMaskInData"):
            usage.traits.add("transparency")
        _note_effects(state.fill, state, usage)
        return usage

    def _paint(self, paint: PaintState, state: GraphicsState, usage: PaintUsage, resources: Any, depth: int) -> None:
        _note_effects(paint, state, usage)
        space = paint.space
        if space.kind == PATTERN and paint.pattern:
            pattern = resources["/Pattern"][paint.pattern]
            if "/Shading" in pattern:
                _shade(pattern.Shading, resources, usage)
            else:
                usage.add(self._external(pattern, resources, GraphicsState(), depth), IDENTITY)
        if space.plates > 1:  # right for crop marks, so it is judged by where it lies
            usage.traits.add("registration")
        elif space.inks or space.table:
            usage.uses(space, sum(paint.inks))
        else:
            usage.uses(space, 0.0)
        if paint.overprints and space.kind in (CMYK, SPOT) and paint.is_white:
            usage.traits.add("white overprints")


def _note_line(state: GraphicsState, matrix: Matrix, usage: PaintUsage) -> None:
    if state.stroke.alpha <= 0:
        return
    width = state.line_width * _widening(matrix)
    usage.line = min(usage.line, width)
    if state.stroke.is_several_inks and state.stroke.space.plates == 1:
        usage.tinted_line = min(usage.tinted_line, width)


def _show(state: GraphicsState, matrix: Matrix, usage: PaintUsage) -> None:
    name, embedded = state.font
    if not embedded:
        usage.unembedded.add(name)
    size = abs(state.size) * math.hypot(matrix.c, matrix.d)
    if state.fill.space.kind == CMYK and _is_rich_black(state.fill.values):
        usage.rich_text = min(usage.rich_text, size)
    elif state.fill.is_white:
        usage.white_text = min(usage.white_text, size)


def _is_rich_black(inks: tuple[float, ...]) -> bool:
    """Say whether it is solid black with some of each other ink, or mostly black with much of each. A navy is not."""
    if len(inks) != 4:
        return False
    *_, black = inks
    return (black >= 0.98 and min(inks) >= 0.05) or (black >= 0.7 and sum(inks) > _RICH and min(inks) > 0.3)


def _note_effects(paint: PaintState, state: GraphicsState, usage: PaintUsage) -> None:
    if paint.alpha < 1 or state.blends or state.masked:
        usage.traits.add("transparency")
    if state.has_transfer:
        usage.traits.add("transfer")


def _shade(shading: Any, resources: Any, usage: PaintUsage) -> None:
    space = color_space(shading.ColorSpace, resources)
    ink = function_ink(shading.get("/Function")) if space.inks else 0.0
    usage.uses(space, ink)
