"""PO files, which are what translators' tools open."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from printkit.base.files import shown
from printkit.base.languages import Language
from printkit.base.memo import Memo
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault, Problems
from printkit.source.catalogs import Catalog
from printkit.source.decoding import decode, decoded, read_bytes
from printkit.source.formats.po.reading import old_charset, parse_catalog
from printkit.source.formats.po.rereading import parse_catalog_again

if TYPE_CHECKING:
    from printkit.source.formats.po.splicing import CatalogText


def read_catalog(path: Path, language: Language, problems: Problems, memo: Memo | None = None) -> Catalog:
    name = shown(path)
    try:
        data = read_bytes(path)
        charset = old_charset(data)
        if memo is None or not memo.keeps:
            return parse_catalog(decode(data, name, problems, charset), language, charset)
        file = memo.lasting(("text", name), data, lambda: decode(data, name, problems, charset))
        return parse_catalog_again(file, language, charset, memo)
    except Fault as fault:
        raise Fault(fault.message, fault.hint, fault.place or Place(SourceFile(name))) from None


def edit(text: str, name: str, encoding: str = "utf-8") -> "CatalogText":
    from printkit.source.formats.po.splicing import CatalogText

    return CatalogText(text, name)


def stated_encoding(data: bytes) -> str | None:
    """Give the old encoding that a file's header states, if it is one that printkit knows."""
    with suppress(Fault):
        return old_charset(data)
    return None


def is_encoding_guessed(data: bytes) -> bool:
    """Say whether a PO file is not Unicode, and its header does not say what else it is."""
    return not (old_charset(data) or decoded(data).encoding.startswith("utf"))
