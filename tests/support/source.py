"""Reads a file made on the spot, and gives its values as plain lists, dicts and strings."""

from pathlib import Path
from typing import NamedTuple

from printkit.base.problems import Problem, Problems
from printkit.source.nodes import Node, Scalar, Series
from printkit.source.read import read_rows, read_yaml


def plain(node):
    if node is None or isinstance(node, Scalar):
        return node and node.text
    if isinstance(node, Series):
        return [plain(item) for item in node.items]
    return {key: plain(value) for key, value in node.values.items()}


class Reading(NamedTuple):
    node: Node | None
    problems: tuple[Problem, ...]

    @property
    def clean(self):
        assert self.problems == ()
        return plain(self.node)

    @property
    def problem(self) -> Problem:
        assert len(self.problems) == 1, self.problems
        return self.problems[0]


def read(path: Path, content: str | bytes, sheet: Scalar | None = None) -> Reading:
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    problems = Problems()
    node = read_yaml(path, problems) if path.suffix == ".yaml" else read_rows(path, problems, sheet)
    return Reading(node, problems.in_file_order())
