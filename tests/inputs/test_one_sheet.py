"""One sheet, as LibreOffice saves it in three languages and four formats. scripts/save_sheets.py makes the files."""

import json
import shutil
from pathlib import Path

import pytest

import printkit
from tests.support.games import built_pages, run, write_files
from tests.support.pdf import flowed_texts

SAVED = Path(__file__).parent / "saved"
ENDINGS = (".csv", "-semicolons.csv", ".xlsx", ".ods")
FILES = [language + ending for language in ("en", "de", "fr") for ending in ENDINGS]
FIELDS = ("name", "gold", "weight", "chance", "price", "rare", "bonus", "share", "reach", "speed")
TEMPLATE = "front: {padding: 6mm, text: '" + " / ".join("{{ card." + key + " }}" for key in FIELDS) + "'}"
OIL = {
    "en": "Oil / 2,500 / 0.125 / 12.5% / 1,234.50 € / FALSE / -1 / 1 1/4 / 30 ft / 2",
    "de": "Oil / 2.500 / 0,125 / 12,5% / 1.234,50 € / FALSCH / -1 / 1 1/4 / 30 ft / 2",
    "fr": "Oil / 2 500 / 0,125 / 12,5% / 1 234,50 € / FAUX / -1 / 1 1/4 / 30 ft / 2",
}
# What a deck says, and the cards that it then has, in order.
DECKS = {
    "where: card.gold >= 1000": "Sword Oil Crown",
    "where: {gold: 2500}": "Oil",
    "where: card.weight < 1": "Oil",
    "where: card.chance >= 25%": "Sword Axe",
    "where: card.chance < 0.2": "Oil Crown",
    "where: {chance: 12.5%}": "Oil",
    "where: card.price > 5": "Oil Axe",
    "where: card.rare": "Sword Crown",
    "where: {rare: no}": "Oil Axe",
    "where: {rare: WAHR}": "Sword Crown",
    "where: card.speed == 3": "Sword",
    "where: {reach: 30 ft}": "Oil",
    "where: card.found >= '2024-01-01'": "Sword Axe",
    "sort: [gold]": "Axe Sword Oil Crown",
    "sort: [-weight]": "Crown Axe Sword Oil",
    "sort: [chance]": "Crown Oil Sword Axe",
    "sort: [price]": "Crown Sword Axe Oil",
    "sort: [-rare, name]": "Crown Sword Axe Oil",
    "sort: [share]": "Sword Crown Oil Axe",
    "sort: [found]": "Crown Oil Axe Sword",
}
RULES = """
rules:
  - {total: gold, equals: 1205000}
  - {total: weight, equals: 17.875}
  - {average: chance, equals: 33.5%}
  - {total: price, equals: 1250.49}
  - {total: share, equals: 5}
  - {count: 3, where: {rare: yes}}
  - {highest: reach, where: {name: Crown}}
"""
MEANS = {"gold": 241000, "weight": 3.575, "chance": 0.335, "price": 250.098, "bonus": 1.2, "share": 1, "reach": 34}


@pytest.fixture(params=FILES)
def name(request):
    return request.param


@pytest.fixture
def game(tmp_path, name):
    (tmp_path / "game").mkdir()
    shutil.copy(SAVED / name, tmp_path / "game")
    return tmp_path / "game"


def source(name):
    return f"cards: {name}\n" + "worksheet: Cards\n" * (not name.endswith(".csv"))


@pytest.mark.parametrize("names_its_language", [False, True])
def test_it_gives_the_same_cards_in_the_same_order_and_keeps_the_same_rules(game, name, names_its_language):
    deck = source(name) + "template: t\n"
    files = {f"deck{number}.yaml": deck + setting for number, setting in enumerate(DECKS)}
    files["ruled.yaml"] = deck + RULES
    files["game.yaml"] = f"language: {name[:2]}" if names_its_language else "title: Armoury"
    files["templates/t.yaml"] = "front: {padding: 6mm, text: '{{ card.name }}'}"
    result = printkit.build(write_files(game, files), target="single", out=game.parent / "out")
    assert [problem.message for problem in result.problems if "nothing prints" not in problem.message] == []
    printed = {file.component: " ".join(dict.fromkeys(flowed_texts(file.path))) for file in result.files}
    assert {setting: printed[f"deck{number}"] for number, setting in enumerate(DECKS)} == DECKS


def test_it_gives_the_same_statistics(game, name):
    ran = run("stats", write_files(game, {"deck.yaml": source(name)}), "--json")
    assert (ran.exit_code, ran.stderr) == (0, "")
    (deck,) = json.loads(ran.stdout)["decks"]
    fields = {field["field"]: field for field in deck["fields"]}
    assert {key: fields[key]["mean"] for key in MEANS} == pytest.approx(MEANS)
    assert [value["count"] for value in fields["rare"]["values"]] == [3, 2]
    assert "mean 33.5%" in run("stats", game).stdout


def test_it_prints_what_its_designer_sees(game, name):
    files = {"deck.yaml": source(name) + "template: t\nleave_out: [found]", "templates/t.yaml": TEMPLATE}
    assert flowed_texts(built_pages(game, files))[2] == OIL[name[:2]]
