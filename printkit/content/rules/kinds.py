"""What each kind of rule demands of one group of cards."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from printkit.base.problems import AlreadyReported, Fault, Place, plural
from printkit.content.convert import out_of_bounds
from printkit.content.expressions.compiler import Scope
from printkit.content.expressions.library import field_at
from printkit.content.expressions.operations import number
from printkit.content.model import record_scope
from printkit.content.records import Record, Unknown, name_key
from printkit.content.rules.model import Rule
from printkit.content.wording import as_words, quoted


@dataclass(frozen=True)
class Group:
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


def _expected(rule: Rule, value: float, scope: Scope, whole: int = 0) -> str | None:
    ends: list[float | None] = []
    for bound in (rule.least, rule.most):
        end = number(bound.expression.evaluate(scope)) if bound else None
        ends.append(end * whole / 100 if bound and bound.is_share and end is not None else end)
    return out_of_bounds(value, *ends)


def _card_by_card(judge: Callable[[Rule, Record, Group], Breach | None]) -> Callable[[Rule, Group], Iterator[Breach]]:
    def check(rule: Rule, group: Group) -> Iterator[Breach]:
        for record in group.chosen:
            try:
                if breach := judge(rule, record, group):
                    yield breach
            except AlreadyReported:
                continue
            except Unknown:
                raise
            except Fault as fault:
                yield Breach(record.place, f"{record} cannot be checked: {fault.message}", record, fault.hint)

    return check


def _each(rule: Rule, record: Record, group: Group) -> Breach | None:
    if rule.test is None or rule.test.evaluate(record_scope(record, group.scope)):
        return None
    typed = [name for name in rule.test.card_fields if name in record.entry.values]
    shown = ", ".join(f"{name} is {quoted(record.get(name))}" for name in typed[:4])
    # The rule's last field is its subject in the usual form, "card.kind != 'x' or card.cost < 3".
    place = record.place_of(typed[-1]) if typed else record.place
    return Breach(place, f"{record} breaks the rule {rule.name or quoted(rule.text)}", record, shown or None)


def _sum(rule: Rule, record: Record, group: Group) -> Breach | None:
    values = [field_at(record, name) for name in rule.fields]
    flat = [
        item
        for value in values
        for item in (value.values() if isinstance(value, dict) else value if isinstance(value, list) else [value])
    ]
    amount = sum(number(item) for item in flat if item is not None)
    if expected := _expected(rule, amount, record_scope(record, group.scope)):
        message = f"{record}'s {' + '.join(rule.fields)} should come to {expected}, not {as_words(amount)}"
        return Breach(record.place_of(rule.fields[0].split(".")[0]), message, record)
    return None


def _extreme(rule: Rule, record: Record, group: Group) -> Breach | None:
    name, sign = rule.fields[0], 1 if rule.kind == "highest" else -1
    own = number(field_at(record, name))
    chosen = set(map(id, group.chosen))
    for rival in group.members:
        if id(rival) not in chosen and (theirs := field_at(rival, name)) is not None:
            lead = sign * (own - number(theirs))
            if lead < 0 or (lead == 0 and not rule.ties):
                among = f"the {rule.kind} among {group.noun}s{group.which}"
                message = f"{record}'s {name} ({own}) should be {among}, but {rival} has {theirs}"
                return Breach(record.place_of(name), message, record)
    return None


def _count(rule: Rule, group: Group) -> Iterator[Breach]:
    count = sum(record.copies for record in group.chosen)
    if expected := _expected(rule, count, group.scope, group.all_copies):
        where = f" where {rule.where_text}" if rule.where else ""
        message = f"{group.title} has {plural(count, group.noun)}{group.which}{where}, but should have {expected}"
        is_part = bool(group.which or where) and 0 < len(group.chosen) <= 8
        hint = f"they are: {as_words(list(group.chosen))}" if is_part else None
        yield Breach(group.chosen[-1].place if is_part else rule.place, message, hint=hint)


def _total(rule: Rule, group: Group) -> Iterator[Breach]:
    name = rule.fields[0]
    given = [(value, record.copies) for record in group.chosen if (value := field_at(record, name)) is not None]
    amount = sum(number(value) * copies for value, copies in given)
    if rule.kind == "average":
        amount /= sum(copies for _, copies in given) or 1
    if expected := _expected(rule, amount, group.scope):
        subject = f"the {rule.kind} {name} of {group.title}{group.which}"
        yield Breach(rule.place, f"{subject} should be {expected}, not {as_words(round(amount, 2))}")


def _check(rule: Rule, group: Group) -> Iterator[Breach]:
    if rule.test and not rule.test.evaluate(group.scope):
        yield Breach(rule.place, f"{group.title}{group.which} breaks the rule {rule.name or quoted(rule.text)}")


def _unique(rule: Rule, group: Group) -> Iterator[Breach]:
    first: dict[tuple[str, ...], Record] = {}
    for record in group.chosen:
        values = [field_at(record, name) for name in rule.fields]
        earlier = first.setdefault(tuple(name_key(as_words(value)) for value in values), record)
        if earlier is not record and any(value is not None for value in values):
            message = f"{record} has the same {' and '.join(rule.fields)} as {earlier}"
            hint = f"the other is at {earlier.place.file.name}:{earlier.place.line}"
            yield Breach(record.place_of(rule.fields[0]), message, record, hint)


CHECKS: dict[str, Callable[[Rule, Group], Iterator[Breach]]] = {
    "count": _count,
    "each": _card_by_card(_each),
    "check": _check,
    "sum": _card_by_card(_sum),
    "total": _total,
    "average": _total,
    "highest": _card_by_card(_extreme),
    "lowest": _card_by_card(_extreme),
    "unique": _unique,
}
# These blame a card. A card that waives any other kind is left out of the reckoning.
ABOUT_ONE_CARD = ("each", "sum", "highest", "lowest", "unique")
