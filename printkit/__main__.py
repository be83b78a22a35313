"""The program, as `printkit` or `python -m printkit`."""

import atexit
import os
import sys
import warnings
from contextlib import suppress

from printkit.cli.main import main

# Beautiful Soup, which decodes files, imports these if it can. printkit has no use for CSS selectors or for a guess at
# an encoding, and they take a sixth of a small build's time.
_UNUSED_LIBRARIES = ("soupsieve", "charset_normalizer", "chardet", "cchardet")


def run() -> None:
    """Run a command, and end the process without freeing all that the command made, object by object."""
    leave_out_unused_libraries()
    status: list[int] = []
    atexit.register(_leave, status)  # handlers run last to first, so those of the command's libraries precede it
    try:
        main(prog_name="printkit")
    except SystemExit as ending:
        if isinstance(ending.code, int):
            status.append(ending.code)
        raise


def leave_out_unused_libraries() -> None:
    """Have Python treat them as not installed. The API does not do this, since its caller may need them."""
    for name in _UNUSED_LIBRARIES:
        sys.modules.setdefault(name, None)  # type: ignore[arg-type]  # None is how Python is told
    warnings.filterwarnings("ignore", module=r"bs4\.css")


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
