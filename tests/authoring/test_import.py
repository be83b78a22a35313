"""printkit import, on files with other habits than ours. The two workbooks were saved by LibreOffice."""

import json
import shutil
from pathlib import Path

import pytest
import yaml
from PIL import Image

import printkit
from tests.support.games import run
from tests.support.pdf import flowed_texts, render_page

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def imported(file, *more):
    result = run("import", file, "mine", *more)
    assert result.exit_code == 0, result.output
    return result.output


def fronts(component="cards"):
    result = printkit.build("mine", component, strict=True, target="single", backs=False)
    assert result.ok, result.problems
    return [page.casefold() for page in flowed_texts(result.files[0].path)]


def keys(name="cards"):
    return yaml.safe_load(Path(f"mine/{name}.yaml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("file", "template", "count", "printed", "unprinted"),
    [
        ("karten.csv", "dossier", 6, ["waldläufer", "held", "ziehe eine karte.", "jeden pfad", "1,5"], ["zu stark"]),
        ("cartes.tsv", "event", 3, ["orage d’été", "météo", "chaque joueur"], ["version 3", "quantité"]),
        ("questions.csv", "quiz", 2, ["cuántas patas", "naturaleza"], ["ocho"]),
        ("party.csv", "prompt", 3, ["name a thing"], ["prompt"]),
        ("runner.json", "dossier", 5, ["cold boot", "trace 2", "turning it off"], ["[credit]", "<", "01001", "http"]),
        ("monsters.json", "stat-block", 2, ["bog troll", "48", "by dawn. fire stops that."], ["_"]),
        ("relics.yaml", "dossier", 2, ["brass key", "open any door", "common"], ["{", "manacost"]),
    ],
)
def test_a_file_becomes_a_deck_that_builds_strictly(file, template, count, printed, unprinted):
    imported(SAMPLES / file)
    pages = fronts()
    assert (keys()["template"], len(pages)) == (template, count)
    assert [words for words in printed if words not in pages[0]] == []
    assert [words for words in unprinted if words in pages[0]] == []


def test_an_old_encoding_is_written_down():
    imported(SAMPLES / "karty.csv", "--encoding", "cp1250")
    assert keys()["encoding"] == "cp1250"
    assert all(words in fronts()[0] for words in ("meč", "způsob 2 zranění"))


@pytest.mark.parametrize("file", ["quest.ods", "quest.xlsx"])
def test_each_worksheet_of_cards_is_a_deck(file):
    assert '"Notes" is passed over' in imported(SAMPLES / file)
    assert keys("game")["components"] == ["heroes", "events"]
    heroes = fronts("heroes")
    assert len(heroes) == 3
    assert all(words in heroes[2] for words in ("torvald", "knight", "guard an ally.", "7", "10%"))
    assert "flood" in fronts("events")[0]


def test_pictures_are_found_in_a_folder_beside_the_file(tmp_path):
    (tmp_path / "theirs" / "art").mkdir(parents=True)
    for name in ("hare", "tortoise"):
        Image.new("RGB", (900, 900), (0, 200, 0)).save(tmp_path / "theirs" / "art" / f"{name}.png")
    imported(shutil.copy(SAMPLES / "animals.csv", tmp_path / "theirs"))
    assert ["hare" in page for page in fronts()] == [True, True, False]
    assert render_page(Path("output/mine/single/cards.pdf")).getpixel((90, 90)) == (0, 200, 0)


def test_pictures_that_are_not_there_are_left_out_with_the_reason():
    imported(SAMPLES / "animals.csv")
    assert "its pictures were not found" in Path("mine/cards.yaml").read_text(encoding="utf-8")
    (problem,) = printkit.check("mine").problems
    assert "--allow FOLDER" in problem.message
    deck = Path("mine/cards.yaml")
    deck.write_text(deck.read_text(encoding="utf-8").partition("decide:")[0], encoding="utf-8")
    assert len(fronts()) == 3


def test_long_text_goes_on_to_further_cards():
    Path("long.csv").write_text("Title,Rules\nSaga," + "Roll again and again. " * 80)
    imported("long.csv")
    assert " ".join(fronts()).count("roll") == 80


def test_a_column_that_printkit_would_take_for_its_own_is_freed():
    Path("wines.csv").write_text("Name,Origin,Year\nRioja,Spain,1994\n")
    imported("wines.csv")
    assert "spain" in fronts()[0]


def test_nothing_is_overwritten_and_the_file_is_copied_as_it_is():
    imported(SAMPLES / "karten.csv")
    assert Path("mine/karten.csv").read_bytes() == (SAMPLES / "karten.csv").read_bytes()
    before = keys()
    assert run("import", SAMPLES / "party.csv", "mine").exit_code != 0
    assert (keys(), Path("mine/party.csv").exists()) == (before, False)


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [("a.csv", "Name,Text\n", "no cards"), ("a.json", "[{,}]", "not JSON"), ("a.docx", "x", "cannot import")],
)
def test_a_file_without_cards_leaves_no_folder(name, text, said):
    Path(name).write_text(text)
    result = run("import", name, "mine")
    assert said in result.output
    assert (result.exit_code != 0, Path("mine").exists()) == (True, False)


