"""Python work spread over cores, in forked copies of this process. Threads would take turns at the interpreter."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from printkit.base.cores import core_count

_Answer = TypeVar("_Answer")

_inherited: Sequence[Callable[[], Any]] = ()  # in a worker: its tasks, which came by the fork and need no pickling


def can_fork() -> bool:
    """Windows has no fork, and a copy is not sound on macOS or of a program that has threads."""
    return sys.platform == "linux" and threading.active_count() == 1


@contextmanager
def in_workers(tasks: Sequence[Callable[[], _Answer]]) -> Iterator[Iterator[_Answer | None]]:
    """Starts each task in a process of its own, and gives their answers in order. One that fails answers None."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        pool = ProcessPoolExecutor(len(tasks), get_context("fork"), _start_worker, (tasks,))
        futures = [pool.submit(_run_task, index) for index in range(len(tasks))]
    except (OSError, RuntimeError, AssertionError):  # no semaphores or memory, or this is another pool's worker
        yield iter([None] * len(tasks))
        return
    with pool:
        yield (None if future.exception() else future.result() for future in futures)


def _start_worker(tasks: Sequence[Callable[[], Any]]) -> None:
    global _inherited
    _inherited = tasks
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C is the parent's to answer
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A worker whose parent is killed would otherwise wait for work for ever."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _run_task(index: int) -> Any:
    return _inherited[index]()


@contextmanager
def alongside(work: Callable[[], object]) -> Iterator[None]:
    """Does `work`, which must only write files, beside the block if there is a core to spare, or else after it."""

    def finished() -> bool:
        work()
        return True

    if can_fork() and core_count() > 1:
        with in_workers([finished]) as answers:
            yield
            if next(answers):
                return
    else:
        yield
    work()  # where a worker failed, this raises its error
