"""Nothing that comes inside a game's folder makes a command write, move or delete outside it."""

import json
import os
import shutil
from contextlib import chdir
from pathlib import Path
from types import SimpleNamespace

import pytest

import printkit
from printkit.authoring import pulling
from printkit.base import locks
from tests.support.games import run, write_files

pytestmark = pytest.mark.skipif(os.name == "nt", reason="most accounts may not make symbolic links")

BUILD = "--for png --dpi 10 --no-backs"
DRAFT = f".{'a' * 32}.saving"
GAME = {
    "cards.yaml": "cards: data/cards.csv\npull: https://docs.google.com/spreadsheets/d/1aB/edit",
    "data/cards.csv": "name\nFox\n",
    "data/.printkit-work/old/owls.csv": "name\nOwl\n",
    "templates/parts/mine.yaml": "front: {text: Mine}",
    "translations/de.po": "# Mine.",
    "translations/.printkit-work/old/fr.po": "# Mine.",
    "translations/.printkit-work/journal.json": '{"new": [], "old": ["fr.po"]}',
    "printed.json": '{"printkit": 1, "components": {}}',
    "printkit-settings.yaml": "paper: a4",
    ".printkit-journal": "[]",
    "output/calibration.pdf": "old",
    "output/g/png/manifest.json": '{"format": 1, "files": [{"path": "cards", "contents": ["owl.png"]}]}',
    "output/g/png/cards/fox.png": "old",
    "output/g/png/cards/owl.png": "old",
    "output/g/png/.printkit-work/cards/fox.png": "old",
    "output/icons/home/icons.pdf": "old",
}
EVERY_PATH = sorted({part.as_posix() for name in GAME for part in (Path(name), *Path(name).parents[:-1])})
# For each path, the commands that write at it or below it.
WRITERS = {
    "data": ("pull {}",),
    "translations": ("translate {} de",),
    "printed.json": ("printed {}",),
    "printkit-settings.yaml": ("settings --here --flip short",),
    ".printkit-journal": ("check {}", "translate {} de"),
    "output": ("build {} " + BUILD, "calibrate", "icons barn owl --sheet"),
}


@pytest.fixture(autouse=True)
def _beside_the_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pulling, "fetch", lambda address: b"name,cost\nFox,1\n")
    write_files(Path("mine"), {"thesis.txt": "work"})


def mine():
    """With dates, which show even a file that was made and removed again."""
    paths = (Path("mine"), *Path("mine").rglob("*"))
    return {path: (path.stat().st_mtime_ns, path.is_file() and path.read_bytes()) for path in paths}


@pytest.mark.parametrize("is_dangling", [False, True], ids=["to a copy", "to nothing"])
@pytest.mark.parametrize("name", EVERY_PATH)
def test_a_link_in_place_of_anything_leads_no_write_outside(name, is_dangling):
    link = write_files(Path("g"), GAME) / name
    target = Path("mine/there").absolute()
    link.rename(Path("gone") if is_dangling else target)
    link.symlink_to(target)
    before = mine()
    shutil.copytree("g", "again/g", symlinks=True)
    for line in WRITERS.get(Path(name).parts[0], ()):
        with chdir("g"):
            run(*line.format(".").split())
        with chdir("again"):
            run(*line.format("g").split())
    run("new", "copy", "--from", "g")
    assert mine() == before


def test_without_links_the_same_commands_all_write():
    with chdir(write_files(Path("g"), GAME)):
        for name, lines in WRITERS.items():
            assert [run(*line.format(".").split()).exit_code for line in lines] == [0] * len(lines), name
    untouched = {
        name
        for name, text in GAME.items()
        if Path("g", name).exists() and Path("g", name).read_bytes() == text.encode()
    }
    assert untouched == {"cards.yaml", "templates/parts/mine.yaml"}


def test_a_link_as_output_is_refused_inside_a_game_unless_it_is_named():
    write_files(Path("g"), {"cards.yaml": "cards: [Fox]"})
    Path("g/output").symlink_to("../mine")
    before = mine()
    with chdir("g"), pytest.raises(printkit.PrintkitError, match="leads outside") as refusal:
        printkit.build(".")
    assert ("--out output" in refusal.value.hint, mine()) == (True, before)
    with chdir("g"):
        assert printkit.build(".", out="output").ok
        assert run("calibrate", "--out", "output").exit_code == 0
    assert sorted(os.listdir("mine")) == ["calibration.pdf", "g", "thesis.txt"]  # noqa: PTH208


def test_a_link_as_output_is_refused_further_inside_a_game():
    write_files(Path("g"), {"cards.yaml": "cards: [Fox]", "art/notes.txt": ""})
    Path("g/art/output").symlink_to("../../mine")
    with chdir("g/art"), pytest.raises(printkit.PrintkitError, match="leads outside"):
        printkit.build("..")


