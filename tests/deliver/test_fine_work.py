"""Whole builds for a press, read back from Ghostscript's separations; and soft effects on every kind of target."""

from io import BytesIO

import pytest
import zxingcpp
from PIL import Image, ImageChops, ImageStat

import printkit
from printkit.base.units import MM
from printkit.deliver.planning import plan_delivery
from tests.support.games import write_files
from tests.support.kits import document, job, kit
from tests.support.pdf import flowed_texts, render_page
from tests.support.press import assert_press_ready, plates, run_tool

PRESSES = ("shop", "drivethrucards")
BLACK_WORK = """
    front:
      padding: 5mm
      gap: 1.5mm
      style: {color: black}
      column:
        - {text: "{{ card.name }}", size: 30pt}
        - {text: "Body with a <sword> in it", size: 8pt}
        - {icon: crown, size: 8mm, color: black}
        - {height: 3mm, border: 0.25pt black}
        - {rule: 0.5pt, color: black}
        - {write: Name}
        - {track: 5}
        - {row: [{qr: Tin Crown, size: 12mm}, {barcode: "4006381333931", height: 12mm}]}
"""
EFFECTS = """
    front:
      background: "#e8dcc0"
      padding: 5mm
      gap: 3mm
      column:
        - {image: red.png, height: 20mm, fade_out: bottom 90%}
        - height: 16mm
          gap: 3mm
          row:
            - {image: red.png, shape: diamond, clip: yes, width: 16mm}
            - {width: 16mm, shape: circle, background: "#305080", stack: [{arc: ROUND, size: 9pt, color: white}]}
            - {qr: "{{ card.name }}", size: 15mm}
        - {text: Glow, size: 16pt, color: white, glow: 2mm black, height: 8mm}
        - {height: 6mm, background: white, shadow: 0mm 2mm 1mm black}
        - {barcode: "4006381333931", height: 13mm}
"""


def one_card(tmp_path, template, target, **options):
    files = {
        "deck.yaml": "template: own\ntheme: {colors: {accent: black}}\ncards: [{name: Title}]",
        "templates/own.yaml": template,
    }
    game = write_files(tmp_path / "game", files)
    Image.new("RGB", (650, 250), "#c03020").save(game / "red.png")
    result = printkit.build(game, target=target, out=tmp_path / "out", **options)
    assert result.ok, result.problems
    return result


@pytest.mark.parametrize("target", PRESSES)
def test_black_text_icons_rules_tracks_and_codes_leave_the_colour_plates_empty(tmp_path, target):
    path = one_card(tmp_path, BLACK_WORK, target, strict=True).files[0].path
    assert plates(path, PRESSES.index(target), 300).getextrema() == ((0, 0), (0, 0), (0, 0), (0, 255))


def test_a_large_black_area_stays_rich_and_what_is_too_fine_is_told(tmp_path):
    template = """
        front:
          padding: 5mm
          column:
            - {text: "{{ card.name }}", size: 6pt, color: white, background: black, height: 30mm}
            - {height: 4mm, border: 0.05pt black}
    """
    result = one_card(tmp_path, template, "shop")
    assert min(plates(result.files[0].path, dpi=72).getpixel((100, 80))) > 80
    ((warning,), (note,)) = result.problems, result.notes
    assert (warning.severity, warning.message) == ("warning", "page 1: a line of 0.05 pt is too thin to print reliably")
    assert "white text under 8 pt" in str(note)


def trimmed_front(tmp_path, target):
    """At 300 dpi. A press file is read by poppler, and any other by PDFium."""
    path = one_card(tmp_path, EFFECTS, target, strict=True).files[0].path
    if target in PRESSES:
        page = PRESSES.index(target)
        assert_press_ready(path, (300, 240)[page], range(page, page + 1))
        picture = Image.open(BytesIO(run_tool("pdftoppm", "-r", "300", "-f", f"{page + 1}", "-singlefile", path)))
    elif path.is_dir():
        picture = Image.open(BytesIO((path / "title.png").read_bytes()))
    else:
        picture = render_page(path, dpi=300)
    left, top = (picture.width - 750) // 2, (picture.height - 1050) // 2
    return picture.crop((left, top, left + 750, top + 1050)).convert("L")


def test_shadows_glows_fades_clips_arcs_and_codes_are_alike_on_paper_in_pictures_and_at_a_press(tmp_path):
    fronts = {target: trimmed_front(tmp_path, target) for target in ("single", "gamecrafter", *PRESSES)}
    for target, front in fronts.items():

        def light(x, y, front=front):
            return front.getpixel((round(x * MM * 300 / 72), round(y * MM * 300 / 72)))

        ground = light(2, 2)
        assert light(30, 6) + 30 < light(30, 16) < light(30, 24.5) - 30, "the picture fades"
        assert (light(6, 29), light(13, 36)) == pytest.approx((ground, light(30, 6)), abs=3), "and is clipped"
        assert light(30, 65) + 40 < ground, "the panel has a shadow"
        codes = zxingcpp.read_barcodes(front, try_downscale=False)
        assert {code.text for code in codes} == {"Title", "4006381333931"}, target
        difference = ImageChops.difference(front.reduce(25), fronts["single"].reduce(25))
        assert ImageStat.Stat(difference).mean[0] < 10, target
        assert difference.getextrema()[1] < 45, target


def test_the_summary_and_the_ticket_say_how_many_can_play(tmp_path):
    files = {"game.yaml": "players: 2-5", "deck.yaml": 'cards: [{name: Pawn, copies: "{{ players }}"}]'}
    game, said = write_files(tmp_path / "game", files), "the parts for 2 players. For 5, build with --players 5."
    result = printkit.build(game, target="shop", out=tmp_path / "out")
    assert said in " ".join(map(str, result.notes))
    assert said in flowed_texts(result.files[-1].path)[0]
    write_files(game, {"deck.yaml": "cards: [{name: Pawn}]"})
    assert "players" not in flowed_texts(printkit.build(game, target="shop", out=tmp_path / "out").files[-1].path)[0]


@pytest.mark.parametrize(("pages", "binding"), [(3, "fold once"), (48, "fold and staple"), (49, "perfect bind")])
def test_the_binding_suits_the_page_count(out, pages, binding):
    plan = plan_delivery(kit(document(pages, kind="booklet")), job(target="shop"), out)
    assert binding in plan.outputs[0].entry.details["ticket"]["corners"]
