"""The values of entries that have not changed since the last reading, so that they are not converted again.

A value is plain if it follows from its own entry, the component's keys and the edition alone. Only those are kept.
"""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from printkit.base.places import Place
from printkit.content.components.moved_values import NewPlaces, add_new_places, moved
from printkit.content.context import GameContext
from printkit.content.editions.edition import Edition, MetText
from printkit.content.fields.declarations import Field
from printkit.content.fields.doubts import may_warn
from printkit.content.model import Component
from printkit.content.records import BROKEN, OWN_KEYS, Record
from printkit.source.catalogs import Catalog, Message, Translation
from printkit.source.nodes import Node, Scalar, Table

_BEAR_ON_NO_VALUE = ("rules", "count")  # of a component's keys


class _EntryTexts(NamedTuple):
    """The texts that an edition was asked for in one entry. Each list has one item for each text."""

    name: str = ""  # that the entry has in the PO file
    keys: Sequence[str] = ()
    messages: Sequence[Message] = ()
    sources: Sequence[str] = ()
    places: Sequence[Place | None] = ()
    translations: Sequence[Translation | None] = ()
    wording: Hashable = None  # all of the translations, without their places


class _PlainValues(NamedTuple):
    entry: Table
    values: dict[str, object]
    texts: _EntryTexts


class _KeptValues(NamedTuple):
    catalog: Catalog  # that they were translated by
    by_entry: dict[int, _PlainValues]  # by its id, which no other can take while it is held here


def plain_keys(component: Component) -> list[str]:
    if component.is_live or component.cites:
        return []
    return [key for key, field in component.fields.items() if key != "copies" and _is_plain(field)]


def _is_plain(field: Field) -> bool:
    if field.compute is not None or field.type == "ref":
        return False
    return all(map(_is_plain, field.inner_fields()))


def _is_a_plain_count(node: Node | None) -> bool:
    return node is None or (isinstance(node, Scalar) and node.text.isdecimal())


def keep_plain_values(
    component: Component, own_keys: Mapping[str, Node], names: Sequence[str], setting: object, context: GameContext
) -> None:
    """Find each record's plain values, and convert only those that the memo does not have.

    `names` are those of the entries in an edition's PO file, and `setting` is the converter's.
    """
    edition = context.edition
    keeper = _ValueKeeper(component, own_keys, setting, context)
    met_so_far = edition.places
    edition.places = {}  # a text counts as met only when its value is asked for
    found = list(map(keeper.values_of, component.records, names or [""] * len(component.records)))
    edition.places = met_so_far
    component.schema.translations = [plain.texts.wording for plain in found]
    if edition.is_translated:
        context.memo.forget(component.schema.resolve)  # its defaults, whose texts must be met again
        component.schema.resolve = _WaitingValues(component, found, edition)
        return
    for record, plain in zip(component.records, found, strict=True):
        record.values.update(plain.values)


def take_waiting_values(component: Component) -> None:
    """Give the records of an edition their kept values, just before all of their values are asked for in order."""
    if isinstance(component.schema.resolve, _WaitingValues):
        component.schema.resolve.give_whole_records()


