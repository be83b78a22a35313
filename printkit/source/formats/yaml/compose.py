"""libyaml's events to nodes, without recursion, keeping every value as the text that was typed."""

import re
from functools import lru_cache
from sys import intern
from typing import Any, NamedTuple

import yaml

from printkit.base.extents import BARE, IN_QUOTES, TypedExtent
from printkit.base.known_names import suggest
from printkit.base.limits import MOST_NESTING, MOST_TEXT_BYTES, MOST_VALUES
from printkit.base.places import Place
from printkit.base.problems import Fault, Problems
from printkit.source.formats.yaml.draft import LOADER, STAND_IN, Draft
from printkit.source.nodes import ALIAS, TOO_DEEP, Node, Scalar, Series, Table

_PLAIN_TAG = "tag:yaml.org,2002:"
_HARMLESS_TAGS = {_PLAIN_TAG + kind for kind in ("str", "int", "float", "bool", "null", "timestamp", "map", "seq")}
_OPENING_CURLY_QUOTES = "“”„‘"
_UNLIKE_A_COMMENT = re.compile(r"[ \t]#(?:\S| of\b)")

_new = tuple.__new__  # a third of the cost of calling a NamedTuple, which tells in a deck of thousands
_shared_extent = lru_cache(maxsize=1024)(TypedExtent)
# A scalar's fields after its text and its place.
_AS_BARE = tuple(Scalar._field_defaults.values())
_AS_QUOTED = tuple((Scalar._field_defaults | {"quoted": True}).values())


class _Anchored(NamedTuple):
    """A node that aliases can repeat, and what each repeat adds to the file."""

    node: Node
    values: int
    characters: int
    depth: int


class _Open:
    """A list or a table that has not ended yet."""

    def __init__(self, event: Any, place: Place, values_before: int, characters_before: int) -> None:
        self.event = event
        self.place = place
        self.is_table = type(event) is yaml.MappingStartEvent
        self.in_brackets = event is not None and bool(event.flow_style)
        self.values_before = values_before
        self.characters_before = characters_before
        self.depth = 1
        self.has_a_blank = False  # as a key with no value has
        self.children: list[Node] = []  # a table's are its keys and values in turn
        self.aliases: dict[int, Scalar] = {}  # as they are typed, by their index among the children

    def typed_children(self) -> tuple[Node, ...]:
        return tuple(self.aliases.get(index, child) for index, child in enumerate(self.children))


def compose(draft: Draft, problems: Problems) -> Node:
    """Make a draft's nodes. Raises yaml.YAMLError where it does not parse."""
    return _NodeComposer(draft, problems).document()


