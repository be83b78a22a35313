"""The battle-cards example: what its cards say, its pictures, and each of its rules broken."""

import csv
import re
import runpy
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops, ImageStat

from tests.support.games import built, content_errors, edit, placed_cards
from tests.support.pdf import page_texts, render_page

GAME = Path(__file__).parents[2] / "examples" / "battle-cards"
ROWS = list(csv.DictReader((GAME / "cards.csv").read_text(encoding="utf-8").splitlines()))


def difference(one, other):
    return ImageStat.Stat(ImageChops.difference(one, other).convert("L")).mean[0]


def test_it_builds_for_home(example):
    assert [card["name"] for card in placed_cards(example("battle-cards", "home"), "cards")] == [
        r["Name"] for r in ROWS
    ]


def test_each_card_has_its_name_faction_and_collector_number(example):
    fronts = page_texts(example("battle-cards", "shop") / "cards.pdf")[::2]
    assert [re.findall(r"\d+/\d+", text) for text in fronts] == [[f"{number}/60"] for number in range(1, 61)]
    assert all(row["Name"] in text and row["Faction"].upper() in text for row, text in zip(ROWS, fronts, strict=True))


def test_the_picture_fills_the_bleed(example):
    page = render_page(example("battle-cards", "shop") / "cards.pdf", 0, dpi=100).convert("L")
    with Image.open(GAME / "art" / "01.jpg") as art:
        strip = (0, 0, 10, page.height)
        assert difference(page.crop(strip), art.convert("L").resize(page.size).crop(strip)) < 25


def test_one_edit_to_the_glossary_changes_the_reminder_on_every_card(copy_of, tmp_path):
    game = copy_of("battle-cards")
    edit(game / "glossary.yaml", "It can attack as it arrives.", "It never waits.")
    folder = built(game, tmp_path, "cards", target="single")
    fronts = page_texts(folder / "cards.pdf")[::2]
    assert ["It never waits." in text for text in fronts] == ["Swift" in row["Keywords"] for row in ROWS]


def test_the_script_paints_the_picture_that_is_kept_and_no_two_are_alike():
    script = runpy.run_path(str(GAME / "make_art.py"))
    small = []
    for number in range(1, 61):
        with Image.open(GAME / "art" / f"{number:02}.jpg") as art:
            art.draft("RGB", (100, 140))
            small.append(art.resize((52, 70), Image.Resampling.BOX))
    painted = script["paint"](ROWS[6]["Name"], ROWS[6]["Faction"]).resize((52, 70), Image.Resampling.BOX)
    assert difference(painted, small[6]) < 3 < min(difference(*pair) for pair in combinations(small, 2))


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Hired Pike,Free,Soldier,2", "Hired Pike,Free,Soldier,3", "faction Free where cost <= 2"),
        ("Knight Errant,Free,Soldier,4", "Knight Errant,Free,Soldier,6", "where cost >= 6"),
        ("The Last Furnace,Ember,Dragon,4", "The Last Furnace,Ember,Dragon,9", "average cost"),
        ("Cinder Fox,Ember", "Cinder Fox,Tide", "14 cards with faction Tide"),
        ("Cinder Fox,Ember,Beast,0,1", "Cinder Fox,Free,Beast,1,0", "where faction is Free"),
        ("Sellsword,Free,Soldier,3,0", "Sellsword,Free,Soldier,2,1", "Free cards cost no symbols"),
        ("Sellsword,Free,Soldier", "Sellsword,Free,Spell", "Relics and spells do not"),
        ("1,1,Swift", "1,1,Swfit", 'did you mean "Swift"'),
    ],
)
def test_each_rule_is_broken_by_one_edit(copy_of, old, new, words):
    game = copy_of("battle-cards")
    edit(game / "cards.csv", old, new)
    said = [f"{problem.message} {problem.hint}" for problem in content_errors(game)]
    assert any(words in sentence for sentence in said), said
