"""Keeps Python's search for garbage out of the time between a save and its picture."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_MANY_OBJECTS = 500_000
_MOST_FROZEN = 4  # large readings


class Garbage:
    """Looking for cycles among a large deck's frames takes longer than an edit may, so those are frozen."""

    def __init__(self) -> None:
        self._frozen = 0  # readings

    def wait_for_lulls(self) -> None:
        gc.set_threshold(_MANY_OBJECTS)

    @contextmanager
    def put_off(self) -> Iterator[None]:
        """Collect nothing during the block, and freeze what it made if that is a lot."""
        was_enabled = gc.isenabled()
        objects_before, _, _ = gc.get_count()
        gc.disable()
        try:
            yield
        finally:
            objects, _, _ = gc.get_count()
            if objects - objects_before > _MANY_OBJECTS or not self._frozen:
                self._frozen += 1
                gc.freeze()
            if was_enabled:
                gc.enable()

    def collect(self, has_time: bool) -> None:
        """Collect the garbage. It looks among the frozen readings too if there is time, or if they are many."""
        most_frozen = 1 if has_time else _MOST_FROZEN
        if self._frozen <= most_frozen:
            gc.collect()
            return
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        self._frozen = 1
