"""Curse Dice: its checks, and what its card must show."""

import pytest

from tests.support.games import built, content_errors, copy_game, edit, placed_cards
from tests.support.pdf import page_texts, positions, render_page

GAME = "curse-dice"


@pytest.fixture
def game(tmp_path):
    return copy_game(GAME, tmp_path)


def card(game, out):
    return built(game, out, target="single", players=2) / "reference.pdf"


def white_slots(pdf):
    """How many blank slots are in each row of the damage tracks, from the top."""
    top = positions(pdf, "such as physical")[0].bottom
    bottom = positions(pdf, "in one area")[0].y
    page = render_page(pdf, 0, 144)
    rows = [0]
    for y in range(round(top * 2), round(bottom * 2)):
        line = "".join("o" if page.getpixel((x, y)) == (255, 255, 255) else " " for x in range(page.width))
        # A slot's breadth of white is wider than the white round the skull.
        count = sum(len(run) > 28 for run in line.split())
        if count:
            rows[-1] = max(rows[-1], count)
        elif rows[-1]:
            rows.append(0)
    return rows[:-1]


def test_each_player_gets_a_card(tmp_path):
    assert len(placed_cards(built(GAME, tmp_path, players=7), "reference")) == 7


def test_the_card_has_the_rule_and_says_that_it_is_a_fragment(tmp_path):
    front, back = (" ".join(text.split()) for text in page_texts(card(GAME, tmp_path))[:2])
    assert "against the d10. If they match or beat it" in front
    assert "At 5 in one area you die" in front
    assert "A fragment of a larger game by talysman" in back


def test_each_area_has_four_slots_before_the_fatal_fifth(tmp_path):
    assert white_slots(card(GAME, tmp_path)) == [4, 4, 4]


def test_the_tracks_and_the_rule_follow_the_numbers(game, tmp_path):
    edit(game / "reference.yaml", "areas: 3\n    fatal_damage: 5", "areas: 2\n    fatal_damage: 6")
    pdf = card(game, tmp_path / "out")
    assert white_slots(pdf) == [5, 5]
    assert "6 in one area" in page_texts(pdf)[0]


def test_a_card_needs_an_area(game):
    line = edit(game / "reference.yaml", "areas: 3", "areas: 0")
    (problem,) = content_errors(game)
    assert problem.file.endswith("reference.yaml")
    assert (problem.line, problem.message) == (line, "Curse Dice's areas should be from 1 to 4, not 0")
