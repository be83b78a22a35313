"""Icons among words."""

from dataclasses import replace

from printkit.art.tints import colors_in
from printkit.base.color import BLACK, WHITE, contrast
from printkit.base.frames import Frame, Item, Stroke, TextRun, Word
from printkit.layout.text.flow import Icon
from printkit.layout.text.shaper import Shaper

NUMBERED_GROWTH = 1.4  # an icon that carries a number is this much larger, or the number could not be read
_ICON_HEIGHT = 1.18  # times the cap height
_ICON_DIP = 0.04  # ems below the baseline, as a round letter dips, so that it does not seem to float
_ICON_WIDEST = 1.4  # ems
_ICON_MARGIN = 0.05  # ems on each side


def fitted(frame: Frame | None, shaper: Shaper, growth: float = 1.0) -> tuple[Icon | None, Word]:
    """Size an icon to the text, and return it with the blank word that holds its place."""
    height = _ICON_HEIGHT * shaper.face.file.cap_height
    icon = None
    width = height
    if frame and frame.width > 0 and frame.height > 0:
        scale = min(height / frame.height, _ICON_WIDEST / frame.width) * growth
        # One of another height is centred on the capitals.
        icon = Icon(frame, scale, _ICON_MARGIN, (height + frame.height * scale) / 2 - _ICON_DIP)
        width = frame.width * scale
    return icon, Word("", (), width + 2 * _ICON_MARGIN + shaper.style.tracking)


def numbered(icon: Frame, number: str, shaper: Shaper) -> Frame:
    """Print a number on an icon. It is edged in the icon's colour, which clears the icon's detail from behind it."""
    ground = next(colors_in(icon), BLACK)
    ink = WHITE if contrast(ground, WHITE) >= 3 else BLACK
    pieces = [(font, word) for font, word in shaper.pieces(number) if font]
    width = sum(word.width for _, word in pieces)
    cap_height = shaper.face.file.cap_height
    size = min(0.5 * icon.height / cap_height, 0.68 * icon.width / max(width, 0.01))
    x = (icon.width - width * size) / 2
    y = (icon.height + cap_height * size) / 2
    runs: list[Item] = []
    for font, word in pieces:
        runs.append(TextRun(x, y, font, size, ink, (word,), Stroke(ground, size * 0.24, join="round")))
        x += word.width * size
    return replace(icon, items=(*icon.items, *runs), shared=False)
