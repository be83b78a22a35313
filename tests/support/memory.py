"""Caps on memory, so that a broken guard fails its test and not the machine. Child processes inherit them."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

FOR_ANY_TEST = 4 * 2**30
FOR_A_BOMB = 512 * 2**20
CAN_BE_CAPPED = sys.platform == "linux"  # Windows lacks the call, and macOS does not hold a process to it


def _bytes_in_use() -> int:
    status = Path("/proc/self/status").read_bytes()
    return int(re.search(rb"VmData:\s*(\d+) kB", status)[1]) * 1024


@contextmanager
def memory_cap(allowance: int) -> Iterator[None]:
    """Lets the block take this many bytes on top of what earlier tests left in the process."""
    if not CAN_BE_CAPPED:
        yield
        return
    import resource

    # Unlike RLIMIT_AS, this leaves out the addresses that browsers and threads reserve and never use.
    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    cap = _bytes_in_use() + allowance
    if hard != resource.RLIM_INFINITY:
        cap = min(cap, hard)
    resource.setrlimit(resource.RLIMIT_DATA, (cap, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, (soft, hard))
