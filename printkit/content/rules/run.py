"""Running a game's rules, and honouring waivers."""

from collections.abc import Mapping

from printkit.base.counts import is_common
from printkit.base.known_names import KnownNames, suggest
from printkit.base.places import Place
from printkit.base.problems import AlreadyReported, Fault, Problems, Severity, problem_at, with_miscount
from printkit.content.expressions.scope import Scope
from printkit.content.fields.cell_lists import split_pairs
from printkit.content.fields.convert import Converter
from printkit.content.keys import is_blank, scalar, series
from printkit.content.model import Component, SameBack, record_scope
from printkit.content.records import Record
from printkit.content.richtext.wording import as_words, quoted
from printkit.content.rules.groups import Grouping
from printkit.content.rules.kinds import ABOUT_ONE_CARD, CHECKS, Breach
from printkit.content.rules.model import Rule, parse_rule
from printkit.source.nodes import Node, Scalar, Table


class RuleChecker:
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
        if isinstance(node, Scalar) and ":" in node.text:  # as in a spreadsheet's cell
            node = split_pairs(node)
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
        if self._scope.context.has_unreadable_file:
            return  # the rule may be in the file that could not be read
        known = KnownNames(sorted(filter(None, self._names)))
        for (record, name), place in self._waivers.items():
            if name not in self._names:
                hint = suggest(name, known) or "only a rule with a name can be waived"
                self._problems.error(place, f"no rule is called {quoted(name)}", hint)
            elif (record, name) not in self._needed and name not in self._unjudged:
                self._problems.warning(place, f"this waiver is not needed: {quoted(name)} is kept", "take it out")

    def _run(self, rule: Rule, owner: Component | None) -> None:
        subjects = self._subjects(rule, owner)
        records = [record for subject in subjects for record in subject.records]
        self._scope.context.budget.spend(len(records))
        if rule.kind not in ABOUT_ONE_CARD:
            records = [record for record in records if (id(record), rule.name) not in self._waivers]
        grouping = Grouping(rule, subjects, records, self._scope, self._converter)
        groups = grouping.groups(self._title)
        breaches = [(breach, self._scope) for breach in grouping.unjudged]
        # With cards left out, any total would look wrong.
        for group in () if breaches and rule.kind not in ABOUT_ONE_CARD else groups:
            if rule.kind == "same_back":
                self.same_backs.append(SameBack(tuple(group.chosen), self._message(rule, group.scope)))
            else:
                breaches += [(breach, group.scope) for breach in CHECKS[rule.kind](rule, group)]
        tried = len(grouping.unjudged) + sum(len(group.chosen) for group in groups)
        cause = self._cause(rule, [breach for breach, _ in breaches], tried)
        for breach, scope in breaches:
            self._report(rule, breach, scope, cause if breach.record else "")
        for name, slip, meant in grouping.slips():
            is_a_ban = rule.kind == "count" and rule.most is not None and (rule.text == "0" or rule.least is None)
            severity: Severity = "note" if is_a_ban else "warning"
            message = f"no {subjects[0].schema.noun} has the {name} {quoted(slip.text)}, so this rule never meets it"
            self._problems.report(severity, slip.place, message, f"did you mean {quoted(meant)}?")

    def _cause(self, rule: Rule, breaches: list[Breach], tried: int) -> str:
        """A rule that nearly every card breaks is itself the likelier slip."""
        told = [
            one for one in breaches if one.record and one.message and (id(one.record), rule.name) not in self._waivers
        ]
        if not is_common(len(told), tried):
            return ""
        cause = f"rule {rule.place.file.name} {rule.place.line} {rule.place.column}"
        first = told[0]
        message = f"this rule fails on {len(told):,} of the {tried:,} that it is about; for one, {first.message}"
        self._problems.explain(cause, rule.place, message, "; ".join(filter(None, (first.hint, "is the rule right?"))))
        return cause

    def _subjects(self, rule: Rule, owner: Component | None) -> list[Component]:
        for name in rule.over:
            if name.text not in self._components:
                hint = suggest(name.text, self._components)
                raise Fault(f"the game has no component called {quoted(name.text)}", hint, name.place)
        named = [self._components[name.text] for name in rule.over]
        if None in named:
            raise AlreadyReported
        subjects = list(filter(None, named or [owner]))
        if not subjects and (rule.kind != "check" or rule.where_text or rule.per):
            raise Fault("this rule does not say which cards it is about", "name their components, as in: in: [spells]")
        return subjects

    def _message(self, rule: Rule, scope: Scope) -> str | None:
        return str(as_words(rule.message(scope))).strip() if rule.message else None

    def _report(self, rule: Rule, breach: Breach, scope: Scope, cause: str) -> None:
        if (id(breach.record), rule.name) in self._waivers:
            self._needed.add((id(breach.record), rule.name))
            return
        if not breach.message:
            return
        said = None
        if breach.is_verdict:
            said = self._message(rule, record_scope(breach.record, scope) if breach.record else scope)
        message = breach.message
        hints = [breach.hint]
        if said and breach.breaker:
            message = f"{breach.breaker}: {said}"
        elif said:
            hints.insert(0, said.rstrip("."))
        if breach.place != rule.place:
            hints.append(
                f"the rule{' ' + rule.name if rule.name else ''} is at {rule.place.file.name}:{rule.place.line}"
            )
        severity = rule.severity if breach.is_verdict else "error"
        hint = "; ".join(filter(None, hints)) or None
        subject = breach.record.subject() if breach.record else None
        problem = problem_at(severity, breach.place, message, hint, cause, subject)
        if breach.counted is not None:
            problem = with_miscount(problem, breach.counted, rule.place)
        self._problems.add(problem)
