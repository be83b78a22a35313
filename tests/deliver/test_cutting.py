"""Gaps, shared sheets, cutting lines, and the paths that a cutting machine follows."""

import re
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import dxfgrabber
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

import printkit
from printkit.base.color import BLACK
from printkit.base.frames import Frame
from printkit.base.sizes import CARD_SIZES, Size
from printkit.base.units import MM
from tests.support.drawing import box
from tests.support.games import run, write_files
from tests.support.kits import BACK, POKER, build, deck, find, job, manifest, seen_through, tone
from tests.support.pdf import page_sizes, render_page


@pytest.mark.parametrize("flip", ["long", "short"])
def test_a_gap_gives_each_card_its_bleed_and_keeps_the_backs_in_register(out, flip):
    delivery = build(out, deck(8), gap="3mm", flip=flip)
    spots = [card["front"] for card in manifest(delivery)["cards.pdf"]["cards"]]
    assert spots[1]["x"] - spots[0]["x"] - spots[0]["width"] == pytest.approx(3 * MM, abs=0.02)
    front, back = (render_page(delivery.folder / "cards.pdf", page) for page in (0, 1))
    for number, spot in enumerate(spots):
        bled = spot["x"] - 1.5 * MM, spot["y"] - 1.5 * MM, spot["width"] + 3 * MM, spot["height"] + 3 * MM
        assert find(front, tone(number)) == pytest.approx(bled, abs=2)
        behind = find(seen_through(back, flip), tone(number, BACK))
        assert behind.grown(1).holds(find(front, tone(number)))
        assert behind[2:] == pytest.approx(bled[2:], abs=6)


def test_a_gap_can_be_saved_and_undone():
    assert run("settings", "--gap", "3mm").exit_code == 0
    assert (job().gap, job(gap="0").gap, job(target="shop").gap) == (pytest.approx(3 * MM), 0, 0)


def test_decks_of_one_size_share_sheets_only_where_that_saves_one(out):
    index = CARD_SIZES["index-3x5"]
    decks = [deck(count, index, name=f"deck{count}") for count in (6, 12, 10)]
    files = manifest(build(out, *decks, deck(1), share_sheets=True))
    assert sum(files[f"{one.name}.pdf"]["pages"] for one in decks) == 16
    assert (files["game-cards-3x5in.pdf"]["pages"], len(files["game-cards-3x5in.pdf"]["cards"])) == (14, 28)
    assert len(page_sizes(out / "game/home/game-kit.pdf")) == 2 + 14 + 2
    assert "game-cards-3x5in.pdf" not in manifest(build(out, *decks[:2], share_sheets=True))


def test_the_cutting_line_shows_all_round_a_black_token(out):
    tokens = deck(1, Size(72, 72), False, shape="circle", kind="tokens")
    black = replace(tokens.pieces[0], front=Frame(72, 72, (box(-9, -9, 90, 90, BLACK),)))
    delivery = build(out, replace(tokens, pieces=(black,)))
    spot, page = manifest(delivery)["cards.pdf"]["cards"][0]["front"], render_page(delivery.files[0].path, dpi=288)
    for across, down in ((1, 0), (0.6, 0.8), (-0.8, 0.6), (0, -1)):
        spots = ((spot["x"] + 36 + across * reach, spot["y"] + 36 + down * reach) for reach in (35.5, 36.7, 38))
        assert [page.getpixel((4 * x, 4 * y))[0] > 200 for x, y in spots] == [False, True, False]


def dxf_paths(path, layer="cut"):
    """In points from the top left of a Letter page."""
    lines = [line for line in dxfgrabber.readfile(str(path)).entities if line.layer == layer]
    return [(line.is_closed, [(x * MM, 792 - y * MM) for x, y, *_ in line.points]) for line in lines]


def filled(points):
    mask = Image.new("L", (612, 792))
    ImageDraw.Draw(mask).polygon([(x - 0.5, y - 0.5) for x, y in points], 255)
    return mask


def area(points):
    return (
        abs(sum(x * down - y * across for (x, y), (across, down) in zip(points, points[1:] + points[:1], strict=True)))
        / 2
    )


