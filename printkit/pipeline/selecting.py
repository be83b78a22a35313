"""The part of a game that a build is for: all of it, the cards that are named, or those that have changed."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.base.hints import Hint
from printkit.base.problems import UsageError
from printkit.content.records import name_key
from printkit.layout.kit import Kit
from printkit.pipeline.blame import unrelated
from printkit.pipeline.request import Request
from printkit.pipeline.stages import LaidGame


class Selection(NamedTuple):
    kit: Kit
    suffix: str  # of its files' names
    notes: list[str]


def has_all(kit: Kit, names: Sequence[str]) -> bool:
    """Tell whether some cards are named, and have all been drawn. One that has not may be in a file with errors."""
    undrawn = set(map(name_key, names))
    for part in kit.components:
        if undrawn and part.is_deck:
            undrawn -= {name_key(piece.name) for piece in part.pieces}
    return bool(names) and not undrawn


def selected(request: Request, laid: LaidGame) -> Selection:
    if not (request.only or request.changed):
        return Selection(laid.kit, "", [])
    if request.only and request.changed:
        raise UsageError("--only and --changed cannot both be used")
    from printkit.pipeline import reprints

    if request.only:
        kit = reprints.only(laid.kit, request.only)
        return Selection(kit, "-only", _pass_over_the_rest(laid, kit))
    kit, notes = reprints.changed(laid.kit, reprints.baseline_of(laid.reading.path, laid.kit.edition))
    if not kit.components:
        notes = [*notes, "No card needs printing."]
    return Selection(kit, "-changed", notes)


def _pass_over_the_rest(laid: LaidGame, kit: Kit) -> list[str]:
    """Withdraw the problems that have no bearing on these cards, and give a note if any of them mattered."""
    problems = laid.reading.problems
    passed_over = unrelated(problems.unfolded(), laid.reading.game, laid.kit, kit)
    problems.withdraw(passed_over)
    if all(problem.severity == "note" for problem in passed_over):
        return []
    return [
        Hint(
            'The rest of the game has problems, which "printkit check" lists.',
            on_page="The rest of the game has problems, which the list of problems shows.",
        )
    ]
