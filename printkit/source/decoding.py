"""A file's bytes, and the text that they spell in whichever encoding it was saved."""

import codecs
import re
from pathlib import Path

from printkit.base.limits import MOST_LINES, MOST_TEXT_BYTES
from printkit.base.problems import Fault, Place, Problems, SourceFile

SIZE_LIMIT = f"{MOST_TEXT_BYTES // 2**20} MB"

_SAVE_AS_UTF8 = 'save the file again with the encoding UTF-8 (in a spreadsheet program, as "CSV UTF-8")'
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufffd-\uffff]")
# What other old encodings look like when read as Western ones: a symbol inside a word, or a word of accents alone.
_GARBLED = re.compile(
    "[A-Za-z][¡-¬¯-³¶¸-¿‡ˆ‰‹›˜ƒ÷][A-Za-z]|[a-z][À-ÖØ-ÞŽŠŸŒ]|[A-Z][ŽŠŸ][a-z]|[À-ÖØ-öø-ÿ]{4}|[£³¹¥][À-ÿ]|[À-ÿ][³¹¿]|ƒ"
)
# UTF-8 that some program once read as Western text and saved again: Ã© for é, â€™ for ’.
_TWICE_ENCODED = re.compile("Ã[\xa1-\xbf]|â€[™œ“”˜¦¢]")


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


def decode(data: bytes, name: str, problems: Problems) -> SourceFile:
    """The file's lines, whichever way they end."""
    if data.startswith(b"{\\rtf"):
        raise Fault("this file is rich text, not plain text", "in TextEdit, choose Format > Make Plain Text, and save")
    encoding = _encoding(data)
    text = data.decode(encoding, "replace").replace("\ufeff", "").rstrip("\x1a")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\0") > 1:
        raise Fault("this is not a text file", _SAVE_AS_UTF8)
    if text.count("\n") > MOST_LINES:
        raise Fault(f"this file has more than the limit of {MOST_LINES:,} lines", "split it into several files")
    file = SourceFile(name, text.split("\n"))
    if found := _NOT_TEXT.search(text):
        if found[0] == "\ufffd":
            raise Fault("a character here was damaged in saving", f"retype it, and {_SAVE_AS_UTF8}", _at(found, file))
        message = f"there is an invisible control character here (U+{ord(found[0]):04X})"
        raise Fault(message, "delete it, or retype the line", _at(found, file))
    if encoding == "cp1252" and (found := _GARBLED.search(text)):
        message = f'this file is in an old encoding that printkit cannot be sure of, and reads here as "{found[0]}"'
        raise Fault(message, _SAVE_AS_UTF8, _at(found, file))
    if not text.isascii() and (found := _TWICE_ENCODED.search(text)):
        message = f'"{found[0]}" looks like a "{found[0].encode("cp1252").decode()}" that was garbled in saving'
        problems.warning(_at(found, file), message, "retype it, and look for others like it")
    return file


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[:400:2].count(0), data[1:400:2].count(0)
    if max(even, odd) > 2 * min(even, odd) and max(even, odd) * 16 > len(data[:400]):
        return "utf-16-be" if even > odd else "utf-16-le"
    if data.isascii():
        return "utf-8"
    # A file that is mostly UTF-8 stays so, and its few stray bytes are reported instead of garbling the rest.
    text = data.decode("utf-8", "replace")
    damaged = text.count("\ufffd") - data.count("\ufffd".encode())
    sound = len(text) - len(text.encode("ascii", "ignore")) - damaged
    return "utf-8" if sound >= damaged else "cp1252"


def _at(found: re.Match[str], file: SourceFile) -> Place:
    text, start = found.string, found.start()
    return Place(file, text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start), len(found[0]))
