"""The names that an expression can spell, and what else is settled by where it is written."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from printkit.content.context import GameContext
from printkit.content.editions.edition import Translator


class Scope(dict[str, Any]):
    """Make the first with `Scope.of`, and the others from it with `inner`."""

    __slots__ = ("context", "depth", "functions", "is_printed", "slot", "translator")
    context: GameContext
    translator: Translator | None  # of an expression's own words
    functions: Mapping[str, Callable[..., object]]  # beside the usual ones, such as a theme's colour helpers
    slot: Callable[[Any], Sequence[Any]] | None  # gives the nearest slot's boxes, for the text style there
    depth: int  # how many parts it is inside
    is_printed: bool  # whether results are only printed, so that an edition may sort them by its own words

    @classmethod
    def of(cls, context: GameContext) -> "Scope":
        """Make a scope that has no names."""
        scope = cls()
        scope.context = context
        scope.translator = None
        scope.functions = {}
        scope.slot = None
        scope.depth = 0
        scope.is_printed = False
        return scope

    def inner(self, names: Mapping[str, object] | None = None) -> "Scope":
        """Make a copy in which these names hide any others."""
        scope = Scope(self)
        if names:
            scope.update(names)
        scope.context = self.context
        scope.translator = self.translator
        scope.functions = self.functions
        scope.slot = self.slot
        scope.depth = self.depth
        scope.is_printed = self.is_printed
        return scope

    def with_defaults(self, names: Mapping[str, object]) -> "Scope":
        """Make a copy with these names too, where they yield to its own."""
        return self.inner({**names, **self})


Evaluate = Callable[[Scope], Any]
