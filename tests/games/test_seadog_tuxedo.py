"""Seadog Tuxedo: its checks, and what its PDFs must show."""

from collections import Counter
from itertools import groupby, pairwise
from pathlib import Path

import pytest

from tests.support.games import built, content_errors, copy_game, edit, placed_cards
from tests.support.pdf import page_texts, positions, render_page

GAME = "seadog-tuxedo"


@pytest.fixture
def game(tmp_path):
    return copy_game(GAME, tmp_path)


def sides(folder):
    """The words on the front and the back of each mode card, in lower case."""
    texts = [" ".join(text.lower().split()) for text in page_texts(folder / "modes.pdf")]
    cards = placed_cards(folder, "modes")
    return [(texts[card["front"]["page"] - 1], texts[card["back"]["page"] - 1]) for card in cards]


@pytest.mark.parametrize(
    ("file", "old", "new", "excerpt", "words"),
    [
        ("cast", "sweet: Cute", "sweet: Shaman", "sweet: Shaman", "one badass trait and one sweet one"),
        ("modes", "sweet: Cute", "sweet: Shaman", "sweet: Shaman", "a badass trait on its front"),
        ("modes", "character: Gregory", "character: Volcano Raga", "sweet: Cute", "the same two traits as their cast"),
        ("modes", "copies: 4", "copies: 3", "- count: {min: players + 6}", "has 9 cards, but should have at least 10"),
        ("islands", "waters: cold", "waters: warm", "count: 1", "has 0 tokens"),
        ("ruler", "inches: 6\n", "inches: 5\n", "inches: 5", "the ruler is 6 inches long"),
    ],
)
def test_broken_content_is_reported_at_its_line(game, file, old, new, excerpt, words):
    path = game / f"{file}.yaml"
    edit(path, old, new)
    (problem,) = content_errors(game)
    assert Path(problem.file).name == path.name
    assert path.read_text(encoding="utf-8").splitlines()[problem.line - 1].strip() == excerpt
    assert words in problem.message


@pytest.mark.parametrize("players", [2, 8])
def test_mode_cards_pair_a_badass_front_with_a_sweet_back(tmp_path, players):
    cards = sides(built(GAME, tmp_path, "modes", target="single", players=players))
    assert Counter((front.split()[0], back.split()[0]) for front, back in cards) == {
        ("pirate", "cute"): players,
        ("shaman", "decent"): 4,
        ("pirate", "decent"): 1,
        ("shaman", "cute"): 1,
    }
    for front, back in cards:
        assert ("not so, bozo!" if front.startswith("pirate") else "cute trick, pirate!") in front
        assert "idiom" in front and "idiom" in back


def test_a_named_mode_card_takes_its_idiom_from_the_cast(game, tmp_path):
    edit(game / "cast.yaml", "idiom: St. Elmo’s Fire", "idiom: Marsh Gas")
    front, back = sides(built(game, tmp_path / "out", "modes", target="single"))[-1]
    assert all("gregory" in side and "marsh gas" in side for side in (front, back))


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_ruler_is_six_true_inches(tmp_path, paper):
    pdf = built(GAME, tmp_path, "ruler", paper=paper) / "ruler.pdf"
    (zero,) = positions(pdf, "0")[:1]
    dpi = 200
    page = render_page(pdf, dpi=dpi).convert("L")
    row = round((zero.y - 6) * dpi / 72)  # just above the numbers, where only the whole inches' marks reach
    start = round((zero.x - 6) * dpi / 72)
    runs = groupby(range(start, start + round(6.25 * dpi)), key=lambda x: page.getpixel((x, row)) < 160)
    marks = [next(run) / dpi for is_dark, run in runs if is_dark]
    assert [after - before for before, after in pairwise(marks)] == pytest.approx([1] * 6, abs=0.011)
    assert marks[-1] - marks[0] == pytest.approx(6, abs=0.011)


def test_the_folded_booklet_offers_a_soft_drink_and_the_whole_cast(tmp_path):
    pages = page_texts(built(GAME, tmp_path, "rules", booklet=True) / "rules.pdf")
    text = " ".join(" ".join(pages).lower().split())
    assert "root beer" in text
    assert all(name in text for name in ("forked lightning", "black death", "isabel raga", "volcano raga", "gregory"))
