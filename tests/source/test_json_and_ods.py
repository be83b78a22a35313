import random
import zipfile
from io import BytesIO
from pathlib import Path

import pytest

from printkit.base.limits import MOST_NESTING, MOST_TEXT_BYTES, MOST_VALUES
from printkit.base.places import Place, SourceFile
from printkit.source.nodes import Scalar
from tests.support.games import checked, located
from tests.support.source import read

FOX = [{"name": "Fox", "cost": "1.10"}]
SAVED = Path(__file__).parents[1] / "authoring" / "samples" / "quest.ods"


@pytest.mark.parametrize(
    "text",
    [
        '[{"name": "Fox", "cost": 1.10}]',
        '{"Fox": {"cost": 1.10}}',
        '{"version": 2, "data": {"cards": [{"name": "F\\u006fx", "cost": 1.10}]}}',
    ],
)
def test_the_shapes_of_json(tmp_path, text):
    assert read(tmp_path / "a.json", text).clean == FOX


def test_what_programs_add_to_a_value_is_taken_off(tmp_path):
    assert read(tmp_path / "a.json", '[{"name": " Fox ", "cost": 2.0}]').clean == [{"name": "Fox", "cost": "2"}]


def test_a_file_of_several_lists_must_say_which(tmp_path):
    text = '{"a": [{"name": "Owl"}], "b": [{"name": "Fox", "cost": 1.10}]}'
    assert "several lists: a, b" in read(tmp_path / "a.json", text).problem.message
    assert read(tmp_path / "a.json", text, Scalar("b", Place(SourceFile("")))).clean == FOX


@pytest.mark.parametrize(
    ("name", "text"),
    [("a.json", '[{"name": "Fox",\n"cost": "x"}]'), ("data/a.yaml", "- name: Fox\n  cost: x")],
)
def test_a_value_keeps_its_place(tmp_path, name, text):
    result = checked(tmp_path, {name: text, "d.yaml": f"cards: {name}\nfields: {{name: text, cost: int}}"})
    assert located(result.problems)[0][:2] == (Path(name).name, 2)


@pytest.mark.bomb
@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda: '[\n{"name": "Fox",}]', "not JSON"),
        (lambda: '[{"name": "a", "name": "b"}]', "given twice"),
        (lambda: "[" * (MOST_NESTING + 1) + "]" * (MOST_NESTING + 1), "deep"),
        (lambda: "[" * 100_000, "deep"),
        (lambda: "[" + "1," * (MOST_VALUES + 1) + "1]", "more than the limit"),
        (lambda: " " * (MOST_TEXT_BYTES + 1), "larger than the limit"),
    ],
)
def test_json_that_is_refused(tmp_path, make, said):
    assert said in read(tmp_path / "a.json", make()).problem.message


def repacked(change):
    out = BytesIO()
    with zipfile.ZipFile(SAVED) as old, zipfile.ZipFile(out, "w") as new:
        for entry in old.infolist():
            new.writestr(entry, change(old.read(entry)) if entry.filename == "content.xml" else old.read(entry))
    return out.getvalue()


def heroes(tmp_path, change=bytes):
    return read(tmp_path / "a.ods", repacked(change), Scalar("Heroes", Place(SourceFile(""))))


def test_an_ods_cell_gives_what_it_shows_and_knows_its_place(tmp_path):
    reading = heroes(tmp_path)
    assert [(row["Hero"], row["Power"], row["Luck"]) for row in reading.clean] == [
        ("Mira", "3", "25%"),
        ("Torvald", "7", "10%"),
    ]
    assert reading.node.items[1].values["Power"].place.cell == 'sheet "Heroes", row 3, column E'


@pytest.mark.bomb
@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda xml: xml[:-50], "damaged"),
        (lambda xml: xml.replace(b"?>", b'?><!DOCTYPE a [<!ENTITY b "c">]>', 1), "damaged"),
        (lambda xml: xml + b" " * MOST_TEXT_BYTES, "32 MB"),
        (
            lambda xml: xml.replace(b'"ro1">', b'"ro1" table:number-rows-repeated="130000">'),
            "limit",
        ),
    ],
)
def test_ods_that_is_refused(tmp_path, change, said):
    assert said in heroes(tmp_path, change).problem.message


def damaged(data, chance, scraps):
    for _ in range(chance.choice([1, 1, 3])):
        at = chance.randrange(len(data))
        data = data[:at] + chance.choice(scraps) + data[at + chance.choice([0, 1, 9]) :]
    return data


@pytest.mark.bomb
def test_no_damage_to_json_gives_a_traceback(tmp_path):
    chance, sound = random.Random(13), SAVED.with_name("runner.json").read_bytes()
    scraps = [b"", b'"', b"[]", b"{}", b",", b"null", b"\\ud800", b"\\u0000", b"1e999", b"NaN", b"\xff", b'"a":[[1]],']
    outcomes = set()
    for _ in range(80):
        (tmp_path / "a.json").write_bytes(damaged(sound, chance, scraps))
        outcomes.add(checked(tmp_path, {}).ok)
    assert outcomes == {True, False}


@pytest.mark.bomb
def test_no_damage_to_ods_gives_a_traceback(tmp_path):
    chance = random.Random(13)
    values = [b"", b"0", b"-1", b"x", b"1e999", b"99999999", b"date", b"float"]
    names = [b"table:number-columns-repeated", b"table:number-rows-spanned", b"table:formula", b"table:visibility"]

    def change(xml):
        head, *tags = xml.split(b"<table:table-")
        at, value = chance.randrange(len(tags)), chance.choice(values)
        tags[at] = tags[at].replace(b" ", b' %s="%s" ' % (chance.choice(names), value), 1)
        return b"<table:table-".join([head, *tags]).replace(b'value="2"', b'value="%s"' % chance.choice([b"2", value]))

    assert {heroes(tmp_path, change).node is None for _ in range(150)} == {True, False}
