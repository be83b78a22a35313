"""Boxes that are made once, and handed to every card that would make the same.

Values are told apart by their identity, so a text's place and translation never pass from one card to another. Each
result holds its values, so that no other object can come to have their identities. Kept work is replayed: it reads,
remarks and costs all that it would have. Work that reports a problem or leaves something out is never kept.
"""

from collections.abc import Callable, Hashable, Sequence
from itertools import repeat
from typing import NamedTuple

from printkit.base.context import Context
from printkit.base.limits import MOST_BOXES
from printkit.base.memo import Recorded
from printkit.base.problems import AlreadyReported, Fault
from printkit.base.reads import OMISSION
from printkit.content.expressions.scope import UNDEFINED, Scope, ScopeWatch
from printkit.layout.boxes.box import Box
from printkit.template.text_style import TextStyle

Bind = Callable[[Scope, TextStyle], Sequence[Box]]

# Keeping starts with this credit. A result that comes again earns one and a new one costs one, and at 0 it stops.
_FIRST_CREDIT = 16
_MOST_KEPT = 256  # for one box of a template


class BoxAllowance:
    """How many more boxes the card or the sheet in hand may have."""

    def __init__(self) -> None:
        self.start(MOST_BOXES)

    def start(self, most: int) -> None:
        self.left = most
        self._most = most

    @property
    def used(self) -> int:
        return self._most - self.left

    def refusal(self) -> Exception:
        if self.left != -1:  # only the first box beyond the limit says so
            return AlreadyReported()
        hint = "split a very long table into several files, or look for a loop in a loop"
        return Fault(f"this makes more than {self._most:,} boxes", hint)


class _KeptBoxes(NamedTuple):
    values: Sequence[object]
    boxes: Recorded[Sequence[Box]]
    steps: int = 0  # of the budget
    box_count: int = 0  # of the allowance


class KeptByNames:
    """Binds one box of a template, unless each name that it uses stands for what it did on an earlier card.

    It learns the names by watching, so those in its parts and its translations count too.
    """

    def __init__(self, bind: Bind, context: Context, allowance: BoxAllowance) -> None:
        self.bind: Bind = self._bind_or_repeat  # or the plain function, once keeping has stopped
        self._bind_anew = bind
        self._memo = context.memo
        self._budget = context.budget
        self._allowance = allowance
        self._names: set[str] = set()
        self._met: dict[Hashable, Sequence[object]] = {}
        self._kept: dict[Hashable, _KeptBoxes] = {}
        self._credit = _FIRST_CREDIT

    def _bind_or_repeat(self, scope: Scope, style: TextStyle) -> Sequence[Box]:
        values = (style, *map(scope.get, self._names, repeat(UNDEFINED)))
        key = (scope.depth, *map(id, values))
        kept = self._kept.get(key)
        if kept is None:
            # It is kept only when it comes again. By then, steps that are paid once for a deck have been paid.
            if key in self._met:
                return self._bind_and_keep(scope, style, key, values)
            self._meet(key, values)
            return self._bind_anew(scope, style)
        if kept.steps > self._budget.left or kept.box_count > self._allowance.left:
            return self._bind_anew(scope, style)  # which reports the very box that passes the limit
        self._credit += 1
        self._budget.left -= kept.steps
        self._allowance.left -= kept.box_count
        return self._memo.replay(kept.boxes)

    def _meet(self, key: Hashable, values: Sequence[object]) -> None:
        if len(self._met) >= _MOST_KEPT:
            self._forget()
        self._met[key] = values
        self._credit -= 1
        if self._credit <= 0:
            self._stop()

    def _bind_and_keep(self, scope: Scope, style: TextStyle, key: Hashable, values: Sequence[object]) -> Sequence[Box]:
        watch = ScopeWatch(scope)
        steps_before = self._budget.left
        boxes_before = self._allowance.left
        bound = self._memo.record(lambda: self._bind_anew(watch.scope(), style))
        if watch.has_filled_slot:  # what comes through a slot depends on the names of another scope
            self._stop()
        elif not watch.names <= self._names:
            self._names |= watch.names
            self._forget()
        elif key in self._met and _is_sound(bound):
            steps = max(0, steps_before - self._budget.left)
            self._kept[key] = _KeptBoxes(values, bound, steps, boxes_before - self._allowance.left)
        return self._memo.replay(bound)

    def _forget(self) -> None:
        self._met.clear()
        self._kept.clear()

    def _stop(self) -> None:
        self.bind = self._bind_anew
        self._forget()


class KeptByParts:
    """Makes one box of a template, unless it was made before from the very same keys and contents.

    So a box whose colour is worked out for each card is still one object for all the cards of that colour.
    """

    def __init__(self, context: Context) -> None:
        self.credit = _FIRST_CREDIT  # once it has none, its caller makes each box directly
        self._memo = context.memo
        self._kept: dict[Hashable, _KeptBoxes] = {}

    def get(self, parts: Sequence[object], make: Callable[[], Box]) -> Sequence[Box]:
        key = tuple(map(id, parts))
        if kept := self._kept.get(key):
            self.credit += 1
            return self._memo.replay(kept.boxes)
        made: Recorded[Sequence[Box]] = self._memo.record(lambda: (make(),))
        if _is_sound(made):
            self._kept[key] = _KeptBoxes(parts, made)
        self.credit -= 1
        if self.credit <= 0 or len(self._kept) > _MOST_KEPT:
            self._kept.clear()
        return self._memo.replay(made)


def _is_sound(made: Recorded[Sequence[Box]]) -> bool:
    return not made.problems and OMISSION not in made.remarks
