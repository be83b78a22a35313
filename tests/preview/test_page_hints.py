"""On the page, where a designer has no flags, a hint names none."""

import pickle
import re
from pathlib import Path

import pytest

import printkit
from printkit.base import known_names
from printkit.base.hints import Hint, for_the_page, joined_hints
from printkit.base.known_names import KnownNames
from printkit.editor.session import Editor
from printkit.pipeline.request import Request

TERMINAL = re.compile(r"--[a-z]|printkit [a-z]")


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("deck", "target"),
    [
        ("cards: [{name: Imp, copies: players}]", "home"),
        ("cards: [{name: Imp, icon: qqqzzz}]", "home"),
        ("theme: {fonts: {body: Qqqzzz}}\ncards: [{name: Imp}]", "home"),
        ("cards: [{name: Imp, image: ../outside.png}]", "home"),
        ("cards: old.csv", "home"),
        ("size: 180x250mm\ncards: [{name: Imp, back: Up}]", "fold"),
    ],
)
def test_a_hint_that_names_a_flag_has_other_words_for_the_page(deck, target):
    Path("game").mkdir()
    Path("game/game.yaml").write_text("components: [deck]\n")
    Path("game/deck.yaml").write_text(deck)
    Path("game/old.csv").write_bytes("name\nžluťoučký\n".encode("cp1250"))
    Path("outside.png").touch()
    in_terminal = printkit.check("game", target=target).problems[0].hint
    editor = Editor(Request("game"))
    on_page = editor.printer.build(editor.live.request, {"target": target})["problems"][0]["hint"]
    editor.printer.close()
    assert TERMINAL.search(in_terminal)
    assert on_page
    assert not TERMINAL.search(on_page)


def test_both_wordings_survive_joining_and_the_way_back_from_a_worker():
    joined = pickle.loads(pickle.dumps(joined_hints("; ", ["first", None, Hint("--flag", on_page="button")])))
    assert (joined, for_the_page(joined)) == ("first; --flag", "first; button")


@pytest.mark.parametrize("slip", ["color: qz{}x", "text: <qz{0}x>a</qz{0}x>", "template: qz{}x", "face: Qz{}x"])
def test_more_wrong_names_make_no_more_lists_of_the_known_ones(slip, monkeypatch):
    made = []
    index = known_names._indexed
    monkeypatch.setattr(known_names, "_indexed", lambda known: made.append(known) or index(known))
    Path("templates").mkdir()
    look = """color: "{{ card.color }}", font: "{{ card.face | default('body') }}\""""
    Path("templates/own.yaml").write_text("front: {text: '{{ card.text or card.name }}', " + look + "}")
    cards = "".join(f"  - name: Imp {number}\n    {slip.format(number)}\n" for number in range(20))
    Path("deck.yaml").write_text(f"template: own\ncards:\n{cards}")
    problems = printkit.check("deck.yaml").problems
    assert len([problem for problem in problems if "qz" in problem.message.lower()]) == 20
    assert sum(not isinstance(known, KnownNames) for known in made) < 10
    assert len({id(known) for known in made if isinstance(known, KnownNames)}) < 5
