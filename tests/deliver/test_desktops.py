"""What differs on Windows and macOS, with the system's answers mocked."""

import ctypes
import errno
import subprocess
from pathlib import Path
from types import SimpleNamespace

import filelock
import pytest

import printkit
from printkit.base import locks
from printkit.deliver import names, region, staging
from tests.support.games import run, write_files
from tests.support.pdf import page_sizes

WIDTHS = {"a4": 595, "letter": 612}


@pytest.fixture(autouse=True)
def game(_own_folder_and_settings):
    write_files(Path("g"), {"deck.yaml": "cards: [Fox]"})


@pytest.fixture
def windows(monkeypatch):
    for module in (names, locks):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="win32"))


@pytest.mark.parametrize(
    ("platform", "system", "environment", "paper"),
    [
        ("win32", "de-DE", {"LANG": "en_US.UTF-8"}, "a4"),
        ("win32", "en-US", {"LANG": "de_DE.UTF-8"}, "letter"),
        ("win32", "sr-Latn-RS", {}, "a4"),
        ("win32", "de-DE_phoneb", {}, "a4"),
        ("win32", "de-DE", {"LC_PAPER": "en_US"}, "letter"),
        ("darwin", "en_GB", {"LANG": "en_US.UTF-8"}, "a4"),
        ("darwin", "fr_CA", {"LANG": "fr_FR.UTF-8"}, "letter"),
        ("darwin", "en_US@rg=dezzzz", {"LANG": "en_US.UTF-8"}, "a4"),
        ("darwin", "en_GB@calendar=iso8601;rg=uszzzz", {}, "letter"),
        ("darwin", "", {"LANG": "fi_FI.UTF-8"}, "a4"),
        ("linux", "en_US", {"LANG": "fi_FI.UTF-8"}, "a4"),
        ("linux", "de_DE", {"LANG": "C.UTF-8"}, "letter"),
    ],
)
def test_the_paper_follows_the_systems_region(monkeypatch, platform, system, environment, paper):
    def locale_name(buffer, length):
        buffer.value = system

    def defaults(command, **options):
        assert command[1:] == ["read", "-g", "AppleLocale"]
        return subprocess.CompletedProcess(command, 0 if system else 1, f"{system}\n", "")

    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    monkeypatch.setattr(region, "sys", SimpleNamespace(platform=platform))
    windll = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultLocaleName=locale_name))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    monkeypatch.setattr(subprocess, "run", defaults)
    assert round(min(page_sizes(printkit.build("g", "deck").files[0].path)[0])) == WIDTHS[paper]


def test_what_a_power_cut_leaves_does_not_block_a_build(windows):
    leftovers = {".printkit-lock": "", ".printkit-work/journal.json": "\0\0", ".printkit-work/new/deck.pdf": ""}
    folder = write_files(Path("output/g/home"), leftovers)
    assert printkit.build("g").ok
    assert len(page_sizes(folder / "deck.pdf")) == 1
    assert not (folder / ".printkit-work").exists()


def test_a_lock_that_is_held_blocks_a_build_until_it_is_let_go(windows):
    with staging.replacing(Path("output/g/home")), pytest.raises(printkit.PrintkitError, match="another build"):
        printkit.build("g")
    assert printkit.build("g").ok


def test_a_disk_without_locks_is_written_to(windows, monkeypatch):
    def refuse(*args, **options):
        raise OSError(errno.EINVAL, "no locks")

    monkeypatch.setattr(filelock.FileLock, "acquire", refuse)
    assert printkit.build("g").files[0].path.is_file()


@pytest.mark.parametrize("arguments", [("new", "con"), ("new", "Aux.v2/mine"), ("build", "g", "--out", "NUL")])
def test_windows_refuses_a_folder_with_a_reserved_name(windows, arguments):
    result = run(*arguments)
    assert (result.exit_code, "for a device" in result.stderr) == (2, True)
    assert [path.name for path in Path().iterdir()] == ["g"]


def test_elsewhere_a_new_game_keeps_a_reserved_name_with_a_note(monkeypatch):
    monkeypatch.setattr(names, "sys", SimpleNamespace(platform="linux"))
    assert 'Windows keeps the name "con"' in run("new", "con").output
    assert Path("con/game.yaml").is_file()
    assert "Windows" not in run("new", "console").output


def test_windows_gives_an_output_with_a_reserved_name_another(windows):
    write_files(Path("aux"), {"con.yaml": "cards: [Fox]"})
    result = printkit.build("aux")
    assert result.files[0].path == Path("output/aux_/home/con_.pdf")
    assert len(page_sizes(result.files[0].path)) == 1
    assert sum("for a device" in note for note in result.notes) == 2


def test_elsewhere_an_output_keeps_a_reserved_name_with_a_note():
    write_files(Path("g"), {"con.yaml": "cards: [Fox]"})
    result = printkit.build("g", "con", strict=True)
    assert result.files[0].path.name == "con.pdf"
    assert 'Windows keeps the name "con.pdf"' in result.notes[-1]
