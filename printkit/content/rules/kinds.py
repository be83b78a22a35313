"""What each kind of rule demands of one group of cards."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from printkit.base.budget import Exhausted
from printkit.base.counts import plural
from printkit.base.places import Place
from printkit.base.problems import AlreadyReported, Fault
from printkit.content.expressions.library import field_at
from printkit.content.expressions.operations import number
from printkit.content.expressions.scope import Scope
from printkit.content.fields.doubts import warn_if_mismatched
from printkit.content.fields.numbers import out_of_bounds
from printkit.content.model import record_scope
from printkit.content.records import BROKEN, Absent, Record, Unknown, field_key, name_key
from printkit.content.richtext.wording import as_words, quoted
from printkit.content.rules.model import Bound, Rule
from printkit.content.values import Percentage

_ROUNDING = 1e-9
_MOST_FIELDS_SHOWN = 4
_MOST_CARDS_NAMED = 8


class RecordGroup(NamedTuple):
    """The cards that a rule is tried on together."""

    title: str  # of the deck or decks
    noun: str
    which: str  # ' with area Coast', or ''
    members: Sequence[Record]
    chosen: Sequence[Record]  # those that `where` picks
    all_copies: int  # in every group, for shares
    scope: Scope


class Breach(NamedTuple):
    """One way in which a rule is broken, or could not be tried."""

    place: Place
    message: str
    record: Record | None = None
    hint: str | None = None
    is_verdict: bool = True  # False where the rule could not be tried at all
    breaker: str = ""  # what fails a test, for the rule's own message to follow
    counted: int | None = None  # how many cards there are, if a count is broken


def unjudged(record: Record, error: Fault | AlreadyReported) -> Breach:
    """Say that a rule cannot be tried on a card. A fault that is not this card's own is raised, and ends the rule."""
    if isinstance(error, AlreadyReported):
        return Breach(record.place, "", record, is_verdict=False)
    if isinstance(error, Exhausted) or (isinstance(error, Unknown) and not isinstance(error, Absent)):
        raise error
    return Breach(record.place, f"{record} cannot be checked: {error.message}", record, error.hint, is_verdict=False)


def _expected(rule: Rule, value: float, scope: Scope, whole: int = 1, sample: object = None) -> str | None:
    """Say in words what the value should be, if it is not. A bound such as 25% is a share of `whole`.

    `sample` is one of the values that were added up, which says whether they are percentages.
    """
    least = _limit(rule.least, scope, whole, sample)
    most = _limit(rule.most, scope, whole, sample)
    if rule.kind == "count" and least != most:  # cards come whole
        if least:
            least = math.ceil(least - _ROUNDING)
        if most:
            most = math.floor(most + _ROUNDING)
    return out_of_bounds(value, least, most, partial(_worded_like, sample))


def _limit(bound: Bound | None, scope: Scope, whole: int, sample: object) -> float | None:
    """Work out the number that a bound stands for."""
    if bound is None:
        return None
    limit = number(bound.expression.evaluate(scope))
    if not bound.is_share:
        warn_if_mismatched(sample, limit)
        return limit
    if sample is not None and not isinstance(sample, Percentage):
        message = "only count can be a share, and this field does not hold percentages"
        raise Unknown(message, lambda: "write the number itself")
    return limit * whole / 100


def _worded_like(sample: object, amount: float) -> str:
    """Put an amount in words, as a percentage if the sample is one."""
    if isinstance(sample, Percentage):
        return f"{as_words(100.0 * amount)}%"
    return as_words(amount)


def _added(value: object) -> float:
    """Add up a number, or all the numbers in a list or a map."""
    if value is None:
        return 0
    if isinstance(value, dict):
        return sum(map(_added, value.values()))
    if isinstance(value, list):
        return sum(map(_added, value))
    return number(value)


def _card_by_card(
    judge: Callable[[Rule, Record, RecordGroup], Breach | None], rule: Rule, group: RecordGroup
) -> Iterator[Breach]:
    for record in group.chosen:
        try:
            breach = judge(rule, record, group)
        except (Fault, AlreadyReported) as error:
            breach = unjudged(record, error)
        if breach:
            yield breach


def _each(rule: Rule, record: Record, group: RecordGroup) -> Breach | None:
    if rule.test is None or rule.test.evaluate(record_scope(record, group.scope)):
        return None
    typed = [name for name in rule.test.card_fields if record.values.get(field_key(name)) not in (None, BROKEN)]
    message = f"{record} breaks the rule {rule.name or quoted(rule.text)}"
    if not typed:
        return Breach(record.place, message, record, breaker=str(record))
    hint = ", ".join(f"{name} is {quoted(record.get(name))}" for name in typed[:_MOST_FIELDS_SHOWN])
    # The rule's last field is its subject in the usual form, "card.kind != 'x' or card.cost < 3".
    return Breach(record.place_of(typed[-1]), message, record, hint, breaker=str(record))


