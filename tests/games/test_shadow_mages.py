"""Shadow Mages: its checks, and what its PDFs must show."""

from pathlib import Path

import pytest

from tests.support.games import built, content_errors, copy_game, edit, errors, located, placed_cards, side_pixels
from tests.support.pdf import page_texts

GAME = "shadow-mages"
DRAW_PILE = {"spells": 30, "locations": 10, "npcs": 10, "items": 5, "shadows": 5}
SPARE_MAGE = "  # - name: Isaude Vey"


@pytest.fixture
def game(tmp_path):
    return copy_game(GAME, tmp_path)


def fronts(game, out, deck):
    """The words on each card, in lower case."""
    folder = built(game, out, deck, target="single")
    texts = page_texts(folder / f"{deck}.pdf")
    return [" ".join(texts[card["front"]["page"] - 1].lower().split()) for card in placed_cards(folder, deck)]


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("spells", "{level: 1,", "{level: 1, effects: [Burns, Blinds],", "level 1 Spell has room for 1, not 2 effects"),
        ("items", "{value: 2,", "{value: 2, abilities: [Hums, Glows, Bites],", "has room for 2, not 3 abilities"),
        ("locations", "points: 4,", "points: 4, offense: 2, defense: 3,", "should come to 4, not 5"),
        ("characters", SPARE_MAGE, "  - {disciplines: {Nature: 3, Healing: 3, Spiritual: 1}}", "rated 3, 2 and 1"),
        ("characters", SPARE_MAGE, "  - {disciplines: {Nature: 3, Healing: 2}}", "a mage has 3 disciplines"),
        ("characters", SPARE_MAGE, "  - {offense: 2, defense: 3}", "offense + defense should come to 4, not 5"),
        ("shadows", "needs: 24", "needs: 48", "it needs 48 Value on the table, but all the Locations"),
    ],
)
def test_a_broken_card_is_reported_at_its_line(game, file, old, new, words):
    line = edit(game / f"{file}.yaml", old, new)
    ((name, at, message),) = located(content_errors(game))
    assert (name, at) == (f"{file}.yaml", line)
    assert words in message


def test_a_shadow_may_need_every_point_of_value(game):
    edit(game / "shadows.yaml", "needs: 24", "needs: 47")
    assert content_errors(game) == []


def test_the_strongest_shadows_are_beyond_one_mage_but_not_two(game):
    assert "One mage can reach 16 unaided" in only_error_with(game, amends_bonus="3")
    assert "the smallest table can reach only 16" in only_error_with(game, ally_bonus="1")


def only_error_with(game, **settings):
    (problem,) = content_errors(game, settings=settings)
    return f"{problem.message} {problem.hint}"


def test_the_pile_must_be_one_size(game):
    edit(game / "items.yaml", "fields:", "size: tarot\nfields:")
    (problem,) = content_errors(game)
    assert Path(problem.file).name == "game.yaml"
    assert "items.size" in problem.excerpt
    assert "must be one size" in problem.message


def test_a_deck_with_its_own_back_is_caught(game):
    edit(game / "templates/item.yaml", "{use: night}", "{use: night, with: {words: Item}}")
    found = errors(game, "items", "shadows")
    assert found
    assert all("can be told apart" in problem.message and "one draw pile" in problem.hint for problem in found)


def test_all_sixty_backs_are_equal(tmp_path):
    backs = [pixels for _, pixels in side_pixels(GAME, tmp_path, *DRAW_PILE, dpi=30)]
    assert len(backs) == 60
    assert len(set(backs)) == 1


def test_a_spell_has_an_effect_line_for_each_level(tmp_path):
    lines = [text.count("effect") for text in fronts(GAME, tmp_path, "spells")]
    assert lines == [1] * 12 + [2] * 12 + [3] * 6


def test_an_item_has_a_line_for_each_point_of_value(tmp_path):
    assert [text.count("ability") for text in fronts(GAME, tmp_path, "items")] == [1, 1, 2, 2, 3]


def test_a_filled_field_prints_in_place_of_its_blank(game, tmp_path):
    edit(game / "npcs.yaml", "{value: 1,", "{name: Mother Wick, affinity: Healing, secret: Never sleeps, value: 1,")
    filled, blank, *_ = fronts(game, tmp_path / "out", "npcs")
    assert all(words in filled for words in ("mother wick", "healing", "never sleeps"))
    assert "ring one" not in filled
    assert "ring one" in blank


def test_a_ready_made_mage_takes_the_place_of_a_blank_one(game, tmp_path):
    mage = "  - {name: Isaude, disciplines: {Nature: 3, Healing: 2, Spiritual: 1}, offense: 1, defense: 3}"
    edit(game / "characters.yaml", SPARE_MAGE, mage)
    assert ["isaude" in text for text in fronts(game, tmp_path / "out", "characters")] == [False, False, False, True]


@pytest.mark.parametrize("players", [2, 5])
def test_each_player_gets_a_mage_and_a_reference(tmp_path, players):
    folder = built(GAME, tmp_path, "characters", "reference", players=players)
    assert page_texts(folder / "characters.pdf")[0].count("Necromancy") == players
    assert len(page_texts(folder / "reference.pdf")) == players


def test_the_folded_booklet_reads_the_shadows_from_their_cards(game, tmp_path):
    edit(game / "shadows.yaml", "needs: 24", "needs: 31")
    pages = page_texts(built(game, tmp_path / "out", "rules", booklet=True) / "rules.pdf")
    assert "Needs 31" in " ".join(pages)
