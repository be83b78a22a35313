"""A back for cards that have none, where a target insists on one."""

from printkit.base.color import Color
from printkit.base.frames import Frame, Group, Shape, Stroke
from printkit.base.geometry import moved, rectangle
from printkit.impose.labels import Lettering
from printkit.impose.placing import outline_of
from printkit.layout.kit import Deck
from printkit.template.text_style import SMALLEST_TYPE, TextStyle

_GROUND = Color(0.17, 0.22, 0.29)
_INK = Color(0.96, 0.94, 0.89)


def plain_back(deck: Deck, lettering: Lettering) -> Frame:
    """Draw the deck's title in a thin frame, well clear of the cut."""
    width = deck.size.width
    height = deck.size.height
    bleed = deck.bleed
    inset = min(width, height) / 10
    ground = Shape(-bleed, -bleed, rectangle(width + 2 * bleed, height + 2 * bleed), _GROUND)
    border = Shape(inset, inset, rectangle(width - 2 * inset, height - 2 * inset, inset / 3), stroke=Stroke(_INK, 0.75))
    if deck.shape != "rectangle":
        border = Shape(0.0, 0.0, outline_of(deck.size, deck.shape, -inset), stroke=border.stroke)
        inset = inset * 1.3
    title = lettering.printable(deck.title, deck.name)
    room = width - 3.5 * inset
    size = min(width, height) / 9
    style = TextStyle(font="Fira Sans", color=_INK, bold=True, align="center", balance=True, leading=1.15)
    widest = max((lettering.line(word, style._replace(size=size)).width for word in title.split()), default=1.0)
    size = max(SMALLEST_TYPE, size * min(1.0, 0.98 * room / widest))
    words = lettering.paragraph(title, style._replace(size=size), room)
    while words.height > height - 3.5 * inset and size > SMALLEST_TYPE:
        size = max(SMALLEST_TYPE, size * 0.9)
        words = lettering.paragraph(title, style._replace(size=size), room)
    lettered = Group(words, moved((width - room) / 2, (height - words.height) / 2))
    return Frame(width, height, (ground, border, lettered), shared=True)
