"""Lays out a game's components, each once and by its kind, and the pages that a target adds to them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from printkit.base.context import Context
from printkit.base.frames import Frame
from printkit.base.memo import Recorded
from printkit.base.places import Place
from printkit.base.problems import Fault, Problem
from printkit.base.processes import cores_for_forks
from printkit.base.reads import DrawnIcon, Log, PicturedField, Read, Remark, Remarks
from printkit.components import printed_kind
from printkit.content.model import Component, Game
from printkit.content.richtext.wording import PrintedWords, as_paragraphs, in_print, note_words
from printkit.deliver.job import Job
from printkit.layout.kit import Kit, Part
from printkit.layout.resources import Resources
from printkit.pipeline.credits import credits_text
from printkit.pipeline.workshop import KitWorkshop, SpawnedWork
from printkit.source.catalogs import Message
from printkit.template.theme import Theme

_WORTH_A_CORE = 2  # components
_LARGE_DECK = 400  # cards


class KitLayout:
    """Lays out one reading's components on demand, and gathers all that they read and remarked."""

    def __init__(self, game: Game, job: Job, context: Context, spawned_work: SpawnedWork | None = None) -> None:
        self._game = game
        self._target = job.target
        self._problems = context.problems
        self._log = context.log
        self._memo = context.memo
        self.resources = Resources(game, context)
        self.resources.art.cards = self._card_picture
        self.workshop = KitWorkshop(self.resources, job, self.laid, self._artists, spawned_work)
        self.reads: set[Read] = set()  # by all that has been laid out
        self.remarks: Remarks = {}  # likewise
        # Each of these is by the component's name.
        self._remarks_of: dict[str, Remarks] = {}
        self._laid: dict[str, Part | None] = {}
        self._pictured: dict[str, Part] = {}  # laid out only for a picture in another
        self._unfinished: set[str] = set()

    def kit(self, chosen: Sequence[Component]) -> Kit:
        """Lay out the chosen components, and gather them with the game's title and credits."""
        game = self._game
        # A booklet credits the artists of the whole game's icons, so it waits for everything else.
        has_booklet = any(component.booklet for component in chosen)
        needed = game.components if has_booklet else chosen
        waiting = [component for component in needed if component.name not in self._laid]
        self._lay_out_on_cores([component for component in waiting if not component.booklet])
        for component in sorted(needed, key=lambda component: component.booklet):
            self.laid(component)
        if len(game.components) > 1:  # so it has a cover, whose emblem must be credited
            with self._noting_reads(game.place):
                self.resources.theme.icon("emblem", self.resources.theme.palette["ink"], game.place)
        parts = tuple(filter(None, map(self.laid, chosen)))

        edition = game.edition
        code = edition.language.code if edition.is_asked_for else ""
        title = in_print(game.facts["title"]) if edition.is_translated else game.title
        credits = credits_text(game, title, self._artists())
        return Kit(game.name, title, parts, credits, words=edition.own_words, edition=code)

    def _lay_out_on_cores(self, components: Sequence[Component]) -> None:
        """Lay these out on several cores, if that pays. A large deck is better shared card by card."""
        cores = min(cores_for_forks(), len(components) // _WORTH_A_CORE)
        if cores < 2 or not self.workshop.shares_cores:
            return
        if all(len(component.records) < _LARGE_DECK for component in components):
            from printkit.pipeline.large_kits import lay_out_together

            lay_out_together(components, self, cores)

    def laid(self, component: Component, ready: Recorded[Part] | None = None) -> Part | None:
        """Lay a component out, once, unless a worker has it `ready`. Give None if it could not be drawn at all."""
        if component.name not in self._laid:
            self._laid[component.name] = None
            with self._noting_reads(component.place) as log:
                self._remarks_of[component.name] = log.remarks
                part = self._memo.replay(ready) if ready else self._lay_out(component)
                self._laid[component.name] = self._titled(part, component)
        return self._laid[component.name]

    def laid_alone(self, component: Component) -> Recorded[Part] | None:
        """Lay a component out in a worker. Give None if that needed another component."""
        part = self._memo.record(lambda: self._lay_out(component))
        if self._laid or self._pictured:
            return None
        return part

    def has_begun(self, name: str) -> bool:
        return name in self._laid or name in self._pictured

    def words_printed_by(self, component: Component) -> set[Message]:
        return set(PrintedWords.among(self._remarks_of.get(component.name, ())))

    def own_pages(self, name: str, variables: Mapping[str, object]) -> tuple[Frame, ...]:
        """Lay out pages that belong to the target, such as the kit's cover.

        They take the game's theme. One that was chosen for cards may not suit them, and then they go without it.
        """
        resources = self.resources
        laid = self._memo.record(lambda: self._own_pages(name, variables, resources.theme))
        is_built_in = resources.library.is_built_in(name)
        if is_built_in and any(map(_spoils_a_page, laid.problems)):
            laid = self._memo.record(lambda: self._own_pages(name, variables, resources.plain_theme))
        for problem in laid.problems:
            if not is_built_in or problem.severity == "error" or problem.topic == "missing style":
                self._problems.add(problem)
        return laid.value

    def _own_pages(self, name: str, variables: Mapping[str, object], theme: Theme) -> tuple[Frame, ...]:
        with self._noting_reads(self._game.place):
            return self.workshop.own_pages(name, variables, theme).pages
        return ()  # its fault has been reported

    def _titled(self, part: Part, component: Component) -> Part:
        """Give a part the title that its edition prints in margins and on the cover."""
        edition = self._game.edition
        if not (edition.is_translated or edition.has_own_words):
            return part
        title = component.records.facts["title"]
        note_words(as_paragraphs([self._game.facts["title"], title]), self._log)
        return replace(part, title=printed_kind(component).printed_title(in_print(title), edition.own_words))

    def _lay_out(self, component: Component) -> Part:
        """Have a component's kind lay it out. Meanwhile it is unfinished, so that it cannot picture itself."""
        self._unfinished.add(component.name)
        try:
            return self._at_vendors_size(component) or printed_kind(component).lay_out(component, self.workshop)
        finally:
            self._unfinished.discard(component.name)

    def _at_vendors_size(self, component: Component) -> Part | None:
        """Lay it out at a vendor's size where its own is left open. Give None if it does not work at that size."""
        target = self._target
        kind = printed_kind(component)
        if kind.article_of(component).family not in target.makes:
            return None
        resized = kind.at_product_size(component, target.products)
        if resized is None:
            return None
        tried = self._memo.record(lambda: kind.lay_out(resized, self.workshop))
        fault = next((problem for problem in tried.problems if problem.severity != "note"), None)
        if fault is None:
            return self._memo.replay(tried)
        message = f"{component.name} does not work at {target.name}'s size: {fault.message}"
        self._problems.note(component.place, message, fault.hint)
        return None

    @contextmanager
    def _noting_reads(self, place: Place) -> Iterator[Log]:
        """Add what some work reads and remarks to the whole kit's, and report its fault at `place`."""
        with self._log.set_aside() as log, self._problems.catching(place):
            yield log
        self.reads |= log.reads
        self.reads.update(PicturedField.among(log.remarks))
        self.remarks |= log.remarks

    def _card_picture(self, name: str, place: Place) -> Frame:
        from printkit.layout.cards.pictures import CardPictures

        return CardPictures(self.resources, self._to_picture).picture(name, place)

    def _to_picture(self, component: Component) -> Part:
        """Lay a component out for a picture in another. What is wrong with it is told when it is built itself."""
        if laid := self._laid.get(component.name) or self._pictured.get(component.name):
            return laid
        if component.name in self._unfinished:
            raise Fault(f"{component.title} would show a picture of itself", "show a card of another deck")
        self._pictured[component.name] = self._memo.record(lambda: self._lay_out(component)).value
        return self._pictured[component.name]

    def _artists(self, more: Iterable[Remark[Any]] = ()) -> list[str]:
        """Name who drew the icons that have been laid out, and those among some more remarks."""
        return self.resources.art.icons.authors({*DrawnIcon.among(self.remarks), *DrawnIcon.among(more)})


def _spoils_a_page(problem: Problem) -> bool:
    """Tell whether a problem is reason to give up the game's colours and fonts. A lack of bold or italic is not."""
    return problem.severity != "note" and problem.topic != "missing style"
