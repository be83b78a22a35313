import pytest
from PIL import Image, ImageDraw

import printkit
from tests.support.games import write_files
from tests.support.kits import find
from tests.support.pdf import page_sizes, render_page

RED, GREEN, BLUE = (200, 0, 0), (0, 160, 0), (0, 0, 200)
OVER = ", {size: 3mm, background: white}"
BARE = "front: {stack: [{image: '{{ card.image }}'%s}%s]}"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 750 1050"><path fill="#c80000" d="M0 0h750v1050H0z"/><path fill="#0000c8" d="M15 15h720v1020H15z"/></svg>'  # noqa: E501


def framed(path, size=(750, 1050), frame=15):
    """A blue face in a red frame."""
    image = Image.new("RGB", size, RED)
    ImageDraw.Draw(image).rectangle((frame, frame, size[0] - frame - 1, size[1] - frame - 1), BLUE)
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path)


def built(tmp_path, key="", over="", picture="art.png", size="poker"):
    deck = f"template: t\nsize: {size}\ncards: [{{image: {picture}, back: {picture}}}]"
    files = {"deck.yaml": deck, "templates/t.yaml": BARE % (key, over), "art.svg": SVG}
    target = write_files(tmp_path / "targets", {"bled.yaml": "layout: pictures\nbleed: 0.12in\ndpi: 300"}) / "bled.yaml"
    result = printkit.build(write_files(tmp_path / "g", files), out=tmp_path / "out", target=str(target), strict=True)
    assert result.ok, result.problems
    return [Image.open(path).convert("RGB") for path in sorted(result.files[0].path.glob("*.png"))], result.notes


@pytest.mark.parametrize("picture", ["art.png", "art.svg"])
def test_a_picture_of_the_trim_prints_at_true_size_with_bleed_from_its_edges(tmp_path, picture):
    framed(tmp_path / "g/art.png")
    sides, notes = built(tmp_path, picture=picture)
    for side in sides:
        assert find(side, BLUE) == pytest.approx((51, 51, 720, 1020), abs=2)
        assert {side.getpixel(at) for at in ((1, 1), (400, 2), (2, 500), (820, 500), (400, 1120), (820, 1120))} == {RED}
    assert len(sides) == sum("true size" in note for note in notes) == 2


def test_a_picture_with_bleed_uses_its_own(tmp_path):
    framed(tmp_path / "g/art.png", (825, 1125), 60)
    (_, front), notes = built(tmp_path)
    assert find(front, BLUE) == pytest.approx((58.5, 58.5, 705, 1005), abs=2)
    assert "include its bleed" in notes[0]


def test_a_square_is_enlarged_until_a_key_settles_it(tmp_path):
    framed(tmp_path / "g/art.png", (1200, 1200), 60)
    (_, enlarged), notes = built(tmp_path, size="square")
    (_, settled), later_notes = built(tmp_path, ", bleed: add", size="square")
    assert find(enlarged, BLUE).x < 60 < 80 < find(settled, BLUE).x
    assert any("t.yaml" in note and "either way would fit" in note for note in notes)
    assert "t.yaml" not in "".join(later_notes)


@pytest.mark.parametrize(("pixels", "left"), [(750, 36 + 60), (1500, 36 + 30), (825, 58.5)])
def test_a_square_with_the_pixels_of_the_trim_or_of_the_bleed_is_that(tmp_path, pixels, left):
    framed(tmp_path / "g/art.png", (pixels, pixels), 60)
    (_, front), notes = built(tmp_path, over=OVER, size="2.5x2.5in")
    assert find(front, BLUE).x == pytest.approx(left, abs=2)
    assert "either way" not in "".join(notes)


@pytest.mark.parametrize("picture", ["art.png", "art.svg"])
@pytest.mark.parametrize("key", ["", ", rotate: 180"])
def test_a_frame_under_other_boxes_prints_at_true_size(tmp_path, picture, key):
    framed(tmp_path / "g/art.png")
    (_, front), _ = built(tmp_path, key, OVER, picture)
    assert find(front, BLUE) == pytest.approx((51, 51, 720, 1020), abs=2)
    assert [front.getpixel(at) for at in ((1, 1), (820, 500), (411, 561))] == [RED, RED, (255, 255, 255)]


