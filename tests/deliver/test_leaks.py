"""No output holds what a camera or an editor wrote into a picture, or a path from this computer."""

import json
import shutil
from io import BytesIO

import pytest
from PIL import Image

import printkit
from printkit.base.folders import ASSETS
from printkit.deliver.targets import target_names
from tests.support.games import write_files
from tests.support.marked_pictures import SECRET, holds, marked_pictures, saved, scene
from tests.support.pdf import open_pdf

HOME = "Priv4te"  # the folder that the game, its pictures and its output are in
PICTURES = marked_pictures()
PASSED_THROUGH = ["plain", "progressive", "restarts", "grey", "rgb", "stereo", "thumbnail"]
SMALL = "front: {padding: 6mm, columns: 4, grid: [{for: file in card.files, image: '{{ file }}', height: 8mm}]}"
DRAFTED = ["home", "fold", "single", "png"]


@pytest.fixture
def game(tmp_path):
    """Its pictures lie outside it, and are named by their whole paths."""
    home = tmp_path / HOME
    (home / "photos").mkdir(parents=True)
    for name, data in PICTURES.items():
        (home / "photos" / name).write_bytes(data)
    paths = [(home / "photos" / name).as_posix() for name in PICTURES]
    cards = [{"files": paths, "back": {"icon": paths[0]}}]
    files = {
        "game/game.yaml": "title: Pets\ncredits: {designer: Me}",
        "game/cards.yaml": json.dumps({"template": "small", "cards": cards}),
        "game/templates/small.yaml": SMALL,
        "game/rules.yaml": f"sections: {json.dumps((home / 'photos/rules.md').as_posix())}",
        "photos/rules.md": f'Pat the dog.\n\n![{paths[-3]}](<{paths[-3]}> "20mm")',
    }
    return write_files(home, files) / "game"


def outputs(game, **options):
    out = game.parent / "out"
    result = printkit.build(game, out=out, allow=(game.parent / "photos",), **options)
    assert result.files, result.problems
    return {path: path.read_bytes() for path in out.rglob("*") if path.is_file()}


def leaking(files, words):
    return [path.name for path, data in files.items() if holds(data, words)]


@pytest.mark.parametrize("name", PICTURES)
def test_the_search_finds_the_secret_in_each_picture(name):
    assert holds(PICTURES[name], SECRET)
    assert not holds(saved(scene(), "PNG"), SECRET)


def test_the_search_finds_what_a_pdf_prints_or_says_of_itself(tmp_path):
    write_files(tmp_path, {"deck.yaml": f"title: Żubr {HOME}\ncards: [{{name: Dog, text: {SECRET}}}]"})
    pdf = printkit.build(tmp_path / "deck.yaml", out=tmp_path / "out", target="single").files[0].path.read_bytes()
    assert SECRET.encode() not in pdf
    assert holds(pdf, SECRET)
    assert holds(pdf, HOME)


@pytest.mark.parametrize("target", target_names())
def test_no_target_leaks(game, target):
    size = "5x3in" if target == "avery-5388" else None
    files = outputs(game, target=target, size=size)
    assert leaking(files, SECRET) == []
    saved_objects = ["cards.json", "game.json", "rules.json"] if target == "tabletop-simulator" else []
    assert sorted(leaking(files, HOME)) == saved_objects


def test_tabletop_simulator_has_no_local_address_once_it_has_a_public_one(game):
    assert leaking(outputs(game, target="tabletop-simulator", base_url="https://example.org/pets"), HOME) == []


def test_a_users_own_target_and_profile_are_not_named_by_their_paths(game):
    write_files(game.parent, {"mine.yaml": "extends: shop"})
    profile = shutil.copy(ASSETS / "profiles/TR003_240.icc", game.parent)
    files = outputs(game, target=str(game.parent / "mine.yaml"), icc=profile)
    assert "job-ticket.pdf" in [path.name for path in files]
    assert leaking(files, HOME) == []


@pytest.mark.parametrize("target", DRAFTED)
def test_a_draft_does_not_print_the_paths_in_its_errors(game, target):
    missing = (game.parent / "photos/gone.jpg").as_posix()
    write_files(game, {"faulty.yaml": json.dumps({"cards": [{"image": missing}, {"image": f"{game.parent}/x.png"}]})})
    files = outputs(game, target=target, draft=True)
    assert any("faulty" in path.as_posix() for path in files)
    assert leaking(files, SECRET) + leaking(files, HOME) == []


@pytest.mark.parametrize("name", PASSED_THROUGH)
def test_a_jpeg_keeps_its_own_pixels(tmp_path, name):
    original = PICTURES[f"{name}.jpg"]
    (tmp_path / "dog.jpg").write_bytes(original)
    write_files(tmp_path, {"deck.yaml": "cards: [{name: Dog, image: dog.jpg}]"})
    result = printkit.build(tmp_path / "deck.yaml", out=tmp_path / "out", target="single")
    with open_pdf(result.files[0].path) as pdf:
        streams = [item for item in pdf.objects if hasattr(item, "get") and item.get("/Filter") == "/DCTDecode"]
        (embedded,) = [stream.read_raw_bytes() for stream in streams]
    with Image.open(BytesIO(embedded)) as printed, Image.open(BytesIO(original)) as source:
        assert printed.tobytes() == source.tobytes()
        assert {marker for marker, _ in printed.applist} <= {"APP0", "APP14"}
