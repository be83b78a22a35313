import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.source import read

CARDS = [{"name": "Café", "text": "Gain 1, draw", "cost": "010"}, {"name": "Rope", "cost": "+1"}]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "deck.csv"


@pytest.mark.parametrize(
    "content",
    [
        'name,text,cost\nCafé,"Gain 1, draw",010\nRope,,+1',
        "name;text;cost\r\nCafé;Gain 1, draw;010\r\nRope;;+1\r\n".encode("cp1252"),
        "name\ttext\tcost\nCafé\tGain 1, draw\t010\nRope\t\t+1\n".encode("utf-16"),
        "\ufeffsep=;\nname;text;cost\nCafé;Gain 1, draw;010\nRope;;+1\n",
        "```csv\nname;text;cost\nCafé;Gain 1, draw;010\nRope;;+1\n```\n",
        "Potions, third draft\n\nname;text;cost\nCafé;Gain 1, draw;010\n;;\nRope;;+1\n\n",
        'Exported,today\n,name,,text,cost,\n,Café,,"Gain 1, draw",010,\n,Rope,,,+1,\n',
        'name , text, cost\n Café , "Gain 1, draw" , ="010"\nname,text,cost\nRope, , +1,,\n',
    ],
)
def test_ways_of_saving_give_the_same_rows(path, content):
    assert read(path, content).clean == CARDS


def test_a_header_need_not_have_a_name(path):
    assert read(path, "Loot\nRoll;Find\n1;Rope, frayed\n2\n").clean == [
        {"Roll": "1", "Find": "Rope, frayed"},
        {"Roll": "2"},
    ]


def test_a_cell_knows_its_row_its_column_and_its_line(path):
    place = read(path, 'name,text,cost\nA,"two\nlines",1\n\nB,"x",25\n').node.items[1].values["cost"].place
    assert (place.cell, place.line, place.column, place.length) == ("row 4, column C", 5, 7, 2)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name,text\nA,Gain 1, then draw\n", "row 2, column C: this row has 3 cells"),
        ("name,text,cost\nA,Gain 1, then draw,\n", "row 2, column C: this row has 4 cells"),
        ('name,text\nA,"open\nB,"x, y"\n', "row 2, column B: the quote mark"),
        ("name,cost,Cost\nA,1,2\n", "row 1, column C: column B already has"),
        ("name,,cost\nA,x,1\nB,y,2\n", "row 2, column B: this column has no header"),
        ("name,cost\nA,#REF!\n", "row 2, column B: the formula"),
        ("a,b,c\nname,text,cost,type\nA,b,1,c\n", "row 1: row 2 is read as the header"),
        ("name,copies\nA,2\nTotal,2\n", "row 3: this looks like a row of totals"),
        (",,\n", "this spreadsheet is empty"),
    ],
)
def test_faults_name_the_cell(path, content, message):
    assert read(path, content).problem.message.startswith(message)


@pytest.mark.parametrize("text", ['"Run" she said', '"Yes" or "no"', 'A 5" nail'])
def test_quote_marks_that_do_not_enclose_a_cell_are_its_own(path, text):
    assert read(path, f"name,text,cost\nA,{text},1\n").clean == [{"name": "A", "text": text, "cost": "1"}]


def test_places_follow_spaces_doubled_quotes_and_separators_in_a_cell(path):
    lines = ["sep=,", "name,text,cost", ' "A, ""B""" , "one,', 'two", 7']
    places = [cell.place for cell in read(path, "\n".join(lines)).node.items[0].values.values()]
    assert [lines[at.line - 1][at.column - 1 :][: at.length] for at in places] == ['A, ""B""', "one,", "7"]


def test_a_cell_may_be_longer_than_the_csv_module_allows_by_default(path):
    assert read(path, "name\n" + "a" * 200_000).clean == [{"name": "a" * 200_000}]


@pytest.mark.bomb
def test_too_many_cells_are_refused(path, monkeypatch):
    monkeypatch.setattr("printkit.source.formats.csv.MOST_VALUES", 10)
    assert "more than the limit" in read(path, "name,cost\n" + "A,1\n" * 6).problem.message


CELL = st.text(',;\t"\n aé1', max_size=8).map(lambda text: f"<{text}>")


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.lists(st.tuples(CELL, CELL), max_size=4), st.sampled_from(",;\t"))
def test_what_a_csv_writer_saves_comes_back(tmp_path_factory, rows, separator):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator).writerows([("name", "text"), *rows])
    reading = read(tmp_path_factory.getbasetemp() / "written.csv", saved.getvalue())
    assert reading.clean == [{"name": name, "text": text} for name, text in rows]
