"""What import asks, what it says of values that do not print, and the lines by which it makes a deck fit."""

import json
import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
import yaml

import printkit
from printkit.authoring.importing import drafting
from printkit.authoring.importing.guessing import guess_deck
from printkit.editor.starting import start
from tests.authoring.test_guesses import picture
from tests.support.games import run
from tests.support.pdf import flowed_texts

BEASTS = [["Name", "Cost", "Realm", "Text"], ["Fox", 1, "Wood", "Run."], ["Owl", 2, "Sky", "Fly."]]
BEASTS += [["Bat", 3, "Cave", "Hang."], ["Elk", 4, "Wood", "Graze."]]
OTHERS = [BEASTS[0], ["Imp", 1, "Pit", "Bite."], ["Orc", 2, "Pit", "Roar."]]
CARDS = [{"name": "Fox", "text": "Run."}, {"name": "Owl", "text": "Fly."}]


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def workbook(sheets, hidden=()):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save("a.xlsx")
    return "a.xlsx"


def written(name, content):
    Path(name).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
    return name


def imported(file, *more):
    result = run("import", file, "mine", *more)
    assert result.exit_code == 0, result.output
    return result.output


def text_of(name="cards"):
    return Path(f"mine/{name}.yaml").read_text(encoding="utf-8")


def keys(name="cards"):
    return yaml.safe_load(text_of(name))


def sheets_and_questions():
    decks = list(map(keys, keys("game")["components"]))
    return [deck.get("worksheet") for deck in decks], [subject for deck in decks for subject in deck.get("decide", {})]


def printed():
    result = printkit.build("mine", strict=True, target="single", backs=False)
    assert result.ok, result.problems
    return " ".join(flowed_texts(result.files[0].path)).casefold()


def test_a_clean_file_has_no_questions_and_no_lines_of_losses():
    assert "It has no problems" in imported(workbook({"Beasts": BEASTS}))
    assert keys().keys() == {"title", "cards", "template"}
    assert "do not print" not in text_of() + text_of("game")


@pytest.mark.parametrize(
    ("title", "rows", "is_deck", "is_asked"),
    [
        ("Fiends", OTHERS, True, False),
        ("Old Gods", OTHERS, True, False),
        ("Level 2", [BEASTS[0], *([*row[:3], f"{row[3]} Twice."] for row in BEASTS[1:])], True, False),
        ("Notizen", [["Zu stark?"], ["Der Fuchs muss teurer werden."]], False, False),
        ("Rates", [["Realm", "Worth"], ["Wood", 2], ["Sky", 3], ["Cave", 1]], False, False),
        ("Balance", [["Name", "Wins"], *([row[0], 7] for row in BEASTS[1:])], False, False),
        ("Copy of Beasts", [*BEASTS[:4], ["Elk", 9, "Wood", "Charge."]], False, False),
        ("Beasts (2)", BEASTS, False, False),
        ("For the shop", [["Title", "Rules"], *([row[0], row[3]] for row in BEASTS[1:])], False, False),
        ("Tuesday", [*BEASTS[:4], ["Elk", 9, "Wood", "Charge."]], False, True),
        ("Player 2", BEASTS, True, True),
        ("Old cards", OTHERS, False, True),
        ("Legend", OTHERS, True, True),
        ("Figures", [["Players", "Turns"], [2, 10], [3, 8]], False, True),
    ],
)
def test_a_sheet_is_judged_by_its_values_and_its_name(title, rows, is_deck, is_asked):
    said = imported(workbook({"Beasts": BEASTS, title: rows}))
    assert sheets_and_questions() == (["Beasts", title][: 1 + is_deck], [title] * is_asked)
    assert (f"#   {title}: " in text_of("game"), f'"{title}" is passed over' in said) == (not is_deck, not is_deck)
    assert ("It has no problems" in said, printkit.check("mine", strict=True).ok) == (not is_asked, not is_asked)


def test_sheets_that_share_only_their_unfinished_rows_are_decks():
    unfinished = [[None, None, "Wood"]] * 9
    imported(workbook({"Beasts": BEASTS + unfinished, "Fiends": OTHERS + unfinished}))
    sheets, questions = sheets_and_questions()
    assert (sheets, "Fiends" in questions) == (["Beasts", "Fiends"], False)


def test_a_sheet_with_a_scratch_name_is_the_deck_if_there_is_no_other():
    imported(workbook({"Odds": [["Roll", "Result"], [1, "Rain"], [2, "Snow"]], "Empty": [["Nothing yet"]]}))
    assert sheets_and_questions()[0] == ["Odds"]


@pytest.mark.parametrize(("shown", "hidden", "questions"), [(BEASTS, OTHERS, []), (OTHERS, BEASTS, ["Secret"])])
def test_a_hidden_sheet_is_a_question_only_if_it_has_most_of_the_cards(shown, hidden, questions):
    imported(workbook({"Open": shown, "Secret": hidden}, hidden=["Secret"]))
    assert (sheets_and_questions(), "Secret: it is hidden" in text_of("game")) == ((["Open"], questions), True)


