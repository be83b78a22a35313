"""The cards that a rule is about: chosen by `where`, and grouped by `per`."""

import itertools
import math
import re
from collections.abc import Iterator, Sequence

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


def values_at(record: Record, name: str) -> list[object]:
    """A card belongs with each item of a list, and each key of a map."""
    value = field_at(record, name)
    return [item for item in (value if isinstance(value, list | dict) else [value]) if item is not None]


def _is_a_slip(typed: str, held: str) -> bool:
    """Not "Tier 4" beside "Tier 3", nor a short code such as "SR" beside "R"."""
    typed = name_key(typed)
    held = name_key(held)
    if min(len(typed), len(held)) < 3 or re.findall(r"\d+", typed) != re.findall(r"\d+", held):
        return False
    return typed == held or (typed[0] == held[0] and one_slip_apart(typed, held))


class Grouping:
    def __init__(
        self, rule: Rule, subjects: Sequence[Component], records: Sequence[Record], scope: Scope, converter: Converter
    ) -> None:
        self._rule = rule
        self._subjects = subjects
        self._records = records
        self._converter = converter
        self._scope = scope_of(subjects[0], scope) if len(subjects) == 1 else scope
        if len(subjects) > 1 or (subjects and len(records) < len(subjects[0].records)):
            self._scope = self._scope.inner(dict.fromkeys(("cards", subjects[0].kind), records))
        self.unjudged: list[Breach] = []  # cards that could not be put in a group

    def groups(self, game_title: str) -> list[RecordGroup]:
        rule = self._rule
        self._check_names()
        wanted = {name: self._wanted(name) for name in rule.wanted}
        found = {tuple(map(likeness, values)): (values, list[Record]()) for values in self._expected()}
        picked: set[int] = set()
        for record in self._records:
            try:
                if rule.kind not in ABOUT_ONE_CARD:
                    record.peek("copies")
                if self._is_chosen(record, wanted):
                    picked.add(id(record))
                for key, values in self._memberships(record).items():
                    found.setdefault(key, (values, []))[1].append(record)
            except (Fault, AlreadyReported) as error:
                self.unjudged.append(unjudged(record, error))
        found = {key: group for key, group in found.items() if not self._is_ruled_out(group[1], picked)}
        chosen = [[record for record in members if id(record) in picked] for _, members in found.values()]
        counts = [sum(record.copies for record in some) for some in chosen]
        shared = self._scope.inner({"largest": max(counts, default=0), "smallest": min(counts, default=0)})
        titles = [subject.title for subject in self._subjects] or [game_title]
        title = titles[0] if len(titles) == 1 else f"the set of {', '.join(titles[:-1])} and {titles[-1]}"
        noun = self._subjects[0].schema.noun if self._subjects else "card"
        all_copies = sum(record.copies for record in self._records)
        groups = []
        for (values, members), some in zip(found.values(), chosen, strict=True):
            named = {name.rpartition(".")[2]: value for name, value in zip(rule.per, values, strict=True)}
            which = " and ".join(f"{name} {as_words(value)}" for name, value in named.items())
            scope = shared.inner({field_key(name): value for name, value in named.items()})
            scope["group"] = some
            groups.append(RecordGroup(title, noun, which and f" with {which}", members, some, all_copies, scope))
        return groups

    def slips(self) -> Iterator[tuple[str, Scalar, str]]:
        """Each value in `where` that no card has, though one has nearly that: its field, itself, and the near one."""
        rule = self._rule
        sought = {name: list(values) for name, values in rule.wanted.items()}
        for name, word in rule.where.compared if rule.where else ():
            sought.setdefault(name, []).append(Scalar(word, rule.place))
        for name, values in sought.items():
            if self._domain(name):
                continue
            try:
                held = {as_words(item) for record in self._records for item in values_at(record, name)}
            except (Fault, AlreadyReported):
                continue
            by_key = {name_key(words): words for words in sorted(held, reverse=True)}
            known = KnownNames(by_key)
            for value in values:
                key = name_key(value.text)
                # An expression compares letter for letter.
                is_held = value.text in held if rule.where else key in by_key
                if is_held:
                    continue
                near = (by_key[other] for other in known.within_one_slip(key))
                if meant := min((words for words in near if _is_a_slip(value.text, words)), default=None):
                    yield name, value, meant

    def _is_ruled_out(self, members: Sequence[Record], picked: set[int]) -> bool:
        """A `where` that reads only the fields of `per` chooses whole groups."""
        rule = self._rule
        read = {*map(field_key, rule.where.card_fields if rule.where else rule.wanted)}
        if not (members and read) or not read <= {*map(field_key, rule.per)}:
            return False
        has_lists = any(isinstance(field_at(members[0], name), list | dict) for name in rule.per)
        return not has_lists and picked.isdisjoint(map(id, members))

    def _is_chosen(self, record: Record, wanted: dict[str, Wanted]) -> bool:
        if self._rule.where:
            return bool(self._rule.where.evaluate(record_scope(record, self._scope)))
        # An empty yes-or-no is a no.
        return all(values.has_any(values_at(record, name) or self._blank(name)) for name, values in wanted.items())

    def _blank(self, name: str) -> list[object]:
        return [False] if any(field.type in ("bool", "yes-no") for field in self._types(name)) else []

    def _memberships(self, record: Record) -> dict[tuple[object, ...], tuple[object, ...]]:
        lists = [values_at(record, name) for name in self._rule.per]
        self._scope.context.budget.spend(max(1, LOOP_TURN * (math.prod(map(len, lists)) - 1)))
        return {tuple(map(likeness, values)): values for values in itertools.product(*lists)}

    def _types(self, name: str) -> list[Field]:
        first, *path = name.split(".")
        declared = filter(None, (subject.fields.get(field_key(first)) for subject in self._subjects))
        return [leaf for field in declared for leaf in field.leaves(path)]

    def _domain(self, name: str) -> list[object]:
        """Every value that a choice or a reference can take; nothing, for other fields."""
        return [value for field in self._types(name) for value in self._converter.domain(field)]

    def _expected(self) -> Iterator[tuple[object, ...]]:
        """Every combination of choices and references, so that a group with no cards is noticed."""
        domains = [list({likeness(value): value for value in self._domain(name)}.values()) for name in self._rule.per]
        if (count := math.prod(map(len, domains))) > MOST_CARDS:
            raise Fault(f"per makes more than {MOST_CARDS:,} groups")
        self._scope.context.budget.spend(LOOP_TURN * count)
        return itertools.product(*domains)

    def _wanted(self, name: str) -> Wanted:
        field = next((field for field in self._types(name) if field.type != "map"), None)
        given = self._rule.wanted[name]
        what = f"the {name}"
        if field is None or field.type in ("any", "yes-no"):
            return Wanted(listed_value(node, self._scope.context.language) for node in given)
        return Wanted(self._converter.value(node, field, what) for node in given)

    def _check_names(self) -> None:
        """A misspelt field or choice would leave a rule that can never be broken."""
        rule = self._rule
        expressions = [expression for expression in (rule.test, rule.where) if expression]
        known = dict.fromkeys([*(key for subject in self._subjects for key in subject.fields), *OWN_KEYS])
        for name in (*rule.fields, *rule.per, *rule.wanted):
            if field_key(name) not in known and field_key(name.partition(".")[0]) not in known:
                raise Fault(f"no {self._subjects[0].schema.noun} has a field {quoted(name)}", suggest(name, known))
        for name, word in (pair for expression in expressions for pair in expression.compared):
            types = self._types(name)
            if types and all(field.type in ("choice", "ref") for field in types):
                domain = self._domain(name)
                self._scope.context.budget.spend(len(domain))
                if word not in domain:
                    raise Fault(f"{name} is never {quoted(word)}", suggest(word, map(str, domain)))
