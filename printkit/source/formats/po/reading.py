"""A PO file's lines to a catalog, by way of polib."""

import re

import polib

from printkit.base.languages import Language
from printkit.base.places import SourceFile
from printkit.base.problems import Fault
from printkit.source.catalogs import Catalog
from printkit.source.decoding import parse_encoding
from printkit.source.formats.po.lines import MEND, PoText, line_of, po_text

_CHARSET = re.compile(rb'(?m)^[^#\n]{0,20}"[^\n]{0,2000}?Content-Type:[^\n]{0,80}?(?:"\s*")?charset=([\w-]+)')


def parse_catalog(file: SourceFile, language: Language, charset: str | None) -> Catalog:
    text = po_text(file, charset or "utf-8")
    try:
        # Without the first line's end, polib would take a text that is a file's name for that file.
        po = polib.pofile("\n".join(["", *text.lines]), encoding="utf-8", wrapwidth=0)
    except (OSError, ValueError, LookupError) as error:
        named = re.search(r"\(line (\d+)\)", str(error))
        number = int(named[1]) - 1 if named else 1
        raise Fault("this line is out of place", MEND, line_of(file, number)) from None
    for entry in po:
        entry.linenum = (entry.linenum or 2) - 1
    po.header = "\n".join(filter(None, (po.header, *_passed_over(text, po))))
    return Catalog(language, po, file, text.ending)


def old_charset(data: bytes) -> str | None:
    """Give the encoding that the header states, unless it is Unicode or has not been filled in."""
    stated = _CHARSET.search(data)
    if not stated or stated[1].upper().startswith((b"CHARSET", b"UTF")):
        return None
    return parse_encoding(stated[1].decode())


def _passed_over(text: PoText, po: polib.POFile) -> list[str]:
    """Give what polib drops from the header: comments after its flags, and lines that are not its fields."""
    held = [po.header, *(entry.tcomment for entry in po), *(entry.comment for entry in po)]
    comments = {line.lstrip("#.").strip() for line in "\n".join(held).split("\n")}
    fields: set[str] = set()
    for key, value in po.metadata.items():
        fields.update(line.strip() for line in f"{key}: {value}".split("\n"))
    dropped = [line for line in text.comments if line.lstrip("#.").strip() not in comments]
    for line in text.header:
        key, _, value = line.partition(":")
        if line.strip() not in fields and f"{key}: {value.strip()}".strip() not in fields:
            dropped.append(line)
    return dropped
