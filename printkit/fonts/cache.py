"""A cache on disk for slow font work. It may be missing, read-only or damaged: then the work is done again."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from printkit.version import __version__

_CHECK_LENGTH = 32


def cache_folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("printkit", appauthor=False) / "fonts"


def cached(name: str, key: bytes, make: Callable[[], bytes]) -> bytes:
    """What `make` gives, kept under `name` for as long as `key` stays the same."""
    path = cache_folder() / name
    key += __version__.encode()
    with suppress(OSError):
        kept = path.read_bytes()
        if kept[:_CHECK_LENGTH] == _check(key, kept[_CHECK_LENGTH:]):
            return kept[_CHECK_LENGTH:]
    data = make()
    draft = path.with_name(f"{name}.{os.getpid()}")
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(_check(key, data) + data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return data


def _check(key: bytes, data: bytes) -> bytes:
    return hashlib.sha256(key + data).digest()
