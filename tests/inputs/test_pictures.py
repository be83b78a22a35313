"""Pictures, from the file that a card names to the page."""

import pikepdf
import pytest
from PIL import Image

from tests.support.art import svg
from tests.support.pdf import open_pdf, render_page

RED, BLUE, WHITE = (200, 30, 30), (30, 30, 200), (255, 255, 255)


def halves(left=RED, right=BLUE, mode="RGB", side=360):
    picture = Image.new(mode, (2 * side, side), right)
    picture.paste(Image.new(mode, (side, side), left))
    return picture


def turned(path):
    notes = Image.Exif()
    notes[0x0112] = 6
    halves().transpose(Image.Transpose.ROTATE_90).save(path, exif=notes)


def showing(name, keys="fit: contain", cards=1):
    box = f'{{image: "{{{{ card.image }}}}", width: 72pt, height: 72pt, {keys}}}'
    return {
        "deck.yaml": "template: art\ncards:\n" + f"- name: A\n  image: {name}\n" * cards,
        "templates/art.yaml": f"front: {{stack: [{box}]}}",
    }


def left_and_right(pdf):
    page = render_page(pdf)
    return [part for across in (-18, 18) for part in page.getpixel((page.width // 2 + across, page.height // 2))]


def embedded_widths(pdf):
    with open_pdf(pdf) as opened:
        streams = [part for part in opened.objects if isinstance(part, pikepdf.Stream)]
        return [int(stream.Width) for stream in streams if stream.get("/Subtype") == "/Image"]


DRAWING = svg(f'<path d="M0 0h1v1H0z" fill="rgb{RED}"/><path d="M1 0h1v1H1z" fill="rgb{BLUE}"/>', 'viewBox="0 0 2 1"')
PICTURES = {
    "plain.webp": (halves().save, RED + BLUE),
    "plain.tif": (halves().save, RED + BLUE),
    "turned.jpg": (turned, RED + BLUE),
    "palette.png": (halves().quantize(2).save, RED + BLUE),
    "alpha.png": (halves((*RED, 255), (0, 0, 0, 0), "RGBA").save, RED + WHITE),
    "deep.png": (halves(0x4000, 0xC000, "I;16").save, (64,) * 3 + (192,) * 3),
    "cmyk.jpg": (halves((0, 0, 0, 255), (0, 0, 0, 0), "CMYK").save, (30,) * 3 + WHITE),
    "drawing.svg": (DRAWING, RED + BLUE),
}


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_prints_upright_in_its_colours(build, name):
    content, colors = PICTURES[name]
    pdf = build(showing(name) | {name: content}).pdf
    assert left_and_right(pdf) == pytest.approx(colors, abs=12)
    assert bool(embedded_widths(pdf)) != name.endswith(".svg")


@pytest.mark.parametrize(("focus", "color"), [("0% 50%", RED), ("100% 50%", BLUE)])
def test_cover_keeps_the_focal_point(build, focus, color):
    pdf = build(showing("a.png", f"fit: cover, focus: {focus}") | {"a.png": halves().save}).pdf
    assert left_and_right(pdf) == pytest.approx(color * 2, abs=2)


@pytest.mark.bomb
def test_a_huge_picture_is_embedded_once_at_the_size_that_print_needs(build):
    pdf = build(showing("a.jpg", cards=3) | {"a.jpg": halves(side=1600).save}).pdf
    assert embedded_widths(pdf) == [pytest.approx(600, abs=2)]


def test_a_name_as_windows_writes_it_works_and_a_slip_gets_a_hint(build):
    files = {"art/smoke.png": halves().save}
    assert left_and_right(build(showing("Art\\SMOKE.PNG") | files).pdf) == pytest.approx(RED + BLUE, abs=2)
    problem = build(showing("art/smoke.jpg") | files).problem
    assert (problem.line, problem.hint) == (4, 'did you mean "smoke.png"?')


def test_what_a_drawing_would_lose_is_reported_at_the_card(build):
    problem = build(showing("a.svg") | {"a.svg": svg('<circle r="9"/><text>Hi</text>')}).problem
    assert (problem.line, "text" in problem.message) == (4, True)
