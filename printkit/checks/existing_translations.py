"""Translations that were made before there was a PO file: in columns beside the source's, or in a second file."""

import re
import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from printkit.base.counts import plural
from printkit.base.files import top_of
from printkit.base.hints import Hint
from printkit.base.places import Place
from printkit.base.problems import Problems
from printkit.content.components.entries import uniform_entries
from printkit.content.components.shaping import renamed
from printkit.content.editions.columns import translation_columns
from printkit.content.editions.contexts import Contexts
from printkit.content.editions.edition import message_for
from printkit.content.fields.declarations import Field
from printkit.content.model import Component, Game
from printkit.content.records import name_key
from printkit.content.richtext.blocks import as_one_text
from printkit.content.richtext.cell_looks import as_markup, for_a_translator
from printkit.content.richtext.wording import quoted
from printkit.source.catalogs import Message, Translation
from printkit.source.nodes import Node, Scalar, Series, Table
from printkit.source.read import read_rows

_STAMP = "Brought in from the data"
_CUTS = ("[\n;]", "[\n;,]")  # the ways in which a cell may be cut into the items of a list


class _TranslatedEntry(NamedTuple):
    index_in_deck: int
    values: Mapping[str, Node]  # its fields in the other language


def stamp(text: str) -> str:
    """Make an entry's comment, which tells later whether the data or the translator has changed these words."""
    return f"{_STAMP} ({zlib.crc32(text.encode()):08x})."


def is_stamp(comment: str) -> bool:
    return comment.startswith(_STAMP)


def has_changed_in_data(text: str, old: Translation) -> bool:
    """Tell whether the data's translation has changed since it was brought in."""
    comment = old.entry.comment
    return is_stamp(comment) and comment != stamp(text) and text != old.entry.msgstr


def check_columns_came_in(game: Game, printed: Collection[Message], problems: Problems) -> None:
    """Warn of a column's translation that has changed since it was brought in, as only the PO file prints."""
    edition = game.edition
    if not edition.is_translated:
        return
    hint = Hint(
        f'run "printkit translate" with {edition.language.code} to bring it in',
        on_page="put the newer words in this entry",
    )
    for message, text in from_columns(game).items():
        old = edition.catalog.translations.get(message)
        if old and message in printed and has_changed_in_data(text, old):
            said = f"the data has a newer translation than this, which does not print: {quoted(text)}"
            problems.warning(old.place, said, hint, "newer in the data")


def from_columns(game: Game) -> dict[Message, str]:
    """Gather the translations in columns such as text_de."""
    found: dict[Message, str] = {}
    for component in _with_entries(game):
        keys = {key for entry in component.written for key in entry.values}
        columns = translation_columns(keys, game.edition.language.code, game.edition.source.code, component.renames)
        if not columns:
            continue
        translated = []
        for index, entry in enumerate(component.written):
            values = {field: entry.values[key] for key, field in columns.items() if key in entry.values}
            translated.append(_TranslatedEntry(index, values))
        found |= _messages(game, component, translated)
    return found


def from_file(game: Game, path: Path, encoding: str | None, problems: Problems) -> dict[Message, str]:
    """Gather the translations in a second file. Its rows are matched with each deck's by a column of ids."""
    start = top_of(path)
    found: dict[Message, str] = {}
    with problems.catching(start):
        rows = read_rows(path, problems, None, encoding, game.edition.language.code)
        if rows is None:
            return {}
        matched: set[Place] = set()
        for component in _with_entries(game):
            trial = game.context.reporting_to(Problems())
            entries, _ = uniform_entries(renamed(rows, component.renames, trial.problems), "card", trial)
            translated = []
            for index, entry in _by_id(component.written, entries).items():
                matched.add(entry.place)
                translated.append(_TranslatedEntry(index, entry.values))
            found |= _messages(game, component, translated)
        unmatched = [row.place for row in rows.items if row.place not in matched]
        if not matched:
            hint = "give both files a column such as id, with one value for each card that is the same in both"
            problems.error(start, "no column of this file has the same ids as one of the game's", hint)
        elif unmatched:
            problems.note(unmatched[0], f"{plural(len(unmatched), 'row')} of this file matched no card, starting here")
    return found


