"""Python work spread over cores, in processes of its own. Threads would take turns at the interpreter."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from printkit.base.cores import core_count

if TYPE_CHECKING:
    from concurrent.futures import Future

_Answer = TypeVar("_Answer")

_inherited: Sequence[Callable[[], Any]] = ()  # in a worker: its tasks, which after a fork need no pickling
_is_the_program = False


def _can_fork() -> bool:
    """Tell whether a fork is safe. Windows has none, and it is not sound on macOS or in a program with threads."""
    return sys.platform == "linux" and threading.active_count() == 1


def declare_own_program() -> None:
    """Allow workers to be spawned. Each imports the main module again, so another program's might run twice."""
    global _is_the_program
    _is_the_program = True


def start_method() -> Literal["fork", "spawn"] | None:
    """Say how workers can be started, if at all. A program that has itself chosen spawn is ready for it."""
    chosen = None
    if "multiprocessing" in sys.modules:
        chosen = sys.modules["multiprocessing"].get_start_method(allow_none=True)
    if _can_fork() and chosen != "spawn":
        return "fork"
    if _is_the_program or chosen == "spawn":
        return "spawn"
    return None


@contextmanager
def in_workers(tasks: Sequence[Callable[[], _Answer]]) -> Iterator[Iterator[_Answer | None]]:
    """Starts each task in a process of its own, and gives their answers in order. One that fails answers None.

    Unless the start method is fork, the tasks must be fit to pickle.
    """
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        pool = ProcessPoolExecutor(len(tasks), get_context(start_method()), _start_worker, (tasks,))
        futures = [pool.submit(_run_task, index) for index in range(len(tasks))]
    except (OSError, RuntimeError, AssertionError):  # no semaphores or memory, or this is another pool's worker
        yield iter([None] * len(tasks))
        return
    with pool:
        yield map(_answer_of, futures)


def _answer_of(future: "Future[_Answer]") -> _Answer | None:
    if future.exception():
        return None
    return future.result()


def _start_worker(tasks: Sequence[Callable[[], Any]]) -> None:
    global _inherited
    _inherited = tasks
    gc.disable()  # a worker makes few cycles, and does not last
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C is the parent's to answer
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """End this worker when its parent is killed, or it would wait for work for ever."""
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

    if start_method() == "fork" and core_count() > 1:
        with in_workers([finished]) as answers:
            yield
            if next(answers):
                return
    else:
        yield
    work()  # where a worker failed, this raises its error