def _sum(rule: Rule, record: Record, group: RecordGroup) -> Breach | None:
    values = [field_at(record, name) for name in rule.fields]
    amount = _added(values)
    sample = values[0]
    expected = _expected(rule, amount, record_scope(record, group.scope), sample=sample)
    if not expected:
        return None
    message = f"{record}'s {' + '.join(rule.fields)} should come to {expected}, not {_worded_like(sample, amount)}"
    return Breach(record.place_of(rule.fields[0]), message, record)


class _CardAmount(NamedTuple):
    record: Record
    amount: float


def _highest_or_lowest(rule: Rule, group: RecordGroup) -> Iterator[Breach]:
    name = rule.fields[0]
    chosen_ids = set(map(id, group.chosen))
    chosen = []
    rivals = []
    for record in group.members:
        try:
            value = field_at(record, name)
            if id(record) in chosen_ids:
                chosen.append(_CardAmount(record, number(value)))
            elif value is not None:
                rivals.append(_CardAmount(record, number(value)))
        except (Fault, AlreadyReported) as error:
            yield unjudged(record, error)
    if not rivals:
        return
    sign = 1 if rule.kind == "highest" else -1
    best = max(rivals, key=lambda rival: sign * rival.amount)
    for record, amount in chosen:
        if sign * amount < sign * best.amount or (amount == best.amount and not rule.ties):
            among = f"the {rule.kind} among {group.noun}s{group.which}"
            message = f"{record}'s {name} ({amount}) should be {among}, but {best.record} has {best.amount}"
            yield Breach(record.place_of(name), message, record)


def _count(rule: Rule, group: RecordGroup) -> Iterator[Breach]:
    count = sum(record.copies for record in group.chosen)
    expected = _expected(rule, count, group.scope, group.all_copies)
    if not expected:
        return
    cards = plural(count, group.noun) + group.which
    if rule.where_text:
        cards += f" where {rule.where_text}"
    message = f"{group.title} has {cards}, but should have {expected}"
    is_short = _expected(rule._replace(most=None), count, group.scope, group.all_copies) is not None
    place = rule.place
    hint = None
    if (group.which or rule.where_text) and 0 < len(group.chosen) <= _MOST_CARDS_NAMED:
        hint = f"they are: {as_words(list(group.chosen))}"
        # Where one is missing, the cards that pass a test are not at fault.
        if not (rule.where_text and is_short):
            place = group.chosen[-1].place
    yield Breach(place, message, hint=hint, counted=count)


def _total_or_average(rule: Rule, group: RecordGroup) -> Iterator[Breach]:
    name = rule.fields[0]
    amount = 0.0
    cards = 0
    sample = None
    for record in group.chosen:
        try:
            value = field_at(record, name)
            if value is None:
                continue
            amount += _added(value) * record.copies
            cards += record.copies
        except Fault as fault:
            yield unjudged(record, fault)
            return
        if sample is None:
            sample = value
    if rule.kind == "average":
        if not cards:
            return
        amount /= cards
    if expected := _expected(rule, amount, group.scope, sample=sample):
        places = 4 if isinstance(sample, Percentage) else 2
        found = _worded_like(sample, round(amount, places))
        subject = f"the {rule.kind} {name} of {group.title}{group.which}"
        yield Breach(rule.place, f"{subject} should be {expected}, not {found}")


def _check(rule: Rule, group: RecordGroup) -> Iterator[Breach]:
    if rule.test and not rule.test.evaluate(group.scope):
        breaker = f"{group.title}{group.which}"
        yield Breach(rule.place, f"{breaker} breaks the rule {rule.name or quoted(rule.text)}", breaker=breaker)


def _unique(rule: Rule, group: RecordGroup) -> Iterator[Breach]:
    first_with: dict[tuple[str, ...], Record] = {}
    for record in group.chosen:
        try:
            values = [field_at(record, name) for name in rule.fields]
        except (Fault, AlreadyReported) as error:
            yield unjudged(record, error)
            continue
        key = tuple(name_key(as_words(value)) for value in values)
        earlier = first_with.setdefault(key, record)
        if earlier is record or all(value is None for value in values):
            continue
        other = str(earlier)
        if earlier.name == record.name:
            other = f"another {group.noun}"
        message = f"{record} has the same {' and '.join(rule.fields)} as {other}"
        hint = f"the other is at {earlier.place.file.name}:{earlier.place.line}"
        yield Breach(record.place_of(rule.fields[0]), message, record, hint)


CHECKS: dict[str, Callable[[Rule, RecordGroup], Iterator[Breach]]] = {
    "count": _count,
    "each": partial(_card_by_card, _each),
    "check": _check,
    "sum": partial(_card_by_card, _sum),
    "total": _total_or_average,
    "average": _total_or_average,
    "highest": _highest_or_lowest,
    "lowest": _highest_or_lowest,
    "unique": _unique,
}
# These blame a card. A card that waives any other kind is left out of the reckoning.
ABOUT_ONE_CARD = ("each", "sum", "highest", "lowest", "unique")
