"""What is settled for a book as a whole, what ends a list or a table, and the marks that must not print unsaid."""

import pytest

import printkit
from printkit.content.markdown.languages import UNKNOWN, language_of
from tests.books.test_books_from_elsewhere import CHAPTERS, ID, LINKS
from tests.books.test_dialects import BREW, JEKYLL, OBSIDIAN, read
from tests.support.games import write_files
from tests.support.pdf import positions

WELSH = "Mae pob chwaraewr yn tynnu cerdyn ac yn ei roi ar y bwrdd o flaen pawb. "


def test_pandocs_settings_hold_for_every_file_and_its_files_run_on(built):
    files = {
        "book/0-front.md": "---\ntitle: Ember\ngeometry: margin=1in\n---\nA game.",
        "book/1-play.md": "# Play\n\nGo.",
        "book/2-OtherRolls.md": "## Luck\n\nRoll 1--3.",
    }
    assert "Play Go. Luck Roll 1–3." in built(files, "book").words


def test_in_another_folder_each_file_is_a_chapter(built):
    files = {"book/1-play.md": "# Play\n\nGo.", "book/2-OtherRolls.md": "## Luck\n\nRoll 1--3---or not."}
    assert "Go. Other Rolls Luck Roll 1--3—or not." in built(files, "book").words


def test_a_vaults_notes_keep_their_names_and_their_lines(built):
    files = {
        "book/Arms.md": "# Axes\nSee [[Foes#Bane of Arms steel|it]].\n# Bows\nFar.",
        "book/Foes.md": "Big.\n## Bane of [[Arms|steel]]\nRust.",
        "book/Luck.md": "Heads\nTails",
    }
    book = built(files, "book")
    assert "Arms Axes See it (p. 2)." in book.words
    assert positions(book.pdf, "Tails", 1)[0].x == pytest.approx(positions(book.pdf, "Heads", 1)[0].x, abs=2)


def test_a_pages_number_counts_among_its_parents_children(built):
    pages = {"Axe": ("Gear", 1), "Bow": ("Gear", 2), "Imp": ("Foes", 2), "Orc": ("Foes", 1), "Play": ("Rules", 3)}
    page = "---\ntitle: {}\nparent: {}\ngrand_parent: Rules\nnav_order: {}\n---\nx"
    files = {f"book/{name}.md": page.format(name, *place) for name, place in pages.items()}
    assert "Play x Orc x Imp x Axe x Bow x" in built(files, "book").words


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (OBSIDIAN + "- Imp\nWrite it down", "• Imp / Write it down"),
        (OBSIDIAN + "1. Imp\nIt bites\n1. Orc", "1. Imp\nIt bites / 2. Orc"),
        ("- Five\n**Strong**\n- Nine", "• Five / **Strong** / • Nine"),
        ("- Ask the\nKing for it", "• Ask the King for it"),
        ("| a | b |\n|---|---|\n| 1 | 2 |\nIf you can.", "table(a|b; 1|2) / If you can."),
        ("a | b\n---|---\n1 | 2\n3 | 4", "table(a|b; 1|2 / 3|4)"),
        (BREW + "|a||b|\n|-|-|-|\n|1||2|", "table(a|b; 1|2)"),
        (BREW + "|a|b||\n|-|-|-|\n|1|2||", "table(a|b|; 1|2|)"),
        ("> One\nTwo", "sidebar(One Two)"),
        (
            BREW + '|a|b <div style="position: absolute; top:1px">Slots</div>|\n|-|-|\n|1|2|',
            "caption(Slots) / table(a|b; 1|2)",
        ),
    ],
)
def test_words_stand_with_what_they_belong_to(text, expected):
    assert read(text) == (expected, "", [])


def test_a_heading_over_a_wide_table_stands_clear_of_the_columns(built):
    table = "|" + "Strength|" * 8 + "\n" + "|-" * 8 + "|\n" + "|1" * 8 + "|"
    near, far = (built(f"Above\n\n### Arms\n\n{below}\n\n" + "Words. " * 300).pdf for below in ("", table))
    gaps = [abs(positions(pdf, "Arms", 1)[0].y - positions(pdf, "Above", 1)[0].y) for pdf in (near, far)]
    assert gaps[1] > gaps[0] + 8


