"""What the user has in a file survives the command that changes it."""

from pathlib import Path

import pytest

from printkit.authoring import pulling
from tests.support.games import run, write_files

PULLED = {"cards.yaml": "cards: cards.csv\npull: https://docs.google.com/spreadsheets/d/1aB/edit"}


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("files", [{}, {"cards.csv": "name\nFox"}])
def test_a_save_made_while_a_sheet_arrives_is_kept(monkeypatch, files):
    game = write_files(Path("g"), PULLED | files)

    def fetch(address):
        write_files(game, {"cards.csv": "name\nMine"})
        return b"name\nElk\n"

    monkeypatch.setattr(pulling, "fetch", fetch)
    result = run("pull", game)
    assert (result.exit_code, "was changed in another program" in result.output) == (1, True)
    assert (game / "cards.csv").read_text() == "name\nMine"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# Only a comment.\n", "# Only a comment.\npaper: a4\n"),
        ("paper: legal\n  # Why.\n\nflip: short\n\n", "  # Why.\n\nflip: short\npaper: a4\n"),
        ("# Damaged: \x1b\n", "# Damaged: \x1b\n"),
    ],
)
def test_saving_a_setting_keeps_the_comments(before, after):
    path = Path("printkit-settings.yaml")
    path.write_text(before)
    assert run("settings", "--here", "--paper", "a4").exit_code == (before == after)
    assert path.read_text() == after
