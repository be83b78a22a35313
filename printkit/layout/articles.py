"""What components are made as. It is all that delivery knows of their kinds."""

from typing import Literal, NamedTuple

from printkit.base.geometry import Outline, Rect
from printkit.base.sizes import PieceShape, Size


class Article(NamedTuple):
    """A thing that can be printed: cards, a booklet, a tuck box. The words for a shop are printkit's own words."""

    name: str  # in a manifest, and as the kind of a vendor's product
    noun: str
    plural: str
    stock: str  # for a shop
    family: Literal["cards", "tokens", "documents"] = "documents"  # what a target's `makes` must list
    page_order: str = "pages in reading order"  # for a shop
    is_stiff: bool = False  # at home it goes on card, and not on paper
    is_bound: bool = False  # its pages lie back to back, on sheets of four
    is_box: bool = False  # a vendor's has a depth, and a place on a canvas
    is_shuffled: bool = False  # a virtual table makes a deck of it, and not tiles
    has_round_corners: bool = False
    has_stock_sizes: bool = False  # vendors make a few rectangles, of which --size can choose one
    repeats_front: bool = False  # where a back is needed, and it has none
    slack: float = 0.0  # by which its size may differ from a vendor's
    why_not_virtual: str = ""  # if a virtual table leaves it out


class Die(NamedTuple):
    """Where a net is cut, folded and glued. The first closed path of `cuts` is its outline."""

    cuts: Outline
    folds: Outline
    glue: Rect


class Solid(NamedTuple):
    """A folded box, measured from fold to fold."""

    width: float
    height: float
    depth: float


class VendorProduct(NamedTuple):
    """For a box, `size` is its front, whose corner lies at `left` and `top` on the canvas."""

    name: str
    article: Article
    size: Size
    shape: PieceShape = "rectangle"
    canvas: Size | None = None  # where the picture is not the size plus the bleed
    most_pages: int | None = None
    depth: float = 0.0
    left: float = 0.0
    top: float = 0.0

    @property
    def solid(self) -> Solid:
        return Solid(self.size.width, self.size.height, self.depth)

    @property
    def overruns_canvas(self) -> bool:
        if self.canvas is None:
            return False
        right = self.size.width
        bottom = self.size.height
        if self.article.is_box:  # a side, the front, a side and the back
            right = self.left + 2 * right + self.depth
            bottom += self.top
        return right > self.canvas.width or bottom > self.canvas.height or self.left < self.depth
