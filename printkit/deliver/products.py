"""A vendor's products, and which of them a component can be."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from printkit.base.sizes import PieceShape, Size
from printkit.base.units import MM
from printkit.content.components.net import Net
from printkit.content.model import BoxComponent, Component
from printkit.layout.kit import Deck, Document, Part, TuckBox

PRODUCT_KINDS = ("cards", "tokens", "sheet", "booklet", "box")
_SLACK = {"rectangle": 0.3, "circle": 0.3, "hexagon": 3.0}  # points; a vendor rounds a hexagon's height
_TOKEN_SLACK = 0.5 * MM  # so that 25 mm is an inch
_SNUG = 2 * MM  # a vendor's box may lack the clearance that ours has
_LOOSE = 6 * MM


class VendorProduct(NamedTuple):
    """For a box, `size` is its front, whose corner lies at `left` and `top` on the canvas."""

    name: str
    kind: str
    size: Size
    shape: PieceShape = "rectangle"
    canvas: Size | None = None  # where the picture is not the size plus the bleed
    most_pages: int | None = None
    depth: float = 0.0
    left: float = 0.0
    top: float = 0.0

    @property
    def net(self) -> Net:
        return Net(self.size.width, self.size.height, self.depth)

    @property
    def overruns_canvas(self) -> bool:
        right, bottom = self.size[:2]
        if self.kind == "box":  # a side, the front, a side and the back
            right = self.left + 2 * right + self.depth
            bottom = self.top + bottom
        return bool(
            self.canvas and (right > self.canvas.width or bottom > self.canvas.height or self.left < self.depth)
        )


def shape_of(part: Part) -> PieceShape:
    return part.shape if isinstance(part, Deck) else "rectangle"


def product_for(part: Part, products: Sequence[VendorProduct]) -> VendorProduct | None:
    if isinstance(part, TuckBox):
        return next((one for one in products if one.kind == "box" and one.net == part.net), None)
    slack = max(_SLACK[shape_of(part)], _TOKEN_SLACK * (part.kind == "tokens"))
    pages = len(part.pages) if isinstance(part, Document) else 0
    fitting = (one for one in _like(part, products) if _misfit(part.size, one.size) < slack)
    return next((one for one in fitting if pages <= (one.most_pages or pages)), None)


def why_no_product(part: Part, products: Sequence[VendorProduct], vendor: str) -> str:
    """It names the nearest."""
    shape = {"circle": "round ", "hexagon": "hexagonal ", "rectangle": ""}[shape_of(part)]
    noun = shape + {"box": "tuck boxes", "sheet": "sheets", "booklet": "booklets"}.get(part.kind, part.kind)
    like = _like(part, products)
    if not like:
        return f"{vendor} does not make {noun}"
    if isinstance(part, TuckBox):
        face = Size(part.net.width, part.net.height)
        depth = part.net.depth
        box = min(like, key=lambda one: _misfit(face, one.size) + abs(one.depth - depth) / 10)
        return f"{vendor} has no tuck box that suits this deck; the nearest is its {box.name}"
    nearest = min(like, key=lambda one: _misfit(part.size, one.size))
    if nearest.most_pages and _misfit(part.size, nearest.size) < _SLACK["rectangle"]:
        return f"{vendor}'s {nearest.name} has at most {nearest.most_pages} pages"
    return f"{vendor} has no {part.size.label} {noun}; the nearest is its {nearest.name}, {nearest.size.label}"


def at_product_size(component: Component, products: Sequence[VendorProduct]) -> Component | None:
    """A component whose size its designer left open, at the size that the vendor makes."""
    if isinstance(component, BoxComponent):
        boxes = [one.net for one in products if one.kind == "box" and _holds(one.net, component.net)]
        net = min(boxes, key=lambda one: one.depth, default=None)
        return replace(component, net=net, size=Size(*net.size)) if net else None
    kind = "booklet" if component.booklet else "sheet"
    product = next((one for one in products if one.kind == kind), None)
    if component.size or not product:
        return None
    # A limit on pages was set for the paper, not for a vendor's smaller booklet.
    return replace(component, size=product.size, max_pages=None if component.booklet else component.max_pages)


def _like(part: Part, products: Sequence[VendorProduct]) -> list[VendorProduct]:
    return [one for one in products if one.kind == part.kind and one.shape == shape_of(part)]


def _misfit(one: Size, other: Size) -> float:
    return max(abs(a - b) for a, b in zip(sorted(one[:2]), sorted(other[:2]), strict=True))


def _holds(box: Net, wanted: Net) -> bool:
    spare = box.width - wanted.width, box.height - wanted.height
    return box.depth >= wanted.depth and all(-_SNUG <= room <= _LOOSE for room in spare)
