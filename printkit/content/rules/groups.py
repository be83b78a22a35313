"""The cards that a rule is about: chosen by `where`, and grouped by `per`."""

import itertools
import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.base.budget import LOOP_TURN
from printkit.base.known_names import KnownNames, one_slip_apart, suggest
from printkit.base.limits import MOST_CARDS
from printkit.base.problems import AlreadyReported, Fault
from printkit.content.components.wanted import Wanted, likeness, listed_value
from printkit.content.expressions.library import field_at
from printkit.content.expressions.scope import Scope
from printkit.content.fields.convert import Converter
from printkit.content.fields.declarations import Field
from printkit.content.model import Component, record_scope, scope_of
from printkit.content.records import OWN_KEYS, Record, field_key, name_key
from printkit.content.richtext.wording import as_words, quoted
from printkit.content.rules.kinds import ABOUT_ONE_CARD, Breach, RecordGroup, unjudged
from printkit.content.rules.model import Rule
from printkit.source.nodes import Scalar

_GroupKey = tuple[object, ...]  # the likeness of a card's value in each field of `per`


class LikelySlip(NamedTuple):
    """A value in `where` that no card has, though one has nearly that."""

    field: str
    typed: Scalar
    meant: str


class _Gathering(NamedTuple):
    """A group, while its cards are being found."""

    values: tuple[object, ...]  # in the fields of `per`
    members: list[Record]
    chosen: list[Record]


def values_at(record: Record, name: str) -> list[object]:
    """List the values that a card belongs with: a field's one value, each item of a list, or each key of a map."""
    value = field_at(record, name)
    if isinstance(value, list | dict):
        return [item for item in value if item is not None]
    if value is None:
        return []
    return [value]


def _is_a_slip(typed: str, held: str) -> bool:
    """Tell whether one is the other, mistyped. "Tier 4" is not "Tier 3", nor is a short code such as "SR" "R"."""
    typed = name_key(typed)
    held = name_key(held)
    if min(len(typed), len(held)) < 3 or re.findall(r"\d+", typed) != re.findall(r"\d+", held):
        return False
    return typed == held or (typed[0] == held[0] and one_slip_apart(typed, held))


def _scope_for(subjects: Sequence[Component], records: Sequence[Record], scope: Scope) -> Scope:
    """Give the scope of a rule's expressions, in which `cards` are those that the rule is about."""
    if not subjects:
        return scope
    if len(subjects) == 1:
        scope = scope_of(subjects[0], scope)
    if len(subjects) > 1 or len(records) < len(subjects[0].records):
        scope = scope.inner(dict.fromkeys(("cards", subjects[0].kind.plural), records))
    return scope


