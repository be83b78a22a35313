"""Running a game's rules: choosing and grouping the cards, and honouring waivers."""

import itertools
import math
from collections.abc import Iterator, Mapping, Sequence

from printkit.base.limits import MOST_CARDS
from printkit.base.problems import AlreadyReported, Fault, Place, Problems, suggest
from printkit.content.convert import Converter
from printkit.content.expressions.budget import BUDGET
from printkit.content.expressions.compiler import Scope
from printkit.content.expressions.library import field_at
from printkit.content.keys import is_blank, scalar, series
from printkit.content.model import Component, SameBack, record_scope, scope_of
from printkit.content.records import Record, field_key
from printkit.content.rules.kinds import ABOUT_ONE_CARD, CHECKS, Breach, Group
from printkit.content.rules.model import Rule, parse_rule
from printkit.content.wording import as_words, quoted
from printkit.source.nodes import Node, Table


class Referee:
    def __init__(
        self,
        title: str,
        components: Mapping[str, Component | None],
        scope: Scope,
        converter: Converter,
        problems: Problems,
    ) -> None:
        self._title = title
        self._components = components
        self._scope = scope
        self._converter = converter
        self._problems = problems
        self._waivers: dict[tuple[int, str], Place] = {}  # by id of the record, and the rule's name
        self._needed: set[tuple[int, str]] = set()
        self._names: set[str] = set()
        self._unjudged: set[str] = set()
        self.same_backs: list[SameBack] = []
        for component in filter(None, components.values()):
            for record in component.records:
                if node := record.entry.values.get("waive"):
                    with problems.catching(node.place):
                        self._read_waivers(record, node)

    def _read_waivers(self, record: Record, node: Node) -> None:
        hint = "write the rule's name and the reason, as in waive: {rule-name: why this one may differ}"
        if not isinstance(node, Table):
            raise Fault("a waiver needs a reason", hint)
        for name, reason in node.values.items():
            if is_blank(scalar(reason, "a waiver's reason")):
                raise Fault("a waiver needs a reason", hint, node.key_places[name])
            self._waivers[id(record), name] = node.key_places[name]

    def run(self, rules: Node | None, owner: Component | None) -> None:
        for node in series(rules) if rules else ():
            named = node.values.get("name") if isinstance(node, Table) else None
            name = getattr(named, "text", "")
            self._names.add(name)
            judged = False
            with self._problems.catching(node.place):
                if rule := parse_rule(node, self._problems):
                    with self._problems.catching(rule.place):
                        self._run(rule, owner)
                        judged = rule.kind in ABOUT_ONE_CARD
            if not judged:
                self._unjudged.add(name)

    def check_waivers(self) -> None:
        for (record, name), place in self._waivers.items():
            if name not in self._names:
                hint = suggest(name, sorted(filter(None, self._names))) or "only a rule with a name can be waived"
                self._problems.error(place, f"no rule is called {quoted(name)}", hint)
            elif (record, name) not in self._needed and name not in self._unjudged:
                self._problems.warning(place, f"this waiver is not needed: {quoted(name)} is kept", "take it out")

    def _run(self, rule: Rule, owner: Component | None) -> None:
        for group in self._groups(rule, self._subjects(rule, owner)):
            if rule.kind == "same_back":
                self.same_backs.append(SameBack(tuple(group.chosen), self._message(rule, group.scope)))
                continue
            for breach in CHECKS[rule.kind](rule, group):
                self._report(rule, breach, group.scope)

    def _subjects(self, rule: Rule, owner: Component | None) -> list[Component]:
        for name in rule.over:
            if name.text not in self._components:
                hint = suggest(name.text, self._components)
                raise Fault(f"the game has no component called {quoted(name.text)}", hint, name.place)
        named = [self._components[name.text] for name in rule.over]
        if None in named:
            raise AlreadyReported
        subjects = list(filter(None, named or [owner]))
        if not subjects and (rule.kind != "check" or rule.where or rule.per):
            raise Fault("this rule does not say which cards it is about", "name their components, as in: in: [spells]")
        return subjects

    def _groups(self, rule: Rule, subjects: Sequence[Component]) -> Iterator[Group]:
        records = [record for subject in subjects for record in subject.records]
        self._scope[BUDGET].spend(len(records))
        if rule.kind not in ABOUT_ONE_CARD:
            records = [record for record in records if (id(record), rule.name) not in self._waivers]
            for record in records:
                record.peek("copies")  # a count that is at fault would make every total look wrong
        scope: Scope = scope_of(subjects[0], self._scope) if len(subjects) == 1 else self._scope | {"cards": records}
        groups: dict[tuple[object, ...], list[Record]] = {key: [] for key in self._expected_groups(rule, subjects)}
        for record in records:
            values = [field_at(record, name) for name in rule.per]
            for key in itertools.product(*(value if isinstance(value, list) else [value] for value in values)):
                scope[BUDGET].spend(1)
                if any(isinstance(value, dict | list) for value in key):
                    raise Fault("per cannot group by a map", "name one part of it, as in per: bonus.theme")
                if None not in key:
                    groups.setdefault(key, []).append(record)
        title = " and ".join(subject.title for subject in subjects) or self._title
        noun = subjects[0].schema.noun if subjects else "card"
        all_copies = sum(record.copies for record in records)
        for key, members in groups.items():
            which = " and ".join(f"{name} {as_words(value)}" for name, value in zip(rule.per, key, strict=True))
            chosen = [
                record for record in members if not rule.where or rule.where.evaluate(record_scope(record, scope))
            ]
            inner = (
                scope | {"group": chosen} | {field_key(name): value for name, value in zip(rule.per, key, strict=True)}
            )
            yield Group(title, noun, which and f" with {which}", members, chosen, all_copies, inner)

    def _expected_groups(self, rule: Rule, subjects: Sequence[Component]) -> Iterator[tuple[object, ...]]:
        """Every combination of choices and references, so that a group with no cards is noticed."""
        fields = [subjects[0].fields.get(field_key(name)) for name in rule.per]
        domains = [self._converter.domain(field.items or field) if field else () for field in fields]
        if math.prod(map(len, domains)) > MOST_CARDS:
            raise Fault(f"per makes more than {MOST_CARDS:,} groups")
        return itertools.product(*domains)

    def _message(self, rule: Rule, scope: Scope) -> str | None:
        return str(as_words(rule.message(scope))).strip() if rule.message else None

    def _report(self, rule: Rule, breach: Breach, scope: Scope) -> None:
        if (id(breach.record), rule.name) in self._waivers:
            self._needed.add((id(breach.record), rule.name))
            return
        said = self._message(rule, record_scope(breach.record, scope) if breach.record else scope)
        message, hints = breach.message, [breach.hint]
        if said and rule.test:
            message = f"{message.partition(' breaks the rule ')[0]}: {said}"
        elif said:
            hints.insert(0, said.rstrip("."))
        if breach.place != rule.place:
            hints.append(
                f"the rule{' ' + rule.name if rule.name else ''} is at {rule.place.file.name}:{rule.place.line}"
            )
        self._problems.report(rule.severity, breach.place, message, "; ".join(filter(None, hints)) or None)
