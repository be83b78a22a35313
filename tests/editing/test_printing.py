"""The editor's downloads, and marking their cards as printed."""

import re
import tempfile
import zipfile
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import anyio
import pikepdf
import pytest
from PIL import Image

import printkit
from printkit.base.problems import PrintkitError
from printkit.base.refusals import Conflict, Refusal
from printkit.deliver.targets import target_names
from printkit.editor import tabletop_pictures
from printkit.editor.vocabulary import vocabulary
from printkit.pipeline.request import Request
from tests.support.games import edit, placed_cards, run
from tests.support.pdf import page_texts

GAME = {
    "deck.yaml": "back: {text: Mine}\ncards:\n- {name: Imp, text: Bites., copies: 2}\n- {name: Ogre, text: Stomps.}\n",
    "wares.yaml": "cards: [Rope]",
    "rules.yaml": "sections: [Play.]",
}
ALL = ["Imp", "Imp", "Ogre", "Rope"]


@pytest.fixture
def mine(desk):
    made = desk(GAME, is_undone=False)
    yield made
    made.editor.printer.close()


def build(mine, game="game", **asked):
    options = {"dpi": 20} if asked.get("target") in ("png", "tabletop-simulator") else {}
    return mine.editor.printer.build(Request(game), {"target": "home", "options": options} | asked)


def save(mine, name, **asked):
    """Makes the files, and downloads one of them, or all as "zip"."""
    built = build(mine, **asked)
    if name == "zip":
        return mine.editor.printer.archive(built["build"])
    index = [file["name"] for file in built["files"]].index(name)
    return mine.editor.printer.download(built["build"], index)


def mark(mine, **asked):
    return " ".join(mine.editor.mark_printed(asked)["notes"])


def unprinted(**options):
    result = printkit.build("game", changed=True, **options)
    assert result.ok, result.problems
    return [card["name"] for file in result.files for card in placed_cards(file.path.parent, file.path.stem)]


@pytest.mark.parametrize(
    ("name", "asked", "left"),
    [
        ("zip", {}, []),
        ("game-kit.pdf", {}, []),
        ("deck.pdf", {}, ["Rope"]),
        ("rules.pdf", {}, ALL),
        ("zip", {"components": ["rules"]}, ALL),
        ("zip", {"components": ["wares"]}, ["Imp", "Imp", "Ogre"]),
        ("deck-only.pdf", {"only": ["Imp"]}, ["Imp", "Ogre", "Rope"]),
        ("deck-fronts.pdf", {"options": {"separate_backs": True}}, ["Rope"]),
        ("deck-backs.pdf", {"options": {"separate_backs": True}}, ALL),
        ("game-cards-2.5x3.5in.pdf", {"options": {"share_sheets": True, "backs": False}}, []),
        ("wares.pdf", {"target": "shop"}, ["Imp", "Imp", "Ogre"]),
        ("zip", {"target": "png", "components": ["deck"]}, ["Rope"]),
        ("zip", {"target": "tabletop-simulator"}, ALL),
    ],
)
def test_only_the_cards_in_a_saved_file_are_marked(mine, name, asked, left):
    save(mine, name, **asked)
    mark(mine)
    assert unprinted() == left


@pytest.mark.parametrize(
    ("asked", "length"), [({}, 842), ({"options": {"paper": "letter"}}, 792), ({"target": "drivethrucards"}, 270)]
)
def test_the_paper_that_the_editor_was_started_with_is_the_usual_one(mine, asked, length):
    printer = mine.editor.printer
    built = printer.build(Request.of("game", paper="a4"), {"target": "home", "components": ["wares"]} | asked)
    with pikepdf.open(BytesIO(printer.download(built["build"], 0))) as pdf:
        assert round(max(pdf.pages[0].MediaBox)) == length


def test_files_that_were_only_looked_at_are_not_marked(mine):
    build(mine)
    assert "Nothing is marked" in mark(mine)
    assert not Path("game/printed.json").exists()


def test_a_file_can_still_be_saved_just_after_the_next_build_but_not_later(mine):
    first = build(mine, components=["wares"])["build"]
    build(mine)
    assert "Rope" in page_texts(mine.editor.printer.download(first, 0))[0]
    build(mine)
    with pytest.raises(Refusal, match="replaced"):
        mine.editor.printer.download(first, 0)


