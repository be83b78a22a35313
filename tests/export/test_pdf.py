import pickle
import shutil
import sys
from io import BytesIO
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from printkit.base.color import BLACK, WHITE
from printkit.base.frames import Blank, Frame, Gradient, Group, Page, Picture, Raster, ShadowRaster, Shape, Stroke
from printkit.base.geometry import Rect, ellipse, moved, polyline, rectangle, rotated
from printkit.base.problems import PrintkitError
from printkit.export.document import PdfFile
from printkit.export.images import ImageEmbedder
from printkit.export.options import PdfOptions
from printkit.export.painter import PdfPainter
from printkit.export.pdf import write_pdf
from printkit.export.rgb import RgbPalette
from printkit.export.writer import PageWriter
from printkit.impose.stacks import Leaf, sharing_repeats
from tests.support.drawing import BLUE, RED, box, glyph, page, saved, text, word_of
from tests.support.games import fresh_process
from tests.support.pdf import bookmarks, embedded_fonts, open_pdf, page_texts, pdf_bytes, positions, render_page
from tests.support.press import assert_sound, run_tool
from tests.support.typesetting import Setter

PLAIN = PdfOptions("Test")
GOLD = (200, 150, 40)


def pdf_of(*items):
    return pdf_bytes([page(*items)], PLAIN)


def images_in(data):
    with open_pdf(data) as pdf:
        streams = [part for part in pdf.objects if isinstance(part, pikepdf.Stream)]
        return [(int(s.Width), s.read_raw_bytes()) for s in streams if s.get("/Subtype") == "/Image"]


def test_text_comes_back_as_typed_and_where_it_was_put():
    data = pdf_of(text("H(a\\b) <é>", 20, 50))
    assert page_texts(data) == ["H(a\\b) <é>"]
    (ink,) = positions(data, "H")
    assert (ink.x, ink.bottom, ink.height) == pytest.approx((21, 50, 7.3), abs=0.2)


def test_advances_shifts_and_rises_are_kept():
    first = word_of(glyph("A")._replace(advance=2.0), glyph("H")._replace(advance=1.0, shift=0.5, rise=1.0))
    data = pdf_of(text("", 10, 50)._replace(words=(first, word_of(glyph("E")))))
    (raised,), (after,) = positions(data, "H"), positions(data, "E")
    assert (raised.x, raised.bottom, after.x, after.bottom) == pytest.approx((36, 40, 41, 50), abs=0.1)


def test_ligatures_clusters_and_shared_glyphs_are_copied_as_typed(tmp_path):
    glyphs = (
        glyph("ﬁ")._replace(text="fi"),
        glyph("e")._replace(text="ẽ"),
        glyph("~")._replace(text="", advance=0.0, shift=-0.7, rise=0.4),
        glyph("A"),
        glyph("A")._replace(text="Α"),
        glyph("x")._replace(text="𝔵"),
    )
    path = tmp_path / "a.pdf"
    write_pdf([page(text("", 10, 50)._replace(words=(word_of(*glyphs),)))], path, PLAIN)
    assert page_texts(path) == ["fiẽAΑ𝔵"]
    assert run_tool("pdftotext", "-enc", "UTF-8", path, "-").decode().strip() == "fiẽAΑ𝔵"


def test_outlined_text_is_found_once_with_its_outline_behind():
    data = pdf_of(text("I", 20, 80, 80, BLUE)._replace(outline=Stroke(RED, 6)))
    image = render_page(data)
    assert page_texts(data) == ["I"]
    assert (image.getpixel((26, 50)), image.getpixel((29, 50))) == ((255, 0, 0), (0, 0, 255))


def test_two_fonts_with_one_name_stay_distinct_and_no_other_is_named():
    data = pdf_of(text("I", 10, 40, 30), text("I", 10, 90, 30, file="VeraBd.ttf"))
    regular, bold = positions(data, "I")
    assert bold.width > 1.5 * regular.width
    assert embedded_fonts(data) == ["Vera", "Vera"]
    assert b"Helvetica" not in data


