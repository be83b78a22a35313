"""The command, and what its server does and does not give out."""

import json
import socket
import sys
from io import BytesIO

import pypdfium2
import pytest
from click.testing import CliRunner
from PIL import Image, ImageChops, ImageStat

import printkit
from printkit.cli.main import main
from printkit.preview import server
from tests.preview.running import interrupt, previewing
from tests.preview.sample import TOO_LONG, write_game


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a shell script and SIGINT")
def test_it_opens_a_browser_takes_content_options_and_stops_with_a_page_open(tmp_path):
    write_game(tmp_path / "game")
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "opened $1"\n')
    browser.chmod(0o755)
    options = ("--players", "5", "--size", "tarot", "--paper", "a4")
    with previewing(tmp_path, "game", *options, environment={"BROWSER": str(browser)}) as preview:
        assert preview.process.stdout.readline() == f"opened {preview.address}\n"
        potions, _, coins, rules = preview.state_when()["parts"]
        assert (potions["width"], coins["count"], round(rules["width"])) == (2.75 * 72, "10 tokens", 595)
        preview.edit("game/game.yaml", "max: 5", "max: 4")
        refused = preview.state_when(lambda state: state["problems"])
        assert "5" in refused["problems"][0]["message"]
        assert [part["held"] for part in refused["parts"]] == [True] * 4
        with socket.create_connection(("127.0.0.1", preview.port)) as page:
            page.sendall(b"GET /events HTTP/1.1\r\nHost: localhost\r\n\r\n")
            assert page.recv(12) == b"HTTP/1.1 200"
            assert interrupt(preview) == (0, "Potions: no problems. Press Ctrl+C to stop.\n\nStopped.\n")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["browser", "game"]


def test_an_unknown_game_is_wrong_usage():
    result = CliRunner().invoke(main, ["preview", "no-such-game", "--no-open"])
    assert (result.exit_code, 'no game or file called "no-such-game"' in result.stderr) == (2, True)


def test_a_port_in_use_is_an_error_only_if_it_was_asked_for(tmp_path, monkeypatch):
    write_game(tmp_path / "game")
    with server.listen(0) as taken:
        host, port = taken.getsockname()
        result = CliRunner().invoke(main, ["preview", str(tmp_path / "game"), "--no-open", "--port", str(port)])
        monkeypatch.setattr(server, "USUAL_PORT", port)
        with server.listen(None) as other:
            assert other.getsockname()[1] != port
            assert other.getsockname()[0] == host == "127.0.0.1"
    assert (result.exit_code, f"port {port} is in use" in result.stderr) == (1, True)


@pytest.mark.parametrize("path", ["/", "/events", "/static/main.js", "/pdf/potions.pdf"])
def test_other_host_names_are_refused(served, path):
    for host in ("example.test", f"example.test:{served.port}", "localhost.example.test", "127.0.0.1.example.test", ""):
        assert served.ask(path, host=host).status == 400


def test_its_own_names_are_accepted_and_other_sites_may_not_embed_it(served):
    answer = served.ask("/", host=f"localhost:{served.port}")
    assert answer.status == 200
    assert answer.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert answer.headers["Cross-Origin-Resource-Policy"] == "same-origin"


@pytest.mark.parametrize(
    "path",
    [
        "/game/game.yaml",
        "/art/orb.png",
        "/static/../app.py",
        "/static/%2e%2e/app.py",
        "/static/",
        "/pdf/..%2Fgame%2Fpotions.pdf",
        "/pdf/nothing.pdf",
        "/pictures/orb/100.png",
        "/statistics/rules",
    ],
)
def test_no_other_file_is_served(served, path):
    assert served.ask(path).status == 404


def test_a_senseless_request_for_looks_is_refused(served):
    for body in ("{", "3", "[[1]]", '[["potions", "first", "front"]]', json.dumps([["potions", 0, "front"]] * 1001)):
        assert served.ask("/looks", body).status == 400
    faces = [("potions", -1), ("potions", 99), ("nothing", 0), ("relics", 0, "back"), ("rules", 0, "back")]
    assert [served.look(*face) for face in faces] == [None] * 5


def test_pdfs_are_what_build_writes_and_pictures_are_what_they_hold(preview, tmp_path):
    assert printkit.build(preview.folder / "game", out=tmp_path).ok
    built = tmp_path / "game" / "home"
    for name in ("potions.pdf", "game-kit.pdf"):
        assert preview.ask(f"/pdf/{name}").body == (built / name).read_bytes()
    files = json.loads((built / "manifest.json").read_text("utf-8"))["files"]
    spot = next(file for file in files if file["path"] == "potions.pdf")["cards"][0]["front"]
    with pypdfium2.PdfDocument(built / "potions.pdf") as pdf:
        page = pdf[spot["page"] - 1].render(scale=2).to_pil().convert("RGB")
    left, top = round(spot["x"] * 2), round(spot["y"] * 2)
    printed = page.crop((left, top, left + 360, top + 504))

    def difference(index):
        shown = Image.open(BytesIO(preview.ask(f"/pictures/{preview.look('potions', index)}/396.png").body))
        return max(ImageStat.Stat(ImageChops.difference(shown.crop((18, 18, 378, 522)), printed)).mean)

    assert difference(0) < 0.3 < 1 < difference(1)


def test_there_is_no_pdf_of_a_card_that_would_print_wrong(preview):
    preview.edit("game/potions.yaml", "Regain three.", TOO_LONG)
    answer = preview.ask("/pdf/potions.pdf")
    assert (answer.status, b"game/potions.yaml:4: " in answer.body) == (409, True)
