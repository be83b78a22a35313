"""A quiz's choices print as the designer meant them, however they and the answer are typed."""

import csv
import io
import re
from pathlib import Path

import polib
import pytest
from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

import printkit
from tests.authoring.test_notes_and_quizzes import as_a_quiz, bare, imported, printed
from tests.support.games import built_pages, run, write_files
from tests.support.pdf import flowed_texts, render_page

DECK = {"d.yaml": "cards: d.csv\ntemplate: quiz"}


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def sheet(headers, *rows):
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(["Question", *headers.split(",")])
    writer.writerows([f"Which {number}?", *row] for number, row in enumerate(rows))
    return {"d.csv": text.getvalue()}


def choices(front):
    return re.split(r" [A-F] ", front.rpartition("?")[2])[1:]


def warned(files):
    """Give a quiz's sides, and its one warning."""
    game = write_files(Path("game"), files | DECK)
    (problem,) = printkit.check(game).problems
    assert problem.severity == "warning"
    return printed(game, strict=False), problem.message


@pytest.mark.parametrize(
    ("typed", "answers"),
    [
        ("Rome;Bern;Oslo", ["Rome.", "Bern.", "Oslo.", "Bern."]),
        ("Rome;Bern;Oslo", ["A - the capital", "B: it is old", "(C) by the sea", "B, for its bears"]),
        ("Rome;Bern;Oslo", ["Rome, since 1871", "It is Bern!", "Oslo (Norway)", "Berne"]),
        ("Rome;Bern;Oslo", ["Б", "А", "В", "Б"]),
        ("Rome;Bern;Oslo", ["The first", "Both", "None of them", "The last one"]),
        ("Yes;No", ["True", "False", "False", "True"]),
    ],
)
def test_an_answer_in_other_words_is_no_new_choice(typed, answers):
    sides = as_a_quiz(sheet("Answer,Choices", *([answer, typed] for answer in answers)))
    assert [choices(front) for front in sides[::2]] == [typed.split(";")] * 4
    assert all(answer in back for answer, back in zip(answers, sides[1::2], strict=True))


def test_an_answer_that_is_plainly_absent_is_added():
    answers = ["Paris", "The Hague", "A Coruña", "1871"]
    sides = as_a_quiz(sheet("Answer,Choices", *([answer, "Rome;The Bronx;1872"] for answer in answers)))
    assert all(answer in front for answer, front in zip(answers, sides[::2], strict=True))


def test_too_few_cards_to_tell_print_as_typed_with_a_warning():
    sides, message = warned(sheet("Answer,Choices", ["Paris", "Rome;Bern"], ["Oslo", "Rome;Bern"]))
    assert choices(sides[0]) == ["Rome", "Bern"]
    assert "not among its choices" in message


@pytest.mark.parametrize("build", [as_a_quiz, imported])
@pytest.mark.parametrize(
    ("cell", "answer", "expected"),
    [
        ("A) Rome\nB) Paris; or not\nC) Oslo", "B", "A Rome B Paris; or not C Oslo"),
        ("1. Rome\n2. Paris\n3. Oslo", "2", "1 Rome 2 Paris 3 Oslo"),
        ("- Rome\n- Paris", "Paris", "A Rome B Paris"),
        ("Rome, Italy\nParis, France", "B", "A Rome, Italy B Paris, France"),
        ("Rome, Paris, Oslo", "Paris", "A Rome B Paris C Oslo"),
        ("Rome|Paris|Oslo", "Paris", "A Rome B Paris C Oslo"),
        ("['Rome', \"L'Aquila\"]", "Rome", "A Rome B L'Aquila"),
        ("100, 1,000, 10", "1,000", "A 100 B 1,000 C 10"),
        ("A. Smith\nJ. Mill", "J. Mill", "A A. Smith B J. Mill"),
        ("a|b; a, b", "a|b", "A a|b B a, b"),
        ("Rome, Italy, Paris, France", "Paris, France", "A Rome, Italy, Paris, France"),
        ("Rome or Paris", "Paris", "A Rome or Paris"),
        ("Paris, France", "Paris, France", ""),
        ("The river Seine", "Seine", ""),
    ],
)
def test_choices_in_one_cell_are_on_the_front(build, cell, answer, expected):
    front, back = build(sheet("Answer,Choices", [answer, cell]))
    assert front.rpartition("?")[2].strip() == expected
    assert back.startswith(f"! {answer} ")


@pytest.mark.parametrize("build", [as_a_quiz, imported])
@pytest.mark.parametrize(
    ("header", "answer", "cell", "wrong"),
    [
        ("Wrong answers", "Paris", "Rome, Bern, Oslo", ["Rome", "Bern", "Oslo"]),
        ("Wrong answers", "1945", "1914,1918,1939", ["1914", "1918", "1939"]),
        ("Incorrect", "Paris", '["Rome, Italy", "Z\\u00fcrich"]', ["Rome, Italy", "Zürich"]),
        ("Wrong", "Paris", "Rome | Bern", ["Rome", "Bern"]),
        ("Wrong answers", "Paris, France", "Rome, Italy", ["Rome, Italy"]),
        ("Wrong answer", "Yes", "No, never", ["No, never"]),
        ("Wrong answer", "10", "1,000,000", ["1,000,000"]),
        ("Wrong answers", "Co", "CO; C", ["CO", "C"]),
        ("Wrong answers", "Paris", "Paris; Rome", ["Rome"]),
    ],
)
def test_wrong_answers_in_one_cell_are_each_a_choice(build, header, answer, cell, wrong):
    front, _ = build(sheet(f"Answer,{header}", [answer, cell]))
    found = re.fullmatch(r" A (.+?) B (.+?)(?: C (.+?))?(?: D (.+?))?", front.rpartition("?")[2])
    assert sorted(filter(None, found.groups())) == sorted([answer, *wrong])


