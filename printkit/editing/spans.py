"""Where each value of a YAML or JSON text starts and ends."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, count
from operator import add
from typing import Any, Literal, TypeAlias

import yaml

from printkit.base.limits import MOST_NESTING
from printkit.source.lines import LOADER

Plain: TypeAlias = "str | list[Plain] | dict[str, Plain]"
Route: TypeAlias = tuple[str | int, ...]  # the keys and indexes that lead to a value

MERGE = "<<"
_SOFT_BREAKS = re.compile("[\v\f\x85\u2028\u2029\ufeff]")  # the parser would count these as lines, or skip them
_PROPERTIES = re.compile(r"(?:[&!][^\s,\[\]{}]*(?:\s+|(?=[,\]}])|$))*")
_JSON_GAP = re.compile(r"[\s,:]*")
_JSON = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=str, strict=False)


@dataclass(eq=False)
class TextSpan:
    kind: Literal["scalar", "list", "map", "alias"]
    lead: int  # where its anchor or tag starts, if it has one
    start: int
    end: int
    text: str = ""  # a scalar's value, or the name that an alias repeats
    style: str = ""  # a quote mark, | or >; for a list or a map in brackets, the opening one
    anchor: str | None = None
    is_repeated: bool = False  # by an alias
    target: "TextSpan | None" = None  # of an alias
    parent: "TextSpan | None" = None
    keys: list["TextSpan"] = field(default_factory=list)
    items: list["TextSpan"] = field(default_factory=list)  # a list's items, or a map's values

    @property
    def in_brackets(self) -> bool:
        return self.style in ("[", "{")

    @cached_property
    def positions(self) -> dict[str, int]:
        return {key.text: index for index, key in enumerate(self.keys)}

    def child(self, step: str | int) -> "TextSpan | None":
        if self.kind == "map":
            return self.items[self.positions[step]] if isinstance(step, str) and step in self.positions else None
        return self.items[step] if isinstance(step, int) and 0 <= step < len(self.items) else None

    def at(self, route: Sequence[str | int]) -> "TextSpan | None":
        found: TextSpan | None = self
        for step in route:
            found = found and found.child(step)
        return found

    def steps(self) -> Sequence[str | int]:
        return [key.text for key in self.keys] if self.kind == "map" else range(len(self.items))

    def walk(self, route: Route = ()) -> Iterator[tuple[Route, "TextSpan"]]:
        yield route, self
        for step, item in zip(self.steps(), self.items, strict=True):
            yield from item.walk((*route, step))

    def route_to(self, offset: int) -> Route:
        """To the innermost value that holds this offset."""
        index = bisect_right(self.items, offset, key=lambda item: item.lead) - 1
        if index < 0 or offset >= self.items[index].end:
            return ()
        return (self.keys[index].text if self.kind == "map" else index, *self.items[index].route_to(offset))

    def written(self) -> Any:
        """As plain data in which an alias stays an alias."""
        if self.kind == "map":
            return {key.text: item.written() for key, item in zip(self.keys, self.items, strict=True)}
        if self.kind == "list":
            return [item.written() for item in self.items]
        return self.text if self.kind == "scalar" else ("*", self.text)

    def meant(self) -> Plain:
        """As plain data, with what each alias repeats."""
        if self.target:
            return self.target.meant()
        if self.kind != "map":
            return self.text if self.kind == "scalar" else [item.meant() for item in self.items]
        own = {key.text: item.meant() for key, item in zip(self.keys, self.items, strict=True)}
        merged = own.pop(MERGE, [])
        for source in merged if isinstance(merged, list) else [merged]:
            own = (source if isinstance(source, dict) else {}) | own
        return own


class LineStarts:
    def __init__(self, text: str) -> None:
        self._starts = [0, *map(add, accumulate(map(len, text.split("\n"))), count(1))]
        self._length = len(text)

    def offset(self, line: int, column: int) -> int:
        """Both count from 0."""
        return min(self._starts[min(line, len(self._starts) - 1)] + column, self._length)

    def line(self, offset: int) -> int:
        return bisect_right(self._starts, offset) - 1


def yaml_spans(text: str) -> TextSpan:
    """Raises ValueError where the text does not parse."""
    starts = LineStarts(text)
    anchors = dict[str, TextSpan]()
    stack = [TextSpan("list", 0, 0, 0)]
    try:
        for event in yaml.parse(_SOFT_BREAKS.sub("\ufdd0", text), LOADER):
            top = stack[-1]
            if isinstance(event, yaml.CollectionEndEvent):
                last: Any = event.end_mark
                top.end = starts.offset(last.line, last.column) if top.in_brackets else top.items[-1].end
                stack.pop()
            elif isinstance(event, yaml.NodeEvent):
                span = _span(event, text, starts, anchors)
                span.parent = top
                (top.keys if top.kind == "map" and len(top.keys) == len(top.items) else top.items).append(span)
                if span.kind in ("list", "map"):
                    stack.append(span)
                if len(stack) > MOST_NESTING + 1:
                    raise ValueError("it is nested too deeply")
    except yaml.YAMLError as error:
        raise ValueError(str(error)) from None
    roots = [root for root in stack[0].items if root.kind != "scalar" or root.text]
    root = roots[0] if roots else TextSpan("map", len(text), len(text), len(text))
    root.parent = None
    return root


def _span(event: Any, text: str, starts: LineStarts, anchors: dict[str, TextSpan]) -> TextSpan:
    lead = start = starts.offset(event.start_mark.line, event.start_mark.column)
    end = starts.offset(event.end_mark.line, event.end_mark.column)
    if isinstance(event, yaml.AliasEvent):
        target = anchors.get(str(event.anchor))
        if target is None or not target.end:
            raise ValueError(f"*{event.anchor} comes before what it repeats")
        target.is_repeated = True
        return TextSpan("alias", lead, start, end, str(event.anchor), target=target)
    if (event.anchor or event.tag) and (properties := _PROPERTIES.match(text, lead)):
        start = properties.end()
    if isinstance(event, yaml.ScalarEvent):
        if event.style in ("|", ">"):
            end = start + len(text[start:end].rstrip("\n ").rstrip())
            end = line_end(text, end) if "\n" in text[start:end] else end
        value = event.value.replace("\ufdd0", "\n")
        span = TextSpan("scalar", lead, min(start, end), end, value, event.style or "", event.anchor)
    elif isinstance(event, yaml.MappingStartEvent):
        style = "{" if event.flow_style else ""
        span = TextSpan("map", lead, start, 0, style=style, anchor=event.anchor)
    else:
        span = TextSpan("list", lead, start, 0, style="[" if event.flow_style else "", anchor=event.anchor)
    if event.anchor:
        anchors[event.anchor] = span
    return span


def json_spans(text: str) -> TextSpan:
    """Raises ValueError where the text does not parse."""
    try:
        _JSON.decode(text)
        return _json_span(text, 0, None)
    except RecursionError:
        raise ValueError("it is nested too deeply") from None


def _json_span(text: str, at: int, parent: TextSpan | None) -> TextSpan:
    at = _after_gap(text, at)
    if text[at] not in "[{":
        value, end = _JSON.raw_decode(text, at)
        words = "" if value is None else value if isinstance(value, str) else text[at:end]
        return TextSpan("scalar", at, at, end, words, '"' if text[at] == '"' else "", parent=parent)
    span = TextSpan("map" if text[at] == "{" else "list", at, at, 0, style=text[at], parent=parent)
    at += 1
    while text[at := _after_gap(text, at)] not in "]}":
        child = _json_span(text, at, span)
        (span.keys if span.kind == "map" and len(span.keys) == len(span.items) else span.items).append(child)
        at = child.end
    span.end = at + 1
    return span


def _after_gap(text: str, at: int) -> int:
    gap = _JSON_GAP.match(text, at)
    return gap.end() if gap else at


def line_start(text: str, at: int) -> int:
    return text.rfind("\n", 0, at) + 1


def line_end(text: str, at: int) -> int:
    found = text.find("\n", at)
    return len(text) if found < 0 else found
