"""The one memo. It records what a piece of work read, and reuses the result while those inputs are unchanged.

A run is one reading of a game. A build makes one run, and the preview makes one for each save.

No input changes during a run, so `get` needs only a key. To reuse work from one run to the next, the preview gives
each run's memo the same `Store`. There are three ways to keep work in it:

- `lasting` keeps one result, such as a parsed file.
- `each` keeps a result for each item of a list, such as the entries of a deck.
- `exchange` hands results on for a caller that has rules of its own for when they hold, as laid-out cards have.

Work that is reused is replayed: it reads, remarks and reports all that it did the first time.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from itertools import repeat
from typing import Any, Generic, NamedTuple, TypeVar

from printkit.base.problems import Problem, Problems
from printkit.base.reads import OMISSION, Log, Read, Remarks

_Made = TypeVar("_Made")
_NO_READS: frozenset[Read] = frozenset()
_NO_REMARKS: Remarks = {}
_NOT_KEPT: Any = object()

WorkName = tuple[str, str]  # a kind of work, and the file or the component that it is done for


class Recorded(NamedTuple, Generic[_Made]):
    """A result, with all that the work reported, read and remarked."""

    value: _Made
    problems: tuple[Problem, ...]
    reads: frozenset[Read]
    remarks: Remarks

    @property
    def has_failed(self) -> bool:
        """Tell whether it met an error. What would mend that, such as a missing file, may not be among its reads."""
        return OMISSION in self.remarks or any(problem.severity == "error" for problem in self.problems)


class Inputs:
    """The state of some inputs when they were read. Results that read the same share one, so it is checked once."""

    __slots__ = ("are_unchanged", "checked_in", "states")

    def __init__(self, states: dict[Read, object], run: object) -> None:
        self.states = states
        self.checked_in = run  # the run that `are_unchanged` holds for
        self.are_unchanged = True


class _LastingResult(NamedTuple):
    result: Recorded[Any]
    inputs: Inputs


class _ResultsForEach(NamedTuple):
    subjects: Sequence[object]  # which are held so that no other object can take the id of one
    by_id: dict[int, Any]


class _KeptWork(NamedTuple):
    given: object  # what the work depends on, beside what it reads
    results: Any


class _MovedValue(NamedTuple):
    later: object  # which is held so that no other object can take its id
    earlier: object


Store = dict[WorkName, _KeptWork]


class Memo:
    def __init__(self, log: Log, problems: Problems, store: Store | None = None) -> None:
        """Start a run. With no `store`, as in a build, nothing outlasts it and no input's state is looked at."""
        self.keeps = store is not None
        self._log = log
        self._problems = problems
        self._results: dict[Hashable, dict[Hashable, Recorded[Any]]] = defaultdict(dict)  # by owner, and then by key
        self._store = {} if store is None else store
        self._run = object()
        self._watchers: dict[str, Callable[[Read], object]] = {}
        self._states: dict[Read, object] = {}  # in this run
        self._inputs: dict[frozenset[Read], Inputs] = {}
        self._moves: dict[int, _MovedValue] = {}  # by the id of what has moved

    def record(self, work: Callable[[], _Made]) -> Recorded[_Made]:
        """Do the work. Nothing that it reads, remarks or reports reaches the caller's record, unless it raises."""
        log = self._log
        outer_reads = log.reads
        outer_remarks = log.remarks
        reads = log.reads = set()
        remarks = log.remarks = {}
        found: dict[Problem, None] = {}
        outer_found = self._problems.swap(found)
        try:
            value = work()
        except BaseException:
            outer_found |= found
            outer_reads |= reads
            outer_remarks |= remarks
            raise
        finally:
            log.reads = outer_reads
            log.remarks = outer_remarks
            self._problems.swap(outer_found)
        frozen_reads = frozenset(reads) if reads else _NO_READS
        return Recorded(value, tuple(found), frozen_reads, remarks or _NO_REMARKS)

    def replay(self, recorded: Recorded[_Made]) -> _Made:
        """Give the value, as if the work had been done again here."""
        if recorded.problems:
            self._problems.extend(recorded.problems)
        if recorded.reads:
            self._log.reads |= recorded.reads
        if recorded.remarks:
            self._log.remarks |= recorded.remarks
        return recorded.value

    # Within one run.

    def get(self, owner: Hashable, key: Hashable, work: Callable[[], _Made]) -> _Made:
        """Do the work once in this run. `owner` keeps these keys apart from those of any other work."""
        results = self._results[owner]
        known: Recorded[_Made] | None = results.get(key)
        if known is None:
            known = results[key] = self.record(work)
        return self.replay(known)

    def results_of(self, owner: Hashable) -> dict[Hashable, Recorded[Any]]:
        """Give the owner's results by their keys, for work that must decide which of them to keep."""
        return self._results[owner]

    def forget(self, owner: Hashable) -> None:
        self._results.pop(owner, None)

    # From one run to the next.

    def lasting(self, name: WorkName, given: object, work: Callable[[], _Made]) -> _Made:
        """Do the work, unless an earlier run did it with an equal `given`, and all that it read is unchanged."""
        if not self.keeps:
            return work()
        earlier: _LastingResult | None = self._earlier_results(name, given)
        if earlier and self.are_unchanged(earlier.inputs):
            result: Recorded[_Made] = earlier.result
        else:
            result = self.record(work)
            self._store[name] = _KeptWork(given, _LastingResult(result, self.inputs(result.reads)))
        return self.replay(result)

    def last_value(self, name: WorkName) -> Any:
        """Give what `lasting` last made under this name, however out of date, so that it can be patched."""
        earlier = self._store.get(name)
        if earlier is None:
            return None
        return earlier.results.result.value

    def each(
        self,
        name: WorkName,
        given: object,
        subjects: Sequence[object],
        work: Callable[[int], _Made],
        has_places: bool = True,
    ) -> list[_Made]:
        """Do the work for the index of each subject, unless an earlier run did it for that very object.

        A result is kept only if the work read, remarked and reported nothing. One that has no places in it also
        serves for a subject that has moved.
        """
        if not self.keeps:
            return [work(index) for index in range(len(subjects))]
        earlier: _ResultsForEach = self._earlier_results(name, given) or _ResultsForEach((), {})

        # 1. Take the results for the subjects that are the very same. Most are, so this has no loop of its own.
        ids = list(map(id, subjects))
        values = list(map(earlier.by_id.pop, ids, repeat(_NOT_KEPT)))
        to_keep = dict(zip(ids, values, strict=True))
        lacking = [index for index, value in enumerate(values) if value is _NOT_KEPT]

        # 2. Each of the others is new, or has moved.
        for index in lacking:
            origin = self.origin_of(subjects[index])
            before_it_moved = earlier.by_id.pop(id(origin), _NOT_KEPT)
            if before_it_moved is _NOT_KEPT:
                result = self.record(partial(work, index))
                values[index] = self.replay(result)
                if result.problems or result.reads or result.remarks:
                    to_keep.pop(ids[index], None)
                    continue
            elif has_places:
                values[index] = work(index)
                self.note_move(values[index], before_it_moved)
            else:
                values[index] = before_it_moved
            to_keep[ids[index]] = values[index]
        self._store[name] = _KeptWork(given, _ResultsForEach(subjects, to_keep))
        return values

    def exchange(self, name: WorkName, given: object, results: _Made) -> _Made | None:
        """Keep this run's results, which may be filled in later. Give the last run's, if they had an equal `given`."""
        if not self.keeps:
            return None
        earlier: _Made | None = self._earlier_results(name, given)
        self._store[name] = _KeptWork(given, results)
        return earlier

    def _earlier_results(self, name: WorkName, given: object) -> Any:
        earlier = self._store.get(name)
        if earlier and earlier.given == given:
            return earlier.results
        return None

    def stop_keeping(self) -> None:
        """End this run's use of the store, which then belongs to the next."""
        self.keeps = False
        self._store = {}
        self._watchers = {}
        self._states = {}
        self._inputs = {}
        self._moves = {}

    # What has changed since an earlier run.

    def note_move(self, later: object, earlier: object) -> None:
        """Say that `later` is the same as `earlier` but for its places, as an entry is when a line is added above."""
        self._moves[id(later)] = _MovedValue(later, earlier)

    def origin_of(self, subject: object) -> object:
        """Give what this was before it moved, or itself if it has not."""
        move = self._moves.get(id(subject))
        return move.earlier if move else subject

    def watch(self, kind: str, state_of: Callable[[Read], object]) -> None:
        """Say how to find the state of one kind of input. Work that reads any other kind is never reused."""
        self._watchers[kind] = state_of

    def inputs(self, reads: frozenset[Read]) -> Inputs:
        """Note the state that these inputs are in."""
        if reads not in self._inputs:
            self._inputs[reads] = Inputs({read: self._state(read) for read in reads}, self._run)
        return self._inputs[reads]

    def are_unchanged(self, inputs: Inputs) -> bool:
        if inputs.checked_in is not self._run:
            inputs.are_unchanged = all(self._state(read) == state for read, state in inputs.states.items())
            inputs.checked_in = self._run
        return inputs.are_unchanged

    def _state(self, read: Read) -> object:
        if read not in self._states:
            watcher = self._watchers.get(read.kind)
            if watcher is None:
                return object()  # which is like no other
            self._states[read] = watcher(read)
        return self._states[read]
