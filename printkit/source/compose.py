"""libyaml's events to nodes, without recursion, keeping every value as the text that was typed."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import yaml

from printkit.base.extents import BARE
from printkit.base.known_names import suggest
from printkit.base.limits import MOST_NESTING, MOST_TEXT_BYTES, MOST_VALUES
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault, Problems
from printkit.source import misreads
from printkit.source.lines import LOADER, STAND_INS, Draft
from printkit.source.nodes import Node, Scalar, Series, Table

TOO_DEEP = f"this is nested more than {MOST_NESTING} levels deep, which is the limit"

_PLAIN_TAG = "tag:yaml.org,2002:"
_HARMLESS_TAGS = {_PLAIN_TAG + kind for kind in ("str", "int", "float", "bool", "null", "timestamp", "map", "seq")}
_new = tuple.__new__  # a third of the cost of calling a NamedTuple, which tells in a deck of thousands
_DEFAULTS = tuple(Scalar._field_defaults.values())


class _Anchored(NamedTuple):
    """A node that aliases can repeat, and what each repeat adds to the file."""

    node: Node
    values: int
    characters: int
    depth: int


@dataclass(slots=True)
class _Open:
    """A list or a table that has not ended yet. A table's children are its keys and values in turn."""

    place: Place
    is_table: bool
    in_brackets: bool
    anchor: str | None
    values_before: int
    characters_before: int
    depth: int = 1
    children: list[Node] = field(default_factory=list)


def compose(draft: Draft, problems: Problems) -> Node:
    """Raises yaml.YAMLError where the draft does not parse."""
    return _NodeComposer(draft, problems).document()


