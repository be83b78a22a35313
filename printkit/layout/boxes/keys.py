"""One box's keys. Those typed outright are parsed once, and those with Jinja in them once for each distinct result."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from printkit.base.context import Context
from printkit.base.memo import Recorded
from printkit.base.places import Place
from printkit.base.problems import AlreadyReported, Fault
from printkit.content.expressions.parse import has_jinja, translatable_phrase
from printkit.content.expressions.scope import Evaluate, Scope
from printkit.content.records import name_key
from printkit.content.values import Lookup, Text, place_of
from printkit.layout.boxes.box import Look
from printkit.layout.boxes.mirroring import mirrored
from printkit.layout.boxes.properties import BOX_PROPERTIES
from printkit.source.nodes import Node, Scalar, Series, Table
from printkit.template.parsers import Design
from printkit.template.styles import STYLE_PROPERTIES, Property, emphasis_needed
from printkit.template.text_style import SMALLEST_CREDIT, TextStyle
from printkit.template.theme import Theme

_LOOK_KEYS = frozenset(Look._fields)
_MOST_SETTLED = 4096  # for one box of a template
# A blank's value and a bookmark's title are rich text: equal ones may differ in markup, place or translation.
_PRINTED = frozenset(("value", "title"))
_NESTED = frozenset((list, dict, Lookup, tuple))


def is_computed(node: Node) -> bool:
    if isinstance(node, Scalar):
        return has_jinja(node.text)
    if isinstance(node, Series):
        return any(map(is_computed, node.items))
    return any(map(is_computed, node.values.values()))


def compile_value(node: Node) -> Evaluate:
    """Compile a key's value. A fault in it is placed at the value, wherever it comes to be evaluated."""
    if isinstance(node, Series):
        items = [compile_value(item) for item in node.items]
        return lambda scope: [item(scope) for item in items]
    if not isinstance(node, Scalar):
        entries = {Text.at(key, node.key_places[key]): compile_value(value) for key, value in node.values.items()}
        return lambda scope: {key: value(scope) for key, value in entries.items()}
    return placing_faults(_phrase(node), node.place)


def _phrase(node: Scalar) -> Evaluate:
    if not node.text:
        empty = "" if node.quoted else None  # "" turns a param off, where no value leaves it its default
        return lambda scope: empty
    try:
        return translatable_phrase(node)
    except Fault as fault:
        raise Fault(fault.message, fault.hint, node.place) from None


def placing_faults(evaluate: Evaluate, place: Place) -> Evaluate:
    def placed(scope: Scope) -> object:
        try:
            return evaluate(scope)
        except Fault as fault:
            fault.place = fault.place or place
            raise

    return placed


def _as_key(values: Sequence[object]) -> object:
    """Make a key of values and their types, as 2 and a true length of 2 points are equal but mean different things."""
    types = tuple(map(type, values))
    if _NESTED.isdisjoint(types):
        return (*values, types)
    keys = []
    for value in values:
        if isinstance(value, dict):
            value = [*value, *value.values()]
        if isinstance(value, list | tuple):
            value = _as_key(value)
        keys.append(value)
    return (*keys, types)


# Gives a key's whole value, from what all of its box's phrases came to.
_Fill = Callable[[Scope, Sequence[object]], object]


class _ComputedKey(NamedTuple):
    name: str
    fill: _Fill
    node: Node


def _filling(node: Node, phrases: list[tuple[Evaluate, Place]]) -> _Fill:
    """Compile a computed key. Its phrases are added to the list, to be worked out for each card without the rest."""
    if not is_computed(node):
        fixed = compile_value(node)
        return lambda scope, values: fixed(scope)
    if isinstance(node, Scalar):
        index = len(phrases)
        phrases.append((_phrase(node), node.place))
        return lambda scope, values: values[index]
    if isinstance(node, Series):
        items = [_filling(item, phrases) for item in node.items]
        return lambda scope, values: [item(scope, values) for item in items]
    entries = {Text.at(key, node.key_places[key]): _filling(value, phrases) for key, value in node.values.items()}
    return lambda scope, values: {key: entry(scope, values) for key, entry in entries.items()}


class Settled(NamedTuple):
    look: Look
    style: TextStyle
    given: Mapping[str, Any]  # each key that has a value, parsed


class _KeptKeys(NamedTuple):
    inherited: TextStyle  # held, so that no other style can come to have its identity
    settled: Recorded[Settled]


