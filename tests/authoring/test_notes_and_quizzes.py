"""What must not print: a designer's notes anywhere, and a quiz's answer on its front."""

import json
import re
from collections import Counter
from pathlib import Path

import polib
import pytest

import printkit
from printkit.pipeline.request import Request
from printkit.pipeline.rereading import Rereader
from tests.support.games import built_pages, edit, run, write_files
from tests.support.pdf import flowed_texts

SNAKES = """
    Name,Text,Status,Key,Designer Notes,GM Notes,Private notes
    Viper,Bites.,Poisoned,Red,secret one,secret two,secret three
    Wasp,Stings.,Asleep,Red,,,
"""
HEADERS = """
    Notes, Art notes, designerNotes, gm_notes, Notes (internal), Notes 2, Comments, To do, Designernotizen,
    Anmerkungen, Notes du MJ, Notas del diseñador, Note private, Observações, Opmerkingen, Uwagi, Poznámky, Заметки,
    Rules notes, GM info, Do not print, Internal, Feedback, Hinweis intern, Art description, Spielleiter-Info
"""
ALL_YEA = {"d.yaml": "cards: d.csv\nwaive: {same-answers: one word is easy to find}"}
TEMPLATES = "default trading spell prompt quiz stat-block full-art picture event divider counter"


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def printed(game, **options):
    result = printkit.build(game, **({"strict": True, "target": "single"} | options))
    assert result.ok, result.problems
    return flowed_texts(result.files[0].path)


def bare(files, **options):
    return printed(write_files(Path("game"), files), **options)


def imported(files, **options):
    (name,) = files
    write_files(Path("data"), files)
    result = run("import", Path("data", name), "game")
    assert result.exit_code == 0, result.output
    return printed("game", **options)


def as_a_quiz(files):
    return bare(files, template="quiz")


@pytest.mark.parametrize("template", TEMPLATES.split())
def test_no_built_in_template_prints_notes_but_each_prints_a_status_and_a_key(template):
    words = " ".join(bare({"d.csv": SNAKES, "d.yaml": f"cards: d.csv\ntemplate: {template}"}))
    assert "secret" not in words
    assert "Poisoned" in words
    assert "Red" in words


@pytest.mark.parametrize("build", [bare, imported])
@pytest.mark.parametrize("header", [header.strip() for header in HEADERS.split(",")])
def test_notes_do_not_print_even_if_they_are_the_longest_text(build, header):
    sheet = f"Title,Cost,{header}\nViper,2,this secret is longer than any other text\nWasp,1,"
    words = " ".join(build({"d.csv": sheet}))
    assert "Viper" in words
    assert "secret" not in words


@pytest.mark.parametrize("build", [bare, imported])
@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        (SNAKES, "STATUS Poisoned KEY Red"),
        ("Name,Text,Note\nHarp,Pluck.,F#\nHorn,Blow.,", "NOTE F#"),
        ("Name,Text,Nota\nArpa,Toca.,Sol", "NOTA Sol"),
        ("Name,Text,Tasting notes\nRioja,Pour.,Cherry", "Cherry"),
        ("Name,Text,Notebook\nSpy,Look.,Green", "Green"),
        ("Name,Text,Notes\nHarp,Pluck.,C E G\nHorn,Blow.,F#\nLute,Strum.,Am", "C E G"),
        ("Name,Text,Internal\nMech,Walk.,12", "12"),
        ("Name,Text,Internal,External\nFrog,Hop.,Lungs,Skin", "Lungs"),
        ("Name,Text,Feedback\nAmp,Howl.,+2", "+2"),
        ("Name,Text,Status\nEgg,Fry.,Raw\nHam,Fry.,Half cooked\nPie,Bake.,Done", "Raw"),
        ("Name,Text,Status\nImp,Hop.,Cut\nElf,Run.,Loses a turn\nOrc,Sit.,Waiting for dawn", "Cut"),
        ("Name,Notes\nViper,Bites twice\nWasp,Stings once", "Bites twice"),
    ],
)
def test_the_games_own_words_print(build, sheet, words):
    assert words in build({"d.csv": sheet})[0]


