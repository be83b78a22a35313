"""Reading a YAML file again. What has not changed keeps its nodes, by which later stages know it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from printkit.base.kept import count_alike
from printkit.base.places import Place, SourceFile
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.base.reads import Recorded, recorded
from printkit.source.lines import Draft
from printkit.source.list_items import ListItems, has_loose_entries, item_starts, list_items
from printkit.source.nodes import Node, Scalar, Series, Table
from printkit.source.yaml_file import parse_draft, parse_yaml

# A second document, and letters by which the language of the whole file is guessed.
_BEARS_ON_THE_REST = re.compile("^(?:---|\\.\\.\\.|%)|[\u3000-\u9fff가-힣]", re.MULTILINE)
_new = tuple.__new__


class _Sound(NamedTuple):
    lines: Sequence[str]
    node: Table
    items: ListItems


class KeptYaml:
    def __init__(self) -> None:
        self._lines: Sequence[str] | None = None
        self._sound: _Sound | None = None  # the last with nothing to report, and with a list

    def parse(self, file: SourceFile, problems: Problems) -> Node:
        if file.lines != self._lines:
            if patched := self._patched(file):
                self._sound, self._parsed = patched, Recorded[Node](patched.node, (), frozenset())
            else:
                self._parsed = recorded(lambda: parse_yaml(file, problems), problems)
                if not self._parsed.problems and isinstance(node := self._parsed.value, Table):
                    self._keep(file.lines, node)
            self._lines = self._sound.lines if patched and self._sound else file.lines
        return self._parsed.replayed(problems)

    def _keep(self, lines: Sequence[str], node: Table) -> None:
        items = list_items("\n".join(lines), lines)
        self._sound = _Sound(lines, node, items) if items and _agrees(node, items) else None

    def _patched(self, file: SourceFile) -> _Sound | None:
        """The last sound reading, with the entries that differ parsed again. None if that might not be the same."""
        if self._sound is None:
            return None
        old, root, items = self._sound
        lines = list(file.lines)
        starts = items.starts
        shift = len(file.lines) - len(old)
        top = count_alike(old, lines)
        tail = count_alike(old[top:][::-1], lines[top:][::-1])
        changed = "\n".join([*old[top : len(old) - tail], *lines[top : len(lines) - tail]])
        if top < starts[0] or len(old) - tail > starts[-1] or _BEARS_ON_THE_REST.search(changed):
            return None
        lines[:top], lines[len(lines) - tail :] = old[:top], old[len(old) - tail :]  # shared, to save memory
        file = SourceFile(file.name, lines)
        if not has_loose_entries("\n".join(lines)):
            return None
        # The change may run on from the entry before it.
        first = max(bisect_right(starts, top - 1) - 1, 0)
        last = max(bisect_left(starts, len(old) - tail), first + 1)
        fresh = _parse_items(file, items, starts[first], starts[last] + shift)
        if fresh is None:
            return None
        listed = root.values[items.key]
        assert isinstance(listed, Series)
        later = [_moved(item, file, shift) for item in listed.items[last:]] if shift else listed.items[last:]
        patched = Table(dict(root.values), dict(root.key_places), root.place)
        for key, place in root.key_places.items():
            if shift and place.line > starts[-1]:
                patched.values[key] = _moved(root.values[key], file, shift)
                patched.key_places[key] = _moved_place(place, file, shift)
        patched.values[items.key] = Series(
            (*listed.items[:first], *fresh.items, *later), (listed if first else fresh).place
        )
        between = item_starts(lines, starts[first], starts[last] + shift, items.indent)[:-1]
        after = [start + shift for start in starts[last:]]
        return _Sound(lines, patched, items._replace(starts=[*starts[:first], *between, *after]))


def _agrees(root: Node, items: ListItems) -> bool:
    if not isinstance(root, Table) or not isinstance(listed := root.values.get(items.key), Series):
        return False
    is_there = root.key_places[items.key][1:3] == (items.key_line + 1, 1)
    return (
        is_there
        and listed.place[1:3] == (items.starts[0] + 1, items.indent + 1)
        and len(listed.items) == len(items.starts) - 1
    )


def _parse_items(file: SourceFile, items: ListItems, start: int, end: int) -> Series | None:
    shown = [*[""] * start, *file.lines[start:end]]
    shown[items.key_line] = file.lines[items.key_line]
    problems = Problems()
    starts = item_starts(file.lines, start, end, items.indent)
    try:
        root = parse_draft(Draft(file, shown), problems)
    except (Fault, AlreadyReported):
        return None
    if problems.unfolded() or starts[-1] != end or not _agrees(root, items._replace(starts=starts)):
        return None
    assert isinstance(root, Table)
    listed = root.values[items.key]
    return listed if isinstance(listed, Series) and len(root.values) == 1 else None


def _moved_place(place: Place, file: SourceFile, shift: int) -> Place:
    return _new(Place, (file, place[1] + shift, *place[2:]))


def _moved(node: Node, file: SourceFile, shift: int) -> Node:
    place = _moved_place(node.place, file, shift)
    if isinstance(node, Scalar):
        return _new(Scalar, (node[0], place, *node[2:]))
    if isinstance(node, Series):
        return Series(tuple([_moved(item, file, shift) for item in node.items]), place)
    values = {key: _moved(value, file, shift) for key, value in node.values.items()}
    return Table(values, {key: _moved_place(at, file, shift) for key, at in node.key_places.items()}, place)
