"""Values that a build has read are given new texts by their places, and translations new messages."""

import csv
import io
import json
from pathlib import Path

import polib
import pytest
import yaml

import printkit
from printkit.base.problems import Problems
from printkit.base.refusals import Conflict, Refusal
from printkit.editing.folder import Changes, GameFolder
from printkit.source.catalogs import PLURAL, Message
from printkit.source.read import read_rows
from tests.support.pdf import page_texts

FILES = {
    "a.yaml": "- {name: Imp, foe: Ogre}  # small\r\n- name: 'Ogre'\r\n  foe: \"Imp\"\r\n",
    "a.json": '[{"name": "Imp", "foe": "Ogre"}, {"name": "Ogre", "foe": "Imp"}]',
    "a.csv": 'name,foe\r\nImp, Ogre\r\n"Ogre",Imp\r\n',
}
OTHER_READERS = {
    "a.yaml": lambda text: yaml.load(text, yaml.BaseLoader),
    "a.json": json.loads,
    "a.csv": lambda text: list(csv.DictReader(io.StringIO(text), skipinitialspace=True)),
}
PO = """\
msgid ""
msgstr "Content-Type: text/plain; charset=ISO-8859-2\\n"

# Anna's note
#, fuzzy
msgctxt "deck/Imp/name"
msgid ""
"I"
"mp"
msgstr   "Skřet"

msgctxt "deck/Imp/text (%d bites)"
msgid   "%d bite"
msgid_plural "%d bites"
msgstr[0] "a"
msgstr[1] "b"

#~ msgid "Old"
#~ msgstr "Starý"
"""


@pytest.fixture
def changes(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Changes(GameFolder(tmp_path))


def cards_in(name, text=None):
    Path(name).write_bytes((text or FILES[name]).encode())
    return read_rows(Path(name), Problems()).items


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("new", ["Troll", 'The "Big", one', "it's: #1", "010", "日本語"])
def test_values_and_keys_get_new_texts_in_one_edit(changes, name, new):
    imp, ogre = cards_in(name)
    texts = {imp.values["foe"].place: new, ogre.values["name"].place: new}
    texts |= {card.key_places["foe"]: "hates, most" for card in (imp, ogre)}
    changes.set_texts(texts)
    text = changes.read(name).decode()
    assert OTHER_READERS[name](text) == [{"name": "Imp", "hates, most": new}, {"name": new, "hates, most": "Imp"}]
    assert text.count("\r\n") == FILES[name].count("\r\n")


def test_a_repeated_value_is_set_at_its_anchor(changes):
    _, ogre = cards_in("a.yaml", "- &imp {name: Imp, foe: &elf Elf}\n- {<<: *imp, name: Ogre, pal: *elf}\n")
    changes.set_texts({ogre.values["foe"].place: "Orc", ogre.values["pal"].place: "Orc"})
    assert changes.read("a.yaml") == b"- &imp {name: Imp, foe: &elf Orc}\n- {<<: *imp, name: Ogre, pal: *elf}\n"


@pytest.mark.parametrize("name", FILES)
def test_a_key_that_is_taken_is_refused(changes, name):
    imp, _ = cards_in(name)
    with pytest.raises(Refusal):
        changes.set_texts({imp.key_places["foe"]: "name"})
    assert changes.step("").after == {}


@pytest.mark.parametrize("name", FILES)
def test_a_line_that_changed_since_it_was_read_is_refused(changes, name):
    imp, _ = cards_in(name)
    Path(name).write_bytes(FILES[name].replace("Imp", "Elf").encode())
    with pytest.raises(Conflict):
        changes.set_texts({imp.values["name"].place: "Troll"})


def test_a_translation_follows_its_card_and_every_other_byte_stays(changes):
    Path("cs.po").write_bytes(PO.replace("\n", "\r\n").encode("iso-8859-2"))
    bites = f"%d bite{PLURAL}%d bites"
    changes.catalog("cs.po").rename(
        {
            Message("deck/Imp/name", "Imp"): Message('deck/"Meč"/name', '"Meč"'),
            Message("deck/Imp/text", bites): Message('deck/"Meč"/text', bites),
            Message("", "Old"): Message("deck/old", "Old"),
        }
    )
    expected = PO.replace("/Imp/", r"/\"Meč\"/").replace('""\n"I"\n"mp"', r'"\"Meč\""')
    expected = expected.replace("#~ msgid", '#~ msgctxt "deck/old"\n#~ msgid')
    assert changes.read("cs.po") == expected.replace("\n", "\r\n").encode("iso-8859-2")
    assert polib.pofile(expected).find('"Meč"').msgstr == "Skřet"


def test_two_translations_are_not_given_one_message(changes):
    Path("cs.po").write_text('msgctxt "a"\nmsgid "x"\nmsgstr "1"\n\nmsgctxt "b"\nmsgid "x"\nmsgstr "2"\n')
    with pytest.raises(Refusal):
        changes.catalog("cs.po").rename({Message("a", "x"): Message("b", "x")})


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("old", ["Bites.", "Café."])
def test_utf_16_with_no_mark_is_edited_and_printed_once_it_is_named(desk, encoding, old):
    sheet = f"name,text\r\nImp,{old}\r\n"
    game = desk({"deck.yaml": f"cards: rows.csv\nencoding: {encoding}\n", "rows.csv": sheet.encode(encoding)})
    game.set(game.view()["cards"][0]["id"], "text", "Meč.")
    assert Path("game/rows.csv").read_bytes() == sheet.replace(old, "Meč.").encode(encoding)
    assert printkit.build("game", strict=True).ok
    assert "Meč." in page_texts(Path("output/game/home/deck.pdf"))[0]


def test_utf_16_with_no_mark_is_not_edited_until_it_is_named(changes):
    Path("a.csv").write_bytes("name\nImp\n".encode("utf-16-le"))
    with pytest.raises(Refusal, match="encoding"):
        changes.saved("a.csv")
