"""A template's nodes to functions that, given a card, return its boxes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from printkit.base.limits import MOST_BOXES, MOST_NESTING
from printkit.base.problems import AlreadyReported, Fault, Place, Problems, suggest
from printkit.content.expressions.budget import BUDGET, LOOP_TURN
from printkit.content.expressions.compiler import Evaluate, Scope
from printkit.content.expressions.parse import parse_expression, parse_loop
from printkit.content.keys import Keys, scalar, series
from printkit.content.records import Record, Unknown
from printkit.content.values import place_of
from printkit.content.wording import as_words, quoted
from printkit.source.nodes import Node, Scalar, Series, Table
from printkit.template.boxes import PLAIN, Box, Look, Tiling
from printkit.template.kinds import spelt_out
from printkit.template.leaves import LEAVES, Tools, nothing
from printkit.template.library import TemplateFile, TemplateLibrary
from printkit.template.properties import CONTAINERS, CONTROL_KEYS, USE_KEYS, properties_of
from printkit.template.settings import Settings, Settled, compile_value, is_computed, is_fixed, placing_faults
from printkit.template.text_style import TextStyle
from printkit.template.theme import Theme

Bind = Callable[[Scope, TextStyle], Sequence[Box]]
SLOT = "$slot"  # in a scope: what the nearest slot shows, given the style there
_DEPTH = "$depth"


@dataclass(frozen=True)
class Header:
    """A template's params and names."""

    name: str
    defaults: Mapping[str, Evaluate]
    names: Mapping[str, Evaluate]

    def enter(self, scope: Scope, given: Mapping[str, object]) -> Scope:
        inner = dict(scope)
        for key in given:
            if key not in self.defaults:
                hint = suggest(key, self.defaults) or 'declare it under "params" in the template'
                raise Fault(f"the template {quoted(self.name)} has no param {quoted(key)}", hint, place_of(key))
        for key, default in self.defaults.items():
            inner[key] = default(inner) if given.get(key) is None else given[key]
        return _with_names(inner, self.names)


def _with_names(scope: Scope, names: Mapping[str, Evaluate]) -> Scope:
    for key, evaluate in names.items():
        scope[key] = evaluate(scope)
    return scope


def _no_boxes(scope: Scope, style: TextStyle) -> Sequence[Box]:
    return ()


def single(boxes: Sequence[Box], style: TextStyle, place: Place) -> Box:
    return boxes[0] if len(boxes) == 1 else Box("column", PLAIN, style, place, _shown(boxes))


def _shown(boxes: Sequence[Box]) -> tuple[Box, ...]:
    return tuple([box for box in boxes if box.kind != "nothing"])


