"""The program, as `printkit` or `python -m printkit`."""

import atexit
import os
import sys
from contextlib import suppress

from printkit.cli.main import main


def run() -> None:
    """Run a command, and end the process without freeing all that the command made, object by object."""
    status: list[int] = []
    atexit.register(_leave, status)  # handlers run last to first, so those of the command's libraries precede it
    try:
        main(prog_name="printkit")
    except SystemExit as ending:
        if isinstance(ending.code, int):
            status.append(ending.code)
        raise


def _leave(status: list[int]) -> None:
    """End at once, unless the command crashed or its output cannot be written. Python then ends as usual."""
    if not (status and sys.stdout and sys.stderr):
        return
    with suppress(OSError, ValueError):
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(*status)


if __name__ == "__main__":
    run()
