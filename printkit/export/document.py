"""A PDF file, written object by object with ReportLab's own types, so that none of it waits in memory.

This is the only module that imports ReportLab. Its canvas, like pikepdf, keeps every object until the file is saved,
and it has no public way to be told where objects were written. So `finish` fills two of its tables, and
pyproject.toml admits only the versions with which tests/export/test_document.py has passed.
"""

import hashlib
import zlib
from collections import OrderedDict
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, BinaryIO

from reportlab.pdfbase import pdfdoc

from printkit.base.problems import PrintkitError
from printkit.export.operators import number

# A str is PDF syntax as it stands: '/Name', '12 0 R'. Users' words go through `operators.text_string`.
PdfEntries = Mapping[str, object]

_QUICK_DEFLATE = 3  # a third of the default level's time, for a tenth more bytes


def deflate(data: bytes) -> bytes:
    return zlib.compress(data, _QUICK_DEFLATE)


@lru_cache(maxsize=1024)
def _dictionary_pattern(keys: tuple[str, ...]) -> str:
    """Have ReportLab write a dictionary of these keys, with %s for each value. A file has few kinds, many times."""
    blanks = OrderedDict.fromkeys(keys, b"%s")  # it sorts any other mapping
    written: bytes = pdfdoc.PDFDictionary(blanks).format(None)
    return written.decode("ascii")


def syntax(value: object) -> str:
    """Write a value as a PDF has it."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int | float):
        return number(value)
    if isinstance(value, list | tuple):
        return f"[{' '.join(map(syntax, value))}]"
    assert isinstance(value, Mapping)
    given = {key: syntax(part) for key, part in value.items() if part is not None}
    return _dictionary_pattern(tuple(given)) % tuple(given.values())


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
        """Return a reference for an object that will be added later."""
        reference = f"{len(self._references) + 1} 0 R"
        self._references.append(reference)
        return reference

    def add(self, entries: PdfEntries, reference: str | None = None) -> str:
        return self._add_object(entries, reference, "\nendobj\n")

    def add_stream(self, entries: PdfEntries, data: bytes, reference: str | None = None) -> str:
        """Write a stream. `data` is compressed here unless `entries` has a Filter, which may be None."""
        if "Filter" not in entries:
            entries = {**entries, "Filter": "/FlateDecode"}
            data = deflate(data)
        reference = self._add_object({**entries, "Length": len(data)}, reference, "\nstream\n")
        self._write(data)
        self._write(b"\nendstream\nendobj\n")
        return reference

    def digest(self) -> str:
        """Return 32 hex digits that stand for everything written so far."""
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

    def _add_object(self, entries: PdfEntries, reference: str | None, following: str) -> str:
        reference = reference or self.reserve()
        self._offsets[reference] = self._offset
        self._write(f"{reference.removesuffix('R')}obj\n{syntax(entries)}{following}".encode("ascii"))
        return reference

    def _write(self, data: bytes) -> None:
        self._out.write(data)
        self._hash.update(data)
        self._offset += len(data)
