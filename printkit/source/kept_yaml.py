"""Reading a YAML file again. Only the entries that differ are parsed, and the others keep their nodes."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from printkit.base.differences import changed_lines
from printkit.base.limits import MOST_VALUES
from printkit.base.memo import Memo
from printkit.base.places import Place, SourceFile
from printkit.base.problems import AlreadyReported, Fault, Problems
from printkit.source.formats.yaml.draft import Draft
from printkit.source.formats.yaml.list_items import ListItems, has_anchors, item_starts, list_items, most_values_in
from printkit.source.formats.yaml.parsing import parse_draft, parse_yaml
from printkit.source.nodes import Node, Scalar, Series, Table

# A second document, and letters by which the language of the whole file is guessed.
_BEARS_ON_THE_REST = re.compile("^(?:---|\\.\\.\\.|%)|[\u3000-\u9fff가-힣]", re.MULTILINE)
_new = tuple.__new__  # twice as quick as a named tuple's own constructor


class _ListFile(NamedTuple):
    """A file that had nothing to report, and has a list whose entries can be parsed one by one."""

    lines: Sequence[str]
    root: Table
    items: ListItems
    most_values: int


class _ParsedYaml(NamedTuple):
    node: Node
    patchable: _ListFile | None  # this reading of the file, or else the last that had nothing to report


def parse_yaml_again(file: SourceFile, problems: Problems, memo: Memo) -> Node:
    """Give what `parse_yaml` would, with as many as may be of the nodes that the memo has."""
    name = "yaml", file.name

    def parse() -> _ParsedYaml:
        last: _ParsedYaml | None = memo.last_value(name)
        patchable = last.patchable if last else None
        patched = _patched(patchable, file, memo) if patchable else None
        if patched:
            return _ParsedYaml(patched.root, patched)
        whole = memo.record(lambda: parse_yaml(file, problems))
        if not whole.problems and isinstance(whole.value, Table):
            patchable = _as_list_file(file.lines, whole.value)
        return _ParsedYaml(memo.replay(whole), patchable)

    return memo.lasting(name, file.lines, parse).node


def _as_list_file(lines: Sequence[str], root: Table) -> _ListFile | None:
    text = "\n".join(lines)
    items = list_items(text, lines)
    if items and _list_in(root, items):
        return _ListFile(lines, root, items, most_values_in(text))
    return None


def _patched(old: _ListFile, new: SourceFile, memo: Memo) -> _ListFile | None:
    """Parse again the entries that differ. Give None if that might not be the same as parsing the whole file."""
    # 1. Find the lines that differ. They must all be inside the list.
    change = changed_lines(old.lines, new.lines)
    starts = old.items.starts
    if change.start < starts[0] or change.old_end > starts[-1]:
        return None
    new_lines = new.lines[change.start : change.new_end]
    taken_out = "\n".join(old.lines[change.start : change.old_end])
    put_in = "\n".join(new_lines)
    most_values = old.most_values - most_values_in(taken_out) + most_values_in(put_in)
    if _BEARS_ON_THE_REST.search(f"{taken_out}\n{put_in}") or has_anchors(put_in) or most_values > MOST_VALUES:
        return None
    lines = [*old.lines[: change.start], *new_lines, *old.lines[change.old_end :]]  # shared, to save memory
    file = SourceFile(new.name, lines)

    # 2. Parse the entries that hold those lines. The change may run on from the entry before it.
    first = max(bisect_right(starts, change.start - 1) - 1, 0)
    last = max(bisect_left(starts, change.old_end), first + 1)
    start = starts[first]
    end = starts[last] + change.shift
    parsed = _parse_items(file, old.items, start, end)
    if parsed is None:
        return None

    # 3. Put them in the list, and move all that follows to its new lines.
    root = _with_items(old, slice(first, last), parsed, file, change.shift, memo)
    between = item_starts(lines, start, end, old.items.indent)[:-1]
    after = [line + change.shift for line in starts[last:]]
    return _ListFile(lines, root, old.items._replace(starts=[*starts[:first], *between, *after]), most_values)


def _with_items(old: _ListFile, replaced: slice, parsed: Series, file: SourceFile, shift: int, memo: Memo) -> Table:
    """Make the file's root, with the parsed entries in the place of some of its list's."""
    listed = old.root.values[old.items.key]
    assert isinstance(listed, Series)
    root = old.root._replace(values=dict(old.root.values), key_places=dict(old.root.key_places))
    later = listed.items[replaced.stop :]
    if shift:
        later = tuple([_moved(item, file, shift) for item in later])
        for item, origin in zip(later, listed.items[replaced.stop :], strict=True):
            memo.note_move(item, origin)
        for key, place in old.root.key_places.items():
            if place.line > old.items.starts[-1]:
                root.values[key] = _moved(old.root.values[key], file, shift)
                root.key_places[key] = _moved_place(place, file, shift)
    place = listed.place if replaced.start else parsed.place
    root.values[old.items.key] = Series((*listed.items[: replaced.start], *parsed.items, *later), place)
    return root


def _list_in(root: Node, items: ListItems) -> Series | None:
    """Give the list, if the parser found it on the lines that `items` says."""
    if not isinstance(root, Table):
        return None
    listed = root.values.get(items.key)
    if not isinstance(listed, Series) or len(listed.items) != len(items.starts) - 1:
        return None
    key_place = root.key_places[items.key]
    if (key_place.line, key_place.column) != (items.key_line + 1, 1):
        return None
    if (listed.place.line, listed.place.column) != (items.starts[0] + 1, items.indent + 1):
        return None
    return listed


def _parse_items(file: SourceFile, items: ListItems, start: int, end: int) -> Series | None:
    """Parse the entries on some lines, as if all the others but the list's key were blank."""
    shown = [""] * start + list(file.lines[start:end])
    shown[items.key_line] = file.lines[items.key_line]
    problems = Problems()
    starts = item_starts(file.lines, start, end, items.indent)
    try:
        root = parse_draft(Draft(file, shown), problems)
    except (Fault, AlreadyReported):
        return None
    if problems.unfolded() or starts[-1] != end or not isinstance(root, Table) or len(root.values) != 1:
        return None
    return _list_in(root, items._replace(starts=starts))


def _moved_place(place: Place, file: SourceFile, shift: int) -> Place:
    return _new(Place, (file, place.line + shift, *place[2:]))


def _moved(node: Node, file: SourceFile, shift: int) -> Node:
    place = _moved_place(node.place, file, shift)
    if isinstance(node, Scalar):
        return _new(Scalar, (node.text, place, *node[2:]))
    if isinstance(node, Series):
        return Series(tuple([_moved(item, file, shift) for item in node.items]), place)
    values = {key: _moved(value, file, shift) for key, value in node.values.items()}
    key_places = {key: _moved_place(at, file, shift) for key, at in node.key_places.items()}
    return Table(values, key_places, place)
