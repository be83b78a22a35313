"""One line of a flow, as items from left to right."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from printkit.art.tints import outline_behind
from printkit.base.frames import FontFile, Group, Item, Shape, TextRun, Word
from printkit.base.geometry import moved, rectangle
from printkit.layout.text.flow import Flow, Icon, Line, Styled
from printkit.layout.text.words import scaled, widened
from printkit.template.text_style import TextStyle

_LINE_WEIGHT = 0.055  # ems


class _FontRun(NamedTuple):
    font: FontFile | Styled | Icon | None
    level: int
    words: Sequence[Word]


def line_items(flow: Flow, line: Line, x: float, y: float, size: float, style: TextStyle, spare: float) -> list[Item]:
    """The line from x, on the baseline y. `spare` ems are shared out among its gaps."""
    start = flow.starts[line.first]
    end = flow.ends[line.last - 1]
    if len(flow.stretches) == 1 and not (spare or flow.hyphens):
        _, font, level = flow.stretches[0]
        if not level and isinstance(font, FontFile):
            return [TextRun(x, y, font, size, style.color, tuple(flow.words[start:end]), style.outline)]
    words = list(flow.words[start:end])
    if spare:
        _justify(words, stretchable(flow, line), spare)
    runs = list(_runs(flow, words, start))
    if hyphen := flow.hyphens.get(line.last - 1):
        runs.append(_FontRun(hyphen[0], runs[-1].level, [hyphen[1]]))
    items: list[Item] = []
    for font, group in groupby(_in_visual_order(runs), key=lambda run: run.font):
        side_by_side = tuple(word for run in group for word in run.words)
        if isinstance(font, FontFile):
            items.append(TextRun(x, y, font, size, style.color, side_by_side, style.outline))
        elif isinstance(font, Styled):
            items += _styled_items(font, side_by_side, x, y - font.rise * size, size, style)
        for word in side_by_side:
            if isinstance(font, Icon):
                place = moved(x + font.left * size, y - font.top * size, font.scale * size)
                if pen := style.outline:
                    items.append(Group(outline_behind(font.frame, pen._replace(width=pen.width / place.a)), place))
                items.append(Group(font.frame, place))
            x += word.width * size
    return items


def line_links(flow: Flow, line: Line, spare: float) -> Iterator[tuple[float, float, str]]:
    """Each stretch of linked words: its left edge and its width, in ems from the line's left end, and its target."""
    start = flow.starts[line.first]
    end = flow.ends[line.last - 1]
    words = list(flow.words[start:end])
    if spare:
        _justify(words, stretchable(flow, line), spare)
    runs = list(_runs(flow, words, start))
    levels = [run.level for run in runs for _ in run.words]
    if hyphen := flow.hyphens.get(line.last - 1):
        words.append(hyphen[1])
        levels.append(levels[-1])
    targets = [flow.links.get(index) for index in range(start, end)] + [None]
    along = 0.0
    for target, linked in groupby(_visual_order(levels), targets.__getitem__):
        width = sum(words[index].width for index in linked)
        if target:
            yield along, width, target
        along += width


def _styled_items(
    styled: Styled, words: Sequence[Word], x: float, y: float, size: float, style: TextStyle
) -> list[Item]:
    own_size = size * styled.scale
    own_words = tuple(scaled(word, 1 / styled.scale) for word in words)
    line = rectangle(size * sum(word.width for word in words), own_size * _LINE_WEIGHT)
    lines = (Shape(x, y - height * own_size, line, styled.color) for height in styled.lines)
    return [TextRun(x, y, styled.font, own_size, styled.color, own_words, style.outline), *lines]


def stretchable(flow: Flow, line: Line) -> list[int]:
    """Which of the line's words grow to justify it: its spaces, or in Chinese and Japanese its characters."""
    start = flow.starts[line.first]
    gaps = [at for at in range(start, flow.ends[line.last - 1]) if flow.words[at].text == " "]
    unspaced = (flow.ends[chunk] - 1 for chunk in range(line.first, line.last - 1))
    return [at - start for at in gaps + [at for at in unspaced if flow.words[at].text[-1:] >= "\u2e80"]]


def _justify(words: list[Word], gaps: list[int], spare: float) -> None:
    wider = {word: widened(word, spare / len(gaps)) for word in {words[gap] for gap in gaps}}
    for gap in gaps:
        words[gap] = wider[words[gap]]


def _runs(flow: Flow, words: list[Word], start: int) -> Iterator[_FontRun]:
    done = 0
    for index in range(bisect_right(flow.stretches, start, key=lambda stretch: stretch.end), len(flow.stretches)):
        if done >= len(words):
            return
        end, font, level = flow.stretches[index]
        yield _FontRun(font, level, words[done : end - start])
        done = end - start


def _in_visual_order(runs: list[_FontRun]) -> Iterator[_FontRun]:
    for index in _visual_order([run.level for run in runs]):
        run = runs[index]
        yield run._replace(words=run.words[::-1]) if run.level % 2 else run


def _visual_order(levels: list[int]) -> list[int]:
    """Return the indexes from left to right.

    This is rule L2 of the bidirectional algorithm: from the highest level down, reverse all that is at or above it.
    """
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        reordered: list[int] = []
        for is_reversed, group in groupby(order, key=lambda index: levels[index] >= level):
            part = list(group)
            reordered += reversed(part) if is_reversed else part
        order = reordered
    return order
