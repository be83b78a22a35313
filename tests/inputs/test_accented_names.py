"""A file's name works whether its accents are composed or not, on the disk and wherever it is typed."""

import json
import shutil
from pathlib import Path
from unicodedata import normalize

import pytest

import printkit
from tests.support.games import run, write_files
from tests.support.pdf import flowed_texts

SAVED = Path(__file__).parent.parent / "released/files/decomposed"


@pytest.fixture(params=[("NFD", "NFC"), ("NFC", "NFD")], ids=["decomposed on disk", "composed on disk"])
def forms(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return [lambda text, form=form: normalize(form, text) for form in request.param]


def write(files, forms):
    stored, typed = forms
    write_files(Path(), {stored(name): typed(text) for name, text in files.items()})


def test_every_way_of_naming_a_component(forms):
    stored, typed = forms
    files = {
        "fête/game.yaml": """
            components: [événements, dés, règles]
            rules:
              - check: événements.count == 2
              - {in: [événements], unique: name}
            """,
        "fête/événements.yaml": """
            template: modèle
            fields: {name: text, rival: {type: ref, to: événements, mutual: true}}
            cards: [{name: Rain, rival: Wind}, {name: Wind, rival: Rain}]
            """,
        "fête/dés.csv": "name\nSix\n",
        "fête/règles.yaml": "sections: [{table: événements}]",
        "fête/années.yaml": "generate: {name: étés}",
        "fête/étés.yaml": "generate: {name: événements}",
        "fête/templates/modèle.yaml": "front: {padding: 9mm, text: '{{ card.name }} beats {{ card.rival }}'}",
    }
    write(files, forms)
    game = printkit.load(typed("fête"))
    assert game.problems == ()
    names = ["événements", "dés", "règles", "années", "étés"]
    assert [one.name for one in game.components] == list(map(stored, names))
    result = printkit.build(typed("fête"), typed("Événements"), typed("règles"), strict=True)
    assert result.problems == ()
    cards, rules = (file.path for file in result.files)
    assert cards == Path(stored("output/fête/home/événements.pdf"))
    assert "Rain beats Wind" in flowed_texts(cards)[0]
    assert "Wind" in flowed_texts(rules)[0]


@pytest.mark.parametrize("others", [{}, {"fête/game.yaml": "title: Fair"}], ids=["alone", "in a game"])
def test_a_file_on_the_command_line(forms, others):
    write({"fête/dés.csv": "name\nSix\n", **others}, forms)
    assert run("build", forms[1]("fête/dés.csv")).exit_code == 0
    assert Path(forms[0]("output/dés/home/dés.pdf")).is_file()


def test_a_listed_deck_and_its_spreadsheet_are_one_component(forms):
    stored, typed = forms
    write({"g/game.yaml": "components: [dés]", "g/dés.yaml": "cards: dés.csv"}, forms)
    Path(typed("g/dés.csv")).write_text("name\nSix\n")
    game = printkit.load("g")
    assert (game.problems, [one.name for one in game.components]) == ((), [stored("dés")])


def test_a_template_can_use_the_one_that_it_overrides(forms):
    _, typed = forms
    files = {
        "g/deck.yaml": "template: plain\ncards: [Fox]",
        "g/templates/plain.yaml": "front: {padding: 9mm, column: [{use: clé}]}",
        "g/templates/clé.yaml": "box: {column: [Outer, {use: clé}]}",
    }
    write(files, forms)
    write_files(Path(), {typed("templates/clé.yaml"): "box: {text: 'Inner {{ card.name }}'}"})
    assert "Outer Inner Fox" in flowed_texts(printkit.build("g").files[0].path)[0]


@pytest.mark.parametrize("game", ["g", "g/événements.yaml"])
def test_a_baseline_outlives_a_change_of_spelling(forms, game):
    stored, typed = forms
    deck = "template: titled\ncards: [Rain, Wind]"
    titled = "front: {padding: 9mm, text: '{{ component.title }}: {{ card.name }}'}"
    write({"g/événements.yaml": deck, "g/templates/titled.yaml": titled}, forms)
    assert run("printed", game).exit_code == 0
    renamed = Path(stored("g/événements.yaml")).rename(typed("g/événements.yaml"))
    assert printkit.build(game, changed=True).notes == ("No card needs printing.",)
    renamed.write_text(deck.replace("Wind", "Snow"))
    result = printkit.build(game, changed=True)
    assert ([file.count for file in result.files], result.notes[0]) == ([1], typed("Take out of événements: Wind"))
    assert run("printed", game).exit_code == 0
    [baseline] = Path("g").glob("*.json")
    assert list(json.loads(baseline.read_bytes())["components"]) == [typed("événements")]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_baseline_that_the_first_release_wrote_for_a_decomposed_name(tmp_path, form):
    game = shutil.copytree(SAVED, tmp_path / "game")
    (game / "deck.yaml").rename(game / normalize(form, "événements.yaml"))
    assert printkit.build(game, changed=True, out=tmp_path / "out").notes == ("No card needs printing.",)


def test_a_new_game_does_not_hide_one_of_the_same_name(forms):
    write({"fête/deck.yaml": "cards: [Fox]"}, forms)
    result = run("new", forms[1]("fête"))
    assert (result.exit_code, "is there already" in result.stderr) == (1, True)
