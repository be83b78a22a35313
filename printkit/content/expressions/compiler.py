"""Jinja parses an expression; this turns its tree into plain functions, of which only the safe kinds exist."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from jinja2 import TemplateError, nodes

from printkit.base.budget import LARGEST_NUMBER, item_count
from printkit.base.hints import Hint, QuoteIt
from printkit.base.known_names import suggest
from printkit.base.problems import AlreadyReported, Fault
from printkit.base.reads import PLAYERS, Read, Watched
from printkit.content.context import GameContext
from printkit.content.editions.edition import has_words, plural_word
from printkit.content.editions.ordering import printed_words
from printkit.content.expressions.library import EFFORTS, FILTERS, FILTERS_THAT_REMARK, FUNCTIONS, TESTS, sorted_in
from printkit.content.expressions.operations import ARITHMETIC, COMPARISONS, Operator, member, part_of
from printkit.content.expressions.scope import Evaluate, Scope
from printkit.content.records import Record, Records, Unknown, field_key
from printkit.content.richtext.wording import as_words, joined, with_decimal_mark

_WORDING_A_FAULT = 20  # steps
_AN_EXTRA_CALL = 5


def compile_node(node: nodes.Node) -> Evaluate:
    match node:
        case nodes.Const(value=value):
            return _constant(value)
        case nodes.Name(name=name):
            return _variable(name)
        case nodes.Getattr(node=nodes.Name(name="component"), attr=name):
            return _own_fact(name)
        case nodes.Getattr(node=nodes.Name(name=owner), attr=name) if name != "players":
            return _field(owner, name)
        case nodes.Getattr(node=owner_node, attr=name):
            return _attribute(compile_node(owner_node), name)
        case nodes.Getitem(node=owner_node, arg=nodes.Slice(start=start, stop=stop, step=step)):
            return _made(part_of, [owner_node, *(end or nodes.Const(None) for end in (start, stop, step))], "[:]")
        case nodes.Getitem(node=owner_node, arg=key):
            return _applied(member, [owner_node, key])
        case nodes.And() | nodes.Or() | nodes.Not() | nodes.CondExpr():
            return _logic(node)
        case nodes.Mul(left=nodes.Const(value=str(words)), right=times):  # a mark that is repeated is no word
            _check_constant(words)
            return _made(partial(ARITHMETIC["*"], words), [times], "*")
        case nodes.BinExpr(left=left, right=right):
            return _made(ARITHMETIC[node.operator], [left, right], node.operator)
        case nodes.UnaryExpr(node=operand):
            return _applied(ARITHMETIC[node.operator], [nodes.Const(0), operand])
        case nodes.Compare():
            return _comparison(node)
        case nodes.Concat(nodes=parts):
            return _charged_call(lambda *values: joined(values), [compile_printed(part) for part in parts], "~")
        case nodes.List(items=items) | nodes.Tuple(items=items):
            return _list(items)
        case nodes.Dict(items=pairs):
            flat = [part for pair in pairs for part in (pair.key, pair.value)]
            return _made(lambda *parts: dict(zip(parts[::2], parts[1::2], strict=True)), flat, "{...}")
        case nodes.Test(name="none", node=subject, args=[], kwargs=[], dyn_args=None, dyn_kwargs=None):
            return _is_none(compile_node(subject))
        case nodes.Filter() | nodes.Test():
            return _filter_or_test(node)
        case nodes.Call():
            return _call(node)
    raise Fault("printkit's expressions cannot do this")


def compile_printed(node: nodes.Node) -> Evaluate:
    """Compile a node whose result may be printed. A plain look-up gives its value as it was typed."""
    evaluate = compile_node(node)
    if isinstance(node, nodes.Name | nodes.Getattr):
        return evaluate

    def printed(scope: Scope) -> object:
        value = evaluate(scope)
        if type(value) is float:
            return with_decimal_mark(value, scope.context.edition.source.code)
        return value

    return printed


def _check_constant(value: object) -> None:
    if isinstance(value, int | float) and value > LARGEST_NUMBER:
        raise Fault("this number is too large")
    if isinstance(value, str) and re.search("[\ud800-\udfff]", value):
        raise Fault("this text has a \\u code that is not a character")


def _constant(value: object) -> Evaluate:
    _check_constant(value)
    if not (isinstance(value, str) and has_words(value)):
        return lambda scope: value

    def words(scope: Scope) -> str:
        if scope.translator:
            return scope.translator.constant(value)
        return value

    return words


def _variable(name: str) -> Evaluate:
    def look_up(scope: Scope) -> object:
        try:
            value = scope[name]
        except KeyError:
            if scope.context.has_unreadable_file:
                raise AlreadyReported from None
            raise Unknown(f'nothing here is called "{name}"', lambda: _what_was_meant(name, scope)) from None
        if type(value) is Watched:
            scope.context.log.reads.add(value.read)
            return value.value
        if type(value) is Records:
            scope.context.log.reads.add(Read("component", str(value.facts["name"])))
        return value

    return look_up


def _own_fact(name: str) -> Evaluate:
    """Compile component.NAME. A card that shows its deck's title or size does not depend on the other cards."""
    otherwise = _attribute(_variable("component"), name)

    def look_up(scope: Scope) -> object:
        records = scope.get("component")
        if type(records) is Records and name in records.facts:
            return records.facts[name]
        return otherwise(scope)

    return look_up


