"""Nonsense as warnings, but for what a deck waives, and for what another message has said."""

from collections.abc import Sequence

from printkit.base.hints import Hint, joined_hints
from printkit.base.problems import Fault, Problem, Problems
from printkit.checks.sense.printed import Nonsense, PrintedDeck
from printkit.content.keys import is_blank, one_of
from printkit.content.records import field_key
from printkit.source.nodes import Node, Table

CHECKS = (
    "titles",
    "file-names",
    "icon-names",
    "ids",
    "tags",
    "commands",
    "marks",
    "same-answers",
    "same-faces",
    "blanks",
    "left-out",
)
_OF_THE_WHOLE_DECK = ("same-faces", "titles")  # a column that is misread or unread explains these
_WHERE_LINES_GO = Hint(
    'such lines go in the deck\'s YAML file, which "printkit import" writes',
    on_page="such lines go in the deck's YAML file, which you get by starting a new game from this file",
)


def report(found: Sequence[Nonsense], deck: PrintedDeck, problems: Problems) -> None:
    waived = _waived(deck.component.typed.keys.get("waive"), problems)
    warnings = [problem for problem in problems.unfolded() if problem.severity == "warning"]
    is_explained = _has_a_known_cause(deck, warnings)
    for nonsense in found:
        is_of_the_whole_deck = nonsense.check in _OF_THE_WHOLE_DECK
        if nonsense.check in waived or (is_of_the_whole_deck and is_explained) or _is_asked_about(nonsense, deck):
            continue
        if nonsense.check == "same-answers" and _is_doubted(nonsense, deck, warnings):
            continue
        problems.warning(nonsense.place, nonsense.message, _whole_hint(nonsense, deck))
        is_explained |= is_of_the_whole_deck


def _waived(node: Node | None, problems: Problems) -> set[str]:
    waived: set[str] = set()
    if node is None or is_blank(node):
        return waived
    with problems.catching(node.place):
        if not isinstance(node, Table) or any(map(is_blank, node.values.values())):
            raise Fault("a waiver needs a reason", "write the check and why, as in waive: {ids: they are passwords}")
        for name, place in node.key_places.items():
            with problems.catching(place):
                waived.add(one_of(name, CHECKS, "a check for a deck to waive"))
    return waived


def _has_a_known_cause(deck: PrintedDeck, warnings: Sequence[Problem]) -> bool:
    """Tell whether a warning stands on a header, on a key of one of the first entries, or in the template."""
    templates = {trace.template.file.name for piece in deck.pieces[:1] for trace in piece.front.traces}
    lines = set()
    for record in deck.component.records[:20]:
        for place in record.entry.key_places.values():
            lines.add((place.file.name, place.line, place.sheet or None))
    if any(warning.file in templates for warning in warnings):
        return True
    return any((warning.file, warning.line, warning.sheet) in lines for warning in warnings)


def _is_doubted(nonsense: Nonsense, deck: PrintedDeck, warnings: Sequence[Problem]) -> bool:
    """Tell whether its field has a warning already, as a quiz's answers have if they are always in one place."""
    return any(warning.component == deck.component.name and warning.field == nonsense.field for warning in warnings)


def _is_asked_about(nonsense: Nonsense, deck: PrintedDeck) -> bool:
    """Tell whether a question under `decide` is about the same field, and so is a warning already."""
    questions = deck.component.typed.keys.get("decide")
    if not isinstance(questions, Table) or not nonsense.field:
        return False
    names = {nonsense.field}
    if nonsense.field in deck.component.fields:
        names.add(field_key(deck.header_of(nonsense.field)))
    return not names.isdisjoint(map(field_key, questions.values))


def _whole_hint(nonsense: Nonsense, deck: PrintedDeck) -> str | None:
    hints = [nonsense.hint, f"if it is meant, {_way_to_mean(nonsense, deck)}"]
    if deck.component.headers and not deck.component.typed.keys:
        hints.append(_WHERE_LINES_GO)
    return joined_hints("\n", hints)


def _way_to_mean(nonsense: Nonsense, deck: PrintedDeck) -> str:
    keys = deck.component.typed.keys
    field = deck.component.fields.get(nonsense.field)
    if field and field.place and field.type == "any" and nonsense.check != "same-answers":
        return f'declare it as {nonsense.field}: text under "fields"'
    if "waive" in keys:
        return f'add {nonsense.check}: REASON under "waive"'
    return f"give the deck waive: {{{nonsense.check}: REASON}}"
