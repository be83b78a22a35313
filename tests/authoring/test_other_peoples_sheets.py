"""Sheets that are not laid out as printkit would have them, and that import prints without an edit."""

import json
from pathlib import Path

import openpyxl
import pytest
import yaml

import printkit
from printkit.authoring.importing import import_game
from tests.authoring.test_guesses import GREEN, RED, built, colors_on, fronts, imported, picture, sheet
from tests.support.games import run
from tests.support.pdf import flowed_texts

WORDS = "Otter,swims,river\nHeron,wades,marsh\nStoat,hunts,hedge\nAdder,basks,heath"


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def deck():
    return yaml.safe_load(Path("mine/cards.yaml").read_text(encoding="utf-8"))


def in_a_folder(name, text):
    path = Path("project/data", name)
    path.parent.mkdir(parents=True)
    path.write_text(text, encoding="utf-8")
    picture("project/img/otter.png")
    return path


ABOVE = [
    ("a.csv", "Title,Rules,Art\nSea beast,Swim.,img/otter.png"),
    ("a.csv", "Title,Rules,Art\nSea beast,Swim.,../img/otter.png"),
    ("a.csv", "Title,Rules,Art\nSea beast,Swim.,otter"),
    ("a.csv", 'Title,Rules\nSea beast,Swim <img src="../img/otter.png" width=40> twice.'),
    ("a.json", json.dumps([{"title": "Imp", "contents": ["picture | img/otter.png | 90", "text | Swim."]}])),
]


@pytest.mark.parametrize(("name", "text"), ABOVE)
def test_pictures_above_the_file_are_asked_about_and_not_read(name, text):
    import_game(in_a_folder(name, text), Path("mine"))
    (question,) = deck()["decide"].values()
    assert "--allow FOLDER" in question
    assert list(Path("mine").rglob("*.png")) == []


@pytest.mark.parametrize("way", ["flag", "answer"])
@pytest.mark.parametrize(("name", "text"), ABOVE)
def test_pictures_in_an_allowed_folder_print(name, text, way):
    path = in_a_folder(name, text)
    if way == "flag":
        run("import", str(path), "mine", "--allow", "project")
    else:
        import_game(path, Path("mine"), ask=lambda question: question.answers[1])
    assert "decide" not in deck()
    assert GREEN in colors_on(built())


def test_a_link_out_of_an_allowed_folder_is_not_followed():
    path = in_a_folder("a.csv", "Title,Rules,Art\nSea beast,Swim.,link.png")
    picture("secret.png")
    Path("project/link.png").symlink_to("../secret.png")
    import_game(path, Path("mine"), allow=[Path("project")])
    assert list(Path("mine").rglob("*.png")) == []


@pytest.mark.parametrize(
    "text",
    [
        "Otter,30,Swim twice.\nHeron,45,Take a fish.\nStoat,20,Steal an egg.",
        "Otter;beast;1900\nHeron;bird;1950;rare\nStoat;beast;1920",
        "Otter is the word.\nSay heron, and then sit.\nName a stoat.\nHiss like an adder.",
    ],
)
def test_a_first_row_that_is_like_the_rest_is_a_card(text):
    keys = imported(text)
    assert (keys["header_row"], "decide" in keys) == ("none", False)
    pages = fronts()
    assert (len(pages), "otter" in pages[0], "column" in "".join(pages)) == (text.count("\n") + 1, True, False)


def test_a_first_row_of_figures_is_a_card_and_only_their_labels_are_asked_for():
    keys = imported("Otter,0,0\nHeron,1,0\nStoat,2,1")
    assert (keys["header_row"], list(keys["decide"])) == ("none", ["labels"])
    pages = fronts(strict=False)
    assert (len(pages), "otter" in pages[0], "column" in "".join(pages)) == (3, True, False)


@pytest.mark.parametrize(
    "header", ["Izena,Indarra,Abiadura", "Name,1,2", "Beast,Kind,Home", "What is it called?,How strong?,How fast?"]
)
def test_a_row_of_headers_is_no_card(header):
    keys = imported(f"{header}\nOtter,30,7\nHeron,45,8\nStoat,20,9")
    assert ("header_row" in keys, "decide" in keys, len(fronts())) == (False, False, 3)


