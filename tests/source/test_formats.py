"""A format is one module and one line in the table, and its nodes know all that was typed for them."""

import subprocess
import sys
from pathlib import Path

import pytest

import printkit
from printkit.base.refusals import Refusal
from printkit.source.formats import FORMATS, FileFormat
from printkit.source.nodes import end_of, start_of
from tests.editing.desk import Desk
from tests.support.pdf import page_texts
from tests.support.source import read

TOY = "name ~ cost ~ text\nImp ~ 1 ~ Bites.\nOgre ~ 4 ~ Stomps.\n"


@pytest.fixture(autouse=True)
def _in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def printed_words():
    result = printkit.build("game", strict=True)
    assert result.ok, result.problems
    return " ".join(page_texts(Path("output/game/home/deck.pdf"))).split()


@pytest.mark.parametrize(
    ("name", "more"), [("deck.toy", {}), ("rows.toy", {"deck.yaml": "cards: rows.toy\n"})], ids=["alone", "named"]
)
def test_a_new_format_is_found_and_reads_prints_and_edits(monkeypatch, name, more):
    monkeypatch.setitem(FORMATS, "toy", FileFormat("tests.source.toy_format", (".toy",), "sheet"))
    desk = Desk({name: TOY} | more)
    assert {"Imp", "Bites.", "Ogre", "Stomps."} <= set(printed_words())
    imp, ogre = (card["id"] for card in desk.view()["cards"])
    desk.set(imp, "text", "Nibbles.")
    desk.do("copy-card", card=imp)
    desk.do("delete-cards", cards=[ogre])
    assert desk[name] == "name ~ cost ~ text\nImp ~ 1 ~ Nibbles.\nImp copy ~ 1 ~ Nibbles.\n"
    assert printed_words().count("Nibbles.") == 2
    with pytest.raises(Refusal, match="would not read back"):
        desk.set(imp, "text", "a ~ b")


def test_a_sound_yaml_deck_loads_no_other_format_and_nothing_that_mends():
    Path("deck.yaml").write_text('cards:\n  - name: Imp  # small\n    color: "#c00"\n    text: |\n      Bites.\n')
    code = "import sys, printkit; assert printkit.build('deck.yaml').ok; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "printkit.source.formats.yaml" in loaded
    unused = [f"formats.{name}" for name in FORMATS if name != "yaml"]
    unused += ["sheets", "splicing", "formats.yaml.mend", "formats.yaml.misreads"]
    assert [name for name in loaded if name.startswith(tuple(f"printkit.source.{part}" for part in unused))] == []


def typed_for(place):
    (first, start), (last, end) = start_of(place), end_of(place)
    lines = list(place.file.lines[first - 1 : last])
    lines[-1] = lines[-1][: end - 1]
    return "\n".join(lines)[start - 1 :]


@pytest.mark.parametrize(
    ("name", "around", "spellings"),
    [
        (
            "a.yaml",
            "- name: A\n  text: VALUE\n\n  next: 1\n",
            ["a b", "'it''s'", '"a\\"b"', '""', "a\n    b", "|  # why\n    a\n\n    b", "!!str 3", "[a,\n    {b: c}]"],
        ),
        ("a.json", '[{"name": "A", "text": VALUE, "next": 1}]', ['"a"', '""', '"a\\nb"', "2.0", "null", '[1,\n"b"]']),
        ("a.csv", "name,text,next\nA, VALUE ,1\n", ["a b", '"a, b"', '"a ""b"""', '" a\nb "', '="007"']),
    ],
)
def test_a_node_carries_all_that_was_typed_for_it(name, around, spellings):
    for typed in spellings:
        (card,) = read(Path(name), around.replace("VALUE", typed)).node.items
        assert typed_for(card.values["text"].place) == typed
