"""Slow work kept on disk. The cache may be missing, read-only or damaged: then the work is done again."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from printkit.base.swapping import overwrite
from printkit.version import __version__

_CHECK_LENGTH = 32
_BLOCK = 4096  # bytes that the smallest file takes


def user_cache() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("printkit", appauthor=False)


@cache
def code_stamp() -> bytes:
    """Return a digest of printkit's own code. The version stays the same between two installations from git."""
    sources = sorted(Path(__file__).parent.parent.glob("**/*.py"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).digest()


def kept(path: Path, key: bytes, make: Callable[[], bytes], is_current: Callable[[], bool] = lambda: True) -> bytes:
    """Return what `make` gives, and keep it at `path` for as long as `key` stays the same.

    `is_current` says whether the key still stands for what was made, as a file may be saved meanwhile.
    """
    key += __version__.encode()
    data = _read(path, key)
    if data is None:
        data = make()
        with suppress(OSError):
            if is_current():
                path.parent.mkdir(parents=True, exist_ok=True)
                overwrite(path, _check(key, data) + data)
    return data


def _read(path: Path, key: bytes) -> bytes | None:
    """Return the data that is kept at `path`, or None if it is missing, damaged or for another key."""
    try:
        entry = path.read_bytes()
    except OSError:
        return None
    data = entry[_CHECK_LENGTH:]
    if entry[:_CHECK_LENGTH] != _check(key, data):
        return None
    with suppress(OSError):
        os.utime(path)  # so that what is in use is the last to go
    return data


def prune(folder: Path, most_bytes: int) -> None:
    """Remove the files that were used longest ago, until the rest fit."""
    files = []
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):  # another build may be pruning too
                status = path.stat()
                files.append((status.st_mtime, max(status.st_size, _BLOCK), path))
    for _, size, path in sorted(files, reverse=True):
        most_bytes -= size
        if most_bytes < 0:
            with suppress(OSError):
                path.unlink()


def _check(key: bytes, data: bytes) -> bytes:
    return hashlib.sha256(key + data).digest()
