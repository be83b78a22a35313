"""Where slow font work is kept."""

from collections.abc import Callable
from pathlib import Path

from printkit.base.disk_cache import kept, user_cache


def cache_folder() -> Path:
    return user_cache() / "fonts"


def cached(name: str, key: bytes, make: Callable[[], bytes]) -> bytes:
    return kept(cache_folder() / name, key, make)
