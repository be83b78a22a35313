import errno
import json
import os
import stat
from pathlib import Path

import pytest

from printkit.base.saving import ChangedMeanwhile, FileChange, NotSaved, contents_of, finish_saving, save
from tests.support.kits import snapshot

DRAFT = f".{'a' * 32}.saving"


@pytest.fixture
def game(tmp_path):
    folder = tmp_path / "game"
    folder.mkdir()
    (folder / "a.yaml").write_bytes(b"old a")
    (folder / "b.yaml").write_bytes(b"old b")
    (tmp_path / "thesis.txt").write_bytes(b"work")
    return folder


def test_files_are_changed_made_and_removed_together(game):
    save(
        FileChange(game / "a.yaml", b"old a", b"new a"),
        FileChange(game / "b.yaml", b"old b", None),
        FileChange(game / "art" / "c.png", None, b"new c"),
        within=game,
    )
    assert snapshot(game) == {"a.yaml": b"new a", "art": None, "art/c.png": b"new c"}


@pytest.mark.parametrize("mode", [0o600, 0o664, 0o755])
def test_a_file_keeps_its_permissions_and_gets_a_new_date(game, mode):
    path = game / "a.yaml"
    path.chmod(mode)
    os.utime(path, (1000, 1000))
    before = path.stat()
    save(FileChange(path, b"old a", b""), within=game)
    assert stat.S_IMODE(path.stat().st_mode) == stat.S_IMODE(before.st_mode)
    assert path.stat().st_mtime > before.st_mtime


@pytest.mark.parametrize(("name", "before"), [("b.yaml", b"older"), ("b.yaml", None), ("gone.yaml", b"old")])
def test_a_file_that_changed_appeared_or_went_stops_the_whole_save(game, name, before):
    files = snapshot(game)
    with pytest.raises(ChangedMeanwhile, match=name):
        save(FileChange(game / "a.yaml", b"old a", b"new"), FileChange(game / name, before, b"new"), within=game)
    assert snapshot(game) == files


def test_a_change_while_the_draft_is_written_is_noticed(game, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda handle: (game / "a.yaml").write_bytes(b"theirs"))
    with pytest.raises(ChangedMeanwhile):
        save(FileChange(game / "a.yaml", b"old a", b"new a"), within=game)
    assert snapshot(game) == {"a.yaml": b"theirs", "b.yaml": b"old b"}


def test_a_read_only_file_is_refused_unless_it_needs_no_change(game):
    (game / "a.yaml").chmod(0o444)
    save(FileChange(game / "a.yaml", b"old a", b"old a"), within=game)
    with pytest.raises(NotSaved, match="read-only"):
        save(FileChange(game / "a.yaml", b"old a", b"new a"), within=game)
    assert snapshot(game) == {"a.yaml": b"old a", "b.yaml": b"old b"}


def test_a_link_inside_the_folder_stays_a_link(game):
    (game / "link.yaml").symlink_to("a.yaml")
    save(FileChange(game / "link.yaml", contents_of(game / "link.yaml", game), b"new a"), within=game)
    assert (game / "link.yaml").is_symlink()
    assert (game / "a.yaml").read_bytes() == b"new a"


@pytest.mark.parametrize(("target", "name"), [("../thesis.txt", "link"), ("../new.txt", "link"), ("..", "link/x/y")])
def test_a_link_out_of_the_folder_is_refused(game, target, name):
    (game / "link").symlink_to(target)
    with pytest.raises(NotSaved, match="leads outside"):
        save(FileChange(game / name, None, b"new"), within=game)
    assert sorted(path.name for path in game.parent.iterdir()) == ["game", "thesis.txt"]
    assert (game.parent / "thesis.txt").read_bytes() == b"work"


def test_a_file_that_is_held_open_takes_the_others_back(game, monkeypatch):
    replace = os.replace

    def refuse(source, destination):
        if Path(destination).name == "b.yaml":
            raise PermissionError(errno.EACCES, "In use")
        replace(source, destination)

    monkeypatch.setattr(os, "replace", refuse)
    changes = [FileChange(game / name, contents_of(game / name, game), b"new") for name in ("a.yaml", "b.yaml", "c.md")]
    with pytest.raises(NotSaved, match=r'b\.yaml" could not be saved: in use'):
        save(*changes, within=game)
    assert snapshot(game) == {"a.yaml": b"old a", "b.yaml": b"old b"}


def test_a_file_in_the_way_of_a_folder_is_named_as_the_cause(game):
    with pytest.raises(NotSaved, match="a file is in the way of a folder"):
        save(FileChange(game / "a.yaml" / "de.po", None, b"new"), within=game)


def test_a_killed_runs_draft_is_cleared_away(game):
    (game / DRAFT).write_bytes(b"ne")
    (game / ".mine.saving").write_bytes(b"mine")
    save(FileChange(game / "a.yaml", b"old a", b"new a"), within=game)
    assert sorted(snapshot(game)) == [".mine.saving", "a.yaml", "b.yaml"]


def test_an_unfinished_save_does_not_overwrite_a_later_change(game):
    (game / DRAFT).write_bytes(b"new a")
    (game / ".printkit-journal").write_text(json.dumps([{"path": "a.yaml", "draft": DRAFT, "was": "3 1000"}]))
    finish_saving(game)
    assert snapshot(game) == {"a.yaml": b"old a", "a.yaml.unsaved": b"new a", "b.yaml": b"old b"}
