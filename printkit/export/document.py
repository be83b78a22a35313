"""A PDF file, written object by object with ReportLab's own types, so that none of it waits in memory.

This is the only module that imports ReportLab. Its canvas, like pikepdf, keeps every object until the file is saved,
and it has no public way to be told where objects were written. So `finish` fills two of its tables, and
pyproject.toml admits only the versions with which tests/export/test_document.py has passed.
"""

import hashlib
import zlib
from collections.abc import Mapping
from typing import Any, BinaryIO

from reportlab.pdfbase import pdfdoc

from printkit.base.problems import PrintkitError
from printkit.export.operators import number

# A str is PDF syntax as it stands: '/Name', '12 0 R'. Users' words go through `operators.text_string`.
PdfEntries = Mapping[str, object]

_QUICK_DEFLATE = 3  # a third of the default level's time, for a tenth more bytes


def deflate(data: bytes) -> bytes:
    return zlib.compress(data, _QUICK_DEFLATE)


def _typed(value: object) -> Any:
    if isinstance(value, str):
        return value.encode("ascii")
    if isinstance(value, bool):
        return b"true" if value else b"false"
    if isinstance(value, int | float):
        return number(value).encode("ascii")
    if isinstance(value, Mapping):
        return pdfdoc.PDFDictionary({key: _typed(part) for key, part in value.items() if part is not None})
    assert isinstance(value, list | tuple)
    return pdfdoc.PDFArrayCompact([_typed(part) for part in value])


class PdfFile:
    def __init__(self, out: BinaryIO, version: tuple[int, int] = (1, 6)) -> None:
        try:
            self._reportlab: Any = pdfdoc.PDFDocument(invariant=1, pdfVersion=version)
        except (ValueError, OverflowError, OSError):
            hint = "set it to a whole number of seconds since 1970, or unset it"
            raise PrintkitError("the environment variable SOURCE_DATE_EPOCH is not a date", hint) from None
        self._out = out
        self._offset = 0
        self._references: list[str] = []
        self._offsets: dict[str, int] = {}
        self._hash = hashlib.sha1(usedforsecurity=False)
        self._write(pdfdoc.PDFFile(version).format(self._reportlab))

    def reserve(self) -> str:
        """A reference to an object that will be added later."""
        reference = f"{len(self._references) + 1} 0 R"
        self._references.append(reference)
        return reference

    def add(self, entries: PdfEntries, reference: str | None = None) -> str:
        reference = self._begin(entries, reference)
        self._write(b"\nendobj\n")
        return reference

    def add_stream(self, entries: PdfEntries, data: bytes, reference: str | None = None) -> str:
        """`data` is compressed here unless `entries` has a Filter, which may be None."""
        if "Filter" not in entries:
            entries = {**entries, "Filter": "/FlateDecode"}
            data = deflate(data)
        reference = self._begin({**entries, "Length": len(data)}, reference)
        for part in (b"\nstream\n", data, b"\nendstream\nendobj\n"):
            self._write(part)
        return reference

    def digest(self) -> str:
        """32 hex digits that stand for everything written so far."""
        return self._hash.hexdigest()[:32]

    def finish(self, catalog: PdfEntries, info: PdfEntries) -> None:
        root = self.add(catalog)
        about = self.add(info)
        numbered = {reference: (count, 0) for count, reference in enumerate(self._references, 1)}
        self._reportlab.idToObjectNumberAndVersion.update(numbered)
        self._reportlab.idToOffset.update(self._offsets)
        table = pdfdoc.PDFCrossReferenceTable()
        table.addsection(0, self._references)
        identity = f"[<{self.digest()}><{self.digest()}>]"
        trailer = pdfdoc.PDFTrailer(self._offset, len(self._references) + 1, Root=root, Info=about, ID=identity)
        self._write(table.format(self._reportlab) + trailer.format(self._reportlab))

    def _begin(self, entries: PdfEntries, reference: str | None) -> str:
        reference = reference or self.reserve()
        self._offsets[reference] = self._offset
        self._write(reference[:-1].encode("ascii") + b"obj\n" + _typed(entries).format(self._reportlab))
        return reference

    def _write(self, data: bytes) -> None:
        self._out.write(data)
        self._hash.update(data)
        self._offset += len(data)
