"""A template whose name differs only in letter case is used, or else there is a note that it is not."""

from pathlib import Path

import pytest

import printkit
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
def test_an_override_that_is_passed_over_gets_a_note(name):
    text, [note] = build({"deck.yaml": "cards: [Fox]", name: MINE})
    assert "My Fox" not in text
    assert note.startswith(f"g/{name}:1: this file is not used")
    assert 'rename it to "g/templates/default.yaml"' in note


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