def _with_entries(game: Game) -> list[Component]:
    return [component for component in (*game.components, *game.data) if component.written]


def _by_id(ours: Sequence[Table], theirs: Sequence[Table]) -> dict[int, Table]:
    """Find their entry for the index of each of ours, by whichever column matches the most."""
    best: dict[int, Table] = {}
    for key in dict.fromkeys(key for entry in ours for key in entry.values):
        their_ids = _ids(theirs, key)
        matches = {index: theirs[their_ids[name]] for name, index in _ids(ours, key).items() if name in their_ids}
        if len(matches) > len(best):
            best = matches
    if 2 * len(best) <= min(len(ours), len(theirs)):  # a few names or numbers are alike in any two lists, by chance
        return {}
    return best


def _ids(entries: Sequence[Table], key: str) -> dict[str, int]:
    """Give the index of each value in a column, or nothing unless every entry has a value of its own."""
    ids = {}
    for index, entry in enumerate(entries):
        node = entry.values.get(key)
        if isinstance(node, Scalar):
            ids[name_key(node.text)] = index
    if len(ids) < len(entries):
        return {}
    return ids


def _messages(game: Game, component: Component, translated: Sequence[_TranslatedEntry]) -> dict[Message, str]:
    """Give each text of these entries its translation."""
    contexts = Contexts(game.edition, component.name, component.written, component.kind.is_prose)
    found: dict[Message, str] = {}
    for index, theirs in translated:
        record = component.records[index]
        for key, node in record.entry.values.items():
            if key not in theirs:
                continue
            field = component.fields.get(key)
            choices = _choices_of(field)
            for source, translation in _texts_of_field(field, node, theirs[key]):
                if choice := choices.get(name_key(source)):
                    found.setdefault(Message(f"{component.name}/{key}", choice), translation)
                found.setdefault(message_for(contexts.of(record, key), source), translation)
    return {message: text for message, text in found.items() if text.strip()}


def _choices_of(field: Field | None) -> dict[str, str]:
    if field is None:
        return {}
    return {name_key(choice): choice for leaf in field.leaves() for choice in leaf.choices}


def _texts_of_field(field: Field | None, ours: Node, theirs: Node) -> Iterator[tuple[str, str]]:
    """Pair a value's texts with their translations. A cell's looks are written as the tags that a translator sees."""
    if field and isinstance(ours, Scalar) and isinstance(theirs, Scalar):
        ours = ours.part(for_a_translator(ours))
        if field.type == "rich" or field.place is None or "</" in ours.text:
            theirs = theirs.part(as_markup(theirs))
    return _texts(ours, theirs)


def _texts(ours: Node, theirs: Node) -> Iterator[tuple[str, str]]:
    """Pair the texts of two values, in every way that they may be cut. The field's type decides which are asked for."""
    if isinstance(ours, Table) and isinstance(theirs, Table):
        for key in ours.values.keys() & theirs.values.keys():
            yield from _texts(ours.values[key], theirs.values[key])
    source = _as_one_text(ours)
    translation = _as_one_text(theirs)
    if source and translation:
        yield source, translation
    is_a_list = isinstance(ours, Series)
    for between in _CUTS:
        our_items = _items(ours, between)
        their_items = _items(theirs, between)
        if len(our_items) == len(their_items) and (len(our_items) > 1 or is_a_list):
            for our_item, their_item in zip(our_items, their_items, strict=True):
                yield from _texts(our_item, their_item)
        if is_a_list:
            break


def _as_one_text(node: Node) -> str:
    """Give a value's words, or nothing if it is not a text or a list of texts."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Table):
        return ""
    texts = [item.text for item in node.items if isinstance(item, Scalar)]
    if len(texts) < len(node.items):
        return ""
    return as_one_text(texts)


def _items(node: Node, between: str) -> Sequence[Node]:
    if isinstance(node, Scalar):
        return [node.part(part.strip()) for part in re.split(between, node.text) if part.strip()]
    if isinstance(node, Series):
        return node.items
    return ()
