from dataclasses import replace

import pytest
from PIL import Image

from printkit.base.frames import Blank, Frame
from printkit.base.geometry import Rect
from printkit.base.problems import Problems
from printkit.base.sizes import CARD_SIZES, PAPER_SIZES, Size
from printkit.base.units import INCH, MM
from printkit.deliver.suitability import check_kit
from tests.support.kits import (
    BACK,
    HEAD,
    LETTER,
    POKER,
    Typeset,
    build,
    deck,
    deliver,
    document,
    find,
    job,
    kit,
    manifest,
    seen_through,
    snapshot,
    tone,
)
from tests.support.pdf import bookmarks, open_pdf, page_sizes, page_texts, positions, render_page

INDEX = CARD_SIZES["index-3x5"]


def assert_registered(pdf, numbers, flip="long", page=0, moved=(0, 0)):
    front, back = render_page(pdf, page), seen_through(render_page(pdf, page + 1), flip)
    for number in numbers:
        x, y, width, height = find(front, tone(number, HEAD))
        assert find(back, tone(number, BACK + HEAD)) == pytest.approx(
            (x + moved[0], y + moved[1], width, height), abs=1.1
        )


def is_blank(pdf, page):
    return render_page(pdf, page, dpi=10).convert("L").getextrema() == (255, 255)


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("count", "sheets"), [(9, 1), (10, 2), (18, 2)])
def test_sheets_are_full_and_none_is_blank(out, paper, count, sheets):
    (file,) = build(out, deck(count, backs=False), paper=paper).files
    assert page_sizes(file.path) == [pytest.approx(PAPER_SIZES[paper][:2], abs=0.01)] * sheets
    assert find(render_page(file.path, sheets - 1), tone(count - 1))


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("size", [POKER, INDEX, INDEX.turned()])
def test_backs_register_head_to_head_on_a_half_full_sheet(out, size, flip):
    (file,) = build(out, deck(11, size), flip=flip).files
    assert_registered(file.path, [9, 10], flip, page=file.pages - 2)


def test_cards_are_true_to_size_and_where_the_manifest_says(out):
    delivery = build(out, deck(9))
    page, scale = render_page(delivery.files[0].path, dpi=288), 4
    spot = manifest(delivery)["cards.pdf"]["cards"][4]["front"]
    assert spot == {"page": 1, "x": 216, "y": 270, "width": 180, "height": 252, "turn": 0}
    assert [side / scale for side in find(page, tone(4))] == pytest.approx([216, 270, 180, 252], abs=0.26)


def test_four_backless_cards_and_two_with_different_backs(out):
    (file,) = build(out, deck(6, backs={4, 5})).files
    assert_registered(file.path, [4, 5])
    through = seen_through(render_page(file.path, 1), "long")
    assert through.crop((37, 19, 575, 269)).getextrema() == ((255, 255),) * 3


def test_two_cards_have_their_backs_mirrored_about_the_centre(out):
    (file,) = build(out, deck(2)).files
    back = render_page(file.path, 1)
    assert find(back, tone(0, BACK)).x == 396
    assert find(back, tone(1, BACK)).right == 396
    assert find(back, tone(0, BACK)).right == 576 + 7  # with bleed, where no card adjoins


def test_backs_carry_no_marks(out):
    (file,) = build(out, deck(9, backs="same")).files
    page = render_page(file.path, 1)
    assert len({page.crop((x, y, x + 180, y + 252)).tobytes() for x in (36, 216, 396) for y in (18, 270, 522)}) == 1


def test_the_back_offset_moves_backs_right_and_down(out):
    (file,) = build(out, deck(2), back_offset="4pt,-6pt").files
    assert_registered(file.path, [0, 1], moved=(-4, -6))


@pytest.mark.parametrize(("count", "is_labelled"), [(50, True), (130, False)])
def test_tokens_that_fill_the_sheet_make_way_for_the_label_if_it_costs_nothing(out, count, is_labelled):
    (file,) = build(out, deck(1, Size(57, 57), backs=False, kind="tokens", copies=count)).files
    assert file.pages == 1
    assert ("sheet 1 of 1" in page_texts(file.path)[0]) == is_labelled


def test_the_backs_label_moves_with_the_backs(out):
    (plain,) = positions(build(out, deck(9)).files[0].path, "back", page=1)
    (shifted,) = positions(build(out, deck(9), back_offset="-12pt,3pt").files[0].path, "back", page=1)
    assert (shifted.x - plain.x, shifted.y - plain.y) == pytest.approx((-12, 3), abs=0.01)


