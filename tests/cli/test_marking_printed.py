"""`printkit printed` marks no more than it is told to, and writes its record safely."""

from pathlib import Path

import pytest

from printkit.pipeline import reprints
from tests.support.games import edit, placed_cards, run, write_files

HOME = Path("output/game/home")
RECORD = Path("game/printed.json")


@pytest.fixture(autouse=True)
def game():
    files = {
        "game.yaml": "title: Mine",
        "beasts.yaml": "cards:\n- {name: Imp, text: Bites., copies: 3}\n- {name: Ogre, text: Stomps.}",
        "wares.yaml": "cards: [Rope]",
        "rules.yaml": "sections: [Play.]",
    }
    return write_files(Path("game"), files)


def still_to_print():
    """The names on a reprint of both decks, and what the command said."""
    result = run("build", "game", "--changed")
    assert result.exit_code == 0, result.output
    files = sorted(HOME.glob("*-changed.pdf"))
    return [card["name"] for file in files for card in placed_cards(HOME, file.stem)], result.stdout


def test_only_the_named_copies_are_marked():
    assert "beasts: 2 cards marked" in run("printed", "game", "--only", "imp", "--only", "Imp").stdout
    assert still_to_print()[0] == ["Imp", "Ogre", "Rope"]


def test_a_reprinted_card_takes_the_place_of_one_outdated_copy(game):
    run("printed", "game")
    edit(game / "beasts.yaml", "Bites.", "Nips.")
    edit(game / "beasts.yaml", "Stomps.", "Roars.")
    run("printed", "game", "--only", "Imp")
    names, said = still_to_print()
    assert names == ["Imp", "Imp", "Ogre"]
    assert "Take out of beasts: Imp ×2, Ogre\n" in said


def test_a_lost_card_that_is_printed_again_is_not_one_too_many():
    run("printed", "game")
    before = RECORD.read_bytes()
    run("printed", "game", "--only", "Imp")
    assert RECORD.read_bytes() == before


def test_one_card_can_be_marked_while_another_is_in_error(game):
    edit(game / "beasts.yaml", "Stomps.", "<hert>")
    assert [run("printed", "game", *only).exit_code for only in ((), ("--only", "Ogre"))] == [1, 1]
    assert not RECORD.exists()
    assert run("printed", "game", "--only", "Imp").exit_code == 0
    assert "Imp" in RECORD.read_text()


def test_one_component_is_marked_alone_and_a_sheet_marks_nothing():
    assert run("printed", "game", "rules").exit_code == 2
    assert not RECORD.exists()
    run("printed", "game", "beasts")
    assert still_to_print()[0] == ["Rope"]


def test_a_record_that_changes_while_it_is_being_marked_is_left_alone(monkeypatch):
    run("printed", "game", "wares")
    theirs = RECORD.read_text().replace("Rope", "Twine")
    in_the_box = reprints._in_the_box

    def while_another_saves(*arguments):
        RECORD.write_text(theirs)
        return in_the_box(*arguments)

    monkeypatch.setattr(reprints, "_in_the_box", while_another_saves)
    result = run("printed", "game")
    assert (result.exit_code, "changed in another program" in result.stderr) == (1, True)
    assert RECORD.read_text() == theirs


def link_record_to(target):
    try:
        RECORD.symlink_to(target)
    except OSError:
        pytest.skip("this account may not make symbolic links")


@pytest.mark.parametrize("contents", [None, '{"printkit": 1, "components": {}}'])
def test_a_link_cannot_lead_the_record_out_of_the_game(contents):
    outside = Path("outside.json")
    if contents:
        outside.write_text(contents)
    link_record_to("../outside.json")
    assert "leads outside" in run("printed", "game").stderr
    assert "cannot be read" in run("build", "game", "--changed").stderr
    assert (outside.read_text() if outside.exists() else None) == contents


def test_a_link_inside_the_game_stays_a_link(game):
    (game / "records").mkdir()
    link_record_to("records/first.json")
    assert run("printed", "game").exit_code == 0
    assert (RECORD.is_symlink(), still_to_print()[0]) == (True, [])
