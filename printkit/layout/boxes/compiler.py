"""A template's nodes to functions that, given a card, return its boxes.

Each box is compiled once, to a `Bind`. On a card, that does as little as it can:
1. It counts the box against the limit, and tries its `if`.
2. If each name that the box uses stands for what it did on an earlier card, it gives that card's boxes (`KeptByNames`).
3. It works out the box's computed keys. Equal results share one look and one style (`BoxKeys`).
4. It binds what the box holds. If that and the keys are the very same as before, so is the box (`KeptByParts`).
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from printkit.base.budget import LOOP_TURN
from printkit.base.context import Context
from printkit.base.known_names import suggest
from printkit.base.limits import MOST_BOXES, MOST_NESTING
from printkit.base.places import Place
from printkit.base.problems import AlreadyReported, Fault
from printkit.base.reads import OMISSION
from printkit.content.editions.edition import Translator
from printkit.content.expressions.parse import parse_expression, parse_loop
from printkit.content.expressions.scope import Evaluate, Scope
from printkit.content.keys import Keys, scalar, series
from printkit.content.records import Record, Unknown
from printkit.content.richtext.wording import as_words, quoted
from printkit.content.values import place_of
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.kept_boxes import Bind, BoxAllowance, KeptByNames, KeptByParts
from printkit.layout.boxes.keys import BoxKeys, compile_value, is_computed, placing_faults
from printkit.layout.boxes.kind import Kind, Tools, WrittenBox
from printkit.layout.boxes.properties import CONTROL_KEYS
from printkit.layout.boxes.short_forms import spelt_out
from printkit.source.nodes import Node, Series, Table
from printkit.template.library import TemplateFile, TemplateLibrary
from printkit.template.text_style import TextStyle
from printkit.template.theme import Theme

_ROLES = {"front": "a card", "back": "a back", "body": "a sheet", "box": "a part", "tile": "a pattern"}


class Header(NamedTuple):
    """A template's params and names."""

    name: str
    defaults: Mapping[str, Evaluate]
    names: Mapping[str, Evaluate]
    translator: Translator | None  # of its own words

    def add_names(self, scope: Scope, given: Mapping[str, object]) -> None:
        """Put the template's params and names into a scope that has been made for it."""
        scope.translator = self.translator
        for key in given:
            if key not in self.defaults:
                hint = suggest(key, self.defaults) or 'declare it under "params" in the template'
                raise Fault(f"the template {quoted(self.name)} has no param {quoted(key)}", hint, place_of(key))
        for key, default in self.defaults.items():
            value = given.get(key)
            if value is None:
                value = default(scope)
            scope[key] = value
        for key, evaluate in self.names.items():
            scope[key] = evaluate(scope)

    def enter_part(self, scope: Scope, given: Mapping[str, object]) -> Scope:
        inner = scope.inner()
        self.add_names(inner, given)
        inner.context.budget.spend(LOOP_TURN)
        inner.depth += 1
        if inner.depth > MOST_NESTING // 4:
            raise Fault(f"the template {quoted(self.name)} uses itself, or parts are nested too deeply")
        return inner


class _Choice(NamedTuple):
    """A box, with its `if` and its `else`."""

    box: KeptByNames
    test: Evaluate | None
    otherwise: Bind


def _no_boxes(scope: Scope, style: TextStyle) -> Sequence[Box]:
    return ()


