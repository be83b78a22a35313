"""The ways to mend a deck whose count is wrong, each as a command for the editor."""

from collections.abc import Iterable
from typing import NamedTuple

from printkit.base.counts import plural
from printkit.base.places import Place
from printkit.base.problems import Miscount, Problem
from printkit.editing.deck_files import DeckFiles
from printkit.source.nodes import Plain, Route

_BOUND_WORDS = {"min": "at least ", "max": "at most "}


class CountMend(NamedTuple):
    message: str
    ways: list[tuple[str, object]]  # each a label and a command


class _Demand(NamedTuple):
    """A number of cards that the deck's file asks for."""

    route: Route
    typed: str
    where: Plain


def count_mends(deck: DeckFiles, problems: Iterable[Problem]) -> list[CountMend]:
    """Offers mends for the broken counts that are plain numbers. One that is an expression is left to its writer."""
    mends = []
    for problem in problems:
        miscount = problem.miscount
        if miscount and miscount.file == deck.component.place.file.name and deck.has_yaml:
            mends += [_mend(deck, demand, miscount.counted) for demand in _broken_demands(deck, miscount)]
    return mends


def _broken_demands(deck: DeckFiles, miscount: Miscount) -> list[_Demand]:
    # 1. Find the count: it is the deck's own, or a rule's.
    route = deck.settings.route_to(Place(deck.component.place.file, miscount.line, miscount.column))
    holder_route = route[:2] if route[:1] == ("rules",) else ()
    holder = deck.settings.get(holder_route)
    if not isinstance(holder, dict) or holder.keys() & {"per", "in"}:
        return []
    where = holder.get("where", "") if holder_route else ""
    # 2. List its numbers.
    stated = holder.get("count")
    numbers: dict[Route, Plain | None] = {("count",): stated}
    if isinstance(stated, dict):
        numbers = {("count", bound): typed for bound, typed in stated.items()}
    # 3. Keep those that are broken.
    return [
        _Demand((*holder_route, *steps), typed, where)
        for steps, typed in numbers.items()
        if isinstance(typed, str) and typed.isdecimal() and _is_broken(steps[-1], int(typed), miscount.counted)
    ]


def _is_broken(bound: str | int, wanted: int, counted: int) -> bool:
    if bound == "min":
        return counted < wanted
    if bound == "max":
        return counted > wanted
    return counted != wanted


def _mend(deck: DeckFiles, demand: _Demand, counted: int) -> CountMend:
    noun = deck.component.schema.noun
    ways: list[tuple[str, object]] = []
    # No new card can be made to pass a test that is an expression.
    is_test = isinstance(demand.where, str) and bool(demand.where)
    if counted < int(demand.typed) and not is_test and not deck.why_read_only:
        ways.append((f"Add a {noun}", {"do": "add-card", "values": _values_that_pass(demand.where)}))
    change = {"do": "setting", "route": list(demand.route), "value": str(counted), "was": demand.typed}
    ways.append((f"Change {demand.typed} to {counted}", change))
    wanted = _BOUND_WORDS.get(str(demand.route[-1]), "") + demand.typed
    return CountMend(f"This has {plural(counted, noun)}{_which(demand.where)}, and should have {wanted}.", ways)


def _values_that_pass(where: Plain) -> dict[str, Plain]:
    if not isinstance(where, dict):
        return {}
    values = dict(where)
    for key, value in where.items():
        if isinstance(value, list) and value:
            values[key] = value[0]
    return values


def _which(where: Plain) -> str:
    if not where:
        return ""
    if not isinstance(where, dict):
        return f" where {where}"
    tests = []
    for key, value in where.items():
        choices = value if isinstance(value, list) else [value]
        tests.append(f"{key} is {' or '.join(map(str, choices))}")
    return f" where {' and '.join(tests)}"
