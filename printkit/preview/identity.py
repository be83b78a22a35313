"""Telling which card is which from one save to the next, so that the page follows a card and not a position."""

from collections import defaultdict, deque
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import count
from operator import ne

from printkit.content.records import Record
from printkit.pipeline.entry_index import scalars
from printkit.source.nodes import Table


@dataclass(frozen=True)
class CardIds:
    """An id is made from the name that its card first had, so it means the same after the preview is started again."""

    ids: Sequence[str] = ()
    names: Sequence[str | None] = ()
    contents: Sequence[int] = ()
    entries: Sequence[Table] = ()

    def after(self, records: Sequence[Record]) -> "CardIds":
        """A card is known by all that it says, or else by its name, or else by its place among those that are known."""
        names = [None if one.name == f"{one.schema.noun} {one.number}" else one.name for one in records]
        entries = [one.entry for one in records]
        known = dict(zip(map(id, self.entries), self.contents, strict=True))
        contents = [known.get(id(entry)) or hash(tuple(value.text for value in scalars(entry))) for entry in entries]
        found: dict[int, int] = {}  # from new index to old
        if len(contents) == len(self.contents) and sum(map(ne, contents, self.contents)) < 2:
            return CardIds(self.ids, names, contents, entries)
        _pair(self.contents, contents, found)
        _pair(self.names, names, found)
        old_known = {old: old for old in found.values()}
        _pair(_last_known(len(self.ids), old_known), _last_known(len(records), found), found)
        taken = set(self.ids)
        ids = []
        numbers: dict[str, count[int]] = defaultdict(lambda: count(2))
        for index, record in enumerate(records):
            chosen = self.ids[found[index]] if index in found else record.name
            while index not in found and chosen in taken:
                chosen = f"{record.name} ({next(numbers[record.name])})"
            taken.add(chosen)
            ids.append(chosen)
        return CardIds(ids, names, contents, entries)


def _pair(old: Sequence[Hashable], new: Sequence[Hashable], found: dict[int, int]) -> None:
    used = set(found.values())
    waiting = defaultdict[Hashable, deque[int]](deque)
    for index, key in enumerate(old):
        if index not in used and key is not None:
            waiting[key].append(index)
    for index, key in enumerate(new):
        if index not in found and waiting.get(key):
            found[index] = waiting[key].popleft()


def _last_known(length: int, known: dict[int, int]) -> list[int]:
    last = [-1]
    for index in range(length):
        last.append(known.get(index, last[-1]))
    return last[1:]
