"""What the kinds share whose entries flow through the pages of a sheet or a booklet."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.base.sizes import CARD_SIZES, PAPER_SIZES, PieceShape, Size, parse_size
from printkit.components.kind import PrintedKind, Workshop
from printkit.content.components.kind import OwnKey
from printkit.content.keys import Keys
from printkit.content.model import Component
from printkit.layout.articles import Article, VendorProduct
from printkit.layout.kit import Part

SHEET = Article("sheet", "sheet", "sheets", stock="120 g/m² (80 lb text) uncoated")
BOOKLET = Article("booklet", "booklet", "booklets", stock=SHEET.stock, is_bound=True)
SHEET_KEYS = {
    "booklet": OwnKey("Whether it is a booklet, to be folded or bound.", control=None),
    "contents": OwnKey("Whether it lists its headings, with their pages.", control=None),
    "landscape": OwnKey("Whether the paper is turned sideways.", control=None),
    "max_pages": OwnKey("The most pages that it may take.", control=None),
}


class DocumentKind(PrintedKind):
    own_keys = SHEET_KEYS
    articles = (SHEET, BOOKLET)

    def read_size(self, keys: Keys, shape: PieceShape, card_size: Size | None) -> Size | None:
        return keys.parsed("size", lambda text: parse_size(text, PAPER_SIZES | CARD_SIZES), None)

    def article_of(self, component: Component) -> Article:
        return BOOKLET if component.booklet else SHEET

    def at_product_size(self, component: Component, products: Sequence[VendorProduct]) -> Component | None:
        article = self.article_of(component)
        product = next((product for product in products if product.article == article), None)
        if component.size or product is None:
            return None
        if article.is_bound:  # a limit on pages was set for the paper, not for a vendor's smaller booklet
            component = replace(component, max_pages=None)
        return replace(component, size=product.size)

    def lay_out(self, component: Component, workshop: Workshop) -> Part:
        return workshop.document(component, self.article_of(component))
