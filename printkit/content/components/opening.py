"""A component's file, parsed, with its kind found and its keys checked."""

import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from printkit.base.files import top_of
from printkit.base.known_names import closest
from printkit.base.memo import Memo
from printkit.base.problems import Fault, Problems
from printkit.content.components.garbled import check_garbled
from printkit.content.components.kind import ComponentKind, KindTable, keys_at
from printkit.content.components.rulebooks import is_markdown, markdown_booklet
from printkit.content.context import GameContext
from printkit.content.keys import Keys, kind_of
from printkit.source.decoding import read_bytes
from printkit.source.formats import YAML_SUFFIXES, data_suffixes, export_suffixes, shape_of
from printkit.source.nodes import Node, Scalar, Series, Table, table_at
from printkit.source.read import has_several_documents, read_rows, read_tree, read_yaml

COMMON_KEYS = {
    "printkit": "The format's version: 1.",
    "title": "What the component is called in print.",
    "subtitle": "A line to go under the title.",
    "size": "A named size, or a measure such as 63x88mm; landscape may follow.",
    "template": "The template that draws it.",
    "with": "Values for the template's params.",
    "theme": "Changes to the game's theme, for this component alone.",
    "worksheet": "Which sheet of a workbook to read.",
    "header_row": "The number of the row that has a spreadsheet's headers, or none if its first row is a card.",
    "encoding": "The old encoding that the data file is in, such as cp1250.",
    "written_for": "The tool that the data file was written for, such as anki or rpg-cards.",
    "pull": "The Google Sheet from which printkit pull gets the data file.",
    "rename": "For each of the data's own keys, what to call it here. A dot reaches inside.",
    "where": "Which entries to keep: an expression, or fields with the values to look for.",
    "sort": "The fields to put the entries in order by; a minus before one turns it round.",
    "leave_out": "Fields that are not to be printed.",
    "blank": "For each field, the values that stand for an empty cell, such as a dash.",
    "images_from": "A folder of pictures that are called after the entries, or one each for name and back.",
    "rich": "Fields that hold rich text, beside text and flavor.",
    "generate": "Lists, of which every combination becomes an entry.",
    "copies": "How many of it to print: a number, or an expression such as players + 1.",
    "count": "How many entries there must be, copies included.",
    "fields": "The fields that each entry has, and their types.",
    "rules": "What must be true of the entries.",
    "origin": "Who made it, where that is not the game's designer.",
    "decide": "Questions that are still open, by their subjects. Each is a warning until it is deleted.",
    "expressions": "Whether {{ }} in its own text is worked out.",
    "citations": "Whether [[Tiger]] in its own text cites a card or a heading.",
}
# Some editors add .txt to the name of a YAML file.
_LIKE_YAML = r"(?:[ ]*(?:#.*|---)?\n)*+(?:- |[a-z_]+:(?: |\n))[^\t\n]*(?:\n|\Z)"
_USUAL_KIND = "cards"  # of a file that names none
_MISPLACED_KEYS = {
    "landscape": "for cards, it follows the size, as in size: poker landscape",
    "columns": "it is a param of the template: write with: {columns: ...}",
}


class OpenedComponent(NamedTuple):
    path: Path  # whose stem is its name
    kind: ComponentKind
    keys: Keys


def read_file(path: Path, encoding: str | None, context: GameContext) -> Node | None:
    """Parse a file of a game. A data file or a Markdown file gives the component that it is by itself."""
    with context.problems.catching(top_of(path)):
        if node := _parsed(path, encoding, context):
            context.files.note_source(node.place.file)
            return node
    return None


