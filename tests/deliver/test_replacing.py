import errno
import json
import os
from pathlib import Path

import pytest

from printkit.base.problems import PrintkitError
from printkit.deliver.staging import replacing
from tests.support.kits import build, deck, document, manifest, snapshot


@pytest.fixture
def earlier(out):
    delivery = build(out, deck(2), document())
    (delivery.folder / "notes.txt").write_text("mine")
    return delivery.folder


def test_the_same_input_gives_the_same_bytes(out, earlier):
    before = snapshot(out)
    build(out, deck(2), document())
    assert snapshot(out) == before
    assert json.loads(before["game/home/manifest.json"])["format"] == 1
    assert before["game/home/CREDITS.txt"] == b"Made for a test.\n"


def test_only_printkits_own_stale_files_are_removed(out, earlier):
    build(out, deck(name="spells"))
    assert sorted(snapshot(earlier)) == ["CREDITS.txt", "manifest.json", "notes.txt", "spells.pdf"]


def test_stale_pictures_go_and_the_users_stay(out):
    folder = build(out, deck(3, backs=False), target="png", dpi=10).files[0].path
    (folder / "mine.png").write_text("mine")
    build(out, deck(1, backs=False), target="png", dpi=10)
    assert sorted(snapshot(folder)) == ["card-0.png", "mine.png", "quantities.csv"]


def test_building_one_component_keeps_the_others_and_drops_the_kit(out, earlier):
    files = manifest(build(out, deck(5), whole=False))
    assert sorted(files) == ["CREDITS.txt", "cards.pdf", "sheet.pdf"]
    assert files["cards.pdf"]["count"] == 5
    assert sorted(snapshot(earlier)) == sorted([*files, "manifest.json", "notes.txt"])


def test_a_suffix_leaves_the_full_files_alone(out, earlier):
    before = snapshot(earlier)
    build(out, deck(1), document(), suffix="-changed")
    files, after = manifest(build(out, deck(1), suffix="-changed")), snapshot(earlier)
    assert set(after) - set(before) == {"cards-changed.pdf"}
    assert all(after[name] == before[name] for name in ("cards.pdf", "sheet.pdf", "game-kit.pdf"))
    assert set(files) == set(after) - {"manifest.json", "notes.txt"}


@pytest.mark.parametrize(
    "text", ["", "[]", '{"format": 1, "files": [7]}', '{"format": 1, "files": [{"path": "../keep"}]}']
)
def test_a_damaged_manifest_removes_nothing(out, earlier, text):
    (earlier.parent / "keep").write_text("mine")
    (earlier / "manifest.json").write_text(text)
    build(out, deck())
    assert (earlier.parent / "keep").exists()
    assert (earlier / "sheet.pdf").exists()


def test_a_full_disk(out, earlier, monkeypatch):
    def fill(pages, path, options):
        path.write_bytes(b"%PDF")
        raise OSError(errno.ENOSPC, "No space left on device")

    before = snapshot(out)
    monkeypatch.setattr("printkit.export.pdf.write_pdf", fill)
    with pytest.raises(PrintkitError, match="the disk is full"):
        build(out, deck(4))
    with pytest.raises(PrintkitError, match="the disk is full"):
        build(out / "new", deck(4))
    assert snapshot(out) == before


def test_a_read_only_folder(out, earlier, monkeypatch):
    make = os.mkdir

    def refuse(path, *rest):
        if not Path(path).exists():
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        make(path, *rest)

    before = snapshot(out)
    monkeypatch.setattr(os, "mkdir", refuse)  # permissions would not stop an administrator
    with pytest.raises(PrintkitError, match="not allowed to write"):
        build(out, deck(4))
    assert snapshot(out) == before


def test_a_pdf_held_open_by_a_viewer(out, earlier, monkeypatch):
    move = os.replace

    def refuse(source, destination):
        if Path(destination) == earlier / "sheet.pdf":
            raise PermissionError(errno.EACCES, "in use", str(source), None, str(destination))
        move(source, destination)

    before = snapshot(out)
    monkeypatch.setattr(os, "replace", refuse)
    with pytest.raises(PrintkitError, match=r'"sheet\.pdf" .* cannot be replaced') as caught:
        build(out, deck(4), document(2))
    assert "close any program" in caught.value.hint
    assert snapshot(out) == before


@pytest.mark.parametrize("step", range(1, 7))
def test_ctrl_c_at_any_step_of_the_swap(out, earlier, monkeypatch, step):
    move, moves = os.replace, []

    def interrupt(source, destination):
        move(source, destination)
        moves.append(source)
        if len(moves) == step:
            raise KeyboardInterrupt

    before = snapshot(out)
    monkeypatch.setattr(os, "replace", interrupt)
    with pytest.raises(KeyboardInterrupt):
        build(out, deck(4), deck(name="spells"))
    assert snapshot(out) == before


def test_a_second_build_is_refused(out, earlier):
    with replacing(earlier) as first:
        first.path("cards.pdf").write_text("first")
        with pytest.raises(PrintkitError, match="another build"):
            build(out, deck(4))
        first.commit()
    assert (earlier / "cards.pdf").read_text() == "first"


def test_things_in_the_way(out, earlier):
    (earlier / "spells.pdf").mkdir()
    before = snapshot(out)
    with pytest.raises(PrintkitError, match="in the way"):
        build(out, deck(name="spells"))
    with pytest.raises(PrintkitError, match="in the way"):
        build(earlier / "notes.txt", deck())
    assert snapshot(out) == before


def test_a_link_out_of_the_output_folder_is_refused(out, earlier, tmp_path_factory):
    elsewhere = earlier.parent.rename(tmp_path_factory.mktemp("elsewhere") / "moved")
    earlier.parent.symlink_to(elsewhere)
    before = snapshot(elsewhere)
    with pytest.raises(PrintkitError, match="leads out of the output folder"):
        build(out, deck(name="spells"))
    assert snapshot(elsewhere) == before
