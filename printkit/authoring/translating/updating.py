"""A PO file with an entry for each text that the game now prints. No translation is ever dropped."""

from collections.abc import Collection, Mapping, Sequence
from copy import copy
from pathlib import Path

import polib

from printkit.authoring.translating.keeping import add_comment, has_work, keep_work
from printkit.base.places import Place
from printkit.checks.existing_translations import has_changed_in_data, stamp
from printkit.content.editions.edition import Edition
from printkit.content.editions.implied import ADVICE
from printkit.content.editions.matching import predecessors
from printkit.content.editions.own_words import OWN
from printkit.content.model import Game
from printkit.source.catalogs import PLURAL, Catalog, Message, Translation, owners_of


def updated(
    catalog: Catalog, messages: Sequence[Message], given: Mapping[Message, str], unseen: Collection[Message], game: Game
) -> tuple[polib.POFile, int]:
    """Make the file, and count the `given` translations that it took. Entries that are `unseen` stay as they are."""
    edition = game.edition
    po = _with_header(catalog, edition, game.title)
    known = {*edition.places, *messages, *unseen}
    earlier = predecessors(messages, catalog, known, owners_of(known))
    brought_in = 0
    heirs: dict[Message, polib.POEntry] = {}  # for each old entry, the one that takes its place

    # 1. Write an entry for each text that prints.
    for message in messages:
        was = earlier.get(message) or catalog.translations.get(message)
        entry = _entry(message, was)
        if message in given:
            if _bring_in(entry, given[message], was):
                brought_in += 1
        elif not entry.translated() and message not in earlier:
            _fill(entry, _known_forms(message, catalog, edition))
        entry.occurrences = _occurrences(edition.places.get(message), message, game.folder)
        po.append(entry)
        heirs[message] = entry
        if was:
            heirs[was.message] = entry

    # 2. Add the other entries that someone has worked on. One that is still in the game may print with other settings.
    for old in (*catalog.translations.values(), *catalog.entries):
        if old.message not in heirs and (has_work(old.entry) or old.message in unseen):
            entry = copy(old.entry)
            entry.obsolete = old.message not in known and old.message.context != OWN
            po.append(entry)
            heirs[old.message] = entry

    # 3. Keep in comments whatever a translator wrote that has found no other place.
    for entry in po:
        _fit_slots(entry, catalog.plural_slots)
    for old in catalog.entries:
        if old.message in heirs:
            keep_work(old.entry, heirs[old.message])
    return po, brought_in


def _with_header(catalog: Catalog, edition: Edition, title: str) -> polib.POFile:
    """Start a file with the old one's header, and with what printkit must state in it."""
    title = " ".join(title.split())
    po = polib.POFile(wrapwidth=0)
    language = edition.language
    po.header = f"{title}, in {language.name}."
    po.metadata = {"Project-Id-Version": title, "Language": language.code.replace("-", "_")}
    if catalog.po is not None:
        po.header = catalog.po.header or po.header
        po.metadata |= catalog.po.metadata
    po.metadata |= {
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": catalog.plural_forms,
        "X-Source-Language": edition.source.code.replace("-", "_"),
    }
    return po


def _entry(message: Message, old: Translation | None) -> polib.POEntry:
    """Make a text's entry from its old one. That is marked as fuzzy if it was for other words."""
    singular, _, plural = message.source.partition(PLURAL)
    entry = polib.POEntry()
    if old and bool(old.entry.msgid_plural) == bool(plural):
        entry = copy(old.entry)
        entry.flags = list(entry.flags)
        entry.obsolete = False
        if old.message.source != message.source and not entry.fuzzy:
            entry.flags.append("fuzzy")
            entry.previous_msgid = entry.msgid
    entry.comment = ADVICE.get(message.context, entry.comment)
    if not entry.fuzzy:
        entry.previous_msgid = None
    entry.msgctxt = message.msgctxt
    entry.msgid = singular
    entry.msgid_plural = plural
    if plural and not entry.msgstr_plural:
        entry.msgstr_plural = {0: ""}
    return entry


def _fit_slots(entry: polib.POEntry, slots: int) -> None:
    """Give an entry that has a plural as many forms as the header says, which gettext's tools insist on."""
    if entry.msgid_plural:
        entry.msgstr_plural = {slot: entry.msgstr_plural.get(slot, "") for slot in range(slots)}


def _bring_in(entry: polib.POEntry, text: str, old: Translation | None) -> bool:
    """Give an entry the data's translation, and say whether it took it. A translator's own words are kept.

    What was brought in once is not taken again for a source that has changed since.
    """
    is_new = not (old and entry.msgstr) or has_changed_in_data(text, old)
    is_untouched = entry.comment == stamp(entry.msgstr)
    if is_new and is_untouched:
        entry.msgstr = ""
    fills_a_gap = is_new and not entry.translated()
    replaces_a_guess = entry.fuzzy and not entry.comment and text != entry.msgstr
    is_taken = fills_a_gap or replaces_a_guess
    if is_taken:
        _fill(entry, (text,))
    elif is_new:
        add_comment(entry, f"The data now has: {text}")
    entry.comment = stamp(text)
    return is_taken


def _known_forms(message: Message, catalog: Catalog, edition: Edition) -> Sequence[str]:
    """Give the translation that other cards, or printkit's own templates, have for these words."""
    if found := catalog.find(message):
        return found.forms
    if message.context.startswith("templates/"):
        return edition.copy_of_own_words(message.source)
    return ()


def _fill(entry: polib.POEntry, forms: Sequence[str]) -> None:
    if not forms:
        return
    if entry.msgid_plural:
        entry.msgstr_plural = dict(enumerate(forms))
    else:
        entry.msgstr = forms[0]
    entry.flags = [flag for flag in entry.flags if flag != "fuzzy"]
    entry.previous_msgid = None


def _occurrences(place: Place | None, message: Message, folder: Path) -> list[tuple[str, str]]:
    """List the file and line that a text is typed at, as a PO file gives them."""
    if place is None or "/" not in message.context:
        return []
    file = Path(place.file.name).resolve()
    home = folder.resolve()
    name = file.name
    if file.is_relative_to(home):
        name = file.relative_to(home).as_posix()
    return [("_".join(name.split()), str(place.line))]
