"""Which of a vendor's products a component can be."""

from collections.abc import Sequence

from printkit.base.sizes import Size
from printkit.impose.stacks import size_misfit
from printkit.layout.articles import Solid, VendorProduct
from printkit.layout.kit import Part

_SLACK = {"rectangle": 0.3, "circle": 0.3, "hexagon": 3.0}  # points; a vendor rounds a hexagon's height
_SHAPE_WORDS = {"rectangle": "", "circle": "round ", "hexagon": "hexagonal "}


def product_for(part: Part, products: Sequence[VendorProduct]) -> VendorProduct | None:
    """Find the first product that the part fits."""
    for product in _products_like(part, products):
        if _fits(part, product):
            return product
    return None


def why_no_product(part: Part, products: Sequence[VendorProduct], vendor: str) -> str:
    """Say why a vendor cannot make a part, and name the nearest product."""
    things = _SHAPE_WORDS[part.shape] + part.article.plural
    alike = _products_like(part, products)
    if not alike:
        return f"{vendor} does not make {things}"
    if solid := part.solid:
        box = min(alike, key=lambda product: _box_misfit(solid, product))
        return f"{vendor} has no {part.article.noun} that suits this deck; the nearest is its {box.name}"
    nearest = min(alike, key=lambda product: size_misfit(part.size, product.size))
    if nearest.most_pages and size_misfit(part.size, nearest.size) < _SLACK["rectangle"]:
        return f"{vendor}'s {nearest.name} has at most {nearest.most_pages} pages"
    return f"{vendor} has no {part.size.label} {things}; the nearest is its {nearest.name}, {nearest.size.label}"


def _products_like(part: Part, products: Sequence[VendorProduct]) -> list[VendorProduct]:
    alike = [product for product in products if product.article == part.article]
    if part.solid:
        return alike
    return [product for product in alike if product.shape == part.shape]


def _fits(part: Part, product: VendorProduct) -> bool:
    if part.solid:
        return product.solid == part.solid
    if not part.is_deck and product.most_pages and len(part.pages) > product.most_pages:
        return False
    return size_misfit(part.size, product.size) < max(_SLACK[part.shape], part.article.slack)


def _box_misfit(solid: Solid, product: VendorProduct) -> float:
    """Measure how far two boxes differ. Their fronts count for more than their depths."""
    return size_misfit(Size(solid.width, solid.height), product.size) + abs(product.depth - solid.depth) / 10