class Grouping:
    """Sorts cards into the groups that one rule is tried on."""

    def __init__(
        self, rule: Rule, subjects: Sequence[Component], records: Sequence[Record], scope: Scope, converter: Converter
    ) -> None:
        self._rule = rule
        self._subjects = subjects
        self._records = records
        self._converter = converter
        self._scope = _scope_for(subjects, records, scope)
        self._noun = subjects[0].schema.noun if subjects else "card"
        self.unjudged: list[Breach] = []  # cards that could not be put in a group

    def groups(self, game_title: str) -> list[RecordGroup]:
        self._check_field_names()
        self._check_compared_words()
        gatherings = [gathering for gathering in self._gathered() if not self._is_ruled_out(gathering)]
        counts = [sum(record.copies for record in gathering.chosen) for gathering in gatherings]
        shared = self._scope.inner({"largest": max(counts, default=0), "smallest": min(counts, default=0)})
        title = self._title(game_title)
        all_copies = sum(record.copies for record in self._records)
        last_names = [name.rpartition(".")[2] for name in self._rule.per]
        groups = []
        for values, members, chosen in gatherings:
            named = dict(zip(last_names, values, strict=True))
            which = ""
            if named:
                which = " with " + " and ".join(f"{name} {as_words(value)}" for name, value in named.items())
            scope = shared.inner({field_key(name): value for name, value in named.items()})
            scope["group"] = chosen
            groups.append(RecordGroup(title, self._noun, which, members, chosen, all_copies, scope))
        return groups

    def slips(self) -> Iterator[LikelySlip]:
        """Find the values in `where` that seem to be mistyped."""
        rule = self._rule
        sought = {name: list(values) for name, values in rule.wanted.items()}
        if rule.where:
            for name, word in rule.where.compared:
                sought.setdefault(name, []).append(Scalar(word, rule.place))
        for name, values in sought.items():
            if not self._domain(name):
                yield from self._slips_in(name, values)

    def _slips_in(self, name: str, values: Sequence[Scalar]) -> Iterator[LikelySlip]:
        held: set[str] = set()
        try:
            for record in self._records:
                held.update(map(as_words, values_at(record, name)))
        except (Fault, AlreadyReported):
            return
        by_key = {name_key(words): words for words in sorted(held, reverse=True)}
        known = KnownNames(by_key)
        for value in values:
            key = name_key(value.text)
            if self._rule.where:
                is_held = value.text in held  # an expression compares letter for letter
            else:
                is_held = key in by_key
            if is_held:
                continue
            near = [by_key[other] for other in known.within_one_slip(key)]
            meant = [words for words in near if _is_a_slip(value.text, words)]
            if meant:
                yield LikelySlip(name, value, min(meant))

    def _title(self, game_title: str) -> str:
        titles = [subject.title for subject in self._subjects]
        if not titles:
            return game_title
        if len(titles) == 1:
            return titles[0]
        return f"the set of {', '.join(titles[:-1])} and {titles[-1]}"

    def _gathered(self) -> list[_Gathering]:
        """Put each card in each group that it belongs to."""
        wanted = {name: self._wanted(name) for name in self._rule.wanted}
        found: dict[_GroupKey, _Gathering] = {}
        for values in self._expected():
            found[tuple(map(likeness, values))] = _Gathering(values, [], [])
        for record in self._records:
            try:
                if self._rule.kind not in ABOUT_ONE_CARD:
                    record.peek("copies")  # which fails if the card cannot be counted
                is_chosen = self._is_chosen(record, wanted)
                memberships = self._memberships(record)
            except (Fault, AlreadyReported) as error:
                self.unjudged.append(unjudged(record, error))
                continue
            for key, values in memberships.items():
                if key not in found:
                    found[key] = _Gathering(values, [], [])
                found[key].members.append(record)
                if is_chosen:
                    found[key].chosen.append(record)
        return list(found.values())

    def _is_ruled_out(self, gathering: _Gathering) -> bool:
        """Tell whether `where` passes over this whole group, as one can that reads only the fields of `per`."""
        rule = self._rule
        if rule.where:
            read = set(map(field_key, rule.where.card_fields))
        else:
            read = set(map(field_key, rule.wanted))
        if not gathering.members or not read or not read.issubset(map(field_key, rule.per)):
            return False
        has_lists = any(isinstance(field_at(gathering.members[0], name), list | dict) for name in rule.per)
        return not has_lists and not gathering.chosen

    def _is_chosen(self, record: Record, wanted: dict[str, Wanted]) -> bool:
        if self._rule.where:
            return bool(self._rule.where.evaluate(record_scope(record, self._scope)))
        for name, wanted_values in wanted.items():
            values = values_at(record, name)
            if not values and self._is_yes_or_no(name):
                values = [False]  # an empty yes-or-no is a no
            if not wanted_values.has_any(values):
                return False
        return True

    def _is_yes_or_no(self, name: str) -> bool:
        return any(field.type in ("bool", "yes-no") for field in self._types(name))

    def _memberships(self, record: Record) -> dict[_GroupKey, tuple[object, ...]]:
        """Give the key and the values of each group that a card is in."""
        lists = [values_at(record, name) for name in self._rule.per]
        count = math.prod(map(len, lists))
        self._scope.context.budget.spend(max(1, LOOP_TURN * (count - 1)))
        return {tuple(map(likeness, values)): values for values in itertools.product(*lists)}

    def _types(self, name: str) -> list[Field]:
        """List the types that a field, or a part such as stats.speed, has in the rule's components."""
        first, *path = name.split(".")
        types: list[Field] = []
        for subject in self._subjects:
            if field := subject.fields.get(field_key(first)):
                types += field.leaves(path)
        return types

    def _domain(self, name: str) -> list[object]:
        """List every value that a choice or a reference can take. Other fields give nothing."""
        values: list[object] = []
        for field in self._types(name):
            values += self._converter.domain(field)
        return values

    def _expected(self) -> Iterator[tuple[object, ...]]:
        """Give every combination of choices and references, so that a group with no cards is noticed."""
        domains = []
        for name in self._rule.per:
            distinct = {likeness(value): value for value in self._domain(name)}
            domains.append(list(distinct.values()))
        count = math.prod(map(len, domains))
        if count > MOST_CARDS:
            raise Fault(f"per makes more than {MOST_CARDS:,} groups")
        self._scope.context.budget.spend(LOOP_TURN * count)
        return itertools.product(*domains)

    def _wanted(self, name: str) -> Wanted:
        """Read the values that `where` gives for a field, as the cards' own are read."""
        field = next((field for field in self._types(name) if field.type != "map"), None)
        given = self._rule.wanted[name]
        if field is None or field.type in ("any", "yes-no"):
            return Wanted(listed_value(node, self._scope.context.language) for node in given)
        return Wanted(self._converter.value(node, field, f"the {name}") for node in given)

    def _check_field_names(self) -> None:
        """Refuse a misspelt field, which would leave a rule that can never be broken."""
        rule = self._rule
        known: dict[str, None] = {}
        for subject in self._subjects:
            known |= dict.fromkeys(subject.fields)
        known |= dict.fromkeys(OWN_KEYS)
        for name in (*rule.fields, *rule.per, *rule.wanted):
            outermost = name.partition(".")[0]
            if field_key(name) not in known and field_key(outermost) not in known:
                raise Fault(f"no {self._noun} has a field {quoted(name)}", suggest(name, known))

    def _check_compared_words(self) -> None:
        """Refuse to compare a choice or a reference with words that it can never be."""
        compared: list[tuple[str, str]] = []
        for expression in (self._rule.test, self._rule.where):
            if expression:
                compared += expression.compared
        for name, word in compared:
            types = self._types(name)
            if not types or any(field.type not in ("choice", "ref") for field in types):
                continue
            domain = self._domain(name)
            self._scope.context.budget.spend(len(domain))
            if word not in domain:
                raise Fault(f"{name} is never {quoted(word)}", suggest(word, map(str, domain)))
