"""A problem knows the component, card, field, sheet and page that it is about."""

from pathlib import Path

import pytest
from click.testing import CliRunner
from openpyxl import Workbook

import printkit
from printkit.cli.main import main

FIELDS = "fields: {name: text, cost: int, text: rich}\n"
TOO_LONG = "Far too many words. " * 300


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_game(files):
    Path("game").mkdir()
    for name, text in ({"game.yaml": "title: Mine\n"} | files).items():
        Path("game", name).parent.mkdir(exist_ok=True)
        Path("game", name).write_text(text)


def subjects(files):
    write_game(files)
    return [(problem.component, problem.card, problem.field) for problem in printkit.check("game").problems]


def flagged():
    return [note for note in printkit.build("game", out="out", draft=True).notes if note.startswith("Faulty")]


@pytest.mark.parametrize(
    ("ogre", "field"),
    [
        ("{name: Ogre, cost: x, text: b}", "cost"),
        ("{name: Ogre, text: b}", "cost"),
        ("{name: Ogre, cost: 1, text: b, cots: 2}", "cots"),
        ("{name: Ogre, cost: 1, text: b, copies: -1}", "copies"),
        (f"{{name: Ogre, cost: 1, text: {TOO_LONG}}}", "text"),
        ("name: Ogre\n    cost: 1\n    text: |\n      One.\n\n      Two <nope>.", "text"),
    ],
)
def test_a_slip_in_a_card_names_the_card_and_the_field(ogre, field):
    deck = f"{FIELDS}cards:\n  - {{name: Imp, cost: 1, text: a}}\n  - {ogre}\n"
    assert subjects({"deck.yaml": deck}) == [("deck", "Ogre", field)]


def test_a_setting_below_the_last_card_is_no_cards():
    assert subjects({"deck.yaml": "cards:\n  - name: Imp\n    text: |\n      Bites.\ncount: 2\n"}) == [
        ("deck", None, None)
    ]
    assert flagged() == []


def test_cards_that_share_a_line_are_told_apart():
    rows = '[{"name": "Imp", "cost": 1, "text": "a"}, {"name": "Ogre", "cost": "x", "text": "b"}]'
    assert subjects({"deck.yaml": f"{FIELDS}cards: rows.json\n", "rows.json": rows}) == [("deck", "Ogre", "cost")]
    assert flagged() == ["Faulty in this draft of deck: Ogre"]


def test_a_rule_blames_only_the_generated_cards_that_break_it():
    deck = (
        "generate: {name: [Imp, Ogre], size: [1]}\ncards: []\nrules:\n  - each: card.name == 'Imp' or card.size > 1\n"
    )
    assert subjects({"deck.yaml": deck}) == [("deck", "Ogre", "size")]
    assert flagged() == ["Faulty in this draft of deck: Ogre"]


@pytest.mark.parametrize("slip", ["<nope>", "W" * 300])
def test_a_slip_in_a_sheet_has_its_page(slip):
    write_game({"rules.yaml": f"sections:\n  - {{text: One.}}\n  - {{new_page: yes, text: Two.}}\n  - text: {slip}\n"})
    (problem,) = printkit.check("game").problems
    assert (problem.component, problem.card, problem.page) == ("rules", None, 2)


def test_a_draft_flags_the_card_on_the_faulty_sheet_alone():
    book = Workbook()
    book.remove(book.active)
    for title, rows in {
        "Heroes": [["Ann", "Fine."], ["Bob", "Fine."]],
        "Beasts": [["Bat", "#REF!"], ["Cat", "Fine."]],
    }.items():
        sheet = book.create_sheet(title)
        for row in (["name", "text"], *rows):
            sheet.append(row)
    book.save("book.xlsx")
    CliRunner().invoke(main, ["import", "book.xlsx", "game"])
    (problem,) = printkit.check("game").problems
    assert (problem.sheet, problem.component, problem.card, problem.field) == ("Beasts", "beasts", "Bat", "text")
    assert "Beasts" in problem.message
    assert flagged() == ["Faulty in this draft of beasts: Bat"]
