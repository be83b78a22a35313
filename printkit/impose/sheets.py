"""Many pieces to a sheet, with their backs behind them or across a fold."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from printkit.base.frames import Frame, Group, Item, Page, Shape
from printkit.base.geometry import Outline, Point, Rect, joined, moved
from printkit.base.sizes import PieceShape, Size
from printkit.base.units import INCH, MM
from printkit.impose import marks
from printkit.impose.grids import Grid, bounds, fitted, inside, nested
from printkit.impose.labels import BAND, Bands, Lettering, bands_around
from printkit.impose.placing import Bleeds, Flip, behind, bleeds_behind, onto, outline_of, placed, turn_behind
from printkit.impose.stacks import Imposed, Leaf, Placement, Spot, Stack

SHAPED_BLEED = 1.25 * MM  # round a circle or hexagon, which cannot share its cuts
FOLD_GUTTER = INCH / 8  # between the fold and the pieces, so that the crease is cut away
_FRONT_BLEED = 3.0  # fronts are cut to their own marks, so need less than backs do
_MARK_GAP = 1.5


class Sheet(NamedTuple):
    """The paper, upright, and how it goes through the printer."""

    paper: Size
    margin: float
    flip: Flip = "long"
    back_offset: Point = (0.0, 0.0)
    cutting: Literal["hand", "guillotine", "perforated", "machine"] = "hand"

    @property
    def printable(self) -> Rect:
        return inside(self.paper, self.margin)

    def frame(self, items: Sequence[Item], shared: bool = False) -> Frame:
        return Frame(self.paper.width, self.paper.height, tuple(items), shared)

    def page(self, items: Sequence[Item]) -> Page:
        return Page(self.frame(items))


class _Slot(NamedTuple):
    area: Rect
    turn: int
    bleeds: Bleeds


class _SheetLayout(NamedTuple):
    fronts: list[_Slot]
    backs: list[_Slot]
    guides: Frame


def grid_for(size: Size, shape: PieceShape, area: Rect, count: int | None = None, gap: float = 0.0) -> Grid | None:
    """Fit as many as go. If that leaves no room for a label, a row makes way, unless `count` then takes more sheets."""
    between_bands = Rect(area.x, area.y + BAND, area.width, area.height - 2 * BAND)
    if shape != "rectangle":
        return nested(size, shape, between_bands, max(SHAPED_BLEED, gap / 2))
    grid = fitted(size, area.grown(-gap / 2), gap)
    if grid and count and not bands_around(bounds(grid.cells).grown(gap / 2), area).strips:
        smaller = fitted(size, between_bands.grown(-gap / 2), gap)
        if smaller and math.ceil(count / len(smaller.cells)) == math.ceil(count / len(grid.cells)):
            return smaller
    return grid


def fold_grid_for(size: Size, shape: PieceShape, sheet: Sheet, gap: float = 0.0) -> tuple[Grid, Flip] | None:
    """Fit the fronts in half of the sheet, pushed up to the fold. Return them, and the edge that it runs along."""
    x, y, width, height = sheet.printable
    halves: dict[Flip, Rect] = {
        "long": Rect(x, y, width / 2 - FOLD_GUTTER, height),
        "short": Rect(x, y, width, height / 2 - FOLD_GUTTER),
    }
    grids: dict[Flip, Grid] = {}
    for fold, half in halves.items():
        if grid := grid_for(size, shape, half, gap=gap):
            box = bounds(grid.cells).grown(gap / 2)
            if fold == "long":
                cells = tuple(cell.moved(half.right - box.right, 0.0) for cell in grid.cells)
            else:
                cells = tuple(cell.moved(0.0, half.bottom - box.bottom) for cell in grid.cells)
            grids[fold] = grid._replace(cells=cells)
    if not grids:
        return None
    best = max(grids, key=lambda fold: len(grids[fold].cells))
    return grids[best], best


def on_sheets(stack: Stack, grid: Grid, sheet: Sheet, lettering: Lettering, fold: Flip | None = None) -> Imposed:
    """Lay the leaves out on the grid. Backs go on the page after their fronts or, given a `fold`, on the same page."""
    two_sided = stack.has_backs and not fold
    bands = _bands_for(grid, sheet, fold)
    scale_bar = bands.scale_bar(lettering, sheet.paper)
    say = lettering.say
    advice = say("fold on the dashes, glue, then cut") if fold else say("front")
    per_sheet = len(grid.cells)
    total = math.ceil(len(stack.leaves) / per_sheet)
    layouts: dict[int, _SheetLayout] = {}  # by how many leaves it has, which differs only on the last sheet
    pages: list[Page] = []
    placements: list[Placement] = []
    for number in range(total):
        leaves = stack.leaves[number * per_sheet : (number + 1) * per_sheet]
        if len(leaves) not in layouts:
            fronts, backs = _slots(stack, grid, len(leaves), sheet, bands, fold)
            guides = sheet.frame([*_guides(stack, grid, fronts, sheet, bands, fold), *scale_bar], shared=total > 2)
            layouts[len(leaves)] = _SheetLayout(fronts, backs, guides)
        layout = layouts[len(leaves)]
        placements += _placements(leaves, layout, len(pages), two_sided)
        count = say("sheet {{ number }} of {{ total }}", number=number + 1, total=total)
        front_items = _faces(stack, [leaf.front for leaf in leaves], layout.fronts, grid)
        front_items += [Group(layout.guides), *bands.label(lettering, stack.title, f"{count} · {advice}")]
        back_items = _faces(stack, [leaf.back for leaf in leaves], layout.backs, grid)
        if two_sided:
            label = sheet.frame(bands.label(lettering, stack.title, f"{count} · {say('back')}"))
            pages.append(sheet.page(front_items))
            pages.append(sheet.page([*back_items, Group(label, moved(*sheet.back_offset))]))
        else:
            pages.append(sheet.page(back_items + front_items))
    return Imposed(tuple(pages), tuple(placements), two_sided)


def _bands_for(grid: Grid, sheet: Sheet, fold: Flip | None) -> Bands:
    """Find room for the label and the scale bar, clear of the fronts and of the backs."""
    fronts = bounds(grid.cells)
    used = bounds([fronts, behind(fronts, sheet.paper, fold or sheet.flip)])
    if sheet.cutting in ("hand", "machine"):
        used = used.grown(_half_gap(grid))
    return bands_around(used, sheet.printable)


def _half_gap(grid: Grid) -> float:
    across, _ = grid.gap
    return across / 2


def _slots(
    stack: Stack, grid: Grid, count: int, sheet: Sheet, bands: Bands, fold: Flip | None
) -> tuple[list[_Slot], list[_Slot]]:
    """List the places of a sheet's fronts, and those of its backs."""
    flip = fold or sheet.flip
    offset = (0.0, 0.0) if fold else sheet.back_offset
    front_bleed = _front_bleed(stack, grid, sheet)
    fronts = []
    backs = []
    for index, cell in enumerate(grid.cells[:count]):
        fronts.append(_Slot(cell, grid.turn, _bleeds(grid, index, count, front_bleed, bands.clear)))
        bleeds = bleeds_behind(_bleeds(grid, index, count, stack.bleed, bands.clear), flip)
        backs.append(_Slot(behind(cell, sheet.paper, flip).moved(*offset), turn_behind(grid.turn, flip), bleeds))
    return fronts, backs