def test_labels_and_scale_bar(out):
    (file,) = build(out, deck(10)).files
    texts = [" ".join(text.split()) for text in page_texts(file.path)]
    assert "Tin Crown · Cards · sheet 2 of 2 · back" in texts[3]
    assert "2 in when printed at actual size" in texts[0]


@pytest.mark.parametrize("title", ["\U0001f409\U000e0100 \U0010fffd", "long " * 500, "a\nb\0c", "", "<b>{{ 7*7 }}</b>"])
def test_a_label_survives_any_title(out, title):
    delivery = deliver(kit(replace(deck(), title=title), title=title), job(), out, Typeset())
    assert "sheet 1 of 1" in page_texts(delivery.files[0].path)[0]


def test_a_face_is_stored_once_however_many_copies(out):
    (file,) = build(out, deck(1, copies=90)).files
    with open_pdf(file.path) as pdf:
        forms = {form.objgen for page in pdf.pages for form in page.Resources.XObject.values()}
    assert 2 <= len(forms) <= 4  # the front, the back, the marks and the scale bar


@pytest.mark.parametrize(("shape", "size"), [("circle", Size(72, 72)), ("hexagon", Size(100, 86.6))])
def test_shaped_tokens_are_clipped_and_register(out, shape, size):
    delivery = build(out, deck(12, size, shape=shape, kind="tokens"))
    pdf = delivery.files[0].path
    assert_registered(pdf, range(0, 12, 3))
    spot, page = manifest(delivery)["cards.pdf"]["cards"][0]["front"], render_page(pdf)
    assert page.getpixel((spot["x"] + 1, spot["y"] + 1)) == (255, 255, 255)
    assert find(page, tone(0)).width > spot["width"] + 3


def test_no_backs_and_separate_backs(out):
    assert [file.pages for file in build(out, deck(10), backs=False).files] == [2]
    delivery = build(out, deck(10), separate_backs=True)
    fronts, backs = (file.path for file in delivery.files)
    assert sorted(snapshot(delivery.folder)) == ["CREDITS.txt", "cards-backs.pdf", "cards-fronts.pdf", "manifest.json"]
    assert find(render_page(fronts, 1), tone(9, HEAD)) == find(
        seen_through(render_page(backs, 1), "long"), tone(9, BACK + HEAD)
    )
    assert "sheet 1 first" in delivery.notes[0]


def test_fold_mirrors_backs_on_the_same_page(out):
    (file,) = build(out, deck(4), target="fold").files
    page = render_page(file.path)
    assert file.pages == 1
    for number in range(4):
        assert find(seen_through(page, "long"), tone(number, BACK + HEAD)) == pytest.approx(
            find(page, tone(number, HEAD)), abs=1
        )


def test_single_gives_each_side_a_page(out):
    delivery = build(out, deck(2, INDEX.turned()), document(), target="single")
    assert page_sizes(delivery.files[0].path) == [(216, 360)] * 4
    assert_registered(delivery.files[0].path, [1], page=2)
    assert delivery.skipped == (("sheet", "single does not make sheets or booklets"),)


@pytest.mark.parametrize("size", [INDEX, INDEX.turned()])
def test_avery_cards_lie_on_the_perforations(out, size):
    delivery = build(out, deck(3, size), target="avery-5388")
    assert find(render_page(delivery.files[0].path), tone(1)) == (126 - 9, 72 + 216, 360 + 18, 216)
    assert_registered(delivery.files[0].path, range(3))


def test_a_documents_copies_are_all_there_and_landscape_stays_so(out):
    (file,) = build(out, document(2, LETTER.turned(), copies=3)).files
    assert page_sizes(file.path) == [(792, 612)] * 6


@pytest.mark.parametrize("size", [LETTER, Size(200, 200)])
def test_each_copy_of_a_fillable_sheet_has_fields_of_its_own(out, size):
    page = Frame(*size[:2], (Blank(Rect(40, 40, 100, 14), "line", "Name"),))
    (file,) = build(out, replace(document(size=size, copies=3), pages=(page,)), fillable=True, ink_saver=True).files
    with open_pdf(file.path) as pdf:
        assert len({str(field.T) for field in pdf.Root.AcroForm.Fields}) == 3


def test_small_documents_are_packed_or_centred_and_never_scaled(out):
    size = Size(3 * INCH, 4 * INCH)
    assert build(out, document(size=size, copies=4)).files[0].pages == 1
    (file,) = build(out, document(size=size)).files
    assert find(render_page(file.path), tone(0)) == (198 - 3, 252 - 3, 216 + 6, 288 + 6)


