"""An edit changes only its own value's bytes, and reads back as it was typed."""

import codecs
import csv
import io
import json
import random
import shutil
from pathlib import Path

import pytest
import yaml

from printkit.base.refusals import Refusal
from printkit.editing.folder import Changes, GameFolder
from printkit.editing.saved_text import SavedText
from printkit.source.formats import format_of

ROOT = Path(__file__).parents[2]
GAMES = sorted(path for parent in ("content", "examples") for path in (ROOT / parent).iterdir() if path.is_dir())
NAMED = {"utf-16-be": "UTF-16BE"}  # it has no byte-order mark
AWKWARD = [
    *("no", "010", "+1", "~", "null", "#c00", "Deal 2 #1", "Enemy: Djinn", "**Once**", "*star", "&amp", "!wow", "- x"),
    *("a, b", "[x]", "{{ card.name }}", '"Run," she said', "it's", "“Tool”", "art\\new.png", "%", "@", "`", "|", ">"),
    *(" lead", "trail ", "two\nlines", "ends\n", "\n  deep\nshallow\n\n", "tab\there", "---", "a:", "? b", "<<"),
    *("日本語 🎲", "no\u00a0break", "# not a comment\nb: c", "cost:2", "x" * 300),
]


def loaded(text):
    """By another reader than the one that checks each edit."""
    return yaml.load(text, yaml.CBaseLoader)


def opened(text, name, encoding="utf-8"):
    return format_of(name).load().edit(text, name, encoding)


def within(data, route):
    for step in route:
        data = data[step]
    return data


def edited(text, edit, name="deck.yaml"):
    tree = opened(text, name)
    edit(tree)
    return tree.text


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.name)
def test_random_edits_change_one_value_and_are_undone_exactly(game, tmp_path):
    chance = random.Random(game.name)
    shutil.copytree(game, tmp_path / "game", ignore=shutil.ignore_patterns("art", "fonts"))
    folder = GameFolder(tmp_path / "game")
    names = sorted(folder.name_of(path) for path in folder.root.rglob("*.yaml"))
    for name in names[::3]:
        folder.path(name).write_bytes(codecs.BOM_UTF8 + folder.read(name).replace(b"\n", b"\r\n"))
    originals = {name: folder.read(name) for name in names}
    for name in names:
        changes, value = Changes(folder), chance.choice(AWKWARD)
        tree = changes.tree(name)
        before, scalars = tree.text, [(route, span) for route, span in tree.root.walk() if span.kind == "scalar"]
        route, span = chance.choice(scalars)
        tree.put(route, value)
        folder.commit(changes.step("edit"))
        after = folder.path(name).read_text("utf-8-sig")
        assert within(loaded(after), route) == value
        line_end = before.find("\n", span.end)
        assert after.startswith(before[: span.start]) and after.endswith(before[line_end:] if line_end >= 0 else "")
        if not any(one.is_repeated for _, one in tree.root.walk()):
            expected = loaded(before)
            within(expected, route[:-1])[route[-1]] = value
            assert loaded(after) == expected
        assert (b"\r\n" in originals[name]) == (folder.read(name).count(b"\r\n") == after.count("\n"))
    while folder.done:
        folder.undo()
    assert {name: folder.read(name) for name in names} == originals


@pytest.mark.parametrize("game", GAMES, ids=lambda path: path.name)
def test_random_keys_and_items_come_and_go_without_a_trace(game):
    chance = random.Random(game.name)
    for path in chance.sample(paths := sorted(game.rglob("*.yaml")), min(len(paths), 8)):
        tree = opened(before := path.read_text("utf-8"), path.name)
        if any(span.anchor for _, span in tree.root.walk()):
            continue
        route, holder = chance.choice([(route, span) for route, span in tree.root.walk() if span.items])
        expected, value = loaded(before), chance.choice(AWKWARD)
        if holder.kind == "map":
            tree.put((*route, "added"), value)
            within(expected, route)["added"] = value
            assert loaded(tree.text) == expected
            tree.put((*route, "added"), None)
        else:
            index, items = chance.randrange(len(holder.items)), within(expected, route)
            tree.copy(route, index)
            tree.move(route, index, 0)
            items.insert(0, items[index])
            assert loaded(tree.text) == expected
            tree.move(route, 0, index)
            tree.remove(route, index + 1)
        assert tree.text.split() == before.split()


