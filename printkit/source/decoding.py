"""A file's bytes, and the text that they spell in whichever encoding it was saved."""

import codecs
import logging
import re
from pathlib import Path

from printkit.base.limits import MOST_LINES, MOST_TEXT_BYTES
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault, Problems

SIZE_LIMIT = f"{MOST_TEXT_BYTES // 2**20} MB"
SAVE_AS_UTF8 = 'save the file again with the encoding UTF-8 (in a spreadsheet program, as "CSV UTF-8")'
NAME_THE_ENCODING = "give --encoding: cp1250 for Czech or Polish, cp1251 for Russian, cp1254 for Turkish"

# What Windows, and so Excel's plain "CSV", uses for the languages that Windows-1252 cannot spell.
_CODE_PAGES = {
    "cp1250": "bs cs hr hu pl ro sk sl",
    "cp1251": "be bg mk ru uk",
    "cp1253": "el",
    "cp1254": "az tr",
    "cp1255": "he",
    "cp1256": "ar fa ur",
    "cp1257": "et lt lv",
}
_WESTERN = "windows-1252"
# Any bytes are Latin-1, so the library never goes on to guess. A file that gets so far has control characters in it.
_LAST_RESORT = "latin-1"
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufffd-\uffff]")
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "unicode-escape", "utf-7")
_LONGEST_SAMPLE = 30  # characters on each side of an accent

logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it logs a warning for an empty file


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_TEXT_BYTES + 1)
    except OSError as error:
        hint = "check that you may open it, and close any program that has it locked"
        raise Fault(f"this file cannot be read: {(error.strerror or 'unknown cause').lower()}", hint) from None
    if len(data) > MOST_TEXT_BYTES:
        raise Fault(f"this file is larger than the limit of {SIZE_LIMIT}", "split it into several files")
    return data


def parse_encoding(name: str) -> str:
    try:
        if not (b"a".decode(name.strip()) == "a" and codecs.lookup(name.strip()).name not in _NOT_FOR_FILES):
            raise LookupError
    except (LookupError, ValueError):
        raise Fault(
            f'"{name}" is not an old encoding that printkit knows', "write one such as cp1250 or mac-roman"
        ) from None
    return codecs.lookup(name.strip()).name


def code_page_of(language: str) -> str | None:
    """The old encoding of a language's files, unless that is Windows-1252."""
    return next((name for name, languages in _CODE_PAGES.items() if language in languages.split()), None)


def decode(data: bytes, name: str, problems: Problems, old_encoding: str | None = None) -> SourceFile:
    """The file's lines, whichever way they end. `old_encoding` is what it is in if it is not Unicode."""
    if data.startswith(b"{\\rtf"):
        raise Fault("this file is rich text, not plain text", "in TextEdit, choose Format > Make Plain Text, and save")
    text, encoding = _text_and_encoding(data, old_encoding or _WESTERN)
    text = text.replace("\ufeff", "").rstrip("\x1a")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\0") > 1:
        raise Fault("this is not a text file", SAVE_AS_UTF8)
    if text.count("\n") > MOST_LINES:
        raise Fault(f"this file has more than the limit of {MOST_LINES:,} lines", "split it into several files")
    file = SourceFile(name, text.split("\n"))
    if old_encoding and encoding == _LAST_RESORT:
        raise Fault(f"this file is not in the encoding {old_encoding}", f"name another, or {SAVE_AS_UTF8}")
    if found := _NOT_TEXT.search(text):
        place = _place(file, text, *found.span())
        if encoding == _LAST_RESORT:
            raise Fault(
                "this file is in an old encoding that is not Windows-1252",
                f"{NAME_THE_ENCODING}, or {SAVE_AS_UTF8}",
                place,
            )
        if found[0] == "\ufffd":
            raise Fault("a character here was damaged in saving", f"retype it, and {SAVE_AS_UTF8}", place)
        message = f"there is an invisible control character here (U+{ord(found[0]):04X})"
        raise Fault(message, "delete it, or retype the line", place)
    if encoding == _WESTERN and not old_encoding:
        start, end = _telling_word(text)
        message = f'this file is not UTF-8, so it was read as Windows-1252, which gives "{text[start:end]}"'
        problems.note(
            _place(file, text, start, end), message, f"if that is wrong, {NAME_THE_ENCODING}, or {SAVE_AS_UTF8}"
        )
    return file


def encoding_of(data: bytes, old_encoding: str | None = None) -> str:
    """The one that the file is read in. Plain English is in any, so it is taken to be in the one that is stated."""
    is_plain = data.isascii() and b"\0" not in data
    return (old_encoding if is_plain else _text_and_encoding(data, old_encoding or _WESTERN)[1]) or "utf-8"


def _text_and_encoding(data: bytes, old_encoding: str) -> tuple[str, str | None]:
    """A byte-order mark decides, or else the first encoding that fits."""
    from bs4.dammit import UnicodeDammit

    decoded = UnicodeDammit(data, user_encodings=[_unmarked_utf16(data) or "utf-8", old_encoding, _LAST_RESORT])
    return decoded.unicode_markup or "", decoded.original_encoding


def _unmarked_utf16(data: bytes) -> str | None:
    """In UTF-16, every other byte of Latin letters and of punctuation is zero."""
    if data in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):  # the library sees no mark in an empty file
        return "utf-16"
    even = data[:400:2].count(0)
    odd = data[1:400:2].count(0)
    if max(even, odd) > 2 * min(even, odd) and max(even, odd) * 16 > len(data[:400]):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _telling_word(text: str) -> tuple[int, int]:
    """Where a word is that another encoding would read otherwise. Curly quotes are the same in most, so come last."""
    found = re.search("[À-ÖØ-öø-ÿŠšŽžŒœŸ]", text) or re.search(r"[^\0-\x7f]", text)
    at = found.start() if found else 0
    gap = r'[\t\n ,;|"]'
    before = re.split(gap, text[max(at - _LONGEST_SAMPLE, 0) : at])[-1]
    after = re.split(gap, text[at : at + _LONGEST_SAMPLE])[0]
    return at - len(before), at + len(after)


def _place(file: SourceFile, text: str, start: int, end: int) -> Place:
    return Place(file, text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start), end - start)
