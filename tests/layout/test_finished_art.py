import pytest
from PIL import Image, ImageDraw

import printkit
from tests.support.games import write_files
from tests.support.kits import find
from tests.support.pdf import page_sizes, render_page

RED, BLUE = (200, 0, 0), (0, 0, 200)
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


@pytest.mark.parametrize(
    ("keys", "size", "pixels", "why"),
    [
        ({"over": ", {size: 3mm, background: white}"}, "poker", (900, 1260), "other boxes lie over it"),
        ({}, "square", (1200, 1200), "either way would fit"),
    ],
)
def test_where_it_is_in_doubt_it_is_enlarged_until_a_key_settles_it(tmp_path, keys, size, pixels, why):
    framed(tmp_path / "g/art.png", pixels, 60)
    (_, enlarged), notes = built(tmp_path, size=size, **keys)
    (_, settled), later_notes = built(tmp_path, ", bleed: add", size=size, **keys)
    assert find(enlarged, BLUE).x < 60 < 80 < find(settled, BLUE).x
    assert (any("t.yaml" in note and why in note for note in notes), "t.yaml" in "".join(later_notes)) == (True, False)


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
