"""A PO file's lines, checked and made fit for polib, which drops or misreads some of what people and tools write."""

import codecs
import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

import polib

from printkit.base.limits import MOST_TRANSLATIONS
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault

MEND = "mend this line, or go back to a copy from before it was damaged"

_WORDS = r'"(?P<words>(?:[^"\\]|\\.)*+)"'
STRING_LINE = re.compile(rf"\s*(?:#~\s*)?(?:(?P<key>msgctxt|msgid|msgid_plural|msgstr(?:\[[0-9]\])?)\s+)?{_WORDS}\s*")
_PREVIOUS = re.compile(rf"\s*#~?\|\s*(?:\w+\s+)?{_WORDS}\s*")
_COMMENT = re.compile(r"\s*(?:#(?!~\s*(?:msg|\")).*)?")
_WRITTEN_COMMENT = re.compile(r"\s*#(?![:,|~])[#.]*(.*)")
_ESCAPE = re.compile(rb"\\(?:([0-3][0-7]{2}|[0-7]{1,2})|x([0-9a-fA-F]{2})|.)")
_BY_NUMBER = re.compile(r"\\[0-7x]")
_LINE_END = re.compile("[\x0b\x0c\x85\u2028\u2029]")


class PoText(NamedTuple):
    """What polib is to read, which has as many lines as the file, and what it would pass over."""

    lines: list[str]
    header: list[str]  # the lines of the header's own text, such as "Language: de"
    comments: list[str]  # the words of each comment that a person may have written, but for those of the ending
    ending: list[str]  # the comments after the last entry, as they are typed


def po_text(file: SourceFile, charset: str) -> PoText:
    """Check the file's lines and prepare them. Letters that are written as numbers are in `charset`."""
    _check_lines(file)
    lines = [_LINE_END.sub(r"\\n", line) for line in _unescaped(file, charset)]
    end = next((number for number in range(len(lines), 0, -1) if STRING_LINE.fullmatch(lines[number - 1])), 0)
    ending = []
    if last_comments := "\n".join(file.lines[end:]).strip():
        ending = last_comments.split("\n")
    body = _with_comments_first(lines[:end])
    comments = [found[1].strip() for found in map(_WRITTEN_COMMENT.fullmatch, body) if found]
    return PoText(list(map(_spaced, body)), _header_in(body), comments, ending)


def line_of(file: SourceFile, number: int) -> Place:
    number = max(1, min(number, len(file.lines)))
    return Place(file, number, 1, max(len(file.lines[number - 1]), 1))


def _check_lines(file: SourceFile) -> None:
    """Refuse what polib would take: a text that has lost its closing quote, a form given twice, a file cut short."""
    if sum(line.startswith("msgid ") for line in file.lines) > MOST_TRANSLATIONS:
        raise Fault(f"this file has more than the limit of {MOST_TRANSLATIONS:,} entries", "split the game")
    keys: dict[str, int] = {}  # of the entry so far, with their lines
    for number, line in enumerate(file.lines, 1):
        parts = STRING_LINE.fullmatch(line)
        if not parts and not _COMMENT.fullmatch(line):
            hint = MEND
            if line.lstrip("#~ \t").startswith(("msg", '"')):
                hint = r"put the words between two straight quotes, and write \" for a quote among them"
            raise Fault("this line is not one that a PO file can have", hint, line_of(file, number))
        if not (parts and parts["key"]):
            continue
        if not parts["key"].startswith("msgstr"):
            keys.clear()
        if parts["key"] in keys:
            message = f"this entry has a {parts['key']} already, on line {keys[parts['key']]}"
            raise Fault(message, "delete one of the two, or put # before it", line_of(file, number))
        keys[parts["key"]] = number
    if keys and not any(key.startswith("msgstr") for key in keys):
        raise Fault("the file ends in the middle of this entry", MEND, line_of(file, max(keys.values())))


def _unescaped(file: SourceFile, charset: str) -> list[str]:
    """Spell out the letters that gettext's --escape writes as backslashes and numbers, one for each byte."""

    def byte(escape: re.Match[bytes]) -> bytes:
        if escape[1]:
            return bytes([int(escape[1], 8)])
        if escape[2]:
            return bytes([int(escape[2], 16)])
        return polib.unescape(escape[0].decode()).encode()

    # A letter's bytes may be parted by a line's end, and in Japanese or Chinese its last may look like a plain letter.
    decoder = codecs.getincrementaldecoder(charset)()

    def spelled(plain: re.Match[str]) -> str:
        return decoder.decode(_ESCAPE.sub(byte, plain[0].encode()))

    lines = list(file.lines)
    for index, line in enumerate(lines):
        is_under_way = bool(decoder.getstate()[0])
        if not (is_under_way or _BY_NUMBER.search(line)):
            continue
        parts = STRING_LINE.fullmatch(line) or _PREVIOUS.fullmatch(line)
        if parts:
            try:
                words = re.sub(r"[\0-\x7f]+", spelled, parts["words"])
                decoder.decode(b"", final=not _goes_on(lines, index))
            except UnicodeError:
                message = f"the numbers after the backslashes here are not letters in {charset}"
                hint = r"type the letters themselves, or write \\ for a backslash"
                raise Fault(message, hint, line_of(file, index + 1)) from None
            lines[index] = f'{line[: parts.start("words")]}{polib.escape(words)}"'
    return lines


def _goes_on(lines: Sequence[str], index: int) -> bool:
    return index + 1 < len(lines) and lines[index + 1].lstrip("#~| \t").startswith('"')


def _with_comments_first(lines: Sequence[str]) -> list[str]:
    """Move a comment that is inside an entry to before it, since polib would start another entry there."""
    done: list[str] = []
    entry: list[str] = []
    waiting: list[str] = []  # comments and blank lines, until the next line shows which entry they belong to
    last_key = ""
    for line in lines:
        parts = STRING_LINE.fullmatch(line)
        if not parts:
            waiting.append(line)
            continue
        if parts["key"] in ("msgctxt", "msgid") and last_key != "msgctxt":
            done += entry
            entry = []
        done += waiting
        waiting = []
        entry.append(line)
        last_key = parts["key"] or last_key
    return done + entry


def _header_in(lines: Sequence[str]) -> list[str]:
    """Give the lines of the first entry's translation, if that entry is the header."""
    strings = (parts for parts in map(STRING_LINE.fullmatch, lines) if parts)
    first = next(strings, None)
    second = next(strings, None)
    if not (first and second and (first["key"], first["words"], second["key"]) == ("msgid", "", "msgstr")):
        return []
    rest = takewhile(lambda parts: not parts["key"], strings)
    return polib.unescape("".join(parts["words"] for parts in (second, *rest))).splitlines()


def _spaced(line: str) -> str:
    """polib refuses a comment whose first word touches its mark, and drops what a deleted entry's source once was."""
    if "#" not in line:
        return line
    if _PREVIOUS.fullmatch(line):
        return f"#| {line.partition('|')[2].strip()}"
    return re.sub(r"^(\s*#[.:,]?+)(?=[^\s#~|])", r"\1 ", line)