def test_a_file_that_was_saved_and_not_printed_can_be_left_out(mine):
    save(mine, "deck.pdf")
    save(mine, "wares.pdf")
    deck, wares = mine.editor.saved_files.described()
    assert (deck["holds"], wares["holds"]) == ("3 cards of deck", "1 card of wares")
    assert mark(mine, leftOut=[deck["number"]]) == "Marked as printed: 1 card of wares."
    assert unprinted() == ["Imp", "Imp", "Ogre"]


def test_the_pdf_beside_the_cards_counts_as_saved(mine):
    anyio.run(mine.editor.live.pdf, "wares")
    mark(mine)
    assert unprinted() == ["Imp", "Imp", "Ogre"]


def test_a_card_that_is_saved_twice_or_marked_twice_counts_once(mine):
    for name in ("deck-only.pdf", "zip"):
        save(mine, name, only=["Imp"])
    assert "1 card of deck (Imp)" in mark(mine)
    assert "Nothing is marked" in mark(mine)
    assert unprinted() == ["Imp", "Ogre", "Rope"]


def test_an_edit_since_the_file_was_saved_is_not_marked(mine):
    Image.new("RGB", (900, 900), "red").save("game/rope.png")
    edit(Path("game/wares.yaml"), "Rope", "{name: Rope, image: rope.png}")
    save(mine, "game-kit.pdf")
    mine.set("Ogre", "text", "Roars.")
    Image.new("RGB", (900, 900), "blue").save("game/rope.png")
    build(mine)  # as the page does after each change
    mark(mine)
    assert unprinted() == ["Ogre", "Rope"]


def test_marking_a_reprint_brings_its_deck_up_to_date_and_no_other(mine):
    save(mine, "zip")
    mark(mine)
    edit(Path("game/deck.yaml"), "Stomps.", "Roars.")
    edit(Path("game/wares.yaml"), "Rope", "Twine")
    save(mine, "deck-changed.pdf", changed=True)
    assert "1 card of deck (Ogre)" in mark(mine)
    assert unprinted() == ["Twine"]
    assert [note for note in printkit.build("game", changed=True).notes if "Take" in note] == [
        "Take out of wares: Rope"
    ]


def test_a_draft_marks_its_sound_cards_and_keeps_the_record_of_the_others(mine):
    save(mine, "zip")
    mark(mine)
    edit(Path("game/deck.yaml"), "Bites.", "Nips.")
    edit(Path("game/deck.yaml"), "Stomps.", "long " * 500)
    save(mine, "deck-draft.pdf", draft=True)
    assert "2 cards of deck (Imp)" in mark(mine)
    edit(Path("game/deck.yaml"), "long " * 500, "Stomps.")
    assert unprinted() == []


def test_an_edition_is_marked_in_its_own_record(mine):
    run("translate", "game", "de")
    po = Path("game/translations/de.po")
    po.write_text(re.sub(r'msgid (".+")\nmsgstr ""', r"msgid \1\nmsgstr \1", po.read_text("utf-8")), "utf-8")
    save(mine, "deck.pdf", lang="de")
    assert "3 cards of deck in the de edition" in mark(mine)
    assert (unprinted(lang="de"), unprinted()) == (["Rope"], ALL)


def test_marking_is_undone_and_redone_exactly(mine):
    save(mine, "wares.pdf")
    mark(mine)
    first = mine.files()
    save(mine, "deck.pdf")
    mark(mine)
    second = mine.files()
    mine.editor.step(is_back=True)
    assert mine.files() == first
    assert [saved["name"] for saved in mine.editor.saved_files.described()] == ["deck.pdf"]
    mine.editor.step(is_back=False)
    assert (mine.files(), mine.editor.saved_files.described()) == (second, [])
    for _ in range(2):
        mine.editor.step(is_back=True)
    assert not Path("game/printed.json").exists()
    mark(mine)
    assert unprinted() == []


def test_undo_leaves_a_record_that_has_changed_since(mine):
    save(mine, "wares.pdf")
    mark(mine)
    edit(Path("game/printed.json"), "Rope", "Twine")
    with pytest.raises(Conflict):
        mine.editor.step(is_back=True)
    assert "Twine" in mine["printed.json"]


def test_marking_does_not_follow_a_link_out_of_the_game(mine):
    try:
        Path("game/printed.json").symlink_to("../outside.json")
    except OSError:
        pytest.skip("this account may not make symbolic links")
    save(mine, "deck.pdf")
    with pytest.raises(PrintkitError, match="leads outside"):
        mark(mine)
    assert not Path("outside.json").exists()


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tabletop_pictures, "user_data_path", lambda *_, **__: tmp_path / "my données")


