"""Numbered call-outs beside the picture of a card, each with a line to what it names."""

import re
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from printkit.base.color import WHITE, Color
from printkit.base.frames import Frame, Group, Item, Shape, Stroke, TextRun
from printkit.base.geometry import Matrix, Point, Rect, bounding, ellipse, moved, polyline
from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.base.units import MM
from printkit.base.walking import levels_in
from printkit.content.records import Record
from printkit.content.richtext.paragraphs import Paragraph, Span
from printkit.content.richtext.wording import as_paragraphs, quoted
from printkit.content.values import place_of
from printkit.layout.boxes.tree import Tree
from printkit.layout.cards.miniatures import Miniature
from printkit.layout.resources import Resources
from printkit.template.text_style import TextStyle

_POSITION = "([0-9]{1,3})% +([0-9]{1,3})%"
_CLEARANCE = 1.2 * MM  # between a line's tip and what it names


class CallOut(NamedTuple):
    number: int
    x: float
    y: float
    is_left: bool  # which margin its number is in


def find_call_outs(parts: Sequence[str], record: Record, side: Frame) -> list[CallOut]:
    """Find each part on a card's side. A part is a field's name, or a position such as 50% 20%."""
    drawn: list[tuple[Place, Rect]] = []
    for level in levels_in(side):
        drawn += _drawn(level.frame, level.matrix)
    call_outs = []
    for number, part in enumerate(parts, 1):
        if position := re.fullmatch(_POSITION, part):
            x = side.width * min(int(position[1]), 100) / 100
            y = side.height * min(int(position[2]), 100) / 100
            call_outs.append(CallOut(number, x, y, x <= side.width / 2))
        else:
            call_outs.append(_beside(number, _area_of(part, record, drawn), side.width))
    return call_outs


def _area_of(field: str, record: Record, drawn: Sequence[tuple[Place, Rect]]) -> Rect:
    value = record.get(field)
    places = {place_of(value)}
    for paragraph in as_paragraphs(value):
        places.update(span.place for span in paragraph.spans)
    for place, area in drawn:
        if place in places:
            return area
    hint = "name a field that it prints as typed, or give a position across and down, such as 50% 20%"
    raise Fault(f"the {field} of {quoted(record.name)} cannot be found on the card", hint)


def _beside(number: int, area: Rect, width: float) -> CallOut:
    """Point at an area from the nearer margin. For areas near the middle, the margins take turns."""
    left = area.x
    right = width - area.right
    is_left = number % 2 == 1
    if abs(left - right) > width / 10:
        is_left = left < right
    y = area.y + area.height / 2
    if is_left:
        return CallOut(number, max(area.x - _CLEARANCE, 0.0), y, is_left)
    return CallOut(number, min(area.right + _CLEARANCE, width), y, is_left)


def _drawn(frame: Frame, matrix: Matrix) -> Iterator[tuple[Place, Rect]]:
    """Yield where each piece of the content is. For words, that is the first line."""
    for trace in frame.traces:
        if not trace.content:
            continue
        area = Rect(trace.x, trace.y, trace.width, trace.height)
        runs = [item for item in frame.items[trace.first : trace.end] if isinstance(item, TextRun)]
        if runs:
            first = runs[0]
            last = next(run for run in reversed(runs) if run.y == first.y)
            height = first.size * first.font.cap_height
            area = Rect(first.x, first.y - height, last.x + last.width - first.x, height)
        elif trace.kind == "icon" and area.width > area.height:
            area = Rect(area.x + (area.width - area.height) / 2, area.y, area.height, area.height)
        yield trace.content, bounding(area, matrix)


def called_out(card: Frame, call_outs: Sequence[CallOut], resources: Resources, place: Place) -> Frame:
    """Draw the card between two margins, with each call-out's number on a disc in one of them."""
    theme = resources.theme
    typesetter = Tree(theme, resources.fonts, resources.context).typesetter
    diameter = max(card.width / 10, 5 * MM)
    margin = diameter * 1.3
    width = card.width + 2 * margin
    ink = theme.palette["dark"]
    font = theme.font("label")
    style = TextStyle(font, diameter * 0.62, WHITE, bold=True, needs_bold=False, leading=1.0, align="center")
    items: list[Item] = [Group(card, moved(margin, 0.0))]
    for is_left, x in ((True, 0.0), (False, width - diameter)):
        in_margin = [call_out for call_out in call_outs if call_out.is_left == is_left]
        in_margin.sort(key=attrgetter("y"))
        levels = _spaced([call_out.y for call_out in in_margin], diameter * 1.15, card.height)
        for call_out, y in zip(in_margin, levels, strict=True):
            items += _pointer((x + diameter / 2, y), call_out.x + margin, call_out.y, diameter / 5, ink)
            items.append(Shape(x, y - diameter / 2, ellipse(diameter, diameter), ink))
            figures = Paragraph((Span(str(call_out.number)),))
            number = typesetter.prepare((figures,), style, place).set(style.size, diameter)
            items += number.draw(x, y - number.height / 2)
    return Miniature(width, card.height, tuple(items), role="art")


def _pointer(start: Point, x: float, y: float, dot: float, ink: Color) -> list[Shape]:
    """Draw a line that ends in a dot at (x, y). Both are edged in white, so that they show on any ground."""
    line = polyline([start, (x, y)])
    return [
        Shape(0, 0, line, None, Stroke(WHITE, dot * 0.55)),
        Shape(0, 0, line, None, Stroke(ink, dot / 4)),
        Shape(x - dot / 2, y - dot / 2, ellipse(dot, dot), ink, Stroke(WHITE, dot / 6)),
    ]


def _spaced(wanted: Sequence[float], apart: float, height: float) -> list[float]:
    """Move heights that are in order as little as keeps them apart, and within the card's height."""
    spaced = []
    highest = apart / 2
    for index, y in enumerate(wanted):
        lowest = height - apart * (len(wanted) - index - 0.5)
        spaced.append(max(highest, min(y, lowest)))
        highest = spaced[-1] + apart
    return spaced
