"""Long text, carried on to further cards.

Each of those cards is the whole template again. One box of it, the body, shows only its share, through a window.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from printkit.base.frames import Frame, TextRun
from printkit.base.limits import MOST_PARTS
from printkit.base.passes import settle
from printkit.base.problems import Fault
from printkit.base.walking import walk
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.box_layout import BoxLayout, largest_scale
from printkit.layout.boxes.surface import TOLERANCE, Side
from printkit.layout.boxes.tree import Tree
from printkit.layout.cards.body_window import OpenedCard, opened, part_mark

_NEAR_ENOUGH = 1.0  # points of room


class DrawnPart(NamedTuple):
    frame: Frame
    side: Side
    box: Box


class _Division(NamedTuple):
    """The body, shared out among cards that say there are `count_shown` of them."""

    parts: list[BoxLayout]
    scale: float
    count_shown: int


class ContinuedCard:
    """`bind` gives the card's box for part n of m, and whether it shows those numbers itself."""

    def __init__(
        self, bind: Callable[[int, int], tuple[Box, bool]], draw: Callable[[Box], tuple[Frame, Side]], tree: Tree
    ) -> None:
        self._bind = bind
        self._draw = draw
        self._tree = tree
        self._cards: dict[tuple[int, int], OpenedCard] = {}

    def sides(self, most: int | None) -> list[DrawnPart]:
        """Draw each card that the text takes, or none if there is no text to carry on.

        With `most`, the last of that many takes all that is left, and may overflow.
        """
        first, _ = self._bind(1, 2)
        if opened(first) is None:
            return []
        # The cards print their own count, which can change how much room they have.
        division = settle(2, partial(self._attempt, most), "the number of cards that this takes")
        if len(division.parts) == 1:
            division = self._as_one_card() or division
        drawn = []
        for number, part in enumerate(division.parts, 1):
            box, window, _ = self._card(number, division.count_shown)
            window.part = part
            window.scale = division.scale
            window.wanted_height = window.height
            frame, side = self._draw(box)
            drawn.append(DrawnPart(frame, side, box))
        return drawn

    def _as_one_card(self) -> _Division | None:
        """Fit the body on a card that promises no second one, if it has room there too."""
        if opened(self._bind(1, 1)[0]) is None:
            return None
        division, _ = self._attempt(1, 1)
        return division if self._cards_needed(division.parts, 1, division.scale) == 1 else None

    def _attempt(self, most: int | None, count: int) -> tuple[_Division, int]:
        """Divide the body among cards that say there are `count`, and return that with the count that it came to."""
        first = self._card(1, count)
        body = self._tree.layout(first.body, first.window.floor)

        def cards_needed(scale: float) -> int:
            return self._cards_needed(self._flowed(body, count, most, scale), count, scale)

        # Text shrinks only if that saves a card, and then by as little as it can.
        scale = 1.0
        parts = self._flowed(body, count, most, scale)
        fewest = cards_needed(0.0) if body.shrinks else len(parts)
        if fewest < self._cards_needed(parts, count, scale):
            scale = largest_scale(lambda smaller: cards_needed(smaller) <= fewest, scale)
            parts = self._flowed(body, count, most, scale)
        division = _Division(parts, scale, count)
        if len(parts) > 1:
            return division, len(parts)
        return division, count

    def _cards_needed(self, parts: Sequence[BoxLayout], count: int, scale: float) -> int:
        """Count the parts, and one more if the last overflows."""
        window = self._card(len(parts), count).window
        if parts[-1].height(window.width, scale) > window.height + TOLERANCE:
            return len(parts) + 1
        return len(parts)

    def _flowed(self, body: BoxLayout, count: int, most: int | None, scale: float) -> list[BoxLayout]:
        """Fill each card's window in turn, and return the part of the body that each holds."""
        parts: list[BoxLayout] = []
        rest: BoxLayout | None = body
        while rest:
            number = len(parts) + 1
            if number > MOST_PARTS:
                raise Fault(f"this takes more than {MOST_PARTS} cards", "shorten it, or give its box more room")
            window = self._card(number, count).window
            if number == most or rest.height(window.width, scale) <= window.height + TOLERANCE:
                return [*parts, rest]
            head, tail = rest.split(window.width, window.height, scale, insist=True)
            if head and head.height(window.width, scale) > window.height + TOLERANCE:  # not even a line fits
                return [*parts, rest]
            if head:
                parts.append(head)
            rest = tail
        return parts

    def _card(self, number: int, count: int) -> OpenedCard:
        """Return one of the cards, with a window that has been measured."""
        if (number, count) not in self._cards:
            count_shown = max(number, count)
            bound, shows_numbers = self._bind(number, count_shown)
            card = opened(bound)
            if card is None:
                raise Fault(f"card {number} of this has no box for the text to go on in", "give one continues: true")
            if not shows_numbers and count_shown > 1:
                card.window.mark = part_mark(card.body, number, count_shown)
            self._open_widest(card)
            self._cards[number, count] = card
        return self._cards[number, count]

    def _open_widest(self, card: OpenedCard) -> None:
        """Give the window the most room that the rest of the card can spare without overflowing or shrinking."""
        window = card.window
        # 1. Draw the card with a window that asks for nothing. This is how the rest of it should stay.
        frame, side = self._draw(card.box)
        usual_sizes = _type_sizes(frame)
        usual_misfits = len(side.misfits)
        best_width = window.width
        best_height = window.height

        # 2. Ask for the card's whole height. That, less what then overflows, is the first guess.
        whole_height = side.height
        window.wanted_height = whole_height
        _, side = self._draw(card.box)
        excess = max((misfit.amount for misfit in side.misfits if misfit.kind == "tall"), default=0.0)
        trial = whole_height - excess

        # 3. Try that, and then halve the gap between the most that was spared and the least that was too much.
        too_much = whole_height
        while too_much - best_height > _NEAR_ENOUGH and trial > best_height:
            window.wanted_height = trial
            frame, side = self._draw(card.box)
            is_unharmed = len(side.misfits) <= usual_misfits and _type_sizes(frame) == usual_sizes
            if is_unharmed and window.height >= trial - TOLERANCE:
                best_width = window.width
                best_height = window.height
                if too_much == whole_height:  # the first guess was right, and any more would overflow
                    break
            else:
                too_much = trial
            trial = (best_height + too_much) / 2
        window.width = best_width
        window.height = best_height


def _type_sizes(frame: Frame) -> list[float]:
    return [item.size for _, _, item in walk(frame) if isinstance(item, TextRun)]
