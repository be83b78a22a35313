"""Arabian Nights ON ICE: its checks, and what its PDFs must show."""

import re
from collections import Counter
from pathlib import Path

import pytest
from PIL import ImageColor

from tests.support.games import (
    built,
    content_errors,
    copy_game,
    edit,
    errors,
    line_of,
    placed_cards,
    said_at,
    side_pixels,
)
from tests.support.pdf import page_texts, render_page

GAME = "arabian-nights"
THEMES = ("Jumps", "Footwork", "Spins", "Synchronization", "Spirals", "Lifts")
GOLD = ImageColor.getrgb("#dfb24c")


@pytest.fixture
def game(tmp_path):
    return copy_game(GAME, tmp_path)


@pytest.fixture(scope="module")
def kit(tmp_path_factory):
    return built(GAME, tmp_path_factory.mktemp("kit"), players=3)


def serendib_cards(marked):
    """The names of the Serendib cards that have this line."""
    text = (Path(__file__).parents[2] / "content" / GAME / "serendib.yaml").read_text(encoding="utf-8")
    cards = text.split("\ncards:")[1].split("- name: ")[1:]
    return {card.splitlines()[0] for card in cards if marked in card}


@pytest.mark.parametrize(
    ("deck", "wanted", "left"),
    [("themes", 24, 20), ("basis", 10, 9), ("conflicts", 48, 47), ("serendib", 24, 23), ("mats", 3, 2)],
)
def test_a_missing_card_is_an_error_at_the_count(game, deck, wanted, left):
    path = game / f"{deck}.yaml"
    text = path.read_text(encoding="utf-8")
    path.write_text(text[: text.rindex("  - name:")], encoding="utf-8")
    said = said_at(content_errors(game), path.name, line_of(path, "count:"))
    assert {str(wanted), str(left)} <= set(re.findall(r"\d+", said))


def test_there_must_be_sixty_tokens(game):
    edit(game / "tokens.yaml", "copies: 60", "copies: 59")
    assert "59" in said_at(content_errors(game), "tokens.yaml", line_of(game / "tokens.yaml", "count:"))


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("basis.yaml", "adversity: 4", "adversity: 5", ["Wanderlust", "Adversity of 4"]),
        ("conflicts.yaml", ", Lifts: 6}", "}", ["Lifts"]),
        ("serendib.yaml", "{Jumps: 5, ", "{", ["Jumps"]),
        ("conflicts.yaml", "themes: [Lifts]", "themes: [Lfits]", ['"Lfits"', 'mean "Lifts"']),
        ("serendib.yaml", "themes: [Spins]", "themes: [Twizzles]", ['"Twizzles"']),
        ("conflicts.yaml", "amount: +3", "amount: +4", ["4", "3"]),
        ("serendib.yaml", "amount: +2", "amount: 0", ["0", "1"]),
        ("serendib.yaml", "name: Banished", "name: Sandstorm", ["Sandstorm"]),
    ],
)
def test_broken_content_is_an_error_on_its_line(game, file, old, new, words):
    line = edit(game / file, old, new)
    said = said_at(content_errors(game), file, line)
    assert [word for word in words if word not in said] == [], said


def test_each_theme_needs_four_cards_even_when_there_are_24(game):
    path = game / "themes.yaml"
    edit(path, "copies: 4", "copies: 5")
    edit(path, "copies: 4", "copies: 3")
    said = said_at(content_errors(game), "themes.yaml", line_of(path, "name: Jumps"))
    assert "Jumps" in said
    assert "four cards of each Theme" in said


def test_a_theme_with_under_half_the_bonuses_is_an_error(game):
    path = game / "conflicts.yaml"
    text = path.read_text(encoding="utf-8")
    path.write_text(re.sub(r"themes: \[.*Spins.*\]", "themes: [Lifts]", text), encoding="utf-8")
    said = said_at(content_errors(game), "themes.yaml", line_of(game / "themes.yaml", "name: Spins"))
    assert re.search(r"only \d+ Bonuses name this Theme, which is under half of the \d+ that name Lifts", said)


