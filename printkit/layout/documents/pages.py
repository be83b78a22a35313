"""A sheet, table or booklet: its body, flowed over as many pages as it takes, between any covers."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, repeat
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
from printkit.layout.kinds.bookmark import BookmarkLayout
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


class DocumentLayout:
    def __init__(self, template: BoundTemplate, tree: Tree, paging: Paging, problems: Problems) -> None:
        self._template = template
        self._tree = tree
        self._paging = paging
        self._misfits = Misfits(template.library, problems)

    def pages(self, scope: Scope, given: Mapping[str, object], title: str, references: References) -> tuple[Frame, ...]:
        def bound(section: str) -> list[Box]:
            box = self._template.bind(section, scope, given) if self._template.has(section) else None
            is_empty = box is None or (box.kind in ("column", "nothing") and not box.children)
            return [references.with_page_numbers(box)] if box and not is_empty else []

        self._page_box = self._template.pages(scope, given)
        self._rooms: dict[int, tuple[float, float]] = {}
        front = bound("cover")
        back = bound("back_cover")
        spare = bound("spare")
        body = self._tree.layout(references.with_page_numbers(self._template.bind("body", scope, given)))
        self._first = len(front) + 1
        covers = len(front) + len(back)
        multiple = max(self._paging.multiple, 2 if back else 1)
        scale, parts = self._fitted(body, self._flowed(body, 1.0), self._paging.most_pages - covers)
        if spare and scale == 1 and len(parts) <= _THIN_BOOK:
            scale, parts = self._tightened(body, parts, (covers + len(parts)) % multiple)
        chapters = list(_chapters(parts))
        if back or spare:
            parts += [self._tree.layout(spare[0]) if spare else None] * (-(covers + len(parts)) % multiple)
        count = len(front) + len(parts) + len(back)
        inside = (
            (self._draw(part, scale, number, count, chapter)[0], body.box)
            for number, (part, chapter) in enumerate(zip(parts, chain(chapters, repeat("")), strict=False), self._first)
        )
        pages = []
        for number, (surface, box) in enumerate([*map(self._cover, front), *inside, *map(self._cover, back)], 1):
            subject = f"page {number} of {title}"
            self._misfits.report(Drawing(surface.side, box, subject, self._template.place, page=number))
            pages.append(references.on_page(surface.frame(), surface.side, number))
        return tuple(pages)

    def _fitted(
        self, body: BoxLayout, parts: list[BoxLayout | None], most_pages: int, least: float = 0.0
    ) -> tuple[float, list[BoxLayout | None]]:
        """`parts` are the pages at full size."""
        if len(parts) > most_pages > 0 and body.shrinks and len(self._flowed(body, least)) <= most_pages:
            for step in range(SCALE_STEPS - 1, -1, -1):
                if len(fewer := self._flowed(body, step / SCALE_STEPS)) <= most_pages:
                    return step / SCALE_STEPS, fewer
        return 1.0, parts

    def _tightened(
        self, body: BoxLayout, parts: list[BoxLayout | None], over: int
    ) -> tuple[float, list[BoxLayout | None]]:
        """Without the pages that run `over` a whole number of sheets, or else without a last page of a few lines."""
        scale, fewer = self._fitted(body, parts, len(parts) - over, _TIGHTEST)
        width, height = self._room(self._first + len(fewer) - 1)
        if fewer[-1] and fewer[-1].height(width, scale) < height * _SHORT_PAGE:
            tighter, fewest = self._fitted(body, parts, len(fewer) - 1, _TIGHTEST)
            return (tighter, fewest) if tighter < 1 else (scale, fewer)
        return scale, fewer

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
            parts += filter(None, [head])
        return parts or [None]

    def _room(self, number: int) -> tuple[float, float]:
        if number not in self._rooms:
            room = self._draw(None, 1.0, number, number, "")[1]
            if room is None:
                raise Fault("this template's page has no place for the body", 'add a box "slot: true" to its page')
            self._rooms[number] = room
        return self._rooms[number]

    def _draw(
        self, part: BoxLayout | None, scale: float, number: int, count: int, chapter: str
    ) -> tuple[Surface, tuple[float, float] | None]:
        """The page, and the room that it gave the body."""
        facts = {
            "number": number,
            "count": count,
            "chapter": chapter,
            "is_left": (number % 2 == 0) != self._paging.opens_from_right,
        }
        page = self._tree.layout(self._page_box(facts))
        body = next((node for node in page.walk() if isinstance(node, BodyLayout)), None)
        if body:
            body.part = part
            body.scale = scale
        return self._placed(page), body.room if body else None

    def _cover(self, box: Box) -> tuple[Surface, Box]:
        return self._placed(self._tree.layout(box, parent="stack")), box

    def _placed(self, page: BoxLayout) -> Surface:
        size, bleed, safe_zone, *_ = self._paging
        surface = Surface(Side(size.width, size.height, bleed, safe_zone, links=[]))
        page.place(surface, 0.0, 0.0, size.width, size.height, 1.0)
        return surface


def _chapters(parts: Sequence[BoxLayout | None]) -> Iterator[str]:
    """For each page's running head: the first of the book's highest headings that is on it, or else the last before."""
    marks = [[one.bookmark for one in part.walk() if isinstance(one, BookmarkLayout)] if part else [] for part in parts]
    highest = min((mark.level for own in marks for mark in own if mark.title), default=1)
    current = ""
    for own in marks:
        titles = [mark.title for mark in own if mark.title and mark.level == highest] or [current]
        yield titles[0]
        current = titles[-1]
