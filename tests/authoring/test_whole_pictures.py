"""Import shows a drawing whole, and lets a photograph fill its box."""

import pypdfium2
import pytest
from PIL import Image

from tests.support.tools import imported, write

SHEETS = [
    "Image\na.png\nb.png\n",
    "Name,Image\nUrea,a.png\nSalt,b.png\n",
    "Type,Image\nBase,a.png\nAcid,b.png\n",
    "Name,Cost,Text,Image\nUrea,1,Draw a card.,a.png\nSalt,2,Lose a turn.,b.png\n",
]


def imported_with(folder, sheet, size, ground):
    """Import a deck whose pictures have a red mark at the left, and a blue one at the right."""
    width, height = size
    picture = Image.new("RGBA", size, ground)
    picture.paste("red", (0, height // 2, width // 12, height // 2 + 90))
    picture.paste("blue", (width - width // 12, height // 2, width, height // 2 + 90))
    for name in ("a.png", "b.png"):
        picture.save(folder / name)
    return imported(write(folder, "a.csv", sheet))[0]


@pytest.mark.parametrize("sheet", SHEETS)
@pytest.mark.parametrize(("size", "ground"), [((1200, 800), "white"), ((1200, 800), "#0000"), ((2400, 800), "teal")])
def test_both_ends_of_a_drawing_or_a_long_picture_print(tmp_path, sheet, size, ground):
    assert imported_with(tmp_path, sheet, size, ground)["with"] == {"fit": "contain"}
    (path,) = (tmp_path / "out").rglob("cards.pdf")
    page = pypdfium2.PdfDocument(path)[0].render(scale=3).to_pil().convert("RGB")
    assert {(255, 0, 0), (0, 0, 255)} <= {color for _, color in page.getcolors(10**6)}


@pytest.mark.parametrize(
    ("sheet", "size", "ground"), [(SHEETS[3], (1200, 900), "teal"), (SHEETS[0], (750, 1050), "white")]
)
def test_a_photograph_or_a_finished_card_fills_its_box(tmp_path, sheet, size, ground):
    assert "with" not in imported_with(tmp_path, sheet, size, ground)
