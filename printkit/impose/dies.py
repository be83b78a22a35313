"""A net's cut and fold lines: over its art for a knife at home, or alone for a shop's die."""

from dataclasses import replace

from printkit.base.color import Color
from printkit.base.frames import Frame, Group, Shape, Stroke
from printkit.base.geometry import Rect
from printkit.base.sizes import Size
from printkit.impose import marks
from printkit.impose.grids import Grid, fitted
from printkit.impose.labels import Lettering
from printkit.impose.placing import onto
from printkit.impose.sheets import Sheet, on_sheets
from printkit.impose.stacks import Imposed, stack_of_document
from printkit.impose.tiles import tiled
from printkit.layout.kit import Document

_HALO = marks.HALO._replace(width=1.1, join="round")  # broad, since a knife follows these lines by eye
_DIE_CUT = Stroke(Color(0.9, 0.0, 0.1), 0.5)
_DIE_CREASE = Stroke(Color(0.0, 0.4, 0.8), 0.5, dash=marks.FOLD.dash)


def box_grid(size: Size, sheet: Sheet) -> Grid | None:
    """Fit one box on the sheet. Return None if it takes more than one sheet."""
    return fitted(size, sheet.printable, most=1)


def box_on_paper(box: Document, sheet: Sheet, lettering: Lettering) -> Imposed:
    die = box.die
    assert die is not None
    lines = [Shape(0.0, 0.0, die.folds, stroke=pen._replace(dash=marks.FOLD.dash)) for pen in (_HALO, marks.CUT)]
    lines += [Shape(0.0, 0.0, die.cuts, stroke=pen) for pen in (_HALO, marks.CUT)]
    advice = _advice(die.glue, box.bleed, lettering)
    marked = tuple(replace(art, items=(*art.items, *lines, *advice)) for art in box.pages)
    stack = stack_of_document(replace(box, pages=marked), box.copies, two_sided=False)
    if grid := box_grid(box.size, sheet):
        return on_sheets(stack, grid, sheet._replace(cutting="perforated"), lettering)  # it has its own marks
    return tiled(stack, sheet, lettering)


def die_drawing(box: Document) -> Document:
    die = box.die
    assert die is not None
    lines = Shape(0.0, 0.0, die.folds, stroke=_DIE_CREASE), Shape(0.0, 0.0, die.cuts, stroke=_DIE_CUT)
    return replace(box, pages=(Frame(box.size.width, box.size.height, lines),))


def _advice(tab: Rect, bleed: float, lettering: Lettering) -> list[Group]:
    """Letter the part of the glue tab that the back's bleed leaves white. The finished box hides it."""
    glue = lettering.say("GLUE HERE")
    lines = lettering.say("cut solid lines, score and fold dashed ones")
    line = lettering.line(f"{glue} · {lines}")
    if line.width > tab.height:
        line = lettering.line(glue)
    area = Rect((tab.width - bleed - line.height) / 2, tab.y + (tab.height - line.width) / 2, line.height, line.width)
    return [Group(line, onto(area, 270))]
