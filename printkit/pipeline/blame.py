"""Which cards each problem is about."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from printkit.base.files import shown
from printkit.base.problems import Problem
from printkit.base.reads import FAULT
from printkit.content.model import Component, Game
from printkit.content.records import Record
from printkit.layout.kit import Deck, Document, Kit
from printkit.source.nodes import Node, Scalar, Table


def problems_by_card(component: Component, deck: Deck, problems: Sequence[Problem]) -> dict[int, list[Problem]]:
    """By the piece's index: of these problems, those met while drawing it, and those that lie in its own lines."""
    if not problems:
        return {}
    told_by = {effect: problem for problem in problems for effect in problem.effects or (problem,)}
    by_line: dict[tuple[str, int], list[Problem]] = {}
    met_in_layout = {problem for piece in deck.pieces for problem in piece.problems}
    for effect in told_by:
        if effect not in met_in_layout:
            by_line.setdefault((effect.file, effect.line), []).append(effect)
    blamed = {}
    for index, piece in enumerate(deck.pieces):
        record = component.records[piece.number - 1]
        in_lines = [problem for line in _lines(record) for problem in by_line.get(line, ())] if by_line else []
        if found := [told_by[effect] for effect in (*piece.problems, *in_lines) if effect in told_by]:
            blamed[index] = list(dict.fromkeys(found))
    return blamed


def unrelated(problems: Sequence[Problem], game: Game, kit: Kit, printed: Kit) -> list[Problem]:
    """The problems that have no bearing on the cards of `printed`, which is a part of `kit`."""
    components = {component.name: component for component in (*game.components, *game.data)}
    chosen = {
        (deck.name, piece.front) for deck in printed.components if isinstance(deck, Deck) for piece in deck.pieces
    }
    related = set[Problem]()
    others = set(game.verdicts)
    for part in kit.components:
        if isinstance(part, Document):
            others.update(part.problems)
            continue
        for index, found in problems_by_card(components[part.name], part, problems).items():
            (related if (part.name, part.pieces[index].front) in chosen else others).update(found)
    pieces = [piece for deck in printed.components if isinstance(deck, Deck) for piece in deck.pieces]
    is_faulty = any(problem.severity == "error" for problem in related)
    if not is_faulty and any(FAULT in reads for piece in pieces for reads in piece.reads):
        return []  # something is missing from a card, and the reason may lie anywhere
    own_files = {"game", *(part.name for part in printed.components)}
    own_files |= {Path(piece.place.file.name).stem for piece in pieces}
    folder = Path(shown(game.folder))
    others.update(one for one in problems if Path(one.file).parent == folder and Path(one.file).stem not in own_files)
    return [problem for problem in problems if problem in others and problem not in related]


def _lines(record: Record) -> Iterable[tuple[str, int]]:
    start = record.entry.place
    last = max((value.place.line for value in scalars(record.entry) if value.place.file is start.file), default=0)
    return ((start.file.name, line) for line in range(start.line, max(start.line, last) + 1))


def scalars(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    else:
        for child in node.values.values() if isinstance(node, Table) else node.items:
            yield from scalars(child)
