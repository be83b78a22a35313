"""A YAML or JSON text to edit. An edit is kept only if the result reads as the old text with just that change."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from typing import Any, NamedTuple

from printkit.base.hints import joined_hints
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Problems
from printkit.base.refusals import IN_TEXT, Refusal
from printkit.source.nodes import Node, Plain, Route, TextPosition
from printkit.source.splicing.in_place import with_words_changed
from printkit.source.splicing.outline import MERGE, TextSpan, outline
from printkit.source.splicing.spelling import Speller
from printkit.source.splicing.text import Splice, SplicedText, parsed, spliced
from printkit.source.splicing.tree_splices import TreeSplicer


class _Put(NamedTuple):
    """One value to write, or with None, to take out."""

    route: Route
    value: "Plain | None"


class TreeText(SplicedText):
    last_keys: Sequence[str] = ()  # of the whole file, above which any new key is put

    def __init__(self, text: str, name: str, parse: Callable[[SourceFile, Problems], Node], speller: Speller) -> None:
        super().__init__(text, name)
        self._parse = parse
        self._speller = speller
        self._scalars: dict[TextPosition, TextSpan] = {}  # filled when it is first needed
        root = self._read(text)
        if root is None:
            raise self._has_a_slip()
        self.root = root

    def get(self, route: Route = ()) -> "Plain | None":
        """Give the value that a build would find there."""
        span, depth = self._follow(route)
        if depth == len(route):
            return span.meant()
        if span.target or span.child(MERGE):
            found: Plain | None = _within(span.meant(), route[depth:])
            return found
        return None

    def route_to(self, place: Place) -> Route:
        return self.root.route_to(self.offset_of(place))

    def line_of(self, span: TextSpan) -> int:
        return self.line_at(span.lead)

    def set_texts(self, texts: Mapping[Place, str]) -> None:
        """Give new texts to the values and keys that a build read at these places, all in one edit."""
        self._check_unmoved(texts)
        new_texts = {self._scalar_at(place): text for place, text in texts.items()}

        def splices(splicer: TreeSplicer) -> Iterator[Splice]:
            for span, text in new_texts.items():
                if text == span.text:
                    continue
                if span.is_key:
                    yield splicer.rename(span, text)
                else:
                    yield with_words_changed(self.text, span, text, self._parse) or splicer.replace(span, text)

        self._edit(lambda splicer: list(splices(splicer)), self.root.written(new_texts))

    def put(self, route: Route, value: "Plain | None") -> None:
        """Write a value, making maps on the way as needed. None takes a key out."""
        self.put_all({route: value})

    def put_all(self, values: Mapping[Route, "Plain | None"]) -> None:
        """Write many values, in one edit where that works, so that a large paste reads the file back only once."""
        for route, value in values.items():
            for old, name in list(_respelled_keys(route, self.root.at(route), value)):
                self.rename_keys([old], name)
        puts: list[_Put] = []
        for route, value in values.items():
            puts += self._narrowed(route, value)
        if len(puts) > 1:
            with suppress(Refusal, LookupError, TypeError):
                self._put(puts)
                return
        if len(values) > 1:
            for route, value in values.items():
                self.put(route, value)
        else:
            for put in puts:
                self._put([put])

    def insert(self, route: Route, index: int, value: Plain) -> None:
        found = self.root.at(route)
        if found is None or (not found.items and found.parent and not found.parent.in_brackets):
            self._begin_list(route, value)
            return
        holder = self._list(route)
        wanted = self._written()
        _within(wanted, route).insert(index, value)
        self._edit(lambda splicer: [splicer.add_item(holder, index, value)], wanted)

    def copy(self, route: Route, index: int) -> None:
        holder = self._list(route)
        wanted = self._written()
        items = _within(wanted, route)
        items.insert(index, items[index])
        self._edit(lambda splicer: [splicer.copy_item(holder, index)], wanted)

    def remove(self, route: Route, *indexes: int) -> None:
        self._list(route)
        self.put_all({(*route, index): None for index in sorted(indexes, reverse=True)})

    def move(self, route: Route, old: int, new: int) -> None:
        """Move an item of a list, or a key of a map."""
        holder = self.root.at(route)
        if holder is None or not (0 <= old < len(holder.items) and 0 <= new < len(holder.items)):
            raise Refusal("it cannot move any further that way")
        order = list(range(len(holder.items)))
        order.insert(new, order.pop(old))
        wanted = self._written()
        if holder.kind == "list":
            items = _within(wanted, route)
            items.insert(new, items.pop(old))
        self._edit(lambda splicer: splicer.reorder(holder, order), wanted)

    def rename_keys(self, routes: Sequence[Route], name: str) -> None:
        keys = []
        for route in routes:
            holder = self.root.at(route[:-1])
            if holder is None:
                raise Refusal(f'"{route[-1]}" is not written out in {self.name}', IN_TEXT)
            if name in holder.positions and name != route[-1]:
                raise Refusal(f'{self.name} has both "{route[-1]}" and "{name}" in one place', IN_TEXT)
            keys.append(holder.keys[holder.positions[str(route[-1])]])
        if keys:
            wanted = self.root.written(dict.fromkeys(keys, name))
            self._edit(lambda splicer: [splicer.rename(key, name) for key in keys], wanted)

    def _scalar_at(self, place: Place) -> TextSpan:
        if not self._scalars:
            for _, holder in self.root.walk():
                for span in (*holder.keys, *holder.items):
                    if span.kind == "scalar":
                        self._scalars[span.node.place.line, span.node.place.column] = span
        found = self._scalars.get((place.line, place.column))
        if found is None:
            raise self._has_no_value_at(place)
        return found

    def _follow(self, route: Route) -> tuple[TextSpan, int]:
        """Go along a route as far as it is written out. Give the span there, and how many steps that took."""
        span = self.root
        for depth, step in enumerate(route):
            child = span.child(step)
            if child is None:
                return span, depth
            span = child
        return span, len(route)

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

    def _narrowed(self, route: Route, value: "Plain | None") -> Iterator[_Put]:
        """Find the smallest writes that give this value, each to a value that is written out or to a new key."""
        span, depth = self._follow(route)
        if depth < len(route):
            if value is not None or span.target:
                if span.kind == "map":
                    depth += 1  # it can take a new key
                yield _Put(route[:depth], _with(self.get(route[:depth]), route[depth:], value))
        elif value is None:
            yield _Put(route, None)
        elif span.meant() == value:
            return
        elif span.kind == "map" and isinstance(value, dict) and value and not span.child(MERGE):
            gone = [key for key in span.positions if key not in value]
            for key in (*value, *gone):
                yield from self._narrowed((*route, key), value.get(key))
        elif span.kind == "list" and isinstance(value, list) and value and span.items:
            yield from self._narrowed_list(route, span, value)
        else:
            yield _Put(route, value)

    def _narrowed_list(self, route: Route, span: TextSpan, value: list[Plain]) -> Iterator[_Put]:
        old = [item.meant() for item in span.items]
        if len(old) == len(value) + 1:
            gone = next((index for index, item in enumerate(value) if item != old[index]), len(value))
            if old[gone + 1 :] == value[gone:]:
                yield _Put((*route, gone), None)
                return
        for index, item in enumerate(value):
            if index < len(old):
                yield from self._narrowed((*route, index), item)
            else:
                yield _Put((*route, index), item)
        for index in reversed(range(len(value), len(old))):
            yield _Put((*route, index), None)

    def _put(self, puts: Sequence[_Put]) -> None:
        wanted = self._written()
        for route, value in puts:
            self._holder_of(route)
            holder = _within(wanted, route[:-1])
            if value is None:
                del holder[route[-1]]
            elif isinstance(holder, list) and route[-1] == len(holder):
                holder.append(value)
            else:
                holder[route[-1]] = value
        self._edit(lambda splicer: [self._splice(splicer, put) for put in puts], wanted)

    def _holder_of(self, route: Route) -> TextSpan:
        holder = self.root.at(route[:-1])
        if not route or holder is None:
            raise Refusal(f"{self.name} should start with keys", IN_TEXT)
        return holder

    def _splice(self, splicer: TreeSplicer, put: _Put) -> Splice:
        holder = self._holder_of(put.route)
        step = put.route[-1]
        if put.value is None:
            index = step if isinstance(step, int) else holder.positions[step]
            return splicer.remove(holder, index)
        if old := holder.child(step):
            return splicer.replace(old, put.value)
        if isinstance(step, int):
            return splicer.add_item(holder, len(holder.items), put.value)
        for key in self.last_keys:
            if holder is self.root and key in holder.positions:
                return splicer.add_key(holder, step, put.value, before=holder.positions[key])
        return splicer.add_key(holder, step, put.value)

    def _written(self) -> Any:
        return self.root.written({})

    def _edit(self, make_splices: Callable[[TreeSplicer], list[Splice]], wanted: Any) -> None:
        """Splice, read the result back, and keep it only if it is written as `wanted`."""
        splices: list[Splice] = []
        for speller in (self._speller, self._speller.cautious()):
            try:
                splices = make_splices(TreeSplicer(self.text, speller))
                text = spliced(self.text, splices)
            except ValueError:
                continue
            root = self._read(text)
            if root and self._is_alike(root.written({}), wanted):
                self._accept(text)
                self.root = root
                self._scalars = {}
                return
        hint: str | None = IN_TEXT
        if anchor := self._needed_anchor(splices):
            hint = joined_hints("; ", [f"later lines repeat it with *{anchor}", IN_TEXT])
        raise Refusal(f"this could not be written without changing something else in {self.name}", hint)

    def _read(self, text: str) -> TextSpan | None:
        """Read a text as a build does. Give None if it has an error, since its nodes may then be of mended lines."""
        problems = Problems()
        node = parsed(text, self._parse, problems)
        if node is None or problems.has_errors:
            return None
        return outline(node, SplicedText(text))

    def _is_alike(self, read: Any, wanted: Any) -> bool:
        return bool(read == wanted or _essence(read, self._speller) == _essence(wanted, self._speller))

    def _needed_anchor(self, splices: Sequence[Splice]) -> str | None:
        """Name an anchor that aliases repeat, and that these splices would take away."""
        for _, span in self.root.walk():
            if span.is_repeated and any(splice.start <= span.lead < splice.end for splice in splices):
                return span.anchor
        return None


def _essence(data: Any, speller: Speller) -> Any:
    """Copy plain data without whatever its format's reader passes over."""
    if isinstance(data, dict):
        return {speller.essence(key): _essence(value, speller) for key, value in data.items()}
    if isinstance(data, list):
        return [_essence(item, speller) for item in data]
    if isinstance(data, str):
        return speller.essence(data)
    return data


def _respelled_keys(route: Route, span: TextSpan | None, value: "Plain | None") -> Iterator[tuple[Route, str]]:
    """Find the keys that have a new name in the same position, and so keep their place. Inner ones come first."""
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
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
        else:
            return None
    return data


def _with(data: Any, route: Route, value: "Plain | None") -> Any:
    """Copy the data, with the value at this route."""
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
    table = deepcopy(data or {})
    table[step] = _with(table.get(step), route[1:], value)
    return {key: item for key, item in table.items() if item is not None}
