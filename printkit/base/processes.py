"""Python work spread over cores, in processes of its own. Threads would take turns at the interpreter."""

import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Literal, TypeVar

from printkit.base.cores import core_count

_Answer = TypeVar("_Answer")

MOST_CORES = 8  # beyond which, taking the answers back is most of the work

_is_the_program = False
_is_a_worker = False


def declare_own_program() -> None:
    """Allow workers to be spawned. Each imports the main module again, so another program's might run twice."""
    global _is_the_program
    _is_the_program = True


def _declare_a_worker() -> None:
    global _is_a_worker
    _is_a_worker = True


def _can_fork() -> bool:
    """Tell whether a fork is safe. Windows has none, and it is not sound on macOS or in a program with threads."""
    return sys.platform == "linux" and threading.active_count() == 1


def start_method() -> Literal["fork", "spawn"] | None:
    """Say how workers can be started, if at all. A program that has itself chosen spawn is ready for it."""
    if _is_a_worker:
        return None
    chosen = None
    if multiprocessing := sys.modules.get("multiprocessing"):
        if multiprocessing.current_process().daemon:  # it is in a pool of the program's own, which has the cores
            return None
        chosen = multiprocessing.get_start_method(allow_none=True)
    if _can_fork() and chosen != "spawn":
        return "fork"
    if _is_the_program or chosen == "spawn":
        return "spawn"
    return None


def cores_for_forks() -> int:
    """Count the cores, with this one, for work that only a forked worker can share, as it needs what is in memory."""
    if start_method() == "fork":
        return min(core_count(), MOST_CORES)
    return 1


def in_workers(tasks: Sequence[Callable[[], _Answer]]) -> AbstractContextManager[Iterator[_Answer | None]]:
    """Start each task in a process of its own, and give their answers in order. One that fails answers None.

    The answers must be fit to pickle, and so must the tasks unless the start method is fork.
    """
    if start_method() == "fork":
        from printkit.base.forking import in_forks

        return in_forks(tasks, _declare_a_worker)
    from printkit.base.spawning import in_spawned

    return in_spawned(tasks, _declare_a_worker)


@contextmanager
def alongside(work: Callable[[], object]) -> Iterator[None]:
    """Do `work`, which must only write files, beside the block if there is a core to spare, or else after it."""

    def finished() -> bool:
        work()
        return True

    if cores_for_forks() > 1:
        with in_workers([finished]) as answers:
            yield
            if next(answers):
                return
    else:
        yield
    work()  # where a worker failed, this raises its error