@pytest.mark.parametrize(
    ("size", "shape", "kind", "covers"),
    [
        (POKER, "rectangle", "cards", 180 * 252 - (4 - 3.1416) * (3 * MM) ** 2),
        (Size(90, 90), "rectangle", "tokens", 90 * 90),
        (Size(90, 90), "circle", "tokens", 3.1416 * 45 * 45),
        (Size(104, 120), "hexagon", "tokens", 0.75 * 104 * 120),
    ],
)
def test_each_path_is_its_pieces_shape_and_lies_on_it(out, size, shape, kind, covers):
    delivery = build(out, deck(3, size, shape=shape, kind=kind), target="silhouette")
    paths, spots = dxf_paths(delivery.folder / "cards.dxf"), manifest(delivery)["cards.pdf"]["cards"]
    page = render_page(delivery.folder / "cards.pdf").getchannel("R")
    for number, ((is_closed, points), card) in enumerate(zip(paths, spots, strict=True)):
        (xs, ys), spot = zip(*points, strict=True), card["front"]
        edges = min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)
        assert edges == pytest.approx([spot[key] for key in ("x", "y", "width", "height")], abs=0.02)
        assert (is_closed, area(points)) == (True, pytest.approx(covers, rel=0.0005))
        assert [level for level, count in enumerate(page.histogram(filled(points))) if count] == [tone(number)[0]]
    svg = ElementTree.parse(delivery.folder / "cards.svg").getroot()
    assert (svg.get("width"), svg.get("viewBox")) == ("215.9mm", "0 0 215.9 279.4")
    starts = [(float(x) * MM, float(y) * MM) for x, y in re.findall(r"M([\d.]+) ([\d.]+)", svg[0].get("d"))]
    assert starts == [pytest.approx(points[-1], abs=0.01) for _, points in paths]


@pytest.mark.parametrize(("marks", "inked"), [(3, [36, 10, 10, 0]), (4, [10, 10, 10, 10])])
def test_the_marks_have_their_corners_to_themselves_and_the_last_sheet_has_its_own_paths(out, marks, inked):
    write_files(Path("targets"), {"mine.yaml": f"extends: silhouette\nmarks: {marks}"})
    folder = build(out, deck(11), target="mine").folder
    assert [len(dxf_paths(folder / name)) for name in ("cards.dxf", "cards-last.dxf")] == [8, 3]
    for page, expected, side in ((2, inked, 65), (3, [0] * 4, 56)):
        ink = ImageChops.invert(render_page(folder / "cards.pdf", page, 101.6).convert("L"))  # four pixels to a mm
        corners = [ink.crop((x, y, x + side, y + side)) for y in (0, ink.height - side) for x in (0, ink.width - side)]
        assert [sum(one.tobytes()) / 255 / 16 for one in corners] == pytest.approx(expected, abs=1.5)
        assert page == 3 or corners[0].getbbox()[:2] == pytest.approx((38, 38), abs=1)


def test_a_tuck_box_is_cut_and_scored_within_its_ink(tmp_path, out):
    files = {"deck.yaml": "tuck_box: {color: black}\ncards: [{name: Imp}]"}
    assert printkit.build(write_files(tmp_path / "game", files), target="silhouette", out=out).ok
    folder = out / "game" / "silhouette"
    cuts, folds = (dxf_paths(folder / "deck-box.dxf", layer) for layer in ("cut", "fold"))
    (outline,) = (points for is_closed, points in cuts if is_closed)
    inside = filled(outline).filter(ImageFilter.MaxFilter(3))
    assert len(folds) >= 8
    assert all(inside.getpixel(point) for _, points in folds for point in points)
    tab = min(x for _, points in folds for x, _ in points)  # which is left bare, for the glue
    rim = ImageChops.subtract(inside, inside.filter(ImageFilter.MinFilter(5)))
    rim.paste(0, (0, 0, round(tab), 792))
    assert not any(render_page(folder / "deck-box.pdf").convert("L").histogram(rim)[128:])
