"""The playing-cards example, read from the shop's file, where each side has a page."""

import pytest
from PIL import ImageChops, ImageDraw, ImageFilter, ImageStat

from tests.support.games import content_errors, edit, placed_cards
from tests.support.pdf import page_texts, positions, render_page

RANKS = ["Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen", "King"]
INDICES = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
SUITS = ["Spades", "Hearts", "Clubs", "Diamonds"]
# How many pips are in the left, middle and right columns.
COLUMNS = [(0, 2, 0), (0, 3, 0), (2, 0, 2), (2, 1, 2), (3, 0, 3), (3, 1, 3), (3, 2, 3), (4, 1, 4), (4, 2, 4)]


@pytest.fixture
def deck(example):
    """The file, and the page of each card's front."""
    folder = example("playing-cards", "shop")
    return folder / "cards.pdf", {card["name"]: card["front"]["page"] - 1 for card in placed_cards(folder, "cards")}


def pips_on(picture):
    """Each blot between the indices, at 100 dpi: its centre, and whether it is wider above that than below."""
    ink = picture.convert("L").point(lambda value: 255 * (value < 160)).crop((56, 0, 219, picture.height))
    while (start := ink.tobytes().find(255)) >= 0:
        ImageDraw.floodfill(ink, (start % ink.width, start // ink.width), 1)
        blot = ink.point(lambda value: 255 * (value == 1))
        left, top, right, bottom = blot.getbbox()
        middle = (top + bottom) // 2
        above, below = (sum(blot.crop((left, a, right, b)).tobytes()) for a, b in ((top, middle), (middle, bottom)))
        yield (left + right) / 2 / ink.width, middle / ink.height, above > below
        ink = ink.point(lambda value: 255 * (value == 255))


def test_it_builds_for_home_with_its_box(example):
    folder = example("playing-cards", "home")
    assert len(page_texts(folder / "cards.pdf")) == 12
    assert "54 CARDS" in page_texts(folder / "cards-box.pdf")[0]


def test_every_card_has_its_index_in_opposite_corners(deck):
    path, pages = deck
    assert list(pages) == [f"{rank} of {suit}" for suit in SUITS for rank in RANKS] + ["Red Joker", "Black Joker"]
    for page, index in zip(list(pages.values())[:52], INDICES * 4, strict=True):
        first, second = sorted(positions(path, index, page))
        assert first.right < 42 and first.bottom < 48
        assert (first.x + second.right, first.y + second.bottom) == pytest.approx((198, 270), abs=0.5)


@pytest.mark.parametrize(("rank", "columns"), list(zip(RANKS[1:10], COLUMNS, strict=True)))
def test_pips_lie_in_the_classic_columns_and_the_lower_ones_are_upside_down(deck, rank, columns):
    path, pages = deck
    pips = list(pips_on(render_page(path, pages[f"{rank} of Hearts"], dpi=100)))
    assert tuple(sum(int(x * 3) == column for x, _, _ in pips) for column in range(3)) == columns
    assert all(is_upright == (y < 0.52) for _, y, is_upright in pips)


def test_hearts_and_diamonds_are_red_and_the_others_black(deck):
    path, pages = deck
    reds = [render_page(path, pages[f"Three of {suit}"]).getpixel((99, 135))[0] for suit in SUITS]
    assert max(reds[0], reds[2]) < 70 and min(reds[1], reds[3]) > 150


def test_backs_and_courts_are_the_same_upside_down_and_a_seven_is_not(deck):
    path, pages = deck

    def lopsidedness(page):
        picture = render_page(path, page, dpi=144).convert("L").filter(ImageFilter.GaussianBlur(2))
        return ImageStat.Stat(ImageChops.difference(picture, picture.rotate(180))).extrema[0][1]

    symmetric = [1, *(pages[name] for name in ("Jack of Clubs", "Queen of Hearts", "King of Spades", "Red Joker"))]
    assert max(map(lopsidedness, symmetric)) < 50 < lopsidedness(pages["Seven of Clubs"])


def test_a_missing_pip_breaks_a_rule(copy_of):
    game = copy_of("playing-cards")
    line = edit(game / "ranks.yaml", "[[0, -6], [0, 0], [0, 6]]", "[[0, -6], [0, 6]]")
    (problem,) = content_errors(game)
    assert problem.line == line and "Three needs 3 pips" in f"{problem.message} {problem.hint}"
