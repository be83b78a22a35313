"""Frames to pixels, by way of a PDF, so that a picture of a card never differs from its print."""

import threading
from collections.abc import Iterator, Sequence
from io import BytesIO
from typing import NamedTuple

import pypdfium2
from PIL import Image

from printkit.base.frames import Frame, Group, Page
from printkit.base.geometry import Matrix, Rect
from printkit.base.limits import MOST_PIXELS
from printkit.base.problems import PrintkitError
from printkit.base.units import INCH
from printkit.export.document import PdfFile
from printkit.export.images import ImageEmbedder
from printkit.export.palette import Palette
from printkit.export.writer import PageWriter

_PDFIUM = threading.RLock()  # it must never run in two threads at once, even on different documents
_WHITE_PAPER = (255, 255, 255, 255)
_NO_PAPER = (255, 255, 255, 0)


class RasterView(NamedTuple):
    """An area of a frame, at a size in pixels."""

    frame: Frame
    area: Rect
    width: int
    height: int
    transparent: bool = False


def rasterize(views: Sequence[RasterView], palette: Palette) -> Iterator[Image.Image]:
    """Yield an RGB image of each view, or an RGBA one where it is transparent."""
    data = _scratch_pdf(views, palette)
    with _PDFIUM:
        pdf = pypdfium2.PdfDocument(data)
    try:
        for index, view in enumerate(views):
            with _PDFIUM:
                image = _render(pdf, index, view)
            yield image
    finally:
        with _PDFIUM:
            pdf.close()


def _scratch_pdf(views: Sequence[RasterView], palette: Palette) -> bytes:
    """Write a PDF with a page for each view, at a point to a pixel."""
    out = BytesIO()
    document = PdfFile(out)
    writer = PageWriter(document, ImageEmbedder(document, palette, dpi=INCH, compress=False))
    for frame, area, width, height, _ in views:
        if not 0 < width * height <= MOST_PIXELS:
            hint = f"a picture can have from 1 to {MOST_PIXELS:,} pixels; choose another resolution"
            raise PrintkitError(f"a picture of {width:,} × {height:,} pixels cannot be made", hint)
        across = width / area.width
        down = height / area.height
        placed = Group(frame, Matrix(across, 0.0, 0.0, down, -area.x * across, -area.y * down))
        writer.add(Page(Frame(width, height, (placed,))))
    document.finish(writer.finish(), {})
    return out.getvalue()


def _render(pdf: pypdfium2.PdfDocument, index: int, view: RasterView) -> Image.Image:
    page = pdf[index]
    try:
        paper = _NO_PAPER if view.transparent else _WHITE_PAPER
        mode = "RGBA" if view.transparent else "RGB"
        bitmap = page.render(fill_color=paper, rev_byteorder=True, may_draw_forms=False)
        image: Image.Image = bitmap.to_pil().convert(mode)  # a copy of its own
        bitmap.close()
        return image
    finally:
        page.close()
