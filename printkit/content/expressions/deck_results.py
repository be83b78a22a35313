"""What filters have made of a whole deck, kept so that the next card need not work it out again."""

from collections.abc import Callable, Hashable, Sequence

from printkit.base.reads import Read, collecting_reads, note_reads
from printkit.content.records import Record, Records
from printkit.content.values import Rich

WORTH_KEEPING = 32  # items; a shorter list is as quick to go through as to look up
_MOST_ITEMS = 2_000_000  # in all that is kept


class DeckResults:
    """A list that is kept here never changes, so it is known by its identity, and so is what is made of it."""

    def __init__(self) -> None:
        self.worked_out = 0  # how many results have had to be
        self._results: dict[Hashable, tuple[object, set[Read]]] = {}
        self._lists: dict[int, object] = {}
        self._items = 0

    def holds(self, value: object) -> bool:
        return id(value) in self._lists or (type(value) is Records and len(value) >= WORTH_KEEPING)

    def get(self, call: Hashable, values: Sequence[object], work: Callable[[], object]) -> object:
        """`work` is `call` on these values."""
        try:
            key = call, *map(self._key, values)
        except TypeError:
            return work()
        if key not in self._results:
            self.worked_out += 1
            with collecting_reads() as reads:
                result = work()
            self._keep(key, result, reads)
            note_reads(reads)
            return result
        result, reads = self._results[key]
        note_reads(reads)
        return result

    def _keep(self, key: Hashable, result: object, reads: set[Read]) -> None:
        size = len(result) if isinstance(result, list | tuple | dict | str) else 0
        if self._items + size < _MOST_ITEMS:
            self._items += WORTH_KEEPING + size
            self._results[key] = result, reads
            if isinstance(result, list | tuple | dict):
                self._lists[id(result)] = result

    def _key(self, value: object) -> Hashable:
        """With types, since 1 is not "1", and with what it prints, since 01 is not 1."""
        if id(value) in self._lists or type(value) in (Record, Records):
            return id(value)
        if isinstance(value, list | tuple) and len(value) < WORTH_KEEPING:
            return tuple(map(self._key, value))
        if isinstance(value, Rich):
            spans = (span._replace(place=None, message=None) for one in value.paragraphs for span in one.spans)
            return Rich, str(value), *spans
        hash(value)
        return type(value), value, str(value)
