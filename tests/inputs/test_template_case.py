"""A template whose name differs only in letter case is used, on every system."""

from pathlib import Path

import pytest

import printkit
from printkit.editor.look_view import side_regions
from tests.editing.desk import Desk
from tests.support.games import write_files
from tests.support.pdf import flowed_texts

MINE = "front: {padding: 9mm, text: 'My {{ card.name }}'}"


@pytest.fixture(autouse=True)
def _on_a_disk_that_minds_case(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("probe").touch()
    if Path("PROBE").exists():
        pytest.skip("this disk ignores letter case")


def build(files):
    result = printkit.build(write_files(Path("g"), files), strict=True)
    assert (result.ok, result.problems) == (True, ())
    return flowed_texts(result.files[0].path)[0], result.notes[:-1]  # the last says how to print


@pytest.mark.parametrize("name", ["templates/Default.yaml", "templates/default.YAML", "Templates/default.yaml"])
def test_it_overrides_the_built_in_one(name):
    text, notes = build({"deck.yaml": "cards: [Fox]", name: MINE})
    assert ("My Fox" in text, notes) == (True, ())


def test_it_may_use_the_one_that_it_overrides():
    badge = "box: {column: [My, {use: badge, with: {text: '7'}}]}"
    files = {"deck.yaml": "cards: [Fox]", "templates/Badge.yaml": badge}
    text, _ = build(files | {"templates/default.yaml": "front: {padding: 9mm, column: [use: Badge]}"})
    assert text.startswith("My 7 ")


def test_the_editor_opens_the_file_that_prints():
    game = Desk({"deck.yaml": "cards: [Fox]", "templates/Default.yaml": MINE})
    box = side_regions(game.editor.editing(), "deck", 0, "front")[-1]
    game.do("box", file="", route=box["route"], was=box["keys"], keys={"size": "14pt"})
    assert "14pt" in game["templates/Default.yaml"]
    assert [path.name for path in Path("game/templates").iterdir()] == ["Default.yaml"]


def test_with_no_other_of_that_name_it_is_used():
    text, notes = build({"deck.yaml": "template: beast\ncards: [Fox]", "templates/Beast.yaml": MINE})
    assert ("My Fox" in text, notes) == (True, ())


def test_the_exact_name_wins_in_silence():
    files = {"deck.yaml": "cards: [Fox]", "templates/default.yaml": MINE, "templates/Default.yaml": "front: Other"}
    text, notes = build(files)
    assert ("My Fox" in text, notes) == (True, ())


def test_two_that_differ_only_in_case_are_not_guessed_between():
    files = {"deck.yaml": "template: beast\ncards: [Fox]", "templates/Beast.yaml": MINE, "templates/BEAST.yaml": MINE}
    [problem] = printkit.check(write_files(Path("g"), files)).problems
    assert 'no template called "beast"' in problem.message
