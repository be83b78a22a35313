"""The guesses about untidy sheets, and what happens when the sheet is edited afterwards."""

from pathlib import Path

import openpyxl
import pytest
from PIL import Image

import printkit
from tests.support.games import run
from tests.support.pdf import flowed_texts, render_page

GREEN = (0, 200, 0)


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def imported(text, name="a.csv"):
    Path(name).write_text(text, encoding="utf-8")
    result = run("import", name, "mine")
    assert result.exit_code == 0, result.output
    return result.output


def picture(path):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (1000, 1000), GREEN).save(path)


def edit(file, old, new):
    path = Path("mine", file)
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def fronts():
    result = printkit.build("mine", strict=True, target="single", backs=False)
    assert result.ok, result.problems
    return flowed_texts(result.files[0].path)


def has_the_picture():
    return ".png" not in fronts()[0] and render_page(Path("output/mine/single/cards.pdf")).getpixel((90, 90)) == GREEN


@pytest.mark.parametrize("header", ["Art File", "imageUrl"])
def test_pictures_are_found_in_deeper_folders(header):
    picture("art/beasts/fox.png")
    assert "Copied: 1 picture, from art/beasts." in imported(f"Title,Cost,{header}\nFox,1,fox.png\n")
    assert has_the_picture()


def test_pictures_that_come_later_print_once_their_line_is_taken_out():
    assert "Left out: Art, Image." in imported("Title,Cost,Art,Image\nFox,1,fox.png,https://example.com/fox\n")
    picture("mine/fox.png")
    edit("cards.yaml", "  - image ", "  # ")
    deck = Path("mine/cards.yaml")
    deck.write_text(deck.read_text(encoding="utf-8").partition("decide:")[0], encoding="utf-8")
    assert has_the_picture()


def test_pictures_named_without_their_endings_print():
    picture("art/fox.png")
    imported("Title,Text,Art\nFox,Run.,Fox\n")
    assert has_the_picture()


@pytest.mark.parametrize(("header", "usual"), [("Qty", "2"), ("How many", "x2"), ("Art", "fox.png")])
def test_an_odd_cell_that_comes_later_is_an_error_in_its_row(header, usual):
    picture("fox.png")
    imported(f"Title,Text,{header}\nFox,Run.,{usual}\nOwl,Fly.,{usual}\nBat,Hang.,{usual}\n")
    edit("a.csv", f"Fly.,{usual}", "Fly.,TBD")
    assert [(one.severity, one.line, "quotes" in one.hint) for one in printkit.check("mine").problems] == [
        ("error", 3, False)
    ]


def test_counts_as_deck_lists_have_them():
    imported("Title,Text,How many\nFox,Run.,x2\nOwl,Fly.,3×\nBat,Hang.,1.0\n")
    assert len(fronts()) == 6


@pytest.mark.parametrize(("answer", "front"), [("Ann", "PEOPLE 1 ? Who? A Ann B Bob"), ("2", "Who? 1 Ann 2 Bob")])
def test_a_quiz_has_its_choices_lettered_unless_the_answers_go_by_number(answer, front):
    imported(f"Topic,Question,Option 1,Option 2,Answer\nPeople,Who?,Ann,Bob,{answer}\n")
    assert front in fronts()[0]


def test_a_column_that_is_left_out_or_rich_may_be_emptied():
    imported("Title,Text,Bonus,Notes\nFox,Run.,**Hide**,weak?\n")
    edit("a.csv", "**Hide**,weak?", ",")
    assert len(fronts()) == 1


def test_columns_that_are_empty_at_first_have_their_roles_once_they_are_filled():
    assert "Empty so far: Art, Flavor text, Anzahl." in imported("Title,Cost,Art,Flavor text,Anzahl\nFox,1,,,\n")
    picture("mine/fox.png")
    edit("a.csv", "1,,,", "1,fox.png,Quick.,2")
    assert has_the_picture()
    assert [("Quick." in page, "flavor" in page.casefold()) for page in fronts()] == [(True, False)] * 2


def test_a_deleted_column_says_what_to_take_out():
    imported("Title,Rules,Notes\nFox,Run.,weak?\n")
    Path("mine/a.csv").write_text("Title\nFox\n")
    assert ["take it out" in one.hint for one in printkit.check("mine").problems] == [True, True]


@pytest.mark.parametrize(
    ("header", "value", "ours"),
    [("Anzahl", "x2", "copies"), ("Copies (2p)", "2", "copies")],
)
def test_a_new_column_of_counts_gets_a_note(header, value, ours):
    imported("Title,Text\nFox,Run.\n")
    Path("mine/a.csv").write_text(f"Title,Text,{header}\nFox,Run.,{value}\n")
    assert f'add "{header}": {ours} under "rename"' in run("check", "mine", "--strict").output


def test_a_new_column_of_pictures_gets_a_warning():
    imported("Title,Text\nFox,Run.\n")
    Path("mine/a.csv").write_text("Title,Text,Art\nFox,Run.,fox.png\n")
    result = run("check", "mine", "--strict")
    assert result.exit_code == 1
    assert 'write Art: image under "rename"' in result.output


def test_a_worksheet_keeps_its_title_and_one_of_sums_is_passed_over():
    book = openpyxl.Workbook()
    for title, header, row in [("Tricks & Traps", "Name", "Pit"), ("Values", "Value", 7), ("Mana curve", "Cost", 1)]:
        sheet = book.create_sheet(title)
        sheet.append([header, "Count"])
        sheet.append([row, 2])
    book.save("a.xlsx")
    run("import", "a.xlsx", "mine")
    assert [one.title for one in printkit.load("mine").components] == ["Tricks & Traps", "Values"]


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path)


def test_a_sheet_of_cards_that_is_added_later_gets_a_note():
    cards = [["Card name", "Text"], ["Fox", "Run."]]
    workbook("a.xlsx", Beasts=cards, Birds=cards, Notes=[["Too strong?"]])
    run("import", "a.xlsx", "mine")
    assert printkit.check("mine").notes == ()
    workbook("mine/a.xlsx", Beasts=cards, Birds=cards, Fish=cards)
    assert ['reads the sheet "Fish"' in note for note in printkit.check("mine").notes] == [True]
    Path("mine/fish.yaml").write_text(Path("mine/birds.yaml").read_text().replace("Birds", "Fish"))
    assert [(file.component, file.count) for file in printkit.build("mine").files][2] == ("fish", 1)


def test_a_sheet_that_cannot_be_read_is_not_said_to_be_empty():
    workbook("a.xlsx", Beasts=[["Name"], ["Fox"]], Birds=[["Name", "Cost"], ["Owl", "=1+1"]])
    said = run("import", "a.xlsx", "mine").output
    assert (
        '"Birds" is passed over: it cannot be read: sheet "Birds", row 2, column B: this formula has no saved' in said
    )
