"""Many pieces to a sheet, with their backs behind them or across a fold."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from printkit.base.frames import Frame, Group, Item, Page, Shape
from printkit.base.geometry import Outline, Point, Rect, moved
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


@dataclass(frozen=True)
class Sheet:
    """The paper, upright, and how it goes through the printer."""

    paper: Size
    margin: float
    flip: Flip = "long"
    back_offset: Point = (0.0, 0.0)
    cutting: Literal["hand", "guillotine", "perforated", "machine"] = "hand"

    @property
    def printable(self) -> Rect:
        return inside(self.paper, self.margin)

    def page(self, items: Sequence[Item]) -> Page:
        return Page(Frame(self.paper.width, self.paper.height, tuple(items)))


class _Slot(NamedTuple):
    area: Rect
    turn: int
    bleeds: Bleeds


def grid_for(size: Size, shape: PieceShape, area: Rect, count: int | None = None, gap: float = 0.0) -> Grid | None:
    """As many as fit. If those leave no room for a label, a row makes way, unless `count` then takes another sheet."""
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
    """The fronts' half of the sheet, pushed up to the fold; and the edge that the fold runs along."""
    x, y, width, height = sheet.printable
    halves: dict[Flip, Rect] = {
        "long": Rect(x, y, width / 2 - FOLD_GUTTER, height),
        "short": Rect(x, y, width, height / 2 - FOLD_GUTTER),
    }
    found = []
    for fold, half in halves.items():
        if grid := grid_for(size, shape, half, gap=gap):
            box = bounds(grid.cells).grown(gap / 2)
            across, down = (half.right - box.right, 0.0) if fold == "long" else (0.0, half.bottom - box.bottom)
            found.append((replace(grid, cells=tuple(_shifted(cell, (across, down)) for cell in grid.cells)), fold))
    return max(found, key=lambda choice: len(choice[0].cells), default=None)


def on_sheets(stack: Stack, grid: Grid, sheet: Sheet, lettering: Lettering, fold: Flip | None = None) -> Imposed:
    """Backs go on a page of their own after each page of fronts or, given a `fold`, on the same page."""
    flip = fold or sheet.flip
    two_sided = stack.has_backs and not fold
    box = bounds(grid.cells)
    box = bounds([box, behind(box, sheet.paper, flip)])
    is_parted = sheet.cutting in ("hand", "machine")
    bands = bands_around(box.grown(grid.gap[0] / 2 * is_parted), sheet.printable)
    scale_bar = bands.scale_bar(lettering, sheet.paper)
    say = lettering.say
    per_sheet = len(grid.cells)
    total = math.ceil(len(stack.leaves) / per_sheet)
    layouts: dict[int, tuple[list[_Slot], list[_Slot], Frame]] = {}
    pages: list[Page] = []
    placements: list[Placement] = []
    for number in range(total):
        leaves = stack.leaves[number * per_sheet : (number + 1) * per_sheet]
        if len(leaves) not in layouts:
            fronts, backs = _slots(stack, grid, len(leaves), sheet, bands, fold)
            guides = (*_guides(stack, grid, fronts, sheet, bands, fold), *scale_bar)
            layouts[len(leaves)] = fronts, backs, Frame(*sheet.paper[:2], guides, shared=total > 2)
        fronts, backs, overlay = layouts[len(leaves)]
        placements += _placements(leaves, fronts, backs, len(pages), two_sided)
        front_items = [*_faces(stack, [leaf.front for leaf in leaves], fronts, grid), Group(overlay)]
        back_items = _faces(stack, [leaf.back for leaf in leaves], backs, grid)
        count = say("sheet {{ number }} of {{ total }}", number=number + 1, total=total)
        if two_sided:
            pages.append(sheet.page(front_items + bands.label(lettering, stack.title, f"{count} · {say('front')}")))
            label = Frame(*sheet.paper[:2], tuple(bands.label(lettering, stack.title, f"{count} · {say('back')}")))
            pages.append(sheet.page([*back_items, Group(label, moved(*sheet.back_offset))]))
        else:
            detail = f"{count} · {say('fold on the dashes, glue, then cut') if fold else say('front')}"
            pages.append(sheet.page(back_items + front_items + bands.label(lettering, stack.title, detail)))
    return Imposed(tuple(pages), tuple(placements), two_sided)


