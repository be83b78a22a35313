"""A sheet, table or booklet: its body, flowed over as many pages as it takes, between any covers."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from printkit.base.frames import Frame
from printkit.base.limits import MOST_PAGES
from printkit.base.problems import Fault, Problems
from printkit.base.sizes import Size
from printkit.content.expressions.scope import Scope
from printkit.layout.binding import BoundTemplate
from printkit.layout.boxes.box import Box
from printkit.layout.boxes.box_layout import SCALE_STEPS, BoxLayout
from printkit.layout.boxes.surface import Side, Surface
from printkit.layout.boxes.tree import Tree
from printkit.layout.documents.page_numbers import References
from printkit.layout.kinds.bookmark import BookmarkBox, BookmarkLayout
from printkit.layout.kinds.parts import BodyLayout
from printkit.layout.misfits import Drawing, Misfits

_THIN_BOOK = 32  # pages; one that is no longer is set a little smaller, if that saves it from spare pages
_TIGHTEST = 0.88
_SHORT_PAGE = 1 / 3


class Paging(NamedTuple):
    size: Size
    bleed: float
    safe_zone: float
    most_pages: int = MOST_PAGES  # text that may shrink does so if that brings it down to these
    multiple: int = 1  # of pages, where sheets are folded
    opens_from_right: bool = False
    is_from_a_screen: bool = False  # as Markdown is, whose author set no widths and chose no resolution
    is_for_a_press: bool = False


class _Flowed(NamedTuple):
    parts: list[BoxLayout | None]  # the body's share of each page; None leaves a page empty
    scale: float


class _DrawnPage(NamedTuple):
    surface: Surface
    box: Box  # the cover, or the whole body


class DocumentLayout:
    def __init__(self, template: BoundTemplate, tree: Tree, paging: Paging, problems: Problems) -> None:
        self._template = template
        self._tree = tree
        self._paging = paging
        self._misfits = Misfits(template.library, problems)

    def pages(self, scope: Scope, given: Mapping[str, object], title: str, references: References) -> tuple[Frame, ...]:
        def bound(section: str) -> Box | None:
            if not self._template.has(section):
                return None
            box = self._template.bind(section, scope, given)
            if box.kind in ("column", "nothing") and not box.children:
                return None
            return references.with_page_numbers(box)

        self._page_box = self._template.pages(scope, given)
        self._rooms: dict[int, tuple[float, float]] = {}
        front = bound("cover")
        back = bound("back_cover")
        spare = bound("spare")
        body = self._body(references.with_page_numbers(self._template.bind("body", scope, given)))
        frames = []
        for number, (surface, box) in enumerate(self._drawn_pages(front, body, spare, back), 1):
            subject = f"page {number} of {title}"
            if self._paging.is_from_a_screen:
                self._misfits.report_screen_pictures(surface.side, self._paging.is_for_a_press)
            self._misfits.report(Drawing(surface.side, box, subject, self._template.place, page=number))
            frames.append(references.on_page(surface.frame(), surface.side, number))
        return tuple(frames)

    def _body(self, box: Box) -> BoxLayout:
        if self._paging.is_from_a_screen:
            from printkit.layout.documents.too_wide import giving_way

            box = giving_way(box)
        return self._tree.layout(box)

    def _drawn_pages(self, front: Box | None, body: BoxLayout, spare: Box | None, back: Box | None) -> list[_DrawnPage]:
        self._first = 2 if front else 1  # the number of the body's first page
        covers = len([cover for cover in (front, back) if cover])
        multiple = self._paging.multiple
        if back:
            multiple = max(multiple, 2)

        # 1. Flow the body over its pages, smaller if that keeps it within its limit or saves spare pages.
        parts, scale = self._fitted(body, self._flowed(body, 1.0), self._paging.most_pages - covers)
        if spare and scale == 1 and len(parts) <= _THIN_BOOK:
            parts, scale = self._tightened(body, parts, (covers + len(parts)) % multiple)
        chapters = list(_chapters(parts))

        # 2. Add pages to make up whole sheets.
        if back or spare:
            filler = self._tree.layout(spare) if spare else None
            lacking = -(covers + len(parts)) % multiple
            parts += [filler] * lacking
            chapters += [""] * lacking

        # 3. Draw them, between the covers.
        drawn = []
        if front:
            drawn.append(self._cover(front))
        for part, chapter in zip(parts, chapters, strict=True):
            page = self._page(len(drawn) + 1, covers + len(parts), chapter)
            if slot := _body_slot(page):
                slot.part = part
                slot.scale = scale
            drawn.append(_DrawnPage(self._placed(page), body.box))
        if back:
            drawn.append(self._cover(back))
        return drawn

    def _fitted(self, body: BoxLayout, parts: list[BoxLayout | None], most_pages: int, least: float = 0.0) -> _Flowed:
        """Shrink the body to `most_pages`, if the `least` scale would do it. `parts` are its pages at full size."""
        if len(parts) > most_pages > 0 and body.shrinks and len(self._flowed(body, least)) <= most_pages:
            for step in reversed(range(SCALE_STEPS)):
                scale = step / SCALE_STEPS
                fewer = self._flowed(body, scale)
                if len(fewer) <= most_pages:
                    return _Flowed(fewer, scale)
        return _Flowed(parts, 1.0)

    def _tightened(self, body: BoxLayout, parts: list[BoxLayout | None], over: int) -> _Flowed:
        """Shrink a little, to lose the pages that run `over` whole sheets, and then a last page of a few lines."""
        tight = self._fitted(body, parts, len(parts) - over, _TIGHTEST)
        width, height = self._room(self._first + len(tight.parts) - 1)
        last = tight.parts[-1]
        if last and last.height(width, tight.scale) < height * _SHORT_PAGE:
            tighter = self._fitted(body, parts, len(tight.parts) - 1, _TIGHTEST)
            if tighter.scale < 1:
                return tighter
        return tight

    def _flowed(self, body: BoxLayout, scale: float) -> list[BoxLayout | None]:
        parts: list[BoxLayout | None] = []
        rest: BoxLayout | None = body
        while rest:
            if len(parts) >= MOST_PAGES:
                raise Fault(f"this takes more than {MOST_PAGES} pages", "split it into several files")
            width, height = self._room(len(parts) + self._first)
            if not (rest.breaks or rest.outgrows(width, height, scale)):
                return [*parts, rest]
            head, rest = rest.split(width, height, scale, insist=True)
            if head:
                parts.append(head)
        return parts or [None]

    def _room(self, number: int) -> tuple[float, float]:
        """Return the width and the height that this page gives the body, which is found by drawing it empty."""
        if number not in self._rooms:
            page = self._page(number, number, "")
            self._placed(page)
            slot = _body_slot(page)
            if slot is None or slot.room is None:
                raise Fault("this template's page has no place for the body", 'add a box "slot: true" to its page')
            self._rooms[number] = slot.room
        return self._rooms[number]

    def _page(self, number: int, count: int, chapter: str) -> BoxLayout:
        is_left = (number % 2 == 0) != self._paging.opens_from_right
        facts = {"number": number, "count": count, "chapter": chapter, "is_left": is_left}
        return self._tree.layout(self._page_box(facts))

    def _cover(self, box: Box) -> _DrawnPage:
        return _DrawnPage(self._placed(self._tree.layout(box, parent="stack")), box)

    def _placed(self, page: BoxLayout) -> Surface:
        paging = self._paging
        size = paging.size
        surface = Surface(Side(size.width, size.height, paging.bleed, paging.safe_zone, links=[]))
        page.place(surface, 0.0, 0.0, size.width, size.height, 1.0)
        return surface


def _body_slot(page: BoxLayout) -> BodyLayout | None:
    return next((layout for layout in page.walk() if isinstance(layout, BodyLayout)), None)


def _chapters(parts: Sequence[BoxLayout | None]) -> Iterator[str]:
    """Yield each page's running head: the first of the book's highest headings on it, or else the last before it."""
    by_page = [_headings(part) for part in parts]
    highest = min((heading.level for heading in chain.from_iterable(by_page)), default=1)
    current = ""
    for headings in by_page:
        titles = [heading.title for heading in headings if heading.level == highest] or [current]
        yield titles[0]
        current = titles[-1]


def _headings(part: BoxLayout | None) -> list[BookmarkBox]:
    if part is None:
        return []
    bookmarks = [layout.bookmark for layout in part.walk() if isinstance(layout, BookmarkLayout)]
    return [bookmark for bookmark in bookmarks if bookmark.title]
