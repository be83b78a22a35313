"""What the judge finds wrong with a side."""

from typing import Literal, NamedTuple

from printkit.base.color import Color
from printkit.base.frames import Trace
from printkit.base.geometry import Rect
from printkit.base.problems import Severity
from printkit.checks.sides.marks import Mark

# Contrast ratios, as WCAG measures them. They are low, since a false alarm teaches designers to ignore the true ones.
FAINT_TEXT = 1.8
FAINT_HEADING = 1.5
FAINT_ICON = 1.3
_OTHER_HUE = 0.6  # between red and green, where the eye tells colours of one lightness apart

SideCheck = Literal["covered", "faint", "unsafe"]


class Seen(NamedTuple):
    """A letter's colour and its ground's, as they were drawn, and the contrast between them."""

    ratio: float
    ink: Color
    ground: Color

    @property
    def differs_in_hue(self) -> bool:
        ink_redness = self.ink.red - self.ink.green
        ground_redness = self.ground.red - self.ground.green
        return abs(ink_redness - ground_redness) >= _OTHER_HUE


class Flaw(NamedTuple):
    check: SideCheck
    severity: Severity
    trace: Trace | None
    area: Rect
    words: str  # those at fault; none, for an icon
    cover: Mark | None = None
    seen: Seen | None = None
