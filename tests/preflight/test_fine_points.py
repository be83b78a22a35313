"""Verdicts that are easily got wrong, advice, and files that are judged together or on several cores."""

import json

import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name
from PIL import Image, ImageCms

from printkit.base.frames import Frame, Page, Picture
from printkit.base.geometry import Rect
from printkit.export.options import PdfOptions, Press
from printkit.export.pdf import write_pdf
from printkit.export.press import pictures
from printkit.preflight import content, inspect, margins, picture_cache
from printkit.preflight.demands import Demands
from printkit.preflight.inspect import preflight
from tests.preflight.test_preflight import PLACED, SQUARE, WORDS, X1A, X4, drawing, image, intent, on_page, sound
from tests.support.drawing import saved, text
from tests.support.games import run
from tests.support.pdf import open_pdf

SCREEN = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
SMALL_WORDS = WORDS.replace(" 8 Tf", " 6 Tf").format("40 40")
LINE = " w 30 30 m 60 30 l S"


def plate(name):
    return lambda _: Array([Name.Separation, name, Name.DeviceCMYK])


def both(*steps):
    return lambda pdf: [step(pdf) for step in steps]


def default_rgb(pdf):
    drawing("1 0 0 rg" + SQUARE)(pdf)
    pdf.pages[1].Resources.ColorSpace = Dictionary(DefaultRGB=[Name.ICCBased, pdf.make_stream(SCREEN, N=3)])


def overprinting_tint(pdf):
    drawing("/O gs /R cs 0 scn" + SQUARE, ColorSpace=plate(Name.Black))(pdf)
    pdf.pages[1].add_resource(Dictionary(op=True), Name.ExtGState, Name.O)


def rgb_press(pdf):
    intent(pdf).DestOutputProfile.write(SCREEN[:12] + b"prtr" + SCREEN[16:])


VERDICTS = {
    "registration colour": (X1A, drawing("/R cs 1 scn" + SQUARE, ColorSpace=plate(Name.All)), "error", "400%"),
    "registration marks": (X1A, drawing("/R cs 1 scn 0 0 3 3 re f", ColorSpace=plate(Name.All)), None, ""),
    "a 0% tint that overprints": (
        X4,
        overprinting_tint,
        "error",
        "white is set to overprint",
    ),
    "a transfer curve": (X1A, drawing("/R gs" + SQUARE, ExtGState=Dictionary(TR=Dictionary())), "error", "transfer"),
    "the default curve": (X1A, drawing("/R gs" + SQUARE, ExtGState=Dictionary(TR2=Name.Default)), None, ""),
    "OPI": (X1A, drawing(PLACED, XObject=image(OPI=Dictionary())), "error", "OPI"),
    "a CropBox in the trim": (X1A, on_page(CropBox=[20, 20, 90, 90]), "error", "CropBox"),
    "a CropBox round the trim": (X1A, on_page(CropBox=[0, 0, 118, 118]), None, ""),
    "an ArtBox alone": (
        X1A,
        both(drawing("1 g 0 0 9 118 re f"), on_page(TrimBox=None, ArtBox=[9, 9, 109, 109])),
        "warning",
        "stops at the cut",
    ),
    "RGB blending": (
        X4,
        both(drawing("/R gs" + SQUARE, ExtGState=Dictionary(ca=0.5)), on_page(Group=Dictionary(CS=Name.DeviceRGB))),
        "warning",
        "blended as RGB",
    ),
    "an RGB press": (X1A, rgb_press, "error", "not for CMYK"),
    "a light rich black": (X4, drawing(".3 .3 .3 1 k " + SMALL_WORDS), "warning", "6 pt text"),
    "a comment off the piece": (X1A, on_page(Annots=[Dictionary(Subtype=Name.Text, Rect=[120, 0, 130, 9])]), None, ""),
    "DefaultRGB": (X4, default_rgb, "warning", "profile of its own"),
    "X-4 with no Info": (X4, lambda pdf: pdf.trailer.__delitem__("/Info"), None, ""),
    "a hairline": (X4, drawing("0 0 0 1 K .19" + LINE), "warning", "0.19 pt"),
    "a line made thin": (X4, drawing(".5 0 0 .5 0 0 cm 0 0 0 1 K .3" + LINE), "warning", "0.15 pt"),
    "a thin black line": (X4, drawing("0 0 0 1 K .2" + LINE), None, ""),
    "a thin red line": (X4, drawing("0 1 1 0 K .4" + LINE), "note", "several inks"),
    "a firm red line": (X4, drawing("0 1 1 0 K .5" + LINE), None, ""),
    "small white on blue": (X4, drawing("0 0 0 0 k " + SMALL_WORDS), "note", "white text"),
    "small white on black": (X4, drawing("0 0 0 1 k 30 30 40 40 re f 0 0 0 0 k " + SMALL_WORDS), None, ""),
}


