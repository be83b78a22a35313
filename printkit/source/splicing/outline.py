"""A tree's nodes as they lie in its text: each with its offsets and its parent, and with aliases left as typed."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Literal

from printkit.source.nodes import ALIAS, Node, Plain, Route, Scalar, Series, Table, plain
from printkit.source.splicing.text import SplicedText

MERGE = "<<"
_ANCHORS_AND_TAGS = re.compile(r"(?:[&!][^\s,\[\]{}]*(?:\s+|(?=[,\]}])|$))*")

SpanKind = Literal["scalar", "list", "map", "alias"]


class TextSpan:
    """One node, and the stretch of text that was typed for it."""

    def __init__(self, node: Node, lead: int, end: int, parent: "TextSpan | None") -> None:
        self.node = node
        self.kind = _kind_of(node)
        self.text = node.text if isinstance(node, Scalar) else ""  # an alias's is the name that it repeats
        self.style = node.place.extent.style
        self.anchor = node.place.extent.anchor
        self.lead = lead  # where its anchor or tag starts, if it has one
        self.start = lead
        self.end = end
        self.parent = parent
        self.is_key = False
        self.is_repeated = False  # by an alias
        self.target: TextSpan | None = None  # of an alias
        self.keys: list[TextSpan] = []
        self.items: list[TextSpan] = []  # a list's items, or a map's values

    @property
    def in_brackets(self) -> bool:
        return self.style in ("[", "{")

    @property
    def is_block(self) -> bool:
        return self.style in ("|", ">")

    @cached_property
    def positions(self) -> dict[str, int]:
        return {key.text: index for index, key in enumerate(self.keys)}

    def child(self, step: str | int) -> "TextSpan | None":
        if isinstance(step, str):
            if step in self.positions:
                return self.items[self.positions[step]]
        elif self.kind == "list" and 0 <= step < len(self.items):
            return self.items[step]
        return None

    def at(self, route: Sequence[str | int]) -> "TextSpan | None":
        span = self
        for step in route:
            child = span.child(step)
            if child is None:
                return None
            span = child
        return span

    def steps(self) -> Sequence[str | int]:
        if self.kind == "map":
            return [key.text for key in self.keys]
        return range(len(self.items))

    def lead_of(self, index: int) -> int:
        """Find where an item starts, with its key if it has one."""
        return (self.keys or self.items)[index].lead

    def walk(self, route: Route = ()) -> Iterator[tuple[Route, "TextSpan"]]:
        yield route, self
        for step, item in zip(self.steps(), self.items, strict=True):
            yield from item.walk((*route, step))

    def route_to(self, offset: int) -> Route:
        """Find the route to the innermost value that holds this offset."""
        index = bisect_right(self.items, offset, key=lambda item: item.lead) - 1
        if index < 0 or offset >= self.items[index].end:
            return ()
        step = self.keys[index].text if self.kind == "map" else index
        return (step, *self.items[index].route_to(offset))

    def written(self, new_texts: "Mapping[TextSpan, str]") -> Any:
        """Give it as plain data in which an alias stays an alias, with other texts for some scalars and keys."""
        if self.kind == "map":
            pairs = zip(self.keys, self.items, strict=True)
            return {new_texts.get(key, key.text): item.written(new_texts) for key, item in pairs}
        if self.kind == "list":
            return [item.written(new_texts) for item in self.items]
        if self.kind == "alias":
            return (ALIAS, self.text)
        return new_texts.get(self, self.text)

    def meant(self) -> Plain:
        """Give it as plain data, with what each alias repeats."""
        return plain((self.target or self).node)


def outline(root: Node, text: SplicedText) -> TextSpan:
    """Lay out the nodes that were read from this text."""
    span = _span_of(root, None, text, {})
    if span.kind == "map" and not span.keys and not span.in_brackets:  # an empty file, whose keys will go at its end
        return TextSpan(root, len(text.text), len(text.text), None)
    return span


def _span_of(node: Node, parent: TextSpan | None, text: SplicedText, anchors: dict[str, TextSpan]) -> TextSpan:
    span = TextSpan(node, *text.bounds_of(node.place), parent)
    children = [_span_of(child, span, text, anchors) for child in _typed_children(node)]
    if span.kind == "map":
        span.keys = children[::2]
        span.items = children[1::2]
    else:
        span.items = children
    for key in span.keys:
        key.is_key = True
        if key.target:
            key.text = key.target.text
    if children and not span.in_brackets:
        span.end = children[-1].end
    if span.anchor or node.place.extent.has_tag:
        before_value = _ANCHORS_AND_TAGS.match(text.text, span.lead)
        assert before_value is not None
        span.start = min(before_value.end(), span.end)
    if span.anchor:
        anchors[span.anchor] = span
    if span.kind == "alias":
        span.target = anchors[span.text]
        span.target.is_repeated = True
    return span


def _typed_children(node: Node) -> Sequence[Node]:
    """List a list's items, or a table's keys and values in turn."""
    if isinstance(node, Scalar):
        return ()
    if node.typed:
        return node.typed
    if isinstance(node, Series):
        return node.items
    children: list[Node] = []
    for key, value in node.values.items():
        children.append(Scalar(key, node.key_places[key]))
        children.append(value)
    return children


def _kind_of(node: Node) -> SpanKind:
    if isinstance(node, Series):
        return "list"
    if isinstance(node, Table):
        return "map"
    if node.place.extent.style == ALIAS:
        return "alias"
    return "scalar"
