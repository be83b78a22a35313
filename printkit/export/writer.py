"""A PDF's pages and their tree."""

from printkit.base.frames import Page
from printkit.base.geometry import Rect
from printkit.export.document import PdfEntries, PdfFile
from printkit.export.images import ImageEmbedder
from printkit.export.operators import numbers
from printkit.export.painter import PdfPainter


def page_box(area: Rect, page_height: float) -> str:
    """An area of a frame, in PDF's upward coordinates."""
    return f"[{numbers((area.x, page_height - area.bottom, area.right, page_height - area.y))}]"


class PageWriter:
    def __init__(self, document: PdfFile, images: ImageEmbedder) -> None:
        self._document = document
        self.painter = PdfPainter(document, images)
        self._tree = document.reserve()
        self._pages: list[str] = []

    def add(self, page: Page, extra: PdfEntries | None = None) -> str:
        width = page.frame.width
        height = page.frame.height
        entries = {
            "Type": "/Page",
            "Parent": self._tree,
            "MediaBox": page_box(Rect(0, 0, width, height), height),
            "TrimBox": page_box(page.trim, height) if page.trim else None,
            "BleedBox": page_box(page.bleed, height) if page.bleed else None,
            **self.painter.page(page.frame),
            **(extra or {}),
        }
        self._pages.append(self._document.add(entries))
        return self._pages[-1]

    def finish(self) -> dict[str, object]:
        """Embed the fonts and pictures, and give the beginnings of the catalog."""
        self.painter.finish()
        self._document.add({"Type": "/Pages", "Kids": self._pages, "Count": len(self._pages)}, self._tree)
        return {"Type": "/Catalog", "Pages": self._tree}
