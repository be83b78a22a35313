"""Shadows, fades, outlines of any shape, words round a corner or on an arc, and codes that scan."""

import pytest
import zxingcpp

from tests.support.games import built_pages, checked
from tests.support.pdf import page_texts, positions, render_page

WHITE = (255, 255, 255)
ART = {"red.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z" fill="red"/></svg>'}
CODES = "column: [{qr: 'https://example.org/épée'}, {barcode: '9780306406157'}, {barcode: AB-123}]"


def game(front):
    return {"deck.yaml": "template: own\ncards: [One]", "templates/own.yaml": f"front: {{{front}}}"} | ART


@pytest.fixture
def printed(tmp_path):
    """A poker card is 180 by 252 points."""
    return lambda front, **options: built_pages(tmp_path / "game", game(front), **options)


def test_a_shadow_falls_to_one_side_and_fades(printed):
    page = render_page(printed("stack: [{size: 60pt, background: white, shadow: 6pt 0pt 6pt black}]"))
    near, further, far = (page.getpixel((120 + across, 126))[0] for across in (1, 7, 22))
    assert near < further < far == 255
    assert page.getpixel((90, 126)) == WHITE
    assert page.getpixel((58, 126))[0] > further


def test_a_glow_surrounds_words_and_leaves_them_text(printed):
    pdf = printed("stack: [{text: H, size: 60pt, at: 50% 50%, glow: 6pt red}]")
    (letter,), page = positions(pdf, "H"), render_page(pdf)
    for x in (letter.x - 0.5, letter.right + 0.5):
        red, green, _ = page.getpixel((round(x), round(letter.bottom)))
        assert red > green + 40
    assert page_texts(pdf) == ["H"]


def test_a_picture_fades_into_what_is_beneath(printed):
    page = render_page(printed("background: blue, stack: [{image: red.svg, size: 100pt, fade_out: bottom 50%}]"))
    reds = [page.getpixel((90, y))[0] for y in (80, 124, 140, 160, 175)]
    assert reds[0] == reds[1] == 255 > reds[2] > reds[3] > reds[4] < 10
    assert page.getpixel((90, 175))[2] > 245


def test_the_ink_saver_keeps_a_pale_icon_that_lies_on_a_faint_white_wash(printed):
    layers = "[{size: 120pt, background: white, opacity: 8%}, {icon: plain-circle, size: 60pt, color: seashell}]"
    page = render_page(printed(f"background: maroon, stack: {layers}", ink_saver=True))
    assert page.getpixel((90, 126))[1] < 150 < page.getpixel((40, 126))[1]


@pytest.mark.parametrize("shape", ["hearts", "M0 0H10L5 10Z"])
def test_a_picture_is_clipped_to_an_icon_or_a_path(shape, printed):
    page = render_page(printed(f"stack: [{{image: red.svg, size: 100pt, shape: {shape}}}]"))
    assert [page.getpixel(point) for point in ((90, 126), (48, 168), (132, 168))] == [(255, 0, 0), WHITE, WHITE]


@pytest.mark.parametrize("side", ["left", "right"])
def test_words_run_round_a_box_in_a_corner(side, printed):
    corner = f"{{size: 50pt, background: red, anchor: top-{side}}}"
    words = positions(printed(f"padding: 20pt, text: {'mm ' * 70}, around: {corner}"), "mm")
    beside, below = [one for one in words if one.y < 70], [one for one in words if one.y >= 70]
    assert len(words) == 70
    assert all(one.x >= 70 if side == "left" else one.right <= 110 for one in beside)
    assert min(one.x for one in below) < 25 < 140 < max(one.right for one in below)


@pytest.mark.parametrize(("side", "sign"), [("top", -1), ("bottom", 1)])
def test_letters_on_an_arc_keep_to_their_circle(side, sign, printed):
    letters = positions(
        printed(f"stack: [{{size: 120pt, stack: [{{arc: OOOOOOOOOOO, size: 14pt, side: {side}}}]}}]"), "O"
    )
    offsets = [complex(one.x + one.width / 2 - 90, one.y + one.height / 2 - 126) for one in letters]
    assert [abs(offset) for offset in offsets] == pytest.approx([54] * 11, abs=3)
    assert min(offset.imag * sign for offset in offsets) > 0
    assert max(offset.real for offset in offsets) > 40


@pytest.mark.parametrize("options", [{}, {"ink_saver": True}, {"target": "drivethrucards"}])
def test_codes_scan_from_the_render(options, printed):
    pdf = printed(f"background: navy, padding: 7mm, gap: 3mm, {CODES}", **options)
    found = zxingcpp.read_barcodes(render_page(pdf, len(page_texts(pdf)) - 1, dpi=300))
    assert {code.text for code in found} == {"https://example.org/épée", "9780306406157", "AB-123"}


@pytest.mark.parametrize(
    ("box", "said"),
    [
        ("{barcode: '9780306406158'}", "should be 7"),
        ("{barcode: épée}", "use a qr box"),
        (f"{{qr: {'x' * 1001}}}", "1,000 bytes at most"),
        ("{qr: a long address for so small a square, size: 5mm}", "too wide"),
        ("{size: 12mm, stack: [{arc: Far too many words for so small a circle}]}", "too wide"),
        ("{text: A, shadow: 1mm 1mm}", "is not a shadow"),
        ("{text: A, glow: 40mm}", "from 0 to 30 mm"),
        ("{image: red.svg, fade_out: botom}", 'did you mean "bottom"?'),
    ],
)
def test_what_cannot_be_drawn_is_an_error(box, said, tmp_path):
    (error,) = checked(tmp_path, game(f"padding: 7mm, column: [{box}]")).problems
    assert said in f"{error.message} {error.hint}"
