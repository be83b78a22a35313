"""Each fault on a finished side, with its sound twin beside it."""

import pytest
from PIL import Image, ImageDraw

from tests.support.games import built_pages, checked
from tests.support.pdf import positions

WORDS = "{text: '{{ card.text }}', at: 50% 50%, size: 12pt}"
DECK = "template: t\ncards:\n  - name: Wolf\n    text: Hunts in a pack\n"
RING = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 50 70"><path fill-rule="evenodd" d="M0 0H50V70H0Z{}"/></svg>'
)


@pytest.fixture
def judged(tmp_path):
    frame = Image.new("RGBA", (900, 1200), "navy")
    frame.save(tmp_path / "dark.png")
    ImageDraw.Draw(frame).rectangle((150, 150, 750, 1050), fill=(0, 0, 0, 0))
    frame.save(tmp_path / "frame.png")
    halves = Image.new("RGB", (900, 1200), "white")
    ImageDraw.Draw(halves).rectangle((0, 0, 900, 400), fill="black")
    halves.save(tmp_path / "halves.jpg")
    (tmp_path / "frame.svg").write_text(RING.format("M8 8H42V62H8Z"))
    (tmp_path / "slab.svg").write_text(RING.format(""))

    def judge(*layers, deck=DECK):
        template = "front:\n  stack:\n" + "".join(f"    - {layer}\n" for layer in layers)
        problems = checked(tmp_path, {"deck.yaml": deck, "templates/t.yaml": template}).problems
        return [problem for problem in problems if "nothing prints" not in problem.message]

    return judge


@pytest.mark.parametrize(
    ("cover", "told"),
    [
        ("{shape: circle, size: 9mm, background: red}", "hidden by a shape box"),
        ("{image: dark.png}", "hidden by an image box"),
        ("{image: slab.svg}", "hidden by an image box"),
        ("{icon: shield, size: 14mm}", "hidden by an icon box"),
        ("{size: 8mm, background: {fade: [red, blue]}, rotate: 30}", "hidden by a shape box"),
        ("{line: [0% 50%, 100% 50%], border: 9pt red}", "hidden by a line box"),
        ("{text: Other words here, at: 50% 50%, size: 12pt}", 'overprinted by the text "Other words here"'),
        ("{text: SIDEWAYS, at: 50% 50%, size: 20pt, bold: true, rotate: 90}", "overprinted"),
    ],
)
def test_hidden_words_are_an_error_at_the_contents_line(judged, cover, told):
    (problem,) = judged(WORDS, cover)
    assert (problem.severity, problem.file.rpartition("/")[2], problem.line) == ("error", "deck.yaml", 4)
    assert told in problem.message
    assert "(t.yaml, line 4)" in problem.message


@pytest.mark.parametrize(
    "layers",
    [
        (WORDS, "{image: frame.png}"),
        (WORDS, "{image: frame.svg}"),
        (WORDS, "{shape: circle, size: 50mm, border: 6pt red}"),
        (WORDS, "{line: [0% 50%, 100% 50%], border: 1pt red}"),
        (WORDS, "{line: [50% 0%, 50% 100%], border: 1pt black}"),
        (WORDS, "{size: 40mm, background: yellow, opacity: 30%}"),
        (WORDS, "{pattern: stripes, opacity: 15%}"),
        (WORDS, "{text: DRAFT, at: 50% 50%, size: 40pt, opacity: 15%, rotate: 30}"),
        ("{text: DRAFT, at: 50% 50%, size: 40pt, color: '#eee'}", WORDS),
        ("{text: '{{ card.text }}', at: 50.5% 50.4%, size: 12pt, color: silver}", WORDS),
        ("{size: 40mm, background: gold}", WORDS),
        (WORDS, "{shape: circle, size: 9mm, background: red, waive: {covered: a wax seal}}"),
        (WORDS[:-1] + ", waive: {covered: scratched off in play}}", "{image: dark.png}"),
    ],
)
def test_words_that_can_be_read_are_sound(judged, layers):
    assert judged(*layers) == []


@pytest.mark.parametrize(
    ("ground", "style", "colors"),
    [
        ("{size: 100%, background: '#222222'}", "color: '#111111'", "#111111 on #222222"),
        ("{size: 100%, background: white}", "color: yellow", "#ffff00 on #ffffff"),
        ("{image: dark.png}", "color: black", "#000000 on #000080"),
        ("{size: 100%, background: {fade: [white, black, white]}}", "color: black", "#000000 on #0"),
        ("{pattern: {size: 5mm, background: black}}", "color: black", "#000000 on #000000"),
        ("{size: 100%, background: white}", "color: black, opacity: 8%", "#ebebeb on #ffffff"),
        ("{image: dark.png}", "color: black, outline: 1pt navy", "on #000080"),
    ],
)
def test_faint_words_are_a_warning_that_names_both_colours(judged, ground, style, colors):
    (problem,) = judged(ground, f"{WORDS[:-1]}, {style}}}")
    assert (problem.severity, problem.line) == ("warning", 4)
    assert colors in problem.message


