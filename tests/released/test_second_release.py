"""Everything under files-b9a9ff7/ is as that release wrote it: by import, translate, printed and the editor.

Users hold files like these, so they are never made again: when a test here fails, mend the code.
"""

import shutil
from pathlib import Path

import polib
import pytest

import printkit
from tests.released.using import assert_untouched, run, saved, words_by_page

FILES = Path(__file__).parent / "files-b9a9ff7"
CHECKSUMS = "7fbc8009d77434c9b6fafa1d693373e47f41d03efe313c7bfa7b6bdc4a9eb904"
GAMES = [("imported", None), ("edited", None), ("voyage", None), ("voyage", "de")]


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(FILES, tmp_path / "files"))
    return tmp_path / "files"


def translations(path):
    return {
        entry.msgctxt: (entry.msgstr or entry.msgstr_plural, entry.tcomment, entry.fuzzy, bool(entry.obsolete))
        for entry in polib.pofile(path.read_text("utf-8"))
    }


def test_the_files_are_untouched():
    assert_untouched(FILES, CHECKSUMS)


@pytest.mark.parametrize(("game", "lang"), GAMES)
def test_no_card_has_changed(here, game, lang):
    result = printkit.build(game, changed=True, lang=lang, strict=lang is None)
    assert (result.ok, result.files) == (True, ())
    assert not [note for note in result.notes if "Take out" in note]


@pytest.mark.parametrize(("game", "lang"), GAMES)
def test_each_card_prints_the_same_words(here, game, lang):
    result = printkit.build(game, target="single", lang=lang)
    printed = {file.path.name: words_by_page(file.path) for file in result.files if file.path.suffix == ".pdf"}
    assert printed == saved(FILES / "words.json")[f"{game} {lang}" if lang else game]


def test_an_edit_at_the_end_of_a_continuing_card_reprints_its_last_part_alone(here):
    tales = here / "voyage/tales.yaml"
    tales.write_bytes(tales.read_bytes().replace(b"day 18", b"day 19"))
    result = printkit.build("voyage", "tales", changed=True)
    assert [(file.path.name, file.count) for file in result.files] == [("tales-changed.pdf", 1)]


def test_the_stale_translation_is_still_reported(here):
    (problem,) = printkit.check("voyage", lang="de").problems
    assert (problem.severity, problem.line) == ("warning", 43)
    assert "1 stale translation" in problem.message


def test_translate_keeps_the_stale_and_the_deleted_entries(here):
    assert run("translate voyage de").status == 0
    kept = translations(here / "voyage/translations/de.po")
    assert kept == translations(FILES / "voyage/translations/de.po")
    assert kept["ports/Gull Rock/text"] == ("Flicke ein Segel.", "Not 'repariere': it is too long.", True, False)
    assert kept["ports/Old Quay/name"] == ("Alter Kai", "", False, True)


def test_a_deleted_card_gets_its_translations_back(here):
    with (here / "voyage/ports.yaml").open("a", encoding="utf-8") as ports:
        ports.write("  - {name: Old Quay, text: Hire a sailor., toll: 3}\n")
    assert run("translate voyage de").status == 0
    (file,) = printkit.build("voyage", "ports", lang="de", changed=True, target="single").files
    assert words_by_page(file.path) == ["Alter Kai Heuere einen Matrosen an. Zoll: 3 Münzen"]
