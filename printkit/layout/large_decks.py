"""A large deck's fronts, laid out on several cores.

A worker takes a share of the cards, and stops at the first that has anything to report. That card and the rest are
left to this process, so a message names the same card however many cores there are.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise, takewhile

from printkit.base.processes import can_fork, in_workers
from printkit.base.reads import Recorded
from printkit.content.records import Record
from printkit.layout.cards import LaidSide

_WORTH_A_CORE = 200  # cards
_MOST_CORES = 8  # beyond which, taking the fronts back is most of the work
_FIRST_CARDS = 8  # laid out before any worker starts, so that templates and fonts are loaded once

_LayOut = Callable[[Record], Recorded[LaidSide]]


def lay_out_fronts(records: Sequence[Record], lay_out: _LayOut, cores: int) -> list[Recorded[LaidSide]]:
    count = min(cores, _MOST_CORES, len(records) // _WORTH_A_CORE) if can_fork() else 1
    if count < 2:
        return list(map(lay_out, records))
    fronts = list(map(lay_out, records[:_FIRST_CARDS]))
    rest = records[_FIRST_CARDS:]
    own, *shares = (rest[start:end] for start, end in pairwise(len(rest) * part // count for part in range(count + 1)))
    with in_workers([partial(_sound_fronts, share, lay_out) for share in shares]) as answers:
        fronts += map(lay_out, own)
        for share, answer in zip(shares, answers, strict=True):
            done = answer or []
            fronts += [*done, *map(lay_out, share[len(done) :])]
    return fronts


def _sound_fronts(share: Sequence[Record], lay_out: _LayOut) -> list[Recorded[LaidSide]]:
    return list(takewhile(_is_sound, map(lay_out, share)))


def _is_sound(front: Recorded[LaidSide]) -> bool:
    """Not one that may yet have to shrink with the other cards."""
    sides = front.value, *front.value.further
    is_faulty = any(problem.severity != "note" for problem in front.problems)
    return not (is_faulty or front.value.scales or any(side.misfits for side in sides))
