"""What the rest of layout sees of a text: words that can be set at any size and width, and the lines that result."""

from abc import abstractmethod
from collections.abc import Sequence
from math import isinf
from typing import NamedTuple

from printkit.base.frames import Item, Link
from printkit.base.geometry import Rect
from printkit.fonts.faces import Face
from printkit.layout.text.flow import Icon
from printkit.template.text_style import TextStyle

SHARE_ON_THE_LEFT = {"left": 0.0, "center": 0.5, "right": 1.0}  # of the spare width, for each alignment


class Cutout(NamedTuple):
    """A top corner that the lines keep clear of, in points."""

    width: float
    height: float
    is_left: bool


class Prepared:
    """Text that has been shaped. It has no size yet."""

    __slots__ = ("face", "style")
    face: Face
    style: TextStyle
    has_tall_lines = False  # whether a picture or larger words may make some lines taller than the rest

    @abstractmethod
    def natural_width(self, size: float) -> float:
        """Return the width at which nothing wraps."""

    @abstractmethod
    def longest_word(self, size: float) -> float:
        """Return the width of the widest stretch that has no place to break."""

    @abstractmethod
    def set(self, size: float, width: float, cutout: Cutout | None = None) -> "Block":
        """Break the text into lines."""

    def shrunk(self, scale: float) -> "Prepared":
        """Return the text with its large pictures as small as they are at this scale of its box."""
        return self

    def widths(self, size: float) -> tuple[float, float]:
        """Return the least width that the text can take, and its natural width."""
        natural = self.natural_width(size)
        if not self.style.wrap:
            return natural, natural
        return min(self.longest_word(size), natural), natural


class Block:
    """Lines at one size. It is wider than the width asked for if a word is: nothing is cut or dropped."""

    __slots__ = ("baseline", "height", "line_height", "line_tops", "measure", "size", "text", "width")
    height: float
    line_tops: Sequence[float]

    def __init__(self, text: Prepared, size: float, measure: float, widest: float) -> None:
        """`measure` is the width that was asked for, and `widest` that of the longest line, in ems."""
        self.text = text
        self.size = size
        self.line_height = line_height = text.style.leading * size
        self.baseline = (line_height + text.face.file.cap_height * size) / 2
        width = widest * size
        if 0 < width - measure < 1e-5 * size:  # rounding must not make a line that fits look too wide
            width = measure
        self.width = width
        self.measure = width if isinf(measure) else measure

    @abstractmethod
    def may_break_before(self, line: int) -> bool:
        """Say whether a page may end here. It may not if that leaves a paragraph's first or last line alone."""

    @abstractmethod
    def draw(self, x: float, y: float, first: int = 0, last: int | None = None) -> list[Item]:
        """Draw lines `first` up to `last`, with the top of the first at y."""

    @abstractmethod
    def line_ends(self) -> list[float]:
        """Return the left and right ends of every line and of every marker."""

    def depth(self, first: int, last: int) -> float:
        """Return the height of lines `first` up to `last`."""
        return self.line_tops[last - 1] - self.line_tops[first] + self.line_height

    def pictures(self, first: int = 0, last: int | None = None) -> list[Icon]:
        """List the pictures in those lines."""
        return []

    def links(self, x: float, y: float, first: int = 0, last: int | None = None) -> list[Link]:
        """Return the areas of the linked words among those that `draw` gives."""
        return []

    def ink(self, x: float, y: float) -> Rect:
        """Return the area that the letters cover, from the first line's capitals to the last line's descenders."""
        ends = self.line_ends()
        if not ends:
            return Rect(x, y, 0.0, 0.0)
        face = self.text.face
        left = min(ends)
        cap_height = face.file.cap_height * self.size
        height = self.line_tops[-1] + cap_height + face.depth * self.size
        area = Rect(x + left, y + self.baseline - cap_height, max(ends) - left, height)
        if outline := self.text.style.outline:
            return area.grown(outline.width / 2)
        return area
