"""God Lore: its checks, and what its PDFs must show."""

from collections import Counter
from itertools import pairwise

import pytest

from tests.support.games import built, content_errors, copy_game, edit, only_error, placed_cards
from tests.support.pdf import flowed_texts, page_texts, positions

GAME = "god-lore"
INFLUENCES = ("Dawn", "Ice", "Island", "Breath")


@pytest.fixture
def game(tmp_path):
    return copy_game(GAME, tmp_path)


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    parts = ("reference", "character-sheet", "timeline", "influences", "counters")
    return built(GAME, tmp_path_factory.mktemp("kit"), *parts, players=3)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Dawn: 19", "Dawn: 0", "Bhera's scores for Dawn should be at least 1, not 0"),
        ("Ice: 16", "Ice: 0", "Fotis's scores for Ice should be at least 1, not 0"),
        ("Island: 16", "Island: 0", "Bhera's scores for Island should be at least 1, not 0"),
        ("Breath: 15", "Breath: 0", "Bhera's scores for Breath should be at least 1, not 0"),
        ("Dawn: 5", "Dawn: 6", "Gok's scores should come to 13, not 14"),
        ("assault: +4", "assault: +5", "Fotis: An Action Rating is +4 at most."),
    ],
)
def test_a_broken_number_is_reported_on_its_line(game, old, new, message):
    line = edit(game / "immortals.yaml", old, new)
    assert only_error(game) == ("immortals.yaml", line, message)


def test_the_primary_must_be_highest_or_tied(game):
    edit(game / "immortals.yaml", "primary: Ice", "primary: Island")
    assert content_errors(game) == []  # Shartu has 4 in both
    first = edit(game / "immortals.yaml", "primary: Dawn", "primary: Ice")
    file, line, message = only_error(game)
    assert (file, message) == ("immortals.yaml", "Gok: The Primary Influence must be the highest, or tied for highest.")
    assert first <= line <= first + 4


def test_a_new_immortal_has_no_influence_over_ten(game):
    # Out of 13 points, 11 would leave another Influence empty, so start with more.
    edit(game / "game.yaml", "default: 13", "default: 19")
    edit(game / "immortals.yaml", "Dawn: 3, Ice: 4", "Dawn: 3, Ice: 10")
    first = edit(game / "immortals.yaml", "Dawn: 5", "Dawn: 11")
    file, line, message = only_error(game)
    assert (file, message) == ("immortals.yaml", "Gok: A new Immortal has no Influence over 10.")
    assert first <= line <= first + 3


def test_bheras_create_is_caught_without_its_waiver(game):
    path = game / "immortals.yaml"
    lines = path.read_text(encoding="utf-8").splitlines(keepends=True)
    start = lines.index("    waive:\n")
    path.write_text("".join(lines[:start] + lines[start + 2 :]), encoding="utf-8")
    file, line, message = only_error(game)
    assert (file, message) == ("immortals.yaml", "Bhera: An Action Rating is +4 at most.")
    assert lines.index("    create: +5\n") < line <= start


def test_every_player_needs_one_card_of_each_influence(game):
    line = edit(game / "influences.yaml", "name: Dawn", "name: Dawn\n    copies: 2")
    (problem,) = [problem for problem in content_errors(game) if "one card of each Influence" in problem.message]
    assert problem.file.endswith("influences.yaml")
    assert problem.line in (line, line + 1)


def test_life_force_and_status_follow_the_influences(game, tmp_path):
    edit(game / "immortals.yaml", "Dawn: 21, Ice: 16, Island: 27", "Dawn: 5, Ice: 5, Island: 5")
    gok, _, bhera, fotis = flowed_texts(built(game, tmp_path / "out", "immortals", target="single") / "immortals.pdf")[
        ::2
    ]
    for card, life_force, title in [
        (gok, 13, "Demigod of Torches"),
        (bhera, 85, "Singular of Stars"),
        (fotis, 47, "Titan of Music"),
    ]:
        assert f"{life_force} Life Force" in card
        assert title in card


def test_sheets_follow_the_number_of_players(kit):
    counts = {name: len(page_texts(kit / f"{name}.pdf")) for name in ("reference", "character-sheet", "timeline")}
    assert counts == {"reference": 3, "character-sheet": 3, "timeline": 4}


def test_each_influence_card_has_the_challenge_rule_and_an_owner(kit):
    assert Counter(card["name"] for card in placed_cards(kit, "influences")) == dict.fromkeys(INFLUENCES, 3)
    text = " ".join(flowed_texts(kit / "influences.pdf"))
    assert text.count("never twice in a Round") == text.upper().count("OWNER") == 12


def test_the_chronicler_gets_a_set_of_counters_and_the_fives(kit):
    names = Counter(card["name"] for card in placed_cards(kit, "counters"))
    assert names == dict.fromkeys(INFLUENCES, 4 * 10 + 6) | {"Ambrosia": 4 * 8 + 2}


def test_rounds_are_about_an_inch_apart_and_hold_a_counter(kit):
    tops = [box.y for box in positions(kit / "timeline.pdf", "ROUND")]
    counter = placed_cards(kit, "counters")[0]["front"]["height"]
    assert len(tops) == 10
    for upper, lower in pairwise(tops):
        assert lower - upper == pytest.approx(72, abs=4)
        assert lower - upper > counter


def test_a_setting_reaches_the_booklet_and_the_sheet(game, tmp_path):
    edit(game / "game.yaml", "max: 8, default: 6", "max: 8, default: 3")
    folder = built(game, tmp_path / "out", "rules", "character-sheet")
    assert "Take 3 Ambrosia" in " ".join(flowed_texts(folder / "rules.pdf"))
    assert "3 vials at birth" in flowed_texts(folder / "character-sheet.pdf")[0]