def _field(owner: str, name: str) -> Evaluate:
    """Compile OWNER.NAME, which is most often a card's field."""
    otherwise = _attribute(_variable(owner), name)

    def look_up(scope: Scope) -> object:
        record = scope.get(owner)
        if type(record) is Record:
            return record.get(name)
        return otherwise(scope)

    return look_up


def _attribute(owner: Evaluate, name: str) -> Evaluate:
    def look_up(scope: Scope) -> object:
        value = owner(scope)
        if type(value) is Record:
            return value.get(name)
        return member(value, name)

    def look_up_players(scope: Scope) -> object:
        if owner(scope) is scope.get("game"):
            scope.context.log.reads.add(PLAYERS)
        return look_up(scope)

    return look_up_players if name == "players" else look_up


def _what_was_meant(name: str, scope: Scope) -> str:
    if name == "players":
        in_the_file = 'add a line such as "players: 4" to game.yaml'
        return Hint(f"{in_the_file}, or use --players", on_page=in_the_file)
    card = scope.get("card")
    if isinstance(card, Record) and field_key(name) in card.schema.labels:
        return f"for the card's field, write card.{name}"
    return suggest(name, scope, most=0) or QuoteIt(f"if it is a word and not a name, put it in quotes: '{name}'")


def _list(items: Sequence[nodes.Node]) -> Evaluate:
    constants = [item.value for item in items if isinstance(item, nodes.Const)]
    if len(constants) < len(items):
        return _made(lambda *values: list(values), items, "[...]")
    for constant in constants:
        _check_constant(constant)

    def listed(scope: Scope) -> list[object]:
        if scope.translator is None:
            return constants
        translated = []
        for constant in constants:
            if isinstance(constant, str):
                constant = scope.translator.constant(constant)
            translated.append(constant)
        return translated

    return listed


def _applied(function: Callable[..., object], arguments: Sequence[nodes.Node]) -> Evaluate:
    parts = [compile_node(argument) for argument in arguments]
    return lambda scope: function(*[part(scope) for part in parts])


def _made(
    function: Callable[..., object], arguments: Sequence[nodes.Node], name: str, keywords: Sequence[nodes.Keyword] = ()
) -> Evaluate:
    return _charged_call(function, [compile_node(argument) for argument in arguments], name, keywords)


def _charged_call(
    function: Callable[..., object], parts: Sequence[Evaluate], name: str, keywords: Sequence[nodes.Keyword] = ()
) -> Evaluate:
    """Compile a call that works through its input or makes something new, and so is charged to the budget."""
    named = {keyword.key: compile_node(keyword.value) for keyword in keywords}
    # A filter may go through a list argument once for each item of its input.
    combine: Callable[[Iterable[int]], int] = math.prod if name in FILTERS else sum
    effort = EFFORTS.get(name, 1)
    takes_the_log = name in FILTERS_THAT_REMARK

    def work_out(context: GameContext, values: list[object], options: dict[str, object]) -> object:
        context.budget.spend(effort * combine(map(_work, (*values, *options.values()))))
        if takes_the_log:
            values = [context.log, *values]
        try:
            return context.budget.admit(function(*values, **options))
        except (TypeError, ValueError, LookupError, ArithmeticError, AttributeError, RuntimeError, TemplateError):
            raise Fault(f'"{name}" cannot work with the values that it is given here') from None

    def call(scope: Scope) -> object:
        values = [part(scope) for part in parts]
        options = {}
        for key, part in named.items():
            options[key] = part(scope)
        context = scope.context
        if any(map(context.deck_calls.is_of_a_deck, values)):
            work = partial(work_out, context, values, options)
            return context.deck_calls.result((function, *options), [*values, *options.values()], work)
        return work_out(context, values, options)

    return call


def _work(value: object) -> int:
    """Count the steps that it takes to go through a value."""
    if isinstance(value, list | tuple | dict):
        return 1 + len(value)
    if isinstance(value, str):
        return 1 + len(value) // 1000
    return 1


def _logic(node: nodes.And | nodes.Or | nodes.Not | nodes.CondExpr) -> Evaluate:
    if isinstance(node, nodes.Not):
        operand = compile_node(node.node)
        return lambda scope: not operand(scope)
    if isinstance(node, nodes.CondExpr):
        test, then, otherwise = map(compile_node, (node.test, node.expr1, node.expr2 or nodes.Const(None)))
        return lambda scope: then(scope) if test(scope) else otherwise(scope)
    left = compile_node(node.left)
    right = compile_node(node.right)
    if isinstance(node, nodes.And):
        return lambda scope: left(scope) and right(scope)
    return lambda scope: left(scope) or right(scope)


