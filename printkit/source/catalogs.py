"""The translations into one language, and the look-up of a text among them."""

import re
from collections.abc import Iterable, Sequence
from copy import copy
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

from printkit.base.languages import Language, plural_rule
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Fault

if TYPE_CHECKING:
    import polib

PLURAL = "\0"  # between the singular and the plural of a message's source, as gettext has it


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
    def singular(self) -> str:
        return self.source.partition(PLURAL)[0]

    @property
    def msgctxt(self) -> str:
        """The context as it is written. gettext tells entries apart by their singulars, so it holds any plural."""
        plural = self.source.partition(PLURAL)[2]
        if plural:
            return f"{self.context} ({plural})"
        return self.context


def owners_of(messages: Iterable[Message]) -> dict[str, None]:
    """Give the distinct owners of some messages, in order."""
    return {message.context.rpartition("/")[0]: None for message in messages}


class Translation(NamedTuple):
    message: Message
    forms: tuple[str, ...]  # one, or one for each plural form. Empty unless every one is filled in
    place: Place
    entry: "polib.POEntry"
    is_ready: bool  # to print: it is filled in, and is not fuzzy


class CatalogChanges(NamedTuple):
    """The sources whose translations may differ from those in an earlier version of a file."""

    reworded: set[str]
    reworded_or_moved: set[str]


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
        self.plural_forms = _stated_plural_forms(po) or language.plural_forms
        self.plural_form = plural_rule(self.plural_forms)
        self._chosen_slots = max(map(self.plural_form, range(200))) + 1
        self.plural_slots = self._chosen_slots
        if stated := re.search(r"nplurals\s*=\s*([0-9])\b", self.plural_forms):
            self.plural_slots = max(self._chosen_slots, int(stated[1]))
        self.entries = [self._translation(entry) for entry in po or ()]  # a deleted entry may repeat a text
        self.translations = _by_message(self.entries)
        self._shared = _SharedTranslations(self.translations)
        self._version = object()  # by which a later catalog knows this one, without keeping it in memory
        self._patched_from: object = None
        self._changes = CatalogChanges(set(), set())  # since that version

    def patched(
        self, replaced: slice, parsed: Sequence[Translation], moved: Sequence[Translation], file: SourceFile
    ) -> "Catalog":
        """Make the catalog of a later version of the file, which has the same header.

        The `parsed` entries take the place of some. `moved` has all that follow them, if they are on other lines.
        """
        taken_out = self.entries[replaced]
        later = copy(self)
        later.file = file
        later.entries = [*self.entries[: replaced.start], *parsed, *(moved or self.entries[replaced.stop :])]
        if len(self.translations) == len(self.entries) and _identities(taken_out) == _identities(parsed):
            later.translations = self.translations | {found.message: found for found in (*parsed, *moved)}
        else:
            later.translations = _by_message(later.entries)
        reworded = _sources_of(taken_out) | _sources_of(parsed)
        later._changes = CatalogChanges(reworded, reworded | _sources_of(moved))
        later._shared = self._shared.after(later._changes, later.translations)
        later._version = object()
        later._patched_from = self._version
        return later

    def changes_since(self, earlier: "Catalog") -> CatalogChanges:
        if earlier is self:
            return CatalogChanges(set(), set())
        if earlier._version is self._patched_from:
            return self._changes
        every_source = _sources_of(earlier.entries) | _sources_of(self.entries)
        return CatalogChanges(every_source, every_source)

    def find(self, message: Message) -> Translation | None:
        """Find a message's own translation, or else the one that every other card has for those words in that field."""
        own = self.translations.get(message)
        if own is None or not own.forms:
            return self._shared.find(message)
        return own if own.is_ready else None

    def _translation(self, entry: "polib.POEntry") -> Translation:
        forms = tuple(form for _, form in sorted(entry.msgstr_plural.items())) or (entry.msgstr,)
        # A header may count a form for fractions, which no whole number takes. It need not be filled in.
        while len(forms) > max(self._chosen_slots, 1) and not forms[-1].strip():
            forms = forms[:-1]
        if not all(map(str.strip, forms)):
            forms = ()
        source = PLURAL.join(filter(None, (entry.msgid, entry.msgid_plural)))
        context = entry.msgctxt or ""
        if entry.msgid_plural:
            context = context.removesuffix(f" ({entry.msgid_plural})")
        is_ready = bool(forms) and "fuzzy" not in entry.flags
        return Translation(Message(context, source), forms, self._place_of_msgstr(entry), entry, is_ready)

    def _place_of_msgstr(self, entry: "polib.POEntry") -> Place:
        lines = self.file.lines
        later = range(max(entry.linenum or 1, 1), len(lines) + 1)
        found = (number for number in later if lines[number - 1].lstrip("#~ \t").startswith("msgstr"))
        number = next(found, 1)
        line = lines[number - 1]
        start = line.find('"') + 1
        return Place(self.file, number, start, len(line.rstrip()) - start + 1)