@pytest.mark.parametrize(
    "typed",
    [
        f"<details>\n<summary>Click here</summary>\n\n### Click one\n\n{LINKS}\n### Click two\n\n{LINKS}\n</details>\n",
        "| No | Click | Page |\n|-|-|-|\n| 1 | Part A | 3 |\n| 2 | Part B | 9 |\n| 3 | Part C | 12 |\n",
        "| Click |\n|-|\n| [Part A](#part-a) |\n| [Part B](#part-b) |\n| [Part C](#part-c) |\n",
    ],
)
def test_contents_in_groups_or_in_a_table_are_made_again(built, typed):
    words = built(f"# Ember\n\n## Contents\n\n{typed}{CHAPTERS}").words
    assert (words.count("Contents"), words.count("Part A"), words.lower().count("click")) == (1, 2, 0)


@pytest.mark.parametrize(
    "typed", ["- 54 Part A\n- 2 Part B\n- 1 Part C\n", "|n|Thing|\n|-|-|\n|54|Part A|\n|2|Part B|\n|1|Part C|\n"]
)
def test_what_is_in_the_box_prints_though_headings_have_its_names(built, typed):
    assert "54 Part A" in built(f"# Ember\n\n## Contents\n\n{typed}{CHAPTERS}").words


def test_a_problem_in_notions_table_has_its_own_line(tmp_path):
    files = {f"Rules {ID}.md": "# Rules\n\nGo.", f"Arms {ID}.csv": 'Name,Art\n"Big\naxe",\nBow,lost.png\n'}
    (problem,) = printkit.check(write_files(tmp_path / "book", files)).problems
    assert (problem.line, "lost.png" in problem.message) == (4, True)


def test_a_language_that_is_not_known_is_told_until_it_is_named(built):
    assert ["language is not known" in problem.message for problem in built(WELSH * 9).problems] == [True]
    assert built("---\nlang: en\n---\n" + WELSH * 9).problems == ()
    assert language_of("Goblin 5, Troll 3, Iron Sword 2.\n" * 90) != UNKNOWN


MARKS = [
    *("A **bold start", "An end** here", "A __bold start", "A ~~struck start", "Go {#here} now", 'Go {lang="fr"} now'),
    *("Go {.red} now", "A {{ name }}", "A {% thing %}", "See [[Combat", "See it](#combat)", "See [it](a.md now"),
    *(r"2 \times 3", r"A \dice{6}", "A </div b", "A <br b", "A&nbsp b", "a|b|c\n--|--", "A\n|:-:|:-:|"),
    *(JEKYLL + "a|b|c\n---|---", "Go.\n| a | b |", "Go ::: tip", "Go. ## Setup", "##\xa0Setup", "[!NOTE] Go", "Go ```"),
]
PROSE = [
    *("Player #1 takes the # of cards shown.", "R&D, Q&A; this & that.", "Roll [d6] (or [d8]), then [W][W]."),
    *("2 ** 3, 5 * 4, a* and *.", "Name: ________ Age: __", "About ~5, or ~~ so.", "Pay {G}{2} or {1, 2}."),
    *(r"Yes\no, and/or C:\games\ember.", "If a < b > c, go -> on <3.", "Home | Rules | Cards", "No!!! At 1:2:3."),
    *(r"Keep \*\*this, \[[that and \## those.", "`**a` and `{#b}` and `:::`", "Score |a - b| points."),
]


@pytest.mark.parametrize("text", MARKS)
def test_a_mark_that_prints_as_typed_is_told_once_for_all_its_places(text):
    told = read(f"{text}\n\nWords.\n\n{text.removeprefix(JEKYLL)}")[2]
    assert ["as it is typed" in message for _, message in told] == [True]


@pytest.mark.parametrize("text", PROSE)
def test_ordinary_signs_are_no_marks(text):
    assert read(text)[2] == []
