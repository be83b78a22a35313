"""A rule as it is written."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from printkit.base.known_names import suggest
from printkit.base.places import Place
from printkit.base.problems import Fault, Problems, Severity
from printkit.content.expressions.parse import Expression, parse_expression, parse_phrase
from printkit.content.expressions.scope import Evaluate
from printkit.content.fields.numbers import read_number
from printkit.content.keys import Keys, scalar, series, table
from printkit.source.nodes import Node, Scalar, Table

KINDS = {
    "count": "How many cards there must be: a number, a share such as 25%, or min and max.",
    "each": "An expression that must be true of each card.",
    "check": "An expression that must be true of the whole deck or game, or of each group.",
    "sum": "Fields that must add up, on each card, to equals, min or max.",
    "total": "A field that must add up, over all the cards, to equals, min or max.",
    "average": "A field whose mean, over all the cards, must meet equals, min or max.",
    "highest": "A field in which the cards chosen by where must lead their group.",
    "lowest": "A field in which the cards chosen by where must trail their group.",
    "unique": "Fields that no two cards may share, taken together.",
    "same_back": "true, if the cards must not be told apart from behind.",
}
BOUND_KEYS = {"equals": "The exact value.", "min": "The least value.", "max": "The greatest value."}
COMMON_KEYS = {
    "name": "What cards call the rule when they waive it.",
    "message": "What to say when the rule is broken.",
    "severity": "error, or warning.",
    "in": "The components whose cards the rule is about.",
    "where": "Which cards: an expression, or fields with the values to look for.",
    "per": "Fields to group the cards by; the rule must hold in each group.",
}
EXTRA_KEYS = {
    "sum": BOUND_KEYS,
    "total": BOUND_KEYS,
    "average": BOUND_KEYS,
    "highest": {"ties": "Whether another card may equal it."},
    "lowest": {"ties": "Whether another card may equal it."},
}
_SEVERITIES: tuple[Severity, ...] = ("error", "warning")
OF_AN_EXPRESSION = ("each", "check")
OF_ONE_FIELD = ("total", "average", "highest", "lowest")
OF_SEVERAL_FIELDS = ("sum", "unique")
# Patterns in an expression, and the words for each.
_IN_WORDS = (
    (r"(^|and |or )not card\.(\w+)(?=$| and| or)", r"\1\2 is not set"),
    (r"(^|and |or )card\.(\w+)(?=$| and| or)", r"\1\2 is set"),
    (r"\bcard\.|'", ""),
    (" ?== ?", " is "),
    (" ?!= ?", " is not "),
)


class Bound(NamedTuple):
    """The least or the most that a rule allows."""

    expression: Expression
    is_share: bool  # of all the cards, in per cent
    place: Place


class Rule(NamedTuple):
    kind: str
    place: Place
    text: str  # the kind's value, as typed
    name: str
    message: Evaluate | None
    severity: Severity
    over: tuple[Scalar, ...]  # the components under `in`
    where: Expression | None
    wanted: Mapping[str, Sequence[Scalar]]  # from a `where` of fields and values
    where_text: str
    per: tuple[str, ...]
    test: Expression | None
    fields: tuple[str, ...]
    least: Bound | None
    most: Bound | None
    ties: bool


def parse_rule(node: Node, problems: Problems) -> Rule | None:
    """Read a rule. Give None if it has faults, which have then been reported."""
    earlier_reports = problems.reports
    given = table(node, "a rule")
    kind = _kind_of_rule(given)
    place = given.values[kind].place
    keys = Keys(given, [kind, *COMMON_KEYS, *EXTRA_KEYS.get(kind, ())], f"a rule with {kind}", problems, given.place)
    least, most = _bounds(kind, keys)
    if kind not in keys or (kind == "same_back" and not keys.flag(kind)):
        hint = KINDS[kind].lower().removesuffix(".")
        raise Fault(f"{kind} is empty or off, so this rule checks nothing", hint, place)
    if kind in ("highest", "lowest") and "where" not in keys:
        raise Fault(f"{kind} needs a where, to say which cards", "for example, where: {class: upper}")
    rule = _rule_from(keys, kind, least, most)
    if kind in OF_ONE_FIELD and len(rule.fields) != 1:
        raise Fault(f"{kind} takes one field", place=place)
    if problems.reports != earlier_reports:
        return None
    if kind in OF_SEVERAL_FIELDS and not rule.fields:
        raise Fault(f"{kind} needs one field or more", place=place)
    return rule


def _kind_of_rule(given: Table) -> str:
    kinds = [kind for kind in KINDS if kind in given.values]
    if len(kinds) > 1:
        raise Fault(f"this rule has both {kinds[0]} and {kinds[1]}", "start each rule with a dash of its own")
    if not kinds:
        unknown = next((key for key in given.values if key not in COMMON_KEYS | BOUND_KEYS), "")
        raise Fault("this rule does not say what to check", suggest(unknown, KINDS), given.key_places.get(unknown))
    return kinds[0]


def _rule_from(keys: Keys, kind: str, least: Bound | None, most: Bound | None) -> Rule:
    value = keys.table.values[kind]
    text = ""
    if isinstance(value, Scalar):
        text = " ".join(value.text.split())

    wanted: dict[str, list[Scalar]] = keys.read("where", _wanted, {})
    where = None
    if wanted:
        where_text = _wanted_in_words(wanted)
    else:
        where = keys.parsed("where", parse_expression, None)
        where_text = _expression_in_words(keys.text("where"))

    test = None
    fields: tuple[str, ...] = ()
    if kind in OF_AN_EXPRESSION:
        test = keys.parsed(kind, parse_expression, None)
    elif kind in OF_ONE_FIELD or kind in OF_SEVERAL_FIELDS:
        fields = tuple(name.text for name in keys.scalars(kind))

    return Rule(
        kind=kind,
        place=value.place,
        text=text,
        name=keys.text("name"),
        message=keys.read("message", lambda message: parse_phrase(scalar(message, "message")), None),
        severity=keys.choice("severity", _SEVERITIES, "error"),
        over=tuple(keys.scalars("in")),
        where=where,
        wanted=wanted,
        where_text=where_text,
        per=tuple(name.text for name in keys.scalars("per")),
        test=test,
        fields=fields,
        least=least,
        most=most,
        ties=keys.flag("ties", True),
    )


def _expression_in_words(expression: str) -> str:
    """Say "card.kind == 'Spell' and card.rare" as a designer would: "kind is Spell and rare is set"."""
    words = " ".join(expression.split())
    for pattern, replacement in _IN_WORDS:
        words = re.sub(pattern, replacement, words)
    return words


def _wanted_in_words(wanted: Mapping[str, Sequence[Scalar]]) -> str:
    conditions = []
    for name, values in wanted.items():
        alternatives = " or ".join(value.text for value in values)
        conditions.append(f"{name} is {alternatives}")
    return " and ".join(conditions)


def _wanted(where: Node) -> dict[str, list[Scalar]]:
    """Read a `where` of fields and their values. One that is an expression gives nothing."""
    if not isinstance(where, Table):
        return {}
    wanted = {}
    for name, value in where.values.items():
        wanted[name] = [scalar(item, name) for item in series(value)]
    for name, values in wanted.items():
        if not values:
            raise Fault(f"where gives no value for {name}", place=where.values[name].place)
    return wanted


def _bounds(kind: str, keys: Keys) -> tuple[Bound | None, Bound | None]:
    """Read the least and the most that a rule allows."""
    if kind == "count" and isinstance(keys.node(kind), Scalar):
        exact = keys.read(kind, _bound, None)
        return exact, exact
    if kind == "count":
        keys = Keys(keys.node(kind), BOUND_KEYS, "count", keys.problems, keys.table.place)
    elif EXTRA_KEYS.get(kind) is not BOUND_KEYS:
        return None, None
    if not any(key in keys for key in BOUND_KEYS):
        raise Fault(f"this rule does not say what the {kind} should be", "add equals, min or max")
    if "equals" not in keys:
        return keys.read("min", _bound, None), keys.read("max", _bound, None)
    if "min" in keys or "max" in keys:
        raise Fault("this rule has both equals and a min or max", "keep one or the other")
    exact = keys.read("equals", _bound, None)
    return exact, exact


def _bound(node: Node) -> Bound:
    given = scalar(node, "a limit")
    typed = given.text.strip()
    is_share = typed.endswith("%")
    text = typed.removesuffix("%")
    amount = read_number(given._replace(text=text), "the limit", whole=False)
    if amount is None:
        return Bound(parse_expression(text), is_share, node.place)
    plain_amount = amount + 0  # which does not print as it was typed
    return Bound(Expression(lambda scope: plain_amount), is_share, node.place)
