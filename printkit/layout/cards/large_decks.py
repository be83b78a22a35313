"""A large deck's fronts, laid out on several cores.

A worker takes a share of the cards, and stops at the first that has anything to report. That card and the rest are
left to this process, which also pays for each worker's steps in the cards' order. So a message names the same card,
and a limit trips at the same card, however many cores there are.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice, pairwise
from typing import NamedTuple, Protocol

from printkit.base.frames import Frame
from printkit.base.memo import Recorded
from printkit.base.packing import Packer, unpacked
from printkit.base.processes import in_workers, start_method
from printkit.content.records import Record
from printkit.layout.cards.sides import CardLayout, LaidSide

# Work is counted in plain cards.
_WORTH_A_CORE = 200
_ITEMS_ON_A_PLAIN_CARD = 16
_TO_SPAWN_A_WORKER = 700  # for its imports
_TO_READ_A_CARD = 0.15
_TO_SEND_A_CARD = 0.18
_MEANWHILE = 60
_BATCH = 2500  # fronts that a worker holds at once; each batch sends its words again
_MOST_CORES = 8  # beyond which, taking the fronts back is most of the work
_FIRST_CARDS = 8  # laid out before any worker starts, so that templates and fonts are loaded once

ShareWork = Callable[[int, int], list[bytes]]  # lays out the cards from one index up to another, and packs them


class FlawFinder(Protocol):
    """The check that every front gets next, which is worth sharing among cores too."""

    def clears(self, frame: Frame) -> bool: ...

    def take_as_clear(self, frame: Frame) -> None: ...


class Sharing(NamedTuple):
    cores: int
    judge: FlawFinder
    spawned_work: ShareWork | None  # reads the game, and then calls `spawned_share`
    meanwhile: Callable[[], None]  # other work for this process, which it does while the workers are busy


class _SharedFront(NamedTuple):
    front: Recorded[LaidSide]
    bill: list[int]
    is_clear: bool  # of flaws


def lay_out_fronts(records: Sequence[Record], layout: CardLayout, sharing: Sharing | None) -> list[Recorded[LaidSide]]:
    fronts = [layout.front(record, {}) for record in records[:_FIRST_CARDS]]
    if sharing and sharing.cores > 1 and len(records) > _FIRST_CARDS:
        _add_shared_fronts(fronts, records, layout, sharing)
    fronts += [layout.front(record, {}) for record in records[len(fronts) :]]
    return fronts


def _add_shared_fronts(
    fronts: list[Recorded[LaidSide]], records: Sequence[Record], layout: CardLayout, sharing: Sharing
) -> None:
    """Add the rest of the fronts to the first few, if it pays to share them among workers."""
    # 1. Divide the cards.
    method = start_method()
    work = sharing.spawned_work
    if method == "fork":
        work = partial(_packed_share, records, layout, sharing.judge)
    ends = _ends_of_shares(len(records), _weight(fronts), sharing.cores, method == "spawn")
    if method is None or work is None or len(ends) < 2:
        return

    # 2. Lay out the first share here, while the workers do theirs.
    with in_workers([partial(work, start, end) for start, end in pairwise(ends)]) as answers:
        for record in records[_FIRST_CARDS : ends[0]]:
            front = layout.front(record, {})
            fronts.append(front)
            if _is_final(front):
                _is_clear(front, sharing.judge)  # now, as the workers are doing, and not after them
        sharing.meanwhile()
        shares = list(answers)

    # 3. The workers have ended, and given their memory back. Take their fronts, and lay out those that they left.
    budget = layout.context.budget
    for end in ends[1:]:
        for shared in unpacked(shares.pop(0) or [], layout.context.files.sources):
            if not budget.pays(shared.bill):
                break
            fronts.append(shared.front)
            if shared.is_clear:
                for side in _sides(shared.front):
                    sharing.judge.take_as_clear(side.frame)
        fronts += [layout.front(record, {}) for record in records[len(fronts) : end]]


def _sides(front: Recorded[LaidSide]) -> tuple[LaidSide, ...]:
    return front.value, *front.value.further


def _is_clear(front: Recorded[LaidSide], judge: FlawFinder) -> bool:
    return all(judge.clears(side.frame) for side in _sides(front))


def _is_final(front: Recorded[LaidSide]) -> bool:
    """Tell whether a front has nothing to report, and will not have to shrink with the other cards."""
    is_faulty = any(problem.severity != "note" for problem in front.problems)
    return not (is_faulty or front.value.scales or any(side.misfits for side in _sides(front)))


def _weight(fronts: Sequence[Recorded[LaidSide]]) -> float:
    """Estimate how many plain cards each of these is worth."""
    items = sum(len(side.frame.items) for front in fronts for side in _sides(front))
    return max(1.0, items / len(fronts) / _ITEMS_ON_A_PLAIN_CARD)


def _ends_of_shares(count: int, weight: float, cores: int, is_spawning: bool) -> list[int]:
    """Find where each process's share ends. This one's is first. The others start late, and must send their fronts."""
    head_start = _FIRST_CARDS
    if is_spawning:
        head_start += int((_TO_SPAWN_A_WORKER + _TO_READ_A_CARD * count) / weight)
    rest = count - head_start
    sharers = min(cores, _MOST_CORES, int(rest * weight / _WORTH_A_CORE), rest)
    if sharers < 2:
        return []
    share = int((rest + _MEANWHILE / weight) / (sharers + _TO_SEND_A_CARD))
    share = min(share, rest // (sharers - 1))
    if share == 0:
        return []
    return [count - share * after for after in reversed(range(sharers))]


def spawned_share(
    records: Sequence[Record], layout: CardLayout, judge: FlawFinder, start: int, end: int
) -> list[bytes]:
    """Lay out a share in a worker that has read the game for itself."""
    for record in records[:_FIRST_CARDS]:  # to be as a fork would have been
        layout.front(record, {})
    return _packed_share(records, layout, judge, start, end)


def _packed_share(
    records: Sequence[Record], layout: CardLayout, judge: FlawFinder, start: int, end: int
) -> list[bytes]:
    packer = Packer(layout.context.files.sources)
    fronts = _final_fronts(records[start:end], layout, judge)
    batches = []
    while batch := list(islice(fronts, _BATCH)):
        batches.append(packer.packed(batch))
        del batch  # before the next is laid out
    return batches


def _final_fronts(share: Sequence[Record], layout: CardLayout, judge: FlawFinder) -> Iterator[_SharedFront]:
    before = layout.shared_work
    for record in share:
        front, bill = layout.context.budget.billed(partial(layout.front, record, {}))
        if not _is_final(front) or layout.shared_work != before:
            return
        yield _SharedFront(front, bill, _is_clear(front, judge))
