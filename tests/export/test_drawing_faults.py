import struct
import zlib
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageColor, ImageDraw

from tests.support.games import built_pages
from tests.support.pdf import positions, render_page


def card(tmp_path, front, dpi=72, cards="[A]", files=None, **options):
    files = {"d.yaml": f"template: t\ncards: {cards}", "templates/t.yaml": f"front: {front}"} | (files or {})
    pdf = built_pages(tmp_path / "g", files, **{"strict": False} | options)
    return pdf, render_page(pdf, 0, dpi)


def test_an_outline_does_not_show_through_see_through_letters(tmp_path):
    front = "{background: blue, padding: 9mm, text: I, font: label, bold: true, size: 90pt, color: '#ffffff80', outline: 6pt black}"  # noqa: E501
    pdf, page = card(tmp_path, front)
    stem = positions(pdf, "I")[0]
    across = [page.getpixel((x, round(stem.y + 30))) for x in range(round(stem.x) + 1, round(stem.right) - 1)]
    assert set(across) == {(128, 128, 255)}
    assert page.getpixel((round(stem.x) - 2, round(stem.y + 30))) == (0, 0, 0)


def test_an_inline_icon_gets_its_texts_outline(tmp_path):
    _, page = card(tmp_path, "{padding: 9mm, text: <shield>, size: 60pt, color: white, outline: 3pt red}")
    assert (255, 0, 0) in [color for _, color in page.getcolors(1 << 16)]


GRADIENT = '<linearGradient id="g" x1=".4" x2=".6">{}</linearGradient><rect width="9" height="9" fill="url(#g)"/>'
STOP = '<stop offset="{}" stop-color="{}"/>'
MASK = '<mask id="m" {}><rect width="9" height="9" fill="#fff"/></mask><rect width="9" height="9" fill="red" mask="url(#m)"/>'  # noqa: E501
HALF = '<rect systemLanguage="{}" width="9" height="9" fill="{}"/>'


@pytest.mark.parametrize(
    ("drawing", "left", "right"),
    [
        (GRADIENT.format(STOP.format(0, "red") + STOP.format(0, "blue") + STOP.format(1, "lime")), "red", "lime"),
        (GRADIENT.format(STOP.format(0, "red") + STOP.format(1, "blue") + STOP.format(1, "lime")), "red", "lime"),
        (MASK.format('width="50%"'), "red", "white"),
        (MASK.format('maskUnits="userSpaceOnUse" x="5" width="9"'), "white", "red"),
        (f"<switch>{HALF.format('de', 'red')}{HALF.format('fr, en-GB', 'blue')}</switch>", "blue", "blue"),
        (HALF.format("en", "lime") + HALF.format("ru", "red"), "lime", "lime"),
    ],
)
def test_an_svg_is_drawn_as_a_browser_draws_it(tmp_path, drawing, left, right):
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{drawing}</svg>'
    _, page = card(tmp_path, "{image: a.svg, fit: contain}", files={"a.svg": svg})
    assert [page.getpixel((x, 126)) for x in (20, 160)] == [
        pytest.approx(ImageColor.getrgb(one), abs=2) for one in (left, right)
    ]


@pytest.mark.parametrize(("depth", "row", "clear"), [(4, 0x50, 5), (2, 0x40, 1)])
def test_a_shallow_grey_png_keeps_its_clear_colour(tmp_path, depth, row, clear):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", 2, 1, depth, 0, 0, 0, 0)) + chunk(b"tRNS", struct.pack(">H", clear))
    (tmp_path / "g").mkdir()
    png = b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", zlib.compress(bytes((0, row)))) + chunk(b"IEND", b"")
    (tmp_path / "g/a.png").write_bytes(png)
    _, page = card(tmp_path, "{background: red, image: a.png, fit: contain}")
    assert [page.getpixel((x, 126)) for x in (5, 175)] == [(255, 0, 0), (0, 0, 0)]


@pytest.mark.parametrize(
    "front",
    [
        "{background: '{{ card.color }}', padding: 9mm, icon: shield, color: '{{ ink_on(card.color) }}'}",
        "{background: gray, stack: [{icon: shield, size: 9mm, color: '{{ card.color }}'}]}",
        "{stack: [{shape: circle, size: 12mm, border: 1pt black, background: '{{ card.color }}'}]}",
    ],
)
def test_the_ink_saver_keeps_colours_apart(tmp_path, front):
    cards = [{"color": color} for color in ("white", "yellow", "black", "red")]
    pdf, _ = card(tmp_path, front, cards=cards, ink_saver=True)
    for one, other in combinations([render_page(pdf, page) for page in range(4)], 2):
        apart = ImageChops.difference(one, other).point(lambda level: 255 * (level > 35)).convert("L")
        assert sum(apart.histogram()[1:]) > 150


@pytest.mark.parametrize(
    "thing",
    [
        "{image: logo.png, size: 20mm}",
        "{image: logo.svg, size: 20mm}",
        "{text: HHHHHH, size: 6pt, leading: 0.8, color: yellow, background: red, anchor: center}",
    ],
)
def test_nothing_vanishes_under_the_ink_saver(tmp_path, thing):
    logo = Image.new("RGBA", (400, 400))
    ImageDraw.Draw(logo).ellipse((50, 50, 350, 350), "white")
    (tmp_path / "g").mkdir()
    logo.save(tmp_path / "g/logo.png")
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4.5" cy="4.5" r="3" fill="#fff"/></svg>'
    )
    _, page = card(tmp_path, f"{{background: navy, stack: [{thing}]}}", 288, files={"logo.svg": svg}, ink_saver=True)
    darkest, lightest = (
        page.convert("L").crop((260, 500, 360, 508) if "image" in thing else (330, 500, 390, 508)).getextrema()
    )
    assert lightest - darkest > 80
