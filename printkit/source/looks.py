"""Bold, italic, struck and raised words inside a workbook's cell."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from printkit.source.nodes import Run

# Each look goes by its tag in rich text.
BOLD = "b"
ITALIC = "i"
UNDERLINED = "u"
STRUCK = "s"
RAISED = "sup"
LOWERED = "sub"
_IN_ORDER = (BOLD, ITALIC, UNDERLINED, STRUCK, RAISED, LOWERED)
_ONLY_STYLE = frozenset((BOLD, ITALIC, UNDERLINED))  # the others change what the words say


class StyledText(NamedTuple):
    """Some of a cell's text, and its looks."""

    text: str
    looks: frozenset[str]


def runs_of(pieces: Sequence[StyledText]) -> tuple[Run, ...]:
    """Cut a cell's text where its look changes, without the spaces around it. A plain cell has no runs.

    Bold, italic or a line under all of a cell is only the sheet's look, as for a column of names.
    """
    seen = [looks for text, looks in pieces if text.strip()]
    if not any(seen):
        return ()
    of_the_sheet = _ONLY_STYLE.intersection(*seen)
    if all(looks <= of_the_sheet for looks in seen):
        return ()
    whole = "".join(text for text, _ in pieces)
    start = len(whole) - len(whole.lstrip())
    end = len(whole.rstrip())
    runs = []
    position = 0
    for looks, alike in groupby(pieces, key=lambda piece: piece.looks - of_the_sheet):
        length = sum(len(text) for text, _ in alike)
        if text := whole[max(position, start) : min(position + length, end)]:
            runs.append(Run(text, tuple(look for look in _IN_ORDER if look in looks)))
        position += length
    return tuple(runs)


def changes_the_meaning(runs: Sequence[Run]) -> bool:
    """Say whether some of it is struck out, raised or lowered."""
    return any(not _ONLY_STYLE.issuperset(run.looks) for run in runs if run.text.strip())


def is_in_parts(runs: Sequence[Run]) -> bool:
    """Say whether its figures are not one number, as with a raised power or a struck figure beside a new one."""
    return len({frozenset(run.looks) - _ONLY_STYLE for run in runs if run.text.strip()}) > 1