def test_nested_shared_frames_keep_their_overhang_and_resources(tmp_path):
    fade = Gradient(((0, RED), (1, RED._replace(alpha=0.0))), (0, 0), (20, 0))
    items = (box(-20, -20, 10, 10, BLUE._replace(alpha=0.5)), box(0, 0, 20, 10, fade), text("far", 20, 30))
    row = Frame(1, 1, (Group(Frame(1, 1, items, shared=True)),), shared=True)
    write_pdf([page(Group(row, moved(30, 30)))], tmp_path / "a.pdf", PLAIN)
    image = render_page(tmp_path / "a.pdf")
    assert image.getpixel((15, 15)) == pytest.approx((127, 127, 255), abs=2)
    assert image.getpixel((40, 35)) == pytest.approx((255, 134, 134), abs=10)
    assert image.crop((50, 50, 70, 62)).convert("L").getextrema()[0] < 150
    assert_sound(tmp_path / "a.pdf")


def test_a_group_fades_as_one_and_is_clipped():
    pair = Frame(60, 60, (box(0, 0, 60, 60, RED), box(0, 0, 20, 20, BLUE)))
    image = render_page(pdf_of(Group(pair, moved(10, 10), rectangle(40, 40), 0.5)))
    assert image.getpixel((15, 15)) == pytest.approx((127, 127, 255), abs=2)
    assert image.getpixel((55, 55)) == (255, 255, 255)


def test_a_long_outline_takes_each_colour_that_it_is_given():
    comb = polyline([(0, 20), *((x, x % 2) for x in range(30)), (29, 20)], closed=True)
    image = render_page(pdf_of(*(Shape(0, 30 * row, comb, color) for row, color in enumerate((BLACK, RED, BLUE)))))
    assert [image.getpixel((10, y)) for y in (10, 40, 70)] == [(0, 0, 0), (255, 0, 0), (0, 0, 255)]


def test_a_gradient_may_have_a_hard_stop():
    bands = Gradient(((0.2, RED), (0.5, RED), (0.5, BLUE), (0.8, WHITE)), (0, 0), (100, 0))
    image = render_page(pdf_of(box(0, 0, 100, 100, bands)))
    assert [image.getpixel((x, 5))[0] for x in (5, 47, 65, 95)] == pytest.approx([255, 255, 128, 255], abs=10)


@pytest.mark.parametrize("shared", [True, False])
def test_a_thousand_copies_cost_little_more_than_one(shared):
    card = Frame(9, 9, tuple(text(f"line {n} of {n**7}", 0, n) for n in range(20)), shared)
    leaves = sharing_repeats([Leaf("card", card)] * 10)
    sheet = page(*(Group(leaf.front, moved(n, n), rectangle(9, 9)) for n, leaf in enumerate(leaves)))
    data = pdf_bytes([sheet] * 100, PLAIN)
    assert len(data) < len(pdf_of(Group(card))) + 100 * 400
    assert page_texts(data)[99].count("line 19") == 10


def test_a_picture_is_embedded_once_by_content_and_a_jpeg_is_untouched(tmp_path):
    first = saved(Image.new("RGB", (40, 40), GOLD), tmp_path / "a.jpg")
    copy = Raster(shutil.copy(first.path, tmp_path / "b.jpg"), 40, 40)
    data = pdf_of(Picture(0, 0, 10, 10, first), Picture(50, 50, 20, 20, copy))
    assert images_in(data) == [(40, first.path.read_bytes())]
    assert render_page(data).getpixel((60, 60)) == pytest.approx(GOLD, abs=3)


def test_different_pictures_of_one_length_stay_apart_and_upright(tmp_path):
    half = Image.new("RGBA", (8, 8))
    half.paste("red", (0, 0, 8, 4))
    top, blue = saved(half, tmp_path / "a.tif"), saved(Image.new("RGBA", (8, 8), "blue"), tmp_path / "b.tif")
    data = pdf_of(Picture(0, 0, 100, 100, blue), Picture(0, 0, 100, 100, top))
    assert [render_page(data).getpixel((50, y)) for y in (10, 90)] == [(255, 0, 0), (0, 0, 255)]
    assert len(images_in(data)) == 3  # one soft mask: the opaque picture gets none


