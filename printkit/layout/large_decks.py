"""A large deck's fronts, drawn on several cores.

A copy of the process draws a run of cards, and stops at the first that has anything to report. That card and the rest
are left to this process, so the problems and the pages are the same however many cores there are.
"""

from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack
from functools import partial
from itertools import pairwise, takewhile
from typing import NamedTuple

from printkit.base.forks import can_fork, forked
from printkit.base.frames import Frame
from printkit.content.records import Record
from printkit.template.resources import Resources

_WORTH_A_CORE = 200  # cards
_MOST_CORES = 8  # beyond which, taking the fronts back is most of the work
_FIRST_CARDS = 8  # drawn before any copy is made, so that templates and fonts are loaded once


class _Run(NamedTuple):
    fronts: list[Frame]
    used: list[set[str]]  # what `_uses` came to in the copy


def with_fronts(
    records: Sequence[Record], draw: Callable[[Record], Frame | None], resources: Resources, cores: int
) -> Generator[tuple[Record, Frame | None], None, None]:
    """Each record in order, with its front if a copy has drawn it. `draw` gives None for one that it must leave."""
    count = min(cores, _MOST_CORES, len(records) // _WORTH_A_CORE) if can_fork() else 1
    if count < 2:
        yield from ((record, None) for record in records)
        return
    yield from ((record, None) for record in records[:_FIRST_CARDS])
    rest = records[_FIRST_CARDS:]
    own, *others = (rest[start:end] for start, end in pairwise(len(rest) * part // count for part in range(count + 1)))
    with ExitStack() as copies:
        waits = [copies.enter_context(forked(partial(_drawn, run, draw, resources))) for run in others]
        yield from ((record, None) for record in own)
        for run, wait in zip(others, waits, strict=True):
            fronts, used = wait() or _Run([], [])
            for here, there in zip(_uses(resources), used, strict=False):
                here |= there
            yield from zip(run, [*fronts, *[None] * (len(run) - len(fronts))], strict=True)


def _drawn(run: Sequence[Record], draw: Callable[[Record], Frame | None], resources: Resources) -> _Run:
    return _Run(list(filter(None, takewhile(bool, map(draw, run)))), _uses(resources))


def _uses(resources: Resources) -> list[set[str]]:
    """The icons to credit, and each component's fields that something has printed."""
    game = resources.game
    return [resources.art.icons_used, *(component.schema.read for component in (*game.components, *game.data))]
