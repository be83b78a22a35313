"""The style that text is set in."""

from typing import Literal, NamedTuple

from printkit.base.color import BLACK, Color
from printkit.base.frames import Stroke

SMALLEST_TYPE = 6.0  # points; nothing is set or shrunk below this
SMALLEST_CREDIT = 3.0  # unless its box waives that

Align = Literal["start", "left", "center", "right", "justify"]


class TextStyle(NamedTuple):
    font: str = "Alegreya"  # a family, as the font library knows it
    size: float = 10.0
    color: Color = BLACK
    bold: bool = False
    italic: bool = False  # an italic span in italic text is upright
    needs_bold: bool = True  # false where only printkit's own design asks for it, and a font may do without
    needs_italic: bool = True
    leading: float = 1.25  # line height, times the size
    tracking: float = 0.0  # extra space between letters, in ems
    align: Align = "start"  # the side that the paragraph's script starts from
    case: Literal["typed", "upper", "lower"] = "typed"
    features: tuple[str, ...] = ("lnum",)  # OpenType tags; '-kern' turns one off
    language: str = "en"
    direction: Literal["ltr", "rtl"] = "ltr"  # the side that rows, tables and columns start from
    hyphenate: bool = False
    balance: bool = False  # even out the lines' lengths
    wrap: bool = True
    paragraph_gap: float = 0.5  # in ems
    outline: Stroke | None = None
    waived: frozenset[str] = frozenset()  # the checks that this box, or one around it, has a reason to fail
