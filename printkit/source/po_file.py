"""A PO file, which is what translators' tools open, and the look-up of a text in one."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from printkit.base.files import shown
from printkit.base.languages import Language, plural_rule
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault, Problems
from printkit.source.decoding import decode, encoding_of, parse_encoding, read_bytes
from printkit.source.po_lines import MEND, PoText, line_of, po_text

if TYPE_CHECKING:
    import polib

PLURAL = "\0"  # between the singular and the plural of a message's source, as gettext has it

_CHARSET = re.compile(rb'(?m)^[^#\n]{0,20}"[^\n]{0,2000}?Content-Type:[^\n]{0,80}?(?:"\s*")?charset=([\w-]+)')
_SLOTS = re.compile(r"nplurals\s*=\s*([0-9])\b")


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

    def __init__(
        self,
        language: Language,
        po: "polib.POFile | None" = None,
        file: SourceFile | None = None,
        ending: Sequence[str] = (),
    ) -> None:
        self.po = po
        self.file = file or SourceFile("")
        self.ending = ending  # the lines of comment after the last entry
        self.language = language
        stated = po.metadata.get("Plural-Forms", "") if po is not None else ""
        self.plural_forms = stated if stated and "EXPRESSION" not in stated else language.plural_forms
        self.plural_form = plural_rule(self.plural_forms)
        self._chosen_slots = max(map(self.plural_form, range(200))) + 1
        stated_slots = _SLOTS.search(self.plural_forms)
        self.plural_slots = max(self._chosen_slots, int(stated_slots[1]) if stated_slots else 1)
        self.entries = list(self._read())  # a text may be among them again, as a deleted entry
        self.translations: dict[Message, Translation] = {}
        self._alike: dict[tuple[str, str], Translation | None] = {}
        for one in sorted(self.entries, key=lambda one: not one.entry.obsolete):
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
            # A header may count a form for fractions, which no whole number takes. It need not be filled in.
            while len(forms) > max(self._chosen_slots, 1) and not forms[-1].strip():
                forms = forms[:-1]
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
        charset = _old_charset(data)
        file = decode(data, start.file.name, problems, charset)
        text = po_text(file, charset or "utf-8")
        try:
            # Without the first line's end, polib would take a text that is a file's name for that file.
            po = polib.pofile("\n".join(["", *text.lines]), encoding="utf-8", wrapwidth=0)
        except (OSError, ValueError, LookupError) as error:
            line = re.search(r"\(line (\d+)\)", str(error))
            raise Fault("this line is out of place", MEND, line_of(file, int(line[1]) - 1 if line else 1)) from None
        for entry in po:
            entry.linenum = (entry.linenum or 2) - 1
        po.header = "\n".join(filter(None, (po.header, *_passed_over(text, po))))
        return Catalog(language, po, file, text.ending)
    except Fault as fault:
        raise Fault(fault.message, fault.hint, fault.place or start) from None


def is_encoding_guessed(data: bytes) -> bool:
    """Say whether a PO file is not Unicode, and its header does not say what else it is."""
    return not (_old_charset(data) or encoding_of(data).startswith("utf"))


def _old_charset(data: bytes) -> str | None:
    """Give the encoding that the header states, unless it is Unicode or has not been filled in."""
    stated = _CHARSET.search(data)
    if not stated or stated[1].upper().startswith((b"CHARSET", b"UTF")):
        return None
    return parse_encoding(stated[1].decode())


def _passed_over(text: PoText, po: "polib.POFile") -> list[str]:
    """Give what polib drops from the header: comments after its flags, and lines that are not its fields."""
    held = [po.header, *(entry.tcomment for entry in po), *(entry.comment for entry in po)]
    comments = {line.lstrip("#.").strip() for lines in held for line in lines.split("\n")}
    fields = {line.strip() for key, value in po.metadata.items() for line in f"{key}: {value}".split("\n")}
    dropped = [line for line in text.comments if line.lstrip("#.").strip() not in comments]
    for line in text.header:
        key, _, value = line.partition(":")
        if line.strip() not in fields and f"{key}: {value.strip()}".strip() not in fields:
            dropped.append(line)
    return dropped
