"""The two ways in: a bare expression (`4 * players`), and a phrase with Jinja in it (`Cost: {{ card.cost }}`)."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import repeat
from operator import is_not
from typing import NamedTuple

from jinja2 import TemplateSyntaxError, nodes

from printkit.base.budget import LOOP_TURN, refuse_over
from printkit.base.limits import LONGEST_EXPRESSION, MOST_NESTING
from printkit.base.memo import Recorded
from printkit.base.places import Place
from printkit.base.problems import Fault
from printkit.base.reads import BlankField
from printkit.content.editions.edition import has_words
from printkit.content.editions.ordering import rows_for_the_reader
from printkit.content.expressions.compiler import compile_node, compile_printed
from printkit.content.expressions.library import JINJA
from printkit.content.expressions.operations import items_of
from printkit.content.expressions.scope import UNDEFINED, Evaluate, Scope
from printkit.content.expressions.syntax import expression_tree, syntax_fault
from printkit.content.records import Record, Records
from printkit.content.richtext.markup import parse_markup
from printkit.content.richtext.paragraphs import GAP
from printkit.content.richtext.wording import quoted, spliced, words_of_each
from printkit.content.values import Rich, inferred
from printkit.source.nodes import Scalar

Emit = Callable[[Scope, list[str], list[object]], None]

_CARD_NAMES = ("card", "token", "row", "section")
_A_LOOK_UP = 4  # parts of a phrase such as {{ size.safe }}
_FREE_SIZE = 12  # parts of an expression that the work around it pays for
_CHANGES_IN_A_ROW = 16  # after which a phrase's result is kept only when its names stay the same again

_skeleton = lru_cache(maxsize=2048)(parse_markup)


@dataclass(frozen=True)
class Expression:
    evaluate: Evaluate = field(compare=False)
    card_fields: tuple[str, ...] = ()  # each card.NAME in it, in order
    compared: tuple[tuple[str, str], ...] = ()  # each card.NAME that is compared with words, and those words
    names: tuple[str, ...] = ()  # each that it looks up in the scope, or in `components`


class Loop(NamedTuple):
    """`ally in card.allies`, or `name, value in bonus | items`; `if CONDITION` may follow."""

    names: tuple[str, ...]
    items: Evaluate
    condition: Evaluate | None
    size: int

    def scopes(self, scope: Scope) -> Iterator[Scope]:
        items = items_of(self.items(scope))
        if type(items) is Records and items.sorted_by and scope.is_printed:
            items = rows_for_the_reader(items, scope.context.edition.language)
        turn = max(LOOP_TURN, self.size) + len(scope) // 50
        if self.condition:
            scope.context.budget.spend(turn * len(items))
            items = [item for item in items if self.condition(scope.inner(self._named(item)))]
        for index, item in enumerate(items):
            scope.context.budget.spend(turn)
            last = index == len(items) - 1
            loop = {"index": index + 1, "index0": index, "first": index == 0, "last": last, "length": len(items)}
            yield scope.inner({"loop": loop, **self._named(item)})

    def _named(self, item: object) -> dict[str, object]:
        if len(self.names) == 1:
            return {self.names[0]: item}
        if not isinstance(item, list | tuple) or len(item) != len(self.names):
            raise Fault(f"{quoted(item)} cannot be split into {', '.join(self.names)}", "for a map, add: | items")
        return dict(zip(self.names, item, strict=True))


class _PhraseTree(NamedTuple):
    tree: nodes.Template
    size: int
    names: frozenset[str]


@contextmanager
def _parsing(text: str) -> Iterator[None]:
    if len(text) > LONGEST_EXPRESSION:
        raise Fault(f"an expression can have {LONGEST_EXPRESSION:,} characters at most")
    try:
        yield
    except TemplateSyntaxError as error:
        raise syntax_fault(error, text) from None
    except (RecursionError, ValueError):
        raise Fault("this expression is too long or too deeply nested") from None


def _size(node: nodes.Node, depth: int = 0) -> int:
    """Count a tree's parts. One that is nested too deeply is refused."""
    if depth > MOST_NESTING:
        raise RecursionError
    return 1 + sum(_size(child, depth + 1) for child in node.iter_child_nodes())


def _charged(evaluate: Evaluate, size: int) -> Evaluate:
    def charged(scope: Scope) -> object:
        scope.context.budget.spend(size)
        return evaluate(scope)

    if size <= _FREE_SIZE:
        return evaluate
    return charged


