"""HTML in a card's text, as it prints: pictures in a line, highlights, styles and tables."""

import json
import re

import pytest
from PIL import Image

import printkit
from printkit.content.richtext.html_styles import read_look
from printkit.pipeline.references import reference_index
from tests.support.content import read_path
from tests.support.games import built, checked, run, write_files
from tests.support.kits import find
from tests.support.pdf import embedded_fonts, flowed_texts, positions, render_page

RED = (255, 0, 0)
WIDTH = 180 - 2 * 15  # of the box, in points
PASTED = (
    "color: rgb(0, 0, 0); font-family: Arial, sans-serif; font-size: 13px; font-style: normal; font-weight: 400; "
    "letter-spacing: normal; orphans: 2; text-align: start; text-indent: 0px; text-transform: none; "
    "-webkit-text-stroke-width: 0px; background-color: rgb(255, 255, 255); display: inline !important; float: none"
)


def game(folder, *texts, theme=None, box=""):
    deck = {"template": "own", "theme": theme or {}, "cards": [{"text": text} for text in texts]}
    template = f'front: {{padding: 15pt, size: 10pt, text: "{{{{ card.text }}}}", {box}}}'
    write_files(folder, {"deck.yaml": json.dumps(deck, indent=1), "templates/own.yaml": template})
    sizes = {"small.png": (120, 40), "dot.png": (40, 40), "wide one.png": (1200, 400), "tall.png": (900, 2400)}
    for name, size in sizes.items():
        Image.new("RGB", size, RED).save(folder / name)
    return folder


@pytest.fixture
def printed(tmp_path):
    def print_one(text, **keys):
        folder = game(tmp_path / "game", text, **keys)
        printkit.build(folder, out=tmp_path / "out", target="single", strict=True)
        return next((tmp_path / "out").rglob("deck.pdf"))

    return print_one


def red_area(pdf):
    area = find(render_page(pdf, dpi=288), RED)
    return area and type(area)(*(side / 4 for side in area))


@pytest.mark.parametrize(
    ("tag", "width", "height"),
    [
        ('<img src="dot.png">', 30, 30),
        ("<IMG SRC=dot.png WIDTH=20/>", 15, 15),
        ('<img alt="a > b" src="dot.png" style="height: 2em" />', 20, 20),
        ('<img src="wide%20one.png">', WIDTH, WIDTH / 3),
        ('<img src="wide one.png" width="120" height="120">', 90, 30),
    ],
)
def test_a_picture_has_its_size_and_its_line_makes_room(tag, width, height, printed):
    pdf = printed(f"Above\nGain {tag} now\nBelow")
    picture = red_area(pdf)
    assert (picture.width, picture.height) == pytest.approx((width, height), abs=1)
    assert positions(pdf, "Above")[0].bottom < picture.y
    assert picture.bottom < positions(pdf, "Below")[0].y


@pytest.mark.parametrize("around", ["- a {}\n- Next", "<table><tr><td>a<td>{}<tr><td>Next</table>"])
def test_a_picture_stands_in_a_list_or_a_cell(around, printed):
    pdf = printed(around.format('<img src="wide one.png">'))
    assert red_area(pdf).right < 15 + WIDTH + 1
    assert red_area(pdf).bottom < positions(pdf, "Next")[0].y


def test_a_tall_picture_shrinks_in_a_box_that_may(printed):
    pdf = printed('Look <img src="tall.png">', box="shrink_to: 7pt")
    assert 150 < red_area(pdf).height < 252 - 30


def test_a_picture_that_is_changed_changes_its_card(tmp_path):
    folder = game(tmp_path / "game", 'a <img src="dot.png">', "b")
    assert run("printed", folder).exit_code == 0
    Image.new("RGB", (40, 40), "blue").save(folder / "dot.png")
    result = printkit.build(folder, out=tmp_path / "out", target="single", changed=True)
    assert flowed_texts(result.files[0].path) == ["a"]


def test_the_index_has_the_file_of_a_picture_in_a_line(tmp_path):
    reading = read_path(game(tmp_path, 'a <img alt="x" src="dot.png">'))
    assert [reference.spot.words for reference in reference_index(reading.game).to("file", "dot.png")] == ["dot.png"]


