"""Running a game's rules, and honouring waivers."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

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
from printkit.content.rules.groups import Grouping, LikelySlip
from printkit.content.rules.kinds import ABOUT_ONE_CARD, CHECKS, Breach
from printkit.content.rules.model import Rule, parse_rule
from printkit.source.nodes import Node, Scalar, Table


class _Waiver(NamedTuple):
    record_id: int
    rule_name: str


class RuleChecker:
    """Tries rules on a game's cards, and then checks that each waiver was needed."""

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
        self._waivers: dict[_Waiver, Place] = {}
        self._needed_waivers: set[_Waiver] = set()
        self._rule_names: set[str] = set()
        self._unjudged_names: set[str] = set()  # of rules that cannot tell whether a waiver is needed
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
            self._waivers[_Waiver(id(record), name)] = node.key_places[name]

    def run(self, rules: Node | None, owner: Component | None) -> None:
        """Try the rules of a component, or of the game if there is no `owner`."""
        if rules is None:
            return
        for node in series(rules):
            name = _name_in(node)
            self._rule_names.add(name)
            is_judged = False
            with self._problems.catching(node.place):
                if rule := parse_rule(node, self._problems):
                    with self._problems.catching(rule.place):
                        self._try(rule, owner)
                        is_judged = rule.kind in ABOUT_ONE_CARD
            if not is_judged:
                self._unjudged_names.add(name)

    def check_waivers(self) -> None:
        """Report each waiver that names no rule, or whose card keeps the rule."""
        if self._scope.context.has_unreadable_file:
            return  # the rule may be in the file that could not be read
        known = KnownNames(sorted(filter(None, self._rule_names)))
        for waiver, place in self._waivers.items():
            name = waiver.rule_name
            if name not in self._rule_names:
                hint = suggest(name, known) or "only a rule with a name can be waived"
                self._problems.error(place, f"no rule is called {quoted(name)}", hint)
            elif waiver not in self._needed_waivers and name not in self._unjudged_names:
                self._problems.warning(place, f"this waiver is not needed: {quoted(name)} is kept", "take it out")

    def _is_waived(self, rule: Rule, record: Record | None) -> bool:
        return bool(self._waivers) and _Waiver(id(record), rule.name) in self._waivers

    def _try(self, rule: Rule, owner: Component | None) -> None:
        # 1. Sort the cards into groups.
        subjects = self._subjects(rule, owner)
        grouping = Grouping(rule, subjects, self._records(rule, subjects), self._scope, self._converter)
        groups = grouping.groups(self._title)

        # 2. Try the rule on each group. With cards left out, any total would look wrong.
        breaches = [(breach, self._scope) for breach in grouping.unjudged]
        if not grouping.unjudged or rule.kind in ABOUT_ONE_CARD:
            for group in groups:
                if rule.kind == "same_back":
                    self.same_backs.append(SameBack(tuple(group.chosen), _own_message(rule, group.scope)))
                else:
                    breaches += [(breach, group.scope) for breach in CHECKS[rule.kind](rule, group)]

        # 3. Report what breaks it, and what seems mistyped in it.
        tried = len(grouping.unjudged) + sum(len(group.chosen) for group in groups)
        cause = self._common_cause(rule, [breach for breach, _ in breaches], tried)
        for breach, scope in breaches:
            if self._is_waived(rule, breach.record):
                self._needed_waivers.add(_Waiver(id(breach.record), rule.name))
            elif breach.message:
                self._report(rule, breach, scope, cause)
        for slip in grouping.slips():
            self._report_slip(rule, slip, subjects[0].schema.noun)

    def _subjects(self, rule: Rule, owner: Component | None) -> list[Component]:
        """List the components whose cards a rule is about."""
        for name in rule.over:
            if name.text not in self._components:
                hint = suggest(name.text, self._components)
                raise Fault(f"the game has no component called {quoted(name.text)}", hint, name.place)
        subjects = []
        for name in rule.over:
            component = self._components[name.text]
            if component is None:
                raise AlreadyReported
            subjects.append(component)
        if subjects:
            return subjects
        if owner:
            return [owner]
        if rule.kind != "check" or rule.where_text or rule.per:
            raise Fault("this rule does not say which cards it is about", "name their components, as in: in: [spells]")
        return []

    def _records(self, rule: Rule, subjects: Sequence[Component]) -> list[Record]:
        records: list[Record] = []
        for subject in subjects:
            records += subject.records
        self._scope.context.budget.spend(len(records))
        if rule.kind in ABOUT_ONE_CARD:
            return records
        return [record for record in records if not self._is_waived(rule, record)]

    def _common_cause(self, rule: Rule, breaches: list[Breach], tried: int) -> str:
        """Blame the rule itself if nearly every card breaks it, and give the cause that those problems share."""
        of_cards = [breach for breach in breaches if breach.record and breach.message]
        told = [breach for breach in of_cards if not self._is_waived(rule, breach.record)]
        if not is_common(len(told), tried):
            return ""
        cause = f"rule {rule.place.file.name} {rule.place.line} {rule.place.column}"
        first = told[0]
        message = f"this rule fails on {len(told):,} of the {tried:,} that it is about; for one, {first.message}"
        hint = "; ".join(filter(None, (first.hint, "is the rule right?")))
        self._problems.explain(cause, rule.place, message, hint)
        return cause

    def _report(self, rule: Rule, breach: Breach, scope: Scope, cause: str) -> None:
        message, hint = _message_and_hint(rule, breach, scope)
        severity = rule.severity if breach.is_verdict else "error"
        if breach.record:
            problem = problem_at(severity, breach.place, message, hint, cause, breach.record.subject())
        else:
            problem = problem_at(severity, breach.place, message, hint)
        if breach.counted is not None:
            problem = with_miscount(problem, breach.counted, rule.place)
        self._problems.add(problem)

    def _report_slip(self, rule: Rule, slip: LikelySlip, noun: str) -> None:
        is_a_ban = rule.kind == "count" and rule.most is not None and (rule.text == "0" or rule.least is None)
        severity: Severity = "note" if is_a_ban else "warning"
        message = f"no {noun} has the {slip.field} {quoted(slip.typed.text)}, so this rule never meets it"
        self._problems.report(severity, slip.typed.place, message, f"did you mean {quoted(slip.meant)}?")


def _name_in(rule: Node) -> str:
    """Find a rule's name, even if the rest of it cannot be read."""
    if isinstance(rule, Table):
        name = rule.values.get("name")
        if isinstance(name, Scalar):
            return name.text
    return ""


def _own_message(rule: Rule, scope: Scope) -> str | None:
    """Work out the message that the rule's author wrote, if there is one."""
    if rule.message is None:
        return None
    return str(as_words(rule.message(scope))).strip()


def _message_and_hint(rule: Rule, breach: Breach, scope: Scope) -> tuple[str, str | None]:
    own_message = None
    if breach.is_verdict:
        if breach.record:
            scope = record_scope(breach.record, scope)
        own_message = _own_message(rule, scope)
    message = breach.message
    hints = [breach.hint]
    if own_message and breach.breaker:
        message = f"{breach.breaker}: {own_message}"
    elif own_message:
        hints.insert(0, own_message.rstrip("."))
    if breach.place != rule.place:
        called = f"the rule {rule.name}" if rule.name else "the rule"
        hints.append(f"{called} is at {rule.place.file.name}:{rule.place.line}")
    return message, "; ".join(filter(None, hints)) or None
