"""A worker's results, packed for its parent. Their places come back in the parent's own source files."""

import pickle
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import fields
from functools import partial
from io import BytesIO
from operator import attrgetter
from typing import Any, NamedTuple

from printkit.base.frames import Frame, Group, Shape, TextRun, Trace, Word
from printkit.base.places import Place, SourceFile

_USUAL_TUPLES = (TextRun, Shape, Group, Trace, Place)


class _FileKey(NamedTuple):
    """What a source file is known by in any process that has read the same game."""

    name: str
    checksum: int
    repeat: int  # how many with that name and those lines were read before it


def _checksum(file: SourceFile) -> int:
    return zlib.crc32("\n".join(file.lines).encode(errors="replace"))


def _keys_of(sources: Iterable[SourceFile]) -> dict[SourceFile, _FileKey]:
    keys = {}
    repeats: Counter[tuple[str, int]] = Counter()
    for file in sources:
        checksum = _checksum(file)
        keys[file] = _FileKey(file.name, checksum, repeats[file.name, checksum])
        repeats[file.name, checksum] += 1
    return keys


class Packer:
    def __init__(self, sources: Iterable[SourceFile]) -> None:
        """`sources` are the files that the parent has read too."""
        self._keys = _keys_of(sources)

    def packed(self, results: Iterable[object]) -> bytes:
        """Pack each result as it comes. What they share is packed once. With no results, the pack is empty."""
        out = BytesIO()
        pickler = pickle.Pickler(out)
        pickler.dispatch_table = {
            **dict.fromkeys(_USUAL_TUPLES, _by_its_items),
            Frame: _by_its_values(Frame),
            Word: _by_its_values(Word),
            SourceFile: self._by_key,
        }
        for result in results:
            pickler.dump(result)
        return out.getvalue()

    def _by_key(self, file: SourceFile) -> tuple[Any, ...]:
        if file in self._keys:
            return _source_file, (self._keys[file], None)
        return _source_file, (_FileKey(file.name, _checksum(file), 0), file.lines)  # the parent may not have read it


def _by_its_items(named: tuple[Any, ...]) -> tuple[Any, ...]:
    """Pickle a named tuple as a call of its class. Its own way takes half as long again."""
    return type(named), tuple(named)


def _by_its_values(kind: type) -> Callable[[Any], Any]:
    """Pickle a frozen dataclass as a call of its class. Its own way takes twice as long to load."""
    values = attrgetter(*[field.name for field in fields(kind)])
    return lambda instance: (kind, values(instance))


def _source_file(
    key: _FileKey, lines: Sequence[str] | None, known: Mapping[_FileKey, SourceFile] | None = None
) -> SourceFile:
    """Find a file among those that are known, or else make it of the lines that came with its key."""
    if known and key in known:
        return known[key]
    if lines is None:
        raise LookupError(key.name)
    return SourceFile(key.name, lines)


class _Unpacker(pickle.Unpickler):
    """Gives `_source_file` the parent's files. A `persistent_id` would do that too, but is called for every object."""

    known: Mapping[_FileKey, SourceFile]

    def find_class(self, module: str, name: str) -> Any:
        found = super().find_class(module, name)
        if found is _source_file:
            return partial(found, known=self.known)
        return found


def unpacked(packs: Iterable[bytes], sources: Iterable[SourceFile]) -> Iterator[Any]:
    """Give the results in each pack. Stop at one that came from a file which has changed since it was read here."""
    known = {key: file for file, key in _keys_of(sources).items()}
    with suppress(LookupError):
        for pack in packs:
            stream = BytesIO(pack)
            unpacker = _Unpacker(stream)
            unpacker.known = known
            while stream.tell() < len(pack):
                yield unpacker.load()
