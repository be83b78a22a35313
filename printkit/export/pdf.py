"""Pages to a PDF file."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import BinaryIO

from printkit.base.frames import Page
from printkit.base.problems import PrintkitError
from printkit.export.document import PdfFile
from printkit.export.images import ImageEmbedder
from printkit.export.large_files import paintings_of
from printkit.export.navigation import Navigation, linked_frames
from printkit.export.operators import text_string
from printkit.export.options import PdfOptions, Press
from printkit.export.rgb import RgbPalette
from printkit.export.writer import PageWriter
from printkit.version import __version__

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge", "none": "/Simplex", None: None}


def write_pdf(pages: Iterable[Page], path: Path, options: PdfOptions) -> None:
    with path.open("wb") as out:
        write_to(out, pages, options)


def write_to(out: BinaryIO, pages: Iterable[Page], options: PdfOptions) -> None:
    if options.press:
        _write_for_press(out, pages, options, options.press)
    else:
        _write_in_rgb(out, list(pages), options)


def _write_in_rgb(out: BinaryIO, pages: Sequence[Page], options: PdfOptions) -> None:
    document = PdfFile(out, (1, 7))
    writer = PageWriter(document, ImageEmbedder(document, RgbPalette()))
    navigation = Navigation(document)
    fields = None
    if options.fillable:
        from printkit.export.fields import FormFields

        fields = FormFields(document)
    frames = [page.frame for page in pages]
    # A form's font is chosen by the words that this painter has seen, so it must see them all.
    with closing(paintings_of(frames, writer.painter, may_share=not fields)) as paintings:
        for page, painting in zip(pages, paintings, strict=True):
            linked = linked_frames(page.frame)
            annotations = fields.add(page.frame) if fields else []
            annotations += navigation.links(page, linked)
            reference = writer.add_painted(page, painting, {"Annots": annotations or None})
            navigation.note(page, linked, reference)
    catalog = _catalog(writer, navigation, options)
    catalog["ViewerPreferences"] = {"PrintScaling": "/None", "Duplex": _DUPLEX[options.duplex]}
    if fields:
        catalog["AcroForm"] = fields.finish(writer.painter.fonts_by_use())
    document.finish(catalog, {key: text_string(text) for key, text in _about(options).items()})


def _write_for_press(out: BinaryIO, pages: Iterable[Page], options: PdfOptions, press: Press) -> None:
    """Write PDF/X. It allows no links or fields on a page, and is older than a viewer's preferences."""
    from printkit.export.press.pdfx import PressFile

    file = PressFile(press)
    document = PdfFile(out, file.version)
    writer = PageWriter(document, ImageEmbedder(document, file.inks, stored=file.pictures.stored))
    navigation = Navigation(document)
    for page in map(file.prepared, file.pictures.read_ahead(pages)):
        reference = writer.add(page, file.page_entries)
        navigation.note(page, linked_frames(page.frame), reference)
    catalog = _catalog(writer, navigation, options)
    file.pictures.finish()
    labels, info = file.labels(document, _about(options))
    document.finish({**catalog, **labels}, info)


def _catalog(writer: PageWriter, navigation: Navigation, options: PdfOptions) -> dict[str, object]:
    if not navigation.pages:
        raise PrintkitError(f'"{options.title}" has no pages to print')
    return {**writer.finish(), "Outlines": navigation.finish()}


def _about(options: PdfOptions) -> dict[str, str]:
    about = {"Title": options.title, "Author": options.author, "Producer": f"printkit {__version__}"}
    return {key: text for key, text in about.items() if text}
