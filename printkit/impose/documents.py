"""Sheets and booklets on a home printer's paper, always at their true size."""

from printkit.base.frames import Frame
from printkit.base.geometry import Rect
from printkit.base.sizes import Size
from printkit.impose.grids import fitted, inside
from printkit.impose.labels import Lettering
from printkit.impose.placing import Bleeds, placed
from printkit.impose.sheets import Sheet, on_sheets
from printkit.impose.singles import one_to_a_page
from printkit.impose.stacks import Imposed, Leaf, Stack, padded, same_size, sharing_repeats
from printkit.impose.tiles import tiled
from printkit.layout.kit import Document


def on_paper(stack: Stack, sheet: Sheet, lettering: Lettering) -> Imposed:
    """Print leaves as they are if they are the paper's size, packed if they are smaller, and tiled if larger."""
    if same_size(stack.size, sheet.paper):
        if not stack.has_backs:
            return one_to_a_page(stack)
        # Printers differ in how they turn a landscape page, so two-sided ones reach them upright.
        return one_to_a_page(stack, upright=True, flip=sheet.flip, back_offset=sheet.back_offset)
    for margin in (sheet.margin, 0.0):
        most = len(stack.leaves) if margin else 1
        if grid := fitted(stack.size, inside(sheet.paper, margin), most=most):
            return on_sheets(stack, grid, sheet, lettering)
    return tiled(stack, sheet, lettering)


def fits(size: Size, paper: Size) -> bool:
    return same_size(size, paper) or fitted(size, inside(paper, 0.0)) is not None


def spread_size(page: Size) -> Size:
    upright = page.oriented(landscape=False)
    return Size(2 * upright.width, upright.height, metric=page.metric)


def folded_booklet(document: Document) -> Stack:
    """Pair the pages to read in order once nested, folded and stapled. Landscape pages open like a calendar."""
    pages = padded(document.pages, 4)
    size = spread_size(document.size)
    half = size.width / 2
    bleed = document.bleed
    turn = 270 if document.size.is_landscape else 0

    def spread(left: Frame, right: Frame) -> Frame:
        if document.opens_from_right and not turn:
            return side_by_side(right, left)
        return side_by_side(left, right)

    def side_by_side(left: Frame, right: Frame) -> Frame:
        verso = placed(left, Rect(0.0, 0.0, half, size.height), turn, Bleeds(bleed, bleed, 0.0, bleed))
        recto = placed(right, Rect(half, 0.0, half, size.height), turn, Bleeds(0.0, bleed, bleed, bleed))
        return Frame(size.width, size.height, (verso, recto))

    leaves = []
    for first in range(0, len(pages) // 2, 2):
        outside = spread(pages[-1 - first], pages[first])
        within = spread(pages[first + 1], pages[-2 - first])
        leaves.append(Leaf(f"sheet {first // 2 + 1}", outside, within))
    return Stack(document.title, size, bleed, sharing_repeats(leaves * document.copies))