def test_a_board_is_tiled_with_overlap_and_joins_up(out):
    board = document(size=Size(14 * INCH, 18 * INCH))
    (file,) = build(out, board).files
    assert file.pages == 4
    assert "row 2 of 2, column 1 of 2" in page_texts(file.path)[2]
    joined = Image.new("RGB", (1008, 1296))
    for page in range(4):
        image = render_page(file.path, page)
        x, y, width, height = find(image, tone(0))
        joined.paste(
            image.crop((x, y, x + width, y + height)), (page % 2 * (1008 - width), page // 2 * (1296 - height))
        )
        assert 2 * width - 1008 == pytest.approx(12 * MM, abs=3)
    assert find(joined, tone(0, HEAD)) == pytest.approx((1008 * 0.35, 1296 * 0.15, 1008 * 0.3, 1296 * 0.15), abs=2)
    assert find(joined, (0, 0, 0)) is None  # the arrows are covered


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_booklet_folds_into_reading_order(out, flip):
    size = Size(396, 612)  # half of a Letter sheet
    (file,) = build(out, document(7, size, "booklet"), booklet=True, flip=flip).files
    order = []
    for page in range(file.pages):
        spread = render_page(file.path, page).rotate(-90 if page % 2 and flip == "long" else 90, expand=True)
        heads = {number + 1: find(spread, tone(number, HEAD)) for number in range(7)}
        assert all(head.y < 306 for head in heads.values() if head)
        order.append({"left" if head.x < 396 else "right": number for number, head in heads.items() if head})
    assert order == [{"right": 1}, {"left": 2, "right": 7}, {"left": 6, "right": 3}, {"left": 4, "right": 5}]


@pytest.mark.parametrize(("cover", "first"), [(1, 3), (2, 3), (3, 5)])
def test_the_kit_keeps_fronts_on_odd_pages(out, cover, first):
    typeset = Typeset(cover)
    parts = deck(10, backs=False, name="plain"), document(3, kind="booklet", name="rules"), deck(2), document(copies=2)
    pdf = build(out, *parts, typeset=typeset).folder / "game-kit.pdf"
    starts = [first, first + 4, first + 8, first + 10]
    assert bookmarks(pdf)[1:] == list(
        zip(["Plain", "Rules", "Cards", "Sheet"], [page - 1 for page in starts], strict=True)
    )
    assert [page - first for page in range(first, first + 13) if is_blank(pdf, page - 1)] == [1, 3, 7, 11]
    assert_registered(pdf, [0, 1], page=first + 7)
    assert typeset.asked["kit-cover"]["parts"][2] == {
        "name": "cards",
        "title": "Cards",
        "count": "2 cards",
        "size": "2.5×3.5 in",
        "pages": f"{first + 8}–{first + 9}",
        "stock": "card",
        "sides": "double-sided",
    }


def test_ink_saver_keeps_equal_backs_equal(out):
    (file,) = build(out, deck(2, backs="same"), ink_saver=True).files
    page = render_page(file.path, 1)
    assert page.crop((216, 18, 396, 270)).tobytes() == page.crop((396, 18, 576, 270)).tobytes()
    assert page.getpixel((300, 200)) == (255, 255, 255)


@pytest.mark.bomb
@pytest.mark.parametrize(
    ("component", "options", "words"),
    [
        (deck(1, Size(600, 700)), {}, "does not fit on Letter paper inside the margins"),
        (deck(1, Size(400, 500)), {"target": "fold"}, "beside its back"),
        (deck(1, Size(560, 700)), {"target": "shop", "press_sheet": "letter"}, "does not fit"),
        (document(4, kind="booklet"), {"booklet": True}, "two pages abreast"),
        (document(size=Size(14000, 14000)), {}, "sheets"),
        (deck(1, Size(2000, 2000)), {"target": "png", "dpi": 1200}, "too large to draw"),
        (deck(name="Game-Kit"), {}, "another file is already called"),
        (document(), {"target": "makeplayingcards"}, "nothing to make"),
        (deck(), {"target": "avery-5388"}, "has no 2.5×3.5 in cards; it has index-3x5"),
    ],
)
def test_what_cannot_print_is_a_located_error_and_nothing_is_written(out, component, options, words):
    problems = Problems()
    check_kit(kit(component), job(**options), problems)
    (problem,) = problems.in_file_order()
    assert (problem.severity, problem.file, problem.line) == ("error", "deck.yaml", 3)
    assert words in problem.message
    assert build(out, component, **options).problems == (problem,)
    assert not out.exists()
