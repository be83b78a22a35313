"""The ways to lay out a component that a run lends to its kind: kept between readings, or shared among cores."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from printkit.base.cores import core_count
from printkit.base.frames import Frame
from printkit.base.reads import Remark
from printkit.checks.sides.judge import DeckJudge, Judge
from printkit.checks.sides.verdicts import Verdicts
from printkit.content.model import Component
from printkit.deliver.job import Job
from printkit.deliver.layouts import layout_of
from printkit.layout.articles import Article
from printkit.layout.cards.decks import lay_out_deck
from printkit.layout.cards.large_decks import Sharing, spawned_share
from printkit.layout.cards.sides import CardLayout
from printkit.layout.kit import Deck, Document, Part
from printkit.layout.resources import Resources
from printkit.template.theme import Theme

if TYPE_CHECKING:
    from printkit.pipeline.documents import Paginator

# Is given a deck's name and two indexes, and lays out the batches between them in a process that has read nothing.
SpawnedWork = Callable[[str, int, int], list[bytes]]


class KitWorkshop:
    """The `Workshop` that a kind of component is given. That protocol says what its methods do."""

    def __init__(
        self,
        resources: Resources,
        job: Job,
        laid: Callable[[Component], Part | None],
        artists: Callable[[Iterable[Remark[Any]]], list[str]],
        spawned_work: SpawnedWork | None,
    ) -> None:
        self.resources = resources
        self.bleed = job.bleed
        self.safe_zone = job.safe_zone
        self._job = job
        self._laid = laid
        self._artists = artists
        self._spawned_work = spawned_work
        self._memo = resources.context.memo
        self.judge = Judge()
        self._verdicts = Verdicts(resources.library.built_in, resources.problems, self.judge)
        self.backs: dict[str, Frame] = {}  # by their fingerprints
        self._keeper = None
        if self._memo.keeps:
            from printkit.pipeline.kept_layouts import LayoutKeeper

            self._keeper = LayoutKeeper(resources, job, self.judge)
            resources.traced = self._keeper.traced

    def laid(self, component: Component) -> Part | None:
        return self._laid(component)

    def deck(self, component: Component, article: Article) -> Deck:
        if self._keeper:
            layout = self._keeper.cards(component, self.backs)
            sharing = None
        else:
            layout = self._card_layout(component)
            sharing = self._sharing(component)
        deck = self._memo.replay(lay_out_deck(self.resources, component, article, layout, sharing))
        return self._verdicts.on_deck(deck, component)

    def share(self, deck: Component, start: int, end: int) -> list[bytes]:
        """Lay out a spawned worker's part of a deck."""
        return spawned_share(deck.records, self._card_layout(deck), DeckJudge(self.judge, deck.shape), start, end)

    def _card_layout(self, deck: Component) -> CardLayout:
        return CardLayout(self.resources, deck, self.bleed, self.safe_zone, self.backs)

    @property
    def shares_cores(self) -> bool:
        target = self._job.target
        return self._keeper is None and layout_of(target).shares_cores(target)

    def _sharing(self, deck: Component) -> Sharing:
        cores = core_count() if self.shares_cores else 1
        spawned_work = partial(self._spawned_work, deck.name) if self._spawned_work else None
        return Sharing(cores, DeckJudge(self.judge, deck.shape), spawned_work, self.meanwhile)

    def meanwhile(self) -> None:
        """Load the PDF writer. It is slow to load, so this is best done while workers keep the other cores busy."""
        import_module("printkit.export.pdf")

    def document(self, component: Component, article: Article) -> Document:
        def lay_out() -> Document:
            return self.judged(self._paginator.document(component, article))

        if self._keeper is None:
            return lay_out()
        from printkit.layout.cards.pictures import parts_of

        artists = self._artists(())
        parts = parts_of(self.resources.game, component.name)
        return self._memo.replay(self._keeper.document(component, (artists, parts), lay_out))

    def own_pages(self, name: str, variables: Mapping[str, object], theme: Theme) -> Document:
        return self.judged(self._paginator.own_pages(name, variables, theme))

    def judged(self, document: Document) -> Document:
        return self._verdicts.on_document(document)

    @cached_property
    def _paginator(self) -> "Paginator":
        from printkit.pipeline.documents import Paginator  # a deck of plain cards loads nothing of documents

        return Paginator(self.resources, self._job, self._artists)
