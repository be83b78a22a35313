"""What each kind of rule demands of one group of cards."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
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
from printkit.content.rules.model import Rule
from printkit.content.values import Percentage


@dataclass(frozen=True)
class RecordGroup:
    title: str  # of the deck or decks
    noun: str
    which: str  # ' with area Coast', or ''
    members: Sequence[Record]
    chosen: Sequence[Record]  # those that `where` picks
    all_copies: int  # in every group, for shares
    scope: Scope


class Breach(NamedTuple):
    place: Place
    message: str
    record: Record | None = None
    hint: str | None = None
    is_verdict: bool = True  # False where the rule could not be tried at all
    breaker: str = ""  # what fails a test, for the rule's own message to follow
    counted: int | None = None  # how many cards there are, if a count is broken


def _expected(rule: Rule, value: float, scope: Scope, whole: int = 1, sample: object = None) -> str | None:
    """What the value should be, if it is not. A bound such as 25% is a share of `whole`.

    `sample` is one of the values that were added up, which says whether they are percentages.
    """
    ends: list[float | None] = []
    for bound in (rule.least, rule.most):
        end = number(bound.expression.evaluate(scope)) if bound else None
        if bound and end is not None and bound.is_share:
            if sample is not None and not isinstance(sample, Percentage):
                message = "only count can be a share, and this field does not hold percentages"
                raise Unknown(message, lambda: "write the number itself")
            end = end * whole / 100
        elif end is not None:
            warn_if_mismatched(sample, end)
        ends.append(end)
    least, most = ends
    if rule.kind == "count" and least != most:  # cards come whole
        least = least and math.ceil(least - 1e-9)
        most = most and math.floor(most + 1e-9)
    return out_of_bounds(value, least, most, partial(_like, sample))


def _like(sample: object, amount: float) -> str:
    """The amount in words, as a percentage if the sample is one."""
    return f"{as_words(100.0 * amount)}%" if isinstance(sample, Percentage) else as_words(amount)


def unjudged(record: Record, error: Fault | AlreadyReported) -> Breach:
    """What to say of a card that a rule cannot be tried on. A fault that is not this card's own ends the rule."""
    if isinstance(error, AlreadyReported):
        return Breach(record.place, "", record, is_verdict=False)
    if isinstance(error, Exhausted) or (isinstance(error, Unknown) and not isinstance(error, Absent)):
        raise error
    return Breach(record.place, f"{record} cannot be checked: {error.message}", record, error.hint, is_verdict=False)


def _card_by_card(
    judge: Callable[[Rule, Record, RecordGroup], Breach | None],
) -> Callable[[Rule, RecordGroup], Iterator[Breach]]:
    def check(rule: Rule, group: RecordGroup) -> Iterator[Breach]:
        for record in group.chosen:
            try:
                breach = judge(rule, record, group)
            except (Fault, AlreadyReported) as error:
                breach = unjudged(record, error)
            if breach:
                yield breach

    return check


def _each(rule: Rule, record: Record, group: RecordGroup) -> Breach | None:
    if rule.test is None or rule.test.evaluate(record_scope(record, group.scope)):
        return None
    typed = [name for name in rule.test.card_fields if record.values.get(field_key(name)) not in (None, BROKEN)]
    shown = ", ".join(f"{name} is {quoted(record.get(name))}" for name in typed[:4])
    # The rule's last field is its subject in the usual form, "card.kind != 'x' or card.cost < 3".
    place = record.place_of(typed[-1]) if typed else record.place
    message = f"{record} breaks the rule {rule.name or quoted(rule.text)}"
    return Breach(place, message, record, shown or None, breaker=str(record))


def _added(value: object) -> float:
    """A number, or all the numbers in a list or a map."""
    if isinstance(value, list | dict):
        return sum(map(_added, value.values() if isinstance(value, dict) else value))
    return 0 if value is None else number(value)


def _sum(rule: Rule, record: Record, group: RecordGroup) -> Breach | None:
    values = [field_at(record, name) for name in rule.fields]
    amount = _added(values)
    if expected := _expected(rule, amount, record_scope(record, group.scope), sample=values[0]):
        message = f"{record}'s {' + '.join(rule.fields)} should come to {expected}, not {_like(values[0], amount)}"
        return Breach(record.place_of(rule.fields[0]), message, record)
    return None