@lru_cache(maxsize=1024)
def parse_expression(text: str) -> Expression:
    text = text.strip()
    if text.startswith("{{") and text.endswith("}}"):
        text = text[2:-2]
    with _parsing(text):
        tree = expression_tree(text)
        size = _size(tree)
        parts = [tree, *tree.find_all(nodes.Expr)]
        fields = dict.fromkeys(filter(None, map(_card_field, parts)))
        compared = (pair for part in parts if isinstance(part, nodes.Compare) for pair in _compared(part))
        names = filter(None, map(_name_looked_up, parts))
        return Expression(_charged(compile_node(tree), size), tuple(fields), tuple(compared), tuple(names))


def parse_formula(scalar: Scalar) -> Expression:
    """Parse an expression, or words with {{ ... }} in them."""
    if has_jinja(scalar.text):
        return Expression(translatable_phrase(scalar))
    return parse_expression(scalar.text)


def _card_field(node: nodes.Node) -> str | None:
    match node:
        case nodes.Getattr(node=nodes.Name(name=owner), attr=name) if owner in _CARD_NAMES:
            return name
    return None


def _name_looked_up(node: nodes.Node) -> str | None:
    match node:
        case nodes.Name(name=name) | nodes.Getattr(node=nodes.Name(name="components"), attr=name):
            return name
        case nodes.Getitem(node=nodes.Name(name="components"), arg=nodes.Const(value=str(name))):
            return name
    return None


def _compared(node: nodes.Compare) -> Iterator[tuple[str, str]]:
    """Give each field and its words in a test such as card.class in ['upper', 'lower'] or 'Rat' in card.allies."""
    if node.ops[0].op not in ("eq", "ne", "in", "notin"):
        return
    right = node.ops[0].expr
    for subject, other in ((node.expr, right), (right, node.expr)):
        name = _card_field(subject)
        if name is None:
            continue
        words = other.items if isinstance(other, nodes.List | nodes.Tuple) else [other]
        for word in words:
            if isinstance(word, nodes.Const) and isinstance(word.value, str):
                yield name, word.value


def parse_loop(text: str) -> Loop:
    if " in " not in text:
        raise Fault(f"{quoted(text)} is not a loop", "write a name, in, and a list: ally in card.allies")
    with _parsing(text):
        tree = JINJA.parse("{% for " + text + " %}{% endfor %}")
        _size(tree)
        return _loop(next(tree.find_all(nodes.For)))


def _loop(node: nodes.For) -> Loop:
    targets = node.target.items if isinstance(node.target, nodes.Tuple) else [node.target]
    names = tuple(target.name for target in targets if isinstance(target, nodes.Name))
    items = compile_node(node.iter)
    condition = compile_node(node.test) if node.test else None
    return Loop(names, items, condition, _size(node))


def has_jinja(text: str) -> bool:
    return "{{" in text or "{%" in text


def literal(scalar: Scalar) -> object:
    """Read a template's own words, which may hold markup."""
    value = inferred(scalar)
    if not isinstance(value, str):
        return value
    return Rich.of(value, parse_markup(value, scalar.place), scalar.place)


@lru_cache(maxsize=2048)
def _phrase_tree(text: str) -> _PhraseTree:
    """Parse a phrase, once however often the preview compiles its template."""
    tree = JINJA.parse(text)
    size = _size(tree)
    return _PhraseTree(tree, size, frozenset(node.name for node in tree.find_all(nodes.Name)))


def parse_phrase(scalar: Scalar) -> Evaluate:
    """Compile words with Jinja in them. A lone {{ ... }} gives its value as it is, and anything else rich text."""
    if not has_jinja(scalar.text):
        value = literal(scalar)
        return lambda scope: value
    with _parsing(scalar.text):
        tree, size, names = _phrase_tree(scalar.text.replace(GAP, ""))
        match tree.body:
            case [nodes.Output(nodes=[only])] if not isinstance(only, nodes.TemplateData):
                evaluate = compile_printed(only)
            case _:
                evaluate = _rich_text(_statements(tree.body), scalar.place)
        evaluate = _charged(evaluate, size)
        is_the_same_for_every_card = names.isdisjoint(_CARD_NAMES)
        if is_the_same_for_every_card and size > _A_LOOK_UP:
            return _cached(evaluate, names)
        return evaluate


class _PhraseWords(str):
    """Words between a phrase's expressions, which know where they are in it."""

    extent: slice


def parse_phrase_in_parts(text: str) -> Callable[[Scope], list[object]]:
    """Compile a phrase to give its parts in order: each value, and a `slice` of the text for its own words."""
    with _parsing(text):
        tree = _tree_with_extents(text.replace("\r", "\n"))
        size = _size(tree)
        emit = _statements(tree.body)

    def evaluate(scope: Scope) -> list[object]:
        words: list[str] = []
        values: list[object] = []
        emit(scope, words, values)
        refuse_over(sum(map(len, words)))
        scope.context.budget.spend(size)
        scope.context.budget.admit("".join(words + words_of_each(values)))
        remaining = iter(values)
        return [word.extent if isinstance(word, _PhraseWords) else next(remaining) for word in words]

    return evaluate


