"""Long text, carried on to further cards.

Each of those cards is the whole template again. One box of it, the body, shows only its share.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from printkit.base.frames import Frame, TextRun
from printkit.base.limits import MOST_PARTS
from printkit.base.passes import settle
from printkit.base.problems import Fault
from printkit.base.walking import walk
from printkit.content.richtext.markup import parse_plain
from printkit.layout.boxes.box import PLAIN, Box, Content, Look
from printkit.layout.boxes.box_layout import SCALE_STEPS, BoxLayout
from printkit.layout.boxes.surface import TOLERANCE, Side, Surface
from printkit.layout.boxes.tree import Tree
from printkit.layout.kinds.column import ColumnBox
from printkit.layout.kinds.text import TextBox
from printkit.template.measures import FILL, Extent
from printkit.template.text_style import SMALLEST_TYPE

_NEAR_ENOUGH = 1.0  # points of room


@dataclass(eq=False)
class _Window(Content):
    """It stands where the body was, asks for a height, and remembers what it was given."""

    wanted: float = 0.0
    part: BoxLayout | None = None
    scale: float = 1.0
    mark: Box | None = None  # "2/3", at its foot
    floor: float | None = None
    room: tuple[float, float] = field(default=(0.0, 0.0))

    def layout(self, box: Box, floor: float | None, tree: Tree, parent: str) -> BoxLayout:
        self.floor = floor
        return _WindowLayout(box, self, self.mark and tree.layout(self.mark))


class _WindowLayout(BoxLayout):
    only_holds = True

    def __init__(self, box: Box, window: _Window, mark: BoxLayout | None) -> None:
        super().__init__(box, None)
        self._window = window
        self._mark = mark

    def _foot(self, width: float) -> float:
        return self._mark.height(width, 1.0) if self._mark else 0.0

    def inner_widths(self, scale: float) -> tuple[float, float]:
        return 0.0, 1e6

    def inner_height(self, width: float, scale: float) -> float:
        return self._window.wanted + self._foot(width)

    def arrange(self, surface: Surface, x: float, y: float, width: float, height: float, scale: float) -> None:
        window = self._window
        foot = self._foot(width)
        window.room = width, height - foot
        if window.part:
            needed = window.part.height(width, window.scale)
            window.part.place(surface, x, y, width, min(needed, height - foot), window.scale)
        if self._mark:
            self._mark.place(surface, x, y + height - foot, width, foot, 1.0)


class ContinuedCard:
    """`bind` gives the card's box for part n of m, and whether it shows those numbers itself."""

    def __init__(
        self, bind: Callable[[int, int], tuple[Box, bool]], draw: Callable[[Box], tuple[Frame, Side]], tree: Tree
    ) -> None:
        self._bind = bind
        self._draw = draw
        self._tree = tree
        self._cards: dict[tuple[int, int], tuple[Box, _Window, Box]] = {}

    def sides(self, most: int | None) -> list[tuple[Frame, Side, Box]]:
        """With `most`, the last takes all that is left, and may overflow. Nothing, if there is no text to carry on."""
        if _with_window(self._bind(1, 2)[0], _Window()) is None:
            return []
        parts, scale, count = settle(2, partial(self._attempt, most), "the number of cards that this takes")
        drawn = []
        for number, part in enumerate(parts, 1):
            box, window, _ = self._card(number, count)
            window.part = part
            window.scale = scale
            window.wanted = window.room[1]
            drawn.append((*self._draw(box), box))
        return drawn

    def _attempt(self, most: int | None, count: int) -> tuple[tuple[list[BoxLayout], float, int], int]:
        _, window, whole = self._card(1, count)
        body = self._tree.layout(whole, window.floor)
        flowed = partial(self._flowed, body, count, most)
        best = SCALE_STEPS
        parts = flowed(1.0)
        fewest = self._length(flowed(0.0), 0.0, count) if body.shrinks else len(parts)
        if fewest < self._length(parts, 1.0, count):  # shrinking saves a card, so find the least that does
            best = 0
            failing = SCALE_STEPS
            while failing - best > 1:
                middle = (best + failing) // 2
                fits = self._length(flowed(middle / SCALE_STEPS), middle / SCALE_STEPS, count) <= fewest
                best, failing = (middle, failing) if fits else (best, middle)
            parts = flowed(best / SCALE_STEPS)
        return (parts, best / SCALE_STEPS, count), len(parts) if len(parts) > 1 else count

    def _length(self, parts: Sequence[BoxLayout], scale: float, count: int) -> int:
        """One more if the last overflows."""
        width, height = self._card(len(parts), count)[1].room
        return len(parts) + (parts[-1].height(width, scale) > height + TOLERANCE)

    def _flowed(self, body: BoxLayout, count: int, most: int | None, scale: float) -> list[BoxLayout]:
        parts: list[BoxLayout] = []
        rest: BoxLayout | None = body
        while rest:
            if len(parts) >= MOST_PARTS:
                raise Fault(f"this takes more than {MOST_PARTS} cards", "shorten it, or give its box more room")
            width, height = self._card(len(parts) + 1, count)[1].room
            if len(parts) + 1 == most or rest.height(width, scale) <= height + TOLERANCE:
                return [*parts, rest]
            head, tail = rest.split(width, height, scale, insist=True)
            if head and head.height(width, scale) > height + TOLERANCE:  # not even a line fits
                return [*parts, rest]
            parts = [*parts, *filter(None, [head])]
            rest = tail
        return parts

    def _card(self, number: int, count: int) -> tuple[Box, _Window, Box]:
        """The card with a window that has been measured, and the body that was there."""
        if (number, count) not in self._cards:
            bound, shows_numbers = self._bind(number, max(number, count))
            window = _Window()
            found = _with_window(bound, window)
            if found is None:
                raise Fault(f"card {number} of this has no box for the text to go on in", "give one continues: true")
            box, body = found
            window.mark = None if shows_numbers else _mark(body, number, max(number, count))
            self._measure(box, window)
            self._cards[number, count] = box, window, body
        return self._cards[number, count]

    def _measure(self, box: Box, window: _Window) -> None:
        """The most room that the rest of the card can spare, without overflowing or shrinking its own text."""
        frame, side = self._draw(box)
        sizes = _type_sizes(frame)
        faults = len(side.misfits)
        room = window.room
        too_much = window.wanted = side.height
        excess = max((one.amount for one in self._draw(box)[1].misfits if one.kind == "tall"), default=0.0)
        trial = too_much - excess
        while too_much - room[1] > _NEAR_ENOUGH and trial > room[1]:
            window.wanted = trial
            frame, side = self._draw(box)
            if len(side.misfits) <= faults and _type_sizes(frame) == sizes and window.room[1] >= trial - TOLERANCE:
                too_much = trial if too_much == side.height else too_much
                room = window.room
            else:
                too_much = trial
            trial = (room[1] + too_much) / 2
        window.room = room