def _comparison(node: nodes.Compare) -> Evaluate:
    first = compile_node(node.expr)
    steps = [(COMPARISONS[operand.op], compile_node(operand.expr)) for operand in node.ops]

    def compare(scope: Scope) -> bool:
        left = first(scope)
        for holds, operand in steps:
            right = operand(scope)
            if isinstance(right, list | tuple | dict):
                if not _compared_with_list(holds, left, right, scope.context):
                    return False
            elif not holds(left, right):
                return False
            left = right
        return True

    return compare


def _compared_with_list(holds: Operator, left: object, right: object, context: GameContext) -> object:
    def compare() -> object:
        context.budget.spend(item_count(right))
        return holds(left, right)

    if context.deck_calls.is_of_a_deck(right):
        return context.deck_calls.result(holds, [left, right], compare)
    return compare()


def _is_none(subject: Evaluate) -> Evaluate:
    def is_none(scope: Scope) -> bool:
        value = subject(scope)
        scope.context.budget.spend(1)
        return value is None

    return is_none


def _forgiving(node: nodes.Node) -> Evaluate:
    """Compile a node so that an unknown name in it gives None."""
    evaluate = compile_node(node)

    def value_or_none(scope: Scope) -> object:
        try:
            return evaluate(scope)
        except Unknown:
            scope.context.budget.spend(_WORDING_A_FAULT)
            return None

    return value_or_none


def _filter_or_test(node: nodes.Filter | nodes.Test) -> Evaluate:
    if node.node is None or node.dyn_args or node.dyn_kwargs:
        raise Fault("printkit's expressions cannot do this")
    if isinstance(node, nodes.Filter) and node.name in ("default", "d"):
        return _default(node.node, node)
    if isinstance(node, nodes.Test) and node.name in ("defined", "undefined"):
        value = _forgiving(node.node)
        test = TESTS[node.name]
        return lambda scope: test(value(scope))
    table = FILTERS if isinstance(node, nodes.Filter) else TESTS
    if node.name not in table:
        kind = "filter" if table is FILTERS else "test"
        raise Fault(f'there is no {kind} "{node.name}"', suggest(node.name, [*table, "default"]))
    if node.name == "sort":
        return _sort([node.node, *node.args], _keywords(node))
    return _made(table[node.name], [node.node, *node.args], node.name, _keywords(node))


def _default(subject: nodes.Node, call: nodes.Filter) -> Evaluate:
    """Compile the `default` filter. With a second argument, it stands in for any value that is false."""
    value = _forgiving(subject)
    arguments = call.args or [nodes.Const("")]
    fallback = compile_node(arguments[0])
    if len(arguments) > 1 or call.kwargs:
        return lambda scope: value(scope) or fallback(scope)

    def value_or_fallback(scope: Scope) -> object:
        found = value(scope)
        if found is None:
            return fallback(scope)
        return found

    return value_or_fallback


def _sort(arguments: Sequence[nodes.Node], keywords: Sequence[nodes.Keyword]) -> Evaluate:
    """Sort by the words that print, where the result is only printed. Elsewhere, every edition must get the same."""
    parts = [compile_node(argument) for argument in arguments]
    printed_parts: list[Evaluate] = [lambda scope: scope.context.edition.language, *parts]
    typed_parts: list[Evaluate] = [lambda scope: scope.context.edition.source, *parts]
    as_printed = _charged_call(partial(sorted_in, printed_words), printed_parts, "sort", keywords)
    as_typed = _charged_call(partial(sorted_in, as_words), typed_parts, "sort", keywords)

    def sort(scope: Scope) -> object:
        if scope.is_printed:
            return as_printed(scope)
        return as_typed(scope)

    return sort


def _keywords(node: nodes.Filter | nodes.Test | nodes.Call) -> list[nodes.Keyword]:
    return [keyword for keyword in node.kwargs if isinstance(keyword, nodes.Keyword)]


def _call(node: nodes.Call) -> Evaluate:
    callee = node.node
    if isinstance(callee, nodes.Getattr) and callee.attr in FILTERS:  # bonus.items() is bonus | items
        return _made(FILTERS[callee.attr], [callee.node, *node.args], callee.attr, _keywords(node))
    if not isinstance(callee, nodes.Name) or node.dyn_args or node.dyn_kwargs:
        raise Fault("an expression cannot call this", "use a filter instead, as in: card.name | upper")
    name = callee.name
    if name in FUNCTIONS:
        return _made(FUNCTIONS[name], node.args, name, _keywords(node))

    parts = [compile_node(argument) for argument in node.args]
    if node.kwargs:
        raise Fault(f'"{name}" takes its values in order, without names')

    def call_extra(scope: Scope) -> object:
        function = scope.functions.get(name)
        if name == "plural":
            function = partial(plural_word, scope.context.edition, scope.translator)
        if function is None:
            raise Fault(f'there is no function "{name}"', suggest(name, [*FUNCTIONS, *scope.functions, "plural"]))
        values = []
        for part in parts:
            values.append(part(scope))
        scope.context.budget.spend(_AN_EXTRA_CALL)
        try:
            return function(*values)
        except (TypeError, ValueError):
            raise Fault(f'"{name}" cannot work with the values that it is given here') from None

    return call_extra
