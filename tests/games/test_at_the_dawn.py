"""At the Dawn: its checks, and what its PDFs must show."""

import re

import pytest

from tests.support.games import built, content_errors, copy_game, edit, errors, located, placed_cards, run, side_pixels
from tests.support.pdf import flowed_texts

GAME = "at-the-dawn"
WAIVER = "    waive:\n      dice-are-shared-out: The designer’s own example gives it 3 dice, with Pain 3 and Fear 2.\n"


@pytest.fixture
def game(tmp_path):
    return copy_game(GAME, tmp_path)


def dice_and_thresholds(folder):
    texts = flowed_texts(folder / "enemies.pdf")
    fronts = [texts[card["front"]["page"] - 1] for card in placed_cards(folder, "enemies")]
    return [tuple(map(int, re.search(r"(\d+) dice (\d+) threshold", text.lower()).groups())) for text in fronts]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("elves", "Beauty: 1, Grace: 2", "Beauty: 2, Grace: 2", "Ithrenai's qualities should come to 10, not 11"),
        ("elves", "Honor: 2, Loyalty: 4", "Honor: 2, Loyalty: 3", "Oriel's virtues should come to 15, not 14"),
        ("elves", "Beauty: 5, Grace: 2", "Beauty: 6, Grace: 1", "for Beauty should be from 1 to 5, not 6"),
        ("elves", "Courage: 4, Truth: 1", "Courage: 5, Truth: 0", "for Truth should be from 1 to 5, not 0"),
        ("elves", "Courage: 4, Truth: 1,", "Courage: 5,", "Ithrenai's virtues has nothing for Truth"),
        ("enemies", "{Hatred: 1, Pain: 1}", "{Hatred: 2, Pain: 1}", "temptations should come to 2, not 3"),
        ("enemies", "    dice: 3", "    threshold: 20\n    dice: 3", "Werewolf's threshold is computed"),
        ("example", "elf_die: 3,", "elf_die: 9,", "no earlier one, must reach the threshold"),
    ],
)
def test_a_broken_card_is_reported_at_its_line(game, file, old, new, message):
    line = edit(game / f"{file}.yaml", old, new)
    ((name, at, words),) = located(content_errors(game))
    assert (name, at) == (f"{file}.yaml", line)
    assert message in words


def test_without_its_waiver_the_werewolf_is_caught(game):
    line = edit(game / "enemies.yaml", WAIVER, "")
    assert located(content_errors(game)) == [
        ("enemies.yaml", line - 1, "Werewolf's temptations should come to 3, not 5")
    ]


def test_each_virtue_has_one_temptation(game):
    line = edit(game / "temptations.yaml", "  - name: Lies\n    virtue: Truth", "  - name: Lies\n    virtue: Courage")
    message = "Temptations has 2 rows with virtue Courage, but should have 1"
    assert ("temptations.yaml", line, message) in located(content_errors(game))


@pytest.mark.parametrize(("deck", "card"), [("virtues", "Honor"), ("enemies", "Vampire")])
def test_a_marked_back_is_caught(game, deck, card):
    line = edit(game / f"{deck}.yaml", f"  - name: {card}\n", f"  - name: {card}\n    back: {{text: Marked}}\n")
    ((name, at, words),) = located(errors(game, deck))
    assert (name, at) == (f"{deck}.yaml", line + 1)
    assert f'"{card}" can be told apart' in words


@pytest.mark.parametrize(("deck", "count"), [("virtues", 9), ("enemies", 5)])
def test_cards_that_lie_face_down_have_equal_backs(tmp_path, deck, count):
    backs = [pixels for _, pixels in side_pixels(GAME, tmp_path, deck)]
    assert (len(backs), len(set(backs))) == (count, 1)


def test_a_threshold_is_four_times_the_dice(tmp_path):
    folder = built(GAME, tmp_path, "enemies", target="single")
    assert dice_and_thresholds(folder) == [(2, 8), (3, 12), (4, 16), (5, 20), (6, 24)]


def test_thresholds_follow_their_setting(tmp_path):
    result = run("build", GAME, "enemies", "--for", "single", "--set", "threshold_per_die=5", "--out", tmp_path)
    assert result.exit_code == 0, result.stderr
    assert dice_and_thresholds(next(tmp_path.rglob("enemies.pdf")).parent)[1] == (3, 15)


@pytest.mark.parametrize("players", [2, 8])
def test_sheets_follow_the_players(tmp_path, players):
    folder = built(GAME, tmp_path, "character-sheet", "reference", players=players)
    sheets = flowed_texts(folder / "character-sheet.pdf")
    assert len(sheets) == players
    assert sheets[-1].count("Test passed") == 9
    assert "10 points" in sheets[-1] and "15 points" in sheets[-1]
    assert len(flowed_texts(folder / "reference.pdf")) == players + 1


def test_dawnfire_is_one_page_that_claims_no_mechanics(tmp_path):
    (page,) = flowed_texts(built(GAME, tmp_path, "dawnfire") / "dawnfire.pdf")
    assert "it has no mechanics" in page


def test_the_folded_booklet_works_its_example_out(tmp_path):
    text = " ".join(flowed_texts(built(GAME, tmp_path, "rules", booklet=True) / "rules.pdf"))
    assert set(re.findall(r"tally of (\d+)", text)) == {"5", "10", "17"}
    assert "Fear leaves a penalty of 2" in text