def test_a_first_row_that_may_be_either_is_settled_by_one_line():
    assert "header_row: 1" in imported(WORDS)["decide"]["first row"]
    assert "otter" in fronts(strict=False)[0]
    path = Path("mine/cards.yaml")
    path.write_text(path.read_text().partition("decide:")[0].replace("header_row: none", "header_row: 1"))
    assert [page.split()[0] for page in fronts()] == ["heron", "stoat", "adder"]


def test_a_first_row_that_may_be_either_is_settled_at_a_terminal():
    assert "decide" not in imported(WORDS, ask=lambda question: question.answers[1])
    assert len(fronts()) == 3


def test_a_workbook_needs_no_headers():
    book = openpyxl.Workbook()
    for row in (["Otter", 30, "Swim twice."], ["Heron", 45, "Take a fish."], ["Stoat", 20, "Steal an egg."]):
        book.active.append(row)
    book.save("a.xlsx")
    import_game(Path("a.xlsx"), Path("mine"))
    assert "swim twice." in fronts()[0]


@pytest.mark.parametrize(("value", "said"), [("first", "a row's number"), ("9", "row 9 is empty"), ("0", "or none")])
def test_a_header_row_that_is_none_of_the_sheets_is_an_error(value, said):
    Path("a.csv").write_text("name\nOtter")
    Path("d.yaml").write_text(f"cards: a.csv\nheader_row: {value}")
    assert [said in problem.message for problem in printkit.check("d.yaml").problems] == [True]


def test_repeated_headers_and_columns_with_none_need_no_edit():
    keys = imported(",Name,Gift,Gift,\n0,Otter,fish,shell,\n1,Heron,frog,reed,too weak\n2,Stoat,egg,fur,\n,,,,sum")
    assert (keys["leave_out"], "decide" in keys) == (["column A", "column E"], False)
    pages = fronts()
    assert (len(pages), "frog" in pages[1], "reed" in pages[1], "weak" in pages[1]) == (3, True, True, False)


def test_a_full_column_with_no_header_is_asked_about():
    text = "Name,Cost,\nOtter,1,Swim twice.\nHeron,2,Take a fish."
    imported(text, ask=lambda question: question.answers[1])
    assert "swim twice." in fronts()[0]


def test_words_over_groups_of_headers_are_in_their_labels():
    imported(",Gives,,Needs,\nName,Wood,Clay,Fish,Salt\nOtter,1,,2,\nHeron,,3,,4")
    assert ["gives wood" in fronts()[0], "needs fish" in fronts()[0]] == [True, True]


@pytest.mark.parametrize(
    ("keys", "is_ok"),
    [
        ("leave_out: [worth]", True),
        ("rename: {Worth: sum}\nleave_out: [sum]", True),
        ("leave_out: [cost]", False),
        ("leave_out: [worth]\nwhere: card.worth > 1", False),
    ],
)
def test_a_formulas_error_counts_only_in_a_column_that_is_used(keys, is_ok):
    Path("a.csv").write_text("Name,Cost,Worth\nOtter,1,#DIV/0!\nHeron,2,4")
    Path("d.yaml").write_text(f"cards: a.csv\n{keys}")
    assert printkit.check("d.yaml").ok == is_ok


def test_a_data_files_colour_needs_no_quotes():
    Path("a.yml").write_text("- name: Otter\n  text: Swim.\n  color: #dc0000\n  iconcolor: #000000\n")
    import_game(Path("a.yml"), Path("mine"))
    assert RED in colors_on(built())


@pytest.mark.parametrize("text", ["Swim</strong> twice.", "<b>Swim<b> twice.", "Swim <i>twice."])
def test_a_tag_without_its_partner_is_only_a_warning(text):
    imported(f"Title,Rules\nOtter,{text}")
    assert [problem.severity for problem in printkit.check("mine").problems] == ["warning"]
    assert "swim twice." in fronts(strict=False)[0]


