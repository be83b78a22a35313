from PIL import ImageStat

from printkit.base.color import WHITE, Color, contrast
from printkit.base.frames import Frame, Group, Shape, Stroke
from printkit.base.geometry import Rect, ellipse, moved, rectangle
from printkit.export.rgb import render
from printkit.impose.ink_saver import saving_ink
from printkit.impose.labels import LABEL
from tests.support.kits import lettering

NAVY, CREAM = Color(0.08, 0.1, 0.3), Color(0.97, 0.94, 0.86)


def drawn(*items):
    (frame,) = saving_ink([Frame(180, 252, (Shape(-9, -9, rectangle(198, 270), NAVY), *items))]).values()
    return render(frame, Rect(0, 0, 180, 252), 360, 504).convert("L")


def darkest(image, x, y, width, height):
    grey = image.crop((2 * x, 2 * y, 2 * (x + width), 2 * (y + height))).getextrema()[0] / 255
    return contrast(Color(grey, grey, grey), WHITE)


def icon(color, side=30):
    return Frame(side, side, (Shape(0, 0, ellipse(side, side), color),), role="icon")


def words(color):
    return lettering().line("Ember", LABEL._replace(size=20, color=color, bold=True))


def test_light_words_and_icons_on_a_dark_card_become_dark_on_light():
    image = drawn(Group(words(CREAM), moved(20, 20)), Group(icon(Color(1, 0.8, 0.2)), moved(20, 100)))
    assert ImageStat.Stat(image).mean[0] > 240
    assert darkest(image, 20, 20, 70, 24) > 4.5
    assert darkest(image, 30, 110, 10, 10) > 2.8


def test_a_watermark_and_a_pattern_stay_faint():
    pattern = Frame(60, 60, (Shape(0, 0, rectangle(60, 10), CREAM),), role="pattern")
    image = drawn(Group(icon(NAVY.mixed(WHITE, 0.08)), moved(20, 20)), Group(pattern, moved(20, 100)))
    assert 1.02 < darkest(image, 20, 20, 30, 30) < 1.8
    assert 1.02 < darkest(image, 20, 100, 60, 10) < 1.8


def test_full_and_empty_pips_still_differ():
    rim = Stroke(CREAM, 0.5)
    image = drawn(Shape(20, 20, ellipse(8, 8), CREAM, rim), Shape(40, 20, ellipse(8, 8), None, rim))
    assert darkest(image, 23, 23, 2, 2) > 3
    assert darkest(image, 43, 23, 2, 2) < 1.1
    assert darkest(image, 39, 19, 10, 10) > 2


def test_words_on_an_icon_stay_readable():
    image = drawn(Group(icon(Color(0.8, 0.1, 0.1), 100), moved(20, 20)), Group(words(WHITE), moved(40, 58)))
    assert darkest(image, 60, 30, 20, 10) < 1.6
    assert darkest(image, 40, 58, 60, 24) > 4.5
