import pytest
from PIL import Image, ImageChops, ImageCms, ImageDraw

from printkit.base.color import BLACK, WHITE, Color, parse_color
from printkit.base.frames import Blank, Frame, Gradient, Group, Picture, Shape, Stroke
from printkit.base.geometry import Rect, ellipse, moved, rectangle, rotated
from printkit.base.problems import PrintkitError
from printkit.export.options import PdfOptions, Press
from printkit.export.pdf import write_pdf
from printkit.preflight.demands import Demands
from printkit.preflight.inspect import preflight
from tests.support.drawing import BLUE, RED, box, page, saved, text
from tests.support.pdf import open_pdf, page_texts, pdf_bytes
from tests.support.press import assert_black_plate_only, assert_ink_within, assert_press_ready, plates

CREAM, NAVY, INK = map(parse_color, ("#f4ead0", "#101840", "#2b2118"))
CYAN, MAGENTA = parse_color("cmyk(100, 0, 0, 0)"), parse_color("cmyk(0, 100, 0, 0)")
both = pytest.mark.parametrize("standard", ["PDF/X-4", "PDF/X-1a"])


@pytest.fixture
def press_file(tmp_path):
    def write(*items, standard="PDF/X-1a", profile="swop", limit=240, copies=1):
        options = PdfOptions("Tom & <Jerry>", "Ann", Press(standard, profile, limit), fillable=True)
        write_pdf([page(*items) for _ in range(copies)], tmp_path / "press.pdf", options)
        return tmp_path / "press.pdf"

    return write


@pytest.fixture
def art(tmp_path):
    """A half-transparent blue disc with a solid red middle."""
    image = Image.new("RGBA", (300, 300))
    ImageDraw.Draw(image).ellipse((0, 0, 299, 299), (0, 0, 255, 128))
    ImageDraw.Draw(image).ellipse((100, 100, 199, 199), (255, 0, 0, 255))
    return saved(image, tmp_path / "art.png")


def busy(art):
    fade = Gradient(((0, BLACK), (1, BLACK._replace(alpha=0.0))), (0, 0), (100, 0))
    badge = Frame(30, 30, (Shape(0, 0, ellipse(30, 30), RED, Stroke(NAVY, 2)), text("7", 9, 22, 20, WHITE)), True)
    return (
        box(0, 0, 100, 100, Gradient(((0, CREAM), (1, NAVY)), (0, 0), (0, 100))),
        text("Under", 2, 18),
        Group(Frame(60, 60, (Picture(0, 0, 60, 60, art),), True), rotated(20).then(moved(35, 0))),
        Group(badge, moved(5, 40), opacity=0.6),
        box(0, 80, 100, 20, fade),
        text("Veil", 50, 75, 14, WHITE._replace(alpha=0.7)),
        Blank(Rect(0, 0, 9, 9), "tick"),
    )


@both
@pytest.mark.parametrize(("profile", "limit"), [("swop", 240), ("fogra39", 300), ("fogra39", 200)])
def test_a_busy_page_is_ready_for_the_press(press_file, art, standard, profile, limit):
    path = press_file(*busy(art), standard=standard, profile=profile, limit=limit)
    assert preflight(path, Demands(standard, safe_zone=0, ink_limit=limit)).findings == ()
    assert set(page_texts(path)[0].split()) == {"Under", "7", "Veil"}
    assert_press_ready(path, limit)


def test_flattening_looks_as_live_transparency_does(press_file, art):
    flat, live = (plates(press_file(*busy(art), standard=name), dpi=288) for name in ("PDF/X-1a", "PDF/X-4"))
    for plate in ImageChops.difference(flat.reduce(8), live.reduce(8)).split():
        assert sum(plate.histogram()[16:]) < 0.03 * plate.width * plate.height


def test_a_patch_meets_its_ground_without_a_seam_and_leaves_text_beside_it_sharp(press_file, art):
    ground = box(0, 0, 100, 100, parse_color("cmyk(20, 40, 0, 10)"))
    under = text("i", 21, 27, 7)
    bare, patched = (
        plates(press_file(ground, under, *more), dpi=600) for more in ((), (Picture(20, 20, 60, 60, art),))
    )
    corner = (100, 100, 225, 230)
    assert bare.crop(corner).tobytes() == patched.crop(corner).tobytes()
    assert bare.getpixel((400, 400)) != patched.getpixel((400, 400))


def test_a_tint_on_a_plain_ground_stays_vector(press_file):
    faded = Group(Frame(20, 20, (box(0, 0, 20, 20, CYAN), box(0, 0, 10, 10, MAGENTA))), moved(50, 50), opacity=0.2)
    path = press_file(box(0, 0, 100, 100, CYAN), box(10, 10, 20, 20, MAGENTA._replace(alpha=0.4)), faded)
    assert b"/Image" not in path.read_bytes()
    inks = plates(path, dpi=72)
    assert inks.getpixel((20, 20)) == pytest.approx((153, 102, 0, 0), abs=1)
    assert inks.getpixel((55, 55)) == pytest.approx((204, 51, 0, 0), abs=1)


def test_one_shared_frame_is_flattened_against_each_of_its_grounds(press_file):
    veil = Frame(20, 20, (box(0, 0, 20, 20, WHITE._replace(alpha=0.5)),), shared=True)
    grounds = box(0, 0, 50, 100, CYAN), box(50, 0, 50, 100, MAGENTA)
    inks = plates(press_file(*grounds, *(Group(veil, moved(x, 10)) for x in (10, 40, 70))), dpi=72)
    found = [ink for x in (20, 45, 55, 80) for ink in inks.getpixel((x, 20))[:2]]
    assert found == pytest.approx([128, 0, 128, 0, 0, 128, 0, 128], abs=2)