@pytest.mark.parametrize("build", [bare, imported])
def test_a_note_that_is_all_that_a_card_has_prints(build):
    assert "Meet me at noon" in build({"d.csv": "ID,Note\n1,Meet me at noon"}, strict=False)[0]


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Text,Status\nViper,Bites.,Draft\nWasp,Stings.,Done",
        "Name,Text,Key\nViper,Bites.,draft_1\nWasp,Stings.,draft_2",
        "Name,GM Notes\nViper,a draft\nWasp,a draft",
        "Name,Notes\nViper,a draft\nWasp,",
    ],
)
def test_what_is_not_the_games_is_left_out(sheet):
    assert "draft" not in " ".join(imported({"d.csv": sheet})).lower()


@pytest.mark.parametrize(
    ("deck", "does_print"),
    [
        ("cards: d.csv\nrename: {GM Notes: Truth}", True),
        ("cards: d.csv\nfields: {name: text, text: rich, gm_notes: text}", True),
        ("cards: d.csv\ntemplate: named", True),
        ("cards: [{name: Viper, text: Bites., GM Notes: secret}]", True),
        ("rows: d.csv\nwith: {columns: [name, text, gm_notes]}", True),
        ("rows: d.csv", False),
        ("cards: d.csv\ntemplate: all", False),
        ("cards: d.csv\ntemplate: event\nrich: [GM Notes]", False),  # as version 1.0 imported long notes
    ],
)
def test_notes_print_only_if_the_deck_asks(deck, does_print):
    files = {
        "game.yaml": "components: [d]",
        "d.csv": "Name,Text,GM Notes\nViper,Bites.,secret",
        "d.yaml": deck,
        "templates/named.yaml": "front: {padding: 8mm, text: '{{ card.name }} {{ card.text }} {{ card.gm_notes }}'}",
        "templates/all.yaml": "front: {padding: 8mm, text: \"{{ card | fields | map(attribute='value') }}\"}",
    }
    words = " ".join(bare(files, target="home"))
    assert ("Viper" in words, "secret" in words) == (True, does_print)
    assert any("your own notes" in note for note in printkit.check("game").notes) != does_print


def test_the_note_says_how_to_ask_and_that_works():
    write_files(Path("game"), {"d.csv": SNAKES, "d.yaml": "cards: d.csv"})
    (note,) = [note for note in printkit.check("game").notes if "GM Notes" in note]
    edit(Path("game/d.yaml"), "d.csv", "d.csv\n" + re.search(r"rename: \{.*\}", note)[0])
    assert printed("game")[0].endswith("GM NOTES secret two")


@pytest.mark.parametrize("build", [bare, imported])
@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Notes", ["2", "secret - nerf", "3"]),
        ("Notes", ["2", "secret", "3"]),
        ("Status", ["Done", "secret is on it", "Waiting for art"]),
    ],
)
def test_a_remark_among_figures_or_stages_is_a_note(build, header, cells):
    rows = [f"Imp {number},Bites.,{cell}" for number, cell in enumerate(cells)]
    words = " ".join(build({"d.csv": "\n".join([f"Name,Text,{header}", *rows])}))
    assert ("Bites." in words, "secret" in words) == (True, False)


@pytest.mark.parametrize("template", ["default", "trading", "quiz"])
def test_notes_inside_objects_do_not_print(template):
    card = {
        "name": "Viper",
        "text": "Bites.",
        "//": "secret",
        "meta": {"notes": "secret"},
        "moves": [{"name": "Hiss", "note": "F#", "more": {"comment": "secret"}}],
    }
    words = " ".join(bare({"d.json": json.dumps([card])}, template=template, strict=False))
    assert "secret" not in words
    assert "META" not in words
    assert "Hiss (note F#)" in words or "name Hiss, note F#" in words


@pytest.mark.parametrize(("fields", "does_print"), [("", False), ("fields: {name: text, stats: {type: map}}", True)])
def test_notes_inside_an_object_are_named_and_can_be_asked_for(fields, does_print):
    card = {"name": "Viper", "stats": {"hp": 3, "note": "secret"}}
    (front,) = bare({"d.json": json.dumps([card]), "d.yaml": f"cards: d.json\n{fields}"})
    assert ("hp 3" in front, "secret" in front) == (True, does_print)
    assert any("stats.note" in note for note in printkit.check("game").notes) != does_print


