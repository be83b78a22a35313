"""The allowance of work that stops expressions and loops which would run or grow without end."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from printkit.base.limits import MOST_ITEMS, MOST_NESTING, MOST_STEPS, STEPS_FOR_EACH_CARD
from printkit.base.problems import AlreadyReported, Fault

LOOP_TURN = 20  # steps
LARGEST_NUMBER = 10**18
_CHARACTERS_IN_AN_ITEM = 20
_HOLDERS = (list, tuple, dict)

_Charged = TypeVar("_Charged")


class Exhausted(Fault):
    """No later expression will run, so this must reach the user as an error."""


class Budget:
    """The steps that a game's expressions may still take.

    Each card brings steps of its own, which are handed out as cards are worked on. So a runaway is stopped as soon in
    a large game as in a small one.
    """

    def __init__(self) -> None:
        self.left = MOST_STEPS
        self._reserve = 0
        self._bill: list[int] | None = None

    @property
    def is_spent(self) -> bool:
        return self.left < 0

    def allow_for(self, cards: int) -> None:
        self._reserve += cards * STEPS_FOR_EACH_CARD

    def turn_to_a_card(self) -> None:
        if self.left >= 0:
            steps = min(STEPS_FOR_EACH_CARD, self._reserve, MOST_STEPS - self.left)
            if self._bill is not None:
                self._bill[-1] -= self.left
                self._bill.append(self.left + steps)
            self._reserve -= steps
            self.left += steps

    def billed(self, work: Callable[[], _Charged]) -> tuple[_Charged, list[int]]:
        """Do the work, and list the steps that it took before, between and after its turns to a card."""
        self._bill = bill = [self.left]
        try:
            return work(), bill
        finally:
            bill[-1] -= self.left
            self._bill = None

    def pays(self, bill: Sequence[int]) -> bool:
        """Charge for work that another process did, unless it would have run out here."""
        before = self.left, self._reserve
        for turn, steps in enumerate(bill):
            if turn:
                self.turn_to_a_card()
            self.left -= steps
            if self.left < 0:
                self.left, self._reserve = before
                return False
        return True

    def spend(self, steps: int) -> None:
        if self.left < 0:
            raise AlreadyReported
        self.left -= steps
        if self.left < 0:
            raise Exhausted("this takes too much work to finish", "look for a loop in a loop, or a very long range")

    def admit(self, value: _Charged) -> _Charged:
        """Charge for a value that an expression has just made, and refuse one that is too big."""
        if isinstance(value, str):
            self.spend(1 + item_count(value) // _CHARACTERS_IN_AN_ITEM)
        elif isinstance(value, _HOLDERS):
            self.spend(1 + item_count(value))
        elif isinstance(value, int | float) and not abs(value) <= LARGEST_NUMBER:
            raise Fault("this makes a number that is too large")
        return value


def refuse_over(size: float) -> None:
    if size > MOST_ITEMS:
        raise Fault(f"this makes a list or text of more than {MOST_ITEMS:,} items")


def item_count(value: object, depth: int = 0) -> int:
    """Count the items that a value holds at every depth. Twenty characters in a list count as one."""
    if isinstance(value, str):
        size = len(value)
        if depth:
            size = 1 + size // _CHARACTERS_IN_AN_ITEM
        refuse_over(size)
        return size
    if not isinstance(value, _HOLDERS):
        return 1
    if depth > MOST_NESTING:
        raise Fault(f"this nests lists more than {MOST_NESTING} deep")
    items = value.values() if isinstance(value, dict) else value
    size = 0
    for item in items:
        if isinstance(item, str):
            size += 1 + len(item) // _CHARACTERS_IN_AN_ITEM
        elif isinstance(item, _HOLDERS):
            size += item_count(item, depth + 1)
        else:
            size += 1
        if size > MOST_ITEMS:
            refuse_over(size)
    return 1 + size
