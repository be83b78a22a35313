"""What a kind of component declares beyond its reading: how it is laid out, and what the editor offers."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, Protocol

from printkit.content.components.kind import ComponentKind
from printkit.content.editions.own_words import OwnWords
from printkit.content.expressions.scope import Scope
from printkit.content.fields.resolve import evaluate_count
from printkit.content.keys import Keys
from printkit.content.model import Component
from printkit.content.records import Records
from printkit.layout.articles import Article, VendorProduct
from printkit.layout.kit import Deck, Document, Part
from printkit.layout.resources import Resources
from printkit.source.nodes import Plain


class Workshop(Protocol):
    """What a run lends a kind to lay out a component. Each part that it gives has been judged."""

    resources: Resources
    bleed: float
    safe_zone: float

    def deck(self, component: Component, article: Article) -> Deck:
        """Lay out a piece for each entry, with the template's front and back."""

    def document(self, component: Component, article: Article) -> Document:
        """Flow the template's body through as many pages as it takes."""

    def judged(self, document: Document) -> Document:
        """Look for hidden or faint words on pages that the kind has drawn by itself."""

    def laid(self, component: Component) -> Part | None:
        """Give another component as it prints, or None if it could not be drawn."""


class PrintedKind(ComponentKind):
    articles: ClassVar[tuple[Article, ...]]  # all that it can be made as, with the usual one first

    label: ClassVar[str] = ""  # in the editor's dialog for a new deck, which leaves out a kind that has none
    first_entry: ClassVar[Mapping[str, Plain]] = {}  # that the editor starts a new one with
    why_not_edited: ClassVar[str] = ""  # for a kind that has no file of its own

    @abstractmethod
    def lay_out(self, component: Component, workshop: Workshop) -> Part: ...

    def count(self, records: Records, keys: Keys, scope: Scope) -> int:
        if copies := keys.node("copies"):
            return evaluate_count(copies, "copies", scope.inner)
        return 1

    def article_of(self, component: Component) -> Article:
        return self.articles[0]

    def listed_as(self, component: Component) -> str:
        """Name its kind for "printkit list" and the Python API."""
        return self.article_of(component).name

    def printed_title(self, title: str, words: OwnWords) -> str:
        """Word the title for margins and the cover, from that of its records in the edition."""
        return title

    def at_product_size(self, component: Component, products: Sequence[VendorProduct]) -> Component | None:
        """Give it the size that a vendor makes, if its designer left that open and a product suits."""
        return None
