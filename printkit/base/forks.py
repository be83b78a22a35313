"""Python work spread over cores, in copies of this process. Threads would take turns at the interpreter."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from typing import TypeVar

from printkit.base.cores import core_count

Result = TypeVar("Result")


def can_fork() -> bool:
    """Windows has no fork, and a copy is not sound on macOS or of a program that has threads."""
    return sys.platform == "linux" and threading.active_count() == 1


@contextmanager
def forked(work: Callable[[], Result]) -> Iterator[Callable[[], Result | None]]:
    """Starts `work` in a copy, and gives a way to wait for its result. If the copy fails in any way, that is None."""
    reading, writing = os.pipe()
    with open(reading, "rb") as answer:  # noqa: PTH123 - a pipe has no path
        try:
            child = os.fork()
        except OSError:
            child = None
        if child == 0:
            try:
                answer.close()
                with open(writing, "wb") as out:  # noqa: PTH123
                    out.write(pickle.dumps(work(), pickle.HIGHEST_PROTOCOL))
            finally:
                os._exit(0)
        os.close(writing)

        def result() -> Result | None:
            try:
                found: Result = pickle.load(answer)
            except (EOFError, pickle.UnpicklingError):
                return None
            return found

        try:
            yield result
        finally:
            if child:
                os.kill(child, signal.SIGKILL)
                os.waitpid(child, 0)


@contextmanager
def meanwhile(work: Callable[[], None]) -> Iterator[None]:
    """Does `work`, which must only write files, beside the block if there is a core to spare, or else after it."""

    def finished() -> bool:
        work()
        return True

    with forked(finished) if can_fork() and core_count() > 1 else nullcontext(lambda: False) as succeeded:
        yield
        if not succeeded():  # where a copy failed, this raises its error
            work()