@pytest.mark.parametrize(
    "layers",
    [
        ("{image: halves.jpg}", WORDS),
        ("{image: dark.png}", WORDS[:-1] + ", outline: 1pt white}"),
        ("{text: '{{ card.text }}', at: 50.5% 50.4%, size: 12pt}", WORDS[:-1] + ", color: white}"),
        ("{size: 100%, background: {fade: [black, white, black]}}", WORDS),
        ("{pattern: dots, color: black}", WORDS),
        ("{image: dark.png}", "{size: 45mm, background: '#ffffffc0'}", WORDS),
        ("{image: dark.png}", WORDS[:-1] + ", waive: {faint: a hidden clue}}"),
        ("{icon: wolf-head, size: 40mm, color: '#f4f4f4'}", WORDS),
        ("{anchor: center, row: [{icon: round-star, color: black}, {icon: round-star, color: '#f3f3f3'}]}",),
    ],
)
def test_contrast_is_judged_by_what_really_lies_beneath(judged, layers):
    assert judged(*layers) == []


def test_a_faint_icon_is_a_warning(judged):
    (problem,) = judged("{size: 100%, background: '#181818'}", "{icon: shield, size: 8mm, color: black}")
    assert problem.message.startswith('an icon on the card "Wolf" is too faint to see well: #000000 on #181818')


@pytest.mark.parametrize(
    ("shape", "icon", "is_cut"),
    [
        ("rectangle", "size: 8mm, at: 99% 50%", True),
        ("rectangle", "size: 8mm, at: 150% 50%", True),
        ("rectangle", "size: 8mm, at: 88% 88%", False),
        ("circle", "size: 8mm, at: 88% 88%", True),
        ("hexagon", "size: 8mm, at: 88% 88%", True),
        ("circle", "size: 8mm, at: 50% 86%", False),
        ("rectangle", "size: 35mm, at: 99% 50%", False),
        ("rectangle", "size: 8mm, at: 99% 50%, opacity: 20%", False),
        ("rectangle", "size: 8mm, at: 99% 50%, color: '#ddd'", False),
        ("rectangle", "size: 8mm, at: 99% 50%, waive: {unsafe: it joins the next tile's}", False),
    ],
)
def test_an_icon_that_the_trim_cuts_is_a_warning(judged, shape, icon, is_cut):
    problems = judged(f"{{icon: shield, {icon}}}", deck=f"size: 50mm\nshape: {shape}\n{DECK}")
    assert [(one.severity, "cut by the trim" in one.message) for one in problems] == [("warning", True)] * is_cut


def test_a_credit_line_can_waive_small_type(judged, tmp_path):
    credit = "{text: HHH, at: 50% 50%, size: 4.5pt KEYS}"
    assert "too small to read" in judged(credit.replace(" KEYS", ""))[0].message
    assert "needs a reason" in judged(credit.replace(" KEYS", ", waive: {small: }"))[0].message
    assert 'did you mean "small"' in judged(credit.replace(" KEYS", ", waive: {smal: a credit}"))[-1].hint
    assert judged(credit.replace(" KEYS", ", waive: {small: a credit}")) == []
    pdf = built_pages(tmp_path, {}, strict=False)
    assert positions(pdf, "HHH")[0].height == pytest.approx(0.64 * 4.5, abs=0.2)


def test_backs_and_sheets_are_judged_too(tmp_path):
    hidden = "{stack: [{text: Lost words, at: 50% 50%}, {size: 30mm, background: red}], height: fill}"
    files = {
        "deck.yaml": "template: t\ncards: [Wolf]",
        "sheet.yaml": "template: t\nsections: []",
        "templates/t.yaml": f"front: {{text: Front, padding: 9mm}}\nback: {hidden}\nbody: {hidden}",
    }
    told = [problem.message for problem in checked(tmp_path, files).problems]
    assert [" on the back of the card " in told[0], " on page 1 of Sheet " in told[1]] == [True, True]


def test_a_box_that_hides_words_on_every_card_is_one_error_at_that_box(judged):
    deck = "template: t\ncards:\n" + "".join(f"  - {{name: N{n}, text: Words {n}}}\n" for n in range(6))
    (problem,) = judged(WORDS, "{size: 30mm, background: red}", deck=deck)
    assert (problem.file.rpartition("/")[2], problem.line) == ("t.yaml", 4)
    assert "deck.yaml, lines 3, 4, 5, 6, 7, 8" in problem.hint