def _stated_plural_forms(po: "polib.POFile | None") -> str:
    """Give the header's rule for plurals, unless it has not been filled in."""
    if po is None or "EXPRESSION" in po.metadata.get("Plural-Forms", ""):
        return ""
    return po.metadata.get("Plural-Forms", "")


def _sources_of(entries: Sequence[Translation]) -> set[str]:
    return {translation.message.source for translation in entries}


def _identities(entries: Sequence[Translation]) -> list[tuple[Message, bool]]:
    """List what decides each entry's place among a catalog's translations: its message, and whether it is deleted."""
    return [(translation.message, translation.entry.obsolete) for translation in entries]


def _by_message(entries: Sequence[Translation]) -> dict[Message, Translation]:
    """Choose one entry for each message. A deleted one counts only where no other is filled in."""
    deleted_first = sorted(entries, key=attrgetter("entry.obsolete"), reverse=True)
    chosen = {translation.message: translation for translation in deleted_first}
    if len(chosen) == len(entries):  # no message has two
        return chosen
    chosen.clear()
    for translation in deleted_first:
        earlier = chosen.get(translation.message)
        if earlier and not earlier.entry.obsolete:
            message = f"this entry is also on line {earlier.place.line}"
            raise Fault(message, "delete one of the two", translation.place)
        if not earlier or translation.forms or not earlier.forms:
            chosen[translation.message] = translation
    return chosen


class _SharedTranslations:
    """Finds the translation that cards with the same words in the same field share."""

    def __init__(self, translations: dict[Message, Translation]) -> None:
        self._translations = translations
        self._found: dict[str, dict[str, Translation | None]] = {}  # by source, and then by field

    def find(self, message: Message) -> Translation | None:
        """Give None if there is none, or if two cards differ."""
        if message.source not in self._found:
            self._found[message.source] = _by_field(self._by_source.get(message.source, ()))
        return self._found[message.source].get(message.field)

    def after(self, changes: CatalogChanges, translations: dict[Message, Translation]) -> "_SharedTranslations":
        """Make the finder for a later version of the file. It starts with the answers that still hold."""
        later = _SharedTranslations(translations)
        changed = changes.reworded_or_moved
        later._found = {source: found for source, found in self._found.items() if source not in changed}
        return later

    @cached_property
    def _by_source(self) -> dict[str, list[Translation]]:
        groups: dict[str, list[Translation]] = {}
        for message, translation in self._translations.items():
            if translation.is_ready:
                groups.setdefault(message.source, []).append(translation)
        return groups


def _by_field(translations: Sequence[Translation]) -> dict[str, Translation | None]:
    shared: dict[str, Translation | None] = {}
    for translation in translations:
        field = translation.message.field
        first = shared.setdefault(field, translation)
        if first and first.forms != translation.forms:
            shared[field] = None
    return shared