def test_marks_with_no_icon_are_one_question():
    keys = imported("Title,Rules\nOtter,Pay {R} to [moria] a <wibble>.\nHeron,Then [diceroll 1 d6] twice.")
    (question,) = keys["decide"].values()
    assert [mark for mark in ("{R}", "[moria]", "<wibble>", "[diceroll 1 d6]") if mark not in question] == []
    assert "[moria] a <wibble>." in fronts(strict=False)[0]


def test_ordinary_words_in_brackets_are_no_question():
    keys = imported("Title,Rules\nOtter,Say [blank] to [the next player].\nHeron,[Optional] Name a [person].")
    assert "decide" not in keys
    assert "[optional] name a [person]." in fronts()[1]


def test_squibs_line_break_is_one():
    imported("Title,Rules\nOtter%nPup,Swim.%nDive.\nHeron,Wade.")
    assert "%" not in fronts()[0]


@pytest.mark.parametrize(
    ("comments", "prints"),
    [
        ("Draw a card.|Gain a fish.|Discard an egg.|Attack twice.|When hit you flee.", True),
        ("Draws too much.|Maybe gain a fish.|Needs new art.|Nerf the attack.|Fine as it is.", False),
    ],
)
def test_comments_print_if_they_read_as_rules(comments, prints):
    rows = [f"{name},{cost},{words}" for name, cost, words in zip("ABCDE", "12344", comments.split("|"), strict=True)]
    keys = imported("\n".join(["Name,Cost,Comments", *rows]))
    assert ("decide" in keys, "draw" in fronts(strict=False)[0]) == (not prints, prints)


def backs():
    return printkit.build("mine", target="single").files[0].path


def test_a_back_may_name_its_picture_without_the_ending():
    picture("art/river.png", RED)
    picture("art/hedge.png")
    imported(sheet(Back="river river hedge hedge river"))
    assert RED in colors_on(backs(), 1)


def test_a_back_that_names_the_fronts_picture_is_a_word():
    picture("otter.png")
    picture("heron.png")
    imported("Title,Picture,Back\nFirst,otter.png,otter\nSecond,heron.png,heron")
    assert flowed_texts(backs())[1] == "otter"


@pytest.mark.parametrize("header", ["id", "text"])
def test_names_under_another_header_are_the_title(header):
    keys = imported(f"{header},value,feature\nOld Mill,10,rural\nTown Hall,20,civic\nLong Barn,10,rural")
    assert keys["rename"][header] == "name"


def test_a_column_of_yes_and_no_may_say_which_rows_print():
    imported(sheet(Include="yes no yes yes no"))
    assert ["include" in page for page in fronts()] == [False] * 3


def test_a_column_that_is_headed_by_its_sum_is_likely_the_copies():
    assert "8" in imported(sheet(**{"8": "1 2 1 3 1"}))["decide"]
    assert deck()["rename"]["8"] == "copies"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Name,Otter,Heron\nCost,1,2\nType,Beast,Bird\nText,Swim.,Wade.", "Is each column a card?"),
        ("Truth,Dare\n" + "Who are you?,Sing a song.\n" * 3 + "Why so?,\n" * 3, "Is each a deck of its own?"),
    ],
)
def test_a_sheet_whose_rows_may_not_be_its_cards_is_asked_about(text, said):
    assert said in imported(text)["decide"]["rows"]


def test_tables_side_by_side_are_asked_about():
    keys = imported("Name,Cost,,Name,Cost\nOtter,1,,Net,3\nHeron,2,,Rod,4")
    assert "side by side" in keys["decide"]["columns"]


def test_a_column_of_code_is_left_out():
    assert imported(sheet(Logic="foe.hp=2;foe.speed=0;self.draw(1) none none self.hp=9;foe.speed=1;foe.draw(2) none"))[
        "leave_out"
    ] == ["Logic"]


@pytest.mark.parametrize(("values", "is_type"), [("action thing", True), ("normal wide", False)])
def test_a_template_that_names_kinds_of_card_is_their_type(values, is_type):
    rows = [f"{name},Swim.,{value}" for name, value in zip("ABCDEF", values.split() * 3, strict=True)]
    keys = imported("\n".join(["Name,Text,Template", *rows]))
    assert (keys.get("rename", {}).get("Template") == "type") == is_type
