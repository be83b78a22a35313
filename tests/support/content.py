"""Reads a game written on the spot, without laying it out."""

from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from printkit.base.problems import Problem, Problems
from printkit.components import COMPONENT_KINDS
from printkit.content.choices import Choices
from printkit.content.context import GameContext
from printkit.content.expressions.parse import parse_expression
from printkit.content.game import read_game
from printkit.content.model import Game
from printkit.content.richtext.wording import as_words


def write_files(folder: Path, files: dict[str, str | bytes]) -> Path:
    """A name with no suffix is a YAML file."""
    for name, content in files.items():
        path = folder / (name if "." in name else f"{name}.yaml")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode())
    return folder


def pointed_at(problem: Problem) -> str:
    """The characters that the problem underlines."""
    return problem.excerpt[problem.column - 1 :][: problem.length]


class Reading(NamedTuple):
    game: Game
    problems: tuple[Problem, ...]

    @property
    def clean(self) -> Game:
        assert self.problems == ()
        return self.game

    @property
    def problem(self) -> Problem:
        assert len(self.problems) == 1, self.problems
        return self.problems[0]

    @property
    def messages(self) -> list[str]:
        return [problem.message for problem in self.problems]

    def value(self, expression: str) -> object:
        return parse_expression(expression).evaluate(self.clean.scope)

    def words(self, expression: str) -> str:
        return str(as_words(self.value(expression)))


def read_path(path: Path, **choices) -> Reading:
    problems = Problems()
    context = GameContext([path if path.is_dir() else path.parent], problems)
    game = read_game(path, Choices(**choices), context, COMPONENT_KINDS)
    return Reading(game, problems.in_file_order())