def files_named_by(saved_object):
    addresses = re.findall(r'"(file:[^"]+)"', saved_object.decode())
    paths = [Path(url2pathname(urlsplit(address).path)) for address in addresses]
    return {path: path.read_bytes() for path in paths}


def test_a_tabletop_download_keeps_its_pictures_after_other_builds_and_after_the_editor_stops(mine):
    Path("game/book.yaml").write_text("booklet: yes\nsections: [Read.]")
    tabletop = {"target": "tabletop-simulator"}
    first = save(mine, "game.json", **tabletop)
    shown = files_named_by(first)
    assert {path.suffix for path in shown} == {".png", ".pdf"}
    mine.set("Ogre", "text", "Roars and roars and roars.")
    with zipfile.ZipFile(BytesIO(save(mine, "zip", **tabletop))) as archive:
        later = {name: archive.read(name) for name in ("game.json", "deck/deck.json")}
        faces = archive.read("deck/faces-1.png")
    build(mine)
    mine.editor.printer.close()
    assert files_named_by(first) == shown
    assert faces not in shown.values()
    assert all(faces in files_named_by(saved).values() for saved in later.values())


def test_looking_at_a_tabletop_build_keeps_nothing(mine):
    assert build(mine, target="tabletop-simulator")["files"]
    assert not tabletop_pictures.pictures_folder().exists()


def unpacked(name, data):
    """All the bytes that a reader could get out of a file."""
    if not name.endswith(".pdf"):
        return data
    with pikepdf.open(BytesIO(data)) as pdf:
        out = BytesIO()
        pdf.save(out, qdf=True)
        words = " ".join(page_texts(data))
        return out.getvalue() + words.encode()


ONLINE = {"base_url": "https://example.com/mine", "dpi": 20}
DOWNLOADS = [
    *({"target": name} for name in target_names() if name != "tabletop-simulator" and "avery" not in name),
    {"target": "tabletop-simulator", "options": ONLINE},
    {"target": "tabletop-simulator", "options": ONLINE, "draft": True},
    {"target": "home", "draft": True},
    {"target": "png", "draft": True},
]


@pytest.mark.parametrize("asked", DOWNLOADS, ids=lambda asked: "-".join([asked["target"], *asked][::2]))
def test_no_other_download_holds_a_path_from_this_computer(mine, tmp_path, monkeypatch, asked):
    Image.new("RGB", (900, 900), "red").save("game/imp.png")
    edit(Path("game/deck.yaml"), "name: Imp,", "name: Imp, image: imp.png,")
    if asked.get("draft"):
        edit(Path("game/deck.yaml"), "name: Ogre,", "name: Ogre, image: lost/ogre.png,")
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir(tmp_path / "elsewhere")  # so that messages give the game's whole path
    data = save(mine, "zip", game=tmp_path / "game", **asked)
    folders = [tmp_path.name, tempfile.gettempdir() + "/", "file:/", str(Path(printkit.__file__).parents[1])]
    with zipfile.ZipFile(BytesIO(data)) as archive:
        assert archive.namelist()
        for name in archive.namelist():
            held = name.encode() + unpacked(name, archive.read(name))
            assert [folder for folder in folders if folder.encode() in held] == [], name


def test_the_page_has_a_control_for_every_option_that_a_target_takes():
    offered = vocabulary()
    taken = {option for target in offered["targets"] for option in target["options"]}
    assert {option["key"] for option in offered["printOptions"]} == taken


def test_the_editions_on_offer_are_those_that_a_build_finds(desk):
    mine = desk(GAME | {"translations/de.po": "", "translations/old/fr.po": ""})
    assert mine.editor.files()["languages"] == ["de"]


def test_a_files_syntax_goes_by_its_format(desk):
    mine = desk(GAME | {"notes.markdown": "Hello.", "more.csv": "name\nImp"})
    names = ["notes.markdown", "deck.yaml", "more.csv"]
    assert [mine.editor.text(name)["syntax"] for name in names] == ["markdown", "yaml", "plain"]


def test_a_tick_starts_as_it_was_saved(tmp_path, monkeypatch):
    (tmp_path / "settings.yaml").write_text("share_sheets: yes\nbacks: no\n")
    monkeypatch.setenv("PRINTKIT_SETTINGS", str(tmp_path / "settings.yaml"))
    assert [option["key"] for option in vocabulary()["printOptions"] if option["isTicked"]] == ["share_sheets"]