class _NodeComposer:
    def __init__(self, draft: Draft, problems: Problems) -> None:
        self.draft = draft
        self.file: SourceFile = draft.file
        self.problems = problems
        self.anchors: dict[str, _Anchored] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.values = 0
        self.characters = 0

    def document(self) -> Node:
        text = self.draft.text()
        next_event = LOADER(text).get_event
        file = self.file
        lines = self.draft.lines
        suspects = self.draft.suspect_lines(text)
        top = outermost = _Open(Place(file), False, False, None, 0, 0)
        stack: list[_Open] = []
        while True:
            event: Any = next_event()
            kind = type(event)
            if kind is yaml.ScalarEvent:
                value = event.value
                start = event.start_mark
                line = start.line
                column = start.column
                if value and not event.style and line not in suspects and lines[line].startswith(value, column):
                    place = _new(Place, (file, line + 1, column + 1, len(value), "", "", BARE))
                    top.children.append(_new(Scalar, (value, place, *_DEFAULTS)))
                else:
                    top.children.append(self._scalar(event, top))
                self.characters += len(value)
                self.values += not top.is_table or len(top.children) % 2
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                stack.append(top)
                top = self._open(event, top)
                self._check_depth(len(stack), top.place)
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                closed = top
                top = stack.pop()
                top.children.append(self._close(closed))
                top.depth = max(top.depth, closed.depth + 1)
            elif kind is yaml.AliasEvent:
                top.children.append(self._alias(event, top, len(stack)))
            elif kind is yaml.StreamEndEvent:
                return self._only_document(outermost.children)
            if self.values > MOST_VALUES or self.characters > MOST_TEXT_BYTES:
                limit = f"{MOST_VALUES:,} values" if self.values > MOST_VALUES else f"{MOST_TEXT_BYTES:,} characters"
                message = f"this file comes to more than the limit of {limit}, counting what each *alias repeats"
                raise Fault(message, "split it, or use fewer aliases", self._place(event.start_mark))

    def _place(self, mark: Any, length: int = 1) -> Place:
        return self.draft.place(mark.line, mark.column, length)

    def _check_depth(self, depth: int, place: Place) -> None:
        if depth > MOST_NESTING:
            raise Fault(TOO_DEEP, None, place)

    def _check_tag(self, event: Any) -> None:
        if event.tag and event.tag not in _HARMLESS_TAGS:
            misreads.report_special_start(self._place(event.start_mark), self.problems)

    def _scalar(self, event: Any, parent: _Open) -> Scalar:
        self._check_tag(event)
        text = event.value if event.value.isascii() else event.value.translate(STAND_INS)
        place = self.draft.text_place(event)
        scalar = Scalar(text, place, bool(event.style) or event.tag == _PLAIN_TAG + "str")
        is_key = parent.is_table and len(parent.children) % 2 == 0
        key = parent.children[-1] if parent.is_table and not is_key else None
        if place.line - 1 not in self.draft.mended:
            setting = misreads.Setting(
                key if isinstance(key, Scalar) else None, is_key, parent.place, parent.in_brackets
            )
            scalar = misreads.checked(scalar, event, setting, self.problems)
        if event.anchor:
            self.anchors[event.anchor] = _Anchored(scalar, 1, len(text), 0)
            self.unused_anchors[event.anchor] = self._place(event.start_mark, len(event.anchor) + 1)
        return scalar

    def _open(self, event: Any, parent: _Open) -> _Open:
        self._check_tag(event)
        self.values += not parent.is_table
        is_table = type(event) is yaml.MappingStartEvent
        place = self._place(event.start_mark)
        return _Open(place, is_table, bool(event.flow_style), event.anchor, self.values, self.characters)

    def _close(self, closed: _Open) -> Node:
        node = self._table(closed) if closed.is_table else Series(tuple(closed.children), closed.place)
        if closed.anchor:
            values = self.values - closed.values_before
            characters = self.characters - closed.characters_before
            self.anchors[closed.anchor] = _Anchored(node, values + 1, characters, closed.depth)
        return node

    def _alias(self, event: Any, parent: _Open, depth: int) -> Node:
        place = self._place(event.start_mark, len(event.anchor) + 1)
        if event.anchor not in self.anchors:
            near = suggest(event.anchor, self.anchors, most=0)
            return misreads.report_unknown_alias(place, near, self.problems)
        anchored = self.anchors[event.anchor]
        self.unused_anchors.pop(event.anchor, None)
        self.values += anchored.values
        self.characters += anchored.characters
        parent.depth = max(parent.depth, anchored.depth + 1)
        self._check_depth(depth + anchored.depth, place)
        return anchored.node

    def _table(self, closed: _Open) -> Node:
        children = closed.children
        if closed.in_brackets and (meant := misreads.braces_meant_as_text(children, closed.place, self.problems)):
            return meant
        if closed.in_brackets:
            children = misreads.rejoined_at_commas(children, self.problems)
        table = Table({}, {}, closed.place)
        values = table.values
        key_places = table.key_places
        merged: list[Node] = []
        for key, value in zip(children[::2], children[1::2], strict=True):
            if type(key) is not Scalar:
                misreads.report_special_start(key.place, self.problems)
            elif key.text == "<<" and not key.quoted:
                merged += value.items if isinstance(value, Series) else [value]
            elif key.text in values:
                misreads.report_duplicate(key, table, self.problems)
            else:
                values[key.text] = value
                key_places[key.text] = key.place
        return self._merge(table, merged) if merged else table

    def _merge(self, own: Table, sources: list[Node]) -> Table:
        """A table's own keys win, and then those of the earlier source."""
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
        for place in self.unused_anchors.values():
            misreads.report_unused_anchor(place, self.problems)
        filled = [root for root in roots if not isinstance(root, Scalar) or root.text]
        if len(filled) > 1:
            above = range(filled[1].place.line, 0, -1)
            line = next((line for line in above if self.file.lines[line - 1].startswith("---")), above[0])
            hint = "delete this line, or put what follows it in a file of its own"
            raise Fault(
                '"---" starts a second document, and a file can hold only one', hint, Place(self.file, line, 1, 3)
            )
        return filled[0] if filled else Table({}, {}, Place(self.file))
