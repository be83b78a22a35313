"""Whom the editor answers, and what it refuses."""

import json

import pytest

from printkit.base.limits import MOST_UPLOAD_BYTES
from tests.preview.running import previewing
from tests.support.games import write_files

RETITLE = json.dumps({"do": "setting", "deck": "wares", "route": ["title"], "value": "Goods", "was": ""})


def post(editor, path, body, **headers):
    usual = {"origin": f"http://127.0.0.1:{editor.port}", "content_type": "application/json"}
    return editor.ask(path, body, **{name: value for name, value in (usual | headers).items() if value})


def files(editor):
    return {path: path.read_bytes() for path in editor.folder.rglob("*") if path.is_file()}


def test_it_answers_only_with_its_secret_and_only_to_its_own_page(editor):
    before, own = files(editor), f"{editor.secret}/edit"
    assert editor.address.startswith("http://127.0.0.1:") and len(editor.secret) > 20
    for path in ("/", "/events", "/static/main.js", "/pdf/wares.pdf", f"{editor.secret[:-1]}/", f"{editor.secret}x/"):
        assert editor.ask(path).status == 403
    refused = [
        post(editor, "/edit", RETITLE),
        post(editor, own, RETITLE, origin=""),
        post(editor, own, RETITLE, origin="null"),
        post(editor, own, RETITLE, origin="http://example.test"),
        post(editor, own, RETITLE, sec_fetch_site="same-site"),
        editor.ask(f"{editor.secret}/text?name=game.yaml", sec_fetch_site="cross-site"),
        post(editor, own, RETITLE, host="example.test", origin="http://example.test"),
    ]
    assert ([answer.status for answer in refused], files(editor)) == ([403] * 6 + [400], before)
    assert post(editor, own, RETITLE).status == 200
    assert (editor.folder / "game" / "wares.yaml").read_text() == "title: Goods\ncards: wares.csv\n"


def test_a_folder_of_markdown_opens_at_its_first_file(tmp_path):
    write_files(tmp_path / "book", {"a.md": "# Setup\n\nDeal.", "b.md": "# Play\n\nGo."})
    with previewing(tmp_path, "book", "--no-open", verb="edit") as editor:
        editor.state_when(lambda state: state["title"] == "Book")
        answer = editor.ask(f"{editor.secret}/deck/book")
    assert json.loads(answer.body)["file"] == "a.md"


def test_the_preview_stays_read_only(served):
    assert [post(served, path, RETITLE).status for path in ("/edit", "/undo", "/start", "/printed")] == [404] * 4


@pytest.mark.bomb
@pytest.mark.parametrize(
    ("path", "body", "words"),
    [
        ("/text?name=../outside.yaml", None, "outside the game's folder"),
        ("/picture?name=../outside.png", None, "outside the game's folder"),
        ("/edit?do=upload&name=run.sh", b"echo", "not a picture or a font"),
        ("/edit?do=upload&name=huge.png", MOST_UPLOAD_BYTES + 1, "larger than the limit"),
        ("/edit", "[", "does not know that request"),
        ("/edit", '{"do": "text", "file": "a.yaml", "value": "\\ud800", "was": ""}', "does not know that request"),
        ("/print", '{"target": "../outside.yaml"}', "does not know that target"),
        ("/print", '{"target": "home", "lang": "../outside"}', "language"),
        ("/start", '{"template": "starter", "title": "Other"}', "open already"),
    ],
)
def test_what_is_refused_says_why_and_changes_nothing(served_editor, path, body, words):
    editor = served_editor
    (editor.folder / "outside.yaml").write_text("kept")
    before, kind = files(editor), "application/json" if isinstance(body, str) else "application/octet-stream"
    answer = post(editor, editor.secret + path, bytes(body) if isinstance(body, int) else body, content_type=kind)
    assert (answer.status, words in json.loads(answer.body)["message"], files(editor)) == (409, True, before)