class Compiler:
    """Compiles for one theme and scale, each template once."""

    def __init__(
        self,
        kinds: Mapping[str, Kind],
        library: TemplateLibrary,
        theme: Theme,
        scale: float,
        game_scope: Scope,
        context: Context,
    ) -> None:
        self._edition = game_scope.context.edition
        self._no_names = Scope.of(game_scope.context)  # for values that have nothing computed in them
        self._context = context
        self.tools = Tools(theme, theme.design(scale), library.sources)
        self._kinds = kinds
        self._library = library
        self._problems = context.problems
        self._compiling: set[tuple[TemplateFile, str]] = set()
        self._headers: dict[TemplateFile, Header] = {}
        self._depth = 0
        self._reported: set[tuple[Place, str]] = set()
        self._allowance = BoxAllowance()
        self._asked_at: Place | None = None

    def start_card(self, asked_at: Place, more_boxes: int = 0) -> None:
        self._allowance.start(MOST_BOXES + more_boxes)
        self._asked_at = asked_at

    @property
    def box_count(self) -> int:
        """How many boxes the card in hand has."""
        return self._allowance.used

    def header(self, file: TemplateFile) -> Header:
        if file not in self._headers:
            translator = self._edition.for_template((file.parent or file).name, self._is_built_in(file))
            params = self._values(file.keys, "params")
            names = self._values(file.keys, "let")
            self._headers[file] = Header(file.name, params, names, translator)
        return self._headers[file]

    def _is_built_in(self, file: TemplateFile) -> bool:
        return file.keys.table.place.file in self._library.built_in

    def section(self, file: TemplateFile, key: str, place: Place) -> Bind:
        """Compile a template's front, back, page, body, box or tile."""
        return self._context.memo.get(self, (file, key), lambda: self._compile_section(file, key, place))

    def _compile_section(self, file: TemplateFile, key: str, place: Place) -> Bind:
        node = file.keys.node(key)
        if node is None:
            raise Fault(f"the template {quoted(file.name)} cannot draw {_ROLES[key]}", f'it has no "{key}:"', place)
        if (file, key) in self._compiling:
            raise Fault(f"the template {quoted(file.name)} uses itself", "a part cannot be inside itself", place)
        self._compiling.add((file, key))
        mark = self._problems.reports
        bind = self.boxes(node, file)
        self._compiling.remove((file, key))
        if self._problems.has_errors_since(mark):
            self._library.faulty.add(node.place.file)
        return bind

    def report(self, fault: Fault, place: Place, scope: Scope) -> None:
        """Report a template's fault once, with the first card that met it."""
        place = fault.place or place
        if place.file in self._library.built_in:
            place = self._in_own_file(fault, scope) or place
        if place.file not in self._library.sources or isinstance(fault, Unknown) or "card" not in scope:
            self._problems.error(place, fault.message, fault.hint, fault.cause)
        elif (place, fault.message) not in self._reported:
            self._reported.add((place, fault.message))
            self._problems.error(place, f"for {quoted(scope['card'])}, {fault.message}", fault.hint)

    def _in_own_file(self, fault: Fault, scope: Scope) -> Place | None:
        """Find what the user wrote that a built-in template could not draw."""
        entries = [entry.place for entry in (scope.get("section"), scope.get("card")) if isinstance(entry, Record)]
        places = (fault.origin, *entries, self._asked_at)
        return next((place for place in places if place and place.file not in self._library.built_in), None)

    def _values(self, keys: Keys, key: str) -> dict[str, Evaluate]:
        values: dict[str, Evaluate] = {}
        for name, node in keys.entries(key).values.items():
            values[name] = _broken
            with self._problems.catching(node.place):
                values[name] = compile_value(node)
        return values

    def boxes(self, node: Node, file: TemplateFile) -> Bind:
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
                return self._compile_box(*spelt_out(node, self._kinds, self._problems), file)
            return _no_boxes
        finally:
            self._depth -= 1

    def _compile_box(self, kind: str, node: Table, file: TemplateFile) -> Bind:
        declared = self._kinds[kind]
        own = [kind, *CONTROL_KEYS, *declared.nested_keys]
        properties = declared.properties
        keys = Keys(node, [*own, *properties], f'this "{kind}" box', self._problems, node.place)
        given = {key: value for key, value in node.values.items() if key in properties}
        settings = BoxKeys(
            properties,
            given,
            self.tools.theme,
            self.tools.design,
            self._context,
            self._no_names,
            self._is_built_in(file),
        )
        draw = declared.compile(WrittenBox(kind, keys, settings, file, self, KeptByParts(self._context)))
        return self._guarded(self._controlled(keys, draw, file), node.values[kind].place)

    def _guarded(self, choice: _Choice, place: Place) -> Bind:
        """Make the function for one box, which counts against the limit, and is left out if it meets a fault."""
        box, test, otherwise = choice
        allowance = self._allowance

        def guarded(scope: Scope, style: TextStyle) -> Sequence[Box]:
            try:
                allowance.left -= 1
                if allowance.left < 0:
                    raise allowance.refusal()
                if test is None or test(scope):
                    return box.bind(scope, style)
                return otherwise(scope, style)
            except Fault as fault:
                self.report(fault, place, scope)
            except AlreadyReported:
                pass
            self._context.log.tell(OMISSION)
            return ()

        return guarded

    def _kept(self, bind: Bind) -> KeptByNames:
        return KeptByNames(bind, self._context, self._allowance)

    def _controlled(self, keys: Keys, draw: Bind, file: TemplateFile) -> _Choice:
        """Read a box's control keys. `for` comes first, then `let`, then `if`."""
        unreadable: Evaluate = _broken
        test = None
        if "if" in keys:
            test = keys.read("if", _condition, unreadable)
        names = self._values(keys, "let")
        otherwise: Bind = _no_boxes
        if node := keys.node("else"):
            otherwise = self.boxes(node, file)
        if "else" in keys and test is None:
            self._problems.error(keys.table.key_places["else"], 'this box has an "else" but no "if"')
        box = self._kept(draw)

        def once(scope: Scope, style: TextStyle) -> Sequence[Box]:
            if names:
                scope = scope.inner()
                for key, evaluate in names.items():
                    scope[key] = evaluate(scope)
            if test is None or test(scope):
                return box.bind(scope, style)
            return otherwise(scope, style)

        if "for" in keys:
            return _Choice(self._kept(self._looped(keys, once)), None, _no_boxes)
        if names:
            return _Choice(self._kept(once), None, _no_boxes)
        return _Choice(box, test, otherwise)

    def _looped(self, keys: Keys, once: Bind) -> Bind:
        loop = keys.parsed("for", parse_loop, None)
        if loop is None:
            return _no_boxes
        place = keys.table.values["for"].place
        allowance = self._allowance

        def repeated(scope: Scope, style: TextStyle) -> Sequence[Box]:
            boxes: list[Box] = []
            try:
                for inner in loop.scopes(scope):
                    allowance.left -= 1
                    if allowance.left < 0:
                        raise allowance.refusal()
                    boxes += once(inner, style)
            except Fault as fault:
                fault.place = fault.place or place
                raise
            return boxes

        return repeated

    def finder(self, node: Node, file: TemplateFile, folder: str, key: str) -> Callable[[Scope], tuple[Header, Bind]]:
        """Gives the part or pattern that `node` names, on each card."""
        name = compile_value(scalar(node, "a template's name"))

        def find(scope: Scope) -> tuple[Header, Bind]:
            given = name(scope)
            found = self._library.find(folder + as_words(given), place_of(given) or node.place, file)
            return self.header(found), self.section(found, key, place_of(given) or node.place)

        if is_computed(node):
            return find
        fixed = find(self._no_names)
        return lambda scope: fixed


def _broken(scope: Scope) -> Any:
    raise AlreadyReported


def _condition(node: Node) -> Evaluate:
    return placing_faults(parse_expression(scalar(node, "if").text).evaluate, node.place)
