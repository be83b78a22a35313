"""A deck's fronts, laid out in batches, and on several cores if there are many.

This process starts with the first batch and its workers with the last, and they stop where they meet. A worker also
stops at a batch that has anything to report. That is left to this process, which pays for the workers' steps in the
cards' order too. So a message names the same card, and a limit trips at the same card, however many cores there are.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import chain, islice, pairwise
from math import ceil
from typing import NamedTuple, Protocol

from printkit.base.frames import Frame
from printkit.base.memo import Recorded
from printkit.base.packing import Packer, unpacked
from printkit.base.processes import MOST_CORES, in_workers, start_method
from printkit.content.records import Record
from printkit.layout.cards.sides import CardLayout, LaidSide, sides_of

# Work is counted in plain cards.
_LEAST_BATCH = 40
_MOST_BATCH = 160
_WORTH_A_CORE = 200
_ITEMS_ON_A_PLAIN_CARD = 16
_TO_SPAWN_A_WORKER = 700  # for its imports
_TO_READ_A_CARD = 0.15
_TO_SEND_A_CARD = 0.18
_BATCHES = 50  # for a deck, if it can be. Larger ones are quicker, but one core may wait for another's last
_BATCHES_IN_A_PACK = 8  # which a worker holds at once; each pack sends its words again
_FIRST_CARDS = 8  # laid out before any worker starts, so that templates and fonts are loaded once
_BEGUN = 1

ShareWork = Callable[[int, int], list[bytes]]  # lays out the batches from one index up to another, and packs them
_Batch = Sequence[Record]
_Fronts = list[Recorded[LaidSide]]
_Tasks = list[Callable[[], list[bytes]]]


class FlawFinder(Protocol):
    """The check that every front gets next, which is worth sharing among cores too."""

    def clears(self, frame: Frame) -> bool: ...

    def take_as_clear(self, frame: Frame) -> None: ...

    def forget(self) -> None: ...


class Sharing(NamedTuple):
    cores: int
    judge: FlawFinder
    spawned_work: ShareWork | None  # reads the game, and then calls `spawned_share`
    meanwhile: Callable[[], None]  # other work for this process, which it does while the workers are busy


class _Flags(Protocol):
    """A byte for each batch, which is set once a process has begun it. If two begin the same, only time is lost."""

    def __getitem__(self, index: int, /) -> int: ...

    def __setitem__(self, index: int, value: int, /) -> None: ...


class _SharedBatch(NamedTuple):
    number: int
    fronts: _Fronts
    bill: list[int]
    clear_frames: list[Frame]  # those with no flaws


def lay_out_fronts(records: Sequence[Record], layout: CardLayout, sharing: Sharing | None) -> _Fronts:
    fronts = layout.fronts(records[:_FIRST_CARDS])
    if len(records) <= _FIRST_CARDS:
        return fronts
    weight = _weight(fronts)
    batches = _later_batches(records, weight)
    if sharing and sharing.cores > 1:
        begun, tasks = _tasks_for_workers(batches, weight, layout, sharing)
        if tasks:
            return fronts + _shared_fronts(batches, begun, tasks, layout, sharing)
    for batch in batches:
        fronts += layout.fronts(batch)
    return fronts


def _later_batches(records: Sequence[Record], weight: float) -> list[_Batch]:
    """Divide the cards after the first few. The batches are the same on any number of cores."""
    work = len(records) * weight / _BATCHES
    size = ceil(min(max(work, _LEAST_BATCH), _MOST_BATCH) / weight)
    return [records[start : start + size] for start in range(_FIRST_CARDS, len(records), size)]


def _tasks_for_workers(
    batches: Sequence[_Batch], weight: float, layout: CardLayout, sharing: Sharing
) -> tuple[_Flags, _Tasks]:
    """Make the batches' flags, and a task for each worker that it pays to start."""
    count = sum(map(len, batches))
    work = count * weight
    cores = min(sharing.cores, MOST_CORES, len(batches))
    method = start_method()
    if method == "fork" and work >= 2 * _WORTH_A_CORE:
        from mmap import mmap

        begun = mmap(-1, len(batches))  # which forks share
        sharers = min(cores, int(work / _WORTH_A_CORE))
        return begun, [partial(_packed_share, batches, begun, layout, sharing.judge)] * (sharers - 1)
    if method != "spawn" or sharing.spawned_work is None:
        return bytearray(), []

    # Spawned workers share no memory, so their shares are fixed. They start late, and must send their fronts.
    left = work - _TO_SPAWN_A_WORKER - _TO_READ_A_CARD * count
    sharers = min(cores, int(left / _WORTH_A_CORE))
    if sharers < 2:
        return bytearray(), []
    share = max(1, int(len(batches) * left / work / (sharers + _TO_SEND_A_CARD)))
    ends = [len(batches) - share * after for after in reversed(range(sharers))]
    return _all_begun_but(0, ends[0], batches), [partial(sharing.spawned_work, *pair) for pair in pairwise(ends)]


