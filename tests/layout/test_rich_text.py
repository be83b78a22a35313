"""Tags, tables, keywords and filters, as they print."""

import json

import pypdfium2
import pytest

from tests.support.games import built_pages, checked, located
from tests.support.kits import find
from tests.support.pdf import flowed_texts, page_texts, positions, render_page

RED = (255, 0, 0)
THEME = {
    "styles": {"keyword": {"color": "red", "bold": True}},
    "keywords": {"keyword": ["Swift"]},
    "symbols": {"{2}": "<plain-circle number=2 color=red>"},
}


def game(text, box='text: "{{ card.text }}"', theme=THEME):
    deck = {"template": "own", "theme": theme, "cards": [{"text": text}]}
    return {"deck.yaml": json.dumps(deck), "templates/own.yaml": f"front: {{padding: 5mm, size: 14pt, {box}}}"}


@pytest.fixture
def printed(tmp_path):
    return lambda *given, **keys: built_pages(tmp_path / "game", game(*given, **keys))


def bold_words(pdf):
    page = pypdfium2.PdfDocument(pdf.read_bytes())[0]
    words = page.get_textpage()
    runs = page.get_objects(filter=[pypdfium2.raw.FPDF_PAGEOBJ_TEXT], textpage=words)
    return [run.extract().strip() for run in runs if "Bold" in run.get_font().get_base_name()]


def test_html_prints_as_emphasis_and_line_breaks(printed):
    pdf = printed("<b>Rest:</b> a <strong>virus</strong>.<br>\nFish &amp; chips")
    assert page_texts(pdf) == ["Rest: a virus.\nFish & chips"]
    assert bold_words(pdf) == ["Rest:", "virus"]
    assert positions(pdf, "Fish")[0].bottom - positions(pdf, "Rest")[0].bottom == pytest.approx(14 * 1.26, abs=1)


def test_raised_and_lowered_figures_are_smaller_and_off_the_line(printed):
    plain, raised, lowered = positions(printed("7 a<sup>7</sup> a<sub>7</sub>"), "7")
    assert max(raised.height, lowered.height) < plain.height * 0.8
    assert raised.bottom < plain.bottom - 3 < plain.bottom + 1 < lowered.bottom


@pytest.mark.parametrize(("tag", "is_below"), [("u", True), ("s", False)])
def test_a_line_is_drawn_under_or_through_the_words(tag, is_below, printed):
    pdf = printed(f"<{tag}>x x</{tag}>")
    left, right = positions(pdf, "x")
    middle, page = round((left.right + right.x) / 2 * 4), render_page(pdf, dpi=288)
    rows = [y / 4 for y in range(page.height) if page.getpixel((middle, y))[0] < 128]
    assert rows
    assert all(y > left.bottom if is_below else left.y < y < left.bottom for y in rows)


@pytest.mark.parametrize("typed", ["Swiftly is Swift.", "Swiftly is <keyword>Swift</keyword>."])
def test_a_style_is_a_tag_and_a_keyword_takes_it_as_a_whole_word(typed, printed):
    pdf = printed(typed)
    red, word = find(render_page(pdf, dpi=288), RED), positions(pdf, "Swift")[1]
    assert [side / 4 for side in red] == pytest.approx(list(word), abs=1.5)
    assert bold_words(pdf) == ["Swift"]


def test_an_icon_takes_a_colour_and_a_number(printed):
    pdf = printed("Pay {2} now")
    disc, number = find(render_page(pdf, dpi=288), RED), positions(pdf, "2")[0]
    assert disc.x / 4 < number.x < number.right < disc.right / 4
    assert disc.y / 4 < number.y < number.bottom < disc.bottom / 4


def test_a_table_has_columns_under_a_larger_heading(printed):
    pdf = printed("## Hits\n| Hit | Gain |\n|---|--:|\n| Low | 5 |\n| Lower | 1005 |")
    assert flowed_texts(pdf) == ["Hits Hit Gain Low 5 Lower 1005"]
    heading, header = positions(pdf, "Hit")
    assert heading.width > header.width * 1.3
    assert (
        len({round(one.x) for one in positions(pdf, "Low")})
        == len({round(one.right) for one in positions(pdf, "5")})
        == 1
    )


def test_a_list_inside_a_list_is_set_further_in(printed):
    first, inner, last = (one.x for one in positions(printed("- Go\n  - Go\n- Go"), "Go"))
    assert first == pytest.approx(last)
    assert inner > first + 8


@pytest.mark.parametrize(
    ("box", "bold"),
    [
        ("""column: [{for: "part in card.text | split(';')", text: "{{ part }}"}]""", ["Trash", "End"]),
        ('''text: "{{ card.text | split(';') | join(' ') | upper }}"''', ["TRASH", "END"]),
        ('''text: "{{ card.text | split(';') | last | replace('End', 'Stop') | trim | capitalize }}"''', ["Stop"]),
    ],
)
def test_filters_keep_markup(box, bold, printed):
    pdf = printed("**Trash** 1 <heart>.;**End** the run", box)
    assert bold_words(pdf) == bold
    assert not {"*", "<"} & set(page_texts(pdf)[0])


def test_a_part_that_split_sets_free_may_open_with_an_asterisk(printed):
    assert flowed_texts(printed("Go;*now*", '''text: "{{ card.text | split(';') | last }}"''')) == ["now"]


def test_each_copy_can_print_its_own_number(tmp_path):
    files = {
        "deck.yaml": "template: own\ncards: [Star, {name: Peat, copies: 3}, {name: Cut, copies: 0}, Fork]",
        "templates/own.yaml": """
        front: {padding: 6mm, text: "{{ copy.number }} of {{ component.count }}, {{ copy.of_card }}"}
        """,
    }
    assert page_texts(built_pages(tmp_path / "game", files)) == [
        f"{number} of 5, {of_card}" for number, of_card in enumerate([1, 1, 2, 3, 1], 1)
    ]


@pytest.mark.parametrize(
    ("typed", "severity", "said"),
    [
        ("<keywrd>a</keywrd>", "error", 'did you mean "keyword"?'),
        ("<tr><td>a</td></tr>", "error", "is not inside a table"),
        ("<b>never closed", "warning", "add </b>"),
        ("never opened</b>", "warning", "closes a tag that is not open"),
        ("never opened</keyword>", "error", "closes a tag that is not open"),
        ("<coin color=blurple>", "error", "blurple"),
        ('<img src="a.png">', "error", 'there is no file "a.png"'),
        ('<a href="b">one', "warning", "will print as typed"),
    ],
)
def test_a_tag_that_cannot_print_is_named_at_its_line(typed, severity, said, tmp_path):
    (problem,) = checked(tmp_path, game(typed)).problems
    assert (problem.severity, *located([problem])[0][:2]) == (severity, "deck.yaml", 1)
    assert said in f"{problem.message} {problem.hint}"


def test_what_only_looks_like_a_tag_gains_at_most_a_note(tmp_path):
    result = checked(tmp_path / "a", game("if <x y=2> holds"))
    assert result.problems == ()
    assert any("<x y=2>" in note for note in result.notes)
    escaped = checked(tmp_path / "b", game(r'\<img src="a">'))
    assert (escaped.problems, escaped.notes) == ((), ())
