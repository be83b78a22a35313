"""A rule as it is written."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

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
_SAID = (
    (r"(^|and |or )not card\.(\w+)(?=$| and| or)", r"\1\2 is not set"),
    (r"(^|and |or )card\.(\w+)(?=$| and| or)", r"\1\2 is set"),
    (r"\bcard\.|'", ""),
    (" ?== ?", " is "),
    (" ?!= ?", " is not "),
)


@dataclass(frozen=True)
class Bound:
    expression: Expression
    is_share: bool  # of all the cards, in per cent
    place: Place


@dataclass(frozen=True)
class Rule:
    kind: str
    place: Place
    text: str  # the kind's value, as typed
    name: str
    message: Evaluate | None
    severity: Severity
    over: tuple[Scalar, ...]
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
    """None for a rule that has faults, which have been reported."""
    reports = problems.reports
    given = table(node, "a rule")
    kinds = [kind for kind in KINDS if kind in given.values]
    if len(kinds) != 1:
        unknown = next((key for key in given.values if key not in COMMON_KEYS | BOUND_KEYS), "")
        if kinds:
            raise Fault(f"this rule has both {kinds[0]} and {kinds[1]}", "start each rule with a dash of its own")
        raise Fault("this rule does not say what to check", suggest(unknown, KINDS), given.key_places.get(unknown))
    kind = kinds[0]
    value = given.values[kinds[0]]
    keys = Keys(given, [kind, *COMMON_KEYS, *EXTRA_KEYS.get(kind, ())], f"a rule with {kind}", problems, given.place)
    least, most = _bounds(kind, keys)
    if kind not in keys or (kind == "same_back" and not keys.flag(kind)):
        raise Fault(f"{kind} is empty or off, so this rule checks nothing", KINDS[kind].lower()[:-1], value.place)
    if kind in ("highest", "lowest") and "where" not in keys:
        raise Fault(f"{kind} needs a where, to say which cards", "for example, where: {class: upper}")
    is_test = kind in ("each", "check")
    wanted: dict[str, list[Scalar]] = keys.read("where", _wanted, {})
    said = (f"{name} is {' or '.join(value.text for value in values)}" for name, values in wanted.items())
    severities: tuple[Severity, ...] = ("error", "warning")
    rule = Rule(
        kind=kind,
        place=value.place,
        text=" ".join(value.text.split()) if isinstance(value, Scalar) else "",
        name=keys.text("name"),
        message=keys.read("message", lambda message: parse_phrase(scalar(message, "message")), None),
        severity=keys.choice("severity", severities, "error"),
        over=tuple(keys.scalars("in")),
        where=None if wanted else keys.parsed("where", parse_expression, None),
        wanted=wanted,
        where_text=" and ".join(said) or _in_words(keys.text("where")),
        per=tuple(name.text for name in keys.scalars("per")),
        test=keys.parsed(kind, parse_expression, None) if is_test else None,
        fields=() if is_test or kind in ("count", "same_back") else tuple(name.text for name in keys.scalars(kind)),
        least=least,
        most=most,
        ties=keys.flag("ties", True),
    )
    if kind in ("total", "average", "highest", "lowest") and len(rule.fields) != 1:
        raise Fault(f"{kind} takes one field", place=value.place)
    if kind in ("sum", "unique") and not rule.fields and problems.reports == reports:
        raise Fault(f"{kind} needs one field or more", place=value.place)
    return rule if problems.reports == reports else None


def _in_words(test: str) -> str:
    """card.kind == 'Spell' and card.rare, as a designer would say it: kind is Spell and rare is set."""
    words = " ".join(test.split())
    for pattern, said in _SAID:
        words = re.sub(pattern, said, words)
    return words


def _wanted(node: Node) -> dict[str, list[Scalar]]:
    given = node.values if isinstance(node, Table) else {}
    wanted = {name: [scalar(item, name) for item in series(value)] for name, value in given.items()}
    for name, values in wanted.items():
        if not values:
            raise Fault(f"where gives no value for {name}", place=given[name].place)
    return wanted


def _bounds(kind: str, keys: Keys) -> tuple[Bound | None, Bound | None]:
    if kind == "count" and isinstance(keys.node(kind), Scalar):
        exact = keys.read(kind, _bound, None)
        return exact, exact
    if kind == "count":
        keys = Keys(keys.node(kind), BOUND_KEYS, "count", keys.problems, keys.table.place)
    elif EXTRA_KEYS.get(kind) is not BOUND_KEYS:
        return None, None
    if not any(key in keys for key in BOUND_KEYS):
        raise Fault(f"this rule does not say what the {kind} should be", "add equals, min or max")
    if "equals" in keys and ("min" in keys or "max" in keys):
        raise Fault("this rule has both equals and a min or max", "keep one or the other")
    exact = keys.read("equals", _bound, None)
    return exact or keys.read("min", _bound, None), exact or keys.read("max", _bound, None)


def _bound(node: Node) -> Bound:
    given = scalar(node, "a limit")
    text = given.text.strip().removesuffix("%")
    amount = read_number(given._replace(text=text), "the limit", whole=False)
    expression = parse_expression(text) if amount is None else Expression(lambda scope: amount + 0)
    return Bound(expression, given.text.strip().endswith("%"), node.place)