class BoxKeys:
    def __init__(
        self,
        properties: Mapping[str, Property],
        nodes: Mapping[str, Node],
        theme: Theme,
        design: Design,
        context: Context,
        no_names: Scope,
        is_built_in: bool = False,
    ) -> None:
        self.is_built_in = is_built_in
        self._properties = properties
        self._style_keys = [key for key in nodes if properties[key] is STYLE_PROPERTIES.get(key)]
        self._square = properties["size"] is BOX_PROPERTIES["size"]
        self._theme = theme
        self._design = design
        self._problems = context.problems
        self._memo = context.memo
        self._fixed: dict[str, object] = {}
        self._computed: list[_ComputedKey] = []
        self._phrases: list[tuple[Evaluate, Place]] = []  # each that has Jinja in it, at any depth of any key
        self._kept: dict[object, _KeptKeys] = {}
        self._styles: dict[TextStyle, TextStyle] = {}  # so that the boxes inside can know a style by its identity
        waiver = nodes.get("waive")
        if isinstance(waiver, Table) and "small" in map(name_key, waiver.values):
            self._design = design._replace(smallest_type=SMALLEST_CREDIT)
        for key, node in nodes.items():
            with self._problems.catching(node.place):
                if is_computed(node) or key in _PRINTED:
                    self._add_computed(key, node)
                else:
                    self._parse(key, compile_value(node)(no_names), node, self._fixed)

    def _add_computed(self, key: str, node: Node) -> None:
        phrases = list(self._phrases)  # a key that cannot be compiled adds none
        self._computed.append(_ComputedKey(key, _filling(node, phrases), node))
        self._phrases = phrases

    def settle(self, scope: Scope, inherited: TextStyle) -> Settled:
        """Give the box's look and style on one card. Cards whose computed values are equal share them."""
        values = []
        for evaluate, place in self._phrases:
            try:
                values.append(evaluate(scope))
            except Fault as fault:
                fault.place = fault.place or place
                raise
        key: object = id(inherited)
        if values:
            key = key, _as_key(values)
        kept = self._kept.get(key)
        if kept is None:
            return self._settle_anew(scope, values, inherited, key)
        settled = kept.settled
        if settled.reads or settled.remarks:
            return self._memo.replay(settled)
        return settled.value

    def _settle_anew(self, scope: Scope, values: Sequence[object], inherited: TextStyle, key: object) -> Settled:
        if len(self._kept) >= _MOST_SETTLED or len(self._styles) >= _MOST_SETTLED:
            self._kept.clear()
            self._styles.clear()
        settled = self._memo.record(lambda: self._parse_computed(scope, values, inherited))
        # A problem is at the value's own place, which another card's equal value would not share.
        if not settled.problems and _PRINTED.isdisjoint(settled.value.given):
            self._kept[key] = _KeptKeys(inherited, settled)
        return self._memo.replay(settled)

    def _parse_computed(self, scope: Scope, values: Sequence[object], inherited: TextStyle) -> Settled:
        given = dict(self._fixed)
        for key, fill, node in self._computed:
            self._parse(key, fill(scope, values), node, given)
        return self._assemble(given, inherited)

    def _parse(self, key: str, value: object, node: Node, into: dict[str, object]) -> None:
        if value is None or value == "":
            return
        try:
            if key == "style":
                into[key] = self._theme.style(value, self._design)
            else:
                into[key] = self._properties[key].parse(value, self._design)
        except Fault as fault:
            self._problems.fault(fault, place_of(value) or node.place)
        except AlreadyReported:
            pass

    def _assemble(self, given: dict[str, Any], inherited: TextStyle) -> Settled:
        if self.is_built_in and given.get("direction", inherited.direction) == "rtl":
            given = mirrored(given)
        changes = dict(given.get("style", {}))
        for key in self._style_keys:
            if key in given:
                changes[key] = given[key]
                changes |= emphasis_needed(key, given[key], self.is_built_in)
        if "waive" in given:
            changes["waived"] = inherited.waived | given["waive"]
        if self._square and "size" in given:
            given = {"width": given["size"], "height": given["size"]} | given
        look = {key: value for key, value in given.items() if key in _LOOK_KEYS}
        style = inherited
        if changes:
            style = inherited._replace(**changes)
            style = self._styles.setdefault(style, style)
        return Settled(Look(**look), style, given)