def test_a_quizs_feedback_is_on_its_back():
    assert "Since 1814" in as_a_quiz({"d.csv": "Question,Answer,Feedback\nCapital?,Oslo,Since 1814"})[1]


def question(**more):
    return {"d.json": json.dumps([{"question": "Capital?", "category": "Maps"} | more])}


@pytest.mark.parametrize("build", [as_a_quiz, imported])
@pytest.mark.parametrize(
    ("files", "front", "back"),
    [
        (
            {"d.csv": "Topic,Name,Question,A,B,Answer,Correct,Source\nMaps,Perth,Capital?,Rome,Oslo,Oslo,B,Atlas"},
            "MAPS 1 ? Capital? A Rome B Oslo",
            "PERTH Oslo CORRECT B SOURCE Atlas",
        ),
        ({"d.csv": "Thema,Frage,Antwort,Erklärung\nMaps,Wo?,Oslo,Seit 1814."}, "MAPS 1 ? Wo?", "Oslo Seit 1814."),
        (
            question(type="multiple", options="Rome; Oslo", correctAnswer="Oslo"),
            "MAPS 1 ? Capital? A Rome B Oslo",
            "Oslo",
        ),
        (question(options={"A": "Rome", "B": "Oslo"}, answer="B"), "MAPS 1 ? Capital? A Rome B Oslo", "Oslo"),
        (question(options=["Rome", "Oslo"], answer=0), "MAPS 1 ? Capital? A Rome B Oslo", "Rome"),
        (question(options=["Rome", "Oslo"], answer=2), "MAPS 1 ? Capital? A Rome B Oslo", "Oslo"),
        (question(options=[2, 1], answer=2), "MAPS 1 ? Capital? A 2 B 1", "2"),
        (
            question(answers=[{"text": "Rome", "correct": False}, {"text": "Oslo", "correct": True}]),
            "MAPS 1 ? Capital? A Rome B Oslo",
            "Oslo",
        ),
        (question(answers=["Oslo"], answer=0), "MAPS 1 ? Capital?", "Oslo"),
        (question(answers=["Oslo", "Kristiania"]), "MAPS 1 ? Capital?", "Oslo, Kristiania"),
        (question(correct_answer="False", incorrect_answers=["True"]), "MAPS 1 ? Capital? A True B False", "False"),
        (
            question(question="Who&#039;s &quot;Q&quot;?", options="R&amp;B; &lt;p&gt;", answer="R&amp;B"),
            'MAPS 1 ? Who\'s "Q"? A R&B B <p>',
            "R&B",
        ),
        (question(question="AT&T; Q&A?", answer="&copy"), "MAPS 1 ? AT&T; Q&A?", "&copy"),
        (question(answer=False), "MAPS 1 ? Capital?", "false"),
    ],
)
def test_a_quizs_front_has_only_the_question_its_choices_and_its_category(build, files, front, back):
    sides = build(files)
    assert sides[0] == front
    assert sides[1].startswith(f"! {back} ")


def test_a_column_that_nothing_knows_goes_on_the_back():
    front, back = as_a_quiz({"d.csv": "Swali,Jibu\nMji mkuu?,Oslo"})
    assert front.endswith("Mji mkuu?")
    assert "Oslo" in back


@pytest.mark.parametrize(
    ("files", "severity", "said"),
    [
        ({"d.csv": "Mji,Nchi\nOslo,Norway"}, "error", "known to be the question"),
        (question(options=["Rome", "Oslo", "Bern"], answer=1), "warning", "0 or 1"),
    ],
)
def test_what_cannot_be_told_is_said(files, severity, said):
    (problem,) = printkit.check(write_files(Path("game"), files), template="quiz").problems
    assert (problem.severity, said in problem.message, Path(problem.file).stem) == (severity, True, "d")