def test_each_layer_is_judged_by_its_own_proportions(tmp_path):
    framed(tmp_path / "g/art.png", (1650, 2250), 200)
    window = Image.new("RGBA", (750, 1050), (*GREEN, 255))
    window.paste((0, 0, 0, 0), (30, 30, 720, 1020))
    window.save(tmp_path / "g/frame.png")
    (_, front), _ = built(tmp_path, over=", {image: frame.png}" + OVER)
    assert find(front, BLUE).x == pytest.approx(98.5, abs=2)
    assert [front.getpixel((x, 500)) for x in (1, 63, 69)] == [GREEN, GREEN, RED]


@pytest.mark.parametrize(("key", "pixels"), [(", bleed: enlarge", (900, 1260)), ("", (900, 1350))])
def test_art_under_other_boxes_is_enlarged(tmp_path, key, pixels):
    framed(tmp_path / "g/art.png", pixels, 60)
    (_, front), _ = built(tmp_path, key, OVER)
    assert find(front, BLUE).x == pytest.approx(53.5, abs=2)


def test_a_picture_that_is_cut_to_a_shape_under_other_boxes_keeps_it(tmp_path):
    framed(tmp_path / "g/art.png", (900, 1260))
    (_, front), _ = built(tmp_path, ", shape: diamond", OVER)
    assert [front.getpixel(at) for at in ((100, 100), (411, 300))] == [(255, 255, 255), BLUE]


@pytest.mark.parametrize(
    "deck",
    [
        "template: full-art\ncards: [{image: art.png}]",
        "template: counter\nsize: 25x35mm\ncards: [{image: art.png, text: 3}]",
        "size: 25x35mm\ntokens: [{image: art.png, text: 0}]",
        "size: 25x35mm\ntokens: [{image: art.png, icon: star}]",
        "cards: [{name: Imp, back: {image: art.png, text: Imps}}]",
    ],
)
def test_a_built_in_template_takes_the_picture_under_its_words_for_art(tmp_path, deck):
    framed(tmp_path / "art.png", (900, 1260), 30)  # at true size, the frame would lie inside the trim
    write_files(tmp_path, {"deck.yaml": deck})
    result = printkit.build(tmp_path / "deck.yaml", out=tmp_path / "out", target="png")
    sides = [Image.open(path).convert("RGB") for path in result.files[0].path.glob("*.png")]
    assert any(find(side, BLUE) for side in sides)
    assert not any(find(side, RED) for side in sides)


@pytest.mark.parametrize("target", ["shop", "drivethrucards"])
def test_made_bleed_passes_preflight(tmp_path, target):
    framed(tmp_path / "deck/ace.jpg")
    result = printkit.build(tmp_path / "deck", out=tmp_path / "out", target=target, strict=True)
    red, _, blue = render_page(result.files[0].path, len(page_sizes(result.files[0].path)) - 1).getpixel((2, 100))
    assert (result.problems, red > blue + 80) == ((), True)


def test_a_folder_of_pictures_is_a_deck(tmp_path):
    for name, frame in (("card 10", 100), ("card 2", 200), ("Back", 300), ("card 2-back", 400)):
        framed(tmp_path / f"tarot/{name}.png", (825, 1425), frame)
    pdf = printkit.build(tmp_path / "tarot", out=tmp_path / "out", target="single", strict=True).files[0].path
    assert (pdf.name, page_sizes(pdf)) == ("tarot.pdf", [(198, 342)] * 4)
    assert [round(find(render_page(pdf, page, 300), BLUE).x, -2) for page in range(4)] == [200, 400, 100, 300]


def test_a_picture_of_another_shape_in_the_folder_is_a_warning(tmp_path):
    framed(tmp_path / "a.png")
    framed(tmp_path / "b.png", (1500, 1500))
    (problem,) = printkit.check(tmp_path).problems
    assert (problem.severity, problem.file.endswith("b.png"), "cut off" in problem.message) == ("warning", True, True)