def _slots(
    stack: Stack, grid: Grid, count: int, sheet: Sheet, bands: Bands, fold: Flip | None
) -> tuple[list[_Slot], list[_Slot]]:
    flip = fold or sheet.flip
    offset = (0.0, 0.0) if fold else sheet.back_offset
    fronts = []
    backs = []
    for index, cell in enumerate(grid.cells[:count]):
        fronts.append(
            _Slot(cell, grid.turn, _bleeds(grid, index, count, _front_bleed(stack, grid, sheet), bands.clear))
        )
        bleeds = bleeds_behind(_bleeds(grid, index, count, stack.bleed, bands.clear), flip)
        backs.append(_Slot(_shifted(behind(cell, sheet.paper, flip), offset), turn_behind(grid.turn, flip), bleeds))
    return fronts, backs


def _front_bleed(stack: Stack, grid: Grid, sheet: Sheet) -> float:
    if sheet.cutting == "machine":  # more could reach the marks that it steers by
        return min(stack.bleed, grid.gap[0] / 2)
    return min(stack.bleed, max(_FRONT_BLEED, grid.gap[0] / 2)) if sheet.cutting == "hand" else stack.bleed


def _bleeds(grid: Grid, index: int, count: int, most: float, limit: Rect) -> Bleeds:
    """As much as fits: half the gap to a neighbour, and otherwise out to `limit`."""
    cell = grid.cells[index]
    columns = max(grid.columns, 1)
    across = grid.gap[0] / 2
    down = grid.gap[1] / 2
    room = (
        across if index % columns else cell.x - limit.x,
        down if index >= columns else cell.y - limit.y,
        across if (index + 1) % columns and index + 1 < count else limit.right - cell.right,
        down if index + columns < count else limit.bottom - cell.bottom,
    )
    return Bleeds(*(round(max(0.0, min(side, most)), 3) for side in room))


def _faces(stack: Stack, faces: Sequence[Frame | None], slots: Sequence[_Slot], grid: Grid) -> list[Item]:
    if stack.shape == "rectangle":
        return [placed(face, *slot) for face, slot in zip(faces, slots, strict=True) if face]
    clip = outline_of(stack.size, stack.shape, min(stack.bleed, grid.gap[0] / 2))
    return [Group(face, onto(slot.area, slot.turn), clip) for face, slot in zip(faces, slots, strict=True) if face]


def _placements(
    leaves: Sequence[Leaf], fronts: Sequence[_Slot], backs: Sequence[_Slot], page: int, two_sided: bool
) -> list[Placement]:
    return [
        Placement(leaf.name, Spot(page, *front[:2]), Spot(page + two_sided, *back[:2]) if leaf.back else None)
        for leaf, front, back in zip(leaves, fronts, backs, strict=True)
    ]


def _guides(
    stack: Stack, grid: Grid, fronts: Sequence[_Slot], sheet: Sheet, bands: Bands, fold: Flip | None
) -> list[Shape]:
    """Marks go on the fronts only: one on a back would give its card away."""
    cells = [slot.area for slot in fronts]
    guides = [_fold_line(bands.rest, sheet.paper, fold)] if fold else []
    if sheet.cutting in ("perforated", "machine"):
        return guides
    if stack.shape != "rectangle":
        edge, ring = (_at_each(outline_of(stack.size, stack.shape, by), fronts) for by in (0.0, marks.RING.width / 2))
        return [*guides, Shape(0.0, 0.0, ring, stroke=marks.RING), *marks.on_any_ground(edge)]
    limit = bands.clear
    if fold == "long":
        limit = limit._replace(width=sheet.paper.width / 2 - limit.x)
    elif fold:
        limit = limit._replace(height=sheet.paper.height / 2 - limit.y)
    guides += marks.crop_marks(cells, _front_bleed(stack, grid, sheet) + _MARK_GAP, limit)
    return guides + marks.corner_ticks(cells, grid.gap[0]) if sheet.cutting == "hand" else guides


def _at_each(outline: Outline, slots: Sequence[_Slot]) -> Outline:
    moved_copies = (outline.transformed(onto(slot.area, slot.turn)) for slot in slots)
    return Outline(tuple(segment for copy in moved_copies for segment in copy.segments))


def _fold_line(limit: Rect, paper: Size, fold: Flip) -> Shape:
    x = paper.width / 2
    y = paper.height / 2
    ends = ((x, limit.y), (x, limit.bottom)) if fold == "long" else ((limit.x, y), (limit.right, y))
    return Shape(0.0, 0.0, marks.lines([ends]), stroke=marks.FOLD)


def _shifted(area: Rect, by: Point) -> Rect:
    return area._replace(x=area.x + by[0], y=area.y + by[1])