def _front_bleed(stack: Stack, grid: Grid, sheet: Sheet) -> float:
    if sheet.cutting == "machine":  # more could reach the marks that it steers by
        return min(stack.bleed, _half_gap(grid))
    if sheet.cutting == "hand":
        return min(stack.bleed, max(_FRONT_BLEED, _half_gap(grid)))
    return stack.bleed


def _bleeds(grid: Grid, index: int, count: int, most: float, limit: Rect) -> Bleeds:
    """Give a cell as much bleed as fits: half the gap to a neighbour, and otherwise out to `limit`."""
    cell = grid.cells[index]
    columns = max(grid.columns, 1)
    across, down = grid.gap
    room = Bleeds(cell.x - limit.x, cell.y - limit.y, limit.right - cell.right, limit.bottom - cell.bottom)
    if index % columns:
        room = room._replace(left=across / 2)
    if index >= columns:
        room = room._replace(top=down / 2)
    if (index + 1) % columns and index + 1 < count:
        room = room._replace(right=across / 2)
    if index + columns < count:
        room = room._replace(bottom=down / 2)
    return Bleeds(*(round(max(0.0, min(side, most)), 3) for side in room))


def _faces(stack: Stack, faces: Sequence[Frame | None], slots: Sequence[_Slot], grid: Grid) -> list[Item]:
    if stack.shape == "rectangle":
        return [placed(face, *slot) for face, slot in zip(faces, slots, strict=True) if face]
    clip = outline_of(stack.size, stack.shape, min(stack.bleed, _half_gap(grid)))
    return [Group(face, onto(slot.area, slot.turn), clip) for face, slot in zip(faces, slots, strict=True) if face]


def _placements(leaves: Sequence[Leaf], layout: _SheetLayout, page: int, two_sided: bool) -> list[Placement]:
    back_page = page + 1 if two_sided else page
    placements = []
    for leaf, front, back in zip(leaves, layout.fronts, layout.backs, strict=True):
        back_spot = Spot(back_page, back.area, back.turn) if leaf.back else None
        placements.append(Placement(leaf.name, Spot(page, front.area, front.turn), back_spot))
    return placements


def _guides(
    stack: Stack, grid: Grid, fronts: Sequence[_Slot], sheet: Sheet, bands: Bands, fold: Flip | None
) -> list[Shape]:
    """Draw where to cut and fold. Marks go on the fronts only: one on a back would give its card away."""
    cells = [slot.area for slot in fronts]
    guides = []
    if fold:
        guides.append(_fold_line(bands.rest, sheet.paper, fold))
    if sheet.cutting in ("perforated", "machine"):
        return guides
    if stack.shape != "rectangle":
        edge = _at_each(outline_of(stack.size, stack.shape), fronts)
        ring = _at_each(outline_of(stack.size, stack.shape, marks.RING.width / 2), fronts)
        return [*guides, Shape(0.0, 0.0, ring, stroke=marks.RING), *marks.on_any_ground(edge)]
    limit = bands.clear
    if fold == "long":
        limit = limit._replace(width=sheet.paper.width / 2 - limit.x)
    elif fold:
        limit = limit._replace(height=sheet.paper.height / 2 - limit.y)
    guides += marks.crop_marks(cells, _front_bleed(stack, grid, sheet) + _MARK_GAP, limit)
    if sheet.cutting == "hand":
        guides += marks.corner_ticks(cells, 2 * _half_gap(grid))
    return guides


def _at_each(outline: Outline, slots: Sequence[_Slot]) -> Outline:
    return joined(outline.transformed(onto(slot.area, slot.turn)) for slot in slots)


def _fold_line(limit: Rect, paper: Size, fold: Flip) -> Shape:
    if fold == "long":
        x = paper.width / 2
        line = marks.lines([((x, limit.y), (x, limit.bottom))])
    else:
        y = paper.height / 2
        line = marks.lines([((limit.x, y), (limit.right, y))])
    return Shape(0.0, 0.0, line, stroke=marks.FOLD)