class Compiler:
    """Compiles for one theme and scale, each template once."""

    def __init__(self, library: TemplateLibrary, theme: Theme, scale: float, problems: Problems) -> None:
        self.tools = Tools(theme, theme.context(scale), library.sources)
        self._library = library
        self._problems = problems
        self._sections: dict[tuple[TemplateFile, str], Bind | None] = {}  # None while it is being compiled
        self._headers: dict[TemplateFile, Header] = {}
        self._depth = 0
        self._reported: set[tuple[Place, str]] = set()
        self._boxes_left = MOST_BOXES
        self._asked_at: Place | None = None

    def start_card(self, asked_at: Place) -> None:
        self._boxes_left, self._asked_at = MOST_BOXES, asked_at

    def header(self, file: TemplateFile) -> Header:
        if file not in self._headers:
            self._headers[file] = Header(file.name, self._values(file.keys, "params"), self._values(file.keys, "let"))
        return self._headers[file]

    def section(self, file: TemplateFile, key: str, place: Place) -> Bind:
        """A template's front, back, page, body, box or tile."""
        if (file, key) not in self._sections:
            node = file.keys.node(key)
            if node is None:
                role = {"front": "a card", "back": "a back", "body": "a sheet", "box": "a part", "tile": "a pattern"}[
                    key
                ]
                raise Fault(f"the template {quoted(file.name)} cannot draw {role}", f'it has no "{key}:"', place)
            self._sections[file, key], mark = None, self._problems.reports
            self._sections[file, key] = self._boxes(node, file)
            if self._problems.has_errors_since(mark):
                self._library.faulty.add(node.place.file)
        if bind := self._sections[file, key]:
            return bind
        raise Fault(f"the template {quoted(file.name)} uses itself", "a part cannot be inside itself", place)

    def report(self, fault: Fault, place: Place, scope: Scope) -> None:
        """A template's fault is told once, with the first card that met it."""
        place = fault.place or place
        if place.file in self._library.built_in:
            place = self._in_own_file(fault, scope) or place
        if place.file not in self._library.sources or isinstance(fault, Unknown) or "card" not in scope:
            self._problems.error(place, fault.message, fault.hint)
        elif (place, fault.message) not in self._reported:
            self._reported.add((place, fault.message))
            self._problems.error(place, f"for {quoted(scope['card'])}, {fault.message}", fault.hint)

    def _in_own_file(self, fault: Fault, scope: Scope) -> Place | None:
        """What the user wrote that a built-in template could not draw."""
        entries = (entry.place for name in ("section", "card") if isinstance(entry := scope.get(name), Record))
        places = (fault.origin, *entries, self._asked_at)
        return next((place for place in places if place and place.file not in self._library.built_in), None)

    def _values(self, keys: Keys, key: str) -> dict[str, Evaluate]:
        values: dict[str, Evaluate] = {}
        for name, node in keys.entries(key).values.items():
            values[name] = _broken
            with self._problems.catching(node.place):
                values[name] = compile_value(node)
        return values

    def _boxes(self, node: Node, file: TemplateFile) -> Bind:
        binds = [self._box(item, file) for item in series(node)]
        if len(binds) == 1:
            return binds[0]

        def bind_each(scope: Scope, style: TextStyle) -> Sequence[Box]:
            boxes: list[Box] = []
            for bind in binds:
                boxes += bind(scope, style)
            return boxes

        return bind_each

    def _box(self, node: Node, file: TemplateFile) -> Bind:
        self._depth += 1
        try:
            with self._problems.catching(node.place):
                if self._depth > MOST_NESTING:
                    raise Fault(f"boxes and parts are nested more than {MOST_NESTING} deep here")
                if isinstance(node, Series):
                    raise Fault("a box is expected here, not a list", 'put "row:" or "column:" before the list')
                return self._guarded(*spelt_out(node, self._problems), file)
            return _no_boxes
        finally:
            self._depth -= 1

    def _guarded(self, kind: str, node: Table, file: TemplateFile) -> Bind:
        own = [kind, *CONTROL_KEYS, *(USE_KEYS if kind == "use" else ())]
        properties = properties_of(kind)
        keys = Keys(node, [*own, *properties], f'this "{kind}" box', self._problems, node.place)
        given = {key: value for key, value in node.values.items() if key in properties}
        settings = Settings(kind, given, self.tools.theme, self.tools.context, self._problems)
        bind = self._controlled(keys, self._drawing(kind, keys, settings, file), file)
        if is_fixed(node):
            bind = self._once_for_each_style(bind)
        place = node.values[kind].place

        def guarded(scope: Scope, style: TextStyle) -> Sequence[Box]:
            try:
                self._boxes_left -= 1
                if self._boxes_left < 0:
                    raise _too_many(self._boxes_left)
                return bind(scope, style)
            except Fault as fault:
                self.report(fault, place, scope)
            except AlreadyReported:
                pass
            return ()

        return guarded

    def _once_for_each_style(self, bind: Bind) -> Bind:
        known: dict[TextStyle, tuple[Sequence[Box], int]] = {}

        def bind_once(scope: Scope, style: TextStyle) -> Sequence[Box]:
            if style not in known:
                before = self._boxes_left
                known[style] = bind(scope, style), before - self._boxes_left
            else:
                self._boxes_left = max(self._boxes_left - known[style][1], min(self._boxes_left, 0))
            return known[style][0]

        return bind_once

    def _controlled(self, keys: Keys, draw: Bind, file: TemplateFile) -> Bind:
        """`for` comes first, then `let`, then `if`."""
        unreadable: Evaluate = _broken
        test = keys.read("if", _condition, unreadable) if "if" in keys else None
        names = self._values(keys, "let")
        otherwise = self._boxes(node, file) if (node := keys.node("else")) else _no_boxes
        if "else" in keys and test is None:
            self._problems.error(keys.table.key_places["else"], 'this box has an "else" but no "if"')

        def once(scope: Scope, style: TextStyle) -> Sequence[Box]:
            scope = _with_names(dict(scope), names) if names else scope
            return draw(scope, style) if test is None or test(scope) else otherwise(scope, style)

        if "for" not in keys:
            return once if names or test else draw
        loop, place = keys.parsed("for", parse_loop, None), keys.table.values["for"].place

        def repeated(scope: Scope, style: TextStyle) -> Sequence[Box]:
            boxes: list[Box] = []
            try:
                for inner in loop.scopes(scope) if loop else ():
                    self._boxes_left -= 1
                    if self._boxes_left < 0:
                        raise _too_many(self._boxes_left)
                    boxes += once(inner, style)
            except Fault as fault:
                fault.place = fault.place or place
                raise
            return boxes

        return repeated

    def _drawing(self, kind: str, keys: Keys, settings: Settings, file: TemplateFile) -> Bind:
        node, place, tools = keys.table.values[kind], keys.table.key_places[kind], self.tools
        if kind in CONTAINERS:
            return _container(kind, self._boxes(node, file), settings, place)
        if kind == "use":
            return _adjusted(self._use(keys, file), settings, place)
        if kind == "slot":
            return _adjusted(lambda scope, style: scope.get(SLOT, lambda style: ())(style), settings, place)
        if kind == "pattern":
            return _pattern(
                self._boxes(node, file) if isinstance(node, Table) else self._named(node, file), settings, place
            )
        value, make = compile_value(node), LEAVES[kind]
        return lambda scope, style: (make(value(scope), settings.settle(scope, style), place, tools),)

    def _finder(self, node: Node, file: TemplateFile, folder: str, key: str) -> Callable[[Scope], tuple[Header, Bind]]:
        name = compile_value(scalar(node, "a template's name"))

        def find(scope: Scope) -> tuple[Header, Bind]:
            given = name(scope)
            found = self._library.find(folder + as_words(given), place_of(given) or node.place, file)
            return self.header(found), self.section(found, key, place_of(given) or node.place)

        if is_computed(node):
            return find
        fixed = find({})
        return lambda scope: fixed

    def _named(self, node: Node, file: TemplateFile) -> Bind:
        find = self._finder(node, file, "patterns/", "tile")

        def bind(scope: Scope, style: TextStyle) -> Sequence[Box]:
            header, tile = find(scope)
            return tile(_deeper(header.enter(scope, {}), header), style)

        return bind

    def _use(self, keys: Keys, file: TemplateFile) -> Bind:
        find = self._finder(keys.table.values["use"], file, "", "box")
        given = compile_value(keys.node("with") or Scalar("", keys.table.place))
        content = self._boxes(node, file) if (node := keys.node("content")) else _no_boxes

        def bind(scope: Scope, style: TextStyle) -> Sequence[Box]:
            header, part = find(scope)
            values = given(scope) or {}
            if not isinstance(values, dict):
                raise Fault('"with" should be keys with values')
            inner = _deeper(header.enter(scope, values), header)
            inner[SLOT] = lambda there: content(scope, there)
            return part(inner, style)

        return bind