@pytest.mark.bomb
def test_a_huge_picture_is_kept_at_the_largest_size_that_it_is_placed(tmp_path):
    huge = saved(Image.new("L", (2100, 2100)), tmp_path / "a.jpg")
    small = Frame(5, 5, (Picture(0, 0, 5, 5, huge),), shared=True)
    assert images_in(pdf_of(Group(small)))[0][0] < 100
    assert 417 <= images_in(pdf_of(Group(small), Group(small, moved(0, 0, 20))))[0][0] < 2100


def test_a_picture_that_has_gone_is_a_plain_error(tmp_path):
    with pytest.raises(PrintkitError, match=r"gone\.png"):
        pdf_of(Picture(0, 0, 9, 9, Raster(tmp_path / "gone.png", 9, 9)))


def test_boxes_bookmarks_and_print_preferences():
    cut = Page(Frame(100, 200), Rect(10, 20, 70, 150), Rect(5, 15, 80, 160), "Żółta (łódź")
    data = pdf_bytes([page(), cut], PdfOptions("A ) title", "Ann", duplex="short"))
    assert bookmarks(data) == [("Żółta (łódź", 1)]
    with open_pdf(data) as pdf:
        assert (list(pdf.pages[1].TrimBox), list(pdf.pages[1].BleedBox)) == ([10, 30, 80, 180], [5, 25, 85, 185])
        assert dict(pdf.Root.ViewerPreferences) == {"/Duplex": "/DuplexFlipShortEdge", "/PrintScaling": "/None"}
        assert (pdf.docinfo.Title, pdf.docinfo.Author) == ("A ) title", "Ann")


def test_the_same_input_gives_the_same_bytes_and_another_gives_another_id():
    assert pdf_of(text("one", 9, 9)) == pdf_of(text("one", 9, 9))
    with open_pdf(pdf_of(text("one", 9, 9))) as one, open_pdf(pdf_of(text("one", 9, 10))) as other:
        assert one.trailer.ID[0] != other.trailer.ID[0]


def test_blanks_become_fields_only_when_fillable(tmp_path):
    sheet = Frame(50, 50, (Blank(Rect(0, 0, 40, 10), "line", "Name"), Blank(Rect(0, 20, 8, 8), "tick")), shared=True)
    pages = [page(text("Name", 0, 9), Group(sheet, moved(10, 20)), Group(sheet, rotated(90, 50, 50)))] * 2
    assert b"Widget" not in pdf_bytes(pages, PLAIN)
    write_pdf(pages, tmp_path / "a.pdf", PdfOptions("Test", fillable=True))
    with open_pdf(tmp_path / "a.pdf") as pdf:
        assert len({str(field.T) for field in pdf.Root.AcroForm.Fields}) == 8
        line, tick, turned, _ = pdf.pages[1].Annots
        assert (line.FT, line.TU, list(line.Rect)) == ("/Tx", "Name", [10, 70, 50, 80])
        assert (tick.FT, set(tick.AP.N.keys())) == ("/Btn", {"/Yes", "/Off"})
        assert (turned.MK.R, list(turned.Rect)) == (270, [90, 60, 100, 100])
        assert "/FontFile2" in pdf.Root.AcroForm.DR.Font.Typed.DescendantFonts[0].FontDescriptor
    assert_sound(tmp_path / "a.pdf")


def test_no_pages_or_a_bad_clock_is_a_plain_error(monkeypatch):
    with pytest.raises(PrintkitError, match="no pages"):
        pdf_bytes([], PLAIN)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "yesterday")
    with pytest.raises(PrintkitError, match="SOURCE_DATE_EPOCH"):
        pdf_of()


@pytest.mark.parametrize(
    ("words", "font"), [("office Żółta łódź ★", "Alegreya"), ("q̃x", "Alegreya"), ("لا سلام", "Amiri")]
)
def test_shaped_text_is_copied_as_typed(tmp_path, words, font):
    path = Setter().pdf(tmp_path, words, size=20, font=font)
    assert page_texts(path) == [words]
    assert words in run_tool("pdftotext", "-enc", "UTF-8", path, "-").decode()


def test_a_fading_group_keeps_the_whole_of_a_curved_line():
    ring = Frame(60, 60, (Shape(0, 0, ellipse(60, 60), None, Stroke(BLACK, 8)),))
    image = render_page(pdf_of(Group(ring, moved(20, 20), opacity=0.5)))
    assert [image.getpixel(at)[0] for at in ((50, 17), (50, 82), (17, 50), (82, 50))] == pytest.approx([127] * 4, abs=2)


