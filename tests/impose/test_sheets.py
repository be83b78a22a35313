import math
from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from printkit.base.frames import Group, Shape, TextRun
from printkit.base.geometry import IDENTITY, Rect
from printkit.base.sizes import CARD_SIZES, PAPER_SIZES, Size
from printkit.base.units import INCH, MM
from printkit.impose.grids import inside
from printkit.impose.sheets import SHAPED_BLEED, Sheet, fold_grid_for, grid_for, on_sheets
from printkit.impose.stacks import stack_of_deck
from tests.support.kits import deck, lettering

MARGIN = INCH / 4
sides = st.floats(15 * MM, 200 * MM)
named = [size for upright in CARD_SIZES.values() for size in (upright, upright.turned())]
sizes = st.sampled_from(named) | st.builds(Size, sides, sides)


def box(points):
    xs, ys = zip(*points, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def overlap(one, other):
    return min(one.right, other.right) - max(one.x, other.x) > 0.01 and (
        min(one.bottom, other.bottom) - max(one.y, other.y) > 0.01
    )


def within(inner, outer):
    outer = outer.grown(0.01)
    return outer.x <= inner.x and outer.y <= inner.y and inner.right <= outer.right and inner.bottom <= outer.bottom


def read(frame, faces, matrix=IDENTITY):
    """What is drawn, in page coordinates: ('face', frame, matrix, clip), ('line', box) or ('text', box)."""
    for item in frame.items:
        if isinstance(item, Group):
            inner = item.matrix.then(matrix)
            if item.frame in faces:
                yield "face", item.frame, inner, box(inner.apply(*at) for _, at in item.clip.segments if at)
            else:
                yield from read(item.frame, faces, inner)
        elif isinstance(item, TextRun):
            width = item.size * sum(word.width for word in item.words)
            ink = Rect(item.x, item.y - 0.75 * item.size, width, 0.95 * item.size)
            yield "text", box(matrix.apply(*corner) for corner in ink.corners())
        elif isinstance(item, Shape):
            ends = [matrix.apply(item.x + x, item.y + y) for _, (x, y) in item.outline.segments]
            yield from (("line", box(pair)) for pair in zip(ends[::2], ends[1::2], strict=True))


@settings(derandomize=True, max_examples=120, deadline=None, database=None)
@given(
    sizes,
    st.sampled_from(list(PAPER_SIZES.values())),
    st.integers(1, 25),
    st.sampled_from(["long", "short"]),
    st.booleans(),
)
def test_nothing_overlaps_and_each_back_is_behind_its_front(size, paper, count, flip, folded):
    sheet, stack = Sheet(paper, MARGIN, flip), stack_of_deck(deck(count, size))
    grid, fold = grid_for(size, "rectangle", sheet.printable), None
    if folded:
        grid, fold = fold_grid_for(size, "rectangle", sheet) or (None, None)
    assume(grid)
    faces = {side for leaf in stack.leaves for side in (leaf.front, leaf.back)}
    where = {}
    for number, page in enumerate(on_sheets(stack, grid, sheet, lettering(), fold).pages):
        drawn = list(read(page.frame, faces))
        cards = [
            (box(matrix.apply(*corner) for corner in Rect(0, 0, *size[:2]).corners()), clip)
            for _, _, matrix, clip in (thing for thing in drawn if thing[0] == "face")
        ]
        where |= {thing[1]: (number, thing[2]) for thing in drawn if thing[0] == "face"}
        assert cards
        assert all(within(trim, clip) and within(clip, sheet.printable) for trim, clip in cards)
        for (one, one_clip), (other, other_clip) in combinations(cards, 2):
            assert not overlap(one_clip, other)
            assert not overlap(one, other_clip)
        for kind, ink in (thing for thing in drawn if thing[0] != "face"):
            assert within(ink, sheet.printable)
            assert not any(
                overlap(ink.grown(0.02), clip if kind == "text" else trim.grown(-0.02)) for trim, clip in cards
            )
    for leaf in stack.leaves:
        (front_page, front), (back_page, back) = where[leaf.front], where[leaf.back]
        assert back_page == front_page if fold else (front_page % 2, back_page) == (0, front_page + 1)
        for x, y in Rect(0, 0, *size[:2]).corners():
            across, down = back.apply(size.width - x, y)  # turned over from left to right
            through = (paper.width - across, down) if (fold or flip) == "long" else (across, paper.height - down)
            assert through == pytest.approx(front.apply(x, y), abs=0.01)


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(
    ("size", "count"), [("poker", 9), ("index-3x5", 4), ("mini", 18), ("tarot", 4), ("index-4x6", 2)]
)
def test_as_many_as_fit_whichever_way_up(paper, size, count):
    area = inside(PAPER_SIZES[paper], MARGIN)
    for way in (CARD_SIZES[size], CARD_SIZES[size].turned()):
        assert len(grid_for(way, "rectangle", area).cells) == count


@pytest.mark.parametrize("upright", [True, False])
def test_hexagons_nest_with_just_their_bleed_between(upright):
    flats = 40 * MM
    size = Size(flats, flats * 2 / math.sqrt(3)).oriented(landscape=not upright)
    area = inside(PAPER_SIZES["letter"], MARGIN)
    cells = grid_for(size, "hexagon", area).cells
    gaps = sorted(math.dist(one[:2], other[:2]) for one, other in combinations(cells, 2))
    assert gaps[0] == pytest.approx(flats + 2 * SHAPED_BLEED)
    assert gaps[2 * len(cells)] == pytest.approx(gaps[0])  # more close neighbours than rows and columns would give


@settings(derandomize=True, max_examples=30, deadline=None, database=None)
@given(st.floats(20 * MM, 120 * MM), st.sampled_from(list(PAPER_SIZES.values())))
def test_round_tokens_and_their_bleed_never_touch(diameter, paper):
    area = inside(paper, MARGIN)
    cells = grid_for(Size(diameter, diameter), "circle", area).cells
    assert all(within(cell.grown(SHAPED_BLEED), area) for cell in cells)
    assert all(math.dist(a[:2], b[:2]) > diameter + 2 * SHAPED_BLEED - 0.01 for a, b in combinations(cells, 2))