class _NodeComposer:
    def __init__(self, draft: Draft, problems: Problems) -> None:
        self.draft = draft
        self.problems = problems
        self.next_event = LOADER(draft.text).get_event
        self.changed_lines = draft.changed_lines()
        self.lines_with_hashes = _lines_with_hashes(draft)
        self.anchors: dict[str, _Anchored] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.values = 0
        self.characters = 0

    def document(self) -> Node:
        top = _Open(None, Place(self.draft.file), 0, 0)
        around: list[_Open] = []
        while True:
            event = self._read_scalars(top)
            kind = type(event)
            if kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                around.append(top)
                top = self._open(event, top)
                _check_depth(len(around), top.place)
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                closed = top
                top = around.pop()
                top.children.append(self._close(closed, event))
                top.depth = max(top.depth, closed.depth + 1)
            elif kind is yaml.AliasEvent:
                top.children.append(self._alias(event, top, len(around)))
            elif kind is yaml.StreamEndEvent:
                return self._only_document(top.children)
            if self.values > MOST_VALUES or self.characters > MOST_TEXT_BYTES:
                raise self._too_much(event)

    def _read_scalars(self, parent: _Open) -> Any:
        """Add scalars to `parent` for as long as they come, and give the event that follows them.

        Most are on one line and say just what was typed, bare or in quotes. Their nodes are made here, for speed.
        """
        file = self.draft.file
        children = parent.children
        while True:
            event: Any = self.next_event()
            kind = type(event)
            if kind is not yaml.ScalarEvent:
                return event
            text = event.value
            length = len(text)
            line = event.start_mark.line
            column = event.start_mark.column
            signs = event.end_mark.column - column - length  # how many were typed that are not in the text
            is_simple = length > 0 and event.end_mark.line == line and line not in self.changed_lines
            if is_simple and signs == 0 and text[0] not in _OPENING_CURLY_QUOTES and line not in self.lines_with_hashes:
                place = _new(Place, (file, line + 1, column + 1, length, "", "", BARE))
                children.append(_new(Scalar, (text, place, *_AS_BARE)))
            elif is_simple and signs == 2 and event.style in IN_QUOTES:
                place = _new(Place, (file, line + 1, column + 2, length, "", "", IN_QUOTES[event.style]))
                children.append(_new(Scalar, (text, place, *_AS_QUOTED)))
            else:
                children.append(self._scalar(event, parent))
            self.characters += length
            if not parent.is_table or len(children) % 2 == 1:  # a key and its value count as one
                self.values += 1
            if self.values > MOST_VALUES or self.characters > MOST_TEXT_BYTES:
                raise self._too_much(event)

    def _scalar(self, event: Any, parent: _Open) -> Scalar:
        if event.tag:
            self._check_tag(event)
        is_quoted = bool(event.style) or event.tag == _PLAIN_TAG + "str"
        scalar = Scalar(event.value.replace(STAND_IN, "\n"), self.draft.scalar_place(event), is_quoted)
        length = len(scalar.text)
        if self._may_be_misread(scalar, event):
            from printkit.source.formats.yaml.misreads import Setting, checked

            is_key = parent.is_table and len(parent.children) % 2 == 0
            key = None
            if parent.is_table and not is_key:
                key = parent.children[-1]
            setting = Setting(key, is_key, parent.place, parent.in_brackets, self.draft.is_data)
            scalar = checked(scalar, event, setting, self.problems)
        if not scalar.text:
            parent.has_a_blank = True
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(scalar, 1, length, 0)
            self.unused_anchors[event.anchor] = self._place(event, len(event.anchor) + 1)
        return scalar

    def _may_be_misread(self, scalar: Scalar, event: Any) -> bool:
        """Say whether misreads.py could find anything wrong with a scalar."""
        line = scalar.place.line - 1
        if line in self.draft.mended:
            return False
        if event.style in ("|", ">"):
            return not scalar.text
        if event.end_mark.line != line:
            return True
        if event.style:
            return "\\" in self.draft.lines[line]
        return line in self.lines_with_hashes or scalar.text.startswith(tuple(_OPENING_CURLY_QUOTES))

    def _open(self, event: Any, parent: _Open) -> _Open:
        if event.tag:
            self._check_tag(event)
        if not parent.is_table:
            self.values += 1
        mark = event.start_mark
        if mark.line in self.draft.mended:
            place = self._place(event)
        else:
            place = _new(Place, (self.draft.file, mark.line + 1, mark.column + 1, 1, "", "", BARE))
        return _Open(event, place, self.values, self.characters)

    def _close(self, closed: _Open, end: Any) -> Node:
        place = _whole_place(closed, end)
        if closed.is_table:
            node = self._table(closed, place)
        elif closed.aliases:
            node = Series(tuple(closed.children), place, typed=closed.typed_children())
        else:
            node = Series(tuple(closed.children), place)
        if closed.event.anchor:
            values = self.values - closed.values_before
            characters = self.characters - closed.characters_before
            self.anchors[closed.event.anchor] = _Anchored(node, values + 1, characters, closed.depth)
        return node

    def _alias(self, event: Any, parent: _Open, depth: int) -> Node:
        place = self._place(event, len(event.anchor) + 1)
        if event.anchor not in self.anchors:
            from printkit.source.formats.yaml.misreads import report_unknown_alias

            return report_unknown_alias(place, suggest(event.anchor, self.anchors, most=0), self.problems)
        anchored = self.anchors[event.anchor]
        self.unused_anchors.pop(event.anchor, None)
        self.values += anchored.values
        self.characters += anchored.characters
        parent.depth = max(parent.depth, anchored.depth + 1)
        _check_depth(depth + anchored.depth, place)
        parent.aliases[len(parent.children)] = Scalar(event.anchor, place._replace(extent=TypedExtent(ALIAS)))
        return anchored.node

    def _table(self, closed: _Open, place: Place) -> Node:
        children = closed.children
        if closed.in_brackets and closed.has_a_blank:
            from printkit.source.formats.yaml.misreads import braces_meant_as_text, rejoined_at_commas

            if meant := braces_meant_as_text(children, place, self.problems):
                return meant
            children = rejoined_at_commas(children, self.problems)
        table = Table({}, {}, place)
        values = table.values
        key_places = table.key_places
        merged: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if type(key) is Scalar and key.text == "<<" and not key.quoted:
                merged.append(value)
            elif type(key) is Scalar and key.text not in values:
                name = intern(key.text)  # so that thousands of cards share it
                values[name] = value
                key_places[name] = key.place
            else:
                from printkit.source.formats.yaml.misreads import report_bad_key

                report_bad_key(key, table, self.problems)
        if merged:
            table = self._merge(table, merged)
        if merged or closed.aliases:
            table = table._replace(typed=closed.typed_children())
        return table

    def _merge(self, own: Table, merged: list[Node]) -> Table:
        """Add the keys that "<<" copies. A table's own keys win, and then those of the earlier source."""
        sources: list[Node] = []
        for value in merged:
            if isinstance(value, Series):
                sources += value.items
            else:
                sources.append(value)
        table = Table({}, {}, own.place)
        for source in sources:
            if isinstance(source, Scalar) and source.text.startswith("*"):
                continue  # an unknown alias, which has been reported
            if not isinstance(source, Table):
                hint = 'mark a group of keys with &name, and write "<<: *name"'
                self.problems.error(own.place, '"<<" copies a group of keys, and was given something else', hint)
                continue
            for key, value in source.values.items():
                table.values.setdefault(key, value)
                table.key_places.setdefault(key, source.key_places[key])
        table.values.update(own.values)
        table.key_places.update(own.key_places)
        return table

    def _only_document(self, roots: list[Node]) -> Node:
        file = self.draft.file
        for place in self.unused_anchors.values():
            from printkit.source.formats.yaml.misreads import report_unused_anchor

            report_unused_anchor(place, self.problems)
        filled = [root for root in roots if not isinstance(root, Scalar) or root.text]
        if not filled:
            return Table({}, {}, Place(file))
        if len(filled) > 1 and self.draft.is_data:
            return Series(tuple(filled), filled[0].place, is_reshaped=True)
        if len(filled) > 1:
            above = range(filled[1].place.line, 0, -1)
            line = next((line for line in above if file.lines[line - 1].startswith("---")), above[0])
            hint = "delete this line, or put what follows it in a file of its own"
            raise Fault('"---" starts a second document, and a file can hold only one', hint, Place(file, line, 1, 3))
        return filled[0]

    def _place(self, event: Any, length: int = 1) -> Place:
        return self.draft.place(event.start_mark.line, event.start_mark.column, length)

    def _check_tag(self, event: Any) -> None:
        if event.tag not in _HARMLESS_TAGS:
            from printkit.source.formats.yaml.misreads import report_special_start

            report_special_start(self._place(event), self.problems)

    def _too_much(self, event: Any) -> Fault:
        limit = f"{MOST_TEXT_BYTES:,} characters"
        if self.values > MOST_VALUES:
            limit = f"{MOST_VALUES:,} values"
        message = f"this file comes to more than the limit of {limit}, counting what each *alias repeats"
        return Fault(message, "split it, or use fewer aliases", self._place(event))


def _lines_with_hashes(draft: Draft) -> set[int]:
    """List the lines with a # that may not have been meant as a comment, as in `color: #c00`."""
    return {index for index, line in enumerate(draft.lines) if "#" in line and _UNLIKE_A_COMMENT.search(line)}


def _whole_place(closed: _Open, end: Any) -> Place:
    """Give a list's or a table's place its extent. One with no brackets ends with its last value, so needs no end."""
    start = closed.event
    if not (closed.in_brackets or start.anchor or start.tag):
        return closed.place
    bracket = ""
    lines_below = 0
    columns_after = 0
    if closed.in_brackets:
        bracket = "{" if closed.is_table else "["
        lines_below = end.end_mark.line - start.start_mark.line
        columns_after = end.end_mark.column - start.start_mark.column - 1
    extent = _shared_extent(bracket, 0, 0, lines_below, columns_after, start.anchor or "", bool(start.tag))
    return _new(Place, (*closed.place[:-1], extent))


def _check_depth(depth: int, place: Place) -> None:
    if depth > MOST_NESTING:
        raise Fault(TOO_DEEP, None, place)
