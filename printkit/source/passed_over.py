"""The entries of a JSON or YAML file that were not read as cards.

This goes by the places of the entries that were read, so it holds however they were found.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from printkit.base.places import Place, SourceFile
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.source.formats import FORMATS, format_of
from printkit.source.nodes import Node, Scalar, Series, Table, TextPosition, scalars

_FEWEST_IN_A_MAP = 3  # of objects or lists, before they count as entries and not as settings
_FEWEST_SHARED_KEYS = 3
_SAMPLE = 200  # entries


class UnreadList(NamedTuple):
    path: str  # the keys that lead to it, with dots between
    place: Place
    length: int
    is_inside: bool = False  # an entry that was read


class _ReadPart(NamedTuple):
    first: TextPosition
    last: TextPosition


def lists_outside(entries: Sequence[Table]) -> list[UnreadList]:
    """List what the file has before and after these entries, if that is the greater part of it."""
    file = entries[0].place.file
    read = _stretch_of(entries)
    if 2 * _length_of(read, file) >= sum(len(line.strip()) for line in file.lines):
        return []
    tree = _tree_of(file)
    if tree is None:
        return []
    return list(_lists_beyond(tree, "", read))


def _position(node: Node) -> TextPosition:
    return node.place.line, node.place.column


def _stretch_of(entries: Sequence[Table]) -> _ReadPart:
    first = min(entries, key=_position)
    last = max(entries, key=_position)
    file = last.place.file
    ends = [_position(value) for value in scalars(last) if value.place.file is file]
    return _ReadPart(_position(first), max([_position(last), *ends]))


def _length_of(stretch: _ReadPart, file: SourceFile) -> int:
    """Count a stretch's characters, without those that indent its lines."""
    first_line, first_column = stretch.first
    last_line, last_column = stretch.last
    if first_line == last_line:
        return last_column - first_column
    return sum(len(line.strip()) for line in file.lines[first_line - 1 : last_line])


def _tree_of(file: SourceFile) -> Node | None:
    """Parse a file again. Its problems were reported when it was read."""
    try:
        tree: Node = (format_of(file.name) or FORMATS["json"]).load().parse(file, Problems())
    except (Fault, AlreadyReported):
        return None
    return tree


def _lists_beyond(node: Node, path: str, read: _ReadPart) -> Iterator[UnreadList]:
    """Find the outermost lists that lie wholly outside what was read."""
    if isinstance(node, Scalar):
        return
    positions = [_position(value) for value in scalars(node)]
    if not positions or (read.first <= min(positions) and max(positions) <= read.last):
        return
    is_outside = max(positions) < read.first or min(positions) > read.last
    if is_outside and (count := _entries_in(node)):
        yield UnreadList(path, node.place, count)
    elif isinstance(node, Table):
        for key, value in node.values.items():
            yield from _lists_beyond(value, f"{path}.{key}".lstrip("."), read)
    else:
        for item in node.items:
            yield from _lists_beyond(item, path, read)


def _entries_in(node: Series | Table) -> int:
    """Count a list's items, or the objects in a map of them. A list of single words or numbers holds no entries."""
    if isinstance(node, Series):
        return sum(not isinstance(item, Scalar) or " " in item.text for item in node.items)
    objects = [value for value in node.values.values() if isinstance(value, Table)]
    if len(objects) == len(node.values) >= _FEWEST_IN_A_MAP:
        return len(objects)
    return 0


def lists_inside(entries: Sequence[Table], used_keys: Collection[str]) -> list[UnreadList]:
    """List the entries' unused lists of objects that are like the entries themselves, as a bag's cards are."""
    own_keys: set[str] = set()
    for entry in entries[:_SAMPLE]:
        own_keys.update(map(_plain, entry.values))
    lists: dict[str, UnreadList] = {}
    for entry in entries:
        for key, value in entry.values.items():
            if type(value) is not Series or key in used_keys:
                continue
            if count := _count_alike(value, own_keys):
                known = lists.get(key) or UnreadList(key, value.place, 0, is_inside=True)
                lists[key] = known._replace(length=known.length + count)
    return list(lists.values())


def _plain(key: str) -> str:
    return "".join(filter(str.isalnum, key.casefold()))


def _count_alike(node: Node, keys: set[str]) -> int:
    """Count the objects, at any depth, that have mostly these keys."""
    if isinstance(node, Scalar):
        return 0
    if isinstance(node, Series):
        return sum(_count_alike(item, keys) for item in node.items)
    count = sum(_count_alike(value, keys) for value in node.values.values())
    shared = len(keys.intersection(map(_plain, node.values)))
    if shared >= _FEWEST_SHARED_KEYS and 2 * shared > len(node.values):
        count += 1
    return count
