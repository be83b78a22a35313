"""Which cards each problem is about."""

from collections.abc import Iterator, Sequence

from printkit.base.problems import Problem
from printkit.content.model import Component
from printkit.layout.kit import Deck
from printkit.source.nodes import Node, Scalar, Table


def problems_by_card(component: Component, deck: Deck, problems: Sequence[Problem]) -> dict[int, list[Problem]]:
    """Those met while drawing a card, and those that lie in its own lines."""
    if not problems:
        return {}
    by_line: dict[tuple[str, int], list[Problem]] = {}
    for problem in problems:
        by_line.setdefault((problem.file, problem.line), []).append(problem)
    blamed = {}
    for index, (record, piece) in enumerate(zip(component.records, deck.pieces, strict=True)):
        start = record.entry.place
        last = max((value.place.line for value in scalars(record.entry) if value.place.file is start.file), default=0)
        lines = range(start.line, max(start.line, last) + 1)
        in_lines = [problem for line in lines for problem in by_line.get((start.file.name, line), ())]
        if found := list(dict.fromkeys([*piece.problems, *in_lines])):
            blamed[index] = found
    return blamed


def scalars(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    else:
        for child in node.values.values() if isinstance(node, Table) else node.items:
            yield from scalars(child)
