"""Reads what a page paints, following its forms, patterns and transforms."""

import math
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pikepdf

from printkit.base.geometry import IDENTITY, Matrix
from printkit.base.limits import MOST_NESTING
from printkit.preflight.colors import CMYK, GRAY, PATTERN, RGB, ColorSpace, color_space, function_ink, image_ink

_DEVICES = {"g": ColorSpace(GRAY), "rg": ColorSpace(RGB), "k": ColorSpace(CMYK, True)}
_FILLS = {"f", "F", "f*", "B", "B*", "b", "b*"}
_STROKES = {"S", "s", "B", "B*", "b", "b*"}
_SHOWS = {"Tj", "TJ", "'", '"'}
_COLORS = {"g", "G", "rg", "RG", "k", "K", "cs", "CS", "sc", "SC", "scn", "SCN"}
_OPERATORS = " ".join(
    {*_FILLS, *_STROKES, *_SHOWS, *_COLORS, "q", "Q", "cm", "gs", "sh", "Do", "BT", "Tf", "Tm", "Tr", "BI", "ID", "EI"}
)
_RICH = 2.0  # ink in a colour that is mostly black


class PaintState(NamedTuple):
    space: ColorSpace = ColorSpace(GRAY)
    values: tuple[float, ...] = (0.0,)
    pattern: str = ""
    alpha: float = 1.0
    overprints: bool = False


class GraphicsState(NamedTuple):
    fill: PaintState = PaintState()
    stroke: PaintState = PaintState()
    blends: bool = False
    masked: bool = False
    font: tuple[str, bool] = ("", True)  # its name, and whether it is embedded
    size: float = 0.0
    text_mode: int = 0


@dataclass
class PaintUsage:
    """What a stream paints, in its own units."""

    spaces: set[str] = field(default_factory=set)
    spots: set[str] = field(default_factory=set)
    unembedded: set[str] = field(default_factory=set)
    traits: set[str] = field(default_factory=set)  # "transparency", "white overprints", "unknown ink"
    ink: float = 0.0
    rich_text: float = math.inf  # the smallest size of text in a black of several inks
    pixels: set[tuple[int, int, Matrix]] = field(default_factory=set)  # each image's size, and its scale and turn

    def add(self, other: "PaintUsage", matrix: Matrix) -> None:
        self.spaces |= other.spaces
        self.spots |= other.spots
        self.unembedded |= other.unembedded
        self.traits |= other.traits
        self.ink = max(self.ink, other.ink)
        self.rich_text = min(self.rich_text, other.rich_text * (math.hypot(matrix.c, matrix.d) or 1))
        self.pixels |= {(width, height, inner.then(matrix)) for width, height, inner in other.pixels}
        if len(self.pixels) > 1000:  # forms within forms can multiply without end
            self.pixels = set(sorted(self.pixels, key=pixels_per_unit)[:100])

    def uses(self, space: ColorSpace, ink: float | None) -> None:
        self.spaces.add(space.kind)
        self.spots.update(space.spots)
        if ink is None:
            self.traits.add("unknown ink")
        else:
            self.ink = max(self.ink, ink)


def pixels_per_unit(image: tuple[int, int, Matrix]) -> float:
    """Along its coarser side."""
    width, height, (a, b, c, d, _, _) = image
    return min(width / (math.hypot(a, b) or 1e-9), height / (math.hypot(c, d) or 1e-9))


def _linear(values: Any) -> Matrix:
    """No check here depends on where a thing is, only on its scale."""
    return Matrix(float(values[0]), float(values[1]), float(values[2]), float(values[3]))