class _ValueKeeper:
    def __init__(
        self, component: Component, own_keys: Mapping[str, Node], setting: object, context: GameContext
    ) -> None:
        edition = context.edition
        self._context = context
        self._find = edition.catalog.find
        self._keys = plain_keys(component)
        self._known_keys = {*component.fields, *OWN_KEYS}
        self._has_plain_copies = _is_a_plain_count(own_keys.get("copies"))
        bearing = {key: node for key, node in own_keys.items() if key not in _BEAR_ON_NO_VALUE}
        fields = [component.fields[key] for key in self._keys]
        given = bearing, setting, edition.source, edition.language, self._known_keys, fields
        self._now: dict[int, _PlainValues] = {}
        earlier = context.memo.exchange(("values", component.name), given, _KeptValues(edition.catalog, self._now))
        self._earlier = earlier.by_entry if earlier else {}
        self._changed_sources: set[str] = set()
        if earlier and edition.is_translated:
            self._changed_sources = edition.catalog.changes_since(earlier.catalog).reworded_or_moved

    def values_of(self, record: Record, name: str) -> _PlainValues:
        entry = record.entry
        kept = self._earlier.pop(id(entry), None)
        if kept is None:
            kept = self._earlier.pop(id(self._context.memo.origin_of(entry)), None)
        if kept is None or kept.texts.name != name:
            return self._convert(record, name)
        translations = kept.texts.translations
        if self._changed_sources and not self._changed_sources.isdisjoint(kept.texts.sources):
            translations = tuple(map(self._find, kept.texts.messages))
        if kept.entry is not entry or translations is not kept.texts.translations:
            kept = _in_new_places(kept, entry, translations)
            if kept is None:
                return self._convert(record, name)
        self._now[id(entry)] = kept
        return kept

    def _convert(self, record: Record, name: str) -> _PlainValues:
        """Convert an entry's plain values, and keep them unless they have something to report."""
        entry = record.entry
        # A misspelt key changes how the key that was meant is read, so such an entry is left until that is found.
        if not self._known_keys.issuperset(entry.key_places):
            return _PlainValues(entry, {}, _EntryTexts(wording=object()))
        converted = self._context.memo.record(partial(self._plain_values, record, name))
        self._context.problems.extend(converted.problems)
        plain = converted.value
        is_sound = not any(value is BROKEN or may_warn(value) for value in plain.values.values())
        if is_sound and not converted.problems and all(read.kind == "translation" for read in converted.reads):
            self._now[id(entry)] = plain
        return plain

    def _plain_values(self, record: Record, name: str) -> _PlainValues:
        keys = self._keys
        if self._has_plain_copies and _is_a_plain_count(record.entry.values.get("copies")):
            keys = [*keys, "copies"]
        remarks = self._context.log.remarks
        values = {}
        keys_of_texts = []
        messages = []
        places = []
        for key in keys:
            values[key] = record.schema.resolve(record, key)
            if remarks:
                for message, place in MetText.among(remarks):
                    keys_of_texts.append(key)
                    messages.append(message)
                    places.append(place)
                remarks.clear()
        record.values.clear()
        translations = tuple(map(self._find, messages))
        wording = frozenset(zip(messages, map(_forms_of, translations), strict=True))
        sources = [message.source for message in messages]
        texts = _EntryTexts(name, keys_of_texts, messages, sources, places, translations, wording)
        return _PlainValues(record.entry, values, texts)


def _forms_of(translation: Translation | None) -> Sequence[str]:
    return translation.forms if translation else ()


def _in_new_places(kept: _PlainValues, entry: Table, translations: Sequence[Translation | None]) -> _PlainValues | None:
    """Move values to where their entry and their translations are. Give None if a translation's words differ."""
    places: NewPlaces = {}
    if translations is not kept.texts.translations:
        for old, new in zip(kept.texts.translations, translations, strict=True):
            if _forms_of(old) != _forms_of(new):
                return None
            if old and new and places.setdefault(old.place, new.place) != new.place:
                return None  # two texts shared a translation, and one of them has been given its own
        places = {old: new for old, new in places.items() if old is not new}
    if entry is not kept.entry:
        add_new_places(places, kept.entry, entry)
    values = {key: moved(value, places) for key, value in kept.values.items()}
    texts = kept.texts
    if texts.messages:
        texts = texts._replace(places=list(map(places.get, texts.places, texts.places)), translations=translations)
    return _PlainValues(entry, values, texts)


class _WaitingValues:
    """Resolves an edition's values, and has the plain ones ready.

    Texts are listed in the order in which they are first asked for, so no record may have a value before then.
    """

    def __init__(self, component: Component, found: Sequence[_PlainValues], edition: Edition) -> None:
        self._component = component
        self._resolve = component.schema.resolve
        self._found = found
        self._edition = edition

    def __call__(self, record: Record, key: str) -> object:
        plain = self._found[record.number - 1]
        if key not in plain.values:
            return self._resolve(record, key)
        texts = plain.texts
        for index, key_of_text in enumerate(texts.keys):
            if key_of_text == key:
                self._edition.meet(texts.messages[index], texts.places[index])
        record.values[key] = plain.values[key]
        return plain.values[key]

    def give_whole_records(self) -> None:
        """Give the records their values, as far as the first that has one which is not plain."""
        count = len({*self._component.fields, "copies"})
        messages: list[Message] = []
        places: list[Place | None] = []
        for record, plain in zip(self._component.records, self._found, strict=True):
            if len(plain.values) < count:
                break
            record.values.update(plain.values)
            messages += plain.texts.messages
            places += plain.texts.places
        self._edition.meet_again(zip(messages, places, strict=True))