def _tree_with_extents(text: str) -> nodes.Template:
    """Parse a phrase. Jinja's tree has no offsets, but its words come in the order of the lexer's."""
    tree = JINJA.parse(text)
    extents = []
    position = 0
    for _, kind, typed in JINJA.lex(text):
        start = text.index(typed, position)
        position = start + len(typed)
        if kind == "data":
            extents.append(slice(start, position))
    for node, extent in zip(tree.find_all(nodes.TemplateData), extents, strict=True):
        node.data = _PhraseWords(node.data)
        node.data.extent = extent
    return tree


def translatable_phrase(scalar: Scalar) -> Evaluate:
    """Parse a phrase whose words an edition translates as one text, so that its values can change places."""
    phrase = parse_phrase(scalar)
    if not has_words(scalar.text):
        return phrase
    translated = lru_cache(maxsize=1)(parse_phrase)

    def evaluate(scope: Scope) -> object:
        value = phrase(scope)
        translator = scope.translator
        if translator is None or not isinstance(value, str):
            return value

        def convert(translation: Scalar) -> object:
            try:
                return translated(translation)(scope)
            except Fault as fault:
                raise Fault(fault.message, fault.hint, translation.place) from None

        return translator.worded(value, scalar.text, scalar.place, convert)

    return evaluate


def _cached(evaluate: Evaluate, names: frozenset[str]) -> Evaluate:
    """Gives the last result again for as long as each of the names stands for the very same object."""
    last_inputs: tuple[object, ...] = ()
    last: Recorded[object] | None = None
    changes = 0

    def cached(scope: Scope) -> object:
        nonlocal last_inputs, last, changes
        inputs = (scope.functions, scope.translator, *map(scope.get, names, repeat(UNDEFINED)))
        if any(map(is_not, inputs, last_inputs)):
            last = None
            changes += 1
        else:
            changes = 0
        last_inputs = inputs
        if changes > _CHANGES_IN_A_ROW:
            return evaluate(scope)
        memo = scope.context.memo
        if last is None:
            result = memo.record(partial(evaluate, scope))
            last_inputs = inputs  # a field that it needed may have had it worked out for other inputs
            last = result
        return memo.replay(last)

    return cached


def _rich_text(emit: Emit, place: Place) -> Evaluate:
    def evaluate(scope: Scope) -> Rich:
        words: list[str] = []
        values: list[object] = []
        emit(scope, words, values)
        refuse_over(sum(map(len, words)))
        pattern = "".join(words)
        text: Rich = scope.context.budget.admit(spliced(pattern, _skeleton(pattern, place), values))
        return text

    return evaluate


def _statements(body: Sequence[nodes.Node], in_words: bool = False) -> Emit:
    parts = [_statement(node, in_words) for node in body]

    def emit(scope: Scope, words: list[str], values: list[object]) -> None:
        for part in parts:
            part(scope, words, values)

    return emit


def _statement(node: nodes.Node, in_words: bool) -> Emit:
    match node:
        case nodes.Output(nodes=parts):
            words = "".join(part.data for part in parts if isinstance(part, nodes.TemplateData))
            return _statements(parts, in_words=any(map(str.isalpha, re.sub(r"<[^<>]*>", "", words))))
        case nodes.TemplateData(data=data):
            return lambda scope, words, values: words.append(data)
        case nodes.If():
            return _branches(node)
        case nodes.For(else_=[]):
            return _repeated(_loop(node), _statements(node.body))
        case nodes.Stmt():
            raise Fault("only {% if %} and {% for %} can be used in a value", "to name a value, use let:")
    evaluate = compile_printed(node)
    card_field = _card_field(node) if in_words else None

    def emit(scope: Scope, words: list[str], values: list[object]) -> None:
        words.append(GAP)
        values.append(evaluate(scope))
        if card_field and values[-1] is None and isinstance(scope.get("card"), Record):
            scope.context.log.tell(BlankField(card_field))

    return emit


def _branches(node: nodes.If) -> Emit:
    branches = [(compile_node(branch.test), _statements(branch.body)) for branch in (node, *node.elif_)]
    otherwise = _statements(node.else_)

    def emit(scope: Scope, words: list[str], values: list[object]) -> None:
        chosen = next((body for test, body in branches if test(scope)), otherwise)
        chosen(scope, words, values)

    return emit


def _repeated(loop: Loop, body: Emit) -> Emit:
    def emit(scope: Scope, words: list[str], values: list[object]) -> None:
        for inner in loop.scopes(scope):
            body(inner, words, values)
            refuse_over(len(words))

    return emit
