"""Workers that start as new programs, for where a fork is not safe."""

import gc
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context, parent_process
from typing import TypeVar

_Answer = TypeVar("_Answer")


@contextmanager
def in_spawned(
    tasks: Sequence[Callable[[], _Answer]], prepare: Callable[[], None]
) -> Iterator[Iterator[_Answer | None]]:
    """Start a worker for each task, which first calls `prepare`. No worker outlasts the block."""
    try:
        pool = ProcessPoolExecutor(len(tasks), get_context("spawn"), _start_worker, (prepare,))
        futures = [pool.submit(task) for task in tasks]
    except (OSError, RuntimeError, AssertionError):  # no semaphores or memory, or this is another pool's worker
        yield iter([None] * len(tasks))
        return
    with pool:
        yield map(_answer_of, futures)


def _answer_of(future: Future[_Answer]) -> _Answer | None:
    if future.exception():
        return None
    return future.result()


def _start_worker(prepare: Callable[[], None]) -> None:
    gc.disable()  # a worker makes few cycles, and does not last
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C is the parent's to answer
    threading.Thread(target=_end_with_parent, daemon=True).start()
    prepare()


def _end_with_parent() -> None:
    """End this worker when its parent is killed, or it would wait for work for ever."""
    if parent := parent_process():
        parent.join()
        os._exit(1)
