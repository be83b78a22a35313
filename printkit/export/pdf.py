"""Pages to a PDF file."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from pathlib import Path
from typing import BinaryIO

from printkit.base.frames import Page
from printkit.export.document import Document
from printkit.export.images import Images
from printkit.export.operators import text_string
from printkit.export.options import PdfOptions
from printkit.export.palette import Palette
from printkit.export.writer import PageWriter
from printkit.version import __version__

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge", "none": "/Simplex", None: None}


def write_pdf(pages: Iterable[Page], path: Path, options: PdfOptions) -> None:
    with path.open("wb") as out:
        _write(pages, out, options)


def pdf_bytes(pages: Iterable[Page], options: PdfOptions) -> bytes:
    out = BytesIO()
    _write(pages, out, options)
    return out.getvalue()


def _write(pages: Iterable[Page], out: BinaryIO, options: PdfOptions) -> None:
    document = Document(out, (1, 7))
    writer = PageWriter(document, Images(document, Palette()))
    bookmarks = [(page.bookmark, writer.add(page)) for page in pages]
    catalog = writer.finish()
    catalog["ViewerPreferences"] = {"PrintScaling": "/None", "Duplex": _DUPLEX[options.duplex]}
    catalog["Outlines"] = _add_bookmarks(document, [mark for mark in bookmarks if mark[0]])
    info = {"Title": options.title, "Author": options.author, "Producer": f"printkit {__version__}"}
    document.finish(catalog, {key: text_string(value) for key, value in info.items() if value})


def _add_bookmarks(document: Document, bookmarks: Sequence[tuple[str, str]]) -> str | None:
    if not bookmarks:
        return None
    root = document.reserve()
    chain = [None, *(document.reserve() for _ in bookmarks), None]
    for index, (title, page) in enumerate(bookmarks):
        before, own, after = chain[index : index + 3]
        entries = {"Title": text_string(title), "Parent": root, "Dest": [page, "/Fit"], "Prev": before, "Next": after}
        document.add(entries, own)
    return document.add({"Type": "/Outlines", "First": chain[1], "Last": chain[-2], "Count": len(bookmarks)}, root)