def test_a_highlight_lies_behind_its_words(printed):
    pdf = printed('One\ntwo <mark>lit</mark> <span style="background: #f00">red</span>')
    word = positions(pdf, "red")[0]
    band = red_area(pdf)
    assert band.x < word.x < word.right < band.right
    assert band.y < word.y < word.bottom < band.bottom
    assert find(render_page(pdf, dpi=288), (255, 237, 128))


@pytest.mark.parametrize(
    "typed",
    [
        '<span style="color: rgb(255, 0, 0)">WW</span>',
        "<FONT COLOR=ff0000>WW</FONT>",
        "<color=#f00>WW</color>",
        "<color=red>WW",
        '<div style="color:red"><p>WW</p></div>',
        '<font color="red"><div>WW</div></font>',
        '<span class="alarm">WW</span>',
    ],
)
def test_words_take_a_colour(typed, printed):
    pdf = printed(f"Plain {typed}", theme={"styles": {"alarm": {"color": "red"}}})
    assert list(red_area(pdf)) == pytest.approx(list(positions(pdf, "WW")[0]), abs=1.5)


@pytest.mark.parametrize(
    ("typed", "share"),
    [
        ('<p align="right">xx</p>', 1),
        ("<center>xx</center>", 0.5),
        ('<div style="text-align: center">xx</div>', 0.5),
        ("<P ALIGN=center>xx", 0.5),
        ('<span style="text-align: center">xx</span>', 0),
    ],
)
def test_a_block_is_aligned(typed, share, printed):
    pdf = printed(f"Left\n{typed}")
    word = positions(pdf, "xx")[0]
    assert word.x == pytest.approx(15 + (WIDTH - word.width) * share, abs=1)
    assert positions(pdf, "Left")[0].x == pytest.approx(15, abs=1)


@pytest.mark.parametrize(
    ("typed", "zoom"),
    [
        ("<big>7</big>", 1.2),
        ("<size=200%>7</size>", 2),
        ("<font size=5>7</font>", 1.5),
        ('<span style="font-size: 24pt">7</span>', 2),
        ('<span style="font-size: 13px">7</span>', 1),
    ],
)
def test_sizes_are_relative_and_lines_do_not_touch(typed, zoom, printed):
    above, sized = positions(printed(f"Line 7\n{typed}"), "7")
    assert sized.height == pytest.approx(above.height * zoom, rel=0.05)
    assert above.bottom < sized.y


def test_what_is_pasted_with_nothing_set_prints_as_plain_words(printed):
    plain = render_page(printed("One two\nthree\n\nfour")).tobytes()
    pasted = f'<b style="font-weight:normal"><div><span style="{PASTED}">One two</span><br></div><div>three</div></b>'
    pdf = printed(f"<!-- x -->{pasted}<div><br></div><div>four</div>")
    assert render_page(pdf).tobytes() == plain
    assert not any("Bold" in font for font in embedded_fonts(pdf))


def test_a_style_is_read_into_a_look():
    look = read_look("span", ' style="font-weight: 700; FONT-STYLE: italic; text-decoration: underline line-through"')
    assert (look.bold, look.italic, look.tags, look.unheeded) == (True, True, ("u", "s"), ())
    assert read_look("span", f' style="color: {"(" * 5000}"').unheeded == ("style",)


def test_what_cannot_be_followed_is_told_once_for_each_property(tmp_path):
    texts = [f'<span style="text-shadow: 1px 1px red; font-family: Papyrus">{word}</span>' for word in "abc"]
    shadow, font = printkit.check(game(tmp_path / "a", *texts)).problems
    assert (shadow.severity, font.severity) == ("warning", "warning")
    assert "text-shadow" in shadow.message
    assert 'fonts: {"papyrus": body}' in font.hint
    settled = game(tmp_path / "b", *texts, theme={"fonts": {"papyrus": "body"}})
    assert [problem.message for problem in printkit.check(settled).problems] == [shadow.message]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ('<img src="dot.png" width="100">', "has 38 dpi"),
        ('<img src="https://example.com/a.png">', "no pictures from the web"),
        ('a <i class="icon-blorp"></i>', "may stand for an icon"),
        ('<img src="small.png">', "has 96 dpi"),
        ("<font color=blurple>a</font>", "is not a colour"),
    ],
)
def test_what_may_print_wrong_gets_a_warning(typed, said, tmp_path):
    (problem,) = printkit.check(game(tmp_path, typed)).problems
    assert problem.severity == "warning"
    assert said in problem.message


