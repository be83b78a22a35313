"""Templates, judged by where their words and colours land in the PDF. A poker card is 180 by 252 points."""

import pytest
from PIL import Image, ImageChops

import printkit
from tests.support.games import built, write_files
from tests.support.pdf import page_texts, positions, render_page

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
MANY_WORDS = "many words " * 30


@pytest.fixture
def game(tmp_path):
    def write(template, cards="[{name: Imp}]", kind="cards"):
        files = {"deck.yaml": f"template: own\n{kind}: {cards}", "templates/own.yaml": template}
        return write_files(tmp_path / "game", files) / "deck.yaml"

    return write


@pytest.fixture
def draw(game, tmp_path):
    def build(*written, target="single", **options):
        result = printkit.build(game(*written), out=tmp_path, target=target, paper="letter", **options)
        assert [one for one in result.problems if "nothing prints" not in one.message] == []
        return result.files[0].path

    return build


def area_of(pdf, color, page=0):
    """The left, top, right and bottom of the pixels of just that colour."""
    bands = [
        band.point(lambda level, want=want: 255 * (level == want))
        for band, want in zip(render_page(pdf, page).split(), color, strict=True)
    ]
    return ImageChops.darker(ImageChops.darker(bands[0], bands[1]), bands[2]).getbbox()


def red(keys=""):
    return f"{{shape: rectangle, background: red, {keys}}}"


@pytest.mark.parametrize(
    ("front", "area"),
    [
        (f"padding: 10pt 20pt, column: [{red('height: 30pt')}]", (20, 10, 160, 40)),
        (f"gap: 5pt, column: [{{space: 20pt}}, {red('height: fill')}, {{space: 50%}}]", (0, 25, 180, 121)),
        (f"row: [{{space: fill}}, {red('width: fill 2')}]", (60, 0, 180, 252)),
        (f"align: center, valign: bottom, column: [{red('size: 40pt')}]", (70, 212, 110, 252)),
        (f"valign: middle, spread: true, row: [{{space: 9pt}}, {red('size: 40pt')}]", (140, 106, 180, 146)),
        (f"stack: [{red('size: 40pt')}]", (70, 106, 110, 146)),
        (f"stack: [{red('size: 40pt, anchor: bottom-right, offset: 10pt 20pt')}]", (130, 192, 170, 232)),
        (f"stack: [{red('size: 40pt, at: 25% 50pt')}]", (25, 30, 65, 70)),
        (f"stack: [{red('margin: {left: 30pt, top: 12pt}')}]", (30, 12, 180, 252)),
        (f"padding: 9pt, border: 6pt blue, stack: [{red()}]", (15, 15, 165, 237)),
        (f"rotate: 180, column: [{red('height: 30pt')}]", (0, 222, 180, 252)),
        (f"rotate: 90, column: [{red('height: 30pt')}]", (150, 0, 180, 252)),
        (f"columns: 3, gap: 15pt, grid: [{{text: }}, {red('height: 20pt')}]", (65, 0, 115, 20)),
        (f"wrap: true, row: [{{space: 150pt}}, {red('size: 40pt')}]", (0, 0, 40, 40)),
        (f"column: [{{height: 20pt, clip: true, stack: [{red('size: 60pt')}]}}]", (60, 0, 120, 20)),
        ("stack: [{path: M5 0 H10 V5 H5 Z, view: [10, 10], background: red}]", (90, 0, 180, 126)),
        ("stack: [{line: [10pt 50%, 100pt 50%], border: 4pt red}]", (10, 124, 100, 128)),
        ("track: 4, filled: 2, shape: rectangle, size: 20pt, gap: 10pt, color: red, border: 0pt", (0, 116, 50, 136)),
        (
            f"column: [{{for: n in range(4), if: n == 2, {red('height: 9pt')[1:-1]}, else: {{space: 20pt}}}}]",
            (0, 40, 180, 49),
        ),
    ],
)
def test_a_box_lands_where_its_keys_say(draw, front, area):
    assert area_of(draw(f"front: {{{front}}}"), RED) == area


def test_lengths_follow_the_card_unless_they_are_true_lengths(draw):
    template = f"""
        drawn_for: poker
        front: {{column: [{red("size: 50pt")}, {{shape: rectangle, background: blue, size: "{{{{ pt(50) }}}}"}}]}}
    """
    pdf = draw(template, size="index-3x5")
    assert (area_of(pdf, RED), area_of(pdf, BLUE)) == ((0, 0, 60, 60), (0, 60, 50, 110))