def _parsed(path: Path, encoding: str | None, context: GameContext) -> Node | None:
    if is_markdown(path):
        return markdown_booklet(path)
    suffix = context.files.admit(path).suffix.lower()
    if suffix not in data_suffixes() and suffix not in export_suffixes():
        return read_yaml(path, context.problems, encoding, context.memo)
    from printkit.content.tools.signs import tool_of
    from printkit.content.tools.tool_file import ToolFile

    read = partial(read_rows, path, context.problems, None, encoding, context.language, context.memo)
    file = ToolFile(path, context.problems, encoding, read)
    if shape_of(path) == "export" and re.match(_LIKE_YAML, file.start):
        return read_yaml(path, context.problems, encoding, context.memo)
    if tool_of(file):
        return _as_a_deck(Scalar(path.name, top_of(path)))  # so that it is read as a deck's data file is
    if file.rows is None:
        return None
    return _as_a_deck(file.rows)


def read_lone_file(path: Path, encoding: str | None, context: GameContext, kinds: KindTable) -> Node | None:
    """Parse a file that is built by itself. A YAML file that holds only data is a deck, as a JSON file is."""
    if path.suffix.lower() not in YAML_SUFFIXES:
        return read_file(path, encoding, context)
    kind_keys = (*keys_at("file", kinds), "generate")
    with context.problems.catching(top_of(path)):
        node: Node | None
        if _is_a_card_to_a_document(read_bytes(context.files.admit(path)), kind_keys):
            node = read_tree(path, context.problems, encoding)
            context.files.note_source(node.place.file)
        else:
            node = read_file(path, encoding, context)
        if node is None or (isinstance(node, Table) and not node.values.keys().isdisjoint(kind_keys)):
            return node
        from printkit.content.nested.lone_files import cards_in_lone_file

        cards = cards_in_lone_file(node, path.parent, kind_keys, COMMON_KEYS, context.problems)
        return _as_a_deck(cards) if cards else node
    return None


def _is_a_card_to_a_document(data: bytes, kind_keys: Iterable[str]) -> bool:
    return has_several_documents(data) and not any(f"\n{key}:".encode() in b"\n" + data for key in kind_keys)


def _as_a_deck(entries: Node) -> Table:
    return table_at({_USUAL_KIND: entries}, entries.place)


def open_component(
    path: Path, node: Node, kinds: KindTable, problems: Problems, memo: Memo | None = None
) -> OpenedComponent:
    """Find the kind of the component that a file holds, and report each key that it cannot have."""
    if isinstance(node, Series) and node.items:
        node = _as_a_deck(node)
    if not isinstance(node, Table):
        hint = 'start it with a line "cards:", and put a list under that'
        raise Fault(f"this file should start with keys, not with {kind_of(node)}", hint)
    check_garbled(node, problems, memo)
    kind = _kind_in(node, kinds)
    known = dict.fromkeys((kind.key, *COMMON_KEYS, *kind.own_keys, *kind.brings))
    keys = Keys(node, known, f"a file of {kind.plural}", problems, node.place, _MISPLACED_KEYS)
    keys.check_version()
    if "decide" in keys:
        from printkit.content.components.undecided import warn_of_open_questions

        warn_of_open_questions(keys)
    return OpenedComponent(path, kind, keys)


def _kind_in(file: Table, kinds: KindTable) -> ComponentKind:
    """Find the kind whose key the file has. Of several, it is the one that has the others among its own keys."""
    possible = keys_at("file", kinds)
    named = [key for key in possible if key in file.values]
    if not named and "generate" not in file.values:
        raise _lack_of_a_kind(file, possible)
    for key in named or [_USUAL_KIND]:
        kind: ComponentKind = kinds[key].load()
        if {key, *kind.own_keys}.issuperset(named):
            return kind
    first, second, *_ = named
    hint = "a file is one component: move one of them to a file of its own"
    raise Fault(f"this file has both {first} and {second}", hint, file.key_places[second])


def _lack_of_a_kind(file: Table, possible: list[str]) -> Fault:
    if "front" in file.values:
        hint = 'keep it in the game\'s templates folder, name it in a deck with "template:", and build that deck'
        return Fault("this file is a template, and has no cards of its own", hint)
    for key, place in file.key_places.items():
        if near := closest(key, possible):
            return Fault(f'"{key}" is not a key of a component', f'did you mean "{near}"?', place)
    *others, last = possible
    return Fault(f"this file has no {', '.join(others)} or {last}", 'add a line "cards:", and a list under it')