def _type_sizes(frame: Frame) -> list[float]:
    return [item.size for _, _, item in walk(frame) if isinstance(item, TextRun)]


def _mark(body: Box, number: int, count: int) -> Box:
    like = max(_boxes(body), key=lambda box: len(box.content.words)).style
    style = like._replace(size=max(SMALLEST_TYPE, min(like.size * 0.8, 8.0)), align="right", case="typed", leading=1.5)
    return Box("text", PLAIN, style, body.place, TextBox(parse_plain(f"{number}/{count}", None)))


def _boxes(box: Box) -> Iterator[Box]:
    yield box
    for child in () if box.kind == "text" else box.children:
        yield from _boxes(child)


def _with_window(card: Box, window: _Window) -> tuple[Box, Box] | None:
    """The card with the window in place of its body, and that body.

    The body is the box that says so. Failing that, it is the longest text, with the bare texts that follow it.
    """
    boxes = list(_boxes(card))
    texts = (box for box in boxes if box.kind == "text" and box.source)
    chosen = next((box for box in boxes if box.look.continues), None)
    chosen = chosen or max(texts, key=lambda box: len(box.content.words), default=None)
    if chosen is None:
        return None
    parent = next((box for box in boxes if any(child is chosen for child in box.children)), None)
    run = [chosen]
    if parent and isinstance(parent.content, ColumnBox) and not chosen.look.continues:
        run = _run_around(chosen, parent.children)
    if parent and isinstance(parent.content, ColumnBox) and run[1:]:
        inner = tuple(box._replace(look=box.look._replace(height=None)) for box in run)
        body = Box("column", PLAIN, chosen.style, chosen.place, ColumnBox(parent.content.gap), inner)
        look = Look(height=FILL)
    else:
        body = chosen._replace(look=Look(shrink_to=chosen.look.shrink_to))
        look = chosen.look
        look = look._replace(height=look.height or Extent(fill=1.0), keep_together=False, keep_with_next=False)
    stand_in = Box("text", look, chosen.style, chosen.place, window, (), chosen.source)
    return _replaced(card, run, stand_in), body


def _run_around(text: Box, siblings: Sequence[Box]) -> list[Box]:
    """The texts before it count too if they come from the same loop."""

    def is_bare(box: Box) -> bool:
        return box.kind == "text" and box.source is not None and not (box.look.background or box.look.border)

    first = last = next(index for index, box in enumerate(siblings) if box is text)
    while first and siblings[first - 1].place == text.place:
        first -= 1
    while is_bare(text) and last + 1 < len(siblings) and is_bare(siblings[last + 1]):
        last += 1
    return list(siblings[first : last + 1])


def _replaced(box: Box, run: Sequence[Box], stand_in: Box) -> Box:
    if box is run[0]:
        return stand_in
    kept = (child for child in box.children if not any(child is other for other in run[1:]))
    return box._replace(children=tuple(_replaced(child, run, stand_in) for child in kept)) if box.children else box
