"""One box's keys: those typed outright are parsed once, and those with Jinja in them for each card."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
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
from printkit.layout.boxes.properties import BOX_PROPERTIES, CONTROL_KEYS
from printkit.source.nodes import Node, Scalar, Series, Table
from printkit.template.parsers import Design
from printkit.template.styles import STYLE_PROPERTIES, Property, emphasis_needed
from printkit.template.text_style import SMALLEST_CREDIT, TextStyle
from printkit.template.theme import Theme

_MAY_VARY = frozenset((*CONTROL_KEYS, "use", "slot", "pattern"))
# A blank's value and a bookmark's title are rich text: equal ones may differ in markup, place or translation.
_PRINTED = frozenset(("value", "title"))
_NESTED = frozenset((list, dict, Lookup, tuple))


def is_computed(node: Node) -> bool:
    if isinstance(node, Scalar):
        return has_jinja(node.text)
    if isinstance(node, Series):
        return any(map(is_computed, node.items))
    return any(map(is_computed, node.values.values()))


def is_fixed(node: Node) -> bool:
    """Tell whether a box is the same on every card: nothing is computed, chosen, repeated or drawn by another file."""
    if isinstance(node, Scalar):
        return not has_jinja(node.text)
    if isinstance(node, Series):
        return all(map(is_fixed, node.items))
    return _MAY_VARY.isdisjoint(node.values) and all(map(is_fixed, node.values.values()))


def compile_value(node: Node) -> Evaluate:
    """Compile a key's value. A fault in it is placed at the value, wherever it comes to be evaluated."""
    if isinstance(node, Series):
        items = [compile_value(item) for item in node.items]
        return lambda scope: [item(scope) for item in items]
    if not isinstance(node, Scalar):
        entries = {Text.at(key, node.key_places[key]): compile_value(value) for key, value in node.values.items()}
        return lambda scope: {key: value(scope) for key, value in entries.items()}
    if not node.text:
        empty = "" if node.quoted else None  # "" turns a param off, where no value leaves it its default
        return lambda scope: empty
    try:
        phrase = translatable_phrase(node)
    except Fault as fault:
        raise Fault(fault.message, fault.hint, node.place) from None
    return placing_faults(phrase, node.place)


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


class _ComputedKey(NamedTuple):
    name: str
    evaluate: Evaluate
    node: Node


class Settled(NamedTuple):
    look: Look
    style: TextStyle
    given: Mapping[str, Any]  # each key that has a value, parsed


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
        self._style_keys = [key for key, known in self._properties.items() if known is STYLE_PROPERTIES.get(key)]
        self._square = properties["size"] is BOX_PROPERTIES["size"]
        self._theme = theme
        self._design = design
        self._problems = context.problems
        self._memo = context.memo
        self._fixed: dict[str, object] = {}
        self._computed: list[_ComputedKey] = []
        self._settled: dict[object, Recorded[Settled]] = {}
        waiver = nodes.get("waive")
        if isinstance(waiver, Table) and "small" in map(name_key, waiver.values):
            self._design = replace(design, smallest_type=SMALLEST_CREDIT)
        for key, node in nodes.items():
            with self._problems.catching(node.place):
                if is_computed(node) or key in _PRINTED:
                    self._computed.append(_ComputedKey(key, compile_value(node), node))
                else:
                    self._parse(key, compile_value(node)(no_names), node, self._fixed)

    def settle(self, scope: Scope, inherited: TextStyle) -> Settled:
        """Give the box's look and style on one card. Cards whose computed values are equal share them."""
        values = []
        for computed in self._computed:
            values.append(computed.evaluate(scope))
        key: object = inherited
        if values:
            key = inherited, _as_key(values)
        known = self._settled.get(key)
        if known is None:
            known = self._memo.record(lambda: self._parse_computed(values, inherited))
            # A problem is at the value's own place, which another card's equal value would not share.
            if not known.problems and _PRINTED.isdisjoint(known.value.given):
                self._settled[key] = known
        elif not (known.reads or known.remarks):
            return known.value
        return self._memo.replay(known)

    def _parse_computed(self, values: Sequence[object], inherited: TextStyle) -> Settled:
        given = dict(self._fixed)
        for computed, value in zip(self._computed, values, strict=True):
            self._parse(computed.name, value, computed.node, given)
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
        look = {key: value for key, value in given.items() if key in Look._fields}
        style = inherited._replace(**changes) if changes else inherited
        return Settled(Look(**look), style, given)