def _all_begun_but(start: int, end: int, batches: Sequence[_Batch]) -> _Flags:
    begun = bytearray([_BEGUN] * len(batches))
    begun[start:end] = bytes(end - start)
    return begun


def _shared_fronts(
    batches: Sequence[_Batch], begun: _Flags, tasks: _Tasks, layout: CardLayout, sharing: Sharing
) -> _Fronts:
    # 1. Lay out batches here, until a worker has begun the next.
    fronts: _Fronts = []
    done = 0
    with in_workers(tasks) as answers:
        sharing.meanwhile()
        while done < len(batches) and not begun[done]:
            begun[done] = _BEGUN
            own = layout.fronts(batches[done])
            _clear_frames(own, sharing.judge)  # judged now, as the workers are doing, and not after them
            fronts += own
            done += 1
        packs = list(chain.from_iterable(filter(None, answers)))

    # 2. The workers have ended, and given their memory back. Take their batches, and lay out those that they left.
    ready: dict[int, _SharedBatch] = {shared.number: shared for shared in unpacked(packs, layout.context.files.sources)}
    for number in range(done, len(batches)):
        shared = ready.get(number)
        if shared and layout.context.budget.pays(shared.bill):
            fronts += shared.fronts
            for frame in shared.clear_frames:
                sharing.judge.take_as_clear(frame)
        else:
            fronts += layout.fronts(batches[number])
    return fronts


def _clear_frames(fronts: _Fronts, judge: FlawFinder) -> list[Frame]:
    """Judge the fronts that are final, and list the frames that have no flaws."""
    frames = []
    for front in filter(_is_final, fronts):
        for side in sides_of(front.value):
            if judge.clears(side.frame):
                frames.append(side.frame)
    return frames


def _is_final(front: Recorded[LaidSide]) -> bool:
    """Tell whether a front has nothing to report, and will not have to shrink with the other cards."""
    is_faulty = any(problem.severity != "note" for problem in front.problems)
    return not (is_faulty or front.value.scales or any(side.misfits for side in sides_of(front.value)))


def _weight(fronts: Sequence[Recorded[LaidSide]]) -> float:
    """Estimate how many plain cards each of these is worth."""
    items = sum(len(side.frame.items) for front in fronts for side in sides_of(front.value))
    return max(1.0, items / len(fronts) / _ITEMS_ON_A_PLAIN_CARD)


def spawned_share(
    records: Sequence[Record], layout: CardLayout, judge: FlawFinder, start: int, end: int
) -> list[bytes]:
    """Lay out a run of batches in a worker that has read the game for itself."""
    first = layout.fronts(records[:_FIRST_CARDS])  # to be as a fork would have been
    batches = _later_batches(records, _weight(first))
    return _packed_share(batches, _all_begun_but(start, end, batches), layout, judge)


def _packed_share(batches: Sequence[_Batch], begun: _Flags, layout: CardLayout, judge: FlawFinder) -> list[bytes]:
    packer = Packer(layout.context.files.sources)
    shared = _final_batches(batches, begun, layout, judge)
    packs = []
    while pack := packer.packed(islice(shared, _BATCHES_IN_A_PACK)):
        packs.append(pack)
        judge.forget()
    return packs


def _final_batches(
    batches: Sequence[_Batch], begun: _Flags, layout: CardLayout, judge: FlawFinder
) -> Iterator[_SharedBatch]:
    """Lay out the batches that nobody has begun, from the last, until one cannot be given back."""
    before = layout.shared_work
    for number in reversed(range(len(batches))):
        if begun[number]:
            continue
        begun[number] = _BEGUN
        fronts, bill = layout.context.budget.billed(partial(layout.fronts, batches[number]))
        if not all(map(_is_final, fronts)) or layout.shared_work != before:
            return
        yield _SharedBatch(number, fronts, bill, _clear_frames(fronts, judge))
