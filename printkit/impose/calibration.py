"""A two-sided sheet that shows how far a printer shifts the back of the paper against the front."""

from printkit.base.color import BLACK
from printkit.base.frames import Frame, Group, Item, Page, Shape, Stroke
from printkit.base.geometry import moved
from printkit.base.units import INCH, MM
from printkit.impose.labels import LABEL, Lettering
from printkit.impose.marks import Ends, lines
from printkit.impose.sheets import Sheet

_REACH = 10  # mm each way from the centre
_AWAY = 26 * MM  # from the centre to each scale
_TICK_LENGTHS = (12.0, 4.0, 8.0, 4.0)  # at each half millimetre, and then again
_BODY = LABEL._replace(size=10.0, leading=1.35)
_HEADING = LABEL._replace(size=18.0, bold=True)


def calibration_pages(sheet: Sheet, lettering: Lettering) -> list[Page]:
    """Make a front with a cross, and a back with scales. Where the cross falls on them is the offset to use."""
    x = sheet.paper.width / 2
    y = sheet.paper.height / 2
    arm = _AWAY + 8 * MM
    cross = Shape(x, y, lines([((-arm, 0.0), (arm, 0.0)), ((0.0, -arm), (0.0, arm))]), stroke=Stroke(BLACK, 0.8))
    offset = ",".join(f"{round(part / MM, 2):g}" for part in sheet.back_offset)
    say = lettering.say
    edge = say("long") if sheet.flip == "long" else say("short")
    steps = [
        say("Print this file on both sides, at actual size, flipping on the {{ edge }} edge.", edge=edge),
        say("Hold the sheet up to a light with the scales facing you. Read X and Y where the cross shows through."),
    ]
    last = say("Save the readings with: printkit settings --back-offset X,Y")
    if any(sheet.back_offset):
        already = "This sheet already has the offset {{ offset }}. If a reading is not 0, add it to that."
        last = f"{say(already, offset=offset)} {last}"
    front = [cross, *_words(sheet, lettering, say("Calibration: front"), steps)]
    back = _words(sheet, lettering, say("Calibration: back"), [steps[1], last])
    across, down = sheet.back_offset
    back.append(Group(_scales(lettering), moved(x + across, y + down)))
    bar = lettering.scale_bar(sheet.paper.metric)
    front.append(Group(bar, moved(x - bar.width / 2, sheet.paper.height - INCH)))
    return [sheet.page(front), sheet.page(back)]


def _words(sheet: Sheet, lettering: Lettering, heading: str, paragraphs: list[str]) -> list[Item]:
    width = min(sheet.paper.width - INCH, 5.5 * INCH)
    left = (sheet.paper.width - width) / 2
    top = sheet.paper.height / 12
    items: list[Item] = []
    for block in [lettering.line(heading, _HEADING), *(lettering.paragraph(text, _BODY, width) for text in paragraphs)]:
        items.append(Group(block, moved(left, top)))
        top += block.height + 6
    return items


def _scales(lettering: Lettering) -> Frame:
    """Draw the scales about the origin: X above the centre and Y to its right, in half millimetres."""
    ticks: list[Ends] = []
    items: list[Item] = []

    def centred(words: str, x: float, y: float, size: float = 6.0) -> None:
        line = lettering.line(words, LABEL._replace(size=size))
        items.append(Group(line, moved(x - line.width / 2, y - line.height / 2)))

    for half in range(-2 * _REACH, 2 * _REACH + 1):
        at = half * MM / 2
        length = _TICK_LENGTHS[half % 4]
        ticks += [((at, -_AWAY), (at, -_AWAY - length)), ((_AWAY, at), (_AWAY + length, at))]
        if half % 4 == 0:
            number = str(half // 2).replace("-", "−")
            stagger = half // 4 % 2  # every other number stands further out
            centred(number, at, -_AWAY - (18 + 8 * stagger))
            centred(number, _AWAY + (20 + 12 * stagger), at)
    centred(lettering.say("X, in mm"), 0.0, -_AWAY - 42, 9.0)
    centred(lettering.say("Y, in mm"), _AWAY + 64, 0.0, 9.0)
    return Frame(0.0, 0.0, (Shape(0.0, 0.0, lines(ticks), stroke=Stroke(BLACK, 0.3)), *items))