def test_worksheet_chooses_sheets_in_its_own_order_and_asks_nothing():
    file = workbook({"Beasts": BEASTS, "Fiends": OTHERS, "Old cards": OTHERS})
    imported(file, "--worksheet", "old CARDS", "--worksheet", "Beasts")
    assert sheets_and_questions() == (["Old cards", "Beasts"], [])
    assert "Fiends: it was not chosen" in text_of("game")


def test_worksheet_chooses_a_list():
    imported(written("a.json", {"beasts": CARDS, "lands": [{"title": "Moor", "size": 2}]}), "--worksheet", "lands")
    assert ("moor" in printed(), "fox" in printed()) == (True, False)


@pytest.mark.parametrize(("file", "said"), [("a.xlsx", 'did you mean "Beasts"?'), ("a.csv", "no sheets or lists")])
def test_a_worksheet_that_is_not_there_is_wrong_usage(file, said):
    workbook({"Beasts": BEASTS, "Fiends": OTHERS})
    written("a.csv", "Name\nFox\n")
    result = run("import", file, "mine", "--worksheet", "Baests")
    assert (result.exit_code, said in result.output, Path("mine").exists()) == (2, True, False)


def test_what_a_file_says_of_itself_has_a_line_and_is_no_question():
    said = imported(written("a.json", {"version": "1.2", "meta": {"by": "Ann", "for": "Bob"}, "cards": CARDS}))
    assert ("It has no problems" in said, "meta" in said) == (True, True)
    assert '#   version: it is about the file, and belongs to no card ("1.2")' in text_of("game")


def test_cells_outside_the_table_have_lines():
    imported(written("a.csv", "My beasts,,\nName,Text,\nFox,Run.,\nOwl,Fly.,weak\n"))
    assert '#   row 1: it is outside the table of cards ("My beasts")' in text_of()
    assert "  - column C  # it has no header" in text_of()


def test_cards_that_no_deck_has_are_a_question():
    deep = {"a": {"b": {"c": {"d": {"e": {"f": {"g": {"h": {"i": [[f"Imp {n}", "Bite."] for n in range(9)]}}}}}}}}}
    said = imported(written("a.json", {"cards": CARDS, "more": deep, "version": 1}), "--worksheet", "cards")
    assert (list(keys()["decide"]), "18 values of a.json" in said) == (["more"], True)


@pytest.mark.parametrize(("counts", "is_asked"), [((1, 0, 0), True), ((1, 2, 0), False)])
def test_it_is_a_question_when_most_entries_make_no_card(counts, is_asked):
    rows = "".join(f"Beast {number},Run.,{count}\n" for number, count in enumerate(counts))
    said = imported(written("a.csv", f"Name,Text,Copies\n{rows}"))
    assert ("only 1 of the 3 entries will print" in said) == is_asked


def misguess(monkeypatch, **wrong):
    def guess(*arguments):
        deck = guess_deck(*arguments)
        vars(deck).update(wrong)
        return deck

    monkeypatch.setattr("printkit.authoring.importing.special_decks.guess_deck", guess)


def test_a_part_that_a_wrong_guess_loses_is_a_question_whose_line_prints_it(monkeypatch):
    misguess(monkeypatch, rename={"bite.name": "move"})
    imported(written("a.json", [{"name": "Fox", "bite": {"name": "Nip", "harm": "grave", "url": "https://a.example"}}]))
    assert list(keys()["decide"]) == ["bite.harm"]
    assert "add to rename: {bite.harm: harm}" in keys()["decide"]["bite.harm"]
    assert "#   bite.url: it looks like ids or addresses" in text_of()
    settled = keys() | {"rename": {"bite.name": "move", "bite.harm": "harm"}, "decide": None}
    Path("mine/cards.yaml").write_text(yaml.safe_dump(settled).replace("null", ""))
    assert "grave" in printed()


def test_keys_that_are_data_are_a_question_when_only_their_values_print(monkeypatch):
    misguess(monkeypatch, rename={"moves.Nip": "first", "moves.Peck": "second"}, left_out={}, rich=[])
    imported(
        written("a.json", [{"name": "Fox", "moves": {"Nip": "light"}}, {"name": "Owl", "moves": {"Peck": "hard"}}])
    )
    assert list(keys()["decide"]) == ["the keys of moves"]
    assert '(2 values, such as "Nip")' in text_of()


def test_an_object_keeps_clear_of_the_name_that_another_column_is_given():
    imported(written("a.json", [{"name": "Fox", "category": "Beast", "type": {"day": "shy", "night": "bold"}}]))
    assert all(word in printed() for word in ("beast", "shy", "bold"))


def test_a_field_that_the_template_never_reads_is_left_out_by_a_line(monkeypatch):
    misguess(monkeypatch, left_out={})
    said = imported(written("a.csv", "Name,Text,Link\nFox,Run.,https://a.example/fox\n"))
    assert (keys()["leave_out"], "It has no problems" in said, printkit.check("mine").notes) == (["link"], True, ())


