"""Judges what a page paints: fonts, colour, transparency, pictures and ink."""

from collections.abc import Iterator

from printkit.base.units import INCH
from printkit.preflight.colors import MANAGED, RGB
from printkit.preflight.content import PaintUsage, pixels_per_unit
from printkit.preflight.demands import Demands
from printkit.preflight.report import Finding, error, note, quoted, warning
from printkit.preflight.structure import X1A

_SMALL_TEXT = 12.0  # points
SMALL_WHITE_TEXT = 8.0
_THINNEST_LINE = 0.2
_THINNEST_TINTED_LINE = 0.5


def paint_findings(usage: PaintUsage, standard: str | None, demands: Demands) -> Iterator[Finding]:
    for name in sorted(usage.unembedded):
        yield error(
            "fonts", f"the font {quoted(name)} is not embedded", "export the file again with all fonts embedded"
        )
    yield from _color_findings(usage, standard)
    yield from _effect_findings(usage, standard)
    yield from _ink_findings(usage, demands)
    coarsest = min(sorted(usage.pixels), key=pixels_per_unit, default=None)
    if coarsest:
        dpi = round(pixels_per_unit(coarsest) * INCH)
        if dpi < demands.min_dpi:
            size = f"{coarsest.width} × {coarsest.height}"
            message = f"a picture of {size} pixels prints at {dpi} dpi, under {demands.min_dpi:g}"
            yield warning("resolution", message, "use a larger picture, or print it smaller")


def _color_findings(usage: PaintUsage, standard: str | None) -> Iterator[Finding]:
    convert = "convert the file to CMYK; printkit's --for shop does"
    if RGB in usage.spaces:
        if standard:
            yield error("color", f"RGB colour is used, which {standard} does not allow without a profile", convert)
        else:
            yield warning("color", "RGB colour is used: right for a home printer, but a press needs CMYK", convert)
    if MANAGED in usage.spaces:
        if standard == X1A:
            yield error("color", f"colour with a profile of its own is used, which {X1A} does not allow", convert)
        else:
            yield warning("color", "colour with a profile of its own is used, which the shop will convert", convert)
    for name in sorted(usage.spots):
        yield warning("color", f"the spot colour {quoted(name)} needs a plate of its own", "ask the shop, or use CMYK")


def _effect_findings(usage: PaintUsage, standard: str | None) -> Iterator[Finding]:
    if usage.traits & {"transparency", "group"} and standard == X1A:
        yield error("transparency", f"transparency is used, which {X1A} does not allow", "flatten it on export")
    if "RGB blending" in usage.traits:
        message = "see-through colours are blended as RGB, which turns black into four inks"
        finding = warning if standard else note
        yield finding("transparency", message, "set the blending space to CMYK")
    for trait, words in (("transfer", "a transfer curve"), ("OPI", "a stand-in for a picture kept elsewhere (OPI)")):
        if trait in usage.traits and standard:
            yield error("pdfx", f"the page uses {words}", f"export the file again as {standard}")
    if "white overprints" in usage.traits:
        yield error("overprint", "white is set to overprint, so it will not show", "turn overprinting off for white")


def _ink_findings(usage: PaintUsage, demands: Demands) -> Iterator[Finding]:
    if round(usage.ink * 100) > demands.ink_limit:
        message = f"a colour or picture has {usage.ink * 100:.0f}% ink, and the limit is {demands.ink_limit}%"
        yield error("ink", message, "lower its cyan, magenta and yellow, or give it in RGB for printkit to convert")
    if usage.rich_text < _SMALL_TEXT:
        message = f"{usage.rich_text:.3g} pt text is in a black of four inks, which blurs if the plates shift"
        yield warning("black-text", message, "set small text in black ink alone: cmyk(0, 0, 0, 100)")


def fine_findings(usage: PaintUsage, reversed_text: float | None) -> Iterator[Finding]:
    """Tell of what is too fine for a plate, or for several plates that must meet."""
    width = round(usage.line, 3)
    if width < _THINNEST_LINE:
        message = f"a line of {width:.2g} pt is too thin to print reliably"
        yield warning("thin-line", message, f"make it {_THINNEST_LINE} pt or more")
    if round(usage.tinted_line, 3) < _THINNEST_TINTED_LINE:
        message = f"a line under {_THINNEST_TINTED_LINE} pt is in several inks, and blurs if the plates shift"
        yield note("thin-line", message, "make it thicker, or black")
    if reversed_text:
        message = f"white text under {SMALL_WHITE_TEXT:g} pt lies on several inks, and fills in if the plates shift"
        yield note("white-text", message, "make it larger, or put it on one ink, such as cmyk(0, 0, 0, 100)")
