"""What an output layout is, and what it plans: files that are ready to write, though nothing has been written."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import ClassVar, NamedTuple, TypeVar

from printkit.base.frames import Frame
from printkit.base.problems import Problem, Problems
from printkit.content.editions.own_words import IN_ENGLISH, OwnWords
from printkit.deliver.job import Job, Target
from printkit.deliver.manifest import Entry
from printkit.deliver.names import output_name, reserved_note
from printkit.impose.labels import Lettering
from printkit.layout.kit import Deck, Headcount, Kit, Part
from printkit.preflight.demands import Demands

DRAFT = "-draft"  # the suffix of a draft's files
_Part = TypeVar("_Part", bound=Part)
Progress = Callable[[str, int, int], None]  # what is being made, how many steps are done, and of how many


class Output(NamedTuple):
    """A file, or a folder of them. `write` is given a path for each of `entry.files`, and says what it found wrong."""

    entry: Entry
    write: Callable[[Sequence[Path], Progress], Iterable[Problem] | None]
    is_slow: bool = False  # worth a core of its own; it then reports nothing
    fronts_of: Sequence[str] = ()  # the components whose fronts it is for printing


class OwnPages(NamedTuple):
    """Pages that a target adds, such as the kit's cover. The pipeline lays them out, and hands them to `output`."""

    template: str
    variables: Callable[[int], Mapping[str, object]]  # given how many pages these take, blank ones included
    output: Callable[[Sequence[Frame], int], Output]  # given the pages, and that number
    multiple: int = 1  # what that number is a multiple of


@dataclass(frozen=True)
class Plan:
    """It is filled in by the target's layout."""

    kit: Kit
    job: Job
    folder: Path
    suffix: str  # with one, the files are written beside the full ones, which stay
    is_whole: bool  # whether `kit` is the whole game, so that earlier files of other components are stale
    skipped: tuple[tuple[str, str], ...]  # each component that the target leaves out, and why
    lettering: Lettering = field(default_factory=Lettering)
    outputs: list[Output] = field(default_factory=list)
    own_pages: list[OwnPages] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def name(self, wanted: str) -> str:
        if (note := reserved_note(wanted)) and note not in self.notes:
            self.notes.append(note)
        return output_name(wanted)

    def entry(self, part: Part, ending: str, pages: int, **details: object) -> Entry:
        """The manifest's record of a component's file, whose name ends with `ending`."""
        name = part.name
        size = part.size
        details = {"title": part.title, "width": round(size.width, 2), "height": round(size.height, 2), **details}
        path = self.name(name + self.suffix + ending)
        return Entry(path, part.kind, name, self.suffix, part.count, size.label, pages, details=details)

    def labelled(self, part: _Part) -> _Part:
        """With the title that its sheets' margins should carry."""
        game = self.lettering.printable(self.kit.title, self.kit.name)
        own = self.lettering.printable(part.title, part.name)
        return replace(part, title=" · ".join(dict.fromkeys(filter(None, (game, own)))))

    def title_of(self, part: Part) -> str:
        return ": ".join(dict.fromkeys(filter(None, (self.kit.title, part.title)))) or part.name


class OutputLayout(ABC):
    """One value of a target's `layout`."""

    name: ClassVar[str]
    keys: ClassVar[tuple[str, ...]] = ()  # of a target file, beside those that every layout reads
    binds_booklets: ClassVar[bool] = False  # whether each is made of folded sheets, and so has a multiple of 4 pages

    @abstractmethod
    def options(self, target: Target) -> Collection[str]:
        """The print options that it heeds."""

    def shares_cores(self, target: Target) -> bool:
        """Whether its files are the same when a deck is laid out on several cores."""
        return True

    def makes_documents(self, target: Target) -> bool:
        return "documents" in target.makes

    def repeats_tokens(self, target: Target) -> bool:
        """Whether a token that needs a back gets its own front again, and not a plain one."""
        return bool(target.products)

    def leaves_out(self, part: Part, job: Job) -> str | None:
        """Why a component is skipped, where that is no fault of the game's."""
        return None

    def takes_drafts(self, target: Target) -> bool:
        """A target with bleed is one that someone else prints."""
        return not target.bleed

    def demands(self, target: Target) -> Demands | None:
        """What preflight holds a PDF to. None where the layout writes no PDF."""
        return Demands()

    def check_fit(self, part: Part, job: Job, problems: Problems) -> None:  # noqa: B027 - some take any size
        """Report a component that is too large."""

    @abstractmethod
    def plan(self, plan: Plan, parts: Sequence[Part]) -> None:
        """Add the files for these components."""

    def plan_summary(self, plan: Plan, entries: Sequence[Entry]) -> None:  # noqa: B027 - most have none
        """Add what speaks for the whole folder. `entries` include the earlier files that this build leaves."""


def counted(part: Part, words: OwnWords = IN_ENGLISH) -> str:
    """'12 cards', or '4 copies'."""
    if not isinstance(part, Deck):
        return words.counted(part.copies, "copy", "copies")
    return (
        words.counted(part.count, "card", "cards")
        if part.kind == "cards"
        else words.counted(part.count, "token", "tokens")
    )


def serving(headcount: Headcount, words: OwnWords = IN_ENGLISH) -> str:
    """How many players an order serves, and how to serve the most."""
    players = words.counted(headcount.players, "player", "players")
    most = headcount.most
    if headcount.players == most:
        return words.say("These files have the parts for {{ players }}, the most that the game takes.", players=players)
    said = words.say("These files have the parts for {{ players }}.", players=players)
    if most:
        return f"{said} {words.say('For {{ most }}, build with --players {{ most }}.', most=most)}"
    return f"{said} {words.say('For more, build with --players N.')}"
