"""A game from a stranger stays in its folder, and within the limits that docs/safety.md states."""

import socket
import struct
import zipfile
import zlib
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

import printkit
from printkit.base import limits
from tests.support.art import svg
from tests.support.fonts import make_font
from tests.support.games import write_files


def with_template(template, cards=1):
    return {"deck.yaml": f"template: own\ngenerate: {{name: range({cards})}}", "templates/own.yaml": template}


@pytest.fixture
def outside(tmp_path):
    files = {"a.csv": "name\nHidden", "a.yaml": "cards: [Hidden]", "hidden.yaml": "front: {shape: circle}"}
    folder = write_files(tmp_path / "outside", files | {"a.svg": svg('<circle id="c" r="50"/>')})
    make_font(folder / "a.ttf")
    return folder


def link_to(target):
    def link(path):
        try:
            path.symlink_to(target)
        except OSError:
            pytest.skip("this account may not make symbolic links")

    return link


WAYS_OUT = {
    "spreadsheet": lambda outside: {"deck.yaml": "cards: ../../outside/a.csv"},
    "picture": lambda outside: {"deck.yaml": f"cards:\n- image: {outside / 'a.svg'}"},
    "back": lambda outside: {"deck.yaml": "back: ..\\..\\outside\\a.svg\ncards: [A]"},
    "font": lambda outside: {"deck.yaml": "theme: {fonts: {body: ../../outside/a.ttf}}\ncards: [A]"},
    "icon": lambda outside: {"deck.yaml": "theme: {icons: {own: ../../outside/a.svg}}\ncards: [{icon: own}]"},
    "template": lambda outside: {"deck.yaml": f"template: {outside / 'hidden'}\ncards: [A]"},
    "linked file": lambda outside: {"deck.yaml": link_to(outside / "a.yaml")},
    "linked folder": lambda outside: {"deck.yaml": "cards: data/a.csv", "data": link_to(outside)},
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_a_file_outside_is_refused_until_it_is_allowed(build, outside, way):
    problem = build(WAYS_OUT[way](outside)).problem
    assert f'--allow "{outside.resolve()}"' in problem.hint
    assert build(WAYS_OUT[way](outside), allow=[outside]).pdf.is_file()


def test_a_game_cannot_allow_itself_more_when_built_from_inside(tmp_path, monkeypatch, outside):
    files = {"a.yaml": "cards: ../outside/a.csv", "b.yaml": "template: hiden\ncards: [A]"}
    game = write_files(tmp_path / "game", files | {"printkit-settings.yaml": "allow: [../outside]"})
    link_to(outside)(game / "templates")
    monkeypatch.chdir(game)
    problems = {problem.file: problem for problem in printkit.check(".").problems}
    assert "leads outside" in problems["a.yaml"].message
    assert "hidden" not in problems["b.yaml"].hint


@pytest.mark.bomb
def test_a_drawing_cannot_bring_in_another_file(build, outside):
    entity = f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{(outside / "a.csv").as_uri()}">]>' + svg("&a;")
    for drawing in (svg('<circle r="1"/><use href="../../outside/a.svg#c"/>'), entity):
        problem = build({"deck.yaml": "cards: [{image: a.svg}]", "a.svg": drawing}).problem
        assert (problem.severity, "a.svg" in problem.message) == ("error", True)


def test_a_web_address_is_never_fetched(build):
    with socket.create_server(("127.0.0.1", 0)) as server:
        address = f"http://127.0.0.1:{server.getsockname()[1]}/a"
        drawing = svg(f'<style>@import "{address}.css";</style><circle r="9"/><image href="{address}.png"/>')
        for deck in (f'cards: "{address}.csv"', f'cards: [{{image: "{address}.png"}}]', "cards: [{image: a.svg}]"):
            assert build({"deck.yaml": deck, "a.svg": drawing}).problem.severity == "error"
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()


def test_nothing_in_a_game_runs_as_code(build, tmp_path):
    assert build({"deck.yaml": "cards: !!python/object/apply:os.mkdir [made]"}).files == []
    for reach in ("card.__class__", "''.__class__.__mro__", "range.__globals__", "cards | attr('index')"):
        assert build(with_template(f'front: {{text: "{{{{ {reach} }}}}"}}')).problem.severity == "error"
    assert not (tmp_path / "made").exists()
    assert "{{ 7*7 }}" in build({"deck.csv": "name,text\nA,{{ 7*7 }}"}).lines


def test_names_cannot_lead_out_of_the_output_folder(build, tmp_path):
    files = build({"deck.yaml": "title: ../../../x\ncards: [../../../x]"}, target="png", dpi=72).files
    written = {path for path in tmp_path.rglob("*") if path.is_file() and "cache" not in path.parts}
    assert files
    assert {path.name for path in written if not path.is_relative_to(tmp_path / "0" / "out")} == {"deck.yaml"}


def vast_picture(path):
    Image.new("1", (1, 1)).save(stream := BytesIO(), "PNG")
    data = stream.getvalue()
    header = b"IHDR" + struct.pack(">II", 12_500, 12_500) + data[24:29]
    path.write_bytes(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def vast_workbook(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/workbook.xml", bytes(limits.MOST_TEXT_BYTES + 1))


def vast_font(path):
    data = make_font(path).read_bytes()
    path.write_bytes(data[:16] + struct.pack(">I", limits.MOST_FONT_BYTES + 1) + data[20:])


ALIASES = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
LOOP = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
PAST_A_LIMIT = {
    "50,000 cards": {"a.yaml": "cards: [{copies: 30000}]", "b.yaml": "cards: [{copies: 20001}]"},
    "limit of 32 MB": {"deck.yaml": lambda path: path.write_bytes(b"#" * (limits.MOST_TEXT_BYTES + 1))},
    "32 MB": {"deck.xlsx": vast_workbook},
    "2,000,000 lines": {"deck.csv": "\n" * (limits.MOST_LINES + 1)},
    "64 levels": {"deck.yaml": "cards: " + "[" * 65 + "]" * 65},
    "1,000,000 values": {"deck.yaml": ALIASES + "cards: *a12"},
    "150 megapixels": {"deck.yaml": "cards: [{image: a.png}]", "a.png": vast_picture},
    "128 MB": {"deck.yaml": "theme: {fonts: {body: a.woff2}}\ncards: [A]", "a.woff2": vast_font},
    "uses itself": with_template("front: {use: own}\nbox: {use: own}"),
    "too much work": with_template(f'front: {{text: "{LOOP}"}}'),
    "too large": with_template('front: {text: "{{ 9 ** 9 ** 9 }}"}'),
    "100,000 items": with_template("front: {text: \"{{ 'a' * 10 ** 9 }}\"}"),
    "20,000 boxes": with_template("front: {stack: [{for: a in range(99999), shape: circle}]}"),
    "2,000,000 characters": with_template("front: {text: \"{{ ' ' * 99999 }}\"}", cards=30),
}


@pytest.mark.bomb
@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_game_past_a_limit_is_refused(build, limit):
    result = build(PAST_A_LIMIT[limit])
    assert result.files == []
    assert limit in result.problems[0].message


def test_the_manual_states_every_limit():
    manual = (Path(__file__).parents[2] / "docs" / "safety.md").read_text(encoding="utf-8")
    for name, limit in vars(limits).items():
        if name.isupper():
            assert (f" {limit // 2**20} MB" if name.endswith("BYTES") else f" {limit:,} ") in manual, name
