"""Work spread over every core. Threads are enough: Pillow, zlib and PDFium all let go of the interpreter."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

_Task = TypeVar("_Task")
_Outcome = TypeVar("_Outcome")


def core_count() -> int:
    if allowed_cores := getattr(os, "sched_getaffinity", None):
        return len(allowed_cores(0))
    return os.cpu_count() or 1


def in_order(work: Callable[[_Task], _Outcome], jobs: Iterable[_Task]) -> Iterator[_Outcome]:
    """Do the jobs in threads, and yield their results in order. Only a few wait in memory at a time."""
    from concurrent.futures import Future, ThreadPoolExecutor

    cores = core_count()
    pool = ThreadPoolExecutor(cores)
    waiting: deque[Future[_Outcome]] = deque()
    try:
        for job in jobs:
            waiting.append(pool.submit(work, job))
            if len(waiting) > cores + 1:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)
