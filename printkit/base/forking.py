"""Workers that are copies of this process. Each starts at once, with all that has been loaded and worked out.

`multiprocessing` would take longer to import than most of these tasks take to start and finish.
"""

import gc
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import BinaryIO, NoReturn, TypeVar

assert sys.platform != "win32"

_Answer = TypeVar("_Answer")


@contextmanager
def in_forks(tasks: Sequence[Callable[[], _Answer]], prepare: Callable[[], None]) -> Iterator[Iterator[_Answer | None]]:
    """Start a worker for each task, which first calls `prepare`. No worker outlasts the block."""
    with ExitStack() as workers:
        with _holding_ctrl_c():
            pipes = [_start(task, prepare, workers) for task in tasks]
        yield map(_answer_from, pipes)


@contextmanager
def _holding_ctrl_c() -> Iterator[None]:
    """Put off Ctrl-C until the block ends. A worker never gets that far, so only its parent answers it."""
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start(task: Callable[[], object], prepare: Callable[[], None], workers: ExitStack) -> BinaryIO | None:
    """Fork a worker, which `workers` will end. Return the pipe for its answer, or None if the system refuses.

    Nothing is ever sent down the lifeline. The worker ends when it closes, as it does even if this process is killed.
    """
    with suppress(OSError), ExitStack() as workers_ends:
        answer, answering = _pipe(workers, workers_ends)
        lifeline, held = _pipe(workers_ends, workers)
        worker = os.fork()
        if worker == 0:
            held.close()
            _work(task, prepare, answering, lifeline)
        workers.callback(_wait_for, worker)
        workers.callback(held.close)
        return answer
    return None


def _pipe(readers: ExitStack, writers: ExitStack) -> tuple[BinaryIO, BinaryIO]:
    """Make a pipe. Each of its two ends is closed with its own stack."""
    reading, writing = os.pipe()
    return readers.enter_context(os.fdopen(reading, "rb")), writers.enter_context(os.fdopen(writing, "wb"))


def _work(task: Callable[[], object], prepare: Callable[[], None], answering: BinaryIO, lifeline: BinaryIO) -> NoReturn:
    """Be a worker. It leaves with no tidying up, since its open files and its exit handlers are its parent's."""
    try:
        gc.disable()  # a worker makes few cycles, and does not last
        threading.Thread(target=_end_with, args=[lifeline]).start()
        prepare()
        pickle.dump(task(), answering)
        answering.close()
    finally:
        os._exit(0)


def _end_with(lifeline: BinaryIO) -> None:
    lifeline.read()
    os._exit(0)


def _answer_from(pipe: BinaryIO | None) -> _Answer | None:
    if pipe is None:
        return None
    try:
        answer: _Answer = pickle.load(pipe)
    except (EOFError, pickle.UnpicklingError):  # the worker ended before it had answered in full
        return None
    return answer


def _wait_for(worker: int) -> None:
    with suppress(ChildProcessError):  # the program may have asked the system to do this
        os.waitpid(worker, 0)
