"""Telling which card is which from one save to the next, so that the page follows a card and not a position."""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from operator import ne

from printkit.content.records import Record
from printkit.source.nodes import Table, scalars


@dataclass(frozen=True)
class CardIds:
    """An id is made from the name that its card first had, so it means the same after the preview is started again."""

    ids: Sequence[str] = ()
    names: Sequence[str | None] = ()
    contents: Sequence[int] = ()  # a hash of all that each card says
    entries: Sequence[Table] = ()

    def after(self, records: Sequence[Record]) -> "CardIds":
        """Give ids to the cards of a new reading. Those that can be recognised keep theirs."""
        names = [_own_name(record) for record in records]
        entries = [record.entry for record in records]
        hashed = dict(zip(map(id, self.entries), self.contents, strict=True))
        contents = [hashed.get(id(entry)) or _hash_of(entry) for entry in entries]
        is_one_edit = len(contents) == len(self.contents) and sum(map(ne, contents, self.contents)) < 2
        if is_one_edit:
            return CardIds(self.ids, names, contents, entries)
        old_indexes: dict[int, int] = {}  # by each card's new index
        # 1. A card is known by all that it says,
        _pair(self.contents, contents, old_indexes)
        # 2. or else by its name,
        _pair(self.names, names, old_indexes)
        # 3. or else by the known card that it follows.
        known = {old: old for old in old_indexes.values()}
        _pair(_last_known(len(self.ids), known), _last_known(len(records), old_indexes), old_indexes)
        return CardIds(self._ids_for(records, old_indexes), names, contents, entries)

    def _ids_for(self, records: Sequence[Record], old_indexes: Mapping[int, int]) -> list[str]:
        taken = set(self.ids)
        namesakes = Counter[str]()
        ids = []
        for index, record in enumerate(records):
            if index in old_indexes:
                ids.append(self.ids[old_indexes[index]])
                continue
            new_id = record.name
            while new_id in taken:
                namesakes[record.name] += 1
                new_id = f"{record.name} ({namesakes[record.name] + 1})"
            taken.add(new_id)
            ids.append(new_id)
        return ids


def _own_name(record: Record) -> str | None:
    """Give a card's name, unless that is only its number."""
    name = record.name
    return None if name == f"{record.schema.noun} {record.number}" else name


def _hash_of(entry: Table) -> int:
    return hash(tuple(value.text for value in scalars(entry)))


def _pair(old: Sequence[Hashable], new: Sequence[Hashable], old_indexes: dict[int, int]) -> None:
    """Add to `old_indexes` the cards, not yet paired, that have the same key in both lists."""
    used = set(old_indexes.values())
    waiting = defaultdict[Hashable, deque[int]](deque)
    for index, key in enumerate(old):
        if index not in used and key is not None:
            waiting[key].append(index)
    for index, key in enumerate(new):
        if index not in old_indexes and waiting.get(key):
            old_indexes[index] = waiting[key].popleft()


def _last_known(length: int, old_indexes: Mapping[int, int]) -> list[int]:
    """Give, for each card of a list, the old index of the last known card up to it."""
    last = -1
    found = []
    for index in range(length):
        last = old_indexes.get(index, last)
        found.append(last)
    return found
