"""The names in PO files: in each entry's context, and in the expressions of its text and its translation."""

from contextlib import suppress

from printkit.base.files import shown
from printkit.base.languages import ENGLISH
from printkit.base.problems import Fault, Problems
from printkit.content.editions.contexts import short_name
from printkit.content.editions.edition import po_files
from printkit.content.expressions.parse import has_jinja
from printkit.content.model import Component
from printkit.content.records import field_key, name_key
from printkit.content.references.citations import note_citations
from printkit.content.references.expressions import read_phrase
from printkit.content.references.lookups import naming_key
from printkit.content.references.meanings import NameMeanings
from printkit.content.references.reader import ReferenceReader, values_in
from printkit.content.references.spots import InCatalog, TextSpot, TypedText
from printkit.source.catalogs import Translation
from printkit.source.read import read_catalog


def read_translations(reader: ReferenceReader) -> None:
    """Read every edition. This comes last, since a translation has the names that its source had."""
    entries = _EntryReader(reader)
    for path in po_files(reader.game.folder):
        catalog = None
        with suppress(Fault):
            if reader.game.context.files.allows(path):
                catalog = read_catalog(path, ENGLISH, Problems())
        if catalog is None:
            reader.index.unread.append(shown(path))
            continue
        for translation in catalog.entries:
            entries.read(translation)


class _EntryReader:
    def __init__(self, reader: ReferenceReader) -> None:
        self._reader = reader
        self._index = reader.index
        self._full_names: dict[str, dict[str, str]] = {}  # for each deck, by the key of the name that is cut short

    def read(self, translation: Translation) -> None:
        message = translation.message
        place = translation.place
        context = TypedText(message.context, place, InCatalog(message, "context")).whole()
        source = TypedText(message.source, place, InCatalog(message, "source"))
        deck_name = message.context.partition("/")[0]
        deck = self._reader.decks.get(deck_name)
        if deck:
            self._index.note("component", context.part(0, len(deck_name)))
            self._read_context(deck, context.after(len(deck_name) + 1), source.whole())
        translated = TypedText(translation.entry.msgstr, place, InCatalog(message, "translation"))
        if deck and deck.cites:
            note_citations(source.whole(), self._reader)
            note_citations(translated.whole(), self._reader)
        if has_jinja(message.source):
            for names in self._names_for(message.source, deck):
                read_phrase(source, names, self._reader.lookups)
                read_phrase(translated, names, self._reader.lookups)

    def _names_for(self, source: str, deck: Component | None) -> list[NameMeanings]:
        if source in self._reader.phrases:
            return self._reader.phrases[source]
        if deck and deck.is_live:
            return [self._reader.names_in_entries(deck)]
        return []

    def _read_context(self, deck: Component, context: TextSpot, source: TextSpot) -> None:
        """Read CARD/FIELD, or a FIELD whose texts all cards share, or one of the component's own keys."""
        words = context.words
        keys = [key for key in deck.fields if f"/{words}".endswith(f"/{key}")]
        key = max(keys, key=len, default=words.rpartition("/")[2])
        card = context.part(0, max(len(words) - len(key) - 1, 0))
        field = context.after(len(words) - len(key))
        if card.words:
            self._index.note("field", field, deck.name, "key")
            own_name = source if key == naming_key(deck) else None
            self._read_card(deck, card, own_name)
        elif key == "label" and not _has_own_label(deck, source.words):
            self._index.note("field", source, deck.name, "label")
        elif key not in deck.typed.keys and source.words != deck.title:
            self._index.note("field", field, deck.name, "key")

    def _read_card(self, deck: Component, card: TextSpot, own_name: TextSpot | None) -> None:
        if deck.kind.is_prose:
            return
        if deck.name not in self._full_names:
            self._full_names[deck.name] = {name_key(short_name(record.name)): record.name for record in deck.records}
        name = self._full_names[deck.name].get(name_key(card.words), card.words)
        if own_name and name_key(short_name(own_name.words)) == name_key(card.words):
            name = own_name.words
            self._index.note("card", own_name, deck.name)
        self._index.note("card", card, deck.name, "short", name)


def _has_own_label(deck: Component, label: str) -> bool:
    """Tell whether the field of this name states its label, which then does not follow its name."""
    declarations = values_in(deck.typed.keys.get("fields"))
    return any(
        field_key(name) == field_key(label) and "label" in values_in(node) for name, node in declarations.items()
    )
