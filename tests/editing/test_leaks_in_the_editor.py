"""What the editor makes of a picture holds none of its notes, and a download holds no path."""

from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import gettempdir

import pytest
from PIL import Image

from printkit.editor.printing import Printer
from printkit.editor.saved_files import SavedFiles
from printkit.pipeline.request import Request
from tests.support.marked_pictures import SECRET, holds, marked_pictures, saved

PICTURES = marked_pictures()


def cropped(desk, name, data):
    game = desk({"deck.yaml": f"cards: [{{name: Dog, image: {name}}}]\n", name: data})
    game.do("crop", card="Dog", field="image", was=name, area=[0, 0, 0.5, 1])
    return Path("game", game.card("Dog")["values"]["image"]).read_bytes()


@pytest.mark.parametrize("name", [name for name in PICTURES if not name.endswith(".svg")])
def test_a_crop_has_only_the_pixels(desk, name):
    crop = cropped(desk, name, PICTURES[name])
    assert not holds(crop, SECRET)
    assert Image.open(BytesIO(crop)).size == (400, 560)


def test_a_crop_keeps_the_colour_that_stands_for_clear(desk):
    crop = cropped(desk, "a.png", saved(Image.new("RGB", (8, 8), "red"), "PNG", transparency=(255, 0, 0)))
    assert Image.open(BytesIO(crop)).convert("RGBA").getpixel((1, 1)) == (255, 0, 0, 0)


@pytest.mark.parametrize("target", ["home", "png"])
def test_a_download_has_no_notes_and_no_path(desk, target):
    desk({"deck.yaml": "cards: [{name: Dog, image: dog.jpg}]\n", "dog.jpg": PICTURES["progressive.jpg"]})
    with closing(Printer(SavedFiles())) as printer:
        built = printer.build(Request(Path("game").resolve()), {"target": target})
        archive = printer.archive(built["build"])
        scratch = Path(gettempdir(), "printkit-").as_posix()
    assert holds(archive, "Dog")
    assert [words for words in (SECRET, Path.cwd().name, scratch) if holds(archive, words)] == []
