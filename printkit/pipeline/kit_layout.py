"""Lays out a game's components, each once, and the pages that a target adds to them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

from printkit.base.cores import core_count
from printkit.base.counts import plural
from printkit.base.files import Files
from printkit.base.frames import Frame
from printkit.base.limits import MOST_PAGES
from printkit.base.passes import settle
from printkit.base.places import Place
from printkit.base.problems import Fault, Problem, Problems
from printkit.base.reads import Read, Recorded, Watched, collecting_reads, recorded
from printkit.checks.sides.judge import DeckJudge, Judge
from printkit.checks.sides.verdicts import Verdicts
from printkit.content.components.tuck_box import resized
from printkit.content.expressions.compiler import Scope
from printkit.content.model import BoxComponent, Component, Game
from printkit.content.records import Records
from printkit.content.richtext.wording import as_paragraphs, in_print, note_words
from printkit.deliver.job import Job
from printkit.deliver.products import at_product_size
from printkit.layout.binding import BoundTemplate, ComponentBinder
from printkit.layout.boxes.tree import Tree
from printkit.layout.cards.decks import lay_out_deck
from printkit.layout.cards.large_decks import Sharing, share_afresh
from printkit.layout.cards.pictures import CardPictures, parts_of
from printkit.layout.cards.sides import CardLayout
from printkit.layout.documents.page_numbers import PAGE_NUMBERS, References, Whereabouts
from printkit.layout.documents.pages import DocumentLayout, Paging
from printkit.layout.documents.tuck_boxes import TuckBoxLayout
from printkit.layout.kit import Deck, Document, Kit, TuckBox
from printkit.layout.resources import Resources
from printkit.pipeline.kept_layouts import KeptLayouts, KeptPart
from printkit.source.nodes import Scalar
from printkit.template.theme import Theme

_ARTISTS = Read("late", "icon_artists")
_Late = tuple[list[str], Whereabouts]


class KitLayout:
    def __init__(
        self,
        game: Game,
        job: Job,
        project_templates: Path,
        files: Files,
        problems: Problems,
        kept: dict[str, KeptPart] | None = None,
        afresh: Callable[[str, int, int], list[bytes]] | None = None,
    ) -> None:
        """`kept` has the cards of an earlier reading, and is given those of this one.

        `afresh` lays out a share of a deck in a process that has read nothing yet.
        """
        self._afresh = afresh
        self._game = game
        self._job = job
        self._problems = problems
        self.resources = Resources(game, project_templates, files, problems)
        self.reads: set[Read] = set()  # by all that has been laid out
        self.reads_of: dict[str, set[Read]] = {}  # by each component
        self._kept = None if kept is None else KeptLayouts(kept, self.resources, job)
        self._judge = self._kept or Judge()
        self._verdicts = Verdicts(self.resources.library.built_in, problems, self._judge)
        self._backs: dict[str, Frame] = {}
        self._laid: dict[str, Deck | Document | None] = {}
        self._shown: dict[str, Deck | Document] = {}
        self._unfinished: set[str] = set()
        self.resources.art.cards = CardPictures(self.resources, self._to_show).picture

    def kit(self, chosen: Sequence[Component]) -> Kit:
        game = self._game
        # A booklet credits the artists of the whole game's icons, so it waits for everything else.
        needed = game.components if any(component.booklet for component in chosen) else chosen
        for component in sorted(needed, key=lambda component: component.booklet):
            self.laid(component)
        if len(game.components) > 1:
            with self._noting_reads(game.place):
                self.resources.theme.icon("emblem", self.resources.theme.palette["ink"], game.place)  # for the cover
        parts = tuple(filter(None, map(self.laid, chosen)))
        edition = game.edition
        code = edition.language.code if edition.is_asked_for else ""
        title = in_print(game.facts["title"]) if edition.is_translated else game.title
        return Kit(game.name, title, parts, self._credits(title), words=edition.own_words, edition=code)

    def laid(self, component: Component) -> Deck | Document | None:
        """None if it could not be drawn at all."""
        if component.name not in self._laid:
            self._laid[component.name] = None
            with self._noting_reads(component.place) as self.reads_of[component.name]:
                self._laid[component.name] = self._titled(self._lay_out(component), component)
        return self._laid[component.name]

    def _titled(self, part: Deck | Document, component: Component) -> Deck | Document:
        """With the title that its edition prints in margins and on the cover."""
        edition = self._game.edition
        title = component.records.facts["title"]
        if not (edition.is_translated or edition.has_own_words):
            return part
        note_words(as_paragraphs([self._game.facts["title"], title]))
        is_box = isinstance(component, BoxComponent)
        return replace(
            part, title=edition.own_words.say("{{ deck }} box", deck=in_print(title)) if is_box else in_print(title)
        )

    def own_pages(self, name: str, variables: Mapping[str, object]) -> tuple[Frame, ...]:
        """Pages that belong to the target, such as the kit's cover.

        They take the game's theme. One that was chosen for cards may not suit them, and then they go without it.
        """
        resources = self.resources
        laid = recorded(lambda: self._own_pages(name, variables, resources.theme), self._problems)
        library = resources.library
        is_ours = library.find(name, self._game.place).keys.table.place.file in library.built_in
        if is_ours and any(map(_spoils_a_page, laid.problems)):
            laid = recorded(lambda: self._own_pages(name, variables, resources.plain_theme), self._problems)
        for problem in laid.problems:
            if not is_ours or problem.severity == "error" or problem.topic == "missing style":
                self._problems.add(problem)
        return laid.value

    def _own_pages(self, name: str, variables: Mapping[str, object], theme: Theme) -> tuple[Frame, ...]:
        game = self._game
        size = self._job.paper
        title = f"the {name.replace('-', ' ')}"
        nothing = Records()
        nothing.facts = {"name": name, "title": game.facts["title"], "subtitle": None, "booklet": False}
        with self._noting_reads(game.place):
            template = BoundTemplate(self.resources, theme, Scalar(name, game.place), size, self._job.safe_zone)
            scope = game.scope | {"component": nothing} | dict(variables)
            mark = self._problems.reports
            pages = self._pages(template, theme, Paging(size, self._job.bleed, self._job.safe_zone), scope, {}, title)
            drawn = Document(
                name, title, "sheet", size, self._job.bleed, pages, 1, game.place, self._problems.since(mark)
            )
            return self._verdicts.on_document(drawn).pages
        return ()

    def _lay_out(self, component: Component) -> Deck | Document:
        self._unfinished.add(component.name)
        try:
            return self._at_best_size(component)
        finally:
            self._unfinished.discard(component.name)

    def _at_best_size(self, component: Component) -> Deck | Document:
        """At a vendor's size where its own is left open, unless it does not work at that size."""
        target = self._job.target
        if "documents" in target.makes and (resized := at_product_size(component, target.products)):
            tried = recorded(lambda: self._judged(resized), self._problems)
            fault = next((problem for problem in tried.problems if problem.severity != "note"), None)
            if not fault:
                return tried.replayed(self._problems)
            message = f"{component.name} does not work at {target.name}'s size: {fault.message}"
            self._problems.note(component.place, message, fault.hint)
        return self._judged(component)

    def _judged(self, component: Component) -> Deck | Document:
        if component.is_deck:
            return self._verdicts.on_deck(self._deck(component), component)
        if isinstance(component, BoxComponent):
            return self._verdicts.on_document(self._tuck_box(component))

        def judged() -> Document:
            return self._verdicts.on_document(self._document(component))

        if self._kept is None:
            return judged()
        late = self._artists(), parts_of(self._game, component.name)
        return self._kept.document(component, late, judged).replayed(self._problems)

    @contextmanager
    def _noting_reads(self, place: Place) -> Iterator[set[Read]]:
        with collecting_reads() as reads, self._problems.catching(place):
            yield reads
        self.reads |= reads | {read._replace(kind="field") for read in reads if read.kind == "pictured" and read.field}

    def _deck(self, component: Component) -> Deck:
        job = self._job
        cores = core_count() if job.target.layout.shares_cores(job.target) else 1
        if self._kept:
            with self._kept.layout(component, self._backs) as layout:
                return lay_out_deck(self.resources, component, layout).replayed(self._problems)
        afresh = partial(self._afresh, component.name) if self._afresh else None
        sharing = Sharing(cores, DeckJudge(self._judge, component.shape), afresh)
        return lay_out_deck(self.resources, component, self._card_layout(component), sharing).replayed(self._problems)

    def share(self, deck: Component, start: int, end: int) -> list[bytes]:
        """A spawned worker's part of a deck."""
        return share_afresh(deck.records, self._card_layout(deck), DeckJudge(self._judge, deck.shape), start, end)

    def _card_layout(self, deck: Component) -> CardLayout:
        return CardLayout(self.resources, deck, self._job.bleed, self._job.safe_zone, self._backs)

    def _tuck_box(self, component: BoxComponent) -> TuckBox:
        job = self._job
        count = component.records.total
        if component.overflow == "cards":
            deck = self.laid(next(one for one in self._game.components if one.name == component.deck))
            count = deck.count if deck else count
            component = resized(component, count)
        assert component.size is not None
        mark = self._problems.reports
        page = TuckBoxLayout(self.resources, component, count, job.bleed, job.safe_zone).page()
        name = component.name
        title = component.title
        problems = self._problems.since(mark)
        net = component.net
        return TuckBox(name, title, "box", component.size, job.bleed, (page,), 1, component.place, problems, net=net)

    def _document(self, component: Component) -> Document:
        job = self._job
        mark = self._problems.reports
        limit = component.max_pages
        kind: Literal["sheet", "booklet"] = "booklet" if component.booklet else "sheet"
        size = component.size or job.page_size(kind)
        size = size.oriented(True) if component.landscape else size
        binder = ComponentBinder(self.resources, component, size, job.safe_zone)
        most_pages = int(float(limit.text)) if limit else MOST_PAGES
        from_right = self._game.edition.language.is_right_to_left
        is_folded = component.booklet and (job.booklet or job.target.layout.binds_booklets)
        paging = Paging(size, job.bleed, job.safe_zone, most_pages, 4 if is_folded else 1, from_right)
        pages = self._pages(binder.template(), binder.theme, paging, binder.scope, binder.given, component.title)
        is_halved = component.booklet and job.booklet and component.size is None
        if limit and len(pages) > most_pages and not is_halved:
            message = (
                f"{component.title} takes {plural(len(pages), 'page')} at {size.label}, but max_pages is {most_pages}"
            )
            self._problems.error(limit.place, message, "shorten it, or allow more pages")
        copies = self._game.counts[component.name]
        problems = self._problems.since(mark)
        return Document(
            component.name, component.title, kind, size, job.bleed, pages, copies, component.place, problems, from_right
        )

    def _pages(
        self,
        template: BoundTemplate,
        theme: Theme,
        paging: Paging,
        scope: Scope,
        given: Mapping[str, object],
        title: str,
    ) -> tuple[Frame, ...]:
        problems = self._problems
        layout = DocumentLayout(template, Tree(theme, self.resources.fonts, problems), paging, problems)
        name = scope["component"].facts["name"]

        def attempt(guess: _Late) -> tuple[Recorded[tuple[Frame, ...]], _Late]:
            artists, whereabouts = guess
            references = References(name, whereabouts)
            book = whereabouts.scope(self._game.edition.language) | {"book_parts": parts_of(self._game, name)}
            late = book | scope | {_ARTISTS.name: Watched(artists, _ARTISTS)}
            laid = recorded(lambda: layout.pages(late, given, title, references), problems)
            found = recorded(lambda: references.finish(len(laid.value), problems), problems)
            # Its own icons may add artists to those that it credits.
            artists = self._artists(laid.reads) if _ARTISTS in laid.reads else artists
            outcome = artists, found.value if PAGE_NUMBERS in laid.reads else whereabouts
            return laid._replace(problems=laid.problems + found.problems), outcome

        first: _Late = self._artists(), Whereabouts()
        return settle(first, attempt, f"the page numbers and credits in {title}").replayed(problems)

    def _to_show(self, component: Component) -> Deck | Document:
        """For a picture in another component. What is wrong with the rest of it is told when it is built itself."""
        if laid := self._laid.get(component.name) or self._shown.get(component.name):
            return laid
        if component.name in self._unfinished:
            raise Fault(f"{component.title} would show a picture of itself", "show a card of another deck")
        self._shown[component.name] = recorded(lambda: self._lay_out(component), self._problems).value
        return self._shown[component.name]

    def _artists(self, more: Iterable[Read] = ()) -> list[str]:
        return self.resources.art.icons.authors({read.name for read in (*self.reads, *more) if read.kind == "icon"})

    def _credits(self, title: str) -> str:
        credits = self._game.facts["credits"]
        say = self._game.edition.own_words.say
        assert isinstance(credits, dict)
        notes = ("".join(span.text for span in paragraph.spans) for paragraph in as_paragraphs(credits["notes"]))
        source = credits["source"] and say("Source: {{ source }}", source=in_print(credits["source"]))
        lines = [credits["designer"] and say("Designed by {{ name }}.", name=credits["designer"]), source, *notes]
        if artists := ", ".join(self._artists()):
            lines.append(say("Icons by {{ artists }}, from game-icons.net, under CC BY 3.0.", artists=artists))
        return "\n".join([title, *filter(None, lines)]) if any(lines) else ""


def _spoils_a_page(problem: Problem) -> bool:
    """Words that lack their bold or italic are no reason to give up the game's colours and fonts."""
    return problem.severity != "note" and problem.topic != "missing style"
