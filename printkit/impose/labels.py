"""The line of small type and the scale bar that go in a sheet's margin."""

from dataclasses import dataclass
from functools import cached_property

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
        """A user's title on one short line, or `otherwise` if the label's fonts cannot print it."""
        title = " ".join(title.split())
        title = title if len(title) <= _LONGEST_TITLE else title[: _LONGEST_TITLE - 1] + "…"
        earlier = self._problems.reports
        self.line(title)
        if self._problems.reports == earlier:
            return title
        return otherwise and self.printable(otherwise)

    def label(self, title: str, detail: str, width: float, style: TextStyle = LABEL) -> Frame:
        """The title and then the detail, which is kept whole if the title has to be shortened."""
        while True:
            line = self.line(f"{title} · {detail}" if title else detail, style)
            if line.width <= width or not title:
                return line
            title = title[: len(title) * 3 // 4].rstrip(" …·") + "…" if len(title) > 8 else ""

    def scale_bar(self, metric: bool) -> Frame:
        """A rule of known length, to show up a printer that shrinks pages to fit."""
        if metric not in self._scales:
            step, count, words = (10 * MM, 5, "50 mm") if metric else (INCH / 2, 4, "2 in")
            length = step * count
            ticks = [((index * step, 3.0 if index % count else 1.0), (index * step, 6.0)) for index in range(count + 1)]
            bar = Shape(0.5, 0.0, lines([((0.0, 6.0), (length, 6.0)), *ticks]), stroke=CUT._replace(width=0.5))
            note = self.line(self.say("{{ length }} when printed at actual size", length=words))
            items = (bar, Group(note, moved(length + 6, 0.0)))
            self._scales[metric] = Frame(length + 6 + note.width, note.height, items, shared=True)
        return self._scales[metric]


@dataclass(frozen=True)
class Bands:
    """Two strips on opposite sides of a sheet, for the label and the scale bar; and the area that they leave."""

    rest: Rect
    strips: tuple[Rect, ...] = ()
    turn: int = 0

    @property
    def clear(self) -> Rect:
        """How far a full bleed may go without touching the label."""
        x, y, width, height = self.rest
        across, down = (0.0, 0.0) if not self.strips else (_AIR, 0.0) if self.turn else (0.0, _AIR)
        return Rect(x + across, y + down, width - 2 * across, height - 2 * down)

    def label(self, lettering: Lettering, title: str, detail: str) -> list[Item]:
        return [
            item for strip in self.strips[:1] for item in self._on(strip, lettering.label(title, detail, _long(strip)))
        ]

    def scale_bar(self, lettering: Lettering, paper: Size) -> list[Item]:
        return [item for strip in self.strips[1:] for item in self._on(strip, lettering.scale_bar(paper.metric))]

    def _on(self, strip: Rect, line: Frame) -> list[Item]:
        if line.width > _long(strip):
            return []
        width, height = (line.height, line.width) if self.turn else (line.width, line.height)
        area = Rect(strip.x + (strip.width - width) / 2, strip.y + (strip.height - height) / 2, width, height)
        return [Group(line, onto(area, self.turn))]


def bands_around(used: Rect, printable: Rect) -> Bands:
    """Above and below `used` if there is room, or else beside it. Pieces that fill the sheet leave no bands."""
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
