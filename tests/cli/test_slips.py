"""A beginner's slip gets one message, in the file that they wrote."""

from itertools import pairwise
from pathlib import Path

import pytest
from openpyxl import Workbook

import printkit
from tests.support.games import built, run, write_files
from tests.support.pdf import open_pdf, render_page

FLOWERS = "template: own\ncards: [Daisy, Rose, Poppy, Lily, Aster]\n"
SEASONS = "rows: [{name: Spring, effect: Draw.}]\n"
NAME = '"{{ card.name }}"'


def game(template="front: Hi", deck=FLOWERS, **others):
    files = {"deck.yaml": deck, "templates/own.yaml": template} | {f"{name}.yaml": it for name, it in others.items()}
    return write_files(Path("game"), files)


def only_problem(folder):
    (problem,) = [one for one in printkit.check(folder).problems if "nothing prints" not in one.message]
    return problem


@pytest.mark.parametrize(
    ("keys", "words", "told"),
    [
        ("paddign: 5mm", NAME, 'did you mean "padding"?'),
        ("padding: 5", NAME, "needs a unit"),
        ("padding: 0mm", NAME, "all 5 cards have this fault"),
        ("padding: 5mm, size: 140pt", NAME, "too wide; all 5 cards"),
        ("padding: 5mm, font-size: 9pt", NAME, 'did you mean "size"?'),
        ("padding: 5mm", "card.name", "write " + NAME),
        ("padding: 5mm", '"A {card.name}"', "write " + NAME),
        ("padding: 5mm", '"{{ card.name }"', "two braces"),
        ("padding: 5mm", '"{{ card.hit points }}"', "card.hit_points"),
    ],
)
def test_a_slip_in_a_template_is_told_once_and_there(keys, words, told):
    problem = only_problem(game(f"front: {{{keys}, text: {words}}}"))
    assert problem.file.endswith("own.yaml")
    assert told in f"{problem.message} {problem.hint}"


def test_a_fault_on_some_cards_is_told_at_each():
    deck = "template: own\ncards:\n- A\n" + "".join(f"- {letter * 40}\n" for letter in "BCDE")
    problems = printkit.check(game(f"front: {{padding: 5mm, text: {NAME}}}", deck)).problems
    assert [(Path(one.file).name, one.line) for one in problems] == [("deck.yaml", line) for line in range(4, 8)]


def test_a_slip_in_one_template_does_not_hide_what_another_cannot_fit():
    folder = game("front: {paddign: 5mm, text: Hi}", other=f"cards: [{'W' * 60}]")
    assert {Path(one.file).name for one in printkit.check(folder).problems} == {"own.yaml", "other.yaml"}


def test_a_back_that_every_card_shares_is_told_once():
    problem = only_problem(game(deck=f"back: {'W' * 80}\ncards: [A, B, C, D]"))
    assert (Path(problem.file).name, problem.line) == ("deck.yaml", 1)


@pytest.mark.parametrize(
    ("deck", "line", "told"),
    [
        ("sections:\n- heading: A\n  table: season", 3, '"seasons"'),
        ("sections:\n- table: seasons\n  columns: [efect]", 3, '"effect"'),
        ("sections: [Hi]\nwith: {columns: two}", 2, "a number is needed"),
        (SEASONS + "with: {columns: 2}", 2, "in brackets"),
        ("tokens:\n- text: " + "many words " * 9, 2, "a larger size"),
        ("sections: [Hi]\ncolumns: 2", 2, "with: {columns"),
        ("cards: [A]\nlandscape: yes", 2, "size: poker landscape"),
        ("front: Hi", 1, "is a template"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_no_message_sends_the_user_to_a_built_in_template(deck, line, told):
    problem = only_problem(game(deck=deck, seasons=SEASONS, game="components: [deck]"))
    assert (Path(problem.file).name, problem.line) == ("deck.yaml", line)
    assert told in f"{problem.message} {problem.hint}"
    assert ".yaml" not in (problem.hint or "")


def test_a_ground_or_a_border_with_a_size_is_a_rectangle(tmp_path):
    def pixels(boxes):
        deck = "template: own\ncards: [Rose]"
        folder = built(game(f"front: {{column: [{boxes}]}}", deck), tmp_path, target="single")
        return render_page(folder / "deck.pdf", 0)

    short = pixels("{background: red, height: 20pt}, {border: 2pt dashed blue, size: 30pt}")
    assert short.getpixel((90, 10)) == (255, 0, 0)
    spelt = "{shape: rectangle, background: red, height: 20pt}, {shape: rectangle, border: 2pt blue dashed, size: 30pt}"
    assert short.tobytes() == pixels(spelt).tobytes()
    assert "no size" in only_problem(game("front: {column: [{background: red}]}")).message


def test_lines_to_write_on_run_over_the_page(tmp_path):
    folder = built(game(deck="sections: [{heading: Notes, lines: 45}]"), tmp_path, fillable=True)
    pdf = open_pdf(folder / "deck.pdf")
    feet = [[float(field.Rect[1]) for field in page.Annots] for page in pdf.pages]
    assert (len(feet), sum(map(len, feet))) == (2, 45)
    pitches = [upper - lower for page in feet for upper, lower in pairwise(page)]
    assert pitches == pytest.approx([7.5 * 72 / 25.4] * 43, abs=0.05)


def test_a_message_that_repeats_is_shown_once_with_every_line():
    Path("deck.csv").write_text("name,text\n" + "".join(f"{name},Gain <nektar>.\n" for name in "ABCDE"))
    told = run("check", "deck.csv").stderr
    assert told.count("there is no icon") == 1
    assert "4 more of the same, at lines 3, 4, 5, 6" in told
    assert len(printkit.check("deck.csv").problems) == 5


@pytest.mark.parametrize("arguments", [["build"], ["build", "hive"]])
def test_inside_a_game_the_hint_is_a_dot(arguments, monkeypatch):
    monkeypatch.chdir(game(game="title: Hive"))
    assert "printkit build ." in run(*arguments).stderr


def test_a_deck_with_no_backs_is_still_to_be_printed_at_actual_size(tmp_path):
    assert printkit.build(game(deck="cards: [A]"), out=tmp_path).notes == ("Print at actual size.",)


def test_the_hint_about_a_workbooks_other_sheets_can_be_typed_as_it_is():
    book = Workbook()
    for sheet in (book.active, book.create_sheet("More")):
        sheet.append(["name"])
        sheet.append([sheet.title])
    folder = game(deck="cards: book.xlsx")
    book.save(folder / "book.xlsx")
    line = only_problem(folder).hint.partition("as in ")[2]
    assert printkit.check(game(deck=f"cards: book.xlsx\n{line}")).problems == ()
