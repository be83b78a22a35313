"""Filters and tests that go through a whole deck. The memo has their results, so only one card pays for each."""

from collections.abc import Callable, Hashable, Sequence

from printkit.base.memo import Memo, Recorded
from printkit.content.records import Record, Records
from printkit.content.values import Rich

_WORTH_KEEPING = 32  # items; a shorter list is as quick to go through as to look up
_MOST_ITEMS = 2_000_000  # in all that is kept


class DeckCalls:
    """Makes the memo's keys. A list in the memo never changes, so it is known by its identity."""

    def __init__(self, memo: Memo) -> None:
        self.worked_out = 0  # how many results have had to be
        self._memo = memo
        self._results = memo.results_of(self)
        self._lists: set[int] = set()  # the ids of those results that are lists or maps
        self._items = 0

    def is_of_a_deck(self, value: object) -> bool:
        """Tell whether this is a large deck, or a list that was made from one."""
        return id(value) in self._lists or (type(value) is Records and len(value) >= _WORTH_KEEPING)

    def result(self, call: Hashable, values: Sequence[object], work: Callable[[], object]) -> object:
        """Give the result of `work`, which is `call` on these values."""
        try:
            key = call, *map(self._key, values)
        except TypeError:  # a value that cannot be part of a key
            return work()
        known = self._results.get(key)
        if known is None:
            self.worked_out += 1
            known = self._memo.record(work)
            self._keep(key, known)
        return self._memo.replay(known)

    def _keep(self, key: Hashable, result: Recorded[object]) -> None:
        value = result.value
        size = len(value) if isinstance(value, list | tuple | dict | str) else 0
        if self._items + size >= _MOST_ITEMS:
            return
        self._items += _WORTH_KEEPING + size
        self._results[key] = result
        if isinstance(value, list | tuple | dict):
            self._lists.add(id(value))

    def _key(self, value: object) -> Hashable:
        """Make a value's key. It has the type, since 1 is not "1", and what it prints, since 01 is not 1."""
        if id(value) in self._lists or type(value) in (Record, Records):
            return id(value)
        if isinstance(value, list | tuple) and len(value) < _WORTH_KEEPING:
            return tuple(map(self._key, value))
        if isinstance(value, Rich):
            spans = (span for paragraph in value.paragraphs for span in paragraph.spans)
            return Rich, str(value), *(span._replace(place=None, message=None) for span in spans)
        hash(value)
        return type(value), value, str(value)
