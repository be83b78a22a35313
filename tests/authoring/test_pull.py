"""printkit pull, against a server of the test's own that stands in for Google."""

import threading
import urllib.request
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from printkit.authoring import google_sheets
from tests.support.games import run, write_files

ADDRESS = "https://docs.google.com/spreadsheets/d/1aB-c_9/edit?usp=sharing#gid=42"
OLD = "name,text\nFox,Run.\nOwl,Look.\nElk,Stand.\n"
NEW = b"name,text\nFox,Run.\nOwl,Hoot.\nBee,Sting.\n"


@pytest.fixture
def google(monkeypatch):
    """Every https request goes to it, whatever its host. `replies` are given in turn."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.headers["Host"] + self.path)
            if (reply := server.replies.pop(0)) is None:
                server.is_over.wait()
                return
            status, headers, body = reply
            self.send_response(status)
            for key, value in ({"Content-Length": len(body)} | headers).items():
                self.send_header(key, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    def to_the_stand_in(handler, request):
        return handler.do_open(lambda _, timeout: HTTPConnection(*server.server_address, timeout=timeout), request)

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    server.asked, server.replies, server.is_over = [], [], threading.Event()
    monkeypatch.setattr(urllib.request, "getproxies", dict)
    monkeypatch.setattr(urllib.request.HTTPSHandler, "https_open", to_the_stand_in)
    monkeypatch.setattr(urllib.request.HTTPHandler, "http_open", to_the_stand_in)
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    yield server
    server.is_over.set()
    server.shutdown()
    server.server_close()


def game(folder, address=ADDRESS, file="cards.csv"):
    return write_files(folder / "game", {"cards.yaml": f"cards: {file}\npull: '{address}'", "cards.csv": OLD})


def test_a_sheet_replaces_the_data_file_and_the_changed_cards_are_named(google, tmp_path):
    moved = {"Location": "https://doc-0s-sheets.googleusercontent.com/export/x"}
    google.replies += [(307, moved, b""), (200, {"Content-Type": "text/csv"}, NEW)]
    result = run("pull", game(tmp_path))
    assert google.asked == [
        "docs.google.com/spreadsheets/d/1aB-c_9/export?format=csv&gid=42",
        "doc-0s-sheets.googleusercontent.com/export/x",
    ]
    assert (result.exit_code, (tmp_path / "game" / "cards.csv").read_bytes()) == (0, NEW)
    lines = result.output.splitlines()
    said = {word: next(line for line in lines if word in line) for word in ("changed", "new", "gone")}
    assert ("Owl" in said["changed"], "Bee" in said["new"], "Elk" in said["gone"]) == (True, True, True)
    assert "Fox" not in result.output


def test_the_changed_cards_are_named_as_the_deck_names_them(google, tmp_path):
    deck = f"cards: cards.csv\nrename: {{Beast: name, Title: rank}}\npull: '{ADDRESS}'"
    folder = write_files(tmp_path / "game", {"cards.yaml": deck, "cards.csv": "Title,Beast\nSir,Fox\nDame,Owl\n"})
    google.replies.append((200, {}, b"Title,Beast\nSir,Fox\nLady,Owl\n"))
    assert run("pull", folder).output == "cards: 1 changed: Owl\n"


@pytest.mark.parametrize(("in_game", "in_deck"), [("language: pl", ""), ("title: Beasts", "encoding: cp1250")])
def test_the_old_file_is_read_in_the_encoding_that_a_build_would_use(google, tmp_path, in_game, in_deck):
    deck = f"cards: cards.csv\n{in_deck}\npull: '{ADDRESS}'"
    folder = write_files(tmp_path / "game", {"game.yaml": in_game, "cards.yaml": deck})
    sheet = "name,text\nŻółw,Idź.\n"
    (folder / "cards.csv").write_bytes(sheet.encode("cp1250"))
    google.replies.append((200, {}, sheet.encode()))
    assert run("pull", folder).output == "cards: nothing changed\n"


def test_a_published_sheet_makes_a_file_that_was_not_there(google, tmp_path):
    google.replies.append((200, {}, NEW))
    folder = game(tmp_path, "https://docs.google.com/spreadsheets/d/e/2PACX-1/pubhtml", "new.csv")
    assert "printkit pull" in run("check", folder).output
    assert run("pull", folder).exit_code == 0
    assert (google.asked, (folder / "new.csv").read_bytes()) == (
        ["docs.google.com/spreadsheets/d/e/2PACX-1/pub?output=csv"],
        NEW,
    )


@pytest.mark.bomb
@pytest.mark.parametrize(
    ("reply", "said"),
    [
        ((401, {}, b""), "not shared"),
        ((302, {"Location": "https://accounts.google.com/ServiceLogin"}, b""), "sign-in"),
        ((200, {"Content-Type": "text/html"}, b"Sign in"), "web page"),
        ((200, {}, b"<!DOCTYPE html><p>Sign in"), "web page"),
        ((404, {}, b""), "no such sheet"),
        ((500, {}, b""), "error 500"),
        ((302, {"Location": "https://docs.google.com.example/x"}, b""), "leads away"),
        ((302, {"Location": "http://docs.google.com/x"}, b""), "leads away"),
        ((200, {"Content-Length": 500}, NEW), "stopped arriving"),
        ((200, {}, NEW * 100), "larger than the limit"),
        ((200, {}, b""), "cannot be used"),
        (None, "did not answer"),
    ],
)
def test_after_a_bad_reply_the_old_file_is_whole(google, tmp_path, monkeypatch, reply, said):
    monkeypatch.setattr(google_sheets, "MOST_TEXT_BYTES", 1000)
    if reply is None:
        monkeypatch.setattr(google_sheets, "MOST_PULL_SECONDS", 0.1)
    google.replies.append(reply)
    result = run("pull", game(tmp_path))
    assert said in result.output
    assert "cards.yaml:2" in result.output
    assert (result.exit_code, len(google.asked), (tmp_path / "game" / "cards.csv").read_text()) == (1, 1, OLD)


@pytest.mark.parametrize(
    "address",
    [
        "https://sheets.example/spreadsheets/d/1",
        "http://docs.google.com/spreadsheets/d/1",
        "https://docs.google.com@sheets.example/spreadsheets/d/1",
        "https://docs.google.com.example/spreadsheets/d/1",
        "https://docs.google.com/document/d/1",
    ],
)
def test_no_other_address_is_asked(google, tmp_path, address):
    result = run("pull", game(tmp_path, address))
    assert (result.exit_code, google.asked) == (1, [])
    assert "not the address of a Google Sheet" in result.output


def test_nothing_is_written_outside_the_game(google, tmp_path):
    result = run("pull", game(tmp_path, file="../theirs.csv"))
    assert (result.exit_code, google.asked, (tmp_path / "theirs.csv").exists()) == (1, [], False)


def test_a_build_never_pulls(google, tmp_path):
    assert (run("build", game(tmp_path), "--out", tmp_path / "out").exit_code, google.asked) == (0, [])
