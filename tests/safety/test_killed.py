"""Each command that writes is killed at every change that it makes to the disk."""

import os
import re
import shutil
import tempfile
from collections.abc import Callable
from contextlib import chdir
from functools import partial
from io import BytesIO
from itertools import count
from pathlib import Path
from typing import NamedTuple

import pytest
from PIL import Image

from printkit.authoring import gallery, pulling
from printkit.base import processes
from printkit.cli.main import COMMANDS
from printkit.editor.session import Editor
from printkit.pipeline.request import Request
from tests.support.games import run, write_files
from tests.support.killing import is_killed

pytestmark = [
    pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork"),
    pytest.mark.filterwarnings("ignore:.*multi-threaded.*fork:DeprecationWarning"),
]

FILES = {
    "g/game.yaml": "title: Mine\ncomponents: [deck, foes]\n",
    "g/deck.yaml": "cards: deck.csv\n",
    "g/deck.csv": "name,cost\nImp,1\n",
    "g/foes.yaml": "fields: {name: {type: ref, to: deck}}\ncards: [{name: Imp}]\n",
    "g/translations/de.po": '# By hand.\nmsgctxt "deck/Imp/name"\nmsgid "Imp"\nmsgstr "Kobold"\n',
    "settings.yaml": "# Mine.\npaper: a4\n",
    "sheet.csv": "name,text\nFox,Run.\n",
}
ONLY_READ = (
    "list",
    "check g",
    "stats g",
    "preflight output/calibration.pdf",
    "fonts",
    "schema",
    "icons owl",
    "templates",
)


class Writing(NamedTuple):
    act: Callable[[], object]
    prepare: Callable[[], object] = tuple
    is_one_step: bool = True  # or else each file changes in one, and the next run finishes a swap that has begun
    can_repeat: bool = True
    finisher: str = ""  # another command, after which there is no mixture of old and new


def command(line, inside="."):
    with chdir(inside):
        result = run(*line.split())
    assert result.exit_code == 0, result.output


def typed(line, inside="."):
    return partial(command, line, inside)


def edit(what, **more):
    Editor(Request("g")).edit({"do": what, "deck": "deck", **more})


def edited(what, **more):
    return Writing(partial(edit, what, **more), is_one_step=False, can_repeat=False, finisher="check g")


def in_this_folder(line, finisher=""):
    return Writing(typed(line, "made"), make_empty, is_one_step=False, can_repeat=False, finisher=finisher)


def cell(field, was, value):
    return [{"card": "Imp", "field": field, "was": was, "value": value}]


def picture():
    data = BytesIO()
    Image.new("RGB", (9, 9), "red").save(data, "PNG")
    return data.getvalue()


def build_and_change():
    command("build g --for png --dpi 10 --no-backs")
    write_files(Path("g"), {"deck.csv": "name,cost\nElf,2\n", "foes.yaml": "cards: [Orc]"})


def mark_and_change():
    command("printed g")
    write_files(Path("g"), {"deck.csv": "name,cost\nImp,2\n"})


def name_a_sheet():
    write_files(Path("g"), {"deck.yaml": "cards: deck.csv\npull: https://docs.google.com/spreadsheets/d/1aB/edit"})


def make_empty():
    Path("made").mkdir()


WRITINGS = {
    "build": Writing(typed("build g foes"), is_one_step=False),
    "build again": Writing(typed("build g --for png --dpi 10 --no-backs"), build_and_change, is_one_step=False),
    "icons": Writing(typed("icons barn owl --sheet"), is_one_step=False),
    "templates": Writing(typed("templates --sheet"), is_one_step=False),
    "calibrate": Writing(typed("calibrate"), typed("calibrate --paper letter")),
    "translate": Writing(typed("translate g de")),
    "translate anew": Writing(typed("translate g fr")),
    "rename": Writing(typed("rename g deck Imp Elf"), is_one_step=False, can_repeat=False, finisher="check g"),
    "pull": Writing(typed("pull g"), name_a_sheet),
    "printed": Writing(typed("printed g"), mark_and_change),
    "settings": Writing(typed("settings --flip short")),
    "settings here": Writing(typed("settings --here --flip short")),
    "new": Writing(typed("new made"), can_repeat=False),
    "new in an empty folder": Writing(typed("new made --from g"), make_empty, can_repeat=False),
    "new in this folder": in_this_folder("new . --template prompt", finisher="check made"),
    "import": Writing(typed("import sheet.csv made"), can_repeat=False),
    "import in this folder": in_this_folder("import ../sheet.csv ."),
    "edit a cell": Writing(partial(edit, "set", cells=cell("cost", "1", "2")), can_repeat=False),
    "edit a name that others use": edited("set", cells=cell("name", "Imp", "Elf")),
    "edit a deck's name": edited("rename-deck", title="Beasts"),
    "edit away a deck": edited("delete-deck", deck="foes"),
    "edit in a picture": edited("upload", name="imp.png", data=picture()),
}


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The user's folder."""
    folder = write_files(tmp_path / "home", FILES)
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PRINTKIT_SETTINGS", str(folder / "settings.yaml"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(pulling, "fetch", lambda address: b"name,cost\nImp,3\n")
    monkeypatch.setattr(gallery, "GALLERY", {"prompt": gallery.GALLERY["prompt"]})  # for speed
    monkeypatch.setattr(processes, "core_count", lambda: 1)  # so that one process makes every change, in one order
    return folder


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def seen(files):
    """Without printkit's hidden work."""
    return {
        path: data
        for path, data in files.items()
        if not any(part.startswith(".") and part != ".schemas" for part in path.parts)
    }


def outline(home):
    """What a next run has to cope with: the user's files, and the kinds of hidden work that lie among them."""
    names = (path.relative_to(home).as_posix() for path in home.rglob(".*"))
    return seen(files_in(home)), sorted(re.sub("[0-9a-f]{8,}", "", name) for name in names)


def put_back(home, start):
    for path in home.iterdir():
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    shutil.copytree(start, home, dirs_exist_ok=True)


@pytest.mark.parametrize("name", WRITINGS)
def test_a_kill_leaves_files_wholly_old_or_new_and_the_next_run_loses_nothing(home, name):
    writing = WRITINGS[name]
    writing.prepare()
    start = shutil.copytree(home, home.with_name("start"))
    old = files_in(home)
    writing.act()
    new = files_in(home)
    assert old != new == seen(new)
    outlines = []
    for moment in count(1):
        put_back(home, start)
        if not is_killed(writing.act, home, moment):
            break
        if outline(home) in outlines:
            continue
        outlines.append(outline(home))
        left = seen(files_in(home))
        for path in {*old, *new, *left}:
            assert left.get(path) in (old.get(path), new.get(path)), (moment, path)
        if writing.finisher:
            run(*writing.finisher.split())
            left = seen(files_in(home))
        if writing.is_one_step or writing.finisher:
            assert left in (old, new), moment
        if writing.can_repeat or left != new:
            writing.act()
            assert files_in(home) == new, moment
    assert moment > 3
    assert files_in(home) == new


def test_the_other_commands_write_nothing(home):
    command("calibrate")
    for line in ONLY_READ:
        assert not is_killed(partial(run, *line.split()), home, 1), line
    tried = {line.split()[0] for line in (*WRITINGS, *ONLY_READ)}
    assert set(COMMANDS) - tried == {"preview"}  # which is the editor without its edits
