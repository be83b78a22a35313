import io
import zipfile
from datetime import date, time, timedelta

import openpyxl
import pytest

from printkit.base.limits import MOST_TEXT_BYTES
from printkit.base.places import Place, SourceFile
from printkit.source.nodes import Scalar
from tests.support.source import plain, read

SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "deck.xlsx"


def book_of(*rows):
    book = openpyxl.Workbook()
    for row in (("name", "value"), *rows):
        book.active.append(row)
    return book


def saved(book, old=b"", new=b""):
    """The workbook's bytes, with one change to its sheet that openpyxl could not have made."""
    first, second = io.BytesIO(), io.BytesIO()
    book.save(first)
    with zipfile.ZipFile(first) as source, zipfile.ZipFile(second, "w", zipfile.ZIP_DEFLATED) as copy:
        assert old in source.read(SHEET)
        for name in source.namelist():
            copy.writestr(name, source.read(name).replace(old, new, 1) if name == SHEET else source.read(name))
    return second.getvalue()


@pytest.mark.parametrize(
    ("value", "code", "shown"),
    [
        (3.0, "General", "3"),
        (0.1 + 0.2, "General", "0.3"),
        (0.25, "0%", "25%"),
        (7, "000", "007"),
        (1.005, "0.00", "1.01"),
        (2, "+0;-0;0", "+2"),
        (-2, "+0;-0;0", "-2"),
        (-2, "0", "-2"),
        (1200, "#,##0", "1,200"),
        (5, '0" gp"', "5 gp"),
        (5, "[$€-407]0.00", "€5.00"),
        (1.5, "# ?/?", "1 1/2"),
        (102, "00-00", "01-02"),
        (12345, "0.00E+00", "1.23E+04"),
        (True, "General", "TRUE"),
        (" a_x000D_\nb ", "@", "a\nb"),
        (date(2024, 2, 3), "mm-dd-yy", "2024-02-03"),
        (date(2024, 2, 3), "dddd d mmm yyyy", "Saturday 3 Feb 2024"),
        (time(13, 5), "h:mm AM/PM", "1:05 PM"),
        (timedelta(hours=26, minutes=3), "[h]:mm", "26:03"),
    ],
)
def test_a_cell_gives_the_text_that_is_seen(path, value, code, shown):
    book = book_of(("A", value))
    book.active["B2"].number_format = code
    assert read(path, saved(book)).clean == [{"name": "A", "value": shown}]


def test_a_formula_gives_its_saved_result_or_is_reported(path):
    book = book_of(("A", "=1+1"))
    assert read(path, saved(book, b"<v></v>", b"<v>2.0</v>")).clean == [{"name": "A", "value": "2"}]
    assert read(path, saved(book, b'r="B2"', b'r="B2" t="str"')).clean == [{"name": "A"}]
    assert read(path, saved(book)).problem.message == "row 2, column B: this formula has no saved result"


def test_an_error_value_is_reported_with_its_row_quoted(path):
    problem = read(path, saved(book_of(("A", "#DIV/0!")))).problem
    assert (problem.line, problem.excerpt, problem.column, problem.severity) == (2, "A | #DIV/0!", 5, "error")


def test_a_fraction_that_became_a_date_is_reported(path):
    book = book_of(("A", date(2024, 1, 2)))
    book.active["B2"].number_format = "d-mmm"
    assert 'as a date, and it will print as "2-Jan"' in read(path, saved(book)).problem.message


@pytest.mark.bomb
def test_merged_cells(path):
    book = book_of(("A", "Tool"), ("B",))
    book.active.merge_cells("B2:B3")
    assert [row["value"] for row in read(path, saved(book, b'"B2:B3"', b'"B2:B1048576"')).clean] == ["Tool", "Tool"]
    assert "merged across" in read(path, saved(book, b'"B2:B3"', b'"A3:B3"')).problem.message


def test_hidden_rows_and_columns_are_read_with_a_warning(path):
    book = book_of(("A", 1))
    book.active.row_dimensions[2].hidden = book.active.column_dimensions["B"].hidden = True
    reading = read(path, saved(book))
    assert plain(reading.node) == [{"name": "A", "value": "1"}]
    assert [(problem.line, "hidden" in problem.message) for problem in reading.problems] == [(1, True), (2, True)]


def test_a_sheet_of_notes_is_passed_over(path):
    book = book_of(("A",))
    book.create_sheet("Read me", 0)["A1"] = "Third draft"
    reading = read(path, saved(book))
    assert (plain(reading.node), reading.problem.severity) == ([{"name": "A"}], "warning")


def test_choice_of_sheet(path):
    book = book_of(("A",))
    book.create_sheet("Empty", 0)
    spells = book.create_sheet("Spells")
    spells["A1"], spells["A2"] = "name", "Fire"
    place = Place(SourceFile("deck.yaml"), 2)
    assert read(path, saved(book), Scalar("spells", place)).clean == [{"name": "Fire"}]
    unknown = read(path, saved(book), Scalar("Spels", place)).problem
    assert (unknown.file, unknown.hint) == ("deck.yaml", 'did you mean "Spells"?')
    assert "also has: Spells" in read(path, saved(book)).problem.message
    spells.sheet_state = "hidden"
    assert read(path, saved(book)).clean == [{"name": "A"}]


@pytest.mark.bomb
@pytest.mark.parametrize(
    ("name", "make", "cause"),
    [
        ("a.xls", bytes, "cannot read .xls"),
        ("a.numbers", bytes, "cannot read .numbers"),
        ("a.xlsx", lambda: b"\xd0\xcf\x11\xe0", "password"),
        ("a.xlsx", lambda: b"name,cost", "not a workbook"),
        ("a.xlsx", lambda: saved(book_of())[:-40], "damaged"),
        ("a.xlsx", lambda: saved(book_of(), b"", b'<!DOCTYPE a [<!ENTITY b "c">]>'), "damaged"),
        ("a.xlsx", lambda: saved(book_of(), b"", b" " * MOST_TEXT_BYTES), "32 MB"),
    ],
)
def test_files_that_are_refused(tmp_path, name, make, cause):
    reading = read(tmp_path / name, make())
    assert (reading.node, cause in reading.problem.message) == (None, True)


def test_a_cell_is_named_with_its_sheet_only_where_there_are_several(path):
    book = book_of(("Imp", "#REF!"))
    book.active.title = "Monsters"
    alone = read(path, saved(book))
    assert alone.problem.message.startswith("row 2, column B: ")
    book.create_sheet("Notes")
    among_others = read(path, saved(book))
    assert among_others.problem.message.startswith('sheet "Monsters", row 2, column B: ')
    assert [reading.node.items[0].place.sheet for reading in (alone, among_others)] == ["Monsters", "Monsters"]
