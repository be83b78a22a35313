"""What a game has in it, found without laying anything out."""

from dataclasses import dataclass

from printkit.base.problems import Problem
from printkit.components import printed_kind
from printkit.content.model import Component, Game
from printkit.pipeline.request import Request
from printkit.pipeline.stages import read


@dataclass(frozen=True)
class ComponentSummary:
    name: str
    title: str
    kind: str  # cards, tokens, table, sheet, booklet or box
    count: int  # of cards or of sheets, copies included
    size: str | None  # None where it takes the paper's


@dataclass(frozen=True)
class GameSummary:
    name: str
    title: str
    players: tuple[int, int] | None  # least and most
    components: tuple[ComponentSummary, ...]
    problems: tuple[Problem, ...]


def summarize(request: Request) -> GameSummary:
    reading = read(request)
    game = reading.game
    components = tuple(_summary_of(component, game) for component in reading.chosen)
    return GameSummary(game.name, game.title, game.players, components, reading.problems.in_file_order())


def _summary_of(component: Component, game: Game) -> ComponentSummary:
    kind = printed_kind(component).listed_as(component)
    size = component.size.label if component.size else None
    return ComponentSummary(component.name, component.title, kind, game.counts[component.name], size)
