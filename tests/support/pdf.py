"""Reading PDFs back. Pages count from 0; places are in points from a page's top left, as in frames."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path

import pikepdf
import pypdfium2
from PIL.Image import Image

from printkit.base.geometry import Rect
from printkit.export.pdf import write_to

Source = Path | bytes


@contextmanager
def _pdfium(source: Source) -> Iterator[pypdfium2.PdfDocument]:
    with closing(pypdfium2.PdfDocument(source if isinstance(source, bytes) else source.read_bytes())) as pdf:
        yield pdf


def pdf_bytes(pages, options) -> bytes:
    out = BytesIO()
    write_to(out, pages, options)
    return out.getvalue()


def open_pdf(source: Source) -> pikepdf.Pdf:
    """Use it in a `with`."""
    return pikepdf.open(BytesIO(source if isinstance(source, bytes) else source.read_bytes()))


def page_texts(source: Source) -> list[str]:
    """Each page's text, with a newline between lines."""
    with _pdfium(source) as pdf:
        return [page.get_textpage().get_text_range().replace("\r\n", "\n") for page in pdf]


def flowed_texts(source: Source) -> list[str]:
    """Each page's text on one line, wherever its lines were broken."""
    return [" ".join(text.split()) for text in page_texts(source)]


def page_sizes(source: Source) -> list[tuple[float, float]]:
    with _pdfium(source) as pdf:
        return [pdf.get_page_size(index) for index in range(len(pdf))]


def positions(source: Source, text: str, page: int = 0) -> list[Rect]:
    """The box of the ink of each place where `text` is on a page."""
    found = []
    with _pdfium(source) as pdf:
        height = pdf.get_page_size(page)[1]
        words = pdf[page].get_textpage()
        search = words.search(text, match_case=True)
        while match := search.get_next():
            boxes = [words.get_rect(index) for index in range(words.count_rects(*match))]
            lefts, bottoms, rights, tops = zip(*boxes, strict=True)
            found.append(Rect(min(lefts), height - max(tops), max(rights) - min(lefts), max(tops) - min(bottoms)))
    return found


def render_page(source: Source, page: int = 0, dpi: float = 72) -> Image:
    """In RGB. At 72 dpi a pixel is a point."""
    with _pdfium(source) as pdf, closing(pdf[page].render(scale=dpi / 72)) as bitmap:
        return bitmap.to_pil().convert("RGB")


def embedded_fonts(source: Source) -> list[str]:
    """The sorted names of the embedded fonts, without their subset tags."""
    with open_pdf(source) as pdf:
        descriptors = [part for part in pdf.objects if isinstance(part, pikepdf.Dictionary) and "/FontFile2" in part]
        return sorted(str(descriptor.FontName).split("+")[-1].lstrip("/") for descriptor in descriptors)


def bookmarks(source: Source) -> list[tuple[str, int]]:
    """Each bookmark's title and page."""
    with _pdfium(source) as pdf:
        return [(mark.get_title(), mark.get_dest().get_index()) for mark in pdf.get_toc()]