@pytest.mark.parametrize(("standard", "spoil", "severity", "words"), VERDICTS.values(), ids=VERDICTS)
def test_the_verdict(tmp_path, standard, spoil, severity, words):
    with open_pdf(sound(standard)) as pdf:
        spoil(pdf)
        pdf.save(tmp_path / "a.pdf", fix_metadata_version=False)
    report = preflight(tmp_path / "a.pdf", Demands(standard, bleed=9, ink_limit=240))
    found = [(one.severity, words in one.message) for one in (*report.findings, *report.notes)]
    assert found == [(severity, True)] * bool(severity)


def test_several_files_give_a_list_of_what_each_gives_alone(tmp_path):
    good, bad, broken = (tmp_path / name for name in ("good.pdf", "bad.pdf", "broken.pdf"))
    good.write_bytes(sound(X1A))
    bad.write_bytes(sound(X1A).replace(b"/ID [", b"/XX ["))
    broken.write_text("words")
    together = run("preflight", bad, good, "--json")
    assert together.exit_code == 1
    assert json.loads(together.stdout) == [json.loads(run("preflight", one, "--json").stdout) for one in (bad, good)]
    past_a_broken_one = run("preflight", broken, good)
    assert past_a_broken_one.exit_code == 1
    assert "good.pdf: 2 pages" in past_a_broken_one.stdout


def test_more_cores_give_the_same_report(tmp_path, monkeypatch):
    with open_pdf(sound(X1A)) as pdf:
        drawing("1 0 0 rg" + SQUARE)(pdf)
        for page in list(pdf.pages) * 9:
            pdf.pages.append(pikepdf.Page(pdf.make_indirect(page.obj.copy())))
        pdf.save(tmp_path / "a.pdf")
    alone = preflight(tmp_path / "a.pdf", Demands())
    monkeypatch.setattr(inspect, "_WORTH_A_CORE", 2)
    monkeypatch.setattr(inspect, "core_count", lambda: 3)
    assert preflight(tmp_path / "a.pdf", Demands()) == alone
    assert [where for _, where in alone.grouped()] == ["pages 2, 4, 6, 8, 10, 12, 14, 16 and 2 more"]


def test_a_rebuild_decodes_no_picture_until_it_changes_or_moves(tmp_path, monkeypatch):
    slow = []
    for module, name in ((content, "image_ink"), (margins, "edges_without_bleed")):
        work = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given, name=name, work=work: slow.append(name) or work(*given))
    for module in (pictures, picture_cache):
        monkeypatch.setattr(module, "user_cache", lambda: tmp_path / "cache")

    def built(words, left=0, inks=(0, 99, 99, 0)):
        raster, path = saved(Image.new("CMYK", (200, 200), inks), tmp_path / "a.tif"), tmp_path / "a.pdf"
        frame = Frame(48, 48, (Picture(left, 0, 48, 48, raster), text(words, 20, 26, 6)))
        write_pdf(
            [Page(frame, Rect(9, 9, 30, 30), Rect(0, 0, 48, 48))], path, PdfOptions("A", press=Press(X4, "swop", 300))
        )
        demands = Demands(bleed=9, ink_limit=240)
        slow.clear()
        report, done = preflight(path, demands, is_own=True), slow.copy()
        assert report == preflight(path, demands)
        return [finding.check for finding in report.findings], done

    assert built("Hi") == ([], ["image_ink", "edges_without_bleed"])
    assert built("Yo") == ([], [])
    assert built("Yo", left=9) == (["bleed"], ["edges_without_bleed"])
    assert built("Yo", inks=(255, 255, 255, 0)) == (["ink"], ["image_ink", "edges_without_bleed"])
