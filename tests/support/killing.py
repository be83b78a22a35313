"""Running an action in a forked process that dies, with no clean-up at all, at a chosen change to the disk."""

import os
import sys
import traceback
from collections.abc import Callable
from pathlib import Path

_KILLED = 9
_WRITING = os.O_WRONLY | os.O_RDWR
_CHANGES = ("os.rename", "os.link", "os.symlink", "os.remove", "os.rmdir", "os.mkdir", "os.truncate")


def is_killed(action: Callable[[], object], root: Path, moment: int) -> bool:
    """Run `action` until that moment, counted from 1, and say whether it came before the action had ended.

    Python's audit events give the moments: one before each change under `root`, and one more after a file has been
    opened for writing, while nothing has been written to it.
    """
    child = os.fork()
    if child == 0:
        try:
            sys.addaudithook(_Killer(root, moment).hear)
            action()
            os._exit(0)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, _KILLED), "the action failed"
    return status == _KILLED


class _Killer:
    def __init__(self, root: Path, moment: int) -> None:
        self._root = root
        self._left = moment

    def hear(self, event: str, arguments: tuple) -> None:
        if self._left <= 0 or not self._is_a_change(event, arguments):
            return
        self._left -= 1
        if self._left and event == "open":
            self._left -= 1
            if not self._left:
                os.open(arguments[0], arguments[2], 0o666)
        if not self._left:
            os._exit(_KILLED)

    def _is_a_change(self, event: str, arguments: tuple) -> bool:
        if event not in _CHANGES and not (event == "open" and arguments[2] & _WRITING):
            return False
        if event == "os.mkdir" and os.path.lexists(arguments[0]):
            return False
        paths = [path for path in arguments[: 1 if event == "open" else 2] if isinstance(path, str | Path)]
        return any(Path(path).absolute().is_relative_to(self._root) for path in paths)
