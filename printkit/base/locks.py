"""A lock on a folder. The system holds it, so nothing that a killed run leaves on the disk is in the way."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from printkit.base.files import shown
from printkit.base.problems import PrintkitError

LOCK_FILE = ".printkit-lock"  # only on Windows, where a folder cannot itself be locked
_SECONDS_BETWEEN_TRIES = 0.01


@contextmanager
def locked(folder: Path, patience: float = 0, rival: str = "run of printkit") -> Iterator[None]:
    """Keep other runs of printkit out of `folder`, after waiting up to `patience` seconds for one that is there."""
    deadline = time.monotonic() + patience
    with ExitStack() as held:
        while not _take(folder, held):
            if time.monotonic() >= deadline:
                message = f'another {rival} is writing to "{shown(folder)}"'
                raise PrintkitError(message, "wait for it to finish, then try again")
            time.sleep(_SECONDS_BETWEEN_TRIES)
        yield


def _take(folder: Path, held: ExitStack) -> bool:
    with ExitStack() as attempt:
        try:
            _lock(folder, attempt)
        except (BlockingIOError, TimeoutError):
            return False
        except OSError:
            return True  # some network disks have no locks, and are still worth writing to
        held.push(attempt.pop_all())
    return True


def _lock(folder: Path, held: ExitStack) -> None:
    if sys.platform == "win32":
        from filelock import FileLock

        path = folder / LOCK_FILE
        if path.is_symlink():  # taking the lock would empty the file that it leads to
            path.unlink()
        held.enter_context(FileLock(path, timeout=0))
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
        held.callback(os.close, handle)
        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        held.callback(fcntl.flock, handle, fcntl.LOCK_UN)  # a worker forked meanwhile would keep it past the close