def test_the_users_own_link_beside_a_game_is_followed():
    write_files(Path(), {"g/cards.yaml": "cards: [Fox]", "cards.csv": "name\nFox"})
    elsewhere = Path.cwd().with_name(f"{Path.cwd().name}-disk")
    elsewhere.mkdir()
    Path("output").symlink_to(elsewhere)
    assert printkit.build("g").ok
    assert (elsewhere / "g/home/cards.pdf").is_file()


def test_a_link_in_a_game_that_lies_in_the_output_folder_is_refused():
    write_files(Path("g"), {"cards.yaml": "cards: [Fox]"})
    Path("g/home").symlink_to("../mine")
    with pytest.raises(printkit.PrintkitError, match="leads out of the output folder"):
        printkit.build("g", out=".")


def test_links_that_stay_inside_are_followed_and_kept():
    game = write_files(Path("g"), {"cards.yaml": "cards: [Fox]", "words/german.txt": "# Mine.", "built/notes.txt": ""})
    (game / "translations").symlink_to("words")
    (game / "words/de.po").symlink_to("german.txt")
    (game / "output").symlink_to("built")
    with chdir(game):
        assert [run("translate", ".", "de").exit_code, run("build", ".").exit_code] == [0, 0]
    assert 'msgid "Fox"' in (game / "words/german.txt").read_text()
    assert (game / "words/de.po").is_symlink()
    assert (game / "built/g/home/cards.pdf").is_file()


def test_the_users_own_settings_may_be_a_link(monkeypatch):
    write_files(Path("mine"), {"printkit.yaml": "# At home.\n"})
    Path("settings.yaml").symlink_to("mine/printkit.yaml")
    monkeypatch.setenv("PRINTKIT_SETTINGS", str(Path("settings.yaml").absolute()))
    assert run("settings", "--paper", "a4").exit_code == 0
    assert Path("mine/printkit.yaml").read_text() == "# At home.\npaper: a4\n"


@pytest.mark.parametrize("way", ["{up}mine", "{whole}", "link", ".printkit-work/link", "cards/../{up}mine"])
@pytest.mark.parametrize("place", [".", "output/g/png"])
def test_a_journal_or_a_manifest_names_nothing_outside(place, way):
    game = write_files(Path("g"), {"cards.yaml": "cards: [Fox]"})
    folder = write_files(game / place, {DRAFT: "theirs", ".printkit-work/draft": "theirs", "cards/fox.png": "old"})
    write_files(Path("mine"), {DRAFT: "mine"})
    for link in (folder / "link", folder / ".printkit-work/link"):
        link.symlink_to(Path("mine").absolute())
    way = way.format(up="../" * len(folder.parts), whole=Path("mine").absolute())
    thesis = Path("mine/thesis.txt").stat()
    stamp = f"{thesis.st_size} {thesis.st_mtime_ns}"
    moves = [
        {"path": f"{way}/thesis.txt", "was": stamp},
        {"path": f"{way}/new.txt", "draft": DRAFT, "was": "absent"},
        {"path": "taken.txt", "draft": f"{way}/thesis.txt", "was": "absent"},
        {"path": "taken.txt", "draft": f"{way}/{DRAFT}", "was": "absent"},
        {"path": "moved", "draft": ".printkit-work/link", "was": "absent"},
        {"path": "moved/thesis.txt", "was": stamp},
    ]
    manifest = {"format": 1, "files": [{"path": f"{way}/thesis.txt"}, {"path": way, "contents": ["thesis.txt"]}]}
    write_files(folder, {".printkit-journal": json.dumps(moves), "manifest.json": json.dumps(manifest)})
    before = mine()
    with chdir(game):
        assert run("build", ".", *BUILD.split()).exit_code == 0
    assert mine() == before


@pytest.mark.parametrize(
    "journal",
    ["", "7", "[7]", '[{"path": 7}]', '[{"path": "\\u0000", "was": ""}]', '[{"path": "", "was": ""}]', "[" * 9999],
    ids=lambda journal: journal[:20],
)
def test_a_damaged_journal_stops_nothing(journal):
    game = write_files(Path("g"), {"cards.yaml": "cards: [Fox]", ".printkit-journal": journal})
    assert printkit.check(game).ok
    assert [path.name for path in game.iterdir()] == ["cards.yaml"]


def test_a_lock_that_is_a_link_empties_no_file(monkeypatch):
    monkeypatch.setattr(locks, "sys", SimpleNamespace(platform="win32"))
    game = write_files(Path("g"), {"cards.yaml": "cards: [Fox]"})
    (game / ".printkit-lock").symlink_to("../mine/thesis.txt")
    before = mine()
    assert run("translate", game, "de").exit_code == 0
    assert mine() == before
