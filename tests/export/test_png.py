from io import BytesIO

import pytest
from PIL import Image

from printkit.base import cores
from printkit.base.frames import Frame
from printkit.base.geometry import Rect
from printkit.base.problems import PrintkitError
from printkit.export.options import RenderJob
from printkit.export.png import render_many
from printkit.export.rgb import render
from tests.support.drawing import RED, box, text

BLEEDING = Frame(180, 252, (box(-9, -9, 198, 135, RED),))


@pytest.mark.parametrize("size", [(825, 1125), (822, 1122), (97, 131)])
def test_an_area_fills_exactly_the_pixels_asked_for(size):
    image = render(BLEEDING, Rect(-9, -9, 198, 270), *size)
    assert image.size == size
    assert image.getpixel((0, 0)) == image.getpixel((size[0] - 1, size[1] // 2 - 2)) == (255, 0, 0)
    assert image.getpixel((0, size[1] // 2 + 2)) == (255, 255, 255)


def test_bare_paper_can_be_transparent():
    image = render(BLEEDING, Rect(0, 0, 180, 252), 18, 25, transparent=True)
    assert (image.getpixel((5, 5)), image.getpixel((5, 20))[3]) == ((255, 0, 0, 255), 0)


@pytest.mark.bomb
def test_an_impossible_size_is_a_plain_error():
    with pytest.raises(PrintkitError, match="cannot be made"):
        render(BLEEDING, Rect(0, 0, 180, 252), 20_000, 20_000)


def test_many_come_in_order_and_the_same_on_any_number_of_cores(monkeypatch):
    jobs = [RenderJob(Frame(9, 9, (text(str(n), 0, 9),)), Rect(0, 0, 20, 9), 20 + n, 9, 300) for n in range(20)]
    monkeypatch.setattr(cores, "core_count", lambda: 5)
    files = list(render_many(jobs))
    monkeypatch.setattr(cores, "core_count", lambda: 1)
    assert files == list(render_many(jobs))
    images = [Image.open(BytesIO(data)) for data in files]
    assert [image.width for image in images] == list(range(20, 40))
    assert round(images[0].info["dpi"][0]) == 300