def test_copies_of_a_card_share_its_patch(press_file, art):
    card = Group(Frame(100, 100, (box(0, 0, 100, 100, CREAM), Picture(0, 0, 60, 60, art)), shared=True))
    assert press_file(card, copies=20).read_bytes().count(b"/ColorSpace /DeviceCMYK") == 1


@both
@pytest.mark.parametrize("ground", ["panel", "picture"])
def test_body_text_overprints_in_black_alone(press_file, tmp_path, standard, ground):
    paper = Picture(5, 5, 90, 90, saved(Image.new("RGB", (400, 400), "#f4ead0"), tmp_path / "paper.png"))
    panel = (box(0, 0, 100, 100, NAVY), Shape(5, 5, rectangle(90, 90, 6), CREAM, Stroke(NAVY, 1)))
    words = Group(Frame(1, 1, (text("Body text", 0, 0, color=INK),), shared=True), moved(20, 50))
    path = press_file(*(panel if ground == "panel" else (paper,)), words, standard=standard)
    assert_black_plate_only(path, Rect(18, 38, 60, 16))


@both
def test_black_knocks_out_where_overprinting_would_break_the_limit(press_file, tmp_path, standard):
    picture = Picture(0, 50, 100, 50, saved(Image.new("RGB", (9, 9), "#c00000"), tmp_path / "red.png"))
    words = text("On red", 9, 30), text("On red", 9, 80)
    assert_ink_within(press_file(box(0, 0, 100, 50, RED), picture, *words, standard=standard), 240)


def test_a_title_is_black_alone_and_white_and_coloured_text_are_not(press_file):
    runs = text("I", 10, 50, 16, WHITE), text("I", 30, 50, 16, RED), text("I", 50, 50, 40), text("I", 80, 50, 16, NAVY)
    inks = plates(press_file(box(0, 0, 100, 100, parse_color("cmyk(30, 0, 0, 0)")), *runs), dpi=720)
    white, red, large, navy = (inks.getpixel((x, 450)) for x in (123, 323, 558, 823))
    assert white == (0, 0, 0, 0)
    assert red[1] > 200 > 20 > red[3]
    assert large == pytest.approx((77, 0, 0, 255), abs=1)
    assert navy[0] > 80


def test_users_inks_are_unchanged_and_too_much_is_reported(press_file):
    path = press_file(box(0, 0, 50, 50, parse_color("cmyk(80, 60, 60, 100)")), box(50, 50, 50, 50, BLUE))
    assert [(f.check, f.severity) for f in preflight(path, Demands(ink_limit=240)).findings] == [("ink", "error")]
    assert plates(path).getpixel((20, 20)) == pytest.approx((204, 153, 153, 255), abs=1)


def test_a_cmyk_picture_keeps_its_inks_up_to_the_limit(press_file, tmp_path):
    image = Image.new("CMYK", (40, 40), (255, 255, 255, 255))
    image.paste((10, 200, 30, 40), (0, 0, 20, 40))
    inks = plates(press_file(Picture(0, 0, 100, 100, saved(image, tmp_path / "a.tif"))), dpi=72)
    assert (inks.getpixel((10, 50)), inks.getpixel((90, 50))) == ((10, 200, 30, 40), (119, 119, 119, 255))


@both
def test_a_fixed_date_gives_fixed_bytes(press_file, art, monkeypatch, standard):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    first, second = (press_file(*busy(art), standard=standard).read_bytes() for _ in range(2))
    assert first == second
    with open_pdf(first) as pdf:
        assert pdf.docinfo.CreationDate == "D:19700102000000+00'00'"


def test_a_wrong_profile_is_a_plain_error(tmp_path):
    (tmp_path / "words.icc").write_text("not a profile")
    (tmp_path / "screen.icc").write_bytes(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    faults = {"words.icc": "not an ICC profile", "screen.icc": "CMYK press", "none.icc": "could not be read"}
    for name, message in faults.items():
        with pytest.raises(PrintkitError, match=message):
            pdf_bytes(
                [page(box(0, 0, 1, 1, Color(0, 0, 0)))], PdfOptions("T", press=Press("PDF/X-4", tmp_path / name, 300))
            )


def test_a_very_fine_picture_comes_down_to_what_a_press_shows(press_file, tmp_path):
    fine = saved(Image.new("RGB", (900, 900), "red"), tmp_path / "a.png")
    with open_pdf(press_file(Picture(0, 0, 72, 72, fine))) as pdf:
        assert [int(image.Width) for image in pdf.pages[0].Resources.XObject.values()] == [360]


def test_a_see_through_pattern_becomes_one_patch(press_file):
    dot = Frame(10, 10, (Shape(0, 0, ellipse(6, 6), WHITE._replace(alpha=0.5)),), shared=True)
    dots = Frame(100, 50, tuple(Group(dot, moved(n % 10 * 10, n // 10 * 10)) for n in range(50)), True, "pattern")
    path = press_file(box(0, 0, 100, 100, CYAN), Group(dots))
    assert path.read_bytes().count(b"/ColorSpace /DeviceCMYK") == 1
    inks = plates(path)
    assert (inks.getpixel((46, 46))[0], inks.getpixel((56, 56))[0]) == pytest.approx((128, 255), abs=2)
