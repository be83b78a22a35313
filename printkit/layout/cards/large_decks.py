"""A large deck's fronts, laid out on several cores.

A worker takes a share of the cards, and stops at the first that has anything to report. That card and the rest are
left to this process, which also pays for each worker's steps in the cards' order. So a message names the same card,
and a limit trips at the same card, however many cores there are.
"""

import pickle
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import fields
from functools import partial
from io import BytesIO
from itertools import islice, pairwise, takewhile
from operator import attrgetter
from typing import Any, NamedTuple, Protocol

from printkit.base.frames import Frame, Word
from printkit.base.places import SourceFile, by_contents
from printkit.base.processes import in_workers, start_method
from printkit.base.reads import Recorded
from printkit.content.records import Record
from printkit.layout.cards.sides import CardLayout, LaidSide

# Work is counted in plain cards.
_WORTH_A_CORE = 200
_ITEMS_ON_A_PLAIN_CARD = 16
_TO_START_AFRESH = 700  # for a spawned worker's imports
_TO_READ_A_CARD = 0.15
_TO_SEND_A_CARD = 0.12
_BATCH = 2500  # fronts that a worker holds at once; each batch sends its words again
_MOST_CORES = 8  # beyond which, taking the fronts back is most of the work
_FIRST_CARDS = 8  # laid out before any worker starts, so that templates and fonts are loaded once


class Vetter(Protocol):
    """What is next done to every front, and is worth sharing too."""

    def clears(self, frame: Frame) -> bool: ...

    def take_as_clear(self, frame: Frame) -> None: ...


class Sharing(NamedTuple):
    cores: int
    vetter: Vetter
    afresh: Callable[[int, int], list[bytes]] | None  # `share_afresh`, for a process that has yet to read the game


class _SharedFront(NamedTuple):
    front: Recorded[LaidSide]
    bill: list[int]
    is_clear: bool


def lay_out_fronts(records: Sequence[Record], layout: CardLayout, sharing: Sharing | None) -> list[Recorded[LaidSide]]:
    lay_out = partial(layout.front, most_scale={})
    fronts = list(map(lay_out, records[:_FIRST_CARDS]))
    method = start_method() if sharing and sharing.cores > 1 and len(records) > _FIRST_CARDS else None
    work = sharing and (partial(_forked_share, records, layout, sharing.vetter) if method == "fork" else sharing.afresh)
    ends = _ends(len(records), _weight(fronts), sharing.cores, method == "spawn") if sharing and method else []
    if not (sharing and work and ends[1:]):
        return fronts + list(map(lay_out, records[_FIRST_CARDS:]))
    with in_workers([partial(work, *share) for share in pairwise(ends)]) as answers:
        for record in records[_FIRST_CARDS : ends[0]]:
            fronts.append(front := lay_out(record))
            if _is_sound(front):
                _is_clear(front, sharing.vetter)  # now, as the workers are doing, and not after them
        shares = list(answers)
    for end in ends[1:]:  # the workers have ended, and given their memory back
        for front, _, is_clear in takewhile(lambda one: layout.budget.pays(one.bill), _unpickled(shares.pop(0))):
            fronts.append(front)
            for side in _sides(front) if is_clear else ():
                sharing.vetter.take_as_clear(side.frame)
        fronts += map(lay_out, records[len(fronts) : end])
    return fronts


def _sides(front: Recorded[LaidSide]) -> tuple[LaidSide, ...]:
    return front.value, *front.value.further


def _is_clear(front: Recorded[LaidSide], vetter: Vetter) -> bool:
    return all(vetter.clears(side.frame) for side in _sides(front))


def _weight(fronts: Sequence[Recorded[LaidSide]]) -> float:
    items = sum(len(side.frame.items) for front in fronts for side in _sides(front))
    return max(1.0, items / len(fronts) / _ITEMS_ON_A_PLAIN_CARD)


def _ends(count: int, weight: float, cores: int, is_afresh: bool) -> list[int]:
    """Where each process's share ends. This one's is the first, and is longer, as the others start late and send."""
    head_start = _FIRST_CARDS + (int((_TO_START_AFRESH + _TO_READ_A_CARD * count) / weight) if is_afresh else 0)
    rest = count - head_start
    sharers = min(cores, _MOST_CORES, int(rest * weight / _WORTH_A_CORE), rest)
    share = int(rest / (sharers + _TO_SEND_A_CARD)) if sharers > 1 else 0
    return [count - share * after for after in reversed(range(sharers))] if share else []


def _forked_share(records: Sequence[Record], layout: CardLayout, vetter: Vetter, start: int, end: int) -> list[bytes]:
    return list(_pickled(_sound_fronts(records[start:end], layout, vetter), {}))


def share_afresh(records: Sequence[Record], layout: CardLayout, vetter: Vetter, start: int, end: int) -> list[bytes]:
    for record in records[:_FIRST_CARDS]:  # to be as a fork would have been
        layout.front(record, {})
    return list(_pickled(_sound_fronts(records[start:end], layout, vetter), {SourceFile: by_contents}))


def _sound_fronts(share: Sequence[Record], layout: CardLayout, vetter: Vetter) -> Iterator[_SharedFront]:
    before = layout.shared_work
    for record in share:
        front, bill = layout.budget.billed(partial(layout.front, record, {}))
        if not _is_sound(front) or layout.shared_work != before:
            return
        yield _SharedFront(front, bill, _is_clear(front, vetter))


def _is_sound(front: Recorded[LaidSide]) -> bool:
    """Not one that may yet have to shrink with the other cards."""
    is_faulty = any(problem.severity != "note" for problem in front.problems)
    return not (is_faulty or front.value.scales or any(side.misfits for side in _sides(front)))


def _pickled(fronts: Iterator[_SharedFront], reducers: dict[type, Callable[[Any], Any]]) -> Iterator[bytes]:
    while batch := list(islice(fronts, _BATCH)):
        pickler = pickle.Pickler(out := BytesIO())
        pickler.dispatch_table = {kind: _by_its_values(kind) for kind in (Frame, Word)} | reducers
        pickler.dump(batch)
        del pickler, batch  # before the next is laid out
        yield zlib.compress(out.getbuffer(), 1)  # the pool copies an answer several times


def _by_its_values(kind: type) -> Callable[[Any], Any]:
    """A frozen dataclass's own way takes twice as long to load."""
    values = attrgetter(*[field.name for field in fields(kind)])
    return lambda one: (kind, values(one))


def _unpickled(batches: list[bytes] | None) -> Iterator[_SharedFront]:
    with suppress(LookupError):  # the worker read a file that this process has not, or that has changed since
        for batch in batches or ():
            yield from pickle.loads(zlib.decompress(batch))
