"""A PO text to edit. An entry can be given another context, source and translation, and every other byte stays."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

import polib

from printkit.base.hints import joined_hints
from printkit.base.languages import ENGLISH
from printkit.base.places import SourceFile
from printkit.base.problems import Fault
from printkit.base.refusals import IN_TEXT, Refusal
from printkit.source.catalogs import PLURAL, Catalog, Message, Translation
from printkit.source.formats.po.lines import STRING_LINE
from printkit.source.formats.po.reading import old_charset, parse_catalog
from printkit.source.splicing.text import Splice, SplicedText, spliced


class _TypedString(NamedTuple):
    """One line of a key's string."""

    start: int  # of the line, in the text
    parts: re.Match[str]


class CatalogText(SplicedText):
    def __init__(self, text: str, name: str) -> None:
        super().__init__(text, name)
        catalog = self._read(text)
        if catalog is None:
            raise self._has_a_slip()
        self.catalog = catalog

    def rename(self, messages: Mapping[Message, Message], translations: Mapping[Message, str] = {}) -> None:
        """Give the entries of these messages new ones, or new translations, in one edit. Deleted entries follow too."""
        splices: list[Splice] = []
        wanted = []
        for translation in self.catalog.entries:
            new = messages.get(translation.message, translation.message)
            if new != translation.message:
                splices += self._splices(translation, new)
            rest = _all_but_the_message(translation.entry)
            if translation.message in translations:
                rest["msgstr"] = translations[translation.message]
                splices += _rewritten(self._string_at(translation.place.line), translations[translation.message])
            wanted.append((new, rest))
        if not splices:
            return
        text = spliced(self.text, splices)
        catalog = self._read(text)
        if catalog is None or wanted != [(read.message, _all_but_the_message(read.entry)) for read in catalog.entries]:
            hint = joined_hints("; or ", ["see whether it has an entry with the new name already", IN_TEXT])
            raise Refusal(f"this could not be written without changing something else in {self.name}", hint)
        self._accept(text)
        self.catalog = catalog

    def _read(self, text: str) -> Catalog | None:
        try:
            charset = old_charset(text.encode(errors="replace"))
            return parse_catalog(SourceFile(self.name, text.split("\n")), ENGLISH, charset)
        except Fault:
            return None

    def _splices(self, translation: Translation, new: Message) -> Iterator[Splice]:
        entry = translation.entry
        typed = self._strings_above(translation.place.line)
        singular, _, plural = new.source.partition(PLURAL)
        if "msgid" not in typed or bool(plural) != bool(entry.msgid_plural):
            raise Refusal(f"the entry on line {translation.place.line} of {self.name} cannot be changed so", IN_TEXT)
        if "msgctxt" not in typed and new.msgctxt:
            start, parts = typed["msgid"][0]
            lead = parts.string[: parts.start("key")]
            yield Splice(start, start, f'{lead}msgctxt "{polib.escape(new.msgctxt)}"\n')
        for key, words in (("msgctxt", new.msgctxt), ("msgid", singular), ("msgid_plural", plural)):
            if key in typed and getattr(entry, key) != words:
                yield from _rewritten(typed[key], words)

    def _string_at(self, first_line: int) -> list[_TypedString]:
        """Find the lines of the string that starts on this one."""
        lines = self.catalog.file.lines
        strings: list[_TypedString] = []
        for number in range(first_line, len(lines) + 1):
            parts = STRING_LINE.fullmatch(lines[number - 1])
            if parts is None or (strings and parts["key"]):
                break
            strings.append(_TypedString(self._offset((number, 1)), parts))
        return strings

    def _strings_above(self, msgstr_line: int) -> dict[str, list[_TypedString]]:
        """Find the lines of each key that comes before an entry's translation."""
        lines = self.catalog.file.lines
        strings = {}
        below: list[_TypedString] = []
        for number in range(msgstr_line - 1, 0, -1):
            parts = STRING_LINE.fullmatch(lines[number - 1])
            if parts is None:
                continue
            key = parts["key"] or ""
            if key.startswith("msgstr"):  # of the entry before
                break
            below.append(_TypedString(self._offset((number, 1)), parts))
            if key:
                strings[key] = below[::-1]
                below = []
        return strings


def _rewritten(lines: list[_TypedString], words: str) -> Iterator[Splice]:
    """Put the words on a string's first line, and take out the lines that it went on to."""
    start, parts = lines[0]
    yield Splice(start + parts.start("words"), start + parts.end("words"), polib.escape(words))
    for start, parts in lines[1:]:
        yield Splice(start - 1, start + parts.end())


def _all_but_the_message(entry: polib.POEntry) -> dict[str, object]:
    changing = ("msgctxt", "msgid", "msgid_plural", "linenum")
    return {name: value for name, value in vars(entry).items() if name not in changing}
