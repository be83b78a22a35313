"""One line of a flow, as items from left to right."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from printkit.art.tints import outline_behind
from printkit.base.color import Color
from printkit.base.frames import FontFile, Group, Item, Shape, TextRun, Word
from printkit.base.geometry import moved, rectangle
from printkit.layout.text.flow import Flow, Icon, Line, Styled
from printkit.layout.text.words import scaled, widened
from printkit.template.text_style import TextStyle

_LINE_WEIGHT = 0.055  # ems
_HIGHLIGHT_TOP = 0.86  # ems above the baseline
_HIGHLIGHT_HEIGHT = 1.12
_HIGHLIGHT_OVERHANG = 0.08
_FONT = attrgetter("font")
_END = attrgetter("end")


class _FontRun(NamedTuple):
    font: FontFile | Styled | Icon | None
    level: int
    words: Sequence[Word]


class LinkedWords(NamedTuple):
    """Measures are in ems."""

    left: float  # from the line's left end
    width: float
    target: str


def line_items(flow: Flow, line: Line, x: float, y: float, size: float, style: TextStyle, spare: float) -> list[Item]:
    """Draw the line from x, on the baseline y. `spare` ems are shared out among its gaps."""
    items: list[Item] = []
    runs = _in_visual_order(_runs(flow, line, spare))
    for font, group in groupby(runs, key=_FONT):
        words: list[Word] = []
        for run in group:
            words += run.words
        if isinstance(font, FontFile):
            items.append(TextRun(x, y, font, size, style.color, tuple(words), style.outline))
        elif isinstance(font, Styled):
            items += _styled_items(font, words, x, y - font.rise * size, size, style)
        for word in words:
            if isinstance(font, Icon):
                items += _icon_items(font, x, y, size, style)
            x += word.width * size
    return items


def line_highlights(flow: Flow, line: Line, x: float, y: float, size: float, spare: float) -> Iterator[Shape]:
    """Draw one band behind each stretch of the line that has the same highlight."""
    for color, group in groupby(_in_visual_order(_runs(flow, line, spare)), key=_highlight_of):
        width = 0.0
        scale = 1.0
        for run in group:
            width += size * sum(word.width for word in run.words)
            if isinstance(run.font, Styled):
                scale = max(scale, run.font.scale)
        if color:
            overhang = _HIGHLIGHT_OVERHANG * size
            band = rectangle(width + 2 * overhang, _HIGHLIGHT_HEIGHT * size * scale)
            yield Shape(x - overhang, y - _HIGHLIGHT_TOP * size * scale, band, color)
        x += width


def _highlight_of(run: _FontRun) -> Color | None:
    if isinstance(run.font, Styled | Icon):
        return run.font.highlight
    return None


def line_links(flow: Flow, line: Line, spare: float) -> Iterator[LinkedWords]:
    """Find each stretch of the line's words that leads somewhere."""
    words: list[Word] = []
    levels: list[int] = []
    for run in _runs(flow, line, spare):
        words += run.words
        levels += [run.level] * len(run.words)
    targets = [flow.links.get(index) for index in range(flow.starts[line.first], flow.ends[line.last - 1])]
    targets.append(None)  # for a hyphen
    left = 0.0
    for target, linked in groupby(_visual_order(levels), targets.__getitem__):
        width = sum(words[index].width for index in linked)
        if target:
            yield LinkedWords(left, width, target)
        left += width


def _icon_items(icon: Icon, x: float, y: float, size: float, style: TextStyle) -> list[Item]:
    matrix = moved(x + icon.left * size, y - icon.top * size, icon.scale * size)
    items: list[Item] = []
    if pen := style.outline:
        items.append(Group(outline_behind(icon.frame, pen._replace(width=pen.width / matrix.a)), matrix))
    items.append(Group(icon.frame, matrix))
    return items


def _styled_items(
    styled: Styled, words: Sequence[Word], x: float, y: float, size: float, style: TextStyle
) -> list[Item]:
    own_size = size * styled.scale
    own_words = tuple(scaled(word, 1 / styled.scale) for word in words)
    line = rectangle(size * sum(word.width for word in words), own_size * _LINE_WEIGHT)
    lines = (Shape(x, y - height * own_size, line, styled.color) for height in styled.lines)
    return [TextRun(x, y, styled.font, own_size, styled.color, own_words, style.outline), *lines]


def stretchable(flow: Flow, line: Line) -> list[int]:
    """Return which of the line's words grow to justify it: its spaces, or in Chinese and Japanese its characters."""
    start = flow.starts[line.first]
    words = flow.words[start : flow.ends[line.last - 1]]
    gaps = [index for index, word in enumerate(words) if word.text == " "]
    for chunk in range(line.first, line.last - 1):
        end = flow.ends[chunk] - 1
        if flow.words[end].text[-1:] >= "\u2e80":
            gaps.append(end - start)
    return gaps


def _justified(words: Sequence[Word], gaps: list[int], spare: float) -> list[Word]:
    wider = {word: widened(word, spare / len(gaps)) for word in {words[gap] for gap in gaps}}
    justified = list(words)
    for gap in gaps:
        justified[gap] = wider[words[gap]]
    return justified


def _runs(flow: Flow, line: Line, spare: float) -> list[_FontRun]:
    """Part a line, with any hyphen at its end, wherever its font or its direction changes."""
    start = flow.starts[line.first]
    words = flow.words[start : flow.ends[line.last - 1]]
    if spare:
        words = _justified(words, stretchable(flow, line), spare)
    runs = []
    done = 0
    index = bisect_right(flow.stretches, start, key=_END)
    while done < len(words) and index < len(flow.stretches):
        end, font, level = flow.stretches[index]
        runs.append(_FontRun(font, level, words[done : end - start]))
        done = end - start
        index += 1
    if line.last - 1 in flow.hyphens:
        hyphen_font, hyphen = flow.hyphens[line.last - 1]
        runs.append(_FontRun(hyphen_font, runs[-1].level, [hyphen]))
    return runs


def _in_visual_order(runs: list[_FontRun]) -> list[_FontRun]:
    levels = [run.level for run in runs]
    if not any(levels):
        return runs
    ordered = []
    for index in _visual_order(levels):
        run = runs[index]
        if run.level % 2:
            run = run._replace(words=run.words[::-1])
        ordered.append(run)
    return ordered


def _visual_order(levels: list[int]) -> list[int]:
    """Return the indexes from left to right.

    This is rule L2 of the bidirectional algorithm: from the highest level down, reverse all that is at or above it.
    """
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        reordered: list[int] = []
        for is_reversed, group in groupby(order, key=lambda index: levels[index] >= level):
            part = list(group)
            if is_reversed:
                part.reverse()
            reordered += part
        order = reordered
    return order
