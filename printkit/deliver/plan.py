"""What an output layout is, and what it plans: files that are ready to write, though nothing has been written."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar, NamedTuple, TypeVar

from printkit.base.counts import plural
from printkit.base.frames import Frame
from printkit.base.problems import Problem, Problems
from printkit.content.editions.own_words import IN_ENGLISH, OwnWords
from printkit.deliver.job import Job, Target
from printkit.deliver.manifest import Entry
from printkit.deliver.names import output_name, reserved_note
from printkit.impose.labels import Lettering
from printkit.impose.stacks import padded
from printkit.layout.kit import Document, Headcount, Kit, Part

if TYPE_CHECKING:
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
    """The files of one build. The target's layout fills it in."""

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
        """Give the name that an output can have, with a note if Windows keeps it for a device."""
        note = reserved_note(wanted)
        if note and note not in self.notes:
            self.notes.append(note)
        return output_name(wanted)

    def entry(self, part: Part, ending: str, pages: int, **details: object) -> Entry:
        """Make the manifest's record of a component's file, whose name ends with `ending`."""
        name = part.name
        size = part.size
        details = {"title": part.title, "width": round(size.width, 2), "height": round(size.height, 2), **details}
        path = self.name(name + self.suffix + ending)
        return Entry(path, part.article.name, name, self.suffix, part.count, size.label, pages, details=details)

    def labelled(self, part: _Part) -> _Part:
        """Give a part the title that its sheets' margins should carry."""
        game = self.lettering.printable(self.kit.title, self.kit.name)
        own = self.lettering.printable(part.title, part.name)
        return replace(part, title=" · ".join(dict.fromkeys(filter(None, (game, own)))))

    def title_of(self, part: Part) -> str:
        return ": ".join(dict.fromkeys(filter(None, (self.kit.title, part.title)))) or part.name


class OutputLayout(ABC):
    """One value of a target's `layout`."""

    keys: ClassVar[tuple[str, ...]] = ()  # of a target file, beside those that every layout reads
    binds_booklets: ClassVar[bool] = False  # whether each is made of folded sheets, and so has a multiple of 4 pages
    names_local_files: ClassVar[bool] = False  # whether its files hold each other's paths, unless given a base URL

    @abstractmethod
    def options(self, target: Target) -> Collection[str]:
        """Name the print options that it heeds."""

    def shares_cores(self, target: Target) -> bool:
        """Tell whether its files are the same when a deck is laid out on several cores."""
        return True

    def makes_documents(self, target: Target) -> bool:
        return "documents" in target.makes

    def repeats_tokens(self, target: Target) -> bool:
        """Tell whether a token that needs a back gets its own front again, and not a plain one."""
        return bool(target.products)

    def leaves_out(self, part: Part, job: Job) -> str | None:
        """Say why a component is skipped, where that is no fault of the game's."""
        return None

    def takes_drafts(self, target: Target) -> bool:
        """Tell whether it may make a draft. A target with bleed is one that someone else prints."""
        return not target.bleed

    def demands(self, target: Target) -> "Demands | None":
        """Give what preflight holds a PDF to, or None where the layout writes no PDF."""
        from printkit.preflight.demands import Demands

        return Demands()

    def check_fit(self, part: Part, job: Job, problems: Problems) -> None:  # noqa: B027 - some take any size
        """Report a component that is too large."""

    @abstractmethod
    def plan(self, plan: Plan, parts: Sequence[Part]) -> None:
        """Add the files for these components."""

    def plan_summary(self, plan: Plan, entries: Sequence[Entry]) -> None:  # noqa: B027 - most have none
        """Add what speaks for the whole folder. `entries` include the earlier files that this build leaves."""


def in_whole_sheets(plan: Plan, booklet: Document) -> Document:
    """End a booklet with as many blank pages as its last folded sheet needs, and note that."""
    blanks = -len(booklet.pages) % 4
    if not blanks:
        return booklet
    plan.notes.append(f"{booklet.name} ends with {plural(blanks, 'blank page')}, to make a multiple of 4")
    return replace(booklet, pages=padded(booklet.pages, 4))


def counted(part: Part, words: OwnWords = IN_ENGLISH) -> str:
    """Say how many print: '12 cards', or '4 copies'."""
    if part.is_deck:
        return words.counted(part.count, part.article.noun, part.article.plural)
    return words.counted(part.count, "copy", "copies")


def serving(headcount: Headcount, words: OwnWords = IN_ENGLISH) -> str:
    """Say how many players an order serves, and how to serve the most."""
    players = words.counted(headcount.players, "player", "players")
    most = headcount.most
    if headcount.players == most:
        return words.say("These files have the parts for {{ players }}, the most that the game takes.", players=players)
    said = words.say("These files have the parts for {{ players }}.", players=players)
    if most:
        return f"{said} {words.say('For {{ most }}, build with --players {{ most }}.', most=most)}"
    return f"{said} {words.say('For more, build with --players N.')}"