def _extreme(rule: Rule, group: RecordGroup) -> Iterator[Breach]:
    name = rule.fields[0]
    sign = 1 if rule.kind == "highest" else -1
    chosen = set(map(id, group.chosen))
    amounts: list[tuple[Record, float]] = []
    for record in group.members:
        try:
            if (value := field_at(record, name)) is not None or id(record) in chosen:
                amounts.append((record, number(value)))
        except (Fault, AlreadyReported) as error:
            yield unjudged(record, error)
    if not (rivals := [pair for pair in amounts if id(pair[0]) not in chosen]):
        return
    rival, theirs = max(rivals, key=lambda pair: sign * pair[1])
    for record, own in amounts:
        if id(record) in chosen and (sign * own < sign * theirs or (own == theirs and not rule.ties)):
            among = f"the {rule.kind} among {group.noun}s{group.which}"
            message = f"{record}'s {name} ({own}) should be {among}, but {rival} has {theirs}"
            yield Breach(record.place_of(name), message, record)


def _count(rule: Rule, group: RecordGroup) -> Iterator[Breach]:
    count = sum(record.copies for record in group.chosen)
    if expected := _expected(rule, count, group.scope, group.all_copies):
        where = f" where {rule.where_text}" if rule.where_text else ""
        message = f"{group.title} has {plural(count, group.noun)}{group.which}{where}, but should have {expected}"
        is_part = bool(group.which or where) and 0 < len(group.chosen) <= 8
        hint = f"they are: {as_words(list(group.chosen))}" if is_part else None
        # Where one is missing, the cards that pass a test are not at fault.
        is_short = _expected(replace(rule, most=None), count, group.scope, group.all_copies) is not None
        blames_a_card = is_part and not (where and is_short)
        yield Breach(group.chosen[-1].place if blames_a_card else rule.place, message, hint=hint, counted=count)


def _total(rule: Rule, group: RecordGroup) -> Iterator[Breach]:
    name = rule.fields[0]
    amount = 0.0
    cards = 0
    sample = None
    for record in group.chosen:
        try:
            if (value := field_at(record, name)) is not None:
                amount = amount + _added(value) * record.copies
                cards = cards + record.copies
                sample = sample if sample is not None else value
        except Fault as fault:
            yield unjudged(record, fault)
            return
    if rule.kind == "average":
        if not cards:
            return
        amount /= cards
    if expected := _expected(rule, amount, group.scope, sample=sample):
        places = 4 if isinstance(sample, Percentage) else 2
        subject = f"the {rule.kind} {name} of {group.title}{group.which}"
        yield Breach(rule.place, f"{subject} should be {expected}, not {_like(sample, round(amount, places))}")


def _check(rule: Rule, group: RecordGroup) -> Iterator[Breach]:
    if rule.test and not rule.test.evaluate(group.scope):
        breaker = f"{group.title}{group.which}"
        yield Breach(rule.place, f"{breaker} breaks the rule {rule.name or quoted(rule.text)}", breaker=breaker)


def _unique(rule: Rule, group: RecordGroup) -> Iterator[Breach]:
    first: dict[tuple[str, ...], Record] = {}
    for record in group.chosen:
        try:
            values = [field_at(record, name) for name in rule.fields]
        except (Fault, AlreadyReported) as error:
            yield unjudged(record, error)
            continue
        earlier = first.setdefault(tuple(name_key(as_words(value)) for value in values), record)
        if earlier is not record and any(value is not None for value in values):
            other = f"another {group.noun}" if earlier.name == record.name else earlier
            message = f"{record} has the same {' and '.join(rule.fields)} as {other}"
            hint = f"the other is at {earlier.place.file.name}:{earlier.place.line}"
            yield Breach(record.place_of(rule.fields[0]), message, record, hint)


CHECKS: dict[str, Callable[[Rule, RecordGroup], Iterator[Breach]]] = {
    "count": _count,
    "each": _card_by_card(_each),
    "check": _check,
    "sum": _card_by_card(_sum),
    "total": _total,
    "average": _total,
    "highest": _extreme,
    "lowest": _extreme,
    "unique": _unique,
}
# These blame a card. A card that waives any other kind is left out of the reckoning.
ABOUT_ONE_CARD = ("each", "sum", "highest", "lowest", "unique")
