"""Lays out a game's components, each once, and the pages that a target adds to them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from printkit.base.context import Context
from printkit.base.cores import core_count
from printkit.base.counts import plural
from printkit.base.frames import Frame
from printkit.base.limits import MOST_PAGES
from printkit.base.memo import Recorded
from printkit.base.passes import settle
from printkit.base.places import Place
from printkit.base.problems import Fault, Problem
from printkit.base.reads import DrawnIcon, Log, PicturedField, Read, Remark, Remarks, Watched
from printkit.checks.sides.judge import DeckJudge, Judge
from printkit.checks.sides.verdicts import Verdicts
from printkit.content.components.tuck_box import resized
from printkit.content.expressions.scope import Scope
from printkit.content.model import BoxComponent, Component, Game
from printkit.content.records import Records
from printkit.content.richtext.wording import PrintedWords, as_paragraphs, in_print, note_words
from printkit.deliver.job import Job
from printkit.deliver.products import at_product_size
from printkit.layout.binding import BoundTemplate, ComponentBinder
from printkit.layout.boxes.tree import Tree
from printkit.layout.cards.decks import lay_out_deck
from printkit.layout.cards.large_decks import Sharing, spawned_share
from printkit.layout.cards.sides import CardLayout
from printkit.layout.kit import Deck, Document, Kit, TuckBox
from printkit.layout.resources import Resources
from printkit.source.catalogs import Message
from printkit.source.nodes import Scalar
from printkit.template.theme import Theme

if TYPE_CHECKING:  # a deck of plain cards loads nothing of documents
    from printkit.layout.documents.page_numbers import Whereabouts
    from printkit.layout.documents.pages import Paging

_Late = tuple[list[str], "Whereabouts"]


class KitLayout:
    def __init__(
        self, game: Game, job: Job, context: Context, spawned_work: Callable[[str, int, int], list[bytes]] | None = None
    ) -> None:
        """`spawned_work` lays out a share of the deck that it is named, in a process that has read nothing yet."""
        problems = context.problems
        self._game = game
        self._job = job
        self._problems = problems
        self._log = context.log
        self._memo = context.memo
        self._spawned_work = spawned_work
        self.resources = Resources(game, context)
        self.reads: set[Read] = set()  # by all that has been laid out
        self.remarks: Remarks = {}  # likewise
        self._remarks_of: dict[str, Remarks] = {}  # by each component
        self._judge = Judge()
        self._keeper = None
        if context.memo.keeps:
            from printkit.pipeline.kept_layouts import LayoutKeeper

            self._keeper = LayoutKeeper(self.resources, job, self._judge)
            self.resources.traced = self._keeper.traced
        self._verdicts = Verdicts(self.resources.library.built_in, problems, self._judge)
        self._backs: dict[str, Frame] = {}
        self._laid: dict[str, Deck | Document | None] = {}
        self._shown: dict[str, Deck | Document] = {}
        self._unfinished: set[str] = set()
        self.resources.art.cards = self._card_picture

    def kit(self, chosen: Sequence[Component]) -> Kit:
        game = self._game
        # A booklet credits the artists of the whole game's icons, so it waits for everything else.
        has_booklet = any(component.booklet for component in chosen)
        needed = game.components if has_booklet else chosen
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
        """Lay a component out, once. Give None if it could not be drawn at all."""
        if component.name not in self._laid:
            self._laid[component.name] = None
            with self._noting_reads(component.place) as log:
                self._remarks_of[component.name] = log.remarks
                self._laid[component.name] = self._titled(self._lay_out(component), component)
        return self._laid[component.name]

    def words_printed_by(self, component: Component) -> set[Message]:
        return set(PrintedWords.among(self._remarks_of.get(component.name, ())))

    def _titled(self, part: Deck | Document, component: Component) -> Deck | Document:
        """Give a part the title that its edition prints in margins and on the cover."""
        edition = self._game.edition
        title = component.records.facts["title"]
        if not (edition.is_translated or edition.has_own_words):
            return part
        note_words(as_paragraphs([self._game.facts["title"], title]), self._log)
        printed = in_print(title)
        if isinstance(component, BoxComponent):
            printed = edition.own_words.say("{{ deck }} box", deck=printed)
        return replace(part, title=printed)

    def own_pages(self, name: str, variables: Mapping[str, object]) -> tuple[Frame, ...]:
        """Lay out pages that belong to the target, such as the kit's cover.

        They take the game's theme. One that was chosen for cards may not suit them, and then they go without it.
        """
        resources = self.resources
        laid = self._memo.record(lambda: self._own_pages(name, variables, resources.theme))
        library = resources.library
        is_ours = library.find(name, self._game.place).keys.table.place.file in library.built_in
        if is_ours and any(map(_spoils_a_page, laid.problems)):
            laid = self._memo.record(lambda: self._own_pages(name, variables, resources.plain_theme))
        for problem in laid.problems:
            if not is_ours or problem.severity == "error" or problem.topic == "missing style":
                self._problems.add(problem)
        return laid.value

    def _own_pages(self, name: str, variables: Mapping[str, object], theme: Theme) -> tuple[Frame, ...]:
        from printkit.layout.documents.pages import Paging

        game = self._game
        size = self._job.paper
        title = f"the {name.replace('-', ' ')}"
        nothing = Records()
        nothing.facts = {"name": name, "title": game.facts["title"], "subtitle": None, "booklet": False}
        with self._noting_reads(game.place):
            template = BoundTemplate(self.resources, theme, Scalar(name, game.place), size, self._job.safe_zone)
            scope = game.scope.inner({"component": nothing, **variables})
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
        """Lay it out at a vendor's size where its own is left open, unless it does not work at that size."""
        target = self._job.target
        resized = None
        if "documents" in target.makes:
            resized = at_product_size(component, target.products)
        if resized:
            tried = self._memo.record(lambda: self._judged(resized))
            fault = next((problem for problem in tried.problems if problem.severity != "note"), None)
            if not fault:
                return self._memo.replay(tried)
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

        if self._keeper is None:
            return judged()
        from printkit.layout.cards.pictures import parts_of

        late = self._artists(), parts_of(self._game, component.name)
        return self._memo.replay(self._keeper.document(component, late, judged))

    @contextmanager
    def _noting_reads(self, place: Place) -> Iterator[Log]:
        with self._log.set_aside() as log, self._problems.catching(place):
            yield log
        self.reads |= log.reads
        self.reads.update(PicturedField.among(log.remarks))
        self.remarks |= log.remarks

    def _deck(self, component: Component) -> Deck:
        if self._keeper:
            layout = self._keeper.cards(component, self._backs)
            return self._memo.replay(lay_out_deck(self.resources, component, layout))
        target = self._job.target
        cores = core_count() if target.layout.shares_cores(target) else 1
        spawned_work = partial(self._spawned_work, component.name) if self._spawned_work else None
        sharing = Sharing(cores, DeckJudge(self._judge, component.shape), spawned_work)
        return self._memo.replay(lay_out_deck(self.resources, component, self._card_layout(component), sharing))

    def share(self, deck: Component, start: int, end: int) -> list[bytes]:
        """Lay out a spawned worker's part of a deck."""
        return spawned_share(deck.records, self._card_layout(deck), DeckJudge(self._judge, deck.shape), start, end)

    def _card_layout(self, deck: Component) -> CardLayout:
        return CardLayout(self.resources, deck, self._job.bleed, self._job.safe_zone, self._backs)

    def _tuck_box(self, component: BoxComponent) -> TuckBox:
        from printkit.layout.documents.tuck_boxes import TuckBoxLayout

        job = self._job
        count = component.records.total
        if component.overflow == "cards":
            deck = self.laid(next(other for other in self._game.components if other.name == component.deck))
            if deck:
                count = deck.count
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
        from printkit.layout.documents.pages import Paging

        job = self._job
        mark = self._problems.reports
        limit = component.max_pages
        kind: Literal["sheet", "booklet"] = "booklet" if component.booklet else "sheet"
        size = component.size or job.page_size(kind)
        if component.landscape:
            size = size.oriented(True)
        binder = ComponentBinder(self.resources, component, size, job.safe_zone)
        most_pages = int(float(limit.text)) if limit else MOST_PAGES
        from_right = self._game.edition.language.is_right_to_left
        is_folded = component.booklet and (job.booklet or job.target.layout.binds_booklets)
        multiple = 4 if is_folded else 1
        paging = Paging(size, job.bleed, job.safe_zone, most_pages, multiple, from_right)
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
        paging: "Paging",
        scope: Scope,
        given: Mapping[str, object],
        title: str,
    ) -> tuple[Frame, ...]:
        from printkit.layout.cards.pictures import parts_of
        from printkit.layout.documents.page_numbers import ICON_ARTISTS, PAGE_NUMBERS, References, Whereabouts
        from printkit.layout.documents.pages import DocumentLayout

        problems = self._problems
        layout = DocumentLayout(template, Tree(theme, self.resources.fonts, self.resources.context), paging, problems)
        name = scope["component"].facts["name"]

        def attempt(guess: _Late) -> tuple[Recorded[tuple[Frame, ...]], _Late]:
            artists, whereabouts = guess
            references = References(name, whereabouts, self._log)
            book = whereabouts.scope(self._game.edition.language) | {"book_parts": parts_of(self._game, name)}
            late = scope.with_defaults(book)
            late[ICON_ARTISTS.name] = Watched(artists, ICON_ARTISTS)
            laid = self._memo.record(lambda: layout.pages(late, given, title, references))
            found = self._memo.record(lambda: references.finish(len(laid.value), problems))
            # Its own icons may add artists to those that it credits.
            if ICON_ARTISTS in laid.reads:
                artists = self._artists(laid.remarks)
            if PAGE_NUMBERS in laid.reads:
                whereabouts = found.value
            return laid._replace(problems=laid.problems + found.problems), (artists, whereabouts)

        first: _Late = self._artists(), Whereabouts()
        return self._memo.replay(settle(first, attempt, f"the page numbers and credits in {title}"))

    def _to_show(self, component: Component) -> Deck | Document:
        """Lay a component out for a picture in another. What is wrong with it is told when it is built itself."""
        if laid := self._laid.get(component.name) or self._shown.get(component.name):
            return laid
        if component.name in self._unfinished:
            raise Fault(f"{component.title} would show a picture of itself", "show a card of another deck")
        self._shown[component.name] = self._memo.record(lambda: self._lay_out(component)).value
        return self._shown[component.name]

    def _card_picture(self, name: str, place: Place) -> Frame:
        from printkit.layout.cards.pictures import CardPictures

        return CardPictures(self.resources, self._to_show).picture(name, place)

    def _artists(self, more: Iterable[Remark[Any]] = ()) -> list[str]:
        return self.resources.art.icons.authors({*DrawnIcon.among(self.remarks), *DrawnIcon.among(more)})

    def _credits(self, title: str) -> str:
        credits = self._game.facts["credits"]
        say = self._game.edition.own_words.say
        assert isinstance(credits, dict)
        lines = []
        if credits["designer"]:
            lines.append(say("Designed by {{ name }}.", name=credits["designer"]))
        if credits["source"]:
            lines.append(say("Source: {{ source }}", source=in_print(credits["source"])))
        for paragraph in as_paragraphs(credits["notes"]):
            lines.append("".join(span.text for span in paragraph.spans))
        if artists := ", ".join(self._artists()):
            lines.append(say("Icons by {{ artists }}, from game-icons.net, under CC BY 3.0.", artists=artists))
        if not any(lines):
            return ""
        return "\n".join([title, *filter(None, lines)])


def _spoils_a_page(problem: Problem) -> bool:
    """Tell whether a problem is reason to give up the game's colours and fonts. A lack of bold or italic is not."""
    return problem.severity != "note" and problem.topic != "missing style"