@pytest.mark.parametrize("old", ["a", "'a'", '"a"', "|\n    a", ">-\n    a", "", "&x a", "[a]", "\n    - a"])
def test_every_awkward_value_reads_back_in_every_setting(old):
    for value in AWKWARD:
        text = edited(f"top:\n  key: {old}\n  # kept\n  next: 1\n", lambda tree, v=value: tree.put(("top", "key"), v))
        assert loaded(text) == {"top": {"key": value, "next": "1"}}
        assert text.endswith("\n  # kept\n  next: 1\n")
        text = edited("top: {key: a, next: 1}", lambda tree, v=value: tree.put(("top", "key"), v))
        assert loaded(text) == {"top": {"key": value, "next": "1"}}


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        ("k: a   # why\n", "b", "k: b   # why\n"),
        ("k: 'a'\n", "it's", "k: 'it''s'\n"),
        ('k: "a"\n', "b", 'k: "b"\n'),
        ("k: &x a\nj: *x\n", "b", "k: &x b\nj: *x\n"),
        ("j: &x a\nk: *x\n", "b", "j: &x a\nk: b\n"),
        ("k: a  # why\nj: 1\n", "b\nc", "k: |-  # why\n  b\n  c\nj: 1\n"),
        ("k: |  # why\n     a\n\nj: 1\n", "b\n", "k: |  # why\n     b\n\nj: 1\n"),
        ("k: >\n  a\n", "b\nc\n", "k: >\n  b\n\n  c\n"),
        ("k: [a,  'b', c]\n", ["a", "b", "d", "e"], "k: [a,  'b', d, e]\n"),
        ("k:\n- a  # one\n- b\n- c  # three\n", ["a", "c"], "k:\n- a  # one\n- c  # three\n"),
        ("k: {a: 1,  b: 2}\n", {"a": "1", "b": "3"}, "k: {a: 1,  b: 3}\n"),
        ("# only this", "y", "# only this\nk: y\n"),
    ],
)
def test_the_manner_of_the_file_is_kept(before, value, after):
    assert edited(before, lambda tree: tree.put(("k",), value)) == after


def test_a_new_key_goes_above_the_entries_and_their_blank_line():
    tree = opened("title: x\n\ncards: []\n", "deck.yaml")
    tree.last_keys = ["cards"]
    tree.put(("k",), "y")
    assert tree.text == "title: x\nk: y\n\ncards: []\n"


def test_an_anchor_that_is_needed_is_neither_lost_nor_doubled():
    text = "cards:\n  - &base {name: A, cost: 1}\n  - {<<: *base, name: B}\n"
    with pytest.raises(Refusal) as refused:
        edited(text, lambda tree: tree.remove(("cards",), 0))
    assert "*base" in refused.value.hint
    assert edited(text, lambda tree: tree.copy(("cards",), 0)).count("&base") == 1


@pytest.mark.bomb
@pytest.mark.parametrize("text", ["a: [1\n", "a: 1\na: 2\n", "a: Enemy: Djinn\n", "a: &a [*a]\n"])
def test_a_broken_file_is_not_edited(text):
    with pytest.raises(Refusal, match="has a slip"):
        opened(text, "deck.yaml")


def test_json_keeps_its_layout_and_its_numbers():
    tree = opened('[\n  {\n    "name": "A\\ud83c\\udfb2",\n    "cost": 1.50\n  }\n]\n', "deck.json")
    tree.put((0, "cost"), "2")
    tree.insert((), 1, {"name": "B", "cost": "X"})
    assert (
        tree.text.replace("\\ud83c\\udfb2", "")
        == json.dumps([{"name": "A", "cost": 2}, {"name": "B", "cost": "X"}], indent=2) + "\n"
    )
    for value in AWKWARD:
        tree.put((1, "name"), value)
        assert json.loads(tree.text)[1]["name"] == value


@pytest.mark.parametrize("separator", ",;\t")
def test_a_csv_cell_reads_back_and_its_neighbours_keep_their_bytes(separator):
    head, tail = f'Name{separator}Text\n"A"{separator}"x\ny"\nB{separator}', f'\n\nC{separator} "z"\n'
    for value in AWKWARD:
        sheet = opened(f"{head}old{tail}", "deck.csv")
        sheet.put_all({(1, "Text"): value})
        assert sheet.text.startswith(head) and sheet.text.endswith(tail)
        assert list(csv.reader(io.StringIO(sheet.text), delimiter=separator))[2] == ["B", value.strip()]


def test_csv_rows_and_columns_come_and_go():
    sheet = opened('My deck\nname,cost\nA,1\n"B"\n', "deck.csv")
    sheet.put_all({(1, "text"): "Hi, you"})
    sheet.copy((), 0)
    sheet.move((), 2, 0)
    sheet.remove((), 1)
    sheet.rename_column("cost", "price")
    assert sheet.text == 'My deck\nname,price,text\n"B",,"Hi, you"\nA,1,\n'
    with pytest.raises(Refusal, match="would not read back"):
        sheet.put_all({(1, "name"): "Total"})


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_the_encoding_and_each_line_ending_stay(encoding):
    saved = SavedText("a: café\r\nb: 1\nc: 2\r\nd: 3\r".encode(encoding), "deck.yaml", NAMED.get(encoding))
    tree = opened(saved.text, "deck.yaml", saved.encoding)
    tree.put(("b",), "č")
    tree.put(("c",), None)
    letter = '"\\u010D"' if encoding == "cp1252" else "č"
    assert saved.encoded(tree.text).decode(encoding).replace(f"{letter}\r", letter) == f"a: café\r\nb: {letter}\nd: 3\r"


def test_a_letter_that_a_csv_file_cannot_hold_is_refused():
    with pytest.raises(Refusal, match='which has no "č"'):
        SavedText("name\ncafé\n".encode("cp1252"), "deck.csv").encoded("name\nMeč\n")