def test_awkward_headers_stay_text_in_the_yaml():
    Path("odd.csv").write_text('"Card: Name","#id","yes","{{ x }}",Text\nFox,a1,3,4,Run far away.\n')
    imported("odd.csv")
    assert all(words in fronts()[0] for words in ("fox", "{{ x }}"))


@pytest.mark.parametrize(
    ("name", "text", "page"),
    [
        ("a.csv", "name_en,name_de,text_en,text_de\nFox,Fuchs,Run.,Lauf so weit du nur kannst.\n", "Fuchs Lauf so"),
        ("a.csv", "Title,Title (DE),Rules,Rules (DE)\nFox,Fuchs,Run.,Lauf.\n", "Fuchs Lauf."),
        ("a.json", '[{"name": {"de": "Fuchs", "en": "Fox"}, "text": {"de": "Lauf.", "en": "Run."}}]', "Fuchs Lauf."),
    ],
)
def test_a_file_in_two_languages_prints_one_and_gives_the_other_to_translate(name, text, page):
    Path(name).write_text(text)
    assert "brings in: de" in imported(name)
    assert ("fox" in fronts()[0], "run." in fronts()[0], "lauf" in fronts()[0]) == (True, True, False)
    assert run("translate", "mine", "de").exit_code == 0
    german = flowed_texts(printkit.build("mine", lang="de", target="single").files[0].path)[0].casefold()
    assert all(word in german for word in page.casefold().split())


@pytest.mark.parametrize(
    "header", ["How many", "# of cards", "item-count", "Antal", "# in deck", "Number in deck", "Copies per deck"]
)
def test_other_ways_to_say_copies(header):
    Path("a.csv").write_text(f"Title,Text,{header}\nFox,Run.,3\n")
    imported("a.csv")
    assert len(fronts()) == 3


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("a.csv", "Title,Qty\nFox,3\nOwl,two\n", "It has two, where there would be numbers"),
        ("a.csv", "Title,Text,Stock\nFox,Run.,3\n", "Also kept: Stock."),
        ("a.csv", "Code,Index\nC sharp,A major\n", "Also kept: Code, Index."),
        ("a.csv", "Question,A,B,Correct\nWhy?,So,No,A\n", '"Correct" as the answer'),
        ("a.json", '[{"name": "Fox", "moves": [{"name": "Bite", "damage": 3}]}]', "Also kept: moves."),
        ("a.csv", "Name,Art\nFox,fox.png\nOwl,owl\n", "no icon for fox.png"),
        ("a.json", '[{"name": "Fox", "stats": {"atk": 1, "def": 2}}]', "Also kept: stats.atk, stats.def."),
        pytest.param("a.json", json.dumps({n: [{"name": f"N{n}"}] for n in range(41)}), "cards.yaml: 41", id="filed"),
        ("a.json", '[{"parts": {"id": 1}, "Notes": ""}]', "the cards are blank"),
        ("a.json", '{"white": ["Bees.", "Hats."], "black": [{"text": "Why?"}]}', "white.yaml: 2 rows"),
        ("a.json", '{"tags": ["old"], "cards": [{"name": "Fox"}, {"name": "Owl"}]}', '"tags" is passed over'),
    ],
)
def test_it_says_what_becomes_of_every_column_and_list(name, text, said):
    Path(name).write_text(text)
    assert said in imported(name)
