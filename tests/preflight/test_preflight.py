"""Each test spoils a sound file in one way."""

import json
from functools import cache
from io import BytesIO

import pikepdf
import pytest
from click.testing import CliRunner
from pikepdf import Dictionary, Name
from PIL import Image

from printkit.base.color import parse_color
from printkit.base.frames import Frame, Page
from printkit.base.geometry import Rect
from printkit.base.problems import PrintkitError
from printkit.cli.main import main
from printkit.export.options import PdfOptions, Press
from printkit.preflight.demands import Demands
from printkit.preflight.inspect import preflight
from tests.support.drawing import box, text
from tests.support.pdf import open_pdf, pdf_bytes

X1A, X4 = "PDF/X-1a", "PDF/X-4"
SQUARE = " 30 30 9 9 re f"


@cache
def sound(standard):
    frame = Frame(118, 118, (box(0, 0, 118, 118, parse_color("#88bbee")), text("Safe", 30, 60)))
    pages = [Page(frame, Rect(9, 9, 100, 100), Rect(0, 0, 118, 118))] * 2
    return pdf_bytes(pages, PdfOptions("Sound", press=Press(standard, "swop", 240)))


@pytest.fixture
def spoiled(tmp_path):
    def check(spoil, standard=X1A, **saving):
        with open_pdf(sound(standard)) as pdf:
            spoil(pdf)
            pdf.save(tmp_path / "a.pdf", fix_metadata_version=False, **saving)
        return preflight(tmp_path / "a.pdf", Demands(standard, bleed=9, ink_limit=240))

    return check


def drawing(operators, **resources):
    """Adds to page 2. A resource that is a function is given the PDF."""

    def spoil(pdf):
        page = pdf.pages[1]
        page.Resources = Dictionary({kind: Dictionary(dict(named)) for kind, named in page.Resources.items()})
        for kind, value in resources.items():
            page.add_resource(value(pdf) if callable(value) else value, Name(f"/{kind}"), Name.R)
        page.contents_add(operators.encode())

    return spoil


def image(data=bytes(1600), space=Name.DeviceCMYK, **more):
    entries = {"Subtype": Name.Image, "Width": 20, "Height": 20, "BitsPerComponent": 8, "ColorSpace": space}
    return lambda pdf: pdf.make_stream(data, **entries, **more)


def form(operators, inner=None, **more):
    def make(pdf):
        resources = Dictionary(XObject=Dictionary(R=inner(pdf))) if inner else Dictionary()
        return pdf.make_stream(operators.encode(), Subtype=Name.Form, BBox=[0, 0, 99, 99], Resources=resources, **more)

    return make


def heavy_jpeg():
    out = BytesIO()
    Image.new("CMYK", (20, 20), (255, 255, 255, 0)).save(out, "JPEG")
    return image(out.getvalue(), Filter=Name.DCTDecode, Decode=[1, 0] * 4)


def ramp(space, start, end):
    function = Dictionary(FunctionType=2, Domain=[0, 1], C0=start, C1=end, N=1)
    return Dictionary(ShadingType=2, ColorSpace=space, Coords=[30, 0, 40, 0], Function=function)


def on_page(**entries):
    def spoil(pdf):
        for key, value in entries.items():
            pdf.pages[1].obj.__delitem__(f"/{key}") if value is None else pdf.pages[1].obj.__setitem__(f"/{key}", value)

    return spoil


def looping_form(pdf):
    looping = form("/R Do")(pdf)
    looping.Resources.XObject = Dictionary(R=looping)
    return looping