def test_copies_of_frames_give_the_bytes_that_the_frames_themselves_do():
    """A deck that is laid out on several cores has a copy, from each, of every frame that its cards share."""
    jagged = Shape(0, 0, polyline([(n, n % 2 * 9) for n in range(30)], closed=True), RED)
    icon = Frame(9, 9, (jagged,), shared=True, role="icon")
    panel = Frame(9, 9, (jagged, *(box(n, 0, 9, 9, BLUE) for n in range(5))))
    shadow = Picture(0, 0, 9, 9, ShadowRaster(Path(), 9, 9, panel, BLACK, 1.0, 1.0))
    card = Frame(9, 9, (Group(icon), Group(panel), Group(panel, opacity=0.5), shadow))
    assert pdf_of(Group(card), Group(card)) == pdf_of(Group(card), Group(pickle.loads(pickle.dumps(card))))


def test_shadows_of_different_things_stay_apart():
    def shadow(words):
        return Picture(
            0, 0, 40, 20, ShadowRaster(Path(), 40, 20, Frame(40, 20, (text(words, 0, 15),)), BLACK, 1.0, 1.0)
        )

    one_shadow = len(images_in(pdf_of(shadow("Imp"))))
    assert len(images_in(pdf_of(shadow("Imp"), shadow("Elf"), shadow("Imp")))) == 2 * one_shadow


@pytest.mark.skipif(sys.platform != "linux", reason="pages are painted by forked workers")
def test_pages_that_are_painted_in_batches_on_several_cores_give_the_same_bytes():
    """The hyphen stands for other characters here and there, so some workers choose codes that cannot be kept."""
    code = """
import os
from printkit.export import large_files
from tests.export.test_pdf import PLAIN, glyph, page, pdf_bytes, text, word_of
def hyphen(character):
    return text("", 10, 20)._replace(words=(word_of(glyph("-")._replace(text=character)),))
pages = [page(text(f"Page {n}", 9, 40), hyphen("-\\u2010\\u2011"[n // 7])) for n in range(20)]
alone = pdf_bytes(pages, PLAIN)
os.sched_getaffinity = lambda _: range(3)
os.register_at_fork(after_in_parent=lambda: print("forked"))
large_files._WORTH_A_CORE, large_files._BATCH = 1, 20
print(pdf_bytes(pages, PLAIN) == alone)
"""
    assert fresh_process("-c", code).stdout.split() == ["forked"] * 4 + ["True"]


def painted_elsewhere(sheet):
    """As a worker would send it: the painting, and what each font's codes mean."""
    painter = PdfPainter(RgbPalette())
    painting = painter.page(sheet.frame)
    return pickle.loads(pickle.dumps((painting, [(codes.font, codes.meanings) for codes in painter.fonts.values()])))


def test_a_page_that_another_painter_made_can_be_written():
    dot = Frame(9, 9, (box(0, 0, 9, 9, RED),), shared=True)
    first = page(text("Bravo", 10, 20), Group(dot, moved(50, 50)))
    second = page(Group(dot, opacity=0.5), text("Zebra", 10, 40, file="VeraBd.ttf"), text("voyage", 10, 60))
    out = BytesIO()
    document = PdfFile(out)
    writer = PageWriter(document, ImageEmbedder(document, RgbPalette()))
    writer.add(first)
    painting, fonts = painted_elsewhere(second)
    assert [writer.painter.codes_of(font).adopt(meanings) for font, meanings in fonts] == [True, True]
    writer.add_painted(second, painting)
    document.finish(writer.finish(), {})
    assert page_texts(out.getvalue()) == ["Bravo", "Zebra\nvoyage"]
    assert render_page(out.getvalue(), 1) == render_page(pdf_bytes([second], PLAIN))


def test_another_painters_codes_are_refused_where_they_mean_other_text():
    def hyphen(character):
        return page(text("", 10, 20)._replace(words=(word_of(glyph("-")._replace(text=character)),)))

    painter = PdfPainter(RgbPalette())
    painter.page(hyphen("-").frame)
    _, [(font, meanings)] = painted_elsewhere(hyphen("\u2011"))
    assert not painter.codes_of(font).adopt(meanings)
