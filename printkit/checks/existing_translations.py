"""Translations that were made before there was a PO file: in columns beside the source's, or in a second file."""

import re
import zlib
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from printkit.base.counts import plural
from printkit.base.files import shown
from printkit.base.hints import Hint
from printkit.base.places import Place, SourceFile
from printkit.base.problems import Problems
from printkit.content.components.entries import uniform_entries
from printkit.content.components.shaping import renamed
from printkit.content.editions.columns import translation_columns
from printkit.content.editions.contexts import Contexts
from printkit.content.editions.edition import message_for
from printkit.content.model import Component, Game
from printkit.content.records import name_key
from printkit.content.richtext.blocks import as_one_text
from printkit.content.richtext.cell_looks import as_markup, for_a_translator
from printkit.content.richtext.wording import quoted
from printkit.source.catalogs import Message, Translation
from printkit.source.nodes import Node, Scalar, Series, Table
from printkit.source.read import read_rows

_Pair = tuple[int, Mapping[str, Node]]  # a record's number, and its fields in the other language


def stamp(text: str) -> str:
    """An entry's comment, which tells later whether the data or the translator has changed what was brought in."""
    return f"Brought in from the data ({zlib.crc32(text.encode()):08x})."


def is_stamp(comment: str) -> bool:
    return comment.startswith(stamp("")[:20])


def has_changed_in_data(text: str, old: Translation) -> bool:
    """Whether the data has changed since it was brought in."""
    comment = old.entry.comment
    return is_stamp(comment) and comment != stamp(text) and text != old.entry.msgstr


def check_columns_came_in(game: Game, printed: Collection[Message], problems: Problems) -> None:
    """Only the PO file prints, so a column that has changed since would be passed over in silence."""
    edition = game.edition
    for message, text in from_columns(game).items() if edition.is_translated else ():
        if message in printed and (old := edition.catalog.translations.get(message)) and has_changed_in_data(text, old):
            hint = Hint(
                f'run "printkit translate" with {edition.language.code} to bring it in',
                on_page="put the newer words in this entry",
            )
            said = f"the data has a newer translation than this, which does not print: {quoted(text)}"
            problems.warning(old.place, said, hint, "newer in the data")


def from_columns(game: Game) -> dict[Message, str]:
    found: dict[Message, str] = {}
    for component in _with_entries(game):
        keys = {key for entry in component.written for key in entry.values}
        columns = translation_columns(keys, game.edition.language.code, game.edition.source.code, component.renames)
        if not columns:
            continue
        pairs = [
            (number, {field: entry.values[key] for key, field in columns.items() if key in entry.values})
            for number, entry in enumerate(component.written, 1)
        ]
        found |= _messages(game, component, pairs)
    return found


def from_file(game: Game, path: Path, encoding: str | None, problems: Problems) -> dict[Message, str]:
    """Its entries are matched with each deck's by whichever column has the same ids."""
    start = Place(SourceFile(shown(path)))
    found = dict[Message, str]()
    with problems.catching(start):
        if (rows := read_rows(path, problems, None, encoding, game.edition.language.code)) is None:
            return {}
        matched: set[Place] = set()
        for component in _with_entries(game):
            entries, _ = uniform_entries(
                renamed(rows, component.renames, Problems()), "card", game.context.reporting_to(Problems())
            )
            pairs = _by_id(component.written, entries)
            matched |= {entry.place for _, entry in pairs}
            found |= _messages(game, component, [(number, entry.values) for number, entry in pairs])
        if not matched:
            hint = "give both files a column such as id, with one value for each card that is the same in both"
            problems.error(start, "no column of this file has the same ids as one of the game's", hint)
        elif left := [one.place for one in rows.items if one.place not in matched]:
            problems.note(left[0], f"{plural(len(left), 'row')} of this file matched no card, starting here")
    return found


def _with_entries(game: Game) -> list[Component]:
    return [component for component in (*game.components, *game.data) if component.written]


def _by_id(ours: Sequence[Table], theirs: Sequence[Table]) -> list[tuple[int, Table]]:
    def pairs(key: str) -> list[tuple[int, Table]]:
        own = _ids(ours, key)
        other = _ids(theirs, key)
        return [(own[value] + 1, theirs[other[value]]) for value in own if value in other]

    best = max(map(pairs, dict.fromkeys(key for entry in ours for key in entry.values)), key=len, default=[])
    # A few names or numbers are the same in two unrelated lists by chance.
    return best if 2 * len(best) > min(len(ours), len(theirs)) else []


def _ids(entries: Sequence[Table], key: str) -> dict[str, int]:
    """Each value's index. Empty unless every entry has a value of its own."""
    nodes = (entry.values.get(key) for entry in entries)
    ids = {name_key(node.text): index for index, node in enumerate(nodes) if isinstance(node, Scalar)}
    return ids if len(ids) == len(entries) else {}


def _messages(game: Game, component: Component, pairs: Sequence[_Pair]) -> dict[Message, str]:
    contexts = Contexts(game.edition, component.name, component.written, component.kind.is_prose)
    found: dict[Message, str] = {}
    for number, theirs in pairs:
        record = component.records[number - 1]
        for key, node in record.entry.values.items():
            field = component.fields.get(key)
            choices = {name_key(choice): choice for leaf in field.leaves() for choice in leaf.choices} if field else {}
            translated = theirs.get(key)
            if field and isinstance(node, Scalar) and isinstance(translated, Scalar):
                node = node.part(for_a_translator(node))
                is_markup = field.type == "rich" or field.place is None or "</" in node.text
                translated = translated.part(as_markup(translated) if is_markup else translated.text)
            for source, translation in _texts(node, translated) if translated else ():
                if choice := choices.get(name_key(source)):
                    found.setdefault(Message(f"{component.name}/{key}", choice), translation)
                found.setdefault(message_for(contexts.of(record, key), source), translation)
    return {message: text for message, text in found.items() if text.strip()}


def _texts(ours: Node, theirs: Node) -> Iterator[tuple[str, str]]:
    """Every way in which the value may be cut into texts; the field's type decides which are asked for."""
    if isinstance(ours, Table) and isinstance(theirs, Table):
        for key in ours.values.keys() & theirs.values.keys():
            yield from _texts(ours.values[key], theirs.values[key])
    if (whole := _whole(ours)) and (other := _whole(theirs)):
        yield whole, other
    for between in ("[\n;]", "[\n;,]"):
        own_items = _items(ours, between)
        other_items = _items(theirs, between)
        if len(own_items) == len(other_items) and (len(own_items) > 1 or isinstance(ours, Series)):
            for pair in zip(own_items, other_items, strict=True):
                yield from _texts(*pair)
        if isinstance(ours, Series):
            break


def _whole(node: Node) -> str:
    if isinstance(node, Series) and all(isinstance(item, Scalar) for item in node.items):
        return as_one_text([item.text for item in node.items if isinstance(item, Scalar)])
    return node.text if isinstance(node, Scalar) else ""


def _items(node: Node, between: str) -> Sequence[Node]:
    if isinstance(node, Scalar):
        return [node.part(part.strip()) for part in re.split(between, node.text) if part.strip()]
    return node.items if isinstance(node, Series) else ()