HELVETICA = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
PLACED = "4 0 0 4 40 40 cm /R Do"
WORDS = "BT /R2 8 Tf {} Td <00360044> Tj ET"  # the sound page's own font, and its codes for "Sa"
PAGE_FAULTS = [
    ("fonts", '"Helvetica" is not embedded', drawing("BT /R 9 Tf 40 40 Td (Hi) Tj ET", Font=HELVETICA)),
    ("color", "RGB", drawing("1 0 0 rg" + SQUARE)),
    ("color", "RGB", drawing("/R Do", XObject=form("/R Do", form("1 0 0 RG 30 30 9 9 re S")))),
    ("color", "RGB", drawing(PLACED, XObject=image(bytes(1200), Name.DeviceRGB))),
    ("color", "RGB", drawing("4 0 0 4 40 40 cm BI /W 1 /H 1 /BPC 8 /CS /RGB ID abc EI")),
    ("color", "RGB", drawing("/R sh", Shading=ramp(Name.DeviceRGB, [0, 0, 0], [1, 0, 0]))),
    ("color", "profile of its own", drawing("/R cs 0 0 0 sc" + SQUARE, ColorSpace=pikepdf.Array([Name.Lab, {}]))),
    ("color", '"Gold"', drawing("/R cs 1 scn" + SQUARE, ColorSpace=pikepdf.Array([Name.Separation, Name.Gold]))),
    ("transparency", "not allow", drawing("/R gs" + SQUARE, ExtGState=Dictionary(ca=0.5))),
    ("transparency", "not allow", drawing("/R gs" + SQUARE, ExtGState=Dictionary(BM=Name.Multiply))),
    ("transparency", "not allow", drawing(PLACED, XObject=lambda pdf: image(SMask=image()(pdf))(pdf))),
    ("overprint", "white", drawing("/R gs 0 0 0 0 k" + SQUARE, ExtGState=Dictionary(op=True, OPM=1))),
    ("ink", "241%", drawing("1 1 0.41 0 k" + SQUARE)),
    ("ink", "400%", drawing(PLACED, XObject=image(bytes(1596) + b"\xff" * 4))),
    ("ink", "300%", drawing(PLACED, XObject=heavy_jpeg())),
    ("ink", "300%", drawing(PLACED, XObject=image(bytes(400), [Name.Indexed, Name.DeviceCMYK, 0, b"\xff\xff\xff\0"]))),
    ("ink", "300%", drawing("/R sh", Shading=ramp(Name.DeviceCMYK, [0, 0, 0, 0], [1, 1, 1, 0]))),
    ("black-text", "8 pt", drawing(".5 .4 .4 1 k " + WORDS.format("40 40"))),
    (
        "resolution",
        "60 dpi",
        drawing(PLACED, XObject=form("2 0 0 2 0 0 cm /R Do", image(), Matrix=[0, 3, -3, 0, 0, 0])),
    ),
    ("safe-zone", "mm from the cut", drawing(WORDS.format("10 40"))),
    ("safe-zone", "crosses the cut", drawing("/R Do", XObject=lambda pdf: _text_form(pdf))),
    ("bleed", "stops at the cut (left)", drawing("1 g 0 0 9 118 re f")),
    ("bleed", "3.2 mm is needed", on_page(BleedBox=[5, 5, 113, 113])),
    ("boxes", "no TrimBox", on_page(TrimBox=None)),
    ("boxes", "ArtBox", on_page(ArtBox=[9, 9, 109, 109])),
    ("boxes", "inside the next", on_page(BleedBox=[-9, 0, 118, 118])),
    ("pdfx", "links", on_page(Annots=[Dictionary(Subtype=Name.Link, Rect=[0, 0, 9, 9])])),
    ("pdfx", "actions", on_page(AA=Dictionary())),
    ("file", "damaged", drawing("/Missing Do")),
    ("file", "damaged", drawing("/R Do", XObject=looping_form)),
]


def _text_form(pdf):
    made = form(WORDS.format("0 0"), Matrix=[1, 0, 0, 1, 104, 40])(pdf)
    made.Resources = pdf.pages[0].Resources
    return made


def intent(pdf):
    return pdf.Root.OutputIntents[0]


