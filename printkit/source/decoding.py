"""A file's bytes, and the text that they spell in whichever encoding it was saved."""

import codecs
import re
from pathlib import Path
from typing import NamedTuple

from printkit.base.hints import Hint, joined_hints
from printkit.base.limits import MOST_LINES, MOST_TEXT_BYTES
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault, Problems

SIZE_LIMIT = f"{MOST_TEXT_BYTES // 2**20} MB"
SAVE_AS_UTF8 = 'save the file again with the encoding UTF-8 (in a spreadsheet program, as "CSV UTF-8")'
_OLD_ENCODINGS = "cp1250 for Czech or Polish, cp1251 for Russian, cp1254 for Turkish"
NAME_THE_ENCODING = Hint(
    f"give --encoding: {_OLD_ENCODINGS}, or {SAVE_AS_UTF8}",
    on_page=f'write "encoding:" in the YAML file that names it, with {_OLD_ENCODINGS}, or {SAVE_AS_UTF8}',
)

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
_WIDE = ("utf-16-le", "utf-16-be")  # these must be named where the file has no byte-order mark
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufffd-\uffff]")
_DOUBTFUL_BYTES = {*range(0x09), *range(0x0E, 0x20), 0x7F, 0xC2, 0xEF}  # in UTF-8, each of those starts with one
_SURELY_TEXT = bytes(set(range(0x100)) - _DOUBTFUL_BYTES)
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "unicode-escape", "utf-7")
_LONGEST_SAMPLE = 30  # characters on each side of an accent


class DecodedText(NamedTuple):
    text: str  # without its byte-order mark
    encoding: str


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            size = min(path.stat().st_size, MOST_TEXT_BYTES)
            data = file.read(size + 1)  # room is made for all that is asked for, which takes time
            if len(data) > size:  # it is still being written, or it is too large
                data += file.read(MOST_TEXT_BYTES - size)
    except OSError as error:
        hint = "check that you may open it, and close any program that has it locked"
        raise Fault(f"this file cannot be read: {(error.strerror or 'unknown cause').lower()}", hint) from None
    if len(data) > MOST_TEXT_BYTES:
        raise Fault(f"this file is larger than the limit of {SIZE_LIMIT}", "split it into several files")
    return data


def parse_encoding(name: str) -> str:
    """Check the name of an encoding that a user gave, and give its standard spelling."""
    try:
        standard = codecs.lookup(name.strip()).name
        is_usable = standard in _WIDE or (b"a".decode(standard) == "a" and standard not in _NOT_FOR_FILES)
    except (LookupError, ValueError):
        is_usable = False
    if not is_usable:
        raise Fault(f'"{name}" is not an old encoding that printkit knows', "write one such as cp1250 or mac-roman")
    return standard


def code_page_of(language: str) -> str | None:
    """Give the old encoding of a language's files, unless that is Windows-1252."""
    for name, languages in _CODE_PAGES.items():
        if language in languages.split():
            return name
    return None


def decode(data: bytes, name: str, problems: Problems, named: str | None = None) -> SourceFile:
    """Give a file's lines, whichever way they end. `named` is its encoding if it is not UTF-8 and has no mark."""
    if data.startswith(b"{\\rtf"):
        raise Fault("this file is rich text, not plain text", "in TextEdit, choose Format > Make Plain Text, and save")
    named = _if_it_applies(named, data)
    text, encoding = decoded(data, named)
    text = text.replace("\ufeff", "").rstrip("\x1a")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\0") > 1:
        raise Fault("this is not a text file, or it is UTF-16 with no byte-order mark", _name_utf16())
    if text.count("\n") > MOST_LINES:
        raise Fault(f"this file has more than the limit of {MOST_LINES:,} lines", "split it into several files")
    if named and encoding == _LAST_RESORT:
        raise Fault(f"this file is not in the encoding {named}", f"name another, or {SAVE_AS_UTF8}")
    file = SourceFile(name, text.split("\n"))
    _refuse_control_characters(file, text, encoding)
    if encoding == _WESTERN and not named:
        start, end = _telling_word(text)
        message = f'this file is not UTF-8, so it was read as Windows-1252, which gives "{text[start:end]}"'
        hint = joined_hints(", ", ["if that is wrong", NAME_THE_ENCODING])
        problems.note(_place(file, text, start, end), message, hint)
    return file


def decoded(data: bytes, named: str | None = None) -> DecodedText:
    """Turn bytes into text. A byte-order mark decides how, or else the first encoding that fits."""
    import logging

    from bs4.dammit import UnicodeDammit

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # it logs a warning for an empty file
    if data in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        data += data  # the library sees no mark in a file that has nothing after it
    named = _if_it_applies(named, data)
    if named in _WIDE:
        encodings = [named, _LAST_RESORT]
    else:
        encodings = ["utf-8", named or _WESTERN, _LAST_RESORT]
    result = UnicodeDammit(data, user_encodings=encodings)
    return DecodedText((result.unicode_markup or "").lstrip("\ufeff"), result.original_encoding or "utf-8")


def is_plain_english(data: bytes) -> bool:
    return data.isascii() and b"\0" not in data


def _if_it_applies(named: str | None, data: bytes) -> str | None:
    """One name may be given for a whole game. UTF-16 has a zero in each space or line ending, and no other text has."""
    if named in _WIDE and b"\0" not in data:
        return None
    return named


def _name_utf16() -> Hint:
    in_yaml = 'if it is UTF-16, write "encoding: utf-16-le" in the YAML file that names it'
    rest = f"(utf-16-be for the other byte order); or {SAVE_AS_UTF8}"
    return Hint(f"{in_yaml}, or give --encoding utf-16-le {rest}", on_page=f"{in_yaml} {rest}")


def _refuse_control_characters(file: SourceFile, text: str, encoding: str) -> None:
    if not text.encode("utf-8", "surrogatepass").translate(None, _SURELY_TEXT):  # far quicker than the search
        return
    found = _NOT_TEXT.search(text)
    if not found:
        return
    place = _place(file, text, *found.span())
    if encoding == _LAST_RESORT:
        raise Fault("this file is in an old encoding that is not Windows-1252", NAME_THE_ENCODING, place)
    if found[0] == "\ufffd":
        raise Fault("a character here was damaged in saving", f"retype it, and {SAVE_AS_UTF8}", place)
    message = f"there is an invisible control character here (U+{ord(found[0]):04X})"
    raise Fault(message, "delete it, or retype the line", place)


def _telling_word(text: str) -> tuple[int, int]:
    """Find a word that another encoding would read otherwise. Curly quotes are the same in most, so come last."""
    found = re.search("[À-ÖØ-öø-ÿŠšŽžŒœŸ]", text) or re.search(r"[^\0-\x7f]", text)
    at = found.start() if found else 0
    gap = r'[\t\n ,;|"]'
    before = re.split(gap, text[max(at - _LONGEST_SAMPLE, 0) : at])[-1]
    after = re.split(gap, text[at : at + _LONGEST_SAMPLE])[0]
    return at - len(before), at + len(after)


def _place(file: SourceFile, text: str, start: int, end: int) -> Place:
    return Place(file, text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start), end - start)
