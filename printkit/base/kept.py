"""Work that the preview keeps from one reading of a game to the next. A build keeps nothing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

Shelves = dict[str, dict[Any, Any]]  # by the kind of work

_SHELVES: ContextVar[Shelves | None] = ContextVar("shelves", default=None)


@contextmanager
def keeping(shelves: Shelves) -> Iterator[None]:
    token = _SHELVES.set(shelves)
    try:
        yield
    finally:
        _SHELVES.reset(token)


def shelf(kind: str) -> dict[Any, Any] | None:
    """None if nothing is being kept."""
    shelves = _SHELVES.get()
    return None if shelves is None else shelves.setdefault(kind, {})


def count_alike(old: Sequence[object], new: Sequence[object]) -> int:
    """How many items they start with in common."""
    pairs = enumerate(zip(old, new, strict=False))
    return next((index for index, (one, other) in pairs if one != other), min(len(old), len(new)))
