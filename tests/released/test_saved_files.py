"""Everything under files/ is as the first release (fd10ca9) read or wrote it.

Users hold files like these, so they are never made again: when a test here fails, mend the code.
"""

import shutil
from pathlib import Path

import pytest

import printkit
from tests.released.using import FILES, assert_untouched, paths_under, run, saved, words_by_page
from tests.support.pdf import page_sizes

CHECKSUMS = "989a0a1c9c86c541d7e14425905aa4b076cffc169a8746c39c99ea6813f20a79"
UNMARKED = ["utf-16-be.csv", "utf-16-le.csv"]  # their encoding must be named
TABLES = [name for name in paths_under(FILES / "tables") if not name.endswith(".json") and name not in UNMARKED]


def within(new, old):
    """`new` without the keys that were added since `old`, and with its lengths rounded to match."""
    if isinstance(new, dict) and isinstance(old, dict):
        return {key: within(new[key], old[key]) for key in old if key in new}
    if isinstance(new, list) and isinstance(old, list) and len(new) == len(old):
        return [within(*pair) for pair in zip(new, old, strict=True)]
    return old if isinstance(old, float) and new == pytest.approx(old, abs=0.01) else new


def assert_same_manifest(new, old):
    new, old = saved(new), saved(old)
    del old["printkit"]
    by_path = {file["path"]: file for file in new["files"]}
    new["files"] = [by_path.get(file["path"]) for file in old["files"]]
    assert within(new, old) == old


def test_the_files_are_untouched():
    assert_untouched(FILES, CHECKSUMS)


def test_no_card_of_the_game_has_changed(here):
    result = printkit.build("fair", changed=True, strict=True)
    assert (result.ok, result.files) == (True, ())
    assert not [note for note in result.notes if "Take out" in note]


def test_an_edit_to_the_game_reprints_that_card_alone(here):
    wares = here / "fair/wares.yaml"
    wares.write_bytes(wares.read_bytes().replace(b"cost: 010", b"cost: 011"))
    result = printkit.build("fair", "wares", changed=True)
    assert [(file.path.name, file.count) for file in result.files] == [("wares-changed.pdf", 1)]
    assert "Take out of wares: Lamp" in result.notes


def test_the_game_builds_to_the_same_pages(here):
    assert run("build fair --paper a4 --strict").status == 0
    assert_same_manifest(here / "output/fair/home/manifest.json", FILES / "written/manifest.json")
    for name, pages in saved(FILES / "written/interface.json")["words"].items():
        assert words_by_page(here / "output/fair/home" / name) == pages


def test_a_saved_manifest_says_which_files_a_build_may_remove(here):
    folder = here / "output/fair/home"
    folder.mkdir(parents=True)
    shutil.copy(FILES / "written/manifest.json", folder)
    for name in ("fair-kit.pdf", "wares.pdf", "mine.pdf"):
        (folder / name).write_bytes(b"earlier")
    assert run("build fair coins --paper a4").status == 0
    assert sorted(path.name for path in folder.glob("*.pdf")) == ["coins.pdf", "mine.pdf", "wares.pdf"]
    assert "wares.pdf" in [file["path"] for file in saved(folder / "manifest.json")["files"]]


@pytest.mark.parametrize("name", TABLES)
def test_a_table_gives_the_same_cards(here, name):
    path = Path("tables", name)
    assert [component.count for component in printkit.load(path).components] == [3]
    result = printkit.build(path, changed=True, strict=True)
    assert (result.ok, result.files) == (True, ())


@pytest.mark.parametrize("name", UNMARKED)
def test_a_table_in_utf_16_with_no_mark_gives_the_same_cards_once_that_is_named(here, name):
    path = Path("tables", name)
    (problem,) = printkit.build(path).problems
    assert (Path(problem.file), problem.line, problem.severity) == (path, 1, "error")
    assert "encoding: utf-16-le" in problem.hint and "--encoding utf-16-le" in problem.hint
    assert [component.count for component in printkit.load(path, encoding=path.stem).components] == [3]
    result = printkit.build(path, encoding=path.stem, changed=True, strict=True)
    assert (result.ok, result.files) == (True, ())


def test_saved_settings_place_the_cards_as_they_did(here, monkeypatch):
    monkeypatch.setenv("PRINTKIT_SETTINGS", str(here / "settings/own-settings.yaml"))
    shutil.copy(here / "settings/printkit-settings.yaml", here)
    assert run("build plain hand --strict").status == 0
    assert_same_manifest(here / "output/plain/home/manifest.json", FILES / "settings/manifest.json")


def test_a_saved_target_keeps_its_bleed_and_its_note(here):
    result = printkit.build("plain", "hand", target="corner", strict=True)
    bleeds = 2 * 5 * 72 / 25.4
    assert page_sizes(here / "output/plain/corner/hand.pdf")[0] == pytest.approx((180 + bleeds, 252 + bleeds), abs=0.01)
    assert "Ask for a proof." in result.notes
