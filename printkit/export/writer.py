"""A PDF's pages and their tree."""

from printkit.base.frames import Page
from printkit.base.geometry import Rect
from printkit.export.document import PdfEntries, PdfFile
from printkit.export.images import ImageEmbedder
from printkit.export.operators import numbers
from printkit.export.painter import PdfPainter
from printkit.export.paintings import Painting
from printkit.export.resources import PdfResources


def page_box(area: Rect, page_height: float) -> str:
    """Write an area of a frame in PDF's upward coordinates."""
    return f"[{numbers((area.x, page_height - area.bottom, area.right, page_height - area.y))}]"


class PageWriter:
    def __init__(self, document: PdfFile, images: ImageEmbedder) -> None:
        self.painter = PdfPainter(images.palette)
        self._document = document
        self._resources = PdfResources(document, images)
        self._tree = document.reserve()
        self._pages: list[str] = []

    def add(self, page: Page, extra: PdfEntries | None = None) -> str:
        """Paint and write a page, and return its reference."""
        return self.add_painted(page, self.painter.page(page.frame), extra)

    def add_painted(self, page: Page, painting: Painting, extra: PdfEntries | None = None) -> str:
        """Write a page that is painted already. If another painter did that, this one must adopt its glyph codes."""
        width = page.frame.width
        height = page.frame.height
        entries = {
            "Type": "/Page",
            "Parent": self._tree,
            "MediaBox": page_box(Rect(0, 0, width, height), height),
            **self._resources.page_entries(painting),
            **(extra or {}),
        }
        if page.trim:
            entries["TrimBox"] = page_box(page.trim, height)
        if page.bleed:
            entries["BleedBox"] = page_box(page.bleed, height)
        reference = self._document.add(entries)
        self._pages.append(reference)
        return reference

    def finish(self) -> dict[str, object]:
        """Embed the fonts and pictures, and give the beginnings of the catalog."""
        self._resources.finish(self.painter.fonts)
        self._document.add({"Type": "/Pages", "Kids": self._pages, "Count": len(self._pages)}, self._tree)
        return {"Type": "/Catalog", "Pages": self._tree}