def _deeper(scope: Scope, header: Header) -> Scope:
    scope[BUDGET].spend(LOOP_TURN)
    scope[_DEPTH] = scope.get(_DEPTH, 0) + 1
    if scope[_DEPTH] > MOST_NESTING // 4:
        raise Fault(f"the template {quoted(header.name)} uses itself, or parts are nested too deeply")
    return scope


def _too_many(left: int) -> Exception:
    hint = "split a very long table into several files, or look for a loop in a loop"
    return Fault(f"this makes more than {MOST_BOXES:,} boxes", hint) if left == -1 else AlreadyReported()


def _broken(scope: Scope) -> Any:
    raise AlreadyReported


def _condition(node: Node) -> Evaluate:
    return placing_faults(parse_expression(scalar(node, "if").text).evaluate, node.place)


def _container(kind: str, children: Bind, settings: Settings, place: Place) -> Bind:
    keeps_gaps = kind in ("grid", "cells")

    def bind(scope: Scope, inherited: TextStyle) -> Sequence[Box]:
        look, style, _ = settings.settle(scope, inherited)
        boxes = children(scope, style)
        shown = tuple(boxes) if keeps_gaps else _shown(boxes)
        for box in shown:
            if (box.kind == "cells") != (kind == "table"):
                raise Fault('a table holds rows of "cells", and only a table does', place=box.place)
        return (Box(kind, look, style, place, shown),)

    return bind


def _pattern(tile: Bind, settings: Settings, place: Place) -> Bind:
    def bind(scope: Scope, inherited: TextStyle) -> Sequence[Box]:
        settled = settings.settle(scope, inherited)
        # Tiles overlap, so they are drawn solid, and the whole pattern takes its colour's transparency.
        look, style, given = settled
        solid = style if style.color.alpha == 1 else style._replace(color=style.color._replace(alpha=1.0))
        boxes = _shown(tile(scope, solid))
        if not boxes:
            return (nothing(settled, place),)
        tiling = Tiling(single(boxes, solid, place), given.get("size"))
        return (Box("pattern", look, style, place, (), tiling),)

    return bind


@lru_cache(maxsize=4096)
def _changed(look: Look, changes: Look, keys: tuple[str, ...]) -> Look:
    return look._replace(**{key: getattr(changes, key) for key in keys if key in Look._fields})


def _adjusted(inner: Bind, settings: Settings, place: Place) -> Bind:
    """Keys beside `use` or `slot` change the box that it stands for."""

    def bind(scope: Scope, inherited: TextStyle) -> Sequence[Box]:
        settled: Settled = settings.settle(scope, inherited)
        boxes = inner(scope, settled.style)
        if settled.look == PLAIN or not boxes:
            return boxes
        box = single(boxes, settled.style, place)
        look = _changed(box.look, settled.look, tuple(settled.given))
        return (Box(box.kind, look, *box[2:]),)

    return bind