def test_a_fill_at_the_edge_runs_into_the_bleed(draw, tmp_path):
    folder = draw(f"front: {{column: [{red('height: 1in')}]}}", target="gamecrafter")
    with Image.open(next(path for path in sorted(folder.glob("*.png")) if "back" not in path.name)) as picture:
        pixels = [picture.convert("RGB").getpixel(at) for at in ((0, 0), (824, 330), (824, 345))]
    assert pixels == [RED, RED, WHITE]


def test_texts_in_a_row_share_a_baseline(draw):
    pdf = draw("front: {padding: 20pt, valign: baseline, row: [{text: H, size: 40pt}, {text: E, size: 9pt}]}")
    assert positions(pdf, "H")[0].bottom == pytest.approx(positions(pdf, "E")[0].bottom, abs=0.5)


@pytest.mark.parametrize("together", [False, True])
def test_cards_shrink_by_themselves_or_together(draw, together):
    box = f"text: 'H {{{{ card.name }}}}', size: 20pt, shrink_to: 8pt, shrink_together: {together}"
    pdf = draw(f"front: {{padding: 20pt, {box}}}", f"[{{name: few}}, {{name: {MANY_WORDS}}}]")
    short, long = (positions(pdf, "H", page)[0].height for page in (0, 1))
    assert (short == pytest.approx(long)) if together else (short > 1.3 * long)
    assert page_texts(pdf)[1].count("words") == 30


def test_a_part_takes_values_and_content_and_empty_words_turn_a_param_off(draw):
    template = """
        front:
          padding: 20pt
          column:
            - {use: note, content: ["{{ card.name }}"]}
            - {use: note, with: {title: Given}}
            - {use: note, with: {title: ""}, content: [Bare]}
        parts:
          note: {params: {title: Usual}, box: {column: ["{{ title }}", {slot: true}]}}
    """
    assert page_texts(draw(template))[0].split() == ["Usual", "Imp", "Given", "Bare"]


@pytest.mark.parametrize("tracking", ["9%", "15%", "40%"])
def test_letter_spaced_words_can_still_be_searched(draw, tracking):
    assert page_texts(draw(f"front: {{padding: 20pt, text: THE TALL WAVE, tracking: {tracking}}}")) == ["THE TALL WAVE"]


def test_the_ink_saver_keeps_a_picture_under_a_badge_and_an_icon_in_a_gap(draw, tmp_path):
    art = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="red"/></svg>'
    write_files(tmp_path / "game", {"art.svg": art})
    badge = "front: {stack: [{image: art.svg}, {use: badge, with: {text: 1}}]}"
    assert render_page(draw(badge, ink_saver=True)).getpixel((20, 20)) == RED
    arch = "{path: M0 0H9V9H8V1H1V9H0Z, size: 99pt, background: white}"
    gap = f"front: {{background: black, stack: [{arch}, {{icon: heart, size: 40pt, color: white}}]}}"
    assert max(render_page(draw(gap, ink_saver=True)).getpixel((90, 126))) < 160


@pytest.mark.parametrize(("drawn", "printed"), [("black", RED), ("blue", (0, 0, 255))])
def test_a_black_svg_icon_takes_the_colour_and_a_coloured_one_keeps_its_own(draw, tmp_path, drawn, printed):
    art = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="{drawn}"/></svg>'
    write_files(tmp_path / "game", {"art.svg": art})
    assert render_page(draw("front: {stack: [{icon: art.svg, size: 40pt, color: red}]}")).getpixel((90, 126)) == printed


def test_the_ink_saver_lightens_a_narrow_band_and_outlines_a_tinted_panel(draw):
    panel = "{text: Note, background: '#f4e8d0', margin: 30pt, padding: 20pt}"
    page = render_page(draw(f"front: {{column: [{red('height: 15pt')}, {panel}]}}", ink_saver=True), dpi=288)
    assert min(page.getpixel((360, 30))) > 200
    assert page.getpixel((360, 190)) == WHITE != page.getpixel((360, 180))


