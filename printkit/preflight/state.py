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
        return (1 - self.values[0],) if self.space.kind == GRAY and self.values else ()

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
    return [state.fill] * fills + [state.stroke] * strokes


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
    paint = state.fill if operator.islower() else state.stroke
    verb = operator.lower()
    if verb == "cs":
        space = color_space(operands[0], resources)
        first = (1.0,) if space.kind == SPOT else (0.0, 0.0, 0.0, 1.0) if space.inks else (0.0,)
        paint = paint._replace(space=space, values=first, pattern="")
    else:
        pattern = "".join(str(value) for value in operands if isinstance(value, pikepdf.Name))
        values = tuple(float(value) for value in operands if not isinstance(value, pikepdf.Name))
        space = color_space(pikepdf.Name.DeviceRGB, resources) if verb == "rg" else _DEVICES.get(verb, paint.space)
        paint = paint._replace(space=space, values=values, pattern=pattern)
    return state._replace(fill=paint) if operator.islower() else state._replace(stroke=paint)


def _with_parameters(state: GraphicsState, given: Any) -> GraphicsState:
    fill = state.fill
    stroke = state.stroke
    fill_overprints = given.get("/op", given.get("/OP", fill.overprints))
    transfer = given.get("/TR2", given.get("/TR"))
    curves = list(transfer) if isinstance(transfer, pikepdf.Array) else [transfer]
    return state._replace(
        line_width=float(given.get("/LW", state.line_width)),
        has_transfer=state.has_transfer if transfer is None else not all(isinstance(c, pikepdf.Name) for c in curves),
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
