"""A game, read and checked."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

from printkit.base.places import MarkdownSource, Place
from printkit.base.problems import Problem
from printkit.base.reads import NUMBER, Watched
from printkit.base.sizes import PieceShape, Size
from printkit.content.components.kind import ComponentKind
from printkit.content.context import GameContext
from printkit.content.editions.edition import Edition
from printkit.content.expressions.scope import Scope
from printkit.content.fields.declarations import Field
from printkit.content.keys import Keys
from printkit.content.records import Record, Records, Schema
from printkit.source.nodes import Node, Route, Scalar, Table

if TYPE_CHECKING:
    from printkit.content.tools.reading import ToolReading

Overflow = Literal["error", "cards", "back"]


class AsTyped(NamedTuple):
    """What a component's files say, which the index of references reads."""

    keys: Mapping[str, Node] = {}  # its own, without a list of entries that is written among them
    entries: tuple[Table, ...] = ()  # before `generate` and `where`
    route: Route | None = None  # to the entries, in a JSON or YAML data file
    is_reshaped: bool = False  # whether they are typed in some other shape there
    tool: "ToolReading | None" = None  # if that file was written for another


@dataclass(frozen=True)
class Component:
    name: str
    title: str
    kind: ComponentKind
    place: Place
    records: Records
    schema: Schema
    written: tuple[Table, ...] = field(compare=False)  # each record's entry, with the columns that are left out
    renames: Mapping[str, Scalar]
    fields: Mapping[str, Field]
    headers: Mapping[str, str]  # of its data file, if it has one, by field_key
    size: Size | None  # None for a sheet that takes the paper's
    shape: PieceShape
    template: Scalar | None
    given: Table  # values for the template's params
    back: Node | None
    theme: Node | None
    overflow: Overflow
    booklet: bool
    landscape: bool
    max_pages: Scalar | None
    is_live: bool  # whether {{ }} in its own text is worked out
    typed: AsTyped = field(default=AsTyped(), compare=False, kw_only=True)
    cites: bool = field(default=False, kw_only=True)  # whether [[ ]] in its own text is worked out
    markdown: tuple[MarkdownSource, ...] = field(default=(), compare=False, kw_only=True)  # a book's files

    @property
    def is_deck(self) -> bool:
        return self.kind.is_deck

    @property
    def template_or_usual(self) -> Scalar:
        return self.template or Scalar(self.kind.usual_template, self.place)


class BroughtKind(Protocol):
    """A kind whose key is written in another component's file, as a tuck box's is in its deck's."""

    def brought_by(self, owner: Component, owners_keys: Keys, count: int, taken: Collection[str]) -> Component | None:
        """Make the component, if one is wanted. `count` is the owner's, and `taken` has the names that are in use."""


class SameBack(NamedTuple):
    """Cards that a rule says must not be told apart from behind. Only their drawn backs can settle that."""

    cards: tuple[Record, ...]
    reason: str | None


@dataclass(frozen=True)
class Game:
    name: str
    title: str
    folder: Path
    place: Place
    components: tuple[Component, ...]  # those that print, in order
    data: tuple[Component, ...]  # tables that are only read
    counts: Mapping[str, int]  # of cards or of sheets, copies included
    players: tuple[int, int] | None  # least and most
    facts: Mapping[str, object]  # `game` in expressions
    scope: Scope
    encoding: str | None  # of its files that are not Unicode, where their component names none
    theme: Node | None
    same_backs: tuple[SameBack, ...]
    verdicts: tuple[Problem, ...]  # of counts and rules, which change nothing that is drawn
    keys: Mapping[str, Node] = field(compare=False)  # of game.yaml, as they are typed

    @property
    def context(self) -> GameContext:
        """The context in which it was read."""
        return self.scope.context

    @property
    def edition(self) -> Edition:
        return self.scope.context.edition

    @property
    def language(self) -> str:
        """The code of the one that it is written in, if it names one."""
        return self.scope.context.language


def scope_of(component: Component, game_scope: Scope) -> Scope:
    """Name a component's records for its kind (`cards`, `rows`), and `cards` whatever the kind."""
    records = component.records
    return game_scope.inner({"component": records, "cards": records, component.kind.plural: records})


def record_scope(record: Record, scope: Scope) -> Scope:
    scope.context.budget.turn_to_a_card()
    return scope.inner({"card": record, record.schema.noun: record, "number": Watched(record.number, NUMBER)})


def own_components(game: Game) -> list[Component]:
    """List the components that have entries of their own, as a tuck box has not."""
    every = (*game.components, *game.data)
    return [component for component in every if component.kind.has_own_file]
