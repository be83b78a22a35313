"""A sheet, table or booklet: its body, flowed over as many pages as it takes."""

from collections.abc import Mapping

from printkit.base.frames import Frame
from printkit.base.limits import MOST_PAGES
from printkit.base.problems import Fault, Problems
from printkit.base.sizes import Size
from printkit.content.expressions.compiler import Scope
from printkit.layout.binding import BoundTemplate
from printkit.layout.boxes.box_layout import SCALE_STEPS, BoxLayout
from printkit.layout.boxes.surface import TOLERANCE, Side, Surface
from printkit.layout.boxes.tree import Tree
from printkit.layout.kinds.parts import BodyLayout
from printkit.layout.misfits import Drawing, Misfits


class DocumentLayout:
    def __init__(
        self, template: BoundTemplate, tree: Tree, size: Size, bleed: float, safe_zone: float, problems: Problems
    ) -> None:
        self._template = template
        self._tree = tree
        self._size, self._bleed, self._safe_zone = size, bleed, safe_zone
        self._misfits = Misfits(template.library, problems)

    def pages(
        self, scope: Scope, given: Mapping[str, object], title: str, most_pages: int = MOST_PAGES
    ) -> tuple[Frame, ...]:
        """Text that may shrink does so if that brings it down to `most_pages`."""
        self._page_box = self._template.pages(scope, given)
        self._rooms: dict[int, tuple[float, float]] = {}
        body = self._tree.layout(self._template.bind("body", scope, given))
        scale, parts = 1.0, self._flowed(body, 1.0)
        if len(parts) > most_pages and body.shrinks and len(self._flowed(body, 0.0)) <= most_pages:
            for step in range(SCALE_STEPS - 1, -1, -1):
                scale = step / SCALE_STEPS
                if len(parts := self._flowed(body, scale)) <= most_pages:
                    break
        pages = []
        for number, part in enumerate(parts, 1):
            surface, _ = self._draw(number, len(parts), part, scale)
            self._misfits.report(Drawing(surface.side, body.box, f"page {number} of {title}", self._template.place))
            pages.append(surface.frame())
        return tuple(pages)

    def _flowed(self, body: BoxLayout, scale: float) -> list[BoxLayout | None]:
        parts: list[BoxLayout | None] = []
        rest: BoxLayout | None = body
        while rest:
            if len(parts) >= MOST_PAGES:
                raise Fault(f"this takes more than {MOST_PAGES} pages", "split it into several files")
            width, height = self._room(len(parts) + 1)
            if not rest.breaks and rest.height(width, scale) <= height + TOLERANCE:
                return [*parts, rest]
            head, rest = rest.split(width, height, scale, insist=True)
            parts += filter(None, [head])
        return parts or [None]

    def _room(self, number: int) -> tuple[float, float]:
        if number not in self._rooms:
            room = self._draw(number, number, None, 1.0)[1]
            if room is None:
                raise Fault("this template's page has no place for the body", 'add a box "slot: true" to its page')
            self._rooms[number] = room
        return self._rooms[number]

    def _draw(
        self, number: int, count: int, part: BoxLayout | None, scale: float
    ) -> tuple[Surface, tuple[float, float] | None]:
        """The page, and the room that it gave the body."""
        page = self._tree.layout(self._page_box(number, count))
        body = next((node for node in page.walk() if isinstance(node, BodyLayout)), None)
        if body:
            body.part, body.scale = part, scale
        surface = Surface(Side(self._size.width, self._size.height, self._bleed, self._safe_zone))
        page.place(surface, 0.0, 0.0, self._size.width, self._size.height, 1.0)
        return surface, body.room if body else None