FILE_FAULTS = [
    (X1A, "no PDF/X-1a label", lambda pdf: pdf.docinfo.__delitem__("/GTS_PDFXVersion"), {}),
    (X1A, "lacks Title", lambda pdf: pdf.docinfo.__delitem__("/Title"), {}),
    (X1A, "trapped", lambda pdf: pdf.docinfo.__setitem__("/Trapped", Name.Unknown), {}),
    (X1A, "no output intents", lambda pdf: pdf.Root.__delitem__("/OutputIntents"), {}),
    (X1A, "printing condition", lambda pdf: intent(pdf).__delitem__("/OutputConditionIdentifier"), {}),
    (X4, "no embedded profile", lambda pdf: intent(pdf).__delitem__("/DestOutputProfile"), {}),
    (X4, "not a printer's", lambda pdf: intent(pdf).DestOutputProfile.write(b"words"), {}),
    (X4, "XMP metadata lacks", lambda pdf: pdf.Root.__delitem__("/Metadata"), {}),
    (X4, "disagrees", lambda pdf: pdf.docinfo.__setitem__("/Title", "Other"), {}),
    (X4, "form fields", lambda pdf: pdf.Root.__setitem__("/AcroForm", Dictionary(Fields=[Dictionary()])), {}),
    (X4, "actions", lambda pdf: pdf.Root.__setitem__("/OpenAction", Dictionary(S=Name.Named)), {}),
    (
        X4,
        "LZW",
        lambda pdf: setattr(pdf.Root, "X", pdf.make_stream(b"\x80", Filter=Name.LZWDecode)),
        {"compress_streams": False},
    ),
    (X4, "encrypted", id, {"encryption": pikepdf.Encryption(owner="a", user="", R=4)}),
    (X1A, "newer than 1.4", id, {"min_version": "1.5"}),
    (X1A, "object streams", id, {"object_stream_mode": pikepdf.ObjectStreamMode.generate}),
]


@pytest.mark.parametrize("standard", [X1A, X4])
def test_a_sound_file_passes_and_the_report_says_what_was_not_judged(spoiled, standard):
    report = spoiled(id, standard)
    assert (report.findings, report.pages, report.standard) == ((), 2, standard)
    assert any("certified" in line for line in report.not_judged)


@pytest.mark.parametrize(("check", "words", "spoil"), PAGE_FAULTS)
def test_a_fault_is_found_on_its_page(spoiled, check, words, spoil):
    (finding,) = spoiled(spoil).findings
    assert (finding.page, finding.check) == (2, check)
    assert words in finding.message


@pytest.mark.parametrize(("standard", "words", "spoil", "saving"), FILE_FAULTS)
def test_a_fault_in_the_structure_is_an_error(spoiled, standard, words, spoil, saving):
    report = spoiled(spoil, standard, **saving)
    assert any(words in f.message and (f.severity, f.page) == ("error", None) for f in report.findings)


def test_x4_allows_transparency(spoiled):
    assert spoiled(drawing("/R gs" + SQUARE, ExtGState=Dictionary(ca=0.5)), X4).findings == ()


@pytest.mark.parametrize(
    ("old", "new", "words"), [(b"/ID [", b"/XX [", "no ID"), (b"startxref", b"startxxxx", "mended")]
)
def test_faults_in_the_trailer_are_found(tmp_path, old, new, words):
    (tmp_path / "a.pdf").write_bytes(sound(X1A).replace(old, new))
    (finding,) = preflight(tmp_path / "a.pdf", Demands()).findings
    assert words in finding.message


def test_a_locked_file_gets_a_plain_message(spoiled):
    with pytest.raises(PrintkitError, match="password"):
        spoiled(id, encryption=pikepdf.Encryption(owner="a", user="b"))


@pytest.mark.parametrize("length", [0, 5, 300])
def test_a_file_cut_short_gets_a_plain_message(tmp_path, length):
    (tmp_path / "a.pdf").write_bytes(sound(X4)[:length])
    with pytest.raises(PrintkitError, match="not a PDF"):
        preflight(tmp_path / "a.pdf", Demands())


def test_the_command_holds_a_file_to_a_target(tmp_path):
    path = tmp_path / "home.pdf"
    path.write_bytes(pdf_bytes([Page(Frame(99, 99, (text("Hi", 30, 30),)))] * 3, PdfOptions("Home")))
    plain = CliRunner().invoke(main, ["preflight", str(path)])
    assert plain.exit_code == 0
    assert "pages 1-3: warning: RGB" in plain.stdout
    assert "Not judged:" in plain.stdout
    held = CliRunner().invoke(main, ["preflight", str(path), "--for", "drivethrucards", "--json"])
    assert held.exit_code == 1
    assert {finding["check"] for finding in json.loads(held.stdout)["findings"]} == {"pdfx", "boxes", "color"}
