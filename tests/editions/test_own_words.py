"""printkit's own words, in the languages that it ships and in any other."""

import ast
import re
from pathlib import Path

import polib
import pytest

import printkit
from printkit.components import all_articles
from printkit.content.editions.own_words import SHIPPED
from tests.support.games import run
from tests.support.pdf import flowed_texts

LANGUAGES = ["de", "es", "fr", "it", "pl", "pt"]
KIT = {"a.yaml": "tuck_box: yes\ncards: [{name: Fox, copies: 22}]", "b.yaml": "cards: [{name: Owl}]"}


def shipped(code):
    return polib.pofile(str(SHIPPED / f"{code}.po"))


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_shipped_file_is_whole_and_keeps_its_expressions(code):
    po = shipped(code)
    assert "Model-translated" in po.header
    assert [one.msgid for one in po.translated_entries()] == [one.msgid for one in shipped("de")]
    for one in po:
        if one.msgid_plural:
            assert len(one.msgstr_plural) == int(po.metadata["Plural-Forms"][len("nplurals=")])
        else:
            assert set(re.findall("{{.*?}}", one.msgstr)) == set(re.findall("{{.*?}}", one.msgid))


def test_every_word_that_the_code_says_is_shipped():
    said = {
        call.args[0].value
        for path in Path(printkit.__file__).parent.rglob("*.py")
        if "say(" in (source := path.read_text(encoding="utf-8"))
        for call in ast.walk(ast.parse(source))
        if isinstance(call, ast.Call) and ast.unparse(call.func).rpartition(".")[2] == "say"
        if isinstance(call.args[0], ast.Constant)
    }
    for article in all_articles().values():
        said |= {article.stock, article.page_order}
    assert len(said) > 40
    assert said - {one.msgid for one in shipped("de")} == set()


def test_a_game_in_polish_says_so_once(game):
    polish = game(KIT | {"game.yaml": "language: pl\nplayers: 2"})
    folder = polish.build(target="home", lang=None).parent
    assert folder.parts[-2:] == ("game", "home")
    cover = flowed_texts(folder / "game-kit.pdf")[0]
    assert all(words in cover for words in ("Jak drukować", "22 karty", "1 karta", "Pudełko: A", "długiej krawędzi"))
    assert "arkusz 1 z 3 · awers" in flowed_texts(folder / "a.pdf")[0]
    ticket = flowed_texts(polish.build(target="shop", lang=None).with_name("job-ticket.pdf"))[0]
    assert all(words in ticket for words in ("Karta zlecenia", "22 karty: wydrukować plik raz"))


def test_a_game_in_french_is_hyphenated_and_counted_in_french(game):
    files = {
        "cards.yaml": "template: own\ncards: [{name: signal signal}]",
        "templates/own.yaml": """
            front:
              padding: 6mm
              column:
                - {text: "{{ card.name }}", hyphenate: yes, width: 15mm}
                - "0 {{ plural(0, 'carte', 'cartes') }}"
            """,
    }
    french = game(files | {"game.yaml": "language: fr"}).pages(lang=None)[0]
    english = game(files | {"game.yaml": "language: en"}).pages(lang=None)[0]
    assert re.fullmatch(r"signal si\W+gnal 0 carte", french)
    assert re.fullmatch(r"signal sig\W+nal 0 cartes", english)


def test_a_game_gives_printkits_words_in_any_other_language(game):
    dutch = game(KIT | {"game.yaml": "language: nl"}, "nl")
    assert any("have no Dutch" in note for note in printkit.check(dutch.folder).notes)
    assert {context.split()[0] for context in dutch.update().states()} == {"printkit"}
    dutch.fill({"How to print": "Zo druk je af", "front": "voorkant"}, otherwise=lambda source: source)
    assert not printkit.check(dutch.folder).notes
    cover, _, sheet, *_ = flowed_texts(dutch.build(target="home", lang=None).with_name("game-kit.pdf"))
    assert ("Zo druk je af" in cover, "voorkant" in sheet) == (True, True)


def test_a_game_can_change_a_shipped_word(game):
    german = game(KIT).update().fill()
    german.path.write_text(german.path.read_text() + '\nmsgctxt "printkit"\nmsgid "front"\nmsgstr "vorn"\n')
    assert "Bogen 1 von 1 · vorn" in german.update().pages("b", target="home")[0]


def test_the_calibration_sheet_in_german(tmp_path):
    assert run("calibrate", "--lang", "de", "--out", tmp_path).exit_code == 0
    assert "über die lange Kante" in flowed_texts(tmp_path / "calibration.pdf")[0]
    assert run("calibrate", "--lang", "nl", "--out", tmp_path).exit_code == 2