def test_a_table_keeps_each_cell_in_its_column(printed):
    pdf = printed(
        "<table><caption>Sky</caption><thead><tr><th>Roll<th>Kind<th>Cost</thead>\n"
        "<tr><td rowspan=2>1</td><td>Rain</td><td align=right>77</td></tr>\n<tr><td>Sun<td align=right>1077"
        "<tr><td colspan=3>Any other roll is a long storm</table>After"
    )
    assert flowed_texts(pdf) == ["Sky Roll Kind Cost 1 Rain 77 Sun 1077 Any other roll is a long storm After"]
    assert [positions(pdf, word)[0].x for word in ("Rain", "Sun")] == pytest.approx(
        [positions(pdf, "Kind")[0].x] * 2, abs=1
    )
    assert len({round(figures.right) for figures in positions(pdf, "77")}) == 1
    assert positions(pdf, "storm")[0].bottom == pytest.approx(positions(pdf, "other")[0].bottom, abs=1)


def test_lone_tags_part_paragraphs_and_a_quotation_is_set_in(printed):
    pdf = printed("<p>One<p>Two<ol><li>Three<li>Four<hr><blockquote>Five</blockquote>")
    assert flowed_texts(pdf) == ["One Two 1. Three 2. Four Five"]
    assert positions(pdf, "Five")[0].x > positions(pdf, "One")[0].x + 8
    between = round((positions(pdf, "Four")[0].bottom + 2) * 4), round(positions(pdf, "Five")[0].y * 4)
    page = render_page(pdf, dpi=288)
    assert any(page.getpixel((600, y))[0] < 128 for y in range(*between))


@pytest.mark.parametrize("name", ["center", "div", "mark", "blockquote", "caption", "code"])
def test_a_games_own_style_comes_before_a_tag_of_html(name, printed):
    pdf = printed(f"a <{name}>WW</{name}> z", theme={"styles": {name: {"color": "red"}}})
    assert list(red_area(pdf)) == pytest.approx(list(positions(pdf, "WW")[0]), abs=1.5)
    assert positions(pdf, "a")[0].bottom == pytest.approx(positions(pdf, "z")[0].bottom, abs=1)


@pytest.mark.parametrize("name", ["hr", "p", "li", "img"])
def test_a_games_own_icon_comes_before_a_tag_of_html(name, printed):
    pdf = printed(f"a <{name}> z", theme={"icons": {name: "dot.png"}})
    assert positions(pdf, "a")[0].right < red_area(pdf).x < positions(pdf, "z")[0].x


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Pick _any_ rival", "Pick any rival"),
        ("<p>One</p>", "One"),
        ("~~Old~~", "Old"),
        ("One<br/>Two", "One Two"),
        ("__init__", "__init__"),
        ("my_file_name here", "my_file_name here"),
    ],
)
def test_the_marks_are_read_in_an_undeclared_field(typed, words, tmp_path):
    files = {
        "deck.yaml": json.dumps({"template": "own", "cards": [{"effect": typed}]}),
        "templates/own.yaml": 'front: {padding: 15pt, text: "{{ card.effect }}"}',
    }
    assert checked(tmp_path / "game", files).problems == ()
    assert words in flowed_texts(built(tmp_path / "game", tmp_path / "out", target="single") / "deck.pdf")


def test_lines_with_pictures_go_on_over_pages_and_keep_their_links(tmp_path):
    folder = game(tmp_path / "game")
    lines = "<br>".join(f'Step {number} <img src="wide one.png" width="200">' for number in range(24))
    sections = [{"text": f"{lines}<hr>See [the end](#end)."}, {"heading": "End"}]
    write_files(folder, {"deck.yaml": json.dumps({"sections": sections, "expressions": True})})
    pages = flowed_texts(built(folder, tmp_path / "out") / "deck.pdf")
    assert len(pages) > 1
    assert re.findall(r"Step (\d+)", " ".join(pages)) == [str(number) for number in range(24)]
    assert f"(p. {len(pages)})" in pages[-1]
