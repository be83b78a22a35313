"""The one memo. It records what a piece of work read, and reuses the result while those inputs are unchanged.

No input changes during a run, so `get` needs only a key. The preview makes a run for each save, and gives each run's
memo the same `Store`. A result in the store is reused only if each of its inputs is in the state that it was in
before. Reused work is replayed: it reads, remarks and reports all that it did the first time.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from printkit.base.problems import Problem, Problems
from printkit.base.reads import OMISSION, Log, Read, Remarks

_Made = TypeVar("_Made")
_NO_READS: frozenset[Read] = frozenset()
_NO_REMARKS: Remarks = {}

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
        self.checked_in = run
        self.are_unchanged = True


class KeptResult(NamedTuple):
    result: Recorded[Any]
    inputs: Inputs
    subject: Any = None  # what the work was done on, or whatever else its keeper must know


class KeptWork(NamedTuple):
    given: object  # what all of these results depend on, beside what they read
    results: dict[Hashable, KeptResult]


Store = dict[WorkName, KeptWork]


class Memo:
    def __init__(self, log: Log, problems: Problems, store: Store | None = None) -> None:
        """With no `store`, as in a build, nothing outlasts the run and no input's state is ever looked at."""
        self.keeps = store is not None
        self._log = log
        self._problems = problems
        self._results: dict[Hashable, dict[Hashable, Recorded[Any]]] = defaultdict(dict)  # by owner, and then by key
        self._store = {} if store is None else store
        self._run = object()
        self._watchers: dict[str, Callable[[Read], object]] = {}
        self._states: dict[Read, object] = {}
        self._inputs: dict[frozenset[Read], Inputs] = {}

    def record(self, work: Callable[[], _Made]) -> Recorded[_Made]:
        """Do the work. Nothing that it reads, remarks or reports reaches the caller's record, unless it raises."""
        log = self._log
        outer_reads = log.reads
        outer_remarks = log.remarks
        reads = log.reads = set()
        remarks = log.remarks = {}
        try:
            with self._problems.set_aside() as found:
                value = work()
        except BaseException:
            outer_reads |= reads
            outer_remarks |= remarks
            raise
        finally:
            log.reads = outer_reads
            log.remarks = outer_remarks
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

    def watch(self, kind: str, state_of: Callable[[Read], object]) -> None:
        """Say how to find the state of one kind of input. Work that reads any other kind is never reused."""
        self._watchers[kind] = state_of

    def lasting(self, name: WorkName, given: object, work: Callable[[], _Made]) -> _Made:
        """Do the work, unless an earlier run did it with an equal `given`, and all that it read is unchanged."""
        if not self.keeps:
            return work()
        earlier = self._store.get(name)
        if earlier and earlier.given == given and self.are_unchanged(earlier.results[None].inputs):
            result: Recorded[_Made] = earlier.results[None].result
        else:
            result = self.record(work)
            self._store[name] = KeptWork(given, {None: KeptResult(result, self.inputs(result.reads))})
        return self.replay(result)

    def last_value(self, name: WorkName) -> Any:
        """Give what `lasting` last made under this name, however out of date, so that it can be patched."""
        earlier = self._store.get(name)
        if earlier is None:
            return None
        return earlier.results[None].result.value

    def each(
        self, name: WorkName, given: object, subjects: Sequence[object], work: Callable[[int], _Made]
    ) -> list[_Made]:
        """Do the work for the index of each subject. It is reused for the very same subject, if it reported nothing."""
        if not self.keeps:
            return [work(index) for index in range(len(subjects))]
        earlier, now = self.renew(name, given)
        values = []
        for index, subject in enumerate(subjects):
            key = id(subject)  # a kept result holds its subject, so no other can have this id
            kept = earlier.pop(key, None)
            if kept is None or (kept.result.reads and not self.are_unchanged(kept.inputs)):
                result = self.record(partial(work, index))
                kept = KeptResult(result, self.inputs(result.reads), subject)
            result = kept.result
            if not result.problems:
                now.setdefault(key, kept)
            if result.problems or result.reads or result.remarks:
                self.replay(result)
            values.append(result.value)
        return values

    def renew(self, name: WorkName, given: object) -> tuple[dict[Hashable, KeptResult], dict[Hashable, KeptResult]]:
        """Give this work's earlier results, if they had an equal `given`, and an empty place for those of this run."""
        earlier = self._store.get(name)
        now = self._store[name] = KeptWork(given, {})
        if earlier and earlier.given == given:
            return earlier.results, now.results
        return {}, now.results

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

    def stop_keeping(self) -> None:
        """End this run's use of the store, which then belongs to the next."""
        self.keeps = False
        self._store = {}
        self._watchers = {}
        self._states = {}
        self._inputs = {}

    def _state(self, read: Read) -> object:
        if read not in self._states:
            watcher = self._watchers.get(read.kind)
            if watcher is None:
                return object()  # which is like no other
            self._states[read] = watcher(read)
        return self._states[read]
