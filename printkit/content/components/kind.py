"""What the reader must know of a kind of component. The kinds themselves are in `printkit.components`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple

from printkit.base.places import MarkdownSource
from printkit.base.sizes import PieceShape, Size
from printkit.content.components.entries import written_entries
from printkit.content.expressions.scope import Scope
from printkit.content.fields.declarations import CARD_FIELDS, Field
from printkit.content.keys import Keys
from printkit.content.records import Records
from printkit.source.nodes import Series

if TYPE_CHECKING:
    from printkit.content.tools.reading import ToolReading

# Where a kind's key is written: in a file of its own, in the file of a component that brings it, or in game.yaml.
KeyHome = Literal["file", "component", "game"]


class KindModule(NamedTuple):
    """A line in the table of kinds. The module has the kind as `KIND`, and is loaded when a game first has one."""

    name: str
    home: KeyHome = "file"

    def load(self) -> Any:
        return import_module(self.name).KIND


KindTable = Mapping[str, KindModule]


def keys_at(home: KeyHome, kinds: KindTable) -> list[str]:
    """List the keys of the kinds that are written in one place."""
    return [key for key, module in kinds.items() if module.home == home]


class OwnKey(NamedTuple):
    """A key that only some kinds have, with its row in the editor's form."""

    help: str
    control: str | None = "text"  # None leaves it to the Text view
    label: str = ""
    choices: tuple[str, ...] = ()
    default: str = ""


class WrittenEntries(NamedTuple):
    """A component's entries, and what the file that they came from says of it."""

    entries: Series
    title: str = ""
    template: str = ""  # in place of its kind's usual one
    is_live: bool = False  # whether {{ }} in them is worked out unasked
    subtitle: str = ""
    facts: Mapping[str, object] = {}  # more that its template may know of it
    markdown: tuple[MarkdownSource, ...] = ()  # the files that a book is read from
    tool: "ToolReading | None" = None  # if the file was written for another

    @property
    def is_settled(self) -> bool:
        """Tell whether a tool's description has said what every field is, so that nothing is left to guess."""
        return self.tool is not None and bool(self.template)


class ComponentKind(ABC):
    key: ClassVar[str]  # that makes a component of this kind
    help: ClassVar[str]
    noun: ClassVar[str]  # for one entry, in messages and in expressions
    plural: ClassVar[str]  # for all of them, and the key that lists them
    own_keys: ClassVar[Mapping[str, OwnKey]] = {}
    brings: ClassVar[tuple[str, ...]] = ()  # the keys of the kinds that it can add to the game

    usual_template: ClassVar[str]
    usual_size: ClassVar[str] = ""  # as it would be typed. Without one, it takes the paper's
    usual_shape: ClassVar[PieceShape] = "rectangle"
    usual_thickness: ClassVar[float] = 0.0  # of one piece

    usual_fields: ClassVar[Mapping[str, Field]] = CARD_FIELDS  # that built-in templates may ask for
    entry_keys: ClassVar[Mapping[str, str]] = {}  # that printkit acts on in an entry, with their help
    bare_key: ClassVar[str] = "name"  # for an entry that is only words

    is_deck: ClassVar[bool] = False  # each entry is a piece, with its own copies and back
    is_shuffled: ClassVar[bool] = False  # cards are drawn from it, so it has odds unasked
    is_table: ClassVar[bool] = False  # each field prints as a column
    is_prose: ClassVar[bool] = False  # its entries are parts of a text, and have no names
    is_packaging: ClassVar[bool] = False  # so a rulebook does not list it among the parts
    has_own_file: ClassVar[bool] = True
    prints_unlisted: ClassVar[bool] = True  # even where "components" in game.yaml leaves it out
    may_be_empty: ClassVar[bool] = False
    guesses_columns: ClassVar[bool] = False  # its usual template makes sense of a sheet's own headers, or of a quiz

    @abstractmethod
    def read_size(self, keys: Keys, shape: PieceShape, card_size: Size | None) -> Size | None:
        """Read its size, or give None for the paper's. `card_size` is the one that --size asks for."""

    @abstractmethod
    def count(self, records: Records, keys: Keys, scope: Scope) -> int:
        """Work out how many of it print."""

    def sources(self, keys: Keys) -> list[str]:
        """Name the components that must be read before it."""
        return []

    def read_entries(self, keys: Keys, folder: Path, game_scope: Scope, encoding: str | None) -> WrittenEntries:
        entries, tool = written_entries(keys, self.plural, folder, game_scope.context, encoding)
        if tool is None:
            return WrittenEntries(entries)
        return WrittenEntries(entries, template=tool.deck.get("template", ""), tool=tool)

    def read_facts(self, keys: Keys) -> dict[str, object]:
        """Read those of its own keys that templates and rules see, as `component.KEY`."""
        return {}

    def takes_template(self, name: str) -> bool:
        """Tell whether --template tries this one on it."""
        return False