def test_wrong_answers_that_cannot_be_parted_stay_off_the_front():
    (front, back), message = warned(sheet("Answer,Wrong answers", ["Paris, France", "Rome, Italy, Bern, Oslo"]))
    assert choices(front) == []
    assert "Rome" in back
    assert "commas" in message


@pytest.mark.parametrize("cell", ["A) Rome\nB) Oslo", '["Rome", "Oslo"]', "Rome, Oslo"])
def test_an_edition_parts_its_translation_alike(cell):
    bare(sheet("Answer,Choices", ["B", cell]) | DECK)
    assert run("translate", "game", "de").exit_code == 0
    po = polib.pofile("game/translations/de.po")
    for entry in po:
        entry.msgstr = entry.msgid.replace("Rome", "Rom")
    po.save()
    assert choices(printed("game", lang="de")[0]) == ["Rom", "Oslo"]


@pytest.mark.parametrize("build", [as_a_quiz, imported])
def test_choices_that_start_at_the_second_lack_the_answer(build):
    front, _ = build(sheet("Bonne réponse,Réponse 2,Réponse 3", ["4", "3", "5"]))
    assert sorted(choices(front)) == ["3", "4", "5"]


@pytest.mark.parametrize(
    ("answer", "explanation"), [("A", "A is right"), ("Yea", "The first option is."), ("A: it is old", "Truly.")]
)
def test_a_card_that_names_a_choice_by_its_place_is_not_shuffled(answer, explanation):
    rows = [["Yea", "Nay", "Never", answer, explanation]] * 9
    sides, message = warned(sheet("A,B,C,Answer,Explanation", *rows))
    assert [choices(front) for front in sides[::2]] == [["Yea", "Nay", "Never"]] * 9
    assert all(back.startswith(f"! {answer} {explanation}") for back in sides[1::2])
    assert "always in one place" in message


def test_the_other_cards_of_its_deck_are_shuffled():
    rows = [["Yea", "Nay", "Never", "A", explanation] for explanation in ["Not B.", *["Truly."] * 8]]
    sides = as_a_quiz(sheet("A,B,C,Answer,Explanation", *rows))
    assert (choices(sides[0]), sides[1]) == (["Yea", "Nay", "Never"], "! A Not B. 1")
    assert {choices(front).index("Yea") for front in sides[2::2]} == {0, 1, 2}


@pytest.mark.parametrize("template", ["quiz", "quiz.yaml", "templates/quiz", "Quiz"])
def test_a_doubt_is_told_however_the_template_is_named(template):
    files = sheet("A,B,C,Answer", ["Yea", "Nay", "Never", "1"], ["Yea", "Nay", "Never", "2"])
    game = write_files(Path("game"), files | {"d.yaml": f"cards: d.csv\ntemplate: {template}"})
    (problem,) = printkit.check(game).problems
    assert "nothing shows whether the first choice is 0 or 1" in problem.message


def workbook(folder, *rows):
    game = write_files(Path(folder), {"d.yaml": "cards: d.xlsx\ntemplate: quiz"})
    book = Workbook()
    for row in rows:
        book.active.append(row)
    book.save(game / "d.xlsx")
    return game


def front_of(game):
    return render_page(printkit.build(game, target="single").files[0].path).tobytes()


def test_raised_and_lowered_figures_are_different_choices_whose_order_tells_nothing():
    raised = CellRichText("10", TextBlock(InlineFont(vertAlign="superscript"), "2"))
    lowered = CellRichText("10", TextBlock(InlineFont(vertAlign="subscript"), "2"))
    headers = ["Question", "Answer", "Wrong 1", "Wrong 2"]
    game = workbook("game", headers, ["Which?", raised, "102", lowered])
    assert len(choices(printed(game)[0])) == 3
    assert front_of(game) == front_of(workbook("other", headers, ["Which?", lowered, raised, "102"]))


@pytest.mark.parametrize(("answer", "is_plain"), [("Paris", True), ("Rome", False)])
def test_bold_does_not_pick_out_the_right_choice(answer, is_plain):
    headers = ["Question", "Answer", "Choices"]
    bold = CellRichText("Rome; ", TextBlock(InlineFont(b=True), "Paris"), "; Oslo")
    plain = front_of(workbook("plain", headers, ["Which?", answer, "Rome; Paris; Oslo"]))
    assert (front_of(workbook("bold", headers, ["Which?", answer, bold])) == plain) == is_plain


@pytest.mark.parametrize(
    ("answer", "choice", "words"),
    [("Paris", "Paris*", "Paris"), ("B", "✓ Paris", "Paris"), ("A*", "A*", "A*"), ("Rome", "Paris*", "Paris*")],
)
def test_a_star_does_not_pick_out_the_right_choice(tmp_path, answer, choice, words):
    files = DECK | {"d.csv": f"Question,Answer,A,B,C\nWhich?,{answer},Rome,{choice},Oslo"}
    assert flowed_texts(built_pages(tmp_path / "g", files))[0].endswith(f"A Rome B {words} C Oslo")
