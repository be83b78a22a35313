"""The box of a card whose text goes on to further cards, and the window that takes its place on each of them."""

from collections.abc import Iterator, Sequence
from operator import is_
from typing import NamedTuple

from printkit.content.richtext.markup import parse_plain
from printkit.layout.boxes.box import PLAIN, Box, Look
from printkit.layout.boxes.box_layout import BoxLayout
from printkit.layout.boxes.surface import Surface
from printkit.layout.boxes.tree import Drawable, Tree
from printkit.layout.kinds.column import ColumnBox
from printkit.layout.kinds.text import TextBox
from printkit.template.measures import FILL
from printkit.template.text_style import SMALLEST_TYPE

_ANY_WIDTH = 1e6  # points


class Window(Drawable):
    """It stands where the body was, asks for a height, and remembers what it was given.

    Unlike any other content it changes between one drawing and the next, so it is equal only to itself.
    """

    __eq__ = object.__eq__
    __hash__ = object.__hash__

    def __init__(self) -> None:
        # What it is to show.
        self.wanted_height = 0.0
        self.part: BoxLayout | None = None
        self.scale = 1.0
        self.mark: Box | None = None  # "2/3", at its foot
        # What it was given when the card was last drawn. The height leaves out the mark.
        self.floor: float | None = None
        self.width = 0.0
        self.height = 0.0

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        self.floor = floor
        mark = tree.layout(self.mark) if self.mark else None
        return _WindowLayout(box, self, mark)


class _WindowLayout(BoxLayout):
    only_holds = True
    is_repeatable = False

    def __init__(self, box: Box, window: Window, mark: BoxLayout | None) -> None:
        super().__init__(box, None)
        self._window = window
        self._mark = mark

    def _foot(self, width: float) -> float:
        if self._mark is None:
            return 0.0
        return self._mark.height(width, 1.0)

    def inner_widths(self, scale: float) -> tuple[float, float]:
        return 0.0, _ANY_WIDTH

    def inner_height(self, width: float, scale: float) -> float:
        return self._window.wanted_height + self._foot(width)

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        window = self._window
        foot = self._foot(width)
        window.width = width
        window.height = height - foot
        if window.part:
            needed = window.part.height(width, window.scale)
            window.part.place(surface, x, y, width, min(needed, window.height), window.scale)
        if self._mark:
            self._mark.place(surface, x, y + height - foot, width, foot, 1.0)


class OpenedCard(NamedTuple):
    box: Box  # the whole card, with the window in it
    window: Window
    body: Box  # what the window stands in for


def opened(card: Box) -> OpenedCard | None:
    """Put a window in the place of a card's body. Return None if it has no body.

    The body is the box that says so. Failing that, it is the longest text, with the bare texts that follow it.
    """
    card = _without_repeats(card, set())
    boxes = list(_boxes(card))
    chosen = _chosen(boxes)
    if chosen is None:
        return None
    run = [chosen]
    body = chosen._replace(look=Look(shrink_to=chosen.look.shrink_to))
    look = chosen.look._replace(height=chosen.look.height or FILL, keep_together=False, keep_with_next=False)
    parent = next((box for box in boxes if _is_among(chosen, box.children)), None)
    if parent and isinstance(parent.content, ColumnBox) and not chosen.look.continues:
        run = _run_around(chosen, parent.children)
        if len(run) > 1:
            texts = tuple(box._replace(look=box.look._replace(height=None)) for box in run)
            body = Box("column", PLAIN, chosen.style, chosen.place, ColumnBox(parent.content.gap), texts)
            look = Look(height=FILL)
    window = Window()
    stand_in = Box("text", look, chosen.style, chosen.place, window, (), chosen.source)
    return OpenedCard(_replaced(card, run, stand_in), window, body)


def part_mark(body: Box, number: int, count: int) -> Box:
    """Make the "2/3" for a card, in a smaller size of the body's own type."""
    like = max(_boxes(body), key=_length).style
    size = max(SMALLEST_TYPE, min(like.size * 0.8, 8.0))
    style = like._replace(size=size, align="right", case="typed", leading=1.5)
    return Box("text", PLAIN, style, body.place, TextBox(parse_plain(f"{number}/{count}", None)))


def _boxes(box: Box) -> Iterator[Box]:
    """Yield a box and those inside it. A text counts as one, even if it has headings and tables."""
    yield box
    if box.kind != "text":
        for child in box.children:
            yield from _boxes(child)


def _without_repeats(box: Box, met: set[int]) -> Box:
    """Copy each box that is on the card a second time, so that identity tells which of them is the body."""
    is_repeat = id(box) in met
    met.add(id(box))
    children = tuple([_without_repeats(child, met) for child in box.children])
    if is_repeat or not all(map(is_, children, box.children)):
        return box._replace(children=children)
    return box


def _chosen(boxes: Sequence[Box]) -> Box | None:
    for box in boxes:
        if box.look.continues:
            return box
    texts = [box for box in boxes if box.kind == "text" and box.source]
    return max(texts, key=_length, default=None)


def _length(box: Box) -> int:
    return len(box.content.words)


def _is_among(box: Box, boxes: Sequence[Box]) -> bool:
    return any(other is box for other in boxes)


def _run_around(text: Box, siblings: Sequence[Box]) -> list[Box]:
    """Return a text with the bare texts after it, and with those before it that come from the same loop."""
    first = next(index for index, box in enumerate(siblings) if box is text)
    end = first + 1
    while first and siblings[first - 1].place == text.place:
        first -= 1
    while _is_bare(text) and end < len(siblings) and _is_bare(siblings[end]):
        end += 1
    return list(siblings[first:end])


def _is_bare(box: Box) -> bool:
    """Say whether a box is a text from the content, with no ground or border."""
    return box.kind == "text" and box.source is not None and not (box.look.background or box.look.border)


def _replaced(box: Box, run: Sequence[Box], stand_in: Box) -> Box:
    """Return a box with the stand-in in place of the first of the run, and without the others."""
    if box is run[0]:
        return stand_in
    children = [_replaced(child, run, stand_in) for child in box.children if not _is_among(child, run[1:])]
    if len(children) == len(box.children) and all(map(is_, children, box.children)):
        return box  # the same object, so that it is laid out once for all the trials
    return box._replace(children=tuple(children))