class ContentStreamReader:
    """Each form and image is read once, however often it is placed."""

    def __init__(self) -> None:
        self._known: dict[tuple[tuple[int, int], GraphicsState | None], PaintUsage] = {}

    def read(self, stream: Any, resources: Any, state: GraphicsState, depth: int = 0) -> PaintUsage:
        if depth > MOST_NESTING:
            raise ValueError("a form draws itself")
        usage, matrix, text_scale = PaintUsage(), IDENTITY, IDENTITY
        saved: list[tuple[GraphicsState, Matrix]] = []
        for instruction in pikepdf.parse_content_stream(stream, _OPERATORS):
            operator = str(instruction.operator)
            operands: Any = instruction.operands
            if operator == "q":
                saved.append((state, matrix))
            elif operator == "Q":
                state, matrix = saved.pop() if saved else (state, matrix)
            elif operator == "cm":
                matrix = _linear(operands).then(matrix)
            elif operator in ("Tm", "BT"):
                text_scale = _linear(operands) if operands else IDENTITY
            elif operator in _SHOWS or operator in _FILLS or operator in _STROKES:
                for paint in _paints(operator, state):
                    self._paint(paint, state, usage, resources, depth)
                if operator in _SHOWS:
                    _show(state, text_scale.then(matrix), usage)
            elif operator == "sh":
                _shade(resources["/Shading"][operands[0]], resources, usage)
                _note_transparency(state.fill, state, usage)
            elif operator == "Do":
                usage.add(self._external(resources["/XObject"][operands[0]], resources, state, depth), matrix)
            elif operator == "INLINE IMAGE":
                usage.add(self._image(operands[0].obj, resources, state, depth), matrix)
            else:
                state = _changed(state, operator, operands, resources)
        return usage

    def _external(self, stream: Any, resources: Any, state: GraphicsState, depth: int) -> PaintUsage:
        is_image = stream.get("/Subtype") == "/Image"
        plain = is_image and not (stream.get("/ImageMask") or state.blends or state.masked or state.fill.alpha < 1)
        key = (stream.objgen, None if plain else state)
        if key not in self._known:
            if is_image:
                self._known[key] = self._image(stream, resources, state, depth)
            else:
                inner = self.read(stream, stream.get("/Resources", resources), state, depth + 1)
                usage = self._known[key] = PaintUsage()
                usage.add(inner, _linear(stream.get("/Matrix", IDENTITY)))
                if "/Group" in stream:
                    usage.traits.add("transparency")
        return self._known[key]

    def _image(self, image: Any, resources: Any, state: GraphicsState, depth: int) -> PaintUsage:
        usage = PaintUsage()
        if min(image.Width, image.Height) > 2:  # a smaller one is a way to draw a line or a flat colour
            usage.pixels.add((int(image.Width), int(image.Height), IDENTITY))
        if image.get("/ImageMask"):
            self._paint(state.fill, state, usage, resources, depth)
        elif "/ColorSpace" in image:
            space = color_space(image.ColorSpace, resources)
            if not (space.inks or space.table):
                usage.uses(space, 0.0)
            else:
                usage.uses(space, image_ink(image, space) if isinstance(image, pikepdf.Stream) else None)
        else:
            usage.traits.add("unknown ink")
        if "/SMask" in image or image.get("/SMaskInData"):
            usage.traits.add("transparency")
        _note_transparency(state.fill, state, usage)
        return usage

    def _paint(self, paint: PaintState, state: GraphicsState, usage: PaintUsage, resources: Any, depth: int) -> None:
        _note_transparency(paint, state, usage)
        space, values = paint.space, paint.values
        if space.kind == PATTERN and paint.pattern:
            pattern = resources["/Pattern"][paint.pattern]
            if "/Shading" in pattern:
                _shade(pattern.Shading, resources, usage)
            else:
                usage.add(self._external(pattern, resources, GraphicsState(), depth), IDENTITY)
        if space.table:
            values = tuple(ink / 255 for ink in space.table[4 * int(values[0]) :][:4])
        usage.uses(space, sum(values) if space.inks or space.table else 0.0)
        if paint.overprints and space.kind == CMYK and not any(values):
            usage.traits.add("white overprints")


def _paints(operator: str, state: GraphicsState) -> list[PaintState]:
    if operator in _SHOWS:
        fills, strokes = state.text_mode in (0, 2, 4, 6), state.text_mode in (1, 2, 5, 6)
    else:
        fills, strokes = operator in _FILLS, operator in _STROKES
    return [state.fill] * fills + [state.stroke] * strokes


def _show(state: GraphicsState, matrix: Matrix, usage: PaintUsage) -> None:
    name, embedded = state.font
    if not embedded:
        usage.unembedded.add(name)
    inks = state.fill.values
    if state.fill.space.kind == CMYK and len(inks) == 4 and inks[3] >= 0.7 and sum(inks) > _RICH and min(inks) > 0.3:
        usage.rich_text = min(usage.rich_text, abs(state.size) * math.hypot(matrix.c, matrix.d))


def _note_transparency(paint: PaintState, state: GraphicsState, usage: PaintUsage) -> None:
    if paint.alpha < 1 or state.blends or state.masked:
        usage.traits.add("transparency")


def _shade(shading: Any, resources: Any, usage: PaintUsage) -> None:
    space = color_space(shading.ColorSpace, resources)
    usage.uses(space, function_ink(shading.get("/Function")) if space.inks else 0.0)


def _changed(state: GraphicsState, operator: str, operands: Any, resources: Any) -> GraphicsState:
    if operator == "Tf":
        return state._replace(font=_font(resources["/Font"][operands[0]]), size=float(operands[1]))
    if operator == "Tr":
        return state._replace(text_mode=int(operands[0]))
    if operator == "gs":
        return _with_parameters(state, resources["/ExtGState"][operands[0]])
    if operator not in _COLORS:
        return state
    paint, verb = state.fill if operator.islower() else state.stroke, operator.lower()
    if verb == "cs":
        space = color_space(operands[0], resources)
        paint = paint._replace(space=space, values=(0.0, 0.0, 0.0, 1.0) if space.inks else (0.0,), pattern="")
    else:
        pattern = "".join(str(value) for value in operands if isinstance(value, pikepdf.Name))
        values = tuple(float(value) for value in operands if not isinstance(value, pikepdf.Name))
        paint = paint._replace(space=_DEVICES.get(verb, paint.space), values=values, pattern=pattern)
    return state._replace(fill=paint) if operator.islower() else state._replace(stroke=paint)


def _with_parameters(state: GraphicsState, given: Any) -> GraphicsState:
    fill, stroke = state.fill, state.stroke
    fill_overprints = given.get("/op", given.get("/OP", fill.overprints))
    return state._replace(
        fill=fill._replace(alpha=float(given.get("/ca", fill.alpha)), overprints=bool(fill_overprints)),
        stroke=stroke._replace(
            alpha=float(given.get("/CA", stroke.alpha)), overprints=bool(given.get("/OP", stroke.overprints))
        ),
        blends=given.BM not in ("/Normal", "/Compatible") if "/BM" in given else state.blends,
        masked=given.SMask != "/None" if "/SMask" in given else state.masked,
    )


def _font(font: Any) -> tuple[str, bool]:
    name = str(font.get("/BaseFont", "/unnamed"))[1:]
    if font.get("/Subtype") == "/Type3":
        return name, True
    descriptor = (font.DescendantFonts[0] if "/DescendantFonts" in font else font).get("/FontDescriptor", {})
    return name, any(key in descriptor for key in ("/FontFile", "/FontFile2", "/FontFile3"))
