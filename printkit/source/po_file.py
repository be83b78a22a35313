"""A PO file, which is what translators' tools open, and the look-up of a text in one."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printkit.base.files import shown
from printkit.base.languages import Language, plural_rule
from printkit.base.limits import MOST_TRANSLATIONS
from printkit.base.problems import Fault, Place, Problems, SourceFile
from printkit.source.decoding import decode, parse_encoding, read_bytes

if TYPE_CHECKING:
    import polib

PLURAL = "\0"  # between the singular and the plural of a message's source, as gettext has it

_WORDS = r'"(?:[^"\\]|\\.)*+"'
_LINE = re.compile(rf"\s*(?:#~\s*)?(?:(msgctxt|msgid|msgid_plural|msgstr(?:\[[0-9]\])?)\s+)?{_WORDS}\s*")
_COMMENT = re.compile(r"\s*(?:#(?!~\s*(?:msg|\")).*)?")
_CHARSET = re.compile(rb"Content-Type:[^\n]*charset=(?!CHARSET|(?i:utf))([\w-]+)")
_ESCAPED = re.compile(r"\\\\|((?:\\[23][0-7]{2})+)")
_MEND = "mend this line, or go back to a copy from before it was damaged"


class Message(NamedTuple):
    """One text to translate. Its context is the component, the card if there is one, and the field."""

    context: str
    source: str

    @property
    def owner(self) -> str:
        return self.context.rpartition("/")[0]

    @property
    def field(self) -> str:
        return self.context.rpartition("/")[2]

    @property
    def msgctxt(self) -> str:
        """gettext tells entries apart by their singulars alone, so one with a plural says that in its context."""
        plural = self.source.partition(PLURAL)[2]
        return f"{self.context} ({plural})" if plural else self.context


class Translation(NamedTuple):
    message: Message
    forms: tuple[str, ...]  # one, or one for each plural form. Empty unless every one is filled in
    place: Place
    entry: "polib.POEntry"

    @property
    def is_ready(self) -> bool:
        return bool(self.forms) and "fuzzy" not in self.entry.flags


class Catalog:
    """The translations into one language."""

    def __init__(self, language: Language, po: "polib.POFile | None" = None, file: SourceFile | None = None) -> None:
        self.po, self.file = po, file or SourceFile("")
        self.language = language
        stated = po.metadata.get("Plural-Forms", "") if po is not None else ""
        self.plural_forms = stated if stated and "EXPRESSION" not in stated else language.plural_forms
        self.plural_form = plural_rule(self.plural_forms)
        self.translations: dict[Message, Translation] = {}
        self._alike: dict[tuple[str, str], Translation | None] = {}
        for one in sorted(self._read(), key=lambda one: not one.entry.obsolete):
            earlier = self.translations.get(one.message)
            if earlier and not earlier.entry.obsolete:
                raise Fault(f"this entry is also on line {earlier.place.line}", "delete one of the two", one.place)
            if not earlier or one.forms or not earlier.forms:
                self.translations[one.message] = one
        for one in self.translations.values():
            if one.is_ready:
                first = self._alike.setdefault((one.message.field, one.message.source), one)
                if first and first.forms != one.forms:
                    self._alike[one.message.field, one.message.source] = None

    def find(self, message: Message) -> Translation | None:
        """Its own, or else the one that every other card has for the same words in the same field."""
        own = self.translations.get(message)
        if own and own.forms:
            return own if own.is_ready else None
        return self._alike.get((message.field, message.source))

    def _read(self) -> Iterator[Translation]:
        lines = self.file.lines
        for entry in self.po or ():
            forms = tuple(form for _, form in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)
            source = PLURAL.join(filter(None, (entry.msgid, entry.msgid_plural)))
            later = range(max(entry.linenum or 1, 1), len(lines) + 1)
            number = next((one for one in later if lines[one - 1].lstrip("#~ \t").startswith("msgstr")), 1)
            start = lines[number - 1].find('"') + 1
            place = Place(self.file, number, start, len(lines[number - 1].rstrip()) - start + 1)
            is_whole = all(map(str.strip, forms))
            context = (entry.msgctxt or "").removesuffix(f" ({entry.msgid_plural})" if entry.msgid_plural else "")
            yield Translation(Message(context, source), forms if is_whole else (), place, entry)


def read_catalog(path: Path, language: Language, problems: Problems) -> Catalog:
    import polib

    start = Place(SourceFile(shown(path)))
    try:
        data = read_bytes(path)
        stated = _CHARSET.search(data[:4096])
        file = decode(data, start.file.name, problems, parse_encoding(stated[1].decode()) if stated else None)
        _check_lines(file)
        # polib would end a line at these, and would take a text that is a file's name for that file.
        text = "\n" + re.sub("[\x85\u2028\u2029]", r"\\n", _unescaped("\n".join(map(_comment_spaced, file.lines))))
        try:
            po = polib.pofile(text, encoding="utf-8", wrapwidth=0)
        except (OSError, ValueError, LookupError) as error:
            line = re.search(r"\(line (\d+)\)", str(error))
            raise Fault("this line is out of place", _MEND, _line(file, int(line[1]) - 1 if line else 1)) from None
        for entry in po:
            entry.linenum = (entry.linenum or 2) - 1
        return Catalog(language, po, file)
    except Fault as fault:
        raise Fault(fault.message, fault.hint, fault.place or start) from None


def _unescaped(text: str) -> str:
    """polib leaves the bytes that gettext's --escape writes as backslashes and digits."""

    def letters(run: re.Match[str]) -> str:
        return bytes(int(code, 8) for code in run[1].split("\\")[1:]).decode(errors="replace") if run[1] else run[0]

    return _ESCAPED.sub(letters, text)


def _comment_spaced(line: str) -> str:
    """polib refuses a comment whose first word touches its mark."""
    return re.sub(r"^(\s*#[.:,]?+)(?=[^\s#~|])", r"\1 ", line) if "#" in line else line


def _check_lines(file: SourceFile) -> None:
    """polib drops the last letter of a text that has lost its closing quote, and takes a file that is cut short."""
    if sum(line.startswith("msgid ") for line in file.lines) > MOST_TRANSLATIONS:
        raise Fault(f"this file has more than the limit of {MOST_TRANSLATIONS:,} entries", "split the game")
    last = 0, "msgstr"
    for number, line in enumerate(file.lines, 1):
        if parts := _LINE.fullmatch(line):
            last = (number, parts[1]) if parts[1] else last
        elif not _COMMENT.fullmatch(line):
            is_text = line.lstrip("#~ \t").startswith(("msg", '"'))
            hint = (
                r"put the words between two straight quotes, and write \" for a quote among them" if is_text else _MEND
            )
            raise Fault("this line is not one that a PO file can have", hint, _line(file, number))
    if not last[1].startswith("msgstr"):
        raise Fault("the file ends in the middle of this entry", _MEND, _line(file, last[0]))


def _line(file: SourceFile, number: int) -> Place:
    number = max(1, min(number, len(file.lines)))
    return Place(file, number, 1, max(len(file.lines[number - 1]), 1))
