"""The names that an expression can spell, and what else is settled by where it is written."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from printkit.content.context import GameContext
from printkit.content.editions.edition import Translator

UNDEFINED = object()  # for a name that a scope lacks; not None, which a name may stand for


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
        return self.copied_to(Scope(self), names)

    def copied_to(self, scope: "Scope", names: Mapping[str, object] | None = None) -> "Scope":
        """Finish a copy of this scope's names, with more names and with all that is not a name."""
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
        scope = self.inner()
        scope.add_defaults(names)
        return scope

    def add_defaults(self, names: Mapping[str, object]) -> None:
        for name in names:
            if name not in self:
                self[name] = names[name]

    def slot_boxes(self, style: object) -> Sequence[Any]:
        """Give the boxes that fill the nearest slot."""
        if self.slot is None:
            return ()
        return self.slot(style)


class ScopeWatch:
    """Learns which of a scope's names some work uses, in that scope or in any that is made from it."""

    def __init__(self, scope: Scope) -> None:
        self.names: set[str] = set()
        self.has_filled_slot = False
        self._scope = scope

    def scope(self) -> Scope:
        """Make the scope to do the work in."""
        watched = _WatchedScope(self._scope)
        watched.watches = (self,)
        if isinstance(self._scope, _WatchedScope):
            watched.watches += self._scope.watches
        return self._scope.copied_to(watched)

    def note_name(self, name: str, value: object) -> None:
        """Note a name, unless the work has hidden it with one of its own."""
        if dict.get(self._scope, name, UNDEFINED) is value:
            self.names.add(name)

    def note_slot(self, slot: object) -> None:
        """Note that a slot is filled, unless it is the slot of a part that the work itself uses."""
        if self._scope.slot is slot:
            self.has_filled_slot = True


class _WatchedScope(Scope):
    __slots__ = ("watches",)
    watches: tuple[ScopeWatch, ...]

    def get(self, name: str, default: Any = None, /) -> Any:
        value = dict.get(self, name, UNDEFINED)
        for watch in self.watches:
            watch.note_name(name, value)
        return default if value is UNDEFINED else value

    def __getitem__(self, name: str) -> Any:
        self.get(name)
        return super().__getitem__(name)

    def inner(self, names: Mapping[str, object] | None = None) -> Scope:
        scope = _WatchedScope(self)
        scope.watches = self.watches
        return self.copied_to(scope, names)

    def slot_boxes(self, style: object) -> Sequence[Any]:
        for watch in self.watches:
            watch.note_slot(self.slot)
        return super().slot_boxes(style)


Evaluate = Callable[[Scope], Any]
