from dataclasses import replace

import pytest

from printkit.base.frames import Group
from printkit.base.geometry import moved
from printkit.base.problems import UsageError
from printkit.base.sizes import CARD_SIZES
from printkit.base.units import MM
from printkit.deliver.targets import demands_of
from tests.support.kits import Typeset, build, deck, document, lettering, manifest, snapshot
from tests.support.pdf import open_pdf, page_sizes, render_page
from tests.support.press import assert_press_ready


def boxes(path):
    with open_pdf(path) as pdf:
        return [[float(side) for side in pdf.pages[0][box]] for box in ("/TrimBox", "/BleedBox")]


@pytest.mark.parametrize(("size", "bleed"), [("poker", 9), ("euro-poker", 3 * MM)])
def test_shop_pages_have_boxes_and_ink_to_the_edge(out, size, bleed):
    width, height = CARD_SIZES[size][:2]
    delivery = build(out, deck(2, CARD_SIZES[size], copies=2), target="shop")
    pdf = delivery.folder / "cards.pdf"
    assert (delivery.problems, len(page_sizes(pdf))) == ((), 8)
    assert boxes(pdf) == [
        pytest.approx([bleed, bleed, width + bleed, height + bleed], abs=0.01),
        pytest.approx([0, 0, width + 2 * bleed, height + 2 * bleed], abs=0.01),
    ]
    page = render_page(pdf)
    assert page.getpixel((1, 1)) == page.getpixel((90, 200)) != (255, 255, 255)


def test_the_ticket_lists_every_file_and_booklets_are_padded(out):
    typeset = Typeset()
    build(out, deck(), document(5, kind="booklet", name="rules", copies=2), target="shop")
    delivery = build(out, deck(4, backs=False), target="shop", paper="a4", whole=False, typeset=typeset)
    assert len(page_sizes(delivery.folder / "rules.pdf")) == 8
    rules, cards = typeset.asked["job-ticket"]["files"]
    assert (rules["file"], rules["quantity"]) == ("rules.pdf", "2 copies of 8 pages")
    assert (cards["size"], cards["sides"], cards["quantity"]) == (
        "2.5×3.5 in",
        "one side",
        "4 cards: print the file once",
    )
    assert "SWOP" in rules["color"]
    assert "FOGRA39" in cards["color"]


def test_a_press_sheet_gives_every_card_its_whole_bleed(out):
    delivery = build(out, deck(20), target="shop", press_sheet="12x18in")
    assert delivery.problems == ()
    assert page_sizes(delivery.folder / "cards.pdf") == [(864, 1296)] * 4
    first, second = (card["front"] for card in manifest(delivery)["cards.pdf"]["cards"][:2])
    assert second["x"] - first["x"] - first["width"] == 18
    page = render_page(delivery.folder / "cards.pdf")
    assert page.getpixel((first["x"] - 8, first["y"] - 8)) == page.getpixel((first["x"] + 2, first["y"] + 2))


def test_drivethrucards_has_back_then_face_for_every_copy(out):
    delivery = build(out, deck(1, backs=False, copies=2), document(), target="drivethrucards")
    (file,) = delivery.files
    assert page_sizes(file.path) == [(198, 270)] * 4
    pages = [render_page(file.path, page).tobytes() for page in range(4)]
    assert pages[0] == pages[2] != pages[1] == pages[3]
    with open_pdf(file.path) as pdf:
        assert str(pdf.docinfo.GTS_PDFXVersion) == "PDF/X-1a:2003"
    red, _, blue = render_page(file.path, 0).getpixel((1, 1))
    assert blue > red  # the plain back's slate
    assert [name for name, _ in delivery.skipped] == ["sheet"]


@pytest.mark.parametrize(
    ("options", "ink_limit"), [({"target": "shop", "press_sheet": "a4"}, 300), ({"target": "drivethrucards"}, 240)]
)
def test_other_programs_find_the_files_fit_for_a_press(out, options, ink_limit):
    delivery = build(out, deck(2, backs={1}), **options)
    assert_press_ready(delivery.folder / "cards.pdf", ink_limit, pages=range(2))


def test_what_preflight_finds_leaves_the_earlier_files(out):
    cards = deck(1)
    (piece,) = cards.pieces
    front = replace(piece.front, items=(*piece.front.items, Group(lettering().line("At the edge"), moved(1, 100))))
    build(out, cards, target="shop")
    before = snapshot(out)
    delivery = build(out, replace(cards, pieces=(replace(piece, front=front),)), target="shop", strict=True)
    assert delivery.files == ()
    assert delivery.problems[0].file.endswith("game/shop/cards.pdf")
    assert snapshot(out) == before


def test_demands_follow_the_target():
    assert demands_of("drivethrucards").ink_limit == 240
    for name in ("png", "nowhere"):
        with pytest.raises(UsageError):
            demands_of(name)
