"""The line of small type and the scale bar that go in a sheet's margin."""

from functools import cached_property
from typing import NamedTuple

from printkit.base.color import BLACK
from printkit.base.frames import Frame, Group, Item, Shape
from printkit.base.geometry import Rect, moved
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Problems
from printkit.base.sizes import Size
from printkit.base.units import INCH, LONGEST, MM
from printkit.content.editions.own_words import IN_ENGLISH, OwnWords
from printkit.content.richtext.paragraphs import Paragraph, Span
from printkit.fonts.library import FontLibrary
from printkit.impose.marks import CUT, lines
from printkit.impose.placing import onto
from printkit.layout.text.typesetter import Typesetter
from printkit.template.text_style import TextStyle

BAND = 9.0  # the depth of margin that a label takes
_ROOMY = 3 * BAND  # enough for a label and the crop marks too
_AIR = 2.0
LABEL = TextStyle(font="Fira Sans", size=6.5, color=BLACK, leading=1.2)
_NOWHERE = Place(SourceFile("label"))
_LONGEST_TITLE = 60


class Lettering:
    """Sets printkit's own words. Fonts are loaded when the first are needed."""

    def __init__(self, words: OwnWords = IN_ENGLISH) -> None:
        self.say = words.say
        self._problems = Problems()
        self._scales: dict[bool, Frame] = {}

    @cached_property
    def _typesetter(self) -> Typesetter:
        return Typesetter(FontLibrary(), self._problems, icons=lambda _span, _color: None)

    def line(self, words: str, style: TextStyle = LABEL) -> Frame:
        return self.paragraph(words, style._replace(wrap=False, align="left"), LONGEST)

    def paragraph(self, words: str, style: TextStyle, width: float) -> Frame:
        block = self._typesetter.prepare((Paragraph((Span(words),)),), style, _NOWHERE).set(style.size, width)
        return Frame(block.width, block.height, tuple(block.draw(0.0, 0.0)))

    def printable(self, title: str, otherwise: str = "") -> str:
        """Return a user's title as one short line, or `otherwise` if the label's fonts cannot print it."""
        title = " ".join(title.split())
        if len(title) > _LONGEST_TITLE:
            title = title[: _LONGEST_TITLE - 1] + "…"
        earlier = self._problems.reports
        self.line(title)
        if self._problems.reports == earlier:
            return title
        return self.printable(otherwise) if otherwise else ""

    def label(self, title: str, detail: str, width: float, style: TextStyle = LABEL) -> Frame:
        """Set the title and then the detail, which is kept whole if the title has to be shortened."""
        while title:
            line = self.line(f"{title} · {detail}", style)
            if line.width <= width:
                return line
            title = _shortened(title)
        return self.line(detail, style)

    def scale_bar(self, metric: bool) -> Frame:
        """Draw a rule of known length, to show up a printer that shrinks pages to fit."""
        if metric not in self._scales:
            if metric:
                self._scales[metric] = self._scale_bar(10 * MM, 5, "50 mm")
            else:
                self._scales[metric] = self._scale_bar(INCH / 2, 4, "2 in")
        return self._scales[metric]

    def _scale_bar(self, step: float, count: int, words: str) -> Frame:
        length = step * count
        strokes = [((0.0, 6.0), (length, 6.0))]
        for index in range(count + 1):
            top = 1.0 if index in (0, count) else 3.0
            strokes.append(((index * step, top), (index * step, 6.0)))
        bar = Shape(0.5, 0.0, lines(strokes), stroke=CUT._replace(width=0.5))
        note = self.line(self.say("{{ length }} when printed at actual size", length=words))
        items = (bar, Group(note, moved(length + 6, 0.0)))
        return Frame(length + 6 + note.width, note.height, items, shared=True)


def _shortened(title: str) -> str:
    if len(title) <= 8:
        return ""
    return title[: len(title) * 3 // 4].rstrip(" …·") + "…"


class Bands(NamedTuple):
    """Two strips on opposite sides of a sheet, for the label and the scale bar; and the area that they leave."""

    rest: Rect
    strips: tuple[Rect, ...] = ()
    turn: int = 0

    @property
    def clear(self) -> Rect:
        """How far a full bleed may go without touching the label."""
        if not self.strips:
            return self.rest
        x, y, width, height = self.rest
        if self.turn:
            return Rect(x + _AIR, y, width - 2 * _AIR, height)
        return Rect(x, y + _AIR, width, height - 2 * _AIR)

    def label(self, lettering: Lettering, title: str, detail: str) -> list[Item]:
        if not self.strips:
            return []
        strip, _ = self.strips
        return self._on(strip, lettering.label(title, detail, _long(strip)))

    def scale_bar(self, lettering: Lettering, paper: Size) -> list[Item]:
        if not self.strips:
            return []
        _, strip = self.strips
        return self._on(strip, lettering.scale_bar(paper.metric))

    def _on(self, strip: Rect, line: Frame) -> list[Item]:
        if line.width > _long(strip):
            return []
        size = Size(line.width, line.height)
        if self.turn:
            size = size.turned()
        x = strip.x + (strip.width - size.width) / 2
        y = strip.y + (strip.height - size.height) / 2
        return [Group(line, onto(Rect(x, y, size.width, size.height), self.turn))]


def bands_around(used: Rect, printable: Rect) -> Bands:
    """Put bands above and below `used` if there is room, or else beside it. Pieces that fill the sheet leave none."""
    x, y, width, height = printable
    above = min(used.y - y, printable.bottom - used.bottom) + 1e-3
    beside = min(used.x - x, printable.right - used.right) + 1e-3
    if max(above, beside) < BAND:
        return Bands(printable)
    if above >= min(_ROOMY, beside):
        strips = Rect(x, y, width, BAND), Rect(x, printable.bottom - BAND, width, BAND)
        return Bands(Rect(x, y + BAND, width, height - 2 * BAND), strips)
    strips = Rect(x, y, BAND, height), Rect(printable.right - BAND, y, BAND, height)
    return Bands(Rect(x + BAND, y, width - 2 * BAND, height), strips, 270)


def _long(strip: Rect) -> float:
    return max(strip.width, strip.height)
