"""The hex-tiles example, read from its PDFs."""

import math
import re

import pytest
from PIL import ImageChops, ImageStat

import printkit
from printkit.base.units import MM
from tests.support.games import edit, errors, placed_cards
from tests.support.pdf import page_sizes, page_texts, positions, render_page


def centre(spot):
    return spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2


def test_a_shop_gets_the_board_in_one_piece(example):
    (size,) = page_sizes(example("hex-tiles", "shop") / "board.pdf")
    assert size == pytest.approx((1314, 1314), abs=0.1)


def test_tiles_nest_with_only_their_bleed_between_them(example):
    folder = example("hex-tiles", "home")
    tiles = placed_cards(folder, "tiles")
    assert len(tiles) == 37 and len(page_sizes(folder / "tiles.pdf")) == 4
    centres = [centre(tile["front"]) for tile in tiles if tile["front"]["page"] == 1]
    gaps = [sorted(math.dist(one, other) / MM - 44 for other in centres if other != one) for one in centres]
    assert all(own[0] == pytest.approx(2.5, abs=0.05) for own in gaps)
    assert any(own[5] < 2.55 for own in gaps), "a tile in the middle touches six others"


def test_each_camp_has_its_town_behind_it(example):
    path = example("hex-tiles", "home") / "settlements.pdf"
    camps, towns = positions(path, "CAMP", 0), positions(path, "TOWN", 1)
    assert len(camps) == len(towns) == 24
    for camp in camps:
        behind = (612 - camp.x - camp.width / 2, camp.y)
        assert min(math.dist(behind, (town.x + town.width / 2, town.y)) for town in towns) < 1


def test_tokens_follow_the_number_of_players(copy_of):
    counts = {one.name: one.count for one in printkit.load(copy_of("hex-tiles"), players=3).components}
    assert (counts["settlements"], counts["markers"]) == (18, 3)


def test_the_track_has_every_score_once(example):
    (text,) = page_texts(example("hex-tiles", "shop") / "score-track.pdf")
    assert sorted(map(int, re.findall(r"\d+", text))) == list(range(40))


def test_the_board_is_on_six_sheets_that_overlap_and_have_marks(example):
    path = example("hex-tiles", "home") / "board.pdf"
    labels = [re.search(r"row (\d) of 2, column (\d) of 3", text).groups() for text in page_texts(path)]
    assert labels == [(row, column) for row in "12" for column in "123"]
    left, right = (render_page(path, page, dpi=101.6).convert("L") for page in (0, 1))  # 4 pixels to the mm
    across = (457.2 + 2 * 12) / 3
    start, seam = round((215.9 - across) * 2), round((215.9 + across) * 2) - 48

    def difference(offset, width):
        one, other = (
            sheet.crop((x + offset, 200, x + offset + width, 900)) for sheet, x in ((left, seam), (right, start))
        )
        return ImageStat.Stat(ImageChops.difference(one, other)).mean[0]

    assert difference(14, 30) < 4, "both sheets have the same strip"
    assert difference(0, 3) > 12, "and the first has a line where the second goes"


def test_a_tile_with_another_back_breaks_a_rule(copy_of):
    game = copy_of("hex-tiles")
    edit(game / "tiles.yaml", "{template: harbour}", "{template: harbour, back: Port}")
    assert any("can be told apart" in problem.message for problem in errors(game, "tiles"))
