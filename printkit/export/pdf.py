"""Pages to a PDF file."""

from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from printkit.base.frames import Page
from printkit.base.problems import PrintkitError
from printkit.export.document import PdfFile
from printkit.export.fields import FormFields
from printkit.export.images import ImageEmbedder
from printkit.export.navigation import Navigation
from printkit.export.operators import text_string
from printkit.export.options import PdfOptions
from printkit.export.palette import Palette
from printkit.export.writer import PageWriter
from printkit.version import __version__

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge", "none": "/Simplex", None: None}


def write_pdf(pages: Iterable[Page], path: Path, options: PdfOptions) -> None:
    with path.open("wb") as out:
        write_to(out, pages, options)


def write_to(out: BinaryIO, pages: Iterable[Page], options: PdfOptions) -> None:
    press = None
    if options.press:
        from printkit.export.press.pdfx import PressFile

        press = PressFile(options.press)
        pages = map(press.prepared, press.pictures.read_ahead(pages))
    document = PdfFile(out, press.version if press else (1, 7))
    images = (
        ImageEmbedder(document, press.inks, stored=press.pictures.stored)
        if press
        else ImageEmbedder(document, Palette())
    )
    writer = PageWriter(document, images)
    fields = FormFields(document) if options.fillable and not press else None
    navigation = Navigation(document)
    for page in pages:
        extra = dict(press.page_entries) if press else {}
        if not press:  # PDF/X allows no annotations on the page
            extra["Annots"] = [*(fields.add(page.frame) if fields else ()), *navigation.links(page.frame)] or None
        navigation.note(page, writer.add(page, extra))
    if not navigation.pages:
        raise PrintkitError(f'"{options.title}" has no pages to print')
    catalog = writer.finish()
    catalog["Outlines"] = navigation.finish()
    about = {"Title": options.title, "Author": options.author, "Producer": f"printkit {__version__}"}
    about = {key: text for key, text in about.items() if text}
    if press:
        press.pictures.finish()
        labels, info = press.labels(document, about)
        catalog.update(labels)
    else:  # these preferences are newer than either PDF/X version
        catalog["ViewerPreferences"] = {"PrintScaling": "/None", "Duplex": _DUPLEX[options.duplex]}
        catalog["AcroForm"] = fields and fields.finish(writer.painter.fonts_by_use())
        info = {key: text_string(text) for key, text in about.items()}
    document.finish(catalog, info)
