"""The one loop for what is known only after layout, such as page numbers, credits and shared type sizes."""

from collections.abc import Callable
from typing import TypeVar

from printkit.base.limits import MOST_PASSES
from printkit.base.problems import Fault

_Guess = TypeVar("_Guess")
_Layout = TypeVar("_Layout")


def settle(guess: _Guess, attempt: Callable[[_Guess], tuple[_Layout, _Guess]], what: str) -> _Layout:
    """Lay out until the result agrees with the guess. `attempt` takes a guess, and says what it came to."""
    for _ in range(MOST_PASSES):
        layout, found = attempt(guess)
        if found == guess:
            return layout
        guess = found
    message = f"{what} still changed after {MOST_PASSES} tries at the layout"
    raise Fault(message, "something printed here changes the value that it shows; give it a fixed size or wording")
