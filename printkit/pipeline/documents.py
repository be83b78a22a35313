"""Sheets, booklets and a target's own pages, laid out until their page numbers and credits are settled."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from printkit.base.counts import plural
from printkit.base.frames import Frame
from printkit.base.limits import MOST_PAGES
from printkit.base.memo import Recorded
from printkit.base.passes import settle
from printkit.base.reads import Remark, Watched
from printkit.base.sizes import Size
from printkit.components.documents import SHEET
from printkit.content.expressions.scope import Scope
from printkit.content.model import Component
from printkit.content.records import Records
from printkit.deliver.job import Job
from printkit.deliver.layouts import layout_of
from printkit.layout.articles import Article
from printkit.layout.binding import BoundTemplate, ComponentBinder
from printkit.layout.boxes.tree import Tree
from printkit.layout.cards.pictures import parts_of
from printkit.layout.documents.page_numbers import ICON_ARTISTS, PAGE_NUMBERS, References, Whereabouts
from printkit.layout.documents.pages import DocumentLayout, Paging
from printkit.layout.kit import Document
from printkit.layout.resources import Resources
from printkit.source.nodes import Scalar
from printkit.template.theme import Theme


class _KnownLate(NamedTuple):
    """What a document may print, though it is known only once the document has been laid out."""

    artists: list[str]
    whereabouts: Whereabouts


class Paginator:
    def __init__(self, resources: Resources, job: Job, artists: Callable[[Iterable[Remark[Any]]], list[str]]) -> None:
        """`artists` names who drew the icons so far, with those among the remarks that it is given."""
        self._resources = resources
        self._game = resources.game
        self._problems = resources.problems
        self._job = job
        self._artists = artists

    def document(self, component: Component, article: Article) -> Document:
        job = self._job
        mark = self._problems.reports
        size = self._size(component, article)
        binder = ComponentBinder(self._resources, component, size, job.safe_zone)
        limit = component.max_pages
        most_pages = int(float(limit.text)) if limit else MOST_PAGES
        from_right = self._game.edition.language.is_right_to_left
        is_folded = article.is_bound and (job.booklet or layout_of(job.target).binds_booklets)
        multiple = 4 if is_folded else 1
        paging = Paging(size, job.bleed, job.safe_zone, most_pages, multiple, from_right)
        if component.markdown:
            paging = paging._replace(is_from_a_screen=True, is_for_a_press=job.target.layout != "sheets")
        layout = self._layout(binder.template(), binder.theme, paging)
        pages = self._pages(layout, binder.scope, binder.given, component.title)
        if limit and len(pages) > most_pages and not self._is_halved(component, article):
            taken = f"{plural(len(pages), 'page')} at {size.label}"
            message = f"{component.title} takes {taken}, but max_pages is {most_pages}"
            self._problems.error(limit.place, message, "shorten it, or allow more pages")
        return Document(
            name=component.name,
            title=component.title,
            article=article,
            size=size,
            bleed=job.bleed,
            pages=pages,
            copies=self._game.counts[component.name],
            place=component.place,
            problems=self._problems.since(mark),
            opens_from_right=from_right,
        )

    def _is_halved(self, component: Component, article: Article) -> bool:
        """Tell whether its pages are halves of the paper, which is then folded."""
        return article.is_bound and self._job.booklet and component.size is None

    def _size(self, component: Component, article: Article) -> Size:
        paper = self._job.paper
        size = component.size or paper
        if self._is_halved(component, article):
            size = Size(paper.height / 2, paper.width, metric=paper.metric)
        if component.landscape:
            return size.oriented(landscape=True)
        return size

    def own_pages(self, name: str, variables: Mapping[str, object], theme: Theme) -> Document:
        """Lay out a template that belongs to the target, and to no component."""
        game = self._game
        job = self._job
        title = f"the {name.replace('-', ' ')}"
        nothing = Records()
        nothing.facts = {"name": name, "title": game.facts["title"], "subtitle": None, "booklet": False}
        template = BoundTemplate(self._resources, theme, Scalar(name, game.place), job.paper, job.safe_zone)
        scope = game.scope.inner({"component": nothing, **variables})
        mark = self._problems.reports
        layout = self._layout(template, theme, Paging(job.paper, job.bleed, job.safe_zone))
        pages = self._pages(layout, scope, {}, title)
        return Document(name, title, SHEET, job.paper, job.bleed, pages, 1, game.place, self._problems.since(mark))

    def _layout(self, template: BoundTemplate, theme: Theme, paging: Paging) -> DocumentLayout:
        tree = Tree(theme, self._resources.fonts, self._resources.context)
        return DocumentLayout(template, tree, paging, self._problems)

    def _pages(
        self, layout: DocumentLayout, scope: Scope, given: Mapping[str, object], title: str
    ) -> tuple[Frame, ...]:
        """Lay the pages out with a guess at what is known late, until the result agrees with the guess."""
        context = self._resources.context
        memo = context.memo
        name = scope["component"].facts["name"]

        def attempt(guess: _KnownLate) -> tuple[Recorded[tuple[Frame, ...]], _KnownLate]:
            references = References(name, guess.whereabouts, context.log, (title, self._game.title), self._game.folder)
            book = guess.whereabouts.scope(self._game.edition.language) | {"book_parts": parts_of(self._game, name)}
            late = scope.with_defaults(book)
            late[ICON_ARTISTS.name] = Watched(guess.artists, ICON_ARTISTS)
            laid = memo.record(lambda: layout.pages(late, given, title, references))
            found = memo.record(lambda: references.finish(len(laid.value), self._problems))
            if ICON_ARTISTS in laid.reads:  # its own icons may add artists to those that it credits
                guess = guess._replace(artists=self._artists(laid.remarks))
            if PAGE_NUMBERS in laid.reads:
                guess = guess._replace(whereabouts=found.value)
            return laid._replace(problems=laid.problems + found.problems), guess

        first = _KnownLate(self._artists(()), Whereabouts())
        return memo.replay(settle(first, attempt, f"the page numbers and credits in {title}"))