@pytest.mark.parametrize(
    ("mark", "questions"), [("{zorblat}", ["symbols"]), ("[Zorblat]", ["symbols"]), ("[optional]", []), ("{T}", [])]
)
def test_a_mark_with_no_icon_is_a_question(mark, questions):
    imported(written("a.csv", f"Name,Text\nFox,Gain {mark}.\n"))
    assert sheets_and_questions()[1] == questions


@pytest.mark.parametrize("count", [1, 30])
@pytest.mark.parametrize(
    ("card", "line"),
    [
        ({"text": "Run."}, None),
        ({"text": "Roll again and again. " * 90}, "overflow"),
        ({"text": "Say " + "W" * 34}, "size"),
    ],
)
def test_a_deck_gets_the_line_that_makes_it_fit_in_one_trial(monkeypatch, count, card, line):
    trials = []
    try_game = drafting.try_game
    monkeypatch.setattr(drafting, "try_game", lambda folder: trials.append(folder) or try_game(folder))
    cards = [{"name": f"Beast {number}", "text": "Run far."} for number in range(count)]
    assert "It has no problems" in imported(written("a.json", [*cards, {"name": "Saga"} | card]))
    assert (keys().keys() & {"overflow", "size"}, len(trials)) == ({line} - {None}, 1)
    assert printed().count("roll") == card["text"].count("Roll")


def test_problems_are_told_as_check_tells_them():
    said = run("import", written("a.csv", "Name,Text,Cost\nFox,Run.,2\nOwl,Fly.,#REF!\n"), "mine")
    assert "mine/a.csv:3" in said.stderr
    assert (said.stderr, "It has 1 error" in said.stdout) == (run("check", "mine").stderr, True)


def test_the_editor_starts_with_open_questions_among_the_problems():
    data = Path(workbook({"Beasts": BEASTS, "Old cards": OTHERS})).read_bytes()
    (problem,) = printkit.check(start({"title": "Mine", "name": "My cards.xlsx", "data": data})).problems
    assert (problem.component, '"Old cards" is still to be decided' in problem.message) == ("cards", True)
    assert "Old cards: " in text_of("game")


def in_a_terminal(*replies, file=None):
    """Import a file, or else a workbook with one question. Each reply is typed at a prompt, and None is Ctrl-C."""
    pty = pytest.importorskip("pty")
    file = file or workbook({"Beasts": BEASTS, "Old cards": OTHERS})
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "printkit", "import", file, "mine"]
    environment = os.environ | {"PYTHONPATH": str(Path(printkit.__file__).parent.parent)}
    ends = {"stdin": theirs, "stdout": theirs, "stderr": theirs}
    process = subprocess.Popen(command, env=environment, preexec_fn=heed_ctrl_c, **ends)
    try:
        said = b""
        for number, reply in enumerate(replies, 1):
            while said.count(b"press Enter") < number:
                assert process.poll() is None, said
                said += typed_out(ours, 1)
            if reply is None:
                press_ctrl_c(process)
            else:
                os.write(ours, reply.encode())
        while (more := typed_out(ours, 0.1)) or process.poll() is None:
            said += more
    finally:
        process.kill()
    said += typed_out(ours, 0)
    os.close(ours)
    os.close(theirs)
    return process.returncode, said.decode()


@pytest.mark.parametrize("replies", [["\n"], ["nowhere\n", "art\n"]])
def test_the_folder_of_the_pictures_may_be_typed(replies):
    Path("data").mkdir()
    written("data/a.csv", "Name,Text,Picture\nFox,Run.,fox.png")
    picture("art/fox.png")
    status, said = in_a_terminal("2\n", *replies, file="data/a.csv")
    assert (status, "It has no problems" in said, Path("mine/fox.png").exists()) == (0, True, True)


def press_ctrl_c(process):
    """Python overlooks a signal that comes between a prompt and its wait for the keys, so this may take two."""
    process.send_signal(signal.SIGINT)
    try:
        process.wait(10)
    except subprocess.TimeoutExpired:
        process.send_signal(signal.SIGINT)


def heed_ctrl_c():
    """A test run that was started in the background would hand on its deafness to that signal."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def typed_out(terminal, seconds):
    is_ready, _, _ = select.select([terminal], [], [], seconds)
    return os.read(terminal, 10_000) if is_ready else b""


@pytest.mark.parametrize(
    ("replies", "sheets", "questions"),
    [
        (["1\n"], ["Beasts"], []),
        (["7\n", "2\n"], ["Beasts", "Old cards"], []),
        (["\n"], ["Beasts"], ["Old cards"]),
        (["\x04"], ["Beasts"], ["Old cards"]),
    ],
)
def test_a_terminal_asks_at_once(replies, sheets, questions):
    status, said = in_a_terminal(*replies)
    assert (status, "1. It is not for printing" in said, "2. It is a deck" in said) == (0, True, True)
    assert (sheets_and_questions(), "It has no problems" in said) == ((sheets, questions), not questions)


def test_ctrl_c_at_a_question_leaves_nothing_behind():
    status, _ = in_a_terminal(None)
    assert (status, [path.name for path in Path().iterdir()]) == (130, ["a.xlsx"])
