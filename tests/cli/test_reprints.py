from pathlib import Path

import pytest
from PIL import Image

from tests.support.games import edit, placed_cards, run, write_files
from tests.support.pdf import page_texts

HOME = Path("output/mine/home")


@pytest.fixture
def mine():
    assert [run(command, "mine").exit_code for command in ("new", "build", "printed")] == [0, 0, 0]
    return Path("mine")


def changed(*flags):
    """The names on the reprint, and what the command said."""
    result = run("build", "mine", "--changed", *flags)
    assert result.exit_code == 0, result.output
    pdf = HOME / "cards-changed.pdf"
    return [card["name"] for card in placed_cards(HOME, "cards-changed")] if pdf.exists() else [], result.stdout


def test_only_what_differs_is_reprinted_and_the_old_cards_are_named(mine):
    full = (HOME / "cards.pdf").read_bytes()
    edit(mine / "cards.yaml", "It was here first.", "It was always here.")
    edit(mine / "cards.yaml", "copies: 3", "copies: 5")
    edit(mine / "cards.yaml", "places.\n    copies: 2", "places.")
    names, said = changed()
    assert names == ["Brass Lantern", "Brass Lantern", "Kraken"]
    assert "Take out of cards: Old Chart, Kraken" in said
    fronts, _backs = page_texts(HOME / "cards-changed.pdf")
    assert "It was always here." in fronts
    assert (HOME / "cards.pdf").read_bytes() == full


def test_only_printed_moves_the_baseline(mine):
    edit(mine / "cards.yaml", "cost: 4", "cost: 5")
    assert changed()[0] == ["Sunken Crown"]
    run("build", "mine")
    assert changed()[0] == ["Sunken Crown"]
    run("printed", "mine")
    assert changed() == ([], "No card needs printing.\n")


def test_a_template_edit_counts_for_the_cards_that_it_alters(mine):
    edit(mine / "templates/card.yaml", "# a built-in part", "# a comment changes nothing")
    edit(mine / "templates/card.yaml", "'danger'", "'dark'")
    assert changed()[0] == ["Rising Tide", "Rising Tide", "Kraken"]


@pytest.mark.parametrize(
    "flags", [("--paper", "a4"), ("--ink-saver",), ("--for", "shop"), ("--for", "makeplayingcards")]
)
def test_the_way_of_printing_is_not_a_change(mine, flags):
    assert "No card needs printing." in changed(*flags)[1]


def test_a_redrawn_picture_counts_and_a_lone_file_keeps_its_baseline_beside_it():
    write_files(Path("decks"), {"imps.yaml": "cards: [{name: Imp, image: imp.png}, {name: Ogre}]"})
    Image.new("RGB", (900, 900), "red").save("decks/imp.png")
    run("printed", "decks/imps.yaml")
    assert Path("decks/imps.printed.json").exists()
    Image.new("RGB", (900, 900), "blue").save("decks/imp.png")
    run("build", "decks/imps.yaml", "--changed")
    assert [card["name"] for card in placed_cards(Path("output/imps/home"), "imps-changed")] == ["Imp"]


def test_a_damaged_baseline_is_an_error_and_is_kept(mine):
    (mine / "printed.json").write_text("{", encoding="utf-8")
    for command in (("build", "mine", "--changed"), ("printed", "mine")):
        result = run(*command)
        assert (result.exit_code, "cannot be read" in result.stderr) == (1, True)
    assert (mine / "printed.json").read_text(encoding="utf-8") == "{"


def test_only_reprints_a_lost_card(mine):
    assert run("build", "mine", "--only", "brass lantern", "--only", "Kraken", "--only", "Kraken").exit_code == 0
    fronts, _backs = page_texts(HOME / "cards-only.pdf")
    assert [fronts.count(name) for name in ("Brass Lantern", "Kraken", "Old Chart")] == [1, 2, 0]
    assert len(placed_cards(HOME, "cards")) == 9
    assert 'did you mean "Kraken"?' in run("build", "mine", "--only", "Krakn").stderr