def test_a_value_is_never_read_as_a_template_or_as_markup(draw):
    typed = "{{ 7*7 }} *a* <b> &"
    assert page_texts(draw("front: {padding: 20pt, text: '**{{ card.name }}**'}", f"[{{name: '{typed}'}}]")) == [typed]


@pytest.mark.parametrize(
    ("front", "file", "words"),
    [
        ("padding: 20pt, column: [{text: '{{ card.text }}', height: 30pt, shrink_to: 9pt}]", "deck", "too tall"),
        ("padding: 20pt, text: '{{ card.text }}', wrap: false", "deck", "too wide"),
        ("text: '{{ card.name }}'", "deck", "where it may be cut off"),
        ("padding: 20pt, text: '{{ card.nmae }}'", "own", 'did you mean "name"?'),
        ("padding: 20pt, text: Hi, size: 5pt", "own", "too small"),
        ("padding: 20, shape: circle", "own", "needs a unit"),
        ("paddng: 20pt, shape: circle", "own", 'did you mean "padding"?'),
        ("colum: []", "own", 'did you mean "column"?'),
        ("use: labeled", "own", 'did you mean "labelled"?'),
        ("use: badge, with: {txet: 1}", "own", 'did you mean "text"?'),
        ("pattern: wavs", "own", 'did you mean "waves"?'),
        ("shape: circle, background: acent", "own", 'did you mean "accent"?'),
        ("pattern: waves, color: white 20%", "own", "opacity: 20%"),
        ("track: 3, filled: 4", "own", "cannot show 4"),
        ("image: lost.png", "own", "lost.png"),
    ],
)
def test_what_would_print_wrong_is_a_located_error(game, front, file, words):
    (problem,) = printkit.check(game(f"\n#\nfront: {{{front}}}", f"[{{name: Imp, text: {MANY_WORDS}}}]")).problems
    assert (problem.severity, problem.file.rpartition("/")[2], problem.line) == ("error", f"{file}.yaml", 2)
    assert words in f"{problem.message} {problem.hint}"


def test_a_field_that_nothing_prints_is_a_warning(game):
    (problem,) = printkit.check(
        game("front: {padding: 20pt, text: '{{ card.name }}'}", "[{name: A, cost: 1}]")
    ).problems
    assert (problem.severity, problem.message) == ("warning", 'nothing prints or checks the field "cost"')


def test_a_table_flows_over_numbered_pages_with_its_header_and_every_row(tmp_path):
    rows = "".join(f"- {{name: Beast-{number}., might: 1}}\n" for number in range(100))
    deck = write_files(tmp_path, {"beasts.yaml": f"rows:\n{rows}"}) / "beasts.yaml"
    pages = page_texts(built(deck, tmp_path) / "beasts.pdf")
    assert len(pages) > 1
    assert all("NAME MIGHT" in page and page.endswith(str(number)) for number, page in enumerate(pages, 1))
    assert [word for page in pages for word in page.split() if word.endswith(".")] == [
        f"Beast-{n}." for n in range(100)
    ]


@pytest.mark.parametrize("filler", range(676, 712, 5))
def test_a_heading_stays_whole_and_with_its_text(draw, filler):
    heading = "{keep_with_next: true, column: [Heading, Underline]}"
    pdf = draw(f"body: {{column: [Top, {{space: {filler - 40}pt}}, {heading}, Words]}}", "[{}]", "rows", target="home")
    (page,) = (page for page in page_texts(pdf) if "Heading" in page)
    assert "Heading\nUnderline\nWords" in page


def test_a_flow_balances_its_columns_and_breaks_pages(draw):
    lines = "{for: n in range(10), text: 'line {{ n }}'}"
    pdf = draw(f"body: {{columns: 2, flow: [{lines}, {{page_break: true}}, After]}}", "[{}]", "rows", target="home")
    first, sixth = positions(pdf, "line 0")[0], positions(pdf, "line 5")[0]
    assert (first.x < 306 < sixth.x, first.y) == (True, pytest.approx(sixth.y, abs=0.5))
    assert page_texts(pdf)[1].startswith("After")


def test_a_sheet_over_its_most_pages_is_an_error(tmp_path):
    sheet = write_files(tmp_path, {"log.yaml": "title: Log\nmax_pages: 1\nsections: [{lines: 25}, {lines: 25}]"})
    (problem,) = printkit.check(sheet / "log.yaml").problems
    assert (problem.line, "takes 2 pages" in problem.message) == (2, True)