def test_six_cards_must_lead_to_the_island(game):
    path = game / "serendib.yaml"
    edit(path, "lead_in: true", "lead_in: false")
    said = said_at(content_errors(game), path.name, line_of(path, "count: {min: 6}"))
    assert "At least six cards lead to the Island" in said


def test_a_lead_in_must_arrive(game):
    line = edit(game / "serendib.yaml", "island: true", "island: false")
    assert "must put its character there" in said_at(content_errors(game), "serendib.yaml", line)


def test_there_must_be_a_way_off_the_island(game):
    path = game / "serendib.yaml"
    path.write_text(path.read_text(encoding="utf-8").replace("island: false", "island: true"), encoding="utf-8")
    assert "lead off the Island" in said_at(content_errors(game), path.name, line_of(path, "check: cards"))


@pytest.mark.parametrize(
    ("deck", "name", "words"),
    [("themes", "Lifts", "drawn blind"), ("serendib", "Banished", "shuffled in with the Conflicts")],
)
def test_a_back_that_gives_a_card_away_is_an_error(game, deck, name, words):
    line = edit(game / f"{deck}.yaml", f"- name: {name}\n", f"- name: {name}\n    back: {{text: Marked}}\n")
    problems = errors(game, deck, "conflicts")
    assert words in said_at(problems, f"{deck}.yaml", line + 1)


def test_the_theme_backs_are_identical(tmp_path):
    backs = side_pixels(GAME, tmp_path, "themes")
    assert Counter(name for name, _ in backs) == dict.fromkeys(THEMES, 4)
    assert len({pixels for _, pixels in backs}) == 1


def test_the_six_lead_ins_have_the_conflicts_back_and_the_rest_share_another(tmp_path):
    backs = dict(side_pixels(GAME, tmp_path, "conflicts", "serendib"))
    assert sorted(Counter(backs.values()).values()) == [18, 54]
    like_a_conflict = {name for name, pixels in backs.items() if pixels == backs["Djinn"]}
    assert like_a_conflict & serendib_cards("island:") == serendib_cards("lead_in: true")


def test_the_palm_is_at_the_bottom_right_of_just_the_cards_on_the_island(kit):
    cards = placed_cards(kit, "serendib")
    pages = {page: render_page(kit / "serendib.pdf", page - 1) for page in {card["front"]["page"] for card in cards}}
    with_palm = set()
    for card in cards:
        front = card["front"]
        right, bottom = round(front["x"] + front["width"]), round(front["y"] + front["height"])
        corner = pages[front["page"]].crop((right - 32, bottom - 42, right - 12, bottom - 12))
        if sum(count for count, color in corner.getcolors(1000) if color == GOLD) > 200:
            with_palm.add(card["name"])
    assert with_palm == serendib_cards("island: true")
    assert len(with_palm) == 18


def test_the_designers_two_conflicts_keep_their_bonuses(kit):
    text = " ".join(page_texts(kit / "conflicts.pdf")[0].split())
    assert re.search(r"Djinn [^+]*\+3 Lifts", text)
    assert re.search(r"Changed to Animal Form [^+]*\+2 Footwork or Spirals", text)


def test_sheets_follow_the_players_and_name_every_theme(kit, tmp_path):
    for folder, players in [(kit, 3), (built(GAME, tmp_path, "character-sheet", "reference", players=8), 8)]:
        for sheet in ("character-sheet", "reference"):
            pages = page_texts(folder / f"{sheet}.pdf")
            assert len(pages) == players
            assert [theme for theme in THEMES if theme not in pages[-1]] == []


def test_the_rules_and_the_reference_read_the_same_roll(game, tmp_path):
    edit(game / "rolls.yaml", "[Adversity, depth]", "[Adversity, luck]")
    folder = built(game, tmp_path / "out", "rules", "reference")
    for pdf in ("rules.pdf", "reference.pdf"):
        assert "+ Adversity + luck" in " ".join(page_texts(folder / pdf))
