"""The graphics state, and the operators that change it."""

from typing import Any, NamedTuple

import pikepdf

from printkit.preflight.colors import CMYK, GRAY, SPOT, ColorSpace, color_space

_DEVICES = {"g": ColorSpace(GRAY), "k": ColorSpace(CMYK, True)}
FILLS = {"f", "F", "f*", "B", "B*", "b", "b*"}
STROKES = {"S", "s", "B", "B*", "b", "b*"}
SHOWS = {"Tj", "TJ", "'", '"'}
_COLORS = {"g", "G", "rg", "RG", "k", "K", "cs", "CS", "sc", "SC", "scn", "SCN"}
STATE_OPERATORS = {*_COLORS, "gs", "w", "Tf", "Tr"}
_FAINT = 0.05  # a tint so light that it cannot blur an edge


class PaintState(NamedTuple):
    space: ColorSpace = ColorSpace(GRAY)
    values: tuple[float, ...] = (0.0,)
    pattern: str = ""
    alpha: float = 1.0
    overprints: bool = False

    @property
    def inks(self) -> tuple[float, ...]:
        """How much of each ink it lays down. Empty where that cannot be told."""
        if self.space.table:
            return tuple(ink / 255 for ink in self.space.table[4 * int(self.values[0]) :][:4])
        if self.space.inks:
            return self.values * self.space.plates
        if self.space.kind == GRAY and self.values:
            return (1 - self.values[0],)
        return ()

    @property
    def is_several_inks(self) -> bool:
        return sum(ink > _FAINT for ink in self.inks) > 1

    @property
    def is_white(self) -> bool:
        return bool(self.inks) and not any(self.inks)


class GraphicsState(NamedTuple):
    fill: PaintState = PaintState()
    stroke: PaintState = PaintState()
    blends: bool = False
    masked: bool = False
    font: tuple[str, bool] = ("", True)  # its name, and whether it is embedded
    size: float = 0.0
    text_mode: int = 0
    line_width: float = 1.0
    has_transfer: bool = False


def paints_of(operator: str, state: GraphicsState) -> list[PaintState]:
    if operator in SHOWS:
        fills = state.text_mode in (0, 2, 4, 6)
        strokes = state.text_mode in (1, 2, 5, 6)
    else:
        fills = operator in FILLS
        strokes = operator in STROKES
    paints = []
    if fills:
        paints.append(state.fill)
    if strokes:
        paints.append(state.stroke)
    return paints


def changed(state: GraphicsState, operator: str, operands: Any, resources: Any) -> GraphicsState:
    if operator == "Tf":
        return state._replace(font=_font(resources["/Font"][operands[0]]), size=float(operands[1]))
    if operator == "Tr":
        return state._replace(text_mode=int(operands[0]))
    if operator == "w":
        return state._replace(line_width=float(operands[0]))
    if operator == "gs":
        return _with_parameters(state, resources["/ExtGState"][operands[0]])
    if operator not in _COLORS:
        return state
    if operator.islower():
        return state._replace(fill=_recolored(state.fill, operator, operands, resources))
    return state._replace(stroke=_recolored(state.stroke, operator.lower(), operands, resources))


def _recolored(paint: PaintState, verb: str, operands: Any, resources: Any) -> PaintState:
    if verb == "cs":
        space = color_space(operands[0], resources)
        return paint._replace(space=space, values=_first_color(space), pattern="")
    pattern = "".join(str(value) for value in operands if isinstance(value, pikepdf.Name))
    values = tuple(float(value) for value in operands if not isinstance(value, pikepdf.Name))
    space = _DEVICES.get(verb, paint.space)
    if verb == "rg":  # the resources may give it a profile
        space = color_space(pikepdf.Name.DeviceRGB, resources)
    return paint._replace(space=space, values=values, pattern=pattern)


def _first_color(space: ColorSpace) -> tuple[float, ...]:
    """Return the colour that is current when a space has just been chosen."""
    if space.kind == SPOT:
        return (1.0,)
    if space.inks:
        return (0.0, 0.0, 0.0, 1.0)
    return (0.0,)


def _with_parameters(state: GraphicsState, given: Any) -> GraphicsState:
    """Apply an ExtGState."""
    fill = state.fill._replace(
        alpha=float(given.get("/ca", state.fill.alpha)),
        overprints=bool(given.get("/op", given.get("/OP", state.fill.overprints))),
    )
    stroke = state.stroke._replace(
        alpha=float(given.get("/CA", state.stroke.alpha)),
        overprints=bool(given.get("/OP", state.stroke.overprints)),
    )
    state = state._replace(fill=fill, stroke=stroke, line_width=float(given.get("/LW", state.line_width)))
    transfer = given.get("/TR2", given.get("/TR"))
    if transfer is not None:
        curves = list(transfer) if isinstance(transfer, pikepdf.Array) else [transfer]
        state = state._replace(has_transfer=not all(isinstance(curve, pikepdf.Name) for curve in curves))
    if "/BM" in given:
        state = state._replace(blends=given.BM not in ("/Normal", "/Compatible"))
    if "/SMask" in given:
        state = state._replace(masked=given.SMask != "/None")
    return state


def _font(font: Any) -> tuple[str, bool]:
    name = str(font.get("/BaseFont", "/unnamed"))[1:]
    if font.get("/Subtype") == "/Type3":
        return name, True
    if "/DescendantFonts" in font:
        font = font.DescendantFonts[0]
    descriptor = font.get("/FontDescriptor", {})
    return name, any(key in descriptor for key in ("/FontFile", "/FontFile2", "/FontFile3"))
