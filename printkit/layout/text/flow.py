"""A flow: shaped text with no forced line break in it, and its division into lines. Measures are in ems."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.base.color import Color
from printkit.base.frames import FontFile, Frame, Word
from printkit.base.places import Place

_ROUNDING = 1e-6
_RUNT = 2.0  # a last line narrower than this looks lost
_WORTH_A_HYPHEN = 1.2  # the least gap that a hyphen should close


class AskedSize(NamedTuple):
    """How large a picture in a line asks to be, which is settled only when the line's width is known."""

    points: float  # its width, at the text's full size
    ems: float = 0.0  # or that
    share: float = 0.0  # or that, of the line
    place: Place | None = None  # where it is named


class Icon(NamedTuple):
    """A frame, scaled to ems, with its top left corner `left` along and `top` above the baseline."""

    frame: Frame
    scale: float
    left: float
    top: float
    highlight: Color | None = None
    picture: AskedSize | None = None


class Styled(NamedTuple):
    """A font with what a tag changes. Its words' widths are already scaled."""

    font: FontFile
    color: Color
    scale: float
    rise: float
    lines: tuple[float, ...]  # how far above the baseline each is that runs under or through the words
    highlight: Color | None = None
    takes_room: bool = False  # whether its line grows to hold it


class Stretch(NamedTuple):
    """The words up to `end` that share a font and a direction. An icon is one word with no glyphs."""

    end: int
    font: FontFile | Styled | Icon | None
    level: int = 0


class Flow(NamedTuple):
    """Words and spaces in reading order, grouped into chunks that cannot be broken.

    Chunk n is words[starts[n]:ends[n]]. A line of chunks a to b is rights[b] - lefts[a] wide.
    """

    words: Sequence[Word]
    stretches: Sequence[Stretch]
    starts: Sequence[int]
    ends: Sequence[int]
    lefts: Sequence[float]
    rights: Sequence[float]
    hyphens: Mapping[int, tuple[FontFile | Styled | None, Word]] = {}  # what a line gains by ending after a chunk
    right_to_left: bool = False
    links: Mapping[int, str] = {}  # where a word leads, by its index
    has_highlights: bool = False


class Line(NamedTuple):
    """Chunks `first` up to but not including `last`."""

    first: int
    last: int
    width: float


def whole(flow: Flow) -> Line:
    return Line(0, len(flow.lefts), flow.rights[-1] - flow.lefts[0])


def break_lines(flow: Flow, width: float, balance: bool) -> list[Line]:
    line = whole(flow)
    if line.width <= width + _ROUNDING:
        return [line]
    lines = _filled(flow, width)
    if balance:
        return _balanced(flow, lines, width)
    if len(lines) > 1 and lines[-1].width < _RUNT:
        _lengthen_last(flow, lines, width)
    return lines


def lines_beside(flow: Flow, narrow: float, count: int, width: float) -> list[Line]:
    """Break a flow whose first `count` lines are `narrow`, as they stand beside something."""
    lines = _filled(flow, narrow)[:count]
    return lines + _filled(flow, width, lines[-1].last)


def _filled(flow: Flow, width: float, first: int = 0) -> list[Line]:
    """Put as much on each line as fits, and always at least one chunk."""
    lefts = flow.lefts
    rights = flow.rights
    hyphens = flow.hyphens
    lines = []
    count = len(lefts)
    width += _ROUNDING
    while first < count:
        limit = lefts[first] + width
        last = count
        if rights[-1] > limit:
            last = bisect_right(rights, limit, first + 1)
        if hyphens and last - 1 in hyphens:
            word_start = last - 1
            while word_start > first and word_start - 1 in hyphens:
                word_start -= 1
            if word_start > first and 0 <= limit - rights[word_start - 1] < _WORTH_A_HYPHEN:
                last = word_start
        lines.append(Line(first, last, rights[last - 1] - lefts[first]))
        first = last
    return lines


def _balanced(flow: Flow, lines: list[Line], width: float) -> list[Line]:
    """Set the same number of lines in the narrowest measure that holds them."""
    low = 0.0
    high = width
    while high - low > 0.05:
        middle = (low + high) / 2
        trial = _filled(flow, middle)
        if len(trial) <= len(lines) and max(line.width for line in trial) <= middle + _ROUNDING:
            lines = trial
            high = middle
        else:
            low = middle
    return lines


def _lengthen_last(flow: Flow, lines: list[Line], width: float) -> None:
    """Bring a word down to keep a very short last line company, if the line above can spare it."""
    above, end = lines[-2:]
    split = above.last - 1
    if end.last - end.first > 1 or split - above.first < 2 or split - 1 in flow.hyphens:
        return
    shortened = flow.rights[split - 1] - flow.lefts[above.first]
    lengthened = flow.rights[-1] - flow.lefts[split]
    if lengthened <= shortened and shortened > 0.7 * width:
        lines[-2:] = Line(above.first, split, shortened), Line(split, end.last, lengthened)
