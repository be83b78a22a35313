"""Dawn of the Day of the Monsters: its checks, and what its PDFs must show."""

import re
from itertools import groupby, pairwise

import pytest

from tests.support.games import built, copy_game, edit, only_error, placed_cards
from tests.support.pdf import flowed_texts, positions, render_page

GAME = "day-of-the-monsters"


@pytest.fixture
def game(tmp_path):
    return copy_game(GAME, tmp_path)


def tick_boxes(folder, gun):
    """How many boxes are in each group, from the white squares on the card."""
    dpi, pdf = 200, folder / "guns.pdf"
    page = next(card["front"]["page"] - 1 for card in placed_cards(folder, "guns") if card["name"] == gun)
    image = render_page(pdf, page, dpi)
    (label,) = positions(pdf, "ONCE", page)
    groups = []
    for below in (12, 28):  # points under the label: the first row of boxes, and a belt's second
        y = round((label.y + label.height + below) * dpi / 72)
        runs = groupby(range(image.width), key=lambda x, y=y: image.getpixel((x, y)) == (255, 255, 255))
        boxes = [run for run in (list(run) for is_white, run in runs if is_white) if len(run) > dpi / 10]
        groups += [1] if boxes else []
        for before, after in pairwise(boxes):
            between = [image.getpixel((x, y)) for x in range(before[-1], after[0])]
            if any(red > 240 and 220 < blue < 245 and green > 245 for red, green, blue in between[4:-4]):
                groups.append(1)  # the card's own cream shows between groups
            else:
                groups[-1] += 1
    return groups


def test_shots_at_once_cannot_exceed_the_load(game):
    line = edit(game / "guns.yaml", "at_once: 3", "at_once: 7")
    assert only_error(game) == ("guns.yaml", line, "Revolver: it fires 7 shots at once, but holds only 6.")


def test_each_shot_has_a_box_in_groups_that_fire_at_once(tmp_path):
    folder = built(GAME, tmp_path, "guns", target="single")
    assert {card["name"]: tick_boxes(folder, card["name"]) for card in placed_cards(folder, "guns")} == {
        "Revolver": [3, 3],
        "Pistol": [2, 2, 2, 2],
        "Rifle": [1] * 7,
        "Submachine Gun": [2, 2, 2],
        "Mounted Machine Gun": [1] * 20,
    }


@pytest.mark.parametrize(
    ("old", "new", "groups"), [("at_once: 3", "at_once: 6", [6]), ("load: 6", "load: 7", [3, 3, 1])]
)
def test_the_boxes_follow_an_edited_gun(game, tmp_path, old, new, groups):
    edit(game / "guns.yaml", old, new)
    assert tick_boxes(built(game, tmp_path / "out", "guns", target="single"), "Revolver") == groups


@pytest.mark.parametrize("players", [2, 8])
def test_each_player_gets_a_profile_sheet(tmp_path, players):
    folder = built(GAME, tmp_path, "profile-sheet", players=players)
    assert len(flowed_texts(folder / "profile-sheet.pdf")) == players


def test_the_reference_has_both_timelines_in_order(tmp_path):
    (page,) = flowed_texts(built(GAME, tmp_path, "reference") / "reference.pdf")
    assert "Dawn Within 5 minutes Within 1 hour Within 5 hours After 6 hours" in page
    assert "The bite On reaching safety Next 20 minutes Within 1 hour 20 minutes later" in page


def test_the_secret_starts_a_page_that_players_are_warned_off(tmp_path):
    rules = [page.lower() for page in flowed_texts(built(GAME, tmp_path, "rules") / "rules.pdf")]
    (secret,) = [page for page in rules if "nobody leaves the island" in page]
    assert re.match(r"(\d+ dawn of the day of the monsters|rules \d+) players, stop here!", secret)


def test_the_folded_booklet_keeps_the_notes_on_the_guns(tmp_path):
    text = " ".join(flowed_texts(built(GAME, tmp_path, "rules", booklet=True) / "rules.pdf"))
    assert "A full load" in text
