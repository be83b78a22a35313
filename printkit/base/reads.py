"""The record of a piece of work: the inputs that it read, and the remarks that it made for later stages."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, Literal, NamedTuple, TypeVar

_Subject = TypeVar("_Subject", bound=Hashable)


class Read(NamedTuple):
    """An input that a piece of work depended on.

    A `component` is read when its records are reached as a list or through a reference; "" stands for them all. A
    `late` value is one that is known only during layout. A `drawing` is a card or a page that is shown as a picture.
    A `quiz` is what has been worked out of a whole deck of questions. `templates` are the names of all the template
    files, and `fonts` are all the font files.
    """

    kind: Literal[
        "field", "component", "file", "late", "players", "drawing", "quiz", "translation", "templates", "fonts"
    ]
    name: str = ""  # of the component, the file or the value; or a translation's context
    field: str = ""  # or the text that is translated


PLAYERS = Read("players")
NUMBER = Read("late", "number")  # of a card in its deck
TEMPLATE_NAMES = Read("templates")
FONT_FILES = Read("fonts")


class Watched(NamedTuple):
    """A value in an expression's scope, whose look-up counts as a read."""

    value: object
    read: Read


class Remark(Generic[_Subject]):
    """Something that a piece of work tells a later stage. Each kind of remark is a subclass."""

    def __init__(self, subject: _Subject) -> None:
        self.subject = subject

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.subject == self.subject

    def __hash__(self) -> int:
        return hash(self.subject)

    @classmethod
    def among(cls, remarks: Iterable["Remark[Any]"]) -> list[_Subject]:
        """List the subjects of the remarks that are of this kind."""
        return [remark.subject for remark in remarks if type(remark) is cls]


class BlankField(Remark[str]):
    """This field of the card is empty, and was to print in the middle of words."""


class BlankTitle(Remark[bool]):
    """A template has a place for the card's title, which is empty. The subject says whether it is a built-in one."""


class PicturedField(Remark[Read]):
    """This field prints on a card that is shown as a picture."""


class DrawnIcon(Remark[str]):
    """This built-in icon is drawn, so its artist must be credited."""


class Omission(Remark[None]):
    """Something is left out, for a reason that has been reported."""


OMISSION = Omission(None)
Remarks = dict[Remark[Any], None]  # a set that keeps its order


class Log:
    """What the present piece of work has read and remarked so far."""

    __slots__ = ("reads", "remarks")

    def __init__(self) -> None:
        self.reads: set[Read] = set()
        self.remarks: Remarks = {}

    def tell(self, remark: Remark[Any]) -> None:
        self.remarks[remark] = None

    @contextmanager
    def set_aside(self) -> Iterator["Log"]:
        """Give the block a log of its own, which is added to this one only if the block fails."""
        outer_reads = self.reads
        outer_remarks = self.remarks
        inner = Log()
        self.reads = inner.reads
        self.remarks = inner.remarks
        try:
            yield inner
        except BaseException:
            outer_reads |= inner.reads
            outer_remarks |= inner.remarks
            raise
        finally:
            self.reads = outer_reads
            self.remarks = outer_remarks
