"""A YAML or JSON text to edit. An edit is kept only if the result reads as the old text with just that change."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from typing import Any

from printkit.base.places import Place
from printkit.editing.refusals import Refusal
from printkit.editing.spans import MERGE, LineStarts, Plain, Route, TextSpan, json_spans, yaml_spans
from printkit.editing.spelling import Speller, as_read
from printkit.editing.splices import Splice, Splicer, spliced

IN_TEXT = "make this change under Text"


class TreeText:
    def __init__(self, text: str, name: str, encoding: str = "utf-8") -> None:
        self.name = name
        self._speller = Speller(name.lower().endswith(".json"), encoding)
        self._parse = json_spans if self._speller.is_json else yaml_spans
        # This comes first, as the build's reader refuses a file whose aliases would come to too much.
        read = None if self._speller.is_json else as_read(text)[0]
        try:
            self._accept(text, self._parse(text))
        except ValueError:
            read = None
        else:
            if self._speller.is_json or (read is not None and read == self.root.meant()):
                return
        raise Refusal(f"{name} has a slip in how it is written", "mend it under Text first")

    def get(self, route: Route = ()) -> "Plain | None":
        """The value that a build would find there."""
        span = self.root
        for depth, step in enumerate(route):
            if (child := span.child(step)) is None:
                return _within(span.meant(), route[depth:]) if span.target or span.child(MERGE) else None
            span = child
        return span.meant()

    def offset_of(self, place: Place) -> int:
        return self._starts.offset(place.line - 1, place.column - 1)

    def route_to(self, place: Place) -> Route:
        return self.root.route_to(self.offset_of(place))

    def line_of(self, span: TextSpan) -> int:
        return self._starts.line(span.lead) + 1

    def put(self, route: Route, value: "Plain | None") -> None:
        """None takes a key out. Maps on the way are made as needed."""
        self.put_all({route: value})

    def put_all(self, values: Mapping[Route, "Plain | None"]) -> None:
        """As one splice where that works, so that a large paste reads the file back only once."""
        for route, value in values.items():
            for old, name in list(_respelled_keys(route, self.root.at(route), value)):
                self.rename_keys([old], name)
        puts = [put for route, value in values.items() for put in self._narrowed(route, value)]
        if len(puts) > 1:
            with suppress(Refusal, LookupError, TypeError):
                return self._put(puts)
        if len(values) > 1:
            for route, value in values.items():
                self.put(route, value)
        else:
            for put in puts:
                self._put([put])
        return None

    def insert(self, route: Route, index: int, value: Plain) -> None:
        holder = self.root.at(route)
        if holder is None or (not holder.items and holder.parent and not holder.parent.in_brackets):
            return self._begin_list(route, value)
        holder = self._list(route)
        return self._edit(
            lambda splicer: [splicer.add_item(holder, index, value)], route, lambda it: it.insert(index, value)
        )

    def copy(self, route: Route, index: int) -> None:
        holder = self._list(route)
        self._edit(lambda splicer: [splicer.copy_item(holder, index)], route, lambda it: it.insert(index, it[index]))

    def remove(self, route: Route, *indexes: int) -> None:
        self._list(route)
        self.put_all({(*route, index): None for index in sorted(indexes, reverse=True)})

    def move(self, route: Route, old: int, new: int) -> None:
        """An item of a list, or a key of a map."""
        holder = self.root.at(route)
        if holder is None or not (0 <= old < len(holder.items) and 0 <= new < len(holder.items)):
            raise Refusal("it cannot move any further that way")
        order = list(range(len(holder.items)))
        order.insert(new, order.pop(old))

        def expect(items: Any) -> None:
            if isinstance(items, list):
                items.insert(new, items.pop(old))

        self._edit(lambda splicer: splicer.reorder(holder, order), route, expect)

    def rename_keys(self, routes: Sequence[Route], name: str) -> None:
        splices = []
        for route in routes:
            if (holder := self.root.at(route[:-1])) is not None:
                key = holder.keys[holder.positions[str(route[-1])]]
                splices.append(Splice(key.start, key.end, self._speller.key(name)))

        def expect(data: Any) -> None:
            for route in sorted(routes, key=len, reverse=True):
                holder = _within(data, route[:-1])
                if name in holder and name != route[-1]:
                    raise Refusal(f'{self.name} has both "{route[-1]}" and "{name}" in one place', IN_TEXT)
                holder[name] = holder.pop(route[-1])

        if routes:
            self._edit(lambda _: splices, (), expect)

    def _list(self, route: Route) -> TextSpan:
        holder = self.root.at(route)
        if holder is None or holder.kind != "list":
            raise Refusal(f"this list is not written out in {self.name}", IN_TEXT)
        return holder

    def _begin_list(self, route: Route, value: Plain) -> None:
        if self.get(route):
            self._list(route)
        self.put(route, None)
        self.put(route, [value])

    def _narrowed(self, route: Route, value: "Plain | None") -> Iterator[tuple[Route, "Plain | None"]]:
        """The smallest writes that give this value, each to a value that is written out or to a new key."""
        span = self.root
        depth = 0
        while depth < len(route) and (child := span.child(route[depth])) is not None:
            span = child
            depth = depth + 1
        if depth < len(route):
            if value is not None or span.target:
                is_map = span.kind == "map"
                here = route[: depth + is_map]
                yield here, _with(self.get(here), route[len(here) :], value)
        elif value is None:
            yield route, None
        elif span.meant() == value:
            return
        elif span.kind == "map" and isinstance(value, dict) and value and not span.child(MERGE):
            for key in (*value, *(key for key in span.positions if key not in value)):
                yield from self._narrowed((*route, key), value.get(key))
        elif span.kind == "list" and isinstance(value, list) and value and span.items:
            yield from self._narrowed_list(route, span, value)
        else:
            yield route, value

    def _narrowed_list(
        self, route: Route, span: TextSpan, value: list[Plain]
    ) -> Iterator[tuple[Route, "Plain | None"]]:
        old = [item.meant() for item in span.items]
        if len(old) == len(value) + 1:
            gone = next((index for index, item in enumerate(value) if item != old[index]), len(value))
            if old[gone + 1 :] == value[gone:]:
                yield (*route, gone), None
                return
        for index, item in enumerate(value):
            yield from self._narrowed((*route, index), item) if index < len(old) else [((*route, index), item)]
        for index in reversed(range(len(value), len(old))):
            yield (*route, index), None

    def _put(self, puts: Sequence[tuple[Route, "Plain | None"]]) -> None:
        def splice(splicer: Splicer, route: Route, value: "Plain | None") -> Splice:
            holder = self.root.at(route[:-1]) if route else None
            if holder is None:
                raise Refusal(f"{self.name} should start with keys", IN_TEXT)
            old = holder.child(route[-1])
            step = route[-1]
            if value is None:
                return splicer.remove(holder, step if isinstance(step, int) else holder.positions[step])
            if old is not None:
                return splicer.replace(old, value)
            if isinstance(step, int):
                return splicer.add_item(holder, len(holder.items), value)
            # A deck's own keys read best above its long list.
            lists = [holder.positions[key] for key in ("cards", "tokens", "rows") if holder.child(key)]
            return splicer.add_key(holder, step, value, lists[0] if lists and not holder.parent else None)

        def expect(data: Any) -> None:
            for route, value in puts:
                holder = _within(data, route[:-1])
                if value is None:
                    del holder[route[-1]]
                elif isinstance(holder, list) and route[-1] == len(holder):
                    holder.append(value)
                else:
                    holder[route[-1]] = value

        self._edit(lambda splicer: [splice(splicer, *put) for put in puts], (), expect)

    def _edit(self, splices: Callable[[Splicer], list[Splice]], route: Route, expect: Callable[[Any], object]) -> None:
        hint = IN_TEXT
        for speller in (self._speller, replace(self._speller, is_cautious=True)):
            try:
                text = spliced(self.text, splices(Splicer(self.text, speller)))
                root = self._parse(text)
            except ValueError as error:
                if "what it repeats" in str(error):
                    hint = f"later lines repeat it with {str(error).split()[0]}; {IN_TEXT}"
                continue
            wanted = self.root.written()
            expect(_within(wanted, route))
            if root.written() == wanted and (speller.is_json or as_read(text)[0] == root.meant()):
                return self._accept(text, root)
        raise Refusal(f"this could not be written without changing something else in {self.name}", hint)

    def _accept(self, text: str, root: TextSpan) -> None:
        self.text, self.root, self._starts = text, root, LineStarts(text)


def _respelled_keys(route: Route, span: TextSpan | None, value: "Plain | None") -> Iterator[tuple[Route, str]]:
    """Those that have a new name in the same position, and so should keep their place. Inner ones come first."""
    if span is None or not isinstance(value, list | dict) or len(value) != len(span.items) or span.child(MERGE):
        return
    if span.kind == "list" and isinstance(value, list):
        for index, item in enumerate(value):
            yield from _respelled_keys((*route, index), span.items[index], item)
    elif span.kind == "map" and isinstance(value, dict):
        for key, inner, (name, item) in zip(span.keys, span.items, value.items(), strict=True):
            is_respelled = key.text not in value and name not in span.positions
            if is_respelled or name == key.text:
                yield from _respelled_keys((*route, key.text), inner, item)
            if is_respelled:
                yield (*route, key.text), name


def _within(data: Any, route: Sequence[str | int]) -> Any:
    for step in route:
        if isinstance(data, dict):
            data = data.get(step)
        else:
            data = data[step] if isinstance(data, list) and isinstance(step, int) and step < len(data) else None
    return data


def _with(data: Any, route: Route, value: "Plain | None") -> Any:
    """A copy of the data, with the value at this route."""
    if not route:
        return value
    step = route[0]
    if isinstance(step, int):
        if not isinstance(data, list) or not 0 <= step < len(data):
            raise Refusal("that item is no longer there")
        changed = [*data[:step], _with(data[step], route[1:], value), *data[step + 1 :]]
        return [item for item in changed if item is not None]
    if data and not isinstance(data, dict):
        raise Refusal(f'there is no single place to write "{step}" there', IN_TEXT)
    table = deepcopy(data) if isinstance(data, dict) else {}
    table[step] = _with(table.get(step), route[1:], value)
    return {key: item for key, item in table.items() if item is not None}
