"""What a piece of work read, and what it reported, handed back with its result.

Fields, files and icons are reached from deep inside expressions and templates. Each says so with `note_read`, and
the innermost `recorded` call collects it, so no stage keeps a tally of its own.
"""

from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Generic, Literal, NamedTuple, TypeVar

from printkit.base.problems import Problem, Problems

_Made = TypeVar("_Made")
_Key = TypeVar("_Key", bound=Hashable)


class Read(NamedTuple):
    """A `component` is read when its records are reached as a list or through a reference; "" stands for them all.

    A `late` value is one that is known only after layout. A `blank` is an empty field in the middle of words. A
    `fault` is a value that could not be had, for a reason that has been reported. `words` are a text
    that an edition prints: its context, and then its source. A `drawing` is a card or a page shown as a picture, and a
    field that is read only for that picture is `pictured`. A `quiz` is what has been worked out of a
    whole deck of questions.
    """

    kind: Literal[
        "field",
        "component",
        "file",
        "icon",
        "late",
        "blank",
        "fault",
        "players",
        "words",
        "drawing",
        "pictured",
        "quiz",
    ]
    name: str  # of the component, the file, the icon or the value
    field: str = ""


PLAYERS = Read("players", "")
NUMBER = Read("late", "number")  # of a card in its deck
FAULT = Read("fault", "")
_READS: ContextVar[set[Read] | None] = ContextVar("reads", default=None)


def note_read(read: Read) -> None:
    if (reads := _READS.get()) is not None:
        reads.add(read)


def note_reads(more: Iterable[Read]) -> None:
    if (reads := _READS.get()) is not None:
        reads.update(more)


class Watched(NamedTuple):
    """A value in an expression's scope, whose look-up counts as a read."""

    value: object
    read: Read


@contextmanager
def collecting_reads() -> Iterator[set[Read]]:
    """What is read in the block goes to the caller, and to the enclosing block only if this one fails."""
    outer = _READS.get()
    reads: set[Read] = set()
    token = _READS.set(reads)
    try:
        yield reads
    except BaseException:
        if outer is not None:
            outer |= reads
        raise
    finally:
        _READS.reset(token)


class Recorded(NamedTuple, Generic[_Made]):
    value: _Made
    problems: tuple[Problem, ...]
    reads: frozenset[Read]

    def replayed(self, problems: Problems) -> _Made:
        """The value, as if the work had been done again here."""
        if self.problems:
            problems.extend(self.problems)
        if self.reads and (reads := _READS.get()) is not None:
            reads |= self.reads
        return self.value


def recorded(work: Callable[[], _Made], problems: Problems) -> Recorded[_Made]:
    """Nothing that `work` reads or reports reaches the caller's own record, unless it raises."""
    with collecting_reads() as reads, problems.set_aside() as found:
        return Recorded(work(), tuple(found), frozenset(reads))


class Memo(Generic[_Key, _Made]):
    """A cache for work that reads or reports, so that the hundredth card to need it is told as much as the first."""

    def __init__(self, problems: Problems) -> None:
        self._problems = problems
        self._known: dict[_Key, Recorded[_Made]] = {}

    def get(self, key: _Key, work: Callable[[], _Made]) -> _Made:
        known = self._known.get(key)
        if known is None:
            known = self._known[key] = recorded(work, self._problems)
        return known.replayed(self._problems)
