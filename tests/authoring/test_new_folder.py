import os
import stat
from pathlib import Path

import pytest

from printkit.authoring.new_folder import new_folder
from printkit.base.problems import PrintkitError
from tests.support.games import run, write_files
from tests.support.kits import snapshot


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", ["mine", "games/mine", ".", "empty"])
def test_after_ctrl_c_everything_is_as_it_was(name):
    if name == "empty":
        Path(name).mkdir()
    before = snapshot(Path())
    with pytest.raises(KeyboardInterrupt), new_folder(Path(name)) as draft:
        write_files(draft, {"cards.yaml": "cards: [Fox]"})
        raise KeyboardInterrupt
    assert snapshot(Path()) == before


@pytest.mark.parametrize("name", ["mine", "."])
def test_a_file_that_arrives_meanwhile_is_not_overwritten(name):
    with pytest.raises(PrintkitError, match="is there already"), new_folder(Path(name)) as draft:
        write_files(draft, {"cards.yaml": "cards: [Fox]"})
        write_files(Path(name), {"cards.yaml": "mine"})
    assert [data for data in snapshot(Path()).values() if data] == [b"mine"]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such permissions")
def test_an_empty_folder_keeps_its_permissions():
    Path("mine").mkdir(0o700)
    assert run("new", "mine").exit_code == 0
    assert stat.S_IMODE(Path("mine").stat().st_mode) == 0o700


def test_the_current_folder_stays_the_same_folder(tmp_path):
    before = tmp_path.stat()
    assert run("new", tmp_path).exit_code == 0
    assert os.path.samestat(tmp_path.stat(), before)
    assert Path("game.yaml").is_file()