def test_an_edition_shuffles_as_its_source_does():
    source = bare(question(answer="Oslo", wrong=["Rome", "Bern"]) | {"d.yaml": "cards: d.json\ntemplate: quiz"})
    assert run("translate", "game", "de").exit_code == 0
    po = polib.pofile("game/translations/de.po")
    for entry in po:
        entry.msgstr = entry.msgid.replace("Oslo", "Kristiania").replace("Rome", "Rom")
    po.save()
    assert printed("game", lang="de") == [side.replace("Oslo", "Kristiania").replace("Rome", "Rom") for side in source]


def test_cards_with_no_answers_keep_their_words_on_the_front():
    deck = "template: quiz\ncards: [{name: Dare, question: Why?, text: Tell all., choices: [Now, Later]}]"
    assert bare({"d.yaml": deck})[0].endswith("DARE Why? A Now B Later Tell all.")


def places_of_the_right_choice(sides):
    return "".join(re.search(r"(\w) Yea", front)[1] for front in sides[::2])


@pytest.mark.parametrize(
    ("headers", "cells"),
    [
        ("Answer,Wrong 1,Wrong 2", "Yea,Nay,Never"),
        ("Answer,Incorrect answers", "Yea,Nay; Never"),
        ("Answer,Option A,Option B", "Yea,Nay,Never"),
        ("Answer,A,B,C", "A,Yea,Nay,Never"),
        ("Answer,Correct,A,B,C", "Yea,A,Yea,Nay,Never"),
        ("Answer,Option 1,Option 2,Option 3", "1,Yea,Nay,Never"),
    ],
)
def test_the_place_of_the_right_choice_does_not_betray_it(headers, cells):
    files = {"d.csv": "\n".join([f"Question,{headers}", *(f"Is it {number}?,{cells}" for number in range(18))])}
    sides = as_a_quiz(files | ALL_YEA)
    assert all(re.search(r"\? A \w+ B \w+ C \w+$", front) for front in sides[::2])
    assert all(re.fullmatch("! Yea [0-9]+", back) for back in sides[1::2])
    places = places_of_the_right_choice(sides)
    assert min(Counter(places)[letter] for letter in "ABC") >= 3
    assert places == "BACBAAABCACAAACBAA"  # so a reprint matches the deck in the box


def test_choices_that_the_designer_has_mixed_keep_their_order():
    rows = [f"Is it {number}?,Yea,{'Yea,Nay' if number % 3 else 'Nay,Yea'}" for number in range(18)]
    files = {"d.csv": "\n".join(["Question,Answer,A,B", *rows])}
    assert places_of_the_right_choice(as_a_quiz(files | ALL_YEA)) == "BAA" * 6


def test_the_preview_lays_other_cards_out_again_only_if_an_edit_changes_the_shuffling():
    def fronts():
        return [piece.front for piece in reader.lay_out().kit.components[0].pieces]

    rows = [f"Is it {number}?,Yea,Yea,Nay,Never" for number in range(12)]
    files = {"d.csv": "\n".join(["Question,Answer,A,B,C", *rows]), "d.yaml": "cards: d.csv\ntemplate: quiz"}
    reader = Rereader(Request(write_files(Path("game"), files)))
    first = fronts()
    edit(Path("game/d.csv"), "Is it 0?", "Is it nought?")
    second = fronts()
    edit(Path("game/d.csv"), "nought?,Yea", "nought?,Nay")
    assert (len(set(second) - set(first)), len(set(fronts()) - set(second))) == (1, 12)


def test_a_deck_with_another_back_is_told_that_its_answers_are_not_marked():
    files = question(answer="Oslo", wrong=["Rome"]) | {"d.yaml": "cards: d.json\ntemplate: quiz\nback: Quiz"}
    (warning,) = printkit.check(write_files(Path("game"), files)).problems
    assert '"answer"' in warning.message


def test_a_table_leaves_out_the_notes_inside_an_object(tmp_path):
    rows = '[{"name": "Fox", "stats": {"speed": 3, "notes": "too strong, so cut it"}, "tags": ["sly", "red"]}]'
    files = {"game.yaml": "components: [t]", "t.yaml": "rows: d.json", "d.json": rows}
    (words,) = flowed_texts(built_pages(tmp_path / "g", files, target="home"))
    assert "Fox speed 3 sly, red" in words
    assert "too strong" not in words
